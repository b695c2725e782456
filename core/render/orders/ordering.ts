import type { ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import type { Project } from "../../store/project.ts";

/** All that an order for GPU work depends on. A command or the queue itself can give one. */
export interface Ordering {
  readonly project: Project;
  readonly catalogue: ModelCatalogue;
  /** A real host is in use, so what was made in rehearsal is no input. */
  readonly realHost: boolean;
}
