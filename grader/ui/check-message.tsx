// A check's message. Its rows, such as Expected and Got, are set as a table, so that a long value wraps beside its label.
import { Fragment, type ReactNode } from "react";
import { LABEL_WIDTH } from "../model/checks/wording.js";

const LABEL = /^[A-Z][\w' -]{0,24}: +/;
const CONTINUATION = " ".repeat(LABEL_WIDTH);

export function CheckMessage({ message }: { message: string }): ReactNode {
  return (
    <pre className="message">
      {message.split(/(?<=\n)/).map((line, index) => {
        const label = line.startsWith(CONTINUATION) ? CONTINUATION : LABEL.exec(line)?.[0];
        return label === undefined ? (
          <span key={index} className="whole">
            {line}
          </span>
        ) : (
          <Fragment key={index}>
            <span className="label">{label}</span>
            <span>{line.slice(label.length)}</span>
          </Fragment>
        );
      })}
    </pre>
  );
}
