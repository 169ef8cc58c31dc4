export const packageFolderEntries = {}
