// The calls that are under way, beside their variables.
import type { ReactNode } from "react";
import { callsToShow, type Moment } from "../../../model/steps/moment.js";

const MOST_CALLS = 8;

export function StepState({ moment }: { moment: Moment }): ReactNode {
  return (
    <div className="step-state">
      <section aria-label="Calls">
        <h3>Calls</h3>
        <ul>
          {callsToShow(moment, MOST_CALLS).map(({ label, place }, index) => (
            <li key={index}>
              {label} <span className="quiet">{place}</span>
            </li>
          ))}
        </ul>
      </section>
      <section aria-label="Variables">
        <h3>Variables</h3>
        <ul tabIndex={0}>
          {moment.scopes.map(({ title, variables }, index) => (
            <li key={index}>
              <span className="quiet">{title}</span>
              {variables.map(({ name, value, isNew }) => (
                <div key={name}>{isNew ? <mark>{`${name} = ${value}`}</mark> : `${name} = ${value}`}</div>
              ))}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
