export const loopbackEntries = {}
