// Downloads, rosters, marks sheets and gradebooks each name a student in their own way.
import { compareText } from "../../../util/lists/compare-text.js";

export interface Identity {
  id: string;
  name?: string;
  /**
   * Ids, usernames and emails that mean this student anywhere. They include `id`, unless it is a number that only the
   * download uses, as Moodle's and Brightspace's are: the same number in a roster may be someone else.
   */
  aliases: string[];
}

type Keys = (person: Identity) => string[];

const exactIds: Keys = ({ aliases }) => aliases.map(folded);
const looseIds: Keys = ({ aliases }) => aliases.map((alias) => withoutZeros(folded(alias)));
const usernames: Keys = (person) => looseIds(person).map((alias) => alias.replace(/@.*/, ""));
const everyId: Keys = (person) => [withoutZeros(folded(person.id)), ...looseIds(person)];
const sortedName: Keys = ({ id, name = id }) => [wordsOf(name).sort().join(" ")];
/** Canvas writes "Ana Maria Lee" as "leeanamaria". */
const squeezedNames: Keys = ({ id, name = id }) =>
  wordsOf(name).map((_, at, words) => [...words.slice(at), ...words.slice(0, at)].join(""));
const idWithName: Keys = (person) => everyId(person).flatMap((id) => squeezedNames(person).map((n) => `${id} ${n}`));

/**
 * Pairs the people of two lists one to one, by the surest evidence first. Evidence that fits two people pairs nobody.
 * `byName: false` is for lists whose ids are of one kind, where another id means another student.
 * `byDownloadId: false` is for a list that cannot hold the numbers that only a download uses.
 */
export function pairUp<Left extends Identity, Right extends Identity>(
  left: Left[],
  right: Right[],
  { byName = true, byDownloadId = true } = {},
): Map<Left, Right> {
  const pairs = new Map<Left, Right>();
  const tiers = [idWithName, exactIds, looseIds, usernames, ...(byName ? [sortedName, squeezedNames] : [])];
  if (byDownloadId) tiers.push(everyId);
  for (const keysOf of tiers) {
    const taken = new Set(pairs.values());
    const lookUp = indexBy(
      right.filter((person) => !taken.has(person)),
      keysOf,
    );
    const claims = new Map<Right, Left[]>();
    for (const person of left.filter((each) => !pairs.has(each))) {
      const [match, ...others] = lookUp(person);
      if (!match || others.length > 0 || (keysOf === everyId && !namesMayAgree(person, match))) continue;
      claims.set(match, [...(claims.get(match) ?? []), person]);
    }
    for (const [match, claimants] of claims) if (claimants.length === 1) pairs.set(claimants[0], match);
  }
  return pairs;
}

/**
 * Makes a function that lists whom some text may mean. "7" may be "007" after a spreadsheet or YAML has read it as a
 * number, so it means both; "#7" and "007" mean only themselves.
 */
export function studentFinder<Person extends Identity>(people: Person[]): (text: string) => Person[] {
  const asWritten = indexBy(people, (person) => [folded(person.id), ...exactIds(person)]);
  const lookUps = [everyId, usernames, sortedName].map((keysOf) => indexBy(people, keysOf));
  return (text) => {
    const id = text.replace(/^#/, "");
    const wanted = { id, aliases: [id] };
    const same = people.filter((person) => person.id === id);
    const exact = /^[1-9]\d*$/.test(text) ? [] : [same, asWritten(wanted)];
    return [...exact, ...lookUps.map((lookUp) => lookUp(wanted))].find((found) => found.length > 0) ?? [];
  };
}

export function shareAnId(one: Identity, other: Identity): boolean {
  return usernames(one).some((id) => usernames(other).includes(id));
}

/** False only when both have a name and the two have no word in common. */
export function namesMayAgree(one: { name?: string }, other: { name?: string }): boolean {
  const [words, otherWords] = [wordsOf(one.name ?? ""), wordsOf(other.name ?? "")];
  return words.length === 0 || otherWords.length === 0 || otherWords.some((word) => words.join("").includes(word));
}

/** Whether both names are known, and have the same words in any order. */
export function haveOneName(one = "", other = ""): boolean {
  return one !== "" && wordsOf(one).sort().join() === wordsOf(other).sort().join();
}

export function describeStudent({ id, name }: { id: string; name?: string }): string {
  return name === undefined || name === id ? id : `${name} (${id})`;
}

/** Names a few students, for a warning. */
export function listStudents(people: { id: string; name?: string }[]): string {
  const shown = people.slice(0, 8).map(describeStudent).join(", ");
  return people.length > 8 ? `${shown} and ${people.length - 8} more` : shown;
}

/** Puts s2 before s10, in the same way on every machine. */
export function byId(a: { id: string }, b: { id: string }): number {
  const padded = (id: string): string => id.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  return compareText(padded(a.id), padded(b.id)) || compareText(a.id, b.id);
}

function indexBy<Person extends Identity>(people: Person[], keysOf: Keys): (wanted: Identity) => Person[] {
  const index = new Map<string, Person[]>();
  for (const person of people) {
    for (const key of keysOf(person).filter(Boolean)) index.set(key, [...(index.get(key) ?? []), person]);
  }
  return (wanted) => [...new Set(keysOf(wanted).flatMap((key) => index.get(key) ?? []))];
}

function folded(text: string): string {
  return text.trim().normalize("NFC").toLowerCase();
}

function withoutZeros(id: string): string {
  return /^0*(\d+)(?:\.0+)?$/.exec(id)?.[1] ?? id;
}

/** Without case, Latin accents and apostrophes, which platforms drop from file names. */
function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "");
  return plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
