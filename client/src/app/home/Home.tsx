import { connection } from "../../shared/net/connection";
import { texts } from "../../shared/texts";
import { games } from "../games";
import { CodeForm } from "./CodeForm";
import { Shelf } from "./RoomList";
import { Seeking } from "./Seeking";

const t = texts("common");

/** What waits for a player comes first, then the user's own rooms, then what there is to watch. */
function shelvesInOrder(withPublic: boolean) {
  const own = games.map((kind) => ({ kind, shelf: { name: "mine", title: kind.mine } }));
  if (!withPublic) return own;
  const open = games.flatMap((kind) => kind.shelves.map((shelf) => ({ kind, shelf })));
  return [
    ...open.filter(({ shelf }) => shelf.accept),
    ...own,
    ...open.filter(({ shelf }) => !shelf.accept),
  ];
}

export function Home() {
  return (
    <main class="home">
      <div class="home-start">
        <div class="home-intro">
          <h1>{t("tagline")}</h1>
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
      {shelvesInOrder(connection.welcome.value?.site.lists ?? false).map(({ kind, shelf }) => (
        <Shelf key={`${kind.name} ${shelf.name}`} kind={kind} shelf={shelf} />
      ))}
      <Seeking />
    </main>
  );
}
