// Holds Pyodide, and runs each job through `assets/tracing/mazescope_page.py`.
// Its origin is not the page's, so it cannot fetch Pyodide's files, and is handed them.

const FOLDER = "https://python.invalid/";

/** @type {(job: string) => string} */
let runJob;

/** @param {Record<string, Blob>} files */
async function start(files) {
  globalThis.fetch = async (address) => {
    const name = String(address).replace(FOLDER, "");
    if (!(name in files)) {
      throw new TypeError("a program in the page has no network");
    }
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name], { headers: { "Content-Type": type } });
  };
  const load = async (/** @type {string} */ name) =>
    import(`data:text/javascript,${encodeURIComponent(await files[name].text())}`);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(load));
  const pyodide = await loadPyodide({
    indexURL: FOLDER,
    createPyodideModule,
    lockFileContents: await files["pyodide-lock.json"].text(),
    // A set then gives its entries in the same order in every run.
    env: { PYTHONHASHSEED: "0" },
  });
  for (const name of Object.keys(files).filter((name) => name.endsWith(".py"))) {
    pyodide.FS.writeFile(name, await files[name].text());
  }
  runJob = pyodide.runPython("from mazescope_page import run_job; run_job");
}

addEventListener("message", async ({ data, ports: [port] }) => {
  if (data.files) {
    await start(data.files).then(
      () => port.postMessage({}),
      (error) => port.postMessage({ failure: String(error) }),
    );
    return;
  }
  try {
    port.postMessage(JSON.parse(runJob(data.job)));
  } catch (error) {
    // Python itself has failed, as it does when a recursion overflows the browser's stack.
    port.postMessage({ code: 1, stderr: String(error), isBroken: true });
  }
});
