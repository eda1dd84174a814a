import { games } from "./app/games";
import { start } from "./app/start";

await start(games);
