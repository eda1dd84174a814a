import { keepIntent, navigate } from "../../shared/navigation";
import { Field, Form, signIn, peopleText as t } from "../../shared/people";
import { Screen } from "./parts";

/** Opening a link is not enough: whoever sent it could then watch as this browser's user. */
export function LinkPage({ code }: { code?: string }) {
  async function link(typed: Record<string, string>) {
    await signIn({ code: typed.code?.normalize("NFKC") });
    keepIntent({});
    navigate("/");
  }
  return (
    <Screen title={t("linkThis")}>
      <div class="panel">
        <Form action={t("linkThis")} onSubmit={link}>
          <p>{t(code ? "linkThisScanned" : "linkThisHint")}</p>
          <Field
            label={t("linkCode")}
            name="code"
            autocomplete="one-time-code"
            defaultValue={code?.toUpperCase()}
          />
          <p class="muted">{t("signInHint")}</p>
        </Form>
      </div>
    </Screen>
  );
}
