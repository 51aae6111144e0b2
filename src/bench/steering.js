// Times a turn of a steering crowd in Chromium, for crowds of several sizes.
// Usage: node steering.js BROWSER

import { inBrowser, report } from "./stopwatch.js";

const SIZES = [500, 1000, 2000, 5000];
const PAGES = 3;
const TURNS = 200;

/** Two streams whose fronts meet at once, so that all the turns are spent in a crush. */
function sceneOf(agents, turns) {
  const side = Math.ceil(1.6 * Math.sqrt(agents / 2));
  const [length, width] = [2 * side + 4, side + 4];
  return {
    algorithm: "crowd",
    options: { count: agents / 2, oncoming: agents / 2, radius: 0.3, turns },
    mesh: {
      outline: [
        [0, 0],
        [length, 0],
        [length, width],
        [0, width],
      ],
    },
    from: [side / 2 + 2, 0, width / 2],
    to: [length - side / 2 - 2, 0, width / 2],
  };
}

/** Runs in the page, with recording on. The time includes mustering and every agent's first search. */
async function timeTurn(scene) {
  const { run } = await import("/engine/polku.js");
  const began = performance.now();
  const { turns } = run(scene).finish();
  return (performance.now() - began) / turns;
}

await inBrowser(process.argv[2], async (browser, address) => {
  for (const agents of SIZES) {
    const times = [];
    for (let count = 0; count < PAGES; count++) {
      const page = await browser.newPage();
      await page.goto(address);
      times.push(await page.evaluate(timeTurn, sceneOf(agents, TURNS)));
      await page.close();
    }
    report(`A turn of ${agents} agents`, times);
  }
});
