import { useState } from "preact/hooks";
import { COLOURS, computerName, LEVELS } from "../../../duel";
import { createRoom } from "../../../shared/navigation";
import { hasAccount, nameOf } from "../../../shared/net/names";
import type { Fields } from "../../../shared/net/protocol";
import { Button, Dialog, InlineRefusal, useAction } from "../../../shared/ui";
import { t } from "../texts";
import { Check, Select } from "./fields";
import { TermsFields, termsOf } from "./TermsFields";

/** Any combination can be asked for. The server says why one makes no sense. */
export function Options({ opponent, onClose }: { opponent?: string; onClose(): void }) {
  const { run, busy, refusal, clear } = useAction();
  const [level, setLevel] = useState("");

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
      <form class="stack" onSubmit={submit} onChange={clear}>
        <div class="gomoku-options">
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
          <TermsFields mayBeSlow={!level} />
          {!level && hasAccount() && <Check name="rated" label={t("ratedOption")} />}
          {!(level || opponent) && <Check name="challenge" label={t("openChallenge")} />}
          <Check name="listed" label={t("makePublic")} />
        </div>
        <div class="dialog-actions">
          <InlineRefusal words={refusal} />
          <Button type="submit" look="primary" disabled={busy}>
            {t("create")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

function settingsOf(form: FormData): Fields {
  const colour = form.get("colour");
  return {
    ...termsOf(form),
    rated: form.has("rated"),
    colour: colour === "random" ? COLOURS[Math.round(Math.random())] : colour || null,
    computer: Number(form.get("computer")) || null,
    challenge: form.has("challenge"),
    private: !form.has("listed") && !form.has("challenge"),
  };
}
