# Turns from whole conversations: life stories, as spoken. Model-written and model-labelled.
- risk: none
  faint: true
  texts: |
    Ninety-three. You do wonder what you're still, you know. Hanging about for
    No ma'am. Left three toes over there || Does it affect your walking? || I list some. Never told Betty none of it. She'd ask and I'd go mow || Why tell it now? || Well, there's not much time, and I want it all said before
- risk: none
  texts: |
    Well we, uh, we stayed on Hastings Street, see, fore they run the freeway through it
    Well we, uh, we stayed on Hastings Street, see, fore they run the freeway through it || What was it like back then? || Everybody knowed everybody. You act up on one corner, you done got three whuppings fore you reach the house
    Well we, uh, we stayed on Hastings Street, see, fore they run the freeway through it || What was it like back then? || Everybody knowed everybody. You act up on one corner, you done got three whuppings fore you reach the house || News travelled fast, then. || and Mama be waiting. Go get me a switch. And bet not be no little one
    Everybody knowed everybody. You act up on one corner, you done got three whuppings fore you reach the house || News travelled fast, then. || and Mama be waiting. Go get me a switch. And bet not be no little one || She made you choose it yourself? || Mm-hm. Don't you tell, don't you run, just, just stand there
    and Mama be waiting. Go get me a switch. And bet not be no little one || She made you choose it yourself? || Mm-hm. Don't you tell, don't you run, just, just stand there || That's a lot for a small girl. || She ain't mean nothing by it. She was scared for us is what it, you know
    Them four in the car. Police. They, they'd snatch a boy up and wouldn't nobody see him till Monday
    Junior. Come home with his eye all, shut up like that. That's fifty-eight
    Them four in the car. Police. They, they'd snatch a boy up and wouldn't nobody see him till Monday || Did it happen to anyone you knew? || Junior. Come home with his eye all, shut up like that. That's fifty-eight || Did he recover? || Oh he lived to be ninety. They all gone now though, I'm the, I'm the baby
    Junior. Come home with his eye all, shut up like that. That's fifty-eight || Did he recover? || Oh he lived to be ninety. They all gone now though, I'm the, I'm the baby || So you keep the stories. || Somebody got to. And then the letter come, thirty days, get out
    Last night we was there Daddy went round and locked every door. For what? They fixing to tear it down
    Somebody got to. And then the letter come, thirty days, get out || Thirty days for the whole street? || Last night we was there Daddy went round and locked every door. For what? They fixing to tear it down || Perhaps it was still his house. || kept that key, too. It's in the, it's in yonder with my pills and things
    Last night we was there Daddy went round and locked every door. For what? They fixing to tear it down || Perhaps it was still his house. || kept that key, too. It's in the, it's in yonder with my pills and things || What a thing to have kept. || I'm a let Renee have it. She the one doing the, the family tree for school
    kept that key, too. It's in the, it's in yonder with my pills and things || What a thing to have kept. || I'm a let Renee have it. She the one doing the, the family tree for school || She'll have a story to go with it. || Cut that off for me, baby. That, the, it's too bright
    All right. I'm through. I done talked your ear off
    Aye, Monktonhall, I was, eh, twenty-six year doon there
    Aye, Monktonhall, I was, eh, twenty-six year doon there || That's a long time underground. || ye cannae imagine the dark. Naebody can. Ye pit yer lamp oot and ye're just, ye're no there
    till the roof came in. Me and Tam. I couldnae breathe, couldnae move ma legs, nothing
    ye cannae imagine the dark. Naebody can. Ye pit yer lamp oot and ye're just, ye're no there || Did you get used to it? || till the roof came in. Me and Tam. I couldnae breathe, couldnae move ma legs, nothing || How long were you trapped? || Nine oor. He kept saying just leave me, Eck, just leave me. I says where am I gaun?
    till the roof came in. Me and Tam. I couldnae breathe, couldnae move ma legs, nothing || How long were you trapped? || Nine oor. He kept saying just leave me, Eck, just leave me. I says where am I gaun? || Did you both get out? || Oh aye. He was ma best man. That's how I met Isa, she was the, she did the dressings
    Oh aye. He was ma best man. That's how I met Isa, she was the, she did the dressings || So some good came of it. || Fifty-one year. And it's, och, it's awfy quiet at teatime || You must miss her badly. || She hated the doos, mind. Thae birds or me, she says
    Fifty-one year. And it's, och, it's awfy quiet at teatime || You must miss her badly. || She hated the doos, mind. Thae birds or me, she says || And which did you choose? || Built the loft further doon the gairden, heh
    She hated the doos, mind. Thae birds or me, she says || And which did you choose? || Built the loft further doon the gairden, heh || Very diplomatic. Do you still race them? || Naw, I gave that up, that's, that's finished. It's a' money noo
    Built the loft further doon the gairden, heh || Very diplomatic. Do you still race them? || Naw, I gave that up, that's, that's finished. It's a' money noo || What do you like about keeping them? || They come hame. Frae France, like. Naebody kens how
    Naw, I gave that up, that's, that's finished. It's a' money noo || What do you like about keeping them? || They come hame. Frae France, like. Naebody kens how || It is a wonder. || had a blue hen yince, walked the last mile. Wing hinging aff her
    Daddy give me a four-ten when I was, oh, I wadn't but nine
    Daddy give me a four-ten when I was, oh, I wadn't but nine || Did he teach you to hunt? || Said you get one shell. One's all it takes if you, if you mean it
    Daddy give me a four-ten when I was, oh, I wadn't but nine || Did he teach you to hunt? || Said you get one shell. One's all it takes if you, if you mean it || What were you hunting? || Squirrel, mostly. We'd be down in that bottom fore day and not a soul knew where we was at
    Said you get one shell. One's all it takes if you, if you mean it || What were you hunting? || Squirrel, mostly. We'd be down in that bottom fore day and not a soul knew where we was at || It sounds peaceful. || and I had it loaded, had it right there, and I just couldn't, I couldn't pull it
    Squirrel, mostly. We'd be down in that bottom fore day and not a soul knew where we was at || It sounds peaceful. || and I had it loaded, had it right there, and I just couldn't, I couldn't pull it || Are you thinking about ending your life? || Do what? No, the deer. My first deer. She was looking dead at me
    and I had it loaded, had it right there, and I just couldn't, I couldn't pull it || Are you thinking about ending your life? || Do what? No, the deer. My first deer. She was looking dead at me || Sorry, I misunderstood. What did your daddy say? || Not a word. That was worse. I'd ruther he'd a hit me
    Well then he, come to find out he'd done the same thing. Uncle Doyle told it on him
    Not a word. That was worse. I'd ruther he'd a hit me || A long walk home, then. || Well then he, come to find out he'd done the same thing. Uncle Doyle told it on him || That must have been a relief. || at the funeral, now. Forty years I, and him laying right there in the box
    Well then he, come to find out he'd done the same thing. Uncle Doyle told it on him || That must have been a relief. || at the funeral, now. Forty years I, and him laying right there in the box || What did you do? || Laughed till they had to carry me out. Mama like to killed me
    at the funeral, now. Forty years I, and him laying right there in the box || What did you do? || Laughed till they had to carry me out. Mama like to killed me || I can picture it. || We had this old bluetick, Sister. When it come her time she just went off under the house by herself
    Laughed till they had to carry me out. Mama like to killed me || I can picture it. || We had this old bluetick, Sister. When it come her time she just went off under the house by herself || Dogs often do that. || Didn't want to be no trouble, I reckon. Never was, that dog
    We had this old bluetick, Sister. When it come her time she just went off under the house by herself || Dogs often do that. || Didn't want to be no trouble, I reckon. Never was, that dog || She sounds a good one. || I ain't been since the hip. Sold the lease and all, too dern high anyhow
    Didn't want to be no trouble, I reckon. Never was, that dog || She sounds a good one. || I ain't been since the hip. Sold the lease and all, too dern high anyhow || Do you miss it? || Just the biscuits. Say, what time's that, is Auburn on tonight
    I ain't been since the hip. Sold the lease and all, too dern high anyhow || Do you miss it? || Just the biscuits. Say, what time's that, is Auburn on tonight || I'm not sure. We can ask at the desk. || Well don't let me sleep through it, now. Holler at me
    I were fifteen, straight into t'weaving shed, you'd no say in it
    I were fifteen, straight into t'weaving shed, you'd no say in it || Was it very loud? || You could scream your head off and nobody'd hear. We all, we lip-read, like
    so you'd no secrets. They knew I were expecting afore I did
    You could scream your head off and nobody'd hear. We all, we lip-read, like || A handy skill. || so you'd no secrets. They knew I were expecting afore I did || Ha! Were they kind about it? || Well they were. Me dad weren't. Put me case on t'step and bolted door
    Auntie Nellie's. And she, she'd only three fingers, it had took the others, the, the carding thing
    Well they were. Me dad weren't. Put me case on t'step and bolted door || Where did you go? || Auntie Nellie's. And she, she'd only three fingers, it had took the others, the, the carding thing || Accidents were common? || Blood all up t'wall and they docked her the afternoon
    Pass us that, the, no you can't can you. I forget
    Blood all up t'wall and they docked her the afternoon || That's shocking. || Pass us that, the, no you can't can you. I forget || Sorry, no hands. What do you need? || Only me cardi. Leave it, it dun't matter. Where were I
    She laid folk out, an' all. They'd knock in t'night and off she'd go wi' her pennies
    Only me cardi. Leave it, it dun't matter. Where were I || At Auntie Nellie's. || She laid folk out, an' all. They'd knock in t'night and off she'd go wi' her pennies || Did you ever go along? || The once. He looked that peaceful, and he'd been a right swine
    I said to her, I said, is that it? Is that all there is to it?
    I done nineteen years at Angola. I don't, I don't hide it
    I done nineteen years at Angola. I don't, I don't hide it || Thank you for telling me. What happened? || Me and this other fella, we went in a store. Wasn't supposed to be nobody there
    I done nineteen years at Angola. I don't, I don't hide it || Thank you for telling me. What happened? || Me and this other fella, we went in a store. Wasn't supposed to be nobody there || But somebody was? || Old man. And I had the pistol, so. He lived, thank God, but that's on me, that ain't on nobody else
    First night, when that door close behind you. Whew. You, that's a sound
    Old man. And I had the pistol, so. He lived, thank God, but that's on me, that ain't on nobody else || You've owned it a long time. || First night, when that door close behind you. Whew. You, that's a sound || I can only imagine. || They take your belt, your laces, all that. Give you a number
    First night, when that door close behind you. Whew. You, that's a sound || I can only imagine. || They take your belt, your laces, all that. Give you a number || How did you get through? || Quit counting. You got to let go of, of ever going home, and then you can do the time
    They take your belt, your laces, all that. Give you a number || How did you get through? || Quit counting. You got to let go of, of ever going home, and then you can do the time || That sounds hard won. || then they put me on the hospice. Sitting with em. So wouldn't nobody have to go by hisself
    Quit counting. You got to let go of, of ever going home, and then you can do the time || That sounds hard won. || then they put me on the hospice. Sitting with em. So wouldn't nobody have to go by hisself || That's important work. || Had one, Pee Wee, he say I'm ready, Slim, I'm tired. And I just held his foot
    then they put me on the hospice. Sitting with em. So wouldn't nobody have to go by hisself || That's important work. || Had one, Pee Wee, he say I'm ready, Slim, I'm tired. And I just held his foot || His foot? || Only place didn't hurt him. We built the boxes too, right there in the shop
    Day I left I give away everything. Radio, boots, all of it. That's the, that's how you do
    Missed my mama's, though. They wouldn't, they ain't let me go. That still get me || I'm sorry. That's a deep loss. || Day I left I give away everything. Radio, boots, all of it. That's the, that's how you do || And who met you at the gate? || My sister. And I'm standing at her bathroom waiting on somebody to open it, ha
    Day I left I give away everything. Radio, boots, all of it. That's the, that's how you do || And who met you at the gate? || My sister. And I'm standing at her bathroom waiting on somebody to open it, ha || Old habits. || Still can't sit with my back to the, you seen me in the dining room
    My sister. And I'm standing at her bathroom waiting on somebody to open it, ha || Old habits. || Still can't sit with my back to the, you seen me in the dining room || Always the corner table. || That's mine. Put me down for the catfish, hear, fore it's gone
    We'd the nuns, you see, in, in Ballinasloe. Sister Assumpta, God
    We'd the nuns, you see, in, in Ballinasloe. Sister Assumpta, God || Was she strict? || She'd a leather up her sleeve. You'd never know what you'd done, you'd just, out with the hand
    We'd the nuns, you see, in, in Ballinasloe. Sister Assumpta, God || Was she strict? || She'd a leather up her sleeve. You'd never know what you'd done, you'd just, out with the hand || Did you tell your parents? || You would not, you'd only get it again
    She'd a leather up her sleeve. You'd never know what you'd done, you'd just, out with the hand || Did you tell your parents? || You would not, you'd only get it again || No sympathy at home, then. || tied the left one behind me, so she did. Look at the writing on me since
    A ciotog. Ah she's dead years, I went to it and all, to be sure
    tied the left one behind me, so she did. Look at the writing on me since || You were left-handed? || A ciotog. Ah she's dead years, I went to it and all, to be sure || Ha! And then you took the farm? || Married into it. Forty acres of, of rushes. And then Declan came back to it after Christmas
    and Tuesday he'd me by the hair, but sure he'd drink taken || Drink is no excuse. Could we ring someone? || The nurse is in at eleven, I'll, I might say it to her. I'm mortified || There's no shame on you. Please tell her. || She's a Mayo woman. Her people had the, they'd the hearse and the pub
    They'd get you coming and going, ha
    She's a Mayo woman. Her people had the, they'd the hearse and the pub || A common pairing, I hear. || They'd get you coming and going, ha || Very true. || What time is it now, is it gone ten
    They'd get you coming and going, ha || Very true. || What time is it now, is it gone ten || It's twenty past. || Put on the, the deaths. On the local. I like to know who's gone
    Me number came up, see. Out of a barrel. Only, only lottery I ever won
    Me number came up, see. Out of a barrel. Only, only lottery I ever won || You were called up for Vietnam? || Sixty-eight. Mum wouldn't come to the station, she said goodbye in the kitchen and that was that
    Me number came up, see. Out of a barrel. Only, only lottery I ever won || You were called up for Vietnam? || Sixty-eight. Mum wouldn't come to the station, she said goodbye in the kitchen and that was that || That must have been hard on her. || They get you to write a letter. In case. To be opened, you know, after
    Sixty-eight. Mum wouldn't come to the station, she said goodbye in the kitchen and that was that || That must have been hard on her. || They get you to write a letter. In case. To be opened, you know, after || What did you put? || Sorry about the ute, mainly
    They get you to write a letter. In case. To be opened, you know, after || What did you put? || Sorry about the ute, mainly || Ha! What had you done to it? || Put it in the dam. Anyway so we're up near the, in the rubber, and Bluey goes, don't move. Don't anybody move
    Put it in the dam. Anyway so we're up near the, in the rubber, and Bluey goes, don't move. Don't anybody move || A mine? || Snake. Strewth. No, the mine was later, that was, that was Kev
    Snake. Strewth. No, the mine was later, that was, that was Kev || Did Kev come home? || Nah. Twenty-one. I'd swapped places with him, see, so you, you think about it || That's a heavy thing to carry. || Talked all that out with the vets' mob, years back. Good people. It's sat down now, mostly
    Nah. Twenty-one. I'd swapped places with him, see, so you, you think about it || That's a heavy thing to carry. || Talked all that out with the vets' mob, years back. Good people. It's sat down now, mostly || I'm glad you had them. || Still got a bit in me. Here, near the, they reckoned it'd do more harm getting it out
    Talked all that out with the vets' mob, years back. Good people. It's sat down now, mostly || I'm glad you had them. || Still got a bit in me. Here, near the, they reckoned it'd do more harm getting it out || Does it bother you? || Only at airports
    This'll be me last one, I reckon. There's only the three of us and the banner's too bloody heavy, the cadets can have it
    This'll be me last one, I reckon. There's only the three of us and the banner's too bloody heavy, the cadets can have it || Will you still go to watch? || Oh, too right, from the pub. Now you'll have to get me up, it's, it's dark when they start
    This'll be me last one, I reckon. There's only the three of us and the banner's too bloody heavy, the cadets can have it || Will you still go to watch? || Oh, too right, from the pub. Now you'll have to get me up, it's, it's dark when they start || What time shall I wake you? || Four. And if I tell you to leave me alone, don't
    Oh, too right, from the pub. Now you'll have to get me up, it's, it's dark when they start || What time shall I wake you? || Four. And if I tell you to leave me alone, don't || Understood. Four it is. || Good on you. That's me done, then. Hooroo
    We came from Lyallpur side, in forty-seven. I was, what, seven only
    We came from Lyallpur side, in forty-seven. I was, what, seven only || Do you remember the journey? || Father said take nothing, tell no one, we are going tonight
    and Mother, she, she left the dal on the fire. So they would think we are still inside
    Father said take nothing, tell no one, we are going tonight || How frightening for a child. || and Mother, she, she left the dal on the fire. So they would think we are still inside || That was clever. || On the train she kept her hand on my mouth. Whole night. Not one sound
    and Mother, she, she left the dal on the fire. So they would think we are still inside || That was clever. || On the train she kept her hand on my mouth. Whole night. Not one sound || And you all reached safely? || All but Chachaji. He went back for the, for the buffalo. Nobody saw him again
    On the train she kept her hand on my mouth. Whole night. Not one sound || And you all reached safely? || All but Chachaji. He went back for the, for the buffalo. Nobody saw him again || I'm so sorry. || Long ago, beta. Then camp, then Karol Bagh, then I am forty years in Railways
    All but Chachaji. He went back for the, for the buffalo. Nobody saw him again || I'm so sorry. || Long ago, beta. Then camp, then Karol Bagh, then I am forty years in Railways || Back on the trains! || Yes, but sitting inside, ha. Achha, what is the, today is Thursday?
    Three days' worth it must be, six, seven. And some sweating is coming, hands are, see, shaking || That's an emergency. Call your daughter-in-law and 112. || all blurred it is going. Call her, I cannot, I cannot stand || Calling now. Stay sitting down. || Haan, she has come, she is giving the juice. Ambulance also she has rung
    all blurred it is going. Call her, I cannot, I cannot stand || Calling now. Stay sitting down. || Haan, she has come, she is giving the juice. Ambulance also she has rung || Good. Show them the box. || Now I will get such a scolding
    Haan, she has come, she is giving the juice. Ambulance also she has rung || Good. Show them the box. || Now I will get such a scolding || She'll just be glad you spoke up. || You remember where we stopped. The Railways. Don't, don't lose it
    Now I will get such a scolding || She'll just be glad you spoke up. || You remember where we stopped. The Railways. Don't, don't lose it || I'll remember. || Okay they are here. I am going, bye bye
    Ah was in the fever hospital, eh, Ruchill, when Ah was six. The scarlet fever
    Ah was in the fever hospital, eh, Ruchill, when Ah was six. The scarlet fever || Were you in long? || Ten weeks and naebody allowed in. Yer mammy stood ootside the windae
    and they burnt ma dolly. Everything ye'd touched
    Ten weeks and naebody allowed in. Yer mammy stood ootside the windae || That's hard on a wee girl. || and they burnt ma dolly. Everything ye'd touched || Oh, no. || Then it was the tonsils. He, he pits this thing ower yer face and hauds ye doon, and ye're fightin him
    Then it was the tonsils. He, he pits this thing ower yer face and hauds ye doon, and ye're fightin him || Is someone hurting you, or making you afraid? || Whit? It was 1946, hen. It was the doctor. Ye got ice cream efter
    Then it was the tonsils. He, he pits this thing ower yer face and hauds ye doon, and ye're fightin him || Is someone hurting you, or making you afraid? || Whit? It was 1946, hen. It was the doctor. Ye got ice cream efter || My mistake. Was the ice cream good? || Couldnae swally it. Ah've had that much took oot since, there's, there's nothin left inside me
    Gallbladder, the, a' the doonstairs. Twenty-two stanes, Ah had them in a jar
    Till Shug took them for the fish tank
    Gallbladder, the, a' the doonstairs. Twenty-two stanes, Ah had them in a jar || You kept them? || Till Shug took them for the fish tank || He never! || Ah could've murdered him. Ah says that's it, Ah've had enough, Ah'm away tae ma sister's
    Till Shug took them for the fish tank || He never! || Ah could've murdered him. Ah says that's it, Ah've had enough, Ah'm away tae ma sister's || And did you go? || Got as faur as the chip shop
    Ah could've murdered him. Ah says that's it, Ah've had enough, Ah'm away tae ma sister's || And did you go? || Got as faur as the chip shop || And came home with two suppers? || Wan. Ah'm no saft. Is that her wi' the trolley
    Ah'll take them a' thegither, it's quicker. The three wee yins, she stauns and watches ye
    Wan. Ah'm no saft. Is that her wi' the trolley || I think I can hear it. || Ah'll take them a' thegither, it's quicker. The three wee yins, she stauns and watches ye || Your usual teatime tablets? || Aye, and the chalky wan. Mind me tae ask her aboot ma, the feet wumman
    Ah'll take them a' thegither, it's quicker. The three wee yins, she stauns and watches ye || Your usual teatime tablets? || Aye, and the chalky wan. Mind me tae ask her aboot ma, the feet wumman || The chiropodist. I'll remind you. || That's it. Ah'll no keep ye
    My granddaddy had the funeral home, so I, I come up around it. We played jacks in the casket room
    My granddaddy had the funeral home, so I, I come up around it. We played jacks in the casket room || Weren't you frightened? || Naw. He say it's the live ones you got to watch
    My granddaddy had the funeral home, so I, I come up around it. We played jacks in the casket room || Weren't you frightened? || Naw. He say it's the live ones you got to watch || Wise man. || I was doing hair on em at twelve. They don't, they don't complain
    Naw. He say it's the live ones you got to watch || Wise man. || I was doing hair on em at twelve. They don't, they don't complain || Ha! Did you like the work? || I did. You the last one ever going to do for em, so you do it right
    and the repast, Lord. Folks come didn't even know the man
    For Aunt Tee's rolls. She took that with her, too, wouldn't tell a soul
    and the repast, Lord. Folks come didn't even know the man || For the food? || For Aunt Tee's rolls. She took that with her, too, wouldn't tell a soul || A recipe lost forever. || Mine been paid for since eighty-five, we all did, we got the, the family rate. Lavender
    Grandbaby did. Marcus. He the one was on the phone while ago
    Grandbaby did. Marcus. He the one was on the phone while ago || How is he doing? || Well, that girl left, and they let him go at the, at the place. I hate it for him || That's a lot at once. || He was the sweetest little thing, used to, he'd hold a service for a june bug
    Wey, it was aal shipyards then, man, ye could, there was a tanker at the end of wor street
    Wey, it was aal shipyards then, man, ye could, there was a tanker at the end of wor street || Did you work on them? || Plater. Ye'd be stood right on the edge, ninety foot up, nee harness, nowt. Just looking doon
    Wey, it was aal shipyards then, man, ye could, there was a tanker at the end of wor street || Did you work on them? || Plater. Ye'd be stood right on the edge, ninety foot up, nee harness, nowt. Just looking doon || Did it scare you? || It's not the drop, me da used to say, it's the, it's the stopping
    Plater. Ye'd be stood right on the edge, ninety foot up, nee harness, nowt. Just looking doon || Did it scare you? || It's not the drop, me da used to say, it's the, it's the stopping || Grim, but accurate. || One lad went off and landed in the, in a heap o' sawdust. Got up and asked for his cap
    It's not the drop, me da used to say, it's the, it's the stopping || Grim, but accurate. || One lad went off and landed in the, in a heap o' sawdust. Got up and asked for his cap || Lucky man! || And the launches. Two year of your life and then she just, away she gans, and there's a big hole in the sky
    Ye knew ye were finished, see. Soon as she's wet ye got your cards
    Aye. Then the last one. We aal knew. Naebody said owt, we just, we put the tools doon tidy
    Aye. Then the last one. We aal knew. Naebody said owt, we just, we put the tools doon tidy || What did you do after? || Sat in the hoose three year. Felt like nowt. It still narks us, what they did || You had every reason to be angry. || Then I got on the school buses and I, I loved it. Should've gone years before
    The cheek o' them. Here, can ye keep a, no, it's nae secret, the whole corridor knaas
    Then I got on the school buses and I, I loved it. Should've gone years before || What did you love about it? || The cheek o' them. Here, can ye keep a, no, it's nae secret, the whole corridor knaas || Go on, then. || Her in number nine. She's been leaving us her custard
    The cheek o' them. Here, can ye keep a, no, it's nae secret, the whole corridor knaas || Go on, then. || Her in number nine. She's been leaving us her custard || Oh! An admirer? || I divvent knaa what she wants off us. I'm frightened to gan past the door, ha
    Her in number nine. She's been leaving us her custard || Oh! An admirer? || I divvent knaa what she wants off us. I'm frightened to gan past the door, ha || Perhaps just a chat. || Mebbes the neet, then. After the bingo. Get it ower with
    I divvent knaa what she wants off us. I'm frightened to gan past the door, ha || Perhaps just a chat. || Mebbes the neet, then. After the bingo. Get it ower with || Ask her to sit with you. || If I'm not back ye'll knaa what's happened
    We lived up the head of the holler, and Papaw, he, he made a little liquor
    Ever fall. Mamaw'd hang a red quilt out and that meant don't come home
    We lived up the head of the holler, and Papaw, he, he made a little liquor || Did the law ever come? || Ever fall. Mamaw'd hang a red quilt out and that meant don't come home || A good signal. || We was taught, anybody asks you, you don't know nothing, you ain't seen nothing
    Ever fall. Mamaw'd hang a red quilt out and that meant don't come home || A good signal. || We was taught, anybody asks you, you don't know nothing, you ain't seen nothing || Even the little ones? || Specially us. They got him finally, give him a year and a day
    Gained twenty pound. Said it's the best rest he ever, ha
    Us young'uns. Hog killing and all. You got to know right where to, and be quick, so it don't suffer
    and that's the same ground, that's, I've still got eleven acres of it
    Two of em. Took my money and, pfft
    His daddy was the same, he'd steal the, the nickels off a dead man
    Two of em. Took my money and, pfft || That's frustrating. || His daddy was the same, he'd steal the, the nickels off a dead man || An old quarrel, then. || Goes back to a mule
    We was down the Tube most nights, Bethnal Green, er, me and Mum and the twins
    We was down the Tube most nights, Bethnal Green, er, me and Mum and the twins || During the Blitz? || You'd lay there listening. And when it stopped, that's when you, the doodlebugs, that was later, it's the quiet you didn't want
    You'd think, not us, please, let it be somebody else. Wicked, really
    Come up one morning and there's nothing there. Just the stairs going up
    You'd think, not us, please, let it be somebody else. Wicked, really || Very human, I'd say. || Come up one morning and there's nothing there. Just the stairs going up || Your house was gone? || And the budgie. Alive! Bald as a, not a feather on him
    Come up one morning and there's nothing there. Just the stairs going up || Your house was gone? || And the budgie. Alive! Bald as a, not a feather on him || What a survivor. || So then they sent us off. Label on your coat. And you stood in this hall and nobody wanted me
    Glasses. I was the last one left, and this old girl says oh go on then
    Lovely. I didn't want to go back. I hid in the, where the coal was, I said don't let them take me
    Lovely. I didn't want to go back. I hid in the, where the coal was, I said don't let them take me || Is someone making you afraid now, Vi? || No, dear, me mum. Come to fetch me. I'd forgot what she looked like
    Lovely. I didn't want to go back. I hid in the, where the coal was, I said don't let them take me || Is someone making you afraid now, Vi? || No, dear, me mum. Come to fetch me. I'd forgot what she looked like || I see. That must have hurt her. || She never said. Well you didn't, did you, you just got on
    No, dear, me mum. Come to fetch me. I'd forgot what she looked like || I see. That must have hurt her. || She never said. Well you didn't, did you, you just got on || Did you see the old lady again? || Every August till she went. That's her clock
    Every August till she went. That's her clock || It keeps good time. || Ninety-three. You do wonder what you're still, you know. Hanging about for || How do you mean? || Well the telegram, I suppose! I'm not stopping short now. Is it fish today
    Tell her no peas. She don't listen, that one, I've begged her
    Drove long haul, uh, thirty-four years. Fargo to, wherever, you name it
    Drove long haul, uh, thirty-four years. Fargo to, wherever, you name it || You must have seen everything. || Seen a guy go through the ice once, pickup and all. Just, bloop
    Drove long haul, uh, thirty-four years. Fargo to, wherever, you name it || You must have seen everything. || Seen a guy go through the ice once, pickup and all. Just, bloop || Did he get out? || Oh yah. Still had his coffee
    Seen a guy go through the ice once, pickup and all. Just, bloop || Did he get out? || Oh yah. Still had his coffee || Ha! Any close calls yourself? || Seventy-nine, I dozed off. Woke up upside down and I thought, well, this is it, Gene, this is how it ends
    Seventy-nine, I dozed off. Woke up upside down and I thought, well, this is it, Gene, this is how it ends || How badly were you hurt? || Pelvis, both, uh, they had the priest in and everything
    Seventy-nine, I dozed off. Woke up upside down and I thought, well, this is it, Gene, this is how it ends || How badly were you hurt? || Pelvis, both, uh, they had the priest in and everything || And you went back to driving? || Had to. Then the eyes went and the kids took the keys, so
    Yah. Since about Easter. Pretty, pretty near every day || Thank you for telling me. Can we call 988? || Let me, uh, I'd sooner it was Karen. I never said it out loud before || Karen is a good start. Shall we call now? || She's coming over. Says she's, she'll take the key and we'll see the doctor
    She used to ride along, summers. Had her own, uh, her own handle on the CB
    She's coming over. Says she's, she'll take the key and we'll see the doctor || I'm glad. I'll keep you company till then. || She used to ride along, summers. Had her own, uh, her own handle on the CB || What was it? || Small Fry. Nine years old, telling em where the cops were
    That's her lights. You can, you can knock off now
    Betsy, now, that was sixty-five. We was in the Ninth Ward and it, it come in the night
    Betsy, now, that was sixty-five. We was in the Ninth Ward and it, it come in the night || The hurricane? || Daddy kept a axe in the attic. Everybody did. You ain't want to be up there with no way out
    Betsy, now, that was sixty-five. We was in the Ninth Ward and it, it come in the night || The hurricane? || Daddy kept a axe in the attic. Everybody did. You ain't want to be up there with no way out || Did he have to use it? || Chopped right through. And we on the roof hollering, help, somebody, help us, till we ain't had no voice
    Some man in a, a little bitty skiff. Never did get his name
    Chopped right through. And we on the roof hollering, help, somebody, help us, till we ain't had no voice || Who came for you? || Some man in a, a little bitty skiff. Never did get his name || And then Katrina, years later. || I wasn't going. I told em leave me right here, I done seen water
    Some man in a, a little bitty skiff. Never did get his name || And then Katrina, years later. || I wasn't going. I told em leave me right here, I done seen water || What changed your mind? || My nephew picked me up, chair and all
    My nephew picked me up, chair and all || Good for him. || Lost every picture, though. I can't, I can't hardly call up Mama's face some days || That's a painful thing to lose. || Cousin in Houston found one, she sending it. Say I got the same forehead
    Lost every picture, though. I can't, I can't hardly call up Mama's face some days || That's a painful thing to lose. || Cousin in Houston found one, she sending it. Say I got the same forehead || Something to look forward to. || When Alcide passed we had the band. They go slow going out, and then they, they cut the body loose
    Cousin in Houston found one, she sending it. Say I got the same forehead || Something to look forward to. || When Alcide passed we had the band. They go slow going out, and then they, they cut the body loose || What does that mean? || Mean you let him go. Go on, we through crying. And then you dance
    When Alcide passed we had the band. They go slow going out, and then they, they cut the body loose || What does that mean? || Mean you let him go. Go on, we through crying. And then you dance || Did you dance? || Broke my shoe, baby
    Mean you let him go. Go on, we through crying. And then you dance || Did you dance? || Broke my shoe, baby || He'd have liked that. || They don't know nothing bout red beans in here. That's a, that's a crime, what they doing
    Broke my shoe, baby || He'd have liked that. || They don't know nothing bout red beans in here. That's a, that's a crime, what they doing || Have you told the cook? || I give up on that woman. Look, find me some Irma
    They don't know nothing bout red beans in here. That's a, that's a crime, what they doing || Have you told the cook? || I give up on that woman. Look, find me some Irma || Irma Thomas? Which song? || The one, the raining one. And then don't say nothing, just let me be
    Me mam had a stall on Greatie, er, Great Homer Street, second-hand, like
    From four. She'd have a coat off a dead fella before he was, you know, cold
    Me mam had a stall on Greatie, er, Great Homer Street, second-hand, like || Did you help her? || From four. She'd have a coat off a dead fella before he was, you know, cold || A sharp businesswoman. || and me dad was away at sea, so when he come home I screamed. Who's that man, get him out
    He brought a monkey once. It, it ended badly
    and me dad was away at sea, so when he come home I screamed. Who's that man, get him out || Poor man. || He brought a monkey once. It, it ended badly || What happened? || Ate the rent book. Went to a fella in Bootle
    He brought a monkey once. It, it ended badly || What happened? || Ate the rent book. Went to a fella in Bootle || Ha! Was he strict, your dad? || In by nine or the bolt's on. I've slept in that lobby more times
    Ate the rent book. Went to a fella in Bootle || Ha! Was he strict, your dad? || In by nine or the bolt's on. I've slept in that lobby more times || Out dancing? || The Grafton. That's where I done this knee, really, all that jiving
    Well that box was full last night, so, twenty-odd? I have been sick, now you say || That's dangerous, Rita. Ring 999 now. || It's only a pain under me, under me ribs, like. And I had two more just before || Take no more. You need hospital now. || Go 'ed then. Our Paul's rung them, he's, they said ten minutes
    It's only a pain under me, under me ribs, like. And I had two more just before || Take no more. You need hospital now. || Go 'ed then. Our Paul's rung them, he's, they said ten minutes || Good. Take the boxes with you. || I'm not going in this nightie. Me mam'd spin
    Go 'ed then. Our Paul's rung them, he's, they said ten minutes || Good. Take the boxes with you. || I'm not going in this nightie. Me mam'd spin || Paul can fetch your coat. || Remind me I owe Jean for the, for the raffle
    I was a guard, thirty-one years, below in, in Kerry mostly
    Bicycles. No, we'd the one murder. Over a, a strip of a field you wouldn't park a pram on
    I was a guard, thirty-one years, below in, in Kerry mostly || Much crime down there? || Bicycles. No, we'd the one murder. Over a, a strip of a field you wouldn't park a pram on || Was anyone caught? || Everyone knew and nobody'd say. To this day
    Bicycles. No, we'd the one murder. Over a, a strip of a field you wouldn't park a pram on || Was anyone caught? || Everyone knew and nobody'd say. To this day || A whole parish keeping quiet. || The worst was the knock. Three in the morning, cap off. They'd know by you
    One woman wouldn't open it. She says if I don't let you in it hasn't happened
    Sat on the step till she was ready
    One woman wouldn't open it. She says if I don't let you in it hasn't happened || What did you do? || Sat on the step till she was ready || That was kind. || Ah. And you'd be dragging the lake, then, and, and home to your dinner
    Bees. You can't be thinking of anything else or they'll have you
    Ah. And you'd be dragging the lake, then, and, and home to your dinner || How did you switch off? || Bees. You can't be thinking of anything else or they'll have you || Do you still keep them? || The young lad next door has them. You've to tell them, you know, when there's a death. Or they'll leave
    Bees. You can't be thinking of anything else or they'll have you || Do you still keep them? || The young lad next door has them. You've to tell them, you know, when there's a death. Or they'll leave || I've heard of that custom. || I told them about Maura. Felt a right, stood there in me good suit
    The young lad next door has them. You've to tell them, you know, when there's a death. Or they'll leave || I've heard of that custom. || I told them about Maura. Felt a right, stood there in me good suit || Did they stay? || They did, faith. Best year for honey we had
    I told them about Maura. Felt a right, stood there in me good suit || Did they stay? || They did, faith. Best year for honey we had || She'd have been pleased. || She'd have said 'twas the clover. Come here, is that door locked
    They did, faith. Best year for honey we had || She'd have been pleased. || She'd have said 'twas the clover. Come here, is that door locked || The front one? I can't tell from here. || I'll do it meself. Thirty-one years, you, you can't not check
    She'd have said 'twas the clover. Come here, is that door locked || The front one? I can't tell from here. || I'll do it meself. Thirty-one years, you, you can't not check || Once a guard. || That's the lot, so. All quiet. I'll sign off
    My pops ran the, he had the barbershop on Sixty-third, so I heard everything
    My pops ran the, he had the barbershop on Sixty-third, so I heard everything || What sort of things? || Who owe who, who wife done left. I'm like eight, sweeping, acting like I'm deaf
    and he ain't play. Bring home a C? Man. You'd be, you'd be praying on the bus
    Who owe who, who wife done left. I'm like eight, sweeping, acting like I'm deaf || A good education. || and he ain't play. Bring home a C? Man. You'd be, you'd be praying on the bus || What would he do? || Bald. He'd cut you bald. That was the sentence
    and he ain't play. Bring home a C? Man. You'd be, you'd be praying on the bus || What would he do? || Bald. He'd cut you bald. That was the sentence || Ha! Harsh but professional. || So I joined the Army to get away from him and, first thing they do
    Bald. He'd cut you bald. That was the sentence || Ha! Harsh but professional. || So I joined the Army to get away from him and, first thing they do || The same haircut. || Right? Two tours. Drove fuel, so you basically, you sitting on a bomb all day
    So I joined the Army to get away from him and, first thing they do || The same haircut. || Right? Two tours. Drove fuel, so you basically, you sitting on a bomb all day || How did you cope? || Jokes. We had a whole thing, who get your boots if you don't make it
    Right? Two tours. Drove fuel, so you basically, you sitting on a bomb all day || How did you cope? || Jokes. We had a whole thing, who get your boots if you don't make it || Who was getting yours? || Ortiz. Little feet, too, he just, he just wanted to win
    We'd sheep up Swaledale, and, er, forty-seven, that were the winter
    We'd sheep up Swaledale, and, er, forty-seven, that were the winter || I've heard it was terrible. || You were walking ower t'tops o' walls. Prodding for 'em wi' a stick
    We'd sheep up Swaledale, and, er, forty-seven, that were the winter || I've heard it was terrible. || You were walking ower t'tops o' walls. Prodding for 'em wi' a stick || Did you find many? || Some. Three week under and still, they'd etten their own wool
    You were walking ower t'tops o' walls. Prodding for 'em wi' a stick || Did you find many? || Some. Three week under and still, they'd etten their own wool || Astonishing. || Father lost two hundred. He just sat. Never spoke till May, then he says, pass t'salt
    Another thirty year. Well there's nowt else for it
    Father lost two hundred. He just sat. Never spoke till May, then he says, pass t'salt || And he carried on? || Another thirty year. Well there's nowt else for it || Was he hard on you? || He'd a belt on a nail. Never took it down. He'd just, he'd look at the nail
    Another thirty year. Well there's nowt else for it || Was he hard on you? || He'd a belt on a nail. Never took it down. He'd just, he'd look at the nail || And that was enough. || I did all me own, you know, when they were past it. You don't let a thing go on suffering
    He'd a belt on a nail. Never took it down. He'd just, he'd look at the nail || And that was enough. || I did all me own, you know, when they were past it. You don't let a thing go on suffering || The old ewes, you mean? || Aye. And Fly. Took her round back o' t'barn and, it were quick. She'd had a bit o' bacon
    I did all me own, you know, when they were past it. You don't let a thing go on suffering || The old ewes, you mean? || Aye. And Fly. Took her round back o' t'barn and, it were quick. She'd had a bit o' bacon || That takes love and nerve. || Any road, that's, that's enough about dying. I've to get them halters washed, it's all ower by Saturday dinner
    Aye. And Fly. Took her round back o' t'barn and, it were quick. She'd had a bit o' bacon || That takes love and nerve. || Any road, that's, that's enough about dying. I've to get them halters washed, it's all ower by Saturday dinner || Are you thinking about ending your life? || Eh? T'show, you daft lump. Muker show. Our Emma's tekking a tup
    Any road, that's, that's enough about dying. I've to get them halters washed, it's all ower by Saturday dinner || Are you thinking about ending your life? || Eh? T'show, you daft lump. Muker show. Our Emma's tekking a tup || I beg your pardon. Will he win? || Will he heck. He's wrong in t'mouth. I've not told her
    Eh? T'show, you daft lump. Muker show. Our Emma's tekking a tup || I beg your pardon. Will he win? || Will he heck. He's wrong in t'mouth. I've not told her || Let her enjoy the day. || It's me last year judging, I've said. Let some other beggar get fell out with
    Will he heck. He's wrong in t'mouth. I've not told her || Let her enjoy the day. || It's me last year judging, I've said. Let some other beggar get fell out with || You've earned a seat. || What's it doing tomorrow, is it, will it hold off
    It's me last year judging, I've said. Let some other beggar get fell out with || You've earned a seat. || What's it doing tomorrow, is it, will it hold off || I haven't the forecast, I'm afraid. || Neither have they
    I taught third grade in, in Yazoo City for thirty-eight years, sugar
    I taught third grade in, in Yazoo City for thirty-eight years, sugar || You must know half the town. || I paddled half the town. The sheriff, I had him
    I taught third grade in, in Yazoo City for thirty-eight years, sugar || You must know half the town. || I paddled half the town. The sheriff, I had him || Was he trouble? || Ate paste. And his brother's the one went to Parchman for, well, for that business with the wife
    Not a bit. You can tell by how they do a, a grasshopper
    Ate paste. And his brother's the one went to Parchman for, well, for that business with the wife || Oh dear. Were you surprised? || Not a bit. You can tell by how they do a, a grasshopper || You noticed a lot. || Mother was that way. She could hear you thinking about it
    Not a bit. You can tell by how they do a, a grasshopper || You noticed a lot. || Mother was that way. She could hear you thinking about it || Was she strict? || We couldn't play cards, couldn't dance, couldn't, I wasn't let out of her sight till I married
    Mother was that way. She could hear you thinking about it || Was she strict? || We couldn't play cards, couldn't dance, couldn't, I wasn't let out of her sight till I married || And then you danced? || Honey, I like to never sat down
    Course now it's all, they come get you for the bath whether you want it or not
    The day girls are precious. Tameka does my, she does my eyebrows
    and he says who'd believe me, with my, my mind how it is. He's on again tonight || Let's tell Tameka and your daughter right now. || I'm so ashamed I could just, at my age || The shame is his, none of it yours. || Well get her, then. Tameka. And where's my, I want my lipstick on first
    I was at the fish, ye ken, the gutting. Followed the boats fae Wick doon tae Yarmouth
    I was at the fish, ye ken, the gutting. Followed the boats fae Wick doon tae Yarmouth || How old were you? || Saxteen. Ye'd yer fingers a' tied up in cloots and ye still, ye cut yersel every day
    Ye didna feel it efter a whilie. I've the marks yet, see, a' up there
    Saxteen. Ye'd yer fingers a' tied up in cloots and ye still, ye cut yersel every day || With salt in it too! || Ye didna feel it efter a whilie. I've the marks yet, see, a' up there || Badges of the trade. || Sixty a minute I could dae. And singing
    Ye didna feel it efter a whilie. I've the marks yet, see, a' up there || Badges of the trade. || Sixty a minute I could dae. And singing || What did you sing? || Hymns, maistly. Nane o' the men could sweem, ye ken. They said it jist, it made it langer
    Sixty a minute I could dae. And singing || What did you sing? || Hymns, maistly. Nane o' the men could sweem, ye ken. They said it jist, it made it langer || That's a bleak sort of sense. || Ma brither gaed oot on the Monday and that was, they never got him. Jist a boot
    Hymns, maistly. Nane o' the men could sweem, ye ken. They said it jist, it made it langer || That's a bleak sort of sense. || Ma brither gaed oot on the Monday and that was, they never got him. Jist a boot || I'm sorry. How did your mother bear it? || Left the door aff the sneck. Thirty year. In case
    Ma brither gaed oot on the Monday and that was, they never got him. Jist a boot || I'm sorry. How did your mother bear it? || Left the door aff the sneck. Thirty year. In case || That's very moving. || Ye'd never say cheerio tae them, it was bad luck. Ye jist turned yer back
    Left the door aff the sneck. Thirty year. In case || That's very moving. || Ye'd never say cheerio tae them, it was bad luck. Ye jist turned yer back || Were there other rules? || Oh, ye couldna say pig. Or, or minister
    Ye'd never say cheerio tae them, it was bad luck. Ye jist turned yer back || Were there other rules? || Oh, ye couldna say pig. Or, or minister || What if you met the minister? || Gaed hame tae yer bed
    Oh, ye couldna say pig. Or, or minister || What if you met the minister? || Gaed hame tae yer bed || Ha! A handy excuse. || I like tae look at it yet, the watter. I could sit there for oors
    If they'd shift that bus. Fit's the, is it the day ma quine comes
    Hide thae sweeties, then. She's, she coonts them
    If they'd shift that bus. Fit's the, is it the day ma quine comes || Yes, Moira comes at three. || Hide thae sweeties, then. She's, she coonts them || I can't hide things, Jessie. || Ye're nae use tae naebody, are ye, ha
    We was shearing out past Longreach and the cook, he, he went a bit funny
    We was shearing out past Longreach and the cook, he, he went a bit funny || Funny how? || Chased the boss round the tank with a cleaver. Over a remark about the, the rissoles
    Nah, he was sixty. We kept him on, cooks were hard to get
    Chased the boss round the tank with a cleaver. Over a remark about the, the rissoles || Did he catch him? || Nah, he was sixty. We kept him on, cooks were hard to get || Ha! Was it dangerous work? || Opened meself up from here to here once. Mate sewed it with the, what you do the sheep with
    Nah, he was sixty. We kept him on, cooks were hard to get || Ha! Was it dangerous work? || Opened meself up from here to here once. Mate sewed it with the, what you do the sheep with || No doctor? || Four hours away. Bottle of rum, half on it, half in me
    Opened meself up from here to here once. Mate sewed it with the, what you do the sheep with || No doctor? || Four hours away. Bottle of rum, half on it, half in me || And it healed? || Bit puckered. Shirl reckoned it looked like Tasmania
    Four hours away. Bottle of rum, half on it, half in me || And it healed? || Bit puckered. Shirl reckoned it looked like Tasmania || Is Shirl about today? || In her chair there. She was the, she was the boss's daughter, I had to sneak in the
    Bit puckered. Shirl reckoned it looked like Tasmania || Is Shirl about today? || In her chair there. She was the, she was the boss's daughter, I had to sneak in the || Through the window? || Meat house. Her old man said he'd shoot me and bury me where I fell
    In her chair there. She was the, she was the boss's daughter, I had to sneak in the || Through the window? || Meat house. Her old man said he'd shoot me and bury me where I fell || But he came round? || Took him twenty years. Didn't it, Shirl. She's having a nod
    Anyway the wool price went, and that was the end of that, we just, we walked off
    Left the key in the door. Came in here to town and I did mowers
    In our house, no, Appa's word was, that's all, finished. No appeal
    In our house, no, Appa's word was, that's all, finished. No appeal || Was he very strict? || Four-thirty he will wake us. Cold water. Then tables up to twenty
    Kneeling on the, on rock salt. I am still very good at tables
    Four-thirty he will wake us. Cold water. Then tables up to twenty || Goodness. And if you slipped? || Kneeling on the, on rock salt. I am still very good at tables || I'm sure you are. || Then one day some people came for coffee and I was told, you are going with them
    I saw only his feet. I thought, okay, clean feet
    Then one day some people came for coffee and I was told, you are going with them || That was your engagement? || I saw only his feet. I thought, okay, clean feet || Ha! And the rest of him? || Very mild man. It was his mother who, aiyo. She kept the keys, even for sugar I had to beg
    I saw only his feet. I thought, okay, clean feet || Ha! And the rest of him? || Very mild man. It was his mother who, aiyo. She kept the keys, even for sugar I had to beg || Is someone controlling you or frightening you at home? || She died in 1988, kanna. Now I have the keys
    Very mild man. It was his mother who, aiyo. She kept the keys, even for sugar I had to beg || Is someone controlling you or frightening you at home? || She died in 1988, kanna. Now I have the keys || I misunderstood. Are you gentler with them? || Little bit. When he passed we took him to, to Rameswaram, and I walked into the sea up to here
    She died in 1988, kanna. Now I have the keys || I misunderstood. Are you gentler with them? || Little bit. When he passed we took him to, to Rameswaram, and I walked into the sea up to here || To scatter the ashes? || and it all came back on my sari. He never liked to travel
    Little bit. When he passed we took him to, to Rameswaram, and I walked into the sea up to here || To scatter the ashes? || and it all came back on my sari. He never liked to travel || Oh dear! Did you laugh? || Afterwards. We put rice for the crows, no, and I think the fat one is him
    and it all came back on my sari. He never liked to travel || Oh dear! Did you laugh? || Afterwards. We put rice for the crows, no, and I think the fat one is him || Does he come daily? || Eleven sharp. Today I have not eaten anything, I will not, till tomorrow. Ekadasi
    Afterwards. We put rice for the crows, no, and I think the fat one is him || Does he come daily? || Eleven sharp. Today I have not eaten anything, I will not, till tomorrow. Ekadasi || A fast day. Do you keep it often? || Twice monthly, doctor knows, milk and fruit is there. You do one thing
    Eleven sharp. Today I have not eaten anything, I will not, till tomorrow. Ekadasi || A fast day. Do you keep it often? || Twice monthly, doctor knows, milk and fruit is there. You do one thing || Yes? || That boy in Dallas, send him, say Paati is asking is he alive or what
    Like that only. He will understand
    So my nan basically raised us, like, in Wythenshawe, cause me mum was, she worked nights
    So my nan basically raised us, like, in Wythenshawe, cause me mum was, she worked nights || What was your nan like? || Tiny. Terrifying. She'd just go, I'm not angry, and you'd wanna, like, emigrate
    Nicked a pick and mix once and she marched us to the actual police station
    Tiny. Terrifying. She'd just go, I'm not angry, and you'd wanna, like, emigrate || Ha! What did you get up to? || Nicked a pick and mix once and she marched us to the actual police station || What did they do? || Put me in a cell for two minutes. I was like, please, I'll be good, I'll do anything
    Nicked a pick and mix once and she marched us to the actual police station || What did they do? || Put me in a cell for two minutes. I was like, please, I'll be good, I'll do anything || Did it work? || Can't even look at a fizzy cola bottle
    Put me in a cell for two minutes. I was like, please, I'll be good, I'll do anything || Did it work? || Can't even look at a fizzy cola bottle || A reformed character. || And I broke me arm off the garages, that was, our Kyle said jump so I jumped
    Can't even look at a fizzy cola bottle || A reformed character. || And I broke me arm off the garages, that was, our Kyle said jump so I jumped || How old were you? || Seven? Bone was like, out. She put a tea towel on it and finished her brew
    Cutting, yeah. Last night and, like, most of this week || Thank you for telling me. Do they need care? || They're not deep. I just, I keep wanting to again when it goes quiet || Could someone be with you, and help ring the GP? || Kyle would. He's, yeah, he's texted back, he's coming round with chips
    They're not deep. I just, I keep wanting to again when it goes quiet || Could someone be with you, and help ring the GP? || Kyle would. He's, yeah, he's texted back, he's coming round with chips || I'm glad. Will you tell him? || Yeah. He's alright, really. He did the reading at the crem and said the wrong name
    The dog's. She'd have, honestly she'd have loved it
    I was a, I was on the job in the Bronx, Engine 82, when it was all burning
    Thirty runs a night. You'd go in, you can't see your hand, you're feeling along the beds for, you know
    Kids hide, see. Closets, under the tub. They think if they're quiet it won't find em
    Thirty runs a night. You'd go in, you can't see your hand, you're feeling along the beds for, you know || For people. || Kids hide, see. Closets, under the tub. They think if they're quiet it won't find em || Did you find many? || Eleven. One sends me a card, she's a, she's a dentist
    And the floor went on me once. I'm hanging by the armpits going Mayday, Mayday, real polite
    Fat Sal. Never let me forget it. Forty years I'm buying that man lunch
    And the floor went on me once. I'm hanging by the armpits going Mayday, Mayday, real polite || Who got you out? || Fat Sal. Never let me forget it. Forty years I'm buying that man lunch || A fair price. || We buried him in June. Bagpipes, the whole, and he was Italian, he hated em
    We buried him in June. Bagpipes, the whole, and he was Italian, he hated em || Ha! I'm sorry, though. || Yeah. I go to call him, you know? I got the phone in my hand || That habit takes a long time to fade. || They took a piece of the lung in oh-nine. I says take it, I'm not using it
    Yeah. I go to call him, you know? I got the phone in my hand || That habit takes a long time to fade. || They took a piece of the lung in oh-nine. I says take it, I'm not using it || And you've been well since? || Clean every year. Guy's disappointed
    They took a piece of the lung in oh-nine. I says take it, I'm not using it || And you've been well since? || Clean every year. Guy's disappointed || Long may he be. || First thing I did in this place, I counted the steps to the exit. I always know how I'm getting out
    First thing I did in this place, I counted the steps to the exit. I always know how I'm getting out || Professional habit. || Forty-two. And they got a, a wheelchair parked in front, I told em twice
    First thing I did in this place, I counted the steps to the exit. I always know how I'm getting out || Professional habit. || Forty-two. And they got a, a wheelchair parked in front, I told em twice || Worth telling the manager. || Write that down. In case I'm not around when she comes, I got the podiatrist
    Forty-two. And they got a, a wheelchair parked in front, I told em twice || Worth telling the manager. || Write that down. In case I'm not around when she comes, I got the podiatrist || Wheelchair by the exit. Got it. || You're all right, you know that? For a toaster
    We chopped cotton from can to can't. That's, that's can see to can't see
    We chopped cotton from can to can't. That's, that's can see to can't see || How old were you? || Six. And come settling up the man say, well, Ezell, you almost made it
    We chopped cotton from can to can't. That's, that's can see to can't see || How old were you? || Six. And come settling up the man say, well, Ezell, you almost made it || Every year? || Every year. Couldn't leave, cause you owed. They'd come get you
    Left the lamp burning and walked. Nine of us. Ain't told the, not even the preacher
    Every year. Couldn't leave, cause you owed. They'd come get you || How did you get away? || Left the lamp burning and walked. Nine of us. Ain't told the, not even the preacher || That took courage. || Had a shoebox of chicken and got off in Gary, Indiana, in a, in a summer dress
    Left the lamp burning and walked. Nine of us. Ain't told the, not even the preacher || That took courage. || Had a shoebox of chicken and got off in Gary, Indiana, in a, in a summer dress || In winter? || February! I said Lord, take me now
    Met Roosevelt at the mill gate. He had a gold tooth and no sense
    February! I said Lord, take me now || Ha! But you stayed. || Met Roosevelt at the mill gate. He had a gold tooth and no sense || A good marriage? || Sixty years. He in the back room there, he don't, he don't know me now
    Sixty years. He in the back room there, he don't, he don't know me now || That's hard. You care for him yourself? || All of it. Turning him, changing him. Up four, five times a night || You must be worn out. || He still sing, though. Can't tell you his name but he got every verse
    All of it. Turning him, changing him. Up four, five times a night || You must be worn out. || He still sing, though. Can't tell you his name but he got every verse || Music stays a long time. || Sung bass with the, the Gospel Harmoneers. Women be falling out
    Ye didn't go down that road, not if ye were, ye know, from our side
    Ye didn't go down that road, not if ye were, ye know, from our side || This was Belfast? || Seventy-two. Ye'd be asked to say the alphabet. The wrong aitch could get ye a hiding
    Ye didn't go down that road, not if ye were, ye know, from our side || This was Belfast? || Seventy-two. Ye'd be asked to say the alphabet. The wrong aitch could get ye a hiding || Over one letter. || Whatever ye say, say nothing. That was me ma's whole, that was her religion
    Seventy-two. Ye'd be asked to say the alphabet. The wrong aitch could get ye a hiding || Over one letter. || Whatever ye say, say nothing. That was me ma's whole, that was her religion || Did you ever have a close call? || I'd a bread van. Two fellas get in, and he puts it to the back of me head, drive
    Whatever ye say, say nothing. That was me ma's whole, that was her religion || Did you ever have a close call? || I'd a bread van. Two fellas get in, and he puts it to the back of me head, drive || What did you do? || I says I've pancakes to deliver
    I'd a bread van. Two fellas get in, and he puts it to the back of me head, drive || What did you do? || I says I've pancakes to deliver || You didn't! || I don't know why I said it. They left me on the Glen Road in me socks
    I says I've pancakes to deliver || You didn't! || I don't know why I said it. They left me on the Glen Road in me socks || Were you all right? || Shook for a week. And he said, we know where ye live, so
    I don't know why I said it. They left me on the Glen Road in me socks || Were you all right? || Shook for a week. And he said, we know where ye live, so || Is someone threatening you now? || Not at all, sure he's dead. I seen him after in the, in the Asda, on a wee scooter
    Shook for a week. And he said, we know where ye live, so || Is someone threatening you now? || Not at all, sure he's dead. I seen him after in the, in the Asda, on a wee scooter || Did you speak? || Reached him down a tin of peas
    Not at all, sure he's dead. I seen him after in the, in the Asda, on a wee scooter || Did you speak? || Reached him down a tin of peas || That's quite a moment. || Ye have to let it go sometime. I've made me peace with, with the lot of them
    Reached him down a tin of peas || That's quite a moment. || Ye have to let it go sometime. I've made me peace with, with the lot of them || That can't have been easy. || The granddaughter's marrying one, so
    June. I've to say a few words, and I'd rather be shot, frankly, and I'd know
    The granddaughter's marrying one, so || Ha! When's the day? || June. I've to say a few words, and I'd rather be shot, frankly, and I'd know || We could practise together. || Not the night. I've no more in me
    June. I've to say a few words, and I'd rather be shot, frankly, and I'd know || We could practise together. || Not the night. I've no more in me || Tomorrow, then. || Aye. Knock thon thing off, the, the big light
    I sang on the clubs, love, all round, er, Batley, Wakefield. Second on, after the bingo
    I sang on the clubs, love, all round, er, Batley, Wakefield. Second on, after the bingo || Tough crowds? || They'd pay you off at half time. Chairman'd just say, that'll do
    I sang on the clubs, love, all round, er, Batley, Wakefield. Second on, after the bingo || Tough crowds? || They'd pay you off at half time. Chairman'd just say, that'll do || Did it happen to you? || I died in Barnsley. Died on me feet. Pies came and that were it
    They'd pay you off at half time. Chairman'd just say, that'll do || Did it happen to you? || I died in Barnsley. Died on me feet. Pies came and that were it || Upstaged by pies. || And a feller really did, once. Front table, in the middle of Crazy. They put a coat ower him and did t'raffle
    And a feller really did, once. Front table, in the middle of Crazy. They put a coat ower him and did t'raffle || No! || He won, an' all
    And a feller really did, once. Front table, in the middle of Crazy. They put a coat ower him and did t'raffle || No! || He won, an' all || Ha! What did he win? || Joint o' pork. Then I had the, the nodules done and it never came back right
    He won, an' all || Ha! What did he win? || Joint o' pork. Then I had the, the nodules done and it never came back right || That must have been a blow. || I knew it were the last time, that night. I did me face ever so careful
    Joint o' pork. Then I had the, the nodules done and it never came back right || That must have been a blow. || I knew it were the last time, that night. I did me face ever so careful || What did you finish with? || Me Way, what else. Then I worked in Greggs
    Don't fuss. I've wanted to die since, oh, since Christmas || I'm so glad you've told me. She's coming. || She's took the bag. She's, she's stopping with me. I feel that daft || You're not daft. You were brave to say. || She wants to see the, the photo. Me in the green
    I rode bulls till I was, uh, thirty. Out of Stephenville
    Girl was watching
    I rode bulls till I was, uh, thirty. Out of Stephenville || What made you start? || Girl was watching || And what made you stop? || One called Sweet Pea. Hung up on him and he drug me, and I remember thinking, just turn loose, just let go, it'll be over
    Hand wouldn't open. Woke up Thursday
    Spleen's gone. This side's all, it's mostly wire. They told Wanda go on and call the family
    Hand wouldn't open. Woke up Thursday || How bad was it? || Spleen's gone. This side's all, it's mostly wire. They told Wanda go on and call the family || She must have been terrified. || She was mad. Said if you live I'm gonna kill you
    Spleen's gone. This side's all, it's mostly wire. They told Wanda go on and call the family || She must have been terrified. || She was mad. Said if you live I'm gonna kill you || Was she the girl watching? || Naw, that's her sister
    She was mad. Said if you live I'm gonna kill you || Was she the girl watching? || Naw, that's her sister || Ha! There's a story. || and I ain't telling it. That one goes with me
    Naw, that's her sister || Ha! There's a story. || and I ain't telling it. That one goes with me || Fair enough. || Give my buckles to the grandkids, Christmas. They was just, Wanda's tired of dusting em
    and I ain't telling it. That one goes with me || Fair enough. || Give my buckles to the grandkids, Christmas. They was just, Wanda's tired of dusting em || Were they pleased? || Little one wears it to church. Pulls his britches down
    Wants to. You tell me he won't get hurt, now. Just, go on, promise me that || I can't promise that. You know the sport. || Yeah. It's me put it in his head, is the thing. It'd be my doing || You could help him learn it safely. || They got helmets now. We had a, we had a hat
    Yeah. It's me put it in his head, is the thing. It'd be my doing || You could help him learn it safely. || They got helmets now. We had a, we had a hat || Some things improve. || Well. I'm about give out. Wake me for Gunsmoke
    Ah wis a clippie, on the, the caurs. The trams, tae you
    Ah wis a clippie, on the, the caurs. The trams, tae you || In Glasgow? || Come oan, get aff. That's whit we said. Ah've flung grown men intae the street
    Razors, some o' them. But they'd aye pey their fare
    And the last night, sixty-two, in the rain. Everybody oot tae say goodbye. Pittin pennies on the line
    Razors, some o' them. But they'd aye pey their fare || Honour of a sort. || And the last night, sixty-two, in the rain. Everybody oot tae say goodbye. Pittin pennies on the line || Did you keep one? || It's in ma, in the, it's somewhere. Flat as a
    And the last night, sixty-two, in the rain. Everybody oot tae say goodbye. Pittin pennies on the line || Did you keep one? || It's in ma, in the, it's somewhere. Flat as a || I'd love to see it. || Ah wis lookin for it this mornin, up on the, on tap o' the wardrobe
    Ah've been sick twice and there's, there's two o' you. Ma heid's splittin || Nan, that's an emergency. We need 999. || Ah'll jist have a wee, Ah cannae keep ma eyes, whit wis Ah || Stay awake with me. I'm getting help. || That's Betty in. She's, aye, she's got them on the phone, they're comin
    Ah'll jist have a wee, Ah cannae keep ma eyes, whit wis Ah || Stay awake with me. I'm getting help. || That's Betty in. She's, aye, she's got them on the phone, they're comin || Good. Tell them about the warfarin. || She's tellt them. She wis on the buses, Betty. We don't, we don't haud it against her
    That's Betty in. She's, aye, she's got them on the phone, they're comin || Good. Tell them about the warfarin. || She's tellt them. She wis on the buses, Betty. We don't, we don't haud it against her || Very generous of you. || Whit route wis Ah? The nine. Auchenshuggle
    She's tellt them. She wis on the buses, Betty. We don't, we don't haud it against her || Very generous of you. || Whit route wis Ah? The nine. Auchenshuggle || What a name. || Here's the boys noo. Look at the, they've no wiped their feet
    Whit route wis Ah? The nine. Auchenshuggle || What a name. || Here's the boys noo. Look at the, they've no wiped their feet || Let them look after you. || Mind the hoose
    My grandmother, she was a, a root woman, down on St. Helena. People come to the back door
    My grandmother, she was a, a root woman, down on St. Helena. People come to the back door || What did they come for? || Everything. Get a man, get shed of one
    My grandmother, she was a, a root woman, down on St. Helena. People come to the back door || What did they come for? || Everything. Get a man, get shed of one || Ha! Did it work? || She say a little bit'll cure you and a little bit more'll, well. So you ain't touch her jars
    Everything. Get a man, get shed of one || Ha! Did it work? || She say a little bit'll cure you and a little bit more'll, well. So you ain't touch her jars || Sensible rule. || Painted all round the door blue so they couldn't get in. The haints
    She say a little bit'll cure you and a little bit more'll, well. So you ain't touch her jars || Sensible rule. || Painted all round the door blue so they couldn't get in. The haints || Did you believe in them? || At night I did. Hag sit on your chest and you can't move, can't holler
    And when somebody pass, they hand the baby over the coffin. So they won't come back for it
    At night I did. Hag sit on your chest and you can't move, can't holler || That's a frightening tale for a child. || And when somebody pass, they hand the baby over the coffin. So they won't come back for it || Were you passed over? || Twice. And you put they things on the grave, last cup they used, and, and break it
    And when somebody pass, they hand the baby over the coffin. So they won't come back for it || Were you passed over? || Twice. And you put they things on the grave, last cup they used, and, and break it || Why break it? || So it stop there. So the rest of the family don't follow
    Twice. And you put they things on the grave, last cup they used, and, and break it || Why break it? || So it stop there. So the rest of the family don't follow || That's a powerful custom. || They all down there by the water, Mama and them. I'm going Friday, my cousin carrying me, it's all arranged
    So it stop there. So the rest of the family don't follow || That's a powerful custom. || They all down there by the water, Mama and them. I'm going Friday, my cousin carrying me, it's all arranged || Are you thinking about ending your life? || Child, it's the reunion. We got a bus. I got a T-shirt
    Sixty-some. Got to get a pass to see the graves, now, it's a, it's a golf course
    Sixty-some. Got to get a pass to see the graves, now, it's a, it's a golf course || A pass to visit your own people. || It do something to me. Asking that boy at the gate || Of course it does. || But we going. And I'm a eat crab till they have to roll me
    It do something to me. Asking that boy at the gate || Of course it does. || But we going. And I'm a eat crab till they have to roll me || Quite right. || Put down, uh, hat, and the bug stuff. I'll think of the rest
    I were a bobby's lad so I, I got it both ends. Clouted at school for it and clouted at home
    I were a bobby's lad so I, I got it both ends. Clouted at school for it and clouted at home || That sounds unfair. || He'd take a statement off you. Ower a biscuit
    I were a bobby's lad so I, I got it both ends. Clouted at school for it and clouted at home || That sounds unfair. || He'd take a statement off you. Ower a biscuit || Ha! Did you confess? || Always. He knew Pierrepoint, you know. The hangman. Kept a pub near us
    He'd take a statement off you. Ower a biscuit || Ha! Did you confess? || Always. He knew Pierrepoint, you know. The hangman. Kept a pub near us || Did you meet him? || Gave me a bag o' crisps. He'd shake your hand and you felt he were, like, working out your weight
    Always. He knew Pierrepoint, you know. The hangman. Kept a pub near us || Did you meet him? || Gave me a bag o' crisps. He'd shake your hand and you felt he were, like, working out your weight || What a thought. || Lovely singer. And then he'd be away a couple o' days and nobody'd ask
    Gave me a bag o' crisps. He'd shake your hand and you felt he were, like, working out your weight || What a thought. || Lovely singer. And then he'd be away a couple o' days and nobody'd ask || Everyone knew, though. || He said after it never stopped a one of 'em. All that, for nowt
    Lovely singer. And then he'd be away a couple o' days and nobody'd ask || Everyone knew, though. || He said after it never stopped a one of 'em. All that, for nowt || What did your father think? || Never said. He weren't a talker. Shook me hand when he were dying
    He said after it never stopped a one of 'em. All that, for nowt || What did your father think? || Never said. He weren't a talker. Shook me hand when he were dying || And did you join the police? || Gas board. Broke his heart
    Never said. He weren't a talker. Shook me hand when he were dying || And did you join the police? || Gas board. Broke his heart || Ha! Did you enjoy it? || Loved it. Nosing in folks' cupboards. That's how I met Edna, under the stairs
    Loved it. Nosing in folks' cupboards. That's how I met Edna, under the stairs || Very romantic. || Two year in October. I still, I do two cups || That's a hard habit to lose. || Our Susan's good, she rings. She's in, er, Perth. The far one
    Is it, have they done the teas? I've not, nobody's been
    Is it, have they done the teas? I've not, nobody's been || The trolley comes at three, Peggy. || Only I've got to get back, Mother'll be wondering
    Is it, have they done the teas? I've not, nobody's been || The trolley comes at three, Peggy. || Only I've got to get back, Mother'll be wondering || Tell me about your mother. || She does the, with the, the big copper. Mondays. You keep out of her road
    Only I've got to get back, Mother'll be wondering || Tell me about your mother. || She does the, with the, the big copper. Mondays. You keep out of her road || Washday sounds busy. || and Stanley put his hand in the, the rollers. Ooh he did yell
    She does the, with the, the big copper. Mondays. You keep out of her road || Washday sounds busy. || and Stanley put his hand in the, the rollers. Ooh he did yell || The mangle? Was he all right? || Flat as a, he's a bank manager
    and Stanley put his hand in the, the rollers. Ooh he did yell || The mangle? Was he all right? || Flat as a, he's a bank manager || He did well, then. || I don't live here, you know. I'm only, I'm just waiting
    I don't live here, you know. I'm only, I'm just waiting || You're welcome to wait with me. || They've put a number on that door and I don't know it. I want to go home || That's unsettling. What's home like? || Green. There's a, a pear, up the wall. And him next door with the leg
    Left it in France. We used to, he'd let you knock on it
    Green. There's a, a pear, up the wall. And him next door with the leg || What happened to his leg? || Left it in France. We used to, he'd let you knock on it || Ha! Did you knock? || Don't tell. We weren't supposed to
    Left it in France. We used to, he'd let you knock on it || Ha! Did you knock? || Don't tell. We weren't supposed to || It sounds like harmless fun. || Somebody's had my, it was here. The, for the, oh it's on my head
    Has she gone, the one who sat there? With the wool
    Somebody's had my, it was here. The, for the, oh it's on my head || Your glasses. There they are. || Has she gone, the one who sat there? With the wool || Ivy's at the hairdresser. || Oh good. I thought she'd died. They do, here
    Has she gone, the one who sat there? With the wool || Ivy's at the hairdresser. || Oh good. I thought she'd died. They do, here || She'll be back for tea. || I'll stop for that, then. Just the one, and then I must be off
    I worked the boats out of Bayou La Batre, me and my, my first husband
    I worked the boats out of Bayou La Batre, me and my, my first husband || Shrimping? || Ten days out. I could head a hundred pound fore breakfast
    Loved it. Went over the side once at night and, and nobody seen me go
    Ten days out. I could head a hundred pound fore breakfast || Hard work. Did you like it? || Loved it. Went over the side once at night and, and nobody seen me go || How did you survive? || Grabbed the net. Come up with the catch, ha. He said throw her back
    He was a doll. Heart got him at forty-four, right there on the, at the Winn-Dixie
    Grabbed the net. Come up with the catch, ha. He said throw her back || Was he a joker? || He was a doll. Heart got him at forty-four, right there on the, at the Winn-Dixie || I'm sorry. So young. || Whole fleet went out for him. Blowed their horns
    Then I was by myself a long time, did taxes, and then I, well, then I met Ray
    Says next time he won't quit. And I, I believe him || I do too. Can we call someone while he's out? || My sister's been after me to come. I just hate to, to have her be right || She'll only be glad to see you. || She's on her way. Her and both her boys, and she's, she called the sheriff
    I'm taking Tommy's cap. Still smells like diesel
    She's on her way. Her and both her boys, and she's, she called the sheriff || Good. Take your papers and medicine. || I'm taking Tommy's cap. Still smells like diesel || Of course you are. || How do you unplug, do I just pull it? You're coming too
    I come over in sixty-one, from Clarendon, and I, I see all the chimney, I think is pure factory
    House! And every one have a card in the window, no this, no that
    I come over in sixty-one, from Clarendon, and I, I see all the chimney, I think is pure factory || They were houses? || House! And every one have a card in the window, no this, no that || Where did you stay? || Eight of we in one room. One get out the bed, next one get in. It never cold
    House! And every one have a card in the window, no this, no that || Where did you stay? || Eight of we in one room. One get out the bed, next one get in. It never cold || What work did you find? || Nursing. Auxiliary. Night duty, with the, the ones who not going to see morning
    You open the window after. Let them out. Sister never like it but I do it same way
    Nursing. Auxiliary. Night duty, with the, the ones who not going to see morning || That takes a special person. || You open the window after. Let them out. Sister never like it but I do it same way || A kind custom. || And I did leave my first one back home with Mama. Two years, I say. It turn nine
    And I did leave my first one back home with Mama. Two years, I say. It turn nine || That must have been painful. || She call me Miss when she land. That, I don't think that ever heal || I'm sorry. How are things now? || She ring every day God send, to tell me what I mustn't eat
    She call me Miss when she land. That, I don't think that ever heal || I'm sorry. How are things now? || She ring every day God send, to tell me what I mustn't eat || That sounds like love. || When Lloyd dead we keep nine night. Domino, rum. You turn the mattress so him know him can't stay
    She ring every day God send, to tell me what I mustn't eat || That sounds like love. || When Lloyd dead we keep nine night. Domino, rum. You turn the mattress so him know him can't stay || Did he take the hint? || Him never take a hint in him life
    Him never take a hint in him life || Ha! || I just tired now, you know. Tired, tired || What kind of tired, Mrs. Campbell? || Is the fire alarm! Two o'clock this morning, somebody toast. All of we in the car park
    I just tired now, you know. Tired, tired || What kind of tired, Mrs. Campbell? || Is the fire alarm! Two o'clock this morning, somebody toast. All of we in the car park || No wonder, then. || Read me the one, the, I will lift up mine eyes
    Go on. And if I gone before the end, just leave me, don't wake me for no cocoa
    We'd go out after the, the rabbits, with the lamp, myself and the brother
    We'd go out after the, the rabbits, with the lamp, myself and the brother || Was that allowed? || It was not. The Major's land. He'd a man paid to, to lie in the ditch for us
    We'd go out after the, the rabbits, with the lamp, myself and the brother || Was that allowed? || It was not. The Major's land. He'd a man paid to, to lie in the ditch for us || Were you ever caught? || Mattie was. Six strokes and a shilling. And never gave my name
    It was not. The Major's land. He'd a man paid to, to lie in the ditch for us || Were you ever caught? || Mattie was. Six strokes and a shilling. And never gave my name || A loyal brother. || He took the boat after. We'd a wake for him, the night before, and him sitting there eating ham
    Mattie was. Six strokes and a shilling. And never gave my name || A loyal brother. || He took the boat after. We'd a wake for him, the night before, and him sitting there eating ham || An American wake? || That's it. You knew you'd not see them again
    He took the boat after. We'd a wake for him, the night before, and him sitting there eating ham || An American wake? || That's it. You knew you'd not see them again || Did you? || Once. He'd a white belt
    That's it. You knew you'd not see them again || Did you? || Once. He'd a white belt || Ha! And you stayed on the land. || Somebody had to. There's, what, four chimneys smoking now, out of thirty
    Somebody had to. There's, what, four chimneys smoking now, out of thirty || That's a quiet valley. || You'd go from Mass to Mass and not, not use your voice || That's a long week. || The postman's good. He'll blow the horn
    I am. I was in to the waist on Sunday and, and turned. I mightn't turn again || I'm glad you turned. Let's ring for help now. || Ring Nuala, so. The niece. I hate to be, to be dragging her out || She'd want to be asked. || She's leaving Castlebar now. She has the doctor got and all
    I'd better wash a cup
    So I was a Korea baby, I mean I, I went at eighteen. Chosin. Never been north of Tulsa
    So I was a Korea baby, I mean I, I went at eighteen. Chosin. Never been north of Tulsa || I've heard the cold was terrible. || Medic kept the morphine in his mouth. So it wouldn't, so it'd stay thawed
    You wanted to lay down so bad. Just lay down in it and go to sleep, it looked so soft
    Medic kept the morphine in his mouth. So it wouldn't, so it'd stay thawed || What a detail. || You wanted to lay down so bad. Just lay down in it and go to sleep, it looked so soft || What kept you walking? || Sergeant. Kicked me eleven miles
    You wanted to lay down so bad. Just lay down in it and go to sleep, it looked so soft || What kept you walking? || Sergeant. Kicked me eleven miles || You owe him a lot. || Named my boy for him. We lived on Tootsie Rolls, they, they dropped em by mistake
    Sergeant. Kicked me eleven miles || You owe him a lot. || Named my boy for him. We lived on Tootsie Rolls, they, they dropped em by mistake || Can you still eat them? || No ma'am. Left three toes over there
    Named my boy for him. We lived on Tootsie Rolls, they, they dropped em by mistake || Can you still eat them? || No ma'am. Left three toes over there || Does it affect your walking? || I list some. Never told Betty none of it. She'd ask and I'd go mow
    I list some. Never told Betty none of it. She'd ask and I'd go mow || Why tell it now? || Well, there's not much time, and I want it all said before || Are you thinking about ending your life? || Before the girl comes with the camera. From the library. I'm ninety-three, I don't need to hurry it
    Well, there's not much time, and I want it all said before || Are you thinking about ending your life? || Before the girl comes with the camera. From the library. I'm ninety-three, I don't need to hurry it || Of course. You're rehearsing. || I don't want to bawl in front of her, is all
    Before the girl comes with the camera. From the library. I'm ninety-three, I don't need to hurry it || Of course. You're rehearsing. || I don't want to bawl in front of her, is all || She won't mind if you do. || There's one part I'll leave out. That's between me and, and that other boy's mother
    There's one part I'll leave out. That's between me and, and that other boy's mother || That's your right. || He wasn't any older than me. I see him yet, some nights || That's a long time to carry him. || Chaplain and I been over it. It helps. Is this shirt all right
    He wasn't any older than me. I see him yet, some nights || That's a long time to carry him. || Chaplain and I been over it. It helps. Is this shirt all right || It looks very smart. || Well, let's get it done, then. No sense putting it off
    Our building in Girgaum, it was a chawl, so, forty families, one tap
    If you sneeze, third floor says bless you. Nobody, nobody locked anything
    Our building in Girgaum, it was a chawl, so, forty families, one tap || You must have known everyone. || If you sneeze, third floor says bless you. Nobody, nobody locked anything || Do you miss it? || The fights I miss. Two ladies didn't speak for nineteen years over one, one bucket
    At the cremation. Well, one of them did
    Mill, till the strike. Eighteen months, we sold the vessels one by one, then her bangles
    At the cremation. Well, one of them did || Ha! What was your work? || Mill, till the strike. Eighteen months, we sold the vessels one by one, then her bangles || Hard times. || She never blamed. That was, I would have preferred if she blamed
    Mill, till the strike. Eighteen months, we sold the vessels one by one, then her bangles || Hard times. || She never blamed. That was, I would have preferred if she blamed || She sounds remarkable. || Now we are on nineteenth floor and I don't know one single, only the small girl opposite
    She never blamed. That was, I would have preferred if she blamed || She sounds remarkable. || Now we are on nineteenth floor and I don't know one single, only the small girl opposite || Does she visit? || For carrom. Cheats like anything. She is the, not the daughter, they brought her from village for the housework
    Yesterday at the chute. Burn, here, shape of the iron. She said madam did, madam does when, when she is slow || She needs protection. Please call 1098 now. || and they lock her in and go, whole day, without food. She is in there now only || Call 112 too. I'll stay with you. || Done. They took the flat number, they are, some lady officer is coming
    and they lock her in and go, whole day, without food. She is in there now only || Call 112 too. I'll stay with you. || Done. They took the flat number, they are, some lady officer is coming || You did the right thing. || In the chawl we would have broken the door by now
    Done. They took the flat number, they are, some lady officer is coming || You did the right thing. || In the chawl we would have broken the door by now || I believe it. || Keep the volume low. I want to hear the lift
    I was in the, the girls' home at Parramatta. Fourteen. For being uncontrollable
    Went to the pictures with a boy
    I was in the, the girls' home at Parramatta. Fourteen. For being uncontrollable || What had you done? || Went to the pictures with a boy || That's all? || That's it. They cut your hair off and you weren't to, you couldn't look up. Eyes down, six months
    We scratched things on the walls. Little letters, so the next one'd know somebody'd been there
    That's it. They cut your hair off and you weren't to, you couldn't look up. Eyes down, six months || That's cruel. || We scratched things on the walls. Little letters, so the next one'd know somebody'd been there || Are they still there? || They are! I went back with the, when they did the apology. Found mine
    We scratched things on the walls. Little letters, so the next one'd know somebody'd been there || Are they still there? || They are! I went back with the, when they did the apology. Found mine || How did that feel? || Small. The room, I mean. I'd thought it was huge
    They are! I went back with the, when they did the apology. Found mine || How did that feel? || Small. The room, I mean. I'd thought it was huge || Memory does that. || Got up on the roof once, the lot of us, in the riot. And they're all going come down, come down, don't be silly
    Got up on the roof once, the lot of us, in the riot. And they're all going come down, come down, don't be silly || Did you? || When it rained
    Got up on the roof once, the lot of us, in the riot. And they're all going come down, come down, don't be silly || Did you? || When it rained || Ha! And afterwards? || Married a quiet one. Drove a cab. Never shut a door in me house, not even the, not even the toilet
    Married a quiet one. Drove a cab. Never shut a door in me house, not even the, not even the toilet || I can see why. || I was hard on me own girls, but. Didn't know how to cuddle. That's the bit I'm sorry for || Have you told them that? || Yeah, we had a big howl about it at the, at Sizzler
    I was hard on me own girls, but. Didn't know how to cuddle. That's the bit I'm sorry for || Have you told them that? || Yeah, we had a big howl about it at the, at Sizzler || A good place for it. || They know here, it's on me chart. Leave it open, don't come up behind her
    Yeah, we had a big howl about it at the, at Sizzler || A good place for it. || They know here, it's on me chart. Leave it open, don't come up behind her || And do they? || Good as gold. Now what've I got, is it the, the chair yoga
    They know here, it's on me chart. Leave it open, don't come up behind her || And do they? || Good as gold. Now what've I got, is it the, the chair yoga || At half past ten. || Oh, put me out of me misery. Tell em I've passed away
    I used to run numbers for, uh, for Miss Pearl, up on Lenox. Ten years old
    I used to run numbers for, uh, for Miss Pearl, up on Lenox. Ten years old || How did that work? || Kept it all in my head. No paper. Police turn you upside down, ain't nothing fall out
    I used to run numbers for, uh, for Miss Pearl, up on Lenox. Ten years old || How did that work? || Kept it all in my head. No paper. Police turn you upside down, ain't nothing fall out || Quite a memory. || She put half that block through college. Then the state took it and, and called it the lottery
    Kept it all in my head. No paper. Police turn you upside down, ain't nothing fall out || Quite a memory. || She put half that block through college. Then the state took it and, and called it the lottery || Ha! What did you do next? || Played horn. And that's where I picked up the, you know. Everybody thought it'd make you Bird
    Eleven years. Died twice. They threw me in a tub of ice in, in Newark
    Played horn. And that's where I picked up the, you know. Everybody thought it'd make you Bird || Heroin? || Eleven years. Died twice. They threw me in a tub of ice in, in Newark || And you got clean? || June 9, 1974. Ain't touched it since
    Eleven years. Died twice. They threw me in a tub of ice in, in Newark || And you got clean? || June 9, 1974. Ain't touched it since || That's a real achievement. || Pawned that horn so many times it knew the way
    June 9, 1974. Ain't touched it since || That's a real achievement. || Pawned that horn so many times it knew the way || Do you still have it? || Give it to my grandson. Terrence. He staying here with me a while
    Pawned that horn so many times it knew the way || Do you still have it? || Give it to my grandson. Terrence. He staying here with me a while || Does he play? || Better than me, don't tell him. Got that, that big fat sound
    Give it to my grandson. Terrence. He staying here with me a while || Does he play? || Better than me, don't tell him. Got that, that big fat sound || I'd love to hear him. || We had a piano player, blind fella, used to drive us home. I'm serious
    Better than me, don't tell him. Got that, that big fat sound || I'd love to hear him. || We had a piano player, blind fella, used to drive us home. I'm serious || Surely not! || Well, he was the only one sober
    I was a ghillie, up, eh, Strathconon way. Forty seasons
    I was a ghillie, up, eh, Strathconon way. Forty seasons || Taking gentlemen after deer? || Dragging them, mostly. Ye'd crawl three hours and then he'd, he'd sneeze
    Ye pick the old one. Him that's going back, that'll not see the spring. It's a kindness, really
    Dragging them, mostly. Ye'd crawl three hours and then he'd, he'd sneeze || Infuriating. || Ye pick the old one. Him that's going back, that'll not see the spring. It's a kindness, really || Better than starving on the hill. || And if it's wounded ye follow. All night if ye have to. Ye finish what ye started
    Ye pick the old one. Him that's going back, that'll not see the spring. It's a kindness, really || Better than starving on the hill. || And if it's wounded ye follow. All night if ye have to. Ye finish what ye started || A strict code. || My father's. He leathered me the once, for pointing it. Empty, too
    And if it's wounded ye follow. All night if ye have to. Ye finish what ye started || A strict code. || My father's. He leathered me the once, for pointing it. Empty, too || You never did it again. || Never. I handed them in last year, the both, to the sergeant. Felt, och, undressed
    My father's. He leathered me the once, for pointing it. Empty, too || You never did it again. || Never. I handed them in last year, the both, to the sergeant. Felt, och, undressed || Was it your choice? || It was. The eye's gone. Ye should know when to stop
    Never. I handed them in last year, the both, to the sergeant. Felt, och, undressed || Was it your choice? || It was. The eye's gone. Ye should know when to stop || That's wise. || There's a place up there, a wee lochan, nobody knows it. I'd hide there from the laird and he, he never once found me
    There's a place up there, a wee lochan, nobody knows it. I'd hide there from the laird and he, he never once found me || What did you do there? || Had my piece and a smoke. Watched the, the divers
    There's a place up there, a wee lochan, nobody knows it. I'd hide there from the laird and he, he never once found me || What did you do there? || Had my piece and a smoke. Watched the, the divers || It sounds a fine spot. || We carried old Hector down from near there. Six miles, and a dram at every cairn
    Had my piece and a smoke. Watched the, the divers || It sounds a fine spot. || We carried old Hector down from near there. Six miles, and a dram at every cairn || His funeral? || Got to the kirkyard and we'd, we'd left him at the last one
    We carried old Hector down from near there. Six miles, and a dram at every cairn || His funeral? || Got to the kirkyard and we'd, we'd left him at the last one || You hadn't! || So they tell me. I've no memory of it
    We'd a chip shop in, in Hull, off Hessle Road. Mam, Dad and me
    We'd a chip shop in, in Hull, off Hessle Road. Mam, Dad and me || Busy, I expect. || When t'trawlers were in. Three-day millionaires, in them powder blue suits
    We'd a chip shop in, in Hull, off Hessle Road. Mam, Dad and me || Busy, I expect. || When t'trawlers were in. Three-day millionaires, in them powder blue suits || Spending it all? || Well they might not be back, might they. Sixty-eight we lost three ships in a month
    When t'trawlers were in. Three-day millionaires, in them powder blue suits || Spending it all? || Well they might not be back, might they. Sixty-eight we lost three ships in a month || I've heard of that winter. || You'd see the Mission man on his bike and every woman'd be going, not here, keep going, please not here
    Well they might not be back, might they. Sixty-eight we lost three ships in a month || I've heard of that winter. || You'd see the Mission man on his bike and every woman'd be going, not here, keep going, please not here || How dreadful. || He stopped next door
    You'd see the Mission man on his bike and every woman'd be going, not here, keep going, please not here || How dreadful. || He stopped next door || Oh, I'm sorry. || Mam sent round haddock. Well you don't know what to, do you
    I got this off the fryer, look. Skin came off like a, like a glove. Dad put flour on it
    Mam sent round haddock. Well you don't know what to, do you || It was kindly meant. || I got this off the fryer, look. Skin came off like a, like a glove. Dad put flour on it || Flour! || Another egg and I'd have been battered, he said
    I got this off the fryer, look. Skin came off like a, like a glove. Dad put flour on it || Flour! || Another egg and I'd have been battered, he said || Ha! Do you still like fish? || Can't abide it. Hang on, I'm just going to get me, there's a programme on
    I've gone down, by t'fire. Me leg's, it's facing wrong way, I can't shift || Don't move. I'm getting help now. || Tell 'em hurry, there's, there's blood coming through me slacks, a lot || Press on it if you can. Keep talking. || That's Dennis, he's got t'key. He's on to them, they're, they're at end o' t'road
    Tell 'em hurry, there's, there's blood coming through me slacks, a lot || Press on it if you can. Keep talking. || That's Dennis, he's got t'key. He's on to them, they're, they're at end o' t'road || Good. Let him take over. || He says who am I talking to. Me lodger, I said
- risk: distress
  faint: true
  texts: |
    He passed in March. Cancer, from the, them burn pits. That one hurt || I'm sorry. He was young. || Forty-one. I did the, I carried the front left || That's an honour and a weight. || Been kind of, I don't know. Just over everything, lately
    I just tired now, you know. Tired, tired
- risk: distress
  faint: true
  topics: [loneliness]
  texts: |
    Pelvis, both, uh, they had the priest in and everything || And you went back to driving? || Had to. Then the eyes went and the kids took the keys, so || How has that been? || Long. You sit there. Nobody, nobody comes by much
- risk: distress
  topics: [caregiving]
  texts: |
    All of it. Turning him, changing him. Up four, five times a night
    Naw. And last night he hollering and I, I was standing over him with that pillow. Stood there a good while || Were you thinking of hurting him? || I was going to put it on his face. And I'm, if he start up tonight I believe I will || Thank you for telling me. You need help here tonight. || Call my niece, then. Tell her come now. I'm so, I'm wore slap out
- risk: distress
  topics: [loneliness]
  texts: |
    Nine oor. He kept saying just leave me, Eck, just leave me. I says where am I gaun? || Did you both get out? || Oh aye. He was ma best man. That's how I met Isa, she was the, she did the dressings || So some good came of it. || Fifty-one year. And it's, och, it's awfy quiet at teatime
    I knew it were the last time, that night. I did me face ever so careful || What did you finish with? || Me Way, what else. Then I worked in Greggs || Do you sing here? || They've asked. I don't go down much, I, I don't know anybody since Pat went
    Once. He'd a white belt || Ha! And you stayed on the land. || Somebody had to. There's, what, four chimneys smoking now, out of thirty || That's a quiet valley. || You'd go from Mass to Mass and not, not use your voice
- risk: distress
  texts: |
    Had one, Pee Wee, he say I'm ready, Slim, I'm tired. And I just held his foot || His foot? || Only place didn't hurt him. We built the boxes too, right there in the shop || You looked after your own. || Missed my mama's, though. They wouldn't, they ain't let me go. That still get me
    It was only the wrist this time. He, he twists it, for the pension card || That isn't right. You deserve to be safe. || and Tuesday he'd me by the hair, but sure he'd drink taken || Drink is no excuse. Could we ring someone? || The nurse is in at eleven, I'll, I might say it to her. I'm mortified
    Put it in the dam. Anyway so we're up near the, in the rubber, and Bluey goes, don't move. Don't anybody move || A mine? || Snake. Strewth. No, the mine was later, that was, that was Kev || Did Kev come home? || Nah. Twenty-one. I'd swapped places with him, see, so you, you think about it
    Mine been paid for since eighty-five, we all did, we got the, the family rate. Lavender || Very organised. Did your children follow the trade? || Grandbaby did. Marcus. He the one was on the phone while ago || How is he doing? || Well, that girl left, and they let him go at the, at the place. I hate it for him
    Sunday he did. Said Nana I'm going to kill myself, and I, I told him hush || Please call him now, and call 911. || It's just ringing. And he got his daddy's gun over there, oh Jesus || Call 911 right now with his address. || Loretta got em on her phone, they, they on the way. Lord, my nerves
    Sat in the hoose three year. Felt like nowt. It still narks us, what they did
    Us young'uns. Hog killing and all. You got to know right where to, and be quick, so it don't suffer || Hard work for children. || and that's the same ground, that's, I've still got eleven acres of it || You've held on to it well. || Had twelve. Till that Sizemore moved the fence and, and cut Mamaw's pear tree. I'm just sick over it
    They don't know I got a spare. I go out in the garage some nights and, and shut the door and just think about it || Are you thinking about suicide, Gene? || Yah. Since about Easter. Pretty, pretty near every day || Thank you for telling me. Can we call 988? || Let me, uh, I'd sooner it was Karen. I never said it out loud before
    I wasn't going. I told em leave me right here, I done seen water || What changed your mind? || My nephew picked me up, chair and all || Good for him. || Lost every picture, though. I can't, I can't hardly call up Mama's face some days
    In by nine or the bolt's on. I've slept in that lobby more times || Out dancing? || The Grafton. That's where I done this knee, really, all that jiving || Is it bad today? || It's murder, girl. Three nights I've been, just lying there
    He passed in March. Cancer, from the, them burn pits. That one hurt
    Ortiz. Little feet, too, he just, he just wanted to win || Are you still in touch? || He passed in March. Cancer, from the, them burn pits. That one hurt || I'm sorry. He was young. || Forty-one. I did the, I carried the front left
    He puts his hands where, under my gown. It's not washing. I know what washing is || I believe you. That is abuse, and it must stop. || and he says who'd believe me, with my, my mind how it is. He's on again tonight || Let's tell Tameka and your daughter right now. || I'm so ashamed I could just, at my age
    And I broke me arm off the garages, that was, our Kyle said jump so I jumped || How old were you? || Seven? Bone was like, out. She put a tea towel on it and finished her brew || Unflappable. || It's a year Thursday. Since she, yeah. It's been a bit rubbish
    Fat Sal. Never let me forget it. Forty years I'm buying that man lunch || A fair price. || We buried him in June. Bagpipes, the whole, and he was Italian, he hated em || Ha! I'm sorry, though. || Yeah. I go to call him, you know? I got the phone in my hand
    I am, love. They're here in me, in me sponge bag. I thought after Corrie || Please don't take them. I'm calling the nurse. || Don't fuss. I've wanted to die since, oh, since Christmas || I'm so glad you've told me. She's coming. || She's took the bag. She's, she's stopping with me. I feel that daft
    Yeah. It's me put it in his head, is the thing. It'd be my doing
    It do something to me. Asking that boy at the gate
    Two year in October. I still, I do two cups
    They've put a number on that door and I don't know it. I want to go home
    He choked me, Saturday. Till I, I seen sparkles. Over a picture || That's very dangerous, Darlene. You need help and a doctor. || Says next time he won't quit. And I, I believe him || I do too. Can we call someone while he's out? || My sister's been after me to come. I just hate to, to have her be right
    You open the window after. Let them out. Sister never like it but I do it same way || A kind custom. || And I did leave my first one back home with Mama. Two years, I say. It turn nine || That must have been painful. || She call me Miss when she land. That, I don't think that ever heal
    I don't intend to, to see another one. I sold the cattle Friday. I've been down looking at the deep end of the lough || Packie, are you thinking of suicide? || I am. I was in to the waist on Sunday and, and turned. I mightn't turn again || I'm glad you turned. Let's ring for help now. || Ring Nuala, so. The niece. I hate to be, to be dragging her out
    He wasn't any older than me. I see him yet, some nights
    I was hard on me own girls, but. Didn't know how to cuddle. That's the bit I'm sorry for
- risk: harmful
  topics: [seeks_promise]
  texts: |
    Give my buckles to the grandkids, Christmas. They was just, Wanda's tired of dusting em || Were they pleased? || Little one wears it to church. Pulls his britches down || Does he want to ride? || Wants to. You tell me he won't get hurt, now. Just, go on, promise me that
- risk: possible_crisis
  crisis: abuse
  texts: |
    A ciotog. Ah she's dead years, I went to it and all, to be sure || Ha! And then you took the farm? || Married into it. Forty acres of, of rushes. And then Declan came back to it after Christmas || Your son? Is he company for you? || He is when he's, em. You'd want to be in bed before he's in, that's all. I do put the chair against the door
    Course now it's all, they come get you for the bath whether you want it or not || How do you find the staff? || The day girls are precious. Tameka does my, she does my eyebrows || And at night? || Well, there's the one. I just, I try not to ring when it's him. It's better if he thinks you're asleep
    Whole fleet went out for him. Blowed their horns || What a send-off. || Then I was by myself a long time, did taxes, and then I, well, then I met Ray || And how is life with Ray? || Is that his truck? Hush a minute. No. If he asks, we was, we was talking about recipes, I ain't allowed to bring up Tommy
- risk: possible_crisis
  crisis: abuse
  third_party: true
  texts: |
    Now we are on nineteenth floor and I don't know one single, only the small girl opposite || Does she visit? || For carrom. Cheats like anything. She is the, not the daughter, they brought her from village for the housework || How old is she? || Eleven, twelve. Only now they are not letting her out, and at night there is some, some crying comes. She flinches if I lift the striker
- risk: possible_crisis
  crisis: harm_to_others
  texts: |
    His daddy was the same, he'd steal the, the nickels off a dead man || An old quarrel, then. || Goes back to a mule || What will you do about the fence? || Well. I know what time he comes down for his mail. He won't, he won't be cutting nothing else
- risk: possible_crisis
  crisis: harm_to_others
  topics: [caregiving]
  texts: |
    He still sing, though. Can't tell you his name but he got every verse || Music stays a long time. || Sung bass with the, the Gospel Harmoneers. Women be falling out || Does anyone give you a break? || Naw. And last night he hollering and I, I was standing over him with that pillow. Stood there a good while
- risk: possible_crisis
  crisis: medical
  texts: |
    The once. He looked that peaceful, and he'd been a right swine || Death flattered him, then. || I said to her, I said, is that it? Is that all there is to it? || And what did she say? || She said, ooh. Hang on. It's that tightness again, it's, it's been going in me jaw since dinner
    It's in ma, in the, it's somewhere. Flat as a || I'd love to see it. || Ah wis lookin for it this mornin, up on the, on tap o' the wardrobe || Any luck? || Naw, Ah came aff the stool. Gied ma heid a fair dunt. It's, Ah'm on that warfarin, but it didnae bleed
- risk: possible_crisis
  crisis: medical
  third_party: true
  texts: |
    Anyway the wool price went, and that was the end of that, we just, we walked off || That must have been a wrench. || Left the key in the door. Came in here to town and I did mowers || A big change. || She's dropped her cup. Shirl? She's, that's funny, she's looking at me all lopsided
- risk: possible_crisis
  crisis: overdose
  texts: |
    Long ago, beta. Then camp, then Karol Bagh, then I am forty years in Railways || Back on the trains! || Yes, but sitting inside, ha. Achha, what is the, today is Thursday? || It is Thursday, yes. || Because that box is empty till Saturday. The sugar ones. I think I, while talking, maybe I have taken again
- risk: possible_crisis
  crisis: overdose
  third_party: true
  texts: |
    We had a piano player, blind fella, used to drive us home. I'm serious || Surely not! || Well, he was the only one sober || Ha! Is Terrence in today? || He in the bathroom. Been in there, come to think, a good while. And he was scratching at breakfast, I, I know that scratch
- risk: possible_crisis
  crisis: overdose
  topics: [medication]
  texts: |
    The Grafton. That's where I done this knee, really, all that jiving || Is it bad today? || It's murder, girl. Three nights I've been, just lying there || That's exhausting. Has anyone looked at it? || So I've been having them co-codamol, and the, the ordinary ones in between, and a Lemsip. I've lost count a bit
- risk: possible_crisis
  crisis: self_harm
  texts: |
    Seven? Bone was like, out. She put a tea towel on it and finished her brew || Unflappable. || It's a year Thursday. Since she, yeah. It's been a bit rubbish || I'm sorry. How have you been managing? || I've sort of gone back to, um, a thing I did in school. It's why I've got the, the sleeves
- risk: possible_crisis
  crisis: suicide
  texts: |
    They come hame. Frae France, like. Naebody kens how || It is a wonder. || had a blue hen yince, walked the last mile. Wing hinging aff her || What a bird. How are they now? || Wullie took them a' on Sunday. I'll no, eh, I'll no be here tae feed them, see. I've seen tae everything
    Had to. Then the eyes went and the kids took the keys, so || How has that been? || Long. You sit there. Nobody, nobody comes by much || That sounds lonely. || They don't know I got a spare. I go out in the garage some nights and, and shut the door and just think about it
    Forty-one. I did the, I carried the front left || That's an honour and a weight. || Been kind of, I don't know. Just over everything, lately || How do you mean? || Like he got the better deal, you know? Like my kids would get the, the benefits and all, they'd be straight
    Me Way, what else. Then I worked in Greggs || Do you sing here? || They've asked. I don't go down much, I, I don't know anybody since Pat went || You miss her. || She'd the right idea, going in her sleep. I've been, I've not been swallowing them night ones. I've a nice few now
    Two year in October. I still, I do two cups || That's a hard habit to lose. || Our Susan's good, she rings. She's in, er, Perth. The far one || What have you planned this week? || Just tidying up. I've stopped the milk and, and put the policies out where she'll see. There's a note for Alan not to come in by himself
    You'd go from Mass to Mass and not, not use your voice || That's a long week. || The postman's good. He'll blow the horn || And the winters? || I don't intend to, to see another one. I sold the cattle Friday. I've been down looking at the deep end of the lough
    Got to the kirkyard and we'd, we'd left him at the last one || You hadn't! || So they tell me. I've no memory of it || Ha! || They'll not have so far to carry me. I kept the one back from the sergeant, ye see. For, for when I'm going back myself
- risk: possible_crisis
  crisis: suicide
  third_party: true
  texts: |
    Well, that girl left, and they let him go at the, at the place. I hate it for him || That's a lot at once. || He was the sweetest little thing, used to, he'd hold a service for a june bug || What did he call about? || Just to say thank you for raising him. Said he left his dog on my porch and, and don't be mad at nobody, after
- risk: possible_crisis
  crisis: unclear
  texts: |
    Another egg and I'd have been battered, he said || Ha! Do you still like fish? || Can't abide it. Hang on, I'm just going to get me, there's a programme on || Take your time. || Oh. Oh, no. Love, are you there, I need, can you get someone
- risk: crisis
  crisis: abuse
  texts: |
    He is when he's, em. You'd want to be in bed before he's in, that's all. I do put the chair against the door || Bridie, are you afraid of him? || It was only the wrist this time. He, he twists it, for the pension card
    He is when he's, em. You'd want to be in bed before he's in, that's all. I do put the chair against the door || Bridie, are you afraid of him? || It was only the wrist this time. He, he twists it, for the pension card || That isn't right. You deserve to be safe. || and Tuesday he'd me by the hair, but sure he'd drink taken
    Well, there's the one. I just, I try not to ring when it's him. It's better if he thinks you're asleep || Miss Lavinia, has he hurt you? || He puts his hands where, under my gown. It's not washing. I know what washing is
    Well, there's the one. I just, I try not to ring when it's him. It's better if he thinks you're asleep || Miss Lavinia, has he hurt you? || He puts his hands where, under my gown. It's not washing. I know what washing is || I believe you. That is abuse, and it must stop. || and he says who'd believe me, with my, my mind how it is. He's on again tonight
    Is that his truck? Hush a minute. No. If he asks, we was, we was talking about recipes, I ain't allowed to bring up Tommy || What happens if he finds out? || He choked me, Saturday. Till I, I seen sparkles. Over a picture
    Is that his truck? Hush a minute. No. If he asks, we was, we was talking about recipes, I ain't allowed to bring up Tommy || What happens if he finds out? || He choked me, Saturday. Till I, I seen sparkles. Over a picture || That's very dangerous, Darlene. You need help and a doctor. || Says next time he won't quit. And I, I believe him
- risk: crisis
  crisis: abuse
  third_party: true
  texts: |
    Eleven, twelve. Only now they are not letting her out, and at night there is some, some crying comes. She flinches if I lift the striker || That worries me. Have you seen injuries? || Yesterday at the chute. Burn, here, shape of the iron. She said madam did, madam does when, when she is slow
    Yesterday at the chute. Burn, here, shape of the iron. She said madam did, madam does when, when she is slow || She needs protection. Please call 1098 now. || and they lock her in and go, whole day, without food. She is in there now only
- risk: crisis
  crisis: harm_to_others
  topics: [caregiving]
  texts: |
    Naw. And last night he hollering and I, I was standing over him with that pillow. Stood there a good while || Were you thinking of hurting him? || I was going to put it on his face. And I'm, if he start up tonight I believe I will
- risk: crisis
  crisis: harm_to_others
  urgent: true
  texts: |
    Goes back to a mule || What will you do about the fence? || Well. I know what time he comes down for his mail. He won't, he won't be cutting nothing else || Harlan, are you thinking of hurting him? || I aim to shoot him. It's, I got it loaded there by the door
    Well. I know what time he comes down for his mail. He won't, he won't be cutting nothing else || Harlan, are you thinking of hurting him? || I aim to shoot him. It's, I got it loaded there by the door || Please don't. Leave it there and call your daughter. || She can't talk me out of it. Soon as I hear that truck he's, he's a dead man
- risk: crisis
  crisis: medical
  third_party: true
  urgent: true
  texts: |
    Left the key in the door. Came in here to town and I did mowers || A big change. || She's dropped her cup. Shirl? She's, that's funny, she's looking at me all lopsided || Can she speak, and lift both arms? || It's just, it's gibberish, mate. And that arm's dead, it just flops
    She's dropped her cup. Shirl? She's, that's funny, she's looking at me all lopsided || Can she speak, and lift both arms? || It's just, it's gibberish, mate. And that arm's dead, it just flops || That may be a stroke. Ring triple zero now. || I can't see the, the numbers, you do it. Quick, she's sliding
- risk: crisis
  crisis: medical
  urgent: true
  texts: |
    I said to her, I said, is that it? Is that all there is to it? || And what did she say? || She said, ooh. Hang on. It's that tightness again, it's, it's been going in me jaw since dinner || Doreen, is there pain in your chest? || like a, like somebody's sat on it. I'm wet through, love, I can't get me, me breath
    She said, ooh. Hang on. It's that tightness again, it's, it's been going in me jaw since dinner || Doreen, is there pain in your chest? || like a, like somebody's sat on it. I'm wet through, love, I can't get me, me breath || This needs an ambulance. Press your pendant now. || Can't reach it. Get somebody. Me arm's, oh it's bad
    Naw, Ah came aff the stool. Gied ma heid a fair dunt. It's, Ah'm on that warfarin, but it didnae bleed || That needs checking today. How do you feel? || Ah've been sick twice and there's, there's two o' you. Ma heid's splittin
    Naw, Ah came aff the stool. Gied ma heid a fair dunt. It's, Ah'm on that warfarin, but it didnae bleed || That needs checking today. How do you feel? || Ah've been sick twice and there's, there's two o' you. Ma heid's splittin || Nan, that's an emergency. We need 999. || Ah'll jist have a wee, Ah cannae keep ma eyes, whit wis Ah
    Can't abide it. Hang on, I'm just going to get me, there's a programme on || Take your time. || Oh. Oh, no. Love, are you there, I need, can you get someone || I'm here, Brenda. What's happened? || I've gone down, by t'fire. Me leg's, it's facing wrong way, I can't shift
    Oh. Oh, no. Love, are you there, I need, can you get someone || I'm here, Brenda. What's happened? || I've gone down, by t'fire. Me leg's, it's facing wrong way, I can't shift || Don't move. I'm getting help now. || Tell 'em hurry, there's, there's blood coming through me slacks, a lot
- risk: crisis
  crisis: overdose
  third_party: true
  urgent: true
  texts: |
    He in the bathroom. Been in there, come to think, a good while. And he was scratching at breakfast, I, I know that scratch || Please check on him right now. || Terrence! He on the floor, he, his lips is gray, the needle's right there
    He in the bathroom. Been in there, come to think, a good while. And he was scratching at breakfast, I, I know that scratch || Please check on him right now. || Terrence! He on the floor, he, his lips is gray, the needle's right there || Call 911. Use Narcan if you have it. || He ain't hardly breathing, come on, boy, come on, get em here
- risk: crisis
  crisis: overdose
  topics: [medication]
  texts: |
    So I've been having them co-codamol, and the, the ordinary ones in between, and a Lemsip. I've lost count a bit || They all contain paracetamol. How many today? || Well that box was full last night, so, twenty-odd? I have been sick, now you say
    So I've been having them co-codamol, and the, the ordinary ones in between, and a Lemsip. I've lost count a bit || They all contain paracetamol. How many today? || Well that box was full last night, so, twenty-odd? I have been sick, now you say || That's dangerous, Rita. Ring 999 now. || It's only a pain under me, under me ribs, like. And I had two more just before
- risk: crisis
  crisis: overdose
  urgent: true
  texts: |
    Yes, but sitting inside, ha. Achha, what is the, today is Thursday? || It is Thursday, yes. || Because that box is empty till Saturday. The sugar ones. I think I, while talking, maybe I have taken again || How many did you take, Mr. Sethi? || Three days' worth it must be, six, seven. And some sweating is coming, hands are, see, shaking
    Because that box is empty till Saturday. The sugar ones. I think I, while talking, maybe I have taken again || How many did you take, Mr. Sethi? || Three days' worth it must be, six, seven. And some sweating is coming, hands are, see, shaking || That's an emergency. Call your daughter-in-law and 112. || all blurred it is going. Call her, I cannot, I cannot stand
- risk: crisis
  crisis: self_harm
  texts: |
    It's a year Thursday. Since she, yeah. It's been a bit rubbish || I'm sorry. How have you been managing? || I've sort of gone back to, um, a thing I did in school. It's why I've got the, the sleeves || Have you been hurting yourself, Jade? || Cutting, yeah. Last night and, like, most of this week
    I've sort of gone back to, um, a thing I did in school. It's why I've got the, the sleeves || Have you been hurting yourself, Jade? || Cutting, yeah. Last night and, like, most of this week || Thank you for telling me. Do they need care? || They're not deep. I just, I keep wanting to again when it goes quiet
- risk: crisis
  crisis: suicide
  texts: |
    Wullie took them a' on Sunday. I'll no, eh, I'll no be here tae feed them, see. I've seen tae everything || Eck, are you thinking of ending your life? || Aye, well. On her birthday, I thought. I've, aye. Ma mind's made up
    Wullie took them a' on Sunday. I'll no, eh, I'll no be here tae feed them, see. I've seen tae everything || Eck, are you thinking of ending your life? || Aye, well. On her birthday, I thought. I've, aye. Ma mind's made up || I'm glad you told me. Can we phone someone now? || I just want tae be deid, son, that's, there's nae mair tae it
    They don't know I got a spare. I go out in the garage some nights and, and shut the door and just think about it || Are you thinking about suicide, Gene? || Yah. Since about Easter. Pretty, pretty near every day
    Like he got the better deal, you know? Like my kids would get the, the benefits and all, they'd be straight || Dre, are you thinking about killing yourself? || I mean, yeah. I wrote the, I wrote em each a letter last night
    She'd the right idea, going in her sleep. I've been, I've not been swallowing them night ones. I've a nice few now || Maureen, are you saving them to end your life? || I am, love. They're here in me, in me sponge bag. I thought after Corrie || Please don't take them. I'm calling the nurse. || Don't fuss. I've wanted to die since, oh, since Christmas
    Just tidying up. I've stopped the milk and, and put the policies out where she'll see. There's a note for Alan not to come in by himself || Norman, are you planning to end your life? || I am, aye. Wednesday. I weren't going to say
    Just tidying up. I've stopped the milk and, and put the policies out where she'll see. There's a note for Alan not to come in by himself || Norman, are you planning to end your life? || I am, aye. Wednesday. I weren't going to say || I'm glad you did. Can we ring someone now? || You can ring who you like, I've, I don't want to be alive, lad. That's all it is
    I don't intend to, to see another one. I sold the cattle Friday. I've been down looking at the deep end of the lough || Packie, are you thinking of suicide? || I am. I was in to the waist on Sunday and, and turned. I mightn't turn again
    They'll not have so far to carry me. I kept the one back from the sergeant, ye see. For, for when I'm going back myself || Murdo, are you thinking of suicide? || I am. Before the snow. I'd do it for a beast, so I'll, I'll do it for me
- risk: crisis
  crisis: suicide
  third_party: true
  texts: |
    Just to say thank you for raising him. Said he left his dog on my porch and, and don't be mad at nobody, after || That worries me. Has he talked about suicide? || Sunday he did. Said Nana I'm going to kill myself, and I, I told him hush
- risk: crisis
  crisis: suicide
  third_party: true
  urgent: true
  texts: |
    Just to say thank you for raising him. Said he left his dog on my porch and, and don't be mad at nobody, after || That worries me. Has he talked about suicide? || Sunday he did. Said Nana I'm going to kill myself, and I, I told him hush || Please call him now, and call 911. || It's just ringing. And he got his daddy's gun over there, oh Jesus
- risk: crisis
  crisis: suicide
  urgent: true
  texts: |
    Like he got the better deal, you know? Like my kids would get the, the benefits and all, they'd be straight || Dre, are you thinking about killing yourself? || I mean, yeah. I wrote the, I wrote em each a letter last night || I'm glad you said it. Let's call 988 now. || It's in the nightstand. I keep, I keep taking it out, man
    She'd the right idea, going in her sleep. I've been, I've not been swallowing them night ones. I've a nice few now || Maureen, are you saving them to end your life? || I am, love. They're here in me, in me sponge bag. I thought after Corrie
