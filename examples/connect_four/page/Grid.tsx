import { type Colour, colourOfMove, type Point } from "gridhall/duel";

interface Props {
  first: Colour;
  moves: readonly Point[];
  line?: readonly Point[];
}

/** The picture of a position. */
export function Grid({ first, moves, line = [] }: Props) {
  return (
    <div class="board">
      {moves.map(([x, y], index) => (
        <span
          key={index}
          class={`connect_four-piece ${colourOfMove({ first }, index)}`}
          style={{ "--x": x, "--y": y }}
          data-wins={line.some((at) => at[0] === x && at[1] === y)}
        />
      ))}
    </div>
  );
}
