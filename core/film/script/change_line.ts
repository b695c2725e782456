import { toFrames } from "../../../media/frame_time.ts";
import { tidy } from "../../../media/screenplay/paragraph.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { LineId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { performanceMark } from "../line_length.ts";
import { dualSpeech } from "../performance/dual_dialogue.ts";
import { sceneLines } from "../script_order.ts";
import { insertLine, splitLine } from "./edit_lines.ts";
import { markTitles } from "./mark_titles.ts";
import { scriptNotices } from "./script_notices.ts";

/** What a person can do to a Line. `null` clears a value. */
export interface LineEdit {
  readonly seconds?: number | null;
  readonly language?: string | null;
  readonly spoken_text?: string | null;
  readonly split_at?: string;
  readonly insert_after?: string;
  readonly insert_before?: string;
  readonly skip?: boolean;
  readonly simultaneous?: boolean;
}

export interface ChangedLine {
  /** The Lines that were changed or made, in script order. */
  readonly ids: LineId[];
  readonly warnings: Notice[];
}

export function changeLine(tx: Transaction, line: Line, edit: LineEdit): ChangedLine {
  const { film } = tx;
  const misfit = misfitOf(line, edit);
  if (misfit) throw new StudioError("invalid_input", misfit);

  if (edit.skip !== undefined) tx.patch("lines", line.id, { skipped: edit.skip || undefined });
  if (edit.simultaneous !== undefined) {
    for (const { id } of dualSpeech(sceneLines(film, film.scenes.require(line.scene_id)), line)) {
      tx.patch("lines", id, { simultaneous: edit.simultaneous || undefined });
    }
  }
  if (edit.language !== undefined) tx.patch("lines", line.id, { language: edit.language ?? undefined });
  const before = edit.insert_before ? insertLine(tx, line, "before", tidy(edit.insert_before)) : undefined;
  const second = edit.split_at ? splitLine(tx, film.lines.require(line.id), edit.split_at) : undefined;
  const after = edit.insert_after ? insertLine(tx, second ?? line, "after", tidy(edit.insert_after)) : undefined;
  const frames = edit.seconds ? toFrames(edit.seconds) : undefined;
  if (edit.seconds !== undefined) tx.patch("lines", line.id, { frames });
  if (edit.spoken_text !== undefined) {
    tx.patch("lines", line.id, { spoken_text: edit.spoken_text ? tidy(edit.spoken_text) : undefined });
  }
  if (edit.language !== undefined || edit.spoken_text !== undefined) settleSubtitle(tx, line.id, edit);

  const ids = [before, line, second, after].flatMap((made) => made?.id ?? []);
  markTitles(tx, ids.map((id) => film.lines.require(id)));

  const warnings: Notice[] = [];
  if (second && film.performances.get(line.scene_id)?.marks.some((mark) => mark.line_id === second.id)) {
    warnings.push(scriptNotices.split_shared_mark({ line, second }));
  }
  if (frames && performanceMark(film, line)) warnings.push(scriptNotices.length_is_recorded({ line, frames }));
  return { ids, warnings };
}

/** A Line with spoken text is a SUBTITLE Line; clearing both fields makes any Line plain dialogue. */
function settleSubtitle(tx: Transaction, id: LineId, edit: LineEdit): void {
  const { language, spoken_text } = tx.film.lines.require(id);
  if (spoken_text) tx.patch("lines", id, { subtitle: true });
  else if (!language && (edit.language === null || edit.spoken_text === null)) {
    tx.patch("lines", id, { subtitle: undefined });
  }
}

function misfitOf(line: Line, edit: LineEdit): Notice | undefined {
  if (line.kind !== "dialogue" && (edit.language || edit.spoken_text)) return scriptNotices.line_not_dialogue({ line });
  if ((line.kind === "shot" || line.kind === "transition") && (edit.seconds || edit.split_at)) {
    return scriptNotices.line_has_no_length({ line });
  }
  if (typeof edit.seconds === "number" && toFrames(edit.seconds) === 0) return scriptNotices.line_too_short({ line });
  if (edit.simultaneous && !line.dual) return scriptNotices.line_not_dual({ line });
  if (edit.split_at && line.spoken_text && edit.spoken_text === undefined) {
    return scriptNotices.split_has_spoken_text({ line });
  }
  return undefined;
}
