export const systemEntries = {}
