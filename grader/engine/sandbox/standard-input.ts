interface Terminal {
  print(text: string, kind: "prompt"): void;
  readLine(prompt: string): string | undefined;
}

const MOST_CHARACTERS = 8_000_000;

/** The host's end of standard input, for a program that reads it with Node's own means. */
export class StandardInput {
  hasEnded = false;
  /** Held back, so that it can be shown with the line that answers it. */
  private prompt = "";

  constructor(private readonly terminal: Terminal) {}

  addPrompt(text: string): void {
    this.prompt += text;
  }

  /** Call it before anything else is shown. */
  showPrompt(): void {
    if (this.prompt !== "") this.terminal.print(this.takePrompt(), "prompt");
  }

  nextLine(): string | undefined {
    const line = this.terminal.readLine(this.takePrompt());
    this.hasEnded = line === undefined;
    return line;
  }

  rest(): string {
    let text = "";
    // A suite may answer every question, and so never end the input.
    for (let line; text.length < MOST_CHARACTERS && (line = this.nextLine()) !== undefined;) text += `${line}\n`;
    return text;
  }

  private takePrompt(): string {
    const { prompt } = this;
    this.prompt = "";
    return prompt;
  }
}
