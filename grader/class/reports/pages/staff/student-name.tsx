// A student's name, with their id if the name alone could be someone else's. With `href`, it is a link.
import type { ReactNode } from "react";
import type { ListedStudent } from "./listed-student.js";

export function StudentName({ student, href }: { student: ListedStudent; href?: string }): ReactNode {
  const name = (
    <>
      <bdi>{student.name}</bdi>
      {student.hasNamesake && " "}
      {student.hasNamesake && <bdi className="quiet">({student.id})</bdi>}
    </>
  );
  return href === undefined ? name : <a href={href}>{name}</a>;
}
