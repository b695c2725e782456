export { importAudio } from "./import_audio.ts";
export { fitTrack, layTrack } from "./lay_track.ts";
export { trackLevels } from "./levels.ts";
export { alignSpeeches, type Speech } from "./alignment/align_speeches.ts";
export { type Burst, findSpeech } from "./find_speech.ts";
export { withPitch } from "./pitch.ts";
export { spokenLength } from "./alignment/phrasing.ts";
