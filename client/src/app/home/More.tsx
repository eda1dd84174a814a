import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { AnyKind, RoomList as Description } from "../../shared/kind";
import { peopleText } from "../../shared/people";
import { t } from "../../shared/texts";
import { Button, Icon } from "../../shared/ui";
import { RoomList } from "./RoomList";

const WATCH = "watch";
const CHEVRON = "M7 10l5 5 5-5";

/** It outlasts the page, so that the back button leads to the list that a room was picked from. */
const opened = signal<string | null>(null);

interface Props {
  games: AnyKind[];
  /** What there is to watch. */
  lists: { kind: AnyKind; list: Description<unknown> }[];
  /** Shown at the end of the row. */
  children: ComponentChildren;
}

/** A row of small buttons, each of which unfolds something that few visits need. */
export function More({ games, lists, children }: Props) {
  const Start = games.find(({ name }) => name === opened.value)?.Start;
  return (
    <div class="home-more">
      <nav aria-label={t("more")}>
        {games.map(({ name, more }) => more && <Opener key={name} name={name} label={more()} />)}
        {lists.length > 0 && <Opener name={WATCH} label={t("watch")} />}
        <a class="button button-quiet" href="/players">
          {peopleText("players")}
        </a>
      </nav>
      {Start && (
        <section key={opened.value} class="home-panel panel stack">
          <Start />
        </section>
      )}
      {opened.value === WATCH && (
        <div class="home-watch">
          {lists.map(({ kind, list }) => (
            <RoomList key={list.name} kind={kind} list={list} />
          ))}
        </div>
      )}
      {children}
    </div>
  );
}

function Opener({ name, label }: { name: string; label: string }) {
  const isOpen = opened.value === name;
  function toggle({ currentTarget }: MouseEvent) {
    opened.value = isOpen ? null : name;
    // On a phone, what has unfolded is below the screen's edge.
    const row = (currentTarget as Element).closest(".home-more");
    if (!isOpen) requestAnimationFrame(() => row?.scrollIntoView({ block: "nearest" }));
  }
  return (
    <Button look="quiet" data-opens={name} aria-expanded={isOpen} onClick={toggle}>
      {label}
      <Icon path={CHEVRON} />
    </Button>
  );
}
