import { findFaces } from "./find_faces.ts";
import { listen } from "./listen.ts";
import { speak } from "./speak.ts";

/** What the child process can be asked. Inputs and outputs travel as JSON, so media goes by its path. */
export const TASKS = { listen, findFaces, speak };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<typeof TASKS[Name]>[1];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<typeof TASKS[Name]>>;
