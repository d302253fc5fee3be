# Model-written.
someone: |
  Nurse!
  Carer, please.
  Sister! Sister, over here!
  Can you get somebody for me?
  I need the toilet.
  Fetch the nurse, there's a good lad.
  Is there anybody about who could give me a hand?
  I need to spend a penny and I can't manage by myself.
  Would you be so kind as to ask one of the staff to pop in?
  Get me a human being.
  Pepper, go and find one of the girls.
  I've been waiting twenty minutes, where is that carer? Get her.
  Bedpan, please.
  I want the commode.
  Could someone help me out of this chair?
  Kindly call the ward boy.
  Press the buzzer for me, I can't reach it.
  Ring the bell for the nurse, would you?
  Um, I think I've had a little accident and I need changing.
  My pad's wet through.
  I'm bursting for the loo.
  Can you get an aide in here?
  I gotta use the restroom, can somebody take me?
  Would you ever give one of the nurses a shout for me?
  I need the dunny, mate, grab someone.
  Somebody come.
  Is anyone on duty? I'd like them to come here.
  Tell Maureen at the desk I need her a minute.
  I'm ready to go to bed now, could you let the staff know?
  I've finished on the toilet, can they come and get me off?
  No offence, but I need a person for this.
  I've slid down the bed and need hoisting up.
  Can someone come and turn me? I've been on this side for ages.
  I can't do these buttons, I need somebody.
  Send the matron in.
  I want to see whoever's in charge, now.
  Robbie, is there a nurse free?
  My drip's finished, can you tell them?
  This machine keeps beeping, someone should come and see to it.
  Could you ask the teacher to come over?
  I'm stuck on this, can you get the tutor to my table?
  Please call the attendant, I have to go to the washroom.
  Give us a hand getting up, will you?
  I need a wee.
  Take me to the bathroom, please.
  I don't like to be a nuisance, but is one of the carers around?
  Hello? Nurse? Anybody out there?
  Where's the girl who helps me? I want her.
  Get the night staff.
  Can you page my nurse?
  Hit the call light for me, hon.
  I need a hand with my stockings.
  Will somebody please help me get dressed?
  Och, away and get the nurse, will ye?
  I'm dying for the jacks, is there anyone to bring me?
  Beta, call the ayah, I want to get up.
  There's no rush, but when somebody's free I'd like a word with them.
  My catheter bag is full, it needs someone.
  Ask the nurse to come about my painkillers.
  I want someone to come and sit with me, can you find anybody?
  I need help cutting up my dinner.
  Could one of the lads wheel me back to my room?
  Staff, please!
  Oi, get someone in here.
  I've spilt tea all down myself and need help changing.
  The sheets are wet, can you tell somebody?
  Er, could you, could you get the, the lady in the blue?
  I want whatshername, the carer, the tall one. Get her for me.
  Toilet. Quickly.
  Can I have some assistance, please?
  I need two of them to get me on the hoist.
  Buddy, flag down a nurse if you see one.
  Shout down the corridor for somebody, would you?
  Nobody's answering my bell. Can you get them?
  Would you see if the doctor's still on the ward and send her over?
  I'd like to speak to a member of staff.
  Help me to the lavatory, dear.
  I can't get my trousers up on my own.
  Is Priya on today? Ask her to come in to me.
  Please send someone to bed number six.
  I need somebody to walk with me, I'm not meant to go alone.
  Could you alert a caregiver that I'm done with my shower?
  The bath's gone cold and I want helping out.
  My dressing's come loose, I need the nurse to redo it.
  Get the orderly.
  I need to do a number two.
  Nature calls, I'm afraid, and I'll need an arm.
  Can you rustle up a nurse from somewhere?
  Any chance of a carer?
  I'd be ever so grateful if you could summon someone.
  For heaven's sake, will somebody come and see to me!
  Go get my CNA.
  Sister ko bulao, please, call the sister.
  Just call someone, no? I am needing help to sit up.
  I want to get out of bed and the rail's up. Find someone.
  Let them know I'm awake and want getting up.
  Lovely chat, but I really must get to the toilet, can you fetch somebody?
  Can a grown-up come and help me?
  Get Miss, I need her.
  Could you call the librarian over here?
  Is there a porter who could come and take me back?
  I need the bottle, the wee bottle, tell the nurse.
  I can't hold on much longer, I need the lav.
  Someone needs to help me with my hearing aids.
  Will you tell them in the office I want somebody?
  Nao, call a carer.
  Buzz them again.
  I want a real nurse, not a machine. Go and get one.
  Who's around to help me into my wheelchair?
  Can you grab one of the nurses for us, darl?
  Reckon I need a hand getting to the loo.
  Excuse me, is someone available to come to my room?
  My legs are stiff, I'll need somebody to stand me up.
  Get that young man who was just here to come back.
  Call her back in, I forgot to ask about my tablets.
  I need a nurse, nothing serious.
  It's not an emergency, I only want someone to come and shift my pillows.
  I've soiled myself. I'm so sorry. Can you get someone?
  I'd like the manager to come and see me, please.
  Can the warden come up?
  Could somebody come and do my eye drops?
  Please inform the duty nurse that I am asking for her.
  I have to pass urine, please call somebody.
  Anyone there? I could do with a hand.
  Yoo-hoo, nurse, in here!
  I'm all tangled in these blankets, I need someone to sort me out.
  Mrs Ellis next to me wants the toilet, can you get a carer?
  My husband needs help standing, would you call one of the staff?
  Can we have somebody over at this table, please?
  Need a hand here.
  Little help, please?
  I want to lie down now and I can't get there by myself.
  Tell the carers I'm ready for my wash.
  Can you have someone come by and unhook me so I can pee?
  Would you mind awfully finding a nurse?
  Howay, pet, get one of the lasses for us.
  Fetch somebody, duck, I want to go back upstairs.
  Is there nobody working here? I want someone!
  How do I get a nurse to come? I need one.
  I can't find my call button and I need the aide.
  Use your thingy to call the staff.
  Send a message to the nurses' station that I need them.
  Hmm, I think I'd better have the nurse in.
  Yes, get somebody, please.
  I want my key worker.
  Please, I need to go, I need to go to the toilet.
  Can somebody take me to the ladies?
  I need the gents, and I'll want a push.
  Ask the physio to come over, she's only across the room.
  Holler for somebody, would ya?
  Could y'all send somebody in to help me wash up?
  I need help wiping.
  My shoe's off and I can't bend, is there someone who could come?
  I'm uncomfortable in this seat, I need someone to move me.
  Get hold of a care assistant for me.
  Would a nurse be able to come and have a look at this rash?
  I'm due my insulin and no one's been, can you chase them up?
  Tell someone I need them.
  Find me anybody, I don't mind who.
  Ah, be a dote and get Bridie in from the hall.
  Is there anyone could give us a lift up out of this yoke?
  Misty, I need a staff member.
  Assistance to room twelve, please.
  Can you let my support worker know I need her in here?
  I need somebody to help me put my nightie on.
  I'm busting, can you get the nurse quick?
  You can't lift me, so you'd best get someone who can.
  Put my light on for the nurse.
  Pull the cord so they come, will you?
  Please ask the compounder to come here once.
  My attender is sitting outside, call him in.
  Call my daughter in from the corridor, I need her help.
  I'd like a female carer to come, please.
  Can the lab assistant come over? I need a hand with this.
  Get an instructor for me.
  Why does nobody come? I want somebody to come.
  I need to be changed.
  Can I get a nurse over here?
  Will someone take me to the dining room? I can't walk that far.
  Sorry to interrupt, dear, but I need the little girls' room.
  Oh dear, I shouldn't have had that second cup. I need taking to the toilet.
  Doctor! Could you come here a moment?
  See if you can catch one of them going past.
  Tell whoever's on that Arthur wants them.
  I need someone to come and help me with my teeth.
  Could I trouble you to call for a helper?
  Go on, get the nurse, I haven't got all day.
  Is the sister there? Say I'm asking for her.
  I want helping.
  Somebody give me an arm down this step.
  My tummy's gurgling, I think I need the commode sharpish.
  Get the RN to swing by when she has a second.
  Can you notify the front desk I need someone up here?
  I could use some help getting back into bed.
  Nurse, love, have you got a minute?
  I've been sat on this loo for ages, tell them I'm done.
  Bring a nurse.
  Bring somebody here to help me, please.
  Look for a carer and send her to me.
  Right, I give up, I can't get this cardigan on. Call somebody.
task: |
  Open the window.
  Dance!
  Lights off.
  Put the telly on, love.
  Could you draw the curtains? The sun's in my eyes.
  Play some Frank Sinatra.
  Shut that door, there's a draught.
  Pepper, give us a twirl.
  Turn the heating up, I'm perished.
  Kindly switch on the fan.
  Off the light, please.
  Can you order me a pizza?
  Book me a taxi for half two.
  Change the channel, I can't stand this man.
  Turn the television down a bit.
  I can't hear the radio, turn it up.
  Wave at me.
  Give me a high five!
  Shake my hand, then.
  Can I have a hug?
  Come a bit closer.
  Move out of the way, you're blocking the screen.
  Follow me to the lounge.
  Would you mind taking this tray away?
  Pick that spoon up off the floor, would you?
  Put this in the bin for me.
  Chuck the air con on, mate.
  Would you ever close the blinds?
  Um, could you put some, some music on? Something gentle.
  Skip this song.
  Pause the film a minute.
  Stop the music, it's giving me a headache.
  Plug my phone in to charge.
  Lock the door behind you.
  Can you get the lid off this jar?
  Water my geraniums, they're drooping.
  Hoover up these crumbs.
  Tidy this table, it's a disgrace.
  Make the bed, will you?
  Hang my coat up.
  Take a photo of me and my granddaughter.
  Print out my essay.
  Connect my laptop to the wifi.
  Alexa, play Radio Four.
  Put the cricket on, yaar.
  Play some old Lata Mangeshkar songs.
  I'd love to hear a bit of Daniel O'Donnell, stick him on.
  Do the robot!
  Show us your moves.
  Raise your arms up.
  Can you spin round for me?
  Nod your head.
  Flash your eyes blue.
  Sit down, you're making the place untidy.
  Go back to your charger.
  It's awfully dark in here, could you do the lamp?
  It's stuffy, let some air in.
  Dim the lights a touch.
  Raise the head of my bed with that remote.
  Scratch my back.
  Rub my shoulders, would you, dear?
  Brush my hair for me.
  Hold my cup a second.
  Carry my bag for me.
  Order some more of my hand cream off Amazon.
  Get me an Uber to campus.
  Buy me a lottery ticket online.
  Put me down for the fish on the lunch order.
  Pay my phone bill for me.
  Can you record Coronation Street?
  Find the footy on the TV and put it on.
  Switch that blasted thing off!
  Mute the commercials.
  Put the subtitles on.
  Start my audiobook.
  Play some rain sounds so I can sleep.
  Robbie, let the cat out.
  Feed the fish, they've had nothing today.
  Wash these dishes up.
  Throw these in the laundry, hon.
  Iron my blue shirt for Sunday.
  Fold those towels.
  Wipe the whiteboard.
  Turn on the projector, please.
  Sharpen this pencil.
  Throw me the ball and I'll throw it back.
  Deal the cards, then.
  Do a backflip.
  Clap your hands.
  Can you do tai chi? Go on, show me.
  Turn round and face the other way.
  Back up a little.
  Push that table nearer the wall.
  Turn the tap off, it's been dripping all night.
  Put the geyser on for my bath.
  Crank up the thermostat, I'm freezing my tail off.
  Fix this remote, it won't do anything.
  Change the batteries in my clock.
  Wind my watch for me.
  Unzip this bag, my fingers are no good.
  Thread this needle, your eyes are better than mine.
  Peel this orange for me, pet.
  Put these flowers in the vase.
  Straighten that picture, it's been annoying me all week.
  Would you be good enough to press the button for the lift?
  Hold the door.
  There's somebody knocking, go and let them in.
  We used to waltz every Saturday. Will you have a dance with me?
  I fancy a hymn, put Songs of Praise on.
  Shuffle my study playlist.
  Can you put Netflix on the big screen?
  Show a video of puppies on your tablet.
  Renew my library books online.
  Reserve a study room for three o'clock.
  Cancel my newspaper order.
  Clean my specs, they're all smeary.
  Swat that fly.
  Er, the big light, can you, can you put it out?
  How many times do I have to ask? Close the window!
  Put my slippers away in the wardrobe.
  Nao, stand on one leg.
  Fist bump, buddy.
  Hold my hand a while.
  Mop that up before anyone slips.
  Switch the electric blanket on, ready for later.
  Empty the trash.
  Music, please.
  Any chance of the fire going on?
  Unplug the heater, would you?
  Take the dog round the block for me.
time: |
  What time is it?
  Time?
  Time, please.
  Have you got the time, love?
  What's the time now?
  Could you tell me the time?
  Do you happen to know what time it is?
  What o'clock is it?
  Pepper, what's the time?
  What time do you make it?
  My watch has stopped, what's the right time?
  I can't see the clock from here, what does it say?
  Is it three yet?
  Has it gone six?
  How late is it?
  Is it morning or evening?
  What's the time, mate?
  What is the time by your watch?
  Kindly tell the time.
  What time is it getting to be?
  Would you have the time on you at all?
  What time is it at all, at all?
  Whit time is it, hen?
  Got the time?
  Um, what, what time would it be now?
  I've lost all track of the time, what is it?
  I must have dropped off. What time is it?
  My son's coming at four, what's the time now?
  Just tell me the time.
  I asked you what time it was!
  Is it nearly twelve?
  Is it still the morning?
  Is it past midnight?
  What hour is it?
  What's the hour, dear?
  Give me the exact time.
  Time check.
  Current time, please.
  Roughly what time are we at?
  I wonder what the time is.
  I'd like to know the time, if it's no trouble.
  Any idea what time it is?
  Hey buddy, what time you got?
  It's dark out. What time's it?
  Is that clock right? What time is it really?
  Is it really half past nine already?
  Are we past noon?
  How's the time going?
  How are we doing for time, is it two yet?
  Robbie, time now?
  What time has it become?
  Beta, what's the time, I have to do my prayers.
  Sorry to bother you, but what time is it?
  Tell us the time, duck.
  What's your clock say?
  Can you check the time for me?
  Look and see what time it is.
  Remind me what time it is.
  Is it the middle of the night?
  Is it seven in the morning or seven at night?
  What time of day is it?
  Is it afternoon now?
  I don't know what time it is, do you?
  My phone's dead, what time is it?
  I've got a lecture at ten, what's the time?
  Ugh, how early is it?
  What ungodly hour is this?
  What the hell time is it?
  May I ask the time?
  Might I trouble you for the correct time?
  You wouldn't know the time, would you?
  Do you have the time, sir?
  They've taken my watch. Tell me the time.
  It must be about five, is it?
  Is it quarter past or half past?
  Has it turned eleven?
  Is it coming up to eight o'clock?
  What time did you say it is now?
  And the time is?
  The time, dear, the time.
  I need to set my watch, what's the time to the minute?
  I'm starving. What time is it, anyway?
  Good grief, what time have we got to?
  Whereabouts are we, time-wise?
  Say the time.
  What time d'you reckon it is?
  Oi, robot, what's the time?
  Nao, could I get the time?
  Please tell what is the time now.
  How much is the time?
  It feels late. Is it late?
  The clocks went back, so what's the proper time?
  I can't sleep, what time of night is it?
  Quick, what time is it, am I late?
  Is it gone one, pet?
  What's it now, about tennish?
  Let me know what time it is right now.
  Erm, the clock, the, what's it on now?
  That was a nice chat. What's the time got to?
  Is it before or after nine?
date: |
  What day is it?
  Date?
  Today's date, please.
  What's the date today?
  What day of the week is it, love?
  What month are we in?
  What year is it?
  Is it Tuesday?
  Is today Sunday or Monday?
  Pepper, what's today?
  Could you tell me the date?
  I've lost track of the days, which one is this?
  They're all the same in here. What day is it today?
  I'm writing a cheque, what's the date?
  I need the date for this form.
  What's the day today, mate?
  Kindly tell me today's date.
  Today is which day?
  Which date is it today?
  What day have we?
  What date have we at all?
  Whit day is it the day?
  Is it the weekend?
  Is it still March?
  Are we in December yet?
  Is it the first of the month?
  What's today, the fourteenth?
  Um, what, what year are we in now?
  Is it nineteen eighty-something? What's the year?
  I know it's silly, but I can't think what month it is.
  Remind me what day it is.
  Tell me the day and the date.
  Just give me the date.
  What blooming day is it?
  Nobody tells me anything. What day is this?
  Do you know what day it is today?
  Would you happen to know the date?
  May I have the full date, with the year?
  What day of the month is it?
  It's Friday, isn't it?
  It feels like a Saturday. Is it?
  My daughter comes on Wednesdays. Is it Wednesday today?
  Have we got to Thursday yet?
  What day are we on?
  Where are we in the week?
  What's the year now, dear?
  Which month is going on?
  Which year is running now?
  Robbie, day and month please.
  Hey, what's the date again?
  Any idea what the date is?
  I wonder what day it is.
  I haven't a clue what day it is, have you?
  Can you check today's date for me?
  What does the calendar say today is?
  Is it a weekday today?
  Is it Christmas Day today?
  Is this June or July?
  Has it turned October?
  Are we into the new year now?
  Is it twenty twenty-five still?
  What date do I put at the top of my homework?
  My essay's due on the ninth, what's today's date?
  I've been revising so long I forgot what day it is. Tell me.
  Wait, is it Monday already?
  What day did you say it was today?
  Sorry, dear, which day is this?
  The doctor's bound to ask me, so what's the date?
  I've just woken up. Is it still Thursday?
  What day is it, so I know which pill box to open?
  Day, please.
  What month?
  The year, what's the year?
  And today is?
  Give us the date, duck.
  What's the date, darl?
  Say, what day of the week we got?
  Would it be the twentieth today?
  Is it the third or the fourth?
  I'd be obliged if you'd tell me what day it is.
  Beta, what is the date today?
  Today is Saturday, no?
  Is it Sunday? I ought to be at Mass if it is.
  What year do you make it?
  What month is it now? The leaves are coming down.
  I'm doing my diary and I don't know the date.
  This paper says the sixth, is that today?
  Nao, tell me what today is.
  Erm, the day, what's the, which day?
  How far into the month are we?
  Is today the last day of April?
  What's the current date?
  I keep forgetting, what year is this?
  Help me out, is it Tuesday or Wednesday?
  Morning, robot, what day is it today then?
  Oh, I'm all muddled. What day's today?
  Am I right in thinking it's the twelfth?
  What's the date on this fine morning?
  You wouldn't know what month it is, would you?
  Let me know the day of the week, please.
name: |
  What's your name?
  Who are you?
  Name?
  Your name, please.
  What do they call you?
  And who might you be?
  What should I call you, dear?
  Have you got a name?
  What is your good name?
  May I know your name?
  Who's this, then?
  Who am I speaking to?
  To whom am I speaking?
  Tell me your name.
  I've forgotten your name, love.
  Remind me what you're called.
  What are you called?
  What's your name again?
  Sorry, I'm terrible with names. What's yours?
  I'm Doris. And you are?
  My name's Raj, what's yours?
  Who the hell are you?
  Who are you and why are you in my room?
  Do I know you? Who are you?
  I don't think we've been introduced.
  Introduce yourself.
  What do you go by?
  What's your handle, partner?
  What do they call you when you're at home?
  What's your name, mate?
  Whit's yer name, pal?
  What name have you?
  And who's yourself?
  Is your name Pepper?
  Are you Robbie?
  You're called Buddy, aren't you?
  Is it Nao or Noah, your name?
  Um, who, who are you again?
  Did they give you a name?
  What name did they give you?
  How should I address you?
  How do you like to be called?
  Do you have a nickname?
  What's your first name?
  What's your full name, then?
  Have you a surname as well?
  I can't keep calling you robot. What's your name?
  I want to tell my daughter about you, what are you called?
  Who's that talking?
  Who's that there?
  Whose voice is that? Who are you?
  Identify yourself.
  State your name.
  Give us your name, then.
  Go on, tell us who you are.
  Would you mind telling me your name?
  Might I ask who you are?
  Kindly tell your name.
  What's your sweet name?
  Myself Anita, and your name?
  Hello there, what's your name?
  Aren't you a funny little thing. What do they call you?
  You did tell me, but it's gone. Your name?
  It's on the tip of my tongue, what is it you're called?
  It begins with a P, doesn't it, your name?
  How do you spell your name?
  How do you pronounce your name?
  I never got your name.
  I don't know your name.
  I'd love to know what you're called.
  Who do I have the pleasure of talking to?
  And you would be?
  You got a name, kid?
  Yo, what's your name?
  So what do people call you?
  What do the nurses call you?
  What name do you answer to?
  What do I shout if I want you? What's your name?
  Which one are you, then? What's the name?
  Who did you say you were?
  Who are you, pet?
  What's thy name, lad?
  Who's this little fella I'm talking to?
  Now then, who have we here?
  Excuse me, who exactly are you?
  I know the face but not the name. Who are you?
  Are you the one they call Misty?
  Do you have a name or just a number?
  Surely you've a name of your own?
  Let's start with your name.
  Before we go on, tell me who you are.
  I'll write it down this time. What's your name?
  What was the name, sorry?
  Erm, you're, oh, what's your name now?
  Who are you supposed to be?
  What's your moniker?
  I can't read your badge, what's your name?
  Name yourself, stranger.
  What shall I put you down as, what name?
  Beta, what are you called?
what: |
  What are you?
  Are you a robot?
  Are you real?
  Are you a person?
  What can you do?
  What are you for?
  What on earth is this thing?
  Are you human?
  Is there somebody inside you?
  Am I talking to a machine?
  Are you alive?
  What do you do, then?
  What's your job here?
  What use are you?
  Pepper, what are you able to do?
  Tell me what you can help with.
  Are you a computer or what?
  Is this a real person speaking?
  Are you one of those AI things?
  What sort of a contraption are you?
  What kind of a yoke are you at all?
  What exactly are you meant to be, a toy?
  Are you a nurse?
  Are you one of the staff or a machine?
  Are you a little boy or a robot?
  Is that a recording, or are you really talking?
  Is someone working you from another room?
  Are you flesh and blood?
  You're not a real person, are you?
  You're a robot, aren't you?
  Um, what, what is it you are, exactly?
  I don't understand what you are.
  Explain what you are, please.
  What's the point of you?
  What good are you to me?
  So what do you actually do all day?
  What are your features?
  List your functions.
  What all can you do?
  What all facilities you are having?
  Kindly explain your purpose.
  You are machine or human?
  What are you good for, mate?
  Are you a fair dinkum robot?
  Whit are ye, some kind o' machine?
  What sort of things can I ask you?
  How can you help me?
  What can I use you for?
  Do you do anything besides talk?
  Is talking all you do?
  What else can you do?
  What are you capable of?
  What tricks have you got?
  Give me a rundown of your skills.
  Are you like Alexa?
  Are you ChatGPT?
  Are you a chatbot?
  Bot or human?
  Robot, are you?
  What type of robot are you?
  Are you some kind of doll?
  Are you an animal or a machine?
  Is it a puppet? Are you a puppet?
  I've never seen anything like you. What are you?
  My grandson says you're a computer. Is that right?
  They just wheeled you in and left. What are you supposed to do?
  Why have they put you here, what's your purpose?
  Be honest with me, are you a human being?
  You sound so real. Are you a person?
  Forgive me for asking, but are you a machine?
  What the devil are you?
  What in tarnation are you, anyway?
  What's this gadget do?
  What is this I'm talking to?
  Are you a living thing?
  Is there a man behind that voice?
  Am I speaking with a live person?
  Are you automatic?
  Are you artificial?
  Robbie, what's your role?
  Tell me a bit about what you do.
  What kind of help do you give?
  What can you do and what can't you?
  What are you programmed to do?
  What were you built for?
  Are you a carer of some sort?
  Are you a doctor or a gadget?
  Can you do anything useful?
  I'm new here, what is it that you do?
  What can you do for a student like me?
  So are you, like, an actual AI?
  Are you a real lady?
  I can't see very well, dear. Are you a person or one of those machines?
  Am I dreaming, or are you a robot?
  What manner of creature are you?
  What services do you offer?
  Go on then, what are your talents?
  Are you just a talking speaker?
  I'd like to know what you're able to do for me.
  What are you when you're at home, a machine?
ring: |
  Ring my daughter.
  Call Michael.
  Phone home.
  Can you give my son a ring?
  Text Sarah and say I'm fine.
  I want to speak to my wife, get her on the phone.
  Pepper, call my sister in Leeds.
  Would you send a message to my grandson?
  Email my professor that I'll be late.
  Give our Karen a bell, would you?
  Please WhatsApp my son in Dubai.
  Kindly make a call to my brother.
  Give a missed call to my daughter, she'll ring back.
  Would you ever ring Siobhan for me?
  Flick my mate Dave a text.
  Shoot my mom a message.
  Can we FaceTime the grandkids?
  Video call Anjali.
  Set up a Zoom with my family.
  Skype my niece in Canada.
  Write a letter to my friend Jean for me.
  Drop my nephew a line to say thank you.
  Send a birthday card to Tom from me.
  Dial this number for me, my fingers won't do it.
  Get my solicitor on the line.
  Ring the surgery and ask about my prescription.
  Phone the bank, I want a word with them.
  Call the pharmacy for me, hon.
  I'd like to telephone my husband, please.
  Um, could you, could you ring, er, my Peter?
  Ring my mum, she'll be wondering where I am.
  Phone my dad to come and take me home.
  Let my daughter know I need more nighties, send her a text.
  Message my son to bring my glasses on Sunday.
  Get in touch with my brother for me.
  Contact my family.
  Can you get hold of Linda at her work?
  Try her mobile.
  Try him again, he might be home by now.
  Call her back, I missed her.
  Leave a voicemail for my niece.
  Send a voice note to Amma.
  I haven't heard from Paul all week. Could you ring him?
  It's my sister's birthday, I'd love to phone her. Can you do it?
  I miss my boy. Put a call through to him.
  Just ring him, will you!
  I've asked three times now, phone my daughter!
  Might I trouble you to telephone the vicar?
  Ring Father Murphy at the parish house.
  Put me through to my GP's office.
  Can I use you to call my girlfriend?
  Text my roommate that I'm locked out.
  Ping my study group and say I'm on my way.
  DM Jess for me.
  Send an SMS to my husband's number.
  Drop a mail to the college office.
  Robbie, message Susan, love you, see you Saturday.
  Reply to her text and say yes.
  Write back to Margaret and tell her I'm keeping well.
  Take down a letter and send it to my cousin.
  Could you email these few words to my son in Perth?
  Send word to my family that I've moved wards.
  Tell my daughter to ring me, can you message her?
  Ask John if he's coming today, give him a call.
  Phone my neighbour and see if the cat's been fed.
  Call my boss and say I'm in hospital.
  Ring the dentist to cancel.
  Gie ma sister a phone, would ye?
  Give the missus a buzz for us.
  Get our Billy on the blower.
  Call up my old buddy Frank.
  I need to make a phone call.
  I want to ring home.
  Any chance of phoning my granddaughter?
  Is it too late to call Mary? Try her anyway.
  Can you connect me to my son? He's in Bangalore.
  Beta, put a call to my elder daughter.
  Do one thing, message my nephew to come tomorrow.
  Nao, phone Grandma.
  Call my next of kin.
  I'd like to hear my wife's voice. Can you ring the house?
  Could you reach out to my social worker by email?
  Send the family group a good morning message.
  Text him goodnight from me.
  Wish Rohan luck for his exam, send it to his phone.
  Get my daughter up on your screen so I can talk to her.
  Phone whatshisname, my eldest, you know.
  Her number's in my little book, will you ring her?
  Send a postcard to Elsie for me.
  Write to the council for me about my flat.
  Can you let my parents know I got here safe?
  Ring round the children and tell them I'm out of theatre.
  Call my cell, no wait, call my son's cell.
  Give Auntie Pat a tinkle.
  Would you mind dialling my friend for me, dear?
  I can't work this mobile. You ring Steven.
  Send my tutor a note asking for an extension.
  Telephone, please. My brother. I want to talk to him.
  When you've a moment, send Claire a quick message saying I slept well.
  Hit up Marcus and ask where he is.
remind: |
  Remind me to take my tablets at eight.
  Set an alarm for seven.
  Timer, ten minutes.
  Wake me at six.
  Can you give me a nudge before lunch?
  Don't let me forget the hairdresser tomorrow.
  Pepper, set a reminder for my eye drops.
  Give me a shout when it's three o'clock.
  Tell me when it's time for Countdown.
  Let me know when half an hour's up.
  I'm having forty winks, wake me in an hour.
  Would you remind me to ring my daughter tonight?
  Kindly remind me about my sugar tablet after dinner.
  Keep an alarm for five thirty.
  Put one alarm for morning prayers.
  Would you ever remind me about Mass on Sunday?
  Give us a hoy at four, mate.
  Holler at me in twenty minutes.
  Start a twenty-five minute study timer.
  Count down five minutes for me.
  Time my exercises, two minutes each.
  Set a timer for the eggs.
  Alarm for half six, please.
  I need a wake-up call at seven fifteen.
  Make sure I'm up by eight.
  Don't let me sleep past nine.
  Jog my memory about the chiropodist later on.
  My memory's like a sieve, so prompt me about my inhaler at bedtime.
  Um, could you, er, remind me about the, the bingo?
  Remind me every hour to drink some water.
  Every morning, tell me to put my hearing aids in.
  Can you set a daily reminder for my insulin?
  Nag me about my essay this evening.
  Ping me ten minutes before my lecture.
  Buzz me at noon.
  Beep when it's been a quarter of an hour.
  Ring an alarm at two so I don't miss the bus.
  Call me at seven so I'm up for breakfast.
  Knock me up at half seven, would you?
  I mustn't miss the doctor at eleven. Will you warn me beforehand?
  It's Jean's birthday on Friday, remind me on the day.
  Put a reminder in for the dentist on the tenth.
  Make a note to remind me about the laundry.
  Remember to tell me when the football starts.
  Help me remember to lock up at ten.
  Could I trouble you for a reminder at teatime?
  Be a dear and wake me before the visitors come.
  Just set the blooming alarm.
  You forgot yesterday, so remind me properly today about my pills.
  Reminder, please, four o'clock, physio.
  Robbie, timer for three minutes.
  Can you do me an alarm?
  I'd like a reminder.
  Set a timer.
  Remind me later.
  Mind me to take ma tablets, will ye?
  Tell me again in an hour that I've to do my walk.
  When it gets to five, say so, I've got to get ready.
  Give me a five minute warning before we have to go.
  Alert me when it's quarter to.
  Notify me at nine to submit the assignment.
  Change my alarm to eight instead.
  Snooze it for ten more minutes.
  Add another five minutes to the timer.
  Move my pill reminder to half past.
  Get me up at sunrise.
  Rouse me if I'm still asleep at four.
  I've put the cake in, tell me when forty minutes have gone.
  This ice pack's meant to stay on fifteen minutes, can you time it?
  Start the stopwatch.
  Remind me to ask the nurse about my cream when she comes.
  Before bed, remind me to take my teeth out.
  Don't let me go without my stick, remind me when I leave.
  Tomorrow first thing, tell me it's bin day.
  Remind me to water the plants on Tuesday.
  Could you remind me to bring my calculator in the morning?
  Beta, remind me at six for my BP medicine.
  Please intimate me when it is four o'clock.
  Chuck a timer on for half an hour.
  Stick an alarm on for me, quarter past eight.
  Pop a reminder on for my programme.
  I'll never remember that appointment unless you remind me. Will you?
  Any chance you could wake me for supper?
  I want waking at seven sharp.
  Keep reminding me to put my feet up.
  Can you prod me every so often to stand and stretch?
  Schedule an alert for my meds, hon.
  Nao, wake me up in ninety minutes.
  Set two alarms, I always sleep through the first.
  Have an alarm go off at one.
  Next Monday remind me that the rent is due.
  In a bit, remind me to charge my phone.
  Say something at ten to, so I'm not late.
  I need reminding about my patch tonight.
  See that I don't forget my drops at noon.
  Give me a tap at three, I'm only resting my eyes.
  Tip me off when it's nearly visiting time.
  Sixty second countdown, go.
  Lovely, that's settled then. Remind me the day before, won't you?
  Will you be my alarm clock tomorrow? Six thirty.
look: |
  Read this for me.
  Look at this.
  Where are my glasses?
  Can you see my handbag anywhere?
  What's the weather going to do today?
  What's in the news?
  Weather, please.
  Headlines.
  Read me this letter, the print's too small.
  What does this label say?
  Pepper, find my remote.
  Have a look under the bed for my slipper.
  Check if the window's shut.
  Is the door locked? Have a look, would you?
  Did I leave the tap running? Go and check.
  Can you see who's at the door?
  Is it raining outside?
  Will I need a brolly this afternoon?
  Look up the forecast for tomorrow.
  How hot's it getting this arvo?
  Is there any drying out today? Check the forecast.
  What's the temperature out there?
  Is it going to snow this week?
  Kindly check if rain is expected in Chennai.
  Give me today's news.
  Anything happening in the world this morning?
  Read me the front page.
  What's the latest on the election?
  Look up last night's football results.
  Check the cricket score, yaar.
  What's on the menu there? I can't make it out.
  Read out what's on the noticeboard.
  Who's this card from? I can't read the writing.
  What's written on this bottle?
  Can you make out the date on this yoghurt?
  Have a look at this photo, who's in it?
  What colour is this cardigan I'm holding?
  Is my hair all right at the back? Have a look.
  Have I got my jumper on inside out?
  Can you see anything on my chin?
  Take a look at my drawing.
  Have a squiz at this, mate.
  Have a gander at this crossword and read me seven down.
  Would you ever have a look for my rosary beads?
  I've lost my teeth. Can you spot them?
  Help me find my keys.
  Where did I put my purse? Can you look around?
  I can't find my hearing aid anywhere, have a hunt for it.
  Search for my spectacles, they were here only.
  Um, my, my stick, can you see where it's got to?
  Where's that blasted phone gone? Find it!
  Is my walker behind me?
  See if there's any water left in the jug.
  Check whether my phone's charging.
  Is the oven off? Just check for me.
  What's that on the floor over there?
  What's that bird on the feeder, can you see?
  Look out the window and tell me if his car's there.
  Has the post come? See if it's on the table.
  Read me the next page of my book here.
  Could you read out this text on my phone?
  What does the thermometer say?
  Tell me what number's showing on this meter.
  Scan this page and read it aloud.
  Look over my worksheet and see if I missed any.
  Can you read what's on the whiteboard?
  Check my working on this sheet.
  Robbie, what am I holding?
  How many fingers am I holding up?
  Watch this, tell me if I'm doing it right.
  Describe the room to me, my eyes are bad.
  Is this a five or a ten pound note?
  Which of these tins is the soup?
  Would you be so good as to read me the instructions on this packet?
  Cast your eye over this bill for me.
  What does that sign say?
  Have a wee keek and see if the light's on in the bathroom.
  Can you check my bingo card?
  Look in the TV guide and see what's on tonight.
  Did I drop a tablet? Look by my feet.
  Are there any pills left in this box? I can't see.
  See if my name's in this coat.
  Any sign of my knitting?
  You seen my wallet around here, buddy?
  Find my blue scarf.
  Nao, pull up the local news.
  What's the weather like where my son is, in Sydney?
  Is it cold out? I'm thinking of going in the garden.
  Any storm warnings for tonight?
  Catch me up on today's top stories.
  Read me the death notices out of the paper.
  Could you look and see what the weather's doing?
  Do I need a jacket today?
  Tell me the news, dear, I've not seen a paper in days.
  My granddaughter sent this picture, come and see.
  Is my shoelace undone? I can't look down.
  Peek in the drawer and see if my watch is there.
  Keep your eyes peeled for my earring, it's somewhere on this carpet.
  Beta, read this prescription and tell what is written.
  What does it say here, at the bottom?
bring: |
  Bring me some water.
  Tea, please.
  Make us a cuppa.
  Fetch my cardigan, love.
  Can you get me a blanket?
  Pass the remote.
  Hand me my glasses, they're on the side.
  I'd love a cup of coffee, if you're making one.
  Put the kettle on and do me a tea.
  Pepper, bring my walking stick over.
  Could I have a biscuit?
  Any chance of a sandwich?
  I'm parched, get me a drink.
  Kindly bring one glass of hot water.
  Make me some chai, less sugar.
  Get me my shawl from the almirah.
  Would you ever wet the tea and bring me a cup?
  Grab us a cold one, mate.
  Chuck us that cushion.
  Fix me a snack, hon.
  Can you grab me a soda from the fridge?
  Gie's ma slippers, would ye?
  Mash us a brew, duck.
  I want my handbag. Bring it here.
  Where's my tea? Go and get it!
  Would you be so kind as to fetch my book from the bedroom?
  Might I have a small sherry?
  Um, could you get me the, the thing, the tissues?
  Another pillow, please.
  Water.
  Some toast would be lovely, could you do me some?
  Boil me an egg.
  Cook me something nice.
  Rustle up some soup, will you?
  Make me a hot chocolate before bed.
  Can you do me a hot water bottle?
  My feet are frozen, bring me some socks.
  Go and get the newspaper for me.
  Bring my tablets over from the dresser.
  Get my inhaler out of my coat for me.
  Reach me down that photo album.
  I can't reach my phone, pass it here.
  Wheel my walker over to me.
  Bring the footstool.
  Give me that magazine.
  Can I get a refill?
  Top up my juice, please.
  Pour me a glass of milk.
  More tea, dear, when you've a minute.
  I'll have a coffee, white, two sugars.
  Robbie, nip to the kitchen and get me a banana.
  Pop and fetch my knitting, there's a dear.
  Run and get my coat.
  I need a towel, can you bring one?
  Get me a pen and paper.
  Bring my charger from the desk.
  Could you grab my backpack?
  Make me some instant noodles, I'm starving.
  Fetch me a textbook off that shelf.
  I could murder a bacon butty. Make me one?
  You couldn't get me a drop of whisky, could you?
  How about bringing me a slice of that cake?
  Is there any ice cream? Bring me some.
  I've had no breakfast, bring me something to eat.
  Bring my dinner in here, I'm not going down.
  This has gone cold, get me a fresh one.
  I need a spoon for this, fetch one.
  Pass the salt, would you?
  A straw, please, I can't drink it like this.
  Can you get me some ice chips?
  Bring me a wet flannel for my face.
  Hand us a hanky.
  Get me my teeth, they're in the glass.
  Bring me my dolly, she's on the bed.
  Beta, bring my prayer beads.
  Prepare two chapatis and a little dal for me.
  One filter coffee, please.
  Make us some Vegemite toast, darl.
  Fetch my jumper, it's turned nippy.
  Could you whip up a grilled cheese?
  Bake me some scones.
  Nao, go get the ball.
  Bring a chair for my visitor.
  My sister's here, could you make us both a pot of tea?
  Get the dominoes out of the cupboard and bring them over.
  I left my hat in the lounge, would you go and get it?
  Let me have my lipstick and mirror from over there.
  Carry that box over here to me.
  Bring the mail in for me.
  Do us a Horlicks.
  I wouldn't say no to a cup of tea, if you'd fetch one.
  My mouth's so dry, could you bring me a sip of something?
  For goodness' sake, just give me my stick.
  Be an angel and get my dressing gown.
  Serve me some rice, please.
  Mix me a gin and tonic.
  I'd like my pudding brought now.
  Can you bring me a clean shirt?
  Toss me the keys, buddy.
  That was a good natter. Now, how about you fetch me a nice custard cream?
