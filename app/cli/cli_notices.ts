import { defineNotices } from "../../notices/notice.ts";

/** What only the command line says. */
export const cliNotices = defineNotices({
  no_project_named: () => ({ both: "No Project has been opened yet. Name one with --project DIR." }),
  arguments_not_json: () => ({ both: `The arguments must be a JSON object in quotes, such as '{"scene": "1"}'.` }),
  call_not_answered: ({ cause }: { cause: string }) => ({ both: cause }),
});
