import { ConfirmedButton, Icon } from "../../../shared/ui";
import type { Editor } from "../editor";
import type { Runner } from "../model/messages";
import { t as common } from "../texts";
import { ICONS } from "../tools/icons";
import { number } from "../words";
import { t } from "./texts";

export interface Entry {
  user: string;
  name: string;
  rank: number | null;
  length: number | null;
  visited: number;
  optimal: boolean;
  diagonal: boolean;
  old: boolean;
}

export type Picker = (runner: Runner) => { on: boolean; disabled: boolean; toggle(): void };

interface Props {
  editor: Editor;
  entries: Entry[];
  /** For those who may start a race. */
  pick: Picker | undefined;
  run(request: () => Promise<unknown>): unknown;
}

export function EntryTable({ editor: { room, maze }, entries, pick, run }: Props) {
  const mostVisited = Math.max(1, ...entries.map(({ visited }) => visited));
  return (
    <table class="maze-table maze-entries">
      <thead>
        <tr>
          <th scope="col">{t("rank")}</th>
          <th scope="col">{t("entry")}</th>
          <th scope="col">{common("pathCost")}</th>
          <th scope="col">{common("tilesVisited")}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {entries.map(({ user, name, rank, length, visited, optimal, diagonal, old }) => {
          const lane = old ? undefined : pick?.({ user, name });
          return (
            <tr key={`${user} ${name}`} class={old ? "muted" : ""}>
              <td>{rank ?? t("old")}</td>
              <th scope="row">
                {/* biome-ignore lint/a11y/noLabelWithoutControl: it has one for those who may race */}
                <label>
                  {lane && (
                    <input
                      type="checkbox"
                      checked={lane.on}
                      disabled={lane.disabled}
                      onChange={lane.toggle}
                    />
                  )}
                  <span>
                    <bdi>{name}</bdi>{" "}
                    <small class="muted">
                      <bdi>{room.nameOf(user)}</bdi>
                      {diagonal && ` · ${t("withDiagonals")}`}
                    </small>
                  </span>
                </label>
              </th>
              <td class={optimal && !old ? "maze-best" : ""}>
                {length === null ? common("noPath") : number(length)}
                {optimal && length !== null && <small>{t("cheapest")}</small>}
              </td>
              <td class="maze-bar" style={{ "--share": `${(100 * visited) / mostVisited}%` }}>
                {number(visited)}
              </td>
              <td>
                {(user === room.me || maze.may("manage")) && (
                  <ConfirmedButton
                    look="quiet"
                    class="maze-tool"
                    aria-label={t("removeEntry", { name })}
                    question={{
                      title: common("removeTitle", { name }),
                      detail: t("removeEntryDetail"),
                      action: common("remove"),
                    }}
                    onConfirm={() => run(() => room.request("remove_entry", { user, name }))}
                  >
                    <Icon path={ICONS.clear} />
                  </ConfirmedButton>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
