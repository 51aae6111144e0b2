/** @import { Editor } from "../player/editor.js" */
/** @import { Surface } from "./surface.js" */

const FINGER_REACH = 10;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Gives an editor the places that a mouse, a finger or the keyboard acts on. */
export class MapInput {
  /** The place under the mouse or the keyboard's cursor. @type {number | undefined} */
  pointedAt;
  /** Whether the keyboard's cursor is in use. */
  byKeyboard = false;
  #canvas;
  #editor;
  #map;
  #pressed = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Editor} editor
   * @param {{ surface(): Surface | undefined, home(): number, leave(): void, changed(): void }} map
   */
  constructor(canvas, editor, map) {
    this.#canvas = canvas;
    this.#editor = editor;
    this.#map = map;
    canvas.addEventListener("pointerdown", (event) => this.#onPress(event));
    canvas.addEventListener("pointermove", (event) => this.#onMove(event));
    // Capture is lost however the drag ends: outside the canvas, or by the page scrolling.
    canvas.addEventListener("lostpointercapture", () => this.#onRelease());
    canvas.addEventListener("pointerleave", () => this.#point(undefined, false));
    // After a click the arrow keys should step, so the focus goes to the player and not the map.
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
    canvas.addEventListener("touchstart", (event) => this.#onTouch(event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.#onKey(event));
    canvas.addEventListener("focus", () => this.#point(map.home(), true));
    canvas.addEventListener("blur", () => this.#point(undefined, false));
  }

  /** @param {{ clientX: number, clientY: number }} pointer */
  #placeUnder({ clientX, clientY }) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return this.#map.surface()?.placeAt({ x: clientX - left, y: clientY - top });
  }

  /**
   * A finger is wider than a small cell, so it picks up a marker that it nearly hits.
   * @param {{ clientX: number, clientY: number }} finger
   */
  #placeTouched({ clientX, clientY }) {
    const near = [[0, 0], ...Object.values(ARROWS)].map(([dx, dy]) =>
      this.#placeUnder({
        clientX: clientX + dx * FINGER_REACH,
        clientY: clientY + dy * FINGER_REACH,
      }),
    );
    const picks = this.#editor.tool === "move" && !this.#editor.held;
    return (
      (picks
        ? near.find((place) => place !== undefined && this.#editor.grabs(place))
        : undefined) ?? near[0]
    );
  }

  /**
   * @param {number | undefined} place
   * @param {boolean} byKeyboard
   */
  #point(place, byKeyboard) {
    if (place === this.pointedAt && byKeyboard === this.byKeyboard) return;
    this.pointedAt = place;
    this.byKeyboard = byKeyboard;
    this.#map.changed();
  }

  /** A finger scrolls the page, unless it lands on something to drag. @param {TouchEvent} event */
  #onTouch(event) {
    const place = this.#placeTouched(event.touches[0]);
    if (event.cancelable && place !== undefined && this.#editor.grabs(place))
      event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #onPress(event) {
    const place =
      event.pointerType === "touch" ? this.#placeTouched(event) : this.#placeUnder(event);
    if (event.button !== 0 || !event.isPrimary) return;
    this.#map.leave();
    if (place === undefined) return;
    this.#pressed = true;
    this.#canvas.setPointerCapture(event.pointerId);
    this.#editor.press(place);
    this.pointedAt = place;
    this.#map.changed();
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    if (!event.isPrimary) return;
    const place = this.#placeUnder(event);
    if (this.#pressed) this.#editor.drag(place);
    const grabs = place !== undefined && this.#editor.grabs(place);
    this.#canvas.style.cursor = this.#editor.held
      ? "grabbing"
      : grabs
        ? this.#editor.tool === "move"
          ? "grab"
          : "crosshair"
        : "";
    this.#point(place, false);
  }

  #onRelease() {
    this.#pressed = false;
    this.#editor.release();
    this.#map.changed();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const place = this.pointedAt ?? this.#map.home();
    const arrow = ARROWS[event.key];
    if (arrow) {
      this.#point(this.#map.surface()?.neighbour(place, ...arrow), true);
    } else if (event.key === "Enter" || event.key === " ") {
      this.#editor.press(place);
      this.#onRelease();
    } else if (event.key === "Escape") {
      this.#editor.cancel();
      this.#map.leave();
    } else {
      return;
    }
    event.preventDefault();
  }
}
