/** @import { SUPPORT } from "../mesh/support.js" */

/** @type {typeof SUPPORT | undefined} */
let support;

/** Only a page that has loaded `mesh/support.js` has the code for meshes. */
export function hasMeshes() {
  return support !== undefined;
}

/** That code. The engine of any other page refuses a mesh, so nothing asks for it there. */
export function meshes() {
  return /** @type {typeof SUPPORT} */ (support);
}

/** @param {typeof SUPPORT} loaded */
export function supportMeshes(loaded) {
  support = loaded;
}
