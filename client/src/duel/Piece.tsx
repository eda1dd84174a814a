import { type GameInfo, partClass } from "./info";
import type { Colour } from "./state";

/** A side's symbol. The game's stylesheet paints it. */
export function Piece({ info, colour }: { info: GameInfo; colour: Colour }) {
  const name = info.colourName(colour);
  return <span class={`${partClass(info, "piece")} ${colour}`} role="img" aria-label={name} />;
}
