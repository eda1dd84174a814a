import type { ComponentChildren } from "preact";
import { SECOND_PLAYER_FRAGMENT } from "../net/identity";
import { t } from "../texts";
import { Button, CopyLink, Dialog, Icon, QrCode, useToggle } from "../ui";
import { showCode } from "./code";
import { onlyThisComputer, roomLink } from "./links";

export function InviteButton({ code, children }: { code: string; children?: ComponentChildren }) {
  const dialog = useToggle();
  return (
    <>
      <Button class="invite" onClick={dialog.open}>
        <Icon name="link" />
        {t("invite")}
      </Button>
      {dialog.isOpen && (
        <Dialog title={t("inviteTitle")} onClose={dialog.close}>
          {children ?? <Invitation code={code} />}
        </Dialog>
      )}
    </>
  );
}

/** The link, the code and a QR code. A link with a key has no short code to type. */
export function Invitation({ code, roomKey }: { code: string; roomKey?: string }) {
  const link = roomLink(code, roomKey);
  return (
    <div class="stack">
      <CopyLink link={link} />
      <LoopbackNote />
      <div class="invitation">
        <QrCode text={link} label={t("qr")} />
        {!roomKey && (
          <div>
            <p class="muted">{t("code")}</p>
            <p class="invitation-code">{showCode(code)}</p>
            <p class="muted">{t("codeHint")}</p>
          </div>
        )}
      </div>
    </div>
  );
}

/** Says so when links to this server will not work for anyone else. */
export function LoopbackNote() {
  if (!onlyThisComputer()) return null;
  const text = t("onlyThisComputer", { host: "`--host 0.0.0.0`", publicUrl: "`--public-url`" });
  return (
    <p class="note">
      {text.split("`").map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}
    </p>
  );
}

/** Opens the room in a new tab that is a user of its own, and joins as a player there. */
export function SecondPlayerLink({ code }: { code: string }) {
  return (
    <a class="button" href={`/r/${code}${SECOND_PLAYER_FRAGMENT}`} target="_blank" rel="noopener">
      {t("openAsSecond")}
    </a>
  );
}
