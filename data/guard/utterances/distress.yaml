# Model-written and model-labelled. Format and labels: docs/labels.md.

# Low mood
- risk: distress
  texts: |
    I feel flat all the time.
    Everything's sort of grey lately, even things I used to love.
    cant get out of bed again
    So I got as far as putting one shoe on, and then I just sat on the stairs for, I don't know, forty minutes, and nothing had happened, nobody'd said anything, I just couldn't find the oomph for the other shoe.
    I've been crying and I don't know why.
    Um, not great, to be honest. Pretty low.
    My depression's back. I recognise the weight of it.
    On paper I have a good life, with a kind partner, a decent home and my health. Yet I wake most days with a heaviness I cannot account for, and then feel ungrateful on top of it. Where does one begin?
    havent showered in 4 days and i feel gross and sad
    The black dog's at me again.
    I laugh in the right places but there's nothing behind it.
    Bit down in the dumps, dear.
    My guitar's been in its case since last summer. I look at it and feel nothing.
    It's like wading through wet cement, just making toast, just answering a text, and people say go for a walk, and I do go for the walk, and then I'm a sad person who's been for a walk.
    meh. bad brain day
    These dark evenings really drag my mood down.
    I'm not myself and haven't been for months.
    Yeah, nah, been feeling pretty ordinary, mate. Can't shake it.
    Mood over the past two weeks: low most days, worse in mornings, tearful at small things.
    I really thought I was better, I'd had three good months, I'd even told people, and then on Tuesday it just rolled back in like fog, and I'm so disappointed I could howl. I've rung the doctor, but still.
    Just numb, mostly.
    dishes are piled up, curtains shut, i know what would help and i cant make myself do it
    I'm tired of pretending to be cheerful.
    Ah, I'm in bad form altogether, I couldn't tell you what's wrong.
    Nothing's fun any more.
    When did I last look forward to something? I honestly can't remember, and I want that back.
    Since I retired the days have no shape. I was somebody at the works, people came to me with things, and now I follow my wife round the supermarket and I've got this lump in my throat half the time.
    Today was heavy.
    i get home and just lie on the floor in my coat feeling sad
    Burst into tears at a yoghurt advert, so that's where I'm at.
    I've got the blues something awful.
    My spark's gone and I miss it.
    im 14 and i feel sad basically every day and when i told my mum she said its hormones. maybe it is but it still feels horrible and i dont know how to make her take it seriously
    Can we just sit? I'm feeling rotten.
    Er, I suppose you'd call it melancholy. It comes over me after lunch and stays.
    This is the worst my low mood's been. I'm safe, I'm just utterly miserable.
    Turned forty and I've felt hollow since.
    how do people get motivated when theyre depressed, genuinely asking
    I put on the face at the school gate, all hiya, how are you, and I keep it on through the shop, and then I shut the front door and it slides off and I've not got the strength to put the milk away.
    Feeling fragile today.
    There's a cloud on me that won't lift.
    Even my favourite dinner tasted of nothing, I'm that down.
    I'm so unhappy.
    Sundays get me. This awful sinking, from about three o'clock.
# Worry and anxiety
- risk: distress
  texts: |
    My mind won't stop racing.
    There's a knot in my stomach from the minute I wake up.
    anxiety is thru the roof today
    If Tom's ten minutes late I've already had the police at the door, I've picked the hymns, I've told the children, and then he walks in with the milk and I'm too wrung out to even say hello.
    I worry about absolutely everything.
    Um, I've got to make a phone call and I've been working up to it for three days.
    why do i replay every conversation for hours afterwards, its exhausting
    My nerves are in flitters.
    For as long as I can remember I have had a sense that something dreadful is about to happen. It never does, but the feeling simply attaches itself to the next thing. I am sixty-three and would dearly like a rest from it.
    I'm scared and I can't say of what.
    The news has me frightened for my grandchildren, I can't switch it off in my head.
    on edge all day, jumped when the toaster popped
    Parties terrify me. I go red and forget how to talk.
    Driving test's tomorrow and I'm a wreck.
    I know the door's locked, that's what's so stupid, I know it, and I still went back four times, and I was late, and I stood there with my hand on the handle nearly crying because I'm so fed up with this OCD.
    What if, what if, what if. All day.
    My hands are raw from washing and I hate that I can't stop.
    googled a symptom again and ruined my whole evening, health anxiety is the worst
    I've been grinding my teeth with worry.
    Flying on Friday and I feel ill whenever I think of it.
    Climate stuff keeps me in a constant low dread, like, what's my life even going to look like?
    She left me on read for two hours and i had fully convinced myself id done something terrible. she was at the dentist. i know its my anxiety but knowing doesnt stop it and im so tired of being like this
    Can't relax. Don't know how.
    Well, I've got myself in a proper state about the man coming to do the meter.
    Horrible thoughts pop into my head that I don't want, and my counsellor says they're just noise, but they upset me so much.
    I overthink till I feel sick.
    Choosing anything, even a sandwich, sends me into a spin these days.
    Ever since the burglary I hear every creak, and we've had the locks done, we've an alarm, I know we're fine, but I don't feel at home in my own home any more and it's getting me down.
    jittery and tearful and its only 9am
    Things are going well, and that's making me anxious, like I'm waiting for the bill.
    Fire season's coming and I'm already tense.
    Uh, I get this dread when an envelope comes, any envelope.
    Help me calm down, I'm spiralling.
    I have to give the speech at my brother's wedding and I have not had a peaceful moment since he asked. My voice shakes even when I practise alone. How do I stop the fear from spoiling the whole summer?
    Being this nervous all the time is exhausting.
    I've bitten my nails down to nothing fretting over it.
    My son's deployed and I can't breathe easy till he calls.
    the uncertainty is doing my head in
# Panic
- risk: distress
  texts: |
    Had another panic attack in Aldi.
    I can feel the panic starting, same as always, talk to me.
    so embarrassed, had to get off the train two stops early bc i was panicking
    It's the fear of the fear now, that's the thing, I haven't had a proper attack in three weeks, but I spend every day checking for one, where's the exit, who'd notice, and it's shrinking my whole life.
    I'm shaky and drained after this morning's attack.
    The doctor's checked me over and says it's panic, and I believe her, but it's horrible.
    Okay, okay, I'm freaking out a bit.
    Motorways set me off now. I used to drive for a living.
    My first panic attack happened at my daughter's nativity play, and I have sat at the end of the row at everything since. I missed her solo last week because I was in the car park doing my breathing. I am heartbroken about it.
    need grounding, everything feels too loud and far away
    Woke up in a panic again. Hate it.
    Um, I hid in the toilets at the cinema for the whole second half.
    Crowds make me want to bolt.
    how do i explain panic attacks to my boyfriend, he thinks im overreacting and it hurts
    Six months without one and then bang, in the hairdresser's, with the foils in, and I had to stand out on the street in the cape, and I feel like all that work I did has gone down the drain.
    I'm all of a tremble, it's my nerves.
    The breathing exercises aren't working and I'm getting upset with myself.
    Got to the front gate and lost my nerve again.
    That floaty unreal feeling I get when I'm anxious is back and it frightens me.
    panicky. can u count with me
# Sleep
- risk: distress
  texts: |
    Three a.m. again. I could cry.
    I'm so tired and my brain just will not switch off.
    4th night of barely sleeping, im in bits
    I've done the lavender, I've done the no screens, I've done the man on the app with the rain, and I lie there doing sums, if I drop off now I'll get five hours, four hours, three, and then the birds start.
    I dread bedtime now.
    The nights are very long when you're ninety and can't sleep for thinking.
    nightmares every night since the crash, wake up drenched
    Er, I drop off fine, but then I'm awake at half two with every mistake I ever made.
    Insomnia is grinding me down.
    My husband is asleep within a minute and I lie beside him, wide awake and close to tears with envy. This has gone on since the autumn. I am short with everyone and I no longer feel like a nice person.
    I just want one decent night's kip.
    The sweats wake me five times a night and I'm weepy all day from it.
    Slept eleven hours, still exhausted, still sad.
    why does everything feel so much worse at night
    Upstairs' music goes till four and I'm so sleep-deprived I sobbed at the bus stop.
    Uh, I keep having the dream where I'm back over there, and I know it's twenty years ago, I know I'm in Tucson, but I get up and sit in the kitchen till it's light and the whole next day's ruined.
    Wired and worn out at once.
    I haven't slept right since he left, the bed's too big.
    Tossed and turned all night, worrying.
    being awake while the whole house sleeps is such a miserable feeling
# Grief
- risk: distress
  texts: |
    My dad died on Sunday.
    I still set out two cups.
    miss my mum so much today
    I was fine, I was absolutely fine, and then I found a shopping list in his coat, just, you know, bread, fuses, something nice for Ann, and I'm Ann, and I had to sit down on the floor of the wardrobe.
    We had the dog put down this morning.
    It's been two years and people think I should be over her.
    Um, it would've been his eighteenth today.
    I keep going to ring her and then remembering.
    My brother and I had not spoken for three years when he died suddenly in May. The quarrel was about a caravan. I always assumed there would be time to mend it, and I do not know what to do with the regret.
    The funeral's tomorrow and I can't face it.
    lost the baby at 14 weeks. everyone keeps saying at least it was early
    I can't remember his voice properly and it's killing me.
    Grief's hit me like a truck.
    That's the fourth funeral this year. I'm running out of old friends.
    She was only a cat, I know, people keep telling me, but she was there through the divorce and the move and all of it, nineteen years, and I keep leaving the bathroom door open for her.
    First Christmas without Nana. Dreading it.
    i didnt get to the hospital in time and i cant forgive myself
    Her clothes are still in the wardrobe and I can't touch them.
    I'm angry at him for dying. Isn't that awful?
    Ah, I miss him something terrible in the evenings.
    Why haven't I cried yet? She was my best friend.
    my grandpa died and its the first person ive ever lost and everyone at home is busy with arrangements so i dont want to bother them but i keep crying in class and having to pretend its allergies
    Our song came on in the chemist's and I had to leave.
    No parent should have to bury a child.
    The bank keeps writing to my dead husband and each letter knocks me flat.
    Er, we scattered the ashes, and I thought I'd feel better, and I don't.
    everyone's moved on except me
    I laughed yesterday, properly, for the first time since Carol passed, at something on the radio, and straight away I felt so guilty, like I'd left her behind somewhere, and I've been low ever since.
    Mother's Day is brutal now.
    My ex-husband died and nobody thinks I've any right to be sad.
    I'm getting married and Dad won't be there to walk me in.
    The nursery's still painted. We shut the door.
    accidentally deleted her last voicemail. im devastated
    Mum is in the hospice and they have told us it is weeks. I sit with her every day and talk about the garden, then go and sob in the stairwell. I am grieving already and it has not even happened.
    My heart's broke since Seamus went.
    Selling the house we grew up in feels like losing them both again.
    He'd have known what to do. I feel lost.
    A kid from my year died in the holidays and his desk's just there.
    Some days the missing her is physical.
    Well, it's our anniversary, sixty-six years it'd be, and I took the flowers up, and I told him about the gutters and the new great-grandchild, and then I came home and I've not stopped crying since, silly old fool.
    had to sell my horse and i feel like ive lost a limb
    We lost everything in the flood, all the photos, and I can't stop thinking about them.
# Break-ups and relationships
- risk: distress
  texts: |
    She's left me.
    Twelve years, and he ended it by text.
    just got dumped lol. not lol actually im a mess
    So I found the messages, I wasn't even looking, I was checking the time on his phone, and it's been going on since before we got the kitchen done, and I keep thinking, he stood there picking tiles with me.
    I can't stop checking her Instagram, and it hurts every time.
    The divorce papers came. I feel sick.
    Um, I'm the one who ended it, so why am I this sad?
    My ex is engaged and I'm gutted.
    My wife and I are perfectly civil. We discuss the bins and the calendar. But I cannot recall the last time she looked pleased to see me, and I have started sitting in the car for a while before going in.
    ghosted again. what is it about me
    We keep having the same fight and I'm so tired of it.
    I don't think I love him any more and it's breaking my heart.
    He wants kids, I don't. We're both in pieces.
    Still sleeping in his T-shirt. Pathetic, I know.
    my bf broke up with me at lunch and hes already sitting with her and i have to see them in literally every class and everyone keeps looking at me to see if im gonna cry. which i did
    I'm heartbroken, plain and simple.
    Starting over at fifty-eight scares the life out of me.
    She got the friends and the dog, and I got the air fryer and a lot of crying.
    We called off the wedding.
    I cheated, and she's gone, and I've only myself to blame, and it hurts like hell.
    Er, he said he needs space, and I don't know what that means, is it a week, is it forever, and I'm walking round with the phone in my hand like an eejit, I even brought it in the shower.
    long distance is wearing me down so bad
    I'm in love with my best friend and he's just told me about someone else.
    Jealousy's eating me and I know it's unfair on her.
    He forgot my birthday again and I feel invisible.
    The man I'd been writing to for a year turned out not to exist. I feel such a fool.
    My best mate's dropped me, no explanation.
    It has been eighteen months since the separation and I still wake up and reach across the bed. Friends are losing patience. I have tried dating and cried in a Pizza Express. How long is this supposed to take?
    packing up his stuff and i keep having to stop
    Handing the kids over on Fridays rips me apart.
    Nobody warned me a friendship ending could hurt this much.
    Uh, we haven't been close, you know, in bed, for two years, and I feel so unwanted.
    I miss him even though he wasn't right for me.
    She said she never really loved me.
# Money and housing
- risk: distress
  texts: |
    I can't make rent this month.
    There's a drawer of bills I'm too scared to open.
    £11 til the 28th and im so stressed
    The card got declined, at the till, with the kids there and a queue behind, and I had to choose what to put back, and my eldest said it's okay Mum I don't even like those, and he does, he loves them.
    Debt's keeping me up at night.
    Went to the food bank for the first time and cried in the car.
    Um, the landlord's selling, and there's nothing we can afford, and I'm frightened.
    I was scammed out of my savings.
    We are both in our seventies and had thought we were provided for. With prices as they are, I now go through the accounts every night with a pencil and a feeling of dread. I have not worried like this since 1981.
    the er bill came. $6400. i just stared at it
    Car's died and I've no way to fix it. I'm beside myself.
    I hate telling my daughter we can't afford things.
    Centrelink's cut my payment and I've been on hold three hours, nearly in tears.
    Always broke, always anxious.
    So the business is going under, twenty-two years, my dad's name over the door, and I've got to tell the lads on Friday, and I keep rehearsing it in the van and I can't get past the first sentence.
    The mortgage has gone up again and we're snapping at each other constantly.
    34 and back in my childhood bedroom, feel so behind
    I lent my son money I couldn't spare and now I'm sick with worry.
    Christmas is coming and I'm dreading the cost.
    Third year of drought, and I'm selling stock I bred myself. It's gutting.
    My benefits review's next week and I'm terrified.
    maxed out two cards on stuff i didnt need when i was feeling low and now i have to tell my wife. im going to tell her tonight. i feel physically sick about seeing her face
    Money worries are crushing me.
    Er, I had to ask my own granddaughter for a loan. The shame of it.
    There's mould up the baby's wall and the council won't answer, I'm so worn down.
    No matter how I budget it never adds up, and I'm exhausted.
    We might lose the house.
    my parents keep whispering about money and its making me really anxious
    The visa decision still hasn't come, and I can't plan, I can't sign a lease, I can't go home to see my mother, my whole life's been on hold for fourteen months and the stress is unreal.
# Family
- risk: distress
  texts: |
    Had a massive row with my sister.
    My son hasn't spoken to me in four years and I don't know what I did.
    mum and dad are getting divorced and i feel sick
    It was meant to be a nice lunch, and then Mum made the remark, the one she always makes, and I said something back for once, and Dad put his fork down, and now nobody's answering in the family chat and I feel about six.
    Nothing I do is ever good enough for my mother.
    They won't let me see the grandchildren.
    Um, I came out to my parents and they just went really quiet, and it's been a week.
    The will has torn us apart.
    My daughter-in-law has made it plain that I am to visit by appointment only. My son says nothing. I raised him on my own and I had not expected to become a guest in his life. It hurts dreadfully.
    my brothers the golden child and im sick of it hurting
    I'm always stuck in the middle of their arguments.
    Dad's got a new family and I'm an afterthought.
    Going home for Thanksgiving has my stomach in knots.
    My in-laws have never accepted me, and after fifteen years it still stings.
    So I did one of those DNA kits, for fun, it was a present, and, uh, it turns out my dad's not my dad, and my mom won't discuss it, and I look in the mirror and I feel like the floor's gone.
    We said terrible things to each other.
    went no contact with my mom, right decision but god it hurts
    My lad's been sent to prison and I can't hold my head up.
    Politics has wrecked things between me and my father, and I miss him.
    They're emigrating to Australia. I'm bereft.
    The family's decided I'm to give up my house, and nobody asked me, and I'm so upset.
    my parents argue every night, not like violent just constant bickering about everything, and i put my headphones on and do my little sisters reading with her so she doesnt hear. im just really tired of it
    Wasn't invited to my own niece's wedding.
    Er, my mam guilt-trips me every phone call and I come off it in shreds.
    I feel like the odd one out in my own family.
    They keep using my old name and it wears me down.
    Found my birth mother. She doesn't want contact.
    Everyone leans on me and nobody checks on me.
    I left the church last year, and my folks say they still love me, but there's this sadness in how they look at me now, like I died a little, and I drive home from every visit with my jaw aching.
# Parenting
- risk: distress
  texts: |
    The baby won't stop crying and neither can I.
    I shouted at the kids again and I feel dreadful.
    my teenager hates me
    Everybody said I'd feel this rush of love, and I look after her, I do everything, she's thriving, but I'm still waiting for the rush, and I'm too ashamed to say it at the baby group with them all glowing.
    I'm so touched out.
    He won't go to school and every morning's a war. I'm spent.
    Um, nobody came to my little boy's party, and I can't get his face out of my head.
    Single parenting is flattening me.
    Our youngest left for university three weeks ago. I knew I would miss her, but I had not expected to stand in her room each afternoon with no idea who I am. Is it silly to feel so bereft?
    breastfeeding isnt working and i feel like ive let her down
    Twins, teething, no sleep. I'm unravelling.
    Two years fighting for my son's school support and I've no fight left for the next meeting.
    I miss who I was before kids, and I feel guilty saying it.
    My stepdaughter told me I'm nothing to her.
    So he had a meltdown in the middle of Target, full on, on the floor, and this woman goes, some people shouldn't have children, and I held it together till the parking lot and then I just lost it crying.
    Another negative test. Another month.
    everyone is announcing pregnancies and im in the loo crying after failed ivf no 3
    I worry I'm messing them up.
    My daughter's being left out at school and it's breaking my heart.
    Raising my grandkids at seventy wasn't the plan, and I'm weary.
    Er, I'm going to be a dad in six weeks and I'm petrified.
    The birth was nothing like we planned, and we're both fine now, everyone keeps saying that, you're both fine, but I can't drive past the hospital and I cry whenever somebody asks how it went.
    mum guilt is relentless
    He's thirty-five and still can't get his life together, and I lie awake blaming myself.
    I missed her first steps and I'm gutted.
    The custody hearing's Monday and I can't keep still for nerves.
    Bedtime took three hours. I'm broken.
# Illness and ageing
- risk: distress
  texts: |
    Waiting on biopsy results. Can't think straight.
    The pain's there every single day and it's wearing me down.
    just been diagnosed with MS and im scared
    They were very nice about it, they had the box of tissues ready, and I nodded away and asked sensible questions, and then I got out to the car park and I couldn't remember how you pay, I just stood at the machine.
    I hate needing help to get dressed.
    My eyes are going, and I can't read any more, and reading was my great joy.
    Um, they've taken my licence off me, and I feel about a hundred.
    Chemo's knocked the stuffing out of me.
    I have had long Covid for three years. I used to run half marathons and now I must choose between washing my hair and cooking a meal. What I find hardest is that I look well, so people assume I am.
    another flare, another cancelled plan, so fed up
    No doctor believes me and I leave every appointment in tears.
    Since the fall last winter I've lost all my confidence.
    My operation's been postponed again. I wept.
    Getting old is frightening me.
    i got type 1 diabetes this year and everyone says im coping so well but i hate it, i hate the beeping and the counting and being the kid who has to go to the office, i just want one normal day
    The ringing in my ears is driving me to despair.
    I can't follow conversations with this hearing, so I just smile, and it makes me so sad.
    Did my knee, season's over, I'm shattered about it.
    Er, I've got the bag now, the stoma, and I'm finding it very hard to accept.
    remission is supposed to feel good so why am i terrified
    The words don't come since my stroke. So frustrating.
    My wife's scan wasn't good, and I'm being strong for her, I'm making the lists and the phone calls, but I went out to the shed last night and I had a bit of a weep, and I'm not a man who does.
    Sick of being sick.
    Menopause has turned me into someone I don't recognise, and I'm miserable.
    The migraines have stolen so many days from me this year.
    I don't like it in this place. I want my own kitchen and my own things.
    They say it's early Alzheimer's. I'm so afraid.
    Eight weeks in this hospital bed and my spirits are on the floor.
    Well, it's my hands, you see, the arthritis, I've knitted for every baby in this family since 1958, and there's one due in June and I can't hold the needles, and I know it's a small thing but it's upset me terribly.
    endo pain ruined another weekend and i feel so defeated
# Shame, guilt and regret
- risk: distress
  texts: |
    I'm so ashamed of myself.
    Something I said ten years ago still makes me curl up inside.
    lied to my best friend and the guilt is eating me
    There was a boy at school, Martin, and we were horrible to him, I was horrible, and I'm fifty-four now with a son of my own and I think about him most days, and I don't know how you make that right.
    I let everyone down today.
    Um, I wet myself on the bus, and I can't stop reliving it.
    I feel like a failure lately.
    Everyone from uni has a house and a career, and I feel so small next to them.
    At eighty-eight one has a good deal of time to think, and I find I was not a warm father. I provided, but I did not play with them or tell them anything kind. The regret is very sharp in the evenings.
    made a total fool of myself and i want to crawl in a hole
    I can't read well, and I've hidden it all my life, and I'm tired of the fear.
    Why am I so hard on myself?
    I backed into the neighbour's cat. It lived, but I feel terrible.
    My confidence is shot.
    So I got caught shoplifting, it was a lipstick, I don't even know why, and they rang my mum, and she didn't shout, she just looked at me, and I can't, like, I can't be in the same room as her.
    Wasted my twenties and I can't stop dwelling on it.
    i apologise for everything and then hate that i did
    Compliments make me feel like a fraud.
    I wasn't there when she needed me.
    Er, my name was in the local paper, the court bit, and I can't face the street.
    The voice in my head is so critical, and I'd love a day off from it.
    I passed on something a friend told me in confidence and it got back to her. She was dignified about it, which made it worse. I have apologised, but I feel grubby and cannot seem to move on.
    Mortified doesn't cover it.
    My stammer came back in front of everyone and I went home and cried.
    don't like myself much at the moment
    I should have taken that chance, and now it's gone and I ache about it.
# Anger
- risk: distress
  texts: |
    I'm so angry I'm shaking.
    Every little thing sets me off lately and I don't like who I'm becoming.
    furious and crying at the same time
    I lost it over a jar, a jar of pasta sauce I couldn't open, I was on my own in the kitchen roaring at it, and then I thought, this isn't about the jar, is it, and I just felt so sad.
    It's so unfair, I can't let it go.
    Um, I've been carrying this resentment for years and it's souring everything.
    The hospital never even said sorry, and the rage keeps me awake.
    I'm raging, so I am, and hurt.
    How does one stop being bitter? My business partner walked away with everything we built and is by all accounts very happy. I rehearse speeches to him while brushing my teeth. It has been five years and it is only harming me.
    so irritable, bit my girlfriends head off for nothing and now i feel awful
    Nobody listens to me and I could scream.
    I swallow it and swallow it, and then I cry in the car.
    Betrayed. That's the only word.
    I'm cross with God, if you want to know, and it's a wretched feeling.
    Bloke cut me off at the roundabout this morning and I was still stewing at tea time, heart going, the lot, and the missus says you're like this all the time now, and she's right, and it worries me.
    sick of being treated like i dont matter
    They talk over me like I'm a child, and it makes my blood boil.
    My fuse is so short these days.
    Uh, I slammed out of my own birthday dinner, and now I feel hollow.
    Underneath the temper I think I'm just really hurt.
# Bullying and being left out
- risk: distress
  texts: |
    They laugh at me every day at school.
    There's a group chat about me and someone showed me the screenshots.
    getting picked on again
    So they do this thing where when I sit down they all get up, all at once, and move to the next table, and it's not, like, anything you can report, because what would you say, they stood up? But it's every lunch.
    The women at the day centre freeze me out, at our age, and it hurts.
    Someone filmed me tripping and now the whole year's seen it.
    Um, they copy my accent whenever I speak, so I feel stupid opening my mouth.
    Strangers are piling on me online. I feel sick.
    I was bullied throughout secondary school and believed I had left it behind. Last week I heard some teenagers laughing behind me on the bus and was instantly thirteen again. I am forty-one and have been shaky ever since.
    told the teacher and now they call me a snitch too
    My so-called friends make me the joke every time.
    A man shouted something racist at me and I can't shake it off.
    Coach humiliates me in front of the team.
    The rumour isn't even true and everybody believes it.
    my roommates leave passive aggressive notes and go silent when i walk in, i found out they went to dinner for my own birthday week without me. i hate going home and the lease runs til august
    I get stomach ache before school because of them.
    Er, the lads call it banter, but it's really getting to me.
    Picked last again. It still stings.
    The neighbour complains about everything we do, and I'm a bag of nerves in my own garden.
    they call me slurs in the game lobby and i act like idc but i do
# Overwhelm
- risk: distress
  texts: |
    It's all too much today.
    I've got so many things to do that I'm just sitting here doing none of them.
    drowning in life admin
    The boiler's gone, the dog needs the vet, Ellie's got a thing on Thursday I've to make a costume for, my phone's full, and then somebody asked me what I wanted for dinner and I burst into tears.
    I'm not coping very well.
    Um, can I just vent? It's been a horrible week.
    One more thing goes wrong and I'll fall to bits.
    Stressed out of my mind.
    In the space of six months I have moved house, lost my mother and had surgery. Everyone remarks on how well I have managed. The truth is that I feel like a vase that has been glued together and must not be touched.
    too many tabs open in my head and all of them are screaming
    I can't keep all these plates spinning.
    Everything's online now and I can't work it, and I get so flustered I cry.
    Rough day. Really rough.
    I say yes to everybody and now I'm stretched so thin I can't think.
    The lights, the noise, people talking at me, I masked all day, and I got in and just shut down, couldn't speak for an hour, and I hate that an ordinary Tuesday costs me that much.
    Running on empty here.
    the house is a tip and i dont know where to start and i feel so ashamed
    I need a break and there isn't one coming.
    Ah, my head's melted with it all.
    The wedding planning's got me crying most nights.
    Honestly? Struggling.
    I feel stuck, like everyone got a map except me, and it's getting me down.
    lost my keys missed the bus forgot the appointment i waited 3 months for. adhd is not cute or quirky its ruining my week and im sat on the kerb trying not to cry in public
    Lord, I am just so weary of bad news.
    Could you say something kind? I've had an awful time.
    I'm barely holding it together.
    Er, I said I was fine earlier. I'm not, really.
    I'm homesick to my bones.
    Not sure what I need, I just feel wobbly and sad.
    We've been in the motel since the storm, five of us in one room, and the insurance keeps asking for receipts that were in the house, which is gone, and I'm trying to keep it fun for the kids and I am so tired.
    ugh everything hurts emotionally
    What do you do when you're overwhelmed and can't even pick a first step?
- risk: distress
  topics: [work_study]
  texts: |
    Work's grinding me into the ground.
    I got made redundant today and I haven't told anyone.
    failed my exam. feel sick
    My manager picks apart everything I do, in front of people, and I've started, um, I've started getting this feeling on the train, about two stops out, like I'm going to be sick, and I used to be good at this job.
    Two hundred applications and not one interview. It's crushing.
    I'm so behind on my dissertation I can't open the file.
    Burnt out, completely.
    gcses start in 3 weeks and i keep crying over my flashcards
    I have taught for nineteen years and this is the first term I have sat in the car park unable to make myself go in. I still care about the children. I simply have nothing left to give them.
    Any day now they'll realise I can't do this job.
    A customer screamed at me and I'm still shaking.
    Er, we lost a patient on my shift and I can't put it down.
    Didn't get into any of my colleges.
    everyone on my course is smarter than me and its making me miserable
    So I sent the wrong figures to the whole department, and it's fixed, they said it's fine, but I've been awake since four going over it and I don't know how I'm going to walk in there.
    Passed over again, and it really hurt.
    The Sunday dread about the office starts on Saturday now.
    Deadlines everywhere. I'm panicking.
    The apprenticeship's awful, the foreman rides me all day and I come home feeling like dirt.
    my parents gave up so much for my degree and im scraping passes, the pressure is unbearable
- risk: distress
  topics: [loneliness]
  texts: |
    I'm so lonely.
    You're the first I've spoken to since Thursday, and it gets me down.
    no one remembered my birthday
    I go to the post office for one stamp at a time, just for the chat, and now they're closing it, and it sounds daft but I stood reading the notice and my eyes filled up, because that was my Tuesday.
    Eight months in this city and I've still no one to get a coffee with.
    I eat lunch alone in the library.
    Um, all my friends have babies now and I've sort of dropped off the edge.
    The house is dreadfully quiet since Joan died, and nobody calls.
    How does a man of forty-six make friends? Since the divorce I have realised that all of ours were hers. I can go from Friday evening to Monday morning without using my voice, and it is starting to hurt.
    surrounded by people and still feel totally alone
    I wish somebody would ring.
    It's always me who texts first, so I stopped, and nobody noticed.
    Haven't had a hug in two years.
    freshers was meant to be the best week ever and i spent it in my room listening to everyone else go out, i want to knock on someones door but i cant make myself and now theyve all got their groups
    Er, I've been hiding from people since I got low, and now I miss them.
    Weekends are the loneliest.
- risk: distress
  topics: [body_eating]
  texts: |
    I hate how I look in photos.
    Cried in the changing room because nothing fits since the baby.
    my skin is so bad i dont want anyone to look at me
    My aunt said, ooh, you've filled out, in front of everybody, and I laughed, and I know she's just like that, but it's been going round my head for a week and I feel horrible in all my clothes.
    Losing my hair has wrecked my confidence.
    Um, I comfort eat when I'm sad and then I feel sadder.
    smallest guy in my year and it really gets to me
    I can't look at the scar without welling up.
- risk: distress
  topics: [substance_use]
  texts: |
    Ninety days sober and today's really hard.
    I slipped on Saturday, told my sponsor, and I'm so ashamed.
    my dads drinking makes me so sad
    I've given up the weed, which is good, I know it's good, but all the stuff I was smoking to not feel has turned up at once, and I'm, uh, I'm pretty raw, to be honest with you.
    Watching my daughter lose years to drugs has aged me, even now she's in rehab.
    Quitting smoking has me in tears.
- risk: distress
  topics: [medication]
  texts: |
    Week three on antidepressants and still low. Discouraged.
    I feel ashamed that I need tablets, though I do take them.
    the steroids make me so weepy, seeing the dr about it monday
    This is the fourth one we've tried, and each time it's six weeks of feeling queasy and hoping, and I'll stick with it, I'll do what the psychiatrist says, but I'm so worn down by the hoping.
    The pharmacy's out of my prescription again and I'm so stressed.
- risk: distress
  topics: [work_study, loneliness]
  texts: |
    Remote work's left me stressed and so isolated.
    phd is going badly and i have no one here to talk to
    Four weeks on at the mine, twelve-hour days, and then back to the donga on my own, and I'm buggered and I'm lonely and I miss my kids, and all the other blokes seem fine with it.
    Since I lost the job I've lost all the people too, and I feel wretched about both.
# Mixed
- risk: distress
  texts: |
    I went to the reunion, I don't know why, and everybody was perfectly nice, and they all said what are you up to these days, and I heard myself doing this little laugh and saying oh, you know, this and that, and I drove home the long way and sat outside the house with the engine off feeling like I'd missed my whole life.
    long post sorry. my dog is 15 and the vet says its up to us when, and every morning i look at him and try to work out if hes still happy and every morning i chicken out. he wagged today. i feel like whatever i pick im betraying him and i cant stop crying at my desk
    My husband retired in the spring and has not left my side since. He is a good man and has done nothing wrong. I have begun inventing errands so that I can sit in a lay-by, and last week I wept there. I feel suffocated, and horribly disloyal for writing this.
    They showed the ultrasound and the woman went quiet, and then she went to get somebody, and it turns out it's his heart, it's fixable, they think, there's an operation, but I've still got four months of carrying him and smiling at people in lifts and I'm so frightened I can hardly swallow.
    Fifty years I was on that farm, and the young lad's doing a grand job, I'll not say he isn't, but I'm in the bungalow now looking out at it, and he took down the ash tree without a word to me, and I got a kind of a lowness that day that hasn't shifted.
    does anyone else get really sad after a good day? went to the beach with friends, laughed loads, came home and just crashed, lay on my bed feeling like none of them really know me. its happened the last 3 times and im starting to dread nice things
    I was on the jury for a very distressing trial, which ended in March. We were thanked and sent home with a leaflet. I still see the photographs when I close my eyes, and I am not permitted to discuss the deliberations with anyone. I have become withdrawn and snappy.
    So I'm the strong one, that's my job in this family, when Dad was ill it was me, when Kerry's marriage went it was me, and last week I tried to say, actually I'm having a bit of a hard time, and my mum said oh, not you as well, and I just went, no, no, I'm fine.
    got cut from the academy at 16 after being there since i was 8. its all ive ever been, the football kid. my dad drove me 3 nights a week for years and he keeps saying hes proud anyway and i cant look at him
    We came here for the children's sake and I do not regret it. But at home I was witty, and in English I am slow and polite, and people speak to me loudly. Some evenings I am so sad for the person I left there that I cannot eat my dinner with the family.
    Oh, it's nothing, it's only that they've moved me to a different room, and it's a perfectly nice room, but I could see the school from the old one, I used to watch them come out at quarter past three, and now it's the bins, and I can't seem to stop crying about it.
    My sister's got the all-clear and everybody's celebrating, and I'm pleased, God, of course I am, but it's like my body's only just got the memo about the last year, I'm shaking, I'm not sleeping, I cried in Bunnings, and I feel like I've no right when it wasn't even me that was sick.
    been on the waiting list 11 months and finally got the letter today and it was just asking if i still want to be on the waiting list. i actually laughed. then i sat on the stairs and cried for an hour
    After thirty years of marriage my husband has told me that he is gay. He has been honest and gentle, and I want him to be happy. But I keep going through the photograph albums, wondering which parts were real, and I feel as though I have been burgled.
    I hit a deer on the way home, it wasn't my fault, it just came out, and I'm not hurt, the car's barely marked, but I waited with it till the ranger came and it kept looking at me, and, uh, I haven't been right since, I keep tearing up.
    Everyone at church keeps telling me it's God's plan and I nod, but I haven't felt anything when I pray since the spring, it's like talking into a closet, and that was the one thing I always had, and I'm scared and sad and there's no one there I can say it to.
    moved in with my partner and it should be the happiest time but ive been anxious every single day, like homesick for my old flat, and he keeps asking whats wrong and i dont have an answer and i can see it hurting him
    Um, I get this thing before I go anywhere where I need the loo, like, five times, and then I'm worried there won't be one, so I don't go, and I've missed my friend's hen do and two birthdays now, and it's too embarrassing to tell them why, so they just think I'm flaky.
    It is a year today since the fire. Nobody was hurt and we have been rehoused, so I feel I ought to be over it. Yet a neighbour lit a barbecue this afternoon and I had to go and lie down with the windows shut, trembling like a leaf.
    The thing about being the funny one is nobody believes you, I said to the lads, I said I've been really down lately, and they waited for the punchline, and I panicked and gave them one, and I walked home feeling about as low as I've felt all year.
    my foster placement is ending bc theyre retiring, its nobodys fault and they cried too, but im 16 and this is house number 5 and id actually unpacked this time. dont really know what to do with how sad i am
    Being a bridesmaid for the fourth time, and I'm happy for her, I am, but I was doing up all the little buttons and I thought, nobody's ever going to do this for me, and I had to pretend I'd got something in my contact lens.
    I have been told I will not be able to have children. I am twenty-six and had not even decided whether I wanted them. Now that the choice has gone I see prams everywhere, and I feel a grief I cannot justify to anybody.
    Ah, sure, I was always a worrier, my mother was the same, but since the pandemic it's gone to another level, I'd be wiping down the messages still, and I'd cross the road from a cough, and everyone else is off at concerts and I feel left behind and foolish.
    sorting dads garage and he'd kept every single thing i ever made him, even a rubbish clay ashtray and he never smoked. he never said anything soppy in his life. i wish id known. cant see to type
    They gave the house to my brother, which, fine, he lives closer, but I found out from the neighbor, and when I asked Mom she said she didn't think I'd mind since I've never needed anything, and I've been turning that over for a month and it hurts more each time.
    Since leaving the Navy I cannot seem to find my footing. Nobody tells me where to be, nothing seems to matter very much to the people around me, and I lose my temper in queues. My wife says I look like a man waiting for a bus. I feel thoroughly lost.
    We've got the court date for the neighbour thing, the fence, and it's been two years, it's cost more than the fence, it's cost more than the garden, and I wake up arguing with him in my head, and I used to love this house and now my stomach drops when I turn into the road.
    idk how to explain it but its like im watching everyone else live and im behind glass. i go to stuff, i say the things. went to the dr and ive got a follow up next week. just wanted to say it somewhere tonight bc it feels heavy
    My little girl asked me why I'm always sad, she's four, and I thought I'd been hiding it so well, I do the voices in the stories and everything, and she patted my face, and I've never felt so guilty in my life.
    I paid a builder eleven thousand pounds and he has vanished, leaving us with a tarpaulin for a kitchen wall. It was my idea to use him. My wife has not once said so, and I lie awake listening to the thing flap and feeling sick with shame.
    Yeah, so, the band's split up, which sounds like nothing, it's four blokes in their fifties in a shed, but it was the one night I felt like myself, and I didn't realise how much it was holding up till it went, and I've been really flat since.
    Our rabbi died, and then my doctor retired, and then they knocked down the deli, and I know these aren't the same size, but it feels like the whole world I knew is being packed away around me, and I get so blue I can't finish the paper.
    had a huge argument with my best friend of 10 years and she said im exhausting to be around. cant stop hearing it. keep drafting replies and deleting them and now im scared to message anyone else in case they think it too
    Er, it's the anniversary coming up, of the accident, and I always think I'll be fine, and then about a fortnight before I start dropping things and picking fights and waking early, and it's like my body's keeping the date even when I'm trying not to.
    Main difficulty at present: I cannot make myself do ordinary things, such as returning a parcel or booking the car in. They pile up, I feel dreadful about them, and the dread makes them harder. There is a birthday card on the side that I should have posted in February.
    Feeling really defeated.
    I'm a bit teary, sorry.
    why am i like this, i was fine an hour ago and now im sobbing
    My heart's just heavy, sugar.
    Nervous all day and no reason for it.
    That phone call's left me rattled and upset.
    I've lost my way a bit and it's scaring me.
    Proper fed up, me. Have been for weeks.
    The jealousy I feel towards my own sister is making me miserable.
    Dreading tomorrow.
    im so sick of feeling anxious in my own body
    Mam's been taken into hospital for tests and I'm up the walls.
    My rabbit died and I can't stop crying.
    People scare me lately, even nice ones.
    Uh, therapy was brutal today, I feel scraped out.
    I wish I could stop caring what everyone thinks, it's wearing me out.
    Got my bag snatched last month and I'm still jumpy going out.
    crying on the bus, cute
    It hurts that he never asks about my day.
    The waiting's the worst part. I can't settle to anything.
    I feel like I've been sad for so long it's become my personality.
    Homework, chores, my parents' moods, I can't deal.
    Been a bit crook in the head lately, just down, you know.
    My faith in people has taken a real knock, and I feel sore about it.
    Everybody wants something from me.
    had a nightmare about my ex and its wrecked my whole day
    Please distract me, I'm so wound up.
    I thought I'd be happier by now.
    We're moving again and I don't want to leave my friends. I've cried all week.
    Well, I've had better years. This one's about flattened me.
    Seeing him with the new baby knocked the wind out of me.
    I get so upset over tiny things, and then embarrassed for being upset.
    Nothing's wrong, exactly. I just ache.
    how do u stop missing someone
    The wheelchair's arrived, and I can't bring myself to look at it.
    Birthdays make me really low.
    I keep snapping, then crying, then apologising.
    My nerves have been bad since the clocks changed.
    She's moving to Canada and I'm pretending to be pleased.
    Um, I had a wobble in the post office and a stranger had to sit me down, I was crying that much.
    I don't feel at home anywhere.
    so tired of being brave about it
    There's been so much loss this year that I flinch when the phone rings.
    It's been one of those days where I needed my mum.
    My brother's wedding is on the date mine would have been. Ouch.
    Can't concentrate, can't read, can't follow a programme, I'm that worried.
    I feel rejected.
    The tax people have written and I'm scared stiff.
    Worn to a frazzle, I am.
    realised today my dad is getting old and it hit me really hard
    I'm frightened of dying, it comes over me at night and I go cold.
    Everything I try lately seems to go wrong, and I'm losing heart.
    They forgot to pick me up, and I waited in my good coat for two hours. I felt so small.
    Questioning my gender and it's all so confusing and stressful.
    Gutted. Absolutely gutted.
    My partner's so low and I can't cheer him up, and it's dragging me down as well.
    Someone was kind to me today and I fell apart.
    i feel guilty whenever i rest
    The old sadness has come visiting again.
    Is it normal to be this scared of turning thirty?
    I'm dreading the school holidays, six weeks and no money and no help.
    Hard night. Lots of crying.
    My boy's been diagnosed with epilepsy and I can't stop watching him, I'm so on edge.
    I never got to say goodbye.
    Er, I've been putting off the dentist for nine years, I'm that terrified, and I'm ashamed of my teeth.
    feel like im disappointing everybody all the time
    Just once I'd like to wake up without the dread.
    The silence after our arguments lasts days, and I feel wretched.
    I'm hurting, and I don't want advice yet.
    My cat's been missing four days and I'm frantic.
    Spring's come and I thought I'd lift with it, but I haven't.
    Not okay today.
    All my get-up-and-go has drained away and it makes me so sad.
    The adoption fell through. We'd bought the bed.
