/** The parts of Intl that the guest offers and the host carries out. */
export const INTL_METHODS: Record<string, string[]> = {
  NumberFormat: ["format", "formatToParts", "resolvedOptions"],
  DateTimeFormat: ["format", "formatToParts", "resolvedOptions"],
  ListFormat: ["format"],
  RelativeTimeFormat: ["format"],
  PluralRules: ["select"],
  Segmenter: ["segment"],
  Collator: ["compare"],
};
