/** Serves a site over HTTP. It keeps nothing about learners. */
@NullMarked
package polku.server;

import org.jspecify.annotations.NullMarked;
