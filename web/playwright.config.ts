import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = 4179;
const chromium = process.env["CHROMIUM"] ?? execFileSync("which", ["chromium"]).toString().trim();

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/browser-tests",
  reporter: "list",
  workers: 1,
  expect: { timeout: 15_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    launchOptions: { executablePath: chromium, args: ["--disable-quic"] },
  },
  webServer: { command: `npm run serve -- --port ${port} --strictPort`, port },
});
