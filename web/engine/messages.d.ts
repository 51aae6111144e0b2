/** Written by the build from the message files: every template by its id. */
declare const templates: Record<string, string>;
export default templates;
