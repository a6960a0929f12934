// What `rollcall init` writes into the page, and the page reads.
import type { CourseAssignment } from "../../student/report.js";

export const ELEMENT_IDS = { root: "root", data: "handout", engine: "engine-bundle", player: "player-bundle" };

export interface PageAssignment extends CourseAssignment {
  /** The pictures of its spec as `data:` addresses, by their paths. */
  pictures: Record<string, string>;
}

export interface PageData {
  madeAt: string;
  /** In teaching order. */
  assignments: PageAssignment[];
  /** Markdown. */
  kitManual: string;
  licences: string;
}
