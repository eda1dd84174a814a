import { useState } from "preact/hooks";
import { me, nameOf, rename } from "../../shared/net/names";
import { t } from "../../shared/texts";
import { Button, Dialog, Icon, InlineRefusal, useAction, useToggle } from "../../shared/ui";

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
        <bdi>{name}</bdi>
        <Icon name="pencil" />
      </Button>
      {dialog.isOpen && <NameDialog name={name} onClose={dialog.close} />}
    </>
  );
}

function NameDialog({ name, onClose }: { name: string; onClose(): void }) {
  const [wish, setWish] = useState(name);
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
    </Dialog>
  );
}
