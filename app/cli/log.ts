/** One line for each event, on stderr. A journal adds its own times. */
export function log(message: string): void {
  const time = Deno.env.has("JOURNAL_STREAM") ? "" : `${new Date().toISOString()} `;
  console.error("%s", time + message.replace(/\s*[\r\n]+\s*/g, " | ").replace(/\p{Cc}/gu, " "));
}
