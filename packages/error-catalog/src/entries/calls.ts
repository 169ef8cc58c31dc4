export const callEntries = {}
