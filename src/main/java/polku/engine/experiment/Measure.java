package polku.engine.experiment;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Cost;
import polku.engine.base.Data;
import polku.engine.scene.Option;

/** A number that an experiment takes from each run. The message {@code measure.<id>} names it. */
enum Measure {
  EXPANDED,
  /** The expansions after the first plan. */
  REPAIRS,
  COST,
  /** How many percent the cost is above that of A* on the same scene. */
  EXCESS,
  /** 100 or 0, so that the mean is a percentage. */
  SOLVED,
  PEAK_NODES;

  String id() {
    return Option.nameOf(this);
  }

  /** Null if the run has no such value. {@code reference} gives A*'s cost. */
  @Nullable Double of(Map<String, Object> result, DoubleSupplier reference) {
    boolean solved = "solved".equals(result.get("status"));
    Object cost = result.getOrDefault("sumOfCosts", result.get("cost"));
    double expanded = number(result.get("expanded"));
    return switch (this) {
      case EXPANDED -> expanded;
      case REPAIRS ->
          result.get("searches") instanceof List<?> plans && !plans.isEmpty()
              ? expanded - number(((Data) plans.get(0)).fields().get("expanded"))
              : 0.0;
      case COST -> solved ? Double.valueOf(number(cost)) : null;
      case EXCESS ->
          solved && number(cost) > 0
              ? Double.valueOf(Cost.round(100 * (number(cost) / reference.getAsDouble() - 1)))
              : null;
      case SOLVED -> solved ? 100.0 : 0.0;
      case PEAK_NODES -> number(result.get("peakNodes"));
    };
  }

  static double number(@Nullable Object field) {
    return ((Number) requireNonNull(field)).doubleValue();
  }
}
