/** Stones and points, and what stands on the board after some of a game's moves. */

import {
  type ByColour,
  COLOURS,
  type Colour,
  colourOfMove,
  type MoveList,
  type Point,
} from "../../duel/state";

export interface Stone {
  at: Point;
  colour: Colour;
  /** The move that put it there, from 1. A stone of the starting position has none. */
  number?: number;
  /** The server is slow to confirm it. */
  unsent?: boolean;
}

/** What a room and a record have in common. */
export interface History extends MoveList {
  width: number;
  height: number;
  position: ByColour<readonly Point[]>;
}

export function stonesOf(history: History, moveCount = history.moves.length): Stone[] {
  return [
    ...COLOURS.flatMap((colour) => history.position[colour].map((at) => ({ at, colour }))),
    ...history.moves
      .slice(0, moveCount)
      .flatMap((at, index) =>
        at ? { at, colour: colourOfMove(history, index), number: index + 1 } : [],
      ),
  ];
}

export function isSame(one: Point, other: Point | null | undefined): boolean {
  return one[0] === other?.[0] && one[1] === other[1];
}

export function includes(points: readonly Point[], at: Point): boolean {
  return points.some((point) => isSame(point, at));
}

export function stoneAt(stones: readonly Stone[], point: Point): Stone | undefined {
  return stones.find(({ at }) => isSame(at, point));
}
