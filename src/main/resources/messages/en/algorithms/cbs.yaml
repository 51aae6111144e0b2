name: Conflict-Based Search
summary: Agents plan alone, and each collision splits the search in two, with one or the other kept away. Its plan is optimal.
code:
  start: "root ← everyone's path alone"
  loop: "while open is not empty"
  pop: "  N ← cheapest open node"
  goal: "  if N has no conflict: stop"
  choose: "  choose one of its conflicts"
  each: "  for each of the two: forbid it"
  plan: "    path ← A* over (cell, turn)"
  add: "    open that as a child of N"
  move: "move all agents together"
alone: "**{0}** plans as if it were alone. Only among equally quick paths does it keep clear of those planned so far."
has-path: "With no constraints, **{0}** arrives at **turn {1}**."
root: "These paths are node 1, the root. They cost **{0}** in all, which no plan can beat, and have **{1}** {1|conflict|conflicts}."
pop: "**Node {0}** is the cheapest of the {3} open {3|node|nodes}, at **{1}**. It has {2} {2|conflict|conflicts}, so it is split."
pop-unseen: "**Node {0}** costs **{1}** and has {2} {2|conflict|conflicts}, so it is split. The tree is too large by now for that to be shown."
chooses: "{0}. {1}"
earliest: That is the earliest conflict.
free: Either may get round it for nothing, but no conflict here is better to split on.
semi-cardinal: One of the two must lose time to avoid it, so it is **semi-cardinal**.
cardinal: Whichever avoids it loses time, so it is **cardinal**, the best kind to split on.
not-on: "{0} may not be on {1} at turn {2}"
not-along: "{0} may not go from {3} to {1} at turn {2}"
constrains: "Node {0} adds a constraint: **{1}**. Only that agent plans again."
same-cost: "{1} has another path that is as quick. **Node {0}** still costs **{2}**, and has {3} {3|conflict|conflicts}."
dearer: "{1} now arrives later. **Node {0}** costs **{2}**, and has {3} {3|conflict|conflicts}."
dead-end: "Its constraints leave {1} no path, so **node {0}** is dropped."
found: "**Node {0}** has no conflict, and no open node is cheaper. So its sum of costs, **{1}**, is the least. {2} {2|node was|nodes were} expanded."
gives-up: "{0} What is left is the plan with the fewest conflicts."
too-large: The search has split its limit of {0} nodes.
impossible: "There is no plan: every branch of the tree has come to a dead end."
hopeless: "There is no plan: {0} cannot get to their goals together, in any order of moves."
not-optimal: The search stopped early, so its plan has conflicts and may be far from the best.
/option:
  split: Which conflict a node is split on. A cardinal one costs time to whichever agent avoids it, and makes for a smaller tree than the first.
  nodes: The most nodes of the constraint tree to split.
/layer:
  constraints: Constraints
  expanded-nodes: Nodes split
