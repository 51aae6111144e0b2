name: Depth-first search
summary: Always goes on from the newest node, and backs up only at a dead end. It finds some path, which may be a very long one.
code:
  start: "open ← {start}"
  loop: "while open is not empty"
  pop: "  n ← the newest open node"
  goal: "  if n is the goal: return path"
  each: "  for each neighbour m of n"
  compare: "    if m has not been reached"
  update: "      set parent(m); open m"
  fail: "return no path"
start: The search begins with only **{0}** on the stack.
only: "**{0}** is the only node on the stack, so it is expanded, at a depth of **{1}**."
lowest: "**{0}** is on top of the stack, the deepest of the {4} open nodes at **{1} {1|move|moves}**. It is expanded."
tie: "**{0}** is one of the deepest open nodes, at **{1} {1|move|moves}**. It is expanded first because {5}."
open: "**{0}** is new. It goes on top of the stack, one move past {4}, at a depth of **{1}**."
keep: "**{0}** has been reached already, and keeps its first route, however long that is."
same: "**{0}** has been reached already, and keeps its first route, however long that is."
stay-closed: "**{0}** has been reached already, and keeps its first route, however long that is."
found: "**{0}** is the goal, so the search stops. Its route has **{1} {1|move|moves}**, and nothing says that no shorter one exists."
