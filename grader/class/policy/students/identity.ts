// Downloads, rosters, marks sheets and gradebooks each name a student in their own way.
import { compareText } from "../../../util/lists/compare-text.js";
import { groupBy } from "../../../util/lists/group-by.js";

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
type Condition = (one: Identity, other: Identity) => boolean;

const exactIds: Keys = ({ aliases }) => aliases.map(folded);
const looseIds: Keys = ({ aliases }) => aliases.map((alias) => withoutZeros(folded(alias)));
const usernames: Keys = (person) => looseIds(person).map((alias) => alias.replace(/@.*/, ""));
const everyId: Keys = (person) => [withoutZeros(folded(person.id)), ...looseIds(person)];
const orderedName: Keys = ({ id, name = id }) => [wordsOf(givenNameFirst(name)).join(" ")];
const sortedName: Keys = ({ id, name = id }) => [wordsOf(name).sort().join(" ")];
/** Canvas writes "Ana Maria Lee" as "leeanamaria". */
const squeezedNames: Keys = ({ id, name = id }) =>
  wordsOf(name).map((_, at, words) => [...words.slice(at), ...words.slice(0, at)].join(""));
const idWithName: Keys = (person) => everyId(person).flatMap((id) => squeezedNames(person).map((n) => `${id} ${n}`));

/** Evidence that is too weak to count where something else speaks against it. */
const CONDITIONS = new Map<Keys, Condition>([
  [usernames, emailsMayAgree(exactIds)],
  // With the whole name to go by, only the start of an email has to agree: a site may have two domains.
  [orderedName, emailsMayAgree(usernames)],
  [sortedName, emailsMayAgree(usernames)],
  [squeezedNames, (one, other) => emailsMayAgree(usernames)(one, other) && [one, other].some(isOneWord)],
]);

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
  if (left.length === 0 || right.length === 0) return pairs;
  const names = [isOrderReversed(left, right) ? sortedName : orderedName, squeezedNames];
  const tiers = [idWithName, exactIds, looseIds, usernames, ...(byName ? names : [])];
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
  const withId = groupBy(people, ({ id }) => id);
  const asWritten = indexBy(people, (person) => [folded(person.id), ...exactIds(person)]);
  const lookUps = [everyId, usernames, orderedName, sortedName].map((keysOf) => indexBy(people, keysOf));
  return (text) => {
    const id = text.replace(/^#/, "");
    const wanted = { id, aliases: [id] };
    const exact = /^[1-9]\d*$/.test(text) ? [] : [withId.get(id) ?? [], asWritten(wanted)];
    return [...exact, ...lookUps.map((lookUp) => lookUp(wanted))].find((found) => found.length > 0) ?? [];
  };
}

/** Makes a function that lists those who have a name, as any platform writes it. */
export function nameFinder<Person extends Identity>(people: Person[]): (name: string) => Person[] {
  const lookUps = [orderedName, squeezedNames, sortedName].map((keysOf) => indexBy(people, keysOf));
  return (name) => lookUps.map((lookUp) => lookUp({ id: name, aliases: [] })).find((found) => found.length > 0) ?? [];
}

export function shareAnId(one: Identity, other: Identity): boolean {
  return [looseIds, usernames].some((keysOf) => indexBy([one], keysOf)(other).length > 0);
}

/** False only when both have a name and the two have no word in common. */
export function namesMayAgree(one: { name?: string }, other: { name?: string }): boolean {
  const [words, otherWords] = [wordsOf(one.name ?? ""), wordsOf(other.name ?? "")];
  return words.length === 0 || otherWords.length === 0 || otherWords.some((word) => words.join("").includes(word));
}

/** Whether one name is the other, perhaps shortened. A shared family name is not enough. An unknown name fits any. */
export function namesFit(one: { name?: string }, other: { name?: string }): boolean {
  const [words, otherWords] = [wordsOf(one.name ?? ""), wordsOf(other.name ?? "")];
  const isWithin = (some: string[], all: string[]): boolean => {
    const whole = all.join("");
    const rest = some.reduce((left, word) => left.replace(word, ""), whole);
    // A nickname usually starts as the name does.
    return some.every((word) => whole.includes(word) || rest.startsWith(word.slice(0, 2)));
  };
  return isWithin(words, otherWords) || isWithin(otherWords, words);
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

/** Makes a function that lists those who share a key with someone. The index is built on its first call. */
function indexBy<Person extends Identity>(people: Person[], keysOf: Keys): (wanted: Identity) => Person[] {
  let index: Map<string, { person: Person }[]> | undefined;
  const fits = CONDITIONS.get(keysOf) ?? (() => true);
  return (wanted) => {
    index ??= groupBy(
      people.flatMap((person) => keysOf(person).flatMap((key) => (key ? { key, person } : []))),
      ({ key }) => key,
    );
    const found = keysOf(wanted).flatMap((key) => index!.get(key) ?? []);
    return [...new Set(found.map(({ person }) => person))].filter((person) => fits(person, wanted));
  };
}

/** One list may put the family name first throughout. Otherwise Sam Lee and Lee Sam are two people. */
function isOrderReversed(left: Identity[], right: Identity[]): boolean {
  const [inOrder, inAnyOrder] = [orderedName, sortedName].map((keysOf) => {
    const lookUp = indexBy(right, keysOf);
    return left.filter((person) => !isOneWord(person) && lookUp(person).length > 0).length;
  });
  return inAnyOrder - inOrder > Math.max(1, inOrder);
}

/** False only when both have an email, and their emails have no key in common. */
function emailsMayAgree(keysOf: Keys): Condition {
  const emailKeys: Keys = ({ id, aliases }) => keysOf({ id, aliases: aliases.filter((alias) => alias.includes("@")) });
  return (one, other) => {
    const [keys, otherKeys] = [one, other].map(emailKeys);
    return keys.length === 0 || otherKeys.length === 0 || keys.some((key) => otherKeys.includes(key));
  };
}

function isOneWord({ id, name = id }: Identity): boolean {
  return wordsOf(name).length === 1;
}

/** "Lee, Sam" says which is the family name. */
function givenNameFirst(name: string): string {
  return name.replace(/^([^,]*),(.*)$/s, "$2 $1");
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
