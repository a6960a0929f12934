import { starterOf } from "../../grader/web/page/work/files.js";
import { thinned } from "../../grader/web/page/work/versions.js";
import { Work } from "../../grader/web/page/work/work.js";

const [EARLY, LATE] = ["2030-01-01T00:00:00.000Z", "2030-02-01T00:00:00.000Z"];
const assignmentWith = (starter) => ({
  id: "lab",
  files: [{ name: "a.ts" }],
  texts: Object.fromEntries(Object.entries(starter).map(([name, text]) => [`starter/${name}`, text])),
});
const LAB = assignmentWith({ "a.ts": "A", "b.ts": "B" });

/** A browser's storage, with room for this many characters. */
function browser(room = Infinity) {
  const items = new Map<string, string>();
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if ([...new Map(items).set(key, text).values()].join("").length > room) throw new Error("full");
      items.set(key, text);
    },
  };
  return { items, open: (assignment = LAB, madeAt = EARLY) => new Work(assignment, madeAt, () => storage) };
}

const textsInVersions = (work: Work) => work.getState().versions.map(({ files }) => files["a.ts"]);

test("work that format 1 stored opens whole", () => {
  const { items, open } = browser();
  const files = { "a.ts": "mine", "b.ts": "B" };
  const work = { madeAt: EARLY, starter: starterOf(LAB), files, authors: ["One", "Two"], changedAt: 5 };
  const versions = [{ keptAt: 4, reason: "While you worked", files: { "a.ts": "older" } }];
  items.set("rollcall/work/lab", JSON.stringify({ formatVersion: 1, ...work }));
  items.set("rollcall/versions/lab", JSON.stringify({ formatVersion: 1, versions }));
  expect(open().getState()).toEqual({ formatVersion: 1, ...work, versions, notices: [] });
});

test("a tab that missed another's changes loses none of them", () => {
  const { open } = browser();
  const [one, two] = [open(), open()];
  one.write("a.ts", "from one");
  one.write("b.ts", "b from one");
  two.write("a.ts", "from two");
  expect(open().getState().files).toEqual({ "a.ts": "from two", "b.ts": "b from one" });
  expect(textsInVersions(open())).toContain("from one");
});

test("what a large deletion takes is kept", () => {
  const work = browser().open();
  work.write("a.ts", "x");
  work.write("a.ts", "x".repeat(500));
  work.write("a.ts", "");
  expect(textsInVersions(work)[0]).toBe("x".repeat(500));
});

test("what a paste replaces is kept, and typing keeps nothing more", () => {
  const { open } = browser();
  const work = open();
  const mine = "x".repeat(500);
  for (const text of ["x", mine, `${mine}x`, "y".repeat(600), `z${"y".repeat(600)}`]) work.write("a.ts", text);
  expect(textsInVersions(open())).toEqual([`${mine}x`, "x"]);
});

test("going back in a full storage keeps what the student had", () => {
  const { open } = browser(1500);
  const work = open();
  work.write("a.ts", "x".repeat(1000));
  work.replace(() => work.starter, "Before you went back", "");
  expect(textsInVersions(open())).toEqual(["x".repeat(1000)]);
});

test("a version that one tab keeps is not overwritten by another", () => {
  const { open } = browser();
  const [one, two] = [open(), open()];
  one.write("a.ts", "handed in");
  two.refresh();
  one.noteHandIn([]);
  two.write("a.ts", "later");
  two.replace(() => two.starter, "Before you went back", "");
  expect(
    open()
      .getState()
      .versions.map(({ reason }) => reason),
  ).toEqual(["Before you went back", "Packed to hand in"]);
});

test("a later handout mends only what is untouched, and an earlier one undoes nothing", () => {
  const { open } = browser();
  open().write("a.ts", "mine");
  const expected = { "a.ts": "mine", "a.ts.new.txt": "A2", "b.ts": "B2", "c.ts": "C" };
  expect(open(assignmentWith({ "a.ts": "A2", "b.ts": "B2", "c.ts": "C" }), LATE).getState().files).toEqual(expected);
  expect(open().getState()).toMatchObject({ files: expected, notices: [] });
});

test("a full storage gives up versions before the work, and then says so", () => {
  const { open } = browser(1500);
  const work = open();
  for (const letter of "xy") work.replace(() => ({ "a.ts": letter.repeat(400) }), "A reason", "");
  work.write("a.ts", "z".repeat(1100));
  expect([work.isAtRisk, open().getState().files["a.ts"]]).toEqual([false, "z".repeat(1100)]);
  work.write("a.ts", "z".repeat(2000));
  expect([work.isAtRisk, work.getState().unsaved]).toEqual([true, expect.stringContaining("will not keep")]);
  work.write("a.ts", "short again");
  expect([work.isAtRisk, open().getState().files["a.ts"]]).toEqual([false, "short again"]);
});

test("work from a newer format is never overwritten, and damaged work is set aside", () => {
  const { items, open } = browser();
  items.set("rollcall/work/lab", '{"formatVersion":2}');
  const work = open();
  work.write("a.ts", "mine");
  expect([[...items.values()], work.getState().unsaved]).toEqual([
    ['{"formatVersion":2}'],
    expect.stringContaining("newer"),
  ]);

  items.set("rollcall/work/lab", '{"formatVersion":1,"files":{"a.ts":"cut sh');
  expect(open().getState().notices).toEqual([expect.stringContaining("could not be read")]);
  expect(items.get("rollcall/unreadable/lab")).toContain("cut sh");
});

test("versions thin out with age, and the newest and the oldest stay", () => {
  let versions = [];
  for (let minute = 1; minute <= 500; minute++)
    versions = thinned([{ keptAt: minute, reason: "", files: {} }, ...versions], minute);
  const times = versions.map(({ keptAt }) => keptAt);
  expect([times.length, times.slice(0, 4), times.at(-1)]).toEqual([40, [500, 499, 498, 497], 1]);
  expect(times.filter((time) => time > 100 && time < 400).length).toBeGreaterThan(4);
});
