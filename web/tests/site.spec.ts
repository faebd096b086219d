import { existsSync, readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

const link = (fields) => `/#${new URLSearchParams(fields)}`;
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const cell = (page, name) => page.getByRole("button", { name: `${name}:` });
const puzzle = "4:122403131114232033144400400223";

function sample(name) {
  const path = `../../shared/corpus/judge/${name}.in`;
  test.skip(!existsSync(path) && process.env.CI !== "true", "../shared/corpus is absent");
  return readFileSync(path, "utf8");
}

test.beforeEach(({ page, baseURL }) => {
  page.on("pageerror", (error) => expect(error).toBeUndefined());
  page.on("request", (request) => expect(request.url().startsWith(baseURL)).toBe(true));
});

test("both judge samples are answered", async ({ page }) => {
  await page.goto("/");
  await page.locator("#board").fill(sample("boj1799"));
  await expect(page.locator("#answer")).toHaveText("7");
  await page.getByLabel("Show the proof").check();
  await expect(page.locator(".cover")).toHaveCount(7);
  await press(page, "Dominoes");
  await page.locator("#board").fill(sample("boj1553"));
  await expect(page.locator("#answer")).toHaveText("60");
  await expect(page.locator(".tile")).toHaveCount(28);
  const first = await page.locator(".frame").innerHTML();
  await press(page, "Next");
  await expect(page.locator("#page")).toHaveText("Layout 2");
  expect(await page.locator(".frame").innerHTML()).not.toBe(first);
  await press(page, "Previous");
  await expect.poll(() => page.locator(".frame").innerHTML()).toBe(first);
});

test("a click edits the board, and the link shares it", async ({ page, context }) => {
  await page.goto(link({ board: "111/111/111" }));
  await expect(page.locator("#answer")).toHaveText("4");
  await cell(page, "r2c2").click();
  await expect(cell(page, "r2c2")).toHaveAccessibleName("r2c2: hole");
  await cell(page, "r2c2").click();
  await expect(page.locator("#answer")).toHaveText("6");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("#board")).toHaveValue("3\n1 1 1\n1 # 1\n1 1 1\n");
  await expect(other.locator("#answer")).toHaveText("6");
});

test("node counts are computed, or marked as capped", async ({ page }) => {
  await page.goto("/");
  await press(page, "Full 10×10");
  await expect(page.locator("#nodes-plain")).toHaveText("74,500,064,809");
  await expect(page.locator("#nodes-split")).toHaveText("545,894");
  const holed = (_, row) =>
    Array.from({ length: 60 }, (_, at) => Number(Math.sin((60 * row + at) ** 2) > -0.5));
  await page.locator("#board").fill(Array.from({ length: 60 }, holed).join("\n"));
  await expect(page.locator("#nodes-plain")).toContainText("capped");
});

test("a trace steps forward and back, and runs to its end", async ({ page }) => {
  await page.goto(link({ board: "11/11", mode: "watch" }));
  for (let step = 0; step < 5; ++step) await press(page, "Step forward");
  await expect(page.locator("#narration")).toHaveText("r2c2 is attacked from r1c1.");
  await expect(page.locator(".code [aria-current=true]")).toContainText("attacked");
  for (let step = 0; step < 4; ++step) await press(page, "Step back");
  await expect(page.locator("#narration")).toHaveText("Try r1c1.");
  await expect(page.locator(".bishop")).toHaveCount(0);

  await page.goto(link({ view: "dominoes", board: "000/111", mode: "watch" }));
  await page.getByLabel("Position").fill("2");
  await expect(page.locator(".checklist .used")).toHaveText(["0-0"]);
  await page.getByLabel("Speed").fill("6");
  await press(page, "Run");
  await expect(page.locator("#narration")).toHaveText("The search is over.");
  await expect(page.locator("#score")).toHaveText("2");
});

test("a step far into a trace is the same when it is reached again", async ({ page }) => {
  await page.goto(link({ board: "1111111111/".repeat(10), mode: "watch" }));
  const seek = async (step) => {
    await page.getByLabel("Position").fill(String(step));
    await expect(page.locator("#step")).toHaveText(step.toLocaleString("en"));
    return page.locator(".frame").innerHTML();
  };
  const early = await seek(77_777);
  for (let step = 100_000; step < 4_000_000; step *= 2) await seek(step);
  expect(await seek(77_777)).toBe(early);
});

for (const [lang, hint, solved, letters] of [
  ["en", "Hint", "Solved!", /[a-z]/],
  ["ko", "힌트", "완성!", /[가-힣]/],
]) {
  test(`a hard puzzle is played to its end on hints (${lang})`, async ({ page }) => {
    await page.goto(link({ view: "dominoes", mode: "play", board: puzzle, lang }));
    while ((await page.locator("#progress").textContent()) !== solved) {
      const before = await page.locator("#hint").textContent();
      await press(page, hint);
      await expect(page.locator("#hint")).not.toHaveText(before);
      await expect(page.locator("#hint")).toHaveText(letters);
    }
    await expect(page.locator(".checklist .used")).toHaveCount(15);
  });
}

test("dominoes are laid by click, drag and keyboard, flagged and undone", async ({ page }) => {
  await page.goto(link({ view: "dominoes", mode: "play", board: "001/110" }));
  await cell(page, "r1c1").dragTo(cell(page, "r2c1"));
  await cell(page, "r1c2").click();
  await cell(page, "r2c2").click();
  await expect(page.locator(".duplicate")).toHaveCount(2);
  await press(page, "Undo");
  await press(page, "Hint");
  await expect(page.locator("#hint")).toContainText("r1c1-r2c1 leads to no layout");
  await cell(page, "r1c3").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowDown");
  await expect(cell(page, "r2c3")).toHaveAccessibleName("r2c3: 0, joined to r1c3");
  await press(page, "1");
  await expect(page.locator(".highlight")).toHaveCount(3);
});

test("a long count can be cancelled", async ({ page }) => {
  const order = 420;
  const set = [];
  for (let high = 0; high <= order; ++high)
    for (let low = 0; low <= high; ++low) set.push([low, high]);
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const shuffled = set
    .map((pair) => [below(1e9), below(2) ? pair : pair.reverse()])
    .sort((one, other) => one[0] - other[0]);
  const pips = shuffled.flatMap(([, pair]) => pair);
  const rows = Array.from({ length: order + 1 }, (_, row) =>
    pips.slice(row * (order + 2), (row + 1) * (order + 2)),
  );
  await page.goto(link({ view: "dominoes" }));
  await page.locator("#board").fill(JSON.stringify({ rows }));
  await expect(page.getByText("too large to draw")).toBeVisible();
  await page.locator(".answer button").dispatchEvent("click");
  await expect(page.locator(".answer")).toHaveText("CancelledTry again");
  await page.locator("#board").fill("000/111");
  await expect(page.locator("#answer")).toHaveText("2");
});

test("a seed gives the puzzle that it gives natively", async ({ page }) => {
  await page.addInitScript(() => (Math.random = () => 2 ** -31));
  await page.goto(link({ view: "dominoes" }));
  await page.getByLabel("Size").selectOption("Double-4");
  await page.getByLabel("Grade").selectOption("hard");
  await press(page, "New puzzle");
  await expect(page.getByText("Grade: hard")).toBeVisible();
  expect("4:" + (await page.locator("#board").inputValue()).replace(/\s/g, "")).toBe(puzzle);
});

test("markup stays text, and errors have a place", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)><b>bold</b>";
  await page.goto(link({ board: `${markup}\n101\n011` }));
  await expect(page.locator("#title")).toHaveText(markup);
  await page.locator("#board").fill("1 1 1\n1 <b> 1");
  await expect(page.locator("#error")).toContainText("Line 2, column 3: found '<b>'");
  await expect(page.locator("img, b, #answer")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" });

  test("every mode fits the width, and taps lay dominoes", async ({ page }) => {
    for (const [view, mode] of [
      ["bishops", "solve"],
      ["bishops", "watch"],
      ["dominoes", "watch"],
      ["dominoes", "play"],
    ]) {
      await page.goto(link({ view, mode }));
      await expect(page.locator(".frame")).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await cell(page, "r1c1").tap();
    await cell(page, "r1c2").tap();
    await expect(page.locator("#progress")).toHaveText("1 of 21 laid");
  });
});

test("the whole site is under 600 KiB gzipped", () => {
  const files = readdirSync("../build/site", { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile(),
  );
  const sizes = files.map(
    (file) => gzipSync(readFileSync(`${file.parentPath}/${file.name}`)).length,
  );
  expect(files.some((file) => file.name.endsWith(".wasm"))).toBe(true);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(600 * 1024);
});
