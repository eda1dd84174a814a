// What the screens about people are built from.
import type { ComponentChildren } from "preact";
import type { AnyKind } from "../../shared/kind";
import { language } from "../../shared/language/catalogue";
import { peopleText as t } from "../../shared/people";
import { Button, useTitle } from "../../shared/ui";
import "./screens.css";

interface ScreenProps {
  title: string;
  heading?: ComponentChildren;
  children: ComponentChildren;
}

export function Screen({ title, heading = title, children }: ScreenProps) {
  useTitle(title);
  return (
    <main class="screen stack">
      <h1>{heading}</h1>
      {children}
    </main>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Pager({ page, more, go }: { page: number; more: boolean; go(page: number): void }) {
  if (page === 0 && !more) return null;
  return (
    <div class="row">
      <Button data-repeats disabled={page === 0} onClick={() => go(page - 1)}>
        {t("previous")}
      </Button>
      <Button data-repeats disabled={!more} onClick={() => go(page + 1)}>
        {t("next")}
      </Button>
    </div>
  );
}

export function dateText(time: number, withTime = false): string {
  const timeStyle = withTime ? "short" : undefined;
  return new Date(time).toLocaleString(language.value.tag, { dateStyle: "medium", timeStyle });
}

export function rulesOf(games: AnyKind[]) {
  return games.flatMap((kind) => kind.ratings ?? []);
}

export function ruleTitle(games: AnyKind[], rule: string): string {
  return (
    rulesOf(games)
      .find((each) => each.rule === rule)
      ?.title() ?? rule
  );
}
