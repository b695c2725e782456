import type { QueueBoard as Board } from "../../../../core/commands/rendering/queue_board.ts";
import type { Shown } from "../../../../notices/worded.ts";

export type QueueBoard = Shown<Board>;
export type BoardJob = QueueBoard["running"][number];
export type QueueHost = QueueBoard["hosts"][number];
