import type { Kind } from "../kind";
import { texts } from "../texts";

const t = texts("gomoku");

export const gomoku: Kind<object, object, object> = {
  name: "gomoku",
  shelf: { name: "games", title: () => t("shelfTitle"), empty: () => t("shelfEmpty") },
  read: (view) => view,
  reduce: (state) => state,
  playsAtOnce: () => false,
  Page: () => null,
  Start: () => null,
  Card: () => null,
};
