// Fetches the fonts and catalogues that not every user needs.

/** @type {Map<string, Promise<void>>} */
const requests = new Map();
/** @type {Map<string, Uint8Array>} It has no bytes for a file that could not be fetched. */
const results = new Map();

/** @type {(path: string) => Uint8Array | undefined} */
export const bytesOf = (path) => results.get(path);

/**
 * Fetches a file, unless that has been begun.
 * @param {string} path
 */
export async function fetchOnce(path) {
  if (!requests.has(path)) {
    const request = fetch(path)
      .then((response) => (response.ok ? response.arrayBuffer() : new ArrayBuffer(0)))
      .catch(() => new ArrayBuffer(0))
      .then((buffer) => void results.set(path, new Uint8Array(buffer)));
    requests.set(path, request);
  }
  await requests.get(path);
}
