// Real touch events, each of which begins inside the maze.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { at, saved, withOpenMaze } from "./maze.mjs";
import { close, newTab, press, settle } from "./page.mjs";

after(close);

async function touchScreen(deviceScaleFactor) {
  const page = await withOpenMaze(await newTab({ hasTouch: true, deviceScaleFactor }));
  const session = await page.context().newCDPSession(page);
  const touch = async (type, ...points) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await settle(page);
  };
  const pinch = async ([x, y]) => {
    await touch("touchStart", [x, y]);
    await touch("touchStart", [x, y], [x + 64, y]);
    await touch("touchMove", [x - 40, y], [x + 104, y]);
    await touch("touchEnd");
  };
  return { page, touch, pinch };
}

for (const ratio of [1, 2]) {
  test(`a tap and a drag each draw once, and a pinch only zooms, at a pixel ratio of ${ratio}`, async () => {
    const { page, touch, pinch } = await touchScreen(ratio);
    await touch("touchStart", at(0, 2));
    await touch("touchEnd");
    await touch("touchStart", at(2, 0));
    await touch("touchMove", at(2, 1));
    await touch("touchEnd");
    assert.deepEqual((await saved(page)).cells, [["..#..", "..#..", "#...."]]);

    const pane = { clip: { x: 20, y: 130, width: 340, height: 100 } };
    const before = await page.screenshot(pane);
    await pinch(at(1, 1));
    assert.notDeepEqual(await page.screenshot(pane), before);
    assert.doesNotMatch(await page.title(), /^\*/);
  });
}

test("in a game, a tap walks once and a pinch not at all", async () => {
  const { page, touch, pinch } = await touchScreen(1);
  await press(page, "Control+Alt+4");
  // This cell is in no straight line from the start, so a tap is one move.
  const offTheLine = [780, 430];
  await touch("touchStart", offTheLine);
  await touch("touchEnd");
  await pinch(offTheLine);
  assert.equal((await saved(page)).view.game.moves, "right");
});
