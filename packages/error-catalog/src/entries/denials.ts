export const denialEntries = {}
