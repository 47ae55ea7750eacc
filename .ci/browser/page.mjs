// Serves the built page on loopback, and drives it in headless Chromium.

import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const folder = process.env.PAGE ?? "../../target/page";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** @type {Map<string, Buffer>} */
const compressed = new Map();

/** From now on, serves the files at the top of the folder with brotli, as a web host would. */
export async function compressFiles() {
  for (const file of await readdir(folder, { withFileTypes: true })) {
    if (file.isFile()) {
      compressed.set(join(folder, file.name), brotliCompressSync(await readFile(join(folder, file.name))));
    }
  }
}

const server = createServer(async (request, response) => {
  const path = join(folder, request.url === "/" ? "index.html" : normalize(request.url ?? ""));
  const body = compressed.get(path) ?? (await readFile(path).catch(() => undefined));
  if (compressed.has(path)) {
    response.setHeader("Content-Encoding", "br");
  }
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
  response.end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
export const address = `http://127.0.0.1:${port}/`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--enable-unsafe-swiftshader"] });

export async function close() {
  await browser.close();
  server.close();
}

/**
 * A tab of a new user, who has nothing stored.
 * @param {import("playwright-core").BrowserContextOptions} [options]
 * @returns {Promise<Page>}
 */
export async function newTab(options) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport: { width: 1440, height: 860 }, permissions, ...options });
  // With no GPU, a frame at a pixel ratio of 2 can take a second.
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  page.on("pageerror", (error) => {
    throw error;
  });
  return page;
}

/**
 * Lets some frames pass, however long they take.
 * @param {Page} page
 */
export async function settle(page) {
  for (let frame = 0; frame < 6; frame++) {
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 30))));
  }
}

/**
 * @param {Page} page
 * @param {string} title How the document's title begins.
 */
export async function waitForTitle(page, title) {
  await page.waitForFunction((title) => document.title.startsWith(title), title);
  await settle(page);
}

/**
 * @param {Page} page
 * @param {...string} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

/**
 * @param {Page} page
 * @param {string} text
 */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press(page, "Control+v");
}

/**
 * @param {Page} page
 * @param {[number, number]} from
 * @param {[number, number]} to
 */
export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
  await settle(page);
}

/**
 * Presses and releases within one frame. With a slow frame between the two, the app would see a long press.
 * @param {Page} page
 * @param {[number, number]} at
 */
export async function click(page, at) {
  await page.mouse.move(...at);
  await settle(page);
  await page.evaluate(([clientX, clientY]) => {
    for (const type of ["pointerdown", "pointerup"]) {
      document.getElementById("canvas")?.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
    }
  }, at);
  await settle(page);
}

/**
 * The file that a key downloads.
 * @param {Page} page
 * @param {string} key
 * @returns {Promise<{ name: string, bytes: Buffer }>}
 */
export async function download(page, key) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), press(page, key)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
