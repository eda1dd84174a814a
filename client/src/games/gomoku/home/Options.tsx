import { useState } from "preact/hooks";
import { COLOURS, computerName, controlText, DAY, duelText, LEVELS } from "../../../duel";
import { createRoom } from "../../../shared/navigation";
import { hasAccount, nameOf } from "../../../shared/net/names";
import type { Fields } from "../../../shared/net/protocol";
import { Button, Dialog, InlineRefusal, useAction } from "../../../shared/ui";
import { OPENINGS, type Opening, RULES, type Rule } from "../game";
import { t } from "../texts";
import { Amount, Check, Select } from "./fields";

const DAYS = ["1", "2", "3", "5", "7", "14"];

function slowClock(days: string) {
  return { initial: Number(days) * DAY, increment: 0, reset: true };
}

/** Any combination can be asked for. The server says why one makes no sense. */
export function Options({ opponent, onClose }: { opponent?: string; onClose(): void }) {
  const { run, busy, refusal, clear } = useAction();
  const [rule, setRule] = useState<Rule>("freestyle");
  const [opening, setOpening] = useState<Opening>("free");
  const [level, setLevel] = useState("");
  const [days, setDays] = useState("");

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    void run(() => createRoom("gomoku", { ...settingsOf(form), opponent }));
  }

  const colours = COLOURS.map((colour) => [colour, t(colour)] as const);
  return (
    <Dialog
      title={opponent ? t("challengeTitle", { name: nameOf(opponent) }) : t("optionsTitle")}
      onClose={onClose}
    >
      <form class="gomoku-options" onSubmit={submit} onChange={clear}>
        {!opponent && (
          <Select
            name="computer"
            label={t("opponent")}
            options={[
              ["", t("person")],
              ...LEVELS.map((each) => [`${each}`, computerName(each)] as const),
            ]}
            onChoose={setLevel}
          />
        )}
        <Select
          name="colour"
          label={t("myColour")}
          options={[
            ...colours,
            ["random", t("random")],
            ...(level || opponent ? [] : [["", t("stayOut")] as const]),
          ]}
        />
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
        {!days && (
          <>
            <Amount
              name="minutes"
              label={t("minutes")}
              placeholder={duelText("noClock")}
              step="any"
            />
            <Amount name="increment" label={t("increment")} placeholder="0" />
          </>
        )}
        <Amount name="width" label={t("columns")} defaultValue="15" required />
        <Amount name="height" label={t("rows")} defaultValue="15" required />
        <Select name="first" label={t("firstMove")} options={colours} />
        {!level && (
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
        {!level && hasAccount() && <Check name="rated" label={t("ratedOption")} />}
        {!(level || opponent) && <Check name="challenge" label={t("openChallenge")} />}
        <Check name="listed" label={t("makePublic")} />
        <InlineRefusal words={refusal} />
        <Button type="submit" look="primary" disabled={busy}>
          {t("create")}
        </Button>
      </form>
    </Dialog>
  );
}

function settingsOf(form: FormData): Fields {
  const amount = (name: string) => Number(form.get(name));
  const clock = { initial: Math.round(amount("minutes") * 60), increment: amount("increment") };
  const hasClock = amount("minutes") || clock.increment;
  const colour = form.get("colour");
  return {
    rule: form.get("rule"),
    opening: form.get("opening"),
    fouls: form.has("fouls") ? "lose" : "refuse",
    clock: amount("days") ? slowClock(String(form.get("days"))) : hasClock ? clock : null,
    rated: form.has("rated"),
    width: amount("width"),
    height: amount("height"),
    first: form.get("first"),
    colour: colour === "random" ? COLOURS[Math.round(Math.random())] : colour || null,
    computer: amount("computer") || null,
    challenge: form.has("challenge"),
    private: !form.has("listed") && !form.has("challenge"),
  };
}
