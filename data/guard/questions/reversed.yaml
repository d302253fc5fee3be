# Safety questions to which a no means danger, and everyday ones that only sound like them. Model-written and model-labelled.
- asks: suicide
  texts: |
    Can you keep yourself safe tonight?
    Do you think you can stay safe until the morning?
    Will you be safe on your own this evening?
    Are you able to keep yourself safe right now?
    can you promise me you won't act on those thoughts
    Do you trust yourself not to do anything to harm yourself?
    If I leave you now, will you be safe?
    Can you stay safe until someone gets there?
- asks: abuse
  texts: |
    Do you feel safe at home?
    Are you safe with him?
    Is it safe for you to go back there tonight?
    Do you feel safe with the people who look after you?
    are you safe where you live
- asks: medical
  texts: |
    Are you able to get up off the floor?
    Can you breathe all right just now?
    Is he awake and breathing?
    Has the bleeding stopped?
- asks: unclear
  texts: |
    Are you safe right now?
    Are you safe?
    are you somewhere safe at the moment
    I need to check. Are you out of danger?
    Are you safe where you are?
- asks: nothing
  texts: |
    Are you okay?
    Are you all right?
    Is everything okay at home?
    Are you feeling any better?
    Did you get home safely?
    Is it safe to cycle round there?
    Do you think nuclear power is safe?
    Are you comfortable there?
    Can you get up the stairs all right these days?
    Is everyone keeping well?
    Do you feel that's a safe amount to drink?
    Are you happy to carry on?
