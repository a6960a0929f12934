import { courseSchema } from "../class/policy/course/schema.js";
import { faultsSchema } from "../host/load-solutions.js";
import { tableSchema } from "../host/read-table.js";
import { samplesSchema } from "./verify/samples.js";
import { assignmentSchema } from "../model/assignment/schema.js";

/** The contents of schemas/, by file name. They are made from the schemas that rollcall itself checks files with. */
export function jsonSchemas(): Record<string, string> {
  const schemas = {
    assignment: assignmentSchema,
    course: courseSchema,
    faults: faultsSchema,
    samples: samplesSchema,
    table: tableSchema,
  };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => {
      const json = schema.toJSONSchema({ target: "draft-07", io: "input", unrepresentable: "any" });
      return [`${name}.schema.json`, `${JSON.stringify({ title: `rollcall's ${name}.yaml`, ...json }, null, 2)}\n`];
    }),
  );
}
