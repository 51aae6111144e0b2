// The public JavaScript API. This folder is all that it needs, in a page, a worker or Node.

/** @import { RunHandle, WorldHandle } from "./core.js" */
/** @import { Result, Scene, Step, WorldFacts } from "./types.js" */

import { engine } from "./engine.js";
import templates from "./messages.js";

/** @type {WeakMap<WorldFacts, WorldHandle>} */
const worlds = new WeakMap();

/**
 * Reads a Moving AI map, a drawn map or an OBJ navmesh, once, for any number of runs.
 * @param {string} text
 * @param {string} [fileName] for error messages
 * @returns {WorldFacts}
 */
export function loadWorld(text, fileName = "map") {
  if (typeof text !== "string") throw new Error(templates["scene.world-not-text"]);
  const handle = engine.loadWorld(text, String(fileName));
  const world = Object.freeze(handle.facts());
  worlds.set(world, handle);
  return world;
}

/**
 * Checks a scene and returns its run, which does no work until it is iterated or finished.
 * @param {Scene} scene
 * @param {{ record?: boolean }} [settings]
 */
export function run(scene, { record = true } = {}) {
  if (typeof scene !== "object" || !scene) throw new Error(templates["scene.not-an-object"]);
  const { world, ...rest } = scene;
  if (world === undefined) return new Run(engine.start(rest, record), record);
  const handle = worlds.get(world);
  if (!handle) throw new Error(templates["scene.not-a-world"]);
  return new Run(engine.startIn(handle, rest, record), record);
}

/** An iterator of steps. Leaving a loop over it pauses it, and a later loop goes on from there. */
class Run {
  /** @type {RunHandle | undefined} */
  #handle;
  #recorded;
  #index = 0;

  /**
   * @param {RunHandle} handle
   * @param {boolean} recorded
   */
  constructor(handle, recorded) {
    this.#handle = handle;
    this.#recorded = recorded;
  }

  [Symbol.iterator]() {
    return this;
  }

  /** @returns {IteratorResult<Step, Result>} */
  next() {
    const handle = this.#live();
    let hasStep = !this.#recorded && handle.advance(1);
    if (this.#recorded) {
      while (handle.steps() <= this.#index && handle.advance(1));
      hasStep = handle.steps() > this.#index;
    }
    return hasStep
      ? { done: false, value: this.#step(this.#index++) }
      : { done: true, value: handle.finish() };
  }

  /** Runs to the end. */
  finish() {
    return this.#live().finish();
  }

  /** Lets the next run reuse this one's memory. Optional: garbage collection frees it too. */
  release() {
    this.#handle?.release();
    this.#handle = undefined;
  }

  /**
   * Its texts are made only if they are read.
   * @param {number} index
   * @returns {Step}
   */
  #step(index) {
    /** @type {ReturnType<RunHandle["describe"]> | undefined} */
    let texts;
    const read = () => {
      if (this.#recorded) texts ??= this.#live().describe(index);
      return texts;
    };
    const step = {
      index,
      get line() {
        return read()?.line ?? null;
      },
      get code() {
        return read()?.code ?? null;
      },
      get caption() {
        return read()?.caption ?? null;
      },
    };
    // So that Node's console shows the texts, and not three getters.
    return Object.defineProperty(step, Symbol.for("nodejs.util.inspect.custom"), {
      value: () => ({ ...step }),
    });
  }

  #live() {
    if (!this.#handle) throw new Error(templates["scene.released"]);
    return this.#handle;
  }
}
