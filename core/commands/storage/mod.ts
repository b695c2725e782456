export const storageCommands = [] as const;
