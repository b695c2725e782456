"""Prints the cut list that OpenTimelineIO finds in each file named, as JSON."""

import json
import sys

import opentimelineio as otio


def events(timeline, kind):
    found = []
    for track in timeline.tracks:
        if track.kind != kind:
            continue
        for clip in track.find_clips():
            reference = clip.media_reference
            found.append({
                "name": clip.name,
                "start": round(clip.range_in_parent().start_time.value),
                "source": round(clip.source_range.start_time.value),
                "frames": round(clip.source_range.duration.value),
                "enabled": clip.enabled,
                "url": getattr(reference, "target_url", None),
            })
    return found


def transitions(track):
    """Each as the frame of its cut, and the frames before and after that."""
    found = []
    cut = 0
    for item in track:
        if isinstance(item, otio.schema.Transition):
            found.append([cut, round(item.in_offset.value), round(item.out_offset.value)])
        else:
            cut += round(item.duration().value)
    return found


def read(path):
    found = otio.adapters.read_from_file(path)
    timeline = found if isinstance(found, otio.schema.Timeline) else next(iter(found))
    return {
        "picture": events(timeline, otio.schema.TrackKind.Video),
        "sound": events(timeline, otio.schema.TrackKind.Audio),
        "transitions": [transitions(track) for track in timeline.tracks],
        "markers": [marker.name for marker in timeline.tracks.markers],
    }


print(json.dumps([read(path) for path in sys.argv[1:]]))
