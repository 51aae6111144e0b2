/** @import { Shot } from "./types.js" */
/** @import { Session } from "./session.js" */

import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { heatAgents } from "../views/layers.js";
import { menu } from "./widgets.js";
import { say } from "./words.js";

/**
 * What the map's colours and numbers mean, or the facts of the place pointed at.
 * @param {Session} session
 * @param {Shot} shot
 * @param {string | undefined} pointedAt
 * @param {boolean} hasNumbers
 */
export function legend(session, shot, pointedAt, hasNumbers) {
  const { setup, search } = shot;
  /** @param {string} kind */
  const layerOf = (kind) => setup.layers.find((layer) => layer.kind === kind);
  /**
   * @param {string} look
   * @param {string} text
   */
  const key = (look, text) => html`<span class="key"><i class="swatch ${look}"></i>${text}</span>`;
  const counted = search && !session.compares;
  const field = layerOf("field");
  return html`
    <div class="legend">
      ${setup.scopes.length === 0 ? nothing : [key("open", counted ? say("player.open-count", search.openCount) : say("player.open")), key("closed", counted ? say("player.closed-count", search.closedCount) : say("player.closed"))]}
      ${shot.insight.audit?.overestimated.length ? key("doubted", say("player.overestimated")) : nothing}
      ${layerOf("path") ? key("path", say("layer.path")) : nothing}
      ${costlyTerrains(shot).map((cost) => key(cost > 1 ? "costly" : "cheap", say("player.terrain", cost)))}
      ${layerOf("reservation") ? key("reserved", say("player.reserved")) : nothing}
      ${layerOf("conflict") ? key("conflict", say("player.conflict")) : nothing}
      ${field ? html`<span class=${heatAgents(shot.frame).length > 0 ? "" : "vacant"}>${heatMenu(session, shot, field.id)}</span>` : nothing}
      <span class="hint">${pointedAt ?? reading(session, hasNumbers ? shot : { ...shot, search: undefined })}</span>
    </div>`;
}

/** The costs other than 1 on the map, unless they are so many that the cells must tell. @param {Shot} shot */
function costlyTerrains({ setup: { world } }) {
  if (world.kind !== "grid") return [];
  const costs = world.terrains
    .filter(
      ({ medium, cost }, index) => medium === "land" && cost !== 1 && world.cells.includes(index),
    )
    .map(({ cost }) => cost);
  return costs.length > 2 ? [] : costs;
}

/**
 * @param {Session} session
 * @param {Shot} shot
 * @param {string} layer
 */
function heatMenu(session, { setup, heatAgent }, layer) {
  const follows = session.chosenHeatAgent < 0 && heatAgent >= 0;
  /** @type {[string, string][]} */
  const choices = setup.agents.map(({ name }, index) => [String(index), name]);
  choices.unshift([
    "-1",
    follows ? say("player.following", setup.agents[heatAgent].name) : say("player.follow"),
  ]);
  return menu(
    say("player.heat-of", say(`layer.${layer}`)),
    choices,
    String(session.chosenHeatAgent),
    (value) => session.watch({ chosenHeatAgent: Number(value) }),
  );
}

/**
 * @param {Session} session
 * @param {Shot} shot
 */
function reading(session, { search, setup }) {
  const { held, tool } = session.editor;
  if (held)
    return say(
      "edgeFrom" in held
        ? "player.edge-end"
        : tool === "agent"
          ? "player.goal-next"
          : "player.put-down",
    );
  if (tool === "agent" || tool === "node" || tool === "edge" || tool === "why")
    return say(`player.tool-help.${tool}`);
  if (!search) return "";
  if (session.compares) {
    const informed = session.shots.filter((shot) => shot.search?.informed).length;
    if (informed > 0 && informed < session.shots.length) return say("player.read-mixed");
  }
  if (search.timed) return say("player.read-visits");
  return say(`player.read-${search.informed ? "f" : "g"}-${setup.world.kind}`);
}
