// Adds `process.getBuiltinModule` to an old Node, so that `old-node.cjs` can run there and report that Node is too old.
// The rest of the product is never started on such a Node.
process.getBuiltinModule ??= require;
