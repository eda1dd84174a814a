import { useState } from "preact/hooks";
import { DAY, type Hosted } from "../../../duel";
import { createRoom } from "../../../shared/navigation";
import { hasAccount } from "../../../shared/net/names";
import type { Fields } from "../../../shared/net/protocol";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import { t } from "../texts";

const SYSTEMS = ["swiss", "round_robin"] as const;
const PAUSES = [10, 30, 60, 120, 300];
const NO_SHOWS = [30, 60, 120, 300, 600, DAY, 3 * DAY];

/** Any combination can be asked for. The server says why one makes no sense. */
export function Start({ hosted }: { hosted: Hosted }) {
  const { run, busy, refusal, clear } = useAction();
  const [system, setSystem] = useState<(typeof SYSTEMS)[number]>("swiss");
  const [noShow, setNoShow] = useState("120");

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    void run(() => createRoom("tournament", settingsOf(form, hosted)));
  }

  return (
    <>
      <h2>{t("title")}</h2>
      <p class="muted">{t("blurb")}</p>
      <form class="tournament-form" onSubmit={submit} onChange={clear}>
        <label class="wide">
          {t("name")}
          <input name="title" placeholder={t("nameExample")} />
        </label>
        <label>
          {t("system")}
          <select
            name="system"
            onChange={({ currentTarget }) => setSystem(currentTarget.value as typeof system)}
          >
            {SYSTEMS.map((each) => (
              <option key={each} value={each}>
                {t(each)}
              </option>
            ))}
          </select>
        </label>
        {system === "swiss" && (
          <label>
            {t("rounds")}
            <input name="rounds" type="number" defaultValue="5" required />
          </label>
        )}
        <p class="muted wide">{t(`${system}Hint`)}</p>
        <div class="wide">
          <hosted.Fields />
        </div>
        <label>
          {t("pause")}
          <select name="pause">
            <option value="">{t("byHand")}</option>
            {PAUSES.map((seconds) => (
              <option key={seconds} value={seconds}>
                {t("after", { time: duration(seconds) })}
              </option>
            ))}
          </select>
        </label>
        <label>
          {t("noShow")}
          <select
            name="no_show"
            value={noShow}
            onChange={(event) => setNoShow(event.currentTarget.value)}
          >
            {NO_SHOWS.map((seconds) => (
              <option key={seconds} value={seconds}>
                {duration(seconds)}
              </option>
            ))}
          </select>
        </label>
        {hasAccount() && (
          <label class="wide check">
            <input type="checkbox" name="rated" /> {t("rated")}
          </label>
        )}
        <InlineRefusal words={refusal} />
        <Button class="wide" type="submit" look="primary" disabled={busy}>
          {t("create")}
        </Button>
      </form>
    </>
  );
}

function duration(seconds: number): string {
  if (seconds >= DAY) return t("days", { count: seconds / DAY });
  return seconds < 60 ? t("seconds", { count: seconds }) : t("minutes", { count: seconds / 60 });
}

function settingsOf(form: FormData, hosted: Hosted): Fields {
  const amount = (name: string) => (form.get(name) ? Number(form.get(name)) : null);
  return {
    title: form.get("title"),
    system: form.get("system"),
    rounds: amount("rounds"),
    pause: amount("pause"),
    no_show: amount("no_show"),
    game: { ...hosted.settingsOf(form), rated: form.has("rated"), private: true },
  };
}
