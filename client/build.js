// Bundles the app into the Python package, which serves it.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const target = join(here, "../server/gridhall/static");

const { outputFiles } = await build({
  absWorkingDir: here,
  entryPoints: { app: "src/main.tsx", icon: "src/icon.svg" },
  entryNames: "[name]-[hash]",
  outdir: join(target, "assets"),
  loader: { ".svg": "copy" },
  bundle: true,
  splitting: true,
  chunkNames: "part-[hash]",
  charset: "utf8",
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16"],
  write: false,
});

await rm(target, { recursive: true, force: true });
await mkdir(join(target, "assets"), { recursive: true });
let page = await readFile(join(here, "src/index.html"), "utf8");
for (const { path, contents } of outputFiles) {
  await writeFile(path, contents);
  const plainName = basename(path).replace(/-.*/, extname(path));
  page = page.replace(`/assets/${plainName}`, `/assets/${basename(path)}`);
}
await writeFile(join(target, "index.html"), page);
