export const keyframesCommands = [] as const;
