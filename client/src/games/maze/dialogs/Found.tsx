import { useCallback, useRef, useState } from "preact/hooks";
import { Refusal } from "../../../shared/net/refusal";
import { InlineRefusal } from "../../../shared/ui";
import type { Editor } from "../editor";
import type { Grid } from "../model/grid";
import type { Note } from "../model/messages";
import { t } from "../texts";
import { NumberField } from "../tools/fields";
import { wordsOf } from "../words";
import { Offer } from "./Offer";
import { useAnswer } from "./useAnswer";
import { askSlowly } from "./work";

/** The server's limit, checked here too so that nobody waits for an upload to be refused. */
export const MAX_MIB = 16;

interface Reading {
  board: Grid;
  format: string;
  /** The names of the readings, in a list for each doubt. */
  choices: string[][];
  taken: string[];
  readings: ({ name: string } & Note)[];
  notes: Note[];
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

/** A file's preview, with all that was guessed and the other ways to read it. */
export function Found({ editor, file }: { editor: Editor; file: Blob }) {
  const [readings, setReadings] = useState<string[]>([]);
  const [scale, setScale] = useState(1);
  const { answer, refusal, busy } = useAnswer(
    useCallback(async () => {
      const wishes = { readings, ...(scale > 1 && { scale }) };
      return askSlowly<Reading>("read_maze", { data: await bytesOf(file), ...wishes });
    }, [file, readings, scale]),
  );
  // Both stay on offer after a choice that is refused.
  const known = useRef<{ answer?: Reading; scalable?: boolean }>({}).current;
  if (answer) known.answer = answer;
  known.scalable ||= answer?.format === "image" || !!refusal?.values.scale;
  const { choices = [], taken = [], readings: offered = [] } = known.answer ?? {};
  const chosen = (names: string[]) => [...readings, ...taken].find((name) => names.includes(name));

  // A later doubt may not arise once an earlier one is settled another way.
  const choose = (doubt: number, name: string) => {
    const earlier = choices.slice(0, doubt).flat();
    setReadings([...readings.filter((each) => earlier.includes(each)), name]);
  };

  return (
    <Offer editor={editor} board={answer?.board} busy={busy}>
      <InlineRefusal words={refusal?.words ?? null} />
      {!!answer?.notes.length && (
        <div class="note">
          {answer.notes.map((note) => (
            <div key={note.text}>{wordsOf(note)}</div>
          ))}
        </div>
      )}
      {choices.map((names, doubt) => (
        <fieldset key={doubt} class="maze-readings">
          <legend class="muted">{t("readAs")}</legend>
          {offered
            .filter(({ name }) => names.includes(name))
            .map((option) => (
              <label key={option.name} class="maze-check">
                <input
                  type="radio"
                  name={`reading-${doubt}`}
                  checked={option.name === chosen(names)}
                  onChange={() => choose(doubt, option.name)}
                />
                {wordsOf(option)}
              </label>
            ))}
        </fieldset>
      ))}
      {known.scalable && !taken.includes("blocks") && (
        <NumberField label={t("scale")} value={scale} min={1} max={64} set={setScale} />
      )}
    </Offer>
  );
}
