import { useComputed } from "@preact/signals";
import { language, texts } from "../../../shared/texts";
import { Button, Dialog } from "../../../shared/ui";
import type { Desk } from "../desk";
import { ALGORITHMS, AT_ONCE, isKnown, SPEEDS } from "../model/solvers";
import { Check } from "../tools/fields";
import { IconButton } from "../tools/IconButton";

const t = texts("maze");

export function SolveControls({ desk }: { desk: Desk }) {
  return (
    <div class="maze-solve">
      <select
        aria-label={t("solver")}
        value={desk.solver.value.algorithm}
        onChange={(event) => desk.choose({ algorithm: event.currentTarget.value })}
      >
        {ALGORITHMS.map((name) => (
          <option key={name} value={name}>
            {t(name)}
          </option>
        ))}
      </select>
      <Speed desk={desk} />
      <span class="maze-narrow">
        <IconButton icon="options" label={t("solverOptions")} onClick={() => desk.open("solver")} />
      </span>
      <Button look="primary" onClick={desk.solve}>
        {t("solve")}
      </Button>
    </div>
  );
}

/** The speed of the run that is under way, or else of the next one. */
function Speed({ desk }: { desk: Desk }) {
  const { maze } = desk;
  const running = useComputed(() => {
    void maze.version;
    return maze.run && !maze.run.answer ? maze.run.playhead.speed : undefined;
  }).value;
  const speed = running || desk.speed.value;
  const compact = new Intl.NumberFormat(language.value.tag, { notation: "compact" });
  const rates = [...new Set([...SPEEDS, speed || 10])].sort((a, b) => a - b);

  function change(speed: number): void {
    desk.chosenSpeed.value = speed;
    if (running !== undefined) maze.playback.cue({ speed });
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

export function About({ desk }: { desk: Desk }) {
  const { algorithm } = desk.solver.value;
  return isKnown(algorithm) ? <p class="muted maze-aside">{t(`${algorithm}About`)}</p> : null;
}

/** In the side panel where there is one, and behind a button on a phone. */
export function SolverOptions({ desk }: { desk: Desk }) {
  return (
    <>
      <About desk={desk} />
      <Check
        label={t("diagonal")}
        on={desk.solver.value.diagonal}
        set={(diagonal) => desk.choose({ diagonal })}
      />
      <Check label={t("live")} on={desk.room.state.value.live} set={(on) => desk.goLive(on)} />
      <CompareButton desk={desk} />
    </>
  );
}

export function CompareButton({ desk }: { desk: Desk }) {
  return <Button onClick={() => desk.open("compare")}>{t("compareTitle")}</Button>;
}

export function SolverSheet({ desk }: { desk: Desk }) {
  return (
    <Dialog title={t("solverOptions")} onClose={desk.close}>
      <SolverOptions desk={desk} />
    </Dialog>
  );
}
