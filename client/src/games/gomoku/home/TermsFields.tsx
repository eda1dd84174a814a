import { useState } from "preact/hooks";
import { COLOURS, controlText, DAY, duelText } from "../../../duel";
import type { Fields } from "../../../shared/net/protocol";
import { OPENINGS, type Opening, RULES, type Rule } from "../game";
import { t } from "../texts";
import { Amount, Check, Select } from "./fields";

const DAYS = ["1", "2", "3", "5", "7", "14"];

function slowClock(days: string) {
  return { initial: Number(days) * DAY, increment: 0, reset: true };
}

interface Props {
  mayBeSlow: boolean;
  /** The minutes and the increment that are filled in at first. */
  clock?: [string, string];
}

/** The fields of a form that choose the rules, the clock and the board. */
export function TermsFields({ mayBeSlow, clock }: Props) {
  const [rule, setRule] = useState<Rule>("freestyle");
  const [opening, setOpening] = useState<Opening>("free");
  const [days, setDays] = useState("");
  return (
    <>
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
      {mayBeSlow && (
        <Select
          name="days"
          label={t("slowGame")}
          options={[
            ["", t("notSlow")],
            ...DAYS.map((each) => [each, controlText(slowClock(each))] as const),
          ]}
          onChoose={setDays}
        />
      )}
      {!(days && mayBeSlow) && (
        <>
          <Amount
            name="minutes"
            defaultValue={clock?.[0]}
            label={t("minutes")}
            placeholder={duelText("noClock")}
            step="any"
          />
          <Amount
            name="increment"
            defaultValue={clock?.[1]}
            label={t("increment")}
            placeholder="0"
          />
        </>
      )}
      <Amount name="width" label={t("columns")} defaultValue="15" required />
      <Amount name="height" label={t("rows")} defaultValue="15" required />
      <Select
        name="first"
        label={t("firstMove")}
        options={COLOURS.map((each) => [each, t(each)] as const)}
      />
    </>
  );
}

export function termsOf(form: FormData): Fields {
  const amount = (name: string) => Number(form.get(name));
  const clock = { initial: Math.round(amount("minutes") * 60), increment: amount("increment") };
  const hasClock = amount("minutes") || clock.increment;
  return {
    rule: form.get("rule"),
    opening: form.get("opening"),
    fouls: form.has("fouls") ? "lose" : "refuse",
    clock: amount("days") ? slowClock(String(form.get("days"))) : hasClock ? clock : null,
    width: amount("width"),
    height: amount("height"),
    first: form.get("first"),
  };
}
