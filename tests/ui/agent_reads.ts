import { setTimeout } from "node:timers/promises";
import type { TestStudio } from "../support/studio.ts";

/** Does something in the window, and returns once the Project has changed, so that the agent's next read shows it. */
export async function edited({ app }: TestStudio, gesture: () => Promise<unknown>): Promise<void> {
  const { project } = app.studio.requireProduction();
  const { promise, resolve } = Promise.withResolvers<void>();
  const stop = project.subscribe(({ step }) => step && resolve());
  await gesture();
  const tooLate = setTimeout(60_000, undefined, { ref: false }).then(() => Promise.reject(new Error("No edit came.")));
  await Promise.race([promise, tooLate]).finally(stop);
}
