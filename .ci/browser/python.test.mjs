// A user's Python program in the page. The verdict is read from what the page tells a screen reader.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { waitForStored } from "./maze.mjs";
import { address, close, newTab, paste, press, settle, waitForTitle } from "./page.mjs";

after(close);

const RIGHT = readFileSync("../../examples/templates/bfs.py", "utf8");
const WRONG = RIGHT.replace("0 <= nr <", "0 < nr <");
const MAZE = ".....\n.##..\nS.#.G\n..#..\n..#..\n";

async function openTab(link = address) {
  const page = await newTab();
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.goto(link);
  return { page, requests };
}

async function withCode(code) {
  const { page, requests } = await openTab();
  await waitForTitle(page, "BFS");
  await paste(page, MAZE);
  await paste(page, code);
  return { page, requests };
}

const waitForVerdict = (page, words) => page.locator("#announcement", { hasText: words }).waitFor({ state: "attached", timeout: 300_000 });
const fetchesPython = (requests) => requests.some((url) => url.includes("/python/"));

async function replaceCode(page, code) {
  await page.mouse.move(1200, 300);
  await settle(page);
  await page.mouse.click(1200, 300);
  await settle(page);
  await press(page, "Control+a");
  await paste(page, code);
}

test("a link carries a wrong bound, which runs on Run, is found at its line, and is mended there", async () => {
  const teacher = await withCode(WRONG);
  await press(teacher.page, "Shift+L");
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());
  await teacher.page.close();

  const { page, requests } = await openTab(link);
  await waitForTitle(page, "Linked maze");
  assert.ok(!fetchesPython(requests));
  await press(page, "Control+Enter");
  await waitForVerdict(page, "Line 16 turned away row 0, column 0");
  await replaceCode(page, `${RIGHT}# mended\n`);
  await waitForVerdict(page, /^Right/);
  assert.ok(fetchesPython(requests));
  assert.deepEqual(requests.filter((url) => url.startsWith("http") && !url.startsWith(address)), []);
  await waitForStored(page, "origin.json", "# mended");
  await page.close();
});

test("an endless loop ends at the limit, and the next program runs", async () => {
  // Python cannot stop a loop in its own library, so the worker has to be ended.
  const { page } = await withCode(RIGHT.replace("    queue =", "    if len(maze[0]) == 31:\n        sum(iter(int, 1))\n    queue ="));
  await paste(page, `S${".".repeat(30)}\n${".".repeat(30)}G\n`);
  await press(page, "Control+Enter");
  await waitForVerdict(page, "Did not finish");
  await replaceCode(page, RIGHT);
  await waitForVerdict(page, /^Right/);
  await page.close();
});

test("a program cannot open the page's storage", async () => {
  // It is a right search only if the storage is refused to it.
  const check = `import js
try:
    js.indexedDB.open("mazescope")
    WALL = 0
except Exception as error:
    WALL = 1 if "SecurityError" in str(error) else 0
`;
  const { page } = await withCode(check + RIGHT.replace("maze[nr][nc] == 0", "maze[nr][nc] != WALL").replace("    return -1", "    return -1 if WALL else 0"));
  await press(page, "Control+Enter");
  await waitForVerdict(page, /^(Right|Wrong|Cannot|Crashed)/);
  assert.match(await page.locator("#announcement").textContent(), /^Right/);
  await page.close();
});
