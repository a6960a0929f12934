export const SPEC_FILE = "spec.md";

/** In each assignment's folder of a workspace. Node finds it by its stem, so `node rollcall` works there too. */
export const SHIM_FILE = "rollcall.js";

/** The files in an assignment's folder that are not the student's work. */
export const GIVEN_FILES = [SPEC_FILE, SHIM_FILE];
