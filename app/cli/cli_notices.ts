import { defineNotices } from "../../notices/notice.ts";

/** What only the command line says. */
export const cliNotices = defineNotices({
  no_project_named: () => ({ both: "No Project has been opened yet. Name one with --project DIR." }),
  arguments_not_json: () => ({ both: `The arguments must be a JSON object in quotes, such as '{"scene": "1"}'.` }),
  call_not_answered: ({ cause }: { cause: string }) => ({ both: cause }),
  demo_stopped: () => ({ both: "The demo was stopped." }),
  /** The demo is an agent, so it has only the sentence that the studio gave it. */
  demo_cannot_go_on: ({ said }: { said: string }) => ({ agent: said, window: "The demo cannot go on." }),
  demo_host_offline: ({ reasons }: { reasons: string }) => ({
    both: `${reasons}\nLeave out --comfy to rehearse with no GPU.`,
  }),
});
