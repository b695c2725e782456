/** The clocks of the Render queue, in milliseconds. */
export interface QueuePace {
  /** Between questions to a host about one render. Events only bring the next question forward. */
  readonly poll: number;
  /** Between pings of a host that has work, or is wanted and offline. */
  readonly ping: number;
  /** Between pings of a host while the queue is empty. */
  readonly idlePing: number;
  /** How long a host may be offline before its Jobs go to the others. */
  readonly grace: number;
  /** Before a host that was busy, refused the key or lacked a file is asked again. */
  readonly askAgain: number;
  /** How long a submit that got no answer is waited for before its Job is sent again. */
  readonly lateSubmit: number;
  /** The least silence that counts as a stall. */
  readonly stall: number;
  /** The silence that counts as a stall when nothing says how long the render should take. */
  readonly blindStall: number;
  /** How long a host may go on rendering after a cancel before it is given no more work. */
  readonly cancel: number;
}

const SECOND = 1000;
const MINUTE = 60 * SECOND;

export const DEFAULT_PACE: QueuePace = {
  poll: SECOND,
  ping: 2 * SECOND,
  idlePing: 15 * SECOND,
  grace: MINUTE,
  askAgain: 20 * SECOND,
  lateSubmit: 2 * MINUTE,
  stall: 10 * MINUTE,
  blindStall: 120 * MINUTE,
  cancel: 2 * MINUTE,
};
