import { useEffect, useState } from "preact/hooks";
import { saveFile } from "../../../shared/download";
import { roomLink } from "../../../shared/room/links";
import { Button, CopyLink, Dialog, InlineRefusal, useAction } from "../../../shared/ui";
import { askSlowly, stopWork, Working } from "../dialogs/work";
import type { Editor } from "../editor";
import { t } from "../lesson/texts";
import { t as common } from "../texts";
import { number, solverName, titleOf } from "../words";

function frameFor(src: string, title: string): string {
  const frame = Object.assign(document.createElement("iframe"), { src, title });
  return Object.assign(frame, { width: "640", height: "480" }).outerHTML;
}

/** The search that was showing when this opened, or else the solver that is chosen. */
export function ShareSearch({ editor }: { editor: Editor }) {
  const { room, maze } = editor;
  const state = room.state.value;
  const action = useAction();
  useEffect(() => stopWork, []);
  const [{ algorithm, diagonal, step, revision }] = useState(() => ({
    ...(maze.run?.solver ?? editor.solver.value),
    step: Math.max(1, maze.playback.position),
    revision: maze.revision,
  }));
  const embed = `${roomLink(room.code)}/embed?algorithm=${algorithm}&diagonal=${Number(diagonal)}`;
  const solver = solverName(algorithm);
  const stepLabel = t("stepLink", { step: number(step) });

  async function saveGif(): Promise<void> {
    const fields = { room: room.code, algorithm, diagonal };
    const { data } = await askSlowly<{ data: Uint8Array<ArrayBuffer> }>("export_gif", fields);
    const name = `${state.title || common("fileName")} ${algorithm}.gif`;
    saveFile(new Blob([data], { type: "image/gif" }), name);
  }

  return (
    <Dialog title={t("shareTitle", { solver })} onClose={editor.close}>
      <section class="maze-share">
        <h3>{stepLabel}</h3>
        <CopyLink label={stepLabel} link={`${embed}&step=${step}&revision=${revision}`} />
      </section>
      <section class="maze-share">
        <h3>{t("embedCode")}</h3>
        <CopyLink label={t("embedCode")} link={frameFor(embed, `${titleOf(state)}: ${solver}`)} />
      </section>
      <p class="muted maze-hint">
        {t("shareDetail")} {!state.restricted && !state.board_locked && t("shareOpen")}
      </p>
      <Button class="maze-choice" disabled={action.busy} onClick={() => action.run(saveGif)}>
        {t("gif")}
        <small class="muted">{action.busy ? <Working /> : t("gifDetail")}</small>
      </Button>
      <InlineRefusal words={action.refusal} />
    </Dialog>
  );
}
