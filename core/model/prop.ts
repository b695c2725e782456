import type { PropId } from "./ids.ts";

export interface Prop {
  readonly id: PropId;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly description: string;
}
