import type { ComponentChildren, ComponentProps } from "preact";
import { Button, InlineRefusal, useAction } from "../ui";

interface Props {
  action: string;
  look?: "primary" | "danger";
  /** Given what was typed, by each field's name. */
  onSubmit(typed: Record<string, string>): Promise<unknown>;
  children: ComponentChildren;
}

export function Form({ action, look = "primary", onSubmit, children }: Props) {
  const { run, busy, refusal, clear } = useAction();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    void run(() => onSubmit(typed as Record<string, string>));
  }
  // Were it ever sent by the browser itself, GET would put the password in the address.
  return (
    <form class="stack" method="post" onSubmit={submit} onInput={clear}>
      {children}
      <InlineRefusal words={refusal} />
      <Button type="submit" look={look} disabled={busy}>
        {action}
      </Button>
    </form>
  );
}

export function Field({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label class="field">
      {label}
      <input required autocapitalize="none" spellcheck={false} {...input} />
    </label>
  );
}

export function Password({ label, isNew = false }: { label: string; isNew?: boolean }) {
  return (
    <Field
      label={label}
      type="password"
      name={isNew ? "new_password" : "password"}
      autocomplete={isNew ? "new-password" : "current-password"}
    />
  );
}
