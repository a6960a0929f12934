import { fileURLToPath } from "node:url";

/** The folder with rollcall's package.json. The grader's only use of `import.meta`, which jest cannot load. */
export const packageRoot: string = fileURLToPath(new URL("../../..", import.meta.url));
