import { texts } from "../../../shared/texts";
import { Dialog } from "../../../shared/ui";
import type { Desk } from "../desk";
import { Legend } from "../panel/Frontier";

const t = texts("maze");

const TOPICS = {
  helpDrawing: ["helpBrush", "helpShapes", "helpMoving"],
  helpWatching: ["helpNumbers", "helpCosts"],
  helpKeys: ["keysBoard", "keysPage"],
} as const;

export function Help({ desk }: { desk: Desk }) {
  return (
    <Dialog title={t("howTo")} onClose={desk.close}>
      {(Object.keys(TOPICS) as (keyof typeof TOPICS)[]).map((topic) => (
        <section key={topic} class="maze-help">
          <h3>{t(topic)}</h3>
          {topic === "helpWatching" && <Legend />}
          {TOPICS[topic].map((text) => (
            <p key={text}>{t(text)}</p>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
