import type { Hosted } from "../../../duel";
import { info } from "../info";
import { Picture, type Summary } from "./Card";
import { TermsFields, termsOf } from "./TermsFields";

export const hostedGomoku: Hosted<Summary> = {
  info,
  Picture,
  Fields: () => (
    <div class="gomoku-options">
      <TermsFields mayBeSlow clock={["5", "3"]} />
    </div>
  ),
  settingsOf: termsOf,
};
