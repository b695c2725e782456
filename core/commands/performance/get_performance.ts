import { z } from "zod";
import { findScene } from "../../film/find.ts";
import { cursorArgument, idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { needsScript } from "../prerequisites.ts";
import { performanceView } from "./performance_view.ts";

export const getPerformance = defineCommand({
  name: "get_performance",
  title: "Get a Performance",
  description: "A Scene's recorded dialogue: its recordings, each Line's mark in seconds with a confidence from 0 " +
    "to 1, and the Lines that are unsure or uncovered.",
  input: z.strictObject({ scene: idArgument, cursor: cursorArgument }),
  hints: READS,
  unavailable: needsScript,
  run: (args, context) => performanceView(context, context.film, findScene(context.film, args.scene), args.cursor),
});
