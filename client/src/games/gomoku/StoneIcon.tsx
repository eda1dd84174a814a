import { texts } from "../../shared/texts";
import type { Colour } from "./position";

const t = texts("gomoku");

export function StoneIcon({ colour }: { colour: Colour }) {
  return <span class={`gomoku-stone ${colour}`} role="img" aria-label={t(colour)} />;
}
