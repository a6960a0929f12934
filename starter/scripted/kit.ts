// What "rollcall/kit" means in a student's unit tests: the real kit, but for what needs a terminal.
export * from "../kit/index.js";
export { readLine } from "./typed-lines.js";

export function startGame(): never {
  throw new Error("A unit test has no screen for startGame. Call the functions that main would give it instead.");
}

export function showView(): never {
  throw new Error("A unit test has no screen for showView. Test the model, and try the view by running it.");
}
