/** @import { LessonEntry, OnDisk } from "./server.js" */
import { readStored, safely, store } from "../player/storage.js";
import { request } from "./server.js";

const VERSION = 1;

/** One lesson being edited: its text, the file that this was begun from, and the file as it is now. */
export class Manuscript {
  /** False if the browser would not store the draft. */
  isKept = true;
  #key;
  /** What this tab last stored, so that it never removes another tab's draft. @type {string | undefined} */
  #stored;

  /**
   * Takes up the draft that the browser has kept, if there is one.
   * @param {string} course
   * @param {LessonEntry} lesson
   * @param {OnDisk} disk
   */
  constructor(course, { slug, path }, disk) {
    // By slug, since a lesson's path changes with its place in the order.
    this.#key = `polku.draft.${course}/${slug}`;
    const draft = readStored(this.#key);
    const resumes =
      draft?.version === VERSION && typeof draft.text === "string" && draft.text !== disk.text;
    this.slug = slug;
    this.path = path;
    this.disk = disk;
    /** @type {OnDisk} */
    this.base = resumes ? draft.base : disk;
    /** @type {string} */
    this.text = resumes ? draft.text : disk.text;
    this.#stored = draft?.text;
    this.edit(this.text);
  }

  get isDirty() {
    return this.text !== this.base.text;
  }

  get isGone() {
    return this.disk.revision === "";
  }

  /** Whether someone else has changed the file under the draft. */
  get conflicts() {
    return !this.isGone && this.disk.text !== this.base.text;
  }

  /** @param {string} text */
  edit(text) {
    this.text = text;
    if (this.isDirty) {
      this.isKept = store(this.#key, { version: VERSION, text, base: this.base });
      this.#stored = text;
    } else if (readStored(this.#key)?.text === this.#stored) {
      safely(() => localStorage.removeItem(this.#key));
    }
  }

  /** Goes on from the file on disk, with this text. @param {string} text */
  rebase(text) {
    this.base = this.disk;
    this.edit(text);
  }

  /** Reads the file again. With no draft, the text follows it. */
  async refresh() {
    const { path, base } = this;
    const disk = await request("open", { path });
    if (base !== this.base || path !== this.path) return;
    this.disk = disk;
    if (!this.isGone && (!this.isDirty || disk.text === this.text)) this.rebase(disk.text);
  }

  async save() {
    if (this.conflicts) return;
    const { path, text } = this;
    const { saved, ...disk } = await request("save", { path, text, revision: this.disk.revision });
    this.disk = disk;
    if (saved && disk.text === text) this.rebase(this.text);
  }
}
