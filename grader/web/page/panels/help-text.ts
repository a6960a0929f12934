/** The student's manual for the page, as Markdown. */
export const HELP_TEXT = `# How this page works

Write your code in the editor. It is checked and saved as you type, and the one thing to fix next shows beneath it.
Everything happens in this page. It sends nothing, and needs no network.

| To | Do this |
| --- | --- |
| Run your program | Press **Run**, or Ctrl+Enter |
| See what a check did | Press **Replay**. Add \`console.log\` lines to see your values there |
| Go through your program line by line | Open **Steps**, and press **Step**. The arrow keys then work too |
| See a name's type | Point at it, or put the cursor on it and press Ctrl+I |
| Complete a name | Ctrl+Space |
| Go to the next underlined problem | F8 |
| Leave the editor by keyboard | Esc, then Tab |
| Undo more than Ctrl+Z can | Open **Versions** |
| Hand in | Press **Hand in**, and upload the zip where your course collects work |
| Go on in a terminal workspace | Unzip your zip into the assignment's folder there |

## Write your own tests

Tests use [jest](https://jestjs.io/docs/expect), and run under **My tests**. These helpers from \`"rollcall/scripted"\`
take the chance and the typing out of a test:

| Helper | What it does |
| --- | --- |
| \`scriptDice(3, 4)\` | The next dice show 3, then 4 |
| \`scriptRandom(0, 0.5)\` | \`Math.random()\` returns 0, then 0.5 |
| \`scriptInput("ten", "10")\` | \`readLine\` returns "ten", then "10" |
| \`printedBy(() => main())\` | Returns the lines that were printed |
`;
