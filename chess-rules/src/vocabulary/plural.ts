/** More than one of a kind of piece. */
export const pluralOf = (name: string): string =>
  /(s|x|z|ch|sh)$/.test(name)
    ? `${name}es`
    : name
        .replace(/([^aeiou])y$/, '$1ie')
        .replace(/(wol)f$/, '$1ve')
        .concat('s')
        .replace(/(^| |s|wo)mans$/, '$1men')
