/** It says nothing against the game or the file that the code was needed for. */
export class PartNotLoaded extends Error {}

/** In a browser, code that is loaded on first use comes over the network, which can fail. */
export const loadPart = <Part>(name: string, loading: Promise<Part>): Promise<Part> =>
  loading.catch((cause: unknown) => {
    throw new PartNotLoaded(
      `${name} could not be loaded. Check your connection and try again, or reload the page.`,
      { cause },
    )
  })
