// The page's own few sentences in the user's language. They come from the same catalogue as the app's.

import { bytesOf, fetchOnce } from "./assets.js";

/** The key under which a tab keeps the language that it showed last, for a reload. */
const LAST_LANGUAGE = "mazescope-language";
const CHINESE_FONT = "fonts/NotoSansSC-Regular.otf";

/** @type {Map<string, string>} */
let translations = new Map();

/**
 * @param {string} english
 * @param {Record<string, unknown>} [values] For the names in braces.
 * @returns {string}
 */
export function tr(english, values = {}) {
  return (translations.get(english) || english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Shows the page's sentences in a language whose catalogue has been fetched.
 * @param {string} tag
 */
export function setLanguage(tag) {
  // A PO file may continue a string on the next line.
  const catalogue = new TextDecoder().decode(bytesOf(`languages/${tag}.po`)).replace(/"\r?\n"/g, "");
  const entries = catalogue.matchAll(/^msgctxt "page"\s+msgid (".*")\s+msgstr (".*")/gm);
  translations = new Map(Array.from(entries, ([, english, text]) => [JSON.parse(english), JSON.parse(text)]));
  document.documentElement.lang = tag;
  const sentences = {
    "loading": tr("Loading…"),
    "at-risk": tr("Your changes cannot be kept: the browser's storage is full, or turned off. Save the maze before you leave."),
    "loading-python": tr("Loading Python…"),
  };
  for (const [id, sentence] of Object.entries(sentences)) {
    document.getElementById(id)?.replaceChildren(sentence);
  }
  try {
    sessionStorage.setItem(LAST_LANGUAGE, tag);
  } catch {
    // With the storage turned off, the next start goes by the browser's language.
  }
}

/** @returns {string} The language that the app will probably choose. */
function expectedLanguage() {
  const known = document.documentElement.dataset.languages?.split(" ") ?? [];
  const asked = [...navigator.languages];
  try {
    asked.unshift(sessionStorage.getItem(LAST_LANGUAGE) ?? "");
  } catch {
    // The storage is turned off.
  }
  const nearest = (/** @type {string} */ tag) =>
    known.find((other) => other === tag) ?? known.find((other) => other.split("-")[0] === tag.split("-")[0]);
  return asked.map(nearest).find(Boolean) ?? "en";
}

/** Fetches what that language needs while the app loads, so that the first frame is not in English. */
export async function prepareLanguage() {
  const tag = expectedLanguage();
  const font = tag.startsWith("zh") ? fetchOnce(CHINESE_FONT) : undefined;
  if (tag !== "en") {
    await fetchOnce(`languages/${tag}.po`);
  }
  setLanguage(tag);
  await font;
}
