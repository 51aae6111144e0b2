# The playground's own words, and what the engine says as it opens and saves files.
open:
  unknown-kind: This is not a file that Polku reads. It opens a map, a scenario, a course instance, a plan, or a scene in YAML.
  two-of-a-kind: This is the same kind of file as {0}. Open one of them at a time.
  map-missing: The scene needs the file {0}. Open or drop the two together.
  no-room: The map's largest open part has {0} {0|cell|cells}, which is too few for {1} {1|agent|agents}.
  rows: "The scenario has {1} {1|row|rows}. Rows taken: {0}."
  own-ends: No scenario goes with the plan, so its own starts and goals are taken as right.
save:
  needs-grid: That format holds grids only. Save this graph as a scene.
  no-costs: A .map file has no costs, so costly terrain was saved as plain ground. A scene file keeps it.
  no-sizes: A .scen file has no sizes or paces, so they were left out. A scene file keeps them.
  no-path: The run found no path, so there is no plan to save.
  no-search: This run has no search, so there is no trace to save.
  trace-too-long: A trace can be saved for a run of up to {0} steps, and this one has more.
