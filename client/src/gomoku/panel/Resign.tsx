import type { Room } from "../../room";
import { texts } from "../../texts";
import { Button, Dialog, Icon, InlineRefusal, useAction, useToggle } from "../../ui";
import type { Game } from "../game";

const t = texts("gomoku");
const FLAG = "M5 21V4h14l-3 4.5 3 4.5H5";

export function Resign({ room }: { room: Room<Game> }) {
  const question = useToggle();
  const { run, busy, refusal } = useAction();
  function resign() {
    question.close();
    void run(() => room.request("resign"));
  }
  return (
    <>
      <Button aria-haspopup="dialog" disabled={busy} onClick={question.open}>
        <Icon path={FLAG} />
        {t("resign")}
      </Button>
      <InlineRefusal words={refusal} />
      {question.isOpen && (
        <Dialog title={t("resignTitle")} onClose={question.close}>
          <p>{t("resignHint")}</p>
          <div class="gomoku-buttons">
            <Button onClick={question.close}>{t("keepPlaying")}</Button>
            <Button look="danger" onClick={resign}>
              {t("resign")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
