# Model-written.
someone: |
  See if you can scare up a nurse for me.
  I could do with one of the girls, if there's one going spare.
  This is a two-legged sort of job, so you'd better find me a carer.
  My back teeth are floating and I can't walk there alone.
  I need to see a man about a dog, and somebody has to take me.
  Time I powdered my nose. Who's free to walk me there?
  That water tablet's kicked in, you'd better get somebody.
  The prunes have done their work, I need taking along the corridor.
  I have to pay a visit, if you follow me, and I can't go unaided.
  Point me at the porcelain, mate, and get someone to push.
  I didn't make it in time. Could one of them come, quietly?
  I'm sitting in a damp patch and somebody ought to be told.
  All done on the commode, if you'd pass the word.
  They put me on this pan and forgot me. Chase them up.
  I'm marooned on the edge of the bed till somebody comes, so do call them.
  This armchair's swallowed me, it'll take a carer to get me out.
  I've one arm in this jumper and one out, I need rescuing.
  These tights have beaten me. Send for reinforcements.
  Call in the cavalry, I want to get up.
  I'd like the organ grinder, not the monkey. Get the nurse.
  You're very sweet, but it's a pair of human hands I'm after just now.
  Is there a responsible adult in the building? Send them my way.
  Anyone in a uniform will do.
  Whoever's nearest, please, I need them.
  Collar the next carer that walks by.
  Nab that nurse before she disappears.
  That's Joyce's voice out there, ask her to step in.
  I can hear them chatting in the kitchen. Could one be spared for me?
  Stick your head out and see who's free to come.
  Make some noise so the staff come, my voice won't carry.
  You've a louder voice than me, you shout for them.
  My buzzer's dropped behind the locker, so you'll have to raise them.
  I've rung and rung and not a soul. You try.
  Has everybody gone home? I want a carer.
  She said two minutes, half an hour ago. Hurry her along.
  Tell them room nine has waited nicely and would like some attention.
  My compliments to the sister, and could she spare me five minutes?
  I wonder whether a member of staff might be prevailed upon to come.
  One hates to make a fuss, but one does need the lavatory.
  I should be glad of somebody's arm as far as the lounge.
  Do ask the senior to look in, would you?
  Would it be a dreadful bore to find me an attendant?
  If it's no bother, I'd like the nurse to put her head round the door.
  Is there e'er a nurse about the place? I'm wanting one.
  Let a roar at Declan there, I need him.
  Ah, would you get one of the girls, I'm bursting this past hour.
  Tell herself I'm ready for the bed.
  Sure I can't stir out of this chair without somebody, go on and get them.
  I'm after wetting myself, God forgive me, will you get someone?
  Send the young lad down to me, I want shifting.
  Is there anyone could link me as far as the chapel?
  I'm needin' the cludgie, gonnae get somebody?
  Gie the carer a shout, I cannae get ma breeks on.
  Ah need the netty, pet, is anybody aboot?
  Is there nobody to tek me to t'toilet?
  Get one of the carers by here, will you, bach?
  Giz a hand off this bog, la, or get someone who can.
  Honey, I've got to tinkle and they don't let me go by myself.
  I gotta hit the head. Round up an aide.
  Can we get a staff person in here, please?
  Have the charge nurse stop by my room.
  I'm fixing to get up, so y'all better send somebody.
  My Depends needs changing, let the gal know.
  I need a boost up in the bed, see who's around.
  Track down my aide, would you? She's got my shower scheduled for now.
  Light up the call board, I need somebody.
  I want to talk to a supervisor in person.
  Could use a spotter for this transfer, pal.
  Let the med tech know I'm here waiting on her.
  Give the nurse a cooee for us.
  Any of the staff kicking about? I need one for a tick.
  I'm stuck on the throne, mate, send someone in.
  Get one of the AINs, love, I want my shower.
  Can you rope someone in to get me off this verandah?
  Tell the big fella I need a lift into bed.
  Kindly depute someone to take me for bath.
  Motion is coming, call the ward boy fast.
  Since morning nobody has come to change me. Please call them.
  Just see if sister is there and send her this side.
  Diaper is wet, beta, inform the attender.
  Arre, somebody has to make me sit up, call na.
  Ask the caretaker to come for two minutes only.
  Do one thing, send any staff here.
  I am not able to get down from the cot, one person is required.
  Please, nurse come here.
  I need person for help stand.
  Toilet I must go, alone I cannot.
  You call the lady, the lady who wash me.
  Is possible somebody come to my room now?
  Excuse, I want the enfermera, the nurse, she can come?
  I must to make pipi, please call helper.
  Sorry my English. Need worker. Here, please.
  Can come one colleague of you, a human one?
  Aiyah, I want to go toilet, call the missy lah.
  Abeg, call nurse for me.
  Me need somebody fi help me outta di bed.
  Hey, my nan needs the loo and I'm not allowed to lift her.
  Um, Grandpa wants to get up, can you, like, get a worker?
  Mum's slipping down in her wheelchair a bit, could we borrow a carer?
  We're heading off, so could someone come and settle Dad?
  I'm visiting room four and I'd like a nurse to come for a quick word.
  Yo, can you get an actual staff member over here?
  Can you get a teacher? I can't undo my coat.
  I'm on placement and need a second person for this hoist, can you call one?
  The gentleman opposite keeps asking for a carer, could you get him one?
  Edna's too shy to say, but she needs taking to the toilet.
  We need someone in the conservatory, Bert wants to go in.
  Well, now, the thing is, I've been holding on since lunch, and I really can't much longer, so, somebody?
  I was going to wait, you know, they're ever so busy, but no, I think you'd better get one.
  It's that, oh, what's she called, with the plait, she does my legs, I want her.
  Er, I need a, you know, a person, one of the, the helpers.
  So, um, I've sort of got halfway into my trousers and, yeah, I need somebody.
  Now don't go alarming anybody, just say Winnie would like a hand.
  No sirens, I only need somebody to tuck my legs in.
  Carer. Now.
  Nurse wanted.
  Commode time.
  Loo, please, sharpish.
  Someone, anyone, when you can.
  Staff to the lounge.
  Less chat, more nurse.
  Stop yapping and get me a carer.
  What does a man have to do to get a nurse round here?
  I pay enough for this place, get somebody up here.
  Are they all on their tea break? Winkle one out.
  Am I to sit in my nightdress all day? Send someone.
  I've had enough of this lounge, find somebody to wheel me out.
  I'm ready for the off, whenever a carer can come and push.
  I'm for my bed, if you'd tell whoever does the putting.
  I'm all soaped and need someone to rinse me.
  My bottom's gone numb in this chair, it's time they came and moved me.
  My stoma bag wants seeing to, can you let them know?
  This bandage is unravelling, it's a job for the nurse.
  The plaster's peeling off my heel and I'd like a nurse to come.
  My knee's grumbling as usual, see if the nurse will come with the gel.
  The tablet trolley went straight past me, call her back.
  I'm not sure about this new pill, I'd like the nurse here before I take it.
  I can't manage this spoon today, I need somebody to feed me.
  My bra's a mystery to me this morning, is there a lady free?
  I'd prefer a male carer for my shave, can one come now?
  I can't get my leg brace on without help.
  I need steadying while I stand.
  It takes two to get me upright, so ask for two.
  I daren't try the stairs without somebody beside me.
  My wheelchair's wedged in the doorway, get somebody to free me.
  I can't find my way back to my room, could someone come and walk me?
  I'd feel easier if one of the night girls came in for a minute.
  I'd like a real face to talk to, would you ask one of them in?
  Is the activities lady still in the building? Send her across.
  If the chaplain's doing his rounds, steer him in here.
  The handyman's just outside, tell him I want him.
  My wife's only in the next room, call her through.
  Wave that tea lady over.
  See if you can catch the sister's eye for me.
  Let it be known that I need a carer.
  Put the word out that Stan needs a hand.
  Get on your walkie-talkie and have someone come up.
  Can you bleep the nurse on duty?
  Ring down to the desk and have them send a carer up.
  Give the staff a nudge, I'm still waiting for my wash.
  Remind them I'm still sat here wanting the toilet.
  Find somebody with a key to the medicine cupboard and send them to me.
  I think this calls for a nurse, don't you? Go on.
  A carer wouldn't go amiss about now.
  I wouldn't mind seeing a nurse, if you can lay hands on one.
  I don't suppose anybody's free to get me dressed?
  Who do I have to bribe to be taken to the bathroom?
  On second thoughts, do call her, I can't manage after all.
  Hold that thought, I need the toilet first.
  I'm caught short, dear, do get someone.
  Have someone sent along, there's a good machine.
ring: |
  See if our Denise is picking up.
  It's high time I had a word with my brother. Get dialling.
  I owe Muriel a call, let's do it now.
  I'm in the mood for a natter with my sister, can you get her number going?
  Let's see if that son of mine answers his phone for once.
  My daughter should be home from work by now, try her.
  It's morning in Auckland, so we could catch Neil. Have a go.
  I'd give anything for five minutes on the phone with Rose. Could you manage that?
  Be my switchboard and get me Harold.
  Operator, I'd like my niece in Cardiff, please.
  Get me long distance, my cousin in Ohio.
  Get my old man on the dog and bone.
  Raise my nephew on the telephone, if you would.
  I should like to be connected with my accountant.
  Would you place a call to Mrs Fairbrother at her home?
  Do send the Colonel a note with my regrets.
  Take a letter. Dear Phyllis, thank you for the bulbs. Then send it off.
  I'll talk, you type, and it's to go to my grandson.
  My handwriting's gone to pot, so you write to Audrey for me.
  A few lines to my godson are overdue, would you send them?
  Pen a thank you to the Hendersons and get it off today.
  Send my condolences to Ken's widow.
  Get word to my son that the visit's been moved.
  My daughter will be fretting at home. Put her mind at rest with a text.
  Somebody ought to tell Graham I'm back from hospital. Could you, on his mobile?
  She'll be setting off soon, quick, message her not to come.
  Head my son off before he drives all this way, ring him.
  Tell Lucy happy anniversary from Gran, however you send these things.
  Send a kiss to my wife's phone.
  Fire off an email to the pension people.
  Dash off a quick text to Bev.
  Bung our Kev a message, say I'm out of mints.
  Whizz a note over to my daughter in Spain.
  Ping that photo across to my sister with my love.
  Forward that message on to my other son.
  Answer him for me, put see you at two.
  Send her one of those little heart faces back.
  Text back, thanks but no thanks.
  RSVP to my niece, say I'd be delighted.
  That was Colin I missed, get him back.
  We got cut off, can you get her again?
  Engaged, was it? Give it another go.
  No luck on the landline, so try his work.
  Redial, please.
  Same number again.
  Speed dial one.
  Daughter, on the phone, please.
  Brian. Ring him.
  Text Mum.
  Video call, grandchildren.
  Let it ring a good while, she's slow getting to the phone.
  If it's the answering machine, just say Dad called. Go on, dial.
  Put Sheila on speakerphone for me.
  I want to see the new baby, can you do one of those picture calls to Emma?
  Do that thing where my son's face comes up and we talk.
  Can you beam me through to the family in Toronto?
  Hook me up with my sister on video.
  Get both my girls on the one call.
  Would you give the brother a shout on the phone, above in Sligo?
  Ring Nuala there till I see how she got on.
  Send a wee text to Aoife, tell her I'm grand.
  Try the home place, somebody's bound to pick up.
  Ah, go on and ring himself, he'll be in from the milking.
  Drop the cousins in Boston a line, would you ever?
  Get on to the credit union for me, the number's on the book.
  Gonnae phone ma laddie in Dundee?
  Send oor Morag a wee message, say I'm asking for her.
  Give wor Jackie a ring, pet.
  Get our lass on t'phone.
  Ring Dai for me now, he's down in Swansea, he is.
  Get my daughter on the horn.
  Dial up my kid brother in Tucson.
  I need to touch base with my attorney, give his office a try.
  Shoot Pastor Jim an email for me.
  Sugar, would you call my grandbaby in Atlanta?
  Leave word with my doctor's answering service.
  Get Medicare on the line, I've got a bone to pick.
  Check in with my sister by text, see if she made it home.
  Let's give Bubbe a call before Shabbos.
  Drop Junior a text that the game's on Sunday.
  Give Shazza a bell, see what she's up to.
  Get on the phone to Centrelink for us, would ya?
  Flick an email to my young bloke in Darwin.
  I feel like a yarn with my brother, ring him up.
  Text the rellies and say Christmas is at Robyn's.
  Buzz Macca on his mobile, tell him he owes me a visit.
  Put a trunk call to my native place.
  Kindly ring up my son-in-law, he will be in office.
  Send one WhatsApp to Meena that I have taken my food.
  Convey my Diwali wishes to Sharma ji by message.
  Beta, phone lagao, I want to talk to Pinky.
  Revert to that mail and say I am agreeable.
  My co-brother is not lifting the phone, try once more.
  Just intimate my daughter by SMS that reports have come.
  Make a video call to US, the children will be awake now.
  Please, you telephone my son, he is in Poland.
  I want speak with my daughter. You make the call?
  Write message for my wife, say I eat good, I sleep good.
  Can you make a phone to my brother?
  Call to Mama, please, number is in the paper.
  I like to hear my sister in Manila, you can connect?
  Send WeChat to my grandson, ask when he come.
  Mija's number, you have it? Call her for me.
  Help me call my daughter's handphone, can?
  Flash my son for me, he will call back.
  Call mi niece a Kingston fi mi, nuh.
  Can you text my mum I'm staying with Nan till five?
  Message the group chat that I'm running behind.
  Lowkey need to call my dad, can you do that?
  Snap Tyler and say I'm outside.
  Email work that I won't make my shift.
  Can you call my mummy? She's at her office.
  Let my husband know by text that his mother's settled in fine.
  Slack my manager, say I'm still at the care home.
  Grandad wants to talk to Uncle Rob, can you get him on a call?
  Now, my friend Ivy, we were at school together, she's in Margate now, well, I'd like you to ring her.
  I was thinking, it being Sunday and all, she's generally in, so maybe, er, try Christine's number?
  Um, send a, not a telegram, what is it now, a text, to Philip.
  Oh, who's the one, the one in Bristol, Alison, that's it, phone her.
  It's only to say the parcel came, nothing much, but could you drop her a message?
  I know he's busy, he's always busy, but ring him all the same.
  We've not spoken since the funeral and it's gone on long enough. Dial my sister.
  I've plucked up the courage, so ring Walter before I change my mind.
  If she won't ring me, I'll ring her. Put me through.
  Quit stalling and call my lawyer.
  I don't want to talk to you, I want to talk to Janet. Phone her.
  Ring that useless son of mine.
  Get the gas board on the phone, I'll give them what for.
  Write to my MP and tell him it's a disgrace.
  Send a stiff letter to the insurance company.
  Email the editor of the Gazette, I've something to say.
  Phone the optician and ask if my new pair's in.
  Ring the hearing aid clinic, I want to speak to them.
  Chase the hospital about my appointment, their number's on the letter.
  Phone the kennels and ask how Toby's getting on.
  Call the bowls club and give my apologies.
  Text my old neighbour to ask if there's any post at the house.
  Could you telephone the imam at the mosque for me?
  Find out if Carol's coming tomorrow, send her a text.
  Remind my son about my slippers, just message him now.
  Ask my granddaughter how her driving test went. She only answers texts.
  Invite Norman for Thursday, he's on email.
  Break it to my brother that I'm not coming, a message will do.
  Thank Pauline for the flowers, would you? You've got her mobile.
  A phone call to my Ted would cheer me up no end, if you'd do the honours.
  I wouldn't mind a word with my son, if you can get through to Germany.
  You couldn't get my daughter on the telephone, I suppose?
  How about we surprise Dot with a call?
  What say we ring the twins?
  Is there a way you could put me on to my husband at home?
  Do you do phone calls? Only I need my niece.
  These buttons are too small for me, you do the dialling.
  I've no credit left, so can you call Yusuf from your end?
  Here's the number, oh one six one, four nine six, oh two double three.
  The number's on the back of this card, ring it, please.
  Look up Gladys in my contacts and call her.
  She said to ring once I'd had my lunch, and I have, so go ahead.
  I promised I'd let them know at home how it went. Send a message, all fine.
  Mustn't let his birthday go by without a call. Get Jamie for me.
  Record me singing happy birthday and send it to Maisie.
  Leave a message on his machine that Mother is still alive and would like a visit.
  Send out a round robin to the family with my new address.
  Airmail a letter to my pen friend in Norway, I'll dictate.
  Fax my broker, or whatever they do these days.
  Try and reach my daughter, she's on the road somewhere.
  Track my son down, try all his numbers.
  I'd like to say goodnight to my wife over the phone.
  Time for my weekly call to Bernard, if you'd be so good.
  Open up a line to my brother, I've news for him.
  Pepper, be a pal and buzz my daughter at her shop.
  Enough about me, let's phone Gloria.
remind: |
  I've a head like a colander, so you keep track of my two o'clock tablets and tell me.
  Tie a knot in your hanky for me, optician, Thursday morning.
  Be my memory, would you? Speak up about the raffle at three.
  I'm counting on you to get me up for the coach trip.
  If I'm still snoring at half past two, do something about it.
  I'm going to shut my eyes, and I want them open again by four.
  Twenty minutes' kip, no more, and you're in charge of the clock.
  Don't let me doze through the snooker, it's on at one.
  Heaven help you if I miss The Archers. Tell me at seven.
  Pipe up at quarter to six, would you?
  Sing out when ten minutes are gone.
  Give me a dig in the ribs when it's time for chapel.
  Tip me the wink at five to eleven.
  Keep an eye on the clock for me and say when it's noon.
  Come and pester me about my exercises after tea.
  Badger me till I've drunk that supplement, every half hour.
  Keep on at me about my fluids today.
  Hold me to that walk at three, I'll try and wriggle out of it.
  Bring it up again tomorrow morning, or I'll forget to post it.
  Mention the library books to me on Friday.
  Ask me at nine whether I've done my drops.
  Check with me at bedtime that I've taken the white one.
  It'll have gone clean out of my head by supper, so say it again then.
  It'll slip my mind otherwise, so flag it up on Monday.
  File that away and tell me on the morning.
  Store this up for later and prompt me, wool, when Sandra visits.
  When my son comes on Saturday, prompt me to ask about the house.
  Next time I head for the garden, say sun hat.
  As soon as lunch is over, put me in mind of my letter.
  I need to be dressed by ten, so start chivvying me at nine.
  The taxi's at quarter past two and I'd like fair warning.
  I'd like ten minutes' notice of the quiz.
  A week before our anniversary, drop me a hint.
  See to it that I'm awake for the doctor's round.
  I should like to be called at half past seven, as in a hotel.
  Would you be so very kind as to rouse me in time for Evensong?
  Perhaps you'd sound a little chime at six.
  I'd be obliged by a word from you when the hour is up.
  Reveille at oh six hundred, please.
  Be my cockerel in the morning, about sevenish.
  Play egg timer for me, four minutes.
  Put fifteen minutes on the clock.
  Give me three minutes for this tea to brew, then say.
  My feet have to soak ten minutes, you do the timing.
  This hair colour comes off in half an hour, don't let me overrun.
  I can't eat for thirty minutes after this pill, so tell me when I can.
  Five minutes between the two lots of drops. Count it for me.
  I'm to hold this stretch for forty seconds, say when.
  We get a minute each for charades, will you keep time?
  Clock me walking to the door and back, ready, go.
  Alarm, quarter to eight.
  Pills, nine, remind me.
  Wake-up, sixish.
  Ninety seconds, starting now.
  Nap timer, please.
  Same alarm tomorrow.
  Make that alarm half an hour later.
  Five more minutes, then wake me again.
  Not now, nag me after the news.
  Push my reminder back to Wednesday.
  Start that timer over, I wasn't ready.
  Make the morning alarm weekdays only.
  Would you give me a call in the morning, around eight, or I'll sleep it out?
  Don't let me forget the Angelus at six, sure you won't?
  Put me in mind of the bins tonight, like a good man.
  Give me a roar when the match is about to start.
  I'll have a small snooze, so, and you can wake me for the tea.
  Ah, I'll never think of it. Say it to me again after Mass.
  Gie's a shout at the back o' five.
  Dinnae let me forget the chiropodist the morn.
  Chap me up at seven, hen.
  Think on and tell me when it's four, lad.
  Divvent let us sleep past three, pet.
  Give me a heads-up when Jeopardy's about to come on.
  Roust me out of bed at six, will ya?
  Bug me about my blood pressure pill around noon.
  Put a bug in my ear about the dentist come Tuesday.
  Don't you let me miss bridge club, now, you hear?
  Gimme a holler at a quarter of five.
  Set me up with a timer for the dryer, forty-five minutes.
  I need a tickler for the fifteenth, taxes are due.
  Keep me honest on my water, once an hour.
  Give us a yell at smoko, about ten.
  Get me up at sparrow's, I want to see the dawn service.
  Whack an alarm on for three this arvo.
  Having a nanna nap, wake me in forty.
  Don't let me forget me tablets after brekkie, eh?
  Bung a reminder in for the footy Friday night.
  Daily morning five o'clock you wake me for puja.
  Kindly put a reminder, day after tomorrow is my checkup.
  Prepone the alarm by half an hour.
  Tablet is to be taken empty stomach, so tell me before tiffin.
  Without fail you must remind me about the pension form.
  After ten minutes just tell me, I have kept the milk on.
  Beta, I will forget, evening time you say about my injection.
  Alert me at each namaz time, please.
  Weekly once remind me to check my weight.
  Please, you wake me seven o'clock, yes?
  Remember me the pills after the dinner.
  Make alarm for tomorrow, early, six and half.
  When is four, you say me, okay?
  I forget always. You tell me tonight, cream for legs.
  Put the clock to ring in twenty minutes.
  Can you make me think of my appointment on Monday?
  Later three o'clock you call me wake up, can?
  Put please the chronometer, five minutes.
  Wake mi up before day, mi have clinic.
  Can you do a pomodoro for me?
  Yell at me in an hour if I'm still on my phone.
  I'm gonna crash for a bit, get me up at like five.
  My parking runs out at ten past three, warn me before then.
  I've got to leave Gran's by four, so kick me out at five to.
  Mum needs a prompt for her hearing aids each morning, can you set that up?
  Tell Dad at six every evening that it's time for his tablets.
  Can you beep when my screen time's over? It's twenty minutes.
  I'm on my break, buzz me when fifteen minutes are up.
  Set like three alarms, I'm useless in the mornings.
  Now, there's something on Wednesday, the, the foot lady, that's it, and I'll want telling beforehand.
  I missed it last week, you see, and I was that cross, so this week you tell me when it's singing.
  Erm, could you do one of your, your pings, at, oh, say half four?
  So the nurse said every four hours, and I had one at ten, so, well, you work it out and tell me.
  My daughter rings at six and I'm always in the wrong room, so give me warning.
  I used to put my ring on the other hand to remember. You do it instead, stamps, tomorrow.
  Oh, before it goes, birthday card for Len, tell me after breakfast.
  Well, I'll just have a little lie down, I think, but not past three, mind, you'll see to that?
  Wake me at eight and not a minute before.
  One job. Seven o'clock. Wake me.
  Make yourself useful and time this.
  I don't care if I swear at you, get me up at six.
  Never mind the chat, just tell me when it's five.
  If I miss lunch again I'm blaming you, so shout at twelve.
  A gentle word at nine about my teeth would be appreciated.
  An alarm for half two wouldn't hurt.
  I could do with a prod around four.
  I'll want reminding about that.
  That's worth a reminder, I think. Tomorrow at ten.
  You couldn't wake me for the fireworks, could you?
  I don't suppose you'd keep me from forgetting my physio at two?
  Can I leave it with you to tell me when it's bedtime?
  May I rely on you for a prompt before the minibus goes?
  How about a little bell every two hours so I shift position?
  Do you do alarms? I need one for dawn.
  You've a better memory than mine, so tell me Sunday to wind the clock.
  I'd hate to let Ruby's birthday slip by. Say something on the ninth.
  The clocks go forward Saturday and I'll need telling that night.
  On the first of every month, prompt me about my hearing aid batteries.
  Every other day, tell me the patch needs changing.
  Last thing at night, remind me the window's open.
  Remind me at four to text Angela, don't do it now.
  Give me a prompt after supper to look for my library card.
  Nudge me at teatime to ask for an extra blanket.
  At eight, tell me to switch over for the darts.
  Stop me at nine, or I'll be at this jigsaw all night.
  Call time on my knitting in half an hour.
  I'm only allowed twenty minutes in the sun, so tell me when I'm done.
  Interrupt me at half past, I've a bus to catch.
  Let me sleep till the visitors are due, then wake me.
  Sound the gong at five to one.
  Make a racket at seven, I shan't have my hearing aids in.
  Wake me softly about three, no bells.
  Pop it in your diary and tell me on the day, flu jab, the twelfth.
  Pencil in a reminder for the residents' meeting.
  Count me down from two minutes while I brush.
  Let me know once the hour's parking is nearly gone.
  Have a word with me at ten about getting my coat on.
  Pepper, I'm trusting you, quarter past nine, water tablet, don't let me down.
  Same again next week, please, that reminder was a godsend.
  Don't let the morning go by without telling me to ring the bank.
look: |
  Lend me your eyes a minute, what's this say?
  Be my eyes, dear, who's that in the doorway?
  This print's made for ants. Can you make anything of it?
  I can't make head nor tail of this letter, you have a go.
  My arms aren't long enough to read this any more. Would you?
  It's all a blur without my readers, what's on this slip?
  The doctor's scrawl has me beaten, see if you can decipher it.
  Run your eye down this list and see if I'm on it.
  Give this form the once-over, have I signed everywhere?
  Have a butcher's at this.
  Take a dekko at my tie, is it straight?
  Have a shufti behind the chair for my pen.
  Get a load of this photo.
  Feast your eyes on what I've knitted.
  Here, what do you make of this picture I'm holding up?
  Something's come in a brown envelope. Tell me the worst.
  I've a postcard here and I'm dying to know what it says.
  What's the small print at the foot of this?
  Whose name is on this parcel?
  Which way up does this go? Have a look.
  Is this the shampoo or the conditioner?
  Are these socks a pair? They look the same to me.
  Is this navy or black, would you say?
  Am I fit to be seen? Look me over.
  Have I got half my dinner down my front?
  Is my lipstick on my lips or all over the shop?
  Did I miss a bit shaving?
  Have I done these buttons up wrong?
  Are my shoes on the right feet?
  Is there spinach in my teeth? Be honest.
  My specs have gone walkabout again, any sign?
  The remote's grown legs. See where it's hiding.
  My purse has done a vanishing act, have a scout round.
  The fairies have had my thimble. Can you see it?
  I've put my watch somewhere safe and you know what that means. Help me look.
  I had my comb a second ago, where's it gone?
  I'm one slipper short, can you spot the other?
  Am I sitting on my glasses?
  Something just rolled under the table, can you see what?
  There's a jigsaw piece missing, scan the floor for it.
  Play detective, my hankie's in this room somewhere.
  I've hunted high and low for my bus pass. Your turn.
  Can you see hide or hair of the cat?
  Is my stick where I left it, by the door?
  Which of those frames has my name on?
  Is that my cardigan on the radiator or somebody else's?
  Is the coast clear in the corridor? Have a peep.
  See if there's a seat free by the window.
  Is that the tea trolley I hear? Look and see.
  What's all that commotion in the car park, can you see?
  Is that a spider up there or a crack?
  Is the little green light showing on my charger?
  Check the brakes are on, on this chair, I can't see down there.
  Is there anything on the floor between me and the bed?
  Does that plant look dry to you?
  Has this bread got mould on?
  What have they put on my plate? I can't tell by looking.
  How much is left in my cup?
  Count these coins in my hand for me.
  What card have I just turned up?
  Have I dropped a stitch along this row?
  What are the scales showing? I daren't look.
  What's that writing going along the bottom of the telly?
  What have they chalked up for pudding?
  See what the activities board has down for this afternoon.
  Pick up where the bookmark is and read to me.
  Let's have the parish newsletter, read it from the top.
  What do my stars say in this magazine?
  Check this ticket against the lottery numbers.
  Is it coat weather?
  Brolly or no brolly?
  Will the rain hold off till we're back from the park?
  What have the heavens got in store for us today?
  Are we in for a frost tonight?
  My knees say rain. What does the forecast say?
  Is it fit to sit out?
  Any let-up in this heat on the way?
  Will my daughter have ice on the roads tomorrow? Check for me.
  How's the weekend shaping up, weather-wise?
  What's the pollen like today?
  Let's hear the shipping forecast for today.
  What's the world been up to while I was asleep?
  What have the politicians done now? Give me the headlines.
  Any good news today, for a change?
  Fill me in on the rail strike, what's the latest?
  What are the papers saying this morning?
  Did United win last night? Look it up.
  Anything new about the King today?
  Forecast, please.
  News update.
  Read it out.
  Find my teeth.
  Look here.
  Is it a soft day out or is it lashing?
  Have a look is the immersion on.
  Where in God's name did I leave my missal? Can you see it?
  Would you throw an eye over this yoke and tell me what it says?
  What's the news from Mayo today, anything in the local paper?
  See is that the postman at the gate.
  Is it gonnae be dreich all day?
  Whaur's ma bunnet? Can ye see it?
  Can tha see where I've put me baccy tin?
  Is it black over Bill's mother's? Have a look out.
  Take a look-see in the closet, is my gray sweater there?
  Eyeball this receipt and tell me the total.
  What's the high going to be in Phoenix?
  How'd the Cubs do yesterday?
  I can't find my pocketbook to save my life, hon, look around.
  Is it fixing to storm out there?
  Where's the clicker at? You see it?
  Check how the Dow closed.
  Is it going to be a scorcher, mate?
  What's the bureau saying for tomorrow?
  Have a stickybeak out the window, who's just pulled up?
  Me sunnies have gone missing, can you spot 'em?
  Suss out what this letter's on about, would ya?
  Just see once what is printed on this strip.
  My chappals are not to be seen, look under the cot.
  Has monsoon reached Kerala? Check the news.
  Kindly go through this circular and read out the main points.
  Beta, see whether the geyser light is on or off.
  How is the climate outside today, sweater is needed?
  What is today's breaking news from Delhi?
  Please, what is write here?
  I no find my glasses. You see them?
  This paper, I don't understand the letters, you read for me.
  Tomorrow is sun or rain?
  You can look if window is close?
  What news is today from Ukraine?
  Look please, this is salt or sugar?
  Help me see this one expire already or not.
  Can you see my AirPod anywhere? It's tiny.
  Fit check, look, does this jacket go?
  Nan's lost her ring, can you scan the room?
  I can't read Grandma's cursive, can you?
  Look, look, I made a dinosaur!
  Is it meant to chuck it down later? I cycled here.
  Can you see if Dad's name tag is in these trousers?
  Now I had it at breakfast, because I did the crossword, and then, well, can you see my pen anywhere?
  There's a, um, a sort of a notice they've pushed under the door, what's it about?
  It's from the hospital, I think, it's got the blue thing on, but I can't, would you read it?
  We thought we might go to the seafront, only if it's nice, mind, so what's it going to do?
  Erm, the whatsit, for my ear, the little beige thing, is it on the table?
  I'll not settle till I know that window's latched. Have a look.
  Put my mind at rest, is my handbag still on the hook?
  Use those cameras of yours and find my wallet.
  Don't guess, look at it properly.
  What are those big eyes for? Read the label.
  Spare me the chat, is it going to rain or not?
  I wonder if you'd be good enough to glance at this invitation.
  Might I prevail on you to read me my sister's letter?
  I should be grateful for a summary of the day's news.
  Would you inspect my collar? I fear it's grubby.
  A second pair of eyes on this bank statement would be welcome.
  You wouldn't happen to see a pearl button down there?
  I don't suppose you can make out the number on that door?
  There's writing on the back of this snap, what is it?
  What flower is this they've put in my vase?
  Tell me what you can see out there, I miss the view.
  Have they lit the lamps in the garden yet? I can't see from bed.
  Is Tuesday's compartment empty? Have a look in the box.
  Has anybody left a note on my table?
  My phone just pinged, what's it say on the screen?
  Which of these buttons says volume?
  See whether I've any clean nighties in that open drawer.
  Pepper, I spy a letter on the mat, can you see who it's for?
  Have a nose round for my crossword book.
bring: |
  I'm spitting feathers here, how about a brew?
  My throat's like the Sahara, do something about it, would you? Water's fine.
  I'm gasping for a cuppa, if you're offering.
  A cup of tea wouldn't go amiss, dear.
  Is there a cup left in that pot for me?
  That kettle won't boil itself. Milk, no sugar.
  You be mother and pour me one.
  I'll take a cup of Rosie Lee off you.
  Builder's, two sugars, quick as you like.
  Something to wet my whistle, please.
  The tide's gone out in this glass. Fill her up.
  Same again, barman.
  The sun's over the yardarm, so I'll have my whisky now.
  A little nightcap would round things off, if you'd oblige.
  This tea's too wet without a biscuit. Got one for me?
  My stomach thinks my throat's been cut, find me a bite to eat.
  I could eat a horse, but bring me a sandwich.
  I'm a bit peckish, what can you bring me?
  Raid the biscuit tin for me.
  See if you can wangle me a second pudding.
  Smuggle me in a bit of chocolate.
  Knock me up some cheese on toast.
  Throw together a bit of salad for me, would you?
  A boiled egg and soldiers would be just the ticket, if you'd make it.
  I've a fancy for a crumpet. Could you see to that?
  Those grapes are no use to me over there. Send them this way.
  Sling us the paper.
  Bung that blanket over here.
  Lob me a tissue.
  Slide the sugar down this end.
  Let's have that cushion over here, then.
  Give it here, the remote.
  My specs are on the windowsill and I'm over here. Would you?
  My book's just out of reach, do you mind?
  Save my legs and get my bag from the hall.
  You're nearer the fruit bowl than I am. A pear, please.
  While you're up, I'll have my cardigan.
  If you're passing the kitchen, I'd take a yoghurt.
  Your legs are younger than mine, go and get my shawl.
  I'm going nowhere without my frame, so bring it across.
  I've got goosebumps, I'll have that rug off the sofa, please.
  It's brass monkeys in here, fetch us another blanket.
  My nose is running and the box is over there. Quick.
  I can't do the crossword with my finger. A pencil, please.
  Soup and no spoon. Could you put that right?
  These chips are crying out for vinegar, go and get it.
  I can't swallow these dry, I'll need some water from you.
  I've sticky fingers, is there a wipe you could pass me?
  I'd like my wedding photo here in my hands, if you'd get it down.
  Reunite me with my slippers, would you?
  Dig out my winter scarf and bring it here.
  Fish my mints out of that bag and hand them over.
  Nip upstairs for my hearing aid batteries.
  Trot along and get my writing case.
  Would you do the honours with the teapot? Mine's the blue cup.
  I wonder if I might trouble you for a glass of water.
  I rather think I'll take my coffee now, if you'd bring it through.
  A pot of Earl Grey and a slice of lemon, if you please.
  Might one have a napkin?
  Perhaps you'd be kind enough to hand me my cane.
  I should be most grateful for the travelling rug.
  Any chance of a sup of tea in the hand?
  Would you make us a hang sandwich, I'm weak with the hunger.
  Get me the biscuits out of the press, good girl.
  A hot whiskey would cure me, if you'd make one.
  Throw us over my geansai there.
  Bring us in a mineral and a bag of Taytos.
  I'll have a drop more, go on, just a hot sup.
  Fill the hot jar for me and bring it up.
  Make us a piece and jam, hen.
  Away and get ma baffies.
  A wee dram wouldnae hurt, if ye're pouring.
  Fetch us a bit o' snap, I'm fair clemmed.
  Do us a panad, cariad.
  Hoy us that tea towel, pet.
  Do us a chip butty, our kid.
  How's about a cup of joe?
  Warm up my coffee, would you, sweetheart? Just top it off.
  I've got a hankering for pie. Go get me a slice.
  Fix me a plate, sugar, a little of everything.
  Can you snag me a Kleenex?
  Nuke me some oatmeal.
  Hook me up with a ginger ale.
  I sure could use that afghan off the couch.
  Scoot that walker over here where I can get it.
  A PB and J would hit the spot, if you're making.
  Run me up a glass of sweet tea, darlin'.
  Boil the billy and make us one, mate.
  I'm dry as a dead dingo, get us a drink.
  Grab us a bikkie while you're there.
  Make us a sanga, would ya?
  Bring the doona off the bed, I'm freezing.
  Couldn't get us a Milo, could you, darl?
  Chuck us me thongs, they're by the door.
  One cutting chai, boss.
  Beta, get me some curd rice, little only.
  Thoda paani lao, I am thirsty.
  Kindly arrange one more blanket and bring it here.
  Make haldi milk for me, nice and hot.
  My specs are on the teapoy, just give.
  Get some namkeen also along with the tea.
  Two idlis will be enough, bring with chutney.
  Hot water bag is in the cupboard, fill and give me.
  Please, you bring me water, no gas.
  I have cold. Give me please the blanket from there.
  Is possible one coffee with milk?
  Bring me the, how you say, for the hair, the comb.
  I have hunger, you can make small soup?
  Make me a tea with lemon, like in my country.
  Un cafecito, please, can you make it?
  Help me take my jacket come here, can?
  I want congee, you cook for me, okay?
  Mek mi a likkle ginger tea, nuh.
  Borrow me that pen from the table.
  Can you grab my hoodie off that chair?
  Bro, I need caffeine, go get me something.
  Could I get, like, an oat latte?
  Snack me, robot.
  Can I have some squash, please? The orange one.
  Gran wants her blue blanket, can you go get it?
  Could we get a vase for these? I've brought Mum tulips.
  We're a cup short, would you bring another?
  Dad's ready for his thickened drink, could you bring it in?
  Bring the gloves over, my hands are full.
  Three teas and a coffee for this table, please.
  Make me a paper aeroplane!
  Now what I'd really like, and I know it's nearly dinner, is a little bit of bread and butter, if you'd get it.
  It's in the top drawer, or the second, under the vests, a little tin, anyway, bring me that.
  Er, I want my, oh, the woolly thing, goes round your neck, fetch it, would you?
  My mother always gave us warm milk when we couldn't sleep, so, um, could you do me some?
  I did say no earlier, but I've changed my mind, I will have that scone.
  Um, sorry, could I maybe have, like, a glass of water or something?
  Coffee. Black.
  Blanket, please.
  My stick, here.
  Toast, buttered.
  Tissues, quick.
  Seconds, please.
  Less talking, more tea.
  Don't just stand there, get my coat.
  Do I have to die of thirst, or will you bring that jug?
  Call this tea? Make me a proper one.
  Not that one, bring the other cardigan.
  You've forgotten the milk, go back for it.
  Earn your keep and fetch my paper.
  Hand over the toffees.
  Does room service run to a bowl of cornflakes? I'll have one.
  Waiter, a lemonade.
  What would it take to get a cocoa out of you?
  I don't suppose you could lay your hands on a spare pillow for me?
  You wouldn't have a peppermint you could bring me?
  Can you spare me a drop more gravy?
  I'd not refuse a slice of Battenberg if you brought one.
  If a cheese scone found its way to me, I'd be very grateful to you.
  I'll love you for ever if you get me a coffee.
  It's elevenses, so let's be having that tea.
  I'll have breakfast in bed today, bring the tray up.
  Bring the telephone over to me, I'll dial it myself.
  Fetch my alarm clock off the dresser.
  Pass my magnifier and I'll read it myself.
  Bring the little radio over to my table.
  I need an envelope and a stamp from the bureau, if you would.
  Get me my hand cream, it's by the basin.
  Let's have the Scrabble over here.
  My laundry's back, could you collect it and bring it up?
  There's a parcel for me at reception, go and pick it up.
  I could do with something to put my feet on, bring that pouffe.
  Bring me something to read, anything with a murder in it.
  I want my teddy, he's over on the chair.
  Pepper, a bowl of warm water and a flannel, please.
task: |
  It's like a coal cellar in here, put a light on.
  Let's shed some light on the subject, shall we? The lamp.
  It's like Blackpool illuminations, switch a few off.
  I'm sitting in the dark here, do the honours.
  That bulb's right in my eyes, can you tilt the shade?
  Were you born in a barn? The door.
  Put the wood in the hole, lad.
  There's a gale blowing through that window, see to it.
  We could do with some fresh air, if you can manage the latch.
  It's like an oven in here, get that fan going.
  I can see my breath. Do something with the radiator.
  Let the day in, pull those curtains back.
  The whole street can see me, get the blinds down.
  Time to shut the night out, I think. Curtains, please.
  Let's see what's on the box, fire it up.
  I've had enough of this rubbish, find another channel.
  Anything but the football. Turn over.
  Nobody's watching that, you can kill it.
  That telly would wake the dead, take it down a notch.
  They're all mumbling on this programme, give the set more volume.
  Wind it back a bit, I missed who did it.
  Whizz through the adverts.
  It's too quiet in here, let's have a record on.
  A spot of Mozart would be civilised, if you'd put some on.
  I'm in the mood for Elvis. Take it away.
  Give us something on the speaker we can tap our feet to.
  Spin that one again, it was our wedding song.
  Not this dirge, next track.
  Maestro, a little Glenn Miller.
  Get the wireless going, it's nearly time for the play.
  Let's see you shake a leg.
  Strut your stuff, then.
  Shall we trip the light fantastic? Take my hand.
  Show these ladies how the twist is done.
  Take a bow.
  Give the camera a wave.
  Put it there, partner.
  Don't leave me hanging, up top!
  I could do with a cuddle, bring those arms here.
  Blow me a kiss.
  Do the arm exercises and I'll copy you.
  You make a better door than a window. Shift.
  Budge up, I can't get my frame past.
  Come round this side where I can see you.
  You're a bit close for comfort, reverse a little.
  Park yourself in the corner by the plug.
  Roll along beside me as far as the lift.
  I've finished with this plate, you can clear it.
  Get this lot out of my sight, I can't eat it.
  These flowers have had their day, out they go.
  This room looks like a bomb's hit it, have a tidy.
  You could write your name in that dust. Run a cloth over it.
  I've made a right mess with these crumbs, would you sweep up?
  That bin's overflowing, do the necessary.
  My pillow's flat as a pancake, give it a plump.
  This lid's got the better of me, you try.
  These packets are made to keep you out. Tear it open for me.
  My phone's on its last legs, stick it on charge.
  The internet's gone funny, turn the box off and on.
  That clock's ten minutes slow, put it right.
  Make the writing bigger on this tablet.
  I'm down to my last few toffees, order another bag.
  Send off for some more of that blue wool.
  I fancy a curry tonight, get one delivered.
  I'll need a cab for the eye clinic, book one.
  Put my name down for the garden centre trip.
  Stick a fiver on the favourite in the three thirty.
  Have some roses delivered to my wife.
  Add denture tablets to the shopping list.
  Would you be so good as to extinguish the lamp?
  I wonder if we might have the window ajar.
  Perhaps you'd relieve me of this cup.
  Do put the gramophone on, or whatever it is you have.
  I'd be obliged if you would lower the blind a fraction.
  Would you ever turn on the Late Late?
  Knock off the big light there, good man.
  Throw on a bit of trad for us.
  Pull the door after you, there's a fierce draught.
  Put the delph back in the press, would you?
  Give us a few steps of a jig, go on.
  Plug out that yoke before bed.
  Gonnae shut that windae?
  Put the telly aff, it's mince.
  Sneck the door, hen.
  Side them pots for us, love.
  Put a bit of Tom Jones on, mun.
  Hit the lights, would ya?
  Crack a window, it's ripe in here.
  Cut the TV on, sugar, my stories are starting.
  Kick the AC down a couple degrees.
  Flip over to the ball game.
  Cue up some Patsy Cline.
  Pop the footrest up on this recliner.
  Shut off the faucet, I left it going.
  Get me a DoorDash, burger and fries.
  Run the vacuum around, will you?
  Whack the telly on, the Ashes are starting.
  Shut the flyscreen, the mozzies are getting in.
  Bung some Slim Dusty on.
  Give the bench a wipe, darl.
  Hang these on the Hills hoist for us.
  On the fan, please, too much heat.
  Reduce the AC, it is too chill.
  Put my serial, it will have started.
  Beta, play Hanuman Chalisa on the speaker.
  Kindly do the recharge for my mobile.
  Keep these clothes inside the almirah.
  Press my legs a little, they are tired.
  Book one auto for the temple.
  Close the tube light and put the night lamp.
  Please, open the light.
  You can close the television? I sleep now.
  Make more warm the room, please.
  Put music from my country, Portugal, fado.
  Window, you make open, little bit.
  Take away this plate, I am finish.
  Help me on the aircon, can?
  You make photo of us, please, all together.
  Put on likkle Bob Marley deh.
  Can you do the floss? Do it!
  Bust a move, robot.
  Queue up some Taylor Swift.
  Cast this to the TV so Nan can see.
  Pair with my headphones real quick.
  Get in the selfie with us.
  Do a dab.
  Make your eyes go rainbow!
  Can you film Grandad blowing out the candles?
  Mum's squinting, could you pull that blind?
  Push the laundry trolley down to the sluice for me.
  Stack those chairs by the wall, please.
  Now, there was a song, oh, Vera Lynn, the bluebirds one, we all used to sing it, could you put that on?
  It's, um, it's the thing on the wall, for the heat, can you, you know, turn it round a bit?
  I don't like to ask, only it's been banging all morning, that cupboard door, could you shut it?
  I was watching the antiques and then I sat on something and it's all gone blue, can you get it back?
  Er, so, my bed's sort of too flat, can you press the, the up button?
  Well, I think that's enough telly for one night, don't you? Off it goes.
  Telly off.
  Curtains, please.
  Next song.
  Fan, high.
  Arms up.
  Door, shut it.
  Are you going to close that window or just admire it?
  Kill that racket on the radio.
  Make yourself useful and clear this table.
  Who put that on? Get it off the screen.
  I said warmer, not tropical. Turn it back down.
  Leave the landing light on and put the rest out.
  A bit of heat wouldn't go amiss, if you can work the dial.
  You couldn't wedge that door open, could you?
  I don't suppose you can get the snooker on this set?
  How about some carols on the stereo?
  I wouldn't mind seeing Casablanca again, can you stick it on?
  Wouldn't it be nice with the fairy lights on? Go on.
  The budgie's out of seed, top him up.
  Those tomatoes are gasping, give them a drink.
  Scatter these crusts for the birds.
  Drop this in the postbox in the hall.
  Take this magazine back to the lounge.
  Pin this drawing up where I can see it.
  Hold this wool while I wind it.
  Turn the page for me, my hands are bad today.
  Shuffle these, I've lost the knack.
  Your go, roll the dice.
  My shoes could do with a polish, if you've a minute.
  Sew this button back on, would you?
  Wrap this present up nicely for me.
  Pop my hearing aids in their charger.
  Pepper, lock my jewellery box and put it up on the shelf.
