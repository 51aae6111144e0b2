/** @import { Option } from "./types.js" */
/** @import { Session } from "./session.js" */

import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { enteredValue, menu } from "./widgets.js";
import { say } from "./words.js";

/**
 * The editing tools, and the options that the figure offers.
 * @param {Session} session
 * @param {() => void} changed
 */
export function toolbar(session, changed) {
  const { editor, tools } = session;
  const options = (session.figure.controls ?? []).flatMap((name) =>
    session.setup.algorithm.options.filter((option) => option.name === name),
  );
  if (tools.length === 0 && options.length === 0) return nothing;
  const hint = tools.map(
    (tool) => html`<span class="hint">${say(`player.tool-help.${tool}`)}</span>`,
  );
  const buttons = tools.map((tool) => {
    const choose = () => {
      editor.choose(tool);
      changed();
    };
    return html`
      <button type="button" aria-pressed=${editor.tool === tool} title=${say(`player.tool-help.${tool}`)} @click=${choose}>${say(`player.tool.${tool}`)}</button>`;
  });
  return html`
    <div class="toolbar">
      ${
        tools.length < 2
          ? hint
          : html`<div class="tools" role="group" aria-label=${say("player.tools")}>${buttons}</div>`
      }
      ${options.map((option) => control(session, option))}
      <button type="button" class="reset" @click=${() => session.reset()}>${say("player.reset")}</button>
    </div>`;
}

/**
 * @param {Session} session
 * @param {Option} option
 */
function control(session, option) {
  const value = session.runs[0].options[option.name] ?? String(option.default);
  const set = (/** @type {string} */ entered) => session.setOption(option.name, entered);
  if (option.type === "choice" || option.type === "boolean") {
    /** @type {[string, string][]} */
    const choices = option.values?.map((each) => [String(each), String(each)]) ?? [
      ["true", say("player.on")],
      ["false", say("player.off")],
    ];
    return menu(option.name, choices, value, set, option.help);
  }
  // A word such as "auto" is shown as the placeholder, and chosen by emptying the field.
  const word = String(option.values?.[0] ?? "");
  return html`
    <label class="menu" title=${option.help}>
      <span>${option.name}</span>
      <input type="number" min=${option.min} max=${option.max} step=${option.type === "integer" ? 1 : "any"}
        placeholder=${word} .value=${value === word ? "" : value}
        @change=${(/** @type {Event} */ event) => set(enteredValue(event) || String(option.default))} />
    </label>`;
}
