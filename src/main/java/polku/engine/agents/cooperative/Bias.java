package polku.engine.agents.cooperative;

import java.util.Arrays;
import polku.engine.base.Cost;
import polku.engine.base.NodeIndex;
import polku.engine.base.Numbers;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.search.Route;
import polku.engine.trace.Layer;
import polku.engine.trace.Recorder;
import polku.engine.world.Edges;
import polku.engine.world.Graph;
import polku.engine.world.TollGraph;

/**
 * The extra cost on one agent's copy of the map. A collision of n agents adds strength · (n − 1) ·
 * exp(−d² / 2σ²) to each place d moves from it, and what is added stays.
 */
final class Bias {
  static final Option STRENGTH = Option.number("bias", 0.01, 1000, 3);
  static final Option SPREAD = Option.number("spread", 0, 10, 0.75);
  static final Layer LAYER = new Layer("added-cost", Layer.Kind.FIELD);

  private final Recorder recorder;
  private final Agent agent;
  private final Graph graph;
  private final double strength;
  private final double sigma;
  private final NodeIndex places = new NodeIndex();
  private double[] costs = new double[16];

  Bias(Context context, Agent agent) {
    this.recorder = context.recorder();
    this.agent = agent;
    this.graph = context.scene().graphFor(agent);
    this.strength = context.options().number(STRENGTH);
    this.sigma = context.options().number(SPREAD);
  }

  /** The agent's graph with the extra cost on it. */
  Graph graph() {
    return places.size() == 0 ? graph : new TollGraph(graph, this::at);
  }

  /** How much of a route's cost is bias. */
  double along(Route route) {
    double sum = 0;
    for (int move = 1; move <= route.moves(); move++) {
      sum += at(route.nodes()[move]);
    }
    return Cost.round(sum);
  }

  double peak(int colliding) {
    return strength * (colliding - 1);
  }

  /** Spreads outwards ring by ring, so the cost goes round walls and not through them. */
  void addAround(int centre, int colliding) {
    NodeIndex reached = new NodeIndex();
    reached.add(centre);
    Edges edges = new Edges();
    int next = 0;
    for (int distance = 0; next < reached.size() && amount(colliding, distance) > 0; distance++) {
      for (int ringEnd = reached.size(); next < ringEnd; next++) {
        add(reached.node(next), amount(colliding, distance));
        graph.successors(reached.node(next), edges);
        for (int edge = 0; edge < edges.size(); edge++) {
          reached.intern(edges.node(edge));
        }
      }
    }
  }

  /** In whole hundredths, so that the numbers on the map add up as they are shown. */
  private double amount(int colliding, int distance) {
    double falloff =
        distance == 0
            ? 1
            : sigma < 0.01 ? 0 : Numbers.exp(-distance * distance / (2 * sigma * sigma));
    return Math.floor(peak(colliding) * falloff * 100 + 0.5) / 100;
  }

  private void add(int place, double amount) {
    int index = places.intern(place);
    if (index == costs.length) {
      costs = Arrays.copyOf(costs, index * 2);
    }
    costs[index] = Cost.round(costs[index] + amount);
    recorder.mark(LAYER, agent.index(), place, costs[index]);
  }

  private double at(int place) {
    int index = places.indexOf(place);
    return index == NodeIndex.ABSENT ? 0 : costs[index];
  }
}
