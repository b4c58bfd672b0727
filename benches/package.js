// Prints the milliseconds that the npm package takes for its first SVG, and for a seed once it is warm: package.js SEED

/** @type {typeof import("harbour-town")} */
const { render } = await import(new URL("../dist/npm/node.js", import.meta.url).href);
const [WARMING, ROUNDS] = [5, 5];

const times = [];
for (let round = 0; round < WARMING + ROUNDS; round++) {
  const start = performance.now();
  // Other towns warm it, so that it gains nothing from having drawn this one.
  await render({ seed: round < WARMING ? `warming ${round}` : process.argv[2] });
  times.push(performance.now() - start);
}
console.log(times[0], times.slice(WARMING).sort((a, b) => a - b)[ROUNDS >> 1]);
