import { layTrack } from "../../../media/audio/mod.ts";
import { setPerformance } from "../../film/performance/set_performance.ts";
import { keepCast } from "../../film/table_read/casting.ts";
import { layReading, type Reading, type Utterance, withReading } from "../../film/table_read/reading.ts";
import { readingFor } from "../../film/table_read/reading_order.ts";
import { namedOrCounted } from "../../film/wording.ts";
import type { Film } from "../../model/film.ts";
import type { TableReadWork } from "../../model/job.ts";
import type { Author } from "../../model/step.ts";
import { keepRecording } from "../performance/recording.ts";
import { type SpokenLine, spokenLine } from "../performance/spoken_line.ts";
import type { Bench, WorkKind } from "./work_kind.ts";

type Asked = TableReadWork["scenes"][number];

/** Each Scene is an undo step of its own, so the first can be heard while the rest are read. */
export const tableReadWork: WorkKind<TableReadWork> = {
  label: (film, { scenes }) =>
    `Table read of ${namedOrCounted("Scene", scenes.map(({ id }) => film.scenes.get(id)?.number ?? "?"))}`,
  local: {
    lane: { atOnce: 1 },
    stage: "speaking",
    async run({ work }, bench) {
      const steps = work.scenes.flatMap((asked) => stillToRead(bench.project.film, asked)?.turns.flat(2) ?? []).length;
      let step = 0;
      bench.progress({ step, steps });
      for (const asked of work.scenes) {
        await readScene(bench, asked, work.author, () => bench.progress({ step: Math.min(++step, steps), steps }));
      }
      return {};
    },
  },
};

function stillToRead(film: Film, { id, replaces }: Asked): Reading | undefined {
  const scene = film.scenes.get(id);
  const reading = scene && !scene.omitted ? readingFor(film, scene, replaces) : undefined;
  return reading?.turns.length ? reading : undefined;
}

async function readScene(bench: Bench, asked: Asked, author: Author, onLine: () => void): Promise<void> {
  const { project, signal } = bench;
  const gist = (reading?: Reading): string | undefined =>
    reading?.turns.flat(2).map(({ line, said }) => line.id + said).join();
  // Speaking takes minutes, in which the Scene may be rewritten or get a real recording.
  for (let reading; (reading = stillToRead(project.film, asked));) {
    const scene = project.film.scenes.require(asked.id);
    const heard = new Map<Utterance, SpokenLine[]>();
    for (const utterance of reading.turns.flat(2)) {
      const voices: SpokenLine[] = [];
      for (const voice of utterance.voices) voices.push(await spokenLine(bench, utterance.text, voice));
      heard.set(utterance, voices);
      onLine();
    }
    const { marks, frames } = layReading(
      reading.turns,
      (each) => Math.max(1, ...heard.get(each)!.map((v) => v.frames)),
    );
    const pieces = [...heard.values()].flatMap((voices, index) =>
      voices.map(({ path, frames }) => ({ path, from: 0, at: marks[index].start, frames }))
    );
    const file = await project.media.withScratch(".wav", async (track) => {
      await layTrack(pieces, frames, track, { signal });
      return await keepRecording(project, scene, track);
    });

    signal.throwIfAborted();
    const now = stillToRead(project.film, asked);
    if (!now || gist(now) !== gist(reading)) continue;
    return void project.edit({ author }, (tx) => {
      keepCast(tx);
      setPerformance(tx, scene, withReading(tx.film, scene, now, { file, frames, marks }));
      tx.label(`Table read of Scene ${scene.number}`);
    });
  }
}
