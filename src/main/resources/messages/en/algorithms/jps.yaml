name: Jump point search
summary: A* for grids of one cost, which scans over the cells where no path need turn and opens only those where one might.
code:
  start: "open ← {start}"
  loop: "while open is not empty"
  pop: "  n ← open node with the lowest f"
  goal: "  if n is the goal: return path"
  each: "  for each direction from n"
  prune: "    if a path needs it: scan on"
  jump: "    m ← first jump point, if any"
  compare: "    if g(n) + cost(n, m) < g(m)"
  update: "      set g(m), parent(m); open m"
  fail: "return no path"
up: up
down: down
left: left
right: right
up-left: up and left
up-right: up and right
down-left: down and left
down-right: down and right
dead-end: A scan {1} ends at **{0}** with no reason to turn on the way, so it opens nothing.
at-goal: A scan {1} comes to the goal **{0}**, which is always a jump point.
at-forced: "A scan {1} stops at **{0}**. A wall makes {2} a **forced neighbour**: the best way to it may turn here."
sees-goal: A scan {1} stops at **{0}**, because a straight scan from there comes to the goal {2}.
sees-forced: A scan {1} stops at **{0}**, because a straight scan from there finds the forced neighbour {2}.
open: "First route to the jump point **{0}**: {5} to reach {4} and {6} for the jump, so it is open with f = {1} + {2} = **{3}**."
why-unreached: "**{0}** is not a jump point at this step. Scans may pass over it, but a cell is opened only where a path may have to turn."
exhausted: The open list is empty. All {0} jump {0|point has|points have} been expanded, and no scan came to the goal.
path: Filling in the cells between the jump points gives a path of {0} {0|move|moves} that costs **{1}**. It took **{2}** {2|expansion|expansions}.
/layer:
  scans: scanned
  forced: forced neighbour
