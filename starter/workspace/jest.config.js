// Lets `npm test` run your own tests: every file whose name ends in .test.ts.
export { default } from "rollcall/jest-config";
