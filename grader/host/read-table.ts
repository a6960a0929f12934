import { z } from "zod";
import type { Manifest } from "../model/assignment/schema.js";
import { COMPARISONS, type Case } from "../model/assignment/tables.js";
import { staysInside } from "../util/files/file-tree.js";
import { readYaml } from "../util/files/read-yaml.js";
import { didYouMean } from "../util/text/nearest.js";

/** Under these keys a value is read as it is written, so `1.50` and `007` need no quotes. */
const TEXT_KEYS = ["name", "input", "output", "args", "files"];

const text = z.union([z.string(), z.number(), z.boolean(), z.null()], {
  error: "must be text. Write | after the colon, and the text on indented lines below it",
});

const defaults = {
  criterion: z.string().optional().describe("The criterion that gets the check. Without it, the only one that could."),
  compare: z
    .enum(COMPARISONS)
    .optional()
    .describe("lines ignores spaces at the ends of lines. loose also ignores case, spacing and closing punctuation."),
  rule: z.string().optional().describe("The rule of assignment.yaml that it tries, where faults are priced."),
  hint: z.string().optional().describe("What to tell a student who fails it."),
};

/** The contents of tests/public.yaml and tests/hidden.yaml. */
export const tableSchema = z.strictObject({
  formatVersion: z.literal(1),
  ...defaults,
  cases: z
    .array(
      z.strictObject({
        name: text.optional().describe("A sentence about the student's program."),
        input: text.optional().describe("What is typed, a line at a time."),
        output: text.describe("What the program must print."),
        args: z.array(text).optional().describe("The arguments in process.argv."),
        files: z.record(z.string(), text).optional().describe("Files that node:fs holds in this case, by name."),
        weight: z.number().nonnegative().optional().describe("Its share of the criterion, against the 1 of any other."),
        ...defaults,
      }),
    )
    .min(1, "needs at least one case"),
});

export function readTable(file: string, visibility: string, manifest: Manifest): Case[] {
  const { data, errorAt } = readYaml(file, tableSchema, { textKeys: TEXT_KEYS });
  const { formatVersion, cases, ...forAll } = data;
  const ids = manifest.criteria.filter(({ manual }) => !manual).map(({ id }) => id);
  const unused = manifest.criteria.filter(({ manual, compiles, lint }) => !manual && !compiles && lint.length === 0);
  const implied = ids.length === 1 ? ids[0] : unused.length === 1 ? unused[0].id : undefined;
  const rules = Object.keys(manifest.rules ?? {});

  return cases.map((own, index): Case => {
    const fail = (key: string, message: string): Error =>
      errorAt(key in own || !(key in forAll) ? ["cases", index, key] : [key], message);
    const { name, input = "", output, args = [], files = {}, ...settings } = { ...forAll, ...own };
    const { criterion = implied, compare = "lines", rule } = settings;
    if (criterion === undefined || !ids.includes(criterion)) {
      const problem = criterion
        ? `There is no criterion "${criterion}" that checks can earn.`
        : "This case is in no criterion.";
      throw fail("criterion", `${problem} Set criterion to one of ${ids.join(", ")}.`);
    }
    if (rule !== undefined && !rules.includes(rule))
      throw fail("rule", `assignment.yaml has no rule "${rule}".${didYouMean(rule, rules) || " Add it under rules."}`);
    const outside = Object.keys(files).find((path) => !staysInside(path));
    if (outside !== undefined)
      throw fail("files", `"${outside}" cannot be a file's name. Write it as in data/scores.txt.`);
    return {
      ...settings,
      name: String(name || `prints the right output in ${visibility} case ${index + 1}`)
        .replace(/\s+/g, " ")
        .trim(),
      criterion,
      compare,
      input: String(input),
      output: String(output),
      args: args.map(String),
      files: files as Case["files"],
    };
  });
}
