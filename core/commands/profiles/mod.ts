export const profilesCommands = [] as const;
