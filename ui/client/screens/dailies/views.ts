import type * as server from "../../../../core/commands/review/dailies_shot.ts";
import type { Shown } from "../../../../notices/worded.ts";

export type DailiesView = Shown<server.DailiesView>;
export type DailiesTake = Shown<server.DailiesTake>;
