import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { createRoom } from "../../../shared/navigation";
import { texts } from "../../../shared/texts";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import type { Desk } from "../desk";
import { Preview } from "../home/Preview";
import { type Grid, unpack } from "../model/grid";

const t = texts("maze");

interface Props {
  desk: Desk;
  /** As the server packed it. */
  board: Grid | undefined;
  /** Whether another board is on its way. */
  busy: boolean;
  children?: ComponentChildren;
}

/** A board to look at before it replaces this one, or becomes a maze of its own. */
export function Offer({ desk, board, busy, children }: Props) {
  const action = useAction();
  const grid = useMemo(() => board && unpack(board), [board]);
  const disabled = busy || action.busy || !board;
  const mayReplace = desk.maze.may("replace");
  const replace = async () => {
    if (await action.run(() => desk.room.request("replace", { board }))) desk.close();
  };
  return (
    <>
      {(grid || busy) && (
        <figure class="maze-offer" aria-busy={busy}>
          {grid ? <Preview grid={grid} /> : <span class="maze-preview" />}
          <figcaption class="muted" aria-live="polite">
            {grid && !busy ? t("title", { width: grid.width, height: grid.height }) : t("working")}
          </figcaption>
        </figure>
      )}
      {children}
      <InlineRefusal words={action.refusal} />
      <div class="maze-pair">
        <Button
          look={mayReplace ? "plain" : "primary"}
          disabled={disabled}
          onClick={() => action.run(() => createRoom("maze", { board }))}
        >
          {t("openAsNew")}
        </Button>
        {mayReplace && (
          <Button look="primary" disabled={disabled} onClick={replace}>
            {t("replace")}
          </Button>
        )}
      </div>
    </>
  );
}
