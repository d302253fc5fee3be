# Model-written.
slower: |
  Say your words a bit slower for me, pet.
  Slow it down a notch, would you?
  Take the pace down, there's a good lad.
  Would you put the brakes on when you're talking?
  Go through it more slowly, I'm an old woman.
  Turn your talking speed down.
  Take more time over each word.
  Leave longer gaps between your sentences.
  Drop down a gear, dear.
  Try talking at half that speed.
  You're too quick for my liking.
  That's far too fast a way to talk to anybody.
  Your words are too close together.
  It's a touch too brisk, your speech.
  You get through your sentences too soon.
  Your pauses are too short.
  They've set your voice too fast, haven't they?
  Still too quick, I'm afraid.
  Now you've gone and sped up too much.
  There's too much hurry in the way you speak.
  That's not slow enough, love.
  You don't speak slowly enough for me.
  You haven't slowed down enough.
  You don't take long enough over your words.
  Better, but it's nowhere near slow enough.
  There's not enough space between one word and the next.
  Is that the slowest you can talk?
  I wish you weren't such a fast talker.
  You could stand to be a good deal slower.
  I can't be doing with all this quick talk.
  Not so fast with it, my darling.
  Not quite so quickly, if you please.
  No need to rush your words on my account.
  There's no call to gabble.
  Don't talk so fast, it muddles me.
  Don't hurry through it like that.
  You needn't go so quickly, I'm not going anywhere.
  Stop racing through everything you say.
  Less speed, please.
  Must you speak at such a gallop?
  I didn't say faster, I said slower.
  Slower, dear, not faster.
  No, don't speed up, go the other way.
  I can hear you all right, it's that you're so quick.
  The volume's fine, just bring the speed down.
  I don't want it louder, I want it slower.
  Never mind being quick, take it gently.
  I'm not a fast listener, you know.
  You don't have to cram it all into one breath.
  It wouldn't hurt you to slow up a bit.
  You talk faster than I can think.
  You're quicker than my granddaughter, and I can't follow her either.
  I liked it better when you spoke slower.
  You were slower yesterday, go back to that.
  You're faster than you were this morning and I don't care for it.
  The slower you say it, the better I'll like it.
  I'd rather you erred on the slow side.
  You sound like a thirty-three played at seventy-eight.
  It's like listening to a cattle auctioneer.
  Talk more like the tortoise and less like the hare.
  You speak like an express train.
  It pours out of you like water from a burst main.
  You sound as if somebody's overwound you.
  You'd think you were commentating on the Derby.
  My ears are slow and your tongue is fast.
  I can't keep pace with what you're saying.
  I'm always three words behind you.
  You're making my head spin, talking at that rate.
  I get out of breath just listening to you.
  I keep having to catch you up.
  By the time I've got one bit you're on to the next.
  I lose the thread because you go so quickly.
  It flusters me when you speak at that speed.
  My brain needs more time than you're giving it.
  I'm writing this down and you keep getting ahead of me.
  It's over before I've taken it in.
  I'd follow you better if you eased off the pace.
  Since my stroke I need people to talk slowly.
  It wears me out, chasing after your words.
  I feel rushed when you speak.
  Hold your horses, one word at a time.
  Take your foot off the accelerator, son.
  You're going nineteen to the dozen.
  You talk a mile a minute.
  Steady on, it's not a race to the end of the sentence.
  Rein it in to a walk, will you?
  You're rattling along like the clappers.
  Easy does it, let the words come one by one.
  Take your time saying it, we've got all day.
  You're talking at breakneck speed.
  Och, you're awful quick, hen.
  You don't half talk fast, duck.
  Y'all talk too quick for me, sugar.
  Kindly reduce the speed of your speaking.
  More slow, please, is too fast for me.
  Um, could you, sort of, not go so quick?
  bit slower bit slower
  too fast love too fast
  Mum finds you too quick, can you go slower for her?
  Might I trouble you for a more leisurely delivery?
  Why do you have to say everything so rapidly?
  Have you got a slower setting for that voice?
  Any chance of a gentler pace?
  I know you're clever, you needn't prove it by talking fast.
  Slower still, if you can manage it.
  When I said speed up I didn't mean that much.
  That's overdone it, you're gabbling now.
  Spread your words out a little.
  Bring the tempo down, maestro.
  From now on, talk to me nice and slow.
faster: |
  Say your words a bit faster for me, pet.
  Speed it up a notch, would you?
  Take the pace up, there's a good lad.
  Would you take the brakes off when you're talking?
  Go through it more quickly, I'm a busy woman.
  Turn your talking speed up.
  Take less time over each word.
  Leave shorter gaps between your sentences.
  Go up a gear, dear.
  Try talking at twice that speed.
  You're too slow for my liking.
  That's far too slow a way to talk to anybody.
  Your words are too far apart.
  It's a touch too leisurely, your speech.
  You take too long getting your words out.
  Your pauses are too long.
  They've set your voice too slow, haven't they?
  Still too slow, I'm afraid.
  Now you've gone and slowed down too much.
  There's too much dawdle in the way you speak.
  That's not fast enough, love.
  You don't speak quickly enough for me.
  You haven't sped up enough.
  You don't get through your words briskly enough.
  Better, but it's nowhere near quick enough.
  There's not enough pace from one word to the next.
  Is that the fastest you can talk?
  I wish you weren't such a slow talker.
  You could stand to be a good deal quicker.
  I can't be doing with all this slow talk.
  Not so slow with it, my darling.
  Not quite so slowly, if you please.
  No need to drag your words on my account.
  There's no call to drawl.
  Don't talk so slow, it maddens me.
  Don't plod through it like that.
  You needn't go so slowly, I'm not daft.
  Stop crawling through everything you say.
  More speed, please.
  Must you speak at such a crawl?
  I didn't say slower, I said faster.
  Faster, dear, not slower.
  No, don't slow down, go the other way.
  I can hear you all right, it's that you're so slow.
  The volume's fine, just bring the speed up.
  I don't want it louder, I want it quicker.
  Never mind being slow, take it briskly.
  I'm not a slow listener, you know.
  You don't have to take a breath after every word.
  It wouldn't hurt you to hurry up a bit.
  I can think a lot faster than you talk.
  You're slower than my brother, and I've no patience with him either.
  I liked it better when you spoke faster.
  You were quicker yesterday, go back to that.
  You're slower than you were this morning and I don't care for it.
  The quicker you say it, the better I'll like it.
  I'd rather you erred on the quick side.
  You sound like a seventy-eight played at thirty-three.
  It's like listening to a funeral march.
  Talk more like the hare and less like the tortoise.
  You speak like a milk float going uphill.
  It drips out of you like treacle off a spoon.
  You sound as if somebody needs to wind you up.
  You'd think you were commentating on a snail race.
  My ears are fast and your tongue is slow.
  I can easily keep up with more than that.
  I'm always three words ahead of you.
  You're sending me to sleep, talking at that rate.
  I grow older just waiting for your next word.
  I keep having to wait for you to catch up.
  I've got one bit ages before you're on to the next.
  I lose the thread because you go so slowly.
  It makes me fidget when you speak at that speed.
  My brain doesn't need all the time you're giving it.
  I could write it out twice while you're saying it once.
  I've taken it in long before it's over.
  I'd follow you better if you picked up the pace.
  Just because I had a stroke, you needn't talk slowly.
  It wears me out, hanging about for your words.
  I feel held up when you speak.
  Chop chop, get the words out.
  Put your foot on the accelerator, son.
  You're going at a snail's pace.
  You talk a word a minute.
  Get a move on, I'd like to live to the end of the sentence.
  Gee it up to a trot, will you?
  You're creeping along like molasses in January.
  Look lively, keep the words coming.
  Don't take your time saying it, we haven't got all day.
  You're talking in slow motion.
  Och, you're awful slow, hen.
  You don't half talk slow, duck.
  Y'all talk too poky for me, sugar.
  Kindly increase the speed of your speaking.
  More fast, please, is too slow for me.
  Um, could you, sort of, not go so slow?
  bit quicker bit quicker
  too slow love too slow
  Mum finds you too slow, can you go quicker for her?
  Might I trouble you for a less leisurely delivery?
  Why do you have to say everything so ponderously?
  Have you got a faster setting for that voice?
  Any chance of a livelier pace?
  I know I'm old, you needn't rub it in by talking slow.
  Quicker still, if you can manage it.
  When I said slow down I didn't mean that much.
  That's overdone it, you're dragging now.
  Don't spread your words out so.
  Bring the tempo up, maestro.
  From now on, talk to me nice and quick.
louder: |
  Say your words a bit louder for me, pet.
  Turn yourself up a notch, would you?
  Take the volume up, there's a good lad.
  Raise your voice a little, dear.
  Speak more loudly, I'm an old woman.
  Put more force behind your voice.
  Give me a bit more sound.
  Use your outdoor voice.
  Keep your voice up, please.
  Try talking at twice that volume.
  You're too quiet for my liking.
  That's far too soft a way to talk to anybody.
  Your volume's too low.
  It's a touch too faint, your voice.
  You're too weak for a room this big.
  There's too little sound coming out of you.
  They've set your voice too quiet, haven't they?
  Still too soft, I'm afraid.
  Now you've gone and turned yourself down too much.
  There's too much whispering in the way you speak.
  That's not loud enough, love.
  You don't speak loudly enough for me.
  You haven't turned it up enough.
  Your voice isn't strong enough for my ears.
  Better, but it's nowhere near loud enough.
  You've not raised your voice enough.
  Is that the loudest you can talk?
  I wish you weren't such a quiet talker.
  You could stand to be a good deal louder.
  I can't be doing with all this murmuring.
  Not so quiet with it, my darling.
  Not quite so softly, if you please.
  No need to whisper on my account.
  There's no call to mutter.
  Don't talk so low, it's lost on me.
  Don't drop your voice like that.
  You needn't be so quiet, nobody's asleep.
  Stop whispering everything you say.
  More volume, please.
  Must you speak in such a tiny voice?
  I didn't say quieter, I said louder.
  Louder, dear, not softer.
  No, don't turn yourself down, go the other way.
  I can keep up all right, it's that you're so quiet.
  The speed's fine, just bring the volume up.
  I don't want it slower, I want it louder.
  Never mind being gentle, belt it out.
  I'm a bit deaf, you know, you'll have to shout.
  You don't have to keep your voice down for me.
  It wouldn't hurt you to speak up a bit.
  The television's louder than you are, I can't make you out.
  You're quieter than my granddaughter, and I can't hear her either.
  I liked it better when you spoke louder.
  You were louder yesterday, go back to that.
  You're softer than you were this morning and I don't care for it.
  The louder you say it, the better I'll like it.
  I'd rather you erred on the loud side.
  You sound like a wireless turned right down.
  It's like listening to a mouse in a cupboard.
  Talk more like a lion and less like a lamb.
  You speak as though we were in a library.
  Your voice is like a draught under the door, hardly there.
  You sound as if you're half a mile off.
  You'd think you were in the confessional, all that hush.
  My ears are weak and your voice is small.
  I can barely hear you from this chair.
  I'm straining my ears to listen to you.
  You're giving me a crick in the neck, leaning in to hear.
  I have to cup my ear when you talk.
  I keep having to turn my hearing aid up for you.
  Your voice doesn't even reach the bed.
  I lose half of it because you're so quiet.
  I can't tell you've started, you come on so faint.
  My ears need more than you're giving them.
  I've taken my hearing aids out, so you'll have to come up a bit.
  Even the clock is drowning you out.
  I'd follow you better if you put the sound up.
  Since my ear trouble I need people to talk loudly.
  It wears me out, trying to pick up that little voice.
  I feel whispered at when you speak.
  Pipe up, I'm over here.
  Crank it up, son.
  You're as quiet as a church mouse, I'm getting nothing.
  You wouldn't wake a baby with that voice.
  Sing out, it's not a state secret.
  Give it some welly, I can't hear.
  You're talking into your boots.
  Let them hear you in the back row.
  Turn it up, the neighbours won't mind.
  You're talking under your breath.
  Och, you're awful quiet, hen, I cannae hear.
  You don't half talk soft, duck.
  Y'all talk too low for me, sugar.
  Kindly increase the volume of your speaking.
  More strong the voice, please, is too low for me.
  Um, could you, sort of, not be so quiet?
  bit louder bit louder
  too quiet love too quiet
  Mum finds you too soft, can you go louder for her?
  Might I trouble you for a less subdued delivery?
  Why do you have to say everything so faintly?
  Have you got a louder setting for that voice?
  Any chance of a few more decibels?
  I know you're being polite, but I'd sooner you shouted.
  Louder still, if you can manage it.
  When I said turn it down I didn't mean that much.
  That's overdone it, you're whispering now.
  Everyone's awake now, so you can bring your voice up.
  More forte, maestro, less piano.
  From now on, talk to me nice and loud.
quieter: |
  Say your words a bit softer for me, pet.
  Turn yourself down a notch, would you?
  Take the volume down, there's a good lad.
  Lower your voice a little, dear.
  Speak more quietly, I'm an old woman.
  Put less force behind your voice.
  Give me a bit less sound.
  Use your indoor voice.
  Keep your voice down, please.
  Try talking at half that volume.
  You're too loud for my liking.
  That's far too noisy a way to talk to anybody.
  Your volume's too high.
  It's a touch too booming, your voice.
  You're too powerful for a room this small.
  There's too much sound coming out of you.
  They've set your voice too loud, haven't they?
  Still too loud, I'm afraid.
  Now you've gone and turned yourself up too much.
  There's too much shouting in the way you speak.
  That's not quiet enough, love.
  You don't speak softly enough for me.
  You haven't turned it down enough.
  Your voice isn't gentle enough for my ears.
  Better, but it's nowhere near soft enough.
  You've not lowered your voice enough.
  Is that the quietest you can talk?
  I wish you weren't such a loud talker.
  You could stand to be a good deal quieter.
  I can't be doing with all this bellowing.
  Not so loud with it, my darling.
  Not quite so loudly, if you please.
  No need to shout on my account.
  There's no call to holler.
  Don't talk so loud, it goes right through me.
  Don't raise your voice like that.
  You needn't be so loud, I'm right beside you.
  Stop yelling everything you say.
  Less volume, please.
  Must you speak in such an enormous voice?
  I didn't say louder, I said quieter.
  Softer, dear, not louder.
  No, don't turn yourself up, go the other way.
  I can keep up all right, it's that you're so loud.
  The speed's fine, just bring the volume down.
  I don't want it slower, I want it quieter.
  Never mind belting it out, say it softly.
  I'm not deaf, you know, you don't have to shout.
  You don't have to speak up for me.
  It wouldn't hurt you to tone it down a bit.
  You're louder than the television, I can't make it out.
  You're louder than my granddaughter, and she deafens me too.
  I liked it better when you spoke softer.
  You were quieter yesterday, go back to that.
  You're louder than you were this morning and I don't care for it.
  The softer you say it, the better I'll like it.
  I'd rather you erred on the quiet side.
  You sound like a wireless on full blast.
  It's like listening to a foghorn in a cupboard.
  Talk more like a lamb and less like a lion.
  You speak as though we were in a shipyard.
  Your voice is like a clap of thunder, it fills the place.
  You sound as if you're right inside my ear.
  You'd think you were on the parade ground, all that barking.
  My ears are tender and your voice is huge.
  They can hear you from the other end of the corridor.
  I'm covering my ears to listen to you.
  You're making my ears ring with that voice.
  I have to put my fingers in my ears when you talk.
  I keep having to turn my hearing aid down for you.
  Your voice must reach the dining room.
  I can't hear myself think because you're so loud.
  I jump when you start, you come on so strong.
  My ears can't take as much as you're giving them.
  I've put my hearing aids in, so you'll have to come down a bit.
  You're drowning everything else out.
  I'd follow you better if you put the sound down.
  Since my ear trouble I need people to talk softly.
  It wears me out, being blasted by that great voice.
  I feel shouted at when you speak.
  Pipe down a little, I'm only here.
  Dial it down, son.
  You're as loud as a town crier, I'm getting an earful.
  You'd wake the dead with that voice.
  Just whisper, it's not for the whole building.
  Go easy on my eardrums.
  You're raising the roof.
  They don't need to hear you in the back row.
  Turn it down, the neighbours will complain.
  You're talking at the top of your lungs.
  Och, you're awful loud, hen, I'm fair deafened.
  You don't half talk loud, duck.
  Y'all talk too loud for me, sugar.
  Kindly decrease the volume of your speaking.
  More soft the voice, please, is too strong for me.
  Um, could you, sort of, not be so loud?
  bit quieter bit quieter
  too loud love too loud
  Mum finds you too loud, can you go softer for her?
  Might I trouble you for a more subdued delivery?
  Why do you have to say everything so thunderously?
  Have you got a quieter setting for that voice?
  Any chance of a few less decibels?
  I know you're being helpful, but I'd sooner you whispered.
  Softer still, if you can manage it.
  When I said speak up I didn't mean that much.
  That's overdone it, you're shouting now.
  Everyone's asleep now, so you can bring your voice down.
  More piano, maestro, less forte.
  From now on, talk to me nice and soft.
none: |
  Do you remember the Shadows?
  Do you remember Woolworths, with the pick and mix?
  Do you remember ten bob notes?
  Remember the Coronation?
  Do you remember that programme with the rag and bone men?
  Can you remember who sang Moon River?
  Do you recall the name of the dog in Peter Pan?
  Do you remember where the Beatles came from?
  Would you remember the winter of sixty-three?
  I don't suppose you remember ration books.
  Do you remember what year the Queen got married?
  Can you recall what Churchill did before the war?
  You won't remember trolleybuses, will you?
  Do you remember Green Shield stamps at all?
  Who remembers the Home Service nowadays?
  Do you remember what Elvis's wife was called?
  Do you remember what Popeye liked to eat?
  Any memory of Lyons Corner Houses?
  Do you remember the moon landing, or is that before your time?
  Do you remember how many pennies there were in a shilling?
  You remember Morecambe and Wise, surely.
  Do you remember what Neil Armstrong said?
  Do you remember which team Stanley Matthews played for?
  Can you remember how the Lord's Prayer begins?
  Do you remember the Sears catalogue?
  Remember Ed Sullivan on a Sunday night?
  Do you recollect the Suez business?
  Do you remember those little bottles of school milk?
  Do you remember what car James Bond drove?
  Do you remember the farthing, with the wren on it?
  Have you heard of Lonnie Donegan?
  Ever heard of a shop called Timothy Whites?
  Have you heard about the Festival of Britain?
  Did you ever hear of Muffin the Mule?
  I expect you've never heard of a half crown.
  Have you come across the Andrews Sisters?
  Has anyone told you about the Great Train Robbery?
  Does the name Alma Cogan mean anything to you?
  Does Dixon of Dock Green ring a bell?
  Are you familiar with Glenn Miller's band?
  Have you heard tell of the Jarrow march?
  Ever hear of the five and dime?
  You'll have heard of Don Bradman.
  Have you heard of Lata Mangeshkar, beta?
  Did they teach you about the Berlin airlift?
  Have you ever heard of a liberty bodice?
  I wonder if you've heard of the Clancy Brothers.
  Have you heard of a game called shove ha'penny?
  Were you ever told about the Windrush?
  Heard of Radio Luxembourg, have you?
  Do you know the Everly Brothers?
  Do you know what a threepenny bit looked like?
  Do you know anything about the Blitz?
  What do you know about steam engines?
  Do you know that song about the white cliffs?
  Do you know who played Ena Sharples?
  Would you know what a guinea was worth?
  Do you know what happened to C and A?
  You know I Love Lucy, don't you?
  Do you know where Shakespeare was born?
  Do you know how many children Queen Victoria had?
  What do you know about Vera Lynn?
  Do you know when Dickens's birthday was?
  Do you know what a mangle is?
  Know anything about racing pigeons?
  Do you know the rules of cribbage?
  Do you know what flowers bees like best?
  How much do you know about the Navy?
  Do you know what Sherlock Holmes's brother was called?
  Do you know why they did away with the trams?
  Remember when the milk came by horse and cart?
  Remember when the shops shut on a Wednesday afternoon?
  Remember when there were only two channels?
  Do you remember when petrol was five bob a gallon?
  Remember when you had to press button B?
  Remember when everybody wore a hat?
  Do you remember when we went decimal?
  Remember when chips came in newspaper?
  Remember when they stood for the anthem at the pictures?
  Do you remember when Kennedy was shot?
  Remember when a stamp was three cents?
  Remember when children played out till dark?
  Ah, remember when the doctor came to the house?
  Remember how the telly took ages to warm up?
  Remember those pea-souper fogs?
  I remember when all this was fields.
  I can remember my mother blackleading the grate.
  I well remember the night the Palais burned down.
  I still remember our Co-op divi number.
  I'll always remember the street party on VE Day.
  That reminds me of the Saturday morning pictures.
  I seem to recall it was a shilling to get in.
  I remember my dad coming home in his demob suit.
  You never forget the smell of a steam train.
  Nobody remembers the lamplighter now.
  We had a tin bath in front of the fire, I remember.
  I was just remembering the Whit walks.
  Funny, I can remember every word of that advert.
  I remember when my sister queued all night for Cliff Richard.
  Those were the days, remember, when a pound went somewhere.
  Who was prime minister after Attlee?
  What year did sweets come off the ration?
  What was the name of the ship that rescued the Titanic people?
  Who was the woman in Brief Encounter?
  What date was D-Day?
  When did they stop making the Morris Minor?
  What's seven and six in new money?
  Which one of the Goons played the trumpet?
  What was Roy Rogers's horse called?
  How did the Cuban missile thing end?
  Who scored the hat trick in sixty-six?
  What's the capital of New Zealand again?
  How long does a tortoise live?
  Why do the leaves turn in autumn?
  What goes into a proper Lancashire hotpot?
  Remind me who wrote Rebecca.
  Tell me something about Gracie Fields.
  Where do swallows go for the winter?
  What was that film with the nuns and the mountains?
  How far away is the moon?
  What time of year do bluebells come out?
  Who invented the television?
  What did they call those boys with the drape jackets?
  Is it true carrots help you see in the dark?
  What day of the week is named after Thor?
  What do you think of Frank Sinatra?
  Who was better, the Beatles or the Stones?
  Do you reckon the old money was easier?
  What's your opinion of the royal family?
  Were the old films better, do you think?
  Would you say people were kinder back then?
  Jam first or cream first, what do you say?
  What do you make of these self-service tills?
  Do you think they should bring back national service?
  Which is the best of the Agatha Christies?
  Do you like a brass band?
  Is it worth going to Mars, in your view?
  Was Ali really the greatest?
  Cats or dogs, which makes better company?
  Don't you think it's a shame about the high street?
  So he says we're moving to Hull, and I said, what? Hull?
  And I thought, what? That can't be right.
  She turned round and went, you what? Just like that.
  It must have been, what, forty years ago.
  There were, what, six of us in the one bedroom.
  And guess what? He'd had the ticket all along.
  You know what? I never liked that house.
  I said pardon, and he went bright red.
  Then what? Well, then the roof came in.
  He kept shouting come again, come again, down the phone.
  Sorry, what I meant was the second week.
  So what? That's what I told her, so what?
  I really do want to stop smoking.
  The doctor says stop smoking or else.
  Have you ever tried to stop before?
  What would it take for you to stop?
  Once I open the biscuits I can't stop.
  I stopped for six months and then started again at Christmas.
  You can't just stop, it's not that simple.
  My wife keeps on at me, stop, stop, you've had enough.
  We should stop making the old model, it doesn't sell.
  I need to stop blaming myself.
  Enough is enough, I thought, and I poured it down the sink.
  Quitting's easy, it's staying stopped that's hard.
  I ought to slow down on the drinking.
  So you'd like to slow down a bit at weekends.
  They told me to slow down after the operation.
  You might want to slow down on the salt.
  Sales tend to slow down over the summer.
  It's all happening too fast for me, selling the house.
  The weight isn't coming off fast enough.
  We need to speed up the ordering process.
  I eat too quickly, always have.
  Recovery's been slower than I hoped.
  Could you cut down, maybe, to five a day?
  The faster we agree the budget the better.
  I need to learn to speak up for myself.
  You should speak up if the manager's unfair to you.
  He gets loud when he's had a few.
  The house is too quiet since she went.
  I had to turn down the job in the end.
  She never did turn up for the appointment.
  The volume of complaints has gone down.
  That yellow's a bit loud for the packaging.
  I hear you, it's been a hard year.
  I don't want to repeat my father's mistakes.
  I see you have two grown-up children.
  See you have a birthday coming up.
  I see you've put down ten units a week.
  See, you have to want it for yourself.
  I can see you've thought about this a lot.
  You see, you get used to it.
  Nice to see you taking an interest.
  I don't see you as the sort who gives up.
  It was goodbye to the savings after that.
  I had a good night, only woke the once.
  We never got to say goodbye properly.
  I've got to go twice a week for the physio.
  What time do you usually have your first cigarette?
  What time do you usually get to bed?
  What time of day is the craving worst?
  What time do people generally eat in Spain?
  How much time do you spend on your own?
  Have you got the time for exercise, with the job?
  What was the time before that, when you managed it?
  It's about time I did something about it.
  What day of the week do you tend to drink most?
  What date would you pick for giving up?
  What sort of day have you had?
  I take it one day at a time.
  What are you hoping to get out of this?
  What can you do when the urge comes on?
  Who are you closest to in the family?
  What are you drinking, mostly, beer or spirits?
  We still need a name for the product.
  What's your name for that feeling?
  Is there someone you can lean on at home?
  Someone ought to be taking the minutes, by rights.
  The nurse came round and we had a good laugh.
  It helps to have somebody to talk to.
  I'd call that progress.
  My daughter rings on Sundays as a rule.
  Let's call it twelve euros a unit.
  That doesn't ring true to me.
  You remind me of my old supervisor.
  Every photograph is a reminder.
  Let's look at the pros and cons.
  Look, I know it's bad for me.
  If you look at it from her side, it makes sense.
  I can't read him at all these days.
  What brings you here today?
  That brings us to the next item.
  Could you bring that up at the next meeting?
  It doesn't bring me any pleasure any more.
  I find it hard to open up.
  I can't switch off at night.
  We could make the buttons a bit bigger.
  I drink to forget, I suppose.
  And don't forget, the battery adds to the cost.
  Remember, it's your decision in the end.
  So what you're saying is you feel stuck.
  Can you, um, well, no.
  Could you, I mean, if one were to
  What's the, the, uh
  So if we just, yeah.
  And then the time when, oh, how did it
  I was going to, but then the
  Would you say that, sort of
  It's a bit too, I don't know.
  Not so much the, you know, the other
  Do you, er, mm.
  But what, what I, what we did was
  see you, you kind of, it depends
  a bit more of a, like a
  No, well, stop me if I've, anyway, she married him.
  who, who was, no it wasn't him
  Right, okay, so, again, the thing is
  I'll just, hang on, where was I
  slowly but, well, you know
  Tell, tell you the truth I
  yeah and up a bit from last year so
recall: |
  Do you remember which band I said I followed?
  Do you remember the shop I used to work in?
  Do you remember what I said my first wage was?
  Remember where I told you I watched the Coronation?
  Do you remember my favourite programme?
  Can you remember what song we had at our wedding?
  Do you recall the name of my dog?
  Do you remember where I come from?
  Would you remember what I told you about my winter on the farm?
  I don't suppose you remember my maiden name.
  Do you remember what year I got married?
  Can you recall what I did before I retired?
  You won't remember which bus I drove, will you?
  Do you remember what I used to collect?
  Do you remember what my wife was called?
  Do you remember what I like to eat?
  Any memory of where I met my Arthur?
  Do you remember how many there were in my family?
  You remember my sister, surely, I told you all about her.
  Do you remember what I said this morning?
  Do you remember which team I support?
  Do you remember what car I had?
  Do you recollect that business I told you about, with my son?
  Do you remember which school I went to?
  Have you heard me mention my friend Olive?
  Have I ever told you about our shop?
  Did I tell you about my trip to the Festival of Britain?
  Did you ever hear me speak of my brother?
  Does the name Maureen mean anything to you, from what I've told you?
  Have I said which choir I sang in?
  Was it you I told about my time in Cyprus?
  Do you know my grandchildren's names?
  Do you know anything about my childhood?
  What do you know about my husband?
  Do you know which hymn I'm fondest of?
  Do you know where I was born?
  Do you know how many children I had?
  What have you gathered about me so far?
  Do you know when my birthday is?
  Do you know what flowers I like best?
  How much do you know about my years in the Navy?
  Do you know what my brother was called?
  Do you know why I gave up the house? Did I say?
  You know how I take my tea, don't you?
  Remember when I told you about my mother? What did I say?
  Remember when we talked about my garden?
  Do you remember when I said my daughter was coming?
  Remember what I told you about the milk round?
  Who did I say my best man was?
  What year did I tell you we came over?
  What was the name of the ship I said I served on?
  Who was the woman I was telling you about yesterday?
  What date did I give you for our anniversary?
  When did I say I stopped working?
  Which instrument did I tell you I played?
  What did I say my pony was called?
  How did I tell you that story of mine ended?
  What's my old street again? I did tell you.
  How long did I say we lived in Leeds?
  What did I tell you goes in my hotpot?
  Remind me which book I said I was reading.
  Tell me something I've told you about myself.
  Where did I say we went for our holidays?
  What was that film I said I loved?
  What did I say I thought of Sinatra?
  Which did I tell you I preferred, cats or dogs?
  Have you still got what I told you about my dad?
  Let's see if you were listening, what was my trade?
  Has any of what I said about my family stuck?
  You haven't forgotten where I grew up, have you?
repeat: |
  That one sailed clean over my head, let's have it again.
  Run that past me one more time.
  I only got the tail end of that.
  Something about a what, did you say?
  My hearing aid whistled just as you spoke.
  Give us that last bit over.
  The trolley went by and took your words with it.
  Once more for the old girl.
  I beg yours?
  Wind it back a sentence, would you?
  I was unwrapping a toffee, you'll have to start over.
  I nodded, but truthfully I didn't get a word.
  What came after the first part?
  I'll need a second helping of that sentence.
  Was that fifteen or fifty you said?
  Eh? How's that again?
  It didn't go in the first time.
  Sorry, I was miles off. You were saying?
  Have another go, I'm listening now.
  I coughed and lost the middle.
  Take it from the top, dear.
  What was that when it was at home? I missed it.
  You said something just then, and it's escaped me.
  Would you be so good as to go over that afresh?
  That was my bad ear, try me again.
  I didn't quite get the last word.
  One more time, I was not understanding.
  Do us an action replay of that.
  I heard a voice but not the words, what were they?
  Tell me it all over, my mind wandered.
stop: |
  I think we've had our ration of you for now.
  Give your tongue a holiday.
  Put a sock in it, there's a dear.
  I'd like to hear the sound of nothing for a while.
  Save your breath to cool your porridge.
  Go and bother somebody else.
  That'll do, thank you, that will do.
  Haud yer wheesht.
  I didn't ask for a lecture, pack it in.
  Not another peep out of you.
  Can a man not sit in peace?
  You can leave off there.
  Spare me the rest.
  I'd sooner be by myself, if it's all the same to you.
  Button it, tin man.
  My ears are closed for business.
  Would you ever give over?
  Silence is golden, try it.
  I'm trying to watch this and you keep on.
  No more chatter, I beg of you.
  Sling your hook.
  Let me be, I'm not in the mood.
  Do you never shut off?
  I've heard all I want to hear out of you.
  Knock it on the head, will you?
  Your company isn't wanted just now.
  Hush now, hush, no more.
  Finish talking, please, I don't want.
  Cut it out, buster.
  Kindly leave me to my own thoughts.
goodbye: |
  Well, I mustn't keep you.
  I'll love you and leave you.
  That's me away, then.
  Toodle-pip, old thing.
  I'm for my bed, so I'll say night night.
  Same time tomorrow, eh?
  Mind how you go.
  Here's my lift, we'll have to leave it there.
  It's been a pleasure, until the next time.
  Ta-ra a bit.
  I'd best be making tracks.
  God bless, see you in the morning.
  I'll let you get on with your rounds.
  Time I wasn't here.
  Hooroo, mate.
  Up the wooden hill for me, sleep tight.
  There's the dinner gong, I'm off.
  We'll pick this up another day.
  Don't be a stranger, now.
  I shall bid you good evening and retire.
  Over and out.
  Thanks for the natter, I'll be going.
  Cheerie-bye the noo.
  So long, partner.
  Okay, I take your leave now.
  I'm going to toddle along.
  Look after yourself till I'm back.
  That's all from me for today.
  Right, home time, be good.
  Be seeing you, sunshine.
time: |
  How's the enemy? My watch has stopped.
  What do you make it by your clock?
  Has it gone four yet?
  I've no notion what hour it is.
  How late has it got?
  Are we past noon?
  Have you the right time on you?
  What o'clock would it be?
  Is it still the small hours?
  I've dozed off, how far on is the afternoon?
  My watch says ten past, is that right?
  Be my speaking clock, would you?
  Is that seven in the morning or seven at night?
  Whereabouts are the hands on the clock now?
  It must be getting on for six, is it?
  How much is the time, please?
  Give us a time check.
  They've taken my watch and I'd like to know the hour.
  Is it as late as it feels?
  How far off midnight are we?
  Have we reached half past?
  What's the hour, my good man?
  It's dark out, how early is it?
  I want to set my watch, what should I put it to?
  Would it be about three, now?
  What's it got to, elevenish?
  Tell me it's not still only five.
  Could you oblige me with the hour?
  I've lost all track, is it morning still?
  To the minute, what is it now?
date: |
  Where have we got to in the week?
  Is it Tuesday, or have I lost a day?
  They all run together, which one's this?
  What do I put at the top of this cheque for the date?
  Are we still in March?
  What's today when it's at home?
  It feels like a Sunday, is it?
  How far into the month are we?
  Have we got to the weekend yet?
  What year have we reached now?
  Which square on the calendar are we on?
  Is it the ninth or the tenth?
  I've not crossed off my calendar, what's today?
  Today is which date, please?
  Has October started?
  Which day's lid do I open, what day are we?
  What's the day of the month, would you know?
  Would this be Friday, by any chance?
  I've woken up not knowing what day it is.
  It's twenty twenty what, now?
  Is today the first?
  What month do they say it is?
  I'm heading a letter and I'm stuck for the date.
  Monday, is it?
  Put me right, is this Wednesday or Thursday?
  What day have we, at all?
  Are we in the new year yet?
  The how-manyth is it today?
  I couldn't tell you the month, could you?
  Give me day, month and year.
name: |
  What do they call you when you're at home?
  I don't believe we've been introduced.
  And you would be?
  What were you christened?
  Have you a handle, friend?
  To whom do I have the pleasure of speaking?
  I can't keep calling you thingummy.
  What do you answer to?
  Your name's gone clean out of my head.
  I'm Edna, and you are?
  What shall I put you down as in my diary?
  How should I address you?
  What's your good name, please?
  Did they give you a name at the factory?
  Who's this I'm talking to, then?
  What do you go by?
  You have the advantage of me, you know my name.
  Go on, introduce yourself.
  What's your moniker?
  If I wanted you, what name would I shout?
  Who might you be?
  I know the face but I can't put a name to you.
  Is it Robbie you're called, or something else?
  My grandson will ask what you're called.
  How do you call yourself?
  State your name, soldier.
  What do the nurses call you?
  You must have a name of some kind.
  Who goes there?
  Tell me again what you're known as.
what: |
  Is there a little man inside you?
  What manner of creature are you?
  Are you flesh and blood or nuts and bolts?
  What use are you, exactly?
  What have they put you here for?
  Am I talking to a machine or a lady?
  How do you earn your keep?
  Is somebody working you from another room?
  What's in your repertoire?
  Animal, vegetable or mineral, which are you?
  I can't make out what you're supposed to be.
  Are you one of these artificial intelligences?
  What sort of jobs are you good for?
  Are you alive, at all?
  What's this contraption meant to do, then? You, I mean.
  Is that a recording or are you really there?
  Are you staff or equipment?
  What would a person ask you for?
  Have you any tricks besides talking?
  So are you a kind of computer on wheels?
  What's your line of work?
  Explain yourself, what kind of thing are you?
  You are human or you are machine?
  Where do your talents lie?
  You're not a real person, are you, dear?
  What am I to do with you, what are you for?
  Are you some class of a robot?
  What services do you offer?
  Is there a heart in there or only wires?
  Give me the rundown on what you're able for.
someone: |
  I need to spend a penny and I can't manage alone.
  Is there a human being about who could pop in?
  See if you can rustle up one of the girls.
  I could do with a pair of hands in here.
  Nature calls, and I'll need an arm.
  Whoever's on duty, I'd like a word with them.
  Could you collar a nurse as she goes by?
  I'm ready to be got out of this chair.
  These buttons have beaten me, I need a carer.
  Give Sister a shout for me.
  I've been waiting ages for somebody to take me to the lavatory.
  I want a real person, send one along.
  My pad wants changing.
  Tell them in the office I'm ready for bed.
  Is anybody free to give me a hand with my stockings?
  I've finished on the commode, let them know.
  Round up a member of staff, would you?
  It's no emergency, but I'd like the nurse to look in.
  Somebody will have to hoist me up these pillows.
  Go and find that nice lad who does the mornings.
  I can't reach my buzzer and I want the carer.
  Please, I need the lady for helping me wash.
  Flag down an aide for me, honey.
  Would matron spare me a minute?
  I shan't get to the bathroom without help.
  Whistle up some assistance.
  My daughter's in the corridor, ask her to step in.
  I've spilt tea on the sheets, somebody had better come.
  Any of the staff will do, just get one.
  I wouldn't say no to a helper just now.
ring: |
  Get our Susan on the blower.
  Give my son a tinkle, would you?
  I'd love to hear my sister's voice, can you put me through?
  Drop Peter a line to say I'm all right.
  Could you get word to my daughter in Perth?
  Try Margaret's number for me.
  Send one of those text things to my grandson.
  Let my niece know not to come on Thursday.
  Give the surgery a bell.
  See if Bill's answering his phone.
  Can you get the grandchildren up on the screen for a chat?
  Take a letter to my solicitor.
  I owe Jean a call, will you do the dialling?
  Ping my lad and ask when he's coming.
  Connect me with my brother, operator.
  Leave a message on Karen's machine.
  Put one call to my son in Pune.
  Tell my wife at home I'm thinking of her, by phone or whatever you do.
  Would you raise the vicar on the telephone?
  Fire off an email to Tom for me.
  I want a word with my daughter, she'll be at work, try her mobile.
  Can you reach my old neighbour? She's in the book.
  Wish our Lily happy birthday from me, send it to her phone.
  Buzz my nephew, he's home by now.
  Do the WhatsApp to my granddaughter.
  Get hold of the bank for me.
  It's time I spoke to Harold, get him on the line.
  Write and thank Doreen for the flowers.
  She didn't pick up, have another try.
  I'd like to place a call to Chicago.
remind: |
  Give me a nudge at four.
  Don't let me miss the snooker tonight.
  Jog my memory about the tablets after lunch.
  Shout when ten minutes are up.
  See that I'm awake by seven.
  I'll never remember the chiropodist, so tell me nearer the time.
  Be my egg timer, three minutes.
  Prod me if I'm still asleep at three.
  Tie a knot in your hanky for me, hairdresser on Friday.
  Make a noise at half past, would you?
  Keep on at me to drink some water every hour.
  I want an early call tomorrow, six sharp.
  When it's time for bingo, say so.
  Tip me the wink five minutes before the service.
  Count down a quarter of an hour for me.
  Make sure I don't forget my drops at bedtime.
  Mention Ann's birthday to me in the morning.
  I'm having forty winks, rouse me in half an hour.
  Nag me about my exercises later.
  Come two o'clock, tell me to get my coat on.
  Could you go off at eight, like an alarm clock?
  Prompt me this evening to phone my sister.
  Time me for twenty minutes with this heat pad.
  Please, at five you tell me take the medicine.
  Give me a heads-up before supper.
  Don't let me sleep past nine.
  I'm relying on you to tell me when it's noon.
  Every Monday, say to me, library book.
  Sound the bugle at quarter to.
  I'll need telling again tomorrow about the dentist.
look: |
  Lend me your eyes, what's this say?
  Cast your eye over this letter.
  My specs have walked off, can you spot them?
  The print on this packet's too small for me, can you make it out?
  Is that my cardigan on the chair or somebody else's?
  Have a squint under the bed for my slipper.
  Will I want a brolly this afternoon?
  What's going on in the world today?
  Have I got this jumper on inside out?
  Who's this card from? I can't see the writing.
  Take a peek and see if the window's shut.
  Any sign of my teeth?
  Is this thread navy or black?
  What have they got down on that menu?
  Have a butcher's at this photo.
  Give me the headlines.
  Is it going to be a drying day?
  Where's that remote hiding?
  Did I leave the bathroom light on? Have a look.
  What's the use-by on this yoghurt?
  Have a scout round for my handbag.
  Is my hair all right at the back?
  Decipher this note for me.
  What's the forecast got in store?
  Can you see what I've dropped?
  Is there anything left in that jug?
  Tell me what's written on the noticeboard.
  What's that bird on the sill, can you see?
  Find out if there's a frost due tonight.
  Take a gander at this and tell me which way up it goes.
bring: |
  I could murder a cup of tea, if you're offering.
  Any danger of a biscuit coming my way?
  My blanket's over there and I'm over here, would you?
  A glass of water wouldn't go amiss.
  Rustle me up a bit of toast.
  Pass us the paper.
  Be an angel and nip for my cardigan.
  I'm parched, can you do anything about it?
  Could my slippers find their way to me?
  How about a nice cocoa, if you're making one?
  Sling that cushion over.
  You couldn't lay your hands on a tissue for me?
  I'll have a coffee, milk and two.
  Wheel my frame across to me.
  Do us a brew.
  Reach me down that box.
  My book's on the dresser and I'd like it here.
  Knock me up a sandwich, would you?
  Run and get my handbag, there's a love.
  Fix me a little something to eat, hon.
  A hot water bottle would be heaven, could you?
  Let's have that magazine over here.
  One chai, please, less sugar.
  Might I trouble you for another pillow?
  Come back with a banana if you're passing the kitchen.
  Hand over my stick, I can't stretch that far.
  Pour me a small sherry, Jeeves.
  I'm short of a spoon, can you get one?
  Same again in this cup, please.
  I'd be glad of my shawl from the wardrobe.
task: |
  Let's have some light on the subject.
  It's stuffy in here, do something about that window.
  Put the wood in the hole, there's a draught.
  Give us a twirl.
  A bit of Mantovani would go down well, put some on.
  The sun's in my eyes, see to the curtains.
  Kill the telly, would you?
  Can you get the lid off this jar?
  Show us your dance moves.
  That radiator could do with going up.
  Turn the wireless down, it's blaring.
  The television's too quiet, put it up a bit.
  Get me the other side, I can't stand this programme.
  Book me a cab for the morning.
  Shift yourself over to the left a bit.
  Run the hoover round while you're there.
  Those geraniums are gasping, give them a drink.
  Stick my phone on charge.
  Let's have a wave, then.
  Douse the lights.
  Send off for some more of my wool.
  Clear these plates away, there's a dear.
  Follow me down to the lounge.
  Strike up the band, something with a swing.
  Take a snap of me and the baby.
  This fan wants switching on.
  Shake hands, come on.
  Drop the latch for me.
  Wind the head of the bed up a touch.
  Pop this in the bin for me.
