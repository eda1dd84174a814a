import type { ComponentChildren } from "preact";
import { createRoom } from "../../router";
import { texts } from "../../texts";
import { Button, Dialog, InlineRefusal, useAction } from "../../ui";
import { COLOURS } from "../game";

const t = texts("gomoku");
const RULES = ["freestyle", "standard"] as const;

export function Options({ onClose }: { onClose(): void }) {
  const { run, busy, refusal } = useAction();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    void run(() =>
      createRoom("gomoku", {
        rule: form.get("rule"),
        width: Number(form.get("width")),
        height: Number(form.get("height")),
        first: form.get("first"),
        colour: form.get("colour") || null,
        private: form.has("private"),
      }),
    );
  }

  const colours = COLOURS.map((colour): Option => [colour, t(colour)]);
  return (
    <Dialog title={t("optionsTitle")} onClose={onClose}>
      <form class="gomoku-options stack" onSubmit={submit}>
        <Choice
          name="rule"
          legend={t("rule")}
          options={RULES.map((rule) => [rule, t(rule), t(`${rule}Hint`)])}
        />
        <Group legend={t("size")}>
          <Lines name="width" label={t("columns")} />
          <Lines name="height" label={t("rows")} />
        </Group>
        <Choice name="first" legend={t("firstMove")} options={colours} />
        <Choice name="colour" legend={t("myColour")} options={[...colours, ["", t("stayOut")]]} />
        <label>
          <input type="checkbox" name="private" /> {t("keepPrivate")}
        </label>
        <InlineRefusal words={refusal} />
        <Button type="submit" look="primary" disabled={busy}>
          {t("create")}
        </Button>
      </form>
    </Dialog>
  );
}

type Option = [value: string, label: string, hint?: string];

function Choice({ name, legend, options }: { name: string; legend: string; options: Option[] }) {
  return (
    <Group legend={legend}>
      {options.map(([value, label, hint], index) => (
        <label key={value} class="choice">
          <input type="radio" name={name} value={value} defaultChecked={index === 0} />
          <span>
            {label} {hint && <small class="muted">{hint}</small>}
          </span>
        </label>
      ))}
    </Group>
  );
}

function Lines({ name, label }: { name: string; label: string }) {
  return (
    <label class="lines">
      {label}
      <input type="number" name={name} defaultValue="15" min={5} max={26} required />
    </label>
  );
}

function Group({ legend, children }: { legend: string; children: ComponentChildren }) {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}
