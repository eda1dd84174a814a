import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "../../../duel";
import { announce } from "../../../shared/ui";
import { pointName } from "../board/geometry";
import type { Game } from "../game";
import { includes, isSame } from "../position";
import { t } from "../texts";

/** The fifth moves that a player has marked, and not yet proposed. */
export interface Draft {
  points: readonly Point[];
  toggle(at: Point): void;
  clear(): void;
}

export function useDraft(game: Game): Draft {
  const [points, setPoints] = useState<readonly Point[]>([]);
  const wanted = game.expects?.action === "propose" ? game.expects.count : 0;
  const clear = () => setPoints([]);
  useLayoutEffect(clear, [wanted]);

  function toggle(at: Point): void {
    const wasMarked = includes(points, at);
    // One too many replaces the latest, which is the likeliest to have been a slip.
    const next = wasMarked
      ? points.filter((point) => !isSame(point, at))
      : [...points.slice(0, wanted - 1), at];
    setPoints(next);
    const values = { point: pointName(at, game), marked: next.length, wanted };
    announce(t(wasMarked ? "saidUnmarked" : "saidMarked", values));
  }

  return { points, toggle, clear };
}
