/** The arguments of a call about the Scene with this number. */
export type SceneCall = (scene: number) => object;

/** Every read that an agent has of one Scene or of something in it. */
export const SCENE_READS: Readonly<Record<string, SceneCall>> = {
  get_script: (scene) => ({ scene: `${scene}` }),
  get_coverage: (scene) => ({ scene: `${scene}` }),
  get_shot: (scene) => ({ shot: `${scene}A.1` }),
  get_reference_sets: (scene) => ({ scene: `${scene}` }),
  get_performance: (scene) => ({ scene: `${scene}` }),
  get_queue: (scene) => ({ scene: `${scene}` }),
  get_takes: (scene) => ({ scene: `${scene}` }),
  get_animatic: (scene) => ({ scene: `${scene}` }),
};

/** Gives `mark_takes` arguments that circle a Scene's Take or take the circle off again, so that each call commits. */
export function circling(): SceneCall {
  const circled = new Set<number>();
  return (scene) => {
    if (!circled.delete(scene)) circled.add(scene);
    return { takes: [`${scene}A-4`], circled: circled.has(scene) };
  };
}

/** Strides through the film, so that no Scene comes up again until all have. */
export function sceneOf(round: number, scenes: number): number {
  return 1 + round * 37 % scenes;
}
