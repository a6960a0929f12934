// A name in an old zip encoding can be read in several ways, and marks and replacements are stored under one of them.
import iconv from "iconv-lite";
import { groupBy } from "../../util/lists/group-by.js";
import { NAME_ENCODINGS } from "../downloads/name-encoding.js";
import type { Download } from "../downloads/open-download.js";
import { readMarkedVersions } from "../policy/marks/marked-versions.js";
import type { Policy } from "../policy/policy.js";
import { storedReplacements } from "../store/replacements.js";
import { readRecord } from "../store/results-folder.js";

/** Stored results may also hold names that were read in the zip format's default encoding. */
const ENCODINGS = [...NAME_ENCODINGS, "cp437"];
const ASCII = /^\p{ASCII}*$/u;

/** Spells each id and name as the results or the roster do, where that is the same bytes in another encoding. */
export function withKnownSpellings(download: Download, policy: Policy): Download {
  const { handIns } = download;
  if (handIns.every(({ handIn }) => ASCII.test(handIn.id + (handIn.name ?? "")))) return download;
  const known = new Set(knownStudents(policy).flatMap(({ id, name }) => [id, name ?? []].flat()));
  const inDownload = new Set(handIns.flatMap(({ handIn }) => [handIn.id, handIn.name]));
  const unmatched = new Set([...known].filter((text) => !inDownload.has(text)));
  const forms = [...unmatched].flatMap((text) => encodedForms(text).map((form) => ({ form, text })));
  const byForm = groupBy(forms, ({ form }) => form);
  const respelled = (text: string): string => {
    if (byForm.size === 0 || known.has(text)) return text;
    const alike = encodedForms(text).flatMap((form) => byForm.get(form) ?? []);
    // Each known spelling goes to one student only.
    return alike.find((one) => unmatched.delete(one.text))?.text ?? text;
  };
  const spelled = handIns.map(({ handIn, ...rest }) => ({
    handIn: { ...handIn, id: respelled(handIn.id), ...(handIn.name !== undefined && { name: respelled(handIn.name) }) },
    ...rest,
  }));
  return { ...download, handIns: spelled };
}

function knownStudents({ outFolder, roster = [] }: Policy): { id: string; name?: string }[] {
  if (outFolder === undefined) return roster;
  return [
    ...(readRecord(outFolder)?.handIns ?? []).map(({ handIn }) => handIn),
    ...storedReplacements(outFolder).map(([, replacement]) => replacement),
    ...[...readMarkedVersions(outFolder).keys()].map((id) => ({ id })),
    ...roster,
  ];
}

/** The text's bytes in each encoding that can write it. ASCII has only one reading, so it needs none. */
function encodedForms(text: string): string[] {
  if (ASCII.test(text)) return [];
  return ENCODINGS.flatMap((encoding) => {
    const bytes = iconv.encode(text, encoding);
    return iconv.decode(bytes, encoding) === text ? [bytes.toString("hex")] : [];
  });
}
