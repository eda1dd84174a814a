import common from "./common.json";
import gomoku from "./gomoku.json";
import maze from "./maze.json";
import server from "./server.json";

export default { texts: { common, gomoku, maze }, refusals: server };
