import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { createRoom } from "../../../shared/navigation";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import type { Editor } from "../editor";
import { Preview } from "../home/Preview";
import { type Grid, unpack } from "../model/grid";
import { t } from "../texts";
import { Working } from "./work";

interface Props {
  editor: Editor;
  /** As the server packed it. */
  board: Grid | undefined;
  /** Whether another board is on its way. */
  busy: boolean;
  children?: ComponentChildren;
}

/** A board to look at before it replaces this one, or becomes a maze of its own. */
export function Offer({ editor, board, busy, children }: Props) {
  const action = useAction();
  const grid = useMemo(() => board && unpack(board), [board]);
  const disabled = busy || action.busy || !board;
  const mayReplace = editor.maze.may("replace");
  const replace = async () => {
    if (await action.run(() => editor.room.request("replace", { board }))) editor.close();
  };
  return (
    <>
      {(grid || busy) && (
        <figure class="maze-offer" aria-busy={busy}>
          {grid ? <Preview grid={grid} /> : <span class="maze-preview" />}
          <figcaption class="muted" aria-live="polite">
            {grid && !busy ? t("title", { width: grid.width, height: grid.height }) : <Working />}
          </figcaption>
        </figure>
      )}
      {children}
      <div class="dialog-actions">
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
      </div>
    </>
  );
}
