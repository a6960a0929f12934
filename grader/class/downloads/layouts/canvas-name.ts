import { medianOf } from "../../../util/lists/averages.js";

export interface CanvasName {
  name: string;
  late: boolean;
  userId: string;
  /** Typed text and links have none. */
  attachmentId?: string;
  file: string;
}

const IS_NUMBER = /^\d+$/;

/**
 * Every way to read `<name>[_LATE]_<userId>_<attachmentId>_<file>`, from the left.
 * There can be several, since the name and the file may hold numbers between underscores too.
 */
function possibleParses(entry: string): CanvasName[] {
  const words = entry.split("_");
  const parses: CanvasName[] = [];
  for (let at = 1; at < words.length - 1; at++) {
    const [userId, next] = [words[at], words[at + 1]];
    if (!IS_NUMBER.test(userId)) continue;
    const before = words.slice(0, at);
    const name = before.filter((word) => word !== "LATE").join("_");
    if (/[A-Z]/.test(name)) break;
    const who = { name, late: before.includes("LATE"), userId };
    const file = words.slice(at + 2).join("_");
    if (IS_NUMBER.test(next) && file !== "") parses.push({ ...who, attachmentId: next, file });
    else if (at === words.length - 2 && /^(text|link)\.html$/.test(next)) parses.push({ ...who, file: next });
    // The ids follow the mark directly.
    if (who.late) break;
  }
  return parses;
}

/** A parser for one download, which takes the parse whose ids are about as large as the rest of the class's. */
export function canvasNameParser(entries: string[]): (entry: string) => CanvasName | undefined {
  const plain = entries.map(possibleParses).flatMap((parses) => (parses.length === 1 ? parses : []));
  const usualUser = medianOf(plain.map(({ userId }) => magnitude(userId)));
  const usualAttachment = medianOf(plain.flatMap(({ attachmentId }) => (attachmentId ? magnitude(attachmentId) : [])));
  const distanceFromUsual = ({ userId, attachmentId = "" }: CanvasName): number =>
    Number.isNaN(usualUser) || Number.isNaN(usualAttachment)
      ? Number(userId.length < 3 || userId.startsWith("0")) + Number(attachmentId.length < 3)
      : Math.abs(magnitude(userId) - usualUser) + Math.abs(magnitude(attachmentId) - usualAttachment);
  return (entry) => possibleParses(entry).sort((a, b) => distanceFromUsual(a) - distanceFromUsual(b))[0];
}

/** A file's name without the `-1` or UUID that Canvas adds to a name that the student has used before. */
export function withoutCanvasSuffix(file: string): string {
  return file.replace(/(?<=.)-([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{1,3})(?=(\.\w+){1,2}$)/i, "");
}

function magnitude(id: string): number {
  return Math.log10(Number(id) + 1);
}
