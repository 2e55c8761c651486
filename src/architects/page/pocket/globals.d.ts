/** The packed modules and stylesheets that have not been used yet, by their paths. See `loader.js`. */
declare var architectsPacked: Record<string, string | { imports: string[]; run: () => void }>;
