import { Bot, User } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { useQuery } from "../../studio/use_query.ts";
import { useWindow } from "../../studio/window_state.ts";

const FIRST_STEPS = 40;
const MOST_STEPS = 200;

/** The undo log, newest first: what the agent and the filmmaker have just done. */
export function RecentSteps(): VNode {
  const { mcp } = useWindow();
  const [limit, setLimit] = useState(FIRST_STEPS);
  const history = useQuery("get_history", { limit }).data;
  return (
    <section class="recent-steps">
      <h2 class="pane-head caption">Just done</h2>
      <div class="scroll" tabIndex={0} role="group" aria-label="Just done">
        {history?.steps.length === 0 && <p class="dim">Each change appears here, with who made it.</p>}
        <ol>
          {history?.steps.map(({ number, label, author, at, undone }) => (
            <li key={number} class={undone ? `${author} undone` : author}>
              <span class="step-author">{author === "agent" ? <Bot /> : <User />}</span>
              <span class="step-label">{label}</span>
              <span class="dim">
                {author === "agent" ? "Agent" : "You"} · <time dateTime={at}>{when(at)}</time>
                {undone && " · undone"}
              </span>
            </li>
          ))}
        </ol>
        {history?.next_cursor && limit < MOST_STEPS && (
          <Button look="quiet" onClick={() => setLimit(MOST_STEPS)}>Show earlier</Button>
        )}
      </div>
      {mcp.clients.length === 0 && (
        <p class="dim no-agent">
          An agent can do the repetitive work. <a href="/settings/agents">Connect one</a>
        </p>
      )}
    </section>
  );
}

function when(at: string): string {
  const date = new Date(at);
  return (date.toDateString() === new Date().toDateString() ? TODAY : EARLIER).format(date);
}

const TODAY = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const EARLIER = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
