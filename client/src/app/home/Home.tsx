import { Fragment } from "preact";
import type { AnyKind } from "../../shared/kind";
import { connection } from "../../shared/net/connection";
import { t } from "../../shared/texts";
import { YourTurn } from "../people/YourTurn";
import { CodeForm } from "./CodeForm";
import { More } from "./More";
import { RoomList } from "./RoomList";
import { Seeking } from "./Seeking";
import "./home.css";
import "./lists.css";

/** Chinese and Japanese put no space after their full stop. */
function tagline(games: AnyKind[]): string {
  const sentences = games
    .filter((kind) => kind.Choices || !kind.more)
    .map((kind) => kind.tagline());
  return sentences.join(" ").replaceAll("。 ", "。");
}

/** A few large choices, then what is waiting for this person. The rest is under `More`. */
export function Home({ games }: { games: AnyKind[] }) {
  const withPublic = connection.welcome.value?.site.lists ?? false;
  const lists = withPublic
    ? games.flatMap((kind) => kind.lists.map((list) => ({ kind, list })))
    : [];
  const waiting = [
    ...lists.filter(({ list }) => list.accept),
    ...games.map((kind) => ({ kind, list: { name: "mine", title: kind.mine } })),
  ];
  return (
    <main class="home">
      <YourTurn games={games} />
      <div class="home-intro">
        <h1>{tagline(games)}</h1>
        <p class="muted">{t("taglineDetail")}</p>
      </div>
      <div class="home-choices">
        {games.map(({ name, Choices, Start, more }) => (
          <Fragment key={name}>
            {Choices && <Choices />}
            {!more && (
              <section class="home-panel panel stack">
                <Start />
              </section>
            )}
          </Fragment>
        ))}
      </div>
      <More games={games} lists={lists.filter(({ list }) => !list.accept)}>
        <CodeForm />
      </More>
      {waiting.map(({ kind, list }) => (
        <RoomList key={`${kind.name} ${list.name}`} kind={kind} list={list} />
      ))}
      <Seeking />
    </main>
  );
}
