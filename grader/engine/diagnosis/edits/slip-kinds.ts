// The kinds of logical slip, and what a student is told of each. None gives the corrected code.

/** `%` stands for the student's own code at that place. The second sentence is the hint. */
export const SLIP_KINDS = {
  "off-by-one": [
    "Here, % looks off by one.",
    "Check each number and bound by hand, for the first case and the last. Is there one too many, or one too few?",
  ],
  "wrong-comparison": ["Here, % looks like the wrong comparison.", "Say in words when it should be true, and compare."],
  "and-or": ["This condition seems to mix up && (and) with || (or).", "Must both sides be true, or is one enough?"],
  "reversed-condition": [
    "This condition looks the wrong way round, or its branches are swapped.",
    "Follow by hand what happens when it is true, and when it is false.",
  ],
  "missing-condition": [
    "This condition seems to miss a case.",
    "List the cases that the spec gives, and tick off each.",
  ],
  "extra-condition": ["This condition seems to test something that it should not.", "Compare each part with the spec."],
  "missing-guard": [
    "A check seems to be missing here, so this code also runs when it should not.",
    "Look in the spec for the cases in which nothing should happen.",
  ],
  "wrong-operator": ["Here, % looks like the wrong operator.", "Work out this line by hand, with small numbers."],
  "overwritten-total": [
    "This line seems to overwrite a value that it should add to or take from.",
    "What has become of the old value once this line has run?",
  ],
  "wrong-formula": ["This calculation looks wrong.", "Work it out by hand, with small numbers."],
  "misplaced-brackets": [
    "This line seems to be worked out in the wrong order, because of its brackets (parentheses).",
    "Work it out one step at a time, as the computer does.",
  ],
  "wrong-rounding": [
    "The rounding on this line looks wrong or missing.",
    "Which is the least value it can give, and which the most?",
  ],
  "text-for-number": ["This seems to be text where a number is needed.", "What is typed is text until you convert it."],
  "wrong-number": ["Here, % looks like the wrong number.", "Compare it with the spec."],
  "wrong-boolean": [
    "Here, % looks like the wrong value: true and false may be swapped.",
    "Say in words what it means here.",
  ],
  "wrong-text": [
    "Here, % looks like the wrong text.",
    "Compare the string with the spec: its spelling, capitals and spaces.",
  ],
  "wrong-variable": [
    "Here, % looks like the wrong variable or value.",
    "Say in words what it holds, and what this line needs.",
  ],
  "wrong-function": [
    "Here, % looks like the wrong function to call.",
    "Say in words what it does, and what this line needs.",
  ],
  "swapped-values": ["Two values on this line look swapped.", "Check their order against what each one is for."],
  "missing-item": ["This list seems to miss an item.", "List the cases that the spec gives, and tick off each."],
  "extra-item": ["Here, % does not seem to belong in this list.", "Compare each item with the spec."],
  "called-too-soon": [
    "This function is called at once, where it should be handed over to be called later.",
    "A handler must be a function, and not the result of calling one.",
  ],
  "if-for-while": [
    "This if runs only once, where a loop seems to be needed.",
    "What should happen if the condition still holds afterwards?",
  ],
  "while-for-if": ["This loop repeats something that should happen only once.", "Does it need to be a loop?"],
  "wrong-else": [
    "An else seems to be missing or in the way here.",
    "Should both branches be able to run, or only one?",
  ],
  "wrong-exit": [
    "Here, % seems to leave too much or too little.",
    "Check which of break, continue and return you mean.",
  ],
  "missing-exit": ["A return or a break seems to be missing here.", "Follow by hand what runs next. Should it?"],
  "missing-return": ["A result seems to be worked out here, but not returned.", "Check what the caller gets back."],
  "result-not-kept": [
    "A result seems to be worked out here, but not stored.",
    "Check which variable should have the new value.",
  ],
  "missing-update": [
    "An update seems to be missing here: a variable is never changed or reset when it should be.",
    "Go through your variables, and ask of each whether it should change at this point.",
  ],
  "missing-call": ["A call seems to be missing here.", "Go through the steps in the spec, and tick off each."],
  "extra-statement": [
    "This statement seems to do something that should not happen here.",
    "What does the spec ask for at this point?",
  ],
  "misplaced-statement": [
    "This statement seems to be on the wrong side of a brace.",
    "Should it be inside the loop or the if, or outside it?",
  ],
  "wrong-order": [
    "This statement and the next seem to be in the wrong order.",
    "Which of them needs the other's work?",
  ],
} as const satisfies Record<string, readonly [message: string, hint: string]>;

export type SlipKind = keyof typeof SLIP_KINDS;
