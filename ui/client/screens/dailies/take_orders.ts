import { call } from "../../studio/api.ts";

export async function queueTake(shot: string): Promise<void> {
  await call("queue_take", { shots: [shot] });
}

export async function retry(take: string, { rebuild = false } = {}): Promise<void> {
  await call("retry_takes", { takes: [take], rebuild });
}
