package polku.engine.catalogue;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import polku.engine.agents.Replay;
import polku.engine.agents.cooperative.BiasedCost;
import polku.engine.agents.cooperative.CooperativeAStar;
import polku.engine.base.Tree;
import polku.engine.scene.Algorithm;
import polku.engine.search.Finder;
import polku.engine.search.SingleAgent;

/** Every algorithm there is. Forms, help, validation and the reference page derive from this. */
public final class Catalogue {
  /** Searches from one start to one goal. Each is an entry, and can run inside another. */
  private static final List<Finder> FINDERS = List.of(Finder.DIJKSTRA, Finder.ASTAR);

  private static final List<Algorithm> OTHERS =
      List.of(CooperativeAStar.ALGORITHM, BiasedCost.wrapping(FINDERS));

  private static final Map<String, Algorithm> BY_ID = new LinkedHashMap<>();

  static {
    FINDERS.forEach(finder -> BY_ID.put(finder.id(), SingleAgent.using(finder)));
    OTHERS.forEach(algorithm -> BY_ID.put(algorithm.id(), algorithm));
  }

  private Catalogue() {}

  public static List<Algorithm> all() {
    return List.copyOf(BY_ID.values());
  }

  /** What to run when the user has not said. */
  public static Algorithm usualFor(int agents) {
    return agents > 1 ? CooperativeAStar.ALGORITHM : requireNonNull(BY_ID.get(Finder.ASTAR.id()));
  }

  /** The algorithm that a scene names. One that has a plan may also name its replay. */
  public static Algorithm named(Tree id, boolean hasPlan) {
    if (!id.asText().trim().equals(Replay.ALGORITHM.id())) {
      return named(id);
    }
    if (!hasPlan) {
      throw id.error("plan.missing");
    }
    return Replay.ALGORITHM;
  }

  public static Algorithm named(Tree id) {
    return requireNonNull(BY_ID.get(id.asChoice(new ArrayList<>(BY_ID.keySet()))));
  }
}
