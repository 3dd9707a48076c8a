// Lets the two scripts that report a Node as too old run on it. The rest of the product is never started there.
process.getBuiltinModule ??= require;
