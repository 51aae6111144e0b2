name: A*
summary: Adds an estimate of the remaining cost to Dijkstra's algorithm, and finds an equally cheap path with fewer expansions.
code:
  start: "open ← {start}"
  loop: "while open is not empty"
  pop: "  n ← open node with the lowest f"
  goal: "  if n is the goal: return path"
  each: "  for each neighbour m of n"
  compare: "    if g(n) + cost(n, m) < g(m)"
  update: "      set g(m), parent(m); open m"
  fail: "return no path"
