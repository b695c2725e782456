import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { settingsOf } from "../../model/film.ts";
import type { AspectRatio } from "../../model/project_settings.ts";
import type { Step } from "../../model/step.ts";
import { StudioError } from "../../model/studio_error.ts";
import { failedJobs } from "../../render/queue/rules/job_lists.ts";
import type { McpStatus } from "../../studio/app_controls.ts";
import { projectTroubles } from "../../studio/recovery.ts";
import type { Question } from "../../studio/windows.ts";
import { callNotices } from "../call_notices.ts";
import { defineCommand, READS, SETS } from "../command.ts";

export interface WindowView {
  project?: { title: string; path: string; aspect_ratio: AspectRatio; has_script: boolean };
  /** Why the open Project is not safe. */
  troubles?: Notice[];
  next_undo?: Step;
  next_redo?: Step;
  mcp: McpStatus;
  rehearsal: boolean;
  hosts: { name: string; health: "checking" | "online" | "offline"; trouble?: Notice }[];
  queue?: { running: number; queued: number; failed: number; paused?: Notice };
  question?: Question;
}

export const getWindow = defineCommand({
  name: "get_window",
  title: "Read what every screen shows",
  description: "The open Project, the next undo and redo, MCP, the hosts, the queue and any question that waits.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  run(_, { studio }): WindowView {
    const always = {
      mcp: studio.app.mcp,
      rehearsal: studio.hosts.some((host) => host.rehearsal),
      question: studio.windows.question,
    };
    if (!studio.production) return { ...always, hosts: studio.hosts.map(({ name }) => ({ name, health: "checking" })) };

    const { project: { film, folder, history }, queue } = studio.production;
    const { title, aspect_ratio } = settingsOf(film);
    return {
      ...always,
      project: { title, path: folder, aspect_ratio, has_script: film.scenes.size > 0 },
      troubles: projectTroubles(studio.production.project),
      next_undo: history.nextUndo(),
      next_redo: history.nextRedo(),
      hosts: queue.hosts().map(({ name, health, trouble }) => ({ name, health, trouble })),
      queue: {
        running: film.jobs.by("state", "running").length,
        queued: film.jobs.by("state", "queued").length,
        failed: failedJobs(film).length,
        paused: queue.paused,
      },
    };
  },
});

export const answerQuestion = defineCommand({
  name: "answer_question",
  title: "Answer the studio's question",
  description: "Say whether an agent may open another Project during a render.",
  input: z.strictObject({ question: z.string(), yes: z.boolean() }),
  hints: SETS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  run({ question, yes }, { studio }) {
    if (!studio.windows.answer(question, yes)) throw new StudioError("conflict", callNotices.question_settled());
    return { answered: true };
  },
});
