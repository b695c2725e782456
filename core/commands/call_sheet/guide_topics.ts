export const GUIDE = {
  pipeline: `get_status always gives the next call. GPU time is the scarce thing, so settle the film before step 8.
1. Set up. create_project, then update_project with aspect_ratio, style and default_profile. The profile is the video \
model, and Shots are planned to fit it. Show the filmmaker its licence: get_profile_choices {search: "ltx"}.
2. import_script, and read its warnings: map unknown time slugs (update_lighting) and merge duplicates (merge_entities). \
For a later draft, see topic rewrite.
3. Describe every Character and Location with update_entity, in one run_batch. get_entity has the script's own words. \
Add Props and Wardrobe items with create_entity now, so that the plan frames them.
4. Read it aloud. table_read speaks the dialogue with local voices, and render_animatic lets the filmmaker hear and time \
the film. Takes will carry those voices unless update_performance turns them off. import_performance takes a real \
recording. Wan needs one or the other.
5. Direct. plan_coverage plans by rule, and you know the story better: direct_scene {scene} gives a Scene's shot list, \
to edit and send back. Mend the warnings in its answer. cost.ratio is 1 when no frame is wasted.
6. Cast. generate_tile {all: true} or import_tile_image; wait_for_jobs; view_image {all: true}; edit_tile until right; \
lock_reference_set {all: true}. Only locks feed production. LTX and Wan then need a start Keyframe for each Shot \
(generate_keyframe, then view_image {keyframes}).
7. See the price. queue_take {in_cut: true, only_missing: true, dry_run: true} gives it, in hours once one Take has been \
rendered. get_queue has the hours spent. get_shot shows a prompt. import_take gives a Shot an outside clip, which costs nothing.
8. Shoot until good. queue_take {in_cut: true, only_missing: true, until_good: 3} shoots again whatever fails a check, \
within max_hours or max_renders. The queue runs on without you; wait_for_jobs follows it.
9. Read the report. get_night_report lists the Shots that need a person, each with its next call. A check that was not \
run has not passed. Look at doubtful Takes with view_take, then mark_takes or reroll_takes.
10. Cut. get_animatic reads the Cut. set_cut chooses Shots and Takes, trims, and changes titles and transitions; the \
script's own play by themselves. add_sound lays music, effects and ambience. None of this needs a render.
11. Finish. promote_takes {in_cut: true} refines drafts into finals. render_animatic with delivery makes the movie for \
an audience, and export_edit_package the folder for an editor; both can take minutes, so give wait: false. If an editor will recut it, export the drafts first, \
and promote only what their timeline shows (topic resolve).`,

  rewrite:
    `Make every change before any re-roll, so that each Shot is rendered once. The queue holds Takes that go stale.
1. import_script keeps coverage and Takes, and says which it changed; try dry_run first.
2. For a new face, update_entity, then generate_tile {owner} or import_tile_image, then lock_reference_set.
3. Follow get_status, which renews table reads and Keyframes before Takes.
4. Keep what still serves with mark_takes accept_stale, and give the rest to reroll_takes with until_good.
5. A circled or pinned Take keeps playing, even when stale, until you pin another.`,

  glossary: `Project: one folder, holding one film. Scene (12, 12A): one heading of the script.
Line: a unit of screen time, action or dialogue; long ones are divided at import.
Lighting: Day, Night, Dawn, Dusk or your own, with prompt phrases. The slug table maps headings' time words to one.
Ambience: words for the sound bed, of a Location or a Scene.
Entity: a Character, Look (one appearance of a Character), Wardrobe item, Location, Location folder or Prop.
Reference set: the pictures of a Look, Wardrobe item, Prop, or Location under one Lighting; or a Character's voice clips.
Tile: one named view in a set (face, full, main), with immutable Reference versions.
Source sheet: an imported picture that Tiles are cropped from.
Lock snapshot: a set's current versions, frozen and numbered. Only these feed production.
Atlas: several people's locked Tiles in one picture, when slots run out.
Setup (12A): a camera position. Shot (12A.2): Lines played from one Setup. Coverage: a Scene's Setups and Shots.
Slot lists: the pictures, audios and videos sent to the model. Slot tag: @{Ada} in your text.
Prompt override: your text in place of the composed prompt; behind once that has moved.
Keyframe: a picture for a Shot's start or end anchor. Panel: the filmmaker's storyboard image, on a Shot's Board.
Performance: a Scene's recorded dialogue, with a Line mark for each Line. Bounce: a Performance made from the Cut's sound.
Table read: a Performance spoken by local synthetic voices.
Take (12A-3): a Shot rendered with one seed from frozen inputs. Rendition: its draft or final video.
Circled: good. Pinned: the one to play. NG: no good. Seen: the filmmaker has played it.
Check: a test of a Take's picture, words or faces. Doubt: an unsure finding, which fails nothing.
Night shift: an order that shoots each Shot until a Take passes its checks.
Stale: something a Take was made from has changed; each Stale reason says what.
Promote: add a final to a Take. Re-roll: a new Take. Rebuild: the same Take again. Retry: a failed one again.
Job: one piece of work in the Render queue. Host: a ComfyUI server. Preflight: whether it has what is needed.
Generation profile: how video is made. Rehearsal: the built-in host, which makes stand-ins with no GPU.
Cut: which Shot plays each Line. Cutaway: another Shot's picture over a Line. Animatic: the Cut in time.
Stretch: Lines that play from one Take without a cut. Handle: frames of a Take that the Cut does not play.
Edit package: a folder of media and timelines that plays the Animatic in an editor.`,

  prompts: `The prompt is composed from the film, in the model's own format; get_shot shows it. Improve it at its \
sources, so that every Shot gains:
- update_project style: one or two sentences on medium, light and grain.
- update_entity: what a camera would see (age, build, face, hair), and for voice how they sound. No biography.
- direct_scene or update_setup: size, height, movement, and looks (two who talk look opposite ways). extras describes a \
crowd, which needs no lock. framing is for the rest: "Through wet glass".
- seen replaces the script's action: what the camera sees, in order, in the present tense, about one deed a second, no \
thoughts. update_shot action adds to it. Supers, cues, capitals and camera words are taken out of the script for you.
- continues starts a Shot from another's last frame, for action that outlasts a clip. Keep chains to three.
- update_scene ambience: physical sounds only.
Write in English. Name people and things by slot tag, @{Ada} or @{Lantern}, never by picture number. Say what is there, \
not what is absent. Dialogue comes from the script: do not repeat it. Text in double quotes appears on screen.
With several speakers in one Shot a voice can land on the wrong one: use singles, or a Performance.
set_prompt_override is the last resort: it stops following the film until you reconcile_prompt.`,

  resolve:
    `export_edit_package writes media that Resolve decodes on every system, and the Cut as FCP7 XML, OTIO, FCPXML \
and EDL. Its result has import_steps: send those to Resolve's own MCP server or scripting console, in order. From \
outside Resolve that needs its Studio edition; otherwise give the editor menu_steps.
- Set the Resolve project to 24 fps before it has any timeline.
- Import timelines.xmeml first: it keeps every track and relinks moved media. Use the OTIO for markers.
- If Resolve runs on another machine, give editor_folder: the export folder as that machine sees it.
- The Cut is on V1, titles on V2 and the Takes' sound on A1; the Performance, music, effects and ambience follow. \
Other Takes are on a second timeline, and clips keep their handles.
- To spend least, hand over drafts. When the editor sends their cut back, promote_takes {timeline} makes finals of just \
the Takes in it. Export those as only_takes, and the editor relinks them.
- gaps lists what is only a card or a still. Render those and export again: only what changed is transcoded.
- For a long film use wait: false, then wait_for_jobs.
These files follow Resolve's own exports, but an import into Resolve itself is untried: check the counts in import_steps.`,

  blender: `Render stills in Blender to a folder under a read root, then import them by absolute path.
- Save PNG (8 or 16 bit, alpha is fine), JPEG, WebP or TIFF, with the view transform applied. EXR is refused.
- A set: update_reference_set adds a Tile for each camera angle, import_tile_image {owner, lighting, tile, path} fills it, \
and update_setup picks that angle. Then lock_reference_set.
- A turnaround on one page: import_source_sheet, then import_tile_image with source_sheet and crop for each Tile.
- A blockout: import_keyframe {shot, anchor, path} at the film's aspect ratio, then edit_keyframe with an instruction such \
as "make this a film still; keep the layout". It draws on the Shot's locked references.
- Back to Blender: view_image with save_to writes any held image, or a Take's frame, at full size.
Time is 24 fps. If the studio is on another machine, copy the files there first: there is no upload.`,
} as const;
