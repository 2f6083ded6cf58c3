/** Each package may import only those in the rows above it. */
const LAYERS = [
  ["input", "stats"],
  ["providers"],
  ["graders"],
  ["suite"],
  ["records"],
  ["project"],
  ["runner"],
  ["analysis"],
  ["monitor", "trials"],
  ["probes"],
  ["reports"],
  ["notify", "assert", "simulator"],
];

const TESTS = "\\.test\\.ts$|^packages/testing/";

const oneWay = LAYERS.flatMap((layer, row) =>
  layer.map((name) => ({
    name: `${name}-imports-one-way`,
    severity: "error",
    from: { path: `^packages/${name}/`, pathNot: TESTS },
    to: {
      path: "^(apps|packages)/",
      pathNot: `^packages/(${[name, ...LAYERS.slice(0, row).flat()].join("|")})/`,
    },
  })),
);

module.exports = {
  forbidden: [
    ...oneWay,
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    { name: "resolvable", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "/fixtures/" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
