package polku.engine.agents;

import java.util.ArrayList;
import java.util.List;
import polku.engine.agents.Conflict.Party;
import polku.engine.base.NodeIndex;
import polku.engine.scene.Agent;
import polku.engine.world.World;

/** The rules of the road: which moves, made in the same turn, collide. */
public final class Traffic {
  private final World world;
  private final List<Agent> agents;
  private final Occupancy before = new Occupancy();
  private final Occupancy after = new Occupancy();

  public Traffic(World world, List<Agent> agents) {
    this.world = world;
    this.agents = agents;
  }

  /** The conflicts of a plan up to and including a turn, the earliest first. */
  public List<Conflict> conflictsIn(Plan plan, int lastTurn) {
    List<Conflict> conflicts = new ArrayList<>();
    int end = Math.min(lastTurn, plan.lastTurn());
    for (int turn = 1; turn <= end; turn++) {
      conflicts.addAll(conflictsOf(turn, plan.placesAt(turn - 1), plan.placesAt(turn)));
    }
    return conflicts;
  }

  /**
   * The conflicts that arise if each agent goes from its place in one array to that in the other.
   */
  List<Conflict> conflictsOf(int turn, int[] from, int[] to) {
    before.fill(world, agents, from);
    after.fill(world, agents, to);
    List<Conflict> conflicts = new ArrayList<>();
    for (Agent agent : agents) {
      // Each conflict is reported by its first party, and once however many cells it covers.
      List<List<Agent>> reported = new ArrayList<>();
      for (int place : world.footprint(to[agent.index()], agent.size())) {
        List<Agent> sharers = after.agentsOn(place);
        if (sharers.size() > 1
            && sharers.get(0).index() == agent.index()
            && !reported.contains(sharers)) {
          reported.add(sharers);
          conflicts.add(new Conflict(turn, place, false, parties(sharers, from, to)));
        }
      }
      for (int place : world.footprint(to[agent.index()], agent.size())) {
        for (Agent other : before.agentsOn(place)) {
          if (other.index() > agent.index()
              && swaps(agent, other, from, to)
              && !reported.contains(List.of(agent, other))) {
            reported.add(List.of(agent, other));
            conflicts.add(
                new Conflict(turn, place, true, parties(List.of(agent, other), from, to)));
          }
        }
      }
    }
    return conflicts;
  }

  /** Given that the agent moves onto where the other was: whether the other does likewise. */
  private boolean swaps(Agent agent, Agent other, int[] from, int[] to) {
    if (from[agent.index()] == to[agent.index()] || from[other.index()] == to[other.index()]) {
      return false;
    }
    for (int place : world.footprint(to[other.index()], other.size())) {
      if (before.agentsOn(place).contains(agent) && !after.agentsOn(place).contains(agent)) {
        return true;
      }
    }
    return false;
  }

  private static List<Party> parties(List<Agent> agents, int[] from, int[] to) {
    List<Party> parties = new ArrayList<>();
    agents.forEach(agent -> parties.add(new Party(agent, from[agent.index()], to[agent.index()])));
    return parties;
  }

  /** Who covers each place at one moment. */
  private static final class Occupancy {
    private final NodeIndex places = new NodeIndex();
    private final List<List<Agent>> occupants = new ArrayList<>();

    void fill(World world, List<Agent> agents, int[] positions) {
      places.clear();
      occupants.clear();
      for (Agent agent : agents) {
        for (int place : world.footprint(positions[agent.index()], agent.size())) {
          int index = places.intern(place);
          if (index == occupants.size()) {
            occupants.add(new ArrayList<>(2));
          }
          occupants.get(index).add(agent);
        }
      }
    }

    List<Agent> agentsOn(int place) {
      int index = places.indexOf(place);
      return index == NodeIndex.ABSENT ? List.of() : occupants.get(index);
    }
  }
}
