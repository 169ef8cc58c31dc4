export const toolchainEntries = {}
