// Runs users' Python programs in a worker, one at a time. `src/process/page.rs` says what a job and its result hold.

import { tr } from "./language.js";

/** @typedef {{ seconds: number }} Job */
/** @typedef {{ code?: number | null, stderr?: string, seconds?: number, failure?: string, isBroken?: boolean }} Result */

const FILES = [
  "worker.js",
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
  ...["page", "prepare", "run", "log", "variables"].map((name) => `mazescope_${name}.py`),
];
/** A program stops itself at its time limit. If it has not done so this many seconds later, the worker is ended. */
const GRACE_SECONDS = 1;
const POLL_MILLISECONDS = 50;

/** @type {Promise<Record<string, Blob>> | undefined} */
let files;
/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, string | undefined>} The jobs that are still wanted, each with its result once it has one. */
const jobs = new Map();
let lastJob = 0;
/** Settles when the last job has ended. */
let queue = Promise.resolve();

/**
 * @param {HTMLProgressElement | null} bar
 * @returns {Promise<Record<string, Blob>>}
 */
async function download(bar) {
  bar?.setAttribute("value", "0");
  const fetchFile = async (/** @type {string} */ name) => {
    const response = await fetch(`python/${name}`);
    if (!response.ok || !response.body) {
      throw new Error(`the server answered ${response.status} for ${name}`);
    }
    const counter = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, output) {
        bar?.setAttribute("value", String(bar.value + chunk.length));
        output.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body.pipeThrough(counter)).blob()];
  };
  return Object.fromEntries(await Promise.all(FILES.map(fetchFile)));
}

/**
 * The worker's answer, or nothing if it takes longer than `seconds`. A program can reach the worker's own
 * JavaScript, so it answers on a channel of its own for each message.
 * @param {Worker} worker
 * @param {unknown} message
 * @param {number} seconds
 * @returns {Promise<Result | undefined>}
 */
function ask(worker, message, seconds) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    const timer = setTimeout(resolve, 1000 * seconds);
    port1.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(data);
    };
    worker.onerror = (event) => reject(new Error(event.message ?? "its worker did not start"));
    worker.postMessage(message, [port2]);
  });
}

/** @returns {Promise<Worker>} */
async function startWorker() {
  const notice = document.getElementById("python");
  notice?.toggleAttribute("hidden", false);
  try {
    files ??= download(notice?.querySelector("progress") ?? null);
    const loaded = await files;
    // A worker from a data: address has an origin of its own, and so cannot open the page's storage.
    const script = encodeURIComponent(await loaded["worker.js"].text());
    const started = new Worker(`data:text/javascript,${script}`, { type: "module" });
    const answer = await ask(started, { files: loaded }, 120);
    if (!answer || answer.failure) {
      started.terminate();
      throw new Error(answer?.failure ?? tr("it took too long"));
    }
    return started;
  } catch (error) {
    files = undefined;
    throw error;
  } finally {
    notice?.toggleAttribute("hidden", true);
  }
}

/**
 * @param {string} text A job as JSON.
 * @returns {Promise<Result>}
 */
async function run(text) {
  try {
    worker ??= await startWorker();
    const [began, limit] = [performance.now(), /** @type {Job} */ (JSON.parse(text)).seconds];
    const result = await ask(worker, { job: text }, limit + GRACE_SECONDS);
    if (!result || result.isBroken) {
      worker.terminate();
      worker = undefined;
    }
    return { ...result, seconds: (performance.now() - began) / 1000 };
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    return { failure: tr("Python could not be loaded: {cause}", { cause }) };
  }
}

/**
 * @param {boolean} canWait Whether the app can wait for a promise.
 */
export const pythonJobs = (canWait) => ({
  /** @type {(job: string) => number} */
  start(job) {
    const id = ++lastJob;
    if (!canWait) {
      const failure = tr("this browser lacks WebAssembly's JavaScript Promise Integration; use Chrome or Edge, or the desktop app");
      jobs.set(id, JSON.stringify({ failure }));
      return id;
    }
    jobs.set(id, undefined);
    queue = queue.then(async () => {
      const result = jobs.has(id) ? await run(job) : undefined;
      if (jobs.has(id)) {
        jobs.set(id, JSON.stringify(result));
      }
    });
    return id;
  },
  /** @type {(id: number) => string | undefined} */
  take(id) {
    const result = jobs.get(id);
    if (result !== undefined) {
      jobs.delete(id);
    }
    return result;
  },
  /** @type {(id: number) => void} One that has begun runs on to its limit, since a new worker takes seconds to start. */
  cancel: (id) => void jobs.delete(id),
  /** @type {() => Promise<unknown>} */
  wait: () => Promise.race([queue, new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS))]),
});
