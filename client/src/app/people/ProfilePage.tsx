import { useState } from "preact/hooks";
import type { AnyKind } from "../../shared/kind";
import { me, nameOf } from "../../shared/net/names";
import { useAnswer } from "../../shared/net/useAnswer";
import {
  IgnoreButton,
  ModerateUser,
  Name,
  type Profile,
  ratingText,
  peopleText as t,
} from "../../shared/people";
import { Button, useToggle } from "../../shared/ui";
import { DeadEnd } from "../home/DeadEnd";
import { ruleTitle, Screen, Section } from "./parts";
import { RatedGames } from "./RatedGames";
import { RatingGraph } from "./RatingGraph";

interface Props {
  games: AnyKind[];
  user: string;
}

export function ProfilePage({ games, user }: Props) {
  const { answer: profile, refusal } = useAnswer<Profile>("profile", { user });
  const challenge = useToggle();
  if (refusal) return <DeadEnd title={t("noProfile")} detail={refusal.words} />;
  if (!profile) return null;
  const Challenge = games.find((kind) => kind.Challenge)?.Challenge;
  const { wins, draws, losses } = profile.versus;
  return (
    <Screen title={nameOf(user)} heading={<Name user={user} />}>
      {wins + draws + losses > 0 && <p>{t("versus", { wins, draws, losses })}</p>}
      {user === me() ? (
        <a href="/account">{t("accountPage")}</a>
      ) : (
        <div class="row">
          {Challenge && (
            <Button look="primary" aria-haspopup="dialog" onClick={challenge.open}>
              {t("challenge")}
            </Button>
          )}
          <IgnoreButton user={user} />
        </div>
      )}
      {Challenge && challenge.isOpen && <Challenge opponent={user} onClose={challenge.close} />}
      <Ratings games={games} profile={profile} />
      <RatedGames games={games} user={user} />
      {user !== me() && <ModerateUser user={user} />}
    </Screen>
  );
}

function Ratings({ games, profile }: { games: AnyKind[]; profile: Profile }) {
  const ratings = Object.entries(profile.ratings).sort(([, a], [, b]) => b.games - a.games);
  const [chosen = ratings[0]?.[0], choose] = useState<string>();
  if (!chosen) return <p class="muted">{t(profile.account ? "noRatings" : "guestsHaveNone")}</p>;
  return (
    <Section title={t("ratings")}>
      <div class="rating-tiles">
        {ratings.map(([rule, rating]) => (
          <Button key={rule} aria-pressed={rule === chosen} onClick={() => choose(rule)}>
            {ruleTitle(games, rule)} <strong>{ratingText(rating)}</strong>{" "}
            <small>{t("games", { count: rating.games })}</small>
          </Button>
        ))}
      </div>
      <RatingGraph points={profile.graphs[chosen] ?? []} />
      {profile.ratings[chosen]?.provisional && <small class="muted">{t("provisional")}</small>}
    </Section>
  );
}
