/** The command line. It exits with 0 if it ran, 1 if a check found faults, and 2 on bad input. */
@NullMarked
package polku.cli;

import org.jspecify.annotations.NullMarked;
