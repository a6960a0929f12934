// A name in camelCase that may wrap between its words.
import { Fragment, type ReactNode } from "react";

export function Wrappable({ name }: { name: string }): ReactNode {
  return name.split(/(?<=\p{Ll})(?=\p{Lu})/u).map((word, index) => (
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {word}
    </Fragment>
  ));
}
