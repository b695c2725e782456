import { useLocation, useRoute } from "preact-iso/router";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DailiesPlace } from "../../../../core/commands/review/dailies_places.ts";
import type { Frames } from "../../../../media/frame_time.ts";
import { addressOf } from "../../parts/addresses.ts";
import { call } from "../../studio/api.ts";
import { onNews } from "../../studio/news.ts";

/** A place, and how the player starts there. */
export interface Visit extends DailiesPlace {
  at?: Frames;
  rate?: number;
  /** It is one of a screening of the doubtful Takes. */
  doubtful?: boolean;
}

export type Go = (visit: Visit) => void;

interface Whereabouts {
  visit?: Visit;
  /** The address names no Shot or Take that exists; `error` says so if it named a wrong one. */
  nowhere?: { error?: string };
}

/** Where Dailies stand. That follows the address and the filmmaker, and nothing else ever moves it. */
export function useVisit(): Whereabouts & { go: Go } {
  const { url, route } = useLocation();
  const { params, query } = useRoute();
  const [state, setState] = useState<Whereabouts>({});
  const ownAddress = useRef<string>(undefined);

  function go(visit: Visit): void {
    ownAddress.current = visit.take
      ? addressOf.take(visit.take)
      : addressOf.takesOfShot(visit.shot_label ?? visit.shot);
    setState({ visit });
    route(ownAddress.current, true);
  }

  useLayoutEffect(() => {
    if (url === ownAddress.current || !url.startsWith("/dailies")) return;
    ownAddress.current = undefined;
    let isLooking = true;
    async function look(): Promise<void> {
      const named = { take: params.take, shot: query.shot, scene: query.scene, doubtful: query.only === "doubtful" };
      const { place, error } = await call("find_dailies", named)
        .then((found) => ({ ...found, error: undefined }), (error: Error) => ({ place: undefined, error }));
      if (!isLooking) return;
      if (!place) return setState({ nowhere: { error: error?.message } });
      isLooking = false;
      go({ ...place, doubtful: named.doubtful, rate: (place.unseen || named.doubtful) && !params.take ? 1 : 0 });
    }
    look();
    const stop = onNews(({ type }) => isLooking && (type === "change" || type === "hello") && look());
    return () => {
      isLooking = false;
      stop();
    };
  }, [url]);

  return { ...state, go };
}
