/** @import { Attempt } from "./types.js" */
import { ask } from "../player/connection.js";

/** Has the engine grade an attempt, and notes the score on it. @param {Attempt} attempt */
export async function scored(attempt) {
  const report = await ask("grade", attempt.instance, attempt.moves);
  const { points, outOf, finished, revealed } = report;
  return { report, attempt: { ...attempt, score: { points, outOf, finished, revealed } } };
}
