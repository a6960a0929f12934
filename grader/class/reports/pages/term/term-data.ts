// What the term's page holds for its script.
import type { PersistentMistake, TermAssignment, TermCell, TermStudent } from "../../../gradebook/term.js";
import type { ListedStudent } from "../staff/listed-student.js";

export type Cell = Omit<TermCell, "mistakes" | "shownMistakes" | "feedback">;

export interface TermRow extends ListedStudent, Omit<TermStudent, "name" | "cells"> {
  cells: Cell[];
  /** To their own page. */
  link: string;
}

export interface TermColumn extends Omit<TermAssignment, "results"> {
  /** To its class report. */
  link: string;
}

export interface TermData {
  title: string;
  graceDays?: number;
  dropLowest: number;
  assignments: TermColumn[];
  students: TermRow[];
  persistentMistakes: PersistentMistake[];
}

export const TERM_DATA_ID = "term-data";
