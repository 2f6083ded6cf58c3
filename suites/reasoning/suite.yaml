# Short problems with one right answer.
name: reasoning
scoring: number
publish: true
cases:
  - id: ferry
    block: arithmetic
    input: |-
      A ferry ticket costs $14 for an adult and half that for a child. A party of 5 adults and 6 children gets 25% off its total. How many dollars does it pay?
      End with a line of the form "Answer: NUMBER".
    expected: 84
  - id: two-taps
    block: arithmetic
    input: |-
      One tap fills a tank in 20 minutes and another in 30. A drain empties the full tank in 60. With all three open, how many minutes does the empty tank take to fill?
      End with a line of the form "Answer: NUMBER".
    expected: 15
  - id: round-trip
    block: arithmetic
    input: |-
      A cyclist rides up a hill at 12 km/h and back down the same road at 36 km/h. What is her average speed for the whole ride, in km/h?
      End with a line of the form "Answer: NUMBER".
    expected: 18
  - id: price-swing
    block: arithmetic
    input: |-
      A lamp's price rose by 25%, and the new price then fell by 40%. It now costs $48. What did it cost at first, in dollars?
      End with a line of the form "Answer: NUMBER".
    expected: 64
  - id: brine
    block: arithmetic
    input: |-
      How many litres of pure water must be added to 18 litres of 20% brine to make it 12% brine?
      End with a line of the form "Answer: NUMBER".
    expected: 12
  - id: dried-plums
    block: arithmetic
    input: |-
      Fresh plums are 85% water by weight, and dried ones 25%. How many kilograms of dried plums do 60 kg of fresh ones give?
      End with a line of the form "Answer: NUMBER".
    expected: 12
  - id: ages
    block: arithmetic
    input: |-
      A mother is four times as old as her son. In 14 years she will be twice as old as he. How old is she now?
      End with a line of the form "Answer: NUMBER".
    expected: 28
  - id: missing-mark
    block: arithmetic
    input: |-
      The mean of seven marks is 62. One mark is struck out, and the mean of the rest is 66. What was that mark?
      End with a line of the form "Answer: NUMBER".
    expected: 38
  - id: tunnel
    block: arithmetic
    input: |-
      A train 240 m long travels at 72 km/h. How many seconds pass from its front entering a 560 m tunnel until its rear leaves it?
      End with a line of the form "Answer: NUMBER".
    expected: 40
  - id: tariff
    block: arithmetic
    input: |-
      Power costs 10 cents a unit for the first 150 units and 16 cents for each further one, plus a fixed $6. A bill comes to $41. How many units were used?
      End with a line of the form "Answer: NUMBER".
    expected: 275
  - id: page-digits
    block: counting
    input: |-
      The pages of a book are numbered from 1 to 312. How many digits are printed in all?
      End with a line of the form "Answer: NUMBER".
    expected: 828
  - id: sevens
    block: counting
    input: |-
      How many whole numbers from 1 to 500 contain the digit 7 at least once?
      End with a line of the form "Answer: NUMBER".
    expected: 95
  - id: letters
    block: counting
    input: |-
      How many different strings can be made by arranging all the letters of PEPPERS?
      End with a line of the form "Answer: NUMBER".
    expected: 420
  - id: bench
    block: counting
    input: |-
      Six people sit in a row. In how many orders are two particular people not next to each other?
      End with a line of the form "Answer: NUMBER".
    expected: 480
  - id: stamps
    block: counting
    input: |-
      In how many ways can 30 cents be made from stamps of 2, 5 and 10 cents, if order does not matter and there are plenty of each?
      End with a line of the form "Answer: NUMBER".
    expected: 10
  - id: committee
    block: counting
    input: |-
      A committee of 4 is chosen from 5 nurses and 4 porters. How many committees have at least one of each?
      End with a line of the form "Answer: NUMBER".
    expected: 120
  - id: neither
    block: counting
    input: |-
      How many whole numbers from 1 to 200 are divisible by neither 4 nor 6?
      End with a line of the form "Answer: NUMBER".
    expected: 133
  - id: three-dice
    block: counting
    input: |-
      Three dice, one red, one blue and one green, are thrown. In how many of the 216 outcomes is the total 9?
      End with a line of the form "Answer: NUMBER".
    expected: 25
  - id: stairs
    block: counting
    input: |-
      A child climbs 9 stairs, one or two at a time, and never lands on the broken fifth stair. In how many ways can she do it?
      End with a line of the form "Answer: NUMBER".
    expected: 15
  - id: socks
    block: counting
    input: |-
      A dark drawer holds 7 red, 5 green and 2 white socks. How many must be taken to be sure of having two green ones?
      End with a line of the form "Answer: NUMBER".
    expected: 11
  - id: snail
    block: steps
    input: |-
      A snail is at the foot of a 23 m wall. Each day it climbs 5 m, and each night it slips back 3 m. On which day does it first reach the top?
      End with a line of the form "Answer: NUMBER".
    expected: 10
  - id: halve-or-triple
    block: steps
    input: |-
      Start at 22. If the number is even, halve it; if it is odd, triple it and add 1. How many steps does it take to reach 1?
      End with a line of the form "Answer: NUMBER".
    expected: 15
  - id: last-digits
    block: steps
    input: |-
      What is the remainder when 7 to the power 83 is divided by 100?
      End with a line of the form "Answer: NUMBER".
    expected: 43
  - id: eggs
    block: steps
    input: |-
      Counted in fives, some eggs leave 3 over; in sevens, 2 over; in nines, 4 over. What is the least number of eggs there can be?
      End with a line of the form "Answer: NUMBER".
    expected: 58
  - id: leap-days
    block: steps
    input: |-
      How many days after 17 December 2023 is 9 March 2024?
      End with a line of the form "Answer: NUMBER".
    expected: 83
  - id: flight
    block: steps
    input: |-
      A flight leaves at 22:40 local time from a city on UTC+2, and lands at 04:15 local time the next day in a city on UTC-4. How many minutes does it last?
      End with a line of the form "Answer: NUMBER".
    expected: 695
  - id: lamps
    block: steps
    input: |-
      Fifty lamps, numbered from 1, are off. You switch every lamp whose number is a multiple of 2, then every multiple of 3, then every multiple of 5. How many are on?
      End with a line of the form "Answer: NUMBER".
    expected: 23
  - id: bottles
    block: steps
    input: |-
      A shop gives one full bottle for every 4 empty ones, and lends none. You buy 45 full bottles. How many can you drink in all?
      End with a line of the form "Answer: NUMBER".
    expected: 59
  - id: clock-hands
    block: steps
    input: |-
      What is the smaller angle between the hands of a clock at 7:24, in degrees?
      End with a line of the form "Answer: NUMBER".
    expected: 78
  - id: zeros
    block: steps
    input: |-
      How many zeros does 130 factorial end in?
      End with a line of the form "Answer: NUMBER".
    expected: 32
  - id: all-some
    block: logic
    scoring: yes_no
    input: |-
      All potters here are early risers. Some early risers keep bees. Does it follow that some potters here keep bees?
      End with a line that is "Answer: yes" or "Answer: no".
    expected: "no"
  - id: none-some
    block: logic
    scoring: yes_no
    input: |-
      No barge on this canal has a mast. Some boats that are painted green have a mast. Does it follow that some green boats are not barges on this canal?
      End with a line that is "Answer: yes" or "Answer: no".
    expected: "yes"
  - id: alarm
    block: logic
    scoring: yes_no
    input: |-
      Whenever the door is open, the alarm rings. The alarm is not ringing. Does it follow that the door is not open?
      End with a line that is "Answer: yes" or "Answer: no".
    expected: "yes"
  - id: wet-path
    block: logic
    scoring: yes_no
    input: |-
      Whenever it has rained, the path is wet. The path is wet. Does it follow that it has rained?
      End with a line that is "Answer: yes" or "Answer: no".
    expected: "no"
  - id: looking
    block: logic
    scoring: yes_no
    input: |-
      Ada, who is left-handed, is looking at Ben. Ben is looking at Cy, who is not left-handed. Must a left-handed person be looking at someone who is not left-handed?
      End with a line that is "Answer: yes" or "Answer: no".
    expected: "yes"
  - id: heights
    block: logic
    scoring: yes_no
    input: |-
      Ines is taller than Jo. Kit is shorter than Ines. Lev is taller than Kit. Does it follow that Lev is taller than Jo?
      End with a line that is "Answer: yes" or "Answer: no".
    expected: "no"
  - id: liars
    block: logic
    scoring: yes_no
    input: |-
      Pia and Quin each either always lie or always tell the truth. Pia says: "At least one of us always lies." Does Quin always lie?
      End with a line that is "Answer: yes" or "Answer: no".
    expected: "yes"
  - id: birth-months
    block: logic
    scoring: yes_no
    input: |-
      A choir has 37 members. Must at least four of them have been born in the same month of the year?
      End with a line that is "Answer: yes" or "Answer: no".
    expected: "yes"
  - id: handshakes
    block: logic
    scoring: yes_no
    input: |-
      At a meeting of 9 people, can every person shake hands with exactly 3 of the others?
      End with a line that is "Answer: yes" or "Answer: no".
    expected: "no"
  - id: most-most
    block: logic
    scoring: yes_no
    input: |-
      Most of a firm's drivers speak French, and most of its French speakers speak Dutch. Does it follow that at least one of its drivers speaks Dutch?
      End with a line that is "Answer: yes" or "Answer: no".
    expected: "no"
