import { z } from "zod";
import { SEVERITY_NAMES } from "../scoring/severities.js";

const id = z.string().regex(/^[A-Za-z][\w-]*$/, "must start with a letter and hold only letters, digits, - and _");

const requiredFile = z.strictObject({
  name: z
    .string()
    .regex(/^[\w][\w.-]*$/, "must be a plain file name")
    .describe("The file's name in starter/ and reference/."),
  declares: z
    .array(z.string().regex(/^[\w$]+(\.[\w$]+)?(\|[\w$]+)*\??$/, "must be a name, or Class.method"))
    .default([])
    .describe(
      "The functions, classes, methods (Class.method) and types that the file must declare. Other spellings follow a |, and an optional one ends in ?.",
    ),
  part: id.optional().describe("The part that this file is handed in for. Without it, every part."),
});

const lintUse = z.union([
  z.string(),
  z.strictObject({
    check: z.string(),
    files: z.array(z.string()).describe("Applies the check to these required files and the helper files they import."),
  }),
]);

const lintCheck = z.strictObject({
  title: z.string().describe("The check, as a sentence about the student's program."),
  rule: z.string().describe("A rule of ESLint, of @typescript-eslint or of rollcall, such as no-restricted-syntax."),
  options: z
    .array(z.unknown())
    .optional()
    .describe("The rule's options: what follows its severity in ESLint's settings."),
  message: z.string().optional().describe("What to say at each place that fails. Without it, the rule's own words."),
  hint: z.string().optional(),
  in: z.array(z.string()).min(1).optional().describe("Only these functions, with those of their file that they call."),
  required: z.boolean().optional().describe("Turns it round: the program must have what the rule finds."),
});

const criterion = z.strictObject({
  id: id.describe("Also the name of this criterion's top-level describe in the suites."),
  title: z.string().describe("What earns the points, in a few words."),
  points: z.number().nonnegative(),
  describes: z
    .array(z.string())
    .optional()
    .describe(
      "For ordinary jest suites: the titles of its describes, at any depth, or the names of whole suite files.",
    ),
  part: id.optional(),
  compiles: z.boolean().default(false).describe("Includes the check that the program has no error and no warning."),
  lint: z.array(lintUse).default([]).describe("The lint checks that it includes."),
  allOrNothing: z.boolean().default(false).describe("One failed check costs all the points, not its share."),
  extraCredit: z.boolean().default(false),
  manual: z.boolean().default(false).describe("Marked by a person."),
});

export const ruleSchema = z.strictObject({
  title: z.string().describe("The rule, as a sentence that students may read."),
  severity: z.enum(SEVERITY_NAMES).describe("How bad it is to break it."),
  covers: z.array(id).optional().describe("Rules that cost, together with this one, at most what this one does."),
  ceiling: z
    .boolean()
    .optional()
    .describe("Breaking it costs no criterion, but limits the score. It is for running the program as handed in."),
});

/** The contents of assignment.yaml. */
export const assignmentSchema = z.strictObject({
  formatVersion: z.literal(1),
  title: z.string(),
  summary: z.string().describe("What the assignment teaches, in one line."),
  order: z.number().optional().describe("Its place in lists of assignments."),
  kind: z
    .enum(["console", "canvas", "view"])
    .default("console")
    .describe("How the program meets its player. Only a view may import React and Ink."),
  stepBudget: z
    .int()
    .min(1_000_000)
    .max(1_000_000_000)
    .optional()
    .describe("The steps that one call may take before it must show that it is not stuck. Without it, 40000000."),
  countSkipped: z
    .union([z.boolean(), z.literal("xit")])
    .optional()
    .describe("For ordinary jest suites. true: skipped tests run and count. xit: only xit, xtest and xdescribe do."),
  stillSkipped: z
    .array(z.string())
    .optional()
    .describe("Skipped tests that countSkipped leaves out, each by the titles of its describes and its own."),
  files: z.array(requiredFile).min(1),
  provided: z
    .array(z.string())
    .optional()
    .describe("Your own modules and data: files or folders of starter/. Programs import and read your copies of them."),
  parts: z
    .array(z.strictObject({ id, title: z.string() }))
    .default([])
    .describe("Parts that can be graded alone. With parts, each criterion names one."),
  criteria: z.array(criterion).min(1),
  lintChecks: z.record(id, lintCheck).optional().describe("Your own lint checks, by the name that a criterion lists."),
  rules: z
    .record(id, ruleSchema)
    .optional()
    .describe(
      "What checks try, by id. With rules, each fault has a price. Without, checks share their criterion's points.",
    ),
  adaptedFrom: z
    .string()
    .optional()
    .describe("The assignment that this is a copy of: a built-in id, or a folder relative to this one."),
});

export type RequiredFile = z.output<typeof requiredFile>;
export type OwnLintCheck = z.output<typeof lintCheck>;
export type Rule = z.output<typeof ruleSchema>;
export type Criterion = z.output<typeof criterion> & {
  /** It is the one that a course adds with `studentTests`. It is scored apart from the program. */
  judgesTests?: boolean;
};

export type Manifest = z.output<typeof assignmentSchema>;

export interface Assignment extends Manifest {
  /** The name of its folder. */
  id: string;
  /** The absolute path of its folder, or any name for it where there is no disk. */
  folder: string;
  /**
   * What grading reads, by its path in the folder: `spec.md`, and the text files in `starter/` and `tests/`. A table of
   * cases has been checked, and is here as JSON. A helper elsewhere that gives a suite rollcall/testing is here too.
   */
  texts: Readonly<Record<string, string>>;
}
