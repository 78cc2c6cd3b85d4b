import {readFileSync, readdirSync, statSync} from "node:fs";
import {join} from "node:path";
import matter from "gray-matter";

interface Page {
  name: string;
  path: string;
}

interface Section {
  name: string;
  pages: Page[];
}

/** Folders whose pages make a section. Any other folder is named after itself, and comes after these. */
const SECTIONS: Record<string, {name: string; order: number}> = {
  "voronoi-markov": {name: "Voronoi-Markov chains", order: 50},
  parzen: {name: "Parzen fields", order: 60}
};

const UNORDERED = 70;

function inOrder<Item extends {order: number; name: string}>(items: Item[]): Item[] {
  return items.sort((a, b) => a.order - b.order || a.name.localeCompare(b.name, "en"));
}

/** The pages of one folder that have a `title` in their front matter. */
function pagesIn(root: string, folder: string): (Page & {order: number})[] {
  const files = readdirSync(join(root, folder)).filter((file) => /^[^[]*\.md$/.test(file));
  return inOrder(
    files.flatMap((file) => {
      const {title, order = UNORDERED, draft} = matter(readFileSync(join(root, folder, file), "utf8")).data;
      const path = `${folder}/${file.slice(0, -".md".length)}`;
      return title && !draft && path !== "/index" && path !== "/404" ? [{name: String(title), path, order}] : [];
    })
  );
}

/** The sidebar, from the pages' front matter. A folder with one page is listed as that page. */
export function navigation(root: string): (Page | Section)[] {
  const folders = readdirSync(root).filter(
    (name) => !/^(\.|components$|src$)/.test(name) && statSync(join(root, name)).isDirectory()
  );
  const sections = folders.flatMap((folder): ((Page | Section) & {order: number})[] => {
    const pages = pagesIn(root, `/${folder}`);
    if (pages.length === 0 || (pages.length === 1 && !SECTIONS[folder])) return pages;
    return [{...(SECTIONS[folder] ?? {name: folder, order: UNORDERED}), pages}];
  });
  return inOrder([...pagesIn(root, ""), ...sections]);
}
