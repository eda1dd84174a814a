import type { Kind } from "../kind";
import { texts } from "../texts";

const t = texts("maze");

export const maze: Kind<object, object, object> = {
  name: "maze",
  shelf: { name: "mazes", title: () => t("shelfTitle"), empty: () => t("shelfEmpty") },
  read: (view) => view,
  reduce: (state) => state,
  playsAtOnce: () => false,
  Page: () => null,
  Start: () => null,
  Card: () => null,
};
