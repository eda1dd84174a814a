import { useState } from "preact/hooks";
import { Invitation, type Room } from "../../room";
import { texts } from "../../texts";
import { Button, Dialog, Icon, InlineRefusal, useAction } from "../../ui";
import type { Game } from "../game";

const t = texts("gomoku");
const PHONE = "M7 3h10v18H7zM11 17.5h2";

export function MoveSeat({ room }: { room: Room<Game> }) {
  const [key, setKey] = useState<string | null>(null);
  const { run, refusal } = useAction();
  const open = () => run(async () => setKey((await room.request<{ key: string }>("key")).key));
  return (
    <>
      <Button aria-haspopup="dialog" onClick={open}>
        <Icon path={PHONE} />
        {t("moveSeat")}
      </Button>
      <InlineRefusal words={refusal} />
      {key && (
        <Dialog title={t("moveSeatTitle")} onClose={() => setKey(null)}>
          <p>{t("moveSeatHint")}</p>
          <Invitation code={room.code} roomKey={key} />
        </Dialog>
      )}
    </>
  );
}
