// JavaScriptApiTest runs this beside a copy of the built engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadWorld, run } from "./polku.js";

const world = loadWorld("type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n", "ring.map");
const query = { world, algorithm: "astar", from: [0, 1], to: [3, 1] };

test("a result has the fields of --json, and a world is the same after a run", () => {
  const result = run({ ...query, to: [1, 0] }).finish();
  const path = [
    [0, 1],
    [0, 0],
    [1, 0],
  ];
  assert.deepEqual(result, { status: "solved", expanded: 3, peakNodes: 4, cost: 2, path });
  assert.deepEqual(run({ ...query, to: [1, 0] }, { record: false }).finish(), result);
  assert.deepEqual([world.width, world.height, world.passable], [4, 3, 10]);
});

test("steps have a line and a caption, also when they are read later", () => {
  const steps = [...run(query)];
  assert.match(steps.at(-1).caption, /costs 5\./);
  assert.deepEqual(
    { ...steps[1] },
    {
      index: 1,
      line: "astar.pop",
      code: "n ← open node with the lowest f",
      caption: "(0, 1) is the only open node, so it is expanded next, with f = 0 + 3 = 3.",
    },
  );
});

test("a loop does only the work that it needs", () => {
  // The third expansion is scripted to fail, so it shows whether it has been made.
  const lazy = run({
    ...query,
    choices: {
      expand: [
        [0, 1],
        [0, 0],
        [3, 1],
      ],
    },
  });
  for (const step of lazy) if (step.index === 5) break;
  assert.equal(lazy.next().value.index, 6);
  assert.throws(() => lazy.finish(), /Expansion 3 cannot be \(3, 1\)/);
});

test("a run that keeps no trace still advances in a loop", () => {
  const steps = [...run(query, { record: false })];
  assert.ok(steps.length > 3);
  assert.ok(steps.every(({ caption }) => caption === null));
});

test("a scene may hold many agents, a drawing or a graph", () => {
  const agents = [
    { from: [0, 0], to: [3, 0] },
    { from: [3, 0], to: [0, 0] },
  ];
  assert.equal(
    run({ world, algorithm: "ca", agents, options: {}, seed: 1 }).finish().sumOfCosts,
    10,
  );
  assert.equal(run({ algorithm: "dijkstra", map: "S~G" }).finish().cost, 6);
  const graph = { edges: [["a", "b", 1.5]] };
  assert.deepEqual(run({ algorithm: "astar", graph, from: "a", to: "b" }).finish().order, [
    "a",
    "b",
  ]);
});

test("bad input throws an Error with the command line's message", () => {
  const circular = { ...query, options: {} };
  circular.options.self = circular.options;
  const released = run(query);
  released.release();
  const cases = [
    [
      () => loadWorld("height 1\nwidth 2\nmap\n.\n", "bad.map"),
      /^bad\.map:4: This row has 1 cell,/,
    ],
    [() => loadWorld(new Uint8Array(1)), /as a string/],
    [() => run({ ...query, to: [1, 1] }), /^The goal, \(1, 1\), is on a wall\.$/],
    [() => run({ ...query, to: [Number.NaN, 1] }), /^The goal should be a cell/],
    [() => run({ ...query, options: { moves: 5 } }), /“moves” cannot be “5”/],
    [() => run({ ...query, world: {} }), /loadWorld has returned/],
    [() => run(circular), /nested more than/],
    [() => run({}), /needs a “map”, a “graph” or a “mesh”/],
    [() => run("algorithm: astar"), /takes a scene as an object/],
    [() => released.finish(), /released/],
  ];
  for (const [attempt, message] of cases) {
    assert.throws(
      attempt,
      (error) => error.constructor === Error && message.test(error.message),
      String(message),
    );
  }
});
