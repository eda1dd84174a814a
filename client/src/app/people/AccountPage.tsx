import type { AnyKind } from "../../shared/kind";
import { navigate } from "../../shared/navigation";
import { connection } from "../../shared/net/connection";
import {
  AccountButtons,
  Form,
  IgnoreButton,
  Password,
  ProfileLink,
  showRecoveryCode,
  peopleText as t,
} from "../../shared/people";
import { Button, Dialog, useToggle } from "../../shared/ui";
import { Devices } from "./Devices";
import { DownloadGames } from "./DownloadGames";
import { Screen, Section } from "./parts";

export function AccountPage({ games }: { games: AnyKind[] }) {
  const welcome = connection.welcome.value;
  if (!welcome) return null;
  return (
    <Screen title={t("accountPage")}>
      <Section title={t("account")}>
        <p class="muted">{t(welcome.account ? "accountHint" : "guestHint")}</p>
        {welcome.account ? <Security /> : <AccountButtons />}
      </Section>
      <Devices />
      {welcome.ignored.length > 0 && (
        <Section title={t("ignored")}>
          <ul class="rows">
            {welcome.ignored.map((user) => (
              <li key={user}>
                <span class="grow">
                  <ProfileLink user={user} />
                </span>
                <IgnoreButton user={user} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {games.map(({ name, mine, records }) =>
        records ? (
          <Section key={name} title={mine()}>
            <DownloadGames kind={name} extension={records} />
          </Section>
        ) : null,
      )}
    </Screen>
  );
}

function Security() {
  const [changing, deleting] = [useToggle(), useToggle()];
  async function change(typed: Record<string, string>) {
    const { recovery } = await connection.request<{ recovery: string }>("change_password", typed);
    changing.close();
    showRecoveryCode(recovery);
  }
  async function erase(typed: Record<string, string>) {
    await connection.request("delete_account", typed);
    navigate("/");
  }
  return (
    <div class="answers">
      <Button aria-haspopup="dialog" onClick={changing.open}>
        {t("changePassword")}
      </Button>
      <Button look="danger" aria-haspopup="dialog" onClick={deleting.open}>
        {t("deleteAccount")}
      </Button>
      {changing.isOpen && (
        <Dialog title={t("changePassword")} onClose={changing.close}>
          <Form action={t("changePassword")} onSubmit={change}>
            <p class="muted">{t("changePasswordHint")}</p>
            <Password label={t("currentPassword")} />
            <Password label={t("newPassword")} isNew />
          </Form>
        </Dialog>
      )}
      {deleting.isOpen && (
        <Dialog title={t("deleteAccount")} onClose={deleting.close}>
          <Form action={t("deleteForGood")} look="danger" onSubmit={erase}>
            <p>{t("deleteHint")}</p>
            <Password label={t("password")} />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
