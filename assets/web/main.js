// Checks the browser, loads the app with a progress bar, and passes it files and links.

import init, * as app from "./mazescope.js";
import { prepareLanguage, tr } from "./language.js";
import { connect, element, files, page } from "./platform.js";

/** The endings of the files that another file names, such as a tileset or a scenario's map. */
const NAMED_FILE = /\.(tsx|tsj|ldtkl|map|pgm|png)$/i;
/** As in the app, which would refuse the file only after all of it was read. */
const MAX_BYTES = 2 ** 30;

/** @returns {boolean} */
function hasWebGl() {
  const canvas = document.createElement("canvas");
  return Boolean(canvas.getContext("webgl2") ?? canvas.getContext("webgl"));
}

/**
 * When Chromium emulates a device, it gives the canvas's size in device pixels with the pixel ratio left out.
 * The app would then be drawn too large, and every touch would land in the wrong place.
 */
function correctDevicePixels() {
  const name = "devicePixelContentBoxSize";
  const native = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  if (!native) {
    return;
  }
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      const given = native.call(this);
      if (Math.abs(given[0].inlineSize - inlineSize) <= 1) {
        return given;
      }
      return [Object.setPrototypeOf({ inlineSize, blockSize }, ResizeObserverSize.prototype)];
    },
  });
}

/** @returns {Promise<Response>} The program, whose bytes move the progress bar as they are read. */
async function fetchProgram() {
  const response = await fetch("mazescope_bg.wasm");
  if (!response.ok || !response.body) {
    throw new Error(tr("the server answered {status}", { status: response.status }));
  }
  const progress = element("progress", HTMLProgressElement);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  // Not every server knows this type.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/**
 * Of several files, opens the one that may name the others.
 * @param {FileList | null | undefined} list
 */
async function openFiles(list) {
  const given = [...(list ?? [])];
  const main = given.find((file) => !NAMED_FILE.test(file.name)) ?? given[0];
  if (!main) {
    return;
  }
  try {
    const folder = files.newFolder();
    for (const file of given) {
      if (file.size > MAX_BYTES) {
        throw new Error(tr("it is past the limit of 1 GiB"));
      }
      files.add(folder + file.name, new Uint8Array(await file.arrayBuffer()));
    }
    app.openFile(folder + main.name);
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    page.hint(tr("{file} cannot be read: {cause}", { file: main.name, cause }));
  }
}

function listen() {
  const first = { capture: true };
  const chooser = element("chooser", HTMLInputElement);
  chooser.addEventListener("change", async () => {
    await openFiles(chooser.files);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault(), first);
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFiles(event.dataTransfer?.files);
  }, first);
  addEventListener("paste", (event) => {
    if (!event.clipboardData?.getData("text")) {
      openFiles(event.clipboardData?.files);
    }
  }, first);
  addEventListener("hashchange", () => {
    const link = page.takeLink();
    if (link) {
      app.openText(link);
    }
  });
  // The app's keys that a browser would also act on.
  addEventListener("keydown", (event) => {
    const isCommand = (event.ctrlKey || event.metaKey) && /^[egy]$/i.test(event.key);
    if (isCommand || event.key === "F1" || event.key === "F6") {
      event.preventDefault();
    }
  }, first);
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) {
      page.failed(tr("it has stopped on a fault. Reload the page to get your work back"));
    }
  });
}

const language = prepareLanguage();
if (hasWebGl()) {
  try {
    const program = await WebAssembly.compileStreaming(fetchProgram());
    await language;
    // Other tabs may have changed the stored files while the program was loading.
    await connect(app);
    correctDevicePixels();
    await init({ module_or_path: program });
    listen();
  } catch (error) {
    await language;
    const isOld = error instanceof WebAssembly.CompileError;
    page.failed(isOld ? tr("this browser is too old for it") : String(error));
  }
} else {
  await language;
  page.failed(tr("it needs WebGL, which this browser lacks or has turned off"));
}
