/** @import { Preview } from "./server.js" */
import "../exercise/polku-exercise.js";
import "../experiment/polku-experiment.js";
import "../prose/polku-maths.js";

/** The lesson as learners will see it. What has not changed stays, so a figure keeps its place. */
export class PreviewPane {
  element = Object.assign(document.createElement("div"), { className: "prose" });
  /** What each child was made from. @type {WeakMap<Element, string>} */
  #sources = new WeakMap();
  /** @type {Preview["blocks"]} */
  #blocks = [];

  constructor() {
    // A link that leaves the page would leave the studio.
    this.element.addEventListener("click", (event) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      if (link && !link.getAttribute("href")?.startsWith("#")) link.target = "_blank";
    });
  }

  /** @param {Pick<Preview, "title" | "html" | "blocks">} preview whose HTML the server has made safe */
  show({ title, html, blocks }) {
    const template = Object.assign(document.createElement("template"), { innerHTML: html });
    template.content.prepend(Object.assign(document.createElement("h1"), { textContent: title }));
    const wanted = [...template.content.children];
    const sources = wanted.map(({ outerHTML }) => outerHTML);
    const sourceOf = (/** @type {Element} */ child) => this.#sources.get(child) ?? "";
    let next = this.element.firstElementChild;
    const drop = () => {
      const dropped = next;
      next = next?.nextElementSibling ?? null;
      dropped?.remove();
    };
    wanted.forEach((child, index) => {
      while (next && !sources.includes(sourceOf(next), index)) drop();
      if (next && sourceOf(next) === sources[index]) {
        next = next.nextElementSibling;
      } else {
        this.#sources.set(child, sources[index]);
        this.element.insertBefore(child, next);
      }
    });
    while (next) drop();
    this.#blocks = blocks;
  }

  /** Scrolls to the figure or exercise that is written nearest above a line. @param {number} line */
  reveal(line) {
    const block = this.#blocks.findLast((each) => each.line <= line + 1);
    const target = block && this.element.querySelector(`#${CSS.escape(block.id)}`);
    const pane = this.element.parentElement;
    if (!target || !pane) return;
    const [inner, outer] = [target.getBoundingClientRect(), pane.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom)
      pane.scrollTop += inner.top - outer.top - 12;
  }
}
