export const performanceCommands = [] as const;
