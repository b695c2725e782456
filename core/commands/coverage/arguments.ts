import { toFrames } from "../../../media/frame_time.ts";
import { atMost, idArgument, listOf, secondsArgument, withAdvice } from "../arguments.ts";

// These limits let get_shot show a Shot's own text beside its prompt within the size of one result.

/** A framing note or a summary. */
export const noteArgument = atMost(2000);

export const actionArgument = atMost(5000);

export const overrideArgument = atMost(14_000)
  .refine((text) => text.trim() !== "", withAdvice("must not be blank", "null clears an override"));

/** Subjects, or Lines of one Shot. */
export const namesArgument = listOf(idArgument, 200);

export const shotSecondsArgument = secondsArgument.refine(
  (seconds) => toFrames(seconds) > 0,
  "must be at least one frame",
);
