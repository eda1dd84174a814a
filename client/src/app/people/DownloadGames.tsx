import { saveFile } from "../../shared/download";
import { connection } from "../../shared/net/connection";
import { Refusal } from "../../shared/net/refusal";
import { peopleText as t } from "../../shared/people";
import { Button, InlineRefusal, useAction } from "../../shared/ui";

interface Part {
  /** By room, since a part may repeat a game. */
  games: Record<string, string>;
  next: number | null;
}

export function DownloadGames({ kind, extension }: { kind: string; extension: string }) {
  const { run, busy, refusal } = useAction();
  async function download() {
    const games = {};
    for (let since: number | null = 0; since !== null; ) {
      const part: Part = await connection.request<Part>("download_games", { kind, since });
      Object.assign(games, part.games);
      since = part.next;
    }
    const texts = Object.values<string>(games);
    if (texts.length === 0) throw new Refusal("not_allowed", t("nothingToDownload"));
    saveFile(texts.join(""), `gridhall-${kind}.${extension}`);
  }
  return (
    <div class="answers">
      <Button disabled={busy} onClick={() => run(download)}>
        {t("download", { format: extension.toUpperCase() })}
      </Button>
      <InlineRefusal words={refusal} />
    </div>
  );
}
