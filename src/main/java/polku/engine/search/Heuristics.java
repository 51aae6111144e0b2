package polku.engine.search;

import java.util.List;
import polku.engine.base.Cost;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.world.Edges;
import polku.engine.world.Graph;
import polku.engine.world.Grid;
import polku.engine.world.Heuristic;
import polku.engine.world.Movement;
import polku.engine.world.NamedGraph;
import polku.engine.world.World;

/** Makes the heuristic that a scene asks for, and warns if it can cost the shortest path. */
public final class Heuristics {
  private enum Kind {
    AUTO,
    TABLE,
    ZERO,
    MANHATTAN,
    OCTILE,
    EUCLIDEAN,
    CHEBYSHEV,
    TRUE_DISTANCE
  }

  public static final Option HEURISTIC = Option.choice("heuristic", Kind.values());
  public static final Option WEIGHT = Option.number("weight", 0, 1000, 1);
  public static final Option REOPEN = Option.flag("reopen", true);
  public static final List<Option> OPTIONS = List.of(HEURISTIC, WEIGHT, REOPEN);

  private final Context context;
  private final World world;
  private final Graph graph;
  private final int goal;

  private Heuristics(Context context, Agent agent) {
    this.context = context;
    this.world = context.world();
    this.graph = context.scene().graphFor(agent);
    this.goal = agent.to();
  }

  /** The estimates of the cost to an agent's goal, by place, already weighted. */
  public static Heuristic forAgent(Context context, Agent agent) {
    Heuristics maker = new Heuristics(context, agent);
    Kind kind = context.options().choice(HEURISTIC, Kind.values());
    double weight = context.options().number(WEIGHT);
    if (weight == 0) {
      return Heuristic.ZERO;
    }
    Heuristic heuristic = maker.make(kind);
    if (weight > 1 && kind != Kind.ZERO) {
      context.warn("warning.weighted", weight);
    } else if (context.world() instanceof NamedGraph) {
      maker.checkEveryNode(heuristic.times(weight));
    } else {
      maker.checkOnGrid(kind, weight);
    }
    return heuristic.times(weight);
  }

  private Heuristic make(Kind kind) {
    return switch (kind) {
      case AUTO ->
          world instanceof NamedGraph named && named.hasEstimates() ? table(named) : admissible();
      case TABLE -> {
        if (world instanceof NamedGraph named && named.hasEstimates()) {
          yield table(named);
        }
        throw context.options().error(HEURISTIC, "heuristic.no-table");
      }
      case ZERO -> Heuristic.ZERO;
      case MANHATTAN -> measured(Metric::manhattan);
      case OCTILE -> measured(Metric::octile);
      case EUCLIDEAN -> measured(Metric::euclidean);
      case CHEBYSHEV -> measured(Metric::chebyshev);
      case TRUE_DISTANCE -> new TrueDistances(context, graph, goal);
    };
  }

  /** A table is made for one goal: the node that it puts at distance 0. */
  private Heuristic table(NamedGraph named) {
    if (named.estimate(goal) == 0) {
      return named::estimate;
    }
    context.warn(
        world.hasGeometry() ? "warning.table-replaced" : "warning.table-dropped",
        world.nameOf(goal),
        named.estimate(goal));
    return admissible();
  }

  /** The best estimate that cannot be too high for these moves and this terrain. */
  private Heuristic admissible() {
    if (!world.hasGeometry()) {
      return Heuristic.ZERO;
    }
    Metric metric = Metric::euclidean;
    if (world instanceof Grid) {
      metric = context.scene().movement() == Movement.FOUR ? Metric::manhattan : Metric::octile;
    }
    return metric.towards(world, goal).times(world.cheapestRate());
  }

  private Heuristic measured(Metric metric) {
    if (!world.hasGeometry()) {
      throw context
          .options()
          .error(HEURISTIC, "heuristic.no-coordinates", context.options().text(HEURISTIC));
    }
    return metric.towards(world, goal);
  }

  private void checkOnGrid(Kind kind, double weight) {
    if (kind == Kind.MANHATTAN
        && context.scene().movement() != Movement.FOUR
        && 2 * weight > Cost.DIAGONAL) {
      context.warn("warning.manhattan-diagonals");
    }
    boolean ignoresTerrain =
        List.of(Kind.MANHATTAN, Kind.OCTILE, Kind.EUCLIDEAN, Kind.CHEBYSHEV).contains(kind);
    if (ignoresTerrain && world.cheapestRate() < weight) {
      context.warn("warning.cheap-terrain", world.cheapestRate());
    }
  }

  /** A textbook graph is small enough for every estimate to be held against the truth. */
  private void checkEveryNode(Heuristic heuristic) {
    TrueDistances truth = new TrueDistances(context, graph, goal);
    Edges edges = new Edges();
    for (int node = 0; node < world.size(); node++) {
      double h = heuristic.estimate(node);
      double cheapest = truth.estimate(node);
      if (overestimates(h, cheapest)) {
        context.warn("warning.inadmissible", world.nameOf(node), h, cheapest);
      }
      graph.successors(node, edges);
      for (int edge = 0; edge < edges.size() && !context.options().flag(REOPEN); edge++) {
        double next = heuristic.estimate(edges.node(edge));
        if (overestimates(h, edges.cost(edge) + next)) {
          context.warn(
              "warning.inconsistent",
              world.nameOf(node),
              world.nameOf(edges.node(edge)),
              h - next,
              edges.cost(edge));
        }
      }
    }
  }

  /** Straight lines are irrational, so a last decimal too many is no fault. */
  private static boolean overestimates(double estimate, double truth) {
    return estimate > truth * (1 + 1e-7) + 1e-7;
  }
}
