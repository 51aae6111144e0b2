package polku.engine.search.replanning;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Cost;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Outline;
import polku.engine.scene.Status;
import polku.engine.search.Distances;
import polku.engine.search.Finder;
import polku.engine.search.PathSearch;
import polku.engine.search.Route;
import polku.engine.search.Situation;
import polku.engine.trace.Place;
import polku.engine.trace.Priority;
import polku.engine.trace.SearchSpec;
import polku.engine.trace.TableLog;
import polku.engine.trace.TableLog.Row;
import polku.engine.world.Edges;
import polku.engine.world.Graph;
import polku.engine.world.ReversedGraph;

/**
 * Lifelong Planning A* (Koenig and Likhachev 2001), and D* Lite (2002), which is the same search
 * run from the goal.
 *
 * <p>Each node has g, its cost when it was last expanded, and rhs, the best that its neighbours
 * offer now. Only nodes where the two differ are open. After a change these are at first just those
 * beside it, and the repair spreads no further than the path needs.
 *
 * <p>The <em>root</em> is the end that costs are counted from, and the <em>tip</em> the other. In
 * D* Lite the tip is the agent, so its moving spoils no cost. It does lower every key by up to the
 * distance moved, and rather than sort the open list again, that distance is added to new keys: km.
 */
public final class LifelongAStar implements Finder.Planner, PathSearch {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  public static final Finder FORWARDS = finder("lpa", false);
  public static final Finder D_STAR_LITE = finder("dstar-lite", true);

  private final Context context;
  private final boolean fromGoal;
  private final Distances distances;
  private final Table table;
  private final TableLog log;
  private final Edges edges = new Edges();
  private final Edges offers = new Edges();

  /** Its edges lead away from the root. */
  private Graph graph;

  private int root = Table.NONE;
  private int tip = Table.NONE;
  private double km;
  private @Nullable Situation pending;
  private @Nullable Route result;

  private static Finder finder(String id, boolean fromGoal) {
    return new Finder(
        Algorithm.ANY_WORLD,
        List.of(),
        Outline.ofSearch(id),
        Table::objection,
        (context, agent) -> new LifelongAStar(id, fromGoal, context, agent));
  }

  private LifelongAStar(String listing, boolean fromGoal, Context context, Agent agent) {
    this.context = context;
    this.fromGoal = fromGoal;
    this.distances = new Distances(context.scene());
    this.table = new Table(context.memory());
    this.graph = context.scene().graphFor(agent);
    this.log =
        new TableLog(
            context.recorder(),
            SearchSpec.stating(listing, graph, node -> false, context.choices(), Priority.RHS));
  }

  @Override
  public PathSearch search(Situation situation) {
    pending = situation;
    result = null;
    return this;
  }

  @Override
  public boolean advance() {
    if (pending != null) {
      takeIn(pending);
      pending = null;
    } else if (result != null) {
      return false;
      // @line lpa.loop dstar-lite.loop
    } else if (isTipSettled()) {
      end();
    } else if (table.topKey() < key(table.top())) {
      renewKey(table.top());
    } else if (!context.budget().trySpend()) {
      result = Route.none(Status.PARTIAL);
      log.conclude("loop", "out-of-budget", context.budget().limit(), table.open.size());
    } else {
      // @line lpa.pop dstar-lite.pop
      expand(table.top());
    }
    return result == null;
  }

  private void takeIn(Situation now) {
    log.enter();
    graph = fromGoal ? new ReversedGraph(now.graph()) : now.graph();
    int oldRoot = root;
    int oldTip = tip;
    root = fromGoal ? now.to() : now.from();
    tip = fromGoal ? now.from() : now.to();
    if (oldRoot == Table.NONE) {
      // @line lpa.start dstar-lite.start
      reconsider(root);
      log.step("start", "start", new Place(root), key(root));
      return;
    }
    if (tip != oldTip) {
      // @line dstar-lite.km
      km = Cost.round(km + distances.between(oldTip, tip));
      log.step("km", "km", new Place(tip), distances.between(oldTip, tip), km);
    }
    if (root != oldRoot) {
      reconsider(root);
      reconsider(oldRoot);
      log.step("change", "new-start", new Place(root), new Place(oldRoot));
    }
    int touched = 0;
    for (int node : now.affected()) {
      // @line lpa.change dstar-lite.change
      touched += reconsider(node) ? 1 : 0;
    }
    log.step("change", touched == 0 ? "untouched" : "touched", touched, now.affected().length);
  }

  /** Whether the tip's cost is right, and no open node could still change it. */
  private boolean isTipSettled() {
    double tipKey = key(tip);
    boolean topGoesFirst =
        table.topKey() < tipKey || (table.topKey() == tipKey && table.topRank() < least(tip));
    return !topGoesFirst && g(tip) == rhs(tip);
  }

  private void renewKey(int node) {
    double old = table.topKey();
    // @line dstar-lite.renew
    set(node, g(node), rhs(node), table.pointer(node));
    log.step("renew", "renew", new Place(node), old, key(node), km);
  }

  private void expand(int node) {
    double oldG = g(node);
    double rhs = rhs(node);
    double key = key(node);
    boolean falls = rhs < oldG;
    log.expand(node);
    // @line lpa.lower dstar-lite.lower lpa.raise dstar-lite.raise
    set(node, falls ? rhs : INFINITY, rhs, table.pointer(node));
    log.step(falls ? "lower" : "raise", falls ? "lower" : "raise", new Place(node), oldG, rhs, key);
    graph.successors(node, edges);
    for (int edge = 0; edge < edges.size(); edge++) {
      int next = edges.node(edge);
      double former = rhs(next);
      double offer = Cost.round(g(node) + edges.cost(edge));
      boolean leanedOnIt = !falls && table.pointer(next) == node;
      // @line lpa.update dstar-lite.update
      if (offer < former) {
        set(next, g(next), offer, node);
      } else if (leanedOnIt) {
        reconsider(next);
      }
      if (log.isOn() && (offer < former || leanedOnIt)) {
        log.step(
            "update",
            g(next) == rhs(next) ? "agrees" : "differs",
            new Place(next),
            g(next),
            rhs(next),
            former);
      }
    }
    log.endExpansion();
  }

  /** Works a node's rhs out again from its neighbours. Returns whether it has changed. */
  private boolean reconsider(int node) {
    double best = node == root ? 0 : INFINITY;
    int parent = Table.NONE;
    graph.predecessors(node, offers);
    for (int edge = 0; edge < offers.size() && node != root; edge++) {
      double offer = Cost.round(g(offers.node(edge)) + offers.cost(edge));
      parent = offer < best ? offers.node(edge) : parent;
      best = Math.min(best, offer);
    }
    boolean changes = best != rhs(node);
    if (changes || parent != table.pointer(node)) {
      set(node, g(node), best, parent);
    }
    return changes;
  }

  private void set(int node, double g, double rhs, int parent) {
    table.set(node, g, rhs, parent);

    if (g != rhs) {
      table.queue(node, key(node), least(node));
    }
    log.set(
        node,
        new Row(
            g, rhs, key(node), least(node), g != rhs, g < rhs || Double.isInfinite(rhs), parent));
  }

  private double g(int node) {
    return table.first(node);
  }

  private double rhs(int node) {
    return table.second(node);
  }

  /** The second part of the key. */
  private double least(int node) {
    return Math.min(g(node), rhs(node));
  }

  private double key(int node) {
    return Cost.round(least(node) + distances.between(node, tip) + km);
  }

  private void end() {
    if (Double.isInfinite(g(tip))) {
      // @line lpa.fail dstar-lite.fail
      result = Route.none(Status.NO_PATH);
      log.conclude("fail", "cut-off", new Place(tip));
      return;
    }
    // @line lpa.goal dstar-lite.goal
    int[] nodes = table.follow(tip, root);
    for (int a = 0, b = nodes.length - 1; !fromGoal && a < b; a++, b--) {
      int moved = nodes[a];
      nodes[a] = nodes[b];
      nodes[b] = moved;
    }
    result = new Route(Status.SOLVED, nodes, g(tip));
    log.conclude("goal", "settled", new Place(tip), g(tip), table.open.size());
  }

  @Override
  public Route result() {
    return requireNonNull(result);
  }
}
