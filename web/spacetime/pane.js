/** @import { Session } from "../player/session.js" */
/** @import { Shot } from "../player/types.js" */
/** @import { SpaceTimeView } from "./view.js" */

/** The room for a space-time view. Its code is fetched only once that room comes into sight. */
export class SpaceTimePane {
  element = Object.assign(document.createElement("div"), {
    className: "space-time",
    ariaBusy: "true",
  });
  /** @type {SpaceTimeView | undefined} */
  #view;
  /** @type {Shot | undefined} */
  #shot;
  #sight;

  /** @param {Session} session */
  constructor(session) {
    this.#sight = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      this.#sight.disconnect();
      const { SpaceTimeView } = await import("./view.js");
      if (!this.#shot) return;
      this.#view = new SpaceTimeView(this.element, session);
      this.#view.show(this.#shot);
    });
    this.#sight.observe(this.element);
  }

  /** @param {Shot} shot */
  show(shot) {
    this.#shot = shot;
    this.#view?.show(shot);
  }

  dispose() {
    this.#shot = undefined;
    this.#sight.disconnect();
    this.#view?.dispose();
  }
}
