/** @import { Shot } from "../player/types.js" */
/** @import { Session } from "../player/session.js" */

import { say } from "../player/words.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { table } from "./table.js";

/**
 * How every run ends, whatever the step.
 * @param {Shot} shot
 * @param {Session} session
 */
export function resultsPanel({ insight: { optima } }, session) {
  const { shots } = session;
  // An optimum holds only for runs that move by the same rules.
  const rules = session.figure.runs.map(
    ({ options }) =>
      `${options?.moves ?? 4} ${options?.corners === "cut"} ${options?.bumping ?? true}`,
  );
  const rows = shots.map(({ name, setup, progress: { result, expanded } }, index) => {
    const cost = result?.status === "solved" ? (result.sumOfCosts ?? result.cost) : undefined;
    const outcome = cost ?? (result ? say(`panel.status.${result.status}`) : "…");
    const proved = shots.find(
      ({ progress }, other) => progress.result?.optimal && rules[other] === rules[index],
    )?.progress.result;
    return [
      name,
      outcome,
      gap(
        cost,
        proved?.sumOfCosts ?? proved?.cost ?? optima?.[index],
        setup.algorithm.manyAgents && !proved,
      ),
      expanded,
      result?.peakNodes ?? "…",
    ];
  });
  const many = shots.some(({ setup }) => setup.algorithm.manyAgents);
  const headings = ["run", "cost", "gap", "expanded", "peak"].map((id) =>
    say(`panel.results-${id}`),
  );
  return html`
    ${table(headings, rows, { look: "results", current: (row) => session.compares && row === session.focus })}
    ${many ? crowdFigures(shots) : nothing}
    <p class="empty">${say(many ? "panel.results-many" : "panel.results-one")}</p>`;
}

/** A column for each run, and below them why any is not solved. @param {Shot[]} shots */
function crowdFigures(shots) {
  const fields = /** @type {const} */ ([
    "arrived",
    "makespan",
    "bumps",
    "replans",
    "revisits",
    "expandedBeforeMoving",
    "peakWork",
  ]);
  const rows = fields.map((field) => [
    say(`panel.figure.${field}`),
    ...shots.map(({ progress: { result } }) => (result ? (result[field] ?? "–") : "…")),
  ]);
  return html`
    ${table([say("panel.results-figure"), ...shots.map(({ name }) => name)], rows, { look: "figures" })}
    ${shots.map(({ name, progress: { result } }) => (result?.message ? html`<p class="empty">${say("player.about-run", name, result.message)}</p>` : nothing))}`;
}

/**
 * @param {number | undefined} cost
 * @param {number | undefined} least
 * @param {boolean} isBound whether the optimum may be higher than `least`
 */
function gap(cost, least, isBound) {
  if (cost === undefined || least === undefined || Number.isNaN(least)) return "–";
  if (cost < least - 1e-4)
    return say("panel.below-grid", Math.round((1 - cost / least) * 1000) / 10);
  if (cost <= least + 1e-6) return say("panel.optimal");
  const percent = Math.max(0.1, Math.round((cost / least - 1) * 1000) / 10);
  return say(isBound ? "panel.gap-at-most" : "panel.gap", percent);
}
