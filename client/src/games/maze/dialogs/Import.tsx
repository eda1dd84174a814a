import { useCallback, useRef, useState } from "preact/hooks";
import { connection } from "../../../shared/net/connection";
import { Refusal } from "../../../shared/net/refusal";
import { Button, Dialog, InlineRefusal } from "../../../shared/ui";
import type { Editor } from "../editor";
import type { Grid } from "../model/grid";
import type { Note } from "../model/messages";
import { t } from "../texts";
import { NumberField } from "../tools/fields";
import { wordsOf } from "../words";
import { Offer } from "./Offer";
import { useAnswer } from "./useAnswer";

/** The server's limit, checked here too so that nobody waits for an upload to be refused. */
const MAX_MIB = 16;

interface Reading {
  board: Grid;
  format: string;
  reading: string | null;
  readings: ({ name: string } & Note)[];
  notes: Note[];
}

export function Import({ editor }: { editor: Editor }) {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const file = editor.file.value;
  const read = (file: Blob | null | undefined) => {
    editor.file.value = file ?? null;
  };

  return (
    <Dialog title={t("importTitle")} onClose={editor.close}>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          read(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      {file ? (
        <>
          <div class="maze-file">
            <bdi>{file instanceof File ? file.name : t("pasted")}</bdi>
            <Button onClick={() => read(null)}>{t("chooseAnother")}</Button>
          </div>
          <Found key={file} editor={editor} file={file} />
        </>
      ) : (
        <>
          <p class="muted">{t("importHint", { limit: MAX_MIB })}</p>
          <Button look="primary" data-first-focus onClick={() => picker.current?.click()}>
            {t("chooseFile")}
          </Button>
          <textarea
            class="maze-text"
            rows={6}
            wrap="off"
            spellcheck={false}
            aria-label={t("pasteHere")}
            placeholder={t("pasteHere")}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button disabled={!text} onClick={() => read(new Blob([text]))}>
            {t("previewText")}
          </Button>
        </>
      )}
    </Dialog>
  );
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MAX_MIB * 2 ** 20) {
    throw new Refusal("too_large", t("fileTooLarge", { limit: MAX_MIB }));
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal("bad_request", t("fileUnreadable"));
  }
}

function Found({ editor, file }: { editor: Editor; file: Blob }) {
  const [reading, setReading] = useState<string>();
  const [scale, setScale] = useState(1);
  const { answer, refusal, busy } = useAnswer(
    useCallback(async () => {
      const wishes = { ...(reading && { reading }), ...(scale > 1 && { scale }) };
      return connection.request<Reading>("read_maze", { data: await bytesOf(file), ...wishes });
    }, [file, reading, scale]),
  );
  // Both stay on offer after a choice that is refused.
  const known = useRef({ readings: [] as Reading["readings"], scalable: false }).current;
  if (answer) known.readings = answer.readings;
  known.scalable ||= answer?.format === "image" || !!refusal?.values.scale;

  return (
    <Offer editor={editor} board={answer?.board} busy={busy}>
      <InlineRefusal words={refusal?.words ?? null} />
      {known.readings.length > 0 && (
        <fieldset class="maze-readings">
          <legend class="muted">{t("readAs")}</legend>
          {known.readings.map((option) => (
            <label key={option.name} class="maze-check">
              <input
                type="radio"
                name="reading"
                checked={option.name === (reading ?? answer?.reading)}
                onChange={() => setReading(option.name)}
              />
              {wordsOf(option)}
            </label>
          ))}
        </fieldset>
      )}
      {known.scalable && (
        <NumberField label={t("scale")} value={scale} min={1} max={64} set={setScale} />
      )}
      {answer?.notes.map((note) => (
        <p key={note.text} class="note">
          {wordsOf(note)}
        </p>
      ))}
    </Offer>
  );
}
