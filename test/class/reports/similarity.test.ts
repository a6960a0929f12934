import path from "node:path";
import type { StudentResult } from "../../../grader/class/policy/student-result.js";
import type { HandIn } from "../../../grader/class/record/hand-in.js";
import type { ExaminedHandIn } from "../../../grader/class/record/record.js";
import { closestPairs } from "../../../grader/class/reports/similarity/closest-pairs.js";
import { findSimilarPairs } from "../../../grader/class/reports/similarity/similar-pairs.js";
import { workToCompare } from "../../../grader/class/reports/similarity/teams.js";
import { tokensOf } from "../../../grader/class/reports/similarity/tokens.js";
import { temporaryFolder } from "../../support/folders.js";
import { packageRoot } from "../../support/package-root.js";
import { DISGUISED, OWN_WAYS, REFERENCE, STARTER } from "./programs.js";

const spelled = (source: string) =>
  tokensOf(source)
    .map(({ text }) => text)
    .join(" ");
const range = (from: number, count: number) => Array.from({ length: count }, (_, index) => from + index);

function examined(id: string, handIn: Partial<HandIn> = {}) {
  const record = { handIn: { id, ...handIn }, fileName: id, sourcePaths: ["craps.ts"] };
  return { ...record, examination: { status: "graded" } } as ExaminedHandIn;
}

describe("tokens", () => {
  test("are the same after renaming, new comments and another layout", () => {
    expect(DISGUISED).not.toBe(REFERENCE);
    expect(spelled(DISGUISED)).toBe(spelled(REFERENCE));
  });

  test.each([
    ["`a ${f({ b: `${c}` })} // d` + e", "text name ( name : text name text ) text + name"],
    ["a = /['`]/.test(b) / 2", "name = text . name ( name ) / number"],
    ["<Box>{a}</Box>; <Die />; b", "< name > name < / name > < name / > name"],
    ["if (a == 1) { 'never closed", "if ( name === number ) text"],
  ])("read %s", (source, expected) => expect(spelled(source)).toBe(expected));

  test("know their lines", () => {
    expect(tokensOf("a\n/*\n*/ b\n\nc").map(({ line }) => line)).toEqual([1, 3, 5]);
  });
});

describe("the closest pairs", () => {
  const entrant = (hashes: number[], team: string | number) => ({ hashes: Int32Array.from(hashes), team: `${team}` });
  const pairsOf = (programs: number[][], teams: string[] = []) =>
    closestPairs(programs.map((hashes, index) => entrant(hashes, teams[index] ?? index))).map(({ pair }) => pair);
  const own = (student: number) => range(1000 * (student + 1), 100);

  test("leave out what most of the class has", () => {
    expect(pairsOf(range(0, 7).map((student) => [...range(0, 500), ...own(student)]))).toEqual([]);
    expect(pairsOf([own(0), own(0), own(0), own(1)])).toEqual([]);
  });

  test("find a copy that was added to, even in a class of two", () => {
    expect(pairsOf([own(0), [...own(0), ...own(1), ...own(2)]])).toEqual([[0, 1]]);
  });

  test("need more than a few passages", () => {
    expect(pairsOf([range(0, 40), range(0, 40)])).toEqual([]);
  });

  test("never join a team's members, who can still be paired with someone else", () => {
    const others = [own(1), own(2), own(3)];
    expect(pairsOf([own(0), own(0), ...others], ["a", "a"])).toEqual([]);
    expect(pairsOf([own(0), [...own(0), 1], ...others], ["a", "a"])).toEqual([]);
    expect(pairsOf([own(0), own(0), own(0), ...others], ["a", "a"])).toEqual([[0, 2]]);
  });

  test("make one pair of a program that hundreds handed in, in a class of 3,000", () => {
    const entrants = range(0, 3000).map((index) => entrant([...range(0, 50), ...own(index < 400 ? 0 : index)], index));
    const [match, ...others] = closestPairs(entrants);
    expect([match.pair, match.alsoSame.length, match.shared.length, others]).toEqual([[0, 1], 398, 100, []]);
  });
});

test("a team is a course's group, a platform's, or authors who name each other", () => {
  const work = [
    ...["a", "b"].map((id) => examined(id)),
    ...["c", "d"].map((id) => examined(id, { authors: ["c", "d"] })),
    examined("e", { authors: ["e", "c"] }),
    examined("f", { members: [{ sid: "f" }, { sid: "g" }] }),
    examined("g"),
  ];
  const students = work.map(({ handIn: { id } }) => ({ id, handInId: id, aliases: [id] }) as StudentResult);
  expect(workToCompare(work, students, [["a", "b"]]).map(({ team }) => team)).toEqual([..."aacceff"]);
});

describe("a class's files", () => {
  function compare(programs: string[], starterFolder = path.join(packageRoot, "assignments/craps/starter")) {
    const files = programs.map((text, index) => [`submissions/s${index}/craps.ts`, text]);
    const work = programs.map((_, index) => ({ record: examined(`s${index}`), team: `${index}` }));
    return findSimilarPairs({ resultsFolder: temporaryFolder(Object.fromEntries(files)), starterFolder, work });
  }

  test("give the disguised copy, and neither untouched starters nor independent programs", async () => {
    const { pairs, found } = await compare([REFERENCE, ...OWN_WAYS, STARTER, STARTER, `\n\n${DISGUISED}`]);
    const [{ handInIds, share, blocks }] = pairs;
    expect([found, handInIds, share]).toEqual([1, ["s0", "s6"], 1]);
    const loop = REFERENCE.split("\n").findIndex((line) => line.includes("while (verdict")) + 1;
    expect(blocks.some(([{ first, last }]) => first <= loop && loop <= last)).toBe(true);
    for (const [{ first, last }, copy] of blocks) {
      expect(copy).toEqual({ path: "craps.ts", first: first + 2, last: last + 2 });
    }
  });

  test("that cannot be compared give a reason, and stop nothing", async () => {
    expect(await compare([REFERENCE, REFERENCE], path.join(temporaryFolder(), "gone"))).toMatchObject({
      pairs: [],
      failure: expect.stringContaining("ENOENT"),
    });
  });
});
