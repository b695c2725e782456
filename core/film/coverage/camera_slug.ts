/** What a camera slug asks for. */
export interface CameraSlug {
  /** As a framing note: "Medium shot: REGGIE". */
  readonly framing: string;
  /** It says what to point at ("CLOSE SHOT -- BODY"), where "WIDER ANGLE" does not. */
  readonly aimed: boolean;
  /** Too tight to hold anyone but what it is aimed at. */
  readonly tight: boolean;
  /** It is seen through the eyes of someone it names, who is therefore not in it. */
  readonly pointOfView: boolean;
}

const RETURNS = /^(?:BACK TO|RESUME|END (?:OF )?(?:INSERT|P\.?O\.?V|MONTAGE|FLASHBACK))/i;
const POINT_OF_VIEW = /\bP\.?O\.?V\b|POINT OF VIEW/i;
const TIGHT = /\b(?:CLOSER?|CLOSE-?UP|INSERT|TIGHT|E?\.?C\.?U)\b/i;
const CAMERA_WORDS = new RegExp(
  "\\b(?:A|AN|ANOTHER|NEW|SAME|WIDER?|CLOSER?|CLOSE-?UP|UP|MED(?:IUM)?|LONG|FULL|EXTREME|TIGHT|HIGH|LOW|REVERSE|TWO|" +
    "THREE|GROUP|VARIOUS|OVERHEAD|AERIAL|TRAVELL?ING|TRACKING|MOVING|PANNING|ESTABLISHING|ANGLES?|SHOTS?|INSERT|ON|OF)\\b",
  "gi",
);

/** Undefined for a slug such as BACK TO SCENE, which ends an angle and starts none. */
export function readCameraSlug(text: string): CameraSlug | undefined {
  const slug = text.replace(/\s+/g, " ").trim().replace(/[.:]$/, "");
  if (RETURNS.test(slug)) return undefined;
  // The script's words must not act as tags in a framing note, which is authored text.
  const [shot, ...targets] = slug.replace(/[<>{}]/g, "").split(/ ?(?:--|—) ?| [-–] /);
  const size = shot.replace(/\bMED\b\.?/i, "MEDIUM").replace(CAMERA_WORDS, (word) => word.toLowerCase());
  const worded = targets.length > 0 ? `${size}: ${targets.join(", ")}` : size;
  return {
    framing: worded.charAt(0).toUpperCase() + worded.slice(1),
    aimed: /\p{L}/u.test(slug.replace(CAMERA_WORDS, "")),
    tight: TIGHT.test(slug),
    pointOfView: POINT_OF_VIEW.test(slug),
  };
}
