# Model-written without sight of the examples. Any line that is also among them has been left out.
none: |
  Our Tracey rings every night at six, regular as clockwork.
  I said to him, speak up, Harold, nobody can hear you.
  They can't make a decent Yorkshire pudding in here.
  I were thirty-one years in the same canteen.
  Do you think I should tell her I don't like her new fella?
  We used to bring the tea out to the bog in a bottle.
  Time goes awful slow in the winter.
  What year was it Mayo last won the All-Ireland?
  I had a dog called Shep that could open any gate.
  Ah, I'm middling, no use complaining.
  Doctor has told me to walk slowly for six weeks.
  My granddaughter's name is Ananya, it means unique.
  Which foods are good for strengthening the bones?
  The sister came already and changed the dressing.
  Tell me some story from the Panchatantra.
  I slept through three alarms yesterday.
  Explain the Krebs cycle like I'm five.
  My professor talks so fast, nobody gets anything down.
  Should I text her or is that desperate?
  Quiz me on the amendments.
  Me and Col went dancing every Saturday at the RSL.
  Her next door has the telly up that loud.
  Know any good jokes, darl? Clean ones.
  Found me glasses, they were on me head all along.
  I won a box of chocolates at bingo last week.
  We were woken at four and airborne by five.
  What is the capital of Burkina Faso? It's for the crossword.
  One never said goodbye before a sortie. Bad form.
  No, I don't agree with that at all.
  My grandson proposes to sell the house.
  Mama used to say, hush, child, and bring me my sewing.
  Sunday was always my favorite day of the week.
  How does the twenty-third psalm go?
  That little nurse is expecting twins, bless her heart.
  Thank you, baby, that's a sweet thing to say.
  The yards were that noisy ye couldnae hear yersel think.
  I stopped the fags in ninety-eight.
  Who was better, Jinky or Baxter?
  Ma boy never phones unless he's after money.
  Aye, right enough.
  We had a big clock in the hall, and Father wound it.
  I don't know why everyone's wearing white.
  The blackberries, we got them all down our pinafores.
  A nice man said good morning to me.
  I did love him, you know.
  That song's been on repeat in my head all week.
  How do I get faster at writing essays?
  My flatmate walked past and didn't even say hi.
  I feel like everyone else has made friends already.
  What's a good name for a ginger cat?
  So the guy says, what time is it, and I says, time you got a watch.
  What exactly is a stent, anyhow?
  My wife's bringing a lasagna, don't tell the cardiologist.
  Our first date was Coney Island, June of seventy-one.
  They want my heart going slower, that's what the pills are for.
  Thirty years I drive the bus and call out every stop.
  When I first come to England, I never see weather like that.
  You remind me of my old conductor.
  How many runs Lara make in that big innings?
  Nobody can beat me at dominoes in this place.
  Words. In there. Won't come out.
  Walked today. Ten, ten steps.
  Was a, um. Teacher. Maths.
  Jan came. Brought grapes.
  Yes. Yes, that one.
  What is the time complexity of merge sort?
  Mummy keeps calling to ask if I have eaten.
  Suggest how to introduce myself in the placement interview.
  Actually I am missing home food very badly.
  Our warden is always shouting, switch off the lights.
  Dai used to read the paper out to me of an evening.
  The tenors were always too loud in our choir.
  I lost my ring in the sea at Tenby, you know.
  Say a little poem for me, something about spring.
  I can manage on my own, I don't need anyone fetching.
  Came off the ladder quicker than I went up it.
  The missus reckons I never stop talking.
  How long does a busted tibia take to knit?
  Bloke in bed four snores like a chainsaw.
  Give us a footy trivia question.
  We still haven't settled on a name for her.
  She came nine days before her due date.
  Is it normal to feel this weepy?
  Look, I know everyone says it gets easier.
  Mam's after texting the whole parish.
  History does not repeat itself, whatever people say.
  What do you make of Emily Dickinson?
  I've grown quieter since Leonard died.
  My students used to ask, what is poetry for?
  Apples, pound a bowl, that's what I used to holler.
  Had the stall open by six, rain or shine.
  Everyone knew my name down Roman Road.
  Me and Ron, we had a right old day of it.
  It's all changed round there now, innit.
  I rang for the nurse earlier and she was just so nice.
  Two more rounds and I get to ring that bell.
  How do you make a good wild rice soup?
  Dale put a timer on the porch light, he's so proud of it.
  Oh, I'm just looking forward to getting back in my garden.
repeat: |
  You what, flower? That trolley were going past.
  Who did you say was coming? It went by me altogether.
  Pardon, after the word physiotherapy I could not catch anything.
  Wait, I totally zoned out, run that back.
  Missed that, darl, I had me head in the wardrobe.
  Say again all after luncheon.
  Baby, tell me that one more time, I was fooling with my hat.
  Whit wis that ye said?
  You said something just then, dear. What was it?
  Sorry, my phone went off, what was the last bit?
  Huh? The what?
  Run that by me again, I never catch it.
  Again. The, um. Say it again.
  One second, I was writing, can you tell that last line once more?
  There's a lovely verse. Let me hear you say it again, bach.
  Nah, didn't get a word of that, give it to us again.
  Sorry, she burped right in the middle of that, what were you saying?
  Would you mind restating that final sentence, exactly as you had it?
  Do what, mate? Never heard ya.
  Oh, that pump beeped right over you. Once more, hon?
slower: |
  Steady on, you're gabbling like our Tracey.
  You're going like an auctioneer at the mart, would you take your time.
  Kindly speak a little slowly, your accent is new for me.
  Dude, I can't type as fast as you talk.
  Whoa, you sound like you're calling the Melbourne Cup, ease up.
  Dictation speed, if you please.
  Take your time with your words, sugar, these old ears can't keep up.
  Gonnae slow doon a wee bit, pal?
  It's all so quick, what you say, it all runs together.
  Can you go at like half that speed? I'm making flashcards.
  What are you, double parked? Talk slower.
  Easy, man, you talking too fast fi me.
  Too quick. One word. Then, then next word.
  You are speaking like Rajdhani Express, yaar, reduce the speed.
  Not such a gallop, cariad, leave a gap between the words.
  These painkillers have got me foggy, you'll have to talk a lot slower.
  I've had two hours' sleep, Pepper, say things nice and slowly for me.
  You rush your sentences. A more measured pace would help.
  Hold your horses, you're rabbiting nineteen to the dozen.
  Could you maybe not talk quite so fast? My brain's mush today.
faster: |
  Spit it out, love, I'll be ninety before you've finished that sentence.
  You're a fierce slow talker, would you hurry it on a bit.
  No need to speak so slowly, I am following perfectly well.
  Can you talk on like two x speed?
  Pick up the pace, darl, you're dragging every word out.
  Brisker delivery, please. I am old, not dim.
  Honey, you talk slower than molasses, and my ride's on its way.
  Get a move on wi' the talking, it's like a funeral.
  Why do you say it all so slowly? Do go quicker.
  No offence but the gaps between your words are killing me, speed up.
  C'mon, c'mon, talk faster, I'm from Brooklyn.
  Liven up the talking, nuh, it too slow.
  I talk slow. You, no need. Faster.
  Increase your speaking speed a bit, I have three chapters left.
  You've gone too slow now, bach, a touch quicker.
  Mate, you talk like a snail, rev it up.
  Would you say it a bit quicker, before she wakes for her feed?
  Your tempo is positively glacial. Do accelerate.
  Blimey, get your words out a bit sharpish, will ya?
  You can go ahead and speak a little faster, I'm keeping up fine.
louder: |
  Tha'll have to speak up, me hearing aid's gone for mending.
  Raise your voice, I'm half deaf from the tractors.
  You are not audible, please increase the volume.
  Crank your volume, the dryer's super loud in here.
  Bit more oomph in the voice, darl, I can barely hear you.
  Don't mumble. Project!
  You're on my bad side, baby, talk good and loud.
  Whit are ye whispering for? Speak up.
  You've such a tiny little voice, I can hardly hear it.
  You're really faint, can you turn yourself up a couple of notches?
  Louder! I got this oxygen hissing in my ears.
  Talk up, man, your voice too low.
  Can't hear. Voice. Up, up.
  Fan is making too much noise, speak loudly, na.
  Nice and loud now, like you're in the pulpit.
  Thirty years on a jackhammer, mate, you're gonna have to yell.
  It's grand, she's awake now, you can put your voice back up.
  I'm afraid you are much too soft for me to make out.
  Turn yourself up, son, I'm a bit mutton.
  Would it be a bother to talk a little louder, over the machines?
quieter: |
  There's no call to shout, they'll hear you in Rotherham.
  Go easy on the roaring, I'm only beside you.
  Softly, please, the lady in the next bed is sleeping.
  Yo, volume down, my roommate's passed out.
  Strewth, you're loud, take it down a notch.
  This is not a parade ground. Moderate your voice.
  Use your inside voice, child, everybody doesn't need to know my business.
  Keep yer voice doon, ma heid's nipping.
  Oh, not so loud, dear, Father's having his nap.
  We're in the library, can you like whisper?
  Hey, you're blasting my ears off, lower it.
  Why you bawling so? Talk soft.
  Loud. Too loud. Bit less.
  Decrease your volume, yaar, warden will hear.
  You're making my hearing aid whistle, turn yourself down a bit.
  Dial it back, mate, the whole ward can hear you.
  Talk really low, I've only just got her down.
  A few decibels fewer would be a kindness.
  Cor, what a foghorn, say it a bit softer.
  I've got a headache coming on, could you use a gentler volume?
stop: |
  Give over nattering, I'm trying to watch Emmerdale.
  Ah, whisht, and leave a man in peace.
  Please don't talk now, I am doing my prayers.
  Okay, okay, stop, that's way more than I asked for.
  Put a sock in it, would you?
  That will do. Silence, please.
  Hush now, I don't want to hear another word.
  Away and bother somebody else.
  Go away, I don't like it, leave me be.
  Can you just not talk for a bit? I need to think.
  Enough already with the yakking.
  Lef me alone, man, me nuh want no chat.
  No. No more. Stop talk.
  Bas, bas, keep quiet now, you are eating my head.
  I'd rather be left on my own just now, if it's all the same.
  Rack off, I'm not in the mood.
  I can't cope with one more voice today, please just stop.
  Spare me the rest of the lecture.
  Oi, button it.
  I don't mean to be rude, but I need you to quit talking.
goodbye: |
  That's our Tracey at the door, so I'll say ta-ra.
  Good luck now, and safe home.
  Okay then, I will take your leave, we shall talk tomorrow.
  Alright, heading to my exam, later.
  Hooroo, darl, I'm off to bingo.
  Well, I shall turn in. Good night to you.
  There's the church van. You have a blessed day, now.
  That's me away, see ye the morra.
  It was so kind of you to call. Goodbye, dear.
  Got to run for the bus, byeee.
  They're wheeling me out, kid. See you around.
  Walk good, my friend, till next time.
  Good, good talk. Bye now.
  Chalo, I'm leaving for class, see you in the evening.
  Nos da, bach, see you in the morning.
  Righto, that's me discharged, catch ya.
  I'll let you go, so. Bye, bye, bye bye.
  Let us leave it there for today. Until Thursday.
  Be lucky, mate, I'm off.
  Welp, I suppose I'd better get going. Take care now.
greeting: |
  Ey up, it's you again.
  God bless all here, good morning to you.
  Namaskaram, good morning, Mitra.
  Yo, what's up, robot?
  G'day, sunshine.
  Ah, good afternoon, old chap.
  Well, hey there, sweet pea.
  Awright, wee man?
  Cooee! Hello, dear.
  Hiya, you awake?
  Hey, Buddy. Yeah, you, over here.
  Wah gwaan, Robbie?
  Hel, hello. Morning.
  Hello, hello, are you listening?
  Bore da, is that you there?
  Morning, tin man, how's it going?
  Howya, Pepper, it's only me.
  Good evening, Misty. Here we are again.
  Wotcher, me old china.
  Oh, hi there, nice to see you.
time: |
  Has it gone two yet? She said she'd be here at two.
  What hour of the night is it at all?
  What is the time now? My watch is with my son.
  Oh crap, I fell asleep, how late is it?
  Got the time on you, darl?
  What time do you make it? I believe my watch is slow.
  Is it ten o'clock yet, baby?
  Whit time's it, pal?
  It's very dark. What o'clock is it, please?
  My phone's died, what's the time?
  What time you got? I been lying here forever.
  Is what time now?
  The, um. Time. Now. What is it?
  How much is the time, bro?
  I can't make out the hands any more, tell me the time, will you?
  Just woke up and no idea what time it is, help us out.
  What time is it now? I've to write down this feed.
  How's the time going, son, is it five yet?
  Say, is it past noon already?
date: |
  Is it Wednesday today or have I lost a day?
  Are we into October yet?
  Today's date is what? I must put it on this form.
  Wait, is today the twelfth or the thirteenth?
  What day are we up to, darl? They're all the same in here.
  I'm heading a letter. The date, please.
  It is Sunday today, isn't it, sugar?
  What year is it now, dear? I've got in a muddle.
  Hang on, what's the date? I think my essay's due.
  How long was I out, what day is this?
  Is which month we in now?
  Today. Monday? Tuesday? Which?
  Which date is it today, I have to fill the lab record.
  What day of the month have we got, bach?
  Is it Friday yet, mate? I've lost track.
  I genuinely couldn't tell you what day of the week it is, do you know?
  The neurologist is bound to ask, so what is today's date?
  Here, what year are we in?
  Now, would today be the first of March?
name: |
  What do they call thee, then?
  And what name did they put on you?
  May I know your good name?
  So do you have like a name, or what?
  What do you go by, darl?
  I don't believe we've been introduced. You are?
  Now tell me your name again, baby, it's slipped my mind.
  Who are you when ye're at hame?
  I'm Edith. And who might you be?
  I can't keep calling you robot, what's your actual name?
  I'm Sal. You got a name?
  What them call you, young fella?
  Me, Martin. You? Name?
  Myself Rohan, and your name is?
  I don't know that voice. Who am I speaking to?
  What do I call ya, mate?
  Is it Pepper or Poppy you're called?
  How do you prefer to be addressed?
  What's your moniker, then?
  I never did get your name, hon.
what: |
  So what are you for, exactly?
  Is it a machine you are, or is there a fella inside?
  What all things are you able to do?
  Are you basically ChatGPT on wheels?
  What sort of a contraption are you, anyway?
  State your function. What are your duties here?
  Is that a real live person talking to me?
  Whit use are ye, whit dae ye actually dae?
  Are you a little boy, or a sort of doll?
  Is someone controlling you or are you proper AI?
  So what are you, some kind of computer?
  Is what kind of thing you is?
  You. Real? Or, or machine?
  What features do you have, just give an overview.
  I can't see you, see. Are you a person or one of those robots?
  Go on then, what are you good for?
  What kind of stuff can you help with, so?
  I should like to know what manner of entity I'm conversing with.
  You ain't human, are ya?
  They just parked you here and didn't explain. What is it that you do?
someone: |
  Get one of the lasses, I need to spend a penny.
  Is there anyone about would give me a hand out of this chair?
  Please call the sister, this drip bottle is finished.
  Can you get somebody from the front desk to come over here?
  I'm busting for the loo and I can't get there on me own.
  Have an orderly step in, would you? I need help with my buttons.
  Tell one of those aides I'm ready to be put in my wheelchair.
  Gie the nurse a shout, I'm wanting back tae ma bed.
  I've made myself a bit wet. Could the lady come?
  Is there any staff around? I need a person to come and help me with this.
  Nurse! Hey, nurse! I need the bedpan.
  Beg you call the carer come, I want to wash.
  Toilet. Need, um. Help, toilet.
  Ward boy is there outside? Send him in, please.
  I need somebody's arm to get me to the dining room.
  Grab us a nurse, mate, I've slid down the bed and can't shift meself.
  Could you get the midwife in? I can't lift her out of the cot.
  I would like whoever is on duty to come and see me.
  Where's that girl got to? I want her in here to do me shave.
  No rush, but could somebody come unhook me so I can use the restroom?
ring: |
  Give our Tracey a bell and see if she's set off.
  Would you get the brother in Castlebar on the phone for me?
  Please give a missed call to my son in Bangalore.
  Text my mom that I'm coming home Saturday.
  Can we do one of those video calls with the grandkids in Perth?
  Put me through to my solicitor.
  Call Pastor Greene's house and tell him I'll be late.
  Phone ma daughter, I've a bone tae pick wi' her.
  Would you telephone Mother? She'll be wondering where I am.
  Email my tutor and say I'm ill, please.
  Get my wife on the horn, she's got my insurance card.
  Send a message to my sister in Kingston, say happy birthday.
  Wife. Jan. Phone her. Please.
  WhatsApp Papa that I have reached the hostel.
  I'd like you to write to my niece in Cardiff, to thank her for the slippers.
  Shoot the boss a text, tell him I'm off for six weeks.
  Will you ring Cian and tell him to bring in the car seat?
  Drop my editor a line to say the proofs are late.
  Get me brother Ron on the blower.
  Could you try Dale's cell and let him know I'm about done?
remind: |
  Don't let me forget to give Tracey that birthday card when she comes.
  Give me a shout at six so I don't miss the Angelus.
  Kindly remind me after lunch to take the calcium tablet.
  Power nap. Wake me in twenty.
  Give us a nudge at quarter to three, I've got the hairdresser.
  Reveille at oh six thirty tomorrow, please.
  When it gets to be four, you tell me it's time for my eye drops.
  Mind me tae put ma line on before the two o'clock race.
  I shall forget the hymns. Will you tell me when it's time to go?
  Do a twenty-five minute timer, I'm going to actually focus.
  Tomorrow morning, remind me to ask the doc about the salt.
  Set the alarm for five, the cricket start early.
  Exercises. Three o'clock. Remind me.
  Keep one alarm for four a.m., and another for four fifteen.
  Jog my memory on Friday about phoning the optician.
  Time ten minutes for this ice pack, would ya?
  Ping me in three hours for the next feed.
  I need prompting at noon to return that library book.
  Knock me up at seven, I can't be late for the market.
  Can you beep at me every hour so I remember to drink water?
look: |
  Can you see where I've put me teeth?
  Is there rain forecast for Mayo tomorrow?
  Just read what is written on this tablet strip, the print is very small.
  Check if it's gonna snow tonight.
  Have a squiz at this, is me cardie on inside out?
  Let's have this morning's headlines.
  Look here and tell me if my hat's on straight.
  Whit's in the news the day?
  I can't find my handbag. Can you see it anywhere?
  Can you spot my other earbud? It's on the floor somewhere.
  What's it say on that whiteboard over there?
  Check the weather for me, it going be cold outside?
  This card. Words, can't. You read it.
  See once whether my charger is lying under the table.
  A letter's come, bach. I'll hold it up and you tell me what it says.
  How hot's it getting out there this arvo?
  Can you see from there if her eyes are closed?
  Would you see whether my spectacles are on the windowsill?
  Have a butcher's out there, is that window shut?
  Take a peek at this menu and tell me what the soup is.
bring: |
  Mash us a pot of tea, love, I'm parched.
  Hand me over the stick there.
  Get me one tumbler of hot water, please.
  Could you grab me a Red Bull from the fridge?
  I'd kill for a cuppa and a Tim Tam, if you're offering to fetch them.
  A small whisky and soda, if you'd be so good.
  Carry my Bible over here to me, sugar.
  Gonnae make us a piece and cheese?
  May I have my blue shawl? Would you fetch it down?
  Make me some toast, I've not eaten all day.
  Go get me a real coffee, not this dishwater.
  Fix me a little cornmeal porridge, nuh.
  Drink. The, the cup. Bring here.
  Make one Maggi for me, yaar, mess is closed.
  Pop and get a hot water bottle for me, there's a good one.
  Chuck us that remote, mate.
  Would you pass me a nappy out of the bag?
  Bring me the green volume from the second shelf.
  Nip and get us me slippers.
  Any chance you could get me one of those warm blankets?
task: |
  Shut them curtains, sun's right on the telly.
  Put on a bit of Big Tom there.
  Off the light and on the fan, please.
  Order me a large pepperoni from Domino's.
  Go on, show us your dance moves.
  Book me a taxi for eleven hundred hours.
  Play me some Mahalia Jackson while I get dressed.
  Stick the racing on, pal.
  This door won't go. Would you open it for me?
  Plug my laptop in, it's on two percent.
  Crank the head of this bed up a little.
  Turn up the heater, man, this room cold.
  Telly. Off. Switch it off.
  Take a printout of this assignment, two copies.
  Turn the wireless down for me, will you?
  Give us a high five, big fella.
  Could you rock the cot for a minute?
  Kindly clear away this tray and wipe the table.
  Give the floor a sweep before the guvnor gets in.
  Would you lower those blinds about halfway?
