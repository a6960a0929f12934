// Of no numbers, each is NaN.

export function meanOf(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0) / numbers.length;
}

export function medianOf(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
