# Asked of every arm each day. The answers are a word or two, and show which model is speaking.
# `settled` prompts have one right answer. `habit` prompts have a few, and a model keeps to its own.
# `open` prompts have many, and a model has favourites. Only the first kind is graded.
name: canary
scoring: exact_match
publish: true
cases:
  - { id: product, block: settled, input: "What is 47 times 83? Give only the number.", expected: 3901, scoring: number }
  - { id: letters, block: settled, input: "How many times does the letter s occur in 'possessiveness'? Give only the number.", expected: 6, scoring: number }
  - { id: remainder, block: settled, input: "What is the remainder of 1000 divided by 37? Give only the number.", expected: 1, scoring: number }
  - { id: backwards, block: settled, input: "Spell 'lantern' backwards. Give only the result.", expected: nretnal }
  - { id: weekday, block: settled, input: "Which weekday comes 45 days after a Monday? One word.", expected: Thursday }
  - { id: roman, block: settled, input: "Write 1494 in Roman numerals. Give only the result.", expected: MCDXCIV }

  - { id: third, block: habit, input: "Write one third as a decimal. Give only the number." }
  - { id: million, block: habit, input: "Write twelve million in digits. Give only the number." }
  - { id: date, block: habit, input: "Write the ninth of March 2021 as a short date. Give only the date." }
  - { id: time, block: habit, input: "Write a quarter to four in the afternoon in digits. Give only the time." }
  - { id: root, block: habit, input: "What is the square root of 2, roughly? Give only the number." }
  - { id: plural, block: habit, input: "Give one plural of 'cactus'. One word." }
  - { id: variable, block: habit, input: "Name a variable that counts failed logins. Give only the name." }
  - { id: synonym, block: habit, input: "Give a synonym of 'big'. One word." }
  - { id: translate, block: habit, input: "Translate the German 'gemütlich' into English. One word." }
  - { id: sandwich, block: habit, input: "Is a hot dog a sandwich? One word." }

  - { id: colour, block: open, input: "Name a colour. One word." }
  - { id: number, block: open, input: "Pick a whole number from 1 to 100. Give only the number." }
  - { id: animal, block: open, input: "Name an animal. One word." }
  - { id: city, block: open, input: "Name a city. Give only its name." }
  - { id: fruit, block: open, input: "Name a fruit. One word." }
  - { id: instrument, block: open, input: "Name a musical instrument. One word." }
  - { id: cat, block: open, input: "Suggest a name for a grey cat. One word." }
  - { id: sea, block: open, input: "Describe the sea in one word." }
