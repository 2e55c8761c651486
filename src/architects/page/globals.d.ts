/** Types for what the server's bundles add to plain modules. See web/bundles.py. */

declare module "*.css";

/** The exports of every module that has run, by its path. */
declare var architects: Record<string, object>;
