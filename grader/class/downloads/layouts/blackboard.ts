import path from "node:path";
import { renamed, textOf, type Item } from "../item.js";
import { parseAll, sortedGroups, type Layout } from "./layout.js";

export interface BlackboardName {
  /** `<Assignment>_<username>`. Both may hold underscores, so the name alone cannot split them. */
  stem: string;
  submittedAt: string;
  /** A receipt has none. */
  file?: string;
}

export interface Receipt {
  name?: string;
  username?: string;
  /** The student's name for each entry. */
  originalNames: Map<string, string>;
}

const ENTRY = /^(.+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)(?:\.txt|_(.+))$/s;

export function parseBlackboardName(entry: string): BlackboardName | undefined {
  const match = ENTRY.exec(entry);
  if (!match) return undefined;
  const [, stem, day, hour, minute, second, file] = match;
  return { stem, submittedAt: `${day}T${hour}:${minute}:${second}`, ...(file && { file }) };
}

/** A student's comment can imitate any label, so only the first line and the last list of files are believed. */
export function parseReceipt(text: string, stem: string): Receipt {
  const [firstLine] = text.trimStart().split("\n", 1);
  const [, name, username] = /^Name: *(.*) \(([^()]+)\)$/.exec(firstLine.trimEnd()) ?? [];
  const fileList = text.slice(Math.max(0, text.lastIndexOf("\nFiles:")));
  const pairs = [...fileList.matchAll(/^[\t ]*Original filename: (.+)\n[\t ]*Filename: (.+)$/gm)];
  return {
    ...(username !== undefined && stem.endsWith(`_${username}`) && { name, username }),
    originalNames: new Map(
      pairs.map(([, original, entry]) => [entry.trim().normalize("NFC"), path.win32.basename(original).trim()]),
    ),
  };
}

export const blackboard: Layout = {
  platform: "blackboard",

  countOwn: (entries) => parseAll(entries, parseBlackboardName).length,

  findAttempts(entries) {
    const groups = sortedGroups(
      parseAll(entries, parseBlackboardName),
      ({ stem, submittedAt }) => `${stem} ${submittedAt}`,
    );
    const attempts = groups.map((parts) => {
      const [{ stem, submittedAt }] = parts;
      const receipt = parseReceipt(receiptText(parts.find(({ file }) => file === undefined)?.item), stem);
      return { stem, submittedAt, parts, receipt };
    });
    const title = titleOf(attempts);
    return {
      attempts: attempts.map(({ stem, submittedAt, parts, receipt }) => {
        const username = receipt.username ?? (stem.startsWith(title) ? stem.slice(title.length) : stem);
        return {
          details: { id: username, username, ...(receipt.name && { name: receipt.name }), submittedAt },
          entries: parts.map(({ item }) => item),
          items: parts.flatMap(({ item, file }) =>
            file === undefined ? [] : [renamed(item, receipt.originalNames.get(item.name) || file)],
          ),
        };
      }),
    };
  },
};

function receiptText(item: Item | undefined): string {
  return item?.kind === "file" ? textOf(item) : "";
}

/** The assignment's part of each stem, with its underscore: from any receipt, or else what all stems start with. */
function titleOf(attempts: { stem: string; receipt: Receipt }[]): string {
  for (const { stem, receipt } of attempts) {
    if (receipt.username !== undefined) return stem.slice(0, -receipt.username.length);
  }
  let title = attempts[0].stem;
  do title = title.slice(0, title.slice(0, -1).lastIndexOf("_") + 1);
  while (!attempts.every(({ stem }) => stem.startsWith(title)));
  return title;
}
