import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { Assignment } from "../../model/assignment/schema.js";
import { decodeLines } from "../../util/text/decode.js";
import { readYaml, type YamlFile } from "../../util/files/read-yaml.js";
import { isCodeName } from "../../model/file-kinds.js";
import type { SubmittedFile } from "../../model/file-types.js";
import { readFolder } from "../../host/read-folder.js";
import { didYouMean } from "../../util/text/nearest.js";
import { UserError } from "../../util/user-error.js";

const edit = z.strictObject({
  file: z.string().describe("A file of the reference."),
  find: z.string().min(1).describe("Text that stands in it exactly once."),
  replace: z.string(),
});

/** The contents of samples/samples.yaml. */
export const samplesSchema = z.strictObject({
  formatVersion: z.literal(1),
  mistakes: z
    .array(
      z.strictObject({
        name: z.string(),
        loses: z.array(z.string()).describe("The criteria that lose points. No other may."),
        score: z
          .tuple([z.number(), z.number()], { error: "must be the lowest and the highest percentage, such as [75, 87]" })
          .optional()
          .describe("The lowest and the highest score that a teacher would give, in percent, without extra credit."),
        flag: z.string().optional().describe("Text that a flag for staff must hold. Without it, there may be none."),
        hint: z.string().optional().describe("Text that the hint or the message of some failed check must hold."),
        edits: z
          .array(edit)
          .optional()
          .describe("Changes to the reference. Without them, the program is samples/wrong/<name>/."),
      }),
    )
    .default([]),
  harmlessMutants: z
    .array(
      z.strictObject({
        in: z.string().describe("The function, Class.method or top-level constant that the mutants are in."),
        change: z
          .string()
          .optional()
          .describe("Text that the mutant's description must hold. Without it, all of them."),
        why: z.string().describe("Why they break no rule of the spec."),
      }),
    )
    .default([])
    .describe("Survivors of verify --mutants that are not faults."),
});

type Listing = z.output<typeof samplesSchema>;

export interface Sample {
  /** Where it comes from, for messages. */
  name: string;
  files: SubmittedFile[];
  loses: string[];
  score?: [low: number, high: number];
  hint?: string;
  flag?: string;
}

export interface Samples {
  reference: Sample;
  starter: Sample;
  right: Sample[];
  mistakes: Sample[];
  harmlessMutants: Listing["harmlessMutants"];
}

export function readSamples(assignment: Assignment): Samples {
  const samples = {
    reference: sampleIn(assignment, "reference"),
    starter: sampleIn(assignment, "starter"),
    right: rightSamples(assignment),
  };
  const listingFile = path.join(assignment.folder, "samples", "samples.yaml");
  if (!fs.existsSync(listingFile)) return { ...samples, mistakes: [], harmlessMutants: [] };
  const listing = readYaml(listingFile, samplesSchema);
  const mistakes = listing.data.mistakes.map((_, index) => mistakeAt(index, listing, assignment, samples.reference));
  return { ...samples, mistakes, harmlessMutants: listing.data.harmlessMutants };
}

function sampleIn(assignment: Assignment, name: string): Sample {
  const folder = path.join(assignment.folder, name);
  return { name, files: fs.existsSync(folder) ? readFolder(folder) : [], loses: [] };
}

function rightSamples(assignment: Assignment): Sample[] {
  const folder = path.join(assignment.folder, "samples", "right");
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
  return names.flatMap((name) => {
    const file = path.join(folder, name);
    if (name.startsWith(".")) return [];
    if (fs.statSync(file).isDirectory()) return sampleIn(assignment, `samples/right/${name}`);
    if (isCodeName(name)) throw new UserError(`${file} is in no sample's folder. Move it into a folder of its own.`);
    return [];
  });
}

function mistakeAt(index: number, listing: YamlFile<Listing>, assignment: Assignment, reference: Sample): Sample {
  const { name, loses, score, hint, flag, edits } = listing.data.mistakes[index];
  const errorAt = (keys: PropertyKey[], message: string): Error =>
    listing.errorAt(["mistakes", index, ...keys], message);

  const criteria = assignment.criteria.map(({ id }) => id);
  const unknown = loses.find((id) => !criteria.includes(id));
  if (unknown) throw errorAt(["loses"], `There is no criterion "${unknown}".${didYouMean(unknown, criteria)}`);
  if (loses.length === 0 && score === undefined) throw errorAt(["loses"], `Say which criteria ${name} loses.`);

  let { files } = edits ? reference : sampleIn(assignment, `samples/wrong/${name}`);
  if (files.length === 0) throw errorAt([], `Give ${name} some edits, or put its files in samples/wrong/${name}/.`);
  for (const [editIndex, { file, find, replace }] of (edits ?? []).entries()) {
    const pieces = textOf(files, file).split(find);
    if (pieces.length !== 2) {
      const problem = `The text to find stands ${pieces.length - 1} times in reference/${file}.`;
      throw errorAt(["edits", editIndex], `${problem} Make it match exactly once.`);
    }
    files = withText(files, file, pieces.join(replace));
  }
  return { name: `the mistake ${name}`, files, loses, score, hint, flag };
}

export function textOf(files: SubmittedFile[], name: string): string {
  const file = files.find((candidate) => candidate.path === name);
  return file ? decodeLines(file.bytes) : "";
}

export function withText(files: SubmittedFile[], name: string, text: string): SubmittedFile[] {
  return files.map((file) => (file.path === name ? { path: name, bytes: new TextEncoder().encode(text) } : file));
}
