import { useRef, useState } from "preact/hooks";
import { Button, Dialog } from "../../../shared/ui";
import type { Editor } from "../editor";
import { t } from "../texts";
import { Found, MAX_MIB } from "./Found";

export function Import({ editor }: { editor: Editor }) {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const file = editor.file.value;
  const read = (file: Blob | null | undefined) => {
    editor.file.value = file ?? null;
  };

  return (
    <Dialog title={t("importTitle")} onClose={editor.close}>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          read(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      {file ? (
        <>
          <div class="maze-file">
            <bdi>{file instanceof File ? file.name : t("pasted")}</bdi>
            <Button onClick={() => read(null)}>{t("chooseAnother")}</Button>
          </div>
          <Found key={file} editor={editor} file={file} />
        </>
      ) : (
        <>
          <p class="muted">{t("importHint", { limit: MAX_MIB })}</p>
          <Button look="primary" data-first-focus onClick={() => picker.current?.click()}>
            {t("chooseFile")}
          </Button>
          <textarea
            class="maze-text"
            rows={6}
            wrap="off"
            spellcheck={false}
            aria-label={t("pasteHere")}
            placeholder={t("pasteHere")}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <div class="dialog-actions">
            <Button disabled={!text} onClick={() => read(new Blob([text]))}>
              {t("previewText")}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
