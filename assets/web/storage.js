// The page's own files. They are kept in IndexedDB, with a copy in memory that the app can read at once.
//
// `localStorage` can be written while a page closes, which IndexedDB cannot be relied on to be. So it holds
// the changes that were still on their way. Whatever is there is moved over at the next start.

/** @typedef {{ bytes: Uint8Array, time: number }} StoredFile */

export const ROOT = "mazescope:/";
const TABLE = "files";
const RETRY_MILLISECONDS = 2000;

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Map<string, StoredFile>} */
const stored = new Map();
/** @type {Map<string, { file?: StoredFile }>} The changes that IndexedDB lacks. One with no file is a removal. */
const pending = new Map();
let isFailing = false;
let isScheduled = false;
/** @type {(isAtRisk: boolean) => void} */
let reportRisk = () => {};

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function openDatabase() {
  const request = indexedDB.open("mazescope", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  return resultOf(request);
}

/** @returns {Storage | undefined} Nothing if the user has turned it off. */
function journal() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/**
 * Must be called before anything else here.
 * @param {(isAtRisk: boolean) => void} onRisk Is told whether there is unsaved work that cannot be kept.
 */
export async function load(onRisk) {
  reportRisk = onRisk;
  try {
    database = await openDatabase();
    const table = database.transaction(TABLE).objectStore(TABLE);
    const [paths, files] = await Promise.all([resultOf(table.getAllKeys()), resultOf(table.getAll())]);
    paths.forEach((path, at) => stored.set(String(path), files[at]));
  } catch {
    isFailing = true;
  }
  for (const [path, text] of Object.entries(journal() ?? {})) {
    if (path.startsWith(ROOT)) {
      change(path, text ? new TextEncoder().encode(text) : undefined);
    }
  }
}

/** @type {(path: string) => Uint8Array | undefined} */
export const read = (path) => stored.get(path)?.bytes;

/** @type {(prefix: string) => string[]} The newest is last. */
export const list = (prefix) =>
  [...stored].filter(([path]) => path.startsWith(prefix)).sort(([, a], [, b]) => a.time - b.time).map(([path]) => path);

/**
 * @param {string} path
 * @param {Uint8Array | undefined} bytes Nothing removes the file.
 */
export function change(path, bytes) {
  const file = bytes && { bytes, time: Date.now() };
  if (file) {
    stored.set(path, file);
  } else {
    stored.delete(path);
  }
  pending.set(path, { file });
  if (!isScheduled) {
    // All the files of one document are then written together.
    isScheduled = true;
    queueMicrotask(flush);
  }
}

/** @type {(prefix: string) => void} */
export function remove(prefix) {
  for (const path of list(prefix)) {
    change(path, undefined);
  }
}

/**
 * Stores a file that can be done without, so that a failure needs no warning.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function keepIfPossible(path, bytes) {
  commit([[path, { file: { bytes, time: Date.now() } }]]).catch(() => {});
}

/**
 * @param {[string, { file?: StoredFile }][]} changes
 * @returns {Promise<void>}
 */
function commit(changes) {
  return new Promise((resolve, reject) => {
    if (!database) {
      throw new Error("IndexedDB is turned off");
    }
    const transaction = database.transaction(TABLE, "readwrite");
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    for (const [path, { file }] of changes) {
      if (file) {
        transaction.objectStore(TABLE).put(file, path);
      } else {
        transaction.objectStore(TABLE).delete(path);
      }
    }
    transaction.commit();
  });
}

async function flush() {
  isScheduled = false;
  const changes = [...pending];
  try {
    await commit(changes);
    for (const [path, written] of changes) {
      if (pending.get(path) === written) {
        pending.delete(path);
        journal()?.removeItem(path);
      }
    }
    isFailing = false;
  } catch {
    isFailing = true;
    retryLater();
  }
  reportRisk(isFailing && hasPendingWork());
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

function retryLater() {
  clearTimeout(retry);
  retry = setTimeout(flush, RETRY_MILLISECONDS);
}

/** @returns {boolean} Whether some unsaved work is not in IndexedDB yet. */
function hasPendingWork() {
  return [...pending].some(([path, { file }]) => file && path.startsWith(`${ROOT}recovery/`));
}

/** @returns {boolean} Whether the page can close now with no work lost. */
export function prepareToClose() {
  /** @type {string[]} */
  const written = [];
  try {
    for (const [path, { file }] of pending) {
      localStorage.setItem(path, new TextDecoder().decode(file?.bytes));
      written.push(path);
    }
  } catch {
    // A record without its maze would be of no use.
    written.forEach((path) => localStorage.removeItem(path));
    return !hasPendingWork();
  }
  return !(isFailing && hasPendingWork());
}
