import { useState } from "preact/hooks";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import type { Editor } from "../editor";
import { t } from "../texts";
import { CompareButton } from "./Controls";

/** What a spectator who could draw is offered. */
export function Arrival({ editor }: { editor: Editor }) {
  const [watching, setWatching] = useState(false);
  const action = useAction();
  const draw = () => action.run(() => editor.room.play());
  return (
    <>
      <Button look={watching ? "plain" : "primary"} disabled={action.busy} onClick={draw}>
        {t("draw")}
      </Button>
      {watching ? (
        <CompareButton editor={editor} />
      ) : (
        <Button onClick={() => setWatching(true)}>{t("watch")}</Button>
      )}
      <InlineRefusal words={action.refusal} />
    </>
  );
}
