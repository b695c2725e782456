import type { FindingKind } from "../../model/finding.ts";
import { compareIds } from "../../model/ids.ts";
import type { ShotOutcome, Try } from "./shot_outcome.ts";

/** So many Takes fail that the fault is more likely in the set-up than in their seeds. */
export interface Suspicion {
  readonly failed: number;
  readonly of: number;
  /** The check that most of them fail. */
  readonly kind: FindingKind;
  readonly example: Try;
}

/** Fewer Shots than this can all be hard ones. */
const FEWEST_SHOTS = 5;
const NEARLY_ALL = 0.85;
/** A run of failures this long means that something broke during the night. */
const RUN = 10;

export function suspicion(outcomes: readonly Pick<ShotOutcome, "tries">[]): Suspicion | undefined {
  const judged = outcomes.flatMap(({ tries }) => tries).filter(({ verdict }) => verdict !== "checking");
  const latest = judged.toSorted((a, b) => compareIds(a.take.id, b.take.id)).slice(-RUN);
  const isRun = latest.length === RUN && latest.every(({ verdict }) => verdict === "failed");
  return among(judged.filter(({ take }) => !take.retake)) ?? (isRun ? among(latest) : undefined);
}

function among(tries: readonly Try[]): Suspicion | undefined {
  const failed = tries.filter(({ verdict }) => verdict === "failed");
  const shots = new Set(failed.map(({ take }) => take.shot_id));
  if (shots.size < FEWEST_SHOTS || failed.length < NEARLY_ALL * tries.length) return undefined;
  const faults = failed.flatMap((example) => example.failed.map(({ kind }) => ({ kind, example })));
  const [[commonest]] = [...Map.groupBy(faults, ({ kind }) => kind).values()].sort((a, b) => b.length - a.length);
  return { failed: failed.length, of: tries.length, ...commonest };
}
