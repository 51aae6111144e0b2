/** Turns a course into pages. Links are relative, and nothing here knows of a server. */
@NullMarked
package polku.site;

import org.jspecify.annotations.NullMarked;
