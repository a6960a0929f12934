// Which part of one program matches which part of another.
import type { SourceFile } from "../../../model/file-types.js";
import { groupBy } from "../../../util/lists/group-by.js";
import { passagesOf } from "./passages.js";
import type { Block, Span } from "./similar-pairs.js";

interface PlacedPassage extends Span {
  hash: number;
}

/** A program that repeats itself has one passage in many places, and trying them all would take quadratic time. */
const MOST_PLACES_TRIED = 20;
/** Blocks that follow each other this closely in both programs are one block with a small change in it. */
const MOST_LINES_BETWEEN = 2;

/** The runs of `shared` passages that both programs have, in the order of the first. */
export function matchingBlocks(one: SourceFile[], other: SourceFile[], shared: Set<number>): Block[] {
  const [left, right] = [placedPassages(one), placedPassages(other)];
  const places = groupBy(right.keys(), (index) => right[index].hash);
  const used = new Set<number>();
  const runLength = (from: number, to: number): number => {
    let length = 0;
    const continues = (a?: PlacedPassage, b?: PlacedPassage): boolean =>
      a?.path === left[from].path && b?.path === right[to].path && a.hash === b.hash && shared.has(a.hash);
    while (!used.has(to + length) && continues(left[from + length], right[to + length])) length++;
    return length;
  };

  const blocks: Block[] = [];
  for (let from = 0; from < left.length;) {
    const [best] = (places.get(left[from].hash) ?? [])
      .slice(0, MOST_PLACES_TRIED)
      .map((to) => ({ to, length: runLength(from, to) }))
      .sort((a, b) => b.length - a.length);
    if (best?.length) {
      for (let index = best.to; index < best.to + best.length; index++) used.add(index);
      addBlock(blocks, [spanOf(left, from, best.length), spanOf(right, best.to, best.length)]);
    }
    from += best?.length || 1;
  }
  return blocks;
}

function placedPassages(files: SourceFile[]): PlacedPassage[] {
  return files.flatMap((file) =>
    passagesOf(file).map(({ hash, firstLine, lastLine }) => ({
      hash,
      path: file.path,
      first: firstLine,
      last: lastLine,
    })),
  );
}

function spanOf(passages: PlacedPassage[], start: number, length: number): Span {
  return { path: passages[start].path, first: passages[start].first, last: passages[start + length - 1].last };
}

function addBlock(blocks: Block[], block: Block): void {
  const previous = blocks.at(-1);
  const follows = ({ path, first, last }: Span, side: number): boolean =>
    block[side].path === path && block[side].first >= first && block[side].first <= last + MOST_LINES_BETWEEN + 1;
  if (previous?.every(follows)) previous.forEach((span, side) => (span.last = Math.max(span.last, block[side].last)));
  else blocks.push(block);
}
