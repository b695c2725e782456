/** The noise levels that the model was distilled on: from noise, and after its upsampler. */
export const SCHEDULES = {
  fromNoise: [1, 0.99375, 0.9875, 0.98125, 0.975, 0.909375, 0.725, 0.421875, 0],
  refining: [0.85, 0.725, 0.4219, 0],
} as const;

/** A schedule as `ManualSigmas` reads it. Other `steps` or another `denoise` than its own follow the same curve. */
export function sigmasOf(schedule: readonly number[], { steps, denoise }: { steps: number; denoise: number }): string {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const at = step * (schedule.length - 1) / steps;
    const [before, after] = [schedule[Math.floor(at)], schedule[Math.ceil(at)]];
    return Number(((before + (after - before) * (at % 1)) * denoise / schedule[0]).toFixed(6));
  }).join(", ");
}
