package polku.engine.exercise;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Tree;
import polku.engine.scene.Option;

/** What an instance can be made to teach. It does if the matching mistake cannot go unnoticed. */
enum Point {
  IMPROVED_G(Misconception.NEVER_IMPROVES),
  WORSE_ROUTE(Misconception.ALWAYS_OVERWRITES),
  EARLY_GOAL(Misconception.STOPS_EARLY),
  MISLEADING_H(Misconception.BY_H_ALONE),
  MISLEADING_G(Misconception.BY_G_ALONE),
  FORCED_WAIT(Misconception.NEVER_WAITS),
  SWAP(Misconception.MISSES_SWAP),
  PARKED_AGENT(Misconception.IGNORES_PARKED),
  /** Two open nodes share the lowest f. */
  TIE(null);

  private final @Nullable Misconception mistake;

  Point(@Nullable Misconception mistake) {
    this.mistake = mistake;
  }

  static List<Point> read(Tree written) {
    List<Point> points = new ArrayList<>();
    written.asOneOrMore().forEach(item -> points.add(Option.read(item, values())));
    return points;
  }

  boolean isMadeBy(Form form) {
    if (mistake == null) {
      return form instanceof Pick pick && pick.hasTie();
    }
    List<Tree> moves = form.movesOf(mistake);
    for (Tree move : moves) {
      if (form.judge(move).right()) {
        return false;
      }
    }
    return !moves.isEmpty();
  }

  /**
   * Those of the points that some question from here on makes, however the learner breaks ties.
   * Where there are too many ways to look through, the points are taken to be missing.
   */
  static List<Point> missing(List<Point> points, Question question, int[] questionsLeft) {
    Form form = question.form();
    if (points.isEmpty() || form == null || --questionsLeft[0] < 0) {
      return points;
    }
    List<Point> open = new ArrayList<>(points);
    open.removeIf(point -> point.isMadeBy(form));
    for (Tree move : open.isEmpty() ? List.<Tree>of() : form.rightMoves()) {
      List<Point> missed = missing(open, question.after(move), questionsLeft);
      if (!missed.isEmpty()) {
        return missed;
      }
    }
    return List.of();
  }
}
