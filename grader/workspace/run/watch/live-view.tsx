// NO SANDBOX, like everything that plays a view.
import type { ReactNode } from "react";
import { isTerminalHeld } from "../../../../starter/kit/terminal/holder.js";
import { openView } from "../../../../starter/kit/view/show-view.js";
import { describeFailure, endWith } from "../failure.js";
import { librariesFor, type Libraries } from "../native/libraries.js";
import { failureOf } from "../native/node-failure.js";
import { startMain } from "../native/start-main.js";
import type { Playable } from "../../../engine/sandbox/playable.js";
import { carryOver } from "./carry-over.js";
import { ProblemBoundary } from "./problem-boundary.js";
import { withStableComponents } from "./stable-components.js";

/** A view that takes in new code while it runs. Once it is on the screen, no mistake in that code ends it. */
export class LiveView {
  private playable!: Playable;
  private libraries?: Promise<Libraries>;
  private view: ReactNode;
  private problem?: string;
  private version = 0;

  constructor() {
    process.on("uncaughtException", this.fail).on("unhandledRejection", this.fail);
  }

  async reload(playable: Playable): Promise<void> {
    // Made once, so that a reload does not start a seeded game's dice again.
    const libraries = await (this.libraries ??= librariesFor(playable));
    this.playable = playable;
    let isFirstShowing = true;
    const showView = (view: ReactNode): void => {
      this.view = isFirstShowing ? carryOver(this.view, view) : view;
      isFirstShowing = false;
      this.problem = undefined;
      this.version++;
      this.show();
    };
    await startMain(playable, (specifier) => {
      const library = libraries(specifier);
      if (specifier === "rollcall/kit") return { ...library, showView };
      return specifier.startsWith("react") ? withStableComponents(library) : library;
    }).catch(this.fail);
  }

  showProblem(problem: string): void {
    this.problem = problem;
    this.show();
  }

  private show(): void {
    void openView(
      <ProblemBoundary version={this.version} problem={this.problem} describe={this.describe}>
        {this.view}
      </ProblemBoundary>,
    );
  }

  private readonly describe = (error: unknown): string =>
    describeFailure(this.playable, failureOf(this.playable, error));

  private readonly fail = (error: unknown): void => {
    if (isTerminalHeld()) this.showProblem(this.describe(error));
    else endWith(this.playable, failureOf(this.playable, error));
  };
}
