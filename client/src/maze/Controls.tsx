import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Room } from "../room";
import { language, texts } from "../texts";
import { Button, InlineRefusal, useAction } from "../ui";
import type { MazeState } from "./messages";
import { ALGORITHMS, type Algorithm, AT_ONCE, SPEEDS } from "./solvers";

const t = texts("maze");

/** The fields of the next `solve`. */
export interface Choice {
  algorithm: Algorithm;
  speed: number;
  diagonal: boolean;
}

interface Props {
  choice: Signal<Choice>;
  solve(): void;
  /** More switches, to share a row with this one's. */
  children: ComponentChildren;
}

export function SolveControls({ choice, solve, children }: Props) {
  const { algorithm, speed, diagonal } = choice.value;
  const choose = (change: Partial<Choice>) => {
    choice.value = { ...choice.value, ...change };
  };
  return (
    <div class="maze-controls">
      <div class="maze-solvers">
        {ALGORITHMS.map((name) => (
          <Button
            key={name}
            aria-pressed={name === algorithm}
            onClick={() => choose({ algorithm: name })}
          >
            {t(name)}
          </Button>
        ))}
      </div>
      <div class="maze-go">
        <select
          aria-label={t("speed")}
          value={speed}
          onChange={(event) => choose({ speed: Number(event.currentTarget.value) })}
        >
          {SPEEDS.map((rate) => (
            <option key={rate} value={rate}>
              {t("stepsASecond", { rate: rate.toLocaleString(language.value.tag) })}
            </option>
          ))}
          <option value={AT_ONCE}>{t("atOnce")}</option>
        </select>
        <Button look="primary" onClick={solve}>
          {t("solve")}
        </Button>
      </div>
      <div class="row maze-checks">
        <Check label={t("diagonal")} on={diagonal} set={(diagonal) => choose({ diagonal })} />
        {children}
      </div>
      <p class="muted maze-aside">{t(`${algorithm}About`)}</p>
    </div>
  );
}

export function ListSwitch({ room }: { room: Room<MazeState> }) {
  const action = useAction();
  const list = (listed: boolean) => action.run(() => room.request("configure", { listed }));
  return (
    <>
      <Check label={t("listPublicly")} on={room.state.value.listed} set={list} />
      <InlineRefusal words={action.refusal} />
    </>
  );
}

function Check({ label, on, set }: { label: string; on: boolean; set(on: boolean): void }) {
  return (
    <label class="maze-check">
      <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
