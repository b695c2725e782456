"""Keeps the named clips of a timeline's picture, in that order and trimmed, and writes each further file named."""

import sys

import opentimelineio as otio

source, names, *destinations = sys.argv[1:]
timeline = otio.adapters.read_from_file(source)
picture = timeline.video_tracks()[0]
clips = {clip.name: clip.deepcopy() for clip in picture.find_clips()}
del picture[:]
for name in names.split(","):
    whole = clips[name].source_range
    trim = otio.opentime.RationalTime(6, 24)
    clips[name].source_range = otio.opentime.TimeRange(whole.start_time + trim, whole.duration - trim)
    picture.append(clips[name])
for destination in destinations:
    otio.adapters.write_to_file(timeline, destination)
