import { FPS, type Frames } from "../frame_time.ts";
import { editorPath } from "./editor_path.ts";
import { type FileClip, type FileTimeline, linkedSound, type Marker, TIMELINE_START } from "./timeline.ts";
import { toDecibels } from "./level.ts";
import { endOf, type Transition } from "./track.ts";

type Json = Record<string, unknown>;

const STEREO = [0, 1].map((channel) => ({ "Source Channel ID": channel, "Source Track ID": 0 }));

/** OpenTimelineIO in the shape Resolve exports. Source positions include each file's timecode. */
export function writeOtio(timeline: FileTimeline, mediaFolder: string): string {
  const linkGroups = new Map<FileClip, number>();
  [...linkedSound(timeline)].forEach((pair, index) => pair.forEach((clip) => linkGroups.set(clip, index + 1)));

  const pictureClip = (clip: FileClip): Json => ({
    ...otioClip(clip, mediaFolder, { "Link Group ID": linkGroups.get(clip) }),
    markers: (clip.markers ?? []).map((each) => marker(each, clip.source.timecode)),
  });
  const soundClip = (clip: FileClip): Json => ({
    ...otioClip(clip, mediaFolder, { Channels: STEREO, "Link Group ID": linkGroups.get(clip) }),
    enabled: !clip.level.muted,
    effects: clip.level.gain === 1 ? [] : [volume(toDecibels(clip.level.gain))],
  });
  const tracks = [
    ...timeline.video.map(({ role, clips }) => ({
      ...item("Track.1", trackName(role), { Locked: false }),
      children: withGaps(clips, pictureClip, "Cross Dissolve"),
      kind: "Video",
    })),
    ...timeline.sound.map(({ role, clips }) => ({
      ...item("Track.1", trackName(role), { "Audio Type": "Stereo", Locked: false, SoloOn: false }),
      children: withGaps(clips, soundClip, "Cross Fade 0 dB"),
      kind: "Audio",
    })),
  ];
  const document = {
    OTIO_SCHEMA: "Timeline.1",
    metadata: { Resolve_OTIO: { "Resolve OTIO Meta Version": "1.0" } },
    name: timeline.name,
    global_start_time: time(TIMELINE_START),
    tracks: { ...item("Stack.1", ""), markers: timeline.markers.map((each) => marker(each, 0)), children: tracks },
  };
  // Resolve writes times as doubles (24.0), which JSON.stringify cannot. Quotes inside text are escaped, so never match.
  return JSON.stringify(document, null, 1).replace(
    /^ *"(?:rate|value|(?:Default )?Parameter Value)": -?\d+(?=,?$)/gm,
    "$&.0",
  ) + "\n";
}

function trackName(role: string): string {
  return role[0].toUpperCase() + role.slice(1);
}

/** A transition mixes whatever lies on its two sides. So a fade beside another clip needs a gap, if only of no length. */
function withGaps(clips: readonly FileClip[], write: (clip: FileClip) => Json, mix: string): Json[] {
  return clips.flatMap((clip, place) => {
    const before = place > 0 ? clips[place - 1] : undefined;
    const frames = clip.start - (before ? endOf(before) : 0);
    const isParted = frames > 0 || (before && (before.closes?.kind === "fade" || clip.opens?.kind === "fade"));
    return [
      ...isParted ? [{ ...item("Gap.1", ""), source_range: range(0, frames) }] : [],
      ...clip.opens ? [transition(clip.opens, mix)] : [],
      write(clip),
      ...clip.closes?.kind === "fade" ? [transition(clip.closes, mix)] : [],
    ];
  });
}

function transition({ before, after }: Transition, name: string): Json {
  const offsets = { in_offset: time(before), out_offset: time(after) };
  return { OTIO_SCHEMA: "Transition.1", metadata: {}, name, ...offsets, transition_type: "SMPTE_Dissolve" };
}

/** OpenTimelineIO has no level of its own. This is Resolve's. */
function volume(decibels: number): Json {
  const parameter = {
    "Default Parameter Value": 0,
    "Key Frames": {},
    "Parameter ID": "volume",
    "Parameter Value": decibels,
    "Variant Type": "Double",
  };
  const effect = { "Effect Name": "Fairlight Clip Volume and Fades", Enabled: true, Name: "Volume", Type: 62 };
  const metadata = { Resolve_OTIO: { ...effect, Parameters: [parameter] } };
  return { OTIO_SCHEMA: "Effect.1", metadata, name: "", effect_name: "Resolve Effect" };
}

function otioClip(clip: FileClip, mediaFolder: string, resolve: Json): Json {
  const file = clip.source;
  return {
    ...item("Clip.2", file.name, resolve),
    source_range: range(file.timecode + clip.in, clip.frames),
    media_references: {
      DEFAULT_MEDIA: {
        OTIO_SCHEMA: "ExternalReference.1",
        metadata: {},
        name: file.name,
        available_range: range(file.timecode, file.frames),
        available_image_bounds: null,
        target_url: editorPath(mediaFolder, file.name),
      },
    },
    active_media_reference_key: "DEFAULT_MEDIA",
  };
}

function item(schema: string, name: string, resolve?: Json): Json {
  const metadata = resolve ? { Resolve_OTIO: resolve } : {};
  return { OTIO_SCHEMA: schema, metadata, name, source_range: null, effects: [], markers: [], enabled: true };
}

function marker({ name, note, colour, at }: Marker, origin: Frames): Json {
  return {
    OTIO_SCHEMA: "Marker.2",
    metadata: { Resolve_OTIO: { Keywords: [], Note: note.toWellFormed() } },
    name: name.toWellFormed(),
    color: colour.toUpperCase(),
    marked_range: range(origin + at, 1),
  };
}

function range(start: Frames, frames: Frames): Json {
  return { OTIO_SCHEMA: "TimeRange.1", duration: time(frames), start_time: time(start) };
}

function time(value: Frames): Json {
  return { OTIO_SCHEMA: "RationalTime.1", rate: FPS, value };
}
