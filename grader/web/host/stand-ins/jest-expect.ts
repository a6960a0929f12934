// @jest/expect adds snapshots to `expect`, and with them all of Babel. No suite of rollcall's has snapshots.
export { expect as jestExpect } from "expect";
