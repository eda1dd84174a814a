import { useAnswer } from "../../shared/net/useAnswer";
import { changeText, type Profile, ratingText } from "../../shared/people";
import type { GameInfo } from "../info";
import type { Colour, Duel } from "../state";

const NEWCOMER = { rating: 1500, provisional: true };

/** In a rated game: the player's rating, and once it has been counted, what the game did to it. */
export function SeatRating({ info, game, colour }: { info: GameInfo; game: Duel; colour: Colour }) {
  const after = game.ratings?.[colour];
  const { answer } = useAnswer<Profile>("profile", after ? null : { user: game.players[colour] });
  const rating =
    after ?? (answer && (answer.ratings[info.ratedAs?.(game) ?? info.kind] ?? NEWCOMER));
  return (
    <small class="rating">
      <span>{rating && ratingText(rating)}</span>
      {after && <b class={after.change < 0 ? "loss" : "gain"}> {changeText(after.change)}</b>}
    </small>
  );
}
