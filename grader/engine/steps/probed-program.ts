import type { SourceFile } from "../../model/file-types.js";
import type { CompiledModule, CompiledProgram } from "../compiler/compile-program.js";
import { STEP_BUDGET } from "../sandbox/limits.js";
import type { Realm, RealmCallbacks, RealmFactory } from "../sandbox/realm.js";
import { ENOUGH, REPORT_MARK } from "../sandbox/step-protocol.js";
import { addProbes, type Probe } from "./add-probes.js";
import { StepLog } from "./step-log.js";

/** A program with probes in the student's own files, and the log that they report to. It is for one run. */
export class ProbedProgram {
  readonly log: StepLog;
  readonly program: CompiledProgram;

  /** `plain` is what `compile` makes of `sources`. */
  constructor(plain: CompiledProgram, sources: SourceFile[], compile: (sources: SourceFile[]) => CompiledProgram) {
    const probes: Probe[] = [];
    const probed = sources.map((source) => {
      const module = plain.modules.find(({ path, isBeyondRepair }) => path === source.path && !isBeyondRepair);
      if (!module) return source;
      return { ...source, text: addProbes({ ...source, text: module.repairedText }, probes, plain.isScript === true) };
    });
    const { modules } = compile(probed);
    // A file that its probes would break still runs, though without steps.
    const withProbes = (module: CompiledModule, index: number): CompiledModule =>
      modules[index].broken.length > 0 ? module : { ...modules[index], broken: module.broken };
    this.program = { ...plain, modules: plain.modules.map(withProbes) };
    this.log = new StepLog(probes);
  }

  /** A realm that runs `program` with these probes in it. `program` may hold a suite's files too. */
  newRealm(realms: RealmFactory, program: CompiledProgram, callbacks: RealmCallbacks): Realm {
    const modules = program.modules.map(
      (module) => this.program.modules.find(({ path }) => path === module.path) ?? module,
    );
    const answer = (question: string): string => {
      if (!question.startsWith(REPORT_MARK)) return callbacks.answer(question);
      // A program that has been told to stop, as when it waits for input, is only unwinding.
      if (!callbacks.shouldStop()) this.log.add(JSON.parse(question.slice(REPORT_MARK.length)));
      // Reporting is no work of the program's, and the number of reports has its own limit.
      realm.stepsLeft = program.stepBudget ?? STEP_BUDGET;
      return this.log.cut ? ENOUGH : "";
    };
    const realm = realms({ ...program, modules, isRecorded: true }, { ...callbacks, answer });
    return realm;
  }
}
