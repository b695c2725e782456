/** Some clients load nothing else at first, and cut it at 2,048 characters. */
export const INSTRUCTIONS =
  `Second Unit takes a screenplay to an Edit package that DaVinci Resolve opens, rendering on \
the user's ComfyUI. Call get_status first and whenever unsure: it gives the next steps as ready calls. get_guide has the \
glossary and how-tos.

Pipeline: create_project > import_script > describe Entities (update_entity) > plan_coverage > generate_tile or \
import_tile_image > lock_reference_set > optional Keyframes and Performance > queue_take > wait_for_jobs > view_take, \
mark_takes > get_animatic, set_cut > promote_takes > export_edit_package.

Terms: a Scene (12) is made of Lines. A Setup (12A) is a camera position; a Shot (12A.2) is a run of Lines from it, at \
most 15 s; a Take (12A-3) is a Shot rendered with one seed, as a draft or final Rendition. Entities are Characters (with \
Looks and Wardrobe items), Locations and Props; each has a Reference set of Tiles (pictures). The Cut picks a Shot for \
each Line and plays its pinned Take, else the newest circled, else the newest not NG.

Only Lock snapshots feed production: a new or edited Tile changes no render until lock_reference_set. Takes made before \
a lock or an edit become stale.

A Take costs 2 to 15 GPU minutes. Look at references (view_image) and prompts (get_shot) first, use dry_run, render \
drafts, promote only what the Cut plays, and send a request_key so that a retry cannot queue twice. In rehearsal every \
render is a stand-in that costs no GPU.

Ids also take labels and Entity names. Times are seconds, at 24 fps. Paths are absolute, on the studio's machine. Each \
edit is one undo step; Takes are never lost. run_batch sends many calls at once. The filmmaker may be editing too.`;
