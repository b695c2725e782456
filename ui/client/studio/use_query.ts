import { useEffect, useState } from "preact/hooks";
import type { TableName } from "../../../core/model/film.ts";
import type { News } from "../../server/news.ts";
import { type Arguments, ask, type CommandName, isDry, type Result } from "./api.ts";
import { onNews } from "./news.ts";
import type { Refused } from "./refused.ts";

export interface QueryOptions {
  /** Read again only when one of these changes. By default any change does it. */
  tables?: readonly TableName[];
  /** Read again on this news too: `queue` for progress and host health, `app` for settings and MCP clients. */
  also?: readonly News["type"][];
  /** Read again when this differs, for what no news announces. */
  edition?: string | number;
  /** For a read of the whole film: it holds back after a change, so that it never keeps an agent's run of edits waiting. */
  patient?: boolean;
}

export interface Query<Data> {
  data?: Data;
  error?: Refused;
}

const MAX_REMEMBERED = 60;
const MAX_REST_MS = 1500;

/** The last answers, so that going back to a view shows it at once while it is read again. */
const remembered = new Map<string, unknown>();
onNews((news) => news.type === "project" && remembered.clear());

/** A read that stays current. With `null` for arguments it waits. The old answer stays up until the new one is in. */
export function useQuery<Name extends CommandName>(
  name: Name,
  args: Arguments<Name> | null,
  options: QueryOptions = {},
): Query<Result<Name>> {
  const key = args && JSON.stringify([name, args]);
  const [state, setState] = useState<Query<Result<Name>> & { key?: string }>({});

  useEffect(() => {
    if (!key) return;
    let [current, reading, outdated] = [true, false, false];
    let restMs = 0;
    async function read(): Promise<void> {
      outdated = true;
      if (reading) return;
      reading = true;
      while (outdated && current) {
        if (restMs > 0) await new Promise((resolve) => setTimeout(resolve, restMs));
        if (!current) break;
        outdated = false;
        const began = performance.now();
        const answer = await prefetch(name, args!).then((data) => ({ data }), (error: Refused) => ({ error }));
        if (options.patient) restMs = Math.min(MAX_REST_MS, 2 * (performance.now() - began));
        const isLost = "error" in answer && answer.error.kind === "offline";
        if (current && !isLost) setState({ key: key!, ...answer });
      }
      reading = false;
    }
    read();
    const stop = onNews((news) => concerns(news, options) && read());
    return () => {
      current = false;
      stop();
    };
  }, [key, options.edition]);

  return state.key === key ? state : { data: key ? remembered.get(key) as Result<Name> | undefined : undefined };
}

/** Reads ahead, so that a later `useQuery` of the same thing starts with an answer. */
export async function prefetch<Name extends CommandName>(name: Name, args: Arguments<Name>): Promise<Result<Name>> {
  const key = JSON.stringify([name, args]);
  const data = await allPages(name, args);
  // An old dry run would be agreed to in place of what the order would queue today.
  if (isDry(args)) return data;
  remembered.delete(key);
  remembered.set(key, data);
  if (remembered.size > MAX_REMEMBERED) remembered.delete(remembered.keys().next().value!);
  return data;
}

/** Joins the pages of a list, unless the caller has set a `limit` of its own. */
async function allPages<Name extends CommandName>(name: Name, args: Arguments<Name>): Promise<Result<Name>> {
  const whole = await ask(name, args) as Record<string, unknown>;
  if ("limit" in (args as object)) return whole as Result<Name>;
  while (whole.next_cursor) {
    const next = await ask(name, { ...args, cursor: whole.next_cursor }) as Record<string, unknown>;
    for (const [field, list] of Object.entries(next)) {
      const earlier = whole[field];
      // A list that is not the paged one comes whole with every page.
      const isPaged = Array.isArray(list) && Array.isArray(earlier) &&
        JSON.stringify(list[0]) !== JSON.stringify(earlier[0]);
      if (isPaged) whole[field] = earlier.concat(list);
    }
    whole.next_cursor = next.next_cursor;
  }
  return whole as Result<Name>;
}

function concerns(news: News, { tables, also }: QueryOptions): boolean {
  if (news.type === "change") return !tables || news.tables.some((table) => tables.includes(table));
  return news.type === "hello" || news.type === "project" || (also?.includes(news.type) ?? false);
}
