// A world that changes as the turns go by, and that its agent may see only part of.
/** @import { Frame, Setup, Shot } from "../player/types.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Surface } from "./surface.js" */
import { flatWorld, rowsOf } from "./layers.js";
import { shifted } from "./pen.js";

const MOST_FOGGED_CELLS = 70_000;

/** The last version made of each, so that it is the same object until the next change. @type {WeakMap<Setup, { count: number, setup: Setup }>} */
const versions = new WeakMap();

/**
 * A run's setup, with its world as it is at a turn.
 * @param {Setup} setup
 * @param {Frame} frame
 * @param {number} turn
 * @returns {Setup}
 */
export function atTurn(setup, frame, turn) {
  const made = rowsOf(frame, "changes", 4).filter(([, when]) => when <= turn);
  const known = versions.get(setup);
  if (made.length === 0) return setup;
  if (known?.count === made.length) return known.setup;
  const world = structuredClone(flatWorld(setup));
  for (const [, , place, other, value] of made) {
    if (world.kind === "grid") {
      world.cells[place] = value;
      continue;
    }
    const edge = world.edges.find(
      ({ from, to }) =>
        (from === place && to === other) || (!world.directed && from === other && to === place),
    );
    if (edge) edge.cost = value;
  }
  const version = { count: made.length, setup: { ...setup, world } };
  versions.set(setup, version);
  return version.setup;
}

/**
 * Veils what the agent has not seen, and writes on each cell the turn of its next change.
 * @param {Pen} pen
 * @param {Surface} surface
 * @param {Shot} shot
 */
export function drawChanges(pen, surface, { setup: { world, layers }, frame, turn, edits }) {
  if (world.kind !== "grid") return;
  const { colours } = pen;
  if (layers.some(({ kind }) => kind === "seen") && world.cells.length <= MOST_FOGGED_CELLS) {
    const seen = new Set(
      rowsOf(frame, "seen", 2).flatMap(([, when, place]) => (when <= turn ? place : [])),
    );
    world.cells.forEach((terrain, place) => {
      const isWall = world.terrains[terrain].medium === "solid";
      if (!seen.has(place))
        surface.drawPlace(
          pen,
          place,
          isWall ? { fill: colours.edge } : { fill: colours.muted, alpha: 0.18 },
        );
    });
  }
  const made = new Set(rowsOf(frame, "changes", 4).map(([, when, place]) => `${when} ${place}`));
  const marked = new Set();
  for (const { turn: when, wall, mud, clear } of edits) {
    const [x, y] = /** @type {number[]} */ (wall ?? mud ?? clear);
    const place = y * world.width + x;
    const isPast = when < turn || (when === turn && made.has(`${when} ${place}`));
    if (isPast || marked.has(place) || !surface.shows(place)) continue;
    marked.add(place);
    surface.drawPlace(pen, place, { stroke: colours.heat, width: 2, dash: [3, 3] });
    if (surface.unit < 24) continue;
    const corner = shifted(surface.centre(place), surface.unit * 0.4, -surface.unit * 0.3);
    pen.text(`t${when}`, corner, {
      size: 10,
      fill: colours.heat,
      bold: true,
      halo: colours.card,
      align: "right",
    });
  }
}
