import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Fields } from "../shared/net/protocol";
import type { Room } from "../shared/room";
import { useAction } from "../shared/ui";
import type { Duel } from "./state";

interface Pending<Shown> {
  shown: Shown;
  /** How many moves had been made before it. */
  after: number;
  accepted?: boolean;
}

/** Sends moves as requests of this `type`, and holds what is shown until the server has had its say. */
export function useMove<Shown>(room: Room<Duel>, type: string) {
  const [pending, setPending] = useState<Pending<Shown> | null>(null);
  const { run, refusal, clear } = useAction({ fleeting: true });
  const { moves, result } = room.state.value;

  // An `ok` can come before its event, and the move must not blink in between.
  useEffect(
    () =>
      room.listen((message) => {
        if (message.type !== "event" && message.type !== "snapshot") return;
        setPending((move) => (move?.accepted ? null : move));
      }),
    [room],
  );
  useLayoutEffect(clear, [moves.length, result]);

  /** `shown` is what to draw meanwhile, if the move is expected to be accepted. */
  async function send(fields: Fields, shown?: Shown): Promise<void> {
    const move = shown !== undefined && { shown, after: moves.length };
    if (move) setPending(move);
    let seq = 0;
    await run(async () => {
      ({ seq } = await room.request(type, { ...fields, seq: room.seq.peek() }));
    });
    const outcome = move && seq > room.seq.peek() ? { ...move, accepted: true } : null;
    setPending((current) => (current === move ? outcome : current));
  }

  const isCurrent = pending?.after === moves.length && !result;
  return { send, refusal, pending: isCurrent ? pending.shown : null };
}
