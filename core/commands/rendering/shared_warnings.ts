import type { Notice } from "../../../notices/notice.ts";
import { warningNotices } from "../../film/coverage/warning_notices.ts";

interface Warned {
  readonly shot: string;
  readonly warnings: readonly Notice[];
}

/** One call makes all the start Keyframes that a model lacks, so one warning asks for it. */
function withKeyframesJoined(warned: readonly Warned[]): Warned[] {
  const modelOf = ({ code, facts }: Notice): string | undefined =>
    code === "no_start_keyframe" ? (facts as { model: string }).model : undefined;
  const joined = new Map<string | undefined, Notice>();
  for (const [model, some] of Map.groupBy(warned, ({ warnings }) => warnings.map(modelOf).find(Boolean))) {
    const shots = [...new Set(some.map(({ shot }) => shot))];
    if (model && shots.length > 1) joined.set(model, warningNotices.no_start_keyframes({ shots, model }));
  }
  return warned.map(({ shot, warnings }) => ({
    shot,
    warnings: warnings.map((one) => joined.get(modelOf(one)) ?? one),
  }));
}

/** Each warning once, with the Shots that it and its fix apply to. */
export function sharedWarnings(warned: readonly Warned[]): { warning: Notice; shots: string[] }[] {
  const distinct = new Map<string, { warning: Notice; shots: Set<string> }>();
  for (const { shot, warnings } of withKeyframesJoined(warned)) {
    for (const warning of warnings) {
      const key = JSON.stringify([warning.message, warning.fix]);
      if (!distinct.has(key)) distinct.set(key, { warning, shots: new Set() });
      distinct.get(key)!.shots.add(shot);
    }
  }
  // One of each message goes first, so that a warning repeated for every Scene cannot crowd out the others. Those about
  // a prompt's wording each quote their own, and count as one.
  const kindOf = ({ code, message }: Notice): string => code.startsWith("prompt_") ? code : message;
  const alike = [...Map.groupBy(distinct.values(), ({ warning }) => kindOf(warning)).values()];
  return [...alike.map(([first]) => first), ...alike.flatMap((each) => each.slice(1))]
    .map(({ warning, shots }) => ({ warning, shots: [...shots] }));
}
