package polku.engine.exercise;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Message;

/**
 * What is said of a move.
 *
 * @param given the move in words
 * @param details more for the page: which parts were wrong, and where the author's feedback is
 * @param stage what to show from here on, if the move itself changes that
 */
public record Verdict(
    boolean right,
    Object given,
    List<Message> reasons,
    List<Misconception> misconceptions,
    Data details,
    @Nullable Stage stage) {}
