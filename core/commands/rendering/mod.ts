import { controlQueue } from "./control_queue.ts";
import { getQueue } from "./get_queue.ts";
import { queueTake } from "./queue_take.ts";
import { waitForJobs } from "./wait_for_jobs.ts";

export const renderingCommands = [queueTake, getQueue, controlQueue, waitForJobs] as const;
