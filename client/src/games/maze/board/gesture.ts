import type { Point } from "../model/grid";

/** What happens between a press and its release, by pointer or by key. */
export interface Gesture {
  move(to: Point): void;
  /** Let others see it grow from now on. Until then nothing is sent before `finish`. */
  share?(): void;
  finish(): void;
  /** Take back whatever has not been sent. */
  cancel(): void;
}
