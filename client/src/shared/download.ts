/** Safari reads the address some time after the click. */
const ADDRESS_KEPT_MS = 60_000;

export function saveFile(contents: BlobPart, filename: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents]));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_KEPT_MS);
}
