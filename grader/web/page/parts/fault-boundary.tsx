// Shows a crash of one part of the page in that part, so that the student can still download their work.
import { Component, type ReactNode } from "react";
import { messageOf } from "../../../util/user-error.js";

export class FaultBoundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <div className="aside" role="alert">
        <p>This part of the page failed, which says nothing about your work: {this.state.fault}</p>
        <button className="button" onClick={() => this.setState({ fault: undefined })}>
          Try again
        </button>
      </div>
    );
  }
}
