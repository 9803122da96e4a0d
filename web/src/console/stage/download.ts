/** The browser may ask where to put a file before it reads it. */
const KEPT_MS = 300_000;

export function downloadFrom(href: string, name: string): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function download(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  downloadFrom(href, name);
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
