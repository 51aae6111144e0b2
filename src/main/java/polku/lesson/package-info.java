/** Reads a folder of Markdown into a checked course, and a scene block into a figure. */
@NullMarked
package polku.lesson;

import org.jspecify.annotations.NullMarked;
