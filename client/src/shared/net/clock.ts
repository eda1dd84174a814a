// The server's time. It is counted on the monotonic clock, so the device's own may be wrong.
const SAMPLES_KEPT = 8;

let samples: { offset: number; roundTrip: number }[] = [];
let offset = Date.now() - performance.now();

/** Milliseconds since 1970 on the server's clock. */
export function serverNow(): number {
  return performance.now() + offset;
}

/** Learn from an answer that said `now` to a request sent at `sentAt`. */
export function measureClock(sentAt: number, now: number): void {
  const roundTrip = performance.now() - sentAt;
  const sample = { offset: now - sentAt - roundTrip / 2, roundTrip };
  // The monotonic clock stops while a device sleeps, which outdates the earlier samples.
  samples = samples.filter(
    (old) => Math.abs(old.offset - sample.offset) <= (old.roundTrip + roundTrip) / 2 + 1,
  );
  samples = [...samples, sample].slice(-SAMPLES_KEPT);
  offset = samples.reduce((best, next) => (next.roundTrip < best.roundTrip ? next : best)).offset;
}
