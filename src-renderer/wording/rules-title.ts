export const rulesTitle = (names: readonly string[]): string => names.join(', ') || 'Standard chess'
