// Bundles the app into the Python package, which serves it.
// `node build.js ENTRY FOLDER` bundles another entry point into another folder.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const [entry = join(here, "src/main.tsx"), target = join(here, "../server/gridhall/static")] =
  process.argv.slice(2).map((path) => resolve(path));

const { outputFiles } = await build({
  absWorkingDir: here,
  entryPoints: { app: entry, icon: "src/icon.svg" },
  entryNames: "[name]-[hash]",
  outdir: join(target, "assets"),
  // An entry point outside this folder finds the app as `gridhall/…`, and shares its packages.
  alias: { gridhall: "./src" },
  nodePaths: [join(here, "node_modules")],
  tsconfig: "tsconfig.json",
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

// Only what a build writes is removed, since the folder may be any.
await rm(join(target, "assets"), { recursive: true, force: true });
await mkdir(join(target, "assets"), { recursive: true });
let page = await readFile(join(here, "src/index.html"), "utf8");
for (const { path, contents } of outputFiles) {
  await writeFile(path, contents);
  const plainName = basename(path).replace(/-.*/, extname(path));
  page = page.replace(`/assets/${plainName}`, `/assets/${basename(path)}`);
}
await writeFile(join(target, "index.html"), page);
