const NAMES = /** @type {const} */ ([
  "card",
  "ink",
  "muted",
  "floor",
  "wall",
  "water",
  "costly",
  "cheap",
  "hatch",
  "edge",
  "open",
  "open-edge",
  "closed",
  "parent",
  "path",
  "on-colour",
  "start",
  "goal",
  "heat",
]);
export const AGENT_COLOURS = 8;

/** @typedef {Record<typeof NAMES[number], string> & { font: string, agent(index: number): string }} Palette */

/**
 * The style sheet's colours, so that a canvas follows the theme.
 * @param {Element} element
 * @returns {Palette}
 */
export function readPalette(element) {
  const style = getComputedStyle(element);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  const agents = Array.from({ length: AGENT_COLOURS }, (_, index) => colour(`agent-${index}`));
  const named = /** @type {Record<typeof NAMES[number], string>} */ (
    Object.fromEntries(NAMES.map((name) => [name, colour(name)]))
  );
  return { ...named, font: style.fontFamily, agent: (index) => agents[index % AGENT_COLOURS] };
}
