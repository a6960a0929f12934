// The step view in the one-page handout.
import { accessibilityFaults } from "../support/browser.js";
import { makePage, newProfile, openPage, openTab, press, referenceOf, sees, surprises, write } from "./page.js";

test("a student steps through their program on chosen dice, and then through a failed check", async () => {
  const page = await openPage(await newProfile(), makePage(["craps"]));
  const part = (name: string) => page.getByRole("region", { name, exact: true });
  const lit = page.locator('[aria-current="step"]');
  const reference = referenceOf("craps", "craps.ts");
  await write(page, "craps.ts", reference);
  await openTab(page, "Steps");
  await press(page, "End");
  await sees(page, "The program waits for input.");
  await page.keyboard.type("1\n");
  await sees(page, /Line \d+ is next/);
  for (const face of "2213") await press(page, face);
  await sees(page, "[2] [2] [1] [3]");

  await page.locator(".steps li", { hasText: "if (sum === point)" }).click();
  await sees(page, "judgeLaterRoll(4, 4)");
  expect(await lit.innerText()).toContain("if (sum === point)");
  expect(await part("Variables").innerText()).toMatch(/point = 4[^]*firstSum = 4/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Out");
  await sees(page, 'judgeLaterRoll returns "win"');
  await page.keyboard.press("End");
  await sees(page, "Game 1 win, number of rolls 2");
  await page.keyboard.press("Home");
  await sees(page, "Step 1 of");
  expect(await part("Output").innerText()).not.toContain("Game 1");

  // An edit keeps the dice and the input.
  await write(page, "craps.ts", reference.replace("sum === point", "sum === -point"));
  await page.locator(".steps li", { hasText: "sum === -point" }).click();
  await press(page, "Out");
  await sees(page, 'judgeLaterRoll returns "roll again"');

  await openTab(page, "Checks");
  const failed = page.locator("details", { hasText: "playGame wins when the point comes again" });
  await failed.locator("summary").click();
  await failed.getByRole("button", { name: "Replay" }).click();
  await press(page, "Step through it");
  await sees(page, "playGame() is called.");
  await press(page, "End");
  await sees(page, "the check fails");

  await press(page, "Step through the whole program");
  await write(page, "craps.ts", "export function main(): void { main(); }");
  await page.locator(".steps li", { hasText: "{ main(); }" }).waitFor();
  await press(page, "End");
  await sees(page, /\d+ more calls/);
  await sees(page, "a browser has no room for deeper calls");

  // This passes its check, and goes too deep only with the recording's probes in it.
  const deep = "function down(n: number): number { return n === 0 ? 0 : down(n - 1); }";
  await write(page, "craps.ts", `${reference.replace("  const firstSum", "  down(600);\n$&")}\n${deep}`);
  await press(page, "Step through the check");
  await sees(page, "playGame() is called.");
  await press(page, "End");
  await sees(page, "a browser has no room for deeper calls");
  expect(surprises).toEqual([]);
});
