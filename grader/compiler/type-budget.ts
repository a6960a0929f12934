// A few lines of types can keep the checker busy for hours. Counting the types that it makes stops that at the same
// point on every machine. The compiler has no public hook for this, so a test holds that this one still works.
import ts = require("typescript");

/** A right program needs a few hundred, and one with React a few thousand. */
export const MAX_TYPES = 100_000;

export class TooManyTypes extends Error {}

type TypeConstructor = new (checker: unknown, flags: number) => object;
const { objectAllocator } = ts as unknown as { objectAllocator: { getTypeConstructor(): TypeConstructor } };

let typesLeft = Infinity;

class CountedType extends objectAllocator.getTypeConstructor() {
  constructor(checker: unknown, flags: number) {
    super(checker, flags);
    if (--typesLeft >= 0) return;
    typesLeft = Infinity;
    throw new TooManyTypes();
  }
}
objectAllocator.getTypeConstructor = () => CountedType;

export function withinTypeBudget<Result>(check: () => Result): Result {
  typesLeft = MAX_TYPES;
  try {
    return check();
  } finally {
    typesLeft = Infinity;
  }
}
