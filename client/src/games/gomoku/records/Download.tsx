import { type ByColour, COLOURS } from "../../../duel";
import { saveFile } from "../../../shared/download";
import type { Room } from "../../../shared/room";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import { t } from "../texts";

const FORMATS = ["sgf", "psq", "moves"] as const;

interface Export {
  text: string;
  filename: string;
  names: ByColour<string | null>;
  time: number;
}

export function Download({ room }: { room: Room<unknown> }) {
  const { run, refusal } = useAction();

  async function save(format: string): Promise<void> {
    const file = await room.request<Export>("export_record", { format });
    saveFile(file.text, nameOf(file));
  }

  return (
    <fieldset class="duel-group">
      <legend>{t("download")}</legend>
      <div class="duel-buttons">
        {FORMATS.map((format) => (
          <Button key={format} onClick={() => run(() => save(format))}>
            {t(`${format}Format`)}
          </Button>
        ))}
        <InlineRefusal words={refusal} />
      </div>
    </fieldset>
  );
}

/** Such as `Ann-Bob-2031-05-06.sgf`: black, white, and the game's day in the reader's time zone. */
function nameOf({ filename, names, time }: Export): string {
  const players = COLOURS.map((colour) =>
    (names[colour]?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [t(colour)]).join("_"),
  );
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  const day = local.toISOString().slice(0, "YYYY-MM-DD".length);
  return [...players, day].join("-") + filename.slice(filename.lastIndexOf("."));
}
