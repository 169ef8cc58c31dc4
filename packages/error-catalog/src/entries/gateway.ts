export const gatewayEntries = {}
