// A row of tabs, with the keys that people expect of one.
import type { KeyboardEvent, ReactNode } from "react";

interface Props {
  /** Starts the ids of its tabs and their panels. */
  name: string;
  label: string;
  tabs: { id: string; label: string }[];
  current: string;
  onChoose(id: string): void;
}

/** What makes an element the panel of a tab. */
export function tabPanelProps(name: string, id: string): { role: string; "aria-labelledby": string } {
  return { role: "tabpanel", "aria-labelledby": tabId(name, id) };
}

function tabId(name: string, id: string): string {
  return `${name}-tab-${encodeURIComponent(id)}`;
}

export function Tabs({ name, label, tabs, current, onChoose }: Props): ReactNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    const index = tabs.findIndex(({ id }) => id === current);
    const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const { id } = tabs.at(next)!;
    onChoose(id);
    document.getElementById(tabId(name, id))!.focus();
  };
  return (
    <div className="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          id={tabId(name, tab.id)}
          role="tab"
          aria-selected={tab.id === current}
          tabIndex={tab.id === current ? 0 : -1}
          onClick={() => onChoose(tab.id)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
