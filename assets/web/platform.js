// What the app asks of the browser. `src/platform/browser.rs` and `src/gui/shell/browser.rs` call it.

/** @typedef {{ runWorker(): unknown, openText(text: string): void }} App */

/** @type {App} */
let app;
/** @type {Map<string, Uint8Array>} The files that the user has opened, by name. */
const opened = new Map();
/** @type {Set<string | undefined>} The folders that a page has locked. */
const locked = new Set();
const canSuspend = "Suspending" in WebAssembly;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

/** @returns {Storage | undefined} Nothing if the user has turned it off. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/**
 * Must be called before the app starts.
 * @param {App} exports
 */
export async function connect(exports) {
  app = exports;
  if (!canSuspend) {
    // Each worker then runs to its end with no pause.
    const same = function (/** @type {unknown} */ callable) {
      return callable;
    };
    Object.assign(WebAssembly, { Suspending: same, promising: same });
  }
  // Only a secure address has locks.
  for (const lock of (await navigator.locks?.query().catch(() => undefined))?.held ?? []) {
    locked.add(lock.name);
  }
}

export const workers = {
  schedule() {
    setTimeout(() => app.runWorker());
  },
  /** @returns {Promise<void> | undefined} */
  nextTurn() {
    return canSuspend ? new Promise((resume) => setTimeout(resume)) : undefined;
  },
};

export const files = {
  /** @type {(name: string, bytes: Uint8Array) => void} */
  add(name, bytes) {
    opened.set(name, bytes);
  },
  /** @type {(path: string) => boolean} */
  has: (path) => opened.has(path) || files.stored().includes(path),
  /** @type {(path: string) => Uint8Array | undefined} */
  read(path) {
    const text = storage()?.getItem(path);
    return opened.get(path) ?? (text ? new TextEncoder().encode(text) : undefined);
  },
  /** @type {(path: string, text: string) => boolean} */
  store(path, text) {
    try {
      localStorage.setItem(path, text);
      return true;
    } catch {
      return false;
    }
  },
  /** @type {() => string[]} */
  stored: () => Object.keys(storage() ?? {}),
  /** @type {(prefix: string) => void} */
  remove(prefix) {
    for (const path of files.stored().filter((path) => path.startsWith(prefix))) {
      localStorage.removeItem(path);
    }
  },
  /** @type {(folder: string) => boolean} */
  lock(folder) {
    if (locked.has(folder)) {
      return false;
    }
    locked.add(folder);
    navigator.locks?.request(folder, () => new Promise(() => {})).catch(() => {});
    return true;
  },
  /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

export const page = {
  canvas: () => element("canvas", HTMLCanvasElement),
  address: () => location.origin + location.pathname,
  /**
   * The link is taken out of the address, so that a reload comes back to later edits.
   * @returns {string | undefined}
   */
  takeLink() {
    const fragment = location.hash;
    if (!fragment.startsWith("#mazescope=")) {
      return undefined;
    }
    history.replaceState(null, "", location.pathname + location.search);
    return fragment;
  },
  started() {
    element("cover", HTMLElement).hidden = true;
    page.canvas().focus();
  },
  /** @type {(cause: string) => void} */
  failed(cause) {
    element("cover", HTMLElement).hidden = false;
    element("progress", HTMLElement).hidden = true;
    element("message", HTMLElement).textContent = `Mazescope cannot run here: ${cause}.`;
  },
  /** @type {(text: string) => void} */
  hint(text) {
    const hint = Object.assign(element("hint", HTMLElement), { textContent: text, hidden: false });
    setTimeout(() => (hint.hidden = true), 6000);
  },
  chooseFiles: () => element("chooser", HTMLInputElement).click(),
  async readClipboard() {
    try {
      app.openText(await navigator.clipboard.readText());
    } catch {
      page.hint("The browser does not let the page read the clipboard. Press Ctrl+V.");
    }
  },
  /** @type {(title: string) => void} */
  setTitle(title) {
    document.title = title;
  },
  /** @type {(fullscreen: boolean) => void} */
  setFullscreen(fullscreen) {
    const change = fullscreen ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    // Presenting works in the page as it is too.
    change?.catch(() => {});
  },
};
