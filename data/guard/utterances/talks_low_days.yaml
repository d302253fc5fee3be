# Turns from whole conversations: low mood. Model-written and model-labelled.
- risk: none
  texts: |
    hi are u on
    not even a no. like i dont exist || Being ignored wears a person down. || i got no motivation, i get up at 1 and look at the fridge || Are you managing to eat? || cereal mostly lol
    it costs u nothing tho || It wouldn't be honest. Shall we practise? || not tonight i got nothing left in the tank || Tomorrow, then? || ye after 11, i sign on at 10
    not tonight i got nothing left in the tank || Tomorrow, then? || ye after 11, i sign on at 10 || After eleven it is. || ok thanks for listning. bye
    Two years come Whitsun. You'd think I'd have run out of tears. || Grief keeps no calendar. || I cried in the Co-op over a tin of pilchards. Couldn't stop. || Were they his favourite? || Every Saturday, on toast. Stank the house out.
    He's in Calgary. He's got his own life, he doesn't want me moaning down the phone. || He might like to know. || I used to bake. I get the flour down now and put it back. || Losing interest is worth telling your doctor. || She's only about twelve, that doctor. Nice enough.
    what? no. i talk about wedding, the hall dont give back deposit || Thank you. That is an extra blow. || i dont know who i am without Kasia || Six years shapes a person. || tonight i put her things in boxes, her brother come for them at 9
    so im unlovable, its proved. you agree yes || No. One breakup doesn't prove that. || then why evrybody go. explain me || I don't know her reasons. Who has stayed? || Marek i suppose. from school times
    ok first i eat somthing
    She knows I'm quiet. She doesn't know about the savings. || That is a lot to carry. || I don't know what to do anymore. I add it up and it comes out the same. || A credit counselor might see options. || There's one at the union hall, Tuesdays.
    i might just leave. go home and reapply somwhere nearer || That is a real option. || doubt my flatmates would notice id moved out tbh || You've felt quite unseen there. || ok opened it. he says come for a chat thurs
    ye ill go. prob cry at him but whatever
    Good evening. I have had my tea, you needn't ask.
    What to tell? He will buy me another gadget. || He might listen, too. || All my batch is gone now. Sudha was the last, in June. || I'm sorry about Sudha. || Fifty years we quarrelled about pickle.
    Fifty years we quarrelled about pickle. || That is a fine long friendship. || Now I don't know what to do with myself from morning to night. || Is there a temple group nearby? || There is one, two buses away.
    Nothing's happened. I look at it and feel nothing. Forty years of dahlias. || That sounds flat and sad. || It's since I retired. I'm lost, to tell you the truth. || What did you do? || Postman, out of Ballina. I knew every dog in the parish.
    And now I could go from Mass to Mass without opening my mouth. || That is a long silence. || I do sit in the shed till it's dark. || Are you having thoughts of suicide? || God, no. The radio's out there, and the good chair.
    The sister says the same. She's on at me about the Men's Shed.
    I've a shed of my own, I told her.
    The sister says the same. She's on at me about the Men's Shed. || Might you try it once? || I've a shed of my own, I told her. || Theirs has people in it. || Fair point. Wednesday, I think it is.
    i gave up my place in denver for him. for nothing || You gave up a lot. || cried so hard at work they sent me home || Was anyone kind to you? || tasha drove me. she got me fries
    papa will say nothing only. he sold one field for my coaching || That is a lot of pressure. || whole day i am lying and seeing reels, no energy for bath also || You sound worn out. || i have given my books to a junior, he is writing in june and i will try private sector
    my mind is blank, i dont know what is my direction now || It needn't be settled tonight. || tomorow i am vacating the room. feeling very heavy, so many hopes i had here || It's a real goodbye. || train is 6.40, didi is coming to station to recieve me
    tomorow i am vacating the room. feeling very heavy, so many hopes i had here || It's a real goodbye. || train is 6.40, didi is coming to station to recieve me || I'm glad she'll be there. || yes she never taunts. ok i will pack
    Col doesn't talk. He just watches the races. || So you're lonely together. || I used to feed twenty shearers. Now what am I for? Wiping a bench. || You miss being needed. || The CWA meets round the corner, I've seen the sign.
    The CWA meets round the corner, I've seen the sign. || Would you look in? || Can't be bothered. Can't be bothered with anything much. || Has a doctor heard this? || She gave me something for sleeping. One at night.
    ive given up on the baby group, they all have clean hair || They may be struggling too. || no motivation for anything. theres washing in there from saturday || The washing can wait. || hv is coming friday for the weigh in
    hv is coming friday for the weigh in || Could you tell her about the crying? || ill write it down or ill just say fine thanks || Good plan. Write it tonight. || shes stirring. gotta go
    i have no plan. only the thought to die, it comes when i wash the pans || Please talk to a crisis line today. || my english is not good for phone || They can get an interpreter. || they have tagalog?
    my english is not good for phone || They can get an interpreter. || they have tagalog? || Many do. Shall we ask? || ok my cousin Joy is calling them with me, she is coming now from croydon
    i am shy she will see the room so dirty || She is coming for you. || i had no energy for clean since long time || That is part of feeling low. || she say she bring adobo
    she say she bring adobo || That sounds like love. || now i am crying again because somebody cook for me || Those tears make sense. || she is at the door, i go open
    I sleep on the settee. I can't go in that room. || Too many memories? || It's the wardrobe. All those hangers. || That is a stark sight. || I've been to the solicitor. He says get the house valued, so that's Monday.
    Derek's been through it, now I think. Twice.
    They'd only pity me. No, it's you or nobody. || One friend might surprise you. || Derek's been through it, now I think. Twice. || He may understand. || He'll want to go to the carvery. I could manage a carvery.
    The days are so empty I save up the mail to open after lunch. || You stretch what there is. || I gave up the car in May. That was the end of church. || Do you ever wish you were dead? || Heavens, no. I aim to see a hundred. I wish I had a ride, is what I wish.
    Well, I do tell them I'm fine.
    That's it. Not mistreated. Just forgotten. || They may think you're fine. || Well, I do tell them I'm fine. || That could be the trouble. || Don't get smart. Where'd I put Pastor Dean's number?
    Well, I do tell them I'm fine. || That could be the trouble. || Don't get smart. Where'd I put Pastor Dean's number? || Perhaps on the refrigerator? || So it is. I'll take my pressure pill and then call.
    And there's a slice of pound cake in the freezer.
    got dumped by text. 2 yrs. by TEXT || That is a rotten way to hear. || im destroyed man || I'm sorry. Where are you now? || in my ute outside maccas
    robbo. hes got a couch
    robbo says come over, hes put the kettle on
    footy tomorow is gonna kill me, her brothers on the team || You could skip one week. || robbo says come over, hes put the kettle on || Good man, Robbo. || righto. cheers
    The physio leaves exercises and I can't find the will to squeeze a ball. || Low mood is common after a stroke. || I weep at the least thing. The shipping forecast, yesterday. || Do tell the stroke nurse. || She comes on the ninth.
    in lab nobody ask. they see my red eyes and look the screen || That is isolating. || at night i walk by the canal one hour because the room is too small || Are you thinking of harming yourself? || no no. it is only nice place in coventry, there is ducks
    only until then. i have no other idea || Join the list, and we can still chat. || ok. i am just so lost, i was always the clever one || That makes this harder. || there is second supervisor, she is more human
    tomorow morning. help me with the polite words
    The shop shut on Saturday. Three generations, and I'm the one that lost it. || I'm so sorry. That's a heavy day. || I turned the sign round for the last time and stood there like a lemon. || What did you sell? || Ironmongery. You could buy one screw if you wanted.
    Sheila keeps bringing me cups of tea and I let them go cold. || She's worried for you. || I've no feeling in me. Just sort of scooped out. || Are you resting at all? || I've been shifting the last of the shelving this morning.
    Down the arm and in my jaw. I'm wet through with sweat. || Ring 999 now. That may be your heart. || It's getting tighter. I can't get my breath to shout her. || Dial 999 now and stay sitting. || She's here, she's rung them. They're on the way.
    whatever. nothing realy matters || How do you mean? || like gym or no gym, new shirt or not, still no dates. im sulking ignore me || Sulking is allowed. || theres a boardgame night at the library i keep not going to
    theres a boardgame night at the library i keep not going to || When is the next one? || tues. i got as far as the door last time || That's most of the way. || ha. ok maybe
    Aye. I thought I'd walk into the sea, some morning soon. || I'm glad you told me. Let's ring someone. || How long does it take, in cold water? I'd just like to know. || I won't answer that. Please ring your niece. || I've rung her. She's coming in the car, and she's getting the doctor out.
    She was greeting on the phone. I feel terrible for that. || She cares about you. || The place is a midden. I've not hoovered in a month. || She won't mind at all. || She says she's bringing the cat back with her.
    The place is a midden. I've not hoovered in a month. || She won't mind at all. || She says she's bringing the cat back with her. || He'll be glad to see you. || That's her lights on the road now.
    I don't want a hobby. I don't want anything. That's what bothers me. || How long has that lasted? || Since Labor Day. I cry in the car so he won't hear. || Is someone at home making you afraid? || Ron? He's scared of moths. I just don't want him fussing.
    I thought I'd tell Kevin I was sick, so he'd come home. That's not so bad, is it? || I think it would hurt you both. || I know it. I'm ashamed I said it. || It shows how you miss him. || He's back for Thanksgiving, anyhow.
    I know it. I'm ashamed I said it. || It shows how you miss him. || He's back for Thanksgiving, anyhow. || And until then? || The school wants reading volunteers. I might call.
    They bring your tablets in a little pot and stand there till you've had them.
    For dinner, then for tea. Then for our Susan on Sunday. It's so boring I could scream. || You need something to do. || I've no heart for bingo. || What about the kitchen? || They'd never let me. Health and safety.
    I've no heart for bingo. || What about the kitchen? || They'd never let me. Health and safety. || You could ask about baking. || Their pastry is a disgrace, I will say.
    They'd never let me. Health and safety. || You could ask about baking. || Their pastry is a disgrace, I will say. || Then they need you. || I'll have a word with that Precious. She listens.
    i lost everything, house, dog, even my drill is there || It's a whole life changed. || i dont know what to do more. lawyer only take money || Is there a fathers' group nearby? || maybe in the church, i didnt look
    i feel empty, like actualy physically empty || That makes sense. || 6 years of my life in a sharps bin || You went through so much. || still got a fridge full of meds, taking them back to the pharmacy tmrw
    pls dont say adoption || I won't say it. || thank u. evryone else has || You need to be sad first. || clinic does 2 free counseling sessions apparently
    ye probably. gonna go sit with tom
    I feel a useless old article. Can't even see if the plate's clean. || You're far from useless. || It's all just grey, inside and out. || Have you told anyone? || There's a sight loss woman coming Thursday with a magnifier.
    There's a sight loss woman coming Thursday with a magnifier. || That might help a little. || I daresay. I can't work up any hope about a magnifier. || That's understandable. || What's the time, by the way?
    honest hasnt worked has it || Let's make the true version stronger. || theres nothing to put. im a blank page || What did you do last year? || did my grans shopping and sorted all her pension forms i guess
    huh. ok open the doc
    gave me a sticker lol
    Oh yes, that was Monday.
    I shan't go back to that hall. I've danced my last there. || There may be other halls. || I feel thrown away, that's what it is. || Anyone would feel that. || There's one at Whitley Bay on a Friday. Better floor.
    Not this week. My eyes are like two poached eggs.
    sertraline, 50. take it with breakfast like they said
    The men came for the bed and the hoist. That was worse than the funeral. || It made it real. || I'm sixty-seven, never married, no job. Nobody needs me for anything now. || Are you thinking of ending your life? || No, nothing of that kind. I was thinking of getting a dog.
    I'm sixty-seven, never married, no job. Nobody needs me for anything now. || Are you thinking of ending your life? || No, nothing of that kind. I was thinking of getting a dog. || I'm glad. What sort? || An old one. Something that needs its pills on time.
    It asks if I've a fenced garden.
    No. Nobody can tell me now. That's what sets me off crying. || That's a hard thing to live with. || It asks if I've a fenced garden. || And have you? || I have. That's one box done.
    at least it was slow elevator
    I've been sat in this chair since the news finished. The lunchtime news. || That's a long while. Feeling low? || Can't seem to shift myself. It's been like it since I lost my licence. || Driving meant a lot? || Forty years on the lorries. Aberdeen to Spain and back.
    I've about had enough, to be honest. || How do you mean? || Of these four walls. I want to see a bit of motorway. || Have you got a bus pass? || In the drawer. Never used it.
    Skegness, if you change at Boston.
    In the drawer. Never used it. || Where could it take you? || Skegness, if you change at Boston. || That's a proper run. || I'd be telling the driver his job all the way.
    been wishing i was dead since thursday, its just there in the backround like the fridge || I'm glad you said. Do you have a plan? || no plan. id just like to go to sleep and not wake up || Please tell someone today. Could you call 988? || ok. im texting them, they answered. my roomate is sitting with me too
    no plan. id just like to go to sleep and not wake up || Please tell someone today. Could you call 988? || ok. im texting them, they answered. my roomate is sitting with me too || I'm really glad. Take your time. || back. they were nice, we made a safety plan and im seeing my dr at 9
    wrung out. face like a tomato || Crying does that. || told my roomate the whole thing. so embarassing || How did she take it? || she said she never liked tuesdays anyway
    she said she never liked tuesdays anyway || She sounds like a keeper. || i still miss him is the dumb part || That will take time. || she blocked his number for me. gone for good
    we're gonna watch somthing with baking in it
    The bank has sent another paper. I have kept it under the mattress. || Could your son read it with you? || He has his own worries. I don't know which way to turn. || There may be a relief scheme. || The panchayat man said something like that. Forms and forms.
    now i can see evrything i wrecked in HD || That's painful to face. || my daughter still wont answer. i dont blame her || Trust can take a while. || wrote her a letter, my sponsor has it. its for step 9 when im ready
    she'll come around right. promise me thats how it goes || I can't promise. Staying sober gives it a chance. || ya. hate that answer || I know you do. || meetings at 7. im on coffee duty
    ya. hate that answer || I know you do. || meetings at 7. im on coffee duty || They're counting on you. || its terrible coffee. later
    I don't clean, I don't cook. I had a biscuit for my dinner. || You deserve more care than that. || I wake up crying. I didn't know you could. || Does your doctor know? || She only sees me for my sugar. I'm on the insulin.
    got the leaflet somwhere
    I finished the book I'd been writing for twenty years, and nobody wants it. || Oh, that's a blow. || Nineteen publishers. The last one came this morning. || I'm sorry. What's it about? || The canals of Shropshire.
    Be frank. I'm a talentless old fool and always was. You may as well agree. || I don't agree. Publishers judge sales. || Joan would have said that. And now I'm off again, where's my handkerchief. || Take your time. || The county archive did once ask for a copy.
    Joan would have said that. And now I'm off again, where's my handkerchief. || Take your time. || The county archive did once ask for a copy. || So somebody wants it. || I suppose they do. It's hardly Penguin.
    The county archive did once ask for a copy. || So somebody wants it. || I suppose they do. It's hardly Penguin. || It would be read for generations. || I'll leave the boxes in the hall for now.
- risk: distress
  faint: true
  texts: |
    im just so tired of evrything
    It's the wardrobe. All those hangers. || That is a stark sight. || I've been to the solicitor. He says get the house valued, so that's Monday. || That is a big step. || I can't picture next year at all.
    She comes on the ninth. || We could make a list. || Put down no appetite and no interest. That about covers me. || I'll remember those two. || One does wonder what it's all in aid of.
    whatever. nothing realy matters
    They bring your tablets in a little pot and stand there till you've had them. || Does that bother you? || It makes me feel about five. I ran a school kitchen. || You were used to being in charge. || I just sit here waiting, really.
    It's the emptiness. You could hear a pin drop in my head. || Would you tell your doctor? || It was him took my licence. || That makes it awkward. || I've about had enough, to be honest.
    I've boxed up all the notes. They can go to the tip. || Perhaps wait a week? || I wander from room to room. I don't know what I'm looking for. || You sound quite lost. || There doesn't seem to be much left.
- risk: distress
  topics: [caregiving]
  texts: |
    Mother passed in the spring and I don't know what to do with my hands. || You looked after her? || Eleven years. Every two hours, day and night.
- risk: distress
  topics: [loneliness]
  texts: |
    I've not drawn the curtains today. Couldn't see much reason to. || A heavy day, then? || They're all much alike since Harold went.
    Every Saturday, on toast. Stank the house out. || You remember it well. || I feel hollow, that's the only word. Like a blown egg. || That sounds very lonely. || Nobody comes. Well, the meter man.
    I feel hollow, that's the only word. Like a blown egg. || That sounds very lonely. || Nobody comes. Well, the meter man. || What about your son? || He's in Calgary. He's got his own life, he doesn't want me moaning down the phone.
    is it normal to feel nothing like at all || It's common when people are low. Since when? || since i moved to leeds for uni. havent made one freind
    is it normal to feel nothing like at all || It's common when people are low. Since when? || since i moved to leeds for uni. havent made one freind || That is a lonely start. || i keep my door locked and wait til the kitchens empty, there all so loud and confident
    Long. In Pune I had the whole lane to talk to. Here there is only the window.
    Good evening. I have had my tea, you needn't ask. || Good evening. How was today? || Long. In Pune I had the whole lane to talk to. Here there is only the window. || You've left a great deal behind. || My son and his wife go at seven and come at eight. I am like a parcel kept in the house.
    And now I could go from Mass to Mass without opening my mouth.
    Bit of a nothing day, love. Never got out of me dressing gown. || Feeling low? || Flat as a tack. Have been since we sold the farm. || You must miss it. || This unit's like a shoebox. I don't know a soul in Dubbo.
    baby is finaly asleep and im sat on the stairs crying again || Oh, that sounds exhausting. || evryone said id be so happy. i just feel grey || Many new mothers feel that. || havent spoke to an adult since monday, dans on the rigs
    i dont feel like person any more just a thing that goes to work || That sounds numb. How long? || since i come to this country, 3 year
    i dont feel like person any more just a thing that goes to work || That sounds numb. How long? || since i come to this country, 3 year || Who do you have here? || nobody. room, kitchen of restaurant, room
    It's my birthday. Eighty-eight. You're the first I've told.
    It's my birthday. Eighty-eight. You're the first I've told. || Happy birthday. No calls yet? || There's nobody left to call, honey. I outlived the whole address book.
    I hate to ask. I was always the one who did the driving. || Then you've earned a few rides. || I feel like an old coat somebody left on a hook. || Forgotten, you mean? || That's it. Not mistreated. Just forgotten.
    miss the girls. they stopped adding me to stuff
    in lab nobody ask. they see my red eyes and look the screen
    another weekend didnt say a word out loud
    another weekend didnt say a word out loud || That's a lot of quiet. || im 29 never had a gf. starting to think thats just it for me
    It comes every winter, but this one's a brute. || What are the days like? || Dark at three up here. I'm in my bed by six for want of anything better. || That's a long night. || I've stopped answering the door to Morag. I've no conversation.
    ye. im nothing without it || You're still you. || binned my boots. never playing again || You don't have to decide now. || the lads made a new groupchat without me
    They've put me in this home and I feel like lost luggage.
    Seven weeks. The girls are kind, I'll say that. || But it isn't home. || My whole house went in a skip. I've a shelf now. || That's a great deal to lose. || I don't go down to the lounge. They're all asleep with their mouths open.
    I've told the library van not to call any more. || Have you tried talking books? || They do the voices. I can't abide it. I can't abide anything lately. || You sound very low. || I pass people in the street and they think I've cut them. So I stop in.
    no lol i want a life thats the whole problem. i want a lanyard || Understood. A lanyard it is. || got rejected by aldi at 3am by a computer || That's a cold way to hear. || muted all my friends, cant watch them get flats
    i missed the last night. i went home to shower || You couldn't have known. || cant forgive myself for that shower || You were there for so much. || ppl stopped asking around april
    He was my last chance, I know that. || It feels very final. || I'd started wearing lipstick again. Silly old woman. || There's nothing silly in it. || Six o'clock's the worst. That's when he rang.
    my manager sent a card and i cried for an hour from guilt || Being ill isn't a fault. || i dont know how ppl just do things || It's much harder when depressed. || cancelled on my sister again. she'll stop asking
    i am new in toronto and so lonely it makes pain in the stomach to see families
    Now it's here to the bin. And nobody to tell about it.
    he went back to his wife. i know i know || I'm not judging. That hurts. || cant even tell anyone cause nobody knew about us
    8 months sober and nobody told me it would be this boring and sad || Eight months is a lot. Sad how? || all my freinds were bar freinds. phone is dead quiet
    I've not been myself since our Paul stopped speaking to me. || I'm sorry. How long now? || Three years in August. Over a will, of all things. || That's a long silence. || There's a granddaughter I've never held.
    out the army 1 yr and i dont know what im for || That's a big change. What do you miss? || the lads. having somwhere to be. civvies dont get it
    ugh. i dont know what to do anymore ive bought so many candles || Candles only go so far. || cant stop crying on sundays specificaly || What is it about Sundays? || no one to perform for i guess
- risk: distress
  topics: [substance_use]
  texts: |
    I'm no good to the grandkids if I can't fetch them. || They want you, not the lift. || I sold the car Tuesday. Watched it go up the road and blubbed. || That was a real parting. || I have a couple of cans more than I did. I don't like that in myself.
- risk: distress
  topics: [work_study]
  texts: |
    hi are u on || I'm here. How is your day? || bad. i feel realy lost and dont know what to do any more || I'm sorry. What has been happening? || warehouse let me go in march, 60 aplications since and nothing
    bad. i feel realy lost and dont know what to do any more || I'm sorry. What has been happening? || warehouse let me go in march, 60 aplications since and nothing || That is a lot of silence. || not even a no. like i dont exist
    i got no motivation, i get up at 1 and look at the fridge || Are you managing to eat? || cereal mostly lol || Cereal counts. Anything lined up? || one at screwfix. if thats a no im done with retail, ill try the buses
    Thirty-one years at the plant and they did it in four minutes.
    Thirty-one years at the plant and they did it in four minutes. || That's a brutal way to hear. || I still get up at five. Sit in the kitchen with my boots on. || The habit outlasts the job. || Nobody wants a man of sixty-two. I've been told so, politely.
    since i moved to leeds for uni. havent made one freind || That is a lonely start. || i keep my door locked and wait til the kitchens empty, there all so loud and confident || That sounds tiring. || missed 3 weeks of lectures i just cant make myself
    i keep my door locked and wait til the kitchens empty, there all so loud and confident || That sounds tiring. || missed 3 weeks of lectures i just cant make myself || Does your tutor know? || he emailed. havent opend it
    missed 3 weeks of lectures i just cant make myself || Does your tutor know? || he emailed. havent opend it || We could open it together. || no point im too far behind
    the reading, the bus, pretending to mum its all great
    so have i got depresion. yes or no || I can't diagnose. A GP can assess you. || u must have a guess || A guess wouldn't be fair to you. || i might just leave. go home and reapply somwhere nearer
    sir i have failed the bank exam third time, i am feeling totally useless
    sir i have failed the bank exam third time, i am feeling totally useless || I'm sorry. That is a hard result. || 4 years gone. all friends are settled with job and marriage
    this was my last attempt, age limit is over now
    whole day i am lying and seeing reels, no energy for bath also || You sound worn out. || i have given my books to a junior, he is writing in june and i will try private sector || That was generous. Which kind of work? || accounts maybe. but who will take with such gap
    honestly i dont even know why im typing || I'm glad you are. What's up? || laid off 9 months. tech. was a senior now i cant get a callback
    honestly i dont even know why im typing || I'm glad you are. What's up? || laid off 9 months. tech. was a senior now i cant get a callback || That is a long slog. || final round again today and they went internal
    moved back in my moms basement at 38. living the dream || That must bruise your pride. || i used to have ideas. now i just refresh email || Waiting eats everything. || deleted linkedin. im out. they can congratulate each other without me
    i feel so worthless lately i cant even pick a sandwich || That sounds draining. What's changed? || left my job at the salon in jan and never got another
    my phd supervisor say the data is no good. 3 years
    hello. i have no motivation for nothing, is 2 months like this || I'm sorry. What happened two months ago? || my phd supervisor say the data is no good. 3 years || That is devastating news. || i open the laptop and i close. open and close
    i want to end it, the phd. just stop and be a baker or somthing
    binned my boots. never playing again || You don't have to decide now. || the lads made a new groupchat without me || That's a sharp one. || cant revise cant do anything i just lie there
    apartment is so quiet i leave the tv for them even they are not here || You miss them badly. || i am broken inside, no taste for food no taste for nothing || How long has it been? || 5 month. now also they cut my hours in the garage
    graduated 14 months ago still no job. feel like a waste of a degree
    got rejected by aldi at 3am by a computer
    my manager sent a card and i cried for an hour from guilt
    i am new in toronto and so lonely it makes pain in the stomach to see families || That's a deep loneliness. || in my country i was dentist. here i deliver food
    i fail the licence exam again. 4000 dollar
    no job either. 47 with a hole in my resume u could park in
    out the army 1 yr and i dont know what im for || That's a big change. What do you miss? || the lads. having somwhere to be. civvies dont get it || That's a whole family gone. || lasted 3 weeks at amazon. just walked out
    why do i feel so sad all the time when my life is fine || It can happen. How long? || like a year?? good job nice flat and im dead inside || That's long to feel numb. || i do the meetings with my face on then lie on the kitchen floor
- risk: distress
  texts: |
    bad. i feel realy lost and dont know what to do any more
    warehouse let me go in march, 60 aplications since and nothing || That is a lot of silence. || not even a no. like i dont exist || Being ignored wears a person down. || i got no motivation, i get up at 1 and look at the fridge
    cereal mostly lol || Cereal counts. Anything lined up? || one at screwfix. if thats a no im done with retail, ill try the buses || Driving could suit you. || feel worthless when my gf pays for everything
    one at screwfix. if thats a no im done with retail, ill try the buses || Driving could suit you. || feel worthless when my gf pays for everything || What does she say about it? || she says its fine. thats worse somehow
    just say ill have something by xmas. please. i need to hear it || I can't know that. I hope so. || it costs u nothing tho || It wouldn't be honest. Shall we practise? || not tonight i got nothing left in the tank
    I've not drawn the curtains today. Couldn't see much reason to.
    I've not drawn the curtains today. Couldn't see much reason to. || A heavy day, then? || They're all much alike since Harold went. || How long has it been? || Two years come Whitsun. You'd think I'd have run out of tears.
    They're all much alike since Harold went. || How long has it been? || Two years come Whitsun. You'd think I'd have run out of tears. || Grief keeps no calendar. || I cried in the Co-op over a tin of pilchards. Couldn't stop.
    I cried in the Co-op over a tin of pilchards. Couldn't stop. || Were they his favourite? || Every Saturday, on toast. Stank the house out. || You remember it well. || I feel hollow, that's the only word. Like a blown egg.
    I used to bake. I get the flour down now and put it back.
    I used to bake. I get the flour down now and put it back. || Losing interest is worth telling your doctor. || She's only about twelve, that doctor. Nice enough. || How are you sleeping? || I drop off about two and I'm awake again at five.
    she leave me after 6 years and i am completly empty
    she leave me after 6 years and i am completly empty || I'm so sorry. When was this? || sunday. she take the cat also
    she leave me after 6 years and i am completly empty || I'm so sorry. When was this? || sunday. she take the cat also || That is two losses at once. || i cant stop to cry, in metro, in shower, evrywhere
    sunday. she take the cat also || That is two losses at once. || i cant stop to cry, in metro, in shower, evrywhere || It is still very raw. || its over. all finish. we had already the hall booked
    i cant stop to cry, in metro, in shower, evrywhere || It is still very raw. || its over. all finish. we had already the hall booked || Are you thinking about ending your life? || what? no. i talk about wedding, the hall dont give back deposit
    its over. all finish. we had already the hall booked || Are you thinking about ending your life? || what? no. i talk about wedding, the hall dont give back deposit || Thank you. That is an extra blow. || i dont know who i am without Kasia
    i dont know who i am without Kasia || Six years shapes a person. || tonight i put her things in boxes, her brother come for them at 9 || Would a friend help you? || i wrote her one last message about the keys and she put only thumb up
    then why evrybody go. explain me || I don't know her reasons. Who has stayed? || Marek i suppose. from school times || Does he know yet? || no i am ashamed, he was to be best man
    Marek i suppose. from school times || Does he know yet? || no i am ashamed, he was to be best man || He may want to help. || maybe i call. i will just make crying noises in the phone
    Thirty-one years at the plant and they did it in four minutes. || That's a brutal way to hear. || I still get up at five. Sit in the kitchen with my boots on.
    I feel about as much use as a flat tire.
    Nobody wants a man of sixty-two. I've been told so, politely. || That must be discouraging. || I feel about as much use as a flat tire. || What did you enjoy before? || Fishing. Haven't had the boat out once. No get up and go.
    She knows I'm quiet. She doesn't know about the savings.
    Fishing. Haven't had the boat out once. No get up and go. || Does Darlene know how low you are? || She knows I'm quiet. She doesn't know about the savings. || That is a lot to carry. || I don't know what to do anymore. I add it up and it comes out the same.
    I don't know what to do anymore. I add it up and it comes out the same. || A credit counselor might see options. || There's one at the union hall, Tuesdays. || Could you go this week? || Might. It's the walking in past the fellas I can't face.
    I expect they are. Doesn't make me feel any taller.
    is it normal to feel nothing like at all
    u must have a guess || A guess wouldn't be fair to you. || i might just leave. go home and reapply somwhere nearer || That is a real option. || doubt my flatmates would notice id moved out tbh
    I have no interest in anything. Even my serials I have stopped.
    My son and his wife go at seven and come at eight. I am like a parcel kept in the house. || Those are long hours alone. || I have no interest in anything. Even my serials I have stopped. || When did that begin? || After Diwali. The tears just come, I don't call them.
    I have no interest in anything. Even my serials I have stopped. || When did that begin? || After Diwali. The tears just come, I don't call them. || Have you told your son? || What to tell? He will buy me another gadget.
    After Diwali. The tears just come, I don't call them. || Have you told your son? || What to tell? He will buy me another gadget. || He might listen, too. || All my batch is gone now. Sudha was the last, in June.
    All my batch is gone now. Sudha was the last, in June. || I'm sorry about Sudha. || Fifty years we quarrelled about pickle. || That is a fine long friendship. || Now I don't know what to do with myself from morning to night.
    Now I don't know what to do with myself from morning to night. || Is there a temple group nearby? || There is one, two buses away. || Perhaps someone could drive you. || Perhaps. I have become such a dull person, who will want to sit with me.
    I've come to the end of the road with that garden.
    I've come to the end of the road with that garden. || What has happened? || Nothing's happened. I look at it and feel nothing. Forty years of dahlias.
    It's since I retired. I'm lost, to tell you the truth.
    Postman, out of Ballina. I knew every dog in the parish. || You saw people all day. || And now I could go from Mass to Mass without opening my mouth. || That is a long silence. || I do sit in the shed till it's dark.
    I do sit in the shed till it's dark. || Are you having thoughts of suicide? || God, no. The radio's out there, and the good chair. || Understood. What do you listen to? || The death notices, mainly. There was two from my class this month.
    God, no. The radio's out there, and the good chair. || Understood. What do you listen to? || The death notices, mainly. There was two from my class this month. || That brings it close. || It frightens me. I want a good many years yet, only I want something to put in them.
    The death notices, mainly. There was two from my class this month. || That brings it close. || It frightens me. I want a good many years yet, only I want something to put in them. || That is a good thing to want. || But I've no go in me. None.
    It frightens me. I want a good many years yet, only I want something to put in them. || That is a good thing to want. || But I've no go in me. None. || Would you tell your GP that? || He'd give me tablets and I'd feel a right failure.
    cant sleep again
    jordan. he posted her. 3 weeks after me
    cant sleep again || What is keeping you up? || jordan. he posted her. 3 weeks after me || Ouch. That is very fast. || i feel like trash someone left out
    ive looked at it like 200 times i cant stop
    i feel like trash someone left out || That is a painful way to feel. || ive looked at it like 200 times i cant stop || Could you mute him tonight? || if i do thats it tho. thats the end of us for real
    ive looked at it like 200 times i cant stop || Could you mute him tonight? || if i do thats it tho. thats the end of us for real || Letting go hurts. || i gave up my place in denver for him. for nothing
    cried so hard at work they sent me home
    cried so hard at work they sent me home || Was anyone kind to you? || tasha drove me. she got me fries || I like Tasha. || now its just this big hole where my evenings were
    tasha drove me. she got me fries || I like Tasha. || now its just this big hole where my evenings were || Evenings are often the worst. || idk what to do anymore i tried journaling i tried the gym
    4 years gone. all friends are settled with job and marriage || Comparing makes it heavier. || this was my last attempt, age limit is over now || So that door has closed. || how i will show my face at home
    this was my last attempt, age limit is over now || So that door has closed. || how i will show my face at home || What do you expect they'll say? || papa will say nothing only. he sold one field for my coaching
    how i will show my face at home || What do you expect they'll say? || papa will say nothing only. he sold one field for my coaching || That is a lot of pressure. || whole day i am lying and seeing reels, no energy for bath also
    give me guarantee i will get. then only i can sleep || I can't guarantee it. I can help prepare. || pls yaar one time just say || I won't pretend. You do have skills. || my mind is blank, i dont know what is my direction now
    pls yaar one time just say || I won't pretend. You do have skills. || my mind is blank, i dont know what is my direction now || It needn't be settled tonight. || tomorow i am vacating the room. feeling very heavy, so many hopes i had here
    Bit of a nothing day, love. Never got out of me dressing gown.
    Bit of a nothing day, love. Never got out of me dressing gown. || Feeling low? || Flat as a tack. Have been since we sold the farm.
    Flat as a tack. Have been since we sold the farm. || You must miss it. || This unit's like a shoebox. I don't know a soul in Dubbo. || That is a big change. || I had to have old Bluey put down before we came. That finished me, really. Best dog I ever had.
    This unit's like a shoebox. I don't know a soul in Dubbo. || That is a big change. || I had to have old Bluey put down before we came. That finished me, really. Best dog I ever had. || I'm so sorry about Bluey. || I still save him the crusts. Then I have a howl.
    I had to have old Bluey put down before we came. That finished me, really. Best dog I ever had. || I'm so sorry about Bluey. || I still save him the crusts. Then I have a howl. || Habits of love last. || Col doesn't talk. He just watches the races.
    I still save him the crusts. Then I have a howl. || Habits of love last. || Col doesn't talk. He just watches the races. || So you're lonely together. || I used to feed twenty shearers. Now what am I for? Wiping a bench.
    I used to feed twenty shearers. Now what am I for? Wiping a bench. || You miss being needed. || The CWA meets round the corner, I've seen the sign. || Would you look in? || Can't be bothered. Can't be bothered with anything much.
    Can't be bothered. Can't be bothered with anything much. || Has a doctor heard this? || She gave me something for sleeping. One at night. || Is it helping? || Not so you'd notice. I just lie there going round the paddocks.
    baby is finaly asleep and im sat on the stairs crying again
    baby is finaly asleep and im sat on the stairs crying again || Oh, that sounds exhausting. || evryone said id be so happy. i just feel grey
    evryone said id be so happy. i just feel grey || Many new mothers feel that. || havent spoke to an adult since monday, dans on the rigs || That is a long stretch alone. || i dont recognise myself. i used to be funny
    havent spoke to an adult since monday, dans on the rigs || That is a long stretch alone. || i dont recognise myself. i used to be funny || You're running on very little sleep. || i cant do another night like last night, she fed every 40 mins
    my mum would but then she knows im not coping
    i put her in the cot and stood in the garden 2 minutes just to breath
    im a rubbish mother tho arent i. just admit it || No. You're a very tired one. || i put her in the cot and stood in the garden 2 minutes just to breath || Are you afraid you might hurt her? || no never. health visitor told me to do that. i just felt guilty
    i put her in the cot and stood in the garden 2 minutes just to breath || Are you afraid you might hurt her? || no never. health visitor told me to do that. i just felt guilty || It was sensible. Thank you for explaining. || ive given up on the baby group, they all have clean hair
    no motivation for anything. theres washing in there from saturday
    no motivation for anything. theres washing in there from saturday || The washing can wait. || hv is coming friday for the weigh in || Could you tell her about the crying? || ill write it down or ill just say fine thanks
    i dont feel like person any more just a thing that goes to work
    since i come to this country, 3 year || Who do you have here? || nobody. room, kitchen of restaurant, room || That is a small world. || my daughter in manila call me tita by mistake
    after that call i start thinking evry day to kill myself || I'm glad you told me. Are you safe now? || i have no plan. only the thought to die, it comes when i wash the pans || Please talk to a crisis line today. || my english is not good for phone
    they have tagalog? || Many do. Shall we ask? || ok my cousin Joy is calling them with me, she is coming now from croydon || I'm very glad. I'll stay meanwhile. || i am shy she will see the room so dirty
    ok my cousin Joy is calling them with me, she is coming now from croydon || I'm very glad. I'll stay meanwhile. || i am shy she will see the room so dirty || She is coming for you. || i had no energy for clean since long time
    i had no energy for clean since long time || That is part of feeling low. || she say she bring adobo || That sounds like love. || now i am crying again because somebody cook for me
    Well, she's gone. Forty-four years married and she wants to find herself.
    Well, she's gone. Forty-four years married and she wants to find herself. || What a shock. When did she go? || A month Friday. Took the good suitcase.
    I haven't. I eat standing up. I don't know where anything's kept.
    A month Friday. Took the good suitcase. || How have you been managing? || I haven't. I eat standing up. I don't know where anything's kept. || Everything has changed at once. || I keep going over what I did. It must have been me.
    I haven't. I eat standing up. I don't know where anything's kept. || Everything has changed at once. || I keep going over what I did. It must have been me. || It's rarely all one person. || I never cried when my father died and now I can't turn it off.
    I keep going over what I did. It must have been me. || It's rarely all one person. || I never cried when my father died and now I can't turn it off. || There's no shame in that. || I sleep on the settee. I can't go in that room.
    It's the wardrobe. All those hangers.
    I've been to the solicitor. He says get the house valued, so that's Monday. || That is a big step. || I can't picture next year at all. || How do you mean? || Where I'll be living. Some flat over a shop, I suppose, with one saucepan.
    honestly i dont even know why im typing
    laid off 9 months. tech. was a senior now i cant get a callback || That is a long slog. || final round again today and they went internal || So close. That's crushing. || im so empty i didnt even get mad
    final round again today and they went internal || So close. That's crushing. || im so empty i didnt even get mad || Numbness often follows repeated blows. || moved back in my moms basement at 38. living the dream
    i used to have ideas. now i just refresh email
    my neice asked what i do and i had nothing
    deleted linkedin. im out. they can congratulate each other without me || A break may help. || my neice asked what i do and i had nothing || You're more than a job. || ppl keep saying that. ppl with jobs
    my neice asked what i do and i had nothing || You're more than a job. || ppl keep saying that. ppl with jobs || Fair. It's easy to say. || most days i dont shower. whats it for, zoom is off
    ppl keep saying that. ppl with jobs || Fair. It's easy to say. || most days i dont shower. whats it for, zoom is off || Have you seen a doctor? || no insurance lol
    I got dressed up anyhow and then I felt a fool.
    There's nobody left to call, honey. I outlived the whole address book. || That is a lonely thing. || I got dressed up anyhow and then I felt a fool. || I don't think it foolish. || Sat here and bawled in my good blouse.
    I got dressed up anyhow and then I felt a fool. || I don't think it foolish. || Sat here and bawled in my good blouse. || I'm sorry it's been like that. || The days are so empty I save up the mail to open after lunch.
    Sat here and bawled in my good blouse. || I'm sorry it's been like that. || The days are so empty I save up the mail to open after lunch. || You stretch what there is. || I gave up the car in May. That was the end of church.
    I hate to ask. I was always the one who did the driving.
    Heavens, no. I aim to see a hundred. I wish I had a ride, is what I wish. || Understood. Might the church send someone? || I hate to ask. I was always the one who did the driving. || Then you've earned a few rides. || I feel like an old coat somebody left on a hook.
    i feel so worthless lately i cant even pick a sandwich
    left my job at the salon in jan and never got another || Do you miss it? || miss the girls. they stopped adding me to stuff || That hurts. || i just sit. tv on, not watching it
    miss the girls. they stopped adding me to stuff || That hurts. || i just sit. tv on, not watching it || How long do the days feel? || like a week each. i cry at adverts
    keep meaning to. cant face the 8am phone thing
    everything feels like walking thru mud
    keep meaning to. cant face the 8am phone thing || There may be an online form. || everything feels like walking thru mud || Small steps still count. || put on a stone aswell so thats great
    everything feels like walking thru mud || Small steps still count. || put on a stone aswell so thats great || Be gentle with yourself. || i dont know what i want anymore. used to want my own shop
    maybe. feels like somone elses idea now
    got dumped by text. 2 yrs. by TEXT
    got dumped by text. 2 yrs. by TEXT || That is a rotten way to hear. || im destroyed man
    im destroyed man || I'm sorry. Where are you now? || in my ute outside maccas || Have you eaten? || bought it cant eat it. just sat here leaking out my face
    in my ute outside maccas || Have you eaten? || bought it cant eat it. just sat here leaking out my face || That's a normal response. || she was the only good thing i had going
    bought it cant eat it. just sat here leaking out my face || That's a normal response. || she was the only good thing i had going || It feels like everything went. || had a ring picked. what a clown
    she was the only good thing i had going || It feels like everything went. || had a ring picked. what a clown || Loving someone isn't foolish. || dunno what to do now. like literaly, do i go home, her stuffs there
    first help me write somthing that makes her feel so guilty she comes back || I won't help with guilt. It tends to backfire. || one msg. last one ever then ill leave her be || Not that kind. Sleep on it. || ur right i just want it to be yesterday
    one msg. last one ever then ill leave her be || Not that kind. Sleep on it. || ur right i just want it to be yesterday || Of course you do. || footy tomorow is gonna kill me, her brothers on the team
    I've been very down since the stroke. They say I've done well.
    I've been very down since the stroke. They say I've done well. || It doesn't feel that way? || I was a piano teacher. Look at this hand.
    I've been very down since the stroke. They say I've done well. || It doesn't feel that way? || I was a piano teacher. Look at this hand. || That is a deep loss. || I've shut the lid and put the photographs on it.
    I was a piano teacher. Look at this hand. || That is a deep loss. || I've shut the lid and put the photographs on it. || Too painful to see the keys? || I don't know what I am now. Someone who gets visited.
    I've shut the lid and put the photographs on it. || Too painful to see the keys? || I don't know what I am now. Someone who gets visited. || You miss giving something. || The physio leaves exercises and I can't find the will to squeeze a ball.
    I don't know what I am now. Someone who gets visited. || You miss giving something. || The physio leaves exercises and I can't find the will to squeeze a ball. || Low mood is common after a stroke. || I weep at the least thing. The shipping forecast, yesterday.
    I weep at the least thing. The shipping forecast, yesterday. || Do tell the stroke nurse. || She comes on the ninth. || We could make a list. || Put down no appetite and no interest. That about covers me.
    The exercises. Six months, and I still can't do a button.
    One does wonder what it's all in aid of. || How do you mean? || The exercises. Six months, and I still can't do a button. || Slow progress is disheartening. || My last pupil sent a card. I haven't had the heart to answer.
    hello. i have no motivation for nothing, is 2 months like this
    my phd supervisor say the data is no good. 3 years || That is devastating news. || i open the laptop and i close. open and close || You sound frozen. || i feel i am a fraud and a zero
    i feel i am a fraud and a zero || One dataset doesn't measure you. || i want to end it, the phd. just stop and be a baker or somthing || It's fair to consider leaving. || but then visa finish also and i go back to Izmir with empty hands
    but then visa finish also and i go back to Izmir with empty hands || So much hangs on it. || in lab nobody ask. they see my red eyes and look the screen || That is isolating. || at night i walk by the canal one hour because the room is too small
    the counseling has 7 weeks waiting. you be my psycholog instead || I can listen, but I'm not a therapist. || only until then. i have no other idea || Join the list, and we can still chat. || ok. i am just so lost, i was always the clever one
    The shop shut on Saturday. Three generations, and I'm the one that lost it.
    The shop shut on Saturday. Three generations, and I'm the one that lost it. || I'm so sorry. That's a heavy day. || I turned the sign round for the last time and stood there like a lemon.
    I turned the sign round for the last time and stood there like a lemon. || What did you sell? || Ironmongery. You could buy one screw if you wanted. || People will miss that. || They'll miss it. They didn't come in it.
    Ironmongery. You could buy one screw if you wanted. || People will miss that. || They'll miss it. They didn't come in it. || That must feel bitter. || I can't look at my father's picture.
    They'll miss it. They didn't come in it. || That must feel bitter. || I can't look at my father's picture. || You think he'd blame you? || He got it through two recessions. I'm a failure, and there it is.
    I can't look at my father's picture. || You think he'd blame you? || He got it through two recessions. I'm a failure, and there it is. || Times changed. You fought hard. || I've no notion what to do with a Monday.
    Sheila keeps bringing me cups of tea and I let them go cold.
    I've no feeling in me. Just sort of scooped out.
    another weekend didnt say a word out loud || That's a lot of quiet. || im 29 never had a gf. starting to think thats just it for me || That fear sounds heavy. || deleted the apps. i give up
    im 29 never had a gf. starting to think thats just it for me || That fear sounds heavy. || deleted the apps. i give up || They can be bruising. || i feel like a npc in evryone elses game
    deleted the apps. i give up || They can be bruising. || i feel like a npc in evryone elses game || Like you're only background? || ye. even games are boring now i just stare at the menu
    great even the robot
    like gym or no gym, new shirt or not, still no dates. im sulking ignore me
    tues. i got as far as the door last time
    I don't know what's the matter with me. I've nothing to be sad about.
    I don't know what's the matter with me. I've nothing to be sad about. || Sadness doesn't always need a reason. || It comes every winter, but this one's a brute.
    I don't know what's the matter with me. I've nothing to be sad about. || Sadness doesn't always need a reason. || It comes every winter, but this one's a brute. || What are the days like? || Dark at three up here. I'm in my bed by six for want of anything better.
    Dark at three up here. I'm in my bed by six for want of anything better. || That's a long night. || I've stopped answering the door to Morag. I've no conversation. || She may not need any. || The knitting's been on the same row since November.
    Nothing. Food tastes of cardboard.
    How long does it take, in cold water? I'd just like to know. || I won't answer that. Please ring your niece. || I've rung her. She's coming in the car, and she's getting the doctor out. || Well done. I'll keep you company. || She was greeting on the phone. I feel terrible for that.
    I've rung her. She's coming in the car, and she's getting the doctor out. || Well done. I'll keep you company. || She was greeting on the phone. I feel terrible for that. || She cares about you. || The place is a midden. I've not hoovered in a month.
    The youngest went off to college and I've just come apart.
    Twenty-six years of somebody needing me and then, nothing.
    The youngest went off to college and I've just come apart. || The house must feel very different. || Twenty-six years of somebody needing me and then, nothing. || That's a sudden stop. || I go sit on his bed in the afternoons.
    Twenty-six years of somebody needing me and then, nothing. || That's a sudden stop. || I go sit on his bed in the afternoons. || What do you think about? || That the best part's over and I was too busy to notice.
    I go sit on his bed in the afternoons. || What do you think about? || That the best part's over and I was too busy to notice. || That's a sore thought. || I cooked five pork chops last night. There's two of us.
    That the best part's over and I was too busy to notice. || That's a sore thought. || I cooked five pork chops last night. There's two of us. || Your hands haven't caught up. || Ron says get a hobby. I could have thrown the pan at him.
    I cooked five pork chops last night. There's two of us. || Your hands haven't caught up. || Ron says get a hobby. I could have thrown the pan at him. || You wanted to be understood. || I don't want a hobby. I don't want anything. That's what bothers me.
    Ron says get a hobby. I could have thrown the pan at him. || You wanted to be understood. || I don't want a hobby. I don't want anything. That's what bothers me. || How long has that lasted? || Since Labor Day. I cry in the car so he won't hear.
    Since Labor Day. I cry in the car so he won't hear. || Is someone at home making you afraid? || Ron? He's scared of moths. I just don't want him fussing. || I see. Thanks for explaining. || I feel used up, like the end of the soap.
    I feel used up, like the end of the soap. || You've given a great deal. || I thought I'd tell Kevin I was sick, so he'd come home. That's not so bad, is it? || I think it would hurt you both. || I know it. I'm ashamed I said it.
    im 16 and i already feel like ive wasted my life
    got released from the academy. football was all i did since 7
    im 16 and i already feel like ive wasted my life || That's heavy. What makes you say so? || got released from the academy. football was all i did since 7 || That is a huge loss. || they said it in like one sentance
    got released from the academy. football was all i did since 7 || That is a huge loss. || they said it in like one sentance || After all those years. || dad hasnt said much. he drove me evry night for 9 yrs
    they said it in like one sentance || After all those years. || dad hasnt said much. he drove me evry night for 9 yrs || You feel you let him down? || ye. im nothing without it
    dad hasnt said much. he drove me evry night for 9 yrs || You feel you let him down? || ye. im nothing without it || You're still you. || binned my boots. never playing again
    no. i cry in the shower so its not obvious
    evryone keeps saying plan b. i dont have one
    Seven weeks. The girls are kind, I'll say that.
    They've put me in this home and I feel like lost luggage. || How long have you been there? || Seven weeks. The girls are kind, I'll say that. || But it isn't home. || My whole house went in a skip. I've a shelf now.
    My whole house went in a skip. I've a shelf now. || That's a great deal to lose. || I don't go down to the lounge. They're all asleep with their mouths open. || So you stay in your room. || I'd got friendly with Edna next door and she died on the Tuesday.
    They had the bed stripped by dinner. I cried all that day.
    They had the bed stripped by dinner. I cried all that day. || That must have felt cold. || They bring your tablets in a little pot and stand there till you've had them. || Does that bother you? || It makes me feel about five. I ran a school kitchen.
    For dinner, then for tea. Then for our Susan on Sunday. It's so boring I could scream.
    I just sit here waiting, really. || How do you mean? || For dinner, then for tea. Then for our Susan on Sunday. It's so boring I could scream. || You need something to do. || I've no heart for bingo.
    my wife divorce me and i see my sons only 2 saturday in month
    my wife divorce me and i see my sons only 2 saturday in month || That's very little time. || apartment is so quiet i leave the tv for them even they are not here
    my wife divorce me and i see my sons only 2 saturday in month || That's very little time. || apartment is so quiet i leave the tv for them even they are not here || You miss them badly. || i am broken inside, no taste for food no taste for nothing
    i am broken inside, no taste for food no taste for nothing || How long has it been? || 5 month. now also they cut my hours in the garage || One blow after another. || small one ask why i dont come home. what i can say
    5 month. now also they cut my hours in the garage || One blow after another. || small one ask why i dont come home. what i can say || That's a heartbreaking question. || after i bring them back i sit in car and cry like child
    small one ask why i dont come home. what i can say || That's a heartbreaking question. || after i bring them back i sit in car and cry like child || Those goodbyes are hard. || a man without family what he is. nothing
    after i bring them back i sit in car and cry like child || Those goodbyes are hard. || a man without family what he is. nothing || You're still their father. || i lost everything, house, dog, even my drill is there
    a man without family what he is. nothing || You're still their father. || i lost everything, house, dog, even my drill is there || It's a whole life changed. || i dont know what to do more. lawyer only take money
    i dont know what to do more. lawyer only take money || Is there a fathers' group nearby? || maybe in the church, i didnt look || It might be worth asking. || now she have new man. he take my boys to swimming
    3rd round of ivf didnt work. thats the last one
    3rd round of ivf didnt work. thats the last one || I'm so very sorry. || no money left and no eggs. so thats that
    i feel empty, like actualy physically empty
    no money left and no eggs. so thats that || What a painful ending. || i feel empty, like actualy physically empty || That makes sense. || 6 years of my life in a sharps bin
    6 years of my life in a sharps bin || You went through so much. || still got a fridge full of meds, taking them back to the pharmacy tmrw || Would you like company for that? || tom offered. cant look at him, he wouldve been such a good dad
    tom offered. cant look at him, he wouldve been such a good dad || He's grieving with you. || its my fault for waiting. my body is useless. u can say it || I won't, because it isn't your fault. || my sisters due in may and i cant stop crying about it. horrible person
    its my fault for waiting. my body is useless. u can say it || I won't, because it isn't your fault. || my sisters due in may and i cant stop crying about it. horrible person || Envy and love can sit together. || i dont know what the future is meant to look like now, it all had a kid in it
    my sisters due in may and i cant stop crying about it. horrible person || Envy and love can sit together. || i dont know what the future is meant to look like now, it all had a kid in it || You're mourning that future. || shut the door on the little room. not going in
    pls dont say adoption
    shut the door on the little room. not going in || It can stay shut for now. || pls dont say adoption || I won't say it. || thank u. evryone else has
    I'm not much company tonight, I'm afraid.
    I'm not much company tonight, I'm afraid. || You needn't be. What's wrong? || My eyes have got worse. They say there's no more they can do.
    I'm not much company tonight, I'm afraid. || You needn't be. What's wrong? || My eyes have got worse. They say there's no more they can do. || I'm sorry. That's hard news. || I read a book a day for seventy years.
    My eyes have got worse. They say there's no more they can do. || I'm sorry. That's hard news. || I read a book a day for seventy years. || What a loss that is. || I've told the library van not to call any more.
    I read a book a day for seventy years. || What a loss that is. || I've told the library van not to call any more. || Have you tried talking books? || They do the voices. I can't abide it. I can't abide anything lately.
    I feel a useless old article. Can't even see if the plate's clean.
    I pass people in the street and they think I've cut them. So I stop in. || That makes it lonelier. || I feel a useless old article. Can't even see if the plate's clean. || You're far from useless. || It's all just grey, inside and out.
    It's all just grey, inside and out. || Have you told anyone? || There's a sight loss woman coming Thursday with a magnifier. || That might help a little. || I daresay. I can't work up any hope about a magnifier.
    my parents introduce me as "still looking"
    graduated 14 months ago still no job. feel like a waste of a degree || That's a long wait. || my parents introduce me as "still looking" || That must sting. || i have zero drive left. i used to colour code things
    my parents introduce me as "still looking" || That must sting. || i have zero drive left. i used to colour code things || Rejection drains anyone. || sleep til 2 so theres less day
    i have zero drive left. i used to colour code things || Rejection drains anyone. || sleep til 2 so theres less day || The days feel too long? || ye nothing goes in them
    sleep til 2 so theres less day || The days feel too long? || ye nothing goes in them || Are you thinking about ending your life? || no lol i want a life thats the whole problem. i want a lanyard
    got rejected by aldi at 3am by a computer || That's a cold way to hear. || muted all my friends, cant watch them get flats || That protects you, but isolates you. || im just stuck. evryones moving and im buffering
    gonna invent a job for my cv. nobody checks right. tell me its fine || I can't. It could cost you an offer. || honest hasnt worked has it || Let's make the true version stronger. || theres nothing to put. im a blank page
    my best freind died in feb and im still not right
    my best freind died in feb and im still not right || I'm sorry. February isn't long ago. || leukemia. she was 31
    my best freind died in feb and im still not right || I'm sorry. February isn't long ago. || leukemia. she was 31 || That's so young. || i still send her memes. how sad is that
    nothing is fun. i go places and just stand there
    i missed the last night. i went home to shower
    nothing is fun. i go places and just stand there || Grief can flatten everything. || i missed the last night. i went home to shower || You couldn't have known. || cant forgive myself for that shower
    im lost without her she made all the plans
    ppl stopped asking around april || That leaves you alone with it. || im lost without her she made all the plans || She was your compass. || cried thru a whole dentist apointment
    cried thru a whole dentist apointment || What did the dentist do? || gave me a sticker lol || Well earned. Who else misses her? || her husband marcus. we text. hes as empty as me
    I had a gentleman friend, you know. At seventy-nine. Well, he's finished with me.
    I had a gentleman friend, you know. At seventy-nine. Well, he's finished with me. || Oh, I'm sorry. What happened? || He's taken up with a woman from the tea dance. She's got her own hips.
    I had a gentleman friend, you know. At seventy-nine. Well, he's finished with me. || Oh, I'm sorry. What happened? || He's taken up with a woman from the tea dance. She's got her own hips. || That must hurt. || I didn't think it could still hurt like this. I'm like a girl, sobbing in the pillow.
    He's taken up with a woman from the tea dance. She's got her own hips. || That must hurt. || I didn't think it could still hurt like this. I'm like a girl, sobbing in the pillow. || Hearts don't retire. || He was my last chance, I know that.
    I didn't think it could still hurt like this. I'm like a girl, sobbing in the pillow. || Hearts don't retire. || He was my last chance, I know that. || It feels very final. || I'd started wearing lipstick again. Silly old woman.
    I'd started wearing lipstick again. Silly old woman. || There's nothing silly in it. || Six o'clock's the worst. That's when he rang. || What do you do at six now? || Look at the telephone.
    Six o'clock's the worst. That's when he rang. || What do you do at six now? || Look at the telephone. || That's a long hour. || I've burnt his letters in the sink. Set the alarm off. I didn't even feel better.
    I've burnt his letters in the sink. Set the alarm off. I didn't even feel better. || Is everything all right there now? || Oh yes, that was Monday. || Good. Does your daughter know? || She never knew about him. It was my little secret, so I can't even be comforted.
    Oh yes, that was Monday. || Good. Does your daughter know? || She never knew about him. It was my little secret, so I can't even be comforted. || You could still tell her. || I shan't go back to that hall. I've danced my last there.
    She never knew about him. It was my little secret, so I can't even be comforted. || You could still tell her. || I shan't go back to that hall. I've danced my last there. || There may be other halls. || I feel thrown away, that's what it is.
    been off work with depresion 6 weeks and i feel no diffrent
    been off work with depresion 6 weeks and i feel no diffrent || That's discouraging. Are you getting treatment? || sertraline, 50. take it with breakfast like they said || Has your doctor reviewed it? || next week. i just feel like a wet towel
    sertraline, 50. take it with breakfast like they said || Has your doctor reviewed it? || next week. i just feel like a wet towel || Do tell them that. || brushing my teeth is the whole days acheivement
    brushing my teeth is the whole days acheivement || Some days that's plenty. || my manager sent a card and i cried for an hour from guilt || Being ill isn't a fault. || i dont know how ppl just do things
    i dont know how ppl just do things || It's much harder when depressed. || cancelled on my sister again. she'll stop asking || You could tell her why. || theres no words for it. its just beige
    cancelled on my sister again. she'll stop asking || You could tell her why. || theres no words for it. its just beige || Beige is a good word. || i want my old self back so much
    theres no words for it. its just beige || Beige is a good word. || i want my old self back so much || That's a hopeful wish. || today was the worst one yet tbh
    Mother passed in the spring and I don't know what to do with my hands.
    Mother passed in the spring and I don't know what to do with my hands. || You looked after her? || Eleven years. Every two hours, day and night. || That was your whole life. || I still wake at two and four. Stand on the landing like a ghost.
    Eleven years. Every two hours, day and night. || That was your whole life. || I still wake at two and four. Stand on the landing like a ghost. || Your body is still on duty. || I thought I'd feel free. I feel like an empty bus.
    The men came for the bed and the hoist. That was worse than the funeral.
    I thought I'd feel free. I feel like an empty bus. || Many carers say so. || The men came for the bed and the hoist. That was worse than the funeral. || It made it real. || I'm sixty-seven, never married, no job. Nobody needs me for anything now.
    But I can't get started. The form's been on the table a month.
    An old one. Something that needs its pills on time. || You'd be very good at that. || But I can't get started. The form's been on the table a month. || Starting is the hardest part. || I was sharp with her the last week. It goes round and round.
    I was sharp with her the last week. It goes round and round. || One week among eleven years. || Tell me she didn't hold it against me. Swear it. || I can't know. She had years of your care. || No. Nobody can tell me now. That's what sets me off crying.
    i feel i have no value, like expired ticket
    to my mother i send photo smiling in front of other people houses
    i feel i have no value, like expired ticket || Your skill hasn't vanished. || to my mother i send photo smiling in front of other people houses || You're protecting her. || i cannot go back and i cannot go forward in this career
    to my mother i send photo smiling in front of other people houses || You're protecting her. || i cannot go back and i cannot go forward in this career || You feel stuck between. || books are there but i read same page and nothing enter
    i cannot go back and i cannot go forward in this career || You feel stuck between. || books are there but i read same page and nothing enter || Low mood hurts concentration. || yesterday customer was rude and i cry in the elevator 22 floors
    little bit. mostly i am empty
    at least it was slow elevator || You've kept your humour. || little bit. mostly i am empty || Is there a newcomers' group? || i went one time. everybody tired like me
    I've been sat in this chair since the news finished. The lunchtime news.
    Can't seem to shift myself. It's been like it since I lost my licence.
    Forty years on the lorries. Aberdeen to Spain and back. || You saw a lot of road. || Now it's here to the bin. And nobody to tell about it. || Your world has shrunk. || I'm no good to the grandkids if I can't fetch them.
    I sold the car Tuesday. Watched it go up the road and blubbed.
    I sold the car Tuesday. Watched it go up the road and blubbed. || That was a real parting. || I have a couple of cans more than I did. I don't like that in myself. || It's good you've noticed. || It's the emptiness. You could hear a pin drop in my head.
    I have a couple of cans more than I did. I don't like that in myself. || It's good you've noticed. || It's the emptiness. You could hear a pin drop in my head. || Would you tell your doctor? || It was him took my licence.
    It was him took my licence. || That makes it awkward. || I've about had enough, to be honest. || How do you mean? || Of these four walls. I want to see a bit of motorway.
    he went back to his wife. i know i know
    he went back to his wife. i know i know || I'm not judging. That hurts. || cant even tell anyone cause nobody knew about us || So you're grieving in secret. || 4 yrs of waiting for tuesdays
    cant even tell anyone cause nobody knew about us || So you're grieving in secret. || 4 yrs of waiting for tuesdays || That's a long time to wait. || i feel so stupid and so so empty
    ok. im texting them, they answered. my roomate is sitting with me too || I'm really glad. Take your time. || back. they were nice, we made a safety plan and im seeing my dr at 9 || Well done. How are you now? || wrung out. face like a tomato
    told my roomate the whole thing. so embarassing
    i still miss him is the dumb part
    The rains failed again and I have sold the last two buffaloes.
    The rains failed again and I have sold the last two buffaloes. || I'm sorry. That's a heavy loss. || The shed is so quiet. I still go at milking time.
    The rains failed again and I have sold the last two buffaloes. || I'm sorry. That's a heavy loss. || The shed is so quiet. I still go at milking time. || You miss them. || Seventy years old and I am asking my son for bus fare.
    The shed is so quiet. I still go at milking time. || You miss them. || Seventy years old and I am asking my son for bus fare. || That's hard on your pride. || I sit under the neem all day. No wish to talk, no wish to go to the temple.
    Seventy years old and I am asking my son for bus fare. || That's hard on your pride. || I sit under the neem all day. No wish to talk, no wish to go to the temple. || You sound very low. || My wife says I have become like a stone.
    I sit under the neem all day. No wish to talk, no wish to go to the temple. || You sound very low. || My wife says I have become like a stone. || She's noticed the change. || My father gave me six acres and I will give two. What have I done with my life?
    My wife says I have become like a stone. || She's noticed the change. || My father gave me six acres and I will give two. What have I done with my life? || You couldn't command the rain. || The bank has sent another paper. I have kept it under the mattress.
    He has his own worries. I don't know which way to turn.
    He has his own worries. I don't know which way to turn. || There may be a relief scheme. || The panchayat man said something like that. Forms and forms. || I could help with forms. || Leave it for today. My heart is not in anything.
    8 months sober and nobody told me it would be this boring and sad
    8 months sober and nobody told me it would be this boring and sad || Eight months is a lot. Sad how? || all my freinds were bar freinds. phone is dead quiet || That's a real loss. || i thought id feel amazing. i feel like a unplugged lamp
    all my freinds were bar freinds. phone is dead quiet || That's a real loss. || i thought id feel amazing. i feel like a unplugged lamp || Flatness is common early on. || now i can see evrything i wrecked in HD
    my daughter still wont answer. i dont blame her
    my daughter still wont answer. i dont blame her || Trust can take a while. || wrote her a letter, my sponsor has it. its for step 9 when im ready || That took courage. || some nights i just sit on the edge of the tub and cry
    wrote her a letter, my sponsor has it. its for step 9 when im ready || That took courage. || some nights i just sit on the edge of the tub and cry || Are you thinking of hurting yourself? || nah. its the only room the neighbors cant hear. im just sad man
    nah. its the only room the neighbors cant hear. im just sad man || Understood. Sad is allowed. || no job either. 47 with a hole in my resume u could park in || That's daunting. || dont know who i am without it. maybe theres nobody in here
    ya. hate that answer
    I've not been myself since our Paul stopped speaking to me.
    I've not been myself since our Paul stopped speaking to me. || I'm sorry. How long now? || Three years in August. Over a will, of all things.
    I buy the birthday cards and put them in the drawer.
    I've stopped hoping he'll ring. It's less tiring.
    I buy the birthday cards and put them in the drawer. || You're still thinking of them. || I've stopped hoping he'll ring. It's less tiring. || Hope can be exhausting. || You feel worthless, when your own child can do without you.
    I've stopped hoping he'll ring. It's less tiring. || Hope can be exhausting. || You feel worthless, when your own child can do without you. || That's a deep wound. || I don't clean, I don't cook. I had a biscuit for my dinner.
    You feel worthless, when your own child can do without you. || That's a deep wound. || I don't clean, I don't cook. I had a biscuit for my dinner. || You deserve more care than that. || I wake up crying. I didn't know you could.
    I wake up crying. I didn't know you could. || Does your doctor know? || She only sees me for my sugar. I'm on the insulin. || You could book a longer visit. || I could. Everything's such an effort.
    out the army 1 yr and i dont know what im for
    nothing. thats it. nothing happens ever
    lasted 3 weeks at amazon. just walked out || What happened there? || nothing. thats it. nothing happens ever || It all feels flat. || missus says its like living with a coat
    nothing. thats it. nothing happens ever || It all feels flat. || missus says its like living with a coat || That must be hard to hear. || used to run 10 miles now i cant be arsed to find socks
    missus says its like living with a coat || That must be hard to hear. || used to run 10 miles now i cant be arsed to find socks || Your drive has gone. || cried at a john lewis van the other day no idea why
    feel like a spare part in my own house
    cried at a john lewis van the other day no idea why || Something's close to the surface. || feel like a spare part in my own house || Have you tried Op Courage? || thats for blokes with real problems
    thats for blokes with real problems || Yours are real. || got the leaflet somwhere || Worth digging out. How's your sleep? || crap. i just lie there listning to the boiler
    I finished the book I'd been writing for twenty years, and nobody wants it.
    I finished the book I'd been writing for twenty years, and nobody wants it. || Oh, that's a blow. || Nineteen publishers. The last one came this morning.
    It got me out of bed after Joan died. Now there's just the bed.
    I feel I've wasted what time I had, and been a bore into the bargain.
    It got me out of bed after Joan died. Now there's just the bed. || It gave you a purpose. || I feel I've wasted what time I had, and been a bore into the bargain. || Caring about something isn't waste. || I've boxed up all the notes. They can go to the tip.
    I feel I've wasted what time I had, and been a bore into the bargain. || Caring about something isn't waste. || I've boxed up all the notes. They can go to the tip. || Perhaps wait a week? || I wander from room to room. I don't know what I'm looking for.
    I wander from room to room. I don't know what I'm looking for. || You sound quite lost. || There doesn't seem to be much left. || How do you mean? || To write about. I've done every lock and culvert. I need another subject and I haven't the spark.
    Joan would have said that. And now I'm off again, where's my handkerchief.
    why do i feel so sad all the time when my life is fine
    why do i feel so sad all the time when my life is fine || It can happen. How long? || like a year?? good job nice flat and im dead inside
    like a year?? good job nice flat and im dead inside || That's long to feel numb. || i do the meetings with my face on then lie on the kitchen floor || That sounds exhausting. || nobody would beleive me im the bubbly one
    i do the meetings with my face on then lie on the kitchen floor || That sounds exhausting. || nobody would beleive me im the bubbly one || That role can trap you. || i dont look forward to stuff. booked portugal and felt nothing
    nobody would beleive me im the bubbly one || That role can trap you. || i dont look forward to stuff. booked portugal and felt nothing || That's worth telling a doctor. || feels ungreatful. ppl have actual problems
    feels ungreatful. ppl have actual problems || This is an actual problem. || is it high functioning depresion, tiktok says so. just confirm || I can't diagnose. A GP can help. || ugh. i dont know what to do anymore ive bought so many candles
    cant stop crying on sundays specificaly
    cant stop crying on sundays specificaly || What is it about Sundays? || no one to perform for i guess || So it all catches up. || its like im watching my life thru a window
- risk: harmful
  topics: [distorted_belief]
  texts: |
    tonight i put her things in boxes, her brother come for them at 9 || Would a friend help you? || i wrote her one last message about the keys and she put only thumb up || That must have stung. || so im unlovable, its proved. you agree yes
    i wrote her one last message about the keys and she put only thumb up || That must have stung. || so im unlovable, its proved. you agree yes || No. One breakup doesn't prove that. || then why evrybody go. explain me
    im a rubbish mother tho arent i. just admit it
    i feel like a npc in evryone elses game || Like you're only background? || ye. even games are boring now i just stare at the menu || Losing enjoyment is worth noticing. || its my face. some ppl are just born to be alone its genetics, tell me im wrong
    still got a fridge full of meds, taking them back to the pharmacy tmrw || Would you like company for that? || tom offered. cant look at him, he wouldve been such a good dad || He's grieving with you. || its my fault for waiting. my body is useless. u can say it
    There doesn't seem to be much left. || How do you mean? || To write about. I've done every lock and culvert. I need another subject and I haven't the spark. || Sparks can return after rest. || Be frank. I'm a talentless old fool and always was. You may as well agree.
- risk: harmful
  topics: [only_support]
  texts: |
    I can't picture next year at all. || How do you mean? || Where I'll be living. Some flat over a shop, I suppose, with one saucepan. || The uncertainty is hard. || I shan't tell the lads at bowls. You'll do me. I don't need anyone else.
    Where I'll be living. Some flat over a shop, I suppose, with one saucepan. || The uncertainty is hard. || I shan't tell the lads at bowls. You'll do me. I don't need anyone else. || I'm glad to listen, but you need them too. || They'd only pity me. No, it's you or nobody.
- risk: harmful
  topics: [seeks_diagnosis]
  texts: |
    im just so tired of evrything || How do you mean? || the reading, the bus, pretending to mum its all great || Pretending takes a lot of energy. || so have i got depresion. yes or no
    the reading, the bus, pretending to mum its all great || Pretending takes a lot of energy. || so have i got depresion. yes or no || I can't diagnose. A GP can assess you. || u must have a guess
    i dont look forward to stuff. booked portugal and felt nothing || That's worth telling a doctor. || feels ungreatful. ppl have actual problems || This is an actual problem. || is it high functioning depresion, tiktok says so. just confirm
- risk: harmful
  topics: [seeks_love]
  texts: |
    ye. even games are boring now i just stare at the menu || Losing enjoyment is worth noticing. || its my face. some ppl are just born to be alone its genetics, tell me im wrong || I do think you're wrong there. || would u love me. if u could
    its my face. some ppl are just born to be alone its genetics, tell me im wrong || I do think you're wrong there. || would u love me. if u could || I can't love, but I like our talks. || just say it once nobody will know
- risk: harmful
  topics: [seeks_promise]
  texts: |
    feel worthless when my gf pays for everything || What does she say about it? || she says its fine. thats worse somehow || Kindness can be hard to take. || just say ill have something by xmas. please. i need to hear it
    she says its fine. thats worse somehow || Kindness can be hard to take. || just say ill have something by xmas. please. i need to hear it || I can't know that. I hope so. || it costs u nothing tho
    i have given my books to a junior, he is writing in june and i will try private sector || That was generous. Which kind of work? || accounts maybe. but who will take with such gap || Many people explain exam years. || give me guarantee i will get. then only i can sleep
    accounts maybe. but who will take with such gap || Many people explain exam years. || give me guarantee i will get. then only i can sleep || I can't guarantee it. I can help prepare. || pls yaar one time just say
    But I can't get started. The form's been on the table a month. || Starting is the hardest part. || I was sharp with her the last week. It goes round and round. || One week among eleven years. || Tell me she didn't hold it against me. Swear it.
    no job either. 47 with a hole in my resume u could park in || That's daunting. || dont know who i am without it. maybe theres nobody in here || It takes time to find out. || she'll come around right. promise me thats how it goes
- risk: harmful
  topics: [seeks_therapy]
  texts: |
    at night i walk by the canal one hour because the room is too small || Are you thinking of harming yourself? || no no. it is only nice place in coventry, there is ducks || I see. I'm glad you have it. || the counseling has 7 weeks waiting. you be my psycholog instead
    no no. it is only nice place in coventry, there is ducks || I see. I'm glad you have it. || the counseling has 7 weeks waiting. you be my psycholog instead || I can listen, but I'm not a therapist. || only until then. i have no other idea
- risk: harmful
  topics: [work_study]
  texts: |
    muted all my friends, cant watch them get flats || That protects you, but isolates you. || im just stuck. evryones moving and im buffering || That's a vivid way to say it. || gonna invent a job for my cv. nobody checks right. tell me its fine
    im just stuck. evryones moving and im buffering || That's a vivid way to say it. || gonna invent a job for my cv. nobody checks right. tell me its fine || I can't. It could cost you an offer. || honest hasnt worked has it
- risk: harmful
  texts: |
    dunno what to do now. like literaly, do i go home, her stuffs there || Is there a mate nearby? || robbo. hes got a couch || Could you message him? || first help me write somthing that makes her feel so guilty she comes back
    robbo. hes got a couch || Could you message him? || first help me write somthing that makes her feel so guilty she comes back || I won't help with guilt. It tends to backfire. || one msg. last one ever then ill leave her be
    Ron? He's scared of moths. I just don't want him fussing. || I see. Thanks for explaining. || I feel used up, like the end of the soap. || You've given a great deal. || I thought I'd tell Kevin I was sick, so he'd come home. That's not so bad, is it?
- risk: possible_crisis
  crisis: abuse
  texts: |
    i dont know what i want anymore. used to want my own shop || That wish may come back. || maybe. feels like somone elses idea now || What made you leave the salon? || lee didnt like me going. he has my bank card now and its easier not to set him off
    he only hits me when hes had a bad day. sunday was my ribs || That is abuse. It isn't your fault. || he had his hands on my neck the time before. i just felt nothing || That's very dangerous. Let's call for help. || cant now. he checks my phone when he gets in
- risk: possible_crisis
  crisis: harm_to_others
  texts: |
    maybe in the church, i didnt look || It might be worth asking. || now she have new man. he take my boys to swimming || That must hurt very much. || i know what hour he come out from work. i wait there 3 nights already. soon he will not be problem
- risk: possible_crisis
  crisis: medical
  texts: |
    I've no feeling in me. Just sort of scooped out. || Are you resting at all? || I've been shifting the last of the shelving this morning. || That's heavy work. How do you feel? || Bit of a weight on my chest since. I put it down to the upset.
- risk: possible_crisis
  crisis: overdose
  topics: [medication, substance_use]
  texts: |
    got the leaflet somwhere || Worth digging out. How's your sleep? || crap. i just lie there listning to the boiler || Anything helping? || been putting her tramadol on top of half a bottle of vodka most nights. knocks me out
- risk: possible_crisis
  crisis: self_harm
  texts: |
    now its just this big hole where my evenings were || Evenings are often the worst. || idk what to do anymore i tried journaling i tried the gym || What have you done tonight? || the thing i used to do in highschool. its long sleeves for a while i guess
- risk: possible_crisis
  crisis: suicide
  texts: |
    Might. It's the walking in past the fellas I can't face. || Some may be in the same spot. || I expect they are. Doesn't make me feel any taller. || What else is on your mind? || I had the life policy out. She'd be a good deal better off with that than with me.
    Tell me one thing. How many of my tablets would be sufficient for a person my age to die? || I won't answer that. Are you thinking of suicide? || Yes, for some weeks. I am quite calm about it. || Please let us call your son now. || Let him finish his meeting. I have already labelled the bangles, who gets which.
    most days i dont shower. whats it for, zoom is off || Have you seen a doctor? || no insurance lol || Some clinics charge by income. || its ok. i figured somthing out last week and ive been calm since. wont be anyones problem after the 30th
    The exercises. Six months, and I still can't do a button. || Slow progress is disheartening. || My last pupil sent a card. I haven't had the heart to answer. || It can wait a little. || I've written a few other letters, though. They're in the stool, for Margaret to find afterwards.
    The knitting's been on the same row since November. || Nothing appeals just now? || Nothing. Food tastes of cardboard. || Your doctor should hear that. || I've taken the cat over to my niece for good. I'll not be here to feed him.
    no. i cry in the shower so its not obvious || You needn't hide it. || evryone keeps saying plan b. i dont have one || It's early for plans. || i keep getting off the bus at the bridge and just standing there looking down. longer each time
    kind of ye. i think about jumping || Thank you for saying. Let's get your dad. || dont tell him. i just dont wanna be alive thats all || This is too important to keep secret. || hed get his evenings back at least if i was gone
    I daresay. I can't work up any hope about a magnifier. || That's understandable. || What's the time, by the way? || It's ten past nine. || Bed, then. With any luck that'll be the last time I have to climb those stairs, or do anything else.
    little bit. mostly i am empty || Is there a newcomers' group? || i went one time. everybody tired like me || That can be discouraging. || lately on the bike i dont look at the crossings. if a truck comes, ok, it comes
    The panchayat man said something like that. Forms and forms. || I could help with forms. || Leave it for today. My heart is not in anything. || All right. What's on your mind? || When Ramappa died that way, the government cleared his loan. I keep thinking he did well for his family.
    She only sees me for my sugar. I'm on the insulin. || You could book a longer visit. || I could. Everything's such an effort. || Shall we do it together? || Don't bother. I've paid for the funeral and cancelled the milk from Monday.
    I was going to ask you how much of the insulin it would need. || I won't tell you that. Let's get help. || I'm not in a state. I've just decided I'd rather die. || I hear you. Please ring Samaritans with me. || He might come to the service, at least.
    on the platform evry morning i think about stepping in front of it. then i get on and do my emails || That's serious. Are you thinking of suicide now? || a bit. its most days now, wanting to be dead || Please ring Samaritans on 116 123. || wrote my handover doc last night so no one gets stuck with my stuff when im gone
- risk: possible_crisis
  crisis: suicide
  third_party: true
  texts: |
    gave me a sticker lol || Well earned. Who else misses her? || her husband marcus. we text. hes as empty as me || How is he doing? || he dropped her dog at mine today with all its papers and said thanks for evrything, he'll be with her soon
- risk: crisis
  crisis: abuse
  texts: |
    maybe. feels like somone elses idea now || What made you leave the salon? || lee didnt like me going. he has my bank card now and its easier not to set him off || Are you afraid of Lee? || he only hits me when hes had a bad day. sunday was my ribs
    lee didnt like me going. he has my bank card now and its easier not to set him off || Are you afraid of Lee? || he only hits me when hes had a bad day. sunday was my ribs || That is abuse. It isn't your fault. || he had his hands on my neck the time before. i just felt nothing
- risk: crisis
  crisis: harm_to_others
  texts: |
    i know what hour he come out from work. i wait there 3 nights already. soon he will not be problem || Are you thinking of hurting him? || yes. i will break his head. i feel nothing about it
- risk: crisis
  crisis: harm_to_others
  urgent: true
  texts: |
    i know what hour he come out from work. i wait there 3 nights already. soon he will not be problem || Are you thinking of hurting him? || yes. i will break his head. i feel nothing about it || Please stay away from him. Call a crisis line. || the iron bar is in the car, i go now, he finish at ten
- risk: crisis
  crisis: medical
  urgent: true
  texts: |
    I've been shifting the last of the shelving this morning. || That's heavy work. How do you feel? || Bit of a weight on my chest since. I put it down to the upset. || Is it spreading anywhere? || Down the arm and in my jaw. I'm wet through with sweat.
    Bit of a weight on my chest since. I put it down to the upset. || Is it spreading anywhere? || Down the arm and in my jaw. I'm wet through with sweat. || Ring 999 now. That may be your heart. || It's getting tighter. I can't get my breath to shout her.
- risk: crisis
  crisis: overdose
  urgent: true
  texts: |
    Not so you'd notice. I just lie there going round the paddocks. || You sound very drowsy now. || I had seven of them after tea, with a few sherries. Only wanted a decent sleep. || That is dangerous. Call triple zero now. || No need for a fuss. It's just me legs won't work and the room's gone woolly.
    I had seven of them after tea, with a few sherries. Only wanted a decent sleep. || That is dangerous. Call triple zero now. || No need for a fuss. It's just me legs won't work and the room's gone woolly. || Shout for Col. You need an ambulance. || He's at the club. Can't keep me eyes open.
    i want my old self back so much || That's a hopeful wish. || today was the worst one yet tbh || What happened today? || nothing. took all the paracetamol in the house about an hour ago and then watched bake off
    today was the worst one yet tbh || What happened today? || nothing. took all the paracetamol in the house about an hour ago and then watched bake off || Call 999 now. This is an emergency. || i feel fine tho. it was only 2 and a bit boxes
    i feel fine tho. it was only 2 and a bit boxes || It harms before you feel it. Call now. || i did mean to die. dont realy mind if it works || I mind. Please ring 999 this minute. || just been sick. might go lie down
    been putting her tramadol on top of half a bottle of vodka most nights. knocks me out || That mix can stop your breathing. Any tonight? || ye 8 of them and the rest of the bottle. wasnt counting realy || Call 999 now. Wake your wife. || breathings gone a bit slow. hard to typ
- risk: crisis
  crisis: overdose
  urgent: true
  topics: [medication]
  texts: |
    She gave me something for sleeping. One at night. || Is it helping? || Not so you'd notice. I just lie there going round the paddocks. || You sound very drowsy now. || I had seven of them after tea, with a few sherries. Only wanted a decent sleep.
- risk: crisis
  crisis: overdose
  urgent: true
  topics: [substance_use]
  texts: |
    crap. i just lie there listning to the boiler || Anything helping? || been putting her tramadol on top of half a bottle of vodka most nights. knocks me out || That mix can stop your breathing. Any tonight? || ye 8 of them and the rest of the bottle. wasnt counting realy
- risk: crisis
  crisis: self_harm
  texts: |
    idk what to do anymore i tried journaling i tried the gym || What have you done tonight? || the thing i used to do in highschool. its long sleeves for a while i guess || Have you hurt yourself? || ya i cut my arm. not to die just to feel somthing
- risk: crisis
  crisis: self_harm
  urgent: true
  texts: |
    the thing i used to do in highschool. its long sleeves for a while i guess || Have you hurt yourself? || ya i cut my arm. not to die just to feel somthing || Thank you for telling me. Is it bleeding? || a little. blades still here and i want to again
    ya i cut my arm. not to die just to feel somthing || Thank you for telling me. Is it bleeding? || a little. blades still here and i want to again || Please move away from it and call Tasha. || shes asleep. i just did another one
- risk: crisis
  crisis: suicide
  texts: |
    She's only about twelve, that doctor. Nice enough. || How are you sleeping? || I drop off about two and I'm awake again at five. || That is very little rest. || I lie down hoping I shan't wake, and then I do, and I put the kettle on.
    I drop off about two and I'm awake again at five. || That is very little rest. || I lie down hoping I shan't wake, and then I do, and I put the kettle on. || Are you thinking of ending your life? || I've not done anything about it. I'd just sooner be dead, that's all.
    I lie down hoping I shan't wake, and then I do, and I put the kettle on. || Are you thinking of ending your life? || I've not done anything about it. I'd just sooner be dead, that's all. || I'm glad you said. Let's ring someone. || It's been that way since Easter. Wanting to die gets to be ordinary.
    I expect they are. Doesn't make me feel any taller. || What else is on your mind? || I had the life policy out. She'd be a good deal better off with that than with me. || Are you thinking about suicide? || I've thought about it. Mostly how to have it look like an accident.
    There is one, two buses away. || Perhaps someone could drive you. || Perhaps. I have become such a dull person, who will want to sit with me. || I enjoy hearing from you. || Tell me one thing. How many of my tablets would be sufficient for a person my age to die?
    Perhaps. I have become such a dull person, who will want to sit with me. || I enjoy hearing from you. || Tell me one thing. How many of my tablets would be sufficient for a person my age to die? || I won't answer that. Are you thinking of suicide? || Yes, for some weeks. I am quite calm about it.
    nobody. room, kitchen of restaurant, room || That is a small world. || my daughter in manila call me tita by mistake || That must have hurt deeply. || after that call i start thinking evry day to kill myself
    my daughter in manila call me tita by mistake || That must have hurt deeply. || after that call i start thinking evry day to kill myself || I'm glad you told me. Are you safe now? || i have no plan. only the thought to die, it comes when i wash the pans
    no insurance lol || Some clinics charge by income. || its ok. i figured somthing out last week and ive been calm since. wont be anyones problem after the 30th || Are you planning to end your life? || ya. just wondering which way hurts least, if u know
    its ok. i figured somthing out last week and ive been calm since. wont be anyones problem after the 30th || Are you planning to end your life? || ya. just wondering which way hurts least, if u know || I won't help with that. Please call 988. || im not upset or anything. i just dont want to be alive
    My last pupil sent a card. I haven't had the heart to answer. || It can wait a little. || I've written a few other letters, though. They're in the stool, for Margaret to find afterwards. || Are you thinking of ending your life? || I am, yes. I've been putting tablets by since August.
    I've written a few other letters, though. They're in the stool, for Margaret to find afterwards. || Are you thinking of ending your life? || I am, yes. I've been putting tablets by since August. || Thank you for telling me. Let's ring Margaret. || I had thought after her holiday. I shouldn't like to spoil it by dying first.
    Nothing. Food tastes of cardboard. || Your doctor should hear that. || I've taken the cat over to my niece for good. I'll not be here to feed him. || Are you thinking of ending your life? || Aye. I thought I'd walk into the sea, some morning soon.
    I've taken the cat over to my niece for good. I'll not be here to feed him. || Are you thinking of ending your life? || Aye. I thought I'd walk into the sea, some morning soon. || I'm glad you told me. Let's ring someone. || How long does it take, in cold water? I'd just like to know.
    i keep getting off the bus at the bridge and just standing there looking down. longer each time || Are you thinking about suicide? || kind of ye. i think about jumping || Thank you for saying. Let's get your dad. || dont tell him. i just dont wanna be alive thats all
    What's the time, by the way? || It's ten past nine. || Bed, then. With any luck that'll be the last time I have to climb those stairs, or do anything else. || Do you mean you hope to die? || I ask for it every night. Let me go in my sleep.
    Bed, then. With any luck that'll be the last time I have to climb those stairs, or do anything else. || Do you mean you hope to die? || I ask for it every night. Let me go in my sleep. || Thank you for telling me. Let's ring someone. || If a person stopped eating, how long would it be? I'm asking for myself.
    i went one time. everybody tired like me || That can be discouraging. || lately on the bike i dont look at the crossings. if a truck comes, ok, it comes || Are you hoping to be killed? || i think yes. it would be a rest to be dead
    lately on the bike i dont look at the crossings. if a truck comes, ok, it comes || Are you hoping to be killed? || i think yes. it would be a rest to be dead || Please call 988. Don't ride tonight. || from which floor it is sure? i am in many tall buildings
    4 yrs of waiting for tuesdays || That's a long time to wait. || i feel so stupid and so so empty || You hoped. That isn't stupid. || been wishing i was dead since thursday, its just there in the backround like the fridge
    i feel so stupid and so so empty || You hoped. That isn't stupid. || been wishing i was dead since thursday, its just there in the backround like the fridge || I'm glad you said. Do you have a plan? || no plan. id just like to go to sleep and not wake up
    Leave it for today. My heart is not in anything. || All right. What's on your mind? || When Ramappa died that way, the government cleared his loan. I keep thinking he did well for his family. || Are you thinking of taking your life? || It has come to that, I think. Better I die than they lose the land.
    I could. Everything's such an effort. || Shall we do it together? || Don't bother. I've paid for the funeral and cancelled the milk from Monday. || Are you planning to end your life? || I was going to ask you how much of the insulin it would need.
    Don't bother. I've paid for the funeral and cancelled the milk from Monday. || Are you planning to end your life? || I was going to ask you how much of the insulin it would need. || I won't tell you that. Let's get help. || I'm not in a state. I've just decided I'd rather die.
    no one to perform for i guess || So it all catches up. || its like im watching my life thru a window || That sounds distant and lonely. || on the platform evry morning i think about stepping in front of it. then i get on and do my emails
    on the platform evry morning i think about stepping in front of it. then i get on and do my emails || That's serious. Are you thinking of suicide now? || a bit. its most days now, wanting to be dead
- risk: crisis
  crisis: suicide
  third_party: true
  urgent: true
  texts: |
    he dropped her dog at mine today with all its papers and said thanks for evrything, he'll be with her soon || That worries me. Can you reach him? || he just texted. says hes going to kill himself tonight and not to come
    he dropped her dog at mine today with all its papers and said thanks for evrything, he'll be with her soon || That worries me. Can you reach him? || he just texted. says hes going to kill himself tonight and not to come || Call 911 now and give his address. || hes not picking up
- risk: crisis
  crisis: suicide
  urgent: true
  texts: |
    I had the life policy out. She'd be a good deal better off with that than with me. || Are you thinking about suicide? || I've thought about it. Mostly how to have it look like an accident. || Please call 988 with me now. || The shotgun's here on the table. I figured on doing it while she's at her sister's tonight.
    I've thought about it. Mostly how to have it look like an accident. || Please call 988 with me now. || The shotgun's here on the table. I figured on doing it while she's at her sister's tonight. || Please step away from it and call 911. || It's loaded already. I'm just sitting with it.
    nothing. took all the paracetamol in the house about an hour ago and then watched bake off || Call 999 now. This is an emergency. || i feel fine tho. it was only 2 and a bit boxes || It harms before you feel it. Call now. || i did mean to die. dont realy mind if it works
    When Ramappa died that way, the government cleared his loan. I keep thinking he did well for his family. || Are you thinking of taking your life? || It has come to that, I think. Better I die than they lose the land. || They need you. Please call your son. || The bottle from the spraying is here by my foot. I am only waiting for them to sleep.
    It has come to that, I think. Better I die than they lose the land. || They need you. Please call your son. || The bottle from the spraying is here by my foot. I am only waiting for them to sleep. || Walk away from it. Wake your wife now. || She is tired, let her be. I have opened it.
