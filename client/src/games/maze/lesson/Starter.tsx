import { useCallback, useState } from "preact/hooks";
import { saveFile } from "../../../shared/download";
import { roomLink } from "../../../shared/room/links";
import { Button, Dialog, Icon, InlineRefusal, useCopy } from "../../../shared/ui";
import { useAnswer } from "../dialogs/useAnswer";
import type { Editor } from "../editor";
import { ICONS } from "../tools/icons";
import { STARTERS } from "./starters";
import { t } from "./texts";

/** A whole program to begin from, with this maze's address and this user's key in it. */
export function Starter({ editor }: { editor: Editor }) {
  const { room } = editor;
  const [chosen, choose] = useState<(typeof STARTERS)[number]>(STARTERS[0]);
  const copy = useCopy<HTMLTextAreaElement>();
  const { answer, refusal } = useAnswer(
    useCallback(() => room.request<{ key: string }>("entry_key"), [room]),
  );
  const { file, program } = chosen;
  const source = answer && chosen.source(roomLink(room.code), answer.key);
  return (
    <Dialog title={t("writeSolver")} onClose={() => editor.open("entries")}>
      <InlineRefusal words={refusal?.words ?? null} />
      {source && (
        <>
          <div class="row">
            {STARTERS.map((starter) => (
              <Button
                key={starter.file}
                aria-pressed={starter === chosen}
                onClick={() => choose(starter)}
              >
                {starter.language}
              </Button>
            ))}
          </div>
          <textarea
            ref={copy.ref}
            class="maze-text maze-source"
            readOnly
            wrap="off"
            aria-label={file}
            value={source}
          />
          <p class="muted maze-hint">{t("howToRun", { file, command: `${program} ${file}` })}</p>
          <div class="dialog-actions">
            <div class="maze-pair">
              <Button onClick={() => saveFile(source, file)}>
                <Icon path={ICONS.export} />
                {file}
              </Button>
              {copy.button}
            </div>
            {copy.refusal}
          </div>
        </>
      )}
    </Dialog>
  );
}
