/** A character cue taken apart. */
export interface Cue {
  /** In capitals. A joint cue (`ADA AND BEN`) is still one name here. */
  readonly name: string;
  /** `V.O.`, `O.S.` and the like, without `CONT'D`. */
  readonly extension?: string;
  /** Whether the cue was marked `(CONT'D)`. */
  readonly continued: boolean;
}

const CONTINUED = /^(?:CONT['’‘`]?D|CONT|CONTINUED|CONTINUING|SUITE)\.?$/i;
const BARE_EXTENSION = / (V\.O\.?|O\.S\.?|O\.C\.?|CONT['’]D)$/i;
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^(?:V[./]? ?O\.?|VOICE[ -]?OVER)$/i, "V.O."],
  [/^(?:O[./]? ?S\.?|OFF(?:[ -]?(?:SCREEN|STAGE))?)$/i, "O.S."],
  [/^(?:O[./]? ?C\.?|OFF[ -]?CAMERA)$/i, "O.C."],
];

/** Reads `Ada (v.o.) (cont'd)` as ADA with the extension `V.O.` */
export function readCue(text: string): Cue {
  const bracketed = text.replace(BARE_EXTENSION, " ($1)");
  const marks = [...bracketed.matchAll(/[(（]([^()（）]*)[)）]?/g)]
    .flatMap((match) => match[1].split(/[,;]|\/(?=..)| (?=CONT['’]D)/i))
    .map((mark) => mark.trim())
    .filter((mark) => mark !== "");
  const extensions = marks.filter((mark) => !CONTINUED.test(mark)).map(standardSpelling);
  const name = bracketed.replace(/[(（][^()（）]*[)）]?/g, " ").replace(/ +/g, " ").trim().replace(/ ?:$/, "");
  return {
    name: (name || text).toUpperCase().replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"'),
    extension: extensions.join(", ") || undefined,
    continued: extensions.length < marks.length,
  };
}

function standardSpelling(mark: string): string {
  return SPELLINGS.find(([pattern]) => pattern.test(mark))?.[1] ?? mark;
}
