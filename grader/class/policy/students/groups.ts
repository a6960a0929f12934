import { timeOf } from "../../record/hand-in.js";
import { attemptsOf, type ExaminedHandIn } from "../../record/record.js";
import type { ClassList, Student } from "./class-list.js";
import type { Settings } from "../course/course.js";
import { describeStudent, listStudents } from "./identity.js";

/** Gives the members of each group their group's work: the course's groups, the platform's, then pairs. */
export function shareGroupWork(list: ClassList, settings: Settings): void {
  const owners = list.students.filter(({ work }) => work);
  for (const members of courseGroups(list, settings)) share(members);
  for (const owner of owners) {
    const members = (owner.work?.handIn.members ?? []).flatMap((member) => list.findPerson(member) ?? []);
    if (members.length > 0 && !owner.sharesWith) share([...new Set([owner, ...members])]);
  }
  sharePairs(list, owners);
}

function courseGroups(list: ClassList, { groups = [], errorAt }: Settings): Student[][] {
  // Every name is looked up before anyone is added, because adding a student makes the list index itself again.
  const named = groups.map((names, index) => names.map((name, at) => list.named(String(name), ["groups", index, at])));
  const added = new Map<string, Student>();
  const placed = new Set<Student>();
  return named.map((found, index) => {
    if (found.every((student) => student === undefined)) return [];
    return found.map((known, at) => {
      const id = String(groups[index][at]);
      const student = known ?? added.get(id.toLowerCase()) ?? list.add({ id, aliases: [id] });
      if (!known) added.set(id.toLowerCase(), student);
      if (placed.has(student)) {
        throw errorAt(["groups", index, at], `${describeStudent(student)} is in the groups twice. Remove one.`);
      }
      placed.add(student);
      return student;
    });
  });
}

function share(members: Student[]): void {
  for (const member of members) member.team = members.filter((other) => other !== member);
  const owners = members.filter(({ work, sharesWith }) => work && !sharesWith);
  // Someone who handed in only a note that says who their partner is still shares the partner's work.
  const withProgram = owners.filter((owner) => isProgram(lastWorkOf(owner)));
  const when = (owner: Student): number => timeOf(lastWorkOf(owner).handIn);
  const fingerprintOf = (owner: Student): string => lastWorkOf(owner).fingerprint;
  const candidates = (withProgram.length > 0 ? withProgram : owners).sort((a, b) => when(a) - when(b));
  if (candidates.length === 0) return;

  const differ = new Set(candidates.map(fingerprintOf)).size > 1;
  const latest = candidates[candidates.length - 1];
  const mayBeAsLate = (owner: Student): boolean =>
    fingerprintOf(owner) !== fingerprintOf(latest) && when(owner) === when(latest);
  if (differ && candidates.some((owner) => Number.isNaN(when(owner)) || mayBeAsLate(owner))) {
    const problem = `In one group, ${listStudents(candidates)} handed in different work, and the download does not say which came last.`;
    for (const member of members) member.doubts.push(`${problem} Each member is graded on their own.`);
    return;
  }
  // A copy that comes in later does not make the group late.
  const chosen = differ ? latest : candidates[0];
  chosen.work = withGroupsAttempts(chosen, candidates);
  for (const member of members.filter((each) => each !== chosen)) {
    if (differ && candidates.includes(member)) member.flags.push("Handed in other work before their group's latest.");
    giveWork(chosen, member);
  }
}

function isProgram({ examination }: ExaminedHandIn): boolean {
  return examination.status !== "missing";
}

/** A note that follows a program does not take its place. */
function lastWorkOf({ work }: Student): ExaminedHandIn {
  return attemptsOf(work!).findLast(isProgram) ?? work!;
}

/** What other members handed in is the group's earlier attempts, apart from their later copies of the chosen work. */
function withGroupsAttempts(chosen: Student, owners: Student[]): ExaminedHandIn {
  const { handIn, fileName } = chosen.work!;
  const last = lastWorkOf(chosen);
  const isCopy = (attempt: ExaminedHandIn): boolean =>
    attempt.fingerprint === last.fingerprint && !(timeOf(attempt.handIn) < timeOf(last.handIn));
  const ofOthers = owners
    .filter((owner) => owner !== chosen)
    .flatMap(({ work }) => attemptsOf(work!).filter((attempt) => isProgram(attempt) && !isCopy(attempt)));
  if (ofOthers.length === 0) return chosen.work!;
  const earlier = [...(chosen.work!.earlier ?? []), ...ofOthers]
    .sort((a, b) => timeOf(a.handIn) - timeOf(b.handIn) || 0)
    .map((attempt) => {
      const { submittedAt, late, doubts } = attempt.handIn;
      return { ...attempt, fileName, handIn: { ...handIn, submittedAt, late, doubts } };
    });
  return { ...chosen.work!, earlier };
}

/** Students type their partners' names themselves, so a name counts only for someone who handed in nothing. */
function sharePairs(list: ClassList, owners: Student[]): void {
  const claims = new Map<Student, Student[]>();
  for (const owner of list.roster ? owners.filter(({ sharesWith }) => !sharesWith) : []) {
    // A bare file that is handed in later does not say that the partner has left.
    const authors = attemptsOf(owner.work!).findLast(({ handIn }) => handIn.authors)?.handIn.authors ?? [];
    for (const author of authors.length > 1 ? authors : []) {
      const [partner, ...namesakes] = list.find(author);
      if (!partner || namesakes.length > 0) {
        owner.flags.push(`Names "${author}" as an author, who matches no single student in the roster.`);
      } else if (!partner.work && !claims.get(partner)?.includes(owner)) {
        claims.set(partner, [...(claims.get(partner) ?? []), owner]);
      }
    }
  }
  for (const [partner, claimants] of claims) {
    const outcome = claimants.length === 1 ? "and given that score" : "so list their group in the course file";
    const remarks = claimants.length === 1 ? partner.flags : partner.doubts;
    remarks.push(`Handed in nothing, but is named as a partner by ${listStudents(claimants)}, ${outcome}.`);
    if (claimants.length === 1) giveWork(claimants[0], partner);
  }
}

function giveWork(owner: Student, member: Student): void {
  member.work = owner.work;
  member.sharesWith = owner;
  member.notes.push("Graded on the work that another member of the group handed in.");
}
