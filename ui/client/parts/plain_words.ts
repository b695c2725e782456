const NAMES_A_TOOL = /\b(?:with|use|see|call|after) [a-z]+(?:_[a-z]+)+\b/i;

/** A message written for an agent, less its sentences about which tool to call: the window has buttons for those. */
export function plainWords(message: string): string {
  const kept = message.split(/(?<=\.) (?=[A-Z])/).filter((sentence) => !NAMES_A_TOOL.test(sentence));
  return (kept.join(" ") || message).replace(/\bjob_\d+\b/g, "another Job");
}
