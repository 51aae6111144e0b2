import { say } from "../player/words.js";

/**
 * The one stretch of lines that holds every difference: lines `from` to `to` of the base became these.
 * @param {string[]} base
 * @param {string[]} changed
 */
function changeIn(base, changed) {
  const most = Math.min(base.length, changed.length);
  let from = 0;
  while (from < most && base[from] === changed[from]) from++;
  let tail = 0;
  while (tail < most - from && base.at(-1 - tail) === changed.at(-1 - tail)) tail++;
  return { from, to: base.length - tail, lines: changed.slice(from, changed.length - tail) };
}

/**
 * Joins two edits of one text. Where they touch the same stretch, both versions of it are kept.
 * @param {string} baseText
 * @param {string} myText
 * @param {string} theirText
 */
export function merge(baseText, myText, theirText) {
  if (baseText === theirText || myText === theirText) return { text: myText, clashes: false };
  const [base, mine, theirs] = [baseText, myText, theirText].map((text) => text.split("\n"));
  const [first, second] = [changeIn(base, mine), changeIn(base, theirs)].sort(
    (a, b) => a.from - b.from,
  );
  if (first.to <= second.from && first.from < second.from) {
    const merged = base
      .toSpliced(second.from, second.to - second.from, ...second.lines)
      .toSpliced(first.from, first.to - first.from, ...first.lines);
    return { text: merged.join("\n"), clashes: false };
  }
  const { from, to, lines } = changeIn(mine, theirs);
  const both = [
    `<<<<<<< ${say("studio.mine")}`,
    ...mine.slice(from, to),
    `======= ${say("studio.theirs")}`,
    ...lines,
    ">>>>>>>",
  ];
  return { text: mine.toSpliced(from, to - from, ...both).join("\n"), clashes: true };
}
