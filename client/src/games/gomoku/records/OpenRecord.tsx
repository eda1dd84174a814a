import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, InlineRefusal, useAction, useToggle } from "../../../shared/ui";
import { t } from "../texts";
import { bytesOf, openRecord, type Reading } from "./record";
import { Viewer } from "./Viewer";

/** A button that asks for a record. One can also be dropped on the panel that holds the button. */
export function OpenRecord() {
  const asking = useToggle();
  const [reading, setReading] = useState<Reading | null>(null);
  const { run, busy, refusal, clear } = useAction();
  const anchor = useRef<HTMLDivElement>(null);

  function open(source: Blob): void {
    asking.open();
    setReading(null);
    void run(async () => setReading(await openRecord(await bytesOf(source))));
  }

  function close(): void {
    asking.close();
    setReading(null);
    clear();
  }

  useLayoutEffect(() => takeDrops(anchor.current?.closest("section"), open), []);

  return (
    <div ref={anchor} class="gomoku-open">
      <Button aria-haspopup="dialog" onClick={asking.open}>
        {t("openRecord")}
      </Button>
      {asking.isOpen && (
        <Dialog title={t(reading ? "reviewTitle" : "openTitle")} onClose={close}>
          {reading ? (
            <Viewer first={reading} />
          ) : (
            <Sources busy={busy} refusal={refusal} onOpen={open} />
          )}
        </Dialog>
      )}
    </div>
  );
}

interface SourcesProps {
  busy: boolean;
  refusal: string | null;
  onOpen(source: Blob): void;
}

function Sources({ busy, refusal, onOpen }: SourcesProps) {
  const [text, setText] = useState("");

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onOpen(new Blob([text]));
  }

  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) onOpen(file);
    // Otherwise the same file, once corrected, would be no change.
    input.value = "";
  }

  return (
    <form class="stack" onSubmit={submit}>
      <label class="gomoku-drop">
        <input type="file" class="visually-hidden" onChange={(e) => choose(e.currentTarget)} />
        <strong>{t("chooseFile")}</strong> <small class="muted">{t("chooseFileHint")}</small>
      </label>
      <label class="gomoku-field">
        {t("pasteRecord")}
        <textarea
          rows={4}
          placeholder="h8 i9 g7 …"
          spellcheck={false}
          autocapitalize="off"
          required
          data-first-focus
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="dialog-actions">
        <InlineRefusal words={refusal} />
        <Button type="submit" look="primary" disabled={busy}>
          {t("open")}
        </Button>
      </div>
    </form>
  );
}

/** Returns the function that stops it. */
function takeDrops(zone: HTMLElement | null | undefined, onFile: (file: File) => void) {
  const listening = new AbortController();
  for (const type of ["dragover", "drop"] as const) {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (type === "drop" && file) onFile(file);
    };
    zone?.addEventListener(type, listener, listening);
  }
  return () => listening.abort();
}
