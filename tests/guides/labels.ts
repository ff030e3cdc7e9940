const CATALOGUES = import.meta.glob('../../web/**/{en,zh-Hans}.ts');

/** The texts of every catalogue in a language, by its folder in web/. */
export async function labelsIn(language: string): Promise<Record<string, Record<string, string>>> {
  const ending = `/${language}.ts`;
  const loading = Object.entries(CATALOGUES)
    .filter(([path]) => path.endsWith(ending))
    .map(async ([path, load]) => [
      path.slice('../../web/'.length, -ending.length),
      Object.values(await load())[0],
    ]);
  return Object.fromEntries(await Promise.all(loading));
}
