// Files that staff put in place of a student's submission. They are copied into the results, so they stay in force.
import fs from "node:fs";
import path from "node:path";
import type { Contents, HandIn, OpenHandIn } from "../record/hand-in.js";
import { readSubmission } from "../downloads/read-submission.js";
import { digestOfFiles } from "../../util/files/digest.js";
import { jsonPieces, readStored } from "../../util/files/stored-json.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import { compareText } from "../../util/lists/compare-text.js";
import { UserError } from "../../util/user-error.js";
import { safeName, shortDigest } from "../record/file-names.js";
import { REPLACEMENTS_FOLDER } from "../record/folder-layout.js";
import { RECORD_FORMAT_VERSION } from "../record/record.js";

export interface Replacement {
  formatVersion: typeof RECORD_FORMAT_VERSION;
  id: string;
  /** The name of the file or folder that it came from. */
  from: string;
  /** A digest of what the download held for this student at the time. */
  inPlaceOf: string;
  files: { path: string; base64: string }[];
}

/** Reads `STUDENT=PATH`. `idOf` gives the id of the hand-in that STUDENT means, which may be a new one. */
export async function replacementFor(
  request: string,
  idOf: (student: string) => string,
): Promise<Omit<Replacement, "inPlaceOf">> {
  const splits = [...request.matchAll(/=/g)].map(({ index }) => [request.slice(0, index), request.slice(index + 1)]);
  const [student, source] = splits.find(([, file]) => fs.existsSync(file)) ?? splits[0] ?? [];
  if (!student || !source) throw new UserError(`"${request}" is not STUDENT=PATH. Write it like s017=emailed.ts.`);

  const id = idOf(student);
  const files = await readSubmission(source);
  return {
    formatVersion: RECORD_FORMAT_VERSION,
    id,
    from: path.basename(path.resolve(source)),
    files: files.map((file) => ({ path: file.path, base64: Buffer.from(file.bytes).toString("base64") })),
  };
}

export async function storeReplacement(
  resultsFolder: string,
  given: Omit<Replacement, "inPlaceOf">,
  handIns: OpenHandIn[],
): Promise<void> {
  const inPlaceOf = await digestOfHandIn(handIns.find(({ handIn }) => handIn.id === given.id));
  const replacement: Replacement = { ...given, inPlaceOf };
  const name = `${safeName(replacement.id)}-${shortDigest(replacement.id)}.json`;
  writeIfChanged(path.join(resultsFolder, REPLACEMENTS_FOLDER, name), () => jsonPieces(replacement));
}

/** Each with the name of its file. */
export function storedReplacements(resultsFolder: string): [string, Replacement][] {
  const folder = path.join(resultsFolder, REPLACEMENTS_FOLDER);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => /^(?!\._).*\.json$/.test(name)) : [];
  return names.sort().flatMap((name) => {
    const remedy = "Delete that file, and replace the submission again.";
    const replacement = readStored<Replacement>(path.join(folder, name), RECORD_FORMAT_VERSION, remedy);
    return replacement ? [[name, replacement]] : [];
  });
}

/** The class with every stored replacement in force. */
export async function withReplacements(handIns: OpenHandIn[], resultsFolder: string): Promise<OpenHandIn[]> {
  const byId = new Map(handIns.map((open) => [open.handIn.id, open]));
  for (const [name, replacement] of storedReplacements(resultsFolder)) {
    byId.set(replacement.id, await replaced(byId.get(replacement.id), replacement, name));
  }
  return [...byId.values()].sort((a, b) => compareText(a.handIn.id, b.handIn.id));
}

async function replaced(original: OpenHandIn | undefined, replacement: Replacement, name: string): Promise<OpenHandIn> {
  const { id, from, inPlaceOf, files } = replacement;
  const before: HandIn = original?.handIn ?? { id, platform: "folder", attempts: 1, entries: [], notes: [], flags: [] };
  const note = original ? `Staff put ${from} in place of what was first handed in.` : `Staff added ${from}.`;
  const outdated =
    `The download has other files for this student than when ${from} was put in, and ${from} still counts. ` +
    `To grade the download's, delete ${REPLACEMENTS_FOLDER}/${name}.`;
  const flags = original?.isPartial || inPlaceOf === (await digestOfHandIn(original)) ? [] : [outdated];
  const contents: Contents = {
    files: files.map((file) => ({ path: file.path, bytes: new Uint8Array(Buffer.from(file.base64, "base64")) })),
    notes: [],
  };
  const read = async (): Promise<Contents> => ({ ...contents, manifest: (await tryToRead(original))?.manifest });
  // Staff have said what this student's work is, which settles any doubt.
  return {
    handIn: { ...before, doubts: undefined, replaced: true, notes: [note], flags: [...before.flags, ...flags] },
    read,
    earlier: original?.earlier,
  };
}

async function digestOfHandIn(open: OpenHandIn | undefined): Promise<string> {
  return digestOfFiles((await tryToRead(open))?.files ?? []);
}

/** Undefined if it cannot be read, which may be why staff replaced it. */
async function tryToRead(open: OpenHandIn | undefined): Promise<Contents | undefined> {
  return open?.read().catch(() => undefined);
}
