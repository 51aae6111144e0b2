// What TeaVM compiles from the Java package polku.browser. It is no public interface.

import type { Frame, Moment, Progress, Setup } from "../player/types.js";
import type { Result, WorldFacts } from "./types.js";

export function createEngine(templates: Record<string, string>): EngineHandle;

export interface EngineHandle {
  loadWorld(text: string, fileName: string): WorldHandle;
  start(scene: object, record: boolean): RunHandle;
  startIn(world: WorldHandle, scene: object, record: boolean): RunHandle;
}

export interface WorldHandle {
  facts(): WorldFacts;
}

export interface RunHandle {
  /** Does up to so many units of work, and returns whether there is more. */
  advance(units: number): boolean;
  finish(): Result;
  steps(): number;
  setup(): Setup;
  progress(): Omit<Progress, "result">;
  describe(step: number): { line: string; code: string; caption: string };
  frame(step: number): Frame;
  next(step: number, steppedOver: string): number;
  previous(step: number, steppedOver: string): number;
  expandedBy(step: number): number;
  afterExpansion(count: number): number;
  nameMoment(step: number): Moment;
  findMoment(moment: Moment): { step: number; exact: boolean };
  release(): void;
}
