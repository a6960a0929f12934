// What the student and staff are told about several attempts.
import type { HandIn } from "../../record/hand-in.js";
import type { FoundAttempt } from "../layouts/layout.js";
import { countAttempts, hasTime, isSurelyLater, isUpload, placeOf } from "./attempt-order.js";
import type { Versions } from "./latest-files.js";
import type { ReadAttempts } from "./read-attempts.js";

export const GRADED_THE_LATEST = "Graded the latest of";

export type Remarks = Required<Pick<HandIn, "notes" | "flags" | "doubts">>;

export function remarksOn(latestFirst: FoundAttempt[], read: ReadAttempts): Remarks {
  const { routine, unusual } = latestFirst.some(isUpload) ? notesOnUploads(read) : notesOnAttempts(latestFirst, read);
  const flags = [...unusual];
  const sectionOf = ({ age }: { age: number }): string => latestFirst[age].section;
  const across = read.versions.find(({ later, earlier }) => sectionOf(later) !== sectionOf(earlier));
  if (across) flags.push(`Is in more than one download. The work in ${sectionOf(across.later)} was graded.`);
  if (latestFirst.some((one) => one.platform === "brightspace" && !hasTime(one))) {
    flags.push(`The times of the ${countAttempts(latestFirst)} attempts could not be read.`);
  }

  const doubts = read.versions.flatMap((versions) => doubtAbout(versions, latestFirst) ?? []);
  if (read.isLaterLeftOut || read.laterFiles.some(({ kind }) => kind === "unreadable")) {
    doubts.push("A later upload could not be read, so an earlier one was graded.");
  }
  const unused = read.laterFiles.find(
    ({ kind, age }) => kind === "work" && !cameTogether(latestFirst, age, read.mainAge),
  );
  if (unused) doubts.push(`The later ${unused.path} is no part of the program, so an earlier attempt was graded.`);
  return { notes: [...routine, ...unusual], flags, doubts };
}

interface Notes {
  routine: string[];
  /** Staff are told these too. */
  unusual: string[];
}

function notesOnUploads({ versions, laterFiles }: ReadAttempts): Notes {
  const replaced = new Set(versions.flatMap(({ earlier, replacedBy }) => (replacedBy ? earlier.path : [])));
  const empty = laterFiles.find(({ kind }) => kind === "blank" || kind === "unreadable");
  return {
    routine: [...replaced].map((file) => `An earlier upload, ${file}, was not graded: the latest one counts.`),
    unusual: empty ? [`A later upload, ${empty.path}, has nothing to grade, so it replaces nothing.`] : [],
  };
}

function notesOnAttempts(latestFirst: FoundAttempt[], { program, mainAge }: ReadAttempts): Notes {
  const count = countAttempts(latestFirst);
  const time = latestFirst[mainAge].details.submittedAt?.replace("T", " ");
  const unusual = [];
  if (mainAge > 0) {
    const graded = time ? `the one from ${time}` : "an earlier one";
    unusual.push(`The latest attempt has no files to grade, so ${graded} was graded.`);
  }
  if (program.some(({ age }) => age !== mainAge)) {
    unusual.push(`Files from ${count} attempts were put together. The latest copy of each counts.`);
  }
  const latest = `${GRADED_THE_LATEST} ${count} attempts${time ? `, from ${time}` : ""}.`;
  return { routine: count > 1 && unusual.length === 0 ? [latest] : [], unusual };
}

function doubtAbout({ later, earlier, replacedBy }: Versions, latestFirst: FoundAttempt[]): string | undefined {
  if (earlier.kind !== "work") return undefined;
  const [newer, older] = [latestFirst[later.age], latestFirst[earlier.age]];
  if (!isSurelyLater(newer, older)) {
    return `${placeOf(newer)} and ${placeOf(older)} differ, and nothing says which is later. The first was graded.`;
  }
  const isMeant =
    replacedBy === "name" || (replacedBy === "role" && !cameTogether(latestFirst, later.age, earlier.age));
  return isMeant ? undefined : `It is not clear whether the later ${later.path} is meant to replace ${earlier.path}.`;
}

/** Two uploads in one download may have been handed in at once, in any order. */
function cameTogether(attempts: FoundAttempt[], age: number, otherAge: number): boolean {
  return isUpload(attempts[age]) && attempts[age].section === attempts[otherAge].section;
}
