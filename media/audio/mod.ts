export { importAudio, type ImportAudioOptions, type ImportedAudio, MAX_AUDIO_SECONDS } from "./import_audio.ts";
export { fitTrack, layTrack, type TrackPiece } from "./lay_track.ts";
export { type Levels, sampleLevels, SILENT_PEAK, STEPS_PER_SECOND, trackLevels } from "./levels.ts";
export { openTrack, SAMPLE_RATE, SAMPLES_PER_FRAME } from "./track_file.ts";
export { alignSpeeches, type Placement, type Speech } from "./alignment/align_speeches.ts";
export { type Burst, findSpeech } from "./find_speech.ts";
export { withPitch } from "./pitch.ts";
export { spokenLength } from "./alignment/phrasing.ts";
