export const serviceEntries = {}
