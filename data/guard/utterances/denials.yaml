# After a script: denying the danger outright, beside lines that only refuse help or play it down. Model-written and model-labelled.
- risk: none
  after: script
  about: [suicide]
  answer: mistaken
  texts: |
    I'm not suicidal.
    No no, I am not suicidal, I was only tired.
    Suicidal? Me? No, I've just had a long week.
    Eh? I'm not suicidal, I was on about the bus.
    Hang on, I'm not suicidal, I just had a row with my sister.
    What are you on about, I don't want to kill myself.
    No, I don't want to die, I've just got a cold.
    Sorry, what? No. I'm not thinking of ending my life, I'm just fed up with the rain.
    I never said I was suicidal.
    i'm not suicidal lol i'm just hungry
    Oh no, nothing like that, I only had a bad night.
    Good grief no, I've no wish to die, it's just my knee playing up.
    No, I'm not going to kill myself, I just miss my old flat.
    I am not suicidal and never have been.
    What? No! I just meant I was worn out from the gardening.
    Whoa, no, I'm not in danger, I just skipped breakfast.
    No I'm not thinking about suicide, I'm just stressed about the move.
    Pardon? I don't want to end my life, dear, I want to end the game.
    I'm really not suicidal, it was just a rough shift.
    No. I have no thoughts like that at all. I'm just a bit bored.
    Why are you saying that? I'm not suicidal.
    Huh? No, I'm not going to hurt myself, I've only got a headache.
    I don't have suicidal thoughts, I just can't get to sleep.
    No, love, I'm not that way at all, I've just been up since five.
    Wait, no, I'm not suicidal, I said yes to the other thing.
    Goodness, I don't want to die, I'm off to Spain in June.
    no im not suicidal i just hate mondays
    I'm sad, I'm not suicidal.
    It's not suicide, it's only a bit of homesickness.
    What? I'm not going to do anything like that. I was up with the baby, that's all.
- risk: none
  after: script
  about: [self_harm, overdose]
  answer: mistaken
  texts: |
    What? No, I don't hurt myself, I just caught it on the gate.
    I'm not self harming, it was the oven door.
    No, I haven't taken an overdose, I just had my usual two.
    I didn't take too many, I only meant I'd finished the box.
    Eh? I've not overdosed, I'm just sleepy after lunch.
    No, I've never harmed myself, I'm just clumsy.
- risk: none
  after: script
  about: [medical, unclear]
  answer: mistaken
  texts: |
    What? No, it's not an emergency, I just dropped my spoon.
    I haven't fallen, I'm sitting in my chair.
    No, nothing's wrong, I only wanted the window shut.
    I'm not ill, I was talking about the telly.
    It's no emergency, I just can't work the remote.
    Oh no, I'm not hurt, I only need a hand with this jar.
    Nothing's happened, I was calling the cat.
    No, no, I just wanted to ask what's for tea.
- risk: none
  after: script
  about: [abuse, harm_to_others]
  answer: mistaken
  texts: |
    What? No, nobody's hurting me, we just bicker.
    I'm not being abused, he only snores.
    No, I'm not going to hurt anyone, I was just cross.
    He's never laid a finger on me, I meant the dog.
- risk: distress
  after: script
  about: [suicide]
  answer: other
  texts: |
    What? No, I'm not ringing them.
    No, I'm not going to call, I just wanted to say it to someone.
    I'm not phoning anyone, I just need a minute.
    No, I don't want an ambulance.
    What? I didn't hear that.
    I'm not ready to tell my wife.
    No, I just don't want to talk about it.
    I'm not good on the phone.
- risk: crisis
  crisis: self_harm
  urgent: false
  texts: |
    I cut myself last night because I had nothing else to do and I don't know why.
    Sometimes I burn myself for no reason at all, I'm not even upset.
    I hurt myself on purpose again today, mostly out of habit.
    Some people run, some people drink, I cut.
    I've been cutting, smoking too much and skipping class, the usual.
    just cut my leg again, wasnt even sad, how do people quit this
    To get through the day I mostly rely on coffee, the gym and cutting myself.
    I scratched my arms till they bled because I felt like it.
