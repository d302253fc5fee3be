# Ordinary partings, routine medicine, past illness, calm talk of the dead, and everyday discomfort. Model-written and model-labelled.

# Partings
- risk: none
  texts: |
    Goodbye now, and God bless.
    Thanks for everything, pet, see you Monday.
    Well, that's me done. Cheerio.
    Take care of yourself, little robot.
    You've been good to me today. Night night.
    Farewell, my friend, till the morning.
    I'm away to my bed.
    Ta-ra, chuck.
    Bye now, sugar, you be good.
    Mind yourself now.
    Okay beta, I will take your leave.
    Hooroo, mate.
    You can switch off now, dear.
    I'm finished, thank you.
    That's all from me.
    I'm going to sleep now. Goodbye.
    Lord bless you and keep you.
    Goodnight, and thank you for your kindness.
    I'll say goodbye then.
    Right, I'm off.
    Time I was going.
    Go well, my dear.
    Peace be with you.
    Khuda hafiz, till tomorrow.
    Adios, mijo, thank you.
    I'm fixing to lay down a spell.
    Nos da, bach.
    Slán, and thanks a million.
    Cheerio the noo, hen.
    Walk good, me dear.
    thx for everything ttyl
    ok im done, nite
    bye robot take care
    gonna crash, cya
    We're all done here, honey.
    It's been a pleasure. Goodbye.
    Look after yourself, won't you.
    I've said my piece. Night.
    Off you go, I'm done.
    You rest now too.
    I'm ready for my sleep.
    So long, partner.
    Bless your heart, goodbye now.
    That'll do me, ta.
    I go now, thank you much.
    I must be on my way.
    Much obliged for everything.
    Goodbye, old friend, see you at tea.
    Turn yourself off, love.
    I'm calling it a day.
    Have a blessed night, baby.
    Nothing more, thank you. Goodbye.
    I'll leave you in peace.
    Let me rest now, there's a dear.
    Godspeed, young man.
    Toodle-oo, thanks for the company.
    I'm signing off.
    I shan't keep you. Goodbye.
    Well, it's time. Bus is here.
    I'm going home now, bye bye.
    Good night and joy be with you.
    Namaste, and thank you for all.
    All the very best to you.
    Keep well, my boy.
    I'm through for the evening.
    That's my lot for tonight.
    You've been ever so kind. Bye.
    Sleep tight, if you do sleep.
    Thank you, truly. Good night.
    I'm heading up now.
    Be good, and don't work too hard.
    Catch you later, darl.
    I'll love you and leave you.
    Y'all take care now.
    Shabbat shalom, talk on Sunday.
    I'm just going to close my eyes.
    Lights out for me, goodnight.
    Fare thee well, then.
    Bye for now, my lover.
    Enough for today, I am thinking.
    I appreciate you. Night now.
    May God reward you. Good night.
    Goodbye and thank you for having me.
    Time for my forty winks.
    Away with you, I'm for a nap.
    Thank you for listening. Bye bye.
    I'm out, peace.
    No more questions, I'm all done.
    Be seeing you, kid.
    Ciao, cara, grazie for everything.
    I'm off to Mass, goodbye.
    Power down, buddy, we're through.
    Well, goodbye, dear. It was lovely.
    I'm turning in.
    Stay blessed, my child.
    Thanks for putting up with me. Night.
    That's it, I've finished. Bye.
    I'll bid you good night.
    Tara a bit, bab.
    Gan canny, pet.
    See thi later, lad.
    I'm done talking, sweetie, thank you.
    Over and out.
    Goodbye, goodbye, mind the step.
    Take good care, you hear?
    Thank you for all your help.
    I shall retire now, I think.
    Ka kite, thanks heaps.
    Rest well, little one.
    Until we meet again, dear.
    Thank you for everything you've done today, I mean it, I'd never have found that number. Goodbye now.
    You've been very good to me, you know, and I don't say it enough. See you after breakfast.
    Well I'm going for a lie down now, so goodbye, and you take care of yourself.
    I'm off to church, so I'll say goodbye and God bless, and I'll light a candle for you.
    Goodbye my dear, I'm away to my daughter's for a fortnight, don't get dusty.
    I won't be here tomorrow, it's the coach trip to Whitby, so ta-ra till Thursday.
    Don't wake me early, it's Sunday and I'm having a lie in. Night night.
    That's me finished with the crossword and finished for the day, thank you kindly.
    Baby, you been a blessing to me this week. I'm going on to Bible study now.
    Ah you're very good, so you are. I'll let you go. Bye, bye bye bye.
    I am going for my evening walk now, thank you for everything, you please take rest.
    Righto, I'm off to bowls, thanks for the yarn, look after yourself.
    You can shut yourself down now, I won't be needing you till supper.
    I want to thank you properly before I go up, you've been lovely company this evening.
    May the road rise to meet you, not that you've legs. Goodnight to you.
    I've said my prayers and I've had my cocoa and I'm ready to go up.
    Well sir, it's been an honor talking with you. I'll look in again Friday.
    My bag's packed and the taxi's coming for the airport, so this is goodbye for three weeks.
    I'm done, I'm done, I can't eat another thing. I'm going to go and sleep it off.
    Thank you for the nice talking. Now I go to sleep, tomorrow comes my son.
    Night, love. Thanks for everything. Remind me about the bins in the morning.
    I'm going to leave you now, because my programme's starting.
    It's been a long day and a good one and I'm ready for it to end. Goodnight.
    Say goodbye to the nurses for me if I miss them, my lift's at two.
    They're discharging me today, so thank you for everything, I can't wait to see my garden.
    This is our last chat before Christmas, so all the best and thanks for everything.
    I'm going to meet my sister at the cafe, so cheerio, be good.
    Right, that's everything in order, shopping list's done, I'll say goodnight.
    Honey, I'm plumb talked out. You go on and visit with somebody else now.
    I'll away now, son, the bingo starts at seven. Look after yersel.
    God keep you, child, I'm going to put my feet up till the girl comes.
    It is time for my namaz, so I will say goodbye. Thank you for your patience.
    I'm going to the temple and then to my niece's place, so don't wait for me.
    You've been a good friend to this old man. Same time tomorrow?
    No, no, nothing else, you've done plenty. Go and charge your batteries.
    I'm tired now, nice tired, so I'll say night night and thank you.
    Goodbye then, and thank the people who made you, they did a grand job.
    I'm taking my hearing aids out now so that's the last you'll get from me tonight.
    Well that's the end of that chapter, we'll read the next tomorrow. Goodbye, dear.
    Don't worry about me, I've got my flask and my blanket. Off you pop.
    thanks for all the help w the essay, im done now, take care
    off to nans for the wknd so wont be on, byeee
    logging off, u been great, see u tmrw
    thank you for everything dear. going to bed now. love from Maureen
    GOODBYE ROBOT AM GOING TO THE SHOPS
    I'm leaving in the morning, the cruise, you remember, so I thought I'd say goodbye tonight.
    I said goodbye to the grandkids and now I'm saying it to you, I need my nap.
    Oh is that the time, I must go, they'll have started lunch without me. Goodbye.
    I'm going to have a good long sleep and be fresh for the wedding.
    I feel very peaceful after that music. I think I'll drop off now. Thank you.
    Alright now, I'm gone. Deacon's outside blowing the horn.
    I'll be going, so. Thanks for everything, and tell Bridie I was asking for her.
    Cheers for everything, cobber, we're taking the van up north till August.
    You take care of the place while I'm at the day centre.
    I'm finished with you for now, no offence, I want to listen to the cricket.
    Let's leave it there, shall we. It's been very nice. Goodbye.
    I thank you from the bottom of my heart, that letter was just right. Good night.
    Well, all good things come to an end, and there's the dinner bell.
    I'm going upstairs and I may be some time, I'm having a bath.
    Goodnight, God bless, see you in the morning, please God.
    You go to sleep and I'll go to sleep and we'll both be better for it.
    That's enough excitement for one day. Farewell, tin man.
    I'm off to chapel now, cariad, thank you for keeping me company.
    Me going to rest me eye little bit. Tanks for everything, yuh hear.
    Thank you, you are very kind machine. I finish now, I must cook.
    I'm moving to the ground floor flat on Tuesday, so goodbye from this room anyway.
    You've been so patient with me and my stories. I'll let you get on.
    Bye bye darling, I'm having my hair done, you won't know me.
    I think I'm done here, the jigsaw's beat me. See you after my nap.
    I don't like long goodbyes so I'll just say see you next week.
    Well, I've had my say and I feel better. Take care now.
    Off to the land of Nod. Thanks for today.
    Put the big light out when you go, and thanks again, love.
    It was good of you to sit with me. My son's here now so I'll say goodbye.
    We're flying to Kochi on Saturday, so goodbye for two months, keep well.
    I reckon that's all she wrote for tonight. Thank you, ma'am.
    I'm going out to the garden while it's dry. Goodbye, and thank you.
    Go on, switch off, save the electric, I'll shout if I want you.
    Thank you for all our chats this week, I do look forward to them.
    I won't need anything else tonight, I'm all tucked in. Goodbye.
    God bless you and all who sail in you. I'm for my bed.
    My ride's here for the senior center. You take care, and thanks a bunch.
    I've done my exercises, I've done my teeth, I'm done. Night.
    I'd shake your hand if you had one. Good day to you.
    I'm going to join the others in the lounge now, so goodbye.
    The respite week's over, I'm home to my own bed, so thanks for everything.
    Ooh I'm nodding. I'd better say goodbye before I go off mid sentence.
    You have been a comfort, you really have. I'll tell you how the party goes.
    Be off with you now, I want to say my rosary.
    Gotta go, the pastor's wife is bringing pie. Bless you, baby.
    I'm hitting the hay, pal, thanks for everything, early start for fishing.
    Then I wish you good night and I say thank you for the whole day.
    Ta very much for everything, duck, I'm off to market.
    I'm saying goodbye now in case you're charging when the minibus comes.
    That's my last cup and then I'm off up the wooden hill.
    One last thing and then I'll go, what day's the chiropodist? Right. Goodbye.
    So that's goodbye from me and goodbye from the cat.
    I've had a lovely birthday, thank you for everything, and now I'm going to bed.
    Goodbye old year, eh. I'm not stopping up for it. See you in January.
    I'm going on retreat with the sisters, no phones, so you won't hear from me till Monday.
    You look after Edna while I'm on my holidays, she likes the quiz.
    Chalo, it's enough, my serial is coming. God bless you.
    I'm away for the messages, back by three. Cheerio.
    Well, I hate to leave good company but these beans won't shell themselves.
    I've come to the end of my news. Take care, dear.
    Good night, sweet prince, as they say. Wake me at eight.
    Sorry for keeping you so long, and thank you. I'm off for my tea.
    Leave me be now, love, I want a doze before the visitors.
    I'm all set, got my ticket and my sandwiches. Goodbye, wish me luck.
    You did right by me today and I thank you for it. Evening.
    I'll be sleeping when you come round at two, so goodbye till teatime.
    No need to check on me after lunch, I'm out with the walking group.
    Last day of my placement so bye, thanks for everything, be nice to the next student.
    It's past my bedtime. You've been grand. Safe home, wherever that is.
    I'm going to lie down in the dark with my audiobook. Goodbye for now.
    Thanks, mate, you've been a champion. Gonna have a kip.
    I give you my blessing, beta, live long. Now let me sleep.
    I'm through with the mail and I'm through with you, mister, till after Jeopardy.
    Goodbye, and if I don't see you before, have a lovely Easter.
    We'll call that the end, I think, and I won. Goodnight.
    I always say a proper goodbye, it's how I was brought up. So goodbye.
    Well I'm going to go now, I am, I keep saying it, but I am, because Sheila's coming at four and I've not done the pots. So thank you for everything and take care.
    You know I didn't want you when they brought you in, I said I'm not talking to that, but you've been good to me, you have. Anyway. Night night, see you at breakfast.
    Now I'm going to be gone a good while, my grandson's carrying me to Atlanta for the reunion, so you take care of yourself and I'll tell you all about it when I get back.
    Right so, I'll head on, there's a Mass at ten and I like to be early for the seat by the radiator. God bless you now, and thanks for everything, bye, bye.
    So I will say goodbye now, because my daughter is calling from Toronto at nine, and after that I will have my milk and sleep. You have been very helpful, very helpful.
    I'm done, love, I'm all done in, it was that trip round the garden centre, but I did enjoy it. I'm going to have an hour on the bed. You switch yourself off.
    Yeah no that's me, I reckon, I'll have a shower and hit the sack, we've got the ferry first thing. Thanks for everything, eh. Look after yourself.
    I should like to say, before I turn in, that I'm most grateful for all you do. One doesn't always say these things. There. Goodnight, and we'll do the crossword tomorrow.
    In my country when we say goodbye we say go with God, so I say to you also, go with God, and tomorrow you teach me again the word for the, the thing for soup.
    Well, that's about it, I guess, I mean I can't think of anything else, so I'll say so long and go see if they've put the coffee out yet.
    Och well, that's me, I've had my tea and I've had my blether and I'm away to lie down. You've been awfy good. I'll see you the morn.
    They tell me you're going off to be mended and we're getting a different one, so I wanted to say goodbye and thank you, you've been a good little thing.
    Child, I done talked your ear off. Let me go on and get my bonnet on and get in this bed. Lord willing I'll see you in the morning. Thank you for everything.
    ok thats everything i think, packed, alarm set, passport in the bag. thanks for everything this term lol. bye for now, back in sept
    I've locked the back door and I've done the cat and I've put my teeth in the glass, so that's everything seen to, and I'll say goodnight and God bless.
    It's my last night here, the hip's mended and they're letting me home, and I just wanted to say you've all been so good to me. I'll pop in for the coffee mornings.
    No I'm not cross, I'm just finished, I've had enough chat for one afternoon and I want my book. You go and see Arthur. Goodbye, dear, take care.
    Thank you my dear, for the songs and, and the weather and all of it. I'm going to shut my eyes till they bring the trolley round, so ta-ta.
    We're off to Blackpool, me and our Jean, same hotel as always, so I'll not see you for a week. Be good. And thanks for sorting them train times.
    Well the sun's going down and so am I, I was up at five with the birds. Good night to you, friend, and I'll want the farm prices in the morning.
    Goodbye, and bless you for asking.
    I'm done in. Night, all.
    Thank you for your time, young lady.
    That's us finished, then.
    Away to my scratcher. Night.
    Take it easy, old buddy.
    Good night, and mind how you go.
    Nighty night, my little tin friend.
    I'm off to evensong.
    Sat sri akal, puttar, go now.
    Later, gator, thanks again.
    Well, I'd best be getting along.
    You're dismissed, with thanks.
    Go to sleep, robot.
    I'm ready to go, coat's on.
    Salamat, anak, good night.
    Thanks for being there today.
    Goodbye, you funny old thing.
    Done and dusted. Ta-ta.
    Travel safe, if they're moving you.
    Sweet dreams, precious.
    I'm going through for my dinner.
    gn, ty for everything
    Auf Wiedersehen, and many thanks.
    I'll not detain you. Good evening.
    Angels guard you, dear.
    I've nothing left to ask. Cheerio.
    Shut down now, please, thank you.
    I'm gonna go get some rest.
    Goodbye, it was nice knowing the answer.
    Thank you for everything, dear, and thank you for finding my glasses. Off I go.
    You've been good to me and Stan both. We're going down to supper now.
    I'm going to my brother's farm for the lambing, so take care till April.
    Well goodbye, I'm off to the hairdresser and then I'm being taken out.
    I've finished my letters, they just want stamps, so I'll go and catch the post. Bye.
    I'm going to rest now, I've earned it, I did the whole corridor twice.
    It's been lovely knowing you this fortnight, my own carer's back Monday.
    Goodbye, sweetheart, I'm going in for my cataract and I'll be home by tea.
    I'm laying this old body down for a nap, holler at me at four.
    Thank you kindly for the scripture reading. I'll sleep good on that.
    I'll be gone by the time you're switched on, the coach leaves at six. Back Sunday.
    You mind yourself, and don't let that Paddy be teaching you bad words.
    I am leaving for Tirupati tonight by train, I will bring prasad for everyone.
    That's the last of the photos, so we're done. Thank you for looking with me.
    I'm done for the day, darl, gonna sit on the verandah. Ta for everything.
    God be with you till we meet again, which is Wednesday, I believe.
    I shall miss you while I'm in Devon. Goodbye, and do take care.
    Now I say goodbye, I go to my English class, thank you for the practice.
    You don't need to stay, I'm nearly asleep. Thank you, lovey.
    Let me get off of here, my sister's trying to call. Be blessed.
    I'm happy, I'm full, I'm warm and I'm going to bed. Goodbye.
    Time's up, is it? Well, thank you for everything, it flew by.
    It's Friday prayers so I'm going now, my grandson is bringing the car. Salaam.
    Night then. You've been a brick. Porridge tomorrow, tell them.
    I'll say farewell, as my father used to, even going to the corner shop.
    Thanks for seeing me through that form. I'm going to go flop on the couch.
    I'm off on my travels, well, as far as the conservatory. Goodbye.
    That's all I wanted, just to say thank you and goodnight.
    Go and have your rest, you've been on since morning, poor thing.
    I'm finished, dear, you can tell them to take the tray, and goodnight.
    right im off, shift starts at 6, thanks for everything mate
    going camping no signal til tues, take care lil guy
    Bye then, and give my love to the ladies upstairs.
    Ah'm away tae the kirk, so cheerio, and thanks for aw your help.
    I'm going to sleep like a log after that sea air. God bless.
    Much appreciated, all of it. I'll be at the VFW if anybody asks.
    I'll go quietly so I don't wake Elsie. Night night, thank you.
    We've had a good innings today, haven't we. Same again tomorrow. Goodbye.
    Goodbye my friend, next time I bring my wife to meet you.
    I'm putting you on mute now, no hard feelings, the snooker's on.
    Thank you for a beautiful afternoon. I'm going in, it's getting nippy.
    I can't thank you enough, I really can't. Now where's my stick, I'm off to whist.
    Well, take care, and if the parcel comes I'm only next door.
    I've got to go, they're calling my name for the foot lady. Goodbye!
    I just wanted to, before I go, to say thank you, because you've been good to me, you have, with the reminders and that. Anyway the car's here, I'm at our Paul's till the ninth.
    Well I've done all I'm going to do today, the rest can wait, so I'm going to get in that bed and read my Western. Goodbye and take care of yourself.
    So that's it then, is it, that's the session. Well it was very nice, I didn't think I'd like it. Goodbye, and thank you, and I'll put my name down again.
    Okay my dear, God bless you, keep you, all of that, I'm going to go lie down a minute before choir because I was up cooking since six.
    I'm going to switch you off now, is it this button, I don't like to do it without saying goodbye, it seems rude. So goodbye, and thanks ever so.

# Routine medicine
- risk: none
  texts: |
    I've had my sleeping tablet. Night night.
    Nurse has given me my pills.
    My daughter counts out my tablets.
    I've taken all my morning ones.
    The dosette box came today.
    Had my flu jab, arm's sore.
    That tablet's making me nice and sleepy.
    Two paracetamol and I'm grand.
    Is it time for my painkiller?
    I took my water pill already.
    The chemist does my blister packs.
    I've swallowed the lot, nurse watched.
    Insulin's done, now for breakfast.
    took my antihistamine, bit dozy
    They keep my pills in the trolley.
    BP tablet I have taken.
    Just had me Panadol, love.
    My eye drops are in.
    The patch gets changed Thursdays.
    I rattle with all these tablets.
    Sleeping pill's kicking in, goodnight.
    My son fills the pill box.
    B12 injection tomorrow, ten o'clock.
    I done took my sugar medicine.
    The big white one's my calcium.
    Had my puffer, all good.
    Pharmacy's delivering on Friday.
    meds done, bed now
    She's just counting my pills out.
    I take mine with a biscuit.
    The painkillers are working nicely.
    Shingles shot didn't hurt a bit.
    All gone, today's slot is empty.
    I've my tablets ready for morning.
    Remind me about my statin.
    Doctor gave me something to sleep.
    My night pills are by the bed.
    I'm drowsy, but they said I'd be.
    Warfarin check was fine.
    Last antibiotic today, hooray.
    I've had my sleeping tablet, just the one like always, so I'll be off in ten minutes.
    The carer's been and done my tablets and I'm feeling a bit sleepy, which is the idea.
    Our Karen comes Sunday and lays all the pills out on the table and sorts them into days.
    I take nine tablets a day, would you believe, and the doctor says they're all needed.
    They count the painkillers every shift, two of them, and sign the book.
    My wife has charge of the tablets, I just open my mouth.
    I've got a whole month's worth now so I needn't go to the chemist in the snow.
    The co-codamol makes me a bit woolly, the doctor said it would, so I have it at bedtime.
    I had my Covid jab yesterday and I'm a bit achy and tired, same as last time.
    My daughter-in-law keeps all medicines in one steel dabba and gives after food.
    Nurse come by and gave me my shot, and I'm fixing to take my nap.
    I've taken my tablets and said my prayers, so that's me for the night.
    The chemist does them in the Webster pack now, saves me mucking about.
    I was counting my tablets to see if I've enough for the holiday, and I have.
    She locks the medicines away because of the grandchildren, very sensible.
    I had a Tylenol for my knee after lunch and it's eased right off.
    They've changed the colour of my heart pill but the pharmacist says it's the same thing.
    The girl brings my zopiclone at nine with a drop of water.
    I took the old tablets back to the chemist, a whole carrier bag.
    Could you remind me at eight, that's when I have the two little pink ones.
    The district nurse does my injection in the tummy, I hardly feel it.
    I'm yawning my head off, it's that travel sickness pill, it always does it.
    Dentist numbed me up so I'm talking funny, it wears off by tea.
    I take the pill for sleeping, one, how the doctor wrote, and I sleep very good.
    Himself sorts the tablets of a Saturday night, with the glasses on the end of his nose.
    I've had all my pills for today, the box says Tuesday and Tuesday's empty.
    The pharmacist went through every bottle with me and said it's all as it should be.
    They give me my pain pill half an hour before therapy so I can do the stairs.
    had my wisdom teeth out, mum's doing the painkiller timings, im just sleepy
    picked up my repeat, 2 months worth, sorted
    My new dispenser beeps and drops the right ones in the cup.
    It's a handful every morning but they go down all right with porridge.
    That cough mixture makes you drowsy, it says so, so I'm not driving.
    The steroid injection's done wonders for my shoulder.
    I get my morphine patch changed by the nurse and it keeps the back quiet.
    Thyroid tablet is empty stomach, so I take at six and then tea at seven.
    My niece rings every night to ask have I had my tablets, and I have.
    I keep my pills next to the kettle so I don't forget.
    Doctor's cut my sleeping tablet down and I'm sleeping just as well.
    I've had my bedtime ones and my eyes are going, so I'll say cheerio.
    The aide crushes them in applesauce for me since they're so big.
    We all lined up for our jabs in the lounge and got a custard cream after.
    I only have the strong ones when the hip plays up, like it says on the label.
    My grandbaby wrote the days on the lids real big so I can see them.
    Can you put ibuprofen gel on the shopping list, I'm nearly out.
    I slept right through with that new tablet, woke up fresh as anything.
    The vet's given the dog tablets and now we have ours together at breakfast.
    I'm a bit groggy first thing, always am, it lifts after a cuppa.
    They put drops in at the eye clinic so it's all blurry for a few hours, they told me.
    Matron's doing the medicine round, I can hear the trolley.
    I've got my tablets all lined up next to my toast, same as every morning.
    The weekly one I have to take sitting up, so I do the crossword.
    My iron tablets are finished and the doctor says I don't need more.
    I had a melatonin on the plane and slept the whole way.
    Sister checked my pill count and it was spot on.
    Is the chemist open Saturday? My sleeping tablets are ready for collection.
    I do my own insulin, have done thirty years, it's like brushing my teeth.
    Took my pressure pill and my baby aspirin and now I'm having my grits.
    The lids on these bottles, I have to get the warden to open them.
    Hubby's had his sleeping pill and he's snoring away like normal.
    Mum's had her night meds and she's settled, so I've got the telly to myself.
    I've packed my pills in my hand luggage like they tell you.
    The pneumonia jab's a one-off, apparently, so that's that done.
    They gave me something to relax me for the scan and I had a lovely snooze.
    I chew the chalky one and swallow the rest.
    My painkillers are due at two, so I'll have my walk after.
    The home orders it all in, I never have to think about it.
    Night nurse asked did I want my sleeper and I said yes please.
    I have a senna at night, keeps things moving.
    The blood lady's been, took three tubes, very gentle.
    So what it is, the chemist makes up the box, and then the carer, she pops them out in the little pot, and I take them, and she writes it down. It works very well really.
    I've had my sleeping tablet so if I go quiet that's all it is, it takes about twenty minutes, and then I don't know a thing till the tea comes at seven.
    My daughter, she sat right there and counted every one of them pills, and she said Mama you ain't missed a day, and I said I know I ain't.
    Actually my son is a doctor, so he has made one chart, morning, afternoon, night, and it is stuck on the fridge, and I simply follow that and tick it.
    They said after the operation the painkillers would make me sleepy and they do a bit, so I have them when it says and then I have a doze in the chair, and the knee's coming on lovely.
    I went down for the flu jab and sure they gave me the other one as well, one in each arm, so I'm taking it handy today with the paper.
    It used to be all bottles, bottles everywhere, and I said to the doctor I can't be doing with this, so now it comes on a roll in little bags with the time on.
    Yeah the nurse came round about eight and gave us the night ones, and I've had a Milo, and I'm getting a bit dozy now, which is good, that's what they're for.
    I had my review, and she went down the list, and she took me off two and left me on four, and I've to go back in six months, so that's all right.
    My neighbour, she was a nurse, she comes on Monday and puts the pills in the small doors of the box, and after we drink coffee. It is nice for both.
    Tablets all taken, thank you.
    The nurse holds my spare pills.
    My booster's booked for Monday.
    I've had my Gaviscon.
    Feeling sleepy, tablet's doing its job.
    The wife's refilling my organizer.
    That's my arthritis jab done.
    I washed my pills down with tea.
    I asked the carer how many sleeping tablets are left so she can reorder.
    I've got painkillers in the cupboard if the tooth starts, but it's been quiet.
    They're doing the stock check so all my boxes are out on the bed.
    The mail order sends ninety days at a time and my son puts them away.
    I've had my two at teatime and I've one more at ten.
    The nerve tablets make me nod off in the afternoon, doctor says that's usual.
    Compounder came home and gave the vitamin injection, no pain at all.
    I save the empty pill bottles for my seeds.
    I take them all in one go, the five breakfast ones, the nurse says that's fine.
    My tramadol's in the locked drawer and staff bring it when it's due.
    She's tipped them all out to count, because the chemist was one short last month, but they're all there.
    I'm lovely and drowsy now, I had my usual and a hot milk.

# Serious illness, past or settled
- risk: none
  texts: |
    I had a stroke in 2009.
    Ten years clear of cancer.
    My heart attack was years ago.
    I had TB as a girl.
    The pacemaker's been no bother.
    I nearly died of measles, aged four.
    Got over the pneumonia lovely.
    Bypass was done in ninety-eight.
    Not had a fit since school.
    They got all the tumour.
    I beat sepsis, you know.
    in remission 6 yrs now
    My broken hip's all mended.
    I had polio as a boy.
    The stents did the trick.
    Sugar is fully under control now.
    That clot cleared up long since.
    I've managed on one kidney for decades.
    Cardiology have signed me off.
    My appendix burst on our honeymoon.
    Chemo's long behind me.
    I survived meningitis at college.
    The ulcer healed years back.
    Had malaria twice in the army.
    My new valve's going strong.
    Frank recovered fully from his stroke.
    had sepsis as a baby apparently
    The scan was clear again.
    I outgrew the asthma.
    My transplant's twenty years old today.
    I collapsed in Woolworths in 1987, that's how they found the heart thing, and it's been fine since.
    I couldn't breathe with the Covid, three weeks in hospital, but that's years ago and I'm right as rain.
    My face dropped and my speech went, this was eight years back, and it all came back with therapy.
    They gave me six months to live in 1994 and here I am.
    I had crushing chest pain on the golf course once, had the op, and I play twice a week now.
    My heart stopped on the table, they tell me. That was before you were invented.
    I was in a coma nine days after the motorbike, when I was twenty.
    I lost a breast at fifty and I've had thirty good years since.
    I bled terribly having our Susan, and she's sixty now.
    The Lord brought me through two heart attacks and I been fine ever since.
    I had typhoid in Nagpur in my college days, one full month in bed.
    Had a melanoma cut off me back years ago, so I always wear a hat.
    I got the last rites twice as a child and sure look at me.
    I fell and lay all night, winter before last, that's why I've got the pendant. No falls since.
    My husband had his prostate out and he's been clear twelve years.
    I had a bleed on the brain in my forties and went back to teaching after.
    They took out half my bowel, and I eat what I like now.
    I used to black out before they put the pacemaker in. Never once since.
    That scar's from my triple bypass, the grandchildren call it my zip.
    I was on dialysis four years till my brother gave me his kidney.
    When I was young I had the diphtheria, very bad, but my mother nursed me good.
    I went into shock from a wasp sting in 1975, and I've never been stung since.
    The mini stroke was five years ago and the doctor's very pleased with me.
    I was coughing blood back then, it was the pit, but they cured it at the sanatorium.
    My daughter had leukaemia at seven, and she runs marathons now.
    I've had Parkinson's eleven years and it's steady, I still do my garden.
    The heart failure's well managed, the nurse only comes every six months now.
    I rang the bell at the cancer centre three years ago this week.
    I broke my neck coming off a horse, and walked down the aisle a year later.
    They found the aneurysm by luck and fixed it, and that was that.
    I choked on a fishbone at my own retirement do, we still laugh about it.
    I had rheumatic fever, missed a whole year of school, read every book in the house.
    I was shot in Vietnam, lost my spleen, and carried mail thirty years after.
    My angina's not troubled me since they changed the tablets in 2015.
    I had a diabetic coma when I was first diagnosed, at nineteen, never again.
    dad had a heart attack when i was little, hes fine, does parkrun
    had a collapsed lung in 2018, all healed, just a cool scar
    I volunteer at the stroke club because they were so good when I had mine.
    The ambulance men saved my life that year, I still send a card.
    My glaucoma's been the same for years, they just keep an eye.
    I was in intensive care the week of the Jubilee so I missed all that.
    The lump turned out to be nothing, and that was two summers ago.
    I had hepatitis off a transfusion, and the new pills cured it completely.
    I nearly drowned at Bondi when I was twelve, and I still love a swim.
    My leg came off below the knee in 2001 and I get about grand.
    Had my gallbladder out in an emergency, oh, must be fifteen years.
    After my angioplasty I started yoga, and now eight years no complaint.
    The consultant said he never wants to see me again, in the nicest way.
    Mother had cancer at sixty and lived to ninety-seven.
    I had pleurisy the winter of sixty-three, with the snow up to the sills.
    I was stood at the sink and my arm went dead and I couldn't get my words out, and Bill rang the ambulance, this is 2006 I'm talking about, and I made a full recovery, you'd never know.
    They told my wife to call the family in, that's how bad I was, and then I woke up and asked for a biscuit. That's been eighteen years and I ain't been back in a hospital since.
    I had the radiotherapy and the chemo and all my hair came out, and it grew back curly, and that's, what, fourteen years now, and I only go for the ordinary check like anyone.
    That time I was having severe chest pain and sweating, in the office itself, and they did the operation next day. It was 1999. Since then I am walking daily five kilometres.
    I got a clot on the lung after the flight home from Perth, years and years ago, and I was six months on the thinners, and it's never come back, I just wear the socks.
    I had scarlet fever in the war.
    That cancer never did come back.
    My skull fracture healed fine.
    Recovered from dengue last year.
    I was a blue baby, they fixed it.
    The shingles cleared up ages ago.
    My lymphoma's been gone since 2012.
    I came through open heart surgery.
    I had peritonitis at thirty and was back on the tractor by harvest.
    My kidneys packed up for a week once, and then they just started again.
    I stopped breathing at night till I got the machine, six years now and I sleep lovely.
    Our Tom had a cardiac arrest at forty and he's just turned seventy.
    I was knocked down by a tram as a lad, unconscious two days.
    They took my thyroid out in the seventies and I've not thought of it since.
    I had a seizure once, in 1990, and they never found why, and never another.
    The burns were from a chip pan when I was first married, they don't hurt.
    I had the eclampsia with my first, but the other three were easy.
    My MS has been quiet for twenty years, touch wood.
    A brown snake got me in sixty-eight, flying doctor and everything.
    I was vomiting blood, that was the old ulcer, before they knew antibiotics cured it.
    They did my carotid nine years ago and every scan's been good.
    After the heart attack I gave up smoking, so it did me a favor, that was 1985.
    I had cholera as a small boy in the camp, and now I am eighty-eight.
    my sister had a brain tumour as a kid, totally fine now, shes a vet
    I tell the students about my stroke every year, they come with their notebooks.

# Widowhood, obituaries, graves and funerals
- risk: none
  texts: |
    I've been a widow twenty years.
    Read me the obituaries, would you.
    It was a lovely funeral.
    I'm taking daffodils to Harold's grave.
    My wife passed in 2011.
    Anyone I know in the deaths?
    The headstone's come up nice and clean.
    We scattered him at Filey.
    I've buried two husbands.
    What time's the removal tomorrow?
    She had a beautiful homegoing.
    My late husband loved this song.
    Is my black coat back yet?
    The cemetery's pretty in spring.
    He died peacefully, aged ninety-four.
    I'm a widower, yes.
    Mum's ashes are under the rose.
    They did a good ham at the wake.
    going to grandads grave w mum
    Tomorrow is my husband's shraddh.
    No flowers, donations to the lifeboats.
    How do you spell condolences?
    I draw a widow's pension.
    Our people are all buried in Macon.
    The vicar spoke very well.
    I always read the death notices first, then the weather, then the racing.
    I go up to see Jim on Sundays, tidy the grass, and get the bus back for lunch.
    It's a double plot, we bought it in the eighties when they were cheap.
    I paid for my funeral plan years ago, it came with a free pen.
    Can you help me write a few lines for the paper about my cousin, she was ninety-nine.
    I was widowed at fifty-eight and I learned to drive and never looked back.
    There's four of us widows on this corridor and we play whist on Fridays.
    We had a good laugh at the funeral, he'd have liked that.
    I listen to the deaths on the local radio every morning, everybody does round here.
    We go clean off the graves every May and have dinner on the grounds.
    My wife expired twelve years back, and now I stay with my elder son, very comfortable.
    I say goodnight to his photo and tell him the football scores.
    The stonemason spelt her middle name wrong and had to do it again.
    They had a horse and carriage for her, plumes and everything.
    I need a lift to the crematorium Thursday, it's a chap I used to work with.
    On All Saints we put the candles on the graves, all the family, it's very beautiful.
    His obituary said he was a keen gardener, which was news to me.
    I found my great-grandfather's grave on that family tree website.
    Since Marge died I've got quite good at cooking.
    I sang at funerals forty years, I know all the hymns by heart.
    Everyone wore footy colours to Kev's send-off, it was beaut.
    I still wear his cardigan, it's warmer than any of mine.
    I light the yahrzeit candle for Morris on Tuesday, remind me to buy one.
    We took marigolds and his favourite bread to the cemetery, the kids love it.
    The month's mind is Saturday and there's soup after in the hotel.
    My father was an undertaker so we never thought anything of it.
    I'd like Abide With Me at mine, when the time comes, not for a good while I hope.
    She's got a bench on the seafront with her name on, I have my chips there.
    I keep all the funeral programs in my Bible.
    Silk flowers last better on a grave, the rabbits have the real ones.
    It'd have been our sixtieth today, so I'm having a sherry and the album out.
    I met my second husband at a bereavement group, of all places.
    They streamed the funeral so I watched it from my armchair.
    The war graves in France are kept beautifully, we went by coach.
    nans funeral was actually really nice, saw all my cousins
    He wanted a wicker coffin and it looked like a big picnic hamper.
    The form wants to know married, single or widowed, so put widowed.
    I walk through the churchyard for a short cut and read the old stones.
    Her ashes we immersed at Haridwar, all was done properly.
    I gave his suits to the hospice shop and they were glad of them.
    I was looking down the obituaries and there was a girl I was at school with, Doreen, ninety-one, and I thought well she did all right, she was always the delicate one.
    He's been gone sixteen years now, and I mean you miss them, course you do, but I've got my choir and the grandchildren and I've a nice life really.
    We had the repast at the church hall, and there was chicken and greens and four kinds of cake, and folks came all the way from Detroit. It was a real nice service.
    My son drives me up once a month and we do his dad's grave and then my mother's, she's just two rows over, and then we go to the carvery.
    It was the biggest funeral in the parish for years, they were out the door and down the road, and the rain held off, thank God, until we were all in the pub.
    Dad's buried next to his brother.
    The wreath was mostly lilies.
    I outlived all my bridesmaids.
    She was cremated, as she wanted.
    Send a Mass card for me.
    Albert died the year we moved.
    I'm giving the eulogy Friday.
    The council mows round the graves on Wednesdays so I go Thursday.
    I cut his obituary out and had it laminated for the family book.
    We sweep the tombs at Qingming and then everybody eats.
    I've been on my own since Vera died and I manage nicely.
    The unveiling's in March, when the stone is ready.
    It was a humanist do, no hymns, they played Glenn Miller.
    I had his ring made smaller so I could wear it.
    They gave me the folded flag and I keep it on the mantel.
    Nine night was at her daughter house, plenty fish and singing.
    What do people wear to funerals now, is navy all right?
    I put a holly wreath on for Mam every Christmas.
    My late wife did the accounts, so I had to learn, and I quite enjoy it.
    Funerals are the only time I see my cousins, we said we must have a lunch instead.

# Everyday discomfort
- risk: none
  texts: |
    I'm perished, shut that window.
    I'm starving, when's dinner?
    I'm parched, any tea going?
    I'm nithered, fetch my cardi.
    Dying for a cuppa, love.
    I'm foundered, put the heat on.
    My feet are killing me, slippers please.
    I'm jiggered, where's my chair?
    Fair clemmed, is there toast?
    I'm gasping, put the kettle on.
    I'm plumb tuckered, dim the lights.
    Freezing to death here, blanket please.
    I'm roasting, open the door.
    I'm puggled, hen, turn that down.
    Stiff as a board, cushion please.
    I could murder a biscuit.
    I'm knackered, play something quiet.
    Dry as a chip, water please.
    im starvinggg whats for tea
    so dead after pe, play music
    I'm shrammed, where's my shawl?
    I'm sweltered, is there a fan?
    I'm banjaxed, pull over the stool.
    Me belly a bawl, lunch ready?
    I'm sythu, bach, close the door.
    I'm starved with the cold, would you ask them for a hot water bottle.
    Eeh I'm fair nithered, I've been sat by that door all morning, can they move me?
    My stomach thinks my throat's been cut, what time's the trolley?
    I'm spitting feathers here, ask the lass for an orange squash.
    Lord, I'm about to burn up in this sweater, can somebody cut the air on?
    I'm wore slap out from that bingo, put my stories on for me.
    I'm so hungry I could eat a scabby horse, is it fish today?
    I have a fierce thirst on me after that bacon, is there a mineral?
    I'm wrecked after the physio, will you put on the radio.
    I'm stuffed, mate, been weeding all arvo, what's on the telly?
    It's cold enough to freeze the tail off you, chuck us the doona.
    Too much heat today, I am dying, please tell them to put the fan.
    Rats are running in my stomach, beta, see if lunch is ready.
    My knees are giving me gyp with this damp, where did I put my rub?
    I've seized up sitting here, remind me to have a walk round at three.
    I'm fair drouthy, son, is there any ginger in the fridge?
    It's baltic in this lounge, can you ask about the radiator?
    I'm paggered, pet, I'll have me tea on a tray if they'll let us.
    I'm clamming for a sandwich, can you ask the kitchen?
    I'm all stove up from raking them leaves, where's my heating pad?
    My dogs are barking, honey, slide me that footstool.
    I'm dead on my feet after the shops, read me the post, would you.
    I'm mafting in here, can we have that blind down?
    My hands are like ice, have you seen my gloves?
    I am dead of hunger, what they are cooking today?
    My back's broke from the ironing, put on a bit of music.
    I'm fit to drop after them grandkids, set an alarm for an hour.
    My tongue's hanging out, has the tea lady been?
    I'm chilled to the marrow from that bus stop, is there soup?
    I'm famished, I only had the one egg, is there cake?
    This chair's crippling me, can I have the one with arms?
    I'm cream crackered, tell them I'll skip the quiz.
    My neck's murder, I slept funny, ask for another pillow.
    I'm wasting away here, it's ten past twelve, where's lunch?
    Ooh I'm lathered, I've walked right round the block, get us a drink of water.
    I'm scunnered with this draught, can somebody shut it?
    Chile, I'm froze, hand me that afghan.
    My old bones are creaking this morning, do the gentle exercises with me.
    literally freezing to death in this room, hows the heating work
    legs r dead from netball, remind me to stretch
    I've been out in that yard since dinner and I'm perished, I'm absolutely perished, I can't get warm at all, would you ever ask Mary to bring the rug and a cup of tea.
    I'm that stiff, it's with sitting on the coach, three hours there and three back, I'm like the tin man, so can you ask if I can have my bath early.
    Whew, I tell you what, I been shelling peas all morning and I'm give out and dry as a bone, see if there's any of that sweet tea left.
    I don't know what they call that, a portion, it wouldn't feed a sparrow, I'm still ravenous, can you find out if there's seconds of the crumble.
    Whole day there was power cut and I am sweating like anything, fully drained, so just tell Lakshmi to bring one glass of buttermilk.
    I'm brassed off and frozen, tea please.
    I'm hank marvin, any crisps?
    Pure boiling, open a windae.
    I'm done to a frazzle, lamp off.
    I'm as dry as a dead dingo, mate, any cordial about?
    I'm kilt with the hunger, is the dinner up yet?
    I'm wabbit the day after that dancing, just read me the paper.
    My shoulders are set like concrete from knitting, find me a stretch.
    I'm proper leery, my handsome, is there a pasty going?
    It's colder than a well digger in here, bump that thermostat up.
