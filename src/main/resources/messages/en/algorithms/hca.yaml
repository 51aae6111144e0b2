name: Hierarchical Cooperative A*
summary: Cooperative A* with true distances as its heuristic, from a reverse search that is resumed only when one is needed.
code:
  each: "for each agent, in priority order"
  plan: "  path ← A* over (cell, turn)"
  stay: "  if none: path ← stay at the start"
  reserve: "  reserve each (cell, turn) of path"
  move: "move all agents together"
