import { kinds } from "../kinds";
import { connection } from "../net/connection";
import { texts } from "../texts";
import { CodeForm } from "./CodeForm";
import { Shelf } from "./Shelf";

const t = texts("common");

export function Home() {
  const lists = connection.welcome.value?.site.lists;
  return (
    <main class="home">
      <div class="home-intro">
        <div>
          <h1>{t("tagline")}</h1>
          <p class="muted">{t("taglineDetail")}</p>
        </div>
        <CodeForm />
      </div>
      <div class="home-kinds">
        {kinds.map(({ name, Start }) => (
          <section key={name} class="panel stack">
            <Start />
          </section>
        ))}
      </div>
      <Shelf name="mine" title={t("mine")} />
      {lists &&
        kinds.map(({ shelf }) => (
          <Shelf key={shelf.name} name={shelf.name} title={shelf.title()} empty={shelf.empty()} />
        ))}
    </main>
  );
}
