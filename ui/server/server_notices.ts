import { defineNotices } from "../../notices/notice.ts";

/** What can go wrong in serving the window. */
export const serverNotices = defineNotices({
  ui_missing: () => ({ both: "This copy of Second Unit has no UI. Install it again, without --ignore-scripts." }),
  ui_not_built: ({ cause }: { cause: string }) => ({ both: `The UI could not be built: ${cause}` }),
  body_not_json: () => ({ both: "The body must be the command's arguments, as JSON." }),
  upload_too_large: ({ gigabytes }: { gigabytes: number }) => ({ both: `A dropped file is at most ${gigabytes} GB.` }),
});
