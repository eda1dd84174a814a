import { coloursOf, isFull, isTurnOf, type Point, type Steps, useMove } from "../../../duel";
import { connection } from "../../../shared/net/connection";
import type { Room } from "../../../shared/room";
import { allows, type Game } from "../game";
import type { Draft } from "../opening/useDraft";
import { includes, type Stone, stoneAt, stonesOf } from "../position";
import { numbered } from "../preferences";
import { Board } from "./Board";
import type { Scene } from "./Drawing";

/** Decides what a room's board shows, and what choosing a point on it does. */
export function GameBoard({
  room,
  steps,
  draft,
}: {
  room: Room<Game>;
  steps: Steps;
  draft: Draft;
}) {
  const game = room.state.value;
  const { send, pending, refusal } = useMove<Stone>(room, "move");
  const stones = stonesOf(game, steps.shown);
  const scene: Scene = {
    size: game,
    stones,
    last: game.moves[steps.shown - 1],
    numbered: numbered.value,
  };

  if (!steps.isLatest) {
    return <Board scene={scene} isPast onChoose={() => steps.goTo(Infinity)} refusal={refusal} />;
  }
  if (pending) {
    const unsent = connection.unsent.value;
    const withPending = [...stones, { ...pending, number: game.moves.length + 1, unsent }];
    const last = unsent ? scene.last : pending.at;
    return <Board scene={{ ...scene, stones: withPending, last }} refusal={refusal} />;
  }

  const { expects, forbidden } = game;
  const area = expects?.action === "place" ? expects.area : undefined;
  const offered = expects?.action === "keep" ? expects.candidates : undefined;
  const colour = expects ? ("stone" in expects ? expects.stone : null) : game.turn;
  const isMyTurn = isTurnOf(game, room.me);
  const drafting = isMyTurn && expects?.action === "propose";
  const playing = coloursOf(game, room.me).length > 0 && isFull(game) && !game.result;

  function ghostAt(at: Point): Stone | undefined {
    if (!colour || stoneAt(stones, at) || includes(forbidden, at)) return undefined;
    if ((area && !allows(area, at)) || (offered && !includes(offered, at))) return undefined;
    return { at, colour };
  }

  // A point that was not shown as playable is sent all the same: the server says why not.
  function choose(at: Point, ghost: Stone | undefined): void {
    if (!drafting) void send({ at }, ghost);
    else if (ghost) draft.toggle(at);
  }

  const { mirrored } = draft;
  const candidates = colour ? (offered ?? draft.points).map((at) => ({ at, colour })) : [];
  return (
    <Board
      scene={{ ...scene, area, forbidden, candidates, mirrored, line: game.result?.line }}
      ghostAt={isMyTurn && colour ? ghostAt : undefined}
      isUndoable={drafting}
      onChoose={playing ? choose : undefined}
      refusal={refusal ?? draft.refusal}
    />
  );
}
