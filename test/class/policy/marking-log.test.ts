import { symptomOf } from "../../../grader/class/policy/marks/log/passed-checks.js";
import { versionOf } from "../../../grader/class/policy/marks/version.js";
import { handIn, term } from "./made-up-class.js";

const COURSE = `
assignments:
  dice:
    manual: [{ id: design, points: 10 }, { id: fun, points: 4 }]
    countUp: [fun]
    rubric:
      - { id: long, title: Too long, points: -3, criterion: design }
      - { id: vague, title: Vague names, points: -2, criterion: design }
      - { id: lively, title: Lively, points: 3, criterion: fun }
      - { id: messy, title: Messy, points: -1 }
`;
const HEADER = '{"formatVersion":1,"assignment":"dice"}\n';
const CLASS = [handIn("s1"), handIn("s2")];

let count = 0;
const act = (by, change) => ({ id: `a${++count}`, at: new Date(1e12 + count).toISOString(), by, ...change });
const on = (student, fingerprint = "first") => ({ student, version: versionOf(student, fingerprint) });
const apply = (by, student, item, more = {}) => act(by, { do: "annotate", ...on(student), item, ...more });
const finish = (by, student, more = {}) => act(by, { do: "finish", ...on(student), after: [], ...more });
const log = (...actions) => HEADER + actions.map((action) => `${JSON.stringify(action)}\n`).join("");
const marked = (files, course = COURSE) =>
  term({
    "course.yaml": course,
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`out/marks/${name}`, text])),
  });

test("items count once each, within their criterion or on the total, and reach the gradebook", async () => {
  const { grade, read } = marked({
    "a.jsonl": log(
      apply("A", "s1", "long", { file: "dice.ts", line: 3 }),
      apply("A", "s1", "long", { file: "dice.ts", line: 9 }),
      apply("A", "s1", "lively"),
      apply("A", "s1", "messy"),
      act("A", { do: "annotate", ...on("s1"), text: "Far too clever", points: -20, criterion: "design" }),
      finish("A", "s1"),
    ),
    "b.jsonl": log(finish("B", "s2")),
  });
  const { scores, results } = await grade(CLASS);
  expect(scores).toEqual({ s1: 100 + 0 + 3 - 1, s2: 100 + 10 + 0 });
  expect(results.s1.annotations.slice(0, 2)).toEqual([
    { text: "Too long", points: -3, criterion: "design", file: "dice.ts", line: 3 },
    { text: "Too long", criterion: "design", file: "dice.ts", line: 9 },
  ]);
  expect(results.s1.flags).toEqual([]);
  expect(read("out/gradebook.csv")).toMatch(/s1,.*102/);
});

test("marks on unfinished work count, and are flagged", async () => {
  const { results, said } = await marked({ "a.jsonl": log(apply("A", "s1", "long")) }).grade(CLASS);
  expect(said).toContain("unfinished, or were given for earlier work, for s1.");
  expect(results.s1.score).toBe(107);
  expect(results.s1.flags).toEqual([expect.stringContaining("has not finished")]);
});

test("a new price reaches everyone, until the course file gives a newer one", async () => {
  const over = { title: "Too long", points: -3, criterion: "design" };
  const files = {
    "a.jsonl": log(apply("A", "s1", "long"), apply("A", "s2", "long")),
    "b.jsonl": log(act("B", { do: "item", item: "long", ...over, points: -1, over })),
  };
  expect((await marked(files).grade(CLASS)).scores).toEqual({ s1: 109, s2: 109 });
  expect((await marked(files, COURSE.replace("Too long", "Long")).grade(CLASS)).scores.s1).toBe(109);
  expect((await marked(files, COURSE.replace("-3", "-5")).grade(CLASS)).scores.s1).toBe(105);
});

test.each([
  ["id,design\ns1,9\n", 109, true],
  ["id,override\ns1,90\n", 90, true],
  ["id,fun\ns1,1\n", 106, false],
])(
  "the instructor's sheet settles markers who differ, if it covers their items: %j",
  async (sheet, score, isSettled) => {
    const files = {
      "a.jsonl": log(apply("A", "s1", "long"), finish("A", "s1")),
      "b.jsonl": log(apply("B", "s1", "vague"), finish("B", "s1")),
      "instructor.csv": sheet,
    };
    const { s1 } = (await marked(files, `instructorMarks: instructor.csv${COURSE}`).grade(CLASS)).results;
    expect([s1.score, s1.doubts === undefined]).toEqual([score, isSettled]);
  },
);

test("undo, redo and remove", async () => {
  const made = act("A", { do: "item", item: "new", title: "New", points: -7 });
  const [long, fresh] = [apply("A", "s1", "long"), apply("B", "s1", "new")];
  const scoreAfter = async (...changes) => {
    const actions = [made, long, fresh, finish("A", "s1"), ...changes.map((change) => act("A", change))];
    const { results } = await marked({ "a.jsonl": log(...actions) }).grade(CLASS);
    expect(results.s1.doubts).toBeUndefined();
    return results.s1.score;
  };
  expect(await scoreAfter()).toBe(100);
  expect(await scoreAfter({ do: "undo", action: long.id })).toBe(103);
  expect(await scoreAfter({ do: "undo", action: long.id }, { do: "redo", action: long.id })).toBe(100);
  expect(await scoreAfter({ do: "undo", action: made.id })).toBe(107);
  expect(await scoreAfter({ do: "remove", target: "long" }, { do: "remove", target: fresh.id })).toBe(110);
});

describe("a log that has travelled", () => {
  const comment = act("A", { do: "annotate", ...on("s1"), text: "Très clair €", points: -1 });
  const text = log(comment, finish("A", "s1"));
  test.each([
    ["an older copy beside it", { "a.jsonl": text, "a (conflicted copy).jsonl": log(comment) }],
    ["two joined in one file", { "all.jsonl": text + text }],
    ["renamed, with a BOM and CRLF", { "mail/a.txt": `\ufeff${text.replaceAll("\n", "\r\n")}` }],
    ["UTF-16", { ATT0001: Buffer.from(`\ufeff${text}`, "utf16le") }],
    ["no last line end", { "a.jsonl": text.trimEnd(), "b.jsonl": "" }],
  ])("%s", async (_, files) => {
    const { results } = await marked(files).grade(CLASS);
    expect([results.s1.score, results.s1.annotations]).toEqual([109, [{ text: "Très clair €", points: -1 }]]);
  });

  test("cut short, it gives its whole lines and a warning", async () => {
    const { scores, said } = await marked({ "a.jsonl": `${text}{"at":"20` }).grade(CLASS);
    expect(scores.s1).toBe(109);
    expect(said).toContain("a.jsonl is cut short in line 4");
    expect((await marked({ "a.jsonl": "" }).grade(CLASS)).said).toContain("a.jsonl is empty");
  });

  test.each([
    [text.replace('"points"', '\n"points"'), "a.jsonl:2: This line is damaged"],
    [text.replace('"dice"', '"cards"'), "has marks for cards, not for dice"],
    [text.replace('"formatVersion":1', '"formatVersion":2'), "Update rollcall"],
    [text.replace(HEADER, ""), "does not start as a marker's log does"],
  ])("one that may hide marks stops the run (%#)", async (damaged, message) => {
    await expect(marked({ "a.jsonl": damaged }).grade(CLASS)).rejects.toThrow(message);
  });

  test("without the log that made an item, its users are held back", async () => {
    const { results, said } = await marked({ "b.jsonl": log(apply("B", "s1", "x1"), finish("B", "s9")) }).grade(CLASS);
    expect(results.s1.doubts).toEqual([expect.stringContaining('the rubric item "x1"')]);
    expect(said).toContain('B marked "s9", who is no student here');
  });
});

test("two markers who did not see each other must agree, or one must finish again", async () => {
  const [first, second] = [finish("A", "s1"), finish("B", "s1")];
  const doubtsWith = async (...actions) => {
    const files = { "a.jsonl": log(apply("A", "s1", "long"), first), "b.jsonl": log(...actions) };
    return (await marked(files).grade(CLASS)).results.s1.doubts;
  };
  expect(await doubtsWith(apply("B", "s1", "long"), second)).toBeUndefined();
  expect(await doubtsWith(second)).toEqual([expect.stringContaining("A and B each marked this")]);
  expect(await doubtsWith(apply("B", "s1", "vague"), second)).toHaveLength(1);
  expect(await doubtsWith(second, finish("B", "s1", { after: [first.id, second.id] }))).toBeUndefined();
});

test("a sheet fills what no item touches, and a sheet that disagrees with an item leaves the score unsettled", async () => {
  const { results } = await marked({
    "a.jsonl": log(apply("A", "s1", "long"), finish("A", "s1"), apply("A", "s2", "long"), finish("A", "s2")),
    "b.csv": "id,design,fun\ns1,,4\ns2,9,\n",
  }).grade(CLASS);
  expect([results.s1.score, results.s1.unsettled]).toEqual([111, undefined]);
  expect(results.s2.unsettled).toBe(true);
  expect(results.s2.flags.join()).toContain("7 (A, on the marking page)");
});

test("marks on work that has changed still count, follow their lines, and are flagged until finished again", async () => {
  const first = finish("A", "s1");
  const actions = [
    apply("A", "s1", "long", { file: "dice.ts", line: 1, code: "function roll() {" }),
    apply("A", "s1", "vague", { file: "dice.ts", line: 2, code: "let x;" }),
    first,
  ];
  const { grade, write } = marked({ "a.jsonl": log(...actions) });
  write("out/attempts/second", "// New\n\nfunction roll() {\nlet die;\n}\n");
  const files = [{ path: "dice.ts", digest: "second" }];
  const changed = [{ ...handIn("s1", { fingerprint: "second" }), sourcePaths: ["dice.ts"], files }];
  const { s1 } = (await grade(changed)).results;
  expect([s1.score, s1.flags]).toEqual([105, [expect.stringContaining("has changed since A marked it")]]);
  expect(s1.annotations.map(({ line, code }) => line ?? code)).toEqual([3, "let x;"]);
  write("out/marks/a.jsonl", log(...actions, finish("A", "s1", { ...on("s1", "second"), after: [first.id] })));
  expect((await grade(changed)).results.s1.flags).toEqual([]);
});

test("a group shares its marks, and points on the total come before a late penalty", async () => {
  const course = `late: { percent: 50, of: score }\n${COURSE}    groups: [[s1, s3]]\n`;
  const files = { "a.jsonl": log(apply("A", "s1", "messy"), finish("A", "s1")), "late.csv": "id,days late\ns1,1\n" };
  expect((await marked(files, course).grade(CLASS)).scores).toMatchObject({ s1: 54.5, s3: 54.5 });
});

test.each([
  ["student", [100, 70, 70, 70]],
  ["failure", [100, 100, 70, 70]],
  ["hint", [100, 100, 100, 70]],
])("checks that are passed for the scope %s", async (scope, expected) => {
  const ways = [
    ["Got: 7 at dice.ts:3", "Round down."],
    ["Got: 7 at lab.ts:40", "Round down."],
    ["Got: 8", "Round down."],
    ["Got: nothing", "Return it."],
  ];
  const examined = ways.map(([message, hint], index) => {
    const work = handIn(`s${index}`, { fails: ["is fair"] });
    Object.assign(work.examination.verdicts.at(-1), { message, hint });
    return work;
  });
  const check = examined[0].examination.verdicts.at(-1);
  const checks = [{ criterion: "roll", name: "is fair", symptom: symptomOf(check, scope) }];
  const pass = act("A", { do: "pass", ...on("s0"), scope, checks, reason: "The spec allows it" });
  const { scores, results } = await marked({ "a.jsonl": log(pass) }, "name: None\n").grade(examined);
  expect(Object.values(scores)).toEqual(expected);
  expect(results.s0.notes.join()).toContain("The spec allows it");
});

test.each([
  ["criterion: fun }", "criterion: roll }", '"roll" is not a criterion that a person marks'],
  ["id: vague", "id: long", 'There is already a rubric item "long"'],
  ["id: vague, ", "", "id"],
])("a slip in the course's rubric names its line (%#)", async (right, wrong, message) => {
  const grading = marked({}, COURSE.replace(right, wrong)).grade(CLASS);
  await expect(grading).rejects.toThrow(message);
  await expect(grading).rejects.toThrow(/course\.yaml, line \d/);
});
