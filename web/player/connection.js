/** @import { Command, Report } from "./types.js" */

import { say } from "./words.js";

/** @type {Map<number, Connection>} */
const connections = new Map();
let nextId = 0;
/** @type {Worker | undefined} */
let worker;

function startWorker() {
  const started = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  started.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
    connections.get(data.player)?.receive(data);
  };
  started.onerror = () => {
    for (const [player, connection] of connections) {
      connection.receive({ player, error: say("player.no-engine") });
    }
  };
  return started;
}

/**
 * One player's line to the page's worker. One command is under way at a time, and a waiting one
 * that the next makes pointless is dropped, so a drag never builds up a backlog.
 */
export class Connection {
  #id = nextId++;
  #listener;
  /** @type {Command[]} */
  #waiting = [];
  /** @type {Command | undefined} */
  #underWay;

  /** @param {(report: Report, command?: Command) => void} listener */
  constructor(listener) {
    this.#listener = listener;
    connections.set(this.#id, this);
  }

  get busy() {
    return this.#underWay !== undefined;
  }

  /** @param {Command} command */
  send(command) {
    if (command.type !== "step" && this.#waiting.at(-1)?.type === command.type) this.#waiting.pop();
    this.#waiting.push(command);
    this.#sendNext();
  }

  /** @param {Report} report */
  receive(report) {
    const answered = report.answers && this.#underWay;
    if (answered) {
      this.#underWay = undefined;
      this.#sendNext();
    }
    this.#listener(report, answered);
  }

  close() {
    worker?.postMessage({ player: this.#id, command: { type: "close" } });
    connections.delete(this.#id);
  }

  #sendNext() {
    if (this.busy) return;
    this.#underWay = this.#waiting.shift();
    if (this.#underWay) {
      worker ??= startWorker();
      worker.postMessage({ player: this.#id, command: this.#underWay });
    }
  }
}
