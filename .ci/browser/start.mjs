// Measures a new user's first start: the time from the request for the page until the first maze is laid out.
//
//   PAGE=folder CHROMIUM=program node start.mjs

import { address, close, compressFiles, newTab } from "./page.mjs";

const STARTS = 9;
/** Megabits per second, and the milliseconds of a round trip. */
const CONNECTIONS = [[1000, 0], [20, 40]];

await compressFiles();
for (const [megabits, latency] of CONNECTIONS) {
  const times = [];
  for (let start = 0; start < STARTS; start++) {
    const page = await newTab();
    const devTools = await page.context().newCDPSession(page);
    const throughput = (megabits * 1e6) / 8;
    const conditions = { offline: false, latency, downloadThroughput: throughput, uploadThroughput: throughput };
    await devTools.send("Network.emulateNetworkConditions", conditions);
    await page.goto(address, { waitUntil: "commit" });
    const hasMaze = () => document.title.startsWith("BFS") && performance.now();
    const time = await page.waitForFunction(hasMaze, undefined, { polling: 5 });
    times.push(Number(await time.jsonValue()));
    await page.context().close();
  }
  times.sort((one, other) => one - other);
  console.log(`${megabits} Mbit/s, ${latency} ms: ${times[(STARTS - 1) / 2].toFixed(0)} ms`);
}
await close();
