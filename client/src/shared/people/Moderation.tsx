// A moderator's buttons. Everyone else is shown nothing.
import type { ComponentProps } from "preact";
import { connection } from "../net/connection";
import { nameOf } from "../net/names";
import type { Fields } from "../net/protocol";
import { useAnswer } from "../net/useAnswer";
import { Button, Dialog, Icon, useToggle } from "../ui";
import { Field, Form } from "./Form";
import type { Profile } from "./rating";
import { t } from "./texts";

const BIN = "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13";

export function isModerator(): boolean {
  return connection.welcome.value?.moderator ?? false;
}

interface ActProps extends ComponentProps<typeof Button> {
  words: string;
  subject: string;
  request: [type: string, fields: Fields];
  onDone?(): void;
}

/** Every act asks first, and takes a reason for the record. */
function Act({ words, subject, request: [type, fields], onDone, children, ...button }: ActProps) {
  const dialog = useToggle();
  async function act({ reason }: Record<string, string>) {
    await connection.request(type, { ...fields, reason });
    dialog.close();
    onDone?.();
  }
  return (
    <>
      <Button aria-haspopup="dialog" aria-label={words} onClick={dialog.open} {...button}>
        {children ?? words}
      </Button>
      {dialog.isOpen && (
        <Dialog title={words} onClose={dialog.close}>
          <Form action={words} look="danger" onSubmit={act}>
            <p class="subject" dir="auto">
              {subject}
            </p>
            <Field label={t("reason")} name="reason" required={false} maxLength={200} />
          </Form>
        </Dialog>
      )}
    </>
  );
}

export function ModerateUser({ user }: { user: string }) {
  const { answer, askAgain } = useAnswer<Profile>("profile", isModerator() ? { user } : null);
  if (!answer) return null;
  const acts = [
    "reset_name",
    answer.muted ? "unmute" : "mute",
    answer.banned ? "unban" : "ban",
  ] as const;
  return (
    <fieldset class="moderate answers">
      <legend>{t("asModerator")}</legend>
      {acts.map((act) => (
        <Act
          key={act}
          words={t(act)}
          subject={nameOf(user)}
          request={["moderate_user", { user, act }]}
          onDone={askAgain}
        />
      ))}
    </fieldset>
  );
}

export function ModerateRoom({ room }: { room: string }) {
  if (!isModerator()) return null;
  return (
    <fieldset class="moderate answers">
      <legend>{t("asModerator")}</legend>
      {(["unlist", "relist", "delete_room"] as const).map((act) => (
        <Act
          key={act}
          words={t(act)}
          subject={t(`${act}Hint`)}
          request={["moderate_room", { room, act }]}
        />
      ))}
    </fieldset>
  );
}

export function DeleteLine({ room, time, text }: { room: string; time: number; text: string }) {
  if (!isModerator()) return null;
  return (
    <Act
      look="quiet"
      class="delete-line"
      words={t("delete_line")}
      subject={text}
      request={["delete_line", { room, time }]}
    >
      <Icon path={BIN} />
    </Act>
  );
}
