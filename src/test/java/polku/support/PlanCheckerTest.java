package polku.support;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import polku.support.PlanChecker.Task;

/** The other tests lean on the checker, so it must be seen to catch each kind of fault. */
class PlanCheckerTest {
  private static final List<Task> TASKS =
      List.of(Task.onGrid(0, 0, 1, 0, 1, 1), Task.onGrid(1, 0, 0, 0, 1, 1));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [[0,0],[1,0]]             | [[1,0],[0,0]]             | 2 | two agents swap
      [[0,0],[1,0]]             | [[1,0],[1,0],[0,0]]       | 3 | two agents share a place
      [[0,0],[1,0]]             | [[1,0],[0,1],[0,0]]       | 3 | an illegal move at turn 1
      [[0,0],[1,0]]             | [[1,0],[2,0],[1,0],[0,0]] | 4 | an agent covers the wall [2,0]
      [[0,0],[1,0]]             | [[1,0],[1,1],[0,1],[0,0]] | 5 | sumOfCosts is wrong
      [[0,0],[0,1]]             | [[1,0],[0,0]]             | 2 | arrived is wrong
      [[0,0],[1,0],[1,1]]       | [[1,0],[1,1],[0,1],[0,0]] | 5 | the status is wrong
      """)
  void catches(String first, String second, int sumOfCosts, String fault) {
    String result =
        "{status: solved, arrived: 2, conflicts: 0, bumps: 0, makespan: 3, sumOfCosts: %d, paths: [%s, %s]}"
            .formatted(sumOfCosts, first, second);
    assertThatThrownBy(
            () ->
                PlanChecker.check(
                    PlanChecker.grid(List.of("..#", "...")),
                    TASKS,
                    JsonParser.parseString(result).getAsJsonObject()))
        .hasMessage(fault);
  }
}
