export const reviewCommands = [] as const;
