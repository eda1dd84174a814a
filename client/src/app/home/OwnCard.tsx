import { language } from "../../shared/language/catalogue";
import { serverNow } from "../../shared/net/clock";
import { connection } from "../../shared/net/connection";
import { t } from "../../shared/texts";
import { ConfirmedButton, Icon, InlineRefusal, useAction } from "../../shared/ui";

interface Props {
  room: string;
  time: number;
  onRemoved(): void;
}

/** What the card of one's own room adds: when it last changed, and a way to take it off the list. */
export function OwnCard({ room, time, onRemoved }: Props) {
  const { run, busy, refusal } = useAction({ fleeting: true });
  return (
    <div class="card-own">
      <time class="muted" dateTime={new Date(time).toISOString()}>
        {dateText(new Date(time))}
      </time>
      <ConfirmedButton
        look="quiet"
        title={t("removeCard")}
        aria-label={t("removeCard")}
        disabled={busy}
        question={{ title: t("removeTitle"), detail: t("removeHint"), action: t("remove") }}
        onConfirm={() => run(() => connection.request("forget", { room }).then(onRemoved))}
      >
        <Icon name="close" />
      </ConfirmedButton>
      <InlineRefusal words={refusal} />
    </div>
  );
}

function dateText(date: Date): string {
  const isThisYear = date.getFullYear() === new Date(serverNow()).getFullYear();
  const parts: Intl.DateTimeFormatOptions = isThisYear
    ? { hour: "numeric", minute: "2-digit" }
    : { year: "numeric" };
  return date.toLocaleString(language.value.tag, { month: "short", day: "numeric", ...parts });
}
