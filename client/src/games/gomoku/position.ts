/** Stones and points, and what stands on the board after some of a game's moves. */

export type Point = readonly [x: number, y: number];
export type Colour = "black" | "white";
export type ByColour<Value> = Readonly<Record<Colour, Value>>;

export const COLOURS = ["black", "white"] as const;
export const OTHER: ByColour<Colour> = { black: "white", white: "black" };

export interface Stone {
  at: Point;
  colour: Colour;
  /** The move that put it there, from 1. A stone of the starting position has none. */
  number?: number;
}

/** What a room and a record have in common. */
export interface Course {
  width: number;
  height: number;
  first: Colour;
  position: ByColour<readonly Point[]>;
  /** Null is a pass. */
  moves: readonly (Point | null)[];
}

export function colourOfMove({ first }: Course, index: number): Colour {
  return index % 2 ? OTHER[first] : first;
}

export function stonesOf(course: Course, moveCount = course.moves.length): Stone[] {
  return [
    ...COLOURS.flatMap((colour) => course.position[colour].map((at) => ({ at, colour }))),
    ...course.moves
      .slice(0, moveCount)
      .flatMap((at, index) =>
        at ? { at, colour: colourOfMove(course, index), number: index + 1 } : [],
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
