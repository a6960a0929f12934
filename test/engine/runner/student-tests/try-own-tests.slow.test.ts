import { findAssignment } from "../../../../grader/host/load-assignment.js";
import { ownTestsText } from "../../../../grader/student/own-tests.js";
import { asFiles, engine, textsIn } from "./support.js";

const tried = (id: string, texts: Record<string, string>) =>
  engine.run("tryOwnTests", { assignment: findAssignment(id), files: asFiles(texts) });

test("a student sees the changes to their own program that their tests miss, until a test notices them", async () => {
  const work = { ...textsIn("craps", "starter"), ...textsIn("craps", "reference") };
  const before = await tried("craps", work);
  const twelve = { file: "craps.ts", line: 29, within: "judgeFirstRoll", change: "sum === 12 -> sum === 13" };
  expect(before.missed).toContainEqual(twelve);
  expect(ownTestsText(before)).toContain("No test notices any change in outputGameStats, such as:\n  craps.ts:");

  const after = await tried("craps", { ...work, ...textsIn("craps", "samples/student-tests") });
  expect(after.caught).toContainEqual(twelve);
  expect(new Set(after.missed.map(({ within }) => within))).not.toContain("playGame");
});

test("a view is left out", async () => {
  const { caught, missed } = await tried("poker-dice", {
    ...textsIn("poker-dice", "starter"),
    ...textsIn("poker-dice", "reference"),
  });
  expect(new Set([...caught, ...missed].map(({ file }) => file))).toEqual(new Set(["model.ts"]));
});

test("a test that fails on the program is named, and no change is tried for it", async () => {
  expect(ownTestsText(await tried("craps", textsIn("craps", "starter")))).toBe(
    'None of your tests can catch a fault yet.\n\nThese were left out:\n  "a 7 on the first roll wins" fails on your program as it is.',
  );
});
