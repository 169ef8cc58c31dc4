export const configEntries = {}
