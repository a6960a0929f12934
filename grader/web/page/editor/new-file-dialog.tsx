// Asks for the name of a new file.
import { useState, type FormEvent, type ReactNode } from "react";
import { Dialog } from "../parts/dialog.js";
import { nameProblem } from "../work/files.js";

interface Props {
  taken: string[];
  onAdd(name: string): void;
  onClose(): void;
}

export function NewFileDialog({ taken, onAdd, onClose }: Props): ReactNode {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<string>();
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    const found = nameProblem(name.trim(), taken);
    if (found === undefined) onAdd(name.trim());
    else setProblem(found);
  };
  return (
    <Dialog title="New file" onClose={onClose}>
      <form onSubmit={onSubmit}>
        <label>
          Its name, such as helpers.ts
          <input
            className="field"
            value={name}
            autoCapitalize="off"
            spellCheck={false}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        {problem && (
          <p className="verdict" role="alert">
            {problem}
          </p>
        )}
        <button className="button primary">Add the file</button>
      </form>
    </Dialog>
  );
}
