export const halfEntries = {}
