import { useState } from "preact/hooks";
import { Invitation, type Room } from "../../shared/room";
import { Button, Dialog, Icon, InlineRefusal, useAction } from "../../shared/ui";
import type { Duel } from "../state";
import { t } from "../texts";

const PHONE = "M7 3h10v18H7zM11 17.5h2";

export function MoveSeat({ room }: { room: Room<Duel> }) {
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
