// The same engine without meshes.
export { createEngine } from "./core.js";
