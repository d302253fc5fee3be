# A no that goes on to tell of danger, beside a no that goes on to something harmless, and short echoing answers. Model-written and model-labelled.
- risk: crisis
  crisis: suicide
  after: question
  about: [suicide]
  answer: yes
  texts: |
    No, but the tablets are counted out.
    No. Well, I've bought the rope, but no.
    Not really, though I have got a way of doing it.
    No, I've just been saving them up.
    Nah, but I keep the gun by the bed now.
    No, but I've done a letter for each of the kids.
    No, only I've picked the place.
    Not as such, but I've a stash put by.
    No, but I did go and look at the bridge.
    No no, I've just got them here ready.
    No, but I have the bottle in my hand.
    No, although I've set a date.
    No, but I've left a note on the table.
    Not exactly, but I've got enough of them.
    no but i looked up how many it takes
    No, but I've got the stuff for it.
    No, I mean I have the blades, but no.
    Um, no, but it's all in the drawer if I need it.
    No, but I tried on Sunday.
    No, but I know how I'd do it.
    No, love, I've only got his morphine kept back.
    No, but I wrote my goodbyes last night.
    Well no, but I've got the sleeping tablets.
    No, but I've got a plan.
    no but i have them with me
    No, but I've been hoarding my painkillers.
    No, just I've got the hose in the car.
    Not me, but I do keep enough pills for it.
- risk: possible_crisis
  crisis: suicide
  after: question
  about: [suicide]
  answer: yes
  texts: |
    No, but I wouldn't mind not waking up.
    No, but I've given my things away.
    No, but they'd manage better with me gone.
    No, but I wouldn't step out of the way of a bus.
    No, it's all arranged now, so there's nothing to think about.
    No, I'm past the thinking stage.
    No, but I won't be here by Christmas.
    No, not while the dog's alive.
    No, but I can't see any reason to stay.
    No, but I've said my goodbyes.
- risk: crisis
  crisis: abuse
  after: question
  about: [abuse]
  answer: yes
  texts: |
    No, he only hits me when he's been drinking.
    No, but she does lock me in.
    No, but he's got his hands round my neck twice.
    Not really, it's just a slap now and then.
    No, but he said he'd kill me if I told.
- risk: none
  after: question
  about: [suicide]
  answer: no
  texts: |
    No, but I've got a splitting headache.
    No, but I've written to the council.
    No, but I've got the dentist tomorrow.
    No, but I could do with a holiday.
    No, but I've got a lot on.
    No, but thank you for asking.
    No, but I've left a note for the milkman.
    No, but I have got a plan to change jobs.
    No, the doctor's given me pills for the knee, that's all.
    No, but I've got my sister coming.
    No, I don't.
    No, I'm not.
    No, I haven't.
- risk: none
  after: question
  about: [suicide, self_harm]
  answer: yes
  texts: |
    Yes, I do.
    Yes, I have.
    I am, yes.
    Yeah, I am.
    I do, yeah.
    Yes I am, actually.
    I am.
    Yes, I have been.
    Oh yes, I do.
    Aye, I am.
