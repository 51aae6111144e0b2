/** @import { Command, Figure, FullScene, Position, Report, Setup, Shot, Tool, Variant } from "./types.js" */

import { heatAgents, lastTurn, moveLayers } from "../views/layers.js";
import { Connection } from "./connection.js";
import { Editor } from "./editor.js";
import { Metronome } from "./metronome.js";
import { WorldClock } from "./world-clock.js";

/** At normal speed. A step larger than an expansion changes much, and needs longer. */
const STOPS_A_SECOND = new Map([
  ["line", 1.5],
  ["expansion", 3],
]);
const LARGE_STOPS_A_SECOND = 0.6;

/** The state of one player, and all that can be done to it. It draws nothing. */
export class Session {
  /** @type {Setup[]} */
  setups = [];
  /** @type {Position | undefined} */
  position;
  error = "";
  speed = 1;
  /** The layer of moves that the learner has chosen to watch. @type {string | undefined} */
  chosenMoves;
  /** The agent whose heat map the learner has chosen, or -1 to follow the steps. */
  chosenHeatAgent = -1;
  editor = new Editor(this);
  clock = new WorldClock(() => this.#changed());

  #changed;
  #connection = new Connection((report, command) => this.#receive(report, command));
  #metronome = new Metronome(
    () => this.speed * (STOPS_A_SECOND.get(this.grain) ?? LARGE_STOPS_A_SECOND),
    (count) => this.#playOn(count),
  );
  /** The last scene and settings that the engine accepted, to fall back on. */
  #accepted;
  /** @type {WeakMap<Command, { scene: FullScene, runs: Variant[] }>} */
  #loading = new WeakMap();

  /**
   * @param {Figure} figure
   * @param {() => void} changed
   */
  constructor(figure, changed) {
    this.figure = figure;
    this.scene = figure.scene;
    this.runs = figure.runs;
    this.grain = figure.step ?? (this.compares ? "expansion" : "line");
    this.unfolded = figure.unfold ?? (this.grain === "line" || this.grain === "expansion");
    this.#changed = changed;
    this.#accepted = { scene: this.scene, runs: this.runs };
    this.editor.choose(this.tools[0]);
    this.#load(true);
  }

  get setup() {
    return this.setups[0];
  }

  get compares() {
    return this.runs.length > 1;
  }

  /** @returns {Tool[]} */
  get tools() {
    const all = this.figure.tools ?? ["move", "wall", "mud", "erase"];
    return all.filter((tool) => tool === "move" || this.scene.map !== undefined);
  }

  get playing() {
    return this.#metronome.running;
  }

  get busy() {
    return this.#connection.busy;
  }

  get step() {
    return this.position?.frames[this.position.lead].step ?? 0;
  }

  get progress() {
    return this.position?.progress[this.position.lead];
  }

  get atEnd() {
    return this.progress?.result !== undefined && this.step === this.progress.steps - 1;
  }

  /** @returns {Shot[]} one for each run */
  get shots() {
    const { frames = [], progress = [] } = this.position ?? {};
    return frames.map((frame, index) => {
      const setup = this.setups[index];
      const inSearch = frame.scopes.some(({ kind }) => kind === "search");
      const moves = moveLayers(setup, frame);
      const heated = frame.agent >= 0 ? frame.agent : (heatAgents(frame)[0] ?? -1);
      return {
        name: this.runs[index].label ?? setup.algorithm.name,
        setup,
        frame,
        told: (this.grain === "expansion" && frame.summary) || frame,
        progress: progress[index],
        search: this.unfolded || inSearch || !this.#nests(setup) ? frame.search : undefined,
        turn: this.clock.turn,
        moves: moves.find((id) => id === this.chosenMoves) ?? moves.at(-1),
        heatAgent: this.chosenHeatAgent >= 0 ? this.chosenHeatAgent : heated,
      };
    });
  }

  /** @param {number} count negative for backwards */
  stepBy(count) {
    this.pause();
    this.#sendStep(count);
  }

  /** @param {number | "end"} to */
  seek(to) {
    this.pause();
    this.#connection.send({ type: "seek", to });
  }

  togglePlay() {
    if (this.playing) {
      this.pause();
      return;
    }
    if (this.atEnd) this.#connection.send({ type: "seek", to: 0 });
    else this.#sendStep(1);
    this.#metronome.start();
    this.#changed();
  }

  pause() {
    this.#metronome.stop();
    this.clock.stop();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    if (this.playing) this.#metronome.start();
    this.#changed();
  }

  /** Steps as fine as a search's need it unfolded. @param {string} grain */
  setGrain(grain) {
    this.grain = grain;
    this.unfolded = grain === "expansion" || (grain === "line" && this.unfolded);
    this.#changed();
  }

  /** Unfolding a search makes the steps fine enough to see inside it; folding steps over it. */
  toggleFold() {
    this.unfolded = !this.unfolded;
    if (this.unfolded && this.grain !== "line") this.grain = "expansion";
    if (!this.unfolded && this.grain === "expansion") this.grain = "line";
    this.#changed();
  }

  /** @param {Partial<Pick<Session, "chosenMoves" | "chosenHeatAgent">>} choice */
  watch(choice) {
    Object.assign(this, choice);
    this.#changed();
  }

  /** @param {FullScene} scene */
  edit(scene) {
    if (scene === this.scene) return;
    this.scene = scene;
    this.#load(false);
  }

  /**
   * Sets an option of every run that has it.
   * @param {string} name
   * @param {string} value
   */
  setOption(name, value) {
    this.runs = this.runs.map((run, index) => {
      const offered = this.setups[index].algorithm.options.some((option) => option.name === name);
      return offered ? { ...run, options: { ...run.options, [name]: value } } : run;
    });
    this.#load(false);
    this.#changed();
  }

  reset() {
    this.pause();
    this.editor.cancel();
    this.scene = this.figure.scene;
    this.runs = this.figure.runs;
    this.#load(true);
  }

  /** A player out of view neither plays nor computes. @param {boolean} visible */
  setVisible(visible) {
    if (!visible) this.pause();
    this.#connection.send({ type: "visible", visible });
  }

  close() {
    this.pause();
    this.#connection.close();
  }

  /** @param {Setup} setup */
  #nests(setup) {
    return setup.code.some((line) => line.nested);
  }

  /** @param {number} by */
  #sendStep(by) {
    const over = this.grain === "line" ? [] : [this.grain];
    if (!this.unfolded && this.setup && this.#nests(this.setup)) over.push("search");
    this.#connection.send({ type: "step", by, over });
  }

  /** @param {number} count */
  #playOn(count) {
    if (!this.busy) this.#sendStep(count);
  }

  /** @param {boolean} fresh whether to open at the figure's own moment */
  #load(fresh) {
    const scenes = this.runs.map(({ algorithm, options }) => ({
      ...this.scene,
      algorithm,
      options,
    }));
    /** @type {Command} */
    const command = { type: "load", scenes, at: this.figure.at, fresh };
    this.#loading.set(command, { scene: this.scene, runs: this.runs });
    this.#connection.send(command);
  }

  /**
   * @param {Report} report
   * @param {Command} [command] the one that it answers
   */
  #receive({ setups, position, progress, error }, command) {
    const loaded = command && this.#loading.get(command);
    if (error !== undefined) {
      this.error = error;
      if (loaded) Object.assign(this, this.#accepted);
    } else if (loaded && setups) {
      this.error = "";
      this.setups = setups;
      this.#accepted = loaded;
    }
    if (progress && this.position) this.position = { ...this.position, progress };
    if (position) this.#moveTo(position, loaded !== undefined);
    this.#changed();
  }

  /**
   * @param {Position} position
   * @param {boolean} reloaded
   */
  #moveTo(position, reloaded) {
    const before = this.position?.frames[this.position.lead];
    const frame = position.frames[position.lead];
    this.position = position;
    this.clock.lastTurn = Math.max(...position.frames.map(lastTurn));
    const learnerSetTurn = before !== undefined && this.clock.turn !== before.turn;
    const keepsTurn = reloaded ? learnerSetTurn : frame.step === before?.step;
    this.clock.turn = Math.min(keepsTurn ? this.clock.turn : frame.turn, this.clock.lastTurn);
    if (this.playing && this.atEnd && !this.busy) {
      this.pause();
      this.clock.walk();
    }
  }
}
