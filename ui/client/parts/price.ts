import type { Price } from "../../../core/commands/price.ts";
import { duration } from "./wording.ts";

export const THE_FLOOR = "The floor is what this running time would cost if no rendered frame went to waste.";

/** "about 3 h 5 min of rendering, 1.24 times the floor", or only the ratio until a host has been timed. */
export function priceWords({ ratio, hours }: Price): string {
  const times = `${ratio.toFixed(2)} times the floor`;
  return hours === undefined ? times : `about ${duration(hours * 3600)} of rendering, ${times}`;
}
