import { inline } from "./tools/messages/inline.js";

// Tests see the English build.
const inEnglish = {
  name: "in-english",
  enforce: "pre",
  transform: (code, path) => (/\.tsx?$/.test(path) ? inline(path, code, "en") : null),
};

export default { plugins: [inEnglish], define: { BUILT_LANGUAGE: '"en"' } };
