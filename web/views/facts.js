// What the map shows, in words: for tables, for the pointer and for screen readers.

/** @import { Setup, Shot, World } from "../player/types.js" */
/** @import { Bump, Conflict, Reservation } from "./layers.js" */

import { meshes } from "../player/meshes.js";
import { say, sayList } from "../player/words.js";
import { FOR_EVER, heatOf, layersOf, movesByAgent, placeAt, reservations } from "./layers.js";
import { valueFacts } from "./values.js";

/**
 * @param {World} world
 * @param {number} place
 */
export function nameOf(world, place) {
  if (world.kind === "mesh") return meshes().nameOf(world, place);
  if (world.kind === "graph") return world.nodes[place].name;
  return `(${place % world.width}, ${Math.floor(place / world.width)})`;
}

/**
 * The place that a learner means by a name or a pair of numbers.
 * @param {World} world
 * @param {string} name
 */
export function placeNamed(world, name) {
  if (world.kind === "mesh") return meshes().placeNamed(world, name);
  if (world.kind === "graph") {
    const names = world.nodes.map((node) => node.name);
    const exact = names.indexOf(name.trim());
    const node =
      exact >= 0
        ? exact
        : names.findIndex((each) => each.toLowerCase() === name.trim().toLowerCase());
    return node < 0 ? undefined : node;
  }
  const [, x, y] = (/^[\s([]*(\d+)[\s,;]+(\d+)[\s)\]]*$/.exec(name) ?? []).map(Number);
  return x < world.width && y < world.height ? y * world.width + x : undefined;
}

/**
 * @param {Conflict} conflict
 * @param {Setup} setup
 */
export function describeConflict({ place, from, agents }, setup) {
  const names = sayList(agents.map((agent) => setup.agents[agent].name));
  return say(
    from === place ? "fact.meeting" : "fact.swap",
    names,
    nameOf(setup.world, place),
    nameOf(setup.world, from),
  );
}

/**
 * @param {Bump} bump
 * @param {Setup} setup
 */
export function describeBump({ place, agent, blocker }, { agents, world }) {
  return say("fact.bump", agents[agent].name, agents[blocker].name, nameOf(world, place));
}

/** A reservation's turns, as short as a corner of a cell needs. @param {Reservation} reservation */
export function turnsOf({ first, last }) {
  if (last === first) return String(first);
  return last === FOR_EVER ? `${first}+` : `${first}–${last}`;
}

/**
 * Everything shown at one place.
 * @param {Shot} shot
 * @param {number} place
 */
export function describePlace(shot, place) {
  const facts = [
    ...groundFacts(shot, place),
    ...searchFacts(shot, place),
    ...agentFacts(shot, place),
  ];
  const name = nameOf(shot.setup.world, place);
  return facts.length > 0 ? say("fact.place", name, facts.join(", ")) : name;
}

/**
 * @param {Shot} shot
 * @param {number} place
 */
function groundFacts({ setup: { world, agents, algorithm } }, place) {
  const facts = world.kind === "mesh" ? meshes().groundFacts(world, place) : [];
  if (world.kind === "grid") {
    const { medium, cost } = world.terrains[world.cells[place]];
    if (medium !== "land") facts.push(say(`fact.${medium}`));
    else if (cost !== 1) facts.push(say("player.terrain", cost));
  }
  for (const { name, from, to } of agents) {
    if (from === place)
      facts.push(say(algorithm.manyAgents ? "fact.start-of" : "fact.start", name));
    if (to === place) facts.push(say(algorithm.manyAgents ? "fact.goal-of" : "fact.goal", name));
  }
  return facts;
}

/**
 * @param {Shot} shot
 * @param {number} place
 */
function searchFacts({ search, setup }, place) {
  const row = search?.places.indexOf(place) ?? -1;
  if (!search || row < 0) return [];
  if (search.timed) return [say("fact.visits", search.closed[row], search.h[row])];

  const facts = [
    say(search.closed[row] ? "player.closed" : "player.open"),
    ...valueFacts(search, row),
  ];
  if (search.parents[row] >= 0)
    facts.push(say("fact.parent", nameOf(setup.world, search.parents[row])));
  return facts;
}

/**
 * @param {Shot} shot
 * @param {number} place
 */
function agentFacts({ setup: { agents, algorithm }, frame, moves, turn, heatAgent }, place) {
  const facts = reservations(frame)
    .filter((reservation) => reservation.place === place)
    .map((reservation) =>
      say("fact.reserved", agents[reservation.agent].name, turnsOf(reservation)),
    );
  const heat = heatOf(frame, heatAgent).get(place);
  const field = layersOf(frame, "field")[0]?.id;
  if (heat && algorithm.manyAgents) facts.push(say("fact.heat", heat, agents[heatAgent].name));
  else if (heat) facts.push(say("fact.amount", heat, say(`layer.${field}`)));
  for (const { id, kind, values } of frame.layers) {
    if ((kind === "spots" || kind === "area") && values.includes(place))
      facts.push(say(`layer.${id}`));
  }
  movesByAgent(frame, moves).forEach((path, agent) => {
    if (path && placeAt(path, turn) === place) facts.push(say("fact.here", agents[agent].name));
  });
  return facts;
}
