import type { Point } from "../model/grid";
import { Bitmap } from "./bitmap";
import { Camera } from "./camera";
import { currentPalette } from "./palette";
import { paintScene, type Scene } from "./scene";
import { tileSize } from "./viewport";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Keeps a canvas showing a scene. The canvas fills its parent, pixel for pixel. */
export class Painter {
  /** The tile that the keyboard is on. */
  cursor: Point | undefined;
  private frame = 0;
  private box = { width: 0, height: 0 };
  private palette = currentPalette();
  private readonly bitmap = new Bitmap();
  private readonly stopped = new AbortController();
  // Painting at once, before the browser does, keeps a resized canvas from flashing blank.
  private readonly resizes = new ResizeObserver(([entry]) => {
    if (entry) this.box = entry.contentRect;
    this.paint();
  });

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scene: Scene,
    readonly camera = new Camera(),
  ) {
    const { signal } = this.stopped;
    const recolour = () => {
      this.palette = currentPalette();
      this.redraw();
    };
    camera.watchers.add(this.redraw);
    this.resizes.observe(canvas.parentElement ?? canvas);
    darkScheme.addEventListener("change", recolour, { signal });
    // The density can change while the box keeps its size.
    window.addEventListener("resize", this.redraw, { signal });
  }

  readonly redraw = (): void => {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.paint();
    });
  };

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.camera.watchers.delete(this.redraw);
    this.resizes.disconnect();
    this.stopped.abort();
  }

  private paint(): void {
    const { canvas, scene, camera, box } = this;
    const pen = canvas.getContext("2d");
    if (!pen || box.width < 1 || box.height < 1) return;
    camera.frame(scene.grid, box);
    this.place();
    if (reducedMotion.matches) scene.fades?.clear();
    paintScene(pen, camera.view, this.palette, this.bitmap, scene, this.cursor);
    if (scene.fades?.size) this.redraw();
  }

  /** Sizes the canvas, and tells the styles of what lies over it where the tiles are. */
  private place(): void {
    const { canvas } = this;
    const { view } = this.camera;
    if (canvas.width !== view.width) canvas.width = view.width;
    if (canvas.height !== view.height) canvas.height = view.height;
    canvas.style.width = `${view.width / view.density}px`;
    canvas.style.height = `${view.height / view.density}px`;
    const style = canvas.parentElement?.style;
    style?.setProperty("--left", `${view.left / view.density}px`);
    style?.setProperty("--top", `${view.top / view.density}px`);
    style?.setProperty("--tile", `${tileSize(view)}px`);
  }
}
