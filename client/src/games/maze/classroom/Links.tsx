import { useCallback, useState } from "preact/hooks";
import { Invitation } from "../../../shared/room";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import { useAnswer } from "../dialogs/useAnswer";
import type { Editor } from "../editor";
import { t } from "../texts";
import { Switch } from "./ClassControls";

/** The body of the Invite dialog. A restricted maze has two links, of which the owner sees both. */
export function Links({ editor }: { editor: Editor }) {
  const { room, maze } = editor;
  const [drawing, setDrawing] = useState(true);
  const { restricted } = room.state.value;
  const both = restricted && maze.may("manage");
  return (
    <>
      {maze.may("manage") && <Switch editor={editor} name="restricted" />}
      {both && (
        <div class="maze-pair">
          <Button aria-pressed={drawing} onClick={() => setDrawing(true)}>
            {t("drawingLink")}
          </Button>
          <Button aria-pressed={!drawing} onClick={() => setDrawing(false)}>
            {t("viewLink")}
          </Button>
        </div>
      )}
      {both && drawing ? <DrawingLink editor={editor} /> : <Invitation code={room.code} />}
      {restricted && !both && <p class="muted">{t("viewLinkOnly")}</p>}
    </>
  );
}

function DrawingLink({ editor: { room, maze } }: { editor: Editor }) {
  const action = useAction();
  const { answer, refusal } = useAnswer(
    useCallback(() => room.request<{ key: string }>("key"), [room, maze.keys.value]),
  );
  return (
    <>
      {answer && <Invitation code={room.code} roomKey={answer.key} />}
      <Button
        class="maze-choice"
        look="danger"
        onClick={() => action.run(() => room.request("revoke"))}
      >
        {t("revoke")}
        <small class="muted">{t("revokeDetail")}</small>
      </Button>
      <InlineRefusal words={action.refusal ?? refusal?.words ?? null} />
    </>
  );
}
