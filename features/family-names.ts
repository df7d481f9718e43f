/** The ten families of Lison & Meena's section 3.2, then three that the paper lacks. */
export const FAMILIES = [
  'timing',
  'punctuation',
  'lexical',
  'pos',
  'visual',
  'length',
  'adjacency',
  'edit-distance',
  'global',
  'alignment',
  'neighbours',
  'layout',
  'habits',
] as const;

export type Family = (typeof FAMILIES)[number];
