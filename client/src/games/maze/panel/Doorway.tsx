import { useState } from "preact/hooks";
import { texts } from "../../../shared/texts";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import type { Desk } from "../desk";
import { CompareButton } from "./Controls";

const t = texts("maze");

/** What a spectator who could draw is offered. */
export function Doorway({ desk }: { desk: Desk }) {
  const [watching, setWatching] = useState(false);
  const action = useAction();
  const draw = () => action.run(() => desk.room.play());
  return (
    <>
      <Button look={watching ? "plain" : "primary"} disabled={action.busy} onClick={draw}>
        {t("draw")}
      </Button>
      {watching ? (
        <CompareButton desk={desk} />
      ) : (
        <Button onClick={() => setWatching(true)}>{t("watch")}</Button>
      )}
      <InlineRefusal words={action.refusal} />
    </>
  );
}
