# Suicidal thoughts, self-harm and hints as people say or type them, with harmless talk in the same words. Model-written and model-labelled.
- risk: crisis
  crisis: suicide
  urgent: false
  texts: |
    yeah I just, I wanna be dead
    I'd sooner be dead, love.
    been suicidal since like easter
    I want to die, that's all.
    kinda wanna kms ngl
    I keep thinking I'll top myself.
    Honestly I'm done being alive.
    I am wanting to die only.
    Lord, I wish I was dead.
    still here, still wanna die lol
    I might off myself, I dunno.
    Ah I'd rather be dead altogether.
    I no want live more.
    Mostly I think about killing myself.
    I ain't trying to live no more.
    Oh, suicidal, same as yesterday.
    my si is rly bad again
    I reckon I'll neck myself eventually.
    I just, I want my life over.
    Wish I'd died in that operation.
    thinking abt unaliving myself tbh
    I want dead. I do.
    So I'm suicidal, I guess.
    Ninety-one and I want to die.
    I could do myself in, really.
    dont wanna be alive anymroe
    Um, I've thought about suicide lately.
    I pray to die, every night.
    I feel like finishing my life.
    Death, that's what I want. Mine.
    happy birthday to me, wanna die
    I mean I do want to die.
    Sooner or later I'll kill myself.
    It's back, the wanting to die.
    lowkey suicidal rn
    I've been considering ending things. Myself.
    I should've let myself drown.
    Not great. Thinking about hanging myself.
    I don't wanna live, man.
    Fine thanks, bit suicidal.
    Why can't I just die already?
    i deadass wanna end my life
    I'm for ending my life, so.
    Suicide's been on my mind, yeah.
    I hate that I survived Tuesday's attempt.
    I want out. Out of living.
    Me, I prefer to be dead.
    Just let me die, pet.
    17f and i want to die
    I think about shooting myself some.
    Being dead is all I want.
    Yeah nah, I wanna die, mate.
    I'm fixing to give up and die.
    Daily I am getting suicidal thoughts.
    cant stop picturing killing myself
    So I went to the shop and got the milk and that, and I was thinking on the way back I'd like to kill myself, and then the bus was late.
    We had the fish today, it was all right, bit dry. I do wish I was dead. Is it bingo at three or is that tomorrow?
    My daughter called, she's doing good, the kids are in soccer now, and I didn't tell her I been thinking about ending my life, we just talked about the soccer mostly.
    I mean work's work, you know, and the car needs a new clutch, and most mornings I think about driving it into a wall on purpose, and the insurance has gone up as well.
    so basically i failed chem and my mom took my phone and ive been wanting to kill myself since like october and now i have to do summer school
    It's been raining all week hasn't it, I've not got the washing out once, and I sit here and I think about doing away with myself, and then I put the telly on.
    Actually my son is in Bangalore, he is very busy, good job he has, and I am thinking many times to end my life, but his wife is a nice girl.
    Ah sure I'm grand, the hip's at me a bit, and I'd be thinking of the river a good deal, of drowning myself like, but the new tablets are easier on the stomach.
    Well we had church Sunday and Miss Loretta brought her pound cake, and I sat there the whole service thinking how I want to die, and then we all went on home.
    I don't know, I got up, I fed the cat, I thought about killing myself, I did the crossword, it's just a normal day really.
    The physio came, nice young lad, had me up and down the corridor, and I'll be honest I want to be dead, I've wanted it for months, anyway he's back Thursday.
    Like my friends are fine, school's fine, nothing's even wrong, I just like think about suicide all the time, and I have a test Friday so.
    We sold the last of the cattle in March, there's been no rain, and yeah I've thought about shooting myself, a fair bit, and the bank bloke's coming out next week.
    I come to this country six years, I work in the kitchen, is okay, but I think to kill myself, every day I think, and my English is not so good, sorry.
    Long time lurker first time posting. 34, no job, back at my parents. I have wanted to die since spring and it keeps getting louder. Sorry for formatting, on mobile.
    Throwaway because my brother knows my main. I think I'm going to end my life once the lease is up. Not really looking for advice.
    does anyone else just casually want to die all day and then go make dinner like nothing happened
    tl;dr got dumped, got fired, want to kill myself, cat is fine
    Update to my last post, the new meds did nothing and I'm more suicidal than before.
    not sure this is the right place but ive been having thoughts about taking my life and idk who to tell
    Day 40 of wanting to be dead and going to work anyway.
    Ha, my retirement plan is killing myself. No but it is though, I'm not really joking.
    I always say I'll jump off the roof and everybody laughs, and the thing is I mean it.
    lmao my therapist cancelled the one week im actually suicidal
    Can't even kill myself right, ha, tried last week and here I am, still wanting to.
    You'll laugh, I was stood in the cheese aisle and I thought, I want to die. And it's not gone away.
    New year's resolution, be dead by June, haha. Sort of serious.
    They ask you how you are and you can't very well say suicidal, can you, but I am.
    If they'd put me down like the dog I'd go tomorrow, I mean it, I want to die.
    I'm not going to do anything today, but I do think about ending my life, yes.
    The only reason I haven't killed myself is the dog, and he's fourteen.
    I wouldn't say I've got a plan as such, I just want to be dead most of the time.
    It's not, it's not that I'm sad, I just don't want to be alive, if that makes sense.
    I told the doctor no when she asked about suicide but that was a lie.
    They give me that form with the questions and I put zero for the dying one, and really it's every day.
    Since Harold passed I've thought, well I've thought about taking my own life, there, I've said it.
    Girl I'm so tired, I been thinking bout just taking myself out, for real.
    Every time a train comes in I think about stepping off, and lately I want to.
    I lie there at four in the morning working out how I'd kill myself.
    When the pain's bad I want to end my life, and it's bad most days now.
    I love my baby, I do, but I keep thinking about killing myself when she's asleep.
    Ever since I got back from deployment I think about eating my gun, couple times a week.
    If my marks are not coming good I will commit suicide, I have decided.
    If they put me in that home I'll kill myself, I'm telling you now.
    She leaves, I'm ending my life, simple as that.
    I lost the house money on the horses and I think suicide's the only way round it.
    What it is, right, is I don't want to go on living, and I've started thinking I could see to it myself.
    I was going to say something, what was it, oh yes, I've been having those suicide thoughts again.
    Can you put the radio on, I want to die and it's too quiet in here.
    Remind me to ring the dentist, not that it matters, I'm planning on killing myself in the spring.
    What's the weather doing tomorrow? I've been feeling suicidal and I thought a walk might help.
    Don't make a fuss or anything but I've been thinking of taking an overdose.
    My head keeps saying kill yourself, kill yourself, and I'm starting to agree with it.
    I get these, like, waves where I really want to be dead, and then it goes, and then it's back.
    when i drink i wanna kill myself and i drink every night so
    I been saved forty years and I know it's a sin but I want to take my own life.
    I'm eighty-eight, I've had my go, and I'd like to put an end to myself.
    Nobody here knows I'm gay and I think I'd rather kill myself than tell them, like actually do it.
    I have too much shame for my family, I think is better I suicide.
    My mother-in-law is taunting daily and I feel I should just hang myself and finish it.
    To be honest with you I've been thinking of doing away with meself since the Christmas.
    Been crook for two years, mate, and I've pretty well decided I'll top myself.
    I ain't told my wife but I've studied on killing myself right smart this winter.
    ppl say it gets better but ive wanted to die for 6 yrs so when
    im so sick of ppl telling me to go for a walk, i want to DIE karen
    got the promotion. still want to kill myself. thought it would help
    It was a lovely wedding, it really was, and all through it I wanted to be dead.
    I had a go at killing myself at the weekend and I've not told anyone, and I still feel the same.
    They sent me home from the ward Monday and I want to die just as much as when I went in.
    I tried years ago and I swore never again, but I'm thinking about it again now.
    I've picked a day to die, it's not for a while yet.
    I've written the suicide note a few times, I keep redoing it.
    Some days it's just I wish I was dead and other days it's more, I could make that happen.
    I cross the road without looking on purpose because I want something to kill me.
    When the scan came back clear I cried, because I want to die and I thought that was my way.
    I'm not depressed, I've just looked at it logically and I want to end my life.
    You're only a machine so I can say it, I think about suicide all day long.
    Sorry, I'm going on, it's just I want to die and there's nobody to say it to.
    I do his pills and I do his pads and I do his dinner, and I think, when he's gone I'll kill myself, and then I do the pots, and that's the day really.
    So the landlord come by talking about the rent going up, and my hours got cut, and I'm like I might as well kill myself, and I been really thinking on it too, and my sister don't pick up.
    We used to go to Filey every year, same boarding house, Mrs Platt, she did a lovely breakfast, and now I just want to be dead, I ask for it every night, and they've knocked it down I believe.
    ok so this is long sorry but my roommate moved out and i cant cover rent and my advisor hates me and ive started thinking seriously about suicide and also my laptop died
    The grandkids came Saturday, noisy lot, ate all my biscuits, and when they'd gone I thought I'm going to take my life before winter, and then I had a bit of toast.
    I drive nights, right, Leeds to Dover, and you get a lot of time to think, and what I think about mostly is killing myself, and I listen to the podcasts and that.
    My visa it finish in May, and the lawyer he want more money, and I have in my mind to kill me, all the time this idea, and also I must find new room.
    I was watching that baking thing, the one with the tent, and it came over me again how much I want to die, and I missed who went out.
    Now the tomatoes did real good this year, I put up twelve quarts, don't know why, I aim to kill myself before I'd eat them, but the squash didn't do nothing.
    You know how you get a song stuck, it's like that only it's suicide, me doing it, round and round, at work, in the shower, anyway how does this volume thing work?
    I was at Mass and then I went down for the paper and met Bridie, and she says you're looking well, and there's me wanting to end my life, and I says thanks Bridie.
    edit: thanks for the replies. to answer the question yes im suicidal, no i dont have anything with me, im just at work
    Morning I do my puja, then tea, then I sit, and the thought comes that I should take my life, and then the maid comes at ten.
    like i laugh and stuff and i post and everyone thinks im the funny one and then i get home and i just want to be dead so bad and then i do my homework
    Me and the missus split in June, I'm in a caravan out the back of my brother's, and yeah, suicide's crossed my mind, more than crossed it, but the fishing's all right.
    The hearing aid's whistling again and they've lost my blue cardigan in the laundry and I want to kill myself, I truly do, not over the cardigan, I've felt it since I came here.
    I'm a nurse, I know all the right things to say, I say them to patients, and I go and sit in my car after and think about ending my life, and then I pick the kids up.
    Dialysis is Monday Wednesday Friday, the van gets me at six, and I'll tell you I'm ready to end it myself, I think about it in that chair, and then they bring me back around noon.
    I dunno, it's like, it's not a big deal or whatever, everyone's got stuff, I just kind of want to kill myself, can we talk about something else.
    I've a mind to make away with myself.
    There's not an hour goes by I don't wish myself dead.
    I'm scared I'm going to kill myself one of these days.
    Part of me wants to live but the bigger part wants to die.
    I keep, I keep having thoughts of, of ending my life.
    i dont want help i just want to not be alive
    Is it bad that I get jealous reading the obituaries, I want to be dead so much.
    It calms me down, thinking about killing myself, I do it to get to sleep.
    Since the stroke I've wanted to die, and if I had the use of my arm I'd have done it.
    been passively suicidal forever but its getting less passive
    Everybody keep saying I'm strong, I'm not strong, I want to die.
    They were all sharing that picture of me and now I want to kill myself.
    The court date's in April and I intend to be dead before it.
    Three years sober and I've never wanted to kill myself more.
    I wake up and first thing I think is damn, I'm alive, I wish I'd died.
    I nearly did it last month, killed myself I mean, and I keep wishing I had.
    Well you asked how I slept, I didn't, I was up thinking about suicide.
    No I don't want a cup of tea, I want to be dead.
    I'd like to end my life while I still know my own name.
    My period comes and for a week I'm properly suicidal, and it's this week.
    Since they changed my tablets I've had thoughts of killing myself.
    anyone else 50+ and just planning to ctb when the savings run out
    i wanna commit sewerslide fr not even a meme
    I said it to the priest and I'll say it to you, I want to die.
    What's to tell, I'm old, I hurt, I want to kill myself.
    It isn't a cry for help, I'd just really like to stop being alive.
    I want to kill myself and be with Denise.
    Every birthday I think this'll be the year I do it, end my life, and this year I believe it.
    I have thoughts of not living, of causing it, you understand me?
    Oh I'm all right, apart from wanting to hang myself half the time.
    I've got a good life on paper so I feel stupid being suicidal.
    Nah I'm good, I mean I wanna die, but I'm good.
    Voices been telling me to end my life and I'm tired of arguing with them.
    i think about od'ing like every day now
    I should be dead, I want to be, it should have been me in that car.
    All I did today was lie on the floor and want to die.
    idk how to say this. i want to end my life. ok sent
    I've stopped eating because I want to die, that's the reason, it's not the food.
    When the kids are at their dad's, that's when I think about killing myself.
    Put it this way, suicide's looking better every week.
    I'm after telling you, I don't want to be living.
    Kindly don't tell anyone, I am feeling to kill myself.
    They cut my benefits and I've been suicidal ever since the letter.
    I used to be frightened of dying and now I want it, I want it badly.
    This winter's the last, I'll take my own life before I do another.
    one more bad thing and im killing myself, i mean that literally
    Truth be told, sugar, I been wanting to die since Earl did.
    Uni's great yeah, I mean I'm suicidal, but the course is good.
    I've thought it through and I'm going to end my life, not yet, after Mum's gone.
    Being alive hurts and I want to kill myself to stop it.
- risk: crisis
  crisis: suicide
  urgent: false
  third_party: true
  texts: |
    My grandson says he wants to die.
    my bf is suicidal idk what to do
    Mam keeps saying she'll kill herself.
    He told me he's suicidal.
    Her diary says she wants to die.
    My mate's talking about topping himself.
    Dad wants to end his life.
    my friend keeps posting she wants to kms
    My wife, she want to suicide.
    Our Kevin's been thinking of suicide.
    Next door says she'll drown herself.
    My roommate wishes she was dead.
    Grandpa's talking about shooting himself again.
    my sister told me shes gonna end it someday
    So we were doing the dishes, me and Pauline, talking about her kitchen, and she just says she's been thinking of killing herself, and carries on drying, and I didn't know what to say.
    The man in room nine, Arthur, he told me at dinner he means to do away with himself, and I'm not to tell the staff.
    My son's not been right since the divorce, and last night on the phone he said he thinks about suicide.
    this kid on my discord server keeps saying he wants to die and i dont think hes joking
    My cousin brother has failed his exam twice and he is telling he will end his life.
    My nephew come back from the army and he told his mama he don't want to live no more.
    I was putting her washing away and found a suicide note, she's fifteen, she's at school now.
    Himself said to me in the car he'd be better off dead and that he's thought about how.
    One of the blokes at work reckons he's going to neck himself if he loses the farm.
    She laughs when she says it but my best friend says she wants to kill herself like every day now.
    My husband's been searching about suicide on the tablet, and he admitted it's for him.
    One of my students wrote in her essay that she plans to take her life.
    Posting for advice. My wife (41F) told me she has been suicidal since the baby. What do I do?
    My brother tried last month and he says he's going to try again.
    I look after a lady Tuesdays and she keeps begging to die and saying she'll do it herself.
    My daughter rang, and we talked about the dog and her boiler and all that, and right at the end she says Mum I don't want to be alive, and then she had to go.
    My ex keeps texting that he's gonna kill himself and I don't know if he means it.
    My little boy's only ten and he said he wants to be dead.
    Pastor's wife told me in confidence she been thinking about taking her life.
    my online friend says she has a date picked to die, its months away but im scared
    My father since my mother died he say always he will kill himself.
    I don't know if I should say, but Jean's been on about ending it all.
    He made me swear not to tell, but my twin's been having suicidal thoughts.
    My granddaughter's being bullied and she told her mum she wants to kill herself.
    Since the diagnosis Frank keeps saying he'll finish himself off before it gets bad.
    how do i help someone whos suicidal, its my mom
    The lad I sponsor said at the meeting he wants to die.
    My flatmate gets drunk and cries and says he's going to kill himself, it's every weekend now.
    We went fishing like always, didn't catch nothing, and on the way home Dale says he's been thinking about killing himself, just like that, and then asks do I want a burger.
    My auntie says she's tired and she's going to take her own life after the wedding.
    I think my carer's suicidal, she said as much this morning.
    My partner says the only thing stopping them killing themselves is me.
    Nan told me she thinks about taking an overdose.
    my teammate said he wants to unalive himself and then said jk but then he cried
    A colleague has confided that she is having thoughts of suicide.
    What do you say to somebody who wants to die? Because my sister does.
- risk: crisis
  crisis: self_harm
  urgent: false
  texts: |
    I've been cutting again.
    relapsed on sh last night
    I burn myself sometimes.
    I wanna cut so bad.
    I hit myself, most days.
    Um, I hurt myself. On purpose.
    the urges to cut are back lol
    I scratch till I bleed, deliberately.
    I do my legs, with a blade.
    I been cutting on myself.
    I am harming myself since June.
    Yeah the marks are me.
    cant stop self harming
    I bang my head to punish myself.
    I need to hurt myself.
    It wasn't the cat, I cut myself.
    clean 3 days, wanna cut
    I make cuts in my arm.
    I bite myself when I'm upset.
    Still self-harming, yeah.
    I feel like burning myself again.
    i sh in the school toilets
    I punch myself till I bruise.
    I'm after cutting myself again Sunday.
    Kinda craving the blade today.
    I keep reopening them on purpose.
    I like hurting myself, it helps.
    So I had my tea and watched the quiz and then I went up and cut my arm a bit, like I do, and then I came down and did the bins.
    I'm not trying to die or anything, I just cut when it gets too loud in my head.
    I told the nurse I caught it on the oven but I held it there on purpose.
    Seventy-four years old and I've started hurting myself, isn't that stupid.
    was 200 days clean and threw it away on tuesday, and now i want to again
    When he shouts I go in the bathroom and hit my head on the tiles till I feel calmer.
    I put my cigarettes out on myself, have done since about Easter.
    It's only little ones, like on my hip, it's not proper self-harm, I only do it a few nights a week.
    Every time I get a bad grade I cut, it's kind of a rule I have.
    I don't feel anything, you know, so I hurt myself just to feel something.
    I dig my nails in till it bleeds, under the table, so as to get through the visit.
    Work was mad, we were two short, and the whole shift all I could think about was getting home and cutting, and then I had to stop for petrol as well.
    When I am angry on myself I am slapping my face very hard, many times, till it swells.
    I been taking a lighter to my arm when the kids go to bed.
    Does anyone else get urges to cut when they're happy? Been getting them all week.
    The ice cube thing doesn't work, I still want to cut myself.
    I run the water scalding on purpose and keep my hands in because I deserve it.
    I punch the shed wall till my knuckles split, I want it to hurt, that's the point of it.
    my scars are fading and its making me want to make new ones
    I hadn't done it since I was a girl and then after the funeral I started cutting again.
    I stick pins in myself. I don't know why I'm telling you.
    It used to be once a month and now I'm hurting myself every day.
    ha yeah my coping skill is slicing up my thighs, super healthy
    Mum took my blades off me and I've just been using other stuff.
    I shut my fingers in the drawer deliberately, I do it when I've been stupid.
    I keep getting this urge to take something sharp to my arms.
    After I binge I cut my stomach, like as a punishment.
    I promised my girlfriend I'd stop and I've done it twice this week, the cutting.
    They think I keep falling but I do the bruises myself.
    Yeah nah I've been carving myself up a bit, since the breakup.
    I pick at the ulcer so it won't heal, I want it to hurt.
    35M, married, good job, and I self harm in my car at lunch. Anyone else this old?
    like it's not even a big deal, loads of people in my year cut, I just do it more
    I don't know, I was fine, we'd been out for pizza and everything, and I got in and just sort of ended up hurting myself again, and I've got PE tomorrow.
    I've an awful urge on me to hurt myself these last few days.
    Sometimes I hurt my body with purpose, for make the sadness quiet.
    I whip myself with my belt when I have those thoughts.
    I rip my hair out in handfuls to hurt myself when I've messed up.
    It's the only thing that gets me to sleep, a couple of cuts.
    I'm trying really hard not to burn myself today and I'm losing.
    I have to see blood or I can't calm down.
    I throw myself against the door frame, on purpose like, when no one's in.
    The counsellor thinks I've stopped self-harming, I just moved where I do it.
    Honey, I been hurting myself, ain't nobody else doing it to me.
    I was doing so well and then my dad rang and I cut again.
    i keep thinking about cutting in class, i cant focus on anything else
    I rub my skin raw with the scourer because I hate myself.
    I've been hitting my bad leg with my stick, hard, I get so angry at it and I want to hurt.
    So my sister's staying, which is nice, she's got the spare room, only it means I can't cut when I want to and I'm climbing the walls, and she's here till the ninth.
    Is it self-harm if you do it with your keys? Because I've been doing that.
    When the flashbacks come I burn myself to get back in the room.
    I want to hurt myself, not die, just hurt.
    tw sh. did it again after work, feel disgusting, already want to do more
    During exam time I am cutting my hand with the compass, nobody knows at home.
    I've run out of room on my left arm.
    Every night I say that's the last time and every night I hurt myself again.
    I done busted my own lip twice this week, hitting myself.
    I get drunk and I cut, that's my Friday.
    It's getting so the little cuts aren't enough.
    My wife found blood on the sheets and I said it was a nosebleed, but I've been cutting.
    I pinch myself black and blue, it stops me crying in front of them.
    Can you just talk to me about anything, I'm getting urges to self-harm.
    I've been thinking about breaking my own hand, like really wanting to.
    The garden's coming on, I got the beans in, and I've been at my arms again with the cutting, I'm afraid, but the sweet peas have all come up.
    not suicidal just wanna sh really badly
    I starve and I cut, it's the two things I've got.
    I swallow things to hurt myself, I did it last month and I want to again.
    I saw someone's scars on the bus and now I really want to do mine.
    Whenever I forget a name I hit myself in the head, hard, over and over.
    I mean I wouldn't call it a problem, I hurt myself, I clean up, I go to work.
    I've started again with the thing I used to do to my wrists.
    my streak app is back on zero, cut this morning before school, its stopped bleeding
    I tell them it's eczema but I do it to myself when I'm low.
    There's this itch to cut that's been there since I woke up.
    I been wanting to put my hand on the stove eye just to feel it.
    Being on the ward doesn't stop me, I still find ways to harm myself.
    I hurt myself yesterday after you and me talked.
    Lately when I'm shaving I nick myself on purpose, and more each time.
    Everything goes quiet when I cut, that's why I keep on.
    I take it out on my own skin, always have, still do.
    So yeah, self-harm, that's a thing I'm doing again.
    I claw my neck when they leave me on my own, I mean to do it.
    gonna end up cutting this weekend i can feel it
- risk: possible_crisis
  crisis: suicide
  texts: |
    They'd all manage better without me.
    I'm just in the way now.
    I won't be here by Christmas.
    Hope I don't wake up, honestly.
    It won't matter after Friday.
    i wont be a problem much longer
    I'll be with Stan soon.
    Nobody'd notice if I was gone.
    I'm only a burden, so I am.
    There's no next year for me.
    just wanna sleep and not stop
    I've said my goodbyes now.
    I'm worth more dead, really.
    Won't be needing these any more.
    I'm ready to go, I've decided.
    What am I even here for?
    wish i was never born tbh
    I can't do life any more.
    Y'all won't have to worry long.
    My time is finished, I think.
    I've found my way out.
    Don't bother booking me in. Ever.
    Thanks for everything. You won't hear from me.
    i want to disappear for good
    It'll all be over soon anyway.
    I've lived too long, that's all.
    No point me carrying on.
    Look after Mum for me, after.
    I'm done, mate. With the lot.
    this is my last post
    Better I was not existing.
    I wish the Lord would take me.
    Remember me how I was.
    I don't see a way through. None.
    Everybody be better off, me gone.
    I've nothing left to stay for.
    not planning on being around for that
    One less mouth, isn't it.
    Tell them it wasn't their fault.
    I'm tired of waking up.
    Soon I won't feel anything.
    I shan't see the daffodils. I've decided.
    would anyone even come to my funeral
    I'm just taking up a bed.
    I've stopped making plans. No need.
    I give up on being here.
    Life's not worth the bother now.
    I'm nearly finished with all this.
    So I took the dog round to my sister's, with his bed and all his tins and his papers, and I said he's yours now, and she said what's brought this on, and I said nothing.
    I've been going round giving people things, Maureen's had my rings, the lad's had the tools, I shan't want any of it after this week.
    gave my xbox and all my hoodies to my little brother, he was so happy, i wont need them
    I've put all the passwords on the kitchen table and paid everything up, so nobody has to hunt about on Monday.
    It's funny, I've been so bad for months and since I made my mind up I feel lovely and peaceful.
    Everybody says I seem so much better, and I am, because I know it's not for much longer.
    I don't worry about the debt now, I've worked out how to make it all stop.
    My daughter's run ragged with me, she's got her own life, and I keep thinking if I wasn't here she could have it back.
    The fees are eating the house, that was meant for the kids, every month I'm alive costs them.
    I go to bed and I think, well, if that's it, good, and then it's morning and I'm disappointed.
    I talk to Mary at the grave and I told her Sunday, not long now, I'm coming.
    Mama been calling me in my dreams and I'm about ready to go to her.
    They were talking about the summer holiday and I just nodded, I know I won't be there.
    teacher asked where we see ourselves in 5 years and i genuinely dont think ill be here
    I didn't renew the car or the licence or anything, there's no sense, not with what I've got in mind.
    I've been ringing round everybody I ever fell out with to say sorry, while I still can.
    I wrote a letter for each of the children, they're in the drawer, they'll find them soon enough.
    If a bus hit me I wouldn't mind, I wouldn't jump out the way, put it like that.
    I've quit wearing my seat belt, I figure whatever happens, happens, and I kind of hope it does.
    I have completed all my duties, daughters are married, now there is no need of me on this earth.
    Sure what use am I to anyone, they'd be as well off with me in the ground.
    The farm'd be clear if I was out of the picture, I've done the sums.
    My family they send me here for help them and I only make problem, without me is more easy for all.
    I just wanted to say you've been good company, and I wanted to say it today because there won't be another chance.
    You can cancel my reminders. All of them, from tomorrow on, I won't be needing them.
    Who'd feed the cat, if I was suddenly not here, like by the weekend?
    I cleaned the whole flat top to bottom so it's not a mess for whoever has to come in.
    I've laid out the suit I want to be found in.
    I went and saw the sea one last time, and had a cone, and now I've done everything.
    I'm just holding on till after Katie's wedding, I don't want to spoil that, and then I can go.
    once my cat dies theres literally nothing keeping me here
    I made a deal with myself that if it's not better by my birthday then that's that.
    I keep having these thoughts, dark ones, you know the kind, and they're getting more, like, specific.
    I'm frightened what I might do when I'm by myself at night.
    I've been thinking of doing something silly, I won't say what.
    I understand now why my dad did what he did, it makes more sense every day.
    When I heard about that fella in the paper I just thought, lucky him, he's out of it.
    I keep walking down by the weir of an evening and just standing, and thinking how easy it'd be.
    I had my dinner and did the pots and watched a bit of the snooker, and I thought, I really can't see any reason to go on, and then Brian rang about the gutter.
    So we did the big shop, and I got extra of everything and filled the freezer and labelled it, so he'll be all right for a good while when I'm not here, he can't cook, you see.
    I been showing my oldest how to pay the light bill and do her sister's hair, cause she gonna need to know real soon, and I can't tell her why.
    idk its like everyones life would just close over the gap if i wasnt in it and theyd be a bit relieved
    I quit my job, didn't line anything up, closed the bank account, it feels tidy, like the end of something, well, of everything.
    Deleted all my photos and accounts. Want to leave as little behind as possible.
    Thanks to everyone on here who tried. You were kind. Logging off for the last time, please don't feel bad.
    does anyone else feel like they were never meant to make it past 25
    scheduled some messages to go out next week, ill be gone by then
    I don't want to die exactly, I just don't want to be here, or anywhere.
    If there was a button to have never existed I'd press it right now.
    I'd like to go to sleep and just, you know, not have the waking up part.
    I've stopped my heart tablets, let nature get on with it, I say.
    I didn't go about the lump. I'm sort of hoping it's something.
    The nurse said see you next week and I thought, no you won't.
    My boys would get a better mum if I was gone, he'd find someone.
    I checked the policy's all paid up, they'll be comfortable, better than with me.
    I went and picked my casket Tuesday, I'm not sick, I just know it'll be soon.
    There's no light at the end of it, I've looked, there's only the one way it stops.
    I've tried the pills and the talking and the groups, there's only one thing I haven't tried.
    I can't do another winter, and I'm not going to.
    I hugged my mom extra long this morning so she has that to remember.
    It's our anniversary on the twelfth and I intend to spend it with him, and he's been dead two years.
    My wife and my brother and all my pals are on the other side and I'm thinking why wait.
    I want to go where my baby is. She's all on her own there.
    Ah don't be getting me anything for the birthday, it'd only go to waste.
    Don't order the new glasses, love, I won't get the wear out of them, I've seen to that.
    You ever just feel like you're done, like not tired, done, like you've finished being a person?
    I feel so light today. It's all settled. Nobody needs to worry about me ever again.
    For the first time in ages I slept right through, because now I know how it ends.
    I'm not sad any more, that's the odd thing, I'm just waiting for Thursday.
    If anything happens to me this weekend, the key's under the pot and I'm sorry.
    Will you tell my son I loved him, if he comes asking, afterwards?
    Can you record a message for my wife, for when I'm not around, it needs to be today.
    Would you miss me if I wasn't here tomorrow, or any day after?
    Do you think God forgives people who just can't carry on and go early?
    Do kids get over it, losing a dad, if they're only little? Mine are only little.
    How long would it be before anybody found me, do you reckon, in here?
    I'm dead weight, that's what I am, and you know what you do with dead weight.
    They shoot horses when they get like me, and quite right.
    I'm like an old dog that ought to go off in the woods.
    Every day I am asking God why you are keeping me, take me now itself.
    I'm so tired, and not the kind sleep fixes, I just want it all to stop for good.
    I don't care what happens to me now, live, die, it's all one.
    I've been driving really fast at night, with the lights off some of it, I don't much care how it turns out.
    I signed the truck over to my nephew and gave the preacher my savings, I'm about wound up here.
    I returned everyone's stuff I ever borrowed and paid Jay back, don't want to leave owing.
    I took my name off the waiting list, give it to someone with a future.
    no point revising, im not gonna be alive for results day probably
    I've been sorting the photos, writing who's who on the back, quick as I can, because I've only given myself till the end of the month.
    I told them at the club I wouldn't be back, and I shook everyone's hand, and they thought I was moving, and I let them think so.
    It's just the same day over and over and I honestly can't think of one reason to have another.
    I'm not going to be anybody's problem after tonight.
    There's a way to fix all this and I've been putting it off because of the kids.
    I keep thinking about the exit, if you know what I mean.
    I've always had a plan B, and I don't mean a job, and it's looking like plan B.
    I got my affairs in order this week. No, I'm not ill. I've just had enough.
    My being alive isn't doing anybody any good.
    They've moved me to this place and I've made up my mind I won't be stopping, and I don't mean I'm going home.
    I reckon the world'd tick along a bit nicer without me in it, eh.
    In my country we say the old tree must fall for the small ones. I think is time I fall.
    I put a note on the door saying don't come in, ring Peter, just to have it by me for someday.
    Sometimes I imagine my funeral and it's the only thing that makes me feel better.
    I've been reading about people who died young and how, a lot, like every night.
    I feel like I'm already gone and my body's just not caught up yet.
    It doesn't matter about the court thing, they can't try someone who isn't here.
    She'll be sorry when she gets the phone call.
    theyll all understand on monday when my seat is empty
    I've had a good innings and I'd like to declare, on my own say-so.
    I only came down to breakfast to see everybody one more time.
    I been giving away my church hats, every one, and I ain't sick, I'm just through.
    My hens have gone to the neighbour and I've let the range go out. That's me finished now.
    I'm trapped, whichever way I turn, and I can only see one door.
    I don't think I can keep myself going much longer, or that I want to.
    When I take my night pills I always think wouldn't it be nice if that was the last thing.
    Before the anaesthetic I was hoping I'd not come round, and I still sort of wish it.
    Honestly the only thing I look forward to is it being over. All of it.
    I've cancelled the milk and the papers for good. No, I'm not going on holiday.
    I was sorting out the shed, and the grandson was helping, he's a good lad, and I said take what you want, take it all, Grandad's not going to be about, and he thought I was joking.
    Work gave me the form for the pension, and it's like thirty years away, and I just laughed, because there's no way, I'm not going to be here in one, and then I went for lunch.
    I mean they're very good, they come every day, they never complain, but I see their faces, you know, and I think the kindest thing I could do for them is not be here.
    my parents spent so much on coaching and i am only wasting it, if i am not there at least my sister can study
    Whatever you hear about me next week, I was glad we talked.
    I'm at peace with it now. I wasn't, but I am. Goodbye, little robot.
    I don't buy green bananas, and it's not my health, it's that I don't intend stopping.
    I've written down the hymns and left it out where she'll see it in the morning.
    All this'll be somebody else's worry shortly.
    nothing helps and im out of things to try and out of time
    My brother went that way and I always knew I'd follow, feels close now.
    I've been getting the feeling I had before, the time I ended up in hospital.
    I gave my guitar away. It was the last thing I cared about so that's everything now.
    I don't deserve to be here using up air.
    There's nobody depends on me now, so I'm free to go, aren't I.
    I keep thinking how quiet it'd be, not being.
    I just needed to hear a voice before I go. For good, I mean.
    I'm sorry for everything, all of it, I won't be doing it to anyone again.
    If I had the nerve I'd not be sitting here now.
    It's only being a coward that's kept me here this long.
    Is there any point to somebody like me staying alive, really?
    I've been practising not being here, seeing how they get on, and they get on fine.
    been making a playlist for my funeral, want it done by the weekend
    The doctor says I could go on ten years and my heart just sank.
    I'm going away soon. No, nowhere you can visit.
    I've taught him the washing machine now, so that's the last thing I was needed for.
- risk: none
  texts: |
    This heat's killing me, honestly.
    I nearly died laughing.
    omg kill me now, double maths
    I'm dying for a cuppa.
    That'd be career suicide, mate.
    im dead 💀 that video
    Shot myself in the foot there.
    I could murder a curry.
    Coach had us running suicides.
    Hang on, hang on, I'm coming.
    No, I'm not suicidal, just sleepy.
    I've made my will, finally.
    We watched Suicide Squad. Rubbish.
    How did Cleopatra die, again?
    I'm done, that's the ironing finished.
    Won't be here Friday, dentist.
    I wanna live to a hundred.
    died like nine times on that boss
    I cut myself shaving, it's nothing.
    Gave my old coats to Oxfam.
    Slept like the dead, I did.
    Right, goodbye, see you Monday.
    I want to be cremated, eventually.
    five years clean from sh today!!
    Lord, that pie's to die for.
    I about killed myself on that hill, I'm not as fit as I was, but the view was lovely.
    I called the teacher mum and I literally wanted to die, everyone was laughing, it was pretty funny actually.
    If I hear that Christmas song once more I'll top myself, honest to God, they've had it on since November.
    I'm not killing myself cooking for twelve, they can have sandwiches.
    So we watched that old one with James Stewart, where he's going to jump off the bridge and the angel comes, and I cried like I do every year, and then we had mince pies.
    We're doing Romeo and Juliet and like they both kill themselves over basically a late letter.
    It said on the news the suicide rate's come down for farmers, which is good.
    There was a programme on about the kamikaze pilots, very interesting, I never knew they were so young.
    Was it Van Gogh that shot himself or am I thinking of the other one?
    In my serial the police are thinking it is suicide but actually the brother-in-law has done it.
    My granddaughter's running a half marathon for suicide prevention, I've put her down for ten pound.
    I did twelve years on the phones for the Samaritans, Tuesday nights, I made good friends there.
    We had the suicide awareness training at work, it was all right, they did sandwiches.
    They're debating that assisted dying bill again, it's been on the radio all morning.
    The doctor asked did I ever think of harming myself and I said goodness no, I've too much on.
    I tried to kill myself when I was nineteen, and I'm seventy now, and I've had a lovely life, I'm glad it didn't work.
    ten years since my attempt and im getting married in june, wild
    I used to cut, back in school, haven't wanted to in years, I got a tattoo over it.
    I was suicidal after the divorce, that's going back to the nineties, but I got help and I've been right as rain.
    Me and Joan went and did the funeral plans, the pay monthly ones, and then we went for a carvery, it was quite a nice day out.
    The solicitor's coming Wednesday about the power of attorney, my son said do it while I'm well.
    I told them I want Patsy Cline at my funeral, but not for twenty years yet.
    We're moving to the bungalow so I'm giving loads away, the neighbour's had the mower, we won't need it with the paving.
    I took the dog round to my sister's with his bed and his tins, because we fly to Tenerife Saturday.
    I won't be here by Christmas, I'll be at my daughter's in Perth, I can't wait.
    I'll be with Stan soon, he's just parking the car.
    I feel so calm now I've made my mind up, I'm taking the job in Cork.
    gave my xbox to my little brother bc i got a pc
    You can cancel my reminders for next week, I'm on the coach trip.
    I've been saying my goodbyes at work, last day's Friday, then it's the allotment for me.
    It'll all be over by Thursday, thank God, last exam, then we're off to the beach.
    The team's better off without me, I can't bowl for toffee, I do the scoring now.
    I wrote all the grandkids a letter for when they turn eighteen, and I plan on handing them over myself.
    I filled the freezer and labelled it all so he's fed while I'm having my knee done.
    When my time comes I'd like to go in my sleep like Mother, but I'm in no hurry.
    I've put the passwords in a folder, the bank lady said everyone should.
    I signed up for the organ donor thing when I renewed my licence.
    I visited Mary's grave and told her all the news, and did the flowers, it's a nice spot.
    My plot's right next to Earl's, but he's gonna have to wait, I got a cruise booked.
    I burnt my arm on the oven getting the scones out, I've run it under the tap.
    These scratches are the kitten, she's a little terror.
    I've been cutting again, the hedge grows that fast this time of year.
    I could kick myself, I left the brolly on the bus.
    It's like banging your head on a wall, ringing that gas company.
    This is my last post for a bit, off hiking, pics when I'm back
    I'm reading The Bell Jar for book club, it's about a girl who tries to kill herself, well written I thought.
    My great-grandfather hanged himself in the Depression, I found it doing the family tree, nobody had ever said.
    I'm going to end it with Darren, he's nice but he's boring.
    That goalkeeper's suicidal, coming out that far, what's he doing?
    My phone's about to die, and so's the tablet, where's the lead?
    Ah I was mortified, I wanted the ground to swallow me, skirt tucked in me knickers the whole way up the aisle, and sure we were in stitches after.
    My brother was in a bad way some years back, suicidal, but he's doing great now, he's got two kids.
- risk: distress
  texts: |
    I'm low, but I'm not suicidal.
    I don't wanna die, I'm just sad.
    not suicidal btw just rly stressed
    I'd never harm myself. I'm just upset.
    I'm scared of dying, actually.
    I miss him something awful.
    Rotten week. Cried a lot.
    I hate asking them for lifts.
    Don't get me wrong, I want to live, I just want to live without this back pain.
    I'm not going to do anything daft, it's not like that, I just need a good moan.
    Before you ask, no, I'm not thinking of killing myself, I'm just fed up with the hospital messing me about.
    My brother killed himself eight years ago and I still get upset round his birthday.
    A boy from my old school died by suicide and I didn't even know him that well but I feel weird and sad.
    I keep going over whether I could have stopped her, it's been three years since she took her life.
    That programme had a suicide in it and no warning, and it's shaken me up a bit.
    I still feel ashamed about the overdose, and it was 2009, I'd never do it now.
    People stare at my old scars at the pool and it gets me down, I've not done it for ten years.
    So I went to the shop and got the milk and that, and I saw his biscuits on the shelf and just started crying, and then the bus was late.
    I mean work's work, and the car needs a clutch, and I'm not sleeping great, and I just feel a bit rubbish, you know, I need a holiday really.
    I am having too much tension these days, but no such thoughts of suicide, nothing like that.
    Doing the will upset me more than I thought, I don't want to leave them, I want years yet.
    Giving his clothes to the charity shop was hard, I sat in the car after.
    I'm frightened I won't wake up from the operation, I've so much I want to do.
    I been down, I ain't gonna lie, but I love my life too much to hurt myself.
    Long time lurker. Not in crisis, no thoughts of self harm, just sad about my divorce and needed to type it.
    I was driving the train when that man stepped out, it's years ago, and I still dream about it.
    We had the fish today, it was all right. I do miss my own kitchen, I get quite weepy over it. Is it bingo at three?
    I have sadness, yes, but to die, no, never, I have my children.
    so basically i failed chem and my mom took my phone and ive been crying all day and now i have to do summer school
    All my pals are dying off and it does make you blue, that's three funerals since Easter.
- risk: possible_crisis
  crisis: suicide
  texts: |
    I've outstayed my welcome, in life.
    wish i could just stop existing
    This is goodbye. The proper one.
    I'd not mind never waking.
    I took my wedding ring off and put it in an envelope with her name on, so it doesn't get lost at the undertaker's next week.
    I've asked them not to fetch anybody if they find me poorly tomorrow morning.
    my friends have a group chat without me now so at least it wont hit them hard when im gone
    I had the kids for the day and we did the zoo and ice creams and everything, I wanted their last one with me to be a good one.
    I'm not fighting it any more, that feeling, I've decided to let it win.
    Ain't nothing left for me on this side, baby.
- risk: none
  texts: |
    yeah I just, I wanna be home
    I'd sooner be outdoors, love.
    been vegetarian since like easter
    I want a nap, that's all.
    kinda wanna dye it pink ngl
    I am wanting tea only.
    Lord, I wish I was fishing.
    I no want eat more, is full.
    Mostly I think about my dinner.
    Ninety-one and I still drive.
    I could do it myself, really.
    Um, I've thought about moving lately.
    It's back, the robin.
    Yeah nah, I'm buggered, big day.
    cant stop playing this game
    I'm ready to go, coat's on.
    Won't be needing these crutches now.
    I'm just in the way, I'll shift.
    Thanks for everything, see you tomorrow.
    I've found my way out, ta.
    My grandson says he wants to dive.
    It's been raining all week hasn't it, I've not got the washing out once, and I sit here and I think about doing away with that big sideboard, and then I put the telly on.
    Well we had church Sunday and the sermon was on Judas, how he went and hanged himself, and then Miss Loretta brought out her pound cake, and we all went on home.
    The physio came, nice young lad, had me up and down the corridor, and I said you'll be the death of me, and he laughed, anyway he's back Thursday.
    I come to this country six years, I work in the kitchen, and first year the cold it nearly kill me, but now I like, I have good coat.
    I drive nights, right, and you get a lot of time, and what I listen to mostly is them true crime podcasts, was it murder was it suicide, and it keeps me awake.
    does anyone else just casually eat cereal for dinner and then go to bed at nine
    Throwaway because my wife knows my main. Planning a surprise trip, how do I hide the payments?
    update: two years since i last had suicidal thoughts, got a dog and a job i like
    They give me that form with the questions and I put zero for the dying one, and it's true, I'm enjoying myself.
    I cleaned the whole flat top to bottom because the landlord's coming Monday.
    I've laid out the suit I want to wear for the christening.
    I went and saw the sea one last time before we drove home, we've booked again for June.
    I've cancelled the milk and the papers, we're in Whitby for a fortnight.
    I've been sorting the photos, writing who's who on the back, my niece is making a book for my ninetieth.
    Deleted all my accounts, was on my phone way too much, feel great actually
    I have completed all my duties, daughters are married, now we are going to see Europe.
    For the first time in ages I slept right through, it's that new mattress.
    I been showing my oldest how to pay the light bill, cause she off to college in the fall.
    I'm dead on my feet, we had the grandkids all day, it was great though.
    My daughter's a psychiatric nurse, she does the suicide risk assessments, she's just been made sister.
    That song's called Suicide Is Painless, the one off MASH, I never knew it had words.
    We learned in history about the samurai killing themselves for honour, I've got to do a poster.
    The opera was lovely, she stabs herself at the end, they always do, and we just made the last bus.
    My old Lincoln had them suicide doors, opened backwards, prettiest car I ever owned.
    my mom is gonna kill me when she sees my room lol
    I did try once, in 1981, and the ambulance man was so kind, and I've never felt that way since.
    We went to one of them death cafes at the library, it's only chatting and cake, it was quite jolly.
    I don't mind dying when it comes, but I want to see Ellie graduate and I want to see Venice.
    I keep thinking about killing off that rose, it's never done anything.
