/** @import { Shot } from "../player/types.js" */
/** @import { Session } from "../player/session.js" */

import { say } from "../player/words.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

const TOKENS =
  /(^\s*(?:\/\*|\*).*|\/\/.*)|("(?:\\.|[^"\\])*")|\b(boolean|break|case|class|continue|default|double|else|enum|false|final|for|if|implements|instanceof|int|new|null|private|public|record|return|static|switch|this|throw|true|void|while)\b/;
const TOKEN_LOOKS = ["", "comment", "string", "keyword"];

/** What the build has written under source/, by name; null while it is on its way. @type {Map<string, unknown>} */
const fetched = new Map();

/**
 * @param {string} name
 * @param {() => void} arrived
 */
function source(name, arrived) {
  if (!fetched.has(name)) {
    fetched.set(name, null);
    fetch(new URL(`../source/${name}.json`, import.meta.url))
      .then((response) => response.json())
      .catch((error) => error)
      .then((value) => fetched.set(name, value) && arrived());
  }
  return fetched.get(name);
}

/** @type {WeakMap<string[], unknown[]>} */
const coloured = new WeakMap();

/** @param {string[]} lines */
function colour(lines) {
  const known =
    coloured.get(lines) ??
    lines.map((line) =>
      line
        .split(TOKENS)
        .map((part, index) =>
          part && index % 4 ? html`<span class=${TOKEN_LOOKS[index % 4]}>${part}</span>` : part,
        ),
    );
  coloured.set(lines, known);
  return known;
}

/**
 * The source of the class that the step is in, with its statement marked.
 * @param {Shot} shot
 * @param {Session} session
 */
export function javaPanel({ told: { line } }, { changed }) {
  const index = /** @type {Record<string, [string, number, number]> | Error | null} */ (
    source("index", changed)
  );
  const place =
    index instanceof Error ? undefined : (index?.[line] ?? index?.[line.replace(/^[^.]*/, "*")]);
  const lines = place ? source(place[0], changed) : index;
  if (!place || !Array.isArray(lines))
    return html`<p class="empty">${say(lines ? "panel.no-source" : "panel.loading")}</p>`;
  const [name, first, count] = place;
  const rows = colour(lines).map(
    (parts, at) =>
      html`<li class=${at >= first && at < first + count ? "marked" : ""} aria-current=${at === first ? "step" : nothing}><code>${parts}</code></li>`,
  );
  return html`<p class="empty pinned">${name}.java</p><ol class="java">${rows}</ol>`;
}
