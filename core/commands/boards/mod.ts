export const boardsCommands = [] as const;
