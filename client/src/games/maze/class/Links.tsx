import { useCallback, useState } from "preact/hooks";
import { Invitation } from "../../../shared/room";
import { texts } from "../../../shared/texts";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import type { Desk } from "../desk";
import { useAnswer } from "../sheets/useAnswer";
import { Switch } from "./ClassControls";

const t = texts("maze");

/** The body of the Invite dialog. A restricted maze has two links, of which the owner sees both. */
export function Links({ desk }: { desk: Desk }) {
  const { room, maze } = desk;
  const [drawing, setDrawing] = useState(true);
  const { restricted } = room.state.value;
  const both = restricted && maze.may("manage");
  return (
    <>
      {maze.may("manage") && <Switch desk={desk} name="restricted" />}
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
      {both && drawing ? <DrawingLink desk={desk} /> : <Invitation code={room.code} />}
      {restricted && !both && <p class="muted">{t("viewLinkOnly")}</p>}
    </>
  );
}

function DrawingLink({ desk: { room, maze } }: { desk: Desk }) {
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
