// What passes between the engine, the worker and the views. Places are numbers here.

import type { Place, Result, Scene, SceneAgent } from "../engine/types.js";

/** A scene as the engine writes it: self-contained, with every agent listed. */
export interface FullScene extends Scene {
  agents: (SceneAgent & { name: string; to: Place })[];
}

export type Moment = string | Record<string, string | number>;
export type Tool = "move" | "wall" | "mud" | "erase";

export interface Variant {
  algorithm: string;
  options: Record<string, string>;
  label?: string;
}

/** What a player is given, as JSON in a script element inside it. */
export interface Figure {
  title: string;
  scene: FullScene;
  runs: Variant[];
  at?: Moment;
  step?: string;
  unfold?: boolean;
  tools?: Tool[];
  panels?: string[];
  controls?: string[];
}

export interface GridWorld {
  kind: "grid";
  width: number;
  height: number;
  terrains: { symbol: string; medium: "solid" | "land" | "water"; cost: number }[];
  cells: Int8Array;
}

export interface GraphWorld {
  kind: "graph";
  directed: boolean;
  nodes: { name: string; x: number; y: number; h?: number }[];
  edges: { from: number; to: number; cost: number }[];
}

export type World = GridWorld | GraphWorld;

export interface Agent {
  name: string;
  from: number;
  to: number;
  size: number;
  pace: number;
}

export interface Option {
  name: string;
  type: "choice" | "boolean" | "integer" | "number";
  values?: (string | number)[];
  min?: number;
  max?: number;
  default: string | number | boolean;
  help: string;
}

export interface CodeLine {
  id: string;
  text: string;
  nested?: CodeLine[];
}

export type LayerKind =
  "path" | "moves" | "reservation" | "conflict" | "bump" | "field" | "series" | "counter";

/** What is known of a run before it starts. */
export interface Setup {
  algorithm: { id: string; name: string; manyAgents: boolean; options: Option[] };
  world: World;
  agents: Agent[];
  code: CodeLine[];
  scopes: string[];
  layers: { id: string; kind: LayerKind }[];
}

/** One agent's marks on a layer. Layer.java lists the columns of each kind. */
export interface Layer {
  id: string;
  kind: LayerKind;
  agent: number;
  values: Float64Array;
}

export interface Search {
  informed: boolean;
  /** Whether its nodes are places at turns. */
  timed: boolean;
  expanding: boolean;
  /** From the start to the node that is being expanded, or last was. */
  route: number[];
  openCount: number;
  closedCount: number;
  openList: { place: number; name: string; turn?: number; g: number; h: number; f: number }[];
  // Columns, with a row for each place reached.
  places: Int32Array;
  parents: Int32Array;
  closed: Int32Array;
  g: Float64Array;
  h: Float64Array;
}

export interface Telling {
  line: string;
  /** Plain and emphasised by turns. */
  caption: string[];
  /** The places that the caption is about. */
  places: number[];
}

export interface Frame extends Telling {
  step: number;
  /** At the last step of an expansion: the whole of it, told at once. */
  summary?: Telling;
  scopes: { kind: string; label: string }[];
  expanded: number;
  turn: number;
  agent: number;
  layers: Layer[];
  search?: Search;
}

export interface Progress {
  steps: number;
  expanded: number;
  ticks: number[];
  notices: string[];
  /** Present once the run has ended. */
  result?: Pick<Result, "status" | "cost">;
}

/** Where a figure stands. The lists have an item for each of its runs. */
export interface Position {
  /** The run whose steps the transport counts. The others keep pace by expansions. */
  lead: number;
  frames: Frame[];
  progress: Progress[];
}

export type Command =
  /** Without `at`, a figure that was loaded before keeps its place. */
  | { type: "load"; scenes: Scene[]; at?: Moment; fresh: boolean }
  | { type: "seek"; to: number | "end" }
  | { type: "step"; by: number; over: string[] }
  | { type: "visible"; visible: boolean }
  | { type: "close" };

/** From the worker: the answer to a command, or news of a run that has grown. */
export interface Report {
  player: number;
  answers?: Command["type"];
  setups?: Setup[];
  position?: Position;
  progress?: Progress[];
  error?: string;
}

/** A run at one step and one turn: all that a view is drawn from. */
export interface Shot {
  name: string;
  setup: Setup;
  frame: Frame;
  /** The step, or its whole expansion for one who steps by those. */
  told: Telling;
  progress: Progress;
  /** The frame's search, unless it is folded away. */
  search?: Search;
  turn: number;
  /** The id of the layer of moves that places the agents. */
  moves?: string;
  /** The agent whose heat map is shown, or -1. */
  heatAgent: number;
}
