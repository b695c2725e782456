export const renderingCommands = [] as const;
