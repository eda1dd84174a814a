import type { Fields } from "../../../shared/net/protocol";
import { Button, Dialog, InlineRefusal, useAction, useToggle } from "../../../shared/ui";
import type { Editor } from "../editor";
import { t } from "../texts";

/** What the owner can do about one person. Others see only who has the pen. */
export function PersonActions({ editor: { room, maze }, user }: { editor: Editor; user: string }) {
  const action = useAction();
  const asking = useToggle();
  const { pen, removed } = room.state.value;
  if (!maze.may("manage") || user === room.me) {
    return pen === user ? <span class="tag">{t("hasPen")}</span> : null;
  }

  const ask = (type: string, fields: Fields) => () => {
    asking.close();
    void action.run(() => room.request(type, fields));
  };
  return (
    <div class="maze-person">
      {removed.includes(user) ? (
        <Button onClick={ask("readmit", { user })}>{t("readmit")}</Button>
      ) : (
        <>
          <Button
            look={pen === user ? "primary" : "plain"}
            onClick={ask("hand_pen", { user: pen === user ? null : user })}
          >
            {t(pen === user ? "takePen" : "givePen")}
          </Button>
          <Button look="danger" onClick={asking.open}>
            {t("removeItem")}
          </Button>
        </>
      )}
      <InlineRefusal words={action.refusal} />
      {asking.isOpen && (
        <Dialog title={t("removeTitle", { name: room.nameOf(user) })} onClose={asking.close}>
          <p>{t("removeDetail")}</p>
          <Button onClick={ask("remove", { user, revert: false })}>{t("remove")}</Button>
          <Button look="danger" onClick={ask("remove", { user, revert: true })}>
            {t("removeAndRevert")}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
