// Loaded before the main suite's tests, so that one which would wait for ever fails by name, and the run ends.

/** Several times as long as the slowest takes on two busy cores. */
const MINUTES = 5;

let timer: ReturnType<typeof setTimeout>;

Deno.test.beforeEach(() => {
  timer = setTimeout(() => {
    throw new Error(`A test had not ended after ${MINUTES} minutes. It is the first of those cancelled.`);
  }, MINUTES * 60_000);
});
Deno.test.afterEach(() => clearTimeout(timer));
