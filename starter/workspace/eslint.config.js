// Shows in your editor what the grader's style checks will find. Changing this file does not change the grader.
export { default } from "rollcall/eslint-config";
