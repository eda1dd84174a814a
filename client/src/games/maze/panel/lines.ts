import type { Run } from "../model/run";
import { t } from "../texts";
import { number, progressWords, solverName } from "../words";

export type Lines = [headline: string, detail: string];

export function linesOfRun(run: Run, costly: boolean, playing: boolean): Lines {
  const { answer, shown, facts } = run;
  if (!facts && run.progress) return [t("searching"), progressWords(run.progress)];
  const values = { solver: solverName(run.solver.algorithm), count: shown, tiles: number(shown) };
  const blind = costly && facts?.weighted === false;
  const detail = t(blind ? "visitedBlind" : "visited", values);
  if (!answer) return [t(playing ? "searching" : "paused"), detail];
  if (answer.length === null) return [t("noPath"), detail];
  const [length, steps] = [number(answer.length), answer.path.length - 1];
  if (!costly) return [t("pathFound", { length }), detail];
  return [t("costlyPathFound", { count: steps, steps: number(steps), cost: length }), detail];
}
