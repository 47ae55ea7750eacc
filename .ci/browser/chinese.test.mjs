// The page in Chinese: it follows the browser, fetches only what it needs, and takes an input method.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { waitForStored } from "./maze.mjs";
import { address, click, close, newTab, press, settle, waitForTitle } from "./page.mjs";

after(close);

const CHINESE_FILES = ["fonts/NotoSansSC-Regular.otf", "languages/zh-CN.po"];
/** View, Language, and the last language, in the English page. */
const CHOOSING_CHINESE = [[165, 20], [220, 56], [470, 112]];

async function openTab(locale) {
  const page = await newTab({ locale });
  const fetched = [];
  page.on("request", (request) => /\/(fonts|languages)\//.test(request.url()) && fetched.push(request.url().slice(address.length)));
  await page.goto(address);
  return { page, fetched };
}

test("a Chinese browser gets Chinese, and types it through an input method", async () => {
  const { page, fetched } = await openTab("zh-CN");
  await waitForTitle(page, "BFS 与 DFS");
  assert.deepEqual(fetched.sort(), CHINESE_FILES);
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
  assert.match(await page.locator("#at-risk").textContent(), /浏览器存储/);

  await press(page, "Shift+M");
  const inputMethod = await page.context().newCDPSession(page);
  await inputMethod.send("Input.imeSetComposition", { text: "dui lie", selectionStart: 7, selectionEnd: 7 });
  await settle(page);
  await inputMethod.send("Input.insertText", { text: "队列" });
  await waitForStored(page, ".json", '"队列"');
  await page.close();
});

test("an English page fetches no Chinese until that is chosen, and then keeps it", async () => {
  const { page, fetched } = await openTab("en-GB");
  await waitForTitle(page, "BFS against DFS");
  await press(page, "Home");
  assert.deepEqual(fetched, []);
  for (const at of CHOOSING_CHINESE) {
    await click(page, at);
  }
  await waitForTitle(page, "BFS 与 DFS");
  assert.deepEqual(fetched.sort(), CHINESE_FILES);
  await waitForStored(page, "settings.json", "zh-CN");
  await page.reload();
  await waitForTitle(page, "BFS 与 DFS");
  await page.close();
});

test("without its catalogue, the page starts in English", async () => {
  const page = await newTab({ locale: "zh-CN" });
  await page.route("**/languages/*", (route) => route.abort());
  await page.goto(address);
  await waitForTitle(page, "BFS against DFS");
  await page.close();
});
