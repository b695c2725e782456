/** "27 Dec 2026, 06:20:21", as the filmmaker's own system writes it. */
export function moment(at: string): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
}
