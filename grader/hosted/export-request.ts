import type { Assignment } from "../model/assignment/schema.js";
import type { Course } from "../class/policy/course/course.js";

export interface ExportOptions {
  out: string;
  course?: string;
  part?: string;
  image?: string;
}

export interface ExportRequest extends Omit<ExportOptions, "course"> {
  assignment: Assignment;
  course: Course;
}
