import type { Person } from "../../record/hand-in.js";
import type { ExaminedHandIn } from "../../record/record.js";
import { didYouMean } from "../../../util/text/nearest.js";
import type { Settings } from "../course/course.js";
import {
  describeStudent,
  listStudents,
  nameFinder,
  pairUp,
  shareAnId,
  studentFinder,
  type Identity,
} from "./identity.js";
import type { RosterEntry } from "./roster.js";

export interface Student extends Identity {
  rosterId?: string;
  section?: string;
  /** What they are graded on. */
  work?: ExaminedHandIn;
  /** The member of their group who handed that in, if they did not. */
  sharesWith?: Student;
  /** The other members of a group that the course or the platform vouches for. */
  team: Student[];
  notes: string[];
  flags: string[];
  /** Flags that also keep the score out of import files. */
  doubts: string[];
}

/** Everyone who gets a result: those who handed in, the rest of the roster, and members of groups. */
export class ClassList {
  readonly students: Student[] = [];
  readonly warnings: string[] = [];
  private readonly ids = new Set<string>();
  /** The first student with each alias, and with each name. */
  private readonly byAlias = new Map<string, Student>();
  private readonly byName = new Map<string, Student>();
  private finder?: (text: string) => Student[];

  constructor(
    examined: ExaminedHandIn[],
    assignmentId: string,
    private readonly settings: Settings,
    readonly roster: RosterEntry[] | undefined,
    /** False for one submission alone, where it is no fault that a setting names someone else. */
    private readonly isWholeClass: boolean,
  ) {
    for (const work of examined) this.add(identityOf(work, assignmentId)).work = work;
    for (const member of examined.flatMap(({ handIn }) => handIn.members ?? [])) {
      if (!this.findPerson(member)) this.add(identityOfMember(member));
    }
    if (roster) this.matchRoster(roster);
  }

  find(text: string): Student[] {
    this.finder ??= studentFinder(this.students);
    return this.finder(text);
  }

  findPerson(person: Person): Student | undefined {
    const { id, name } = identityOfMember(person);
    return this.byAlias.get(id) ?? (id === name ? this.byName.get(name) : undefined);
  }

  /** Whom a setting names. With a roster, a name that fits nobody is an error. */
  named(text: string, keyPath: PropertyKey[]): Student | undefined {
    const found = this.find(text);
    if (found.length > 1) {
      const advice = `Use an email, or the exact id in quotes after a #, as "#${found[0].id}".`;
      throw this.settings.errorAt(keyPath, `"${text}" may be any of ${listStudents(found)}. ${advice}`);
    }
    if (found.length === 0 && this.roster && this.isWholeClass) {
      throw this.settings.errorAt(keyPath, `"${text}" is not in the roster.${this.suggestion(text)}`);
    }
    return found.at(0);
  }

  /** The values of a setting that is keyed by student. */
  byStudent<Value>(setting: string, values?: Record<string, Value> | null): Map<Student, Value> {
    const found = new Map<Student, Value>();
    for (const [text, value] of Object.entries(values ?? {})) {
      const student = this.named(text, [setting, text]);
      const at = (message: string): Error => this.settings.errorAt([setting, text], message);
      if (student && found.has(student)) throw at(`${describeStudent(student)} is listed twice. Remove one line.`);
      if (student) found.set(student, value);
      else if (this.isWholeClass)
        this.warnings.push(at(`"${text}" handed in nothing.${this.suggestion(text)}`).message);
    }
    return found;
  }

  /** Those whom the course excuses. One who handed in nothing joins the class, so that a term's total knows of it. */
  excused(): Student[] {
    return (this.settings.excused ?? []).map(String).flatMap((text, index) => {
      const known = this.named(text, ["excused", index]);
      if (known || !this.isWholeClass) return known ?? [];
      const warning = `"${text}" handed in nothing, and is excused under that name.${this.suggestion(text)}`;
      this.warnings.push(this.settings.errorAt(["excused", index], warning).message);
      const id = text.replace(/^#/, "");
      return this.add({ id, aliases: [id] });
    });
  }

  add(identity: Identity): Student {
    let { id } = identity;
    while (this.ids.has(id)) id += " (roster)";
    const student = { ...identity, id, team: [], notes: [], flags: [], doubts: [] };
    this.students.push(student);
    this.index(student);
    return student;
  }

  private index(student: Student): void {
    const { id, name, aliases } = student;
    this.ids.add(id);
    for (const alias of aliases) if (!this.byAlias.has(alias)) this.byAlias.set(alias, student);
    if (name !== undefined && !this.byName.has(name)) this.byName.set(name, student);
    this.finder = undefined;
  }

  private suggestion(text: string): string {
    const known = this.students.flatMap(({ id, name = id, aliases }) => [id, name, ...aliases]);
    return didYouMean(text, known) || " Check the spelling.";
  }

  private matchRoster(roster: RosterEntry[]): void {
    // An anonymous id that happens to be all digits could pass for a student's number.
    const named = this.students.filter(({ id, work }) => !(work?.handIn.anonymous && /^\d+$/.test(id)));
    const pairs = withoutNamesakes(pairUp(named, roster));
    const strangers = this.students.filter((student) => !pairs.has(student));
    for (const [student, { id, name, aliases, section }] of pairs) {
      student.section = section;
      student.rosterId = id;
      student.name = name ?? student.name;
      student.aliases = [...new Set([...student.aliases, ...aliases])];
      this.index(student);
    }
    if (!this.isWholeClass) return;
    for (const student of strangers) student.flags.push("Matches no single student in the roster.");
    if (strangers.length > 0) {
      const advice = "Add them, or put the download's id for each in a further roster column headed id.";
      this.warnings.push(`Not matched to the roster, and graded all the same: ${listStudents(strangers)}. ${advice}`);
    }
    const present = new Set(pairs.values());
    const absent = roster.filter((entry) => !present.has(entry));
    for (const { id, name, aliases, section } of absent) {
      Object.assign(this.add({ id, name, aliases }), { rosterId: id, section });
    }

    // If the two are one person, their extension and their group are on the wrong result.
    const absentCalled = nameFinder(absent);
    for (const student of strangers.filter((each) => !hasPlatformId(each))) {
      const [namesake, ...others] = absentCalled(student.name ?? student.id);
      const advice = `give that row of the roster ${student.aliases.at(-1) ?? student.id} in a further id column.`;
      if (namesake && others.length === 0) {
        student.doubts.push(`May be ${describeStudent(namesake)}. If so, ${advice}`);
      }
    }
  }
}

/** Where the roster has the ids that Canvas or Blackboard uses, one with the same name and another id is someone else. */
function withoutNamesakes(pairs: Map<Student, RosterEntry>): Map<Student, RosterEntry> {
  const withIds = [...pairs].filter(([student, { id, name }]) => hasPlatformId(student) && id !== name);
  const byNameOnly = withIds.filter(([student, entry]) => !shareAnId(student, entry));
  if (byNameOnly.length <= withIds.length / 2) for (const [student] of byNameOnly) pairs.delete(student);
  return pairs;
}

function hasPlatformId({ work }: Student): boolean {
  return work?.handIn.platform === "canvas" || work?.handIn.platform === "blackboard";
}

function identityOf({ handIn }: ExaminedHandIn, assignmentId: string): Identity {
  const { id, name, platform, userId, username, email, sid, anonymous } = handIn;
  const isOnlyInDownload = platform === "moodle" || platform === "brightspace" || anonymous;
  if (isOnlyInDownload) return { id, name, aliases: [email, sid].filter((alias) => alias !== undefined) };
  // Cloned repositories are often called <assignment>-<username>.
  const hasPrefix = platform === "folder" && id.toLowerCase().startsWith(`${assignmentId.toLowerCase()}-`);
  const aliases = [id, userId, username, email, sid, hasPrefix ? id.slice(assignmentId.length + 1) : undefined];
  return { id, name, aliases: [...new Set(aliases.filter((alias): alias is string => Boolean(alias)))] };
}

function identityOfMember({ name, sid, email }: Person): Identity {
  const aliases = [sid, email].filter((alias): alias is string => Boolean(alias));
  const id = aliases.at(0) ?? name ?? "unnamed";
  return { id, name, aliases: aliases.length > 0 ? aliases : [id] };
}
