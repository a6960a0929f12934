// What the marking server tells its page. There a student is known by a key, from which no name can be read.
import type { SourceFile } from "../../model/file-types.js";
import type { CheckResult } from "../../model/result.js";
import type { LinkedFinding } from "../../ui/findings.js";
import type { MarkingSettings } from "../policy/course/marking.js";
import type { Action, DraftOf } from "../policy/marks/log/actions.js";

/** One submission, of a student or a group, as it was last scored. */
export interface Submission {
  key: string;
  label: string;
  /** The ids of its students, unless names are hidden. */
  ids?: string;
  section?: string;
  version: string;
  score: number;
  maxScore: number;
  /** How much of the score came from marking. With it the page can tell the new score before the server does. */
  byHand: number;
  /** Marks sheets' scores for manual criteria. */
  inSheets: Record<string, number>;
  isOverridden: boolean;
}

export type Scope = DraftOf<"pass">["scope"];

/** Failed checks that have one cause. */
export interface FailureCause {
  checks: CheckResult[];
  /** For each scope: what a pass must name, and how many submissions it would reach. */
  passes: Record<Scope, { checks: DraftOf<"pass">["checks"]; reach: number }>;
}

/** All that a marker sees of one submission. */
export interface Work {
  key: string;
  version: string;
  files: SourceFile[];
  findings: LinkedFinding[];
  causes: FailureCause[];
  passedChecks: number;
  notes: string[];
  flags: string[];
}

export interface ClassToMark {
  settings: MarkingSettings;
  submissions: Submission[];
  /** Students who have no graded code, and so nothing to mark. */
  withoutWork: number;
}

/** What has changed since the page last asked. */
export interface News {
  /** To send with the next request. */
  cursor: string;
  /** Present when the class was scored again. `actions` are then all of them, and otherwise only the new ones. */
  class?: ClassToMark;
  actions: Action[];
  /** The scores and the import file have every saved mark. */
  isScored: boolean;
  problems: string[];
}
