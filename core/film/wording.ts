/** "1 Take", "3 Takes". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "Scene 12" for one label, "3 Scenes" for more. */
export function namedOrCounted(noun: string, labels: readonly string[]): string {
  return labels.length === 1 ? `${noun} ${labels[0]}` : counted(labels.length, noun);
}

/** A few names for a sentence, and how many more there are. */
export function listSome(names: readonly string[], most = 12): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/** At most that many characters, the last an ellipsis if any were cut. */
export function shortened(text: string, characters: number): string {
  return text.length <= characters ? text : `${text.slice(0, characters - 1).toWellFormed()}…`;
}
