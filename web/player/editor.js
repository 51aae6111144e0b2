/** @import { FullScene, Setup, Tool } from "./types.js" */
/** @import { Marker } from "./editing.js" */

import { cellsBetween, moveMarker, paint, symbolForStroke, trade } from "./editing.js";

/**
 * Turns presses, drags and releases on places into edits. A marker is either dragged, or picked up
 * by one tap and put down by the next.
 */
export class Editor {
  /** @type {Tool | undefined} */
  tool;
  /** @type {Marker | undefined} */
  held;
  /** @type {{ last: number | undefined, dragged: boolean, symbol?: string } | undefined} */
  #stroke;
  /** Where the held marker was picked up. @type {FullScene["from"]} */
  #origin;
  #figure;

  /** @param {{ scene: FullScene, setup: Setup, edit(scene: FullScene): void }} figure */
  constructor(figure) {
    this.#figure = figure;
  }

  /** @param {Tool | undefined} tool */
  choose(tool) {
    this.tool = tool;
    this.held = undefined;
  }

  /** Whether a press here begins a drag, which must then not scroll the page. @param {number} place */
  grabs(place) {
    return this.tool === "move" ? this.#markerAt(place) !== undefined : this.tool !== undefined;
  }

  /** @param {number} place */
  press(place) {
    const { scene, setup } = this.#figure;
    if (this.tool === "move" && this.held) {
      this.#figure.edit(moveMarker(scene, setup.world, this.held, place));
      this.#stroke = { last: place, dragged: true };
    } else if (this.tool === "move") {
      this.held = this.#markerAt(place);
      this.#origin = this.held && scene.agents[this.held.agent][this.held.end];
      this.#stroke = this.held && { last: place, dragged: false };
    } else if (this.tool && setup.world.kind === "grid") {
      const symbol = symbolForStroke(scene, setup.world, this.tool, place);
      this.#stroke = { last: place, dragged: false, symbol };
      this.#figure.edit(paint(scene, setup.world, [place], symbol));
    }
  }

  /** @param {number | undefined} place none while the pointer is off the map */
  drag(place) {
    const { scene, setup } = this.#figure;
    const stroke = this.#stroke;
    if (!stroke || stroke.last === place) return;
    if (place !== undefined && this.held) {
      this.#figure.edit(moveMarker(scene, setup.world, this.held, place));
    } else if (place !== undefined && stroke.symbol && setup.world.kind === "grid") {
      const cells =
        stroke.last === undefined ? [place] : cellsBetween(setup.world, stroke.last, place);
      this.#figure.edit(paint(scene, setup.world, cells, stroke.symbol));
    }
    stroke.last = place;
    stroke.dragged = true;
  }

  release() {
    const { scene, setup } = this.#figure;
    const { dragged, last } = this.#stroke ?? {};
    if (dragged && this.held && this.#origin && last !== undefined) {
      this.#figure.edit(trade(scene, setup.world, this.held, this.#origin, last));
    }
    if (dragged) this.held = undefined;
    this.#stroke = undefined;
  }

  cancel() {
    this.held = undefined;
    this.#stroke = undefined;
  }

  /**
   * Where one agent's start is another's goal, the start is on top.
   * @param {number} place
   * @returns {Marker | undefined}
   */
  #markerAt(place) {
    const { agents, world } = this.#figure.setup;
    const width = world.kind === "grid" ? world.width : Number.POSITIVE_INFINITY;
    for (const end of /** @type {const} */ (["from", "to"])) {
      const agent = agents.findIndex((each) => {
        const dx = (place % width) - (each[end] % width);
        const dy = Math.floor(place / width) - Math.floor(each[end] / width);
        return dx >= 0 && dx < each.size && dy >= 0 && dy < each.size;
      });
      if (agent >= 0) return { agent, end };
    }
    return undefined;
  }
}
