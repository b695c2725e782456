const COMMAND_PREFIX = /^[a-z]+(?:_[a-z]+)+: /;
const NAMES_A_TOOL = /\b(?:with|use|see|call|after) [a-z]+(?:_[a-z]+)+\b/i;
const TOOL_OR_ID_IN_BRACKETS = / \((?:change with [a-z_ ]+|(?:character|look|wardrobe|location|folder|prop)_\d+)\)/g;

/** The studio keeps a dropped file in a work folder, which means nothing to whoever dropped it. */
const WORK_FOLDER = /(?:[A-Z]:\\[^:]*?|\/\S*?)second-unit-work-\w+[\\/]/g;

/**
 * A message written for an agent, less its sentences about which tool to call: the window has buttons for those. The
 * first sentence gives the cause, so it always stays.
 */
export function plainWords(message: string): string {
  return message.replace(COMMAND_PREFIX, "").replace(WORK_FOLDER, "").replace(TOOL_OR_ID_IN_BRACKETS, "")
    .split(/(?<=\.) (?=[A-Z])/).filter((sentence, index) => index === 0 || !NAMES_A_TOOL.test(sentence)).join(" ")
    .replace(/\bjob_\d+\b/g, "another Job")
    .replace(/^The queue is paused: Paused by/, "The queue was paused by");
}
