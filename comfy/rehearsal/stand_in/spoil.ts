/** How a stand-in is made to go wrong, in ways that the checks find with no model. */
export type Flaw = { readonly kind: "black" } | { readonly kind: "cut"; readonly frame: number };

/** Early, since the end of a clip is handle that the Cut does not play. */
const CUT_AT = 16;

/** Black and a cut come in turn. */
export function flawOf(nth: number, frames: number): Flaw {
  return nth % 2 === 0 ? { kind: "black" } : { kind: "cut", frame: Math.min(CUT_AT, frames >> 1) };
}

/** ffmpeg filters, each after a comma. */
export function flawFilters(flaw: Flaw | undefined): string {
  if (!flaw) return "";
  if (flaw.kind === "black") return ",drawbox=c=black:t=fill";
  return `,negate=enable='gte(n,${flaw.frame})'`;
}
