import fc from "fast-check";
import { transformFile } from "../../../grader/engine/compiler/transform.js";

const SOURCE = `// A counter.
export class Counter {
  private count = 0;

  // Adds one.
  add(): number {
    if (this.count < 9) {
      this.count++;
    }
    return this.count;
  }

  // Doubles it.
  double(): number {
    return this.count * 2;
  }
}

/*
export function old() {
*/
const STEP = 3;

// Steps.
export const step = (from: number): number => {
  return from + STEP;
};
`;

function load(text: string) {
  const { code, broken, repairedText } = transformFile({ path: "counter.ts", text }, ["Counter", "step"]);
  const exports: Record<string, never> = {};
  new Function("exports", code)(exports);
  expect(repairedText.split("\n")).toHaveLength(text.split("\n").length);
  return {
    Counter: exports.Counter as new () => Record<string, () => number>,
    step: exports.step as (from: number) => number,
    broken,
  };
}

test.each([
  ["a missing brace", "      this.count++;\n    }", "      this.count++;\n"],
  ["a missing bracket", "this.count < 9)", "this.count < 9"],
  ["the word function", "  add(", "  function add("],
  ["a type before the name", "  add(", "  int add("],
])("%s in a method leaves the other methods and functions working", (_what, find, replacement) => {
  const { Counter, step, broken } = load(SOURCE.replace(find, replacement));
  expect(broken.map(({ name }) => name)).toEqual(["Counter.add"]);
  expect(() => new Counter().add()).toThrow("Counter.add cannot run");
  expect([new Counter().double(), step(1)]).toEqual([0, 4]);
});

test("a class that is never closed still works", () => {
  const { Counter, step, broken } = load(SOURCE.replace("* 2;\n  }\n}", "* 2;\n  }\n"));
  expect(broken.map(({ name }) => name)).toEqual(["Counter"]);
  expect([new Counter().add(), step(1)]).toEqual([1, 4]);
});

test("a broken arrow function is stubbed, and its comment is kept", () => {
  const { Counter, step } = load(SOURCE.replace("from + STEP", "from + "));
  expect(new Counter().add()).toBe(1);
  expect(() => step(1)).toThrow("syntax error on line 26");
});

test("whatever is cut out of a file, the transform gives code that parses", () => {
  fc.assert(
    fc.property(
      fc.nat(SOURCE.length),
      fc.nat(40),
      fc.constantFrom("", "}", "(", "`", "/*", '"'),
      (at, length, inserted) => {
        const text = SOURCE.slice(0, at) + inserted + SOURCE.slice(at + length);
        const { code } = transformFile({ path: "counter.ts", text }, ["Counter", "Counter.add", "step"], {
          forSandbox: true,
        });
        expect(() => new Function(code)).not.toThrow();
      },
    ),
    { seed: 7, numRuns: 150 },
  );
});
