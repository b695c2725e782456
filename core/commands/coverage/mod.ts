export const coverageCommands = [] as const;
