import type { FunctionComponent } from "preact";
import type { Fields } from "../shared/net/protocol";
import type { GameInfo } from "./info";
import type { DuelSummary } from "./state";

/** What a room that asks for games needs of their kind. */
export interface Hosted<Card extends DuelSummary = DuelSummary> {
  info: GameInfo;
  /** A board, as a list's card describes it. */
  Picture(props: { card: Card }): ReturnType<FunctionComponent>;
  /** The fields of a form that choose the rules and the clock. */
  Fields: FunctionComponent;
  settingsOf(form: FormData): Fields;
}
