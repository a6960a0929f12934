// Made-up classes, from an assignment's own right samples and mistakes.
import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../grader/model/assignment/schema.js";
import { createEngine } from "../grader/host/create-engine.js";
import type { SubmittedFile } from "../grader/model/file-types.js";
import { readSamples, type Sample } from "../grader/authoring/verify/samples.js";

const RUNS_AWAY = /never finished|never stopped|without end/;

export interface Programs {
  /** Right and wrong ones in turn, all of which stop. */
  ordinary: Sample[];
  runaways: Sample[];
}

export async function programsOf(assignment: Assignment): Promise<Programs> {
  const { reference, right, mistakes } = readSamples(assignment);
  const engine = createEngine();
  const examinations = await Promise.all(
    mistakes.map(({ files }) => engine.examine({ assignment, files, scope: "all" })),
  );
  await engine.close();
  const runaways = mistakes.filter((_, index) =>
    examinations[index].verdicts.some(({ message = "" }) => RUNS_AWAY.test(message)),
  );
  const sound = [reference, ...right];
  const ordinary = mistakes
    .filter((mistake) => !runaways.includes(mistake))
    .flatMap((mistake, index) => [sound[index % sound.length], mistake]);
  return { ordinary, runaways };
}

/** No two submissions have the same text, so none can be graded from another's result. */
export function writeClass(folder: string, size: number, programFor: (index: number) => Sample): string {
  for (let index = 0; index < size; index++) {
    const id = `s${String(index + 1).padStart(4, "0")}`;
    writeFiles(path.join(folder, id), programFor(index).files, `\n// Made up for the benchmark: ${id}.\n`);
  }
  return folder;
}

export function writeFiles(folder: string, files: SubmittedFile[], codeEnding = ""): void {
  for (const { path: name, bytes } of files) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(
      path.join(folder, name),
      Buffer.concat([bytes, Buffer.from(/\.tsx?$/.test(name) ? codeEnding : "")]),
    );
  }
}
