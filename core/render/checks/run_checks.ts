import { isDeepStrictEqual } from "node:util";
import { FPS } from "../../../media/frame_time.ts";
import type { Models } from "../../../media/local/local_models.ts";
import { MediaError } from "../../../media/media_error.ts";
import { findCuts, readThumbnails } from "../../../media/video/mod.ts";
import { storeNotice } from "../../../notices/stored_notice.ts";
import { checkNotices } from "../../film/checks/check_notices.ts";
import { examineCuts } from "../../film/checks/cut_findings.ts";
import { examineFaces } from "../../film/checks/face_findings.ts";
import { packWords } from "../../film/checks/heard_words.ts";
import { canFollow, examineSpeech, type ExpectedSpeech } from "../../film/checks/speech_findings.ts";
import { linesHeard, marksAround } from "../../film/performance/spoken_marks.ts";
import { reviewNotices } from "../../film/takes/review_notices.ts";
import { spreadFrames } from "../../film/takes/take_frames.ts";
import { MOVED_MARKS } from "../../model/counter.ts";
import type { Film } from "../../model/film.ts";
import type { Aspect, Examination } from "../../model/finding.ts";
import type { ChecksWork } from "../../model/job.ts";
import type { LineMark } from "../../model/performance.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Take } from "../../model/take.ts";
import type { Project } from "../../store/project.ts";
import { readFrozenInputs } from "../inputs/kept_inputs.ts";
import { checkPlan, type ExpectedFaces } from "./check_plan.ts";

interface Examiner {
  readonly project: Project;
  readonly models: Models;
  readonly signal: AbortSignal;
}

interface Examined {
  readonly examination: Examination;
  readonly heard?: string;
  readonly marks?: readonly LineMark[];
}

interface Clip {
  readonly take: Take;
  readonly rendition: Rendition;
  readonly path: string;
}

/** A face is looked for this often in a second, within these bounds. */
const LOOKS = { perSecond: 1.5, least: 6, most: 12 };

/** Whether this machine can examine an aspect now. */
export function canExamine(models: Models, aspect: Aspect): boolean {
  return aspect === "cuts" || models.has(aspect);
}

/** The names that a script may spell in any way. */
export function namesIn(film: Film): string[] {
  return film.characters.all().map(({ name }) => name);
}

/**
 * Examines one aspect of a Rendition and records what came of it. A failure is recorded too and never fails the Take,
 * so this throws only when aborted or when it cannot commit.
 */
export async function runCheck(examiner: Examiner, work: ChecksWork, aspect: Aspect): Promise<void> {
  const { project, models, signal } = examiner;
  if (!project.film.renditions.get(work.of) || !canExamine(models, aspect)) return;
  const { examination, heard, marks } = await examine(examiner, work, aspect)
    // The models' process may have been ended from outside, and then a new one does as well.
    .catch(() => (signal.throwIfAborted(), examine(examiner, work, aspect)))
    .catch((error): Examined => {
      signal.throwIfAborted();
      const cause = error instanceof MediaError ? error.notice : checkNotices.check_failed({ cause: String(error) });
      return { examination: { findings: [], failure: storeNotice(cause) } };
    });
  project.record((tx) => {
    const rendition = tx.film.renditions.get(work.of);
    // What an earlier check found stands until another has something to say.
    if (!rendition || examination.failure && rendition.examined?.[aspect]?.findings.length) return;
    const examined = { ...rendition.examined, [aspect]: examination };
    tx.patch("renditions", rendition.id, { examined, ...heard !== undefined && { heard } });
    const field = work.is_new ? "line_marks" : "word_marks";
    if (!marks || isDeepStrictEqual(marks, tx.film.takes.require(work.take)[field])) return;
    tx.patch("takes", work.take, { [field]: marks });
    if (work.is_new || tx.film.take_marks.get(work.take)?.on_words) tx.count(MOVED_MARKS);
  });
}

async function examine(examiner: Examiner, work: ChecksWork, aspect: Aspect): Promise<Examined> {
  const { project, signal } = examiner;
  const [take, rendition] = [project.film.takes.require(work.take), project.film.renditions.require(work.of)];
  const clip = { take, rendition, path: project.media.path(rendition.master) };
  if (!project.media.holds(rendition.master)) {
    throw new MediaError("bad_input", reviewNotices.take_video_missing(clip));
  }
  if (aspect === "cuts") return { examination: examineCuts(findCuts(await readThumbnails(clip.path, { signal }))) };
  const inputs = readFrozenInputs(project, take);
  const expected = checkPlan(project.film, take, rendition, inputs)[aspect];
  if ("findings" in expected) return { examination: expected };
  return await ("cast" in expected
    ? look(examiner, clip, expected)
    : listen(examiner, clip, expected, inputs.line_marks));
}

async function listen(
  { project, models, signal }: Examiner,
  { take, rendition, path }: Clip,
  expected: ExpectedSpeech,
  estimates: readonly LineMark[],
): Promise<Examined> {
  const lines = expected.lines.map(({ text }) => text);
  const hearing = await models.run("listen", { path, lines, names: namesIn(project.film) }, { signal });
  const found = linesHeard(expected.lines.map(({ line_id }) => line_id), hearing.lines, rendition.frames);
  const isMarked = found.length > 0 && found.length === lines.length && canFollow(expected.lines);
  return {
    examination: examineSpeech(expected, hearing),
    heard: packWords(hearing.words),
    marks: isMarked ? marksAround({ ...take, line_marks: estimates }, found, rendition.frames) : undefined,
  };
}

async function look(
  { project, models, signal }: Examiner,
  { take, rendition, path }: Clip,
  { cast, othersInFrame }: ExpectedFaces,
): Promise<Examined> {
  const pictures = cast.flatMap(({ pictures }) => pictures).filter((file) => project.media.holds(file));
  const looks = Math.min(LOOKS.most, Math.max(LOOKS.least, Math.round(take.frames / FPS * LOOKS.perSecond)));
  const frames = [...new Set(spreadFrames(take, rendition, looks))];
  const search = { pictures: pictures.map((file) => project.media.path(file)), clip: { path, frames } };
  const found = await models.run("findFaces", search, { signal });
  const known = cast.map(({ character, pictures: own }) => ({
    character,
    faces: own.flatMap((file) => found.pictures[pictures.indexOf(file)]?.[0] ?? []),
  })).filter(({ faces }) => faces.length > 0);
  const seen = frames.map((frame, index) => ({ frame, faces: found.frames[index] }));
  return { examination: examineFaces(known, seen, othersInFrame || known.length < cast.length) };
}
