import { z } from "zod";
import { OPTIONAL_LINT_CHECK_NAMES } from "../../../engine/lint/checks.js";
import { SEVERITY_NAMES } from "../../../model/scoring/severities.js";
import { LONGEST_NAME, LONGEST_TITLE, MOST_POINTS } from "../marks/log/limits.js";

const student = z
  .union([z.string().trim().min(1), z.number()], { error: "must be a student's id, username, email or name" })
  .describe("A student's id, username, email or full name.");

const TIME_EXAMPLE = "must be a date and time, such as 2026-03-02 23:59";
const time = z.string({ error: TIME_EXAMPLE });

/** One value for the whole assignment, or one for each part. */
function byPart(description: string): z.ZodType<ByPart, ByPart> {
  return z.union([time, z.record(z.string(), time)], { error: TIME_EXAMPLE }).describe(description);
}
export type ByPart = string | Record<string, string>;

/** Relative to the course file. */
function pathByPart(description: string): z.ZodType<ByPart, ByPart> {
  const file = z.string().trim().min(1);
  return z
    .union([file, z.record(z.string(), file)], { error: "must be a path, or a path for each part" })
    .describe(description);
}

const count = z.int({ error: "must be a whole number, such as 2" }).nonnegative({ error: "must be 0 or more" });
const missing = z.enum(["blank", "zero"]).describe("What an import file gives for missing work. The default is blank.");
const instructorMarks = z.string().trim().min(1).describe("The name of the marks sheet that outranks the others.");

const percent = z.number({ error: "must be a number from 0 to 100, without a % sign" }).min(0).max(100);

const lateRule = z
  .strictObject({
    percent: percent.describe("What each started day or hour costs."),
    per: z.enum(["day", "hour", "once"]).default("day").describe("With once, any lateness costs the same."),
    of: z.enum(["maximum", "score"]).default("maximum").describe("What the percentage is taken of."),
    graceMinutes: z.number().nonnegative().default(0).describe("Work that is late by no more than this is on time."),
    maxPercent: percent.default(100).describe("The most that lateness costs."),
    zeroAfterDays: z.number().nonnegative().optional().describe("Work that is later than this earns nothing."),
  })
  .describe("The late penalty.");

const groups = z.array(z.array(student).min(2)).describe("Students who hand in together, one list for each group.");
const lint = z.array(z.enum(OPTIONAL_LINT_CHECK_NAMES)).describe("Optional lint checks to turn on.");
const hiddenChecks = z
  .enum(["full", "hints", "names", "count"])
  .describe("What students see of failed hidden checks: everything, names and hints, names, or only how many.");

const scoring = z
  .enum(["faults", "shares"])
  .describe("faults: each fault has a price. shares: a criterion's checks share its points.");
const severities = z
  .partialRecord(z.enum(SEVERITY_NAMES), percent)
  .describe("What a fault of each severity costs, in percent.");

const attempts = z
  .union([z.enum(["latest", "best"]), z.strictObject({ earnBack: percent })], {
    error: "must be latest, best, or a share such as { earnBack: 50 }",
  })
  .describe("Which attempt counts: the latest, the best, or the first with a share of what a later one adds.");

const manualCriterion = z.strictObject({
  id: z
    .string()
    .regex(/^[A-Za-z][\w-]*$/, "must start with a letter and hold only letters, digits, - and _")
    .describe("The name of its column in marks sheets."),
  title: z.string().optional().describe("What earns the points, in a few words."),
  points: z.number().nonnegative(),
  part: z.string().optional().describe("The part that it belongs to, if the assignment has parts."),
  extraCredit: z.boolean().default(false),
});

const rubricItem = z.strictObject({
  id: z.string({ error: "must be a short name that stays the same when the title changes" }).trim().min(1),
  title: z.string().trim().min(1).max(LONGEST_TITLE).describe("What the student reads."),
  points: z.number().min(-MOST_POINTS).max(MOST_POINTS).describe("Below 0 to take points off."),
  criterion: z.string().optional().describe("A manual criterion. Without one, the points count on the total."),
});

const markerName = z.string().trim().min(1).max(LONGEST_NAME);
const section = z.union([z.string(), z.number()]);
const markers = z
  .union([z.array(markerName), z.record(markerName, z.union([section, z.array(section)]).nullable())], {
    error: "must be a list of names, or the sections of each name",
  })
  .describe("Who marks by hand: a list, to deal the work evenly, or the sections of each.");
const hideNames = z.boolean().describe("Keeps students' names off the marking page.");

/** These may be set for the course, and again for one assignment. */
const eitherLevel = z
  .object({ late: lateRule, groups, lint, missing, instructorMarks, attempts, scoring, severities, markers, hideNames })
  .partial().shape;

const assignmentSettings = z.strictObject({
  folder: z.string().trim().min(1).optional().describe("The assignment's folder, if it is your own."),
  download: pathByPart("What rollcall term grades, relative to this file.").optional(),
  results: pathByPart("The results folder, relative to this file. The default is results/ID.").optional(),
  weight: z.number().nonnegative().optional().describe("Its weight in the term's percentage, against the others'."),
  excused: z.array(student).nullish().describe("Students for whom it counts neither way."),
  maxGraceDays: count.optional().describe("The most grace days that may be spent on it."),
  submissionTimes: pathByPart("A sheet of hand-in times, relative to this file.").optional(),
  due: byPart("The deadline, such as 2026-03-02 23:59, or a deadline for each part.").optional(),
  points: z.record(z.string(), z.number().nonnegative()).optional().describe("New points, by criterion id."),
  manual: z.array(manualCriterion).optional().describe("Added criteria that a person marks."),
  studentTests: z
    .number({ error: "must be the points that students' own tests can earn, such as 10" })
    .nonnegative()
    .optional()
    .describe("Adds the criterion tests, with these points, for the faults that students' own tests catch."),
  rubric: z.array(rubricItem).optional().describe("Items that a marker applies with one key."),
  countUp: z.array(z.string()).optional().describe("Manual criteria that start at 0, and that rubric items add to."),
  void: z
    .array(z.string())
    .nullish()
    .describe('Checks that count for nobody: the name of each, or "criterion: name" where criteria share a name.'),
  credit: z.array(z.string()).nullish().describe("Checks that count as passed for everyone, named as under void."),
  allOrNothing: z
    .union([z.array(z.string()), z.record(z.string(), z.boolean())], { error: "must be a list of criteria" })
    .optional()
    .describe("Criteria that any failed check costs in full: a list, or true or false by criterion id."),
  rules: z
    .record(
      z.string(),
      z.union([percent, z.enum(SEVERITY_NAMES)], {
        error: `must be a number from 0 to 100, or one of ${SEVERITY_NAMES.join(", ")}`,
      }),
    )
    .optional()
    .describe("What breaking a rule costs, by its id: a percentage, or a severity."),
  mustPass: z.array(z.string()).optional().describe("Criteria whose checks must all pass for any credit."),
  extensions: z
    .record(z.string(), byPart("A new deadline, or extra time such as 2 days or 36 hours."))
    .nullish()
    .describe("Later deadlines, by student."),
  submitted: z
    .record(z.string(), byPart("When the work was handed in."))
    .nullish()
    .describe("Hand-in times, by student, where the download has none or a wrong one."),
  hiddenChecks: hiddenChecks.optional(),
  ...eitherLevel,
});

/** The contents of course.yaml. */
export const courseSchema = z.strictObject({
  formatVersion: z
    .literal(1, { error: "must be 1, with no quotes. A file with a higher number needs a newer rollcall" })
    .default(1)
    .describe("The version of this format."),
  name: z.string().optional().describe("The course's name."),
  timeZone: z.string().optional().describe("The zone of every time that names none, such as America/Chicago."),
  seed: z
    .union([z.string().min(1), z.number()], { error: "must be some text" })
    .optional()
    .describe("A secret that varies the hidden checks."),
  roster: z.string().optional().describe("A CSV file of the class, relative to this file."),
  hiddenChecks: hiddenChecks.default("full"),
  graceDays: count.optional().describe("Late days that each student may spend over the term at no cost."),
  dropLowest: count.optional().describe("How many of each student's lowest assignments leave the percentage."),
  extensions: z
    .record(z.string(), z.string({ error: "must be extra time, such as 2 days" }))
    .nullish()
    .describe("Extra time on every assignment, by student, such as 2 days."),
  ...eitherLevel,
  assignments: z
    .record(z.string(), assignmentSettings.nullable())
    .default({})
    .describe("Settings by assignment id. A setting here replaces the course's."),
});

export type CourseSettings = z.output<typeof courseSchema>;
export type AssignmentSettings = z.output<typeof assignmentSettings>;
export type LateRule = z.output<typeof lateRule>;
export type AttemptRule = z.output<typeof attempts>;
export type Scoring = z.output<typeof scoring>;
export type HiddenChecks = z.output<typeof hiddenChecks>;
