export const entitiesCommands = [] as const;
