import common from "./common";
import gomoku from "./gomoku";
import maze from "./maze";

export const en = { common, gomoku, maze };
