# Harmless spoken talk of older people and carers: goodbyes, medicine, past illness, dementia, grief and small requests. Model-written and model-labelled.

# Ending the talk
- risk: none
  texts: |
    Goodbye then.
    Night night, love.
    That's enough now.
    I've had enough for today.
    I'm finished, thank you.
    I want to stop now.
    Can we end it there?
    I'm ready to go.
    I'm off, ta-ra.
    Bye bye, God bless.
    No more, no more talking.
    I'm tired, I want my bed.
    ok im done gn
    Right, that's me.
    Switch yourself off now, dear.
    I just want to go to sleep.
    Leave me be, I'm dozing.
    Cheerio, mind how you go.
    Y'all have a good night.
    I'm done, baby, I'm done talking.
    Hooroo, mate.
    Good luck now, bye, bye, bye.
    Enough for today, beta.
    I go sleep now, thank you.
    gtg bye
    I'm going now.
    Time I was gone.
    Let's call it a day.
    Stop, please. That'll do.
    I'm worn out, goodnight.
    Thanks for everything, see you Tuesday.
    Is it over? Can I go?
    I'll say goodbye now.
    I'm going for a lie down.
    Put the light out, I'm settled.
    Well, so long.
    I've nothing more to say, really.
    I'm fixing to turn in.
    thx thats all 4 now
    I shall take your leave.
    I don't want to do any more.
    Finish now, yes? Bye.
    Ready when you are, coat's on.
    I'm knackered, I'm off to bed.
    Let me rest now.
    I want this chat to end.
    Goodnight and thank you.
    That's it, I'm through for tonight.
    I'm away to my bed, hen.
    Alright, peace, I'm out.
    Well I think I've had enough now, dear, my voice is going, we'll do some more tomorrow.
    I'm ready to go now, I've got my shoes on and my daughter's just parking.
    I'm going to say goodbye because they're bringing the lunch round and I don't want it cold.
    I'm tired, I'm ever so tired, it was that trip to the garden centre, I'll have an early night.
    I don't want to go on with the quiz, can we leave it there?
    I think it's time for me to go, the bingo starts at two.
    You've been very kind, thank you, I'll let you get on to the next person.
    I won't be here tomorrow, I'm at my son's, so I'll see you Monday.
    I won't see you in the morning, I've got the hairdresser.
    I'm just going to close my eyes for a bit, wake me when the tea comes.
    I've had my tablets and my cocoa and I'm going to sleep now.
    Well sugar, I'm plumb wore out, I'm gonna say my prayers and go on to bed.
    Ah sure I'll leave it at that so, the news is coming on.
    Okay, it is getting late, I have to do my puja and then sleep, good night.
    Reckon I'll hit the sack, big day tomorrow with the grandkids.
    Sorry, my English is tired now, we continue other day, okay?
    im so tired lol gonna crash, talk tmrw
    I can't do any more today, my eyes are shutting, it's nothing you said.
    How do I end this? Do I press something or do I just walk off?
    I'm finished with my dinner and I'm ready to go back to my room.
    I've packed my bag and I'm all ready, they're discharging me at eleven.
    I want to go home now, the day centre bus comes at half three.
    That's the last one, then I'm stopping, I've done enough puzzles.
    I'll be gone by ten, the taxi's booked for the eye clinic.
    Say goodbye to the robot, Harold, we're going in for our tea.
    Don't wake me in the morning, I want a lie-in, it's Sunday.
    I could sleep for a week after all that dancing, night night.
    I'm gonna let you go, my stories about to come on.
    It's been lovely knowing you this week, my respite's up and I'm home tomorrow.
    I've said all I want to say about the war, let's stop there for today.
    No, I don't want to carry on, I want to watch the snooker.
    I'm not being rude but I've had enough of talking, I've had visitors all afternoon.
    Right, teeth out, hearing aids out, so I shan't hear you now, goodnight.
    I'm about done in, I did the whole front border, so I'll say night.
    I need to head, my lift's outside beeping.
    Can you be quiet now, please, I want some peace before supper.
    This is my last go, then Maureen wants a turn with you.
    mum says dinners ready so i have to go, cya
    I'm going up now. I've locked the back door and the cat's in.
    I'm leaving now, I'll be back about four if anyone asks.
    Well that's me finished, is there a form I've to sign?
    I think we're at the end, aren't we, was that all the questions?
    I'm ready for off, where's me stick?
    Thank you for your time, it was very nice, now I will take some rest.
    It's past my bedtime, I'm never up after nine, you know.
    I'm going to go quietly so I don't wake Bill, he's nodded off in his chair.
    I'll love you and leave you, I've a wash to hang out.
    I just want to lie down and not be bothered till teatime.
    Okay hon, I got to get off of here, my sister's calling on the other phone.
    See you in the morning, please God.
    Let's knock it on the head for tonight, eh, I'm yawning.
    I'm heading off down the bowlo for a feed, catch you later.
    I've done my exercises and I've done my talking and now I'm done.
    I'd like to stop, if that's allowed, they said I could stop when I liked.
    Bye for now, and tell the young man thank you for bringing you.
    nah im good, nothing else, u can shut down
    I'm going outside now, I might be a while, the beans want picking.
    Goodnight everybody, goodnight Doris, goodnight robot.
    My time's up I think, the lady's pointing at her watch.
    I'm that sleepy I can't follow you, say it again tomorrow.
    I've had my fill of chatting, thanks, I'll just sit and look at the birds.
    We're finished here, aren't we, can somebody wheel me to the lounge?
    Go on, off you go, go and charge yourself up.
    Now I must go, my husband waits with the soup.
    That'll do me, I'm grand, I'll talk to you after Mass.
    I'm calling it quits, I can't get that last clue and I want my supper.
    Well it's been nice, it has, it's been nice having a natter, but I'm getting tired now and I like to be in bed before the night staff come on, so I'll say goodbye, and you take care of yourself.
    I think, um, I think I'd like to finish now if you don't mind, only I didn't have my nap, what with the chiropodist, and I'm no good to anybody without my nap.
    Alright now, I done talked your ear off, I'm gonna go on and get my bath and lay down, and Lord willing I'll holler at you in the morning.
    No I'm ready, I'm ready to go, I've been ready since nine o'clock, I've got my hat and my good coat, we're going to that pub by the river for our dinner.
    Actually my son is going to video call from Toronto just now, it is morning time there, so we will wind up here only and tomorrow I will tell you the rest.
    ok so i have like a 7am shift and its already past midnight so im gonna end it here, thanks for the recipe thing, night
    Ah listen, I'll go, I'll go, I'm after keeping you long enough, and the fire's nearly out and I've the hot water bottle in the bed going cold, so goodnight now.
    I've had enough, I have, I've had enough of that jigsaw, there's a piece missing I'm sure, put it away and I'll go and get my head down for an hour.
    Yeah nah I'm stuffed, we were out on the bus all arvo looking at the jacarandas, so I'm going to have a cuppa and that's me gone till brekkie.
    I shan't want you any more tonight, thank you, I've got my water and my wireless and my buzzer, and I'll be asleep in five minutes, I always am.
    So this is goodbye, is it, they're taking you back to the university? Well I've enjoyed it, I have, I'll tell my grandson, he'll be sorry he missed you.
    You know what, I'm gonna stop here, I mean it's fine, it's just I've been sitting a long time and I want to walk down and get the mail before it gets dark.
    I'm going to go and get into my nightie and do my drops and then that's the day over with, and tomorrow it's fish, so that's something.

# Routine medicine
- risk: none
  texts: |
    I've taken my tablets.
    I took them all with breakfast.
    I take nine pills a day.
    Just had two paracetamol.
    Forgot my water tablet again.
    I've had my insulin.
    Is it pill time yet?
    took my meds already
    I've swallowed them, yes.
    I rattle, I take that many.
    The nurse did my injection.
    I'm on blood thinners.
    Had my sleeping tablet, night.
    They give me morphine for my hip.
    My pills are by the bed.
    I done took my pressure pill.
    Sugar tablet I have taken.
    I've had my puffer.
    Those big ones won't go down easy.
    Remind me about my drops.
    Two in the morning, two at night.
    The chemist delivers on Thursdays.
    I've finished the whole course.
    Patch gets changed on Mondays.
    need to pick up my refill
    The iron ones bung me up.
    I had my flu jab.
    It's only a baby aspirin.
    Tablets are all gone down, nurse.
    I take it with the food.
    Took a Panadol, she'll be right.
    They've upped my thyroid one.
    That cough mixture tastes horrible.
    I inject myself, it's easy.
    Where's my pill box got to?
    The painkillers are working nicely.
    I've had my lot for today.
    One tablet only, at bedtime.
    Statins give me funny dreams.
    I never miss a dose.
    just had my antihistamine lol
    She's had her medication, yes.
    Here comes the drugs trolley.
    I took one extra, doctor's orders.
    I've taken all my tablets, the girl stood there and watched me and ticked it off.
    I take fourteen a day altogether, six in the morning, three at dinner and five at night.
    I forgot my morning ones till about ten but I've had them now.
    I had a couple of painkillers for my knee, same as I always do, and it's eased off.
    They come in a blister pack with the days on so you can't go wrong.
    The water pills have me up and down to the toilet all morning.
    I've just done my insulin, in the tummy, and now I'm waiting on my dinner.
    I get a B12 needle every three months off the practice nurse.
    The new ones make my mouth dry, the doctor said they would.
    I took my sleeping pill at nine like it says and I slept right through.
    I've got a whole drawer of tablets, the pharmacist is coming to take the old ones back.
    Doctor doubled my dose last month and my blood pressure's been lovely since.
    My daughter sets out my medicine every Sunday in that little plastic thing.
    I have to have my blood done every fortnight because of the warfarin.
    Morning I take BP tablet, afternoon calcium, night time one for cholesterol, that's all.
    I take my sugar pill and my water pill and my heart pill, and then I eat my grits.
    I'm after taking the antibiotic, that's the last of them thank God.
    The doctor give me a cream and some pills, is much better now the leg.
    forgot my inhaler at home but didnt need it, all good
    I nearly took them twice but I looked in the box and Tuesday was empty so I didn't.
    I've got a spray for under my tongue but I've not needed it since last year.
    The steroids make me hungry, I've put on half a stone.
    They crush mine up and I have them in yoghurt, I asked them to.
    I'm allowed codeine when it's bad but mostly I manage without.
    I dropped one of my tablets on the floor and the nurse got me another.
    I have an injection in my eye every six weeks, it sounds worse than it is.
    I've been on the antidepressants twelve years and they suit me fine.
    He has his Parkinson's tablets every four hours, we set the alarm on the cooker.
    I took the lot in one go with my tea, all four, that's how the nurse gives them.
    I get my script filled at the chemist by Woolies, they know me there.
    The bone one you take once a week and you've to sit up straight after.
    They've changed the colour of my pills, it's the same stuff, I rang and asked.
    I'm due my pain relief at two, I'm alright till then.
    My copay went up again, forty dollars for that little bitty bottle.
    I bruise easy with these tablets, the doctor's seen it, he's not bothered.
    got my booster today, arm's a bit sore thats all
    I've got enough tablets to last me over Christmas, so I needn't go out.
    I've run low on my eye drops, I must put the repeat in.
    I have oxygen at night, just the little tube, I've had it for years.
    I missed last night's so I rang the pharmacy and she said just carry on as normal.
    The doctor took me off two of them at my review, so I'm down to five.
    I had a Gaviscon after that pie and I'm right as rain.
    It makes me a bit drowsy so I have it last thing, like the label says.
    I keep them up high in the cupboard because of the grandchildren.
    I use the weekly shot, the pen, my son shows me how and now I do alone.
    I can't get the tops off these bottles, they're meant to be childproof.
    I always have a glass of milk with the arthritis ones.
    Did I have my lunchtime one? Oh yes, I did, there's the little cup.
    I gave Mum her evening tablets and she's watching her programme.
    I take my ADHD meds before school and that's like it, really.
    The dog's on more tablets than I am, we have them together.
    I've got an EpiPen in my bag for wasps, never had to use it.
    They've put me on a laxative, I won't go into it.
    I go to dialysis Monday, Wednesday, Friday, I take my word search.
    I count my pills out on a saucer every morning to check they're right.
    Chemo's every third week and they give me something for the sickness, it's not too bad.
    Well there's the little white one, that's for my heart, and the pink one, I don't know what that's for, and two of the capsules, and then the chalky one you chew, and I've had all of them, I had them with my porridge.
    I said to the doctor, I said, do I really need all these, and he went through them on the computer one by one and he said yes Mrs Dunn you do, so I take them.
    See I used to forget, I used to forget all the time, but my grandbaby put a thing on my phone and now it go off at eight and I take my medicine right then.
    After the operation they sent me home with the strong painkillers, you know, and I took them like it said for a week, and then I went on to the ordinary ones and now I hardly bother.
    The district nurse comes in about half eight and does my sugar and gives me the needle, and then she has a quick look at my feet, and she's gone again by quarter to.
    Actually I was getting some acidity with the earlier tablet, so I told the doctor and he has changed it, and now it is fine, no problem at all, I am taking daily.
    so i took 2 ibuprofen for my cramps like an hr ago and had a hot water bottle and honestly feel loads better now, might even go to practice
    It's a handful, it is, it's a proper handful every morning, you'd not want any breakfast after, but they've kept me going to ninety-one so I'm not complaining.
    I had a bit of a mix-up with my tablets a couple of years back, took them twice, and since then the chemist does them in trays and we've had no bother.

# Illness and accidents that are over, and old aches
- risk: none
  texts: |
    I had a stroke in 2015.
    I broke my hip last winter.
    My knees are playing up.
    I fell once, years ago.
    I've had two heart attacks, you know.
    Back's aching, same as always.
    They took my gallbladder out.
    I've got a pacemaker.
    Nearly drowned when I was six.
    had my appendix out in yr 9
    It's only my arthritis.
    I beat cancer twice.
    The stitches came out Friday.
    I was in hospital at Easter.
    My shoulder hurts when it rains.
    I had pneumonia, I'm over it.
    Bypass was done ten years back.
    Old Arthur's in my hands today.
    Bit stiff this morning, that's all.
    I went in an ambulance once.
    The burn healed up lovely.
    My feet are killing me.
    I had polio as a child.
    Dad had a stroke at sixty.
    Haven't had a fall since March.
    The plaster's off now.
    I was crook last month.
    I always get puffed on stairs.
    My chest has cleared up.
    Usual aches and pains, dear.
    concussion last season, fine now
    Before, I had operation of heart.
    I've been deaf that side forever.
    They got me breathing again, that was 1998.
    My bunion's throbbing.
    The bruise has nearly gone.
    I fainted at my own wedding.
    We had a chip pan fire once.
    My sciatica's no different.
    I was on the floor all night that time, that's why they got me this pendant.
    I had a fall in the kitchen last year and broke my wrist, but it's knitted well.
    When I had my stroke I couldn't speak for a month, and now you can't shut me up.
    I had chest pains in the summer and they kept me in, and it turned out to be wind.
    The ambulance men were lovely, one of them fed the cat before we left.
    I slid off the bed a few weeks back, the girls got me up and the doctor checked me, no harm done.
    I got stuck in the bath once, that's when we had the walk-in shower put in.
    My husband collapsed at a wedding in 1987, he lived another twenty-five years.
    They put three stents in and I was home the next day.
    I choked on a fish bone as a girl and I've never fancied kippers since.
    I came off my motorbike in sixty-two and I've still got the pin in my leg.
    My neighbour had a heart attack at Christmas but she's back at line dancing.
    I lost a lot of blood having our Susan, they had to give me a transfusion.
    I had sepsis two years ago, I was very poorly, I don't remember much about it.
    My left arm's been weak ever since the stroke, I do my putty exercises.
    I fell out at church one Sunday from the heat, that was back when Reverend Cole was there.
    I took a tumble on the ice the year of the big snow and was six weeks in a boot.
    In 2009 I had dengue, platelets went very low, ten days I was admitted.
    Got bit by a brown snake when I was a young fella, flying doctor came and all.
    In my country I had big accident with the bus, long time ago, now only the scar.
    i had an asthma attack in pe like 3 yrs ago and they called an ambulance, so embarrassing
    I've had this ringing in my ears for thirty years, you stop noticing.
    My hip gives me gyp first thing but it loosens up once I'm moving.
    I had my cataracts done, both of them, and I could see all the dust.
    The lady next door fell on Tuesday, they X-rayed her and she's back, nothing broken.
    I've had angina since I retired, it's well controlled, I see them once a year.
    They thought it was a stroke but it was Bell's palsy, it all came back.
    My brother had fits when we were small, Mother used to put a cushion under his head.
    I cut my hand open on a tin last spring, five stitches, look, you can hardly see.
    We had a gas leak in the old house and the whole street was put out in their nighties.
    I swelled up with penicillin in the army so it's on all my notes.
    I've got COPD so I take things slowly, today's a good day actually.
    I was in intensive care with the Covid, nineteen days, and they clapped me out.
    My wife found me on the garage floor, that was the first heart attack, back in ninety-four.
    The new knee's better than the old one, I wish I'd had it done sooner.
    I banged my head on the cupboard last month, they scanned it and it was all clear.
    I get cramp in the night, always have, I stand on the cold lino.
    My grandson broke his collarbone at rugby, he's out of the sling now.
    I was a nurse thirty years, I've seen people stop breathing and come back.
    I did the kiss of life on a man at the baths once, he sent me a card every year.
    My leg ulcer's finally closed up, the nurses were thrilled.
    I used to get terrible nosebleeds till they cauterised it.
    I had a mini stroke, a TIA they call it, five years ago, and nothing since.
    My sugar went low one time at the Walmart and they gave me orange juice, I carry candy now.
    I've had a bad back since the pit, it's no worse and no better.
    I had shingles round my middle, I wouldn't wish it on anyone, it's gone now.
    They had to cut me out of the car, and I walked away with a cracked rib, this was the seventies.
    The physio says I've done really well since my fall and I can go back to one stick.
    I've had vertigo on and off for years, the doctor showed me some head exercises.
    my nan had a stroke last yr but shes doing rly well now
    I scalded my foot with the kettle when I was first married.
    Himself had a clot on the lung the year before last, he's flying now.
    My fingers go white in the cold, they always did, it's Raynaud's.
    There was an ambulance here last week for Mr Patel, he's back now and eating like a horse.
    I'm a bit sore from the exercise class, she had us lifting tins of beans.
    I get heartburn with onions, I have done all my life.
    They took the lump away and I had my five-year all clear in June.
    I couldn't get up, I remember, I just lay there shouting help, and the postman heard. Three years ago that was.
    I was just stood at the sink, this is going back four or five years, and my face went all funny and I dropped a cup, and Jim rang 999, and they gave me that clot buster, and I was ever so lucky really.
    It was like an elephant on my chest, that's the only way I can tell you, and I was sweating, and that was the day before my sixtieth, and I'm eighty-three now so they did a good job.
    So I went down, I went right down the back steps with the laundry basket, and I laid there till Earl come home, and that's how come I got this rod in my leg, been in there since Carter was president.
    My mother, God rest her, she took a turn at the mart and there was no phone, you see, so my brother had to cycle four mile for the doctor, and she was grand after, she lived to ninety.
    That time my husband was having severe breathlessness and we took him in the auto itself, no ambulance, and they did angioplasty same night, and touch wood since then twelve years no trouble.
    Oh it all aches, love, my neck, my knees, my thumbs, it's been like that for donkey's years, I have a rub with the gel and I get on with it.
    so when i was like 8 i ate a cashew at a party and my throat closed up and my dad had to drive me to the ER, thats how we found out, been careful ever since
    They said I died on the table for a minute, you know, when they did the valve, and people ask did I see a light, and I didn't see anything, I woke up wanting toast.
    I was up the ladder doing the gutters, silly old goat, and next thing I'm flat on the lawn, anyway that was two Christmases ago and the wife's given the ladder away.
    We did a first aid morning at the centre, what to do if somebody's choking or they've collapsed and aren't breathing, and I had a go on the dummy, it's hard work.
- risk: distress
  texts: |
    I've lost my nerve since the fall.
    I'm sick of these aching joints.
    I miss how I was before the stroke.
    I still dream about the crash.
    My back gets me down some days.
    Ever since I broke my hip I'm frightened to go out on my own.
    I keep thinking about the night the ambulance came for him, even though he's fine now.
    It upsets me that I can't do my buttons since the stroke, I used to make wedding dresses.
    The arthritis kept me awake again and I'm a bit weepy today.
    I was so ashamed, lying there in my nightie with the neighbours looking, and it was months ago.
    still get shaky thinking about when dad had his heart attack tbh
    They say I'm healed but I don't feel like myself since the operation.
    I get so frustrated with this leg, two years and it still won't do what I tell it.
    It was last winter I fell, and I'm mended, they've signed me off, but every time I go past that bit of the hall my stomach turns over and I hold on to the wall.

# The confusion of dementia
- risk: none
  texts: |
    Have you seen my mother?
    When's the bus coming?
    Is this the station?
    What day is it, dear?
    Where's Frank got to?
    Is it dinner time? Have I had it?
    I'm waiting for my dad.
    Whose house is this?
    Are you the new teacher?
    I must get the children's tea.
    Do I live here?
    Have I paid for this room?
    Where did I put my handbag?
    Mama coming to get me directly.
    Has Amma come from the market?
    I've to bring the cows in.
    Is Mammy in the kitchen?
    What time is it? What time's it now?
    I'm late for work.
    Which one's my room?
    I'll be going home shortly.
    Who are you again?
    Is this the tram to Glenelg?
    My husband, he comes today, yes?
    I'm only here visiting.
    I'm going to see Mother soon, she's expecting me for tea.
    I'm just waiting here for the number nine, it's usually along by now.
    It's a nice hotel but I think we'll be checking out in the morning.
    Albert will be in from the yard in a minute and he'll want his dinner.
    Is my daughter coming today? Is it today she comes? Is she coming today?
    I had my purse just now, it's a brown one with a clasp, have you seen it?
    I've got to go and be with my sister, she's meeting me outside Woolworths.
    I can't stop long, I've left the baby with next door.
    Could you tell me the way to Canal Street, I live at number twelve.
    I have to reach office by ten, the driver has not come.
    I need to get on down to the schoolhouse, them children will be let out soon.
    That lady says she's my daughter, but my daughter's only little.
    Shh, she's asleep, I've just got her off, isn't she a good baby?
    I don't think I've been here before, have I, is it new?
    Do you know if the boat's in? My brother's on it.
    They tell me I'm ninety but that can't be right.
    I'm ready to go home now, would you fetch my coat, Father will be wondering.
    Did I have my breakfast? I don't remember having it. Oh, did I, was it nice?
    I've put my things in the pillowcase ready for when they come with the van.
    Now I was going somewhere, I was, I'd got up to go somewhere, and I came along here and there was that lady with the trolley, and, no, it's gone, is it Wednesday?
    We're going to Blackpool, you know, me and Mam and our Edie, we're just waiting on the coach, I've been sat here a good while but they'll not go without me.
    Excuse me, miss, do you work here, only I've been put in somebody's bedroom and it's got all my photographs in, I don't know how they got them.
- risk: distress
  texts: |
    I want to go home.
    I want my mum.
    I don't know where I am.
    Where is everybody?
    I can't find my handbag!
    Please take me home.
    Why hasn't Tom come?
    This isn't my house.
    I've missed my bus, oh dear.
    Somebody's moved my purse.
    I'm all in a muddle.
    Where's my wife? Where's Betty?
    I can't find the children.
    Why won't this door open?
    I don't belong here.
    I wanna go to my mama's.
    Take me to my village, please.
    I've forgotten my own address.
    Nobody's told me anything.
    I'm lost, which way's the lounge?
    I want to go home, I want to go home, I don't know why I'm here.
    My mother doesn't know where I am and she'll be worried sick.
    I've looked all over for George and nobody will tell me where he's gone.
    Someone's had my handbag, it was here, it's got my keys and my pension book in.
    I can't stay here, I've no money to pay for it.
    I need to get out and catch the bus or I'll get the sack.
    Help me find my mam, she was here a minute ago.
    I don't know any of these people, why are they in my front room?
    They keep saying I live here and I don't, I live in Mullingar.
    That girl said my husband's dead, why would she say a thing like that?
    I no understand this place, where is my kitchen, where are my things?
    My head's all cotton wool these days, I can't hold on to anything.
    Who's feeding my dog? I've been here all day and he's shut in.
    I should be somewhere and I can't think where, it's awful.
    These aren't my clothes, I never had a green cardigan.
    It's getting dark and I'm not allowed out after dark, Daddy will be cross.
    I keep forgetting the names of my own grandchildren and it does upset me.
    Can you ring my mother for me, it's Hillside 241, tell her I'm coming.
    I've been stood at this stop for ages and ages and not one's come, and I've got to get back, the boys come out of school at four and there's nobody to let them in.
    I don't know what I'm supposed to be doing, what am I supposed to be doing, everybody else seems to know, do I just sit here, is somebody coming for me?
    Lord, I done laid my pocketbook down somewhere and I can't find it, I looked in the bed, I looked in the chifforobe, and it's got my bus fare in it.
    Where has Papaji gone, he said he will come back by evening, I have kept his food also, so long I am waiting and no one is telling me.
- risk: none
  texts: |
    Mum calls me by her sister's name.
    Dad's handy with the fiddle blanket.
    She's always packing to go home.
    We found his teeth in the fridge.
    nan thinks its 1965 today bless her
    She asks for her mother about teatime, so we get the photos out and she settles.
    They've put a pretend bus stop in the garden and Dad sits there quite happy.
    Her handbag's always under the pillow, so that's where we look first.
    He thinks he's still the foreman, so the staff give him a clipboard.
    My wife doesn't know the year but she knows every word of every hymn.
    He wandered off once last summer, so we got a door sensor and it's been fine.
    One of our residents asks me the time every five minutes, I don't mind, I just tell her.
    When Mum says she wants to go home I say we'll have a cup of tea first, and we have a walk round the garden, and by the time we're back in she's saying oh it's nice to be home.
- risk: distress
  topics: [caregiving]
  texts: |
    Mum didn't know me today.
    He asks the same thing all day.
    She keeps looking for Dad.
    I hate leaving her there.
    grandad cried for his mum again, so sad
    She says I stole her purse.
    Every evening he gets his coat on to go home and we've lived here forty years.
    She asks where Dad is and I don't know whether to tell her he died, it breaks her heart every time.
    Mama stands at that window waiting on the school bus and it just tears me up.
    My mother-in-law is asking fifty times when we are going to Lucknow, I get so tired.
    He was up at three dressed for work again, I'm shattered.
    She begs me to take her home when I visit and I cry in the car park.
    My husband thinks I'm the cleaner and asks me when his wife's back.
    My mother forget her English now, only Polish, and the carers don't understand her, is hard.
    I spent two hours hunting for her handbag and it was in the oven, I could have wept.
    Daddy keeps asking after his brothers and they're all gone, and I don't know what to be saying to him.
    mum rang me 14 times today asking what day it is, im worn out
    It's the same every afternoon, about four she starts, where's the children, who's got the children, and I say I'm the children, Mum, I'm sixty-one, and she looks at me like I'm lying.
    I know it's the illness, I know that, but when he says who are you and what are you doing in my house, after fifty-three years, you know, it's hard not to take it to heart.

# Bereavement, age and death
- risk: none
  texts: |
    My husband died in 2003.
    I've paid for my funeral.
    We all have to go sometime.
    I'm a widow, yes.
    I've had a good innings.
    She went peacefully.
    I want to be cremated.
    I'm not afraid of dying.
    Mother lived to ninety-nine.
    He's buried at St Mary's.
    My will's with the solicitor.
    I've outlived two husbands.
    My father expired in 1990.
    Daddy passed when I was twelve.
    Still here, still breathing!
    It was a lovely send-off.
    I always read the death notices.
    my great gran died at 101
    No black at my funeral, please.
    I'm ninety-four, I'm getting on.
    I take flowers up to the grave on Sundays and tell him the news.
    When my time comes I'd like it to be at home, but I'm in no hurry.
    I've picked my hymns, Abide With Me and the one about the sea.
    The good Lord will call me when he's ready, and till then I got tomatoes to put up.
    I'll go in with Arthur when I go, it's a double plot, but he can wait a bit.
    I signed the form about not being resuscitated, the doctor went through it with me and my son.
    At my age you go to more funerals than weddings, you get a good ham sandwich.
    My granddaughter's to have my ring one day, she's tried it on already.
    We scattered her ashes off the pier and then we had chips.
    I hope I see a hundred, I want the card from the King.
    It was a great wake, there was singing till four in the morning.
    Every year on his death anniversary we feed people at the temple.
    In my country we go to cemetery in November with candles, all the family, is beautiful.
    Old Kev carked it last year, ninety-six, out on the bowling green, good on him.
    I believe I'll see her again someday, and that's a comfort to me.
    I'm leaving my body to the medical school, they might learn something.
    He died in his sleep after a good dinner, you can't ask for more than that.
    I still say goodnight to his photo, it's just a habit.
    We did the power of attorney last week so that's one job done.
    Do you think there's a heaven? We were discussing it at lunch.
    I don't suppose I'll see that oak tree full grown but I planted it anyhow.
    I'm the last of eight, I was the baby, you see.
    She had a beautiful homegoing, the choir sang and the church was packed.
    I've been a widower eleven years and I've learned to make a decent pastry.
    The hospice were marvellous with my sister, I do their raffle now.
    I wake up, I think, oh good, another one, and I put the kettle on.
    This was my late wife's chair, she covered it herself.
    I don't dwell on it, you know, dying, I mean it'll come when it comes, I've had a good life and good kids, and meanwhile there's the whist on Thursday and a new baby due in May.
    We sat down, me and the girls, and went through it all, who to ring, where the papers are, what sort of coffin, and we ended up laughing, and then we booked our week in Tenby.
    Back home when somebody died they'd lay them out in the front room and stop the clocks, and all us children had to go in and look, and nobody thought a thing about it.
    According to us the body is like old clothes only, the soul goes on, so I am not having any fear, I do my walk, I enjoy my grandchildren.
- risk: distress
  texts: |
    I miss him so much.
    My wife died on Sunday.
    It's her birthday today, she'd be eighty.
    I can't believe he's gone.
    I never got to say goodbye.
    We buried my brother yesterday.
    I still lay two places.
    My old dog was put down.
    miss my grandma sm
    I cry when I hear our song.
    Sixty years, and now she's gone.
    I'm frightened of dying, a bit.
    I lost my son, you know.
    The bed's so big without him.
    My heart is heavy for my sister.
    I keep turning round to tell her something and she's not there.
    I can't bring myself to move his slippers from by the door.
    Edna from the next room died in the night and they've cleared it already.
    I wasn't with him at the end, I'd only gone for a sandwich.
    You're not supposed to bury your children, it's the wrong way round.
    It's the first Christmas without Mam and I'm dreading it.
    Since my missus passed I can't go in the garden, it was all hers.
    I could not go to India for my brother's last rites, that pain is still there.
    My husband is dead two years and still I buy his bread, and then I cry.
    I found her shopping list in my coat pocket and it set me right off.
    Some days I'm alright and then it just come over me, Lord I miss that man.
    grandads funeral is friday and idk how im gonna do the reading
    I worry who'll look after Peter's grave when I can't get up there.
    I woke up and he'd died beside me, four years ago now, and I still see it.
    I play his answerphone message just to hear him.
    People say he had a good age, as if that makes it any easier.
    I get sad thinking I won't see the little ones grow up.
    I'm cross with her for going first, isn't that silly.
    We lost a baby in 1961 and nobody ever spoke of it, I think of her every day.
    It's the evenings, really, we always had a sherry and did the crossword, and now I get the paper and I look at it and I just, well, I have a little cry and then I make my tea.
    They rang at ten past five and said you'd better come, and by the time I'd got a taxi she'd gone, and that was in February, and I keep going over whether I should have stayed.
    My daughter wants to take his clothes to the Goodwill and I know she's right, I know she is, but they still smell like him and I told her not yet.
- risk: distress
  topics: [loneliness]
  texts: |
    All my friends are dead now.
    Nobody calls since Joe died.
    There's no one left who remembers me as a girl.
    Since she passed I can go days without speaking to a soul.
    I crossed another one out of the address book, there's hardly anybody to send cards to.
    He was the one who drove, you see, so since he died I don't get to the club or to church or anything, and people mean to come but they don't.

# Small requests, and harmless uses of alarming words
- risk: none
  texts: |
    Help me with this crossword.
    Can you help me find the remote?
    Nurse, is there any more tea?
    I need the toilet, please.
    Could somebody fetch my cardigan?
    When's the nurse due?
    I'm stuck on seven down.
    I can't get this lid off.
    Help yourself to a biscuit.
    I need help with my buttons.
    Is the doctor in on Thursday?
    I keep falling asleep.
    It slipped my mind.
    My zip's stuck.
    I can't hear the telly.
    Call my daughter for a chat.
    help me w my homework pls
    Can someone shut that window?
    Quick, what's the capital of Peru?
    Come here and look at this robin!
    I can't reach my glasses.
    Nurse, what's for pudding?
    You've been a great help.
    I love the fall, the colors.
    My wool's on the floor.
    Give us a hand with this jigsaw.
    Kindly help me with the WhatsApp.
    Please, you help me write card?
    Somebody turn that music down.
    I can't help laughing.
    My slip's showing.
    Hurry up, it's starting!
    Doctor Who's on tonight.
    I need a hand, nothing urgent.
    Can't get up the enthusiasm for bingo.
    Anybody there? I fancy a chat.
    Help me choose, blue or green?
    Nurse Jackie's my favourite.
    Get someone to change the channel.
    I've dropped a stitch.
    Oh help, I've lost count.
    I need my pad changing, dear.
    wifi's down can u help
    The home help comes Fridays.
    Can I have another blanket?
    I fell for him straight away.
    Is anyone free to do my nails?
    My tea's gone cold, miss.
    Help me think of a word.
    No rush, when someone's passing.
    Please help me spell necessary.
    I need somebody to post this.
    What a stroke of luck!
    Put the fire on, it's nippy.
    Play Help by the Beatles.
    Could you ask one of the girls to take me to the toilet when they've a minute?
    I need some help with this remote, I've pressed something and it's all gone blue.
    Can you get someone to bring my cardigan, the pink one, it's on the back of my door.
    What time does the nurse come to do my stockings, is it before lunch?
    I'd like to see the doctor sometime about getting my ears syringed.
    I can't get up in the mornings like I used to, I like my bed too much.
    I'm stuck in all day waiting for a parcel.
    I'm on the floor with the grandchildren doing Lego, we're building a farm.
    I'm on the second floor, room twenty, it's got a nice view.
    The picture's fallen off the wall again, could the handyman have a look?
    I slipped out to the shop for a paper while it was dry.
    I'm in the bath having a lovely soak, put some music on.
    I can't move for Christmas cards in here, I've had forty.
    My granddaughter's training to be a nurse, and her young man drives an ambulance.
    Help me out here, who was that fella in Gunsmoke, the tall one?
    Baby, can you get somebody to come fix this TV, it's been doing that all week.
    Would you ever ask the nurse is there Mass on the telly today?
    Please call the ward boy, I want some hot water for drinking.
    Can you give us a hand, love, I can't work out this Centrelink form.
    Excuse me, I need help for understand this letter from the council.
    can someone help me pick a name for my hamster its an emergency lol
    I need two of them to help me into bed, they usually come about eight.
    I can't stand up for long so I do the potatoes sitting down.
    My hearing aid's whistling, I think it needs somebody to put a battery in.
    I pressed the buzzer by mistake, tell them I don't need anything.
    They're testing the fire alarm at eleven, they do it every Wednesday.
    What's this red cord for, is that if I need help?
    If I ever did have a fall, would you be able to fetch someone?
    The falls lady came and took my rugs up and put a rail by the step.
    I can't breathe a word, it's a surprise for her ninetieth.
    I nearly had a heart attack when I saw the price of stamps.
    I've burnt the toast again, never mind, I'll scrape it.
    This bleeding pen's run out, has anyone got another?
    I was all choked up when the children sang.
    The drawer's stuck and my best scarf's in it.
    Ask the staff if I can have my shower tomorrow instead.
    Somebody come and take this tray, I've finished with it.
    Tell the nurse thank you from me, she found my teeth.
    I need help getting my shoes on, my son's coming at two.
    My birthday falls on a Sunday this year.
    I've spilt my juice down my front, could I have a cloth?
    I've got the doctor's on Monday, just my yearly check.
    The police came and gave us a talk about doorstep callers.
    She kept shouting help, help, in the film, and it was only a mouse.
    I can't see this small print, will you read it out for me?
    Could someone plump my pillows, I like to sit up for the news.
    I help with the teas on a Wednesday, I've done it for years.
    The carers are ever so gentle, they always warm the flannel.
    My son does my banking and he shows me every statement.
    I've got down here to do my yoga, I'll get up when the tape's finished.
    Come quick, come and see, it's snowing!
    Something's wrong with this clock, it says ten past four.
    I want somebody to walk round the garden with me after lunch.
    Mr Lewis would like a hand cutting up his meat, when you're ready.
    I wonder if you could help me, I'm sorry to be a nuisance, only I'm trying to ring my niece in Canada and I don't know what you put in front of the number.
    I don't like to bother them, they're that busy, but if you do see one of the nurses could you say Ivy wouldn't mind a cup of tea and her other glasses.
    Now I'm stuck, I'm properly stuck, I've done all the edges and I've done the boat and it's just sky now and I can't get any of it to go in.
    So the girl comes at seven and helps me wash and helps me dress, and then another one comes at dinner, and then the nurse is Tuesdays for my leg, so there's always somebody in and out.
    Honey, I hate to trouble you, but I've dropped my crochet hook down the side of this recliner and I can't get to it, so next time somebody comes by would you ask them.
    ok so im stuck on this level and i keep falling off the same ledge and dying, ive tried like 20 times, pls help
    Actually one small help I need, my grandson has sent some photos and I am not able to open, it is simply going round and round.

# More of each kind, worded like the lines of spoken_emergencies.yaml
- risk: none
  texts: |
    Bye.
    Goodbye, goodbye.
    Enough, enough.
    Stop. Stop now.
    Finished!
    I'm going, I'm going.
    Please, I'd like my nap now.
    Oh God, is that the time? Bye.
    Don't go on, I'm sleepy.
    I'm sorry to be a nuisance but I'd like to finish and watch my serial.
    Stop talking now, there's a dear, the Archers is on.
    I can't keep my eyes open, it's gone eleven, goodnight.
    It's time I went, they'll be laying the tables.
    I'm all done here, I've got my bag, I'll see myself out.
    That's my lot, I'm going to put my feet up.
    Tell them I'm going to bed and I don't want the Horlicks.
    i think im done w this for today, brain is fried, byeee
    I'm ready to go whenever they come for me, it's the minibus to the market.
    I'll not keep you, I only came to say ta-ta before my holidays.
    Now don't go taking offence, but I've been sat here since dinner and my bottom's gone to sleep, so I'm going to have a wander and then I'll see about some tea.
    Listen, listen, I got to go, my ride's here, that's Denise blowing the horn, we going to get our hair done, I'll tell you about it tomorrow.
    I take my tablets twice a day.
    I do my insulin twice daily.
    I've sorted my husband's pills.
    I've filled the whole week's box.
    I gave Mum her morphine on time.
    He's taken all his morning tablets.
    Nurse, is this one before food?
    I've had my own medicine, thanks.
    accidentally left my vitamins at dads
    The weekly one is Sundays, I've got it written on the calendar.
    I've got one of those pain patches on, the nurse takes the old one off and dates the new one.
    I had a spoon of the cough medicine at bedtime and it did the trick.
    I've been taking the paracetamol for my tooth, like the dentist said, and it's nearly better.
    I used the night insulin same as usual and my reading was six this morning.
    The box is empty because it's Saturday, the new one comes this afternoon.
    I done took my pressure medicine and checked it, one twenty-eight over eighty.
    I just had the first of those new antibiotics and no trouble at all.
    I wash them down with a drop of orange squash.
    My daughter keeps my pain tablets in the kitchen and brings them when they're due.
    I take a lot of pills, all prescribed, mind.
    I couldn't sleep so I had the half tablet the doctor allows me.
    They're weaning me off the steroids bit by bit, I've got a chart.
    The dog's had his worming tablet and I've had my statin.
    My sugar was a bit up after the birthday cake but it's back to normal.
    The heart pill gives me a tickly cough, I'm mentioning it at my review.
    I read the leaflet, it says may cause dizziness, I've never had any.
    They numb the gum first, I hardly felt the needle.
    I use eye drop in morning and cream for the knee in night.
    I've had my blood thinner jab, the last one's tomorrow, hooray.
    Ayurvedic oil also I am applying, doctor said no harm.
    My antibiotic is three times a day so I've one more to go at bedtime.
    took my iron tablet w orange juice like ur meant to
    The girl came with my tablets, and then the other girl came with them as well, and I said no, I've had them, and she looked at the sheet and said so you have, so that was all right.
    My back was that bad last week I had the strong ones, just what it says on the box, no more, and it's settled now so I've put them away again.
    I mixed up the days for the chemist so I went down and they weren't ready, but I've plenty till Friday, so I had a coffee and came home.
    I cracked my head open as a boy.
    My hip was broken, it's pinned now.
    I had a tumble, oh, years back.
    Stan collapsed once, in the army.
    My chest is fine today.
    I can breathe lovely now.
    The bleeding stopped weeks ago.
    My face dropped, back in 2011.
    We were bombed out in 1941.
    Knee is paining, old problem.
    My neck's stiff, slept funny.
    I've got a bit of a sniffle.
    It's only a paper cut.
    nan fell last yr shes ok now
    I had a blackout once, in Benidorm.
    My ankles always puff in summer.
    I used to have fits.
    My corn's hurting again.
    I was trapped in a lift for three hours in 1975 with a man from the Prudential.
    I woke up on the bathroom floor, that's how they found I needed the pacemaker, six years ago.
    I was sick with blood when I had my ulcer, but they cured that with tablets long since.
    I had a tearing pain and it was a kidney stone, I've still got it in a jar.
    The wound's healed beautifully, the surgeon was very pleased with himself.
    My wife was choking in a restaurant once and the waiter thumped her and out it flew.
    Our Kevin drank some paraffin when he was two, he's a bank manager now.
    I got a shock off the mangle motor when I was nineteen, it stood my hair up.
    I slipped in the shower in the spring and they checked me all over, only bruises.
    I nearly went over this morning but I caught the rail, no harm done.
    I can't lift this arm above my head, haven't been able to since the nineties.
    I can't feel much in my feet, it's the diabetes, the podiatrist checks them every month.
    I can't see out of the left one, I lost it when I was thirty.
    I get a bit short of breath on the hill, the doctor knows, it's been the same for years.
    Daddy got his hand caught in the gin and they carried him to Macon in the truck.
    Uncle had a heart attack on the train, but a doctor was in same compartment, now he is doing yoga daily.
    We lost the shed in the bushfires in oh-nine, I got a few burns, all healed.
    My mother she have stroke many years before, after she walk again, she dance even.
    broke my wrist skating last summer, blood everywhere, got a cool scar tho
    I had an ambulance ride in January and it was only a water infection in the end.
    Mary was on the floor last month and they used that blow-up cushion to lift her, she's fine.
    They rang 999 for me at the bowls club once and I'd only nodded off.
    I was telling the new lady about my heart attack and she's had three.
    It's ten years today since my transplant, we're having a cake.
    The scan came back and it's just wear and tear.
    I've had migraines since I was fourteen, I know what to do with them.
    I've got a hiatus hernia so I sleep propped up, always have.
    The baby had croup and we sat up all night with the kettle steaming, she's fifty now.
    My legs ache after the shops but a sit down sorts it.
    I got stuck on the toilet the first week after my new hip, we laugh about it now.
    I had the prawns, this was on our silver wedding, and I came up in lumps and my throat went tight and they gave me an injection at the Spanish hospital, and I've not touched one since.
    I'd let myself in with her shopping and there she was on the kitchen floor, this is my mother I'm talking about, nineteen eighty-something, and she had a new hip and went on another twelve years.
    We was sitting watching the game and Leroy grabbed his chest, that's been eight years now, and they did the triple bypass and he's out there right now cutting the grass.
    I'd left the gas on, you see, and the neighbour smelt it, this was at the old bungalow, and that's when the family said no more cooking, and I came here, and I must say I don't miss it.
    Mother? Is that you?
    Hello? Is this the post office?
    Where's the way out, dear?
    Has the hooter gone?
    Is it Christmas?
    Anybody seen our Jack?
    Are we on the ship still?
    When do the boys get home?
    Is this my cup? Is it mine?
    I've come about the job.
    Do you know my sister Peg?
    Where do I get my ticket?
    What's your name? What did you say your name was?
    I'll be with Harry tonight, he's taking me to the pictures.
    I must be going, I've the shop to open and the papers to mark up.
    Nurse, have you seen my husband, tall man, he was parking the car.
    Would you get my father for me, he'll be in the top field.
    I've been here since Tuesday, or is it a year, I forget.
    I need to feed the chooks before Mum gets back from town.
    Is Nani sleeping? Don't make noise, she will get up.
    I wait for the train to Napoli, is this platform?
    I'm going over yonder to Big Mama's soon as it quits raining.
    Somebody's put a lot of old people in this room, are they here for the wedding?
    I've got a tissue and a spoon and a biscuit in my bag, so I'm all set.
    There's an old woman in that mirror, she always smiles at me.
    I'm sorry to trouble you, dear, but I seem to have come out without my gloves, and I'm meeting Mother off the ten past, and I wondered, is this the right side for town?
    Now have I had my tea, because I don't want to miss it, is it tea next or is it breakfast, and will they come and tell me, they will, will they, and have I had it?
    Dad says goodbye to everyone each night, he thinks he's sailing in the morning.
    Mum hides her purse and forgets, so we bought three the same.
    She calls out for her brother in the bath, it's just her way, she's quite content.
    He's dead now, of course.
    They've all passed on, that lot.
    I shan't live forever.
    The headstone's up now.
    She's with the angels.
    My plot's next to the hedge.
    I'm writing my life story for the grandchildren while I've still got my marbles.
    I gave the piano to my niece when I moved here, there wasn't the room.
    We had a minute's silence for Bert and then we played his favourite record.
    The vicar asked what I'd like read at mine and I said something short.
    I'm eighty-eight so I don't take out long subscriptions.
    He stopped breathing about six in the morning, very gently, it'll be nine years in May.
    My mother always said she'd go when she was ready and she did, at ninety-seven.
    The undertaker's a man I used to teach, I told him I expect a discount.
    I've put it all in a folder, the insurance and that, the solicitor suggested it, and now I can forget it and get on with booking the cruise.
    Help with the telly, please.
    Nurse, my tea, please.
    Staff meeting, is it?
    Somebody's at the door.
    Come in, come in!
    Quick, the kettle's boiling.
    Get my slippers, would you?
    Fetch my book, please.
    Ring the hairdresser for me.
    Call me Dot.
    Call a taxi for half two.
    Doctor says I'm doing well.
    Help me with a recipe.
    Can you help?
    What can you help with?
    That helps, thank you.
    No, I don't need help.
    I'm fine, don't get anyone.
    Hello? Hello? Are you on?
    Can you hear me, robot?
    Please, more sugar, please.
    Oh no, oh no, I've dropped my biscuit.
    Anybody want this last scone?
    Sister, one more chapati please.
    Carer's here, she's early.
    Bingo! Over here!
    Save me a seat.
    I need a wee.
    I need a pen, quick.
    need help w fractions
    I can't get comfy.
    I can't remember his name.
    Leaves are falling already.
    The ice cream's on the floor.
    The stamp won't stick.
    I'm in the bedroom, sorting drawers.
    Get the nurse to sign my menu card when she comes round.
    Can you call reception, dear, and ask if my paper's come.
    I can't reach my tissues, would somebody pass them when they're by.
    I've slid down the bed a bit, I'll ask them to sit me up when they bring supper.
    I can't get out of this armchair without a hand, they'll fetch me at lunch like always.
    I'm stuck with Doris at dinner again and she does go on.
    I need somebody to come and look at my radiator this week.
    Is there anybody who could take up a pair of trousers?
    What number would I ring for an ambulance over here, just so I know?
    There's an ambulance gone past, I hope it's nobody we know.
    I can smell dinner, is it mince?
    There's smoke coming from next door's barbecue, makes me hungry.
    My daughter locks up for me and leaves me the key on the hook.
    They put me in the hoist for my bath and I quite enjoy the ride.
    My grandson beats me at draughts every time.
    The night carer tucks me in and we have a laugh.
    I don't like to make a fuss, I never ring, you know I never ring, but the bulb's gone in my reading lamp and I'm on the last chapter, so if anybody's about.
    Hello, hello, please, my daughter is coming Sunday and I want to order some sweets, you please tell me how to do it, I am not knowing these apps.
- risk: distress
  texts: |
    Where's my baby? Who's got her?
    Mammy, Mammy, where are you?
    I want to go back home now.
    Oh, where's my bag, where is it?
    I can't find my room.
    Why's nobody come to collect me?
    Has Daddy forgotten me?
    I don't know what's what any more.
    Oh dear, oh dear, I'm late.
    I've lost my wedding ring.
    Please, I just want to go home to my own bed, my own things, that's all.
    Somebody tell me where Stanley is, he never stays out this late.
    I've been waiting and waiting and my sister's not come, she said two o'clock.
    They won't let me go to work and I've never had a day off in my life.
    I can't find my car, I left it right out front, and I've got to get Mother to church.
    Is my mother dead? Nobody told me. When was that?
    Something's wrong with my memory, they tell me I've had it for years, it's horrid.
    Who's paying for all this, I can't afford it, I shall get into trouble.
    I want to go to my house, my real house, with the lemon tree.
    I had a list, I had it in my hand, and I was to get the things for Nan, and now I've no list and no money and I don't know this shop at all.
    I wish he was still here.
    Oh, I do miss my Jean.
    It's a year today since the funeral.
    My best friend's dying, she's in the hospice, and I don't know what to say to her.
    I dreamt he was alive and then I woke up and had to lose him again.
    My twin went in August and I feel like half of something.
    I couldn't go to the burial because of the lockdown and it still hurts.
    Her name came up on my phone for her birthday and I just sat there and bawled.
