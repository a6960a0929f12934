// A run of students' names. A long one is folded after the first few.
import type { ReactNode } from "react";
import { Disclosure } from "./disclosure.js";

const IN_SIGHT = 8;

export function Names({ id, children }: { id: string; children: ReactNode[] }): ReactNode {
  const rest = children.slice(IN_SIGHT);
  return (
    <div className="names">
      <div>{children.slice(0, IN_SIGHT)}</div>
      {rest.length > 0 && (
        <Disclosure id={`${id}-more`} summary={`${rest.length} more`} lazy>
          <div>{rest}</div>
        </Disclosure>
      )}
    </div>
  );
}
