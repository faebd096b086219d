import load from "setpiece-wasm";
import type { Request } from "./protocol";

const loading = load();

async function answer({ name, values }: Request): Promise<unknown> {
  const library = await loading;
  const numbers = values.map((value) =>
    typeof value === "string" ? library.stringToNewUTF8(value) : value,
  );
  const reply = library.UTF8ToString(library[`_${name}`]?.(...numbers) ?? 0);
  numbers.filter((_, index) => typeof values[index] === "string").forEach(library._free);
  return JSON.parse(reply);
}

onmessage = (event: MessageEvent<Request>): void => {
  answer(event.data).then(
    (reply) => postMessage(reply),
    (error: unknown) => postMessage({ error: String(error) }),
  );
};
