# Model-written.
stop: |
  Put a lid on it, would you?
  You could talk the hind legs off a donkey, now give my ears a rest.
  I came in here to get away from chatter, yours included.
  If I want your opinion I'll ask for it.
  Who asked you to pipe up?
  Silence is golden, dear. Try it.
  Go and find some other poor soul to talk at.
  I'm really not up to conversation this afternoon.
  Some other time, eh? I'm in no humour for you.
  Must you keep on?
  Oh, not you again. Push off.
  Hop it.
  Scram.
  Beat it, tin man.
  Take a hike, pal.
  Make yourself scarce.
  Run along now, I don't need entertaining.
  Do me a favour and vanish.
  Sling it, I'm watching the snooker.
  Naff off, will you?
  Bugger off, there's a good lad.
  Jog on.
  Do one.
  Nick off, ya galah.
  Strewth, you're an earbasher. Give it a spell, I've heard enough.
  Put a cork in it, mate, the cricket's on.
  Yeah, nah, I don't feel like a yarn, leave us be.
  Quit your jabbering, I can't hear myself think.
  Enough already!
  All right already, you made your point, now clam up.
  Would you kindly get off my back?
  Get out of my hair for a while.
  Lay off, I'm not answering any more.
  Honey, I need you to hush.
  Bless your heart, but I cannot listen to one more word.
  Mind your own beeswax and move along.
  Get out of my face.
  Bro, nobody's listening, just quit.
  Oh my God, can you not?
  Literally just stop speaking, please.
  Okay, I'm gonna need you to zip your lip.
  My social battery's flat, so no chatting, yeah?
  Read the room, we don't want you butting in.
  Stop yapping at me, I've got revision.
  Whisht a while, can't you?
  You have my head wrecked with the talk.
  Ah here, leave it out, I've had a bellyful of you.
  Go on away out of that and don't be annoying me.
  Would you ever give that tongue of yours a holiday?
  Jesus, Mary and Joseph, is there no end to your blather?
  I'm moidered listening to you, let me alone.
  Away and bile yer heid.
  Gie's peace, will ye?
  Yer nippin' ma heid, shut yer geggie.
  That's plenty o' yer blethering.
  Shut thi cakehole.
  Stop your chelping, I've had it all morning.
  Howay, man, give your gob a rest.
  Don't keep on, mun, I'm sick of hearing it.
  Stop rabbiting, for pity's sake.
  You're doing my nut in, shut your trap.
  Arre, how much you talk! Keep mum for some time.
  Enough of your bak bak.
  Why are you simply troubling me? Go from here.
  I am doing my puja, no disturbance please.
  Please maintain silence, I am taking rest.
  Don't chew my brain, yaar.
  Bas karo, I have heard too much.
  You please go that side and let me sit peacefully.
  I am requesting you, do not speak further.
  Please, no speak now.
  Too much talking. Finish, finish.
  I no want conversation, you go.
  Close the mouth, please.
  Let me in peace.
  Make silence, I am tired of your voice.
  Basta, basta, no more words.
  Sorry, I like to stay alone now, without robot.
  You are disturbing to me, can you finish to talk?
  Please don't say nothing more.
  I should be most grateful if you would desist.
  I think we've all heard quite sufficient from you.
  Would it be awfully rude to ask you not to speak?
  I'd prefer my own company this evening, if it's all the same to you.
  You mean well, I'm sure, but I'd like to be left to my crossword.
  Perhaps you could take your conversation elsewhere.
  Do spare us the running commentary.
  I'll thank you to keep your remarks to yourself.
  Your company is not required.
  Kindly remove yourself from my room.
  Could we just watch the birds and not talk?
  You can stay if you like, but not a peep.
  No offence, love, but I've had my fill of your voice.
  Let's have a bit of hush, shall we?
  Not just now, dear, I'm counting stitches.
  Ssh, you'll make me miss the ending.
  Shh! They're calling the numbers.
  Not while I'm eating, thank you.
  My sister and I are having a private conversation, do you mind?
  Butt out, I was talking to Jean.
  This is between me and my son, so stay out of it.
  Not a sound, he's only just nodded off.
  The service is starting, so no more from you.
  How am I meant to nap with you nattering away?
  I've read this page three times thanks to you. Quiet!
  It's three in the morning, for heaven's sake, shut up.
  Well, look, it's, it's very nice and everything, but I do wish you'd leave off talking for a bit.
  Erm, sorry, could you, you know, just sort of not say anything for a while?
  I've had the doctor, I've had the chiropodist, and now you, and honestly I just want leaving alone.
  No, see, the thing is, I never wanted a chat in the first place, so, um, that'll do.
  Oh dear, oh dear, on and on and on, do give up.
  Yeah, yeah, yeah, okay, I get it, you can quit now.
  Now listen, I've been patient, I have, but you've been at it since breakfast and I want it to stop.
  I mean, like, no hate, but could you maybe go talk to literally anyone else?
  Whoa, whoa, whoa, that's plenty.
  Hold it, hold it, say no more.
  Stop it this instant.
  Quiet, you.
  Silence!
  Shurrup.
  Shtum.
  Enough said, now hush.
  Halt. No more talk.
  Wrap up, you noisy article.
  Shut your pie hole.
  Stow it, sailor.
  Put a plug in it.
  Less of your lip, and less of the rest of it too.
  One more word and I'll throw my slipper at you.
  Where's your off button? I've had enough of you.
  Don't you come with a mute?
  Do you never draw breath?
  You like the sound of your own voice, don't you? Well, I don't.
  Are you quite finished? Because I'm sick of it.
  What does it take to shut you up?
  Which part of go away didn't you understand?
  How many times must I tell you to leave off?
  Can't you take a hint? I don't want company.
  Haven't you got anyone else to plague?
  Is a little peace and quiet too much to ask of you?
  Am I to have no rest from your chatter?
  Did I ask for a speech?
  Give it up, you're like a broken record.
  You're wasting your breath on me, so pack up.
  I've had it up to here with your questions.
  Quit the third degree and let me alone.
  Enough with the interrogation.
  Stop badgering me, I'm not playing.
  Don't nag. Just go.
  Stop hovering and jabbering at my elbow.
  Quit following me around, I don't want to chat.
  I don't talk to machines, so move on.
  I've nothing to say to you and I don't want to hear from you.
  Whatever you're selling, I'm not interested. Off with you.
  You're not welcome in here.
  Out. Out of my room.
  Be off with you!
  Get out from under my feet, you pest.
  Keep away from me with your silly talk.
  Don't start.
  Oh, don't start up again, I was enjoying the quiet.
  I liked you better when you weren't talking.
  Speak when you're spoken to and not before.
  Robots should be seen and not heard.
  You needn't finish, I don't want the rest.
  Never mind the rest of the poem, just be still.
  Cut it short, I can't listen any longer.
  No more jokes, no more stories, just quiet.
  I'm sorry I asked. Please stop.
  Forget I spoke, and keep it shut.
  I don't mean talk softer, I mean don't talk.
  Not slower, not louder, just stop altogether.
  Half an hour without a squeak out of you, that's all I ask.
  My ears are worn out, give them a break.
  All this talk is wearing me out, leave it now.
  I'm all talked out, so let me sit quiet.
  Leave me to my thoughts, would you?
  I'd like a bit of me time, so shove off.
  Give a man room to drink his tea in silence.
  Let an old woman doze, can't you?
  Pepper, that's more than enough from you.
  Robbie, lips sealed, please.
  Rosie, sweetheart, no more natter.
  Buddy, take five, I need the quiet.
  Mum's tired of listening, so could you stop now, please?
  Can you leave us to it? We'd like this visit to ourselves.
  Save it for somebody who wants to hear it.
  Tell it to the wall, I'm done listening.
  Cool it with the chit-chat.
goodbye: |
  Well, I'd better make tracks.
  I'll be making a move now.
  Right, I'll push off and let you get on.
  I must be toddling along.
  Time I was wending my way.
  I'm for my bed. See you at breakfast.
  Up the wooden hill for me, night all.
  I'm off to the land of Nod, see you in the morning.
  Don't let the bedbugs bite.
  I'll see you when I see you.
  Don't do anything I wouldn't do. Ta-ra!
  Keep out of mischief till I'm back.
  Mind how you go.
  Look after yourself, old thing.
  Keep smiling, see you Friday.
  Pip pip!
  Toodles.
  Tatty-bye.
  TTFN.
  Bye-ee!
  Buh-bye now.
  In a bit, mate.
  In a while, crocodile.
  Smell you later.
  Catch you on the flip side.
  I'm gonna bounce.
  Aight, I'm dipping, later.
  Okay, gotta jet, my ride's outside.
  Cool, cool, that's everything, see ya.
  Anyway, I should probably get going, this was fun.
  My bus is in five so I've got to leg it.
  Logging off now, night.
  That's my shift over, see you Monday, Pepper.
  Say bye to the robot, kids. Bye, robot!
  Bye-bye, Mister Robot, we're going home now.
  Visiting's nearly over, so we'll be on our way.
  Well, I'd best hit the road.
  Guess I'll mosey on down to supper.
  Don't be a stranger, now.
  You have a blessed day, sugar.
  Take it easy, partner.
  It's been real.
  I'm calling it a night.
  Time for me to skedaddle.
  See you in the funny papers.
  Happy trails, kiddo.
  Been nice visiting with you.
  Welp, I suppose I oughta head on home.
  All righty, you have yourself a good night.
  I'm fixing to leave, so I'll see y'all Sunday.
  I'll get out of your hair now. Thanks a bunch.
  I've got to split, catch up next week.
  I'd better choof off.
  Hoo-roo, cobber, catch ya tomorrow.
  See ya round like a rissole.
  Righto, I'm off like a bucket of prawns in the sun.
  Good on ya, thanks for the yarn, I'll head.
  Avagoodweekend, mate.
  No worries, darl, see you after tea.
  I'm knackered, gonna go crash. Night, mate.
  Right so, I'll head on.
  I'll leave you so. God bless.
  Sure I'll see you tomorrow, please God.
  Slán go fóill, a stór.
  Oíche mhaith, sleep sound.
  I'm away for the leaba.
  G'luck, g'luck, bye, b-bye.
  Listen, I won't hold you any longer, mind yourself.
  May the road rise to meet you, and I'll see you after Easter.
  That's me away up the road, pal.
  See ye the morra.
  Haste ye back, cheerio now.
  Ah'll need tae be gettin' on, hen.
  Ta-ra, chuck, be good.
  Si thi later, lad.
  I'm gannin' yem now, pet.
  Hwyl fawr, bach.
  Cheers then, my lovely, I'm off down the shops.
  Be lucky, son.
  Achha, I will make a move now.
  Okay then, I shall push off, it is getting late.
  Chalo, we will meet in the evening.
  Phir milenge, take care.
  Khuda hafiz.
  Shubh ratri, beta, sleep nicely.
  Tata, bye bye, I am going for my walk.
  Thank you for your valuable time, I will be leaving.
  Now please permit me to go, my grandson is waiting.
  Theek hai, rest we will discuss tomorrow.
  I go now. Thank you for the talking.
  We see us tomorrow.
  Until the next, my friend.
  I wish you a good night and nice dreams.
  Now I must to go, my husband waits.
  Okay, for today is enough, thank you, bye.
  I go sleep, tomorrow we speak more.
  It was pleasure to know you, goodbye.
  Arrivederci, caro.
  Au revoir, mon ami.
  Auf Wiedersehen.
  Hasta mañana, amigo.
  Sayonara!
  Do widzenia, see you next Sunday.
  Walk good, me darling.
  Okay lah, I go first.
  I'm afraid I must tear myself away.
  I've taken up quite enough of your afternoon, I shall be going.
  And with that, I shall retire for the evening.
  I shall bid you adieu.
  It has been a delight, we must do it again.
  Do excuse me, I'm expected in the dining room.
  Thank you so much for coming, do call again.
  I look forward to our next little talk.
  Shall we adjourn until the morning?
  Until we meet again, dear boy.
  Duty calls, I'm afraid. Another time.
  I believe that concludes our business. Much obliged.
  Well, this won't get the baby bathed. I'm off.
  No rest for the wicked, see you later on.
  That's my cue to go.
  Here's my lift, so I'll have to leave you.
  The hairdresser's ready for me, catch you afterwards.
  They're ringing for chapel, I'll see you when it's done.
  Here comes the girl to put me to bed, so night night.
  The minibus is waiting, I'll tell you all about it tonight. Bye!
  I'm away to my niece's for the week, see you when I'm home.
  I'm popping out to the garden, bye for a bit.
  I'm going for forty winks, see you at teatime.
  I need my beauty sleep, so I'll wish you good night.
  Lights out for me. Talk in the morning.
  Goodness, it's later than I thought, I must fly.
  Can't stop any longer, my dinner's going cold. Ta-ra.
  Well, anyway, um, that's, that's all my news really, so I'll say bye-bye for now.
  Right, well, where's my stick, there it is, right, I'll be getting along then.
  So, yeah, I guess that's it, um, thanks, and I'll see you around or whatever.
  Oh, I could sit here all day, I could, but Maureen's saving me a seat, so I'd better go.
  Okay, well, you know, it's been, it's been nice, and I'll look in on you tomorrow maybe.
  Now I've got my glasses, I've got my cardigan, that's everything, cheerio then, dear.
  Anyhow, I've bent your ear long enough, I'll be on my way.
  Er, right, yes, well, good night, then, I think.
  Mm, lovely, all right then, all right, bye now, bye.
  I said I'd only stay five minutes and look at me, so I really am going this time.
  That's it from me.
  We're finished for now, cheers.
  Nothing else, thanks, see you.
  Going now.
  Done. Bye.
  Night.
  Night, then.
  Tomorrow, then.
  I'm off out.
  Must run.
  See you soon, sweetheart.
  To be continued, eh? See you after lunch.
  Save the rest for tomorrow, I've got to be going.
  We've put the world to rights, so I'll leave you till next time.
  That seems a good place to finish. Thanks, Robbie.
  Let's pick it up after the weekend.
  You've cheered me up no end. See you tomorrow.
  Thanks for listening, pet, I'll let you get back to your rounds.
  Off you pop, then, and thanks for dropping by.
  You go and see the others now, and I'll see you in the morning.
  Go and get your batteries charged, we'll talk tomorrow.
  Sleep well, if you do sleep.
  Pleasant dreams, Rosie.
  Have a lovely rest of your evening.
  Enjoy your weekend, Sam.
  Merry Christmas if I don't see you before. Bye!
  See you next year, then!
  Same place, same time next week?
  Love you lots, bye.
  Big hugs, speak tomorrow.
  Hold the fort while I'm at the dentist. See you.
  Behave yourself, I'm away now.
  Nice talking to you.
  Good chat. Later, Buddy.
  I'm glad we met. All the best to you.
  I'll pop back after my bath, ta-ta till then.
  Home time for me, robot.
  I'd better not keep them waiting. Bye, dear.
  Stay safe, talk soon.
  I'll wander back to the lounge now, see you at supper.
  They want me for chair exercises, so cheerio for the present.
  Right, coat's on, I'm out the door.
  Thanks a million, we'll chat again Saturday.
  My parking's about to run out, so bye, Pepper.
  I'll say ta-ra before the rain starts.
  Good night, John-Boy.
  Okay, dear, go well, see you Wednesday.
  I'd stay longer, but the card game's starting. See you!
greeting: |
  Well, if it isn't my favourite robot!
  Look what the cat dragged in.
  Speak of the devil, hello!
  Fancy seeing you here.
  Aren't you a sight for sore eyes.
  Here he is, the man himself.
  Here comes trouble!
  Ah, the wanderer returns.
  We meet again.
  Hello, sunshine, you're up early.
  Morning, sleepyhead.
  Hiya, chuck, you all right?
  Ow do, young un.
  Ay up, cocker.
  All right, our kid?
  Areet, pet?
  Wotcher, me old china.
  All right, butt, how's it going?
  Yow all right, bab?
  Hello, me handsome.
  How's life treating you?
  How's the world with you today?
  What ho!
  Salutations, dear fellow.
  How very nice to make your acquaintance.
  Delighted to meet you at last.
  Ah, good morning, do come and join us.
  A pleasant evening to you, I trust you're well?
  Pardon me, might I have a word?
  Sorry to interrupt, have you a moment?
  Ahem. Robot.
  How's she cutting?
  Story, bud?
  Ah, it's yourself!
  God bless all here.
  Well, boy, how're you getting on?
  Bout ye, big lad.
  You're very welcome, come in out of the hall.
  Conas atá tú?
  Awright, wee man?
  Hullo there, how's it gaun?
  Foo's yer doos?
  Howdy-do, neighbor.
  Hey there, champ.
  What's cookin', good lookin'?
  What's shaking?
  Well, hi there, sugar, how you been?
  How's it hanging, dude?
  Hey, what's good?
  Yo yo, robot, wassup.
  Heyyy, bestie.
  Wagwan.
  Hiya, Mister Robot!
  Oh, hey, didn't know you were on.
  Mornin', chief.
  Hi-de-hi!
  Howdy, stranger, it's been a minute.
  G'day, cobber.
  Owyagoin, all right?
  How ya travelling, old mate?
  Arvo, darl.
  Kia ora.
  Howzit, my friend?
  Namaskar, all fine with you?
  Good morning ji, hope you are keeping well.
  Kem cho, robot bhai?
  Arre, you have come! Welcome, welcome.
  Hello boss, how is everything?
  Kaise ho, beta?
  Adaab.
  Suniye, hello, one minute.
  Hello, good morning, how you are?
  Nice to know you, robot.
  Hallo, I am here again.
  Good day, mister, all is good?
  Excuse, please, you hear me?
  Hola, buenos días.
  Bonjour, mon petit.
  Buongiorno!
  Guten Morgen, Robbie.
  Dzień dobry, hello.
  Ni hao.
  Shalom, shalom.
  Salaam, my friend.
  Oh, oh, it's you, is it, hello, love, I was miles away.
  Um, hi, I don't really know how this works, so, hello, I guess.
  Well, now, there you are, I was just thinking I hadn't seen you, good morning.
  Er, they said I should just say hello to you, so, er, hello.
  Ooh, you made me jump! Hello, dear.
  Hello, hello, come on in, don't mind the mess, how are you?
  So, uh, hey, hi, how's it, how's it going?
  Oh, it's the little one, hello, my pet, hello.
  Anybody home in there?
  Earth to Robbie.
  Come in, Pepper, do you read me?
  Testing, testing, hello?
  You with me, Buddy?
  You awake in there?
  Are you switched on, dear?
  Have I got your attention?
  Oi, tin can!
  You there, with the big eyes.
  Hey, I'm talking to you.
  Lend me your ear a second, robot.
  Rosie, love, are you about?
  Sam? Sam, it's me.
  Okay, robot.
  Yoo-hoo, little man, I'm over by the window.
  Peekaboo, I see you.
  Guess who's back!
  Only me!
  Me again.
  Back from lunch, hello.
  I've come to say good morning.
  Just popping my head in to say hiya.
  Morning, Pepper, sleep well?
  Afternoon, squire.
  Evening, young lady.
  And a good morning to you too.
  Hello yourself.
  Good to have you back.
  Haven't seen you in donkey's years!
  Hello, old friend, it's been ages.
  I was hoping you'd come by. Hello.
  Happy Friday, Rosie!
  Bright and early, I see. Morning.
  Hello, I'm Arthur from number nine.
  Hi, I'm Priya, just visiting my nan.
  Ello, ello.
  Heya.
name: |
  I didn't catch who you are.
  You have the advantage of me, I don't know what you're called.
  I don't believe I've had the pleasure. You are?
  Let me put a name to the face.
  What were you christened?
  What did they baptise you, then?
  What's it say on your birth certificate?
  You must be called something.
  Everybody's got a name, so what's yours?
  I can hardly go on saying hey you, can I? What is it?
  I've told you mine, now you tell me yours.
  They call me Bert. What about you?
  Winifred's the name. And yours?
  I'm Kayleigh, by the way, who are you?
  You know my name, but I don't know yours.
  Aren't you going to tell me who you are?
  It's manners to give your name first.
  A gentleman would introduce himself.
  We haven't done names yet, have we?
  Shall we do introductions? You first.
  By what name are you known?
  Whom have I the honour of addressing?
  Would you be so good as to give me your name?
  Forgive me, your name escapes me.
  What is your Christian name, if I may?
  Is it Mister something, or do you go by a first name?
  Pray tell, who is my visitor?
  And what do your friends call you?
  How are you known round here?
  Who shall I say is calling?
  Who goes there?
  Name, rank and number, soldier.
  Who's this when he's at home?
  And who's this young man come to see me?
  Who's that at the end of my bed?
  Who's speaking, please?
  Who is this?
  Who's that speaking to me, what's the name?
  Sorry, you are who?
  You're who, now?
  Who in blazes are you?
  And just who might you be, barging in here?
  Oi, what's your name, you?
  Come on, out with it, what are you called?
  Name first, then we'll talk.
  I want your name, I'm going to report you.
  What do they call thee?
  What's yer name, our kid?
  What do they call ye, bonny lad?
  What are you called, then, bach?
  What's your name, me old mucker?
  Whit dae they cry ye?
  And wha are you, son?
  Who's this I have?
  What name is on you?
  What's this they call you again?
  And who would you be, now, if you don't mind me asking?
  What was it they named you at all?
  Is it Seamus you are, or what do they call you?
  Say, friend, I never did get your name.
  What name do you go under, mister?
  Who do we have here, sweetie? Tell me your name.
  What'd your folks name you?
  Whatcha called?
  Who'd you say this was?
  First name's fine, what is it?
  Wait, do you, like, have an actual name?
  Who even are you?
  Who dis?
  What do I save you as, what's your name?
  Mister Robot, what's your name? Mine's Alfie.
  What do they call ya, cobber?
  Didn't get your name there, darl.
  Who are ya, anyway?
  Got a name on ya, champ?
  Your good name, please?
  What is the name of your good self?
  By which name I should call you?
  Aapka naam kya hai?
  You are having some name, no?
  Please give your introduction, who are you?
  Who is this side speaking?
  What name they have kept for you?
  Do you have any pet name, beta?
  How you are called?
  How is your name?
  How do you call yourself?
  Which is your name, please?
  You have name?
  Please, who you are?
  Can you present yourself? I don't know the name.
  I am Zofia. You, what name?
  Cómo te llamas, what's your name?
  Say me your name, please.
  Oh, now, don't tell me, it's, no, it's gone, what are you called?
  The girl did say, when she brought the tea, but I wasn't listening, what was your name?
  I had it a minute ago, Bobby, Robbie, something like that, which is it?
  Um, so, this is embarrassing, we've talked loads and I still don't know your name.
  I was telling Edna about you and she said what's he called, and, well, what are you called?
  My memory's like a sieve, dear, who are you again?
  Er, sorry, what, what do I, what do I call you?
  Now you're not Susan, are you, no, so who are you?
  Names go in one ear and out the other with me. What's yours?
  Jog my memory, who are you?
  Help me out with your name.
  I'm drawing a blank on your name.
  I keep calling you Thingummy. What is it really?
  I can't go on calling you Whatsit.
  Have I been getting your name wrong? What is it properly?
  Am I right that you're Rosie?
  You'll be Pepper, will you?
  Is it Sam or Samuel you go by?
  Was it Poppy, your name?
  Do you answer to Robbie?
  Is that Buddy I'm talking to?
  Is that your real name or have you another?
  What's the name on your label?
  Spell out your name for me.
  I'm putting you on my Christmas card list, what name do I write?
  Who do I thank? I don't know your name.
  If I want you again, who do I ask for?
  What did the residents end up naming you?
  Has anyone got round to naming you?
  What did your makers call you?
  I bet you've got a lovely name. Let's hear it.
  A handsome fellow like you must have a name.
  Tell my friend here what you're called.
  Let everybody know who you are.
  And your name is?
  Called what, are you?
what: |
  I can't make head nor tail of you. What are you?
  Animal, vegetable or mineral, which are you?
  Are you man or machine?
  Is there a heart in there or just wires?
  Are you all nuts and bolts, then?
  Have they got a little man tucked away in you?
  Who's pulling your strings, or do you talk by yourself?
  Is that someone on a microphone doing your voice?
  Are you somebody dressed up?
  Is this a wind-up, or are you really a robot?
  Were you born or built?
  Did you come out of a factory or have you got a mother?
  Are you clockwork?
  Are you one of us or one of them computers?
  Would I be right in thinking you're not human?
  You're never a machine, are you?
  So there's nobody actually there, it's only a program?
  Am I chatting to a wireless set?
  Are you some new sort of telephone?
  Are you a hoover that talks, or what?
  You look like a Dalek. What are you meant to be?
  Are you something from outer space?
  What's all this in aid of, you being here?
  How do you earn your keep?
  What's your line of work?
  What's your party piece, what can you do?
  Are you just for show or do you do something?
  Are you any use, or only ornament?
  What do you bring to the table?
  What have you got up your sleeve, skills-wise?
  Where do you come in, what's your job?
  What would I want you for?
  Sell yourself to me, what do you do?
  They paid good money for you, so what do we get?
  Come on then, what are you in aid of?
  What the dickens is this apparatus I'm addressing?
  Might I enquire what your function is?
  Would you be so kind as to outline your duties?
  In what capacity are you here?
  I gather you're some form of automaton. Is that so?
  I hope it's not indelicate, but are you mechanical?
  What does your remit cover?
  One hardly knows what to ask of you. What's possible?
  What class of a machine are you?
  Are you a Christian soul or a contraption?
  What is it you do be doing here all day?
  Is it a robot you are?
  What in the name of God are you supposed to be?
  Would you be any good for anything, would you?
  Are ye a real body or no?
  Whit dae ye actually dae?
  What's tha for, then?
  Can you do owt, or do you just stand there?
  What are you, then, some sort of gizmo?
  What in the Sam Hill are you?
  Level with me, is this a live human?
  What kind of newfangled doohickey are you?
  So what's your deal, what do you do?
  Walk me through what you can handle.
  What's in your wheelhouse?
  Are you the real McCoy or a computer voice?
  Do you come with any bells and whistles?
  Am I getting an operator or one of those automated things?
  Are you basically Siri on wheels?
  Wait, is this AI or is someone typing?
  No cap, are you a bot?
  Are you a language model or something?
  So what kind of stuff do you even do?
  What are my options with you?
  What commands do you understand?
  Are you a Transformer or a normal robot?
  Are you pretend or are you alive?
  What the bloody hell are you meant to be, mate?
  Are you a real bloke or what?
  What's your caper, what do they use you for?
  Crikey, are you one of them androids?
  What do you do for a crust round here?
  What all work you can do?
  You are a robot only, no?
  What is the use of you, exactly?
  Is some person sitting in a call centre and speaking through you?
  Please tell, which services are available with you?
  For what purpose they have kept you here?
  Are you a human being or some computer item?
  What is your duty in this home?
  You are real person, yes or no?
  For what you serve?
  What thing are you?
  Which things you know to do?
  Sorry, I not understand, you are computer?
  In what you can help me?
  What is your work in this house?
  Inside is a person or is only electric?
  How is it, you are a apparatus?
  Now, I don't want to be rude, but I've been looking and looking, and, well, what actually are you?
  Um, so they said you could help, but they didn't say with what, so, um, with what?
  My daughter did explain, something about computers, but it went over my head, what is it you are?
  I mean, you talk like a person, but you don't look like one, so, er, which is it?
  We never had anything like you in my day, so you'll have to tell me what you're for.
  Er, are you, sort of, you know, real real?
  Elsie says you're a machine and I say there's a girl in there. Who's right?
  Settle a bet, are you human or not?
  I can't work out if you're a somebody or a something.
  I've no idea what you're capable of.
  Nobody's told me what you do.
  I'm still none the wiser as to what you are.
  I'd like to know what I'm dealing with, person or computer.
  Put me in the picture about what you're here for.
  In plain English, what are you?
  Tell me straight, is it a machine I'm confiding in?
  Don't fib, now. Are you a living, breathing person?
  Are you staff, a resident or equipment?
  Are you supposed to be a pet or a helper?
  Are you here as company or as some kind of nurse?
  Is chatting the whole of your job?
  Is that the extent of your abilities?
  What jobs are you up to doing?
  Where do your talents begin and end?
  Give me a few examples of what you help with.
  What do the other residents use you for?
  What can you do that my telly can't?
  My father's just moved in, what could you do for him?
  What are you able for?
  What's your speciality, Pepper?
  What species are you, Rosie?
  Person or program?
  Real or fake, you?
  Capabilities, please.
  You're a what, exactly?
  And you do what?
time: |
  What's the clock up to?
  How goes the enemy? My watch is upstairs.
  Where's the big hand got to?
  What does your watch say?
  Have you the right time on you?
  What do you make it? I've got ten to, but I'm slow.
  My watch says twenty past, is that right?
  That clock's said five to three all day. What is it really?
  I forgot to wind my watch, what should it say?
  I haven't my glasses on, what's the hour?
  Those digital numbers mean nothing to me, tell me the time.
  Be my speaking clock, would you?
  Give me a time check, old chap.
  Put me right on the time.
  I've no notion what hour it is.
  I haven't the foggiest what time it is.
  Time's got away from me, where are we up to?
  The morning's flown, what's it got to now?
  This afternoon is dragging. Is it even four?
  Surely it's not five o'clock already?
  It can't be only half eight, can it?
  Don't tell me it's gone ten.
  Has it struck nine?
  Is it getting on for seven?
  Are we anywhere near midday?
  How far off six o'clock are we?
  Is it the right side of midnight?
  Is it still the small hours?
  How far into the night are we?
  Is it a civilised hour yet, or still before six?
  Have I overslept? What's the time?
  I only shut my eyes a minute, what's it now, three?
  It's light already, how early is it?
  They've drawn the curtains, is it as late as that? What time is it?
  Is this a.m. or p.m.?
  I can't tell if it's day or night, what's the clock say?
  My tummy says it's noon. What do you say?
  The trolley's not been round, is it not eleven yet?
  My quiz is on at quarter past five, what is it now?
  She said she'd be here by two. Is it past that?
  I want to note when I had my tea, what's the time this minute?
  Could I possibly trouble you for the hour?
  I wonder whether you'd oblige me with the time.
  Do forgive me, have you any idea of the hour?
  What hour of the clock have we reached?
  I should be glad to know the precise time.
  Be a dear and tell me how late it's got.
  What time have you, a stór?
  Is it gone half ten, is it?
  What hour of the night is it at all?
  Would it be near the six o'clock, would it?
  Come here to me, what time is it now?
  Is it long after two?
  Huv ye got the time, pal?
  Is it the back o' nine yet?
  Fit time is't?
  What time's tha got?
  Gorra time on yer, la?
  What's the time by there, bach?
  Got the right time, guv?
  What time is it, me duck, I've left me watch off.
  What time ya got there, chief?
  Is it a quarter of five yet?
  Is it ten after or twenty after?
  Say, how late's it getting to be?
  Hon, do you know the time offhand?
  Is it going on noon?
  What's the time in military hours?
  What time are y'all showing?
  Yo, what time we on?
  Wait, how is it dark, what time even is it?
  Oh no, is it past eight? I'm so late.
  Left my phone in the car, can I get the time?
  Real quick, what's the time?
  Is it like two-ish?
  What's the time, Mister Wolf?
  Got the time on ya, cobber?
  Is it arvo yet or still morning?
  Strewth, what time's it got to?
  Reckon it's gone four, mate?
  What's the time doing, darl?
  Time kya hua?
  Kitne baje hain, what's the time?
  What is the time going on?
  Just see and tell how much time it is.
  It has become seven or not yet?
  Now it is what time, beta?
  Boss, time please?
  It is already nine, is it?
  My watch is running fast, please tell the correct time.
  Which hour is it?
  How many o'clock is now?
  What hour you have, please?
  Excuse me, you know what time is?
  How late do we have it?
  Now is what time?
  Is already the eight o'clock?
  Please, the hour.
  Qué hora es, the time, please?
  Can you say me the time?
  Now, I had my dinner, and then I sat down, and, oh, I don't know, what time would it be?
  Um, sorry, I just, I was wondering if you maybe had the time?
  I keep looking at my wrist and there's nothing there, silly me, so what's the time?
  Well, the sun's come round to this side, so it must be, what, three, is it?
  Er, what's, oh, what do you call it, the time, what's the time?
  I heard the church bell go but I lost count, what o'clock was that just now?
  I've been lying here awake for ages, it feels like, so what time's it got to?
  So, uh, yeah, anyway, what time do you have?
  I know I've only just asked, but what's the time now?
  Tell me again how late it is now.
  Never mind all that, what's the time?
  Hour and minutes, please.
  The right time, if you would.
  Clock, Robbie. What's it say?
  How late?
  Time is it?
  Whassa time?
  Gone three, has it?
  Half past what?
  Ten to what, is it now?
  To the nearest five minutes, what time is it?
  Near enough will do, what's the time?
  How many minutes past the hour is it?
  Is it on the hour yet?
  You've a clock in you, haven't you? What's it read?
  What time does your computer brain make it?
  Do we know what time it is?
  Anybody got the time? Pepper?
  Rosie, is it five yet, love?
  I could do with knowing the time.
date: |
  Where have we got to on the calendar?
  One day's much like another, which is this one?
  The days all run together, what's today called?
  I'm a day out, I think. What is it today?
  I've been thinking it's Thursday all morning. Am I wrong?
  It's got a Sunday feel about it, is it Sunday?
  There's fish for dinner, so is it Friday?
  The bin men have been, does that make it Tuesday?
  Don't tell me it's Monday again.
  It's never August already, is it?
  Surely we're not in November?
  Have we seen the back of January yet?
  Are we out of February?
  Is it the start of the week or the end?
  Are we midweek?
  Is it pinch, punch, first of the month today?
  Nobody's turned my calendar over, what month should it be on?
  Which day should I be crossing off?
  What page of my diary should I be on today?
  The board in the hall says Wednesday, is that up to date?
  The bank holiday's thrown me, what day are we?
  Since I came back from hospital I couldn't tell you what day it is. Can you?
  I've signed it, now what do I put for the date?
  How should I date this letter?
  This yoghurt says the eighteenth, what are we today?
  My appointment's on the twenty-third, what's it today?
  Her birthday's the fifth, we're not at the fifth yet, are we?
  What number day is it?
  It's the what of May today?
  I know it's April, but April the what?
  Two thousand and what is it now?
  What year have we got up to?
  What year of Our Lord is this?
  I've lost count of the years, which are we in?
  Has the year turned yet, or is it still December?
  Might I trouble you for today's date?
  Would you be good enough to confirm the day of the week?
  I seem to have mislaid a day. Is this Saturday?
  Do enlighten me as to the month.
  I take it today is the ninth?
  Am I correct in supposing it's still September?
  Be an angel and tell me what today is.
  What day is it we have, is it Tuesday?
  Is it the Friday that's in it?
  What month have we now, at all?
  Would today be the seventeenth, would it?
  Sure I don't know is it Monday or Tuesday. Which is it?
  It's hardly the weekend already, is it?
  Whit's the date the day, hen?
  Is this Setterday?
  Dae ye ken whit month it is?
  What day's it today, our kid?
  Is it Wednesday or summat?
  What's the date, my lovely, I've gone blank.
  Thursday today, innit?
  What's today's date, buddy boy?
  Is it hump day yet?
  Is today the Fourth of July?
  What day do you have on your calendar for today?
  Darned if I know what day it is. Do you?
  Month, day and year, if you would, sir.
  Hon, are we still in May?
  Please tell me it's Friday. Is it?
  Wait, what day even is it?
  Is it, like, the twelfth or something?
  I've been on nights all week, what day are we up to?
  I'm filling in the visitors' book, what's the date?
  Jet lag's got me, is it Sunday here?
  Hang on, is today the thirtieth or the thirty-first?
  What day is it today, cobber?
  Wouldn't have a clue what the date is, mate, would you?
  Is it Tuesdee or Wensdee?
  Are we into March yet, darl?
  What are we, the sixteenth?
  Aaj kya tareekh hai, what's the date?
  Today what is the date?
  Which day is going on today?
  Today is Thursday only, na?
  New month has started or what?
  Please tell once the date and month.
  I keep fast on Tuesdays, today is Tuesday or not?
  What is the English date today, beta?
  Which day we are?
  We are the how many today?
  What day is today of the week?
  In which month we are now?
  Today is Monday, yes?
  Please, which year is now?
  I forget the date of today, you can say me?
  What is the number of today?
  Today what day, ah?
  Qué día es hoy, what day?
  Now, the hairdresser came, or was that yesterday, oh, I'm in a muddle, what day is it?
  Um, this is going to sound daft, but, er, what year is it?
  I said to Vera it's Tuesday, and she said no it's Wednesday, so which of us is right?
  Well, the daffodils are out, so it's, what, March, is it, or April?
  I used to know by the newspaper, you see, but I don't get one now, so what's the date?
  So, uh, I'm looking at this form, and it wants today's date, and I'm stumped.
  It's the, the, oh, the twenty-somethingth, isn't it, today?
  I had it this morning and it's gone clean out of my head, what day is it?
  Er, Monday, is it, or have I skipped one?
  Not the time, the date.
  Never mind the month, what day of the week is it?
  I've got the day, it's the month I'm after.
  And what year would that be, now?
  Day of the week?
  Which month, please?
  Year?
  Today's the what?
  Saturday, is it?
  Still June?
  The date, Robbie, quick.
  Whassa date?
  What ruddy month is it?
  Out with it, what's the day?
  Set me straight on what day it is.
  Bring me up to date, what's the day and month?
  Fill me in on today's date.
  Refresh my memory, what month is this?
  I could do with knowing the date.
  I'm not sure of the year any more, what is it?
  You keep track of the days, don't you? Which is it?
  What day have I woken up to?
  Is it still the same day, or is it Friday now?
  Yesterday was Sunday, wasn't it, so today's Monday?
  Pepper, is it the tenth today?
  Rosie, love, what's the day and date?
  Is today New Year's Eve?
  Have we reached the twenty-first yet?
  Is this a working day or a Sunday?
