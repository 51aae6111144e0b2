name: Joint A*
summary: One A* over all the agents at once. Its plan is optimal, but the work multiplies with every agent.
code:
  start: "open ← {everyone at the start}"
  loop: "while open is not empty"
  pop: "  n ← open node with the lowest f"
  goal: "  if all are on their goals: stop"
  each: "  for each combination of moves"
  skip: "    if two collide: skip it"
  update: "    if cheaper: open the result"
  fail: "if open is empty: there is no plan"
  move: "move all agents together"
start: "A node says where all **{0}** agents are. At the start, their distances to their goals add up to **h = {1}**."
pop: "Of the {3} open {3|node|nodes}, this arrangement has the lowest f: {0} turns spent and {1} to go, in all **{2}**."
combines: "It tries **{0}** combinations of moves, and {1} of them {1|collides|collide}. That gives {2} new {2|node|nodes}, and makes **{3}** in memory."
found: "Everyone is on a goal, for a sum of costs of **{0}**, and no plan costs less. It took {1} {1|expansion|expansions} and **{2}** combinations."
gives-up: "{0} What is left is the plan that gets nearest."
too-large: The search has tried its limit of {0} combinations of moves, and holds {1} nodes.
impossible: "There is no plan: all {0} arrangements that the agents can get into have been tried."
too-many: it takes at most {0} agents, and seldom finishes with more than six.
/option:
  combinations: The most combinations of moves to try. It bounds both the time and the memory.
