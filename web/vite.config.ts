import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const inBuild = (path: string): string =>
  fileURLToPath(new URL(`../build/${path}`, import.meta.url));

export default defineConfig({
  base: "./",
  resolve: { alias: { "setpiece-wasm": inBuild("wasm/setpiece.mjs") } },
  worker: { format: "es" },
  build: { outDir: inBuild("site"), emptyOutDir: true },
  preview: { host: "127.0.0.1" },
});
