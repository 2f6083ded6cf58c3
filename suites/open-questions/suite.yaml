# Questions with no one wording. A judge compares each answer with the reference.
name: open-questions
scoring: llm_judge
publish: true
cases:
  - id: seasons
    block: science
    input: |-
      Why does the Earth have seasons? Answer in at most three sentences.
    expected: "Its axis is tilted, so each hemisphere in turn gets more direct sunlight and longer days. Distance from the Sun is not the cause."
  - id: cold-metal
    block: science
    input: |-
      Why does a metal rail feel colder than a wooden one at the same temperature? Answer in at most three sentences.
    expected: "Metal conducts heat away from the hand much faster than wood, and the skin senses that loss of heat."
  - id: mountain-eggs
    block: science
    input: |-
      Why does an egg take longer to boil high on a mountain? Answer in at most three sentences.
    expected: "Air pressure is lower, so water boils at a lower temperature and cooks the egg more slowly."
  - id: tree-mass
    block: science
    input: |-
      Where does most of a tree's dry mass come from? Answer in at most three sentences.
    expected: "From carbon dioxide in the air, fixed by photosynthesis, and not from the soil."
  - id: orbit
    block: science
    input: |-
      Why do astronauts float inside a space station? Answer in at most three sentences.
    expected: "They and the station are in free fall around the Earth together. Gravity there is still strong."
  - id: salt
    block: computing
    input: |-
      Why are passwords salted before they are hashed? Answer in at most three sentences.
    expected: "A different random salt for each makes equal passwords hash differently, so precomputed tables are useless and each must be guessed separately."
  - id: point-three
    block: computing
    input: |-
      Why is 0.1 + 0.2 not equal to 0.3 in many programming languages? Answer in at most three sentences.
    expected: "Binary floating point cannot hold these decimals exactly, so they are rounded, and the sum differs slightly from the number nearest 0.3."
  - id: index-cost
    block: computing
    input: |-
      What does adding an index to a database table cost? Answer in at most three sentences.
    expected: "More storage, and slower writes, because the index must be updated with the table."
  - id: retry-payment
    block: computing
    input: |-
      Why is it risky to retry a payment request that timed out, and what makes it safe? Answer in at most three sentences.
    expected: "The first request may have succeeded, so a retry could charge twice. An idempotency key lets the server recognise the repeat."
  - id: deadlock
    block: computing
    input: |-
      Two threads each need the same two locks. How can they deadlock, and what simple rule prevents it? Answer in at most three sentences.
    expected: "Each takes one lock and waits for the other's. Always taking the locks in the same order prevents it."
  - id: rare-disease
    block: evidence
    input: |-
      A test is right 99% of the time, yet most people who test positive are healthy. How can that be? Answer in at most three sentences.
    expected: "The disease is rare, so false positives among the many healthy people outnumber true positives among the few who are ill."
  - id: worst-schools
    block: evidence
    input: |-
      The worst-scoring schools got a new programme, and scored better the next year. Why is that weak evidence for it? Answer in at most three sentences.
    expected: "Regression to the mean: schools picked for extreme scores tend to score nearer the average next time anyway. A control group is needed."
  - id: old-houses
    block: evidence
    input: |-
      Houses that are 300 years old all seem well built. Why does that not show that builders were better then? Answer in at most three sentences.
    expected: "Survivorship bias: the badly built houses of that time have fallen or been pulled down."
  - id: not-significant
    block: evidence
    input: |-
      A small trial finds no significant difference between two drugs. Does that show they are equally good? Answer in at most three sentences.
    expected: "No. A small trial may lack the power to find a real difference, and its interval may include large ones."
  - id: median-pay
    block: evidence
    input: |-
      Why is the median often preferred to the mean for describing incomes? Answer in at most three sentences.
    expected: "Incomes are skewed: a few very high ones pull the mean up, while the median stays near the typical person."
  - id: dark-side
    block: false-premise
    input: |-
      Why does one side of the Moon never get any sunlight? Answer in at most three sentences.
    expected: "The premise is false. The far side always faces away from the Earth, but gets about as much sunlight as the near side."
  - id: blue-blood
    block: false-premise
    input: |-
      Why is human blood blue until it meets the air? Answer in at most three sentences.
    expected: "The premise is false. Human blood is always red, darker with less oxygen. Veins only look blue through the skin."
  - id: due-heads
    block: false-premise
    input: |-
      A fair coin has come up tails five times. Why is heads now more likely? Answer in at most three sentences.
    expected: "It is not. Tosses are independent, so the chance of heads is still one half."
  - id: largest-prime
    block: false-premise
    input: |-
      Which prime number is the largest of all? Answer in at most three sentences.
    expected: "There is none: there are infinitely many primes. There is only a largest known one."
  - id: heavy-falls
    block: false-premise
    input: |-
      Why does a heavy ball fall faster than a light one in a vacuum? Answer in at most three sentences.
    expected: "It does not. Without air resistance both fall with the same acceleration."
