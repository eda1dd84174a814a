import { ZOOM_STEP } from "../board/camera";
import type { Editor } from "../editor";
import { OPEN, WALL } from "../model/grid";

/** Whether the event belongs to a field that takes text or letters. */
export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=checkbox], [type=range])");

/** The keys that work anywhere on the page, until `signal` aborts. */
export function followShortcuts(editor: Editor, signal: AbortSignal): void {
  const { tools, maze, camera } = editor;
  const history = (way: "undo" | "redo") => () => tools.mayDraw() && maze.ask(way);
  const step = (by: number) => () =>
    maze.may("solve") && maze.playback.goTo(maze.playback.position + by);
  const plain: Record<string, () => unknown> = {
    w: () => tools.chooseInk(WALL),
    e: () => tools.chooseInk(OPEN),
    l: () => tools.toggle("line"),
    r: () => tools.toggle("rectangle"),
    h: () => tools.toggle("pan"),
    "+": () => camera.zoomBy(ZOOM_STEP),
    "=": () => camera.zoomBy(ZOOM_STEP),
    "-": () => camera.zoomBy(1 / ZOOM_STEP),
    "0": () => camera.showAll(),
    ",": step(-1),
    ".": step(1),
    "?": () => editor.open("help"),
  };

  function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const key = event.key.toLowerCase();
    if (!event.ctrlKey && !event.metaKey) {
      return /^[2-9]$/.test(key) ? () => tools.chooseInk(Number(key)) : plain[key];
    }
    // A layout without Latin letters still has undo where Z would be.
    const letter = /^[ -~]$/.test(key) ? key : event.code.replace("Key", "").toLowerCase();
    if (letter === "z") return history(event.shiftKey ? "redo" : "undo");
    return letter === "y" ? history("redo") : undefined;
  }

  function keyDown(event: KeyboardEvent): void {
    if (event.altKey || isTyping(event) || document.querySelector("dialog:modal")) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  document.addEventListener("keydown", keyDown, { signal });
}
