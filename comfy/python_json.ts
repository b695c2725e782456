const STRING_OR_NOT_A_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity/g;

/** Python writes `NaN` and `Infinity`, which JSON does not have. This gives the same text with null in their place. */
export function strictJson(text: string): string {
  return text.replace(STRING_OR_NOT_A_NUMBER, (found) => found.startsWith('"') ? found : "null");
}

/** What a Python server wrote, or undefined if it is not JSON or was cut short. */
export function parsePythonJson(text: string): unknown {
  try {
    return JSON.parse(strictJson(text));
  } catch {
    return undefined;
  }
}
