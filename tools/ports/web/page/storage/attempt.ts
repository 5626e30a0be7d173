/** For a use of localStorage, which throws if it is refused or full. There is then no result. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
