// rollcall/testing: all that a suite imports. docs/testing.md is its manual.
export { load } from "./program.js";
export type { Call, Drawing, Ending, Inside, Program, SandboxModule, ScreenEvent, Tools } from "./program-types.js";
export { inSandbox } from "./sandbox-modules.js";
export { either, explain, fail, once, outcomeOf, resultOf, show, voidCheck, weigh } from "./failure.js";
export type { Failure, Rows } from "./failure.js";
export { dependsOn, passes, withStandInsOrOwn } from "./blame.js";
export { counted, firstHint, printed, wrapped } from "./wording.js";
export { chooser, type Chooser } from "./cases.js";
export { fairnessOf, type Fairness } from "./fairness.js";
export { plainLines } from "./printed-text.js";
export { starterPath, submittedText } from "./submitted-files.js";
export * from "./call-graph.js";
export * from "./dialogue.js";
export * from "./view.js";
export * from "./canvas-frame.js";
export * from "./canvas-geometry.js";
export * from "./canvas-inputs.js";
export { causeOf, type Cause } from "./cause.js";
