// The one dialog for getting into an account. It lies outside any page, and so outlasts the
// buttons that opened it: a recovery code is shown only once.
import { signal } from "@preact/signals";
import { connection } from "../net/connection";
import { isUnnamed } from "../net/names";
import { Button, Dialog } from "../ui";
import { Field, Form, Password } from "./Form";
import { signIn } from "./session";
import { t } from "./texts";

type Way = "signIn" | "register" | "recover";

const shown = signal<Way | { recovery: string } | null>(null);

export function showRecoveryCode(recovery: string | undefined): void {
  shown.value = recovery ? { recovery } : null;
}

function open(way: Way | null): void {
  shown.value = way;
}

/** `onOpen` lets a dialog that holds these buttons make way. */
export function AccountButtons({ onOpen }: { onOpen?(): void }) {
  const mayRegister = connection.welcome.value?.site.registration;
  const ways = mayRegister ? (["signIn", "register"] as const) : (["signIn"] as const);
  return (
    <div class="answers">
      {ways.map((way) => (
        <Button
          key={way}
          aria-haspopup="dialog"
          onClick={() => {
            onOpen?.();
            open(way);
          }}
        >
          {t(way)}
        </Button>
      ))}
    </div>
  );
}

export function AccountDialog() {
  const way = shown.value;
  const close = () => open(null);
  if (!way) return null;
  if (typeof way !== "string") {
    return (
      <Dialog key="code" title={t("recoveryTitle")} onClose={close}>
        <p>{t("recoveryHint")}</p>
        <p class="secret-code">{way.recovery.toUpperCase().match(/.{5}/g)?.join("-")}</p>
        <Button look="primary" onClick={close}>
          {t("recoveryKept")}
        </Button>
      </Dialog>
    );
  }
  const Contents = { signIn: SignIn, register: Register, recover: Recover }[way];
  return (
    <Dialog key={way} title={t(way)} onClose={close}>
      <Contents />
    </Dialog>
  );
}

function NameField({ initial }: { initial?: string }) {
  return <Field label={t("name")} name="name" autocomplete="username" defaultValue={initial} />;
}

function SignIn() {
  return (
    <>
      <Form action={t("signIn")} onSubmit={(typed) => signIn(typed).then(showRecoveryCode)}>
        <NameField />
        <Password label={t("password")} />
      </Form>
      <p class="muted">{t("signInHint")}</p>
      <div class="links">
        <button type="button" onClick={() => open("recover")}>
          {t("forgot")}
        </button>
        <a href="/link" onClick={() => open(null)}>
          {t("useLinkCode")}
        </a>
      </div>
    </>
  );
}

function Register() {
  const name = connection.welcome.value?.name;
  async function register({ name, new_password: password }: Record<string, string>) {
    const made = await connection.request<{ recovery: string }>("register", { name, password });
    showRecoveryCode(made.recovery);
  }
  return (
    <Form action={t("register")} onSubmit={register}>
      <p class="muted">{t("registerHint")}</p>
      <NameField initial={isUnnamed() ? "" : name} />
      <Password label={t("newPassword")} isNew />
    </Form>
  );
}

function Recover() {
  async function recover({ name, recovery, new_password: password }: Record<string, string>) {
    showRecoveryCode(await signIn({ name, recovery, password }));
  }
  return (
    <Form action={t("signIn")} onSubmit={recover}>
      <p class="muted">{t("recoverHint")}</p>
      <NameField />
      <Field label={t("recoveryCode")} name="recovery" autocomplete="off" />
      <Password label={t("newPassword")} isNew />
    </Form>
  );
}
