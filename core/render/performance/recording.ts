import { fileStem } from "../../../media/file_stem.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { Scene } from "../../model/scene.ts";
import type { Project } from "../../store/project.ts";

/** Moves a finished scratch track into the Project, as a recording of this Scene. */
export function keepRecording(project: Project, scene: Scene, track: string): Promise<MediaFile> {
  return project.media.keep(track, `performances/scene_${fileStem(scene.number)}.wav`);
}
