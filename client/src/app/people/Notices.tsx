import { connection } from "../../shared/net/connection";
import { AccountButtons, peopleText as t } from "../../shared/people";
import { Dialog } from "../../shared/ui";
import { Screen } from "./parts";

/** The page has become a new guest, which must not pass unnoticed. */
export function SignedOut() {
  const { signedOut, status } = connection;
  function close() {
    signedOut.value = false;
  }
  if (!signedOut.value || status.value !== "up") return null;
  return (
    <Dialog title={t("signedOutTitle")} onClose={close}>
      <p>{t("signedOutDetail")}</p>
      <AccountButtons onOpen={close} />
    </Dialog>
  );
}

export function Banned() {
  return (
    <Screen title={t("bannedTitle")}>
      <p>{t("bannedDetail")}</p>
      <AccountButtons />
    </Screen>
  );
}
