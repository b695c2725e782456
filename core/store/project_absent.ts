import type { Notice } from "../../notices/notice.ts";
import { StudioError } from "../model/studio_error.ts";

/** The open Project's folder or database has been moved or deleted. No call and no Job is to blame for meeting it. */
export class ProjectAbsent extends StudioError {
  constructor(absence: Notice) {
    super("conflict", absence);
  }
}
