/** The file system, ffmpeg and SQLite each have their own words for these, and so has Windows. */
const FAULTS: readonly (readonly [RegExp, string])[] = [
  [/ENOSPC|no space left on device|not enough space on the disk|disk is full/i, "The disk is full. Free some space"],
  [/EDQUOT|quota exceeded/i, "The disk quota is used up. Free some space"],
  [/EFBIG|file too large/i, "The disk cannot hold a file that large. Use another disk"],
  [/EROFS|read-only file system/i, "The disk is read-only. Use a folder that can be written"],
  [/EACCES|permission denied/i, "Permission was denied. Check that the folder can be read and written"],
  [/Input\/output error \(os error|disk I\/O error/, "The disk failed. Check that it is connected and has room"],
];

/** The cause and the fix, with no full stop, if a message says that the disk is what stood in the way. */
export function diskFault(message: string): string | undefined {
  return FAULTS.find(([words]) => words.test(message))?.[1];
}
