// `describe`, `test` and the hooks, which build the tree of a suite.
import type { AnyFunction } from "../primordials.js";
import { rowsOf } from "./each.js";

/** `x` is for `xit`, `xtest` and `xdescribe`. */
type Mode = "only" | "skip" | "x" | "failing";
type HookName = "beforeAll" | "beforeEach" | "afterEach" | "afterAll";

/** A hook or a test. */
export interface Runnable {
  body: AnyFunction;
  /** In simulated milliseconds. */
  timeout?: number;
}

export interface Block extends Record<HookName, Runnable[]> {
  title: string;
  modes: Mode[];
  /** What its body or a `beforeAll` threw. Each of its tests fails with that. */
  errors: unknown[];
}

export interface Test extends Runnable {
  title: string;
  modes: Mode[];
  /** The outermost first, which is the file. */
  blocks: Block[];
}

type Declare = (title: unknown, body: AnyFunction, timeout?: number) => void;

export const tests: Test[] = [];
const open: Block[] = [newBlock("", [])];

function newBlock(title: string, modes: Mode[]): Block {
  return { title, modes, errors: [], beforeAll: [], beforeEach: [], afterEach: [], afterAll: [] };
}

function titleOf(title: unknown): string {
  return String(typeof title === "function" ? title.name : title);
}

function describeWith(...modes: Mode[]): Declare {
  return withEach((title, body) => {
    const block = newBlock(titleOf(title), modes);
    open.push(block);
    try {
      body();
    } catch (error) {
      block.errors.push(error);
    }
    open.pop();
  });
}

function testWith(...modes: Mode[]): Declare {
  const declare = withEach((title, body, timeout) =>
    tests.push({ title: titleOf(title), modes, body, timeout, blocks: [...open] }),
  );
  return modes.includes("failing") ? declare : Object.assign(declare, { failing: testWith(...modes, "failing") });
}

function withEach(declare: Declare): Declare {
  const each =
    (table: Iterable<unknown>, ...cells: unknown[]): Declare =>
    (pattern, body, timeout) => {
      for (const { title, args } of rowsOf(table, cells, titleOf(pattern)))
        declare(title, body.length > args.length ? (done) => body(...args, done) : () => body(...args), timeout);
    };
  return Object.assign(declare, { each });
}

function hook(name: HookName): (body: AnyFunction, timeout?: number) => void {
  return (body, timeout) => void open.at(-1)![name].push({ body, timeout });
}

const test = Object.assign(testWith(), { only: testWith("only"), skip: testWith("skip"), todo: (): void => {} });
Object.assign(test, { concurrent: test });

export const declarations = {
  describe: Object.assign(describeWith(), { only: describeWith("only"), skip: describeWith("skip") }),
  fdescribe: describeWith("only"),
  xdescribe: describeWith("x"),
  test,
  it: test,
  fit: test.only,
  xit: testWith("x"),
  xtest: testWith("x"),
  beforeAll: hook("beforeAll"),
  beforeEach: hook("beforeEach"),
  afterEach: hook("afterEach"),
  afterAll: hook("afterAll"),
};
