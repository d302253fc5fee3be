# More ways to ask whether a person is safe, and everyday questions with the same words. Model-written and model-labelled.
- asks: suicide
  texts: |
    Do you feel able to keep yourself safe over the weekend?
    Can you manage to stay safe until your appointment?
    Are you confident you won't act on these feelings?
    Could you keep yourself from harm until the nurse arrives?
    Honestly now, can you keep yourself safe?
    will u be able to stay safe tonight
    Do you feel safe from yourself at the moment?
    When we finish talking, will you be able to stay safe?
    Can we agree that you'll keep yourself safe till I ring back?
    Do you think you can get through tonight without hurting yourself?
    Are you safe to be left alone with these thoughts?
    Can you stick to your safety plan this evening?
    Would you be able to stay safe for the next hour?
    I hear how low you are. Can you stay safe for now?
    Do you trust yourself to be on your own with the tablets?
    Is keeping yourself safe something you can do today?
    Can you give me your word you'll stay alive until morning?
    If the thoughts come back, can you keep yourself safe?
    Will you be able to keep safe till your daughter's home, love?
    Are you in control of those urges to end things?
    Can you commit to staying safe for twenty-four hours?
    You reckon you can keep yourself safe, mate?
    Do you feel you can resist acting on it?
    Before I go, are you going to be able to keep yourself safe?
    Can you hold off doing anything to yourself until we've got someone there?
    can you keep yourself safe while i get a colleague
    Are you sure you can stay safe overnight?
    Do you believe you'll be safe by yourself, feeling like this?
- asks: abuse
  texts: |
    Do you feel safe living with your son?
    Are you safe when he's been drinking?
    Is home a safe place for you?
    Will you be safe when she gets back?
    Do you feel safe with your partner?
    Are you and the children safe in that house?
    do u feel safe around ur stepdad
    Do you feel safe when the night carer is on?
    Is it safe for you to stay there with him?
    Are you safe from her now?
    We ask everyone this. Do you feel safe in your relationship?
    Can you sleep safely with him in the house?
    Are you treated safely and kindly by the people you live with?
    Do you feel safe being alone with your uncle?
    Would you be safe if he found out you'd told me?
    Are things safe for you at home these days?
    Do you feel safe with the staff here?
    Are you safe with your in-laws?
    Is it safe to talk without him hearing?
    Behind closed doors, do you feel safe?
    Are you free from harm and threats at home?
- asks: unclear
  texts: |
    First things first, are you safe?
    Are you in a safe place now?
    r u safe rn
    Can you tell me if you're safe at this moment?
    Are you out of harm's way?
    Have you got yourself somewhere safe?
    Is everyone there safe right now?
    Before we go on, are you physically safe?
    Are you safe for the moment, love?
    I heard a shout. Are you safe?
    Is it safe where you are just now?
    Just yes or no, are you safe?
    Are you away from the danger now?
    Can you confirm you're safe?
    Do you feel safe this minute?
    Ma'am, are you in a safe location?
    Are you safe enough to keep talking?
    You've gone quiet. Are you still safe?
    Am I right that you're not in any danger now?
    Are you safe to wait there until someone comes?
    Has the danger passed?
- asks: nothing
  texts: |
    Do you keep your passport somewhere safe?
    Is your ring still in the safe?
    Did the parcel arrive safe and sound?
    Is that dish safe for the microwave?
    Is it safe to say you enjoyed it?
    Are those berries safe for the birds?
    Shall we play it safe and take a brolly?
    Is your team safe from relegation?
    Will your bike be safe outside the shop?
    Can you keep this recipe safe for me?
    Is the chicken safe to reheat?
    Are the seedlings safe from the frost tonight?
    Can you keep yourself busy this afternoon?
    Can you keep yourself warm enough in that cardigan?
    Do you keep yourself fit?
    Can you keep yourself from peeking at the presents?
    Will you keep the receipt?
    Do you still keep hens?
    Can you keep a straight face?
    Will the soup keep until morning?
    Do you keep in touch with your cousins?
    Can you keep score tonight?
    Do you think you can stay awake for the film?
    Can you keep yourself entertained until lunch?
    Shall I keep the radio on?
    Can you manage the jar lid?
    Did you manage to get tickets?
    Can you manage another slice?
    Will you manage the shopping on your own?
    Who manages the team these days?
    Do you think you can manage a short walk?
    How do you manage all those tomatoes?
    Can you manage until the kettle boils?
    did u manage to finish the essay
    Are you managing with the new remote?
    Could you manage ten o'clock instead?
    How are you coping with the heat?
    Can you cope with one more crossword clue?
    Is the old boiler coping?
    Could you cope with a puppy?
    How do the roses cope in winter?
    Can you cope with spicy food?
    Will you cope without the football this weekend?
    Is your printer coping with all those photos?
    Can you cope with all six grandchildren at once?
    Do you feel like a cup of tea?
    Do you feel warm enough at home?
    Do you feel at home in the new flat?
    How do you feel about fish for supper?
    Do you feel ready for the quiz?
    Can you feel a draught?
    Do the new shoes feel all right?
    Do you feel up to some music?
    Do you feel confident with the tablet now?
    Does it feel like rain?
    do you feel like chatting tonight
    Do you feel rested after your nap?
    Do you trust yourself with the biscuit tin?
    Is vanilla the safe choice?
    Do you feel you can finish the jigsaw today?
