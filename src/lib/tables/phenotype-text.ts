/** The name and the rule in text such as `CD8 T = CD3 > 0.5`, or undefined when it has no name. */
export function parsePhenotype(text: string): [name: string, rule: string] | undefined {
  const match = /^\s*([^=<>!\s][^=<>!]*)=(?!=)(.+)$/s.exec(text);
  return match ? [match[1].trim(), match[2].trim()] : undefined;
}
