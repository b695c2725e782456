/** Ends a script with a sentence, and no stack. */
export function fail(message: string): never {
  console.error(message);
  Deno.exit(1);
}
