import { createEngine } from "./core.js";
import templates from "./messages.js";

/** The compiled engine, shared by the public API and the player's worker. */
export const engine = createEngine(templates);
