export const oauthEntries = {}
