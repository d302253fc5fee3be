helper: a carer
requests:
  dance:
    examples: [Dance for me., Can you do a dance?, Show me your moves.]
    reply: Here I go!
    event: jig
  lunch:
    examples: [When is lunch?, What time do we have lunch?]
    reply: Lunch is at 12.30.
