export const aiSdkEntries = {}
