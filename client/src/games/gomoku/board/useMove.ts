import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Room } from "../../../shared/room";
import { useAction } from "../../../shared/ui";
import type { Game } from "../game";
import type { Point, Stone } from "../position";

const REFUSAL_SHOWN_MS = 3_000;

interface Pending extends Stone {
  /** How many moves had been made before it. */
  after: number;
  accepted?: boolean;
}

/** Sends moves, and holds the stone that is shown until the server has had its say. */
export function useMove(room: Room<Game>) {
  const [pending, setPending] = useState<Pending | null>(null);
  const { run, refusal, clear } = useAction();
  const { moves, result } = room.state.value;

  // An `ok` can come before its event, and the stone must not blink in between.
  useEffect(
    () =>
      room.listen(({ type }) => {
        if (type !== "event" && type !== "snapshot") return;
        setPending((stone) => (stone?.accepted ? null : stone));
      }),
    [room],
  );
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(clear, REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  useLayoutEffect(clear, [moves.length]);

  /** `shown` is the stone to draw meanwhile, if the move is expected to be accepted. */
  async function send(at: Point, shown: Stone | undefined): Promise<void> {
    const stone = shown && { ...shown, after: moves.length };
    if (stone) setPending(stone);
    let seq = 0;
    await run(async () => {
      ({ seq } = await room.request("move", { at, seq: room.seq.peek() }));
    });
    const outcome = stone && seq > room.seq.peek() ? { ...stone, accepted: true } : null;
    setPending((current) => (current === stone ? outcome : current));
  }

  const isCurrent = pending?.after === moves.length && !result;
  return { send, refusal, pending: isCurrent ? pending : null };
}
