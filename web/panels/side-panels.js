/** @import { LayerKind, Shot } from "../player/types.js" */
/** @import { Session } from "../player/session.js" */

import { say } from "../player/words.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { agentsPanel, conflictsPanel, reservationsPanel } from "./agent-panels.js";
import { chartPanel } from "./chart.js";
import { codePanel } from "./code.js";
import { countersPanel, openPanel, reachedPanel } from "./search-panels.js";

/**
 * Every panel, with the kind of layer that a run must have for it to be offered.
 * @type {Record<string, { render(shot: Shot, session: Session): unknown, needs?: LayerKind }>}
 */
const PANELS = {
  code: { render: codePanel },
  reservations: { render: reservationsPanel, needs: "reservation" },
  chart: { render: chartPanel, needs: "series" },
  conflicts: { render: conflictsPanel, needs: "conflict" },
  open: { render: openPanel },
  agents: { render: agentsPanel, needs: "moves" },
  counters: { render: countersPanel },
  table: { render: reachedPanel },
};

/** The pseudocode stays in view; the other panels share the room below it. */
const UPPER = ["code", "agents", "counters"];

let nextId = 0;

/** The panels beside the map, in two groups of tabs. */
export class SidePanels {
  #id = `panels-${nextId++}`;
  /** @type {(string | undefined)[]} */
  #chosen = [];
  /** @type {WeakMap<Element, Element>} */
  #revealed = new WeakMap();
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * @param {Session} session
   * @param {Shot} shot
   */
  render(session, shot) {
    const wanted = session.figure.panels ?? (session.compares ? [] : Object.keys(PANELS));
    const offered = wanted.filter((name) => {
      const { needs } = PANELS[name];
      return !needs || shot.setup.layers.some(({ kind }) => kind === needs);
    });
    if (offered.length === 0) return nothing;
    const upper = offered.filter((name) =>
      offered.length > 4 ? UPPER.includes(name) : name === "code",
    );
    const groups = [upper, offered.filter((name) => !upper.includes(name))];
    return html`
      <div class="side"><div class="groups">
        ${groups.map((names, group) => (names.length > 0 ? this.#tabs(group, names, session, shot) : nothing))}
      </div></div>`;
  }

  /** Scrolls each panel, and not the page, to a current line that has changed. @param {Element} player */
  revealCurrent(player) {
    for (const panel of player.querySelectorAll("[role=tabpanel]")) {
      const current = panel.querySelector("[aria-current]:not(.ranked *)");
      if (!current || this.#revealed.get(panel) === current) continue;
      this.#revealed.set(panel, current);
      const [outer, inner] = [panel.getBoundingClientRect(), current.getBoundingClientRect()];
      if (inner.top < outer.top + inner.height || inner.bottom > outer.bottom) {
        panel.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
      }
    }
  }

  /**
   * @param {number} group
   * @param {string[]} names
   * @param {Session} session
   * @param {Shot} shot
   */
  #tabs(group, names, session, shot) {
    const chosen = this.#chosen[group] ?? names[0];
    const panelId = `${this.#id}-${group}`;
    const choose = (/** @type {string} */ name) => {
      this.#chosen[group] = name;
      this.#changed();
    };
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const at = names.indexOf(chosen);
      const target = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      const name = names[(target + names.length) % names.length];
      choose(name);
      document.getElementById(`${this.#id}-${name}`)?.focus();
    };
    // A click leaves the focus with the player, where the arrow keys go on stepping.
    const keepStepping = (/** @type {MouseEvent} */ event) => {
      event.preventDefault();
      /** @type {HTMLElement | null} */ (
        /** @type {Element} */ (event.target).closest("polku-player")
      )?.focus({ preventScroll: true });
    };
    return html`
      <div class="group ${names.includes("code") ? "has-code" : ""}">
        <div role="tablist" aria-label=${say("panel.panels")} @keydown=${onKey} @mousedown=${keepStepping}>
          ${names.map(
            (name) => html`
              <button type="button" role="tab" id="${this.#id}-${name}" aria-controls=${panelId}
                aria-selected=${name === chosen} tabindex=${name === chosen ? 0 : -1}
                @click=${() => choose(name)}>${say(`panel.title.${name}`)}</button>`,
          )}
        </div>
        <div role="tabpanel" id=${panelId} aria-labelledby="${this.#id}-${chosen}" tabindex="0">${PANELS[chosen].render(shot, session)}</div>
      </div>`;
  }
}
