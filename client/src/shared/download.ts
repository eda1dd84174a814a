/** Safari reads the address some time after the click. */
const ADDRESS_KEPT_MS = 60_000;

export function saveFile(contents: Blob | string, filename: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(typeof contents === "string" ? new Blob([contents]) : contents);
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_KEPT_MS);
}

/** Save a request's answer. Excel takes a CSV for UTF-8 only after a byte order mark. */
export async function saveExport(answer: Promise<{ text: string; filename: string }>) {
  const { text, filename } = await answer;
  saveFile(filename.endsWith(".csv") ? `\ufeff${text}` : text, filename);
}
