/** @import { RunHandle } from "../engine/core.js" */
/** @import { Scene } from "../engine/types.js" */
/** @import { Moment, Position, Progress } from "./types.js" */

import { engine } from "../engine/engine.js";

/** Enough to finish a lesson's scene before its first frame, and little enough to feel instant. */
const UNITS_BEFORE_FIRST_FRAME = 20_000;
const UNITS_AT_A_TIME = 2_000;

/** In the worker: the runs of one figure, and its place in them. */
export class Playback {
  /** @type {RunHandle[]} */
  #runs = [];
  /** @type {Progress["result"][]} */
  #results = [];
  #lead = 0;
  #step = 0;
  /**
   * The place that the learner last chose, by meaning. It outlives edits, also those that make the
   * run too short to have it.
   * @type {Moment | undefined}
   */
  #anchor;
  #anchorReached = true;

  /**
   * @param {Scene[]} scenes
   * @param {Moment | undefined} moment by default the middle, where there is something to see
   */
  constructor(scenes, moment) {
    for (const scene of scenes) this.#runs.push(engine.start(scene, true));
    this.#advance(UNITS_BEFORE_FIRST_FRAME);
    this.#anchor = moment;
    if (moment === undefined) {
      const run = this.#runs[this.#lead];
      this.#step = run.previous(Math.floor(run.steps() / 2), "");
    } else {
      this.#findAnchor(moment);
    }
  }

  get finished() {
    return this.#runs.every((_, index) => this.#results[index]);
  }

  /** The place, in a form that a changed scene can be opened at. */
  get moment() {
    return this.#anchor ?? this.#runs[this.#lead].nameMoment(this.#step);
  }

  setups() {
    return this.#runs.map((run) => run.setup());
  }

  /** Runs a little further ahead. */
  work() {
    this.#advance(UNITS_AT_A_TIME);
  }

  /** Moves to a place that was asked for before the run had got there. Returns whether it did. */
  catchUp() {
    const lead = this.#lead;
    const step = this.#step;
    if (this.#anchor !== undefined && !this.#anchorReached) this.#findAnchor(this.#anchor);
    return this.#step !== step || this.#lead !== lead;
  }

  /** @param {number | "end"} target */
  seek(target) {
    if (target === "end") {
      this.#anchor = target;
      this.#findAnchor(target);
    } else {
      this.#anchor = undefined;
      this.#step = Math.max(0, Math.min(target, this.#runs[this.#lead].steps() - 1));
    }
  }

  /**
   * @param {number} count negative for backwards
   * @param {string[]} over the kinds of scope not to stop inside
   */
  step(count, over) {
    const run = this.#runs[this.#lead];
    const kinds = over.join(" ");
    let step = this.#step;
    for (let done = 0; done < Math.abs(count); done++) {
      step = count > 0 ? run.next(step, kinds) : run.previous(step, kinds);
    }
    this.seek(step);
  }

  /** @returns {Position} */
  position() {
    const lead = this.#runs[this.#lead];
    const atEnd = this.#step === lead.steps() - 1;
    const expanded = lead.expandedBy(this.#step);
    const progress = this.progress();
    const frames = this.#runs.map((run, index) => {
      if (run === lead) return run.frame(this.#step);
      const ended = atEnd || expanded >= progress[index].expanded;
      return run.frame(ended ? run.steps() - 1 : run.afterExpansion(expanded));
    });
    return { lead: this.#lead, frames, progress };
  }

  /** @returns {Progress[]} */
  progress() {
    return this.#runs.map((run, index) => ({ ...run.progress(), result: this.#results[index] }));
  }

  /** Ends the runs where they are, keeping what they have. */
  halt() {
    this.#results = this.#runs.map((_, index) => this.#results[index] ?? { status: "partial" });
  }

  release() {
    for (const run of this.#runs) run.release();
  }

  /** @param {number} units */
  #advance(units) {
    this.#runs.forEach((run, index) => {
      if (!this.#results[index] && !run.advance(units)) {
        const { status, cost } = run.finish();
        this.#results[index] = { status, cost };
      }
    });
    if (this.#runs.length > 1) this.#followLongestRun();
  }

  #followLongestRun() {
    const counts = this.#runs.map((run) => run.progress().expanded);
    const longest = counts.indexOf(Math.max(...counts));
    if (counts[longest] > counts[this.#lead]) {
      const expanded = this.#runs[this.#lead].expandedBy(this.#step);
      this.#lead = longest;
      this.#step = this.#runs[longest].afterExpansion(expanded);
    }
  }

  /** @param {Moment} anchor */
  #findAnchor(anchor) {
    const run = this.#runs[this.#lead];
    const { step, exact } = run.findMoment(anchor);
    this.#step = step;
    this.#anchorReached = this.finished || (exact && step < run.steps() - 1);
  }
}
