import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { AnyKind } from "../../shared/kind";
import { navigate } from "../../shared/navigation";
import { connection } from "../../shared/net/connection";
import { me } from "../../shared/net/names";
import { useAnswer } from "../../shared/net/useAnswer";
import {
  type Profile,
  ProfileLink,
  type Rating,
  ratingText,
  peopleText as t,
} from "../../shared/people";
import { Button, InlineRefusal, useAction } from "../../shared/ui";
import { Pager, rulesOf, Screen, Section } from "./parts";

type Leader = Rating & { rank: number; user: string; games: number };

/** It outlasts the page, so that the back button leads to the same board. */
const shown = signal<{ rule?: string; page: number }>({ page: 0 });

function show(rule: string | undefined, page: number): void {
  shown.value = { rule, page };
}

export function PlayersPage({ games }: { games: AnyKind[] }) {
  return (
    <Screen title={t("players")}>
      <Search />
      {connection.welcome.value?.site.lists && <Leaderboard games={games} />}
    </Screen>
  );
}

function Search() {
  const [name, setName] = useState("");
  const { run, busy, refusal } = useAction();
  function submit(event: Event) {
    event.preventDefault();
    void run(async () =>
      navigate(`/u/${(await connection.request<Profile>("profile", { name })).user}`),
    );
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="joined">
        <input
          required
          value={name}
          aria-label={t("findHint")}
          placeholder={t("findHint")}
          spellcheck={false}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button type="submit" disabled={busy}>
          {t("find")}
        </Button>
      </div>
      <InlineRefusal words={refusal} />
    </form>
  );
}

function Leaderboard({ games }: { games: AnyKind[] }) {
  const rules = rulesOf(games);
  const { rule = rules[0]?.rule, page } = shown.value;
  type Answer = { players: Leader[]; more: boolean };
  const { answer } = useAnswer<Answer>("leaderboard", rule ? { rule, page } : null);
  return (
    <Section title={t("leaderboard")}>
      <div class="answers rules">
        {rules.map((each) => (
          <Button
            key={each.rule}
            aria-pressed={each.rule === rule}
            onClick={() => show(each.rule, 0)}
          >
            {each.title()}
          </Button>
        ))}
      </div>
      {answer?.players.length === 0 && <p class="muted">{t("noLeaders")}</p>}
      <ol class="rows">
        {answer?.players.map((leader) => (
          <li key={leader.user} aria-current={leader.user === me()}>
            <span class="rank muted">{leader.rank}</span>
            <span class="grow">
              <ProfileLink user={leader.user} />
            </span>
            <small class="muted">{t("games", { count: leader.games })}</small>
            <strong class="figure">{ratingText(leader)}</strong>
          </li>
        ))}
      </ol>
      {answer?.players.some((each) => each.provisional) && (
        <small class="muted">{t("provisional")}</small>
      )}
      <Pager page={page} more={answer?.more ?? false} go={(to) => show(rule, to)} />
    </Section>
  );
}
