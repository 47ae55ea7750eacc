// Tells the tabs of one browser apart, and finds which folders the others have locked.
//
// A lock's name is a tab's id, a space and a folder. Only a secure address has Web Locks, so elsewhere
// the other tabs are asked.

const ID_KEY = "mazescope-tab";
/** How long the page from before a reload may take to close. */
const CLOSING_MILLISECONDS = 1500;
const ANSWER_MILLISECONDS = 300;

export let id = "";
/** @type {Set<string>} The locks of other tabs when this one started. */
const others = new Set();
/** @type {Map<string, () => void>} This tab's locks, each with what frees it. */
const own = new Map();

/** @type {(name: string) => void} */
function hold(name) {
  const freed = new Promise((free) => own.set(name, () => free(undefined)));
  navigator.locks?.request(name, () => freed).catch(() => {});
}

/** @returns {Promise<string[]>} */
async function askOtherTabs() {
  /** @type {string[]} */
  const names = [];
  const channel = new BroadcastChannel("mazescope");
  channel.onmessage = ({ data }) => (data === "ask" ? channel.postMessage([...own.keys()]) : names.push(...data));
  channel.postMessage("ask");
  await new Promise((resume) => setTimeout(resume, ANSWER_MILLISECONDS));
  return names;
}

/**
 * The locks that are held, once the page that had `earlierId` has closed, if it is closing.
 * @param {string} earlierId
 * @returns {Promise<string[]>}
 */
async function heldLocks(earlierId) {
  try {
    const signal = AbortSignal.timeout(CLOSING_MILLISECONDS);
    await navigator.locks.request(`${earlierId} `, { signal }, () => {}).catch(() => {});
    const held = ((await navigator.locks.query()).held ?? []).map((lock) => lock.name ?? "");
    const hasClosed = !signal.aborted;
    return held.filter((name) => !(hasClosed && name.startsWith(`${earlierId} `)));
  } catch {
    return askOtherTabs();
  }
}

/** @param {boolean} isNewVisit Whether to leave behind what this tab had before, as a link does. */
export async function join(isNewVisit) {
  const newId = crypto.getRandomValues(new Uint32Array(2)).join("-");
  let earlierId = newId;
  try {
    earlierId = sessionStorage.getItem(ID_KEY) ?? newId;
  } catch {
    // Storage is turned off, so there is nothing to come back to.
  }
  for (const name of await heldLocks(earlierId)) {
    others.add(name);
  }
  // A duplicated tab begins with the id of its original.
  id = isNewVisit || isOpen(earlierId) ? newId : earlierId;
  hold(`${id} `);
  try {
    sessionStorage.setItem(ID_KEY, id);
  } catch {
    // As above.
  }
}

/** @type {(tab: string) => boolean} */
export const isOpen = (tab) => tab === id || others.has(`${tab} `);

/** @type {(folder: string) => boolean} */
export function lock(folder) {
  if ([...others, ...own.keys()].some((name) => name.endsWith(folder))) {
    return false;
  }
  hold(`${id} ${folder}`);
  return true;
}

/** @type {(folder: string) => void} */
export function unlock(folder) {
  own.get(`${id} ${folder}`)?.();
  own.delete(`${id} ${folder}`);
}
