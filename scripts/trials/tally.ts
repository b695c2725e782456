import type { Finding, FindingKind } from "../../core/model/finding.ts";

export interface Trial {
  /** The check that is on trial. */
  readonly kind: FindingKind;
  readonly name: string;
  readonly isBad: boolean;
  readonly findings: readonly Finding[];
  readonly about: string;
}

/** Counts, for each check and each sort of case, how often it failed the Take and how often it only doubted. */
export class Tally {
  readonly trials: Trial[] = [];
  readonly edges: { edge: "start" | "end"; error: number; isNear: boolean }[] = [];

  add(trial: Trial): void {
    this.trials.push(trial);
  }

  addEdge(edge: "start" | "end", error: number, tolerance: number): void {
    this.edges.push({ edge, error, isNear: Math.abs(error) <= tolerance });
  }

  /** The cases that came out wrong. */
  mistakes(): Trial[] {
    return this.trials.filter((trial) => trial.isBad !== fails(trial));
  }

  print(): void {
    const groups = Map.groupBy(this.trials, ({ kind, isBad, name }) => `${kind}, ${isBad ? "bad" : "good"}: ${name}`);
    console.table(Object.fromEntries(
      [...groups].sort(([a], [b]) => a.localeCompare(b)).map(([name, trials]) => [name, {
        cases: trials.length,
        "fail this check": trials.filter(fails).length,
        "fail any": trials.filter(({ findings }) => findings.some(({ unsure }) => !unsure)).length,
        "only doubted": trials.filter(({ findings }) =>
          findings.length > 0 && findings.every(({ unsure }) => unsure)
        ).length,
      }]),
    ));
    const near = this.edges.filter(({ isNear }) => isNear);
    if (this.edges.length > 0) console.log(`${near.length} of ${this.edges.length} Line edges are within 150 ms.`);
  }
}

function fails({ kind, findings }: Trial): boolean {
  return findings.some((finding) => finding.kind === kind && !finding.unsure);
}
