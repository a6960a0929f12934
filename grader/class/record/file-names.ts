import { digestOf } from "../../util/files/digest.js";
import { groupBy } from "../../util/lists/group-by.js";

const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]|[. ]$/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const MAX_BYTES = 120;

/** A name that every system accepts for a file. One that needs no change is kept. */
export function safeName(name: string): string {
  const safe = name.replace(FORBIDDEN, "_").replace(WINDOWS_DEVICE, "$1_$2") || "_";
  if (Buffer.byteLength(safe) <= MAX_BYTES) return safe;
  const letters = [...safe];
  return `${letters.slice(0, 18).join("")}-${shortDigest(name)}-${letters.slice(-8).join("")}`;
}

/** A file name for each id. None starts like a hidden file or an option, and no two differ only by case. */
export function fileNamesFor(ids: string[]): string[] {
  const names = ids.map((id) => safeName(id).replace(/^[.-]/, "_"));
  const alike = groupBy(names, folded);
  return names.map((name, index) =>
    alike.get(folded(name))!.length === 1 ? name : `${name}-${shortDigest(ids[index])}`,
  );
}

export function shortDigest(text: string): string {
  return digestOf([JSON.stringify(text)]).slice(0, 8);
}

function folded(name: string): string {
  return name.normalize("NFC").toUpperCase().toLowerCase();
}
