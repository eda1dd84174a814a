import { useState } from "preact/hooks";
import { Button, Dialog, InlineRefusal, useAction } from "../../../shared/ui";
import type { Editor } from "../editor";
import type { Note } from "../model/messages";
import { t } from "../texts";
import { wordsOf } from "../words";

const FORMATS = ["text", "map", "png"] as const;
/** Long enough for a browser to ask where the file should go. */
const KEEP_LINK_MS = 60_000;

interface Exported {
  data: Uint8Array<ArrayBuffer>;
  extension: string;
  media_type: string;
  notes: Note[];
}

export function Export({ editor: { room, close } }: { editor: Editor }) {
  const action = useAction();
  const [notes, setNotes] = useState<Note[]>([]);

  async function save(format: string): Promise<void> {
    const file = await room.request<Exported>("export_maze", { format });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([file.data], { type: file.media_type }));
    link.download = `${room.state.value.title || t("fileName")}.${file.extension}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_LINK_MS);
    setNotes(file.notes);
  }

  return (
    <Dialog title={t("exportTitle")} onClose={close}>
      {FORMATS.map((format) => (
        <Button key={format} class="maze-choice" onClick={() => action.run(() => save(format))}>
          {t(`${format}Format`)}
          <small class="muted">{t(`${format}FormatDetail`)}</small>
        </Button>
      ))}
      <InlineRefusal words={action.refusal} />
      {notes.map((note) => (
        <p key={note.text} class="note" role="status">
          {wordsOf(note)}
        </p>
      ))}
    </Dialog>
  );
}
