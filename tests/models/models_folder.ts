import envPaths from "env-paths";

/** Where tests and benchmarks keep the real models between runs. */
export const TEST_MODELS = Deno.env.get("SECOND_UNIT_TEST_MODELS") ??
  envPaths("second-unit-tests", { suffix: "" }).cache;
