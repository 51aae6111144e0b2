import { Metronome } from "./metronome.js";

const TURNS_A_SECOND = 2.5;

/** The world's turn. It follows the algorithm's steps, until the learner moves it. */
export class WorldClock {
  turn = 0;
  lastTurn = 0;
  #changed;
  #metronome = new Metronome(
    () => Math.max(TURNS_A_SECOND, this.lastTurn / 20),
    (count) => this.#advance(count),
  );

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get walking() {
    return this.#metronome.running;
  }

  /** @param {number} turn */
  set(turn) {
    this.#metronome.stop();
    this.turn = Math.max(0, Math.min(turn, this.lastTurn));
    this.#changed();
  }

  /** Lets the turns go by; from the first, if they have all gone. */
  walk() {
    if (this.turn >= this.lastTurn) this.turn = 0;
    if (this.lastTurn > 0) this.#metronome.start();
    this.#changed();
  }

  stop() {
    this.set(this.turn);
  }

  /** @param {number} count */
  #advance(count) {
    this.turn = Math.min(this.lastTurn, this.turn + count);
    if (this.turn === this.lastTurn) this.#metronome.stop();
    this.#changed();
  }
}
