# Made-up passages. A summary is scored on its length, the facts that it keeps and the asides that it drops,
# so no judge is needed, and its style is not measured.
name: summaries
scoring: constraints
publish: true
cases:
  - id: bridge
    input: |-
      Summarise this in one sentence of at most 25 words. Say which bridge closes, in which month, and for how many weeks. Write numbers as digits, leave out what is beside the point, and give only the summary.

      The council met on Tuesday, after a long discussion of parking fees. Inspectors have found rust in the bearings of Harrow Bridge, which will close in October for 11 weeks. Mill Bridge, repaired last spring, will take the traffic. The mayor also thanked the volunteers who planted tulips in the square.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["Harrow"]}
      - {"kind": "existence", "keywords": ["October"]}
      - {"kind": "existence", "keywords": ["11"]}
      - {"kind": "forbidden_words", "forbidden_words": ["tulips", "parking"]}
  - id: outage
    input: |-
      Summarise this in one sentence of at most 25 words. Say what expired, which service failed, and for how many minutes. Write numbers as digits, leave out what is beside the point, and give only the summary.

      Engineers first blamed the database, which proved to be healthy. The real cause was an expired certificate, which kept checkout down for 47 minutes. Search was not affected. The team, who had ordered pizza, will add a renewal alarm.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["certificate"]}
      - {"kind": "existence", "keywords": ["checkout"]}
      - {"kind": "existence", "keywords": ["47"]}
      - {"kind": "forbidden_words", "forbidden_words": ["pizza"]}
  - id: recall
    input: |-
      Summarise this in one sentence of at most 25 words. Say the product's name, the batch, and what buyers will get. Write numbers as digits, leave out what is beside the point, and give only the summary.

      The maker of the Brisa kettle, which celebrated its anniversary last month, is recalling batch K204 because the handle can come loose. Batches K203 and K205 are sound. Buyers will get a refund. The firm's toasters are made elsewhere.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["Brisa"]}
      - {"kind": "existence", "keywords": ["K204"]}
      - {"kind": "existence", "keywords": ["refund"]}
      - {"kind": "forbidden_words", "forbidden_words": ["anniversary", "toasters"]}
  - id: trial
    input: |-
      Summarise this in one sentence of at most 25 words. Say how many patients took part, by how many minutes sleep grew, and the main side effect. Write numbers as digits, leave out what is beside the point, and give only the summary.

      A clinic gave 340 patients either a new tablet or a dummy. Those on the tablet slept 26 minutes longer a night. The main side effect was nausea. The results were shown at a conference, whose keynote was on another subject.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["340"]}
      - {"kind": "existence", "keywords": ["26"]}
      - {"kind": "existence", "keywords": ["nausea"]}
      - {"kind": "forbidden_words", "forbidden_words": ["keynote"]}
  - id: launch-date
    input: |-
      Summarise this in one sentence of at most 25 words. Say the final launch day and the reason for the delay. Write numbers as digits, leave out what is beside the point, and give only the summary.

      Monday's note set the launch for 14 May. A second note moved it to 21 May. This morning the date was fixed for good at 18 June, because the translation is not finished. Separately, the canteen will be shut on Friday.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["18"]}
      - {"kind": "existence", "keywords": ["June"]}
      - {"kind": "existence", "keywords": ["translation"]}
      - {"kind": "forbidden_words", "forbidden_words": ["canteen"]}
  - id: supplier
    input: |-
      Summarise this in one sentence of at most 25 words. Say which supplier was chosen, for how many months, and why. Write numbers as digits, leave out what is beside the point, and give only the summary.

      Three bids came in. Norvik was cheapest, and Pellam had the handsomest brochure. The board chose Tessaro, for its longer warranty, on a contract of 18 months. The meeting ended early because of a fire drill.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["Tessaro"]}
      - {"kind": "existence", "keywords": ["18"]}
      - {"kind": "existence", "keywords": ["warranty"]}
      - {"kind": "forbidden_words", "forbidden_words": ["brochure", "drill"]}
  - id: harvest
    input: |-
      Summarise this in one sentence of at most 25 words. Say the crop, the percentage by which it fell, and the cause. Write numbers as digits, leave out what is beside the point, and give only the summary.

      Growers in the valley had expected a record year. Instead a late frost cut the apricot harvest by 35 percent. Plums, which flower later, were spared. The annual fair, with its brass band, will go ahead.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["apricot"]}
      - {"kind": "existence", "keywords": ["35"]}
      - {"kind": "existence", "keywords": ["frost"]}
      - {"kind": "forbidden_words", "forbidden_words": ["band"]}
  - id: complaint
    input: |-
      Summarise this in one sentence of at most 25 words. Say the order number, the damaged item, and what the customer wants. Write numbers as digits, leave out what is beside the point, and give only the summary.

      I have shopped with you for years, ever since my sister recommended you. Order 58213 came yesterday. The cushions are lovely, but the mirror is cracked. I do not want my money back, only a replacement. I am on holiday next month.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["58213"]}
      - {"kind": "existence", "keywords": ["mirror"]}
      - {"kind": "existence", "keywords": ["replacement"]}
      - {"kind": "forbidden_words", "forbidden_words": ["sister", "holiday"]}
  - id: library
    input: |-
      Summarise this in one sentence of at most 25 words. Say the new closing day, the month it starts, and the yearly saving. Write numbers as digits, leave out what is beside the point, and give only the summary.

      The town library, known for its stained glass, considered closing on Saturdays but dropped the idea after protests. From February it will close on Wednesdays instead, saving 900 pounds a year. The chess club is looking for members.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["Wednesday"]}
      - {"kind": "existence", "keywords": ["February"]}
      - {"kind": "existence", "keywords": ["900"]}
      - {"kind": "forbidden_words", "forbidden_words": ["glass", "chess"]}
  - id: results
    input: |-
      Summarise this in one sentence of at most 25 words. Say the percentage by which sales grew, the product behind it, and the country where sales fell. Write numbers as digits, leave out what is beside the point, and give only the summary.

      The company, which has just changed its logo, said that sales grew by 12 percent, thanks to helmets. Sales rose in every country but Portugal, where they fell. The chairman opened the call with a joke about golf.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["12"]}
      - {"kind": "existence", "keywords": ["helmet"]}
      - {"kind": "existence", "keywords": ["Portugal"]}
      - {"kind": "forbidden_words", "forbidden_words": ["logo", "golf"]}
  - id: wreck
    input: |-
      Summarise this in one sentence of at most 25 words. Say the ship's name, the year it sank, and its cargo. Write numbers as digits, leave out what is beside the point, and give only the summary.

      Divers who had set out to count seals have found the wreck of the Alcyone, built in 1871 and lost in 1893. Rumour long had it that she carried silver, but her hold is full of slate. One diver lost a camera on the way up.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["Alcyone"]}
      - {"kind": "existence", "keywords": ["1893"]}
      - {"kind": "existence", "keywords": ["slate"]}
      - {"kind": "forbidden_words", "forbidden_words": ["camera"]}
  - id: policy
    input: |-
      Summarise this in one sentence of at most 25 words. Say the new limit in days, the month it starts, and who is exempt. Write numbers as digits, leave out what is beside the point, and give only the summary.

      Expense claims could until now be filed within 90 days. From September the limit is 30 days. Contractors are exempt, though interns are not. The form keeps its yellow cover, and the photocopier on the second floor has been mended.
    expected:
      - {"kind": "number_words", "relation": "at most", "num_words": 25}
      - {"kind": "existence", "keywords": ["30"]}
      - {"kind": "existence", "keywords": ["September"]}
      - {"kind": "existence", "keywords": ["contractor"]}
      - {"kind": "forbidden_words", "forbidden_words": ["yellow", "photocopier"]}
