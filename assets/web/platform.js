// What the app asks of the browser. `src/platform/browser.rs` and `src/gui/shell/browser.rs` call it.

import { bytesOf, fetchOnce } from "./assets.js";
import { setLanguage, tr } from "./language.js";
import { pythonJobs } from "./python.js";
import * as storage from "./storage.js";
import * as tabs from "./tabs.js";

/** @typedef {{ runWorker(): unknown, openText(text: string): void }} App */

/** Each time that files are opened, they get a folder in this one, named by the time. */
const OPENED = "opened/";
/** A larger file is not kept for Read differently after a reload. */
const MAX_KEPT_BYTES = 64 * 2 ** 20;
/** How many closed tabs can come back to their last maze. */
const KEPT_TABS = 10;

/** @type {App} */
let app;
/** @type {Map<string, Uint8Array>} The files that the user has opened, by path. */
const opened = new Map();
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

/** @type {(path: string) => string} */
const firstFolder = (path) => path.slice(0, path.indexOf("/"));
/** @type {(path: string) => string} */
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/** Removes the files of tabs that were closed long ago, and opened files that no document came from. */
function removeUnusedFiles() {
  const folder = `${storage.ROOT}tabs/`;
  const newestFirst = storage.list(folder).reverse().map((path) => firstFolder(path.slice(folder.length)));
  for (const tab of [...new Set(newestFirst)].filter((tab) => !tabs.isOpen(tab)).slice(KEPT_TABS)) {
    storage.remove(`${folder}${tab}/`);
  }
  const records = storage.list(storage.ROOT).filter((path) => !path.endsWith(".maze.json"));
  const text = records.map((path) => new TextDecoder().decode(storage.read(path))).join();
  for (const path of storage.list(OPENED)) {
    const time = firstFolder(path.slice(OPENED.length));
    // Another tab may be about to write its record.
    if (!text.includes(`${OPENED}${time}/`) && Date.now() - Number(time) > 3_600_000) {
      storage.remove(path);
    }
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
  await tabs.join(location.hash.startsWith("#mazescope="));
  await storage.load((isAtRisk) => (element("at-risk", HTMLElement).hidden = !isAtRisk));
  removeUnusedFiles();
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

export const python = pythonJobs(canSuspend);

export const assets = {
  bytes: bytesOf,
  fetch: fetchOnce,
  /** @type {(path: string) => Promise<void> | undefined} */
  wait: (path) => (canSuspend ? fetchOnce(path) : undefined),
};

export const files = {
  /** @type {() => string} */
  newFolder: () => `${OPENED}${Date.now()}/`,
  /** @type {(path: string, bytes: Uint8Array) => void} */
  add(path, bytes) {
    opened.set(path, bytes);
    if (bytes.length <= MAX_KEPT_BYTES) {
      storage.keepIfPossible(path, bytes);
    }
  },
  /** @type {(path: string) => boolean} */
  has: (path) => files.read(path) !== undefined,
  /** @type {(path: string) => Uint8Array | undefined} */
  read(path) {
    const bytes = opened.get(path) ?? storage.read(path);
    if (bytes || !path.startsWith(OPENED)) {
      return bytes;
    }
    // A file that another names may have been opened before it.
    const earlier = [...storage.list(OPENED), ...opened.keys()].findLast((other) => nameOf(other) === nameOf(path));
    return earlier ? files.read(earlier) : undefined;
  },
  /** @type {(path: string, bytes: Uint8Array) => void} */
  store: (path, bytes) => storage.change(path, bytes.slice()),
  /** @type {() => string[]} */
  stored: () => storage.list(storage.ROOT),
  remove: storage.remove,
  lock: tabs.lock,
  unlock: tabs.unlock,
  /** @type {() => string} */
  tab: () => tabs.id,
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
    // The app's own listener came first, and has written its last changes by now.
    addEventListener("beforeunload", (event) => {
      if (!storage.prepareToClose()) {
        event.preventDefault();
      }
    });
    addEventListener("pagehide", storage.prepareToClose);
  },
  /** @type {(cause: string) => void} */
  failed(cause) {
    element("cover", HTMLElement).hidden = false;
    element("progress", HTMLElement).hidden = true;
    element("message", HTMLElement).textContent = tr("Mazescope cannot run here: {cause}.", { cause });
  },
  /** @type {(text: string) => void} */
  hint(text) {
    const hint = Object.assign(element("hint", HTMLElement), { textContent: text, hidden: false });
    setTimeout(() => (hint.hidden = true), 6000);
  },
  setLanguage,
  chooseFiles: () => element("chooser", HTMLInputElement).click(),
  async readClipboard() {
    try {
      app.openText(await navigator.clipboard.readText());
    } catch {
      page.hint(tr("The browser does not let the page read the clipboard. Press Ctrl+V."));
    }
  },
  /** @type {(title: string) => void} */
  setTitle(title) {
    document.title = title;
  },
  /** @type {(text: string) => void} For a screen reader, which cannot read the canvas. */
  announce(text) {
    element("announcement", HTMLElement).textContent = text;
  },
  /** @type {(fullscreen: boolean) => void} */
  setFullscreen(fullscreen) {
    const change = fullscreen ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    // Presenting works in the page as it is too.
    change?.catch(() => {});
  },
};
