import { language } from "../../../shared/language/catalogue";
import { Button, Dialog } from "../../../shared/ui";
import type { Editor } from "../editor";
import { ALGORITHMS, AT_ONCE, isKnown, SPEEDS } from "../model/solvers";
import { t } from "../texts";
import { Check } from "../tools/fields";
import { IconButton } from "../tools/IconButton";

export function SolveControls({ editor }: { editor: Editor }) {
  return (
    <div class="maze-solve">
      <select
        aria-label={t("solver")}
        value={editor.solver.value.algorithm}
        onChange={(event) => editor.choose({ algorithm: event.currentTarget.value })}
      >
        {ALGORITHMS.map((name) => (
          <option key={name} value={name}>
            {t(name)}
          </option>
        ))}
      </select>
      <Speed editor={editor} />
      <span class="maze-narrow">
        <IconButton
          icon="options"
          label={t("solverOptions")}
          onClick={() => editor.open("solver")}
        />
      </span>
      <Button look="primary" onClick={editor.solve}>
        {t("solve")}
      </Button>
    </div>
  );
}

/** The speed of this user's next run. A change also goes to the run that is under way. */
export function Speed({ editor }: { editor: Editor }) {
  const { maze } = editor;
  const speed = editor.speed.value;
  const compact = new Intl.NumberFormat(language.value.tag, { notation: "compact" });
  const rates = [...new Set([...SPEEDS, speed || 10])].sort((a, b) => a - b);

  function change(speed: number): void {
    editor.keep({ speed });
    if (maze.run && !maze.playback.finished) maze.playback.cue({ speed });
  }

  return (
    <select
      aria-label={t("speed")}
      title={t("speed")}
      value={speed}
      onChange={(event) => change(Number(event.currentTarget.value))}
    >
      {rates.map((rate) => (
        <option key={rate} value={rate}>
          {t("stepsASecond", { rate: compact.format(rate) })}
        </option>
      ))}
      <option value={AT_ONCE}>{t("atOnce")}</option>
    </select>
  );
}

export function About({ editor }: { editor: Editor }) {
  const { algorithm } = editor.solver.value;
  return isKnown(algorithm) ? <p class="muted maze-hint">{t(`${algorithm}About`)}</p> : null;
}

/** In the side panel where there is one, and behind a button on a phone. */
export function SolverOptions({ editor }: { editor: Editor }) {
  return (
    <>
      <About editor={editor} />
      <Check
        label={t("diagonal")}
        on={editor.solver.value.diagonal}
        set={(diagonal) => editor.choose({ diagonal })}
      />
      <Check label={t("live")} on={editor.room.state.value.live} set={(on) => editor.goLive(on)} />
      <CompareButton editor={editor} />
    </>
  );
}

export function CompareButton({ editor }: { editor: Editor }) {
  return <Button onClick={() => editor.open("compare")}>{t("compareTitle")}</Button>;
}

export function SolverSheet({ editor }: { editor: Editor }) {
  return (
    <Dialog title={t("solverOptions")} onClose={editor.close}>
      <SolverOptions editor={editor} />
    </Dialog>
  );
}
