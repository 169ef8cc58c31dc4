export const packageEntries = {}
