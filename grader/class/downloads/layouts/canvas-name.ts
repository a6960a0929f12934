import { medianOf } from "../../../util/lists/averages.js";

export interface CanvasName {
  /** Undefined under anonymous grading. */
  name?: string;
  late: boolean;
  userId: string;
  /** Typed text and links have none. */
  attachmentId?: string;
  file: string;
}

const ANONYMOUS = /^(LATE_)?anon_(\d+|[A-Za-z\d]{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
const ID = /^[1-9]\d*$/;
/** In powers of ten. Accounts are years apart, and one assignment's uploads only days. */
const USER_ID_SPREAD = 2;
const ATTACHMENT_ID_SPREAD = 0.5;

/**
 * A parser for one download. A student chooses the file's name, which may look like ids, so the first ids count.
 * Numbers are taken for a part of the name, as in `team_3`, only if they are unlike the rest of the class's ids.
 */
export function canvasNameParser(entries: string[]): (entry: string) => CanvasName | undefined {
  const allParses = entries.map(possibleParses);
  const certain = allParses.flatMap((parses) => (parses.length === 1 ? parses : []));
  // One upload for each student, so that nobody shifts the medians by uploading many.
  const uploads = [...new Map(certain.map((parse) => [parse.userId, parse])).values()];
  const usualUser = usualMagnitude(uploads.map(({ userId }) => userId));
  const usualAttachment = usualMagnitude(uploads.map(({ attachmentId = "" }) => attachmentId));
  const isUsual = ({ userId, attachmentId }: CanvasName): boolean =>
    Number.isNaN(usualUser + usualAttachment)
      ? userId.length >= 3
      : Math.abs(Math.log10(Number(userId)) - usualUser) < USER_ID_SPREAD &&
        (!attachmentId || Math.abs(Math.log10(Number(attachmentId)) - usualAttachment) < ATTACHMENT_ID_SPREAD);
  const trueIds = new Set(allParses.flat().flatMap((parse) => (mayBeForged(parse) ? [] : parse.userId)));
  const takesAnothersId = (parse: CanvasName): boolean => mayBeForged(parse) && trueIds.has(parse.userId);
  return (entry) => {
    const parses = possibleParses(entry);
    return parses.find((parse) => isUsual(parse) && !takesAnothersId(parse)) ?? parses[0];
  };
}

/** Whether the name holds what could be the true ids, in which case the student wrote the ones that were read. */
export function mayBeForged({ name = "" }: CanvasName): boolean {
  return /_[1-9]\d*_[1-9]\d*(_|$)/.test(name);
}

/** Every way to read `<name>[_LATE]_<userId>_<attachmentId>_<file>`, from the left. */
function possibleParses(entry: string): CanvasName[] {
  const anonymous = ANONYMOUS.exec(entry);
  if (anonymous) {
    const [, late, userId, attachmentId, file, typed] = anonymous;
    return [{ late: late !== undefined, userId, attachmentId, file: file ?? typed }];
  }
  const words = entry.split("_");
  const parses: CanvasName[] = [];
  for (let at = 1; at < words.length - 1; at++) {
    const [userId, next] = [words[at], words[at + 1]];
    if (!ID.test(userId)) continue;
    const before = words.slice(0, at);
    const name = before.filter((word) => word !== "LATE").join("_");
    if (/[A-Z]/.test(name)) break;
    const who = { name, late: before.includes("LATE"), userId };
    const file = words.slice(at + 2).join("_");
    if (ID.test(next) && file !== "") parses.push({ ...who, attachmentId: next, file });
    else if (at === words.length - 2 && /^(text|link)\.html$/.test(next)) parses.push({ ...who, file: next });
    // The ids follow the mark directly.
    if (who.late) break;
  }
  return parses;
}

/** NaN if none is a number. */
function usualMagnitude(ids: string[]): number {
  return medianOf(ids.filter((id) => ID.test(id)).map((id) => Math.log10(Number(id))));
}
