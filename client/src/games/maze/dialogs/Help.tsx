import { Dialog } from "../../../shared/ui";
import type { Editor } from "../editor";
import { Legend } from "../panel/Frontier";
import { t } from "../texts";

const TOPICS = {
  helpDrawing: ["helpBrush", "helpShapes", "helpMoving"],
  helpWatching: ["helpNumbers", "helpCosts"],
  helpKeys: ["keysBoard", "keysPage"],
} as const;

export function Help({ editor }: { editor: Editor }) {
  return (
    <Dialog title={t("howTo")} onClose={editor.close}>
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
