// Each gives NaN for an empty list.
import { sum } from "./sum.js";

export function meanOf(numbers: number[]): number {
  return sum(numbers) / numbers.length;
}

export function medianOf(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
