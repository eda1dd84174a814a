import { useCallback, useState } from "preact/hooks";
import { Dialog, InlineRefusal } from "../../../shared/ui";
import type { Editor } from "../editor";
import type { Grid, Size } from "../model/grid";
import { t } from "../texts";
import { Check, Field, NumberField, requireSize, requireWhole, SizeFields } from "../tools/fields";
import { IconButton } from "../tools/IconButton";
import { Offer } from "./Offer";
import { useAnswer } from "./useAnswer";
import { askSlowly } from "./work";

const GENERATORS = ["backtracker", "prim", "kruskal", "division", "scatter"] as const;
const MIN_SIDE = 5;
const MAX_SEED = 2 ** 32 - 1;
/** The share of inner walls that "with loops" opens. */
const LOOPS = 0.15;

/** Short enough to read out to a class. */
const anySeed = (): number => Math.floor(Math.random() * 10_000);

export function Generate({ editor }: { editor: Editor }) {
  const { width, height } = editor.maze.grid;
  const [size, setSize] = useState<Size>({
    width: Math.max(MIN_SIDE, width),
    height: Math.max(MIN_SIDE, height),
  });
  const [generator, setGenerator] = useState<string>(GENERATORS[0]);
  const [seed, setSeed] = useState(anySeed);
  const [loops, setLoops] = useState(false);
  const { answer, refusal, busy } = useAnswer(
    useCallback(async () => {
      requireSize(size, MIN_SIDE);
      requireWhole(t("seed"), seed, 0, MAX_SEED);
      const recipe = { generator, ...size, seed, loops: loops ? LOOPS : 0 };
      return askSlowly<{ board: Grid }>("generate_maze", recipe);
    }, [generator, size, seed, loops]),
  );

  return (
    <Dialog title={t("generateTitle")} onClose={editor.close}>
      <div class="maze-fields">
        <Field label={t("generator")}>
          <select value={generator} onChange={(event) => setGenerator(event.currentTarget.value)}>
            {GENERATORS.map((name) => (
              <option key={name} value={name}>
                {t(name)}
              </option>
            ))}
          </select>
        </Field>
        <Check label={t("loops")} on={loops} set={setLoops} />
      </div>
      <div class="maze-fields">
        <SizeFields size={size} min={MIN_SIDE} set={setSize} />
        <NumberField label={t("seed")} value={seed} min={0} max={MAX_SEED} set={setSeed} />
        <IconButton icon="generate" label={t("anotherSeed")} onClick={() => setSeed(anySeed())} />
      </div>
      <InlineRefusal words={refusal?.words ?? null} />
      <Offer editor={editor} board={answer?.board} busy={busy} />
    </Dialog>
  );
}
