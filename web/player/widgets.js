import { html, svg } from "../vendor/lit-html/lit-html.js";

const ICONS = {
  start: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M7 3l1.3 1.3L5.5 7.1H14v1.8H5.5l2.8 2.8L7 13 2 8z",
  play: "M4 2.5v11L13 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  forward: "M9 3L7.7 4.3l2.8 2.8H2v1.8h8.5l-2.8 2.8L9 13l5-5z",
  end: "M11 3h2v10h-2zM3 3v10l7-5z",
};

/** Drawn rather than typed, since fonts differ in which arrows they have. @param {keyof typeof ICONS} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>`;
}

/** @param {Event} event from an input or a select */
export function enteredValue(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {string} [help]
 */
export function menu(label, choices, chosen, choose, help = label) {
  return html`
    <label class="menu" title=${help}>
      <span>${label}</span>
      <select aria-label=${label} @change=${(/** @type {Event} */ event) => choose(enteredValue(event))}>
        ${choices.map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
      </select>
    </label>`;
}
