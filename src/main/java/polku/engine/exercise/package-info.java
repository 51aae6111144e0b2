/**
 * Exercises. An {@link polku.engine.exercise.Exercise} deals an instance for a seed; the instance
 * is a chain of questions, read from real runs of the algorithm; and an {@link
 * polku.engine.exercise.Attempt} grades a learner's moves by playing them along that chain.
 */
@NullMarked
package polku.engine.exercise;

import org.jspecify.annotations.NullMarked;
