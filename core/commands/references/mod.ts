export const referencesCommands = [] as const;
