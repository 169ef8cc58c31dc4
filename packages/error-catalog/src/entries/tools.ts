export const toolEntries = {}
