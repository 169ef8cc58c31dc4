/** The variable through which prepared code reaches its modules. No binding can take it: a plain name has no `$`. */
export const MODULES = '$oda$modules'
