import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t as common } from "../../../shared/texts";
import { Button, Dialog, InlineRefusal, useAction } from "../../../shared/ui";
import type { Editor } from "../editor";
import type { Size } from "../model/grid";
import { t } from "../texts";
import { requireSize, SizeFields } from "../tools/fields";

const MIN_SIDE = 2;

interface Props {
  title: string;
  hint?: string;
  verb: string;
  send(): Promise<unknown>;
  close(): void;
  children: ComponentChildren;
}

/** A row of fields that makes one request. */
function Form({ title, hint, verb, send, close, children }: Props) {
  const action = useAction();
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await action.run(send)) close();
  }
  return (
    <Dialog title={title} onClose={close}>
      <form class="maze-fields" noValidate onSubmit={submit}>
        {children}
        <Button look="primary" type="submit" disabled={action.busy}>
          {verb}
        </Button>
      </form>
      <InlineRefusal words={action.refusal} />
      {hint && <p class="muted">{hint}</p>}
    </Dialog>
  );
}

export function Resize({ editor: { room, close } }: { editor: Editor }) {
  const { width, height } = room.state.value;
  const [size, setSize] = useState<Size>({ width, height });
  function send() {
    requireSize(size, MIN_SIDE);
    return room.request("resize", { ...size });
  }
  return (
    <Form title={t("resizeTitle")} hint={t("resizeHint")} verb={t("resize")} {...{ send, close }}>
      <SizeFields size={size} min={MIN_SIDE} set={setSize} />
    </Form>
  );
}

export function Retitle({ editor: { room, close } }: { editor: Editor }) {
  const [title, setTitle] = useState(room.state.value.title);
  const send = () => room.request("retitle", { title });
  return (
    <Form title={t("titleTitle")} verb={common("save")} {...{ send, close }}>
      <input
        class="maze-field"
        aria-label={t("titleTitle")}
        maxLength={80}
        dir="auto"
        value={title}
        onInput={(event) => setTitle(event.currentTarget.value)}
      />
    </Form>
  );
}
