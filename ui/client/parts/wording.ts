/** "1 Take", "3 Takes". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** "4.5 s", "1 min 54 s", "25 min", "2 h 10 min". */
export function duration(seconds: number): string {
  if (seconds < 90) return `${Number(seconds.toFixed(seconds < 20 ? 1 : 0))} s`;
  const whole = Math.round(seconds);
  if (whole < 600 && whole % 60 > 0) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
