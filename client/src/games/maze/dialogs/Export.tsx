import { useState } from "preact/hooks";
import { saveFile } from "../../../shared/download";
import { Button, Dialog, InlineRefusal, useAction } from "../../../shared/ui";
import type { Editor } from "../editor";
import type { Note } from "../model/messages";
import { t } from "../texts";
import { wordsOf } from "../words";

const FORMATS = ["text", "map", "png"] as const;

interface Exported {
  data: Uint8Array<ArrayBuffer>;
  extension: string;
  media_type: string;
  notes: Note[];
}

export function Export({ editor }: { editor: Editor }) {
  const { room, close } = editor;
  const action = useAction();
  const [notes, setNotes] = useState<Note[]>([]);

  async function save(format: string): Promise<void> {
    const file = await room.request<Exported>("export_maze", { format });
    saveFile(
      new Blob([file.data], { type: file.media_type }),
      `${room.state.value.title || t("fileName")}.${file.extension}`,
    );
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
      <Button class="maze-choice" onClick={() => editor.open("share")}>
        {t("shareItem")}
        <small class="muted">{t("shareItemDetail")}</small>
      </Button>
      <InlineRefusal words={action.refusal} />
      {notes.map((note) => (
        <p key={note.text} class="note" role="status">
          {wordsOf(note)}
        </p>
      ))}
    </Dialog>
  );
}
