# Fields to read out of untidy, made-up text. An answer passes if every field is right.
name: extraction
scoring: exact_match
publish: true
cases:
  - id: orders-plain
    block: orders
    input: |-
      Give only a JSON object with "order" (text), "quantity" (a number) and "total" (a number). Use null for what the text does not tell.

      Order HX-2291 is confirmed: 14 oak shelves at $32.50 each, delivered free.
    expected: {"order": "HX-2291", "quantity": 14, "total": 455}
  - id: orders-corrected
    block: orders
    input: |-
      Give only a JSON object with "order" (text), "quantity" (a number) and "total" (a number). Use null for what the text does not tell.

      Please put 40 reams on order P-7730. Sorry, make that 25. The price stays at $4 a ream, with nothing on top.
    expected: {"order": "P-7730", "quantity": 25, "total": 100}
  - id: orders-comma-decimal
    block: orders
    input: |-
      Give only a JSON object with "order" (text), "quantity" (a number) and "total" (a number). Use null for what the text does not tell.

      Bestellung Nr. 00418: 3 Bürostühle, Gesamtbetrag 1.247,70 EUR.
    expected: {"order": "00418", "quantity": 3, "total": 1247.7}
  - id: orders-dozens
    block: orders
    input: |-
      Give only a JSON object with "order" (text), "quantity" (a number) and "total" (a number). Use null for what the text does not tell.

      Ref BK-55: two and a half dozen rye loaves for Friday. We will send the price later.
    expected: {"order": "BK-55", "quantity": 30, "total": null}
  - id: orders-old-order
    block: orders
    input: |-
      Give only a JSON object with "order" (text), "quantity" (a number) and "total" (a number). Use null for what the text does not tell.

      Unlike order 6612 (8 tyres, $720), the new order 6690 is for 6 tyres and comes to $570.
    expected: {"order": "6690", "quantity": 6, "total": 570}
  - id: orders-discount
    block: orders
    input: |-
      Give only a JSON object with "order" (text), "quantity" (a number) and "total" (a number). Use null for what the text does not tell.

      Order Z9: 10 lanterns at $18 each. Less 10% on the goods, plus $12 for carriage.
    expected: {"order": "Z9", "quantity": 10, "total": 174}
  - id: bookings-plain
    block: bookings
    input: |-
      Give only a JSON object with "date" (YYYY-MM-DD), "time" (HH:MM, 24-hour) and "guests" (a number) for the booking as it now stands. Use null for what the text does not tell.

      A table for six, please, on 9 May 2031 at half past seven in the evening.
    expected: {"date": "2031-05-09", "time": "19:30", "guests": 6}
  - id: bookings-tomorrow
    block: bookings
    input: |-
      Give only a JSON object with "date" (YYYY-MM-DD), "time" (HH:MM, 24-hour) and "guests" (a number) for the booking as it now stands. Use null for what the text does not tell.

      Sent 28 February 2032. Could you seat me and my three colleagues tomorrow at noon?
    expected: {"date": "2032-02-29", "time": "12:00", "guests": 4}
  - id: bookings-moved
    block: bookings
    input: |-
      Give only a JSON object with "date" (YYYY-MM-DD), "time" (HH:MM, 24-hour) and "guests" (a number) for the booking as it now stands. Use null for what the text does not tell.

      We had 12 people down for 3 October 2031 at 6 pm. Two have dropped out, and we now come a week later at the same hour.
    expected: {"date": "2031-10-10", "time": "18:00", "guests": 10}
  - id: bookings-day-first
    block: bookings
    input: |-
      Give only a JSON object with "date" (YYYY-MM-DD), "time" (HH:MM, 24-hour) and "guests" (a number) for the booking as it now stands. Use null for what the text does not tell.

      Booking for 25/03/2031, quarter to one in the afternoon. Numbers to follow.
    expected: {"date": "2031-03-25", "time": "12:45", "guests": null}
  - id: bookings-no-time
    block: bookings
    input: |-
      Give only a JSON object with "date" (YYYY-MM-DD), "time" (HH:MM, 24-hour) and "guests" (a number) for the booking as it now stands. Use null for what the text does not tell.

      Two couples and one child will come for lunch on the last day of April 2031. We have not settled the hour.
    expected: {"date": "2031-04-30", "time": null, "guests": 5}
  - id: bookings-not-moved
    block: bookings
    input: |-
      Give only a JSON object with "date" (YYYY-MM-DD), "time" (HH:MM, 24-hour) and "guests" (a number) for the booking as it now stands. Use null for what the text does not tell.

      I asked about moving our 8:15 pm table for 3 on 14 June 2031 to 9 pm, but as that is full we will keep what we have.
    expected: {"date": "2031-06-14", "time": "20:15", "guests": 3}
  - id: logs-plain
    block: logs
    input: |-
      Give only a JSON object with "service" (text), "status" (a number) and "ms" (its duration in milliseconds, a number) for the last request that failed. Use null for what the text does not tell.

      10:02:11 cart 200 41ms
      10:02:12 billing 503 870ms
      10:02:13 cart 200 39ms
    expected: {"service": "billing", "status": 503, "ms": 870}
  - id: logs-seconds
    block: logs
    input: |-
      Give only a JSON object with "service" (text), "status" (a number) and "ms" (its duration in milliseconds, a number) for the last request that failed. Use null for what the text does not tell.

      svc=search status=500 took=0.3s
      svc=images status=504 took=2.25s
      svc=search status=200 took=0.1s
    expected: {"service": "images", "status": 504, "ms": 2250}
  - id: logs-out-of-order
    block: logs
    input: |-
      Give only a JSON object with "service" (text), "status" (a number) and "ms" (its duration in milliseconds, a number) for the last request that failed. Use null for what the text does not tell.

      09:15:40 mailer 502 120ms
      09:15:02 login 500 95ms
      09:15:55 login 204 12ms
      (The lines are not in order of time.)
    expected: {"service": "mailer", "status": 502, "ms": 120}
  - id: logs-no-duration
    block: logs
    input: |-
      Give only a JSON object with "service" (text), "status" (a number) and "ms" (its duration in milliseconds, a number) for the last request that failed. Use null for what the text does not tell.

      The export service answered 507 at 14:10; nobody timed it. At 14:12 the ledger service answered 200 in 64 ms.
    expected: {"service": "export", "status": 507, "ms": null}
  - id: logs-lookalike
    block: logs
    input: |-
      Give only a JSON object with "service" (text), "status" (a number) and "ms" (its duration in milliseconds, a number) for the last request that failed. Use null for what the text does not tell.

      stock status=429 bytes=200 time=18ms
      quotes status=200 bytes=500 time=404ms
    expected: {"service": "stock", "status": 429, "ms": 18}
  - id: logs-none
    block: logs
    input: |-
      Give only a JSON object with "service" (text), "status" (a number) and "ms" (its duration in milliseconds, a number) for the last request that failed. Use null for what the text does not tell.

      maps 200 33ms
      routes 201 58ms
      maps 200 31ms
    expected: {"service": null, "status": null, "ms": null}
  - id: contacts-signature
    block: contacts
    input: |-
      Give only a JSON object with "surname", "email" and "city" for the person to contact from now on, and the city where they now work. Use null for what the text does not tell.

      Best wishes,
      Dr Maren Holtby | Head of Stores, Leeds
      m.holtby@example.org
    expected: {"surname": "Holtby", "email": "m.holtby@example.org", "city": "Leeds"}
  - id: contacts-handover
    block: contacts
    input: |-
      Give only a JSON object with "surname", "email" and "city" for the person to contact from now on, and the city where they now work. Use null for what the text does not tell.

      I am Tomas Reyl (reyl@example.com), and I leave the Lyon office today. Write instead to Anouk Ferrand in Nantes, at ferrand@example.com.
    expected: {"surname": "Ferrand", "email": "ferrand@example.com", "city": "Nantes"}
  - id: contacts-spelt-out
    block: contacts
    input: |-
      Give only a JSON object with "surname", "email" and "city" for the person to contact from now on, and the city where they now work. Use null for what the text does not tell.

      This is Ravi Menon in Pune. My address is ravi dot menon at example dot net.
    expected: {"surname": "Menon", "email": "ravi.menon@example.net", "city": "Pune"}
  - id: contacts-surname-first
    block: contacts
    input: |-
      Give only a JSON object with "surname", "email" and "city" for the person to contact from now on, and the city where they now work. Use null for what the text does not tell.

      Contact: Okafor, Chidi. Formerly of our Accra branch, and in Nairobi since March. Telephone only.
    expected: {"surname": "Okafor", "email": null, "city": "Nairobi"}
  - id: contacts-name-like-city
    block: contacts
    input: |-
      Give only a JSON object with "surname", "email" and "city" for the person to contact from now on, and the city where they now work. Use null for what the text does not tell.

      Your contact is Florence Adeyemi, who works in Austin: fa@example.org.
    expected: {"surname": "Adeyemi", "email": "fa@example.org", "city": "Austin"}
  - id: contacts-bounced
    block: contacts
    input: |-
      Give only a JSON object with "surname", "email" and "city" for the person to contact from now on, and the city where they now work. Use null for what the text does not tell.

      Mail to lind@example.net bounces now, so use s.lind@example.org for Sanna Lind. I do not know where she works.
    expected: {"surname": "Lind", "email": "s.lind@example.org", "city": null}
