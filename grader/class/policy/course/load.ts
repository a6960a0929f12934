import { readYaml } from "../../../util/files/read-yaml.js";
import { messageOf } from "../../../util/user-error.js";
import { besideCourse, type Course } from "./course.js";
import { courseSchema, type ByPart } from "./schema.js";
import { parseExtraTime, parseTime, zoneCalled } from "../lateness/times.js";

/** Reads course.yaml. Names of criteria, checks and students are checked later, against what they name. */
export function loadCourse(file: string): Course {
  const { data, errorAt } = readYaml(file, courseSchema);
  const course: Course = {
    ...data,
    file,
    seed: data.seed?.toString(),
    roster: data.roster && besideCourse({ file }, data.roster),
    errorAt,
  };
  checkTimes(course);
  return course;
}

function checkTimes({ timeZone, assignments, extensions: standing, errorAt }: Course): void {
  const check = (keyPath: string[], read: () => unknown): void => {
    try {
      read();
    } catch (error) {
      throw errorAt(keyPath, messageOf(error));
    }
  };
  const checkEach = (keyPath: string[], value: ByPart, read: (text: string) => unknown): void => {
    if (typeof value === "string") check(keyPath, () => read(value));
    else for (const [part, text] of Object.entries(value)) check([...keyPath, part], () => read(text));
  };
  const asTime = (text: string): unknown => parseTime(text, timeZone);

  if (timeZone !== undefined) check(["timeZone"], () => zoneCalled(timeZone));
  for (const [student, text] of Object.entries(standing ?? {})) {
    if (parseExtraTime(text)) continue;
    throw errorAt(
      ["extensions", student],
      `An extension for every assignment is extra time, such as 2 days, and not "${text}".`,
    );
  }
  for (const [id, settings] of Object.entries(assignments)) {
    const { due, extensions, submitted } = settings ?? {};
    const at = ["assignments", id];
    checkEach([...at, "due"], due ?? {}, asTime);
    for (const [student, value] of Object.entries(extensions ?? {})) {
      if (due === undefined)
        throw errorAt([...at, "extensions"], `An extension needs a deadline. Add "due:" to ${id}.`);
      checkEach([...at, "extensions", student], value, (text) => parseExtraTime(text) ?? asTime(text));
    }
    for (const [student, value] of Object.entries(submitted ?? {}))
      checkEach([...at, "submitted", student], value, asTime);
  }
}
