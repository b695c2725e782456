import { controlQueue } from "./control_queue.ts";
import { deleteFailedTakes } from "./delete_failed_takes.ts";
import { getNightReport } from "./get_night_report.ts";
import { getQueue } from "./get_queue.ts";
import { promoteTakes } from "./promote_takes.ts";
import { getQueueBoard } from "./queue_board.ts";
import { queueTake } from "./queue_take.ts";
import { rerollTakes } from "./reroll_takes.ts";
import { retryTakes } from "./retry_takes.ts";
import { waitForJobs } from "./wait_for_jobs.ts";

export const renderingCommands = [
  queueTake,
  getQueue,
  controlQueue,
  waitForJobs,
  getNightReport,
  retryTakes,
  rerollTakes,
  promoteTakes,
  deleteFailedTakes,
  getQueueBoard,
] as const;
