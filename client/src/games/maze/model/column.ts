/** A copy, because a typed array needs an aligned buffer and a message gives none. */
export const aligned = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer;

/** A list of numbers that arrives in binary chunks. */
export class Column {
  length = 0;
  private values: Uint32Array | Float32Array;

  constructor(private readonly Values: Uint32ArrayConstructor | Float32ArrayConstructor) {
    this.values = new Values(0);
  }

  at(index: number): number {
    return this.values[index] ?? 0;
  }

  append(bytes: Uint8Array | undefined): void {
    if (!bytes) return;
    const more = new this.Values(aligned(bytes));
    if (this.length + more.length > this.values.length) {
      const roomier = new this.Values(2 * this.length + more.length);
      roomier.set(this.values);
      this.values = roomier;
    }
    this.values.set(more, this.length);
    this.length += more.length;
  }
}
