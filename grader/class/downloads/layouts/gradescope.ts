import { isMap, isScalar, parseDocument, visit } from "yaml";
import { decodeText, withUnixLineEnds } from "../../../util/text/decode.js";
import { UserError } from "../../../util/user-error.js";
import type { Person } from "../../record/hand-in.js";
import type { FileItem, Item } from "../item.js";
import { MAX_METADATA_BYTES, MEGABYTE } from "../limits.js";
import type { Attempt, Layout } from "./layout.js";

const METADATA = "submission_metadata.yml";

export interface GradescopeRecord {
  submitters: Person[];
  submittedAt?: string;
}

export const gradescope: Layout = {
  platform: "gradescope",

  // A student's file may be called like the metadata, so the export's folders must be there too.
  countOwn: (entries) => (metadataIn(entries) && entries.some(isSubmissionFolder) ? entries.length : 0),

  findAttempts(entries) {
    const metadata = metadataIn(entries);
    if (!metadata) return { attempts: [] };
    if (metadata.size > MAX_METADATA_BYTES) {
      throw new UserError(
        `${METADATA} is larger than ${MAX_METADATA_BYTES / MEGABYTE} MB. Export one section at a time.`,
      );
    }
    const records = parseMetadata(decodeText(metadata.read(0, metadata.size)));
    if (records.size === 0) throw new UserError(`${METADATA} lists no submission. Export the submissions again.`);
    const entryNamed = new Map(entries.map((entry) => [entry.name, entry]));
    return {
      attempts: [...records].map(([name, record]) => attemptOf(name, record, entryNamed.get(name))),
      unused: [{ item: metadata, reason: "it is Gradescope's list of who handed in what" }],
    };
  },
};

/** Reads submission_metadata.yml, a record at a time: with every earlier result in it, it can be very large. */
export function parseMetadata(text: string): Map<string, GradescopeRecord> {
  // A program's output is quoted in the file. For the `m` flag, U+2028 in it would start a line, and so a record.
  const records = withUnixLineEnds(text)
    .replace(/(?<=^|\n)(---|\.\.\.)[\t ]*(?=\n|$)/g, "")
    .split(/(?<=\n)(?=[^\s#][^\n]*:[\t ]*(?:\n|$))/);
  return new Map(records.flatMap(parseRecord));
}

function parseRecord(text: string): [string, GradescopeRecord][] {
  // The failsafe schema keeps every value as text, so a student id keeps its leading zeros.
  const document = parseDocument(withoutUnusedKeys(text), { schema: "failsafe", logLevel: "silent" });
  if (document.contents === null) return [];
  if (document.errors.length > 0 || !isMap(document.contents)) {
    const [start] = text.trim().split("\n", 1);
    throw new UserError(`${METADATA} is damaged at "${start.slice(0, 60)}". Export the submissions again.`);
  }
  // Ruby writes a value once and refers to it later, perhaps from another record. Such a value stays unknown.
  visit(document, { Alias: (_, alias) => (alias.resolve(document) ? undefined : visit.REMOVE) });
  return document.contents.items.flatMap(({ key, value }): [string, GradescopeRecord][] => {
    if (!isScalar(key) || !isMap(value)) return [];
    const { ":submitters": submitters, ":created_at": createdAt } = value.toJS(document) as Record<string, unknown>;
    const people = Array.isArray(submitters) ? submitters.map(personOf) : [];
    return [[String(key.value), { submitters: people, submittedAt: isoTime(createdAt) }]];
  });
}

/** Drops the autograder's output and the history, which are nearly all of the file and slow to parse. */
function withoutUnusedKeys(record: string): string {
  const sections = record.split(/(?<=\n)(?= {2}:\w+:)/);
  return sections.filter((section) => !/^ {2}:(results|history):/.test(section)).join("");
}

function personOf(submitter: unknown): Person {
  const fields = (submitter ?? {}) as Record<string, unknown>;
  const known = ["name", "email", "sid"].map((key) => [key, fields[`:${key}`]]);
  return Object.fromEntries(known.filter(([, value]) => typeof value === "string" && value !== "")) as Person;
}

function isoTime(time: unknown): string | undefined {
  const match = /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|[+-]\d\d:\d\d)?$/.exec(String(time));
  return match ? `${match[1]}T${match[2]}${match[3] ?? ""}` : undefined;
}

function attemptOf(folder: string, { submitters, submittedAt }: GradescopeRecord, entry: Item | undefined): Attempt {
  const [first = {}] = submitters;
  return {
    details: {
      id: first.sid ?? first.email ?? folder,
      ...first,
      ...(submitters.length > 1 && { members: submitters }),
      ...(submittedAt && { submittedAt }),
    },
    entries: entry ? [entry] : [],
    items: entry ? [entry] : [],
    flags: entry ? [] : [`${METADATA} lists ${folder}, but the download has no such folder.`],
  };
}

function isSubmissionFolder({ kind, name }: Item): boolean {
  return kind === "folder" && /^submission_\d+$/.test(name);
}

function metadataIn(entries: Item[]): FileItem | undefined {
  return entries.find((entry): entry is FileItem => entry.kind === "file" && entry.name === METADATA);
}
