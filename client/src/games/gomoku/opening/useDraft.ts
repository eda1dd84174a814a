import { useEffect, useState } from "preact/hooks";
import { isTurnOf, type Point } from "../../../duel";
import { ignoreRefusal, Refusal } from "../../../shared/net/refusal";
import type { Room } from "../../../shared/room";
import { announce, useAction } from "../../../shared/ui";
import { pointName } from "../board/geometry";
import type { Game } from "../game";
import { includes, isSame } from "../position";
import { t } from "../texts";

const MARKS = "gridhall.gomoku.marks.";

/** The fifth moves that a player has marked, and not yet proposed. */
export interface Draft {
  points: readonly Point[];
  /** The points that would give the same shape as a marked one. */
  mirrored: readonly Point[];
  /** Why the latest point was not marked. */
  refusal: string | null;
  toggle(at: Point): void;
  clear(): void;
}

export function useDraft(room: Room<Game>): Draft {
  const game = room.state.value;
  const { expects } = game;
  const wanted = expects?.action === "propose" && isTurnOf(game, room.me) ? expects.count : 0;
  const [marks, setMarks] = useMarks(room.code);
  const twinsOf = useSameShapes(room, wanted > 0);
  const { run, refusal } = useAction({ fleeting: true });
  const points = wanted ? marks : [];

  async function toggle(at: Point): Promise<void> {
    const wasMarked = includes(points, at);
    // One too many replaces the latest, which is the likeliest to have been a slip.
    const kept = wasMarked
      ? points.filter((each) => !isSame(each, at))
      : points.slice(0, wanted - 1);
    const twin = !wasMarked && kept.find((each) => includes(twinsOf(at), each));
    const point = pointName(at, game);
    if (twin)
      throw new Refusal("same_shape", t("sameShape", { point, twin: pointName(twin, game) }));
    const next = wasMarked ? kept : [...kept, at];
    setMarks(next);
    announce(t(wasMarked ? "saidUnmarked" : "saidMarked", { point, marked: next.length, wanted }));
  }

  return {
    points,
    mirrored: points.flatMap(twinsOf).filter((at) => !includes(points, at)),
    refusal,
    toggle: (at) => run(() => toggle(at)),
    clear: () => setMarks([]),
  };
}

/** They last as long as the tab. A game has one proposal at most. */
function useMarks(code: string) {
  const [marks, setMarks] = useState<readonly Point[]>(() => {
    try {
      return JSON.parse(sessionStorage.getItem(MARKS + code) ?? "[]");
    } catch {
      return [];
    }
  });
  function keep(points: readonly Point[]): void {
    setMarks(points);
    try {
      sessionStorage.setItem(MARKS + code, JSON.stringify(points));
    } catch {
      // Site data is blocked, so they last as long as the page.
    }
  }
  return [marks, keep] as const;
}

/** Without the server's answer nothing is shown, and the proposal is judged all the same. */
function useSameShapes(room: Room<Game>, isWanted: boolean): (at: Point) => Point[] {
  const [groups, setGroups] = useState<Point[][]>([]);
  useEffect(() => {
    if (!isWanted) return;
    room
      .request<{ groups: Point[][] }>("same_shapes")
      .then((answer) => setGroups(answer.groups), ignoreRefusal);
  }, [room, isWanted]);
  return (at) => groups.find((group) => includes(group, at)) ?? [];
}
