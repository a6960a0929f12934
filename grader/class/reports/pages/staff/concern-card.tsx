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

const IN_SIGHT = 6;

export function ConcernCard({ id, title, count, isUrgent, rows }: Props): ReactNode {
  if (rows.length === 0) return null;
  const items = rows.map(({ who, why }, index) => (
    <li key={index}>
      <div>{who}</div>
      <p>{why}</p>
    </li>
  ));
  const rest = isUrgent ? [] : items.splice(IN_SIGHT);
  return (
    <Disclosure
      id={id}
      className={isUrgent ? "card concern urgent" : "card concern"}
      startsOpen
      summary={
        <>
          <b>{title}</b>
          <Tags labels={[count]} />
        </>
      }
    >
      <ul>{items}</ul>
      {rest.length > 0 && (
        <Disclosure id={`${id}-rest`} className="more" summary={`${rest.length} more`} lazy>
          <ul>{rest}</ul>
        </Disclosure>
      )}
    </Disclosure>
  );
}
