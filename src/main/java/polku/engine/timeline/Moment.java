package polku.engine.timeline;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Tree;
import polku.engine.trace.Scope;

/**
 * A place in a run named by what happens there, so that it survives an edit to the scene. It is
 * {@code start}, {@code end}, or fields such as {@code {iteration: 2, agent: B, expansion: 5}},
 * which name the last step of the innermost of these; with {@code line}, its first step on that
 * line of the pseudocode, or the one that {@code visit} counts to.
 *
 * @param step the step meant, or the nearest to it
 * @param exact whether the run has that very moment
 */
public record Moment(int step, boolean exact) {
  private static final String LINE = "line";

  private static final String VISIT = "visit";

  public static Moment find(Tree written, Timeline timeline) {
    int end = timeline.steps() - 1;
    if (written.isText()) {
      return new Moment(written.asChoice(List.of("start", "end")).equals("start") ? 0 : end, true);
    }
    List<Tree> labels = written.asFields();
    labels.removeIf(field -> List.of(LINE, VISIT, Scope.EXPANSION).contains(field.name()));
    int first = 0;
    int last = end;
    if (!labels.isEmpty()) {
      Scope scope = firstScopeWith(labels, timeline);
      if (scope == null) {
        return new Moment(end, false);
      }
      first = scope.firstStep();
      last = Math.min(scope.lastStep(), end);
    }
    Tree expansion = written.find(Scope.EXPANSION);
    if (expansion != null) {
      int count = expandedBefore(first, timeline) + expansion.asInteger(1, Integer.MAX_VALUE / 2);
      if (count > timeline.expandedBy(last)) {
        return new Moment(last, false);
      }
      last = timeline.afterExpansion(count);
      first = timeline.previous(last, List.of(Scope.EXPANSION)) + 1;
    }
    Tree line = written.find(LINE);
    if (line == null) {
      return new Moment(last, true);
    }
    Tree visit = written.find(VISIT);
    int[] visitsLeft = {visit == null ? 1 : visit.asInteger(1, Integer.MAX_VALUE)};
    String name = line.asText();
    int step =
        timeline.scan(
            first, last, picture -> isOn(name, picture, timeline) && --visitsLeft[0] == 0);
    return new Moment(step < 0 ? last : step, step >= 0);
  }

  /** How {@link #find} would be asked for a step. */
  public static Object name(int step, Timeline timeline) {
    if (step == 0 || step >= timeline.steps() - 1) {
      return step == 0 ? "start" : "end";
    }
    Data fields = new Data();
    Picture picture = timeline.pictureAt(step);
    boolean expanding =
        picture.search != null && picture.search.expansionStart != SearchPicture.NONE;
    boolean isLast = expanding && picture.endsExpansion();
    int first = 0;
    for (Scope scope : picture.scopes()) {
      if (scope.search() == null) {
        fields.with(scope.kind(), scope.label());
        first = scope.firstStep();
        isLast = expanding ? isLast : scope.lastStep() == step;
      }
    }
    String line = timeline.narrator().lineOf(picture);
    int from = expanding ? requireNonNull(picture.search).expansionStart : first;
    if (expanding) {
      fields.with(Scope.EXPANSION, timeline.expandedBy(step) - expandedBefore(first, timeline));
    }
    if (isLast) {
      return fields;
    }
    int[] visits = {0};
    timeline.scan(
        from,
        step,
        earlier -> {
          visits[0] += isOn(line, earlier, timeline) ? 1 : 0;
          return false;
        });
    return fields.with(LINE, line).with(VISIT, visits[0] > 1 ? visits[0] : null);
  }

  private static int expandedBefore(int step, Timeline timeline) {
    return step == 0 ? 0 : timeline.expandedBy(step - 1);
  }

  private static @Nullable Scope firstScopeWith(List<Tree> labels, Timeline timeline) {
    for (Scope scope : timeline.scopes()) {
      int matches = 0;
      for (Scope around : scope.chain()) {
        for (Tree label : labels) {
          matches +=
              around.kind().equals(label.name()) && around.label().equals(label.asText()) ? 1 : 0;
        }
      }
      if (matches == labels.size()) {
        return scope;
      }
    }
    return null;
  }

  private static boolean isOn(String name, Picture picture, Timeline timeline) {
    String line = timeline.narrator().lineOf(picture);
    return line.equals(name) || line.endsWith("." + name);
  }
}
