// A learner's progress, in the browser's storage. Each attempt is an item of its own, so that two
// tabs never write over each other's work.
/** @import { Attempt } from "../exercise/types.js" */
import { newId, readStored, safely, store, storedUnder } from "../player/storage.js";

export const VERSION = 1;
export const COURSE = document.body.dataset.course ?? "";
const ATTEMPTS = `polku.progress.${COURSE}/attempt/`;
const OPENED = `polku.progress.${COURSE}/opened/`;

/**
 * @param {Partial<Attempt> | undefined} item
 * @returns {item is Attempt}
 */
export function isAttempt(item) {
  const texts = [item?.id, item?.exercise, item?.revision];
  return (
    item?.version === VERSION &&
    texts.every((text) => typeof text === "string") &&
    typeof item.instance === "object" &&
    typeof item.startedAt === "number" &&
    Array.isArray(item.moves)
  );
}

/** The earliest first. @returns {Attempt[]} */
export function allAttempts() {
  return storedUnder(ATTEMPTS)
    .map((id) => readStored(ATTEMPTS + id))
    .filter(isAttempt)
    .sort((a, b) => a.startedAt - b.startedAt);
}

/**
 * Stores an attempt. If another tab or file has gone another way from the same start, both are kept.
 * @param {Attempt} attempt
 * @returns {Attempt | undefined} as it is now stored, unless storage has failed
 */
export function keep(attempt) {
  const old = readStored(ATTEMPTS + attempt.id);
  const forks = isAttempt(old) && !continues(attempt, old);
  const kept = forks ? { ...attempt, id: newId() } : attempt;
  return store(ATTEMPTS + kept.id, kept) ? kept : undefined;
}

/**
 * Whether one attempt has all the moves of another, on the same instance.
 * @param {Attempt} longer
 * @param {Attempt} shorter
 */
export function continues(longer, shorter) {
  const same = (/** @type {unknown} */ a, /** @type {unknown} */ b) =>
    JSON.stringify(a) === JSON.stringify(b);
  return (
    longer.exercise === shorter.exercise &&
    same(longer.instance, shorter.instance) &&
    same(longer.moves.slice(0, shorter.moves.length), shorter.moves)
  );
}

/** @param {Attempt} attempt */
export function discard({ id }) {
  safely(() => localStorage.removeItem(ATTEMPTS + id));
}

/**
 * What tells an instance from another that has other answers.
 * @param {Pick<Attempt, "revision" | "instance">} attempt
 */
export function puzzleOf({ revision, instance: { map, graph } }) {
  return JSON.stringify([revision, map, graph]);
}

/**
 * An exercise is done once it has been finished without the model answer. A try at an instance whose
 * answer has been shown is practice, and scores nothing.
 * @param {Attempt[]} attempts of one exercise, the earliest first
 */
export function standing(attempts) {
  const shown = new Set();
  let best = 0;
  for (const attempt of attempts) {
    const { points = 0, outOf = 1, finished, revealed } = attempt.score ?? {};
    if (finished && !shown.has(puzzleOf(attempt))) best = Math.max(best, (100 * points) / outOf);
    if (revealed) shown.add(puzzleOf(attempt));
  }
  return {
    begun: attempts.some(({ moves }) => moves.length > 0),
    done: attempts.some(({ score }) => score?.finished && !score.revealed),
    percent: Math.floor(best),
  };
}

export function openedLessons() {
  return storedUnder(OPENED);
}

/** @param {string} lesson */
export function markOpened(lesson) {
  store(OPENED + lesson, VERSION);
}
