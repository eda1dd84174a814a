import { useState } from "preact/hooks";
import { useAnswer } from "../../shared/net/useAnswer";
import { Name, ProfileLink, peopleText as t } from "../../shared/people";
import { showCode } from "../../shared/room/code";
import { InlineRefusal } from "../../shared/ui";
import { dateText, Pager, Screen } from "./parts";

interface Act {
  time: number;
  /** Null for the operator. */
  by: string | null;
  act:
    | ("reset_name" | "mute" | "unmute" | "ban" | "unban")
    | ("unlist" | "relist" | "delete_room" | "delete_line")
    | ("appoint" | "dismiss" | "recover");
  user: string | null;
  room: string | null;
  text: string | null;
  reason: string;
}

export function ModerationPage() {
  const [page, setPage] = useState(0);
  const { answer, refusal } = useAnswer<{ acts: Act[]; more: boolean }>("moderation_log", { page });
  return (
    <Screen title={t("moderation")}>
      <InlineRefusal words={refusal?.words ?? null} />
      {answer && (
        <div class="panel stack">
          <p class="muted">{t("moderationHint")}</p>
          <ul class="rows">
            {answer.acts.map(({ time, by, act, user, room, text, reason }) => (
              <li key={`${time} ${act}`}>
                <span class="grow">
                  <span class="row">
                    {t(act === "recover" ? "recovered" : act)}
                    {user && <ProfileLink user={user} />}
                    {room && <a href={`/r/${room}`}>{showCode(room)}</a>}
                  </span>
                  {text && <q dir="auto">{text}</q>}
                  <small class="muted">
                    {dateText(time, true)} · {by ? <Name user={by} /> : t("operator")}
                    {reason && <bdi>{` · ${reason}`}</bdi>}
                  </small>
                </span>
              </li>
            ))}
          </ul>
          <Pager page={page} more={answer.more} go={setPage} />
        </div>
      )}
    </Screen>
  );
}
