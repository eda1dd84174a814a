import { useState } from "preact/hooks";
import { connection } from "../../shared/net/connection";
import { me, nameOf, rename, standingOf } from "../../shared/net/names";
import { Name } from "../../shared/people";
import { t } from "../../shared/texts";
import { Button, Dialog, Icon, InlineRefusal, useAction, useToggle } from "../../shared/ui";
import { MyLinks } from "../people/MyLinks";

export function MyName() {
  const dialog = useToggle();
  if (!me()) return null;
  const name = nameOf(me());
  return (
    <>
      <Button
        look="quiet"
        class="my-name"
        aria-label={t("changeName", { name })}
        onClick={dialog.open}
      >
        <Name user={me()} />
        <Icon name="pencil" />
      </Button>
      {dialog.isOpen && <NameDialog name={name} onClose={dialog.close} />}
    </>
  );
}

function NameDialog({ name, onClose }: { name: string; onClose(): void }) {
  const [wish, setWish] = useState(
    standingOf(me()) === "namesake" ? (connection.welcome.value?.name ?? "") : name,
  );
  const action = useAction();

  async function submit(event: Event) {
    event.preventDefault();
    if (await action.run(() => rename(wish))) onClose();
  }

  return (
    <Dialog title={t("yourName")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <div class="joined">
          <input
            value={wish}
            aria-label={t("yourName")}
            dir="auto"
            spellcheck={false}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setWish(event.currentTarget.value)}
          />
          <Button type="submit" look="primary" disabled={action.busy}>
            {t("save")}
          </Button>
        </div>
        <InlineRefusal words={action.refusal} />
        <p class="muted">{t("nameHint")}</p>
      </form>
      <MyLinks onLeave={onClose} />
    </Dialog>
  );
}
