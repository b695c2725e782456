export { importAudio, type ImportAudioOptions, type ImportedAudio, MAX_AUDIO_SECONDS } from "./import_audio.ts";
export { fitTrack, layTrack, type TrackPiece } from "./lay_track.ts";
export { type Levels, sampleLevels, SILENT_PEAK, STEPS_PER_SECOND, trackLevels } from "./levels.ts";
export { openTrack, SAMPLE_RATE, SAMPLES_PER_FRAME } from "./track_file.ts";
