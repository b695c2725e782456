import { toSeconds, toTimecode } from "../../../media/frame_time.ts";
import { type Row, writeCsv } from "../../../media/timeline/csv.ts";
import type { TakeEntry } from "./entries.ts";

const yes = (flag: boolean | undefined): string => flag ? "yes" : "";

const COLUMNS: Readonly<Record<string, (entry: TakeEntry) => Row[string]>> = {
  "File Name": ({ file }) => file.name,
  "Scene": ({ scene }) => scene.number,
  "Shot": ({ shot }) => shot.label,
  "Take": ({ take }) => take.label,
  "Start TC": ({ file }) => toTimecode(file.timecode),
  "End TC": ({ file }) => toTimecode(file.timecode + file.frames),
  "Seconds": ({ file }) => toSeconds(file.frames),
  "In Cut": ({ inCut }) => yes(inCut),
  "Circled": ({ marks }) => yes(marks.circled),
  "Rendition": ({ rendition }) => rendition.kind,
  "Rehearsal": ({ rendition }) => yes(rendition.rehearsal),
  "Stale": ({ stale }) => stale.join(" / "),
  "Seed": ({ take }) => take.imported ? "" : take.seed,
  "Heading": ({ scene }) => scene.heading,
  "Framing": ({ setup }) => setup.framing,
  "Description": ({ shot }) => shot.summary || shot.action,
  "Script": ({ script }) => script,
  "Comments": ({ marks }) => marks.notes?.map((note) => note.text).join(" / "),
};

/** A row for each Take in the package. */
export function writeShotList(takes: readonly TakeEntry[]): Promise<string> {
  const rows = takes.map((entry) =>
    Object.fromEntries(Object.entries(COLUMNS).map(([column, cell]) => [column, cell(entry)]))
  );
  return writeCsv(Object.keys(COLUMNS), rows);
}
