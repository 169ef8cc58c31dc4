export const hostEntries = {}
