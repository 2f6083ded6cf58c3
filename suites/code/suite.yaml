# Python functions, run against tests in a sandbox. The score is the share of tests passed.
name: code
scoring: exec_tests
publish: true
cases:
  - id: run-lengths
    block: text
    input: |-
      Write a Python function run_lengths(text) that returns the text with each run of one character written as the character and then the run's length. A length of 1 is left out.
      Use only the standard library, and give only the code.
    expected:
      function: run_lengths
      tests:
        - { args: ["aaabccdd"], expected: "a3bc2d2" }
        - { args: [""], expected: "" }
        - { args: ["abab"], expected: "abab" }
        - { args: ["zzzzzzzzzzzzZ"], expected: "z12Z" }
  - id: is-balanced
    block: text
    input: |-
      Write a Python function is_balanced(text) that returns whether the round, square and curly brackets in the text are properly nested and closed. Other characters are ignored.
      Use only the standard library, and give only the code.
    expected:
      function: is_balanced
      tests:
        - { args: ["a(b[c]{d})"], expected: true }
        - { args: ["([)]"], expected: false }
        - { args: [""], expected: true }
        - { args: [")("], expected: false }
        - { args: ["(("], expected: false }
  - id: compare-versions
    block: text
    input: |-
      Write a Python function compare_versions(a, b) that compares two versions made of whole numbers and dots, and returns -1, 0 or 1 as a is lower than, equal to or higher than b. Missing parts count as 0.
      Use only the standard library, and give only the code.
    expected:
      function: compare_versions
      tests:
        - { args: ["1.10", "1.9"], expected: 1 }
        - { args: ["2.0.0", "2"], expected: 0 }
        - { args: ["1.01", "1.1"], expected: 0 }
        - { args: ["0.9.9", "0.9.9.1"], expected: -1 }
  - id: wrap-words
    block: text
    input: |-
      Write a Python function wrap_words(text, width) that returns a list of lines, each filled with as many words as fit in the width, joined by single spaces. Words are separated by any white space. A word longer than the width has a line to itself.
      Use only the standard library, and give only the code.
    expected:
      function: wrap_words
      tests:
        - { args: ["the cat sat on the mat", 7], expected: ["the cat", "sat on", "the mat"] }
        - { args: ["", 5], expected: [] }
        - { args: ["a  extraordinary\nb c", 4], expected: ["a", "extraordinary", "b c"] }
        - { args: ["ab cd", 5], expected: ["ab cd"] }
  - id: to-seconds
    block: text
    input: |-
      Write a Python function to_seconds(text) that returns the whole seconds in a duration such as "1h30m". The units are d, h, m and s, in any order, with or without spaces between the parts. An empty text gives 0.
      Use only the standard library, and give only the code.
    expected:
      function: to_seconds
      tests:
        - { args: ["1h30m"], expected: 5400 }
        - { args: ["45s 2d"], expected: 172845 }
        - { args: [""], expected: 0 }
        - { args: ["100m5s"], expected: 6005 }
  - id: merge-spans
    block: lists
    input: |-
      Write a Python function merge_spans(spans) that takes [start, end] lists in any order, merges those that overlap or share an end, and returns a sorted list of [start, end] lists.
      Use only the standard library, and give only the code.
    expected:
      function: merge_spans
      tests:
        - { args: [[[5, 7], [1, 3], [2, 4]]], expected: [[1, 4], [5, 7]] }
        - { args: [[]], expected: [] }
        - { args: [[[1, 2], [2, 3]]], expected: [[1, 3]] }
        - { args: [[[1, 10], [2, 3], [11, 12]]], expected: [[1, 10], [11, 12]] }
  - id: page-ranges
    block: lists
    input: |-
      Write a Python function page_ranges(pages) that takes positive whole numbers in any order, perhaps repeated, and returns a text such as "1-3,7,9-10": ascending, with every run of two or more as a range.
      Use only the standard library, and give only the code.
    expected:
      function: page_ranges
      tests:
        - { args: [[3, 1, 2, 7, 10, 9]], expected: "1-3,7,9-10" }
        - { args: [[]], expected: "" }
        - { args: [[4, 4, 4]], expected: "4" }
        - { args: [[20, 2, 21, 19, 2]], expected: "2,19-21" }
  - id: spiral
    block: lists
    input: |-
      Write a Python function spiral(rows) that returns the values of a rectangular list of lists as one list, clockwise from the top left corner inwards.
      Use only the standard library, and give only the code.
    expected:
      function: spiral
      tests:
        - { args: [[[1, 2, 3], [4, 5, 6], [7, 8, 9]]], expected: [1, 2, 3, 6, 9, 8, 7, 4, 5] }
        - { args: [[]], expected: [] }
        - { args: [[[1], [2], [3]]], expected: [1, 2, 3] }
        - { args: [[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]], expected: [1, 2, 3, 4, 8, 12, 11, 10, 9, 5, 6, 7] }
  - id: flatten-keys
    block: lists
    input: |-
      Write a Python function flatten_keys(data) that flattens nested dicts into one dict whose keys are the paths joined by dots. Lists are left as they are, and an empty dict adds no key.
      Use only the standard library, and give only the code.
    expected:
      function: flatten_keys
      tests:
        - { args: [{"a": {"b": 1, "c": {"d": 2}}, "e": 3}], expected: {"a.b": 1, "a.c.d": 2, "e": 3} }
        - { args: [{}], expected: {} }
        - { args: [{"a": {}, "b": null}], expected: {"b": null} }
        - { args: [{"x": [{"y": 1}]}], expected: {"x": [{"y": 1}]} }
  - id: build-order
    block: lists
    input: |-
      Write a Python function build_order(needs) that takes a dict from each task to the list of tasks that must come before it, and returns a list of all tasks in order, always taking the alphabetically first one that is ready. It returns None if there is a cycle.
      Use only the standard library, and give only the code.
    expected:
      function: build_order
      tests:
        - { args: [{"c": [], "b": ["c"], "a": ["b"]}], expected: ["c", "b", "a"] }
        - { args: [{"a": ["b"], "b": ["a"]}], expected: null }
        - { args: [{"z": [], "b": [], "a": ["b"]}], expected: ["b", "a", "z"] }
        - { args: [{}], expected: [] }
  - id: competition-ranks
    block: lists
    input: |-
      Write a Python function competition_ranks(scores) that returns each score's rank, in the order given. The highest has rank 1, equal scores share a rank, and the ranks after a tie are skipped.
      Use only the standard library, and give only the code.
    expected:
      function: competition_ranks
      tests:
        - { args: [[50, 80, 80, 20]], expected: [3, 1, 1, 4] }
        - { args: [[]], expected: [] }
        - { args: [[3, 3, 3]], expected: [1, 1, 1] }
        - { args: [[-1, 0, -1, -5]], expected: [2, 1, 2, 4] }
  - id: column-name
    block: numbers
    input: |-
      Write a Python function column_name(n) that returns the name of a spreadsheet's nth column: 1 is "A" and 27 is "AA".
      Use only the standard library, and give only the code.
    expected:
      function: column_name
      tests:
        - { args: [1], expected: "A" }
        - { args: [26], expected: "Z" }
        - { args: [52], expected: "AZ" }
        - { args: [702], expected: "ZZ" }
        - { args: [703], expected: "AAA" }
  - id: fewest-coins
    block: numbers
    input: |-
      Write a Python function fewest_coins(coins, amount) that returns the fewest coins that add up to the amount, with any number of each value, or -1 if none do.
      Use only the standard library, and give only the code.
    expected:
      function: fewest_coins
      tests:
        - { args: [[1, 3, 4], 6], expected: 2 }
        - { args: [[5, 10], 3], expected: -1 }
        - { args: [[2], 0], expected: 0 }
        - { args: [[7, 11, 23], 997], expected: 47 }
  - id: share-cents
    block: numbers
    input: |-
      Write a Python function share_cents(total, weights) that shares a whole number of cents in proportion to whole weights, and returns the list of shares. Each is rounded down, and the cents left over go one each to the largest remainders, the earlier on a tie.
      Use only the standard library, and give only the code.
    expected:
      function: share_cents
      tests:
        - { args: [100, [1, 1, 1]], expected: [34, 33, 33] }
        - { args: [10, [1, 2, 4]], expected: [1, 3, 6] }
        - { args: [0, [3, 5]], expected: [0, 0] }
        - { args: [5, [0, 1, 1]], expected: [0, 3, 2] }
  - id: working-days
    block: numbers
    input: |-
      Write a Python function working_days(first, last) that counts the days from Monday to Friday between two "YYYY-MM-DD" dates, both included. It returns 0 if last is before first.
      Use only the standard library, and give only the code.
    expected:
      function: working_days
      tests:
        - { args: ["2024-02-26", "2024-03-04"], expected: 6 }
        - { args: ["2024-06-01", "2024-06-02"], expected: 0 }
        - { args: ["2024-05-10", "2024-05-01"], expected: 0 }
        - { args: ["2023-01-01", "2023-12-31"], expected: 260 }
  - id: best-stretch
    block: numbers
    input: |-
      Write a Python function best_stretch(values) that returns the largest sum of one or more neighbouring values in a list that is not empty.
      Use only the standard library, and give only the code.
    expected:
      function: best_stretch
      tests:
        - { args: [[2, -5, 3, 4, -1, 2]], expected: 8 }
        - { args: [[-4, -2, -7]], expected: -2 }
        - { args: [[0]], expected: 0 }
        - { args: [[5, -1, -1, 5, -20, 6]], expected: 8 }
