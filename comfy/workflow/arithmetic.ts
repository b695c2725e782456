type Operation = (left: number, right: number) => number;

const truth = (test: (left: number, right: number) => boolean): Operation => (left, right) => Number(test(left, right));

/** With how tightly each binds. Division and remainder round down, as Python's do. */
const OPERATORS = new Map<string, readonly [number, Operation]>([
  ["==", [1, truth((left, right) => left === right)]],
  ["!=", [1, truth((left, right) => left !== right)]],
  ["<=", [1, truth((left, right) => left <= right)]],
  [">=", [1, truth((left, right) => left >= right)]],
  ["<", [1, truth((left, right) => left < right)]],
  [">", [1, truth((left, right) => left > right)]],
  ["+", [2, (left, right) => left + right]],
  ["-", [2, (left, right) => left - right]],
  ["*", [3, (left, right) => left * right]],
  ["/", [3, (left, right) => left / right]],
  ["//", [3, (left, right) => Math.floor(left / right)]],
  ["%", [3, (left, right) => left - right * Math.floor(left / right)]],
  ["**", [5, Math.pow]],
]);
const SIGN = 4;

const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ...(["min", "max", "abs", "ceil", "floor", "sqrt", "pow"] as const).map((name) => [name, Math[name]] as const),
  ["round", (value, digits = 0) => roundToEven(value * 10 ** digits) / 10 ** digits],
  ["int", Math.trunc],
  ["float", Number],
]);

const MAX_LENGTH = 300;

/** The value of a maths node's expression, unless it uses more than plain arithmetic on names that `valueOf` knows. */
export function calculate(expression: string, valueOf: (name: string) => number | undefined): number | undefined {
  if (expression.length > MAX_LENGTH) return undefined;
  const tokens = expression.match(/\d*\.?\d+|\w+|\*\*|\/\/|[<>=!]=|\S/g) ?? [];
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;

  function operand(): number {
    if (take("-")) return -binding(SIGN);
    if (take("(")) return closed(binding(0));
    const token = tokens[at++] ?? "";
    if (!take("(")) return /^[\d.]/.test(token) ? Number(token) : valueOf(token) ?? NaN;
    const values = [binding(0)];
    while (take(",")) values.push(binding(0));
    return closed(FUNCTIONS.get(token)?.(...values) ?? NaN);
  }
  function closed(value: number): number {
    return take(")") ? value : NaN;
  }
  function binding(tighterThan: number): number {
    let value = operand();
    for (let next; (next = OPERATORS.get(tokens[at])) && next[0] > tighterThan;) {
      // Powers alone group from the right.
      const right = binding(tokens[at++] === "**" ? SIGN : next[0]);
      value = Number.isNaN(value + right) ? NaN : next[1](value, right);
    }
    return value;
  }

  const value = binding(0);
  return at === tokens.length && Number.isFinite(value) ? value : undefined;
}

/** Python rounds 4.5 to 4, so a workflow that rounds its seconds renders a second less than `Math.round` would say. */
function roundToEven(value: number): number {
  return Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}
