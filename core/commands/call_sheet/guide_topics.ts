export const GUIDE = {
  pipeline: `get_status always gives the next call. In full:
1. create_project, then update_project: aspect_ratio and style, before any picture is made.
2. import_script. Read its warnings: map unknown time slugs (update_lighting), merge duplicates (merge_entities). A \
rewrite is imported the same way, and keeps coverage and Takes; try dry_run first.
3. Describe every Character (identity) and Location (description, ambience) with update_entity, in one run_batch. The \
script's own words are in get_entity's script_description. Add Props and Wardrobe items with create_entity now: step 4 frames \
the Props that the action names, and a later one needs update_setup (subjects).
4. plan_coverage. Then direct_scene {scene} gives a Scene's shot list: edit it and send it back, with dry_run first.
5. generate_tile {all: true} or import_tile_image; wait_for_jobs; view_image {all: true}; edit_tile or \
generate again until right; lock_reference_set {all: true}. Only locks feed production.
6. Optional: Keyframes pin a Shot's first or last frame. import_performance gives a Scene recorded dialogue, which keeps \
voices and timing the same in all its Shots.
7. get_shot shows the prompt, refusals and warnings. queue_take {only_missing: true, in_cut: true} renders just what the \
Cut plays; dry_run estimates the time. wait_for_jobs until finished. The queue runs on without you. \
import_take gives a Shot a video from outside instead, or with guide a playblast for its renders to follow.
8. get_takes lists failed checks; view_take shows frames. mark_takes: circled is good, pinned is the one to play, ng is \
no good. reroll_takes tries again; a circled or pinned Take keeps playing, even when stale, until you pin another.
9. get_animatic and set_cut shape the Cut; render_animatic makes an MP4 for the filmmaker.
10. promote_takes {in_cut: true} refines drafts into finals. Then export_edit_package.`,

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
Setup (12A): a camera position. Shot (12A.2): a run of Lines from one Setup. Coverage: overlapping Shots.
Slot lists: the pictures, audios and videos sent to the model. Slot tag: @{Ada} in your text.
Prompt override: your text in place of the composed prompt; behind once that has moved.
Keyframe: a picture for a Shot's start or end anchor. Panel: the filmmaker's storyboard image, on a Shot's Board.
Performance: a Scene's recorded dialogue, with a Line mark for each Line. Bounce: a Performance made from the Cut's sound.
Take (12A-3): a Shot rendered with one seed from frozen inputs. Rendition: its draft or final video.
Circled: good. Pinned: the one to play. NG: no good. Seen: the filmmaker has played it.
Stale: something a Take was made from has changed; each Stale reason says what.
Promote: add a final to a Take. Re-roll: a new Take. Rebuild: the same Take again. Retry: a failed one again.
Job: one piece of work in the Render queue. Host: a ComfyUI server. Preflight: whether it has what is needed.
Generation profile: how video is made. Rehearsal: the built-in host, which makes stand-ins with no GPU.
Cut: which Shot plays each Line. Cutaway: another Shot's picture over a Line. Animatic: the Cut in time.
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
- The Cut is on V1, the Takes' sound on A1 and the Performance on A2. Other Takes are on a second timeline, and clips \
keep their tail handles.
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
