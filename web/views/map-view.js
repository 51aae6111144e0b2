/** @import { Editor } from "../player/editor.js" */
/** @import { Shot, World } from "../player/types.js" */
/** @import { Surface } from "./surface.js" */

import { say } from "../player/words.js";
import { drawMap } from "./draw-map.js";
import { describePlace } from "./facts.js";
import { GraphSurface } from "./graph-surface.js";
import { GridSurface } from "./grid-surface.js";
import { MapInput } from "./map-input.js";
import { readPalette } from "./palette.js";
import { Pen } from "./pen.js";

const GLIDE_MILLISECONDS = 260;
const darkTheme = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** One run's map: a canvas that is drawn only when something has changed. */
export class MapView {
  element = document.createElement("div");
  #canvas = document.createElement("canvas");
  #speech = document.createElement("span");
  #editor;
  #input;
  /** @type {Shot | undefined} */
  #shot;
  /** @type {{ world: World, width: number, height: number, surface: Surface } | undefined} */
  #layout;
  #glide = { from: 0, since: 0 };
  #frameRequest = 0;
  #redraw = () => {
    this.#frameRequest ||= requestAnimationFrame(() => this.#draw());
  };
  #resizing = new ResizeObserver(this.#redraw);

  /**
   * @param {Editor} editor
   * @param {HTMLElement} player takes the focus when the map gives it up
   * @param {() => void} changed
   */
  constructor(editor, player, changed) {
    this.#editor = editor;
    this.#input = new MapInput(this.#canvas, editor, {
      surface: () => this.#surface(),
      home: () => this.#shot?.setup.agents[0].from ?? 0,
      leave: () => player.focus({ preventScroll: true }),
      changed,
    });
    Object.assign(this.#canvas, { tabIndex: 0, role: "application", ariaLabel: say("player.map") });
    Object.assign(this.#speech, { className: "unseen", ariaLive: "polite" });
    this.element.className = "map";
    this.element.append(this.#canvas, this.#speech);
    this.#resizing.observe(this.#canvas);
    darkTheme.addEventListener("change", this.#redraw);
  }

  /** The facts of the place that the learner points at. */
  get pointedAt() {
    const place = this.#input.pointedAt;
    return this.#shot && place !== undefined && !this.#editor.held
      ? describePlace(this.#shot, place)
      : undefined;
  }

  /** @param {Shot} shot */
  show(shot) {
    const before = this.#shot;
    if (before && shot.turn !== before.turn) {
      const glides = !reducedMotion.matches && Math.abs(shot.turn - before.turn) === 1;
      this.#glide = { from: this.#turnNow(before), since: glides ? performance.now() : 0 };
    }
    this.#shot = shot;
    const { world } = shot.setup;
    const [columns, rows] =
      world.kind === "grid" ? [world.width, world.height] : [8, world.nodes.length > 8 ? 7 : 4];
    this.element.style.cssText = `--columns: ${columns}; --rows: ${rows}`;
    const speech = this.#input.byKeyboard ? (this.pointedAt ?? say("player.put-down")) : "";
    if (this.#speech.textContent !== speech) this.#speech.textContent = speech;
    this.#redraw();
  }

  dispose() {
    this.#resizing.disconnect();
    darkTheme.removeEventListener("change", this.#redraw);
    cancelAnimationFrame(this.#frameRequest);
  }

  /** @param {Shot} shot */
  #turnNow({ turn }) {
    const { from, since } = this.#glide;
    const part = since ? (performance.now() - since) / GLIDE_MILLISECONDS : 1;
    return part >= 1 ? turn : from + (turn - from) * part * (2 - part);
  }

  #surface() {
    const world = this.#shot?.setup.world;
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (!world || width === 0 || height === 0) return undefined;
    const known = this.#layout;
    if (known?.world === world && known.width === width && known.height === height)
      return known.surface;
    const surface =
      world.kind === "grid"
        ? new GridSurface(world, width, height)
        : new GraphSurface(world, width, height);
    this.#layout = { world, width, height, surface };
    return surface;
  }

  #draw() {
    this.#frameRequest = 0;
    const canvas = this.#canvas;
    const [shot, surface, context] = [this.#shot, this.#surface(), canvas.getContext("2d")];
    if (!shot || !surface || !context) return;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    const pen = new Pen(context, readPalette(canvas));
    const turn = this.#turnNow(shot);
    drawMap(pen, surface, shot, turn);

    const { held } = this.#editor;
    const { pointedAt, byKeyboard } = this.#input;
    const ring = { stroke: pen.colours.path, width: 3 };
    if (held)
      pen.circle(
        surface.centre(shot.setup.agents[held.agent][held.end]),
        Math.max(9, surface.unit * 0.6),
        ring,
      );
    if (byKeyboard && pointedAt !== undefined) {
      surface.drawPlace(pen, pointedAt, { stroke: pen.colours.card, width: 6 });
      surface.drawPlace(pen, pointedAt, ring);
    }
    if (turn !== shot.turn) this.#redraw();
  }
}
