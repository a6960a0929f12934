// What every part of the page can reach: the assignment on screen, the student's work on it, and the ways to move about.
import { createContext, useContext } from "react";
import type { Engine } from "../../engine/runner/engine.js";
import type { Failure } from "../../student/failures.js";
import type { Report } from "../../student/report.js";
import type { Bundle } from "../host/bundle.js";
import type { PageAssignment, PageData } from "./page-data.js";
import type { Work, WorkState } from "./work/work.js";

/** What lasts as long as the page. */
export interface Page {
  data: PageData;
  engine: Engine;
  playerBundle: Bundle;
  /** One for each assignment, in the same order. */
  works: Work[];
}

export interface CodePlace {
  file: string;
  line?: number;
  column?: number;
}

export interface Desk extends Page, PageAssignment {
  work: Work;
  state: WorkState;
  /** Absent until the first check ends. While `isChecking`, it is about earlier code. */
  report?: Report;
  isChecking: boolean;
  /** The id of the panel that is open. */
  panel: string;
  /** How often Run has been pressed. */
  runs: number;
  /** The check that the student last asked to replay. */
  replayed?: Failure;
  showPanel(id: string): void;
  showCode(place: CodePlace): void;
  run(): void;
  replay(failure: Failure): void;
  handIn(): void;
  open(files: File[]): void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  return useContext(DeskContext)!;
}
