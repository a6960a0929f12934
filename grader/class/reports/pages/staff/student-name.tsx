// A student's name, with their id if the name alone could be someone else's.
import type { ReactNode } from "react";
import type { ListedStudent } from "./listed-student.js";

export function StudentName({ student: { id, name, hasNamesake } }: { student: ListedStudent }): ReactNode {
  return (
    <>
      <bdi>{name}</bdi>
      {hasNamesake && (
        <>
          {" "}
          <bdi className="quiet">({id})</bdi>
        </>
      )}
    </>
  );
}
