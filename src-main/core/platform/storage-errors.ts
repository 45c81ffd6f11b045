/** There is no room for a write. Its message completes "Your moves are not being saved: …". */
export class StorageFull extends Error {}

/** This tab owned what it tried to write, and another has taken it since. */
export class TakenByAnotherTab extends Error {}
