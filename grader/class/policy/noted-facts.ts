// An export or a sheet of times tells only how things stand now. What it said is noted, so that a later run without it,
// or with a newer one, still knows when each attempt came in.
import path from "node:path";
import { jsonPieces, readStored } from "../../util/files/stored-json.js";
import { NOTED_FILE } from "../record/folder-layout.js";
import type { Platform } from "../record/hand-in.js";
import type { OutputFile } from "../record/output-file.js";
import { attemptsOf, RECORD_FORMAT_VERSION, type ExaminedHandIn } from "../record/record.js";
import type { PlatformExport } from "./exports/platform-export.js";
import type { StatedTimes } from "./lateness/times-sheet.js";
import type { ClassList, Student } from "./students/class-list.js";
import { listStudents, pairUp, type Identity } from "./students/identity.js";

/** `emails` are by the id of the hand-in, and the other records by `attemptKey`. */
interface Facts {
  hasHadExport?: boolean;
  emails: Record<string, string | undefined>;
  doubts: Record<string, string[] | undefined>;
  exportTimes: Record<string, string | undefined>;
  sheetTimes: Record<string, string | undefined>;
  excused: Identity[];
}

export class NotedFacts {
  readonly warnings: string[] = [];
  private readonly facts: Facts;

  constructor(
    outFolder: string | undefined,
    private readonly platformExport?: PlatformExport,
  ) {
    const remedy = "Delete it, and grade again with --gradebook FILE.";
    const file = outFolder && path.join(outFolder, NOTED_FILE);
    const stored = file ? readStored<Facts>(file, RECORD_FORMAT_VERSION, remedy) : undefined;
    this.facts = { emails: {}, doubts: {}, exportTimes: {}, sheetTimes: {}, excused: [], ...stored };
    if (platformExport) this.facts.hasHadExport = true;
  }

  get hasHadExport(): boolean {
    return this.facts.hasHadExport ?? false;
  }

  /** Nothing, for a folder that has had no export and no sheet. */
  get files(): OutputFile[] {
    if (!this.hasHadExport && Object.keys(this.facts.sheetTimes).length === 0) return [];
    return [
      { path: NOTED_FILE, contents: [...jsonPieces({ formatVersion: RECORD_FORMAT_VERSION, ...this.facts })].join("") },
    ];
  }

  /** The hand-ins with the emails and the doubts that an export adds. */
  withDetails(examined: ExaminedHandIn[]): ExaminedHandIn[] {
    const { emails, doubts } = this.facts;
    this.platformExport?.withDetails(examined).forEach((work, index) => {
      const own = examined[index].handIn;
      const added = work.handIn.doubts?.slice(own.doubts?.length ?? 0);
      if (work.handIn.email !== own.email) emails[own.id] = work.handIn.email;
      doubts[attemptKey(work)] = added?.length ? added : undefined;
    });
    return examined.map((work) => {
      const { handIn } = work;
      const added = handIn.replaced ? undefined : doubts[attemptKey(work)];
      const email = Object.hasOwn(emails, handIn.id) ? emails[handIn.id] : handIn.email;
      return {
        ...work,
        handIn: { ...handIn, email, doubts: added ? [...(handIn.doubts ?? []), ...added] : handIn.doubts },
      };
    });
  }

  /** Gives each attempt its time: the sheet's, or else the download's, or else the export's. */
  addTimes(students: Student[], sheet: StatedTimes[] | undefined, sheetFile = ""): void {
    const { exportTimes } = this.facts;
    for (const [{ work }, time] of this.platformExport?.handInTimes(students) ?? []) {
      if (work) exportTimes[attemptKey(work)] = time;
    }
    const rows = pairUp(students, sheet ?? []);
    const matched = new Set(rows.values());
    const strangers = sheet?.filter((row) => !matched.has(row)) ?? [];
    if (strangers.length > 0)
      this.warnings.push(`${sheetFile} has times that match no single student here: ${listStudents(strangers)}.`);

    const unlisted: Student[] = [];
    for (const student of students) {
      const { work } = student;
      if (!work) continue;
      const stated = sheet ? this.timesOfAttempts(work, rows.get(student)?.times ?? []) : [];
      if (!rows.has(student) && stated.at(-1) !== undefined) unlisted.push(student);
      const timed = attemptsOf(work).map((attempt, index) => {
        const submittedAt = stated[index] ?? attempt.handIn.submittedAt ?? exportTimes[attemptKey(work, index)];
        return { ...attempt, handIn: { ...attempt.handIn, submittedAt } };
      });
      student.work = { ...timed.at(-1)!, ...(work.earlier && { earlier: timed.slice(0, -1) }) };
    }
    if (unlisted.length > 0) {
      this.warnings.push(
        `${sheetFile} no longer has a row for ${listStudents(unlisted)}, so the time that it gave before still counts. ` +
          "To change that, put in a row with the right time.",
      );
    }
  }

  /** Those whom an export excuses. One who handed in nothing joins the class, so that a term's total knows of it. */
  excusedIn(list: ClassList, platform: Platform, mayAdd: boolean): Student[] {
    const { platformExport, facts } = this;
    const listed = platformExport?.excused ?? facts.excused;
    if (listed.length === 0 && facts.excused.length === 0) return [];
    const rows: Map<Identity, Student> | undefined = platformExport?.studentsOfRows(list.students, platform);
    const excused = listed.flatMap((entry) => {
      const { id, name, aliases } = entry;
      const known = rows
        ? rows.get(entry)
        : list.students.find((student) => student.id === id || student.rosterId === id);
      return known ?? (mayAdd ? list.add({ id, name, aliases }) : []);
    });
    facts.excused = excused.map(({ id, rosterId = id, name, aliases }) => ({ id: rosterId, name, aliases }));
    return excused;
  }

  /** The last time is the latest attempt's. With too few, a time that an earlier attempt has had stays with it. */
  private timesOfAttempts(work: ExaminedHandIn, times: string[]): (string | undefined)[] {
    const { sheetTimes } = this.facts;
    const keys = attemptsOf(work).map((_, index) => attemptKey(work, index));
    // A newer sheet may list only those who handed in again.
    if (times.length === 0 && work.handIn.submittedAt === undefined) return keys.map((key) => sheetTimes[key]);
    const noted = times.length < keys.length ? keys.slice(0, -1).map((key) => sheetTimes[key]) : [];
    const unused = times.filter((time) => !noted.includes(time));
    return keys.map((key, index) => (sheetTimes[key] = unused[unused.length - keys.length + index] ?? noted[index]));
  }
}

/** Names one attempt of one student. The name stays the same when a later download brings an earlier attempt. */
function attemptKey(work: ExaminedHandIn, index = work.earlier?.length ?? 0): string {
  return `${work.handIn.id} #${attemptsOf(work)[index].handIn.serial ?? index + 1}`;
}
