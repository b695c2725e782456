// What is said of a plan.

import { defineNotices } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import { listSome } from "../wording.ts";

interface Doubt {
  readonly scene: Scene;
  readonly unsure: readonly CharacterId[];
}

const MAX_DOUBTS_NAMED = 20;

export const planningNotices = defineNotices({
  people_left_out({ film, doubts }: { film: Film; doubts: readonly Doubt[] }) {
    const each = doubts.flatMap(({ scene, unsure }) =>
      unsure.map((id) => `${film.characters.require(id).name} in Scene ${scene.number}`)
    );
    const told = `The script leaves it unclear whether these people are there, so no Shot frames them: ${
      listSome(each, MAX_DOUBTS_NAMED)
    }.`;
    return {
      agent: `${told} If they are, add them to a Setup's subjects with update_setup.`,
      window: `${told} If they are, add them to a Setup.`,
      remedy: { label: "Go to the Scene", place: { screen: "script", scene: doubts[0].scene.number } },
    };
  },
});
