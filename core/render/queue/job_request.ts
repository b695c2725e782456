import { heldImage } from "../../film/references/held_image.ts";
import type { Film } from "../../model/film.ts";
import type { ImageInput, Job } from "../../model/job.ts";
import type { Project } from "../../store/project.ts";
import { readFrozenInputs } from "../inputs/kept_inputs.ts";
import { thawInputs } from "../inputs/thaw.ts";
import type { RenderNeeds, RenderRequest } from "../render_request.ts";
import { RenderError } from "../renderer.ts";
import { isImageWork, isVideoWork } from "./rules/job_facts.ts";
import { jobLabel } from "./rules/job_label.ts";

/** What a host must have to render a Job. */
export function renderNeeds(project: Project, { id, work }: Job): RenderNeeds {
  if (isImageWork(work)) return { kind: "image", model: work.order.model, mode: work.order.mode };
  if (!isVideoWork(work)) throw new Error(`${id} needs no host.`);
  const { profile, mode } = readFrozenInputs(project, project.film.takes.require(work.take));
  return { kind: work.kind === "take" ? "video" : "promotion", profile, mode, rendition: work.rendition };
}

/** A Job as a request, with its Atlases and slices made and every file in place. */
export async function renderRequest(project: Project, job: Job, signal: AbortSignal): Promise<RenderRequest> {
  const { film, media } = project;
  const { work } = job;
  const slate = jobLabel(film, job);
  if (isImageWork(work)) {
    const { mode, model, prompt, seed, width, height } = work.order;
    const references = work.order.references.map((input) => media.path(inputFile(film, input)));
    return { kind: "image", slate, mode, model, prompt, seed, width, height, references };
  }
  if (!isVideoWork(work)) throw new Error(`${job.id} needs no host.`);

  const take = film.takes.require(work.take);
  const inputs = await thawInputs(
    project,
    readFrozenInputs(project, take),
    { rendition: work.rendition },
    signal,
  );
  if (work.kind === "take") return { ...inputs, kind: "video", slate, seed: take.seed };
  const draft = film.renditions.by("take_id", take.id).findLast((rendition) => rendition.kind === "draft");
  if (!draft || !media.holds(draft.master)) {
    throw new RenderError("missing_input", `${take.label} has no draft to promote. Rebuild it with retry_takes.`);
  }
  return { ...inputs, kind: "promotion", slate, seed: take.seed, draft: media.path(draft.master) };
}

function inputFile(film: Film, input: ImageInput): string {
  if ("file" in input) return input.file;
  const made = heldImage(film, film.jobs.get(input.job)?.result ?? "")?.file;
  if (made) return made;
  throw new RenderError("missing_input", `It is made from the picture of ${input.job}, which gave none.`);
}
