export const serverEntries = {}
