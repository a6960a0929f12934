import path from "node:path";
import { TestEnvironment } from "jest-environment-node";

type Arguments = ConstructorParameters<typeof TestEnvironment>;

/** Lets plain jest, and so an editor, run an assignment's suites against its reference solution. */
export default class SuiteEnvironment extends TestEnvironment {
  private readonly suitePath: string;
  private adaptExpect = (): unknown => undefined;
  private finishCheck = (): unknown => undefined;

  constructor(config: Arguments[0], context: Arguments[1]) {
    super(config, context);
    this.suitePath = context.testPath;
  }

  override async setup(): Promise<void> {
    await super.setup();
    const { prepareReference } = await import("./prepare-reference.js");
    const { testing, finishCheck } = await prepareReference(path.resolve(this.suitePath, "../.."));
    this.global.rollcallTesting = testing;
    this.finishCheck = finishCheck;
    const { explainingExpect } = await import("../../engine/runner/explaining-expect.js");
    this.adaptExpect = () => this.global.expect && (this.global.expect = explainingExpect(this.global.expect as never));
  }

  handleTestEvent({ name }: { name: string }): void {
    if (name === "setup") this.adaptExpect();
    if (name === "test_done") this.finishCheck();
  }
}
