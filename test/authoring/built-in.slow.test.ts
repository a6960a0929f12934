import { builtInAssignments } from "../../grader/host/load-assignment.js";
import { rollcall } from "../support/cli.js";

test.each(builtInAssignments())("$id passes verify", ({ id }) => {
  const { status, stdout } = rollcall(["verify", id]);
  expect(stdout).toContain(`${id} is sound`);
  expect(status).toBe(0);
});
