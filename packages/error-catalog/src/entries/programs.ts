export const programEntries = {}
