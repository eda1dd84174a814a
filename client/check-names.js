// Fails if a game is named outside its own folder and the list of games. An import of a game names
// its folder, so this also keeps games from importing each other, which no Biome rule can express.
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

const source = fileURLToPath(new URL("src", import.meta.url));
const MAY_NAME_ANY = ["app/games.ts", "index.html"];

/** `aName`, `a-name` and `A_NAME` all become ` a name `. */
function words(text) {
  const spaced = text.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[^a-z]+/gi, " ");
  return ` ${spaced.toLowerCase()} `;
}

async function* filesIn(folder) {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesIn(path);
    else yield path;
  }
}

const games = await readdir(join(source, "games"));
for await (const file of filesIn(source)) {
  const path = relative(source, file).replaceAll(sep, "/");
  if (MAY_NAME_ANY.includes(path)) continue;
  const lines = (await readFile(file, "utf8")).split("\n").map(words);
  for (const game of games.filter((each) => !path.startsWith(`games/${each}/`))) {
    const name = new RegExp(`${words(game).trimEnd()}s? `);
    const index = lines.findIndex((line) => name.test(line));
    if (index < 0) continue;
    console.error(`src/${path}:${index + 1} names ${game}, which belongs in src/games/${game}/.`);
    process.exitCode = 1;
  }
}
