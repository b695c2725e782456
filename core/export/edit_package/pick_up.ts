/** A pick-up is a package of only some Takes' clips, for an edit that is under way. */
import { FPS } from "../../../media/frame_time.ts";
import { editorPath } from "../../../media/timeline/editor_path.ts";
import type { PlayedTake } from "../../film/cut/mod.ts";
import { isHidden, playedRendition } from "../../film/takes/played_take.ts";
import type { Film } from "../../model/film.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { MediaStore } from "../../store/media_store.ts";
import { exportNotices } from "../export_notices.ts";
import { MEDIA_FOLDER } from "./file_names.ts";

/** Each Take with the Rendition that it plays. A pick-up that left one out would be taken for complete. */
export function pickedUp(film: Film, store: MediaStore, takes: readonly Take[]): PlayedTake[] {
  const unready = takes.filter((take) => isHidden(film, take) || !playedRendition(film, take));
  if (unready.length > 0) {
    throw new StudioError("refused", exportNotices.pick_up_unready({ takes: unready.map(({ label }) => label) }));
  }
  const played = takes.map((take) => ({ take, rendition: playedRendition(film, take)! }));
  const missing = played.filter(({ rendition }) => !store.holds(rendition.master));
  if (missing.length > 0) throw new StudioError("refused", exportNotices.masters_missing({ missing, coming: false }));
  return played;
}

/** @param folder The pick-up as the editor's machine sees it. */
export function relinkSteps(folder: string): { menu: string[]; scripted: string[] } {
  const media = editorPath(folder, MEDIA_FOLDER);
  return {
    menu: [
      `Each clip has the name, the timecode and the ${FPS} fps of the one that it replaces, so the edit stays as it is.`,
      `Select those clips in the Media Pool, right-click, choose Relink Selected Clips, and open ${media}.`,
      "Or close the editor, and copy them over the files of the same names in the package that the edit was made from.",
      "A Take that the edit does not have yet is added with File > Import > Media.",
    ],
    scripted: [
      "This is a scripting call, which from outside Resolve needs its Studio edition. With clips as the Media Pool " +
      `items of the same names: project.GetMediaPool().RelinkClips(clips, ${JSON.stringify(media)}).`,
    ],
  };
}
