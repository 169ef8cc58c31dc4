export const fileEntries = {}
