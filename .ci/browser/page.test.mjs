// The page loads, and files, pictures and links go in and out.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { OPEN, saved, storedText, STROKE, WALLED, withOpenMaze } from "./maze.mjs";
import { address, click, close, download, drag, folder, newTab, press, waitForTitle } from "./page.mjs";

after(close);

const SLIDE_BUTTON = [902, 310];

test("the folder takes at most 3.05 MB with brotli, without what is fetched when needed", () => {
  const names = readdirSync(folder).filter((name) => !["python", "fonts", "languages"].includes(name));
  const sizes = names.map((name) => brotliCompressSync(readFileSync(join(folder, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 3_050_000, `${total} bytes`);
});

test("a wall and a step reach a picture, a reload and a link", async () => {
  const page = await withOpenMaze(await newTab());
  await drag(page, ...STROKE);
  await press(page, "Home", "ArrowRight", "ArrowRight", "ArrowRight", "Control+e");
  const picture = await download(page, "Enter");
  assert.deepEqual([picture.name, picture.bytes.toString("latin1", 1, 4), picture.bytes.readUInt32BE(16)], ["Pasted maze.png", "PNG", 1920]);

  await press(page, "t");
  await page.reload();
  await waitForTitle(page, "*Pasted maze");
  assert.match(await storedText(page, "settings.json"), /"light"/i);
  await press(page, "Shift+L");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const student = await newTab();
  await student.goto(link);
  await waitForTitle(student, "Linked maze");
  for (const tab of [page, student]) {
    const maze = await saved(tab);
    assert.deepEqual([maze.cells, maze.view.step], [WALLED, 3]);
  }
});

test("files come in by Open and by a drop, with those that they name", async () => {
  const page = await withOpenMaze(await newTab());
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Control+o")]);
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await chooser.setFiles([file("a.map", "type octile\nheight 1\nwidth 3\nmap\n..@\n"), file("a.scen", "version 1\n0 a.map 3 1 1 0 0 0 1\n")]);
  await waitForTitle(page, "a.scen");
  assert.deepEqual((await saved(page)).start, [1, 0, 0]);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["maze = [[0, 1], [0, 0]]"], "work.py"));
    return transfer;
  });
  await page.dispatchEvent("#canvas", "drop", { dataTransfer });
  await waitForTitle(page, "work.py");
  assert.deepEqual((await saved(page)).cells, [[".#", ".."]]);
});

test("it works in a browser that cannot suspend a worker", async () => {
  const page = await newTab();
  await page.addInitScript(() => delete WebAssembly.Suspending && delete WebAssembly.promising);
  assert.equal((await saved(await withOpenMaze(page))).width, 5);
});

test("a browser with no WebGL is told so", async () => {
  const page = await newTab();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(address);
  await page.getByText("it needs WebGL").waitFor();
});

test("the Chinese font is fetched only for Chinese text, and a slide has its letters", async () => {
  const page = await newTab();
  const fonts = [];
  page.on("request", (request) => request.url().includes("/fonts/") && fonts.push(request.url()));
  await withOpenMaze(page);
  assert.equal(fonts.length, 0);
  const pictures = [];
  for (const name of ["迷宫", "搜索"]) {
    await page.setInputFiles("#chooser", { name: `${name}.txt`, mimeType: "text/plain", buffer: Buffer.from(OPEN) });
    await waitForTitle(page, name);
    await press(page, "Control+e");
    // The dialog remembers that Slide was chosen.
    if (pictures.length === 0) {
      await click(page, SLIDE_BUTTON);
    }
    pictures.push((await download(page, "Enter")).bytes);
  }
  assert.equal(fonts.length, 1);
  assert.ok(!pictures[0].equals(pictures[1]));
  await page.close();
});
