name: Visibility graph
summary: A* between the corners of the walls of a flat mesh, each joined to all that it can see. It gives the shortest path exactly.
not-plain: it needs ground of one cost, and no links.
