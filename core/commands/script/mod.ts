export const scriptCommands = [] as const;
