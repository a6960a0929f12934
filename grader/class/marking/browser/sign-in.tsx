// Asks who is marking. The name says which file the marks go into, and which work is theirs.
import { useState, type ReactNode } from "react";
import { searchText } from "../../../ui/search.js";
import { LONGEST_NAME } from "../../policy/marks/log/limits.js";
import { recall, remember } from "./storage.js";

interface Props {
  title: string;
  known: string[];
  onChosen(name: string): void;
}

export function SignIn({ title, known, onChosen }: Props): ReactNode {
  const [typed, setTyped] = useState(recall<string>("marker") ?? "");
  const choose = (text: string): void => {
    const name =
      known.find((each) => each === text) ?? known.find((each) => searchText(each) === searchText(text)) ?? text;
    remember("marker", name);
    onChosen(name);
  };
  return (
    <main className="sign-in">
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          choose(typed.trim());
        }}
      >
        <p className="quiet">{title}</p>
        <h1>Who is marking?</h1>
        <div className="fields">
          <label className="wide">
            Your name
            <input
              className="field"
              autoFocus
              required
              maxLength={LONGEST_NAME}
              value={typed}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setTyped(target.value)}
            />
          </label>
          <button className="button primary">Start</button>
        </div>
        {known.length > 0 && (
          <div className="buttons" role="group" aria-label="Markers">
            {known.map((name) => (
              <button key={name} type="button" className="button" onClick={() => choose(name)}>
                {name}
              </button>
            ))}
          </div>
        )}
        <p className="quiet">Your marks are saved under this name. Students never see the name.</p>
      </form>
    </main>
  );
}
