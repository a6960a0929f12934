import { Box, Text } from "ink";
import { Component, type ReactNode } from "react";

interface Props {
  /** Goes up with each reload, which gives a view that threw another try. */
  version: number;
  problem?: string;
  describe(error: unknown): string;
  children: ReactNode;
}

interface State {
  version?: number;
  caught?: { error: unknown };
}

/** Shows what is wrong above the view, or in its place if the view cannot be drawn. */
export class ProblemBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { caught: { error } };
  }

  static getDerivedStateFromProps({ version }: Props, state: State): State | null {
    return version === state.version ? null : { version, caught: undefined };
  }

  override render(): ReactNode {
    const { caught } = this.state;
    const problem = this.props.problem ?? (caught && this.props.describe(caught.error));
    return (
      <>
        {problem !== undefined && (
          <Box flexDirection="column" borderStyle="round" borderColor="red" paddingX={1}>
            <Text>{problem}</Text>
            <Text dimColor>Mend it and save. Your game is kept.</Text>
          </Box>
        )}
        {!caught && this.props.children}
      </>
    );
  }
}
