// What a download says about one student's or group's work. Plain data, so that it can be stored with the results.
import type { SubmittedFile } from "../../model/file-types.js";

/** `folder` is any layout of no platform: one folder, zip or file per student, or cloned repositories. */
export type Platform = "canvas" | "moodle" | "blackboard" | "brightspace" | "gradescope" | "folder";

/** A student, as far as the download names them. Every identifier is text, since leading zeros matter. */
export interface Person {
  /** As the platform writes it. Canvas squeezes it into one lower-case word, family name first. */
  name?: string;
  /** Canvas's user id, Moodle's participant id, or Brightspace's user id (which is not its OrgDefinedId). */
  userId?: string;
  /** Blackboard. */
  username?: string;
  /** Gradescope. */
  email?: string;
  /** Gradescope's student id, or Brightspace's OrgDefinedId. */
  sid?: string;
}

export interface HandIn extends Person {
  /** Unique in its class: the platform's id for the student, or else the name of their folder or file. */
  id: string;
  platform: Platform;
  /** Everyone who handed it in together, when the download names more than one. Only Gradescope does. */
  members?: Person[];
  /**
   * When the graded attempt came in, in ISO 8601. Gradescope's has an offset: `2026-03-02T09:15:00-08:00`.
   * Blackboard's and Brightspace's have none, and the others give no time at all.
   */
  submittedAt?: string;
  /** Canvas's LATE mark, which does not say how late. Undefined on other platforms. */
  late?: boolean;
  /** Canvas hid the student's name, and `userId` may match no gradebook. */
  anonymous?: boolean;
  /** How many attempts the download holds. The latest copy of each file is graded. */
  attempts: number;
  /**
   * The entries of the attempts that count, as the download names them. A feedback zip must reuse these names:
   * for Canvas each file's, for Moodle the folder's (or each file's, when the download has no folders).
   */
  entries: string[];
  /** Canvas: the attachment id of the first of `entries` that has one. */
  attachmentId?: string;
  /** From 1, in the order that a results folder got the student's attempts. Absent if that is its place among them. */
  serial?: number;
  /** Who the student says wrote it, in a zip from `rollcall submit`. Names as typed. */
  authors?: string[];
  /** Staff put other files in place of the download's. */
  replaced?: boolean;
  /** For the student and staff, such as which attempt was graded. */
  notes: string[];
  /** For staff only: reasons to look at this submission. */
  flags: string[];
  /** For staff only: why it is not certain whose work this is, or which. The score stays out of import files. */
  doubts?: string[];
}

/** What reading a hand-in gave. */
export interface Contents {
  files: SubmittedFile[];
  /** Entries that were left out, each with the reason. */
  notes: string[];
  /** Why none of it is graded, when it is past a limit. */
  refusal?: string;
  manifest?: SubmitManifest;
}

/** What a zip from `rollcall submit` says about itself. */
export interface SubmitManifest {
  assignment?: string;
  authors: string[];
}

/** A hand-in whose files are read only when their turn comes, so that a class is never in memory at once. */
export interface OpenHandIn {
  handIn: HandIn;
  read(): Promise<Contents>;
  /** The student's work as it stood after each attempt before this one, the earliest first. */
  earlier?(): Promise<OpenHandIn[]>;
  /** Only the graded files are known, and not all that was handed in. */
  isPartial?: boolean;
}

/** An entry of the download that is in no graded attempt. */
export interface SkippedEntry {
  entry: string;
  reason: string;
}

/** For putting one download's hand-ins in order. Times without a zone are all in one, so any will do. NaN if unknown. */
export function timeOf({ submittedAt = "" }: Pick<HandIn, "submittedAt"> = {}): number {
  return Date.parse(/T[\d:]+$/.test(submittedAt) ? `${submittedAt}Z` : submittedAt);
}

/** The platform that a class came from. A file that staff dropped in or added does not change it. */
export function platformOfClass(handIns: HandIn[]): Platform {
  return handIns.find(({ platform }) => platform !== "folder")?.platform ?? "folder";
}
