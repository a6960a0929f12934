// One kind of thing for a person to look at, with a row for each case.
import type { ReactNode } from "react";
import { Tags } from "../../../../ui/tags.js";
import { Disclosure } from "./disclosure.js";

interface Props {
  id: string;
  title: string;
  count: string;
  isUrgent?: boolean;
  rows: { who: ReactNode; why: ReactNode }[];
}

const MOST_ROWS_UNFOLDED = 12;

export function ConcernCard({ id, title, count, isUrgent, rows }: Props): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Disclosure
      id={id}
      className={isUrgent ? "card concern urgent" : "card concern"}
      startsOpen={isUrgent || rows.length <= MOST_ROWS_UNFOLDED}
      summary={
        <>
          <b>{title}</b>
          <Tags labels={[count]} />
        </>
      }
    >
      <ul>
        {rows.map(({ who, why }, index) => (
          <li key={index}>
            <div>{who}</div>
            <p>{why}</p>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
