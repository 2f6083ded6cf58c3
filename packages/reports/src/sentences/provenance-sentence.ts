/** What must be said wherever simulated or imported answers are shown. */
export function provenanceSentence(source: { simulated: boolean; imported: boolean }): string | null {
  if (source.simulated)
    return "Simulated: these answers came from a simulator, and say nothing of any real model.";
  return source.imported ? "Imported: these answers were gathered elsewhere, not by drift." : null;
}
