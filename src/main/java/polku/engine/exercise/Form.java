package polku.engine.exercise;

import java.util.List;
import polku.engine.base.Data;
import polku.engine.base.Messages;
import polku.engine.base.Tree;

/** How a question is answered, and what the answers are worth. */
public interface Form {
  /** What the page needs to offer it. This gives nothing away. */
  Data toData(Messages messages);

  /** Throws an {@link InputError} for a move that is no answer at all, which costs nothing. */
  Verdict judge(Tree move);

  /** Every right move, the algorithm's own first. */
  List<Tree> rightMoves();

  /** The moves that a wrong variant of the algorithm could make here. */
  default List<Tree> movesOf(Misconception variant) {
    return List.of();
  }

  /** Whether wrong moves are part of the work, and so cost nothing. */
  default boolean invitesTrials() {
    return false;
  }
}
