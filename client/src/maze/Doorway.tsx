import { useState } from "preact/hooks";
import type { Room } from "../room";
import { texts } from "../texts";
import { Button, InlineRefusal, useAction } from "../ui";

const t = texts("maze");

/** What a spectator is offered. */
export function Doorway({ room }: { room: Room<unknown> }) {
  const [watching, setWatching] = useState(false);
  const action = useAction();
  const draw = () => action.run(() => room.play());

  return (
    <div class="maze-controls">
      {!watching && <p>{t("doorway")}</p>}
      <div class="maze-solvers">
        <Button look={watching ? "plain" : "primary"} disabled={action.busy} onClick={draw}>
          {t("draw")}
        </Button>
        {!watching && <Button onClick={() => setWatching(true)}>{t("watch")}</Button>}
      </div>
      <InlineRefusal words={action.refusal} />
    </div>
  );
}
