export const jsonEntries = {}
