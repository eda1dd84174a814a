import type { Size } from "./grid";

export const BLOCK_SIDE = 64;

/** Counts the changes in each square block of a grid, so that only those are painted again. */
export class Blocks {
  readonly across: number;
  readonly changes: Uint32Array;
  private readonly width: number;

  constructor({ width, height }: Size) {
    this.width = width;
    this.across = Math.ceil(width / BLOCK_SIDE);
    this.changes = new Uint32Array(this.across * Math.ceil(height / BLOCK_SIDE));
  }

  touch(tile: number): void {
    const row = Math.floor(tile / this.width / BLOCK_SIDE);
    const block = row * this.across + Math.floor((tile % this.width) / BLOCK_SIDE);
    this.changes[block] = (this.changes[block] ?? 0) + 1;
  }
}
