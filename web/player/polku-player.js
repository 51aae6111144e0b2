/** @import { Figure } from "./types.js" */

import { SidePanels } from "../panels/side-panels.js";
import { html, nothing, render } from "../vendor/lit-html/lit-html.js";
import { MapView } from "../views/map-view.js";
import { caption, notices, paneHeading } from "./captions.js";
import { legend } from "./legend.js";
import { Session } from "./session.js";
import { toolbar } from "./toolbar.js";
import { transport } from "./transport.js";
import { turnBar } from "./turn-bar.js";
import { say } from "./words.js";

/** These use the arrow keys themselves. */
const OWN_KEYS = "select, canvas, [role=tab], input:not(.scrubber)";

/**
 * A figure that can be stepped through and edited. It reads its figure from the JSON script inside
 * it. Its attribute `step` is its position in the finest steps, and setting it moves there.
 */
export class PolkuPlayer extends HTMLElement {
  static observedAttributes = ["step"];

  /** @type {Session | undefined} */
  #session;
  /** @type {MapView[]} */
  #maps = [];
  #panels = new SidePanels(() => this.#update());
  #updatePending = false;
  /** Captions are announced only once the learner has turned to this player. */
  #used = false;
  #visibility = new IntersectionObserver((entries) => {
    this.#session?.setVisible(entries[entries.length - 1].isIntersecting);
  });

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.addEventListener("focusin", () => {
      this.#used = true;
      this.#update();
    });
  }

  connectedCallback() {
    /** @type {Figure} */
    const figure = JSON.parse(this.querySelector("script")?.textContent ?? "");
    const session = new Session(figure, () => this.#update());
    this.#session = session;
    this.#maps = figure.runs.map(() => new MapView(session.editor, this, () => this.#update()));
    this.tabIndex = 0;
    this.role = "group";
    this.ariaLabel = figure.title;
    this.ariaDescription = say("player.keys");
    this.#visibility.observe(this);
    this.#update();
  }

  disconnectedCallback() {
    this.#visibility.disconnect();
    this.#session?.close();
    for (const map of this.#maps) map.dispose();
    this.#session = undefined;
  }

  /**
   * @param {string} _name
   * @param {string | null} _old
   * @param {string | null} value
   */
  attributeChangedCallback(_name, _old, value) {
    const step = Number.parseInt(value ?? "", 10);
    if (step >= 0 && step !== this.#session?.step) this.#session?.seek(step);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const session = this.#session;
    const target = /** @type {Element} */ (event.target);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!session || modified || target.matches(OWN_KEYS)) return;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowRight: () => session.stepBy(1),
      ArrowLeft: () => session.stepBy(-1),
      Home: () => session.seek(0),
      End: () => session.seek("end"),
      " ": target.matches("button") ? undefined : () => session.togglePlay(),
    };
    if (actions[event.key]) event.preventDefault();
    actions[event.key]?.();
  }

  #update() {
    if (this.#updatePending) return;
    this.#updatePending = true;
    queueMicrotask(() => {
      this.#updatePending = false;
      if (this.#session) this.#render(this.#session);
    });
  }

  /** @param {Session} session */
  #render(session) {
    const shots = session.shots;
    if (shots.length === 0) {
      render(html`<p class="waiting">${session.error || say("player.loading")}</p>`, this);
      return;
    }
    shots.forEach((shot, index) => {
      this.#maps[index].show(shot);
    });
    const announces = this.#used && !session.playing;
    const side = this.#panels.render(session, shots[0]);
    const panes = shots.map(
      (shot, index) => html`
        <div class="pane">
          ${session.compares ? paneHeading(shot) : nothing}
          ${this.#maps[index].element} ${session.compares ? caption(shot, [], announces) : nothing}
        </div>`,
    );
    render(
      html`
        <div class="player ${side === nothing ? "" : "with-side"} ${session.compares ? "compares" : ""}">
          <div class="stage">
            ${toolbar(session, () => this.#update())}
            <div class="panes">${panes}</div>
            ${legend(session, shots[0], this.#maps.map((map) => map.pointedAt).find(Boolean))}
            ${turnBar(session, shots[0])}
          </div>
          ${session.compares ? nothing : caption(shots[0], [shots[0].name], announces)} ${transport(session)}
          ${notices(session)} ${side}
        </div>`,
      this,
    );
    this.#panels.revealCurrent(this);
    this.setAttribute("step", String(session.step));
    this.ariaBusy = String(session.busy);
  }
}

customElements.define("polku-player", PolkuPlayer);
