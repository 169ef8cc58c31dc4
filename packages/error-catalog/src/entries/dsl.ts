export const dslEntries = {}
