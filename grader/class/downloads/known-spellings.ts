// A name in an old zip encoding can be read in several ways, and marks and replacements are stored under one of them.
import iconv from "iconv-lite";
import type { OpenHandIn } from "../record/hand-in.js";
import { NAME_ENCODINGS } from "./name-encoding.js";

/** Stored results may also hold names that were read in the zip format's default encoding. */
const ENCODINGS = [...NAME_ENCODINGS, "cp437"];

/** Spells each id and name as the first of `known` that is the same bytes in another encoding. */
export function withKnownSpellings(handIns: OpenHandIn[], known: (string | undefined)[]): OpenHandIn[] {
  const inDownload = new Set(handIns.flatMap(({ handIn }) => [handIn.id, handIn.name]));
  const unmatched = [...new Set(known)]
    .flatMap((text) => (text === undefined || inDownload.has(text) ? [] : [{ text, forms: encodedForms(text) }]))
    .filter(({ forms }) => forms.length > 0);
  const respelled = (text: string): string => {
    if (unmatched.length === 0 || known.includes(text)) return text;
    const own = encodedForms(text);
    const at = unmatched.findIndex(({ forms }) => forms.some((form) => own.includes(form)));
    return at < 0 ? text : unmatched.splice(at, 1)[0].text;
  };
  return handIns.map(({ handIn, read }) => ({
    handIn: { ...handIn, id: respelled(handIn.id), ...(handIn.name !== undefined && { name: respelled(handIn.name) }) },
    read,
  }));
}

/** The text's bytes in each encoding that can write it. ASCII has only one reading, so it needs none. */
function encodedForms(text: string): string[] {
  if (/^\p{ASCII}*$/u.test(text)) return [];
  return ENCODINGS.flatMap((encoding) => {
    const bytes = iconv.encode(text, encoding);
    return iconv.decode(bytes, encoding) === text ? [bytes.toString("hex")] : [];
  });
}
