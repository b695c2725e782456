/** Some clients load nothing else at first, and cut it at 2,048 characters. */
export const INSTRUCTIONS =
  `Second Unit takes a screenplay to a movie and an Edit package for DaVinci Resolve, rendering on the user's ComfyUI. \
Call get_status first and whenever unsure: it gives the next steps as ready calls. get_guide has the glossary and how-tos.

Pipeline: create_project > choose the model (update_project) > import_script > describe Entities (update_entity) > \
plan_coverage, direct_scene > hear it (table_read) > generate_tile or import_tile_image > lock_reference_set > generate_keyframe (LTX, Wan) > \
queue_take with dry_run for the price, then with until_good > wait_for_jobs > get_night_report > view_take, mark_takes \
> set_cut (trims, titles, dissolves), add_sound > promote_takes (in_cut, or an editor's timeline) > render_animatic \
(delivery), export_edit_package.

Terms: a Scene (12) is made of Lines. A Setup (12A) is a camera position; a Shot (12A.2) plays Lines from it, within \
its model's length limit; a Take (12A-3) is a Shot rendered with one seed, as a draft or a final. Entities are \
Characters (with Looks and Wardrobe items), Locations and Props; each has a Reference set of Tiles (pictures). The Cut \
picks a Shot for each Line and plays its pinned Take, else the newest circled, else the newest good one.

Only Lock snapshots feed production: a new or edited Tile changes no render until lock_reference_set. Takes made before \
a lock or an edit become stale.

A Take costs 2 to 15 GPU minutes. Look at references (view_image) and prompts (get_shot) first, render drafts, promote only \
what is played, and send a request_key so that a retry cannot queue twice. In rehearsal every render is a stand-in that \
costs no GPU.

Ids also take labels and Entity names. Times are seconds, at 24 fps. Paths are absolute, on the studio's machine. Each \
edit is one undo step; Takes are never lost. run_batch sends many calls at once. The filmmaker may be editing too.`;
