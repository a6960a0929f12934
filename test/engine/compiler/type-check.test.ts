import { typeCheck } from "../../../grader/engine/compiler/type-check.js";
import { setHost } from "../../../grader/engine/platform/host.js";
import { findAssignment } from "../../../grader/host/load-assignment.js";
import { nodeHost } from "../../../grader/host/node-host.js";

setHost(nodeHost);
const errorsIn = (text: string) => typeCheck(findAssignment("craps"), [{ path: "craps.ts", role: "craps.ts", text }]);

test("a program is held to Node's real types, whatever its comments say", () => {
  const text = "process.stdout = { write: (text: string) => text !== '' };\n";
  expect(errorsIn(text)).toMatchObject([{ line: 1, message: expect.stringContaining("WriteStream") }]);
  expect(errorsIn(`${text}// declare\n`)).toEqual(errorsIn(text));
});

test("what one program declares as global is unknown to the next", () => {
  expect(errorsIn("declare global { var lucky: number }\nexport const a = lucky;")).toEqual([]);
  expect(errorsIn("export const a = lucky;")).toMatchObject([{ message: "Cannot find name 'lucky'." }]);
});
