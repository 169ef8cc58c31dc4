export const confinementEntries = {}
