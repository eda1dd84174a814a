import { useState } from "preact/hooks";
import { duelText, type Hosted } from "../../../duel";
import { OPENINGS, type Opening, RULES, type Rule } from "../game";
import { info } from "../info";
import { t } from "../texts";
import { Picture, type Summary } from "./Card";
import { Amount, Check, Select } from "./fields";

function Fields() {
  const [rule, setRule] = useState<Rule>("freestyle");
  const [opening, setOpening] = useState<Opening>("free");
  return (
    <div class="gomoku-options">
      <Select
        name="rule"
        label={t("rule")}
        options={RULES.map((each) => [each, t(each)] as const)}
        onChoose={(chosen) => setRule(chosen)}
      />
      <Select
        name="opening"
        label={t("opening")}
        options={OPENINGS.map((each) => [each, t(each)] as const)}
        onChoose={(chosen) => setOpening(chosen)}
      />
      <p class="muted" role="status">
        {t(`${rule}Hint`)} {opening !== "free" && t(`${opening}Hint`)}
      </p>
      {rule === "renju" && <Check name="fouls" label={t("foulsOption")} />}
      <Amount
        name="minutes"
        label={t("minutes")}
        defaultValue="5"
        placeholder={duelText("noClock")}
        step="any"
      />
      <Amount name="increment" label={t("increment")} defaultValue="3" placeholder="0" />
      <Amount name="width" label={t("columns")} defaultValue="15" required />
      <Amount name="height" label={t("rows")} defaultValue="15" required />
    </div>
  );
}

export const hostedGomoku: Hosted<Summary> = {
  info,
  Picture,
  Fields,
  settingsOf(form) {
    const amount = (name: string) => Number(form.get(name));
    const initial = Math.round(amount("minutes") * 60);
    return {
      rule: form.get("rule"),
      opening: form.get("opening"),
      fouls: form.has("fouls") ? "lose" : "refuse",
      clock: initial ? { initial, increment: amount("increment") } : null,
      width: amount("width"),
      height: amount("height"),
    };
  },
};
