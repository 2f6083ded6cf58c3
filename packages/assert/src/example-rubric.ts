/** A rubric for summaries, on the default scale of 1 to 5. Start from it, and write one for your own task. */
export const EXAMPLE_RUBRIC = `The request holds a text, and the answer is a summary of it. Someone will act on the summary without opening the text.

5: They would act just as if they had read the text. Every claim is in the text, and nothing is padding.
4: They would act the same, but a minor point is missing or a sentence is wasted.
3: They would have to open the text, because a decision, figure, date or condition is missing.
2: They could act wrongly, because a claim is overstated, or one is made that the text does not support.
1: They would act wrongly, because the summary contradicts the text. Also when there is no summary.

Give the lowest score whose description applies.`;
