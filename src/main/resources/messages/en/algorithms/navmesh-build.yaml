name: Building a navmesh
summary: Turns a level's geometry into voxels, keeps those that the agent can stand on, and covers them with triangles.
code:
  slope: "mark the triangles that are gentle"
  voxels: "cut all into spans in columns"
  headroom: "keep the tops that have headroom"
  radius: "shrink the floor by the radius"
  regions: "split it into regions"
  trace: "trace each region's contour"
  simplify: "drop the corners that matter little"
  triangles: "cut the contours into triangles"
  path: "try a path"
slope: "**{0}** of the level's {1} triangles slope by **{2}°** or less, and could be walked on."
voxels: The level is cut into **{0} × {1} columns**, each {2} wide. Whatever overlaps in a column becomes one solid **span**, and the tiles are their tops.
headroom: "**{0}** {0|top has|tops have} less than {1} of **headroom**. The other {2} are joined to their neighbours where the step is {3} or less."
radius: "**{0}** {0|tile is|tiles are} within the radius of **{1}** from a wall or a ledge. Without them, the agent can be treated as a point."
regions: The floor is split into **{0} {0|region|regions}**, none of which passes over itself. {1} tiny {1|island is|islands are} dropped.
trace: Going round the tiles of each region gives **contours** of {0} little sides.
simplify: Only the corners that stray by more than a tile are kept. That leaves **{0}** sides of the {1}.
triangles: The contours are cut into **{0} {0|triangle|triangles}**, with more points where the ground bends. The navmesh has {1} separate {1|part|parts}.
path: On the navmesh of {1} triangles, A* and the funnel find a path that is **{0}** long.
no-path: The navmesh has {1} triangles, but **no path** on it joins the start and the goal. This agent cannot get there.
off-mesh: The navmesh has {1} triangles. It does not come near the start or the goal, so no path is tried.
nothing: There is no floor that this agent could stand on. Try a smaller radius or height, or a steeper slope.
/option:
  slope: The steepest ground that the agent can walk, in degrees.
  step: The highest step that the agent can climb.
  cell: The width of the columns. auto is half of the radius, within limits that suit the size of the level.
/layer:
  walkable: gentle enough
  standing: floor
  refused: ruled out
  contours: contour
  built: navmesh
