/** Agents that share no plans. Each runs a plain A*, and copes with the others as best it can. */
@NullMarked
package polku.engine.agents.reactive;

import org.jspecify.annotations.NullMarked;
