import { terminalColors } from "../../host/terminal-colors.js";
import { counted } from "../../util/text/counted.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import type { Mutant } from "../../engine/diagnosis/edits/mutants.js";
import type { MutationResult } from "../../authoring/verify/mutation-test.js";
import type { VerifiedAssignment } from "../../node/index.js";

export function verificationText(verified: VerifiedAssignment): string {
  const { assignment: id, seeds, problems, checks, rightSamples, mistakes, mutation, original } = verified;
  const paint = terminalColors();
  const tried = [
    counted(checks, "check"),
    ...(rightSamples > 0 ? [counted(rightSamples, "right sample")] : []),
    ...(mistakes > 0 ? [counted(mistakes, "mistake")] : []),
  ];
  const heading =
    problems.length === 0
      ? `${paint.green("✓")} ${id} is sound: ${new Intl.ListFormat("en-GB").format(tried)}, on ${counted(seeds, "seed")}.`
      : `${paint.red("✗")} ${id} is not sound: ${counted(problems.length, "problem")}.`;
  const details = [
    ...problems.map((problem) => `- ${problem.replaceAll("\n", "\n  ")}`),
    ...(original ? [originalLine(original)] : []),
    ...(mutation ? mutationLines(mutation) : []),
  ];
  return [heading, ...details.map((detail) => asTerminalText(detail).replace(/^/gm, "  "))].join("\n");
}

function originalLine({ name, percent }: NonNullable<VerifiedAssignment["original"]>): string {
  const advice = percent >= 50 ? " Students can find it. Change the rules until it earns little." : "";
  return `The public solution of ${name} earns ${percent}% here.${advice}`;
}

function mutationLines({ caught, survivors, harmless, share }: MutationResult): string[] {
  const lineOf = ({ path, line, within, change }: Mutant): string =>
    `  reference/${path}:${line} in ${within}: ${change}`;
  const reasons = [...new Set(harmless.map(({ why }) => why))];
  return [
    `Mutants: ${caught} of the ${caught + survivors.length} that break the spec lose points (${Math.floor(share * 1000) / 10}%).`,
    ...(survivors.length > 0 ? ["Survivors:", ...survivors.map(lineOf)] : []),
    ...reasons.flatMap((reason) => [
      `Survivors listed as harmless: ${reason}`,
      ...harmless.filter(({ why }) => why === reason).map(lineOf),
    ]),
  ];
}
