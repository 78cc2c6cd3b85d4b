type Method = (this: unknown, path: string) => unknown;

/**
 * Framework hashes a module's whole tree of imports again wherever the module is named, which is a third of a rebuild.
 * No source changes during a build, so this makes it keep each answer. It is not for the preview.
 */
export async function keepModuleHashes(): Promise<void> {
  const {LoaderResolver} = await import(import.meta.resolve("@observablehq/framework/dist/loader.js"));
  const methods: Record<string, Method> = LoaderResolver.prototype;
  for (const name of ["resolveImportPath", "getModuleHash", "getLocalModuleHash"]) {
    const [original, known] = [methods[name], new Map<string, unknown>()];
    methods[name] = function (path) {
      if (!known.has(path)) known.set(path, original.call(this, path));
      return known.get(path);
    };
  }
}
