import { saveFile } from "../../../shared/download";
import type { Room } from "../../../shared/room";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import { t } from "../texts";

/** Without it, Excel reads a CSV in the system's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

export function Downloads({ room }: { room: Room<unknown> }) {
  const { run, busy, refusal } = useAction();

  const download = (type: string, start: string) =>
    run(async () => {
      const file = await room.request<{ text: string; filename: string }>(type);
      saveFile(start + file.text, file.filename);
    });

  return (
    <>
      <div class="tournament-buttons tournament-downloads">
        <Button
          look="quiet"
          disabled={busy}
          onClick={() => download("export_standings", BYTE_ORDER_MARK)}
        >
          {t("downloadStandings")}
        </Button>
        <Button look="quiet" disabled={busy} onClick={() => download("export_games", "")}>
          {t("downloadGames")}
        </Button>
      </div>
      <InlineRefusal words={refusal} />
    </>
  );
}
