// `rollcall/node`: grading and verifying from a script. docs/node.md describes it. Each function imports its tools when
// it is called, so importing this costs almost nothing.
export { grade, gradeSubmission, regrade, rescore, type GradeOptions, type Grades } from "./grade.js";
export { gradeTerm, type TermGrades, type TermOptions } from "./term.js";
export { verify, verifyEach, type VerifiedAssignment, type VerifyOptions } from "./verify.js";
export { UserError } from "../util/user-error.js";
export type { GradingStart } from "../class/grade/observer.js";
export type { StudentResult } from "../class/policy/student-result.js";
export type { AssignmentRun } from "../class/term/update-item.js";
export type { Term, TermAssignment, TermCell, TermStudent } from "../class/gradebook/term.js";
export type { CheckResult, CriterionResult, Finding } from "../model/result.js";
