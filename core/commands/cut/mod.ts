export const cutCommands = [] as const;
