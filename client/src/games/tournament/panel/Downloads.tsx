import { saveExport } from "../../../shared/download";
import type { Room } from "../../../shared/room";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import { t } from "../texts";

export function Downloads({ room }: { room: Room<unknown> }) {
  const { run, busy, refusal } = useAction();

  const download = (type: string) => run(() => saveExport(room.request(type)));

  return (
    <>
      <div class="tournament-buttons tournament-downloads">
        <Button look="quiet" disabled={busy} onClick={() => download("export_standings")}>
          {t("downloadStandings")}
        </Button>
        <Button look="quiet" disabled={busy} onClick={() => download("export_games")}>
          {t("downloadGames")}
        </Button>
      </div>
      <InlineRefusal words={refusal} />
    </>
  );
}
