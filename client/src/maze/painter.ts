import { texts } from "../texts";
import { type Point, pointOf } from "./grid";
import type { Maze } from "./maze";
import { Marks } from "./paint-marks";
import { paintFades, paintRules, paintTiles } from "./paint-tiles";
import { paletteOf } from "./palette";
import { showsDistances } from "./solvers";
import { fit, tileAt, type Viewport } from "./viewport";

const t = texts("maze");
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export type Scene = Pick<Maze, "grid" | "fades" | "run">;

/** Keeps a canvas showing a scene, as large as its parent allows and pixel for pixel. */
export class Painter {
  /** The tile that the keyboard is on. */
  cursor: Point | undefined;
  private view: Viewport | undefined;
  private frame = 0;
  private readonly resizes = new ResizeObserver(() => this.redraw());

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scene: Scene,
  ) {
    this.resizes.observe(canvas.parentElement ?? canvas);
    darkScheme.addEventListener("change", this.redraw);
    // The density can change while the box keeps its size.
    window.addEventListener("resize", this.redraw);
  }

  readonly redraw = (): void => {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.paint();
    });
  };

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.resizes.disconnect();
    darkScheme.removeEventListener("change", this.redraw);
    window.removeEventListener("resize", this.redraw);
  }

  /** The tile under a pointer, which may be off the board. */
  tileUnder({ clientX, clientY }: MouseEvent): Point {
    if (!this.view) return [-1, -1];
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const density = this.view.width / width;
    return tileAt(this.view, (clientX - left) * density, (clientY - top) * density);
  }

  private paint(): void {
    const { canvas, scene } = this;
    const pen = canvas.getContext("2d");
    const box = canvas.parentElement;
    if (!pen || !box?.clientWidth || !box.clientHeight) return;
    const view = fit(scene.grid, box.clientWidth, box.clientHeight, devicePixelRatio);
    this.resize(view);
    const palette = paletteOf(canvas);

    paintTiles(pen, view, palette, scene.grid, scene.run);
    if (reducedMotion.matches) scene.fades.clear();
    paintFades(pen, view, palette, scene);
    paintRules(pen, view, palette, scene.grid);
    const marks = new Marks(pen, view, palette, scene.grid);
    const { run } = scene;
    const numbered = !!run?.distances && showsDistances(run.algorithm) && marks.fitsNumbers;
    if (run?.answer) marks.path(run.answer.path, numbered);
    if (run && numbered) marks.distances(run, t("noDistance"));
    else if (run && !run.answer) marks.frontier(run);
    marks.ends(t("startLetter"), t("goalLetter"), numbered ? run?.distances : undefined);
    if (run?.head !== undefined && !run.answer)
      marks.outline(pointOf(scene.grid, run.head), palette.path);
    if (this.cursor) marks.outline(this.cursor, palette.cursor);

    if (scene.fades.size) this.redraw();
  }

  private resize(view: Viewport): void {
    const { canvas } = this;
    this.view = view;
    if (canvas.width !== view.width) canvas.width = view.width;
    if (canvas.height !== view.height) canvas.height = view.height;
    canvas.style.width = `${view.width / view.density}px`;
    canvas.style.height = `${view.height / view.density}px`;
  }
}
