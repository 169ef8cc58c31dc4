const essenceOf = (type: string): string => type.split(';', 1)[0]?.trim().toLowerCase() ?? ''

export const isJsonType = (type: string): boolean => /[/+]json$/.test(essenceOf(type))

export const isPlainJsonType = (type: string): boolean => essenceOf(type) === 'application/json'

export const isWildcard = (type: string): boolean => essenceOf(type).includes('*')

export const isFormType = (type: string): boolean => essenceOf(type) === 'application/x-www-form-urlencoded'

export const isMultipartType = (type: string): boolean => essenceOf(type) === 'multipart/form-data'

export const isTextType = (type: string): boolean =>
  /^text\/|json|[/+]xml$|yaml|toml|javascript|graphql|sql$|urlencoded|jwt$|pem-/.test(essenceOf(type))
