/** Hands `contents` to the reader as a file. */
export function download(name: string, contents: Blob | string): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** JSON with typed arrays as plain ones. */
export function formatJson(result: unknown): string {
  return JSON.stringify(result, (_key, value) => (ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value));
}
