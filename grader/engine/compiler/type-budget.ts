// A few lines of types can keep the checker busy for hours. Counting the types and members that it makes stops that
// at the same point on every machine. The compiler has no public hook for this, so a test holds that this one works.
import ts = require("typescript");

/** A right program needs a few hundred, and one with React a few thousand. */
export const MAX_TYPES_AND_MEMBERS = 200_000;

export class TooManyTypes extends Error {}

type Constructor = new (first: unknown, second: unknown) => object;
type Allocator = Record<"getTypeConstructor" | "getSymbolConstructor", () => Constructor>;

let left = Infinity;

const { objectAllocator } = ts as unknown as { objectAllocator: Allocator };
for (const getter of ["getTypeConstructor", "getSymbolConstructor"] as const) {
  class Counted extends objectAllocator[getter]() {
    constructor(first: unknown, second: unknown) {
      super(first, second);
      if (--left >= 0) return;
      left = Infinity;
      throw new TooManyTypes();
    }
  }
  objectAllocator[getter] = () => Counted;
}

export function semanticErrorsWithinBudget(program: ts.Program, files: ts.SourceFile[]): ts.Diagnostic[] {
  // Making the checker binds the libraries, the first time only. That must not count, or the order of a class would.
  program.getTypeChecker();
  return withinBudget({ left: MAX_TYPES_AND_MEMBERS }, () =>
    files.flatMap((file) => program.getSemanticDiagnostics(file)),
  );
}

/** Takes what `work` makes out of the budget. Throws TooManyTypes when that is spent. */
export function withinBudget<Result>(budget: { left: number }, work: () => Result): Result {
  left = budget.left;
  try {
    return work();
  } finally {
    budget.left = left;
    left = Infinity;
  }
}
