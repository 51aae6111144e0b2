// Edits make a new scene, and give back the old one where they would make it invalid.

/** @import { FullScene, GridWorld, Tool, World } from "./types.js" */
/** @import { Place } from "../engine/types.js" */

/** @typedef {{ agent: number, end: "from" | "to" }} Marker an agent's start or goal */

const WALL = "#";
const FLOOR = ".";

/** @type {Partial<Record<Tool, string>>} */
const SYMBOLS = { wall: WALL, mud: "~", erase: FLOOR };

/**
 * @param {World} world
 * @param {number} place
 * @returns {Place}
 */
function written(world, place) {
  if (world.kind === "graph") return world.nodes[place].name;
  return [place % world.width, Math.floor(place / world.width)];
}

/**
 * @param {Place} place
 * @param {number} size
 * @returns {Place[]}
 */
function footprint(place, size = 1) {
  if (typeof place === "string") return [place];
  return Array.from({ length: size * size }, (_, i) => [
    place[0] + (i % size),
    place[1] + Math.floor(i / size),
  ]);
}

/**
 * @param {Place[]} some
 * @param {Place[]} others
 */
function overlap(some, others) {
  return some.some((place) => others.some((other) => String(place) === String(other)));
}

/**
 * The position of a cell in a scene's map, whose rows each end in a newline.
 * @param {GridWorld} world
 * @param {number} place
 */
function offsetOf(world, place) {
  return place + Math.floor(place / world.width);
}

/**
 * @param {FullScene} scene
 * @param {World} world
 * @param {Place} place
 */
function isFree(scene, world, place) {
  if (typeof place === "string" || world.kind !== "grid") return true;
  const [x, y] = place;
  return (
    x < world.width &&
    y < world.height &&
    scene.map?.[offsetOf(world, y * world.width + x)] !== WALL
  );
}

/**
 * @param {FullScene} scene
 * @param {World} world
 * @param {Marker} marker
 * @param {number} place
 * @returns {FullScene}
 */
export function moveMarker(scene, world, { agent, end }, place) {
  const target = written(world, place);
  const covered = footprint(target, scene.agents[agent].size);
  const taken = scene.agents.some(
    (other, index) => index !== agent && overlap(covered, footprint(other[end], other.size)),
  );
  const unmoved = String(target) === String(scene.agents[agent][end]);
  if (unmoved || taken || !covered.every((cell) => isFree(scene, world, cell))) return scene;
  const agents = scene.agents.map((old, index) =>
    index === agent ? { ...old, [end]: target } : old,
  );
  return { ...scene, agents };
}

/**
 * A start that is put down on another's start trades places with it; and likewise a goal.
 * @param {FullScene} scene
 * @param {World} world
 * @param {Marker} marker
 * @param {Place} origin where it was picked up
 * @param {number} place
 * @returns {FullScene}
 */
export function trade(scene, world, { agent, end }, origin, place) {
  const target = written(world, place);
  const other = scene.agents.findIndex((each) => String(each[end]) === String(target));
  if (other < 0 || other === agent || scene.agents[other].size !== scene.agents[agent].size)
    return scene;
  const agents = scene.agents.map((old, index) =>
    index === agent || index === other ? { ...old, [end]: index === agent ? target : origin } : old,
  );
  return { ...scene, agents };
}

/**
 * What a stroke that begins on a cell paints: the tool's terrain, or floor if it is there already.
 * @param {FullScene} scene
 * @param {GridWorld} world
 * @param {Tool} tool
 * @param {number} place
 */
export function symbolForStroke(scene, world, tool, place) {
  const symbol = SYMBOLS[tool] ?? FLOOR;
  return scene.map?.[offsetOf(world, place)] === symbol ? FLOOR : symbol;
}

/**
 * @param {FullScene} scene
 * @param {GridWorld} world
 * @param {number[]} places
 * @param {string} symbol
 * @returns {FullScene}
 */
export function paint(scene, world, places, symbol) {
  const ends = scene.agents.flatMap(({ from, to, size }) => [
    ...footprint(from, size),
    ...footprint(to, size),
  ]);
  let map = scene.map ?? "";
  for (const place of places) {
    if (symbol !== WALL || !overlap([written(world, place)], ends)) {
      const offset = offsetOf(world, place);
      map = map.slice(0, offset) + symbol + map.slice(offset + 1);
    }
  }
  return map === scene.map ? scene : { ...scene, map };
}

/**
 * The cells on a line, so that a fast stroke leaves no gap. The first is left out.
 * @param {GridWorld} world
 * @param {number} from
 * @param {number} to
 */
export function cellsBetween({ width }, from, to) {
  const dx = (to % width) - (from % width);
  const dy = Math.floor(to / width) - Math.floor(from / width);
  const count = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length: count }, (_, index) => {
    const part = (index + 1) / count;
    return from + Math.round(dy * part) * width + Math.round(dx * part);
  });
}
