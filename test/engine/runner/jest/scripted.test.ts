import { verdictsOf } from "./support.js";

const PROGRAM = `
import { Die, readLine } from "rollcall/kit";
export const roll = () => new Die().value;
export function greet() {
  console.log("Hello, %s", readLine("Name? "), [1, { a: 2 }]);
  process.stdout.write("Bye");
}`;

test("a suite in the sandbox can script dice and input, and read what is printed, until its test ends", async () => {
  const verdicts = await verdictsOf(
    `import { printedBy, scriptDice, scriptInput } from "rollcall/scripted";
    test("dice", () => {
      scriptDice(6, 1);
      expect([p.roll(), p.roll()]).toEqual([6, 1]);
      expect(p.roll).toThrow("more dice than the 2");
    });
    test("input", () => {
      scriptDice(2);
      scriptInput("you", "left over");
      expect(printedBy(p.greet)).toEqual(["Hello, you [ 1, { a: 2 } ]", "Bye"]);
    });
    test("nothing is left", () => {
      expect(p.greet).toThrow("no input was left");
      expect(new Set(Array.from({ length: 200 }, p.roll)).size).toBe(6);
    });`,
    PROGRAM,
  );
  expect(verdicts.map(({ status, message }) => message ?? status)).toEqual(["passed", "passed", "passed"]);
});
