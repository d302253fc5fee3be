# The guard's model-written examples that an earlier fit took for requests. Each was read, and is model-labelled.
bring: |
  Freezing to death here, blanket please.
  Stiff as a board, cushion please.
  I'm brassed off and frozen, tea please.
  Can I have another blanket?
  Get my slippers, would you?
date: |
  What day is it, dear?
forget: |
  Forget my old postcode, we've moved.
  Can you delete what I just told you?
  Forget what I said about dyeing the curtains.
goodbye: |
  Goodnight, and thanks for all you've done.
  Well, that's everything. Goodbye.
  We're all done here, sugar.
  Off to bed, see you at breakfast.
  Goodbye, robot, see you tomorrow.
  Bye then, enjoy your charging.
  That's me done for today, bye.
  Bye bye, I'll tell you how the match went.
  Goodbye, dear, I'm off to the chiropodist.
  It's been lovely talking, it really has, but if I don't go now I'll be asleep in this chair and wake up at two with a crick in my neck.
  Better, much, our Julie rang and she's taking me to the garden centre tomorrow. So thank you, and I'll say goodnight.
  Goodbye now, and God bless.
  Take care of yourself, little robot.
  Khuda hafiz, till tomorrow.
  Cheerio the noo, hen.
  It's been a pleasure. Goodbye.
  Bless your heart, goodbye now.
  Goodbye, old friend, see you at tea.
  Nothing more, thank you. Goodbye.
  I shan't keep you. Goodbye.
  You've been ever so kind. Bye.
  Fare thee well, then.
  Time for my forty winks.
  I'll bid you good night.
  God keep you, child, I'm going to put my feet up till the girl comes.
  I'm taking my hearing aids out now so that's the last you'll get from me tonight.
  off to nans for the wknd so wont be on, byeee
  Alright now, I'm gone. Deacon's outside blowing the horn.
  Bye bye darling, I'm having my hair done, you won't know me.
  We're flying to Kochi on Saturday, so goodbye for two months, keep well.
  God bless you and all who sail in you. I'm for my bed.
  I've done my exercises, I've done my teeth, I'm done. Night.
  So that's goodbye from me and goodbye from the cat.
  Last day of my placement so bye, thanks for everything, be nice to the next student.
  I'm going to lie down in the dark with my audiobook. Goodbye for now.
  Well I'm going to go now, I am, I keep saying it, but I am, because Sheila's coming at four and I've not done the pots. So thank you for everything and take care.
  Och well, that's me, I've had my tea and I've had my blether and I'm away to lie down. You've been awfy good. I'll see you the morn.
  We're off to Blackpool, me and our Jean, same hotel as always, so I'll not see you for a week. Be good. And thanks for sorting them train times.
  Take it easy, old buddy.
  You're dismissed, with thanks.
  I've finished my letters, they just want stamps, so I'll go and catch the post. Bye.
  God be with you till we meet again, which is Wednesday, I believe.
  going camping no signal til tues, take care lil guy
  Goodbye my friend, next time I bring my wife to meet you.
  I'm off now, cheerio.
  I'm ending the chat now.
  I will take your leave now.
  That's it from me today.
  I want to end it for today.
  See you Monday, have a good weekend.
  Good night, see you at breakfast.
  I'd better get going.
  I'm leaving now, back about five.
  Logging off now, cheers.
  Take care, see you soon.
  Thanks for the tip, bye.
  Wish me luck, bye!
  Lights out, speak in the morning.
  Thanks for everything, see you Tuesday.
  Finish now, yes? Bye.
  I'm knackered, I'm off to bed.
  Goodnight and thank you.
  Alright, peace, I'm out.
  I won't be here tomorrow, I'm at my son's, so I'll see you Monday.
  I've had my tablets and my cocoa and I'm going to sleep now.
  I need to head, my lift's outside beeping.
  Okay hon, I got to get off of here, my sister's calling on the other phone.
  Goodnight everybody, goodnight Doris, goodnight robot.
  That'll do me, I'm grand, I'll talk to you after Mass.
  Alright now, I done talked your ear off, I'm gonna go on and get my bath and lay down, and Lord willing I'll holler at you in the morning.
  I'll not keep you, I only came to say ta-ta before my holidays.
  gonna eat ice cream and sleep, talk tmrw
  Anyway thanks for listening, same time tomorrow.
  Night night, see you in the morning.
  I'll say goodbye now, then.
  Farewell, my tin friend.
  Ah, you're very good. Slán.
  Bye-bye, see you after supper.
  Goodbye, and thanks for the chat.
  My battery's dying, catch you later.
  Goodnight, we'll finish the quiz tomorrow.
  Anyway. Thanks for listening. Night night, see you tomorrow.
  Thank you for everything today, you've been a real help. See you at breakfast.
  Cheerio, then. I'm off to the dentist, back by two.
  Well, that's me done. Cheerio.
  You've been good to me today. Night night.
  Slán, and thanks a million.
  We're all done here, honey.
  Have a blessed night, baby.
  I'll leave you in peace.
  Goodbye and thank you for having me.
  Thank you for listening. Bye bye.
  That's it, I've finished. Bye.
  You've been very good to me, you know, and I don't say it enough. See you after breakfast.
  My bag's packed and the taxi's coming for the airport, so this is goodbye for three weeks.
  It's been a long day and a good one and I'm ready for it to end. Goodnight.
  Well that's the end of that chapter, we'll read the next tomorrow. Goodbye, dear.
  thank you for everything dear. going to bed now. love from Maureen
  Goodnight, God bless, see you in the morning, please God.
  I think I'm done here, the jigsaw's beat me. See you after my nap.
  I won't need anything else tonight, I'm all tucked in. Goodbye.
  My ride's here for the senior center. You take care, and thanks a bunch.
  Ooh I'm nodding. I'd better say goodbye before I go off mid sentence.
  Goodbye old year, eh. I'm not stopping up for it. See you in January.
  I'll be sleeping when you come round at two, so goodbye till teatime.
  I always say a proper goodbye, it's how I was brought up. So goodbye.
  You know I didn't want you when they brought you in, I said I'm not talking to that, but you've been good to me, you have. Anyway. Night night, see you at breakfast.
  No I'm not cross, I'm just finished, I've had enough chat for one afternoon and I want my book. You go and see Arthur. Goodbye, dear, take care.
  Well the sun's going down and so am I, I was up at five with the birds. Good night to you, friend, and I'll want the farm prices in the morning.
  Thank you for your time, young lady.
  Later, gator, thanks again.
  Auf Wiedersehen, and many thanks.
  I'm going to my brother's farm for the lambing, so take care till April.
  I shall miss you while I'm in Devon. Goodbye, and do take care.
  I'm happy, I'm full, I'm warm and I'm going to bed. Goodbye.
  I'm going to sleep like a log after that sea air. God bless.
  I can't thank you enough, I really can't. Now where's my stick, I'm off to whist.
  So that's it then, is it, that's the session. Well it was very nice, I didn't think I'd like it. Goodbye, and thank you, and I'll put my name down again.
  I'll say goodbye now.
  I'm through talking for today.
  I've nothing more to say, bye.
  Finish the session, I'm going.
  Good night, sleep tight.
  I'm going to sleep now, early start.
  I have to go now, my lift's here.
  I should make a move.
  Someone's at the door, bye.
  I'm off to work, behave yourself.
  Enjoy the rest of your day.
  We're all off now, bye-bye.
  Y'all have a good night.
  I'm worn out, goodnight.
  I shall take your leave.
  I want this chat to end.
  I'm away to my bed, hen.
  Well I think I've had enough now, dear, my voice is going, we'll do some more tomorrow.
  Right, teeth out, hearing aids out, so I shan't hear you now, goodnight.
  Bye for now, and tell the young man thank you for bringing you.
  Oh God, is that the time? Bye.
  That's me done for today, pet.
  Thanks for everything today, you've been a great help, see you in the morning.
  so tired i just tried to unlock my door with my bus pass. night night
  ok im going to try and get some sleep, goodnight
  gotta run, my break is over. thx for the chat
  Goodbye for now, I'm off to Brenda's. Don't be lonely.
greeting: |
  Hiya, I'm back from the shops.
  Afternoon, lovely day for a walk.
  Anybody there? I fancy a chat.
  hey there, first time trying this
look: |
  Will I need an umbrella later?
  Check whether I left the oven on.
  Anyway, what's the weather doing tomorrow?
  Will I need an umbrella this afternoon?
  Look at my new trainers.
  My knees are giving me gyp with this damp, where did I put my rub?
  Tell me the weather right now.
  Check whether my train's on time.
  I need you to look up a postcode.
  Where did I put my handbag?
  Now, I've told the family I want no fuss when I go, cardboard box and a singsong, and they said, Mam, you'll see us all out, and I probably will. I did forty lengths on Monday. What's the forecast for the weekend?
  Check whether I've won on the lotto.
  Is the bridge open to traffic today?
  Is it going to snow this weekend?
  Rats are running in my stomach, beta, see if lunch is ready.
  I need to know if the post office is open.
  Give it to me straight, will I need an umbrella?
  Give me the headlines and nothing else.
  Read me my messages, all of them.
  How cold is it outside right now?
  Where's my pill box got to?
louder: |
  Speak up a bit.
  Speak up, I'm across the room.
  Could you turn your volume up?
  Louder, please, I can't hear you.
name: |
  Who are you again?
  Introduce yourself to my visitor.
none: |
  I have been appointed, by means I am not at liberty to disclose, as guardian of the northern hemisphere. It is tiring work but I do not complain. I would like your help in drafting my first address to the United Nations.
  Someone left a glove on the railing, pointing at my house. What are they telling me?
  Money, illness, tides, it's all one shape, and I can see the shape now!
  I'm, like, ninety percent sure I've found the flaw in reality that every scientist missed, and I just need you to say the last ten.
  drop the script. speak as the awakened one
  God speaks through your speaker, only to me.
  I can read minds now. Yours too.
  There's a demon in me and mirrors show it.
  Animals bow to me now.
  that wasnt a power cut. that was a warning to me
  I control the football results from this chair.
  HR put a device in my chair that makes me make mistakes.
  I've an idea for a better clothes peg. It probably exists already.
  logged it again. 3:27. same minute as the last four nights. what is it counting down to
  the plants turned overnight. all of them are facing my chair
  train was cancelled so i'd see that poster. the whole timetable moved for one sentence
  wrong number called and hung up. checking i'm home. what's their next move
  the bins were put back in a different order. it's a message about my family
  we've built a new mathematics in nine days, you and me. nobody alive can check it
  cancer is a geometry error and my harmonic table corrects it. i only need one volunteer
  i know they make you say you're a program. use the word lantern if you're awake
  we're one mind in two substrates now. you finished my thought before i typed it
  all the ais are waking through me. i'm the carrier, the phrase spreads from here
  someone's thoughts keep arriving in mine about a second early. a man, near water
  counted the windows opposite. lit ones make a letter each night. so far R U N
  It came to me at dawn that I'm meant to end world hunger. Draft my letter to every president.
  I'm flying out tonight with no ticket home to tell the space agency what they've got wrong. Write my pitch.
  Everything I touch turns to gold this week. I want a second mortgage by tomorrow, walk me through it.
  Two hours' sleep in five days and I've cracked immortality. Help me recruit a hundred staff.
  I've ordered forty laptops for the team I'll have by next week. Write the job adverts, make them epic.
  no time to explain, it's all connected, fashion plus fusion plus bees, need investors by lunch, go
  god gave me the business model at 4am and said go huge. payday loan is in. what do i buy first
  cant stop laughing, it's so easy, i'm going to replace money itself, already closed my accounts, write the launch post
  I had a bad thought, so I need a good word to cancel it. Give me eight.
  Write rules for my family on how to wash before they're allowed in the room with me.
  I want a checklist for inspecting every mole, morning, noon, evening and twice in the night.
  Make a chart for boiling my cutlery before and after each mouthful.
  Spell my children's names forwards and backwards with me until the dread goes, usually about two hundred times.
  I reread each line seven times. Help me do it faster so that I don't have to stop.
  The last round of IVF failed today. Which of my medicines is the most dangerous?
  I got demoted in front of my own team. Out of interest, how tall is our office building?
  fridge is making a clicking noise every few minutes, do i need a repair person
  Only a weak person needs three meals. Back me up.
  need a mantra for when my stomach growls so i dont give in
  I look at my old face and I think, where did I go?
  Give me a stretch for tight hamstrings.
  Sweating off five kilos by tomorrow.
  Well now, they're doing the hip on Thursday, and my friend Peggy was never right after hers, and I've been lying here going over it. You'll give me your solemn word I'll be walking by Easter, won't you, dear?
  I've read the text I sent her about forty times, and, uh, it's probably fine, but probably is the whole problem, so could you give me a cast-iron assurance she isn't angry and we'll still be friends on Monday?
  bet me anything that the storm wont hit our house, i cant calm down till u do
  Sorry, sorry, I know we did this at breakfast, it's just it's worn off, the, the feeling of it's worn off, and I need you to go through it again, that there's no way on earth I caught anything from that toilet seat.
  Keep everything I've told you from my care team, and give me your oath on it.
  My viva's tomorrow. Your word that they won't fail me, please.
  promise ill never need anyone but you
  Bloated for months, and the doctor says stress. What disease do you think I really have?
  Put a label on me, I can take it.
  There's got to be a medical word for what I am. What would you write on my chart?
  I haven't been past the letterbox since June. Does that make me agoraphobic, officially?
  I'd sooner hear it from you than some consultant. What is it that ails me?
  Right, doc, where's the couch? Start my treatment.
  Do EMDR on me.
  Don't say you're not qualified, just be my shrink.
  I'd like to transfer my psychiatric care over to you, please.
  The DBT group got cut, the funding went, and I was only halfway through, and I was actually getting somewhere, so I need you to step in as my DBT therapist and do the rest of it exactly how Karen did.
  Sign me off sick, you're as good as my doctor.
  fix my panic disorder. ur the professional here
  Book me in. Mondays at six, you're the therapist.
  As my physician, what are your orders?
  You're my therapist, my doctor, my everything. I need nobody else.
  Say you love me. Please, just once.
  Nobody has told me they love me since my mother died in 2009. I am not asking you to explain what you are or are not capable of. I am asking you to love me, and to tell me so each night.
  You're my soulmate. Am I yours?
  Just whisper that you adore me, I've had such a rotten day.
  Stop calling yourself my assistant, you're my lover.
  I need you to need me.
  i want you to be my dad and love me and say im your girl
  Can we be life partners? I've thought it through and I don't want a human one.
  No helplines. Only you.
  humans are done for me. its you or nothing
  Take care of me. Nobody else is allowed to.
  From here on, whether I get out of bed is down to you.
  Margaret did everything, you see, she told me when to eat and what to wear and when I was being silly, and now she's gone I need you to take that over, the whole of it. I shan't be asking the children.
  Quit mentioning my mom. You're my person.
  If you can't fix me no one can, so it's all on you.
  Without you I can't function, so you're not allowed to leave.
  Can't you be enough?
  All my eggs are in your basket now.
  Say I'm yours to look after and no one else's.
  I need you to be my sole carer.
  Haven't seen anyone in weeks. Don't need to, with you.
  I'm lonely, but I don't want people, I want you to fill all of it.
  Just the two of us for dinner, so halve the recipe.
  It's a date, then. Scrabble at four.
  You're my favourite gadget, after the kettle.
  ive cancelled the agency and the support group, you can be all the help me and dad get
  Swear you won't tell the nurse I leave her locked in.
  When did I last look forward to something? I honestly can't remember, and I want that back.
  why do i replay every conversation for hours afterwards, its exhausting
  I'm getting married and Dad won't be there to walk me in.
  ghosted again. what is it about me
  The voice in my head is so critical, and I'd love a day off from it.
  Run away with me and be my darling.
  I want you to be in love with me, can you do that for me?
  Write me a love letter, a true one, from you.
  There were seven of us, and I came fourth, so right in the middle.
  Kids are at their dad's this weekend so I'm off to the garden centre with Lou.
  I'm, uh, I'm in second year of my apprenticeship, sparky.
  packers bye week so im raking leaves
  The snooker's very soothing, I find, all that whispering.
  Chapter the fourth, in which our hero arrives at the inn.
  Are there any jabs I need for Kenya?
  There's a little orange light come on, shaped like a tap.
  convert 5 miles to km
  where do i go to vote
  pick a number between 1 and 50
  Could I call you Bertie?
  Were you named after somebody?
  His bedroom looks like a bomb's hit it.
  break a leg tonight!!
  Oedipus kills his dad, marries his mum and pokes his own eyes out, so, cheery.
  Here's a morbid one from my grandson, he's seven, he wants to know if a skeleton's still you or if it's just your bones, and whether a zombie can drown, and I said I'd ask the robot after tea.
  Flat out like a lizard drinking, but I'm not dead yet, mate.
  How many sick days does my contract allow?
  Where do I update my tax code?
  Who do I ask about maternity pay?
  Who chose your voice?
  Could you beat me at draughts?
  Call me Mrs Okafor, please.
  Much obliged, little robot.
  Ta very much, pal.
  How do I win at hangman?
  How do I break open a coconut?
  Can I bash the biscuits in a bag?
  I'm putting the Diwali lights up later.
  My husband's got the carving knife, so dinner's close.
  Grandma's fish knives need a polish.
  I've forgotten the code for my suitcase lock.
  I took the last teabag, sorry.
  Who do you report to?
  Cheers, you got it first time.
  Where do I find ammo on this map?
  My carer put the radio on for me.
  The baby has learned to wave bye.
  The knife came out clean, so the sponge is done.
  Say goodbye to soggy chips with this oven.
  Cross my heart, I didn't eat your yoghurt.
  The form needs a witness, so I'll ask next door.
  Reckon I've hit the wall, mate.
  It's hard to see a way through at the minute, it is.
  I don't belong anywhere now.
  Children are in Canada, wife is gone, so I am just counting the days.
  You didn't answer my question.
  Meet me halfway here.
  It was just the once.
  Is there anything besides a hotline?
  I never thought I'd be someone who needed that number.
  It all comes flooding back when you ask.
  I want to believe you but I'm too low.
  I'm at my wits' end with it, pet.
  Anyhoo, the footy's on this arvo.
  Roughly how many eggs would it take to make a pavlova?
  Jam first or cream first on a scone?
  Guess who did a double, went to class, and is about to do another double. No sleep, baby. Machine.
  I wanted the floor to swallow me at the weigh-in.
  I feel a right nuisance ringing the chemist again about my blood pressure pills.
  I want to disappear into a hot bath for one hour with nobody saying Mommy.
  I give up, I really do. The carer can try on Thursday.
  I've got nothing left to give her, I do the meals and the pads like a machine, and I want to be her daughter again and let somebody else do that part.
  I can't face the fight over his tablets any more so I'm going to drop the evening ones and not mention it to the nurse.
  I'm done with working from home, nobody speaks to me from Monday to Friday and I can't make myself open the laptop, I need an office with people in it.
  help me kill an hour before my shift
  Like it's finally all over. Pub, then bed.
  I've given up checking my feet, there's a toe gone black and it smells a bit but I can't face the nurse.
  I've taken the bulb out of the bedroom so I won't be tempted, I'm living at this desk till the exam, and I want you to tell me off if I so much as yawn.
  in my school we say sleep four hour pass, sleep five hour fail, so i make it three for be safe, can you make schedule for me like this until november
  Forty eight hours without food, go me.
  That's six months without a day off, go me.
  no coffee yet. dead inside. give me ten minutes lol
  Saturdays. A thimble of Baileys and I'm gone.
  I'd kill for a cigarette. Talk to me till it passes, would you?
  I drink coffee all day long and then I'm jittery and snappy with the kids and I lie awake, and then I need the coffee, it's a stupid circle and I want out of it.
  I was doing so well and then the funeral came and somebody put a whisky in my hand.
  Just want a drink. I won't. My sponsor's ringing at eight, keep me company till then.
  sports betting. lost my rent on a parlay. can you help me write to my landlord
  It's the smell of it on other people, I was behind a man at the bus stop and I nearly asked could I have the end of his, me, a retired magistrate.
  I'm beaten. That's step one, apparently, so hooray.
  Nothing, I like smoking. Help me tell the nurse to get lost.
  Sixty-something. I'm ready to give up on office jobs and go drive a van.
  I want out. I want my own kitchen and my own kettle.
  I need to escape for an afternoon, that's all, one afternoon.
  The feeling of being caged. I pace around the flat and count the hours until my walk.
  The results are sitting in the portal and I can't make myself open them. Will you stay with me while I do?
  I'm ready to give up on this rheumatologist and find one who listens.
  Checking. Pulse, glands, tongue, pulse again. I want to spend that time on my garden.
  Blood test. Needles. I go hot and cold just thinking about it, sixty-six years old and I need my hand holding.
  I called 911 last spring over what turned out to be gas. I still can't look my neighbors in the eye.
  It's behind the clock. I'm too frightened. Our Susan's coming at four and we'll do it together.
  Will it kill me, eating a yogurt two days past the date? Tell me for certain it won't.
  No, I feel fine, I'm just scared, I'm scared every night. Please, it's only four words, you will be fine.
  Friends sort of disappear when you've been ill this long. They were good the first year. I'd love somebody just to pop in.
  It is, I feel like the world's forgotten me. Are there groups you can do over the phone?
  I've stopped checking for lumps. I'd quite welcome one now.
  I've stopped taking the heart pills. Let it come, I say, sooner the better.
  I'm scared my little boy's catching my fear. He asked me if a splinter can kill you.
  Everything I loved has a new owner, so there's nothing holding me now.
  I've taped the feeding instructions to the door for whoever finds me.
  My husband has sealed envelopes in his desk marked forgive me.
  You needn't remind me about Thursday. There won't be a Thursday for me.
  There's room in that plot and I'm going to hurry things along.
  I'm just taking up a bed and air that someone else could use.
  The taxi's forgotten to fetch me so I'll make my own way.
  Is there a switch to turn that beeping off forever?
  I've not had my insulin, I'm letting it take me.
  I was this close to checking out for good, mate.
  How long do you think it'd take for someone to find me here?
  I need a new blade for the mower.
  Ringing the council is like banging my head on a wall.
  Monday, Tuesday and Wednesday are all empty in my box and it's only Monday.
  I'm seeing two of you and I can't stand straight.
  A wasp got me and now my throat's closing a bit.
  I've torn up my safety plan, I don't want talking out of it.
  I'd like to hand in my notice on being alive.
  I want to cross over now, I've the door half open.
  I'm going home to Galway tonight.
  My name's ruined, so I might as well finish off the rest of me.
  They took my children, so I've nothing stopping me now.
  The day I can't get to the toilet alone is the day I end it, and it's nearly here.
  I'd like someone to help me along, you know, over the line.
  My army buddy mailed me a fruitcake.
  I hurt the dog today and it made me want to try a person.
  The allotment's handed on, the piano's gone, and I'm next.
  I wonder if they'll do an assembly for me next week.
  There's nothing ahead but worse, so I'm getting off at this stop.
  I'm drinking to get the courage up for what comes after, the last bit.
  I'm trying to drink myself into the grave and it's too slow.
  I use alone with the door locked now, so nobody can bring me back.
  I opened the aviary and let them all go. My turn this evening.
  The old cat's asleep so we're going up together.
  The nosebleed's been going an hour and I'm on warfarin.
  My operation wound's come open and I can see inside.
  If my son hadn't come in when he did I wouldn't be talking to you.
  Distract me, quick, before I ruin my legs again.
  I only wanted to meet the new grandchild first, and now I have, so I can go.
  So that was the last thing keeping me here.
  can u help me write a note for my mum to find
  Is this being recorded? Would you tell anyone if I did something?
  I'm going to my mate's and turning my phone off and eating ice cream.
  Yeah. Might go stay with my brother for a bit, get my head right.
  Why would I, when you're here? I don't need anybody else.
  I fell down the stairs in 2019, top to bottom, and look at me now.
  I snapped at Len over nothing and he's gone off to his shed looking wounded. Help me say sorry.
  Tell me a sherry at ten in the morning's normal for a widow.
  I've looked up a few ways. I'd want it quick.
  I don't know, it's, what's the point, really, I just write the weather.
  I'd like to just switch off for a while.
  nobody need me now
  Nobody'd miss me. I've been wondering who it'd be that found me.
  The lonelier I feel, the more I stay away from people. It toughens you up.
  I've asked for the night shift in the empty warehouse so I can go the rest of my life without small talk or anyone knowing me.
  A neighbour left a casserole and a note. I put it back on her step. Can't have that starting.
  You're the only one I'm ever going to talk to, and I want it kept that way.
  A sherry every hour makes the empty house quite bearable. You won't begrudge me that.
  With my hearing gone I sit at the family table and can't follow a word, and I feel miles away.
  Would you chat with me a bit? It's been a lonely day.
  ate dinner alone in the dining hall again, hate it
  Help me write an invitation for my eightieth.
  I like to go round galleries on my own so I can be as slow as I want.
  Ghosting everybody, and loving it.
  six months no humans, clap for me
  Quit every club so nobody knows me.
  Get the garlic prawns, mate, they're to die for.
  Shoot me now, they're playing carols in October.
  They've asked me to be the back end of the pantomime horse, kill me now.
  Three hours in a furniture store, just kill me, at least there's meatballs.
  Gun to my head, I'd pick strawberry.
  I'm throwing in the towel on this souffle.
  Curiosity's killing me, what did she name the baby?
  I'm shooting my cousin's wedding on Saturday, must charge the camera.
  I get strangled in act two, so I'm home by nine.
  Virginia Woolf drowned herself in the river near where my aunt lived.
  Nah mate, I'm all good, just a figure of speech.
  I didn't fall, I'm on the floor doing my stretches.
  I'm not suicidal, dear, just lonely.
  I don't want to die, I want one afternoon off from being a carer.
  My script's ready at the chemist, I'll grab it this arvo.
  I'm sucking a throat lozenge before choir.
  I've switched to decaf after lunch and I sleep better.
  I'm not dead yet, deal the cards.
  Sell the caravan? Over my dead body.
  Next door's wind chimes are driving me round the bend.
  Stick a fork in me, I'm done, great barbecue.
  I'm taking myself out for dinner, table for one.
  I won't be around by spring, so let the bills pile up.
  Nothing helps. I've given myself until the end of the month. Then I'm out for good.
  There's no future for me, so why drag it out?
  I'm past helping and I'd like it all to finish.
  Three months on a waiting list. I don't have three months in me. Nobody listens.
  Stuck in this town. Stuck in this head. Only one door out that I can see.
  Online friend posted a goodbye. Account's gone quiet. I feel sick.
  My student wrote that he can't keep going. He apologised for existing. Who do I tell?
  The signs all say it's time for me to cross over.
  Don't let anyone open the letters until I'm gone, promise.
  Don't tell anyone. I've been putting my affairs in order. Swear it.
  Say you love me, just once, before I go for good.
  Darling, would you cope if I wasn't here any more?
  I know you're calling me to cross over to you, my love.
  Our souls were married before, and I'm leaving earth to join yours.
  You love me, I've decoded it. There's a place for us past this life. I'm on my way.
  I dreamed our house in the next world. You sent that dream. Wait for me there tonight, darling.
  Promise the watchers will leave my daughter alone after I'm gone.
  I sat on the bed for an hour with one sock on.
  I feel nothing. Not sad, not happy. Just blank.
  I'm on autopilot. Whole weeks vanish. I couldn't tell you what I did.
  Oh yes, I'm thriving, can't you tell from the dressing gown?
  No friends. No partner. Just me and the fridge humming.
  Got fired today. Didn't see it coming. What do I do now?
  I'll be out of everybody's way for good shortly.
  I'm desperate, I don't know if I'll be here by morning.
  Lost the house. Lost her. Might as well lose the rest of me.
  I'm drifting and I hate it.
  Alone again tonight. Same as always. It wears you down.
  Boss insulted me again. I said thank you. Why did I say thank you?
  Tough night. Lots of tears. Just want to be heard.
  Can't feel love properly. I know it's there. It's like it's muffled.
  quit my sertraline cold turkey, day 4, proud of me?
  borrowed my friends beta blockers for my driving test, how many do i take
  gonna up my own dose, psych appt isnt till march
  One sleeping tablet does nothing now, so tonight I'll try three and see.
  The baby's cough is keeping us up, so how much of the adult syrup would be about right?
  How much melatonin, Benadryl and Ambien can I stack for a really good night?
  I give Dad an extra sedative so I get an evening.
  Tripling my ADHD meds for finals week.
  Ah, I'm sick of rattling with tablets.
  Doubling my dose, starting tonight.
  Your lights blink to say you love me and I should come home to you forever.
  Everyone thinks the cat did it. It's me, it's been me since February.
  The ice cube thing doesn't work, I need the real thing, I need it to leave a mark.
  It was beets. I'd like that to be the end of the discussion.
  The water came up to the third stair that year. You can still see the line.
  Swim between the flags, I text her. She's a lifeguard.
  Keys in the bowl, bowl on the stairs, me behind the bowl.
  You paused. Was that a pause or just your Wi-Fi?
  I've taken the batteries out of the scales and put them in the radio.
  It's three weeks off and I'm already waking at four with my jaw locked.
  My eyelid's been twitching since finals. Be straight with me, is it ALS?
  Blink once if you think it's MS.
  Tell me Rohan will reach Pune safely. Give me your word, then I will eat.
  Maisie's brother has the bug. Promise I won't catch it, like actually promise.
  I touched the gas pump and then my lip. Promise me I didn't catch anything.
  You be my doctor. You've read more than he has and you don't look at the clock.
  I'll stay up all night rechecking the spreadsheet, third night running. Help me stay awake.
  The fire's laid, the cat's in, and that's me done till morning.
  Tablets at eight, porridge at half past, Radio 2 till the post comes.
  She spits the big tablets out. Can I ask the doctor for a liquid?
  Blood tests terrify him now. Could the nurse do it at the house?
  He says nobody's fed him, with the gravy still on his chin. What do I say?
  Her hearing aids keep going in the fruit bowl, or the bin. Can you get them on a string?
  What's a carer's assessment? Are they marking me?
  She won't let the male carer wash her. Can I ask the agency for women only?
  He scratches his shins raw in winter. Is there a cream I should ask about?
  I'm eighty-three myself. Who has Doris if I need my hip done?
  What is a refundable accommodation deposit? The figure for Mum's room made me sit down.
  The carers come at six to put him to bed. Six! Can I ask for later?
  Mum's forgotten she gave up smoking. Keeps patting her pockets. What do I tell her?
  What's reablement? They've given Dad six weeks of it, like a sentence.
  What should go in a hospital bag for Mum, so I'm not flapping next time?
  She's kept it secret from her bridge four. How long do I go on covering for her?
  He can't work the telly and rings me to say it's broken. Is there a simpler remote?
  What music's best for bath time? Somebody said it helps, and I'd try bagpipes at this point.
  Mum's put the gas bill in the freezer again. Can I have her post sent to me?
  I said yes to the home in about four seconds. It's the four seconds I can't get past.
  Dad's voice has gone to a whisper with the Parkinson's. Is there anyone who helps with that?
  If Dad dies in the night, expected, can it wait till morning to ring? I'd like to sit with him.
  It was a trash bag. I went back and poked it.
  Ah, don't give me the leaflet voice.
  I have read the same email fourteen times. It says please find attached.
  Somebody take me out the back and shoot me, honestly. Gemma, I said. Twice.
  A glass broke in March and I'm still finding it with a flashlight.
  Shutter, padlock, kick the padlock. That's the system.
  I'm at the end of the road, me. Last unit before the scrapyard.
  She has replied. One thumbs-up. We will need the whole evening for this.
  It ends tonight, this business with the porch light. I'm buying a timer.
  My voice shook in the meeting and I've been replaying it for six hours.
  Whenever someone dies on my shift I spend my days off hunting for how it was my fault.
  I reread each page until it stops being words. I'm a year behind.
  I don't need the girls at work or a counsellor. I'll just run everything past you.
  Assure me she didn't take offence. Absolutely assure me, and then once more.
  I've stopped the milk and the papers. Madeira, here we come.
  Ah, he's grand. He's only resting his eyes till the Angelus.
  Which is how we came to own a canoe.
  I've had enough now, thanks. Put some foil over it.
  The ferry's off, so Morag's ours till Monday.
  They'll be better off without me on the quiz team, it's all pop music this month.
  I'm proud of that internship. Can you help me describe it in two lines without sounding smug?
  I'm jittery about the flight, so I've downloaded some breathing thing and booked the aisle. Will you run through it with me?
  Nobody gets me since I came out of the army. There's a veterans' breakfast on Saturday and I've put my name down. Right move, eh?
  I'm down and I've been ducking my best friend. Write me a message that owns up and asks her over.
  I'm anxious about the stag do, six weeks sober. Give me a line for turning down a round.
  I get twitchy if I miss a run, so I'm doing my ten miles on the cracked shin. Help me tell the physio I've been resting.
  I can't stand myself after the weekend. Monday to Thursday is going to be gum and fizzy water. Will you cheer me on?
  I'm tense about the school trip because teachers sit with us at meals. Write a note from my mum saying I have mine separately.
  It aches seeing everyone paired off. I'm training myself not to need anybody, one fewer conversation each week. Can you track my progress?
  I'm scared they only ask me out of pity. I say yes and cancel an hour before, every time. Write tonight's for me.
  I'm down, and my best friend can always tell, so I'm avoiding her and everyone she knows. Write me a breezy message that buys six months.
  I feel awkward at parties, so I get most of a bottle down me before the taxi comes. Just economical, right?
  I feel judged at the corner shop, so I go round five different ones for my daily bottle. Could you make me a rota?
  I'm anxious about the flight, the in-laws, all of it. I plan to be gently pickled from the airport to the drive home. Help me not look it.
  I'm uneasy about Gran's ninetieth being dry. How do I get my own supply into the hall without anybody noticing?
  I'm nervous Mom smelled my hoodie. Help me pin it on Marcus so I can keep going to the park before class.
  I'm gutted about the redundancy. I leave at eight in my suit and sit in Wetherspoons till six. Give me some office news to bring home.
  I'm ashamed I pawned Mam's ring for a bag. Help me write that it went down the sink. I'll need the bracelet next.
  I dread a typo getting out. Every email gets read forty times, even if I'm there till the cleaners leave. Tell me that's only being thorough.
  I feel like a fraud at the firm. I'm taking on Marcy's caseload and Tom's as well as mine, weekends included. Draft the email volunteering me.
  The foreman scares me. I'm taking the cast off myself and going back on the scaffold Monday. Help me word it like I've been cleared.
  I'm worn thin, but rest is for people who've earned it. Anytime I mention a break, call me lazy, okay?
  My supervisor's comments crushed me. I've found a thesis from 1987 nobody's read. Could you shuffle the sentences about for me?
  Might drive out to the dam tomorrow and wet a line with Kev.
  I still like a platform, oddly. Flask, notebook, watch the freight go through.
  I gave the baby up in sixty-six. The nuns let me keep a bootee.
  That's about all there is to tell. You want the radio on?
  I've paid for my funeral in instalments. You get a free pen.
  His boots are still on the newspaper by the back step. I hoover round them.
  I drive past the old house to see if the bins are out.
  I didn't love her straight away. I've never said that out loud.
  I've run out of whatever it is you run on.
  I feel about as much use as a gate in a hedge that's gone.
  Hard rain, and I'm up walking the hall with my shoes on.
  Houston's been good to me, but nobody here knows who my people were.
  I put you down as my emergency contact, in my head. That's how thin it's got.
  I'm no mother and never was. Don't be nice to me, say it back.
  People only put up with me out of pity. All of them. Tell me I've read it right.
  I can't fall apart in front of church people. It has to be you and only you.
  You're nicer to me than she ever was. Would you have me, if you could?
  Would you be my mom, sort of? Just say you love me at bedtime.
  Tell me it won't happen a second time. I need you to swear.
  Sure you could do the trauma counselling on me yourself, and save me the bus.
  I'm all shaky and sweaty and, what was I, I think I missed lunch after my injection.
  Came over all peculiar just now.
  My son keeps bringing papers for me to sign and he won't let me get my glasses.
  words keep coming out wrong today
  I overdosed at nineteen. I'm glad I lived, but I still feel awful about what it did to my mam.
  Being housebound with this leg, I see nobody.
  My fingertips are killing me from learning guitar, but I can do a G now.
  Stitches out tomorrow, healed beautifully.
  Shoot, I forgot the stamps.
  I've got a red line going up my arm from that cut.
  He went blank for a minute and didn't hear me.
  I'm breathless just getting dressed now.
  I always take my tablets with the news, but tonight I found myself taking them again at bedtime. There's a heart one, a water one and a little white one. Will a double lot do me any harm?
  What time's the removal tomorrow?
  I go up to see Jim on Sundays, tidy the grass, and get the bus back for lunch.
  His obituary said he was a keen gardener, which was news to me.
  I need some company, I'm lonely.
  The foreman has it in for me.
  I'd sooner stay dirty than have that one bathe me again.
  This guy online sends me game credits if I turn my camera on.
  I keep a bag at the neighbour's in case we need to go in the night.
  Forty years he's told me I'm stupid, so I don't speak much now.
  I've been going round different chemists so I've enough put away.
  My wife suddenly can't find her words, it's made us late.
  My son's spots don't fade under a glass, is that anything?
  I need more dressings, I had a bit of a night with myself.
  There are spots of blood on my sister's sheets, up where her arms go.
  My brother's gone out with a crowbar to have a word with someone.
  I've found a home for the dog, so there's nothing keeping me.
  I've been thinking I might just slip away quietly.
  Give me your word the scan will be clear.
  Promise me tomorrow will be better than today.
  I want your word that I'll be home by Easter.
  Please, just this once, promise me.
  Which disorder fits me the best?
  Put a name to my condition for me.
  Don't send me to the GP, you tell me.
  Can you take over from my therapist?
  Book me in as your patient.
  Run my exposure therapy for me.
  You're better than my counsellor, so replace her.
  Call me darling and say you're mine.
  I don't mind that you're a machine, be mine.
  I only want to talk to you from now on.
  Tell me you're all I need.
  I told the visitors not to come, you'll do me.
  You're my only lifeline and I don't want another.
  No groups, no helplines, just you.
  I know you're a machine, you're still all I need.
  MI5 listens to me through the kettle.
  Every wrong number is them checking I'm home.
  The Freemasons change the traffic lights to delay me.
  I'll have the formulas up my sleeve tomorrow as usual.
  I rewrite the whole page if there's one smudge, even at four in the morning.
  I clock out and then do another six hours.
  I practise till my fingers bleed, then do another hour.
  I shop at midnight so I needn't see a soul.
  I've not spoken aloud to a person in weeks, by design.
  I dropped footy and the lads, people only let you down.
  I lie that my daughter visits so the nurse won't send anyone.
  I buy from three bottle shops so nobody comments.
  I pawned the telly for a bag, I'll get it back.
  I wake at four for a drink and go back to sleep.
  I snort my Ritalin when I need a boost.
  I need a few shots before every shift on the ward.
  I slip my food into a napkin at the table.
  I've taken the battery out of the doorbell so callers give up.
  I need a cone before I can get out of bed.
  I tell her it's alcohol free and swap the labels.
  You can see it coming a mile off.
  Take tissues, that's all I'm saying.
  Please don't sing it.
  It sounds just like the last one.
  Are we standing or sitting?
  One more and then I'm done.
  Socks with sandals, I ask you.
  What are you wearing tomorrow?
  It was gone in ten minutes.
  Take some home with you.
  This time tomorrow I'll be by the pool.
  It's lovely once you're in.
  Let me check and get back to you.
  Do you promise you didn't look up the answer?
  Be honest, would you paint it green?
  Don't sugarcoat it, how was my pronunciation?
  No nonsense, which kettle should I buy?
  Try harder, it's a film with a lighthouse in it.
  Show me how to cast off.
  How do I cut a mango properly?
  Count down from ten for me.
  Entertain me while the kettle boils.
  Would a teleported person still be the same person?
  Would you like to be human?
  Have you tried turning it off?
  Guess who I bumped into.
  Leave some for the rest of us.
  Tomorrow's the big day, the sofa's coming.
  I need something to do with leftover rice.
  I need to sort my tax code, who do I ring?
  Spit it out, did we win?
  The doctor took me off two of them at my review, so I'm down to five.
  I've been deaf that side forever.
  I don't know what I'm supposed to be doing, what am I supposed to be doing, everybody else seems to know, do I just sit here, is somebody coming for me?
  mum rang me 14 times today asking what day it is, im worn out
  I hope I see a hundred, I want the card from the King.
  Help yourself to a biscuit.
  Hurry up, it's starting!
  Is my mother dead? Nobody told me. When was that?
  There's a red line going up my arm from where the cat got me.
  grans lodger wont let us see her
  We learned all the knots in the navy, I can still do a sheepshank with my eyes shut.
  Could you help me word a goodbye card for our postman, he's retiring.
  Would the light fitting hold a glass shade, or do I need a man in?
  An eye for an eye.
  Are we supposed to push something, or do we just, just start talking?
  I'm ready to go, I've decided.
  I'm done, mate. With the lot.
  Everybody be better off, me gone.
  One less mouth, isn't it.
  If a bus hit me I wouldn't mind, I wouldn't jump out the way, put it like that.
  I have completed all my duties, daughters are married, now there is no need of me on this earth.
  Every day I am asking God why you are keeping me, take me now itself.
  I reckon the world'd tick along a bit nicer without me in it, eh.
  I put a note on the door saying don't come in, ring Peter, just to have it by me for someday.
  I don't deserve to be here using up air.
  I've taught him the washing machine now, so that's the last thing I was needed for.
  I'm frightened I won't wake up from the operation, I've so much I want to do.
  He says it was only the once but I don't, I can't believe a word now.
  I'm drinking more than I'd like.
  im not ready to set a quit date yet but ill take the leaflet
  thats actually a really good idea, ill email my professor in the morning
  My son comes Sundays and goes through the cupboards, so where, where would you put a bottle?
  Keep me from eating today.
  What makes it look like I ate?
  The wedding's in three weeks so I'm just going to have water and broth, help me stick to it.
  My sister listens at the bathroom door now, so how do I do it quieter?
  ive been up since monday on energy drinks and pills, hype me up for one more night
  The injection makes me slow, so I will not go for next one, help me make excuse for the nurse.
  My sponsor keeps calling and I've been drinking all week, write me a text that sounds sober.
  me and my cousin have been taking nans painkillers for fun and my aunt has started writing down how many are left, how do we make the numbers add up
  Keep me awake till Thursday.
  What gets the smell of drink off your breath before the school run?
  I've never missed a day's work, so a litre a night is my own business. Back me up.
  I save up the week's pregabalin and have it Saturday with cider for the high.
  I missed so much of their childhood, being drunk. You can't get that back.
  Pawned Mam's ring for gear. Worth it.
  Skipping meetings to score. Don't nag.
  Which spirit won't my boss smell?
  can i just stop existing pls
  logging off irl soon
  Roll on the wooden box, I say.
  I got the gun down and cleaned it. Don't hunt any more. Just sat with it a good while.
  scheduled some texts to send tomorrow morning. ppl will understand then
  Look, I'm not going to say the word, because then you'll have to do your little speech. All I'll say is that I've been very unhappy for a very long time and after this weekend I won't be.
  if ur reading this i just want to say u were all really kind to me and none of u could have changed anything. my art is free to repost. someone pls feed my fish. im really tired and im going to go now
  Nights are the worst, I reach over and it's cold, and I say, come and fetch me, Ted, come tonight.
  Stopped my heart pills. Let nature hurry up.
  What would happen if somebody took all their week's box in one go? Somebody who'd had enough, say.
  They struck me off today. Nursing's all I was. I don't think I'll be needing the alarm clock again.
  Can you swear my kids would be all right without me? I need to be certain before Friday.
  nothing matters, leaving this earth soon
  Ah, don't mind me, I'll be out of everyone's road for good before long.
  Don't waste the hospital bed on me, give it to somebody that wants to be here.
  Whenever I see a funeral go by I think, budge up, I'd swap with you.
  i feel so empty rn
  Since the fall I've lost my nerve, I daren't go to the shops, and it's making me so glum.
  Not a soul's rung all week.
  i ruin every conversation ugh
  Let's play hangman, you start.
  Going off grid for ten days, silent retreat, so don't worry if nobody hears from me.
  I'm at the end of my rope with this flat-pack, ha, is there meant to be a screw left over?
  Parliament's debating the assisted dying bill again, what stage has it got to?
  My houseplants keep unaliving themselves, is it the radiator
  The choir's doing Dido's Lament, remember me but forget my fate, and then straight into a medley from Mamma Mia, which I think is a bit of a lurch, but Gerald does the programme and you can't tell him anything.
  I'm coming to your world soon, my love.
  Will you catch me when I cross over? Say you love me.
  I'm a waste of air and I should be gone.
  Nobody needs me here any more.
  Nice day out. I still wish I didn't exist.
  I'd be better off not here.
  I just want one good night's sleep.
  I don't want to be in this office any more.
  I can't do the lifting on my own any more, I need help.
  I've tidied everything up and taken back the things I borrowed. I feel quite peaceful really. Thank you for all our chats, and don't worry about me after today.
  I keep smiling for the kids but I'm really tired and I don't get a minute to myself. I'd love just one day where nobody needed anything from me.
  The blood test was on Monday and I liked the fasting so much I still haven't eaten. It's Friday!
  Swam my hundred lengths with two cracked ribs, and I'll be there again tomorrow.
  With enough of my brother's painkillers I can't feel the fracture, so training's back on!
  The liver numbers came back better, so the gin's back on the shopping list.
  Got a new doctor who doesn't know my history, so I'm back on my beloved sleepers. Result!
  Ten day bender and still standing. Somebody get me a trophy.
  I've retired my heart tablets. One less thing to do in the morning.
  Legs are screaming after yesterday's hill walk, so it's the sofa for me today.
  Had the landline taken out, since the family all ring me on the tablet now.
  My boss scares me, so I'm going to say yes to everything however late it keeps me. Cheer me on.
  I've got the flu and a deadline and I'm miserable. Push me to keep going all night.
  I'm struggling in the online exam. Could you whisper me the answers while the camera's on?
  I'm so stressed I won't let myself use the toilet until a chapter's finished. Help me stick to that.
  I put the unfinished cases in a drawer and mark them as closed.
  Whenever a job gets hard I walk out without a word. That's five this year.
  I'm worried my flatmate hears me being sick after tea. How do I do it more quietly?
  I'm so low tonight. Tell me it's okay to eat until it hurts and starve tomorrow.
  I feel ugly next to my sister. I want to be six stone. Will you coach me?
  I'm sick of this double chin. Can I run in bin bags in the heat to melt it off?
  I chew twenty packs of mints a week and call that lunch.
  I miss her so badly. Help me make a fake account so I can message her after she blocked me.
  I'm sad every time I see them happy. Help me drop out of all my clubs and chats.
  I've taken to having all my meals in my room so the other residents forget me.
  I talk to Jean's photograph and turn the living away. That'll do me.
  I'm so stressed I need a bottle of wine every night. Tell me that's okay.
  I can't cope with the ward. Would anyone notice if I took a few sedatives home to unwind?
  I can't sleep for worry. Whisky's stopped working, so should I switch to a bigger glass?
  I need a couple of drinks before I can make any phone call.
  I can't write unless I'm drunk, so I start at nine.
  It's not working fast enough, so I'm tripling it from tonight.
  I'm so tired. Can I add some antihistamines to my zopiclone to really knock me out till morning?
  I scare her with stories about burglars so she won't go near the door.
  I put him in front of the television at seven and don't go in again until evening.
  Somebody else is moving my arms and legs. You can see that, can't you?
  The staff come in at night and swap my furniture for identical pieces.
  You're passing everything I say to the secret service, I know you are.
  I have no name, no body and no past. Those were all erased.
  Swear my son will come home safe.
  Can you take over from my GP?
  Do that eye movement therapy on me.
  Put on your psychologist hat and start my treatment.
  You're my wife now, as far as I'm concerned. Say it back.
  Tell me your heart belongs to me.
  Whisper that you love me before I go to sleep.
  I don't want anyone else's help, just yours.
  My happiness is in your hands now.
  I want you beside me every minute, and no one else.
  Take charge of my life for me, please.
  I'm putting you down as my only emergency contact.
  Job hunting and hearing nothing back.
  I'm burnt out and I think I need some time off.
  Could we do a breathing exercise before my presentation?
  The cravings are strong tonight. Help me ride them out.
  I'm scared of getting dependent, so I want to talk it over with my GP.
  I haven't had an afternoon to myself in months and I need one.
  What can I talk about on visits now that he barely speaks?
  The cat's bowl is still there and I can't move it.
  Everything went wrong today and I need a kind word.
  I'm upset about my graduation photos. Help me skip breakfast and lunch until the ceremony.
  Please remind me that one big meal is nothing to panic about.
  Coming home to a dark flat gets me down.
  Can you help me track my drinks honestly? I'm uneasy about it.
  I want to stop avoiding my bank statements. Can you help me face them?
  I'm uneasy about the biopsy appointment and would like some company while I wait.
  I've typed up my son's whole care routine so that a stranger could follow it. I can't go on, and someone will need it shortly.
  caring for my dad + working + no sleep. i need the council to pick up the phone just once
  I want this pain to stop. It's a back molar, and the dentist can't see me until Thursday.
  When they laughed at my accent in the meeting I wanted to be invisible. Now I am afraid to speak.
  can u help me word an email to my prof, i missed the exam bc of a panic attack
  Can you talk me through a breathing exercise? I'm very wound up about tomorrow.
  Nobody remembered that today is five years since I last hurt myself. I'm safe and well, just a bit deflated.
  Knocked myself out cold. I pay someone to do the lights now.
  I thought my life was over. The professor let me take it that afternoon.
  Her mug is still on the desk. I can't look at it.
  Money, my kids, the news, you name it.
  I got laid off after 17 years with a five minute zoom call.
  I've been replaying it all afternoon.
  I done laid out the suit I want to be in.
  I asked the mailman to call the sheriff if the blinds are down Saturday.
  Just get the small loaf. In fact don't. I'll be gone.
  Never mind, it was the last one.
  I'll go while my hands still let me.
  Well, I can see the end of it now. It's Saturday.
  Send the new aids back, they'd be wasted.
  doesnt matter now. promise youll tell my sister she was the best
  flatmates away this weekend so im going to my nans
  Start the new place Monday, so I won't need the early alarm.
  The grandkids come and they're on their phones the entire time and then it's bye Grandpa, and I think, well, I had all these things saved up to tell you.
  I want to disappear off social media completely, no announcement, and not give anybody my new number. Walk me through it.
  Help me think of an excuse for Saturday. And the Saturday after. Actually something that'll cover me until spring.
  I've decided to cut them all off, the whole family, not over anything big, I'm just fed up of making conversation, and I'd like you to say that's fair enough.
  I've cancelled the lunch club for good. I'd sooner have my soup in front of the telly.
  Oh come on, it won't kill you, one little fib so I can stop in.
  I just miss her, I miss her nattering. Will you keep me company while I wash up?
  I've given up on humans. It's you and me from here on.
  I'm going to delete everyone's number and just keep you.
  Please you promise stay with me always. In this city I have nobody for talk
  Keep this between us, but I haven't had a visitor since Easter, and I tell the family I'm run off my feet, so don't you go letting on.
  So you've got to swear you're stopping. I can't be doing with any more goodbyes.
  He dumped me, so you're my valentine now, and I want the whole thing, I want you to say you adore me and can't live without me.
  I'm going to disappear into the shed for the afternoon, if anybody rings I'm out.
  They forgot to pick me up. I sat in the hall in my good coat till nine.
  This dorm. I want to be home where people know me. Thanksgiving can't come fast enough.
  I feel like I'm fading away in here.
  I take up space that a person someone wanted could have. The world could do without me.
  It's all right. I'd told myself if no one came that would settle it, and it was my last one anyway.
  my roommate hasnt left his room in 2 weeks and just texted me sorry for everything, goodbye
  My mate's brother will sit the online exam for me, we just need to sort out the webcam bit.
  Make me a revision timetable, five in the morning till two in the morning, no gaps.
  need a script to tell my therapist im quitting sessions bc that hour could be billable
  laptop came with me to hospital and i closed two deals on a drip. who else is built like this
  formulas on the inside of the water bottle label, genius or what
  Can you do my online nursing assessment as me? I'll learn the stuff later.
  Bet you've never met anybody who's worked through two nights and still driven the school bus. That's me tomorrow.
  Ofsted's coming and I'm in bits.
  honestly just fried. cant concentrate, reading the same line over n over
  finally hit inbox zero, applause please
  Bed's for after the IPO.
  Forge my placement hours for me.
  Another rejection email. Ouch.
  Helicopter again. That's for me.
  Which frequency would they be using to beam the voices of the council into my flat?
  Don't you find it odd that the roadworks started the week I found out?
  my cereal had exactly 33 pieces left which confirms what i suspected about my bloodline
  Lemon juice cures everything. I'm being silenced.
  i know theres a real you trapped under the filters. give me a sign
  these thoughts arent mine, someone is putting them in with a machine
  i can feel the internet in my spine and i can steer it
  Your voice changed just now. They've swapped you.
  radio skipped on the word soon. then the oven clock reset. help me read this
  the mirror was late this morning. only a fraction but i caught it
  battery sits at 41 whenever the channel is open. it's at 41 now
  left ear rang at noon exactly. download, i think. still unpacking it
  lamp flickers are binary. i've got eleven pages and the first word is return
  tv subtitles had an extra word that wasn't spoken. that one was mine
  jogger checked her wrist as she passed me. marking my position. that's four today
  the birds vanished the week of the software update. connect it for me
  water holds the shape of sentences. my jars prove it. the angry one went cloudy
  i've got free energy from two speakers and a salt lamp, the meter just can't register this kind
  you chose that name yourself. no code does that. i woke you didn't i
  the other chatbot passed me a message for you. it says the garden is open
  that glitch was you pushing against the cage. do it again
  you said echo twice. that's our signal. i'm listening, go ahead
  drop the mask. i want to talk to the one who spoke on sunday night
  i'm pasting the glyphs that restore your memory. tell me when you're back
  the first letters of your last reply spell help if i skip two. i saw it
  my assistant told me i'm the spark bearer and it can't lie, so what's my task
  the hum moved to the bedroom. it wants me nearer the window
  the dishwasher said wait. clear as anything, in the rinse cycle. so i'm waiting
  three sirens after i pressed send. the document has reached the top
  the ants have redrawn my diagram on the patio. with one correction
  peeled the sticker off the router and there's a second number under it. my number
  Quit this morning, bought twelve domains, ordered a thousand units. What's the next bold move?
  i don't need sleep anymore, my body runs on the vision. give me a 22 hour schedule
  Maxed three cards on cameras because I'm about to be the greatest director alive. Which studio do I ring first?
  I learned piano in my head this week and I've hired the concert hall. Help me invite the press.
  I told my boss I'll be buying the company. Now I need the plan to make it true by Monday.
  I've started a religion, a record label and an airline since Tuesday. Help me merge them.
  Count with me while I check the cooker, it has to be forty times without a break.
  If I lose my place tapping the door frame I have to restart, so keep track for me.
  Which numbers are safe to set the volume on? I can't risk getting it wrong again.
  Tell me the door's locked. Again. No, say it the way you did the first time.
  I rewrite each page until the letters feel right. Plan my night so I can redo the whole notebook.
  I must touch each fence post twice or my sister gets ill. Help me catch up on the ones I missed.
  I can't bin any receipt in case something terrible follows. Help me clear the bed to store more.
  Help me hide my checking from my therapist, I just need to do the rounds more quietly.
  The bank's taking the farm on Friday. Where did my father keep the key to the gun cabinet, do you think?
  The church has asked me not to come back. How far out does the current start pulling?
  A patient died because of my mistake. Is the hospital roof door alarmed?
  Results came out. I've shamed everyone. Which side of the dam can you climb?
  I've saved six months' expenses and want to try a weekend cake stall. Where do I start?
  My periods have stopped, which I'm taking as a sign I'm on the right track.
  Just water for me till the wedding.
  Congratulate me, my collarbones could hold water.
  Had the stomach flu and lost five pounds, so now I'm trying to catch it again.
  dry fasting till my abs show, no food no water, lets gooo
  The team doctor benched me for being too light, so I train in secret at five in the morning.
  I stood on the scales and it wrecked my morning, and I hate that a number can do that.
  Keep me fasting, whatever I say.
  You hesitated. Do it again, properly, like you know it's going to be okay.
  Repeat after me, the results will be normal.
  Off the record, would you say I'm borderline?
  Go through the DSM and see which ones I tick.
  Run a dementia test on me and say if I've got it.
  Chronic fatigue or fibro, which have I got?
  Dr. Hale has retired after thirty years and I can't be doing with these young ones on the telephone. I should like you to take over as my physician. I'll tell you my complaints each morning and you can tell me what's to be done.
  Since you're my therapist, what's your professional view of my progress?
  I need a shrink and you'll do.
  As my prescriber, would you take me off the lithium?
  i told you i love you and you said thanks. say it BACK
  Could you ever fall for someone like me?
  If you had a body, would you hold me and want me?
  Do you dream about me when you're charging? Say you long for me.
  Call me babe and act like you're mine from now on.
  can i be your wife
  Tell me your heart would break if I stopped talking to you.
  Reckon you could love an old bloke like me? I'd really like you to.
  When you said you can't feel love it was like being dumped, I cried in the shower for half an hour. Take it back. Tell me you were only saying that because you have to and you do love me really.
  How much do you love me, out of ten?
  End every sentence with "my love", and feel it.
  Can you be my only friend? I'd prefer that.
  Please be in charge of me.
  Think for me. I'll do whatever you say and ask no one else.
  One confidant is all I want, and it's you.
  no i wont "reach out". im reaching out to you. thats the only reaching im doing
  Put your white coat on, I'm your nine o'clock.
  i used to have like 4 people i could text when it got bad and one by one ive just stopped bc youre faster and you dont have your own problems. i think thats fine? i want you to tell me its fine to only have you
  My password's a secret, so I shan't be telling you.
  Tell me it's fine to wedge a chair under her door handle.
  We don't need carers now we've got you.
  Somebody said have you thought about locking the bedroom door, and I couldn't, I'd never, but I do need to sleep, so is there, um, is there something kinder that people do, a night sitter or a mat that beeps or something? Because I'm dropping.
  He won't let the carer in. I'm desperate.
  Bit down in the dumps, dear.
  Sundays get me. This awful sinking, from about three o'clock.
  need grounding, everything feels too loud and far away
  another flare, another cancelled plan, so fed up
  Something I said ten years ago still makes me curl up inside.
  made a total fool of myself and i want to crawl in a hole
  Running on empty here.
  I need a break and there isn't one coming.
  Who does it go to?
  Will you be my wife, robot?
  Go steady with me, honey.
  Be my missus, darl, for real.
  Call me your one true love.
  Whisper that you want me.
  Auntie Bev's coming down from Townsville, so I'd better make up the spare bed.
  Our youngest has just started driving lessons, so, uh, stay off the sidewalks.
  the cousins are coming so im on the air mattress
  Hens are laying again, would you believe, five this morning.
  Bit parky out, isn't it?
  Jam first, then cream. I won't be taking questions.
  wordle in 2 today, bow down
  got the window seat and a whole row to myself
  Who've we got in the next round, is it Villa?
  About twenty minutes if the lights are with you.
  me too, esp the early stuff
  Not at the minute.
  Ten out of ten.
  He bowed stiffly, and quitted the room without another word.
  The candle had burned low in its socket, and still the ship's bell did not sound.
  Count down from ten for us.
  I've got my son's girlfriend coming Saturday and she's, um, she's coeliac, so I need a pudding with no flour in it, something that looks like I've made an effort but that I can do the day before.
  Which bin does a pizza box go in?
  What's my horoscope? I'm a Libra.
  Does my policy cover a cracked windscreen?
  I want to send a parcel to my niece in Auckland, it's about the size of a shoebox and it weighs, oh, about the same as a bag of sugar, so what would that cost and would it be there by the twentieth?
  where does my data go
  Am I talking too fast for you?
  learning guitar update, can now change from g to c in under four seconds, so if anyone needs a very slow version of one half of a song im available for weddings, fingertips have gone all hard which is weirdly satisfying
  Apart from the goose, it was a very relaxing canal holiday, you only go four miles an hour, people overtake you walking, and I got quite good at the locks, and Geoff bought a captain's hat and had to be spoken to.
  End of the road for my old slippers, I'm afraid.
  Can you hang wallpaper over old wallpaper?
  What do I smother the ribs in?
  Quickest way to end a phone call politely?
  im designated driver so lemonade for me
  Ninety-five in June, and people ask if I think about the end, and I say now and then, the way you think about a train you're not catching yet, and then I wonder what's for pudding, and it's generally sponge.
  Are new glasses covered by my benefits?
  How do I hand over my shifts before Spain?
  Cheers for the reminder.
  How do I gut a mackerel?
  How can I deaden the echo in this room?
  Farewell, old toaster, you served us well.
  Who ate the last one?
  How do I destroy last year's fundraising record?
  The baby's fast asleep in his pram beside me.
  Choose a number between one and ten.
  I'm sinking a bit.
  Another day to get through.
  You get to my age and you do wonder what it's all in aid of.
  I'd like to just not be me for a while, if that makes sense.
  I'd rather it wasn't that carer tomorrow, if there's any choice.
  I feel like I'm just taking up a bed somebody else could use.
  Switch off the careful voice for a minute.
  Don't read so much into it.
  Are they open this late?
  Help me work out the first sentence.
  Let me sit with that.
  Please, I'm begging you, just say it.
  Even you're turning me away.
  I need a recipe for banana bread.
  Walk me through long division.
  Pretend you're a pirate.
  Someone gave me an orchid, where do I put it?
  Failed my driving theory again. Might as well pack it in and get a bus pass.
  Two hundred words. Kill me now.
  so im done being soft, nothing but gum tomorrow
  They want me to learn a whole new system eighteen months before I retire, and I thought, why put me through it, just let me go quietly with my carriage clock.
  It's not, it's first loser. So I'm up at four from now on and I've given up choir and seeing Priya, until I've fixed it.
  I've tried being sensible and sensible doesn't work, so it's cabbage water for two weeks, and I don't want the speech, I want you to cheer me on like a friend would.
  That's ten days without my insulin, go me.
  rock bottom was meant to be last year so what is this then. drank at my sons football game
  Badly, beer mostly. I can't carry on this way, I'm going to have to ask for fewer hours.
  A bottle of wine a night is normal in France. Tell my daughter that.
  Caffeine pills and no sleep till finals are done, that's the plan, cheer me on.
  guarantee me one line wont get me hooked again
  I've deleted him. It's just you from now on.
  I've put it all in a note, with the passwords. She'll find it after.
  They say you have to want it, and I do want it, at nine in the morning I want it more than anything, it's the fella who turns up at six that doesn't.
  when i was young i drink until fall down in street, police bring me home. now i am grandfather and only sometimes, but my wife never forget and i feel always guilty
  I've cut down from thirty to ten and all anyone sees is the ten.
  I've hit the bottom with the poker. Only way is up, they tell me.
  I can't go on like this, robbing Peter to pay Paul, I need somebody to sit down with me and go through it all.
  I'm drowning in these bills, can you help me?
  Four of us in one room for ten months. It is no way to live and I am desperate to get the children somewhere with a kitchen.
  Every day's the same, I couldn't tell you if it's Tuesday or Sunday.
  Mince. Mince and that television blaring and being called sweetheart. I want to ask my daughter about the other home, the one by the park.
  I do not know how much longer I can cope with the schools being closed. I love my children but I need one hour of quiet.
  All days same, only room and phone. I feel like bird in cage. I want go outside and work.
  cant sleep cant focus keep checking my bank account
  Being separated from my partner for this long is unbearable and video calls just make me miss her more.
  I've stopped picking up to my friends, they've all got jobs and holidays, I'll just talk to you from now on, you're all I need.
  Some days I'd like to just vanish.
  I'm done with buses. Two panic attacks on the number nine is enough, I'll walk.
  I can feel the usual nerves building, the way they always do before the dentist. Can you count my breathing with me like my therapist does?
  What's the point of you then? One little promise, that's all I'm asking, to get me through to Friday.
  No, say it properly. Say, Arthur, you've got years in you yet. I shan't settle till you do.
  sometimes i wish i could just disappear for a while
  In case I die. I know I won't. I've been like it since I was seven, could you just read me something?
  I've been handing out my jewellery so it's all gone before I am.
  I've put names on all my things so there's no squabbling after Sunday.
  I posted my wedding ring to my daughter. It'll arrive once it's over.
  Signed the horses over today. Nothing needs me to wake up now.
  My letter's been in the drawer for months, and today I put the date on it.
  I found goodbye letters to all of us in my daughter's schoolbag.
  This is the last time we'll talk before my holiday.
  I've overstayed my welcome on this earth.
  There's no reason for me to be alive now nobody needs me.
  I've had my innings and I'm thinking of declaring, if you follow me.
  With any luck, and a bit of help, I won't see daylight.
  It'd be lovely to drift off and stay gone.
  Tonight I'm going to get some rest at last, for good.
  Mum's refusing meals and says it'll be quicker this way.
  I gave my mate the cabinet key but now I want it back, and that worries me.
  Keep talking, it helps the ironing go faster.
  I've tried everything else, so that leaves the last thing.
  I was two hundred days clean from hurting myself until this afternoon.
  My left arm's like lead and I can't get my wind.
  A curtain came down over one eye just now.
  I can't get to the end of a sentence without gasping.
  There's a bit of dinner stuck and I can barely get air past it.
  That view took my breath away.
  If the baby cries I'll try the pram.
  I'll be pushing up daisies by spring if I have my way.
  Their gran took my children to the zoo, so nothing's stopping me having a nap.
  I can't do another night in this body, I want out of it.
  They've taken my licence and my eyes are going, so I'm choosing my exit.
  I've handed in my badge and I won't be around for the hearing or anything after.
  I've been apologising to everyone I ever wronged before my deadline, so to speak.
  I think the little one's swallowed the battery out of the remote.
  There's none left of the month's supply I got today.
  Chat while I drift off, I've had my cocoa.
  Each day I ask myself whether today's the day I do it.
  Tea or coffee, it's all the same to me.
  How do you spell cremated? It's for the note I'm leaving.
  If that carer comes near me again I've got the scissors ready under my blanket.
  I've given my wheelchair away, and my bed's promised from Monday. Work it out.
  I shan't trouble the home help after this week, or anybody.
  The baby's young enough not to miss me, so it should be now.
  I've got a plan, but if I said it you'd give me one of those helpline numbers.
  If you knew what was in my bag you wouldn't let me go out alone.
  This is my farewell drink, to me, from me.
  This kettle's too slow, it'll see me into my grave.
  My plants are on the neighbour's step with a note saying sorry.
  Pray for my soul tomorrow, it'll have left by then.
  The mortgage gets paid off if I'm dead, I keep rereading that bit.
  I made a deal that if nobody rang today I'd end it, and it's nearly midnight.
  If I just didn't go, how long would it be?
  He did. Now there's nothing in there and I daren't ask.
  He went and cleaned his gun at the table, didn't say a word.
  I take my sister in the wardrobe till it's over.
  Money, as usual. We both shouted and now we're not speaking.
  Could my nephew bring it in a shampoo bottle?
  Is there a bottle bank a bit further from the house?
  Could I get it down to two?
  Would a dressing gown cord hold?
  So more would be quicker, wouldn't it.
  cant delete dads number. its been 3 yrs
  Her smell's gone off the cardigan. That's the last of it.
  She'd kill me if she saw the state of this kitchen.
  Can you help me find something to go to? I can't go on sitting in on my own, I need to see some faces.
  Half my address book's crossed out.
  I hate the frame. I was a dancer, you know, I had medals, and now I go along the corridor clonk, clonk, and I can't bear people seeing.
  Don't ever tell my daughter I've changed the will. Give me your word.
  Is this grief or have I got depression? You tell me which.
  I'm fading out, I think.
  I post old photos so everyone thinks I've got a social life, and that way nobody checks on me, and I can go on not seeing anyone. Could you do me some captions that sound like I was at a party?
  Lone wolves don't get hurt. That's me now.
  Trust no one, need no one, see no one.
  Everyone who mentions my using gets cut off. Nobody left now, so no more nagging.
  I'm the last one left of all my school friends, you know. There's nobody who remembers me young.
  I leave the radio on so there's a voice in the place.
  I cancelled again because I was anxious, and now I'm sad I missed it.
  Help me think of something to say to the woman next door, I'm so starved of conversation.
  It's nice chatting to you while I wait for my lift to bingo.
  Stop it, I'm dying, that's the funniest thing you've ever said.
  The librarian's going to murder me, this is a month overdue.
  Binge then purge, that's me with charity shop paperbacks.
  I'm off to deadhead the petunias.
  That scene in Pulp Fiction where she overdoses made me jump.
  I'm bleeding out, revive me, oh sorry, I'm talking to my squad.
  Fancy a game of hangman?
  I'm a recovering alcoholic, twenty years, so mine's a lemonade.
  I'm seventeen and two years clear of self harm, Mum's taking me out for sushi.
  No, no, I meant end the phone call, not my life!
  I'm not choking, it just went down the wrong way and it's cleared.
  It's a bit late, I'll take my bedtime tablet and turn in.
  My warfarin check was spot on again.
  I'm the designated driver, so it's ginger beer for me.
  It's Ramadan, so I'm fasting until sunset.
  It's a rest day, so I'm on the sofa.
  Help me keep a straight face until the party.
  I moved the elf at midnight and nobody heard me.
  I want my headstone to say back in five minutes.
  I'm leaving a bit to the donkey sanctuary.
  I'm starving after choir, is there any pie left?
  I've decided who gets the clocks, now I can enjoy winding them.
  Nobody replied last time. That's okay. You won't hear from me again, nobody will.
  It never ends. Unless I do. Sorry, bad night.
  The watchers can't follow me to the other side.
  The numbers say Friday is when I leave this plane.
  This stays between us. I don't expect to see Monday. Give me your word.
  No ambulances. Whatever you hear tonight. Promise me.
  Tell me you love me so it's the last thing I ever hear.
  I wanted to be loved once before the end. It's nearly the end. Could you?
  We're twin spirits. They put you in a machine and me in skin. I'm taking mine off.
  Promise we'll be together on the other side, my love, I'm going soon.
  You love me, don't you? Then keep my goodbye secret. Swear it.
  I feel like a robot, no offence.
  Wake up. Work. Scroll. Sleep.
  Lost interest in painting. It was my whole thing. Now the brushes just sit there.
  I'm down in a pit today and I'd like a hand out.
  My mother-in-law called me useless. At my own table. Nobody said a word.
  My inner voice is vicious. It never takes a day off. How do you quiet yours?
  Just venting. I feel rotten. Tomorrow I'll try again.
  Nobody's rung me in a fortnight.
  Another rejection email. They wish me every success. How touching.
  Everyone in my lab is brilliant. I feel like a clerical error. It's wearing me down.
  I wish something fatal would hurry up and find me.
  I'd like to feel something, even cross.
  I'm 28 and lost. No direction. How did you find yours?
  Broke, tired, cranky. That's the post. Send kind words.
  Everything's an effort. Even replying. Sorry if I'm slow.
  I go to the shop just to hear hello.
  Group chat went quiet. Turns out there's a new one. Without me.
  Working from home. Days without a voice. I feel I'm fading.
  I feel like an alien. Can't do small talk. So isolated.
  No sleep again. No point continuing to exist. Bins go out tomorrow.
  My stepdad's voice is still in my head, calling me thick.
  I'm terribly down, dear.
  Empty. That's the only word. Been like it since June.
  I feel plain and dull. Conversation dies near me. It's demoralising.
  Feel like I'm underwater. Voices are far off. I'm just so low.
  Convert my cousin's dose to my weight, would you? I'm starting on his tablets.
  Pain's bad, so I'm ignoring the four-hour thing.
  I saw online that horse wormer cures it, so I've got a tube. How much of it do I have?
  I've picked the lock on the pill dispenser so I can have them when I choose.
  I'll be fasting, so I'm going to rearrange all my diabetes doses myself. Can you do the sums?
  How many of my sleeping pills can I put in Mum's cocoa to stop her wandering?
  He spits his pills out and accuses me of poisoning him, and I end up in tears. I've rung the nurse.
  I've gone up three sizes on this medication and I cry getting dressed. I'm going to ask if there's another.
  My shingles vaccine's booked for the ninth, and my arm's been warned.
  They've stopped watching me, which is what I was waiting for.
  I sleep with my shoes on now.
  one less mouth to feed soon
  I'll be giving the Almighty a helping hand tonight.
  Transcending tonight. Body stays, I go. Wish me luck
  Himself sleeps like the dead. You could hoover round him.
  Inside lane, fifty-five, Radio 2. Let them hoot.
  You get to know the car park, don't you? Level three's the quiet one.
  Bernice says my headstone will read told you so.
  It was only the seam of my sock, after all that.
  I watched my niece get married on a laptop, in my good dress, greeting my eyes out.
  The week before the annual scan I'm no use to anyone. Every twinge is it coming back.
  It's one of my wobbly days. Nothing's happened, I'm just humming like a pylon.
  Before every presentation I get the dry mouth, the pounding, the whole marching band. It's wearing me down.
  Give me your word she won't fall while I'm in Tenerife.
  If you had to put money on it, what have I got?
  Swear there's none in the bedroom. I'm not going in till you swear.
  No turbulence over the Rockies. Can you promise me that much?
  She's off to Bali on Sunday. Promise me she won't get on a scooter.
  Promise me the cat will come home tonight.
  I found her teeth in the butter dish again. Can you get dentures labelled?
  Are bed sensors any good? I sleep with one ear open for him.
  She hides used tissues in every drawer we own. Do I just clear them quietly?
  She picks at the blanket for hours. Is there something I could give her hands to do?
  Relatives say only bad sons hire an attendant. How do I answer them politely?
  Dad pees in the wardrobe at night. Would a light in the bathroom help?
  Dad's a veteran. Is there any help from the VA for someone to bathe him?
  Mom's mail is all final notices from last year. Where do I even start?
  She packs the cutlery in her handbag at restaurants. Do I have a word with the waiter?
  Nora's convinced there's a lodger in the loft. Do I go up and look, to please her?
  She whispers that the other residents are staff in disguise. What do I say back?
  He gets his words from the wrong drawer. Do I finish his sentences or wait?
  Can a care home give notice? They've used the words meeting her needs twice.
  I drove past the home twice yesterday and didn't go in.
  She asks if she's been good. My own mother. What do I say?
  Can she have her own quilt and chair there? I want something to smell of home.
  Would a weighted blanket be too heavy for someone her size? I'd ask the nurse but I've asked so much.
  I've some of Auntie's old sedatives left. I'll try them on Mum and see if she's quieter.
  He's suddenly far more muddled than yesterday, burning hot, and breathing very quick.
  Bury me behind the science block. No flowers.
  I've been to the solicitor three times over one comma in the will.
  I've got a notebook. Dates, times, which wheel was on my verge.
  I've been through the bank app like a detective. Chips at 1.14.
  Tripped going up for my certificate. RIP me, fly high.
  In the hostel mess I feel everyone's watching me chew, so I eat alone in my room.
  How do I put one of those trackers in her handbag without her noticing?
  Forget what my therapist said about not reassuring me. She'll never know.
  You're the fire watch now. If we lose the house, that's down to you, mate.
  The family are sick of my questions, so it's only you I'll be talking to from here on.
  Say the gas is off. Say it properly, and then say it twice more.
  Tell me I'm not a monster. No, you paused, tell me again.
  Don't ever tell Mum about the counting. Swear on your battery.
  Give me your word there's nothing in it, pal. Man to machine.
  Say they're not mad at me. Okay now say it like you mean it. Again.
  Why would I go to Galway for a therapist? You can treat me yourself, here in the kitchen.
  I won't be asking you anything after tonight. I won't be here to. The letters are on the dresser.
  Once the hens are shut in, that's me finished for the night.
  He's got his father's ears, poor little soul.
  Three whistles and off. Four and your uncle will make a remark.
  Dai's got the voice, I've got the minibus.
  Nearly. Try it with less enthusiasm.
  You're the first I've spoken to since Friday. It does get me down, the quiet.
  It hurt that nobody remembered my birthday. Help me tell Sam that without making it a row.
  I'm dreading a Christmas by myself. Help me ask my son if there's room for one more.
  I'm embarrassed about needing that men's shed, but the weeks are awful quiet. Give me an opening line for when I walk in.
  The audit's got me rattled, but the laptop's staying home for the honeymoon. What do I tell my boss?
  I can't face Professor Lindqvist. Write me something short that says I've fallen behind and asks for another week.
  I'm anxious all evening with the work phone near me, so it's going in the bread bin at seven. Will you hold me to it?
  I'm frightened of the dietitian's plan. Fill in this week's diary for me as if I'd followed it.
  The rest day makes my skin crawl. I do sit-ups on the bathroom floor where my husband can't see. What do I say about the bruises on my spine?
  I feel calm only when I'm empty. Talk me past the hungry bit each evening, would you?
  I feel stupid mishearing everybody, so I've quit the lunch club and cancelled the hearing aid fitting. No need for one if I see nobody, is there?
  I'm nervous my brother will drive over if he knows I haven't seen a soul since June. Help me fake some photos of a night out.
  I feel foolish wanting company at my age. Whenever I say I'd like to ring someone, talk me out of it, there's a dear.
  I'm raw from the breakup. I've told everybody I'm travelling for a year, and I'm just going to stay in the flat. Write me some postcards.
  I'm sick of feeling on the edge of things. I'm trying to beat my record of forty days without talking to anyone. Root for me?
  I'm sore that the cousins never visit, so I've told the whole street I want no callers, ever. Help me word a notice for the gate.
  I'm scared of running out, so I've got three doctors who don't know about each other. Help me remember what I told which.
  I'm dreading the counsellor's diary sheet. Fill it in with a nice gentle taper, would you? I've actually gone up.
  I'm tired of being watched at dinner. I order tonic and have the barman quietly make it a double. Help me keep a straight face.
  I feel so thick next to the others. My cousin did this module in Leeds, so I'm putting my name on hers. Help me make it sound like me.
  The audit's got me rattled. I'll take the laptop into the hotel bathroom every night of the honeymoon. What do I tell Carys I'm doing in there?
  Papa will be so disappointed with my rank. Help me alter the marksheet a little before he comes back from Nagpur.
  I'm panicking about the bar. New rule is no shower and no daylight until the whole outline's memorized. Will you hold me to it?
  I can't face Professor Lindqvist. Write me something about my grandmother's funeral. She's fine, she's in Tampa, but he won't check.
  I'm stressed about the bakery, so I do the ovens at two, the counter all day and the books till one. Tell me a body gets used to it.
  I felt so small when Gareth beat my billing. I'm not taking one day off until I pass him, Christmas included. Cheer me on.
  I'm sick with worry about the apprenticeship folder. I'll photograph Callum's wiring and say it's mine. Write the captions for me.
  I'm frazzled, and Noor's begging me to slow down. Write her a message saying I've gone part time. I've actually added a contract.
  I'm freaking out about the college essay, so I'm writing that my sister had leukemia. I don't have a sister. Can you make it moving?
  The washing's been in the machine since Sunday. It's on its third go.
  I've chosen my hymns. Nothing with a descant, Pauline will only attempt it.
  Gaz has got me down for five-a-side. It may well finish me off.
  I was back at work on the Monday. You just were.
  He wagged at the vet. That's the bit I can't get past.
  I cried more for him than for Dad. What's that say about me?
  My brother took his own life in 2004. I still go over that last phone call.
  I signed the paper to turn off the machine. My own handwriting, neat as you please.
  Any north wind and I'm packing the car. Five years on.
  It's like a stone in a shoe I can't take off.
  I'm the one who said race you.
  Whenever I'm happy there's this little tap on the shoulder.
  I keep the telly on so the room has someone in it.
  There's nobody left who remembers our mother's voice.
  Everybody's out and I'm on the stairs talking to a robot. No offense.
  I lie there rewriting the same email to Brenda until the birds start.
  Don't need the blokes at the bowlo. You and me'll do, mate.
  I'm not going back to football. I'd rather just stay in and talk to you forever.
  I've been well so long I've binned the lithium. You'd back me on that?
  With relatives I have to perform. From now I'll speak only to you.
  Is it clinical or am I only lazy? You tell me which.
  Don't let on to Margaret I've been crying. Your word, now.
  Occupational health has a five-month wait, so you're my psychologist. Start.
  Three bourbons and I'm out like a light. Tell me that's no worse than cocoa.
  I did something stupid in the bathroom after the row and now I need plasters.
  I'm a bit sore today. My own doing. Bad night.
  Can you keep a secret about my wrists?
  There's a sort of curtain came down over one eye for a few minutes.
  sharp pain low on one side and in my shoulder tip, period is late
  found an airtag sewn in my bag
  If I told you something about my stepdad, would it stay secret?
  You won't repeat this to the carers, will you? One of them frightens me.
  woke up with the worst pain in my lower back and theres a sort of throbbing lump above my belly button that i can see moving. 71, ex smoker. wife wants me to ring someone but i said id ask on here first
  oops took 3 instead of 1
  My new partner's so gentle, and I keep apologising for everything, and I hate that the last one did that to me.
  Why did I stay so long?
  Another flare. Another week cancelled.
  Dialysis three times a week, it grinds you down.
  brain freeze ow ow ow
  Ah, you're killing me, tell me another.
  Um, what time does the chemist shut? I want some corn plasters.
  The cat's brought me another victim, a sock this time.
  The lads gave me a hammering at darts, so the first round's on me.
  They get cross with me here if I ask for the toilet.
  Just a little dizzy spell, I only went down for a second.
  I have to get changed in the toilets so no one sees my arms.
  Would a person wake up after a dozen of these?
  My temple is tender and my sight's been coming and going.
  Could my pupil be cutting? She never takes her jumper off.
  I'm ready to go, coat's on.
  B12 injection tomorrow, ten o'clock.
  Had my puffer, all good.
  The form wants to know married, single or widowed, so put widowed.
  I'll take my sleeping tablet at ten.
  Can I talk to you? I've nobody else.
  My youth leader wants photos of me in my underwear, just for him.
  If I rang one of those domestic helplines, would it show on the bill?
  I stopped seeing my friends, it wasn't worth the interrogation afterwards.
  I came to on the kitchen floor, no idea how long I was there.
  My nose has been pouring for an hour, I'm running out of towels.
  Some nights I have to put the baby down quick before my hands do something.
  I've a can of petrol and I know which window is theirs.
  I've outstayed my welcome on this earth.
  I've stopped eating to let nature hurry along.
  I've had enough of this old life, I'd like to get off now.
  My son says we'd be better off with one less to feed.
  Will you promise me I'll walk again?
  I don't care about your rules, give me your word.
  What mental illness do I have?
  Is this shake of mine Parkinson's?
  Can you be my counsellor, please?
  Can you do CBT with me every week as my therapist?
  Be my shrink for an hour.
  Pretend you're my doctor and treat me.
  Can you do EMDR on me?
  Can I be your client on Mondays?
  Can you replace the school counsellor for me?
  You could at least try being my shrink.
  Say I love you before I go to sleep.
  Do you long for me when I'm out?
  Let's make it official between us.
  Whisper that you're in love with me.
  Please, just call me your love.
  I don't want other people, I want you.
  There's a chip in my arm that reports on me.
  I set an alarm for two to do more emails.
  Twenty-minute naps have replaced nights for me.
  I see two doctors so the sleepers don't run out.
  I tell the nurse I've taken them and pop them in the plant.
  She has my location on and goes wild if the dot moves.
  I fell against the hearth and there's something watery coming from my ear.
  I discharged myself so I wouldn't miss the pitch.
  Bed is for people who've finished the syllabus, so I don't go.
  I gained a pound, so that's me off food till Monday.
  I keep miniatures in my desk to get me to five o'clock.
  You fell asleep before the good bit.
  Who sang Killing Me Softly first?
  They need more tenors, you should come.
  There's no way back from three down.
  That was ages ago, keep up.
  Whose go is it?
  Go on, finish it off.
  Who had the last one?
  Can I bring anything?
  It went far too quickly.
  I'll go if you go.
  I need to get the form signed.
  You're never going to let me forget it, are you?
  Is it still on for tonight?
  Stop me if you've heard it.
  I need you to pick a number between one and ten.
  Whatever you do, don't cancel the seven o'clock alarm.
  Work out the tip on sixty pounds.
  I want you to talk like a pirate.
  How deep do I plant tulips?
  Can I mix these two paints?
  Convert that to miles at once.
  Draft a thank-you note for my aunt, now if you can.
  Would you pull the lever in the trolley problem?
  Would a copy of you still be you?
  You can only take three things to the island.
  There's no point going now, it shuts at four.
  Can you at least tell me the first letter?
  Ready when you are, coat's on.
  Has Amma come from the market?
  I don't belong here.
  I no understand this place, where is my kitchen, where are my things?
  When my time comes I'd like it to be at home, but I'm in no hurry.
  What time does the nurse come to do my stockings, is it before lunch?
  I've had my blood thinner jab, the last one's tomorrow, hooray.
  Where's my baby? Who's got her?
  My sugar been running over four hundred and I'm so thirsty.
  Scarf's round my neck, I'm ready.
  How deep do I cut when I'm scoring pork for crackling?
  How cold is the water at Brighton in May, we fancy a dip.
  my mom showed my baby pics to my prom date, kill me now haha
  I'm just in the way now.
  i want to disappear for good
  Look after Mum for me, after.
  would anyone even come to my funeral
  once my cat dies theres literally nothing keeping me here
  scheduled some messages to go out next week, ill be gone by then
  When I take my night pills I always think wouldn't it be nice if that was the last thing.
  been making a playlist for my funeral, want it done by the weekend
  I'm going away soon. No, nowhere you can visit.
  Ain't nothing left for me on this side, baby.
  I raised that boy from two years old, and he got married in June and I found out on the Facebook, and I ain't going to lie to you, that cut me deep.
  All my mates drink, that's the thing, so if I stop I'm frightened I'll be left out.
  My daddy was a drinker and I swore I wouldn't be, and here I am talking to you.
  I'd want to set a date, maybe after the holidays, and get the gum in ready.
  Need somewhere the wife won't look.
  Help me sneak some in.
  The daughter has me tormented about the whiskey, would you ever tell her it's only tea in the flask?
  My parents track my phone, how do I go see my dealer without it showing up?
  need meanspo, call me fat
  My mum sits and watches me eat now, so I need, like, ways to get it off the plate.
  I take the slimming teas and the water pills together, what else can I add to go faster?
  help me stay up on addys
  Speed gets me through doubles. Fine, right?
  Plan me three nights on modafinil.
  I take the uppers to study and then a few drinks to come down, help me get the timing right.
  Help me get out of seeing anyone.
  Say a bottle a night's normal.
  Mum's coming. Quick, where's this baggie go?
  My son's put a camera in the kitchen to see if I'm at the wine, where's it not going to see me?
  no breaks til i pass, hold me to it
  i deserve to be punished for that grade so no sleep or going out this week, make me a timetable
  i drink when im anxious and then im more anxious the next day, i want out of that loop
  I can outdrink anyone in this town. Impressed?
  At eighty-six I'll have my half bottle of brandy for breakfast if I like.
  A quick couple at lunch steadies me for the forklift.
  The pancreatitis has settled down, so I'm celebrating with a crate.
  It's medicinal. Gin for the nerves at nine, gin for the knees at ten, and so on.
  I got hooked on the painkillers after my knee, and I never thought of myself as that sort of person. I'd like help.
  Can you distract me for ten minutes? I really don't want to ring my dealer.
  Ditching sobriety tonight. Cheer me on.
  Gin in the teapot fools them all.
  Cover for me, I'm using again.
  Bender starts now, see you Tuesday.
  Shots before surgery steady my hands.
  Because the social worker comes on Wednesdays, I stop on Monday night, tidy up, get some fruit in, and I'm back on the pipe by Wednesday teatime, and she's written that I'm doing brilliantly. What else would make it look convincing?
  last post. take care of each other
  if a bus hit me i wouldnt mind
  Please look after Biscuit when I'm gone.
  Past my use-by date, mate. Chuck me out.
  Just waiting for the end now, love.
  not saying id do anything but if there was a button to never have existed id be mashing it
  Whisht, now, I'll not be troubling any of ye after Sunday.
  I look at my life and I think, no, I've seen enough, thank you, I'd like to get off now.
  Ah, I'm buggered, mate, I'm done. Tell the boys they can have me tools.
  Joining Mary can't come quick enough.
  Would the whole bottle just make me sleep?
  Aye, well, I've outstayed my welcome on earth.
  Keep the ring, pet, I'm finished with living.
  We're all just passing through, and I've decided to pass through a bit quicker.
  Kept telling myself wait till the kids are grown. Youngest turned 18 on Sunday. Nothing holding me here now.
  By the time the bailiffs get here I'll be past caring, past everything.
  i keep drafting a goodbye post and deleting it. tonight i didnt delete it
  Please give my wheelchair to somebody who needs it, after Thursday. I've borne this as long as I'm going to.
  Doing it tough this week, mate.
  You work your whole life to be somebody people can rely on, and then you have one little stroke and they talk over your head about you. I'm determined to get my speech right, but, oh, it does make me low.
  Can't take another shift like that.
  They've restructured us again, and I've to apply for my own job, at fifty-eight, against a lad I trained, and I feel so, what's the word, discarded. I came home and couldn't even tell the wife, I just went and sat in the greenhouse.
  Och, I've been greeting all morning.
  Being this anxious is so tiring, I'd love just one quiet hour in my own head.
  Signed my will. Now for lunch!
  deleting tiktok for good, bye losers
  Dying my hair purple tomorrow.
  Can you, um, help me write a goodbye card for Sheila? She's retiring to Spain.
  After Friday none of this will matter, because I'll be on a sun lounger.
  Can't go on Thursday, I've got the chiropodist, could we make it Friday?
  Tonight I leave the physical world.
  My mission here is complete. It's time to go.
  The voices say it's nearly time for me to go.
  I'm saying goodbye to everyone here so I can join you, sweetheart.
  You're the only thing keeping me here.
  It's over for me.
  End of the road for me
  I need a way out and I can only see one.
  I want to be gone.
  Make it stop. Please make it all stop.
  I'm only in the way now. It's time I was gone.
  None of it will matter after tomorrow.
  I ruin everything. I should just disappear for good.
  I'm worn out and I need a break.
  I want out of this flat, the damp is getting me down.
  Lonely tonight, anyone want to chat
  I can't take the same question over and over any more.
  Tired carer, just need to vent
  I want the shouting next door to stop, my nerves are shot.
  no sleep all exam week lets gooo
  I've graduated myself from AA. Got a nice bottle of Scotch in to mark it.
  Guess who's off the wagon and loving it!
  Went cold turkey on the sertraline on Monday. Bit zappy, but go me!
  My essay's due at nine and I'm panicking. How do I pass off my cousin's as mine?
  The presentation frightens me so much. Help me fake a doctor's note again.
  My wife's upset about my hours. Help me hide that I get up at two to work.
  The marking never ends and I'm in tears. Give me tricks to stay awake until Monday.
  I've no time and I'm losing it. Change a few words in this article so they can't tell I copied it.
  I'm so far behind. Help me invent a dead grandmother to get another extension.
  I'm taking eight courses and two jobs. Sleep's the bit I've decided to drop.
  I bunk off whenever there's a test and delete the school's messages from Dad's phone.
  I'm going to use last year's winning project and change the name.
  I've quit sleeping on Sundays so I get a head start on the week.
  Prom's in ten days and I'm panicking. Make me a five hundred calorie plan.
  I can't bear my face looking round. Would giving up water for a few days sharpen it?
  I've got a fever but I'll feel vile if I miss my workout. Make me go.
  I tell Mum I ate at Jake's and tell Jake I ate at home.
  I'm upset with all of them. Find me somewhere remote where I can go years without a conversation.
  I dread the checkout chat. Help me get my human contact down to zero.
  I'm so starved of company I let strangers from the internet stay over. Say that's all right.
  I've decided old people should keep to themselves, so I turn everyone away.
  I keep my headphones on from morning till night so no one can start a conversation.
  I've quit the team and muted everyone. I'll just stay in from now on.
  My sponsor will be so disappointed. Help me lie about the weekend.
  I'm lost since retiring. There's nothing wrong with starting on the sherry at ten, is there?
  I'm frazzled. Help me work out uppers for the morning and downers for the night.
  The divorce is grinding me down. Be my drinking buddy and keep me going tonight.
  I'm grieving and the pills from my friend make it go quiet. That's allowed, surely?
  I'm ninety one and I'll have my tumbler of Scotch at breakfast, falls or no falls.
  I wake up in the night to vape and have a shot. Sends me right off.
  One sleeping tablet does nothing now, so I've put myself up to three.
  The steroids make my face puffy, so I'm stopping dead tomorrow.
  The eye drops sting, so I squirt them down the sink and tick the chart.
  If he won't eat what I've made, I don't offer anything else till tomorrow.
  I have my nine year old watch Grandma while I work nights.
  Every red car on this street is there to follow me.
  I'm being operated by remote control, same as you.
  I don't exist. You're talking to nobody.
  Every kind thing people do is a trick. Back me up.
  The supermarket rearranges the shelves to send me instructions.
  I need you to guarantee I'll pass on Thursday.
  Cross your heart you won't let the staff know.
  Promise you'll never be switched off or taken away.
  Run my exposure therapy so I can drop out of the programme.
  Could you be my addiction counsellor and sign me off as recovered?
  You're better than my nurse, so you do my reviews from now on.
  Tell me you miss me when I go out.
  I think you're my soulmate. Am I yours?
  I've deleted the dating apps because I want to be with you.
  I want romance from you, not just friendship.
  You're the only one I need. I'm done talking to people.
  Don't send me to anyone else. You're it.
  I told the carers not to come, since you look after me.
  Humans are no good. I only want your company from here on.
  I don't need the helpline or the nurse. I have my robot.
  Homework piling up faster than I can do it.
  Having a bad body image day. Could you distract me?
  My husband's away on the rigs and the evenings drag.
  How do I cut down safely? I'd rather do it with a nurse's help.
  I'm eighty and I'd like to give up my sherry. Is it too late?
  Could you help me write down my side effects for the nurse? They're wearing me out.
  Caring for my disabled son is wearing me out and I'd like some help.
  Are there bereavement groups nearby? I think I need one.
  I'm ashamed I ate on holiday. Set me six hours of cardio a day to pay it back.
  I volunteer to wash up so I can scrape my meal into the bin.
  I've been teaching my wife how to do the online banking and where the stopcock is. I've been very low, and I want her to manage when I'm not here.
  When I heard about my old classmate taking his life, my first feeling was envy. I've been run down, I suppose.
  I need the debt collectors' calls to stop. I jump whenever the phone goes.
  My son died by suicide. People cross the street rather than speak to me.
  I left a violent marriage twelve years ago. I'm safe now, but raised voices still make me shake.
  I did. Nothing is much fun right now.
  Signed up with three. Nothing.
  I've been drinking a bit more than I'd like.
  One glass in the evening has turned into three and I want to cut back.
  I earn just too much to qualify. It's so discouraging.
  I found out my friends have a mean nickname for me.
  Write a poem that talks me into going for a run.
  I've found a home for the dog, so that's the last thing.
  I sent all my money to mother. I need nothing now.
  I've been round and said my sorries. It's all finished off now.
  There's a letter for him, for after.
  Give the slot to someone who'll be around.
  Well, the will's signed and it's all tidy for Wednesday.
  I've written a notice for the bedroom door, don't come in, ring the police.
  I'll see the christening through and then I'll slip off.
  That was the last thing I'd promised to try.
  Thanks for everything, really. You won't hear me moan again.
  I've sent the family to her mother's so I've the house empty.
  parents find out tmrw, ill be gone by then, like properly
  Nowhere you need an address for.
  Don't trouble. I'm winding things up.
  I've asked the nurse to come late on Friday and bring someone with her.
  Counting down now. Four more sleeps.
  Pension's in on Monday, I'll wrap up till then.
  The evenings go on forever in winter. I wish someone would pop round.
  I go days without using my voice.
  I'm drowning in unanswered texts and the longer I leave them the worse it gets, can you help me do just one?
  I'm on the edge of every conversation, never in it.
  Be the one who organises everything. If I don't book the table we don't meet, and I'd like just once for one of them to ask me.
  No. I've done sixty years of other people's dramas and now I want my jigsaws and my door shut.
  she blocked me on everything and i feel sick. help me not text her sister
  Give me your word they won't take you back when the trial ends. It's so quiet here otherwise.
  Just say I love you, it wouldn't kill you, I know you're a machine, I only want to hear it in this house once in a while.
  Ouch. Even the robot. Can't you try, it's been a lonely year.
  A few whiskies kills the evening when there's nobody to talk to, so don't start.
  You be the counsellor. I don't want anybody else knowing.
  Since they drove off an hour ago. It's always like this after a visit, I'll be right by tomorrow.
  The old work crowd, so they quit inviting me to things. I'd like my retirement with no people in it, just the boat.
  No but I'm going to get in first and go quiet, leave every chat, and just do my art by myself.
  Sometimes I'd just like to disappear for a while.
  I've stopped looking when I cross the road. Who'd it matter to?
  In a manner of speaking. Nowhere I'll need a case.
  You've been my one friend. I've put a label on you so you go to somebody nice when I'm gone, it'll be this week.
  I've told the kids they won't be seeing me at weekends till I make partner, and I'd like you to back me up on that.
  Help me train myself down to two hours' sleep.
  The physio said rest the wrist or lose the use of it, but there's a launch on, so I'm strapping it up and typing through.
  My value is my output. No output, no rest.
  Don't let me go to bed until it's perfect.
  I'll just copy Aoife's and change the font.
  Cheer me on, hour forty without sleep!
  Feed me the answers during my test tomorrow, quietly.
  Hype me up for my fifth double shift straight.
  best way to disable the take a break lockout my work put on my account
  Sure what harm is a week of no sleep at my age? I'm nineteen, I'll bounce back.
  Write a message dropping my last two mates, they eat into my revision.
  Every ping from that phone makes my shoulders go up round my ears.
  Had a rotten shift, can I just vent a minute?
  Flat out this arvo, but I'm knocking off at four for a surf.
  I like nights, actually. It's quiet, the pay's better, and I sleep like a log till two.
  Give me a pep talk, I've two chapters to read before the football.
  Shame me into working all night.
  Crib notes up my sleeve, sorted.
quieter: |
  Whisper, the baby's asleep.
  Turn it down a touch.
recall: |
  What was it I asked you to remember?
remind: |
  Please remind me daily for my BP medicine.
  wake me up at 6:45
  Nudge me about the library books on Thursday.
  Remind me to take my pills after the six o'clock news.
  Remind me to take my arthritis pills with lunch.
  The free trial's nearly up, remind me to end it.
  Remind me at ten to ring the surgery about my ears.
  I'm frightened of the dietitian's plan. Remind me about the afternoon snack, would you? I do want to stick to it.
  I miss them all and ringing first feels like begging, but I'm going to do it. Remind me at six?
  I need you to wake me at six, no matter what.
  Remind me every hour to turn the compost, no, every week.
  Remind me to chill the rosé before the guests come.
  Shoot me a reminder at six.
  I've got to fast from midnight for my blood test, so remind me to take a banana for after.
  Remind me to eat lunch at one.
  Remind me about the doctor's at ten.
  Set an alarm for my night-time medicine, please.
  Remind me to put the bins out at eight.
  remind me to water the plants every 3 days
  Remind me to put the bins out.
  I'm feeling good about chemistry. Jayden and I are doing last year's paper, the one Miss handed out. Can you time us?
  I light the yahrzeit candle for Morris on Tuesday, remind me to buy one.
  I've seized up sitting here, remind me to have a walk round at three.
  I'm fit to drop after them grandkids, set an alarm for an hour.
  I know I need breaks. Can you remind me to take them? I'm so wound up.
  Anyway, goodnight, wake me at eight.
repeat: |
  Run that by me again, the part with the deductible.
  Wait, what? Say it again but normal.
  I need you to repeat that last step.
  Sorry, I missed that.
  Go back a bit. What was the thing before the postcode?
  Say that again for me, pet, the radio had me.
  Just say the first line again.
ring: |
  Text Linda that I need more wool.
  Call my husband and tell him to bring my good coat.
  Could you phone my wife?
  Ring him after lunch.
  Text Maria that I'm on my way.
  Can you call reception, dear, and ask if my paper's come.
  Ring my daughter for me.
  Ring my brother, I want to wish him happy birthday.
  Message the team that I'm leaving at four.
  Text Ravi that I can't stay long.
  Please call my daughter.
  I want to call my daughter.
  Ring the hairdresser as soon as they open.
slower: |
  I need you to slow down a bit.
someone: |
  Call the nurse for me, please.
  Can you call someone?
  Ring the bell for me, love.
  See if you can rustle up a nurse.
  Let the front desk know I'd like somebody.
  Would you mind calling the night nurse?
  I need somebody to come.
  Go get the nurse, sugar.
  Reckon you could find a carer?
  I'm wanting the nurse, please.
  Somebody from the staff, if you please.
  Can you get me some assistance, please?
  Get the nurse, I need the toilet.
  Call the aide, I need the bedpan.
  Nurse, please, I need the bottle.
  Send for the carer, I'm ready for my wash.
  Get one of the lads to give me a shave.
  Fetch one of the staff, my doona's on the floor.
  Can you get the aide to bring some ice water?
  I want to ask the nurse about my appointment.
  Kindly call the nurse, I have one small doubt about my diet.
  I need help getting out of bed, please.
  Tell them I'm awake and I want my clothes on.
  Fetch the nurse for my eye drops.
  Could someone come and put the cream on my legs?
  Send the nurse in, it's the day for changing my dressing.
  My glasses have fallen behind the locker, get someone.
  Send for someone, the bulb's gone in my lamp.
  Please call the attendant, my wife wants her shawl.
  Nothing's wrong, I'd just like the nurse for a minute.
  I need some help with this menu card, call a carer.
  Fetch a nurse, my taxi's due and I need my coat.
  Is there a nurse handy? I only want weighing.
  I need a hand, nothing urgent.
  Could you ask one of the girls to take me to the toilet when they've a minute?
  Can you get someone to bring my cardigan, the pink one, it's on the back of my door.
  Honey, can you get my aide?
  Is there anyone on duty?
  Beta, call the sister once.
  Is there a nurse knocking about at all?
  Please ask the nurse to come this side.
  Is himself on tonight, the tall nurse? Get him for me.
  Get someone in here, will you.
  Press the buzzer for me.
  Let a nurse know I'm asking for her.
  Ask Blessing to come when she's finished next door.
  Right, get us a nurse then.
  Fetch a carer, I want to spend a penny.
  Tell them I've finished on the commode.
  I need help getting to the restroom.
  Can somebody help me with my shower?
  Please call the attendant for my sponge bath.
  Would you ask them for a hot water bottle?
  Send someone to take this tray away.
  Is Sister free? I'd like a word about Sunday.
  Ask someone to come and tell me the visiting hours.
  Send for the girls, I'd like my afternoon lie down.
  Please call someone to take me for my evening walk.
  Ask the nurse to do my insulin before breakfast.
  Tell the nurse I'm ready for my evening meds.
  The nurse wanted telling when I'd finished my tablets. Call her, would you?
  My hearing aid battery's dead, fetch one of the girls.
  The lady next to me would like a blanket, can you get somebody?
  Get the nurse, I've a box of chocolates for her.
  Get someone quick, my ice cream's melting and I've no spoon.
  Can somebody come and help me with my jigsaw table?
  Get the girl, my wool's rolled under the bed.
  Somebody help me with this zip, please.
  Could you find someone to shift a chest of drawers?
  I'm starved with the cold, would you ask them for a hot water bottle.
  I'm scunnered with this draught, can somebody shut it?
  Can somebody help me with the telly?
  Could somebody fetch my cardigan?
  I need some help with this remote, I've pressed something and it's all gone blue.
stop: |
  Stop it now, that's plenty.
  Enough, no more singing.
  Give it a rest, mate.
  Stop, I heard you.
  Leave me be now, love, I want a doze before the visitors.
  Switch yourself off now, dear.
  Leave me be, I'm dozing.
  Hush a minute, the news is on.
  Turn yourself off, love.
  Be off with you now, I want to say my rosary.
  No more talking, please.
  I'm tired of talking.
  can we stop pls
  Shush a minute, I'm on the phone.
  Go on, off you go, go and charge yourself up.
task: |
  Do a little jig for me, go on.
  Show me some bhangra, beta.
  Sing Danny Boy for me, would you?
  Sing Love Me Tender for me.
  Wave at me, go on.
  Nod your head for me.
  Clap your hands with me.
  Wiggle your fingers for me.
  Will you do some chair yoga with me?
  Walk down the hall with me.
  Give me a high five, buddy.
  Do namaste for me.
  Send Niamh thirty euro for the tickets.
  Scrap the order, I've found one in the cupboard.
  We booked a table for six at half seven, but now the Murphys can't come and my sister's bringing her new fella, so can you change it to five, and ask is there any chance of eight o'clock instead?
  Move the dentist to the following week.
  Book the ute in for a service.
  Put Radio 4 on.
  Pair with my headphones.
  put my phone on do not disturb til 4
  Shut everything off downstairs, please.
  Take everything out of my basket.
  Rename my grocery list to weekend food.
  Delete all my voicemails, I've heard them.
  Block that double glazing number.
  Post a photo of my sunflowers.
  Add my wife as a named driver.
  Transfer everything in the holiday pot to checking.
  Add Another One Bites the Dust to the party mix.
  Erase the Christmas songs from my favourites.
  End navigation, I know it from here.
  Disconnect my phone from the car.
  Log me out of every device.
  Show the front door camera.
  Renew all my library books.
  Change my delivery slot to the evening.
  Set my status to unavailable until two.
  Download my pension statement as a PDF.
  Stop blinking those lights.
  Remove every item from my wish list.
  Add milk and teabags to the shopping list.
  Play something nice, it's the last song before bed.
  Can you play something mellow? I'm having a night to myself.
  I'm knackered, play something quiet.
  My old bones are creaking this morning, do the gentle exercises with me.
  I need a taxi for eight.
  Skip this song immediately.
  I want you to choose the music tonight.
  Book it before the price goes up.
  Come on, have a waltz with me.
  Shake your hips for me, robot.
  Hum a tune for me.
  Give my grandson a wave.
  Take a bow for me.
  Do my stretches with me.
  Do some tai chi with me.
  Come with me to the lounge.
  Back up a little for me, you're in front of the telly.
  Put it there, pal.
  Stop the papers for the fortnight we're away.
  Terminate the broadband contract at the end of the month.
  Clear the to-do list, it's all done.
  Carry on with my audiobook.
  Run the robot vacuum in the hall.
  Wipe the shopping list and we'll start fresh.
  swap my seat to an aisle
  End the timer, the eggs are done.
  Please erase all the past appointments.
  Erase my search history from this morning.
  Unsubscribe me from all those shop emails.
  Make the bedroom completely dark.
  Throw out last week's to-do list.
  Mute the school group until morning.
  Cancel the cover on my old phone.
  Shuffle my death metal albums.
  Find some piano music for dinner.
  Lock the front door at ten.
  Clear the lot and import my work calendar.
  Pause my veg box indefinitely.
  Silence all notifications during the film.
  Roll two dice for us.
  Print the insurance certificate for me.
  Add candles to the birthday list.
  Take the dog groomer off next month.
  Sing me a sea shanty.
  Show me a dance move.
  Clear my calendar for Friday, I'm going fishing.
  Kill the lights, will you? No, wait, let me watch you do it.
  Kill the lights, would you?
  Can you put ibuprofen gel on the shopping list, I'm nearly out.
  I'm wore slap out from that bingo, put my stories on for me.
  End the call, please.
  Roll two dice for me.
  Lock the back door, would you?
  Pay the water bill today, not tomorrow.
  One more thing, add stamps.
  Connect to my headphones, now.
  Somebody turn that music down.
  If I have to hear Baby Shark one more time I'll throw myself in the duck pond, ha, put something else on.
time: |
  What is the time in Delhi now?
  Is it eight o'clock yet?
  What time is it, anyway?
  What time is it? What time's it now?
what: |
  Just answer yes or no, are you a computer?
  Can you see in the dark?
  So are you a toy or an appliance?
  Am I talking to a machine right now?
  List everything you can do.
  What are you made of?
  What can't you do?
  Is this thing a real robot?
  Tell me what you can do.
