import { connection } from "../net/connection";
import { nameOf } from "../net/names";
import { Button, Dialog, Icon, InlineRefusal, useAction, useToggle } from "../ui";
import { ModerateUser } from "./Moderation";
import { t } from "./texts";

const DOTS = "M5 11.5v1M12 11.5v1M19 11.5v1";

export function isIgnored(user: string): boolean {
  return connection.welcome.value?.ignored.includes(user) ?? false;
}

/** Hides someone's chat and challenges from this user, on all their devices. */
export function IgnoreButton({ user }: { user: string }) {
  const { run, busy, refusal } = useAction();
  const on = !isIgnored(user);
  return (
    <>
      <Button disabled={busy} onClick={() => run(() => connection.request("ignore", { user, on }))}>
        {t(on ? "ignore" : "unignore")}
      </Button>
      <InlineRefusal words={refusal} />
    </>
  );
}

/** What can be done about someone else, without leaving the room. */
export function PersonMenu({ user }: { user: string }) {
  const dialog = useToggle();
  const name = nameOf(user);
  return (
    <>
      <Button look="quiet" aria-label={t("about", { name })} onClick={dialog.open}>
        <Icon path={DOTS} />
      </Button>
      {dialog.isOpen && (
        <Dialog title={name} onClose={dialog.close}>
          <div class="answers">
            <a class="button" href={`/u/${user}`}>
              {t("profile")}
            </a>
            <IgnoreButton user={user} />
          </div>
          <p class="muted">{t("ignoreHint")}</p>
          <ModerateUser user={user} />
        </Dialog>
      )}
    </>
  );
}
