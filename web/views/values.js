// What a search's numbers are called and how its nodes look, which depends on what orders it.
/** @import { Search } from "../player/types.js" */
/** @import { Palette } from "./palette.js" */
import { say } from "../player/words.js";

/**
 * The columns of a table of its nodes.
 * @param {Search["priority"]} priority
 * @returns {{ name: string, field: "g" | "h" | "f" }[]}
 */
export function columnsOf(priority) {
  const names = {
    f: ["g", "h", "f"],
    g: ["g"],
    h: ["g", "h"],
    moves: [say("fact.moves")],
    depth: [say("fact.depth")],
    rhs: ["g", "rhs", say("fact.key")],
    k: ["h", "k"],
  }[priority];
  return names.map((name, index) => ({
    name,
    field: /** @type {const} */ (["g", "h", "f"])[index],
  }));
}

/**
 * The number on a place, and a smaller one that explains it.
 * @param {Search} search
 * @param {number} row
 * @param {(value: number) => string} format
 */
export function labelOf(search, row, format) {
  const [g, h] = [search.g[row], search.h[row]];
  switch (search.priority) {
    case "f":
      return { value: format(g + h), note: `${format(g)}+${format(h)}` };
    case "h":
      return { value: format(h), note: "" };
    case "rhs":
      if (g === Infinity && h < g) return { value: `(${format(h)})`, note: "" };
      return { value: format(g), note: g === h ? "" : `rhs ${format(h)}` };
    case "k":
      return { value: format(g), note: g === h || search.closed[row] ? "" : `k ${format(h)}` };
    default:
      return { value: format(g), note: "" };
  }
}

/**
 * @param {Search} search
 * @param {number} row
 */
export function valueFacts(search, row) {
  const [g, h] = [search.g[row], search.h[row]];
  if (search.priority === "f") return [say("fact.sum", g, h, g + h)];
  return columnsOf(search.priority).flatMap(({ name, field }) =>
    field === "f" ? [] : say("fact.value", name, search[field][row]),
  );
}

/**
 * @param {Palette} colours
 * @param {Search} search
 * @param {number} row
 */
export function lookOf(colours, search, row) {
  const tone = search.tones?.[row] ?? 0;
  return search.closed[row]
    ? { fill: [colours.closed, colours["closed-other"], colours["closed-old"]][tone] }
    : { fill: colours.open, stroke: tone === 1 ? colours.heat : colours["open-edge"] };
}

/** The name of the value that decides which node is next. @param {Search["priority"]} priority */
export function orderedBy(priority) {
  const columns = columnsOf(priority);
  return columns[columns.length - 1].name;
}
