export const jobEntries = {}
