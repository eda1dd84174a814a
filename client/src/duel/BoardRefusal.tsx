import { InlineRefusal } from "../shared/ui";

/** Why a move was refused, laid over the top of the board. */
export function BoardRefusal({ words }: { words: string | null }) {
  return (
    <div class="duel-toast">
      <InlineRefusal words={words} />
    </div>
  );
}
