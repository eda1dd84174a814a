import { useCallback, useState } from "preact/hooks";
import { saveExport } from "../../../shared/download";
import { Button, Dialog, Icon, InlineRefusal, useAction } from "../../../shared/ui";
import { useAnswer } from "../dialogs/useAnswer";
import type { Editor } from "../editor";
import type { Runner } from "../model/messages";
import { ALGORITHMS } from "../model/solvers";
import { Check } from "../tools/fields";
import { ICONS } from "../tools/icons";
import { solverName } from "../words";
import { type Entry, EntryTable, type Picker } from "./EntryTable";
import { t } from "./texts";

const MOST_LANES = 4;

const keyOf = (runner: Runner): string =>
  "algorithm" in runner ? runner.algorithm : `${runner.user} ${runner.name}`;

/** The class's entries, and who is to race. */
export function Entries({ editor }: { editor: Editor }) {
  const { room, maze } = editor;
  const action = useAction();
  const { answer, refusal } = useAnswer(
    useCallback(
      () => room.request<{ entries: Entry[]; closed: boolean }>("entries"),
      [room, maze.entries.value, maze.edits.value],
    ),
  );
  const entries = answer?.entries ?? [];
  const [picked, setPicked] = useState<Runner[]>([]);
  const current = new Set(entries.filter(({ old }) => !old).map(keyOf));
  const lanes = picked.filter((runner) => "algorithm" in runner || current.has(keyOf(runner)));

  const pick: Picker = (runner) => {
    const others = lanes.filter((lane) => keyOf(lane) !== keyOf(runner));
    const on = others.length < lanes.length;
    const toggle = () => setPicked(on ? others : [...lanes, runner]);
    return { on, disabled: !on && lanes.length >= MOST_LANES, toggle };
  };

  async function race(): Promise<void> {
    const { diagonal } = editor.solver.value;
    await room.request("race", { lanes, diagonal, speed: editor.pace.value });
    editor.close();
  }

  const leads = maze.may("solve");
  return (
    <Dialog title={t("entriesTitle")} onClose={editor.close}>
      {answer && entries.length === 0 && <p class="muted">{t("noEntries")}</p>}
      <div class="maze-pair">
        <Button onClick={() => editor.open("starter")}>
          <Icon path={ICONS.code} />
          {t("writeSolver")}
        </Button>
        {entries.length > 0 && (
          <Button onClick={() => action.run(() => saveExport(room.request("export_entries")))}>
            <Icon path={ICONS.export} />
            {t("downloadCsv")}
          </Button>
        )}
      </div>
      {entries.length > 0 && (
        <EntryTable
          editor={editor}
          entries={entries}
          pick={leads ? pick : undefined}
          run={action.run}
        />
      )}
      {answer && maze.may("manage") && (
        <Check
          label={t("closeEntries")}
          on={answer.closed}
          set={(closed) => action.run(() => room.request("close_entries", { closed }))}
        />
      )}
      {answer?.closed && !maze.may("manage") && <p class="note">{t("entriesClosed")}</p>}
      {leads && (
        <fieldset class="maze-solvers">
          <legend class="muted">{t("builtIn")}</legend>
          {ALGORITHMS.map((algorithm) => {
            const { on, disabled, toggle } = pick({ algorithm });
            return (
              <Button key={algorithm} aria-pressed={on} disabled={disabled} onClick={toggle}>
                {solverName(algorithm)}
              </Button>
            );
          })}
        </fieldset>
      )}
      <div class="dialog-actions">
        <InlineRefusal words={action.refusal ?? refusal?.words ?? null} />
        {leads && (
          <Button
            look="primary"
            disabled={!lanes.length || action.busy}
            onClick={() => action.run(race)}
          >
            {lanes.length
              ? t("startRace", { count: lanes.length })
              : t("pickSome", { most: MOST_LANES })}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
