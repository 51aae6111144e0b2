const MOST_KEPT = 200;

/**
 * The states that came before the present one, and those that were undone.
 * @template State
 */
export class Undo {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  /** @type {object | undefined} */
  #gesture;

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Notes the state that a change replaces. All the changes of one gesture are undone together.
   * @param {State} state
   * @param {object} gesture
   */
  note(state, gesture) {
    if (gesture !== this.#gesture) this.#past = [...this.#past.slice(1 - MOST_KEPT), state];
    this.#gesture = gesture;
    this.#future = [];
  }

  /** The state before a gesture, if that has changed anything. It cannot be redone. @param {object} gesture */
  abandon(gesture) {
    if (gesture !== this.#gesture) return undefined;
    this.#gesture = undefined;
    return this.#past.pop();
  }

  /** Forgets a change that was refused, and left this state as it was. @param {State} state */
  retract(state) {
    if (this.#past.at(-1) !== state) return;
    this.#past.pop();
    this.#gesture = undefined;
  }

  /**
   * @param {State} present
   * @param {boolean} forwards
   * @returns {State | undefined} the state to go to
   */
  travel(present, forwards) {
    const [from, to] = forwards ? [this.#future, this.#past] : [this.#past, this.#future];
    this.#gesture = undefined;
    if (from.length > 0) to.push(present);
    return from.pop();
  }
}
