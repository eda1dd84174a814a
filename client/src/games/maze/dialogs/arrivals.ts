import type { Editor } from "../editor";
import { isTyping } from "../tools/shortcuts";

/** Opens a file that is dropped anywhere on the page, and whatever is pasted outside a field. */
export function followArrivals(editor: Editor, signal: AbortSignal): void {
  function offer(event: Event, carried: DataTransfer | null): void {
    const text = isTyping(event) ? "" : carried?.getData("text/plain");
    const file = carried?.files[0] ?? (text?.trim() ? new Blob([text]) : null);
    if (!file) return;
    event.preventDefault();
    editor.open("import");
    editor.file.value = file;
  }

  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  document.addEventListener("drop", (event) => offer(event, event.dataTransfer), { signal });
  document.addEventListener("paste", (event) => offer(event, event.clipboardData), { signal });
}
