import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { InlineRefusal, useAction } from "./InlineRefusal";

interface Props {
  title: string;
  detail: string;
  picture: ComponentChildren;
  onChoose(): Promise<unknown>;
  /** One small setting. */
  children?: ComponentChildren;
}

/** One of the few large buttons of the home page. */
export function Choice({ title, detail, picture, onChoose, children }: Props) {
  const { run, busy, refusal } = useAction({ fleeting: true });
  const id = useId();
  return (
    <div class="choice">
      <div class="choice-picture">{picture}</div>
      <button type="button" aria-describedby={id} disabled={busy} onClick={() => run(onChoose)}>
        {title}
      </button>
      <p id={id} class="muted">
        {detail}
      </p>
      {children}
      <InlineRefusal words={refusal} />
    </div>
  );
}
