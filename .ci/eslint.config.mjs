import js from "@eslint/js";

// The type checker knows the browser's globals, so it looks for undefined names instead.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
