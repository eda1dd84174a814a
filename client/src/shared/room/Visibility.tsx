import { connection } from "../net/connection";
import { t } from "../texts";
import { Button, Dialog, Icon, InlineRefusal, useAction, useToggle } from "../ui";

const ICONS = {
  private: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  public: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
};

export interface VisibilityProps {
  /** Whether the room may be on a public list. */
  listed: boolean;
  /** Given to the room's owner only. */
  onSwitch?(listed: boolean): Promise<unknown>;
}

/** Says whether strangers can find this room, and lets its owner change that. */
export function Visibility({ listed, onSwitch }: VisibilityProps) {
  const dialog = useToggle();
  const { run, busy, refusal } = useAction({ fleeting: true });
  const hasLists = connection.welcome.value?.site.lists;
  const now = listed && hasLists ? "public" : "private";
  async function change() {
    if (onSwitch && (await run(() => onSwitch(!listed)))) dialog.close();
  }
  return (
    <>
      <Button look="quiet" class="visibility" aria-haspopup="dialog" onClick={dialog.open}>
        <Icon path={ICONS[now]} />
        {t(now)}
      </Button>
      {dialog.isOpen && (
        <Dialog title={t(`${now}Title`)} onClose={dialog.close}>
          <p>{t(`${now}Detail`)}</p>
          {hasLists && <p class="muted">{t(onSwitch ? `${now}Switch` : "ownerSwitches")}</p>}
          <InlineRefusal words={refusal} />
          {hasLists && onSwitch && (
            <Button disabled={busy} onClick={change}>
              {t(listed ? "makePrivate" : "makePublic")}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
