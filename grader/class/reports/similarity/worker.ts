// Compares a class's programs. It is a thread of its own so that TypeScript and the index are gone when it ends.
import { parentPort, workerData } from "node:worker_threads";
import { decodeLines } from "../../../util/text/decode.js";
import { isSupportCode } from "../../../model/file-kinds.js";
import { readGradedFiles } from "../../record/graded-files.js";
import type { SourceFile } from "../../../model/file-types.js";
import { readFolder } from "../../../host/read-folder.js";
import { matchingBlocks } from "./blocks.js";
import { closestPairs } from "./closest-pairs.js";
import { hashesOf } from "./passages.js";
import type { Comparison, SimilarPairs } from "./similar-pairs.js";

const MOST_PAIRS = 40;

function compare({ resultsFolder, starterFolder, work }: Comparison): SimilarPairs {
  const filesOf = (index: number): SourceFile[] =>
    readGradedFiles(resultsFolder, work[index].record).filter(({ path }) => !isSupportCode(path));
  const starter = hashesOf(readFolder(starterFolder).map(({ path, bytes }) => ({ path, text: decodeLines(bytes) })));
  const matches = closestPairs(
    work.map(({ team }, index) => ({
      team,
      hashes: Int32Array.from(hashesOf(filesOf(index))).filter((hash) => !starter.has(hash)),
    })),
  );

  const idOf = (index: number): string => work[index].record.handIn.id;
  const pairs = matches.slice(0, MOST_PAIRS).map(({ pair, alsoSame, shared, share }) => ({
    handInIds: pair.map(idOf),
    blocks: matchingBlocks(filesOf(pair[0]), filesOf(pair[1]), new Set(shared)),
    alsoSame: alsoSame.map(idOf),
    share,
  }));
  return { pairs, found: matches.length };
}

parentPort?.postMessage(compare(workerData as Comparison));
