// The client's layers, lowest first. Each may import only those before it.
const LAYERS = ["(protocol|types)\\.ts", "platform/", "room/", "parts/", "screens/", "app/"];

const inAny = (layers) => `^src/(${layers.join("|")})`;

export default {
  forbidden: [
    ...LAYERS.map((layer, at) => ({
      name: "layers-point-one-way",
      from: { path: inAny([layer]) },
      to: { path: "^(src|pages)/", pathNot: inAny(LAYERS.slice(0, at + 1)) },
    })),
    {
      name: "every-file-is-in-a-layer",
      from: { path: "^src/", pathNot: inAny(LAYERS) },
      to: {},
    },
    { name: "no-cycle-of-files", from: {}, to: { circular: true } },
    {
      name: "no-cycle-of-folders",
      scope: "folder",
      from: { path: "^src/(parts|screens)/[^/]+$" },
      to: { circular: true },
    },
    // An import that is not understood would pass every other rule.
    { name: "every-import-is-found", from: {}, to: { couldNotResolve: true } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // It parses with TypeScript 6, which package.json keeps beside 7 because 7 has no such API.
    parser: "tsc",
    tsPreCompilationDeps: true,
    exclude: "node_modules",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
