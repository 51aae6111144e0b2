# What the server and the command line say. None of this is sent to the engine in the browser.
site:
  name: Polku
  language: en
  skip: Skip to the content
  sections: Sections
  course: Course
  lessons: Lessons
  untitled-course: Lessons
  begin: "Begin: {0}"
  previous: Previous
  next: Next
  neighbours: Previous and next lesson
  figure: Figure {0}.
  no-script: This figure runs in your browser, and needs JavaScript.
  playground: Playground
  to-playground: Open in playground
  algorithms: Algorithms
  algorithms-intro: Every algorithm that Polku can step through, with the options that a scene or the command line can set.
  taught-in: "Used in:"
  option: Option
  values: Values
  default: Default
  meaning: Meaning
  not-found: There is no such page
  to-contents: Go to the course's contents
lesson:
  no-folder: The folder {0} does not exist.
  no-lessons: The folder {0} has no lessons. A lesson is a Markdown file whose name ends in .md.
  same-slug: This lesson is left out, because {1} already has the address /lessons/{0}/. Rename one of them.
  open-front-matter: The front matter that starts here has no closing “---”.
  
  no-such-moment: The run never comes to the moment that “at” names.
  no-such-field: The result has no “{0}”. {1}
  unexpected: “{0}” was expected to be {1}, but is {2}.
cli:
  serving: Polku is running at {0} (press Ctrl+C to stop)
  port-in-use: Port {0} on {1} is already in use. Stop the program that uses it, or choose another port, as in --port {2}.
  cannot-listen: "Polku cannot listen on port {0} of {1}: {2}."
  unknown-host: “{0}” is not the name or the address of this machine.
  misused: "{0}. See “{1} --help”."
  out-of-memory: The run needs more memory than Java was given. Lower the option “budget”, or start Java with a larger -Xmx.
  nothing-to-run: Give a scene file, or both -a and --map. See “polku run --help”.
  agents-need-scen: --agents takes the first rows of a scenario, so it needs --scen.
  scen-and-ends: Give either --scen, or --from and --to, but not both.
  too-few-rows: --agents asks for {0} rows, but the scenario has {1}.
  bad-setting: “{0}” should be written NAME=VALUE.
  not-a-scene: This is not a scene file, which is YAML. Pass a map with --map, and a scenario with --scen.
  not-a-world: This is not a world that Polku reads. Give a .map file, a drawn map or a scene file.
  valid-plan: "The plan is valid: {0} {0|agent|agents}, sum of costs {1}, makespan {2}."
  rules-from-flags: The rules in the plan's header do not count. To allow diagonal moves, pass --set moves=8.
  row: row
  batch-summary: "{0} of {1} solved."
  algorithm: "{0}: {1}\n  {2}\n  Lessons: {3}\n  Options:"
  # Keyed as picocli looks them up.
  help:
    json: Print one JSON object a line.
    polku:
      usage.description: Step through pathfinding algorithms. With no command, Polku serves its course.
      serve:
        usage.description: Serve a course to web browsers.
        lessons: A folder of lessons to serve in place of the built-in course.
        port: "The port to listen on, or 0 for any free one. Default: 7070."
        host: "The address to listen on. Default: 127.0.0.1, which only this machine can reach."
      run:
        usage.description: Run a scene file, one query on a map, or a scenario.
        scene: A scene. Flags override what it says.
        algorithm: The algorithm's id. See “polku algorithms”.
        map: A Moving AI map, a drawn map, or a scene file whose world to use.
        from: "The start: a column and a row from 0, or a node's name."
        to: The goal.
        scen: A Moving AI scenario. Each row is run as a query of its own.
        agents: Run the scenario's first K rows as one problem for many agents.
        set: Set one of the algorithm's options. May be repeated.
        seed: "The seed of random choices. Default: 0."
      verify:
        usage.description: Check a plan for many agents from any solver, and print its first fault or its costs.
        plan: "A line for each turn, such as 3:(4,2),(0,7),"
        map: A Moving AI map, a course instance or a scene file.
        scen: A Moving AI scenario, whose first rows are the starts and goals. Without any, only the moves are checked.
        agents: How many agents the plan must have.
        set: "The rules: moves=8 allows diagonals, and corners=cut lets them brush a wall."
      inspect:
        usage.description: Say what a world file holds.
        file: A Moving AI map, a drawn map or a scene file.
      algorithms:
        usage.description: List the algorithms and their options.
