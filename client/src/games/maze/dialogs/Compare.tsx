import { useCallback } from "preact/hooks";
import { Dialog, InlineRefusal } from "../../../shared/ui";
import type { Editor } from "../editor";
import { ALGORITHMS } from "../model/solvers";
import { t } from "../texts";
import { Check } from "../tools/fields";
import { IconButton } from "../tools/IconButton";
import { number, solverName } from "../words";
import { useAnswer } from "./useAnswer";
import { askSlowly, isLarge, Working } from "./work";

interface Result {
  algorithm: string;
  length: number | null;
  visited: number;
  weighted: boolean;
}

export function Compare({ editor }: { editor: Editor }) {
  const { room, maze } = editor;
  const { diagonal } = editor.solver.value;
  const { answer, refusal, busy } = useAnswer(
    useCallback(
      () =>
        askSlowly<{ results: Result[] }>("compare", {
          room: room.code,
          diagonal,
          algorithms: ALGORITHMS,
        }),
      [room, diagonal, maze.edits.value],
    ),
  );
  const results = answer?.results ?? [];
  const mostVisited = Math.max(...results.map(({ visited }) => visited));
  const cheapest = number(Math.min(...results.map(({ length }) => length ?? Infinity)));
  const watch = (algorithm: string) => {
    editor.choose({ algorithm });
    editor.solve();
    editor.close();
  };

  return (
    <Dialog title={t("compareTitle")} onClose={editor.close}>
      <InlineRefusal words={refusal?.words ?? null} />
      {busy && (!answer || isLarge()) && (
        <p class="muted">
          <Working />
        </p>
      )}
      {answer && (
        <table class="maze-table" aria-busy={busy}>
          <thead>
            <tr>
              <th scope="col">{t("solver")}</th>
              <th scope="col">{t("pathCost")}</th>
              <th scope="col">{t("tilesVisited")}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {results.map(({ algorithm, length, visited, weighted }) => (
              <tr key={algorithm}>
                <th scope="row">
                  {solverName(algorithm)}
                  {!weighted && maze.costly.value && (
                    <small class="muted">{t("ignoresCosts")}</small>
                  )}
                </th>
                <td class={length !== null && number(length) === cheapest ? "maze-best" : ""}>
                  {length === null ? t("noPath") : number(length)}
                </td>
                <td class="maze-bar" style={{ "--share": `${(100 * visited) / mostVisited}%` }}>
                  {number(visited)}
                </td>
                <td>
                  {maze.may("solve") && (
                    <IconButton
                      icon="play"
                      label={t("watchSolver", { solver: solverName(algorithm) })}
                      onClick={() => watch(algorithm)}
                    />
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Check label={t("diagonal")} on={diagonal} set={(diagonal) => editor.choose({ diagonal })} />
    </Dialog>
  );
}
