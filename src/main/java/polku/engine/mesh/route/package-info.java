/** From two points on a mesh to a path: a graph for the searches, a corridor, and a line in it. */
@NullMarked
package polku.engine.mesh.route;

import org.jspecify.annotations.NullMarked;
