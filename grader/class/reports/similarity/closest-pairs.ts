// Which programs have the most in common. Only programs that share a rare passage are ever compared, so the work grows
// with the size of the class and not with its square, as it would with Dolos's own list of all pairs.
import { digestOf } from "../../../util/files/digest.js";

export interface Submission {
  /** Members of one team may share code. */
  team: string;
  /** The distinct passages of their program, without the starter's. */
  hashes: Int32Array;
}

export interface Match {
  /** Indexes of submissions. */
  pair: [number, number];
  /** Others whose program is the same as both of these. */
  alsoSame: number[];
  /** The rare passages that both have. */
  shared: Int32Array;
  /** Their part, from 0 to 1, of the rare passages of the program that has fewer. */
  share: number;
}

/** Submissions whose programs differ in nothing that is compared count as one program. */
interface Program {
  hashes: Int32Array;
  authors: number[];
}

/** One unusual token is in 20 passages, so two such tokens in common are not enough. */
const FEWEST_SHARED = 50;
const LEAST_SHARE = 0.6;
/** A passage is an idiom if a tenth of the programs have it, but within these bounds. */
const IDIOM = { share: 0.1, atLeast: 5, atMost: 50 };

/** Each program with the one closest to it, if that is close enough. The closest pairs come first. */
export function closestPairs(submissions: Submission[]): Match[] {
  const programs = distinctPrograms(submissions);
  const { common, holders } = classifyPassages(programs, submissions.length);
  const rare = programs.map(({ hashes }) => hashes.filter((hash) => !common.has(hash)));
  const apart = (one: number, other: number): Match["pair"] | undefined =>
    fromTwoTeams(programs[one].authors, programs[other].authors, submissions);
  const matches = new Map<string, Match>();

  for (const [index, { authors }] of programs.entries()) {
    const twins = rare[index].length >= FEWEST_SHARED && apart(index, index);
    if (twins) {
      const alsoSame = authors.filter((author) => !twins.includes(author));
      matches.set(`${index}`, { pair: twins, alsoSame, shared: rare[index], share: 1 });
    }
    const closest = [...sharedCounts(rare[index], holders)]
      .filter(([other, count]) => other !== index && count >= FEWEST_SHARED)
      .map(([other, count]) => ({ other, count, share: count / Math.min(rare[index].length, rare[other].length) }))
      .filter(({ share }) => share >= LEAST_SHARE)
      .sort((a, b) => b.count - a.count || b.share - a.share || a.other - b.other)
      .find(({ other }) => apart(index, other));
    if (!closest) continue;
    const [first, second] = [Math.min(index, closest.other), Math.max(index, closest.other)];
    const inSecond = new Set(rare[second]);
    const shared = rare[first].filter((hash) => inSecond.has(hash));
    matches.set(`${first} ${second}`, { pair: apart(first, second)!, alsoSame: [], shared, share: closest.share });
  }
  // A pair ranks by both how much it shares and what part of the program that is.
  const strength = ({ share, shared }: Match): number => share * Math.log(shared.length);
  return [...matches.values()].sort((a, b) => strength(b) - strength(a));
}

function distinctPrograms(submissions: Submission[]): Program[] {
  const programs = new Map<string, Program>();
  for (const [index, submission] of submissions.entries()) {
    const hashes = submission.hashes.toSorted();
    const key = digestOf([new Uint8Array(hashes.buffer)]);
    if (!programs.has(key)) programs.set(key, { hashes, authors: [] });
    programs.get(key)!.authors.push(index);
  }
  return [...programs.values()];
}

/** Finds the idioms and whatever most of the class has, and for each other passage that is shared, who has it. */
function classifyPassages(
  programs: Program[],
  classSize: number,
): { common: Set<number>; holders: Map<number, number[]> } {
  const mostPrograms = Math.min(IDIOM.atMost, Math.max(IDIOM.atLeast, programs.length * IDIOM.share));
  const mostAuthors = Math.max(2, classSize / 2);
  const common = new Set<number>();
  const holders = new Map<number, number[]>();
  for (const [hash, indexes] of holdersOfEach(programs)) {
    const authors = indexes.reduce((total, index) => total + programs[index].authors.length, 0);
    if (indexes.length > mostPrograms || authors > mostAuthors) common.add(hash);
    else if (indexes.length > 1) holders.set(hash, indexes);
  }
  return { common, holders };
}

/** A large class has millions of passages, so each is packed with its holder into one number, and those are sorted. */
function* holdersOfEach(programs: Program[]): Iterable<[hash: number, indexes: number[]]> {
  const packed = new Float64Array(programs.reduce((total, { hashes }) => total + hashes.length, 0));
  let filled = 0;
  for (const [index, { hashes }] of programs.entries()) {
    for (const hash of hashes) packed[filled++] = hash * programs.length + index;
  }
  packed.sort();
  const hashAt = (at: number): number => Math.floor(packed[at] / programs.length);
  for (let at = 0; at < packed.length;) {
    const hash = hashAt(at);
    const indexes = [];
    while (hashAt(at) === hash) indexes.push(packed[at++] % programs.length);
    yield [hash, indexes];
  }
}

function sharedCounts(hashes: Int32Array, holders: Map<number, number[]>): Map<number, number> {
  const counts = new Map<number, number>();
  for (const hash of hashes) {
    for (const other of holders.get(hash) ?? []) counts.set(other, (counts.get(other) ?? 0) + 1);
  }
  return counts;
}

function fromTwoTeams(some: number[], others: number[], submissions: Submission[]): Match["pair"] | undefined {
  const outsider = (among: number[], member: number): number | undefined =>
    among.find((each) => submissions[each].team !== submissions[member].team);
  const other = outsider(others, some[0]);
  if (other !== undefined) return [some[0], other];
  const one = outsider(some, others[0]);
  return one === undefined ? undefined : [one, others[0]];
}
