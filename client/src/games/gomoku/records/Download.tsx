import type { Room } from "../../../shared/room";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import { t } from "../texts";

const FORMATS = ["sgf", "psq", "moves"] as const;
/** Safari reads the address some time after the click. */
const ADDRESS_KEPT_MS = 60_000;

export function Download({ room }: { room: Room<unknown> }) {
  const { run, refusal } = useAction();

  async function save(format: string): Promise<void> {
    const file = await room.request<{ text: string; filename: string }>("export_record", {
      format,
    });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([file.text]));
    link.download = file.filename;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_KEPT_MS);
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
