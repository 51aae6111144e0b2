// The list of lessons, and the dialogs that add to it and change it.
/** @import { PolkuStudio } from "./polku-studio.js" */
/** @import { Outline } from "./server.js" */
import { button, iconButton } from "../player/widgets.js";
import { say } from "../player/words.js";
import { html, nothing, render } from "../vendor/lit-html/lit-html.js";

/**
 * @param {PolkuStudio} studio
 * @param {Outline} outline
 */
export function lessonList(studio, outline) {
  const { manuscript } = studio;
  /** @type {(path: string, title: string) => unknown} */
  const arrows = (path, title) => html`
    ${iconButton("up", say("studio.earlier", title), () => studio.reorder(path, false))}
    ${iconButton("down", say("studio.later", title), () => studio.reorder(path, true))}`;
  const chapters = outline.chapters.map(({ title, folder, lessons }) => {
    const isOpen = lessons.some(({ slug }) => slug === manuscript?.slug);
    const items = lessons.map(
      (lesson) => html`
        <li>
          <button type="button" class="entry" title=${lesson.path} aria-current=${lesson.slug === manuscript?.slug ? "page" : nothing} @click=${() => studio.open(lesson.path)}>
            <span>${lesson.title} ${lesson.faults > 0 ? html`<small>${say("studio.faults", lesson.faults)}</small>` : nothing}</span>
          </button>
        </li>`,
    );
    return html`
      ${title ? html`<p class="chapter"><b>${title}</b>${isOpen && outline.chapters.length > 1 ? arrows(folder, title) : nothing}</p>` : nothing}
      <ul>${items}</ul>`;
  });
  const { entry } = studio;
  return html`
    <nav aria-label=${say("studio.lessons")}>
      <div class="row">
        ${button(say("studio.new"), () => askForNew(studio, outline))}
        ${entry ? arrows(entry.path, entry.title) : nothing}
      </div>
      ${chapters}
      ${outline.problems.map((problem) => html`<p class="problem">${problem}</p>`)}
    </nav>`;
}

/**
 * A dialog with a form, which stays open and says why if its action fails.
 * @param {Element} host
 * @param {{ title: string, verb: string, fields: unknown }} content
 * @param {(values: Record<string, string>) => Promise<void>} act
 */
function askFor(host, { title, verb, fields }, act) {
  const dialog = Object.assign(document.createElement("dialog"), { ariaLabel: title });
  let working = false;
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (working) return;
    const values = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)));
    working = true;
    try {
      await act(/** @type {Record<string, string>} */ (values));
      dialog.close();
    } catch (error) {
      show(/** @type {Error} */ (error).message);
    }
    working = false;
  };
  const show = (error = "") =>
    render(
      html`
        <form @submit=${submit}>
          <h2>${title}</h2>
          ${fields}
          <footer>
            <span role="alert">${error}</span>
            ${button(say("studio.cancel"), () => dialog.close())}
            <button class="main">${verb}</button>
          </footer>
        </form>`,
      dialog,
    );
  show();
  dialog.addEventListener("close", () => dialog.remove());
  host.append(dialog);
  dialog.showModal();
}

/** @param {string} value */
function titleField(value) {
  return html`<label>${say("studio.lesson-title")}<input type="text" name="title" required autocomplete="off" .value=${value} /></label>`;
}

/**
 * @param {PolkuStudio} studio
 * @param {Outline} outline
 */
function askForNew(studio, { chapters, builtIn }) {
  const current = chapters.find(({ lessons }) =>
    lessons.some(({ slug }) => slug === studio.entry?.slug),
  );
  const fields = html`
    ${titleField("")}
    <label>${say("studio.chapter")}<input type="text" name="chapter" list="chapters" autocomplete="off" .value=${current?.title ?? ""} /></label>
    <datalist id="chapters">${chapters.map(({ title }) => html`<option value=${title}></option>`)}</datalist>
    <label>${say("studio.start-from")}
      <select name="copyOf">
        <option value="">${say("studio.blank")}</option>
        ${builtIn.map(({ slug, title }) => html`<option value=${slug}>${say("studio.copy-of", title)}</option>`)}
      </select>
    </label>`;
  askFor(studio, { title: say("studio.new"), verb: say("studio.create"), fields }, (values) =>
    studio.openAfter("create", values),
  );
}

/** @param {PolkuStudio} studio */
export function askForName(studio) {
  const { entry, manuscript } = studio;
  if (!entry || manuscript?.isDirty) throw new Error(say("studio.save-first"));
  const fields = html`${titleField(entry.title)}<p class="hint">${say("studio.rename-help")}</p>`;
  askFor(
    studio,
    { title: say("studio.rename-title"), verb: say("studio.rename"), fields },
    ({ title }) => studio.openAfter("rename", { path: entry.path, title }),
  );
}
