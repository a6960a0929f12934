// Writes schemas/, for editors. A test fails while they are out of date.
import fs from "node:fs";
import path from "node:path";
import { root } from "./sources.js";

const { jsonSchemas } = await import(new URL("../dist/grader/authoring/json-schemas.js", import.meta.url).href);
fs.mkdirSync(path.join(root, "schemas"), { recursive: true });
for (const [name, text] of Object.entries(jsonSchemas())) fs.writeFileSync(path.join(root, "schemas", name), text);
