/** What the systems know the app by. */
export const APP_ID = 'paratype.chess'
