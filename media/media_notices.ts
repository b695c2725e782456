import { basename } from "node:path";
import { defineNotices } from "../notices/notice.ts";

/** Says the same of a file to both readers: an agent by its path, and the filmmaker by its name. */
export function aboutFile(path: string, agent: string, window = agent): { agent: string; window: string } {
  return { agent: `${path} ${agent}.`, window: `${basename(path)} ${window}.` };
}

/** What a file was wanted for. */
export type Wanted = "sound" | "video";

const FORMATS: Record<Wanted, string> = { sound: "WAV, FLAC, MP3 or M4A", video: "MP4 or MOV" };

/** What can go wrong with any file, or with ffmpeg. */
export const mediaNotices = defineNotices({
  file_missing: ({ path }: { path: string }) =>
    aboutFile(path, "does not exist. Check the path", "is not there. It may have been moved or renamed"),
  file_unreadable: ({ path, cause }: { path: string; cause: string }) =>
    aboutFile(path, `cannot be read: ${cause}`, "cannot be read. Check that you are allowed to open it"),
  file_is_folder: ({ path }: { path: string }) =>
    aboutFile(path, "is a folder. Give the path of a file in it", "is a folder. Choose a file in it"),
  file_not_regular: ({ path }: { path: string }) => aboutFile(path, "is not a regular file. Save it as a file first"),
  file_empty: ({ path }: { path: string }) => aboutFile(path, "is empty. Save or copy it again"),
  file_is_playlist: ({ path }: { path: string }) =>
    aboutFile(
      path,
      "is a playlist, which points at other files. Give the path of the recording itself",
      "is a playlist, which points at other files. Choose the recording itself",
    ),
  file_is_picture: ({ path, wanted }: { path: string; wanted: Wanted }) =>
    wanted === "sound" ? aboutFile(path, "is a picture, and has no sound. Choose an audio or video file") : aboutFile(
      path,
      "is a still picture, not a video. To start a Shot on it, use import_keyframe",
      "is a still picture, not a video. It can be one of the Shot's Keyframes",
    ),
  file_not_media: ({ path, wanted }: { path: string; wanted: Wanted }) =>
    aboutFile(
      path,
      `is not audio or video that ffmpeg can read, or it is damaged. Export it again as ${FORMATS[wanted]}`,
    ),

  ffmpeg_missing: ({ program }: { program: string }) => ({
    both: `${program} is not on the PATH. Install ffmpeg 5.1 or later (apt install ffmpeg, brew install ffmpeg or ` +
      `winget install Gyan.FFmpeg), then start Second Unit again.`,
  }),
  ffmpeg_failed: ({ program, cause }: { program: string; cause: string }) => ({
    agent: `${program} failed: ${cause}`,
    window: "ffmpeg could not read or convert a file, which may be damaged.",
    remedy: { label: "Check media", place: { screen: "settings", tab: "storage" } },
  }),
  ffmpeg_could_not_write: ({ fault, complaint }: { fault: string; complaint: string }) => ({
    agent: `${fault}, then try again. (${complaint})`,
    window: `${fault}, then try again.`,
  }),

  clip_ends_early: ({ path, frame }: { path: string; frame: number }) => ({
    agent: `${path} ends before frame ${frame}. Ask for an earlier time.`,
    window: `The video ends before frame ${frame}. Choose an earlier moment.`,
  }),
  clip_has_no_picture: ({ path }: { path: string }) => ({
    agent: `${path} has no picture to put the track on.`,
    window: "The video has no picture to put the Performance on.",
  }),
});
