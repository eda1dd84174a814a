import { useState } from "preact/hooks";
import type { AnyKind } from "../../shared/kind";
import { useAnswer } from "../../shared/net/useAnswer";
import { changeText, ProfileLink, peopleText as t } from "../../shared/people";
import { dateText, Pager, ruleTitle, Section } from "./parts";

interface RatedGame {
  /** Null if the viewer may not enter it. */
  room: string | null;
  time: number;
  rule: string;
  opponent: string;
  score: number;
  change: number;
}

export function RatedGames({ games, user }: { games: AnyKind[]; user: string }) {
  const [page, setPage] = useState(0);
  const { answer } = useAnswer<{ games: RatedGame[]; more: boolean }>("rated_games", {
    user,
    page,
  });
  if (!answer?.games.length) return null;
  return (
    <Section title={t("ratedGames")}>
      <ul class="rows">
        {answer.games.map(({ room, time, rule, opponent, score, change }) => {
          const outcome = t(score === 1 ? "won" : score === 0 ? "lost" : "drew");
          return (
            <li key={`${time} ${opponent}`}>
              <span class="grow">
                <ProfileLink user={opponent} />
                <small class="muted">{`${ruleTitle(games, rule)} · ${dateText(time)}`}</small>
              </span>
              {room ? <a href={`/r/${room}`}>{outcome}</a> : <span>{outcome}</span>}
              <span class={`figure ${change < 0 ? "loss" : "gain"}`}>{changeText(change)}</span>
            </li>
          );
        })}
      </ul>
      <Pager page={page} more={answer.more} go={setPage} />
    </Section>
  );
}
