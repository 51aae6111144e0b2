package polku.engine.exercise;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Message;
import polku.engine.base.Tree;

/**
 * One thing that the learner is asked; or, with no form, the end of the exercise.
 *
 * @param prose where the author's own wording of it would be, as a path of keys
 * @param next gives the question that follows a right move
 */
public record Question(
    Message prompt,
    @Nullable String prose,
    @Nullable Stage stage,
    @Nullable Form form,
    Function<Tree, Question> next) {

  static Question of(Message prompt, Stage stage, Form form, Function<Tree, Question> next) {
    return new Question(prompt, null, stage, form, next);
  }

  static Question end(Message outcome, @Nullable Stage stage) {
    return new Question(
        outcome,
        null,
        stage,
        null,
        move -> {
          throw move.error("exercise.move-too-many");
        });
  }

  public Question after(Tree rightMove) {
    return next.apply(rightMove);
  }
}
