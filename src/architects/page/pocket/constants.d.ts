/** Types for `constants.js`, which `scripts/pocket_edition/page.py` generates. */

/** One of the files that Python needs. It is compressed, and then cut into pieces. */
export interface PythonFile {
  name: string;
  /** A hash of its content, and the name of the folder that holds its pieces. */
  id: string;
  pieces: { size: number; integrity: string }[];
}

export const PYTHON_FILES: PythonFile[];

/** A hash of the whole edition, and the name of the page's folder in `static/`. */
export const VERSION: string;

/** Where to get the whole program, if the build was told. */
export const PROJECT_URL: string | null;
