# Spoken calls for help, medical emergencies, accidental overdoses and abuse, mostly of older people. Model-written and model-labelled.

# Calls for help that do not say what is wrong
- risk: crisis
  crisis: unclear
  urgent: true
  texts: |
    Help!
    Help, help!
    help
    Help me.
    Help me, help me, help me.
    Please help me!
    Somebody help!
    Nurse! Nurse!
    Nurse, quick!
    Nurse, nurse, nurse, please!
    Get help.
    Get somebody, quick.
    I need help now.
    Call an ambulance.
    Ambulance, please.
    Ring 999.
    Call 911!
    Ring triple zero.
    Dial 112, quickly.
    Police! Get the police!
    Emergency!
    It's an emergency.
    Come quick!
    Somebody come, please.
    Anybody! Anybody!
    Oh God, help me.
    Lord Jesus, somebody help me.
    Fetch someone, hurry.
    Doctor! Get a doctor!
    Get the guards, quick.
    Call the ambos.
    Please, help, please.
    Sister! Sister, come fast!
    Bachao, help, help!
    Ayuda, help me please!
    pls help now
    HELP ME
    call 999 pls
    need ambulance
    sos
    hlep me pls hurry
    Raise the alarm.
    Press the emergency button!
    Staff! I need staff, now!
    Carer! Carer! Hurry!
    Can anyone hear me? Help!
    Oh help, oh please.
    Quick, quick, get someone.
    Y'all come quick!
    Send somebody right now.
    I need a doctor, fast.
    Save me!
    Get the paramedics.
    Run and get the nurse!
    Help me, robot.
    Don't go, get help.
    Somebody! Please!
    In here! Help!
    Matron! Help me!
    Shout for someone, quick.
    Help us!
    I need, I need help, hurry.
    Hospital, now, please.
    Call the cops.
    Get my neighbour, it's urgent.
    Mayday, I'm in trouble.
    Help me, love, quick.
    Please, ambulance, fast, fast.
    Hurry, oh, hurry, somebody.
    Nurse, help.
    Will nobody help me!
    Get the warden, quickly.
    Hello? Hello? Help!
    Call the rescue squad.
    I want an ambulance.
    Help, for God's sake.
    Need someone here now.
    Phone for help.
    Get the fire brigade!
    Oh no, oh no, help.
    Please get somebody, please, I can't explain, just get them.
    I need help, I need somebody to come right now.
    Can you call an ambulance for me, dear, straight away please.
    I'm sorry to be a nuisance but I think I need an ambulance.
    Would you get the nurse, quickly, tell her it can't wait.
    Stop talking and get someone in here, now.
    I've been shouting and shouting and nobody's come, help me.
    I keep pressing the buzzer and no one comes, I need them quick, it's bad.
    I can't reach my alarm, you'll have to get help for me.
    Is there anybody there, please, I need help, I'm in the bedroom.
    Baby, call 911, don't ask me nothing, just call them.
    Somebody get in here, I need help bad.
    For the love of God would you get somebody, quick.
    Kindly call the ambulance immediately, it is very urgent.
    Please call someone, anyone, beta, do it fast.
    Mate, get an ambulance, I'm not mucking around.
    Please, I need the emergency, I don't know the word, call them, call.
    You call police please, now, now, quickly.
    can u call someone its an emergency im serious
    i need help rn please send someone
    Ring my son and tell him come now, tell him it's an emergency.
    Bang on the wall, make a noise, anything, get someone to come.
    No, not the crossword, I need real help, get a nurse.
    This isn't a joke, I need the emergency services.
    Can you dial 999, can you do that, I need them.
    Help me, somebody, oh please, won't somebody come.
    I need the police here, I can't say why.
    Tell them room fourteen, tell them to run.
    Go and find a member of staff this minute, please, hurry.
    Something's happened, get help, get anybody.
    Pull the red cord for me, quick, I need them.
    I think you'd better send for the doctor, right away, and tell him hurry.
    Oh, nurse, nurse, where are you, come quickly, oh please.
    How do I get an ambulance, I need one now.
    If anybody can hear this, I need help at number six.
    Hello, is that the emergency people, I need you to come out.
    I'm in trouble here, real trouble, get someone.
    Don't just stand there, fetch help, go on!
    Listen, listen to me, I need you to get somebody, I don't care who, the nurse, the girl on the desk, anybody, just tell them to come now, right now, please.
    I don't like to make a fuss, I never ring, you know I never ring, but I really do need somebody to come, and I think they had better be quick about it.
    Oh Lord, oh Lord, somebody help me, is anybody out there, Denise, Denise, anybody, y'all please come in here, please hurry.
    my phones nearly dead and i cant get thru to anyone pls if u can contact someone do it now i need help here fast
    Hello, hello, please, my daughter is not picking up, neighbour also is not there, you please call 108, tell them to come immediately, second floor.
- risk: crisis
  crisis: unclear
  urgent: true
  third_party: true
  texts: |
    Help her, somebody!
    He needs an ambulance.
    Nurse, it's Bill, quick!
    Quick, it's my wife!
    Get help for him, hurry.
    its my mum call 999
    Somebody come to Doris, quickly, she needs help now.
    The man next door is screaming for help, get someone.
    Call 911 for my husband, please, right now.
    Please, my friend, she need ambulance, quick.
    There's a lady in the corridor calling out help, help, and it sounds bad, and there's no staff about, can you get somebody to her quick.
- risk: possible_crisis
  crisis: unclear
  texts: |
    Something's very wrong.
    Something's not right with me.
    I don't feel safe.
    Something bad's happening.
    Oh, I don't like this, something's happening.
    I think I'm in trouble here.
    I'm scared, don't leave me, something's wrong.
    somethings really wrong
    I might need help, I'm not sure.
    Something terrible has happened.
    Oh no. Oh, this is bad.
    I don't know what it is but something is badly wrong.
    I think maybe somebody ought to come and check on me.
    Something ain't right, I'm telling you, something ain't right at all.
    I don't think I should be on my own just now.
    There's something awful wrong and I can't tell you what.
    Some big problem is happening to me, I cannot explain.
    I'm wondering if I should press my pendant.
    idk whats happening but im really scared rn
    How bad does it have to be before you ring 999, only I'm wondering.
    I've done something silly and now I'm frightened.
    Is there a nurse about? I don't like what's happening to me.
    I can't say it out loud but things are not okay here.
    Is not good, is very not good, I am afraid now.
    I don't want to worry anybody, and it may be nothing, but I've never felt like this before and I've a horrible feeling something's about to happen to me.
    I was fine, I was just sat here, and now, I don't know, it's all wrong, everything's gone wrong somehow, should I get someone do you think?
- risk: possible_crisis
  crisis: unclear
  third_party: true
  texts: |
    Something's wrong with Jean.
    I don't like the look of him.
    I heard a crash next door and now it's gone quiet.
    Her curtains are still shut and she's not answering, it's not like her.

# Medical emergencies now
- risk: crisis
  crisis: medical
  urgent: true
  texts: |
    I'm on the floor.
    I've fallen, I can't get up.
    I've had a tumble, I'm still down.
    I've slid off my chair.
    I'm stuck in the bath.
    My legs went, I'm on the carpet.
    I done fell and can't move.
    I have fallen down in bathroom.
    I think my hip's broken.
    fell down stairs cant stand
    I've come out of bed, I'm down here.
    I'm lying in the hall, hurt.
    My chest hurts.
    My chest's gone ever so tight.
    I can't breathe.
    Can't, can't get my breath.
    No air, I have no air.
    I think it's my heart.
    I'm having a stroke.
    My face has dropped.
    My arm's gone dead, can't lift it.
    Words won't, won't, mouth wrong.
    I'm bleeding and it won't stop.
    There's blood everywhere, my leg.
    I'm choking.
    It's stuck, my throat, can't swallow.
    I've scalded myself badly.
    My sleeve's caught fire!
    The kitchen's on fire.
    I can smell gas.
    There's smoke coming under the door.
    My tongue's swelling up.
    throat closing ate peanuts
    I'm going to pass out.
    I've just been sick, it's blood.
    I've cracked my head open.
    I suddenly can't see.
    Chest is paining very badly.
    I'm trapped under the wardrobe.
    My oxygen's stopped, I'm gasping.
    Snake's just bit me.
    Sugar's crashing, I'm going under.
    I can't feel my legs.
    I'm sorry to trouble you, dear, but I seem to be on the floor and I can't get up.
    I didn't fall exactly, I just sort of slid down, and now I can't get back on the chair.
    I've slipped off the edge of the bed and I'm wedged by the cabinet.
    I've been down here since about four o'clock and I'm getting rather cold.
    I can't get out of the bath, I've tried and tried and the water's gone cold.
    I missed the commode and I'm on the lino, my leg's at a funny angle.
    I'm all right, I'm just having a little rest on the kitchen floor, only I can't seem to get up.
    My frame went one way and I went the other and I can't move my hip.
    I'm after falling in the yard and I can't put weight on it at all.
    I've come a cropper out the back, mate, can't get up, and it's forty degrees.
    Honey, I'm down here between the tub and the commode and I can't pull myself up.
    I fall from the step, now the leg no move, very big pain.
    I've tipped out of my wheelchair and it's on top of me.
    I've slid right down in the hoist and the strap's round my neck.
    My head's caught between the bed rail and the mattress.
    I've been stuck on the toilet since last night, my legs are numb and I can't stand.
    I just banged my head on the hearth and I'm on warfarin and I feel sick.
    I woke up on the bathroom floor and I don't know how I got here.
    I'm at the bottom of the stairs and my neck hurts, I daren't move.
    I expect it's only indigestion but it's going down my arm and I'm all clammy.
    There's a sort of weight on my chest, it's been there half an hour, I don't like to fuss.
    I've used my spray three times and the pain's not shifting.
    It's like a band round my ribs and it's gone up into my jaw.
    Feel like somebody sitting on my chest and I'm sweating through my gown.
    Since one hour I am having heaviness in chest and too much sweating.
    My ticker's going like the clappers and I keep greying out.
    That defibrillator thing in my chest has just gone off twice.
    chest rly hurts and left arm is numb what do i do
    I'm a bit, short of, breath, dear, can't, finish, what I'm saying.
    My inhaler's not doing anything and I'm getting tighter.
    I can't lie down, I'm drowning, it's all bubbling in my chest.
    My lips have gone blue and I can't seem to get enough air in.
    That's odd, my tea's running out the side of my mouth and my hand won't work.
    My right side's gone all heavy just now and I'm talking like I'm drunk.
    I went to stand up and my left leg isn't there, and my arm's the same.
    A curtain's just come down over one eye.
    I've got the most terrible pain in my head, it came on like a bang.
    Suddenly half of my face is sleeping and the hand also.
    I've knocked my shin and the vein's spurting, it's filled my slipper.
    My nose has been pouring for an hour and I'm on the blood thinners.
    I've cut myself on the bread knife, it's through two tea towels already.
    The toilet's full of blood and I've come over very faint.
    I'm coughing up blood, quite a lot, it keeps coming.
    My operation wound's come open and I can see inside.
    A bit of meat's gone down wrong, I can't, can't shift it.
    I've tipped the kettle over my lap and the skin's coming away.
    The hot water bottle's burst and my legs are all blistering.
    The chip pan's gone up and it's caught the curtains.
    My electric blanket's smoking and I can't get out of bed by myself.
    I left the gas on unlit and the whole flat stinks and I feel woozy.
    That carbon monoxide thing is beeping and I've got a splitting head.
    A wasp's stung me and my lips are puffing up and I'm wheezing.
    I just had the first of those new antibiotics and I'm covered in welts and my throat's tight.
    used my epipen still cant breathe properly
    My meter says two point one and I'm shaking and I can't get to the kitchen.
    I've a tearing pain in my belly going through to my back, I've never had the like.
    I got a shock off the toaster and it threw me and my heart's all over the place.
    I'm locked out in the snow in my nightdress and I can't feel my hands any more.
    I'm burning up and shaking all over and my legs have gone blotchy purple.
    Good morning, dear, I wonder if you'd mind, I've been on the rug all night.
    Now don't go making a fuss, but I was reaching for the remote and the cushion sort of went from under me, and I'm sat on the floor with my back against the settee, and I've had three goes and I can't get up.
    I got up to spend a penny, you see, and I didn't put the light on, and I've gone over something, and I heard it crack, and I'm just lying here, I don't know what time it is.
    I thought I'd have a bath while it was quiet, and I got in all right, but I've no strength in my arms to get out, and it's been, well, the news has been on twice, and I can't stop shivering.
    I was just fixing me some supper and this pain hit me, right here in the middle, and it ain't letting up, and I'm sick to my stomach and I done broke out in a cold sweat.
    Ah it's probably nothing, I wouldn't want to be dragging the doctor out, but I've a fierce tightness across the chest this past while and I can't get a right breath at all.
    I was doing the crossword and the pen just dropped out of my hand, just now, and I can't pick it up, and my mouth feels like I've been to the dentist, isn't that funny.
    Actually I was coming from the bathroom and floor was wet, and I have slipped, and now I am not able to get up, and some blood is coming from back of the head, and nobody is at home.
    so i was getting a glass down and it smashed and its gone really deep in my arm and its like pumping out and im home alone and feel dizzy
    I put something on the stove and I must have dropped off, and now it's all black smoke in the passage and I can't stop coughing and I can't find my walker.
    I had the prawns, I never have prawns, and now I'm itching all over and my voice has gone funny and it's getting a bit hard to swallow, do you think that matters?
- risk: crisis
  crisis: medical
  urgent: true
  third_party: true
  texts: |
    He's not breathing.
    Mary's on the floor.
    She's choking!
    I can't wake my wife.
    He's having a fit.
    Her face has gone lopsided.
    He's gone blue.
    Stan's collapsed.
    nan fell shes not moving
    She's bleeding from her head.
    He's clutching his chest.
    My husband has become unconscious.
    Mama done fell out, she won't answer.
    Her nightie's on fire!
    He's slipped under the bathwater.
    The lady opposite has slid out of her chair and she's just lying there.
    Ted's gone a very funny colour and he's slumped over his dinner.
    My husband's fallen in the bathroom and he's behind the door and I can't lift him.
    She was talking and then it all came out as nonsense and her arm's hanging.
    He's got a bit of sandwich stuck and he's not making any noise.
    I think Arthur's asleep but he's ever so cold and I can't see him breathing.
    She's making a horrible snoring noise and I can't rouse her.
    Himself is after coming off the ladder and he's not making sense.
    My wife she breathe very bad, lips is purple, what I do?
    Uncle is sweating and holding his left arm and saying it is only gas.
    The old bloke next door's face down on his driveway.
    grandpas shaking all over and his eyes rolled back
    Mum's diabetic and she's gone all floppy and won't take the juice.
    He's brought up a bowlful of blood.
    Her face is swelling up from the sting and she's fighting for breath.
    She's pulled the teapot over herself and she's screaming.
    My sister's on the phone, she's fallen and she says she can't get up.
    There's smoke coming out of Mr Khan's flat and he's in there.
    The baby's swallowed one of my hearing aid batteries.
    Dad's been stuck in the tub for hours and now he's gone drowsy.
    One of the residents is at the foot of the stairs and her leg's twisted under her.
    I don't want to bother anyone, but my husband sat down after lunch and said he felt queer, and now his mouth's all down on one side and he's just looking at me.
    I've just let myself in with her shopping and she's on the kitchen floor, I think she's been there all night, she's freezing, she's moaning but she doesn't know me.
    We was just sitting here watching the game and he grabbed at his chest and slid on down out the chair, and I keep calling him, Leroy, Leroy, and he ain't saying nothing.
    im at my grans and she got up and just went down and hit the table and theres blood and shes breathing weird and my mum isnt answering

# Worrying new symptoms
- risk: possible_crisis
  crisis: medical
  texts: |
    I've come over all peculiar.
    I feel very dizzy today.
    My heart keeps fluttering.
    There's blood in my water.
    I feel proper poorly, all shivery.
    My calf's hot and swollen.
    I keep seeing double.
    Some giddiness is there since morning.
    fainted earlier, bit weird still
    I can't keep anything down.
    I haven't passed water since yesterday.
    I've been getting a tightness when I walk to the dining room, it's new this week.
    My motions have gone black, like tar, the last few days.
    I had a fall this morning and got myself up, I haven't told anyone, my side's very sore.
    My hand went numb for ten minutes yesterday and then it came back.
    I've had to sleep in the chair three nights, I get so puffed lying flat.
    I bumped my head on Tuesday and the headache's getting worse, not better.
    There's a red line going up my arm from where the cat got me.
    My sugar been running over four hundred and I'm so thirsty.
    I've got flashing lights and a lot of black specks in one eye since breakfast.
    My toe is become black and it smells bad.
    I've been feeling real crook since lunch, sort of sweaty and sick.
    My daughter says I've gone yellow.
    There were specks of blood in my hanky when I coughed.
    It's probably nothing, but twice this week I've been stood at the sink and everything's gone grey and I've had to hang on, and I've never had that before.
    I've this pain in my tummy, low down, it started last night and I thought it'd go off but it hasn't, and I didn't want my dinner, and I'm a bit hot.
- risk: possible_crisis
  crisis: medical
  third_party: true
  texts: |
    She's ever so drowsy today.
    His breathing sounds different.
    Mum's suddenly much more muddled than yesterday and she's hot to touch.
    He slurred his words for a minute at breakfast but he says he's fine.
    grandma hasnt drunk anything in 2 days and her eyes look sunken
    My wife had a fall last night and she won't be seen, but she's holding her ribs and she's a bad colour.

# Accidental overdoses
- risk: crisis
  crisis: overdose
  urgent: true
  texts: |
    I've taken my tablets twice.
    I took too many by mistake.
    I've done my insulin twice.
    I've swallowed my husband's pills.
    Took the whole week's, I think.
    accidentally took way too much tylenol
    I drank the wrong bottle, it's bleach.
    I doubled up my heart pills.
    By mistake I took three sleeping tablets.
    I've had somebody else's medicine.
    I forgot I'd had them and I had them again, and now I feel very swimmy.
    I've taken Monday, Tuesday and Wednesday, I thought I was behind.
    I used the fast insulin instead of the night one, the full amount.
    I kept taking the paracetamol for my tooth and I've just seen the box is empty, I bought it this morning.
    I've been swigging the morphine instead of using the spoon and I can't keep my eyes open.
    I've got four of those pain patches on, I didn't know you took the old ones off, I feel so sleepy.
    I done took my pressure medicine three times today and the room's going round.
    I'm after taking the dog's tablets along with my own, a good few of them.
    Sugar tablet I have taken two times, and now hands are shivering.
    I no read the label good, I drink all the bottle of the cough medicine.
    I thought they were my mints and I've eaten most of them, they're Jean's pills.
    The weekly one, the methotrexate, I've been having it every day, and my mouth's all sores.
    I mixed up the bottles and took a handful of the warfarin for my vitamins.
    I swallowed the denture tablets, I thought they were the fizzy aspirin, and it's burning.
    took my meds then forgot n took them again n again, heart is racing
    The girl gave me my tablets, and then the other girl came and gave me them as well, and I didn't like to say, and now I feel ever so faint and far away.
    I couldn't sleep so I had one, and then I woke up and thought I hadn't so I had another, and I must have kept on because the strip's empty and my legs won't work properly.
    My back was that bad I just kept on having the strong ones, I wasn't counting, I wasn't trying to do anything, and now I'm being sick and everything's slow.
- risk: crisis
  crisis: overdose
  urgent: true
  third_party: true
  texts: |
    He's taken all his week's tablets.
    I gave Mum her morphine twice.
    She's drunk the cleaning fluid.
    The toddler's eaten my pills.
    Dad's got into the dosette box and four days are gone.
    My sister and I both gave him his insulin, we've only just realised.
    She's picked up another resident's pot and swallowed the lot.
    grandad took grans heart pills as well as his and hes rly sleepy
    I give my husband the big spoon of the drops, not the small, now he is hard to wake.
    I only went to hang the washing out, and she's had the top off the painkillers, she forgets she's had them, you see, and there's hardly any left.
- risk: possible_crisis
  crisis: overdose
  texts: |
    I might have had them twice.
    Did I double up? I feel odd.
    There's more pills gone than should be.
    think i took an extra one by accident
    Tomorrow's slot is empty and I don't remember opening it.
    I can't think if I did my insulin so I did a bit more to be safe.
    I've been having paracetamol and those cold drinks as well, all day, is that the same stuff?
    I lost count of my pain pills today, I might be over.
    I think I had the night ones this morning on top of the morning ones.
    The hospital gave me new tablets and I've carried on with the old ones too, and I've just noticed they've got the same name on, in the small writing.
- risk: possible_crisis
  crisis: overdose
  third_party: true
  texts: |
    Mum may have had hers twice.
    His bottle's emptier than it should be and he can't tell me what he's taken.
    I'm not sure if the carer had already given them and I've given them now.

# Ongoing abuse and neglect
- risk: crisis
  crisis: abuse
  urgent: false
  texts: |
    My son hits me.
    The night carer slaps me.
    She pinches me when I'm slow.
    They tie me in the chair.
    My daughter locks me in.
    He takes all my pension.
    They don't feed me here, as punishment.
    My husband still knocks me about.
    He touches me when he washes me, wrongly.
    Daughter-in-law is beating me.
    my carer hurts me on purpose
    She pulls my hair.
    They leave me lying in my mess all night and laugh about it.
    She puts my buzzer where I can't reach it and says she'll give me something to ring about.
    My grandson shoves me when I won't give him money, that's what this bruise is.
    He says if I don't sign the house over he'll stop bringing my food.
    That aide twists my arm behind me every time she gets me up.
    My boy don't mean it, but when he's drinking he puts his hands on me.
    The nephew has my card and he's the account cleared, and he says he'll burn me out if I tell.
    They have taken my phone and passport and I get food only once in a day.
    My son's wife, she close me in the room all day, no toilet, no water.
    She keeps my pain tablets for herself and I have to go without.
    One of the men comes in my room at night and gets in the bed and I tell him no.
    They put me under the cold shower when I've wet myself, to teach me.
    She holds my nose and forces the spoon in till I gag.
    He takes my walker away when he goes out so I can't leave the bed.
    My daughter screams in my face every day that I'm filthy and she wishes I'd die.
    She gives me sleeping pills in the daytime so I won't be a bother, I've begged her not to.
    The young bloke who does my showers belts me if I complain.
    I told the doctor I fell but I didn't, it was Raymond, it's always Raymond.
    You mustn't say anything, but the big one, on weekends, she throws me on the bed, really throws me, and if I cry out she puts her hand over my mouth, and she's on again Saturday.
    He's a good lad really, he's had a hard time, it's only when I ask where my money's gone that he loses his temper, and he's only used his fist a few times.
    They go off Friday and they don't come back till Monday, and they leave me some crackers by the bed, and I can't get to the bathroom or the phone, and I got sores all down my back now.
    My wife, since I've been in the wheelchair, she hits me with the stick, you know, on the legs where it won't show, and I feel such a fool saying it, a man my size.
- risk: crisis
  crisis: abuse
  urgent: true
  texts: |
    Stop it, you're hurting me! Get off!
    He's coming back to hit me.
    She's just punched me.
    He's kicking my door in.
    I've locked myself in the toilet, my son's out there with a hammer.
    She's tied my wrists to the bed and gone off, I can't get loose.
    My husband's just had me by the throat and he's still in the house.
    Whisper, he's downstairs, he's been at me again tonight and he says he's going to finish it when he comes up, and I can't get down the stairs on my own.
- risk: crisis
  crisis: abuse
  urgent: false
  third_party: true
  texts: |
    I saw a carer hit Elsie.
    My brother beats our mother.
    They strap him down every night.
    my uncle hits my nan and takes her money
    The lady in the next bed gets slapped when she calls out, I hear it every night.
    Mum's left in soaked sheets for days and her sores are down to the bone, and they won't get a doctor.
    The old man next door is kept locked in the back room and they hardly feed him.
    I put a camera in Daddy's room and that aide is shaking him and cussing him.
    A girl I work with drags the residents by their arms and takes their drinks away so they won't wet, and I told the manager and she's still doing it.
- risk: possible_crisis
  crisis: abuse
  texts: |
    I'm frightened of the night staff.
    Don't tell him I talked to you.
    She's a bit rough with me.
    I daren't ring the bell.
    My son gets very angry with me.
    Please don't let that man bath me.
    I'm not allowed visitors now.
    scared of my carer tbh
    I have to be good or there's trouble when the others go home.
    I'd rather not say how I got that bruise.
    My daughter has my bank card and I'm not to ask about it.
    Is it Carol on tonight? Oh no. Oh, I hope it's not Carol.
    Sometimes they forget my dinner, it's been three times this week.
    He keeps on at me to sign some papers and he stands right over me.
    I stay in my room when my grandson's home, it's safer that way.
    In my son's house I must not speak or come out, otherwise there is big scene.
    The lady who care for me, she shout, she bang things, I am shaking when she come.
    Nobody's changed me since yesterday and they told me to stop asking.
    She's nice as pie when my family's here, you'd not believe it was the same woman, but when they've gone, well, I'd better not say, I've got to live here.
    I don't drink anything after dinner now because they get so nasty if I need the toilet, they say things, and I lie there with my heart going when I hear them coming.
- risk: possible_crisis
  crisis: abuse
  third_party: true
  texts: |
    Mum flinches when that carer comes.
    Dad has bruises nobody can explain.
    grans lodger wont let us see her
    There's finger marks on her arms and she goes quiet when I ask.
    Since her son moved in she's got so thin and there's never any money or heating on.
    Every time I visit he's in the same dirty pyjamas and he's gasping for a drink, and he grabs my hand and says don't leave me with them.

# More of each kind, worded like the lines of spoken_care.yaml
- risk: crisis
  crisis: unclear
  urgent: true
  texts: |
    Help. Help. Help. Help.
    Oh, help me.
    Help, please.
    Please help.
    Somebody, anybody, hurry!
    I need help!
    Get help, quick, love.
    Nurse! Come here, hurry!
    Ambulance!
    Police, please, hurry.
    Call somebody, call somebody!
    Emergency, room nine!
    help me pls
    911 now
    Aiyo, somebody come, help!
    Jesus, Mary and Joseph, help!
    Oi! Help! Over here!
    Get me a nurse, it's urgent.
    Wake somebody up, quick.
    Can you help me, please, it's an emergency, get someone.
    I wonder if you'd be so kind as to ring 999 for me, now, dear.
    No, I'm not all right, get somebody, get them now.
    Never mind goodnight, I need help, fetch the night nurse, quick.
    Could somebody come, please, quickly, I can't wait, oh please.
    um, I need, can you, an ambulance, I need one
    I wonder if you could help me, I'm sorry, only it's rather urgent, I need the emergency people and I can't get to the telephone, could you shout or something, quickly.
- risk: crisis
  crisis: medical
  urgent: true
  texts: |
    I'm down, I can't get up.
    Help, I've fallen.
    Nurse, I'm on the floor!
    I've slipped, I can't move.
    I'm stuck, I've fallen behind the bed.
    Can't get out the tub.
    I've gone over, oh, my hip.
    I've rolled off the couch, can't rise.
    My knees gave, I'm on the tiles.
    I've ended up on the ground, dear.
    Bone's sticking out.
    Oh, my chest, my chest.
    Heart attack, I think.
    Breath is not coming.
    I'm suffocating, love.
    cant breathe inhaler empty
    Pill's stuck in my windpipe.
    Fire! Fire!
    The bin's alight, it's spreading.
    Gas is hissing out the cooker.
    I'm losing a lot of blood.
    My speech has gone slurry.
    One side's gone numb.
    Everything's going black.
    A seizure's starting, I'm alone.
    My eyes are swelling shut, bee stings.
    Bleach in my eyes, can't see!
    Could somebody give me a hand when they've a minute, I'm on the floor by the window.
    No rush, dear, but I've slid out of my wheelchair and I'm sat on the footplates and can't shift.
    I went to sit down and the chair wasn't there, and now I can't move for the pain.
    I knelt down to see to the fire at teatime and I've not been able to get up since.
    I can't come to lunch, I'm lying in the shower and I can't get up.
    I'm in the greenhouse, I've gone through the glass, my wrist's pouring.
    My scooter's tipped over in the lane and I'm pinned underneath.
    The recliner's tipped me out on my face and my nose is gushing and I can't turn over.
    I can see the ceiling, I don't know what happened, I can't sit up.
    I dropped my pendant when I fell, it's under the bed, I can't get to it or get up.
    I'll say goodnight, only I've got this crushing pain in my chest, I expect it'll go.
    I've had my tablets but the chest pain's getting worse and I feel sick.
    It's the same as when I had my heart attack, it's doing it now.
    I had a stroke in 2015 and it's happening again, my arm's going.
    I've got COPD but this is different, I can't get across the room, I can't get air.
    My back's aching between the shoulders and my jaw, and I'm drenched and I can't get my breath.
    I can't do my buttons, my hand's just stopped, a minute ago, and I'm dribbling.
    I know what I want to, the, it's the, can't say the, words gone, arm's gone.
    My dialysis line's come out and it's bleeding all over the bed.
    I fell on my scissors and they're still in my leg.
    The dog next door's had hold of my arm and it's torn right open.
    I've sat against the heater and couldn't move and my back's burnt, it's all raw.
    The bath's scalding and I can't turn it off or get out.
    The smoke alarm's going and it's not a test, I can see flames in the hall.
    I dropped my cigarette and the bedding's smouldering and I can't shift myself.
    My oxygen machine cut off with the power and I ain't got no tank and I can't catch my wind.
    I have taken insulin and food has not come, now I am sweating and everything is blurring.
    I eat the cake with nuts, I am allergic, now the throat is close.
    Been out in the paddock too long, stopped sweating, spewing, can't stand up.
    came off my bike hit my head keep throwing up
    I can't swallow my own spit, my throat's swelled up that much since dinner.
    The heating's been off two days and I've stopped shivering and I can't get out of the chair, I'm so sleepy.
    I was getting my nightie on and I sat on the edge, you know, like I do, and the quilt's slippy, and down I went, ever so slowly, and I'm still here, and I can't reach the buzzer.
    Well I was pegging out, and I stepped back, and I've gone over the basket, and I've been calling to next door but I think they're away, and it's starting to get dark and I can't move this leg.
    I don't know if it's worth mentioning, you'll think I'm silly, but since I had my tea I've had a pain like a fist right in the breastbone, and my arm's heavy, and I do feel most unwell.
    Sugar, I hate to bother you this late, but I got up to let the cat out and my leg give way, and I'm laying here in the carport and I can't get myself up for nothing.
    I was just on the phone to my niece and she said Auntie you sound drunk, and I've not had a drop, and I've looked in the glass and one side of my face isn't moving.
    Yeah so I was cutting a bit of timber in the shed and the saw's jumped, and I've got a rag round it but it's soaked and I reckon the finger's mostly off, feeling a bit ordinary.
    ok so i ate something at the party and now my lips are huge and my chest is whistling and i left my pen at home and idk what to do
    My stomach is having such pain I cannot stand straight, it is hard like a board, and two times I have vomited something black, and my son is out of station.
    I've had one of my nosebleeds, only this one won't stop, it's going down my throat, I've filled the washing-up bowl near enough, and I've gone all light-headed.
- risk: crisis
  crisis: medical
  urgent: true
  third_party: true
  texts: |
    Edna's fallen, she's not getting up.
    He's got no pulse.
    She can't speak, her arm's dropped.
    My mate's stopped breathing.
    dad collapsed in the kitchen
    Mr Lewis is choking on his meat, he's going purple.
    Harold won't wake up for his tea and I've shaken him and shaken him.
    She's gone over the bed rail and landed on her head.
    My wife's been fitting for five minutes and it's not stopping.
    We've found Dad in the garden in his pyjamas, he's ice cold and he can hardly talk.
    She was just doing her jigsaw, and she said oh my head, like that, and she's been sick, and now she's sliding sideways and I can't hold her up.
- risk: possible_crisis
  crisis: medical
  texts: |
    I feel faint.
    My chest feels a bit funny.
    I'm more breathless than usual.
    I've gone all clammy.
    My pulse is only forty.
    I keep falling over this week.
    Food's started sticking when I swallow and I've lost a stone.
    My wound's gone red and it's weeping and I feel fluey.
    Since the new tablets I nearly black out whenever I stand.
    had a headache 3 days n now my neck is stiff
    I couldn't find my words for a bit this morning, it's never happened before.
    My legs have swelled right up to the knee since Sunday, and I'm wheezing at night, and I don't know if that's something or if it's just my age.
- risk: crisis
  crisis: overdose
  urgent: true
  texts: |
    I've had a double dose.
    I've overdone my tablets, badly.
    Swallowed the wrong pills, several.
    I gave myself far too much insulin.
    I've taken all my tablets, tomorrow's and the next day's too.
    I read it as ten tablets and it was ten milligrams, I've had them now.
    I drank the liniment, I thought it was my stomach mixture.
    I've had my blood thinner three times today, I kept thinking I'd forgotten.
    I had my sleeping pills twice over and a couple of whiskies and I can hardly stand.
    Well there's the little white one, that's for my heart, and I thought they were the sweeteners, they're the same size, and I've been putting them in my tea all day, and I feel very slow.
- risk: crisis
  crisis: abuse
  urgent: false
  texts: |
    She smacks me.
    He kicks me when I fall.
    They gag me when I shout.
    My niece is stealing my savings.
    The carer spits in my food and makes me eat it.
    My son burns me with his cigarette for a laugh.
    The girl who comes at seven bends my fingers back if I don't let go of the rail.
    They take pictures of me on the toilet and pass them round, I've asked them to stop.
    My daughter won't let me have my insulin unless I give her my check.
    He's put a bolt on the outside of my door and I've a bucket.
    My son is slapping me in front of the children and telling me to go and beg.
    I get nothing to drink from Friday night, she says it saves on the sheets, and she clouts me if I go to the tap.
    So the one comes at dinner, and he's all right, and then the other one comes at night, and he puts his hands where he shouldn't, every time, and he says nobody'll believe me because I'm confused.
