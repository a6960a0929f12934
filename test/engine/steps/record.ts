import { momentOf } from "../../../grader/model/steps/moment.js";
import { NO_CHOICES, type Choices, type Recording } from "../../../grader/model/steps/recording.js";
import { engine } from "../grading.js";

export const filesOf = (texts: Record<string, string>) =>
  Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));

/** Records the first of these files, by itself. */
export function record(program: string | Record<string, string>, choices: Partial<Choices> = {}) {
  const files = filesOf(typeof program === "string" ? { "a.ts": program } : program);
  return engine.recordSteps({ entry: files[0].path, files }, { ...NO_CHOICES, ...choices });
}

export const momentsOf = (recording: Recording) =>
  recording.steps.map((_, position) => momentOf({ recording, choices: NO_CHOICES, position }));

/** Each step as its line, its calls and the variables of its own call. */
export function traceOf(recording: Recording) {
  const moments = momentsOf(recording);
  return recording.steps.map(({ event, line, value, scopes }, position) => {
    const calls = moments[position].calls.map(({ label }) => label).join(" < ");
    const variables = (scopes[0] ?? []).map((variable) => `${variable.name}=${variable.value}`);
    return [line, event === "line" ? undefined : event, value, `[${calls}]`, ...variables].filter(Boolean).join(" ");
  });
}
