import { say } from "../player/words.js";

/** @type {Promise<typeof import("katex").default> | undefined} */
let loading;

/** KaTeX is large, so only a page that has a formula fetches it. */
function loadKatex() {
  loading ??= new Promise((resolve, reject) => {
    const url = (/** @type {string} */ name) =>
      new URL(`../vendor/katex/${name}`, import.meta.url).href;
    document.head.append(
      Object.assign(document.createElement("link"), {
        rel: "stylesheet",
        href: url("katex.min.css"),
      }),
      Object.assign(document.createElement("script"), {
        src: url("katex.min.js"),
        onload: () => resolve(Reflect.get(window, "katex")),
        onerror: reject,
      }),
    );
  });
  return loading;
}

/** A formula. Until it is typeset, and if it cannot be, its TeX shows. */
class PolkuMaths extends HTMLElement {
  /** @type {string | undefined} */
  #tex;

  async connectedCallback() {
    if (this.#tex !== undefined) return;
    const tex = this.textContent ?? "";
    this.#tex = tex;
    const katex = await loadKatex();
    try {
      const displayMode = this.classList.contains("display");
      katex.render(tex, this, { displayMode, trust: false, strict: "ignore", maxSize: 50 });
      // A long one scrolls, which a keyboard can do only where it has the focus.
      if (displayMode && this.scrollWidth > this.clientWidth) this.tabIndex = 0;
    } catch (error) {
      this.classList.add("failed");
      this.textContent = `${tex} (${say("maths.error", String(Reflect.get(Object(error), "rawMessage") ?? error))})`;
    }
  }
}

customElements.define("polku-maths", PolkuMaths);
