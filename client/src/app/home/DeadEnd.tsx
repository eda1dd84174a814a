import { t } from "../../shared/texts";
import { useTitle } from "../../shared/ui";
import { Logo } from "../../shared/ui/Logo";
import { CodeForm } from "./CodeForm";

/** The page for an address that leads nowhere, with the ways on from there. */
export function DeadEnd({ title, detail }: { title: string; detail: string }) {
  useTitle(title);
  return (
    <main class="dead-end">
      <Logo />
      <h1>{title}</h1>
      <p class="muted">{detail}</p>
      <a class="button button-primary" href="/">
        {t("home")}
      </a>
      <CodeForm />
    </main>
  );
}
