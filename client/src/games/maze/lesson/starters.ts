// Both walk depth-first, which works and is seldom cheapest: a pupil has something to improve.
import { t } from "./texts";

const python = (url: string, key: string): string => `import json, urllib.error, urllib.request

URL = ${JSON.stringify(url)}
KEY = ${JSON.stringify(key)}

def call(name, body=None):
    data, headers = body and json.dumps(body).encode(), {"Authorization": "Bearer " + KEY}
    try:
        return json.load(urllib.request.urlopen(urllib.request.Request(URL + name, data, headers)))
    except urllib.error.HTTPError as error:
        raise SystemExit(json.load(error)["message"])

maze = call("/maze.json")  # ${t("tilesComment")}
tiles, start = maze["tiles"], tuple(maze["start"])
frontier, came_from, visited, path = [start], {start: None}, [], None
while frontier:
    x, y = tile = frontier.pop()  # ${t("popComment")}
    visited.append(tile)
    if [x, y] in maze["goals"]:
        path = [tile]
        while path[-1] != start:
            path.append(came_from[path[-1]])
        path.reverse()
        break
    for u, v in (x + 1, y), (x, y - 1), (x - 1, y), (x, y + 1):
        if 0 <= u < maze["width"] and 0 <= v < maze["height"] and tiles[v][u] and (u, v) not in came_from:
            came_from[u, v] = tile
            frontier.append((u, v))

print(call("/entries", {"name": "DFS", "revision": maze["revision"], "visited": visited, "path": path}))
`;

const javascript = (url: string, key: string): string => `const url = ${JSON.stringify(url)};
const key = ${JSON.stringify(key)};

async function call(name, body) {
  const headers = { Authorization: "Bearer " + key }, method = body ? "POST" : "GET";
  const response = await fetch(url + name, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw (await response.json()).message;
  return response.json();
}

const { tiles, start, goals, revision } = await call("/maze.json"); // ${t("tilesComment")}
const frontier = [start], cameFrom = { [start]: null }, visited = [];
let path = null;
while (frontier.length > 0) {
  const tile = frontier.pop(), [x, y] = tile; // ${t("popComment")}
  visited.push(tile);
  if (goals.some(([u, v]) => u === x && v === y)) {
    for (path = [tile]; cameFrom[path.at(-1)]; ) path.push(cameFrom[path.at(-1)]);
    path.reverse();
    break;
  }
  for (const [u, v] of [[x + 1, y], [x, y - 1], [x - 1, y], [x, y + 1]]) {
    if (tiles[v]?.[u] && !([u, v] in cameFrom)) {
      cameFrom[[u, v]] = tile;
      frontier.push([u, v]);
    }
  }
}

console.log(await call("/entries", { name: "DFS", revision, visited, path }));
`;

export const STARTERS = [
  { language: "Python", file: "solver.py", program: "python3", source: python },
  { language: "JavaScript", file: "solver.mjs", program: "node", source: javascript },
] as const;
