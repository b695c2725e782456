import { z } from "zod";
import { defineCommand, READS } from "../command.ts";
import { GUIDE } from "./guide_topics.ts";

const TOPICS = Object.keys(GUIDE) as (keyof typeof GUIDE)[];

export const getGuide = defineCommand({
  name: "get_guide",
  title: "Read the guide",
  description: "Short how-tos and the glossary. Default: pipeline.",
  input: z.strictObject({ topic: z.enum(TOPICS).optional() }),
  hints: READS,
  worksWithoutProject: true,
  run: ({ topic = "pipeline" }) => ({ topic, text: GUIDE[topic], topics: TOPICS }),
});
