import type { AnyKind } from "../../shared/kind";
import { connection } from "../../shared/net/connection";
import { t } from "../../shared/texts";
import { CodeForm } from "./CodeForm";
import { RoomList } from "./RoomList";
import { Seeking } from "./Seeking";
import "./home.css";

/** What waits for a player comes first, then the user's own rooms, then what there is to watch. */
function listsInOrder(games: AnyKind[], withPublic: boolean) {
  const own = games.map((kind) => ({ kind, list: { name: "mine", title: kind.mine } }));
  if (!withPublic) return own;
  const open = games.flatMap((kind) => kind.lists.map((list) => ({ kind, list })));
  return [
    ...open.filter(({ list }) => list.accept),
    ...own,
    ...open.filter(({ list }) => !list.accept),
  ];
}

/** Chinese and Japanese put no space after their full stop. */
function tagline(games: AnyKind[]): string {
  const sentences = games.map((kind) => kind.tagline());
  return sentences.join(" ").replaceAll("。 ", "。");
}

export function Home({ games }: { games: AnyKind[] }) {
  return (
    <main class="home">
      <div class="home-start">
        <div class="home-intro">
          <h1>{tagline(games)}</h1>
          <p class="muted">{t("taglineDetail")}</p>
        </div>
        <CodeForm />
        <div class="home-kinds">
          {games.map(({ name, Start }) => (
            <section key={name} class="panel stack">
              <Start />
            </section>
          ))}
        </div>
      </div>
      {listsInOrder(games, connection.welcome.value?.site.lists ?? false).map(({ kind, list }) => (
        <RoomList key={`${kind.name} ${list.name}`} kind={kind} list={list} />
      ))}
      <Seeking />
    </main>
  );
}
