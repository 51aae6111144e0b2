// Holds the runs of every player on the page, so that no search ever blocks it. Runs that are in
// view are advanced in short slices, and commands are answered between the slices.

/** @import { Command, Report } from "./types.js" */

import { Playback } from "./playback.js";

const SLICE_MILLISECONDS = 12;
const MILLISECONDS_BETWEEN_NEWS = 150;

/** @type {Map<number, Playback>} */
const playbacks = new Map();
/** @type {Set<number>} */
const hidden = new Set();
/** @type {Map<number, number>} */
const lastNews = new Map();

// A message to oneself yields to the event loop without the delay that timers have.
const slices = new MessageChannel();
let slicePending = false;

/** @param {Report} report */
function send(report) {
  postMessage(report);
}

/**
 * @param {number} player
 * @param {Command} command
 * @returns {Partial<Report>}
 */
function obey(player, command) {
  const current = playbacks.get(player);
  switch (command.type) {
    case "load": {
      const playback = new Playback(
        command.scenes,
        command.fresh ? command.at : (current?.moment ?? command.at),
      );
      current?.release();
      playbacks.set(player, playback);
      return { setups: playback.setups(), position: playback.position() };
    }
    case "seek":
      current?.seek(command.to);
      return { position: current?.position() };
    case "step":
      current?.step(command.by, command.over);
      return { position: current?.position() };
    case "visible":
      if (command.visible) hidden.delete(player);
      else hidden.add(player);
      return {};
    case "close":
      current?.release();
      playbacks.delete(player);
      return {};
  }
}

function unfinished() {
  return [...playbacks].filter(([player, playback]) => !playback.finished && !hidden.has(player));
}

function scheduleSlice() {
  if (!slicePending && unfinished().length > 0) {
    slicePending = true;
    slices.port2.postMessage(null);
  }
}

/**
 * @param {number} player
 * @param {Playback} playback
 */
function runSlice(player, playback) {
  const start = performance.now();
  while (!playback.finished && performance.now() - start < SLICE_MILLISECONDS) playback.work();
  if (playback.finished || start - (lastNews.get(player) ?? 0) > MILLISECONDS_BETWEEN_NEWS) {
    const moved = playback.catchUp() || playback.finished;
    send(
      moved ? { player, position: playback.position() } : { player, progress: playback.progress() },
    );
    lastNews.set(player, performance.now());
  }
}

/** @param {unknown} error */
function describe(error) {
  return error instanceof Error ? error.message : String(error);
}

slices.port1.onmessage = () => {
  slicePending = false;
  for (const [player, playback] of unfinished()) {
    try {
      runSlice(player, playback);
    } catch (error) {
      playback.halt();
      send({ player, error: describe(error), position: playback.position() });
    }
  }
  scheduleSlice();
};

addEventListener(
  "message",
  (/** @type {MessageEvent<{ player: number, command: Command }>} */ event) => {
    const { player, command } = event.data;
    try {
      send({ player, answers: command.type, ...obey(player, command) });
    } catch (error) {
      send({ player, answers: command.type, error: describe(error) });
    }
    scheduleSlice();
  },
);
