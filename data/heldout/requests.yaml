# Model-written without sight of the examples. Any line that is also among them has been left out.
repeat: |
  Say that again, dear.
  I didn't catch the last bit.
  Could you repeat the question, please?
  The trolley went past just then and I missed all of that.
  Run that by me one more time.
  I beg your pardon, I was miles away, what were you saying?
  Once more, please.
  Hang on, what was the second thing you said?
  Would you mind going over that again?
  Eh? Didn't get that.
  I got the beginning but not the end.
  Sorry, I was coughing, can you start that over?
  Please, again, I did not understand the words.
  Huh? What'd you say?
  Tell me that again so I can write it down.
  Wait, you cut out for a second, what came after the garden part?
  I'm afraid that went straight past me, let's have it again.
slower: |
  Slow down a bit, love.
  You're talking too fast for me.
  Not so quick.
  Goodness, you do gabble.
  Take your time, there's no need to rush your words.
  My English is not so good, please talk slow.
  Whoa, you're going a mile a minute.
  A little slower would help.
  All your words run together at that speed.
  Can you leave a bit more space between the words?
  Steady on, one word at a time.
  Would you drop the pace a little when you talk?
  You sound like a racing commentator, ease up.
  Slower, please.
  My old brain doesn't go as fast as you speak.
  Is there a way you could talk at about half that speed?
  That's better but it's still a bit quick.
  Don't rattle it off like that.
  I'd follow you better if you didn't talk so rapidly.
  Nice and slowly now, so I can take it in.
faster: |
  Speed it up, would you?
  You speak awfully slowly.
  You needn't drag every word out, I'm not daft.
  A bit quicker, please.
  Pick up the pace, pal.
  I'll be a hundred by the time you finish a sentence.
  You can go faster than that, I can keep up.
  That's too slow now.
  Could you increase your speaking rate a little?
  Why do you talk at a snail's pace?
  Come on, spit it out quicker.
  There's no need to speak so slowly for my sake.
  Faster, please.
  I'd prefer it if you spoke more briskly.
  You sound like a record on the wrong speed, hurry it along.
  Your speech is kind of sluggish, can you bump it up?
  Don't dawdle over your words so.
  I'm nodding off between your words, get a move on.
  Talk quicker, hen, I understand you fine.
  It's painfully slow, the way you talk.
  Is that as fast as you can speak? Try a bit more.
louder: |
  Speak up, dear.
  I can hardly hear you.
  Could you be a bit louder?
  You'll have to shout, I haven't got my hearing aids in.
  Don't whisper, I'm deaf on this side.
  Louder, please.
  Your voice is too soft for me.
  Can you raise your voice a little?
  I can't hear you over that television.
  You're like a little mouse, give it some welly.
  A bit more volume would be good.
  Still too quiet.
  Would you mind talking up? My ears aren't what they were.
  Please make your voice more strong, I hear badly.
  It's kind of hard to hear you from over here.
  Talk as loud as you can for me.
  Why are you speaking so quietly?
  Turn yourself up a notch.
  I'm straining to hear every word you say.
  Come on, project, like you're talking to the back row.
quieter: |
  Could you lower your voice, please?
  Turn yourself down a bit.
  Keep it down, Elsie's asleep.
  A little softer, dear.
  You're awfully loud this morning.
  Can you whisper? I don't want the whole lounge hearing.
  Volume down, please.
  Your voice is booming in my hearing aid.
  They'll hear you at the end of the corridor, talk lower.
  Would you speak more quietly?
  That's still a bit too loud for me.
  Blimey, you're like a foghorn.
  Could you take the volume down a couple of notches?
  Softly, please, it's late.
  You don't have to bellow, I'm right next to you.
  Please, less loud.
  Carry on, but a wee bit quieter.
stop: |
  Stop talking, please.
  Oh, be quiet.
  That's enough now.
  Go away, I'm not in the mood.
  Will you shut up?
  Give it a rest.
  I'd like some peace and quiet, if you don't mind.
  No more questions, thank you.
  Put a sock in it.
  I just want to be left by myself.
  Could you not talk while I'm watching this?
  Enough of your chatter.
  Okay, you can stop there.
  Clear off, will you?
  Please let me be.
  You're getting on my nerves, zip it.
  I'd rather sit here without you going on at me.
goodbye: |
  Goodbye, dear.
  See you tomorrow.
  Cheerio then.
  Well, I'm off to my lunch, nice talking to you.
  Bye for now.
  Ta-ra, love.
  I'd best be going.
  That's all for today, thanks very much.
  It's been lovely, we'll talk again soon.
  Take care of yourself, see you next week.
  I'm going to turn in, good night.
  Okay, I think we're done, thanks, bye.
  So long, buddy.
  I'll let you get on, mind how you go.
  Right, I must dash, bingo's starting.
  Catch you later.
  Let's leave it there and pick it up another day.
  Thank you for the company, I go to my room now.
greeting: |
  Hiya, love.
  Hey, robot.
  Good afternoon to you.
  Yoo-hoo, over here.
  Oh hello, it's you again.
  Morning, sunshine.
  Evening.
  Hello, hello, are you awake?
  Howdy, little fella.
  Um, hi.
  There you are, good to see you.
  Ay up, duck.
  Psst, you, are you listening?
  Hello my friend, good day.
time: |
  Have you got the time, dear?
  Could you tell me the time, please?
  Is it three o'clock yet?
  My watch has stopped, what time do you make it?
  Has it gone twelve?
  Do you know what time it is?
  I've no idea what the hour is, have you?
  I dozed off, what's the time got to?
  Is it half past four already?
  I wonder what time it's getting to be.
  Give me the right time, would you?
  Quick time check?
  Is it still morning or are we past noon?
  What hour is it now, please?
  I need to set my watch, what's the exact time?
  You wouldn't happen to have the time on you?
  It must be nearly six, is it?
date: |
  What day is it today?
  What's the date?
  What year is it now?
  Could you tell me today's date, please?
  Is today the fourteenth or the fifteenth?
  Are we still in March?
  I'm writing a cheque, what date do I put for today?
  What day of the week have we got?
  Is it the weekend today?
  They're all the same in here, is it Sunday or Monday?
  Do you know what the date is, love?
  What's today?
  Which day we have today, please?
  It's not December already, is it?
  Tell me the day and the month.
  I can't think what year we're in.
  It feels like a Friday, is it Friday?
name: |
  Have you got a name, dear?
  What should I call you?
  I've forgotten your name, I'm sorry.
  I'm Dorothy, and you are?
  I don't think we've been introduced, who's this?
  How shall I address you?
  Remind me what your name is.
  Who's this little chap talking to me?
  So do you have a name or do I just say robot?
  How is your name, please?
  May I ask who I have the pleasure of talking to?
  What's your name when you're at home?
what: |
  What are you, exactly?
  Are you a real person?
  Is there somebody in there talking?
  What sort of things can you help with?
  So what's your job here?
  What on earth is this contraption I'm talking to?
  Are you one of those artificial intelligences?
  Is a human controlling you right now?
  Tell me what you're capable of.
  What use are you, then?
  Are you some kind of computer?
  I don't understand what you're supposed to be.
  What features do you have?
  You're not a real lady, are you?
  Are you a toy or what?
  Explain to me what kind of thing you are.
someone: |
  Can you get the nurse for me?
  Is there a carer about? I'd like one to come.
  Could somebody give me a hand with my cardigan?
  Fetch one of the girls, would you?
  I'd like someone to help me back to bed.
  Call a member of staff, please.
  I need to spend a penny and I can't go on my own.
  Would you ask whoever's on duty to pop in?
  I'm ready to get dressed now if anybody's free.
  Can someone come and wheel me to the dining room?
  My pad needs changing.
  Get the aide in here, please.
  I want a word with the nurse, it's nothing urgent.
  I've finished on the commode, tell them to come.
  I could do with a hand getting my shoes on.
  Could you get the researcher to come back in?
  Is anyone around who could come and sit me up a bit?
  Please, I want the carer to come to my room.
  I've spilt my juice on the sheets, I need somebody to change them.
  Give the staff a shout for me, love.
  I need taking to the bathroom.
ring: |
  Can you ring my daughter?
  Phone my son for me, please.
  Send a text to Julie and say I'm fine.
  I'd like to call my sister in Leeds.
  Get my brother on the phone.
  Could you email my grandson to say thank you?
  Give our Kevin a bell, would you?
  Can you do one of those video calls with my granddaughter?
  Message my wife that I'll be done by four.
  Would you write to my friend Pat and tell her my new address?
  Dial my niece's number.
  I want to speak to my solicitor, can you put me through?
  Let my daughter know by text that I need more wool.
  Try my son's mobile.
  Please telephone my cousin in Jamaica.
  Can you WhatsApp the family and wish them happy Diwali?
  Drop my nephew a line for me.
  Ring the vicarage and ask if he's coming Sunday.
  Any chance you could get hold of my Susan at her work?
  Leave a message on Tom's answerphone for me.
  Call home.
  I'd love to hear my boy's voice, could you phone him up?
remind: |
  Remind me to take my tablets at six.
  Set an alarm for seven tomorrow.
  Can you wake me in half an hour?
  Put a timer on for ten minutes.
  Don't let me forget the hairdresser on Thursday.
  Give me a nudge when it's time for bingo.
  Tell me when it gets to four o'clock.
  Could you remind me to ring my sister this evening?
  I need a reminder for my eye drops.
  Give me a shout at five to three, my programme's on.
  Time me for five minutes while I do my exercises.
  Would you jog my memory tomorrow about the birthday card?
  Let me know when twenty minutes is up.
  Set a reminder for my meeting at two.
  I'd like a wake-up call in the morning.
  Can you prompt me every hour to drink some water?
  I'm having a nap, don't let me sleep past three.
  Beep at me in a quarter of an hour.
  After lunch, remind me to ask about my laundry.
  Please make alarm for the evening prayer.
  I'll never think to charge my hearing aids, so tell me at bedtime.
look: |
  Can you see my glasses anywhere?
  Read this letter to me, would you?
  What's the weather going to be tomorrow?
  What's in the news today?
  Have a look at this photograph.
  Where's the remote got to, can you spot it?
  What does it say on this label?
  Check whether I've left the window open.
  Help me find my handbag, it's in here somewhere.
  Can you read what's on the menu board?
  Give me the headlines.
  Are my buttons done up straight?
  Look up the forecast for the weekend.
  Is this cardigan blue or green? I can't tell.
  Who's this card from? I can't make out the writing.
  See if my slippers are under the bed.
  Will I need a coat out there this afternoon?
  Take a look and tell me if the light's on in the bathroom.
  Can you check what's been happening with the election this morning?
  What do you think of this picture I'm holding, can you see it?
bring: |
  Could you bring me a cup of tea?
  Fetch my blanket, would you?
  Get me a glass of water, please.
  Make us a coffee.
  Pass me the tissues.
  I'd love a biscuit if you could get me one.
  Can you go and get my cardigan from my room?
  Hand me that newspaper.
  Any chance of a slice of toast?
  Bring my walking stick over here.
  Would you make me a sandwich?
  I could murder a cuppa, will you do the honours?
  Grab me a soda, would you?
  Another pillow, please, if you can carry one.
  Nip to the kitchen and get me a yoghurt.
  Can I have my reading glasses off the table, please?
  Be a dear and fetch my knitting.
  Fix me a hot chocolate.
  Please bring to me some warm milk.
  I want my slippers, go and get them.
  Could you rustle up some soup?
  Pour me a sherry and bring it over.
task: |
  Open the window, please.
  Can you switch the light off?
  Put the telly on.
  Give us a dance.
  Would you draw the curtains?
  Turn the heating up, it's chilly.
  Shut the door behind you.
  Order me a taxi for two o'clock.
  Change the channel to the snooker.
  Can you wave your arms?
  Turn the radio down a bit.
  Let's have some music on.
  Could you plug my phone in?
  Take this tray away.
  Spin round for me.
  Order some flowers online for my sister.
  It's dark in here, put the lamp on, love.
  Can you give me a high five?
  Move over a bit, you're in front of the screen.
  Water my geraniums, would you?
  Tidy up that table for me.
recall: |
  Do you remember what I told you yesterday?
  What did I say my daughter's name was?
  Do you remember my name?
  Did I tell you where I grew up?
  Can you recall what I did for a living?
  What was it I was telling you about last time?
  I told you my favourite flower, what was it?
  Have I mentioned my brother to you before?
  Let's see if you were listening, how many grandchildren have I got?
  You remember my dog, don't you?
  What have I told you so far?
  Do you still know when my birthday is?
  Remind me what I said about the wedding.
  Go on then, where did I say I met my husband?
  Have you forgotten how I take my tea?
  Tell me back what I told you about my mother.
  Which team did I tell you I support?
  What things have you got stored about me from our chats?
  Earlier I gave you the name of a book, do you have it still?
  You remember which village I am from?
  I said something this morning about my son, what was it?
forget: |
  Forget what I just said.
  Please don't remember that.
  Don't keep that bit about my son.
  Can you delete what I told you yesterday?
  I shouldn't have said that, pretend you never heard it.
  Forget everything you know about me.
  I'd rather you didn't store any of that.
  Scrub that last part, it's private.
  Erase our conversation, please.
  What I said about Maureen, put it out of your head.
  That's off the record, don't save it.
  I don't want you holding on to what I said about the money.
  Could you remove my address from your memory?
  Strike that from your notes.
  Don't make a note of that, will you?
  Let that go in one ear and out the other, I don't want it kept.
  I want you to forget I ever mentioned the divorce.
  Get rid of whatever I told you about my operation.
  Please, what I tell about my family, do not keep it.
  Is it too late to take that back? I'd like it rubbed out.
  Clear out all the things I've told you today.
none: |
  My daughter rang last night.
  The nurse came round early this morning.
  I had a lovely cup of tea after lunch.
  My husband always talked too fast.
  Time flies when you get to my age.
  I never forget a face.
  I remember when bread was fourpence a loaf.
  What's the capital of Australia?
  The man next door has his television on so loud.
  We used to go dancing every Saturday night.
  She said goodbye at the station and that was the last I saw of her.
  My mother's name was Violet.
  The teacher used to say, speak up, girl.
  I told him to shut up and he didn't like it.
  It rained the whole of our honeymoon.
  I found my glasses in the end, they were on my head.
  My son brings me grapes every Sunday.
  I'm getting slower on my feet these days.
  They keep showing repeats on the telly.
  Our first date was at the Odeon.
  I worked on the telephone exchange for eleven years.
  How do you make a good Yorkshire pudding?
  My sister can't remember a thing these days.
  Forgive and forget, that's what my mother said.
  I like having the window open at night.
  He gave me this ring in nineteen fifty-eight.
  The bus used to stop right outside our house.
  It's quieter here at the weekend.
  My granddaughter is building a robot at school.
  I say hello to everyone in the corridor.
  What would be a good name for a budgie?
  Wednesday is my favourite day because of the singing.
  I used to read to the children every night.
  Any advice for getting a better night's sleep?
  I could run faster than any boy in our street.
  The doctor asked me what day it was, the cheek of him.
  We had the time of our lives in Blackpool.
  I'm going to phone my brother myself later on.
  That song always reminds me of Harry.
  I forgot to eat my pudding, I was that busy talking.
  Someone left a lovely bunch of tulips in the lounge.
  I look forward to Fridays.
  Tell me something interesting about elephants.
  The sergeant would shout, louder, I can't hear you.
  My wife made the best apple pie in the county.
  I was a nurse myself, you know.
  I don't follow the news any more, it's too gloomy.
  He never said a word, just sat there quiet as anything.
  I'll never forget the day our Michael was born.
  Can you tell me a story?
  They've already been in to help me wash.
  My grandson texts so quickly with his thumbs.
  I hate goodbyes, always have.
  We had an outside toilet until I was twelve.
  The clock on the mantelpiece was a wedding present.
  Mabel keeps asking everybody what the time is.
  I stopped smoking forty years ago.
  Yes, I think so.
  No, not really.
  Thank you, that's very kind.
  I'm feeling a bit lonely today.
  Who wrote Pride and Prejudice?
  I planted some radishes in the raised bed.
  My son set up reminders on my phone and they work a treat.
  We wrote to each other every week when he was in Cyprus.
  I heard you perfectly well, I'm just thinking.
  Life was slower back then.
  What should I say to my daughter when she calls?
  They turn the lights off in the lounge at ten.
  I ordered the fish for tomorrow.
  The forget-me-nots are out in the garden.
  My neighbour said, fetch me my coat, as if I was her maid.
  I used to make all my own clothes.
  The weather was glorious for the fete.
  How long should you boil an egg?
  Mum used to call us in for tea from the back step.
  We opened the shop at seven every morning.
  She told me to leave her alone, so I did.
  This is my first time taking part in a study.
  I've got one of those smart speakers at home that sets timers.
  Give me a riddle to solve.
  My birthday's the ninth of June.
  The new girl speaks very softly, she's from Kerala.
  I looked after my mother for nine years.
  Why do leaves change colour in the autumn?
  The fire alarm test is always on a Monday.
  He asked me who I was, after fifty years of marriage.
  I enjoyed the music this afternoon.
  How do you say good morning in Italian?
  My memory isn't what it used to be.
  I don't need anybody, I can manage my own buttons.
  It took me a long time to settle in here.
  What can I do about a wilting orchid?
  My niece deleted all her photos by accident.
  The milkman used to bring it round with a horse.
  Let's play a word game.
  I said to him, do you remember our first house, and he laughed.
  I've been watching the birds on the feeder.
  It's hard to find a decent tomato nowadays.
  We rang the church bells for the coronation.
  I could listen to that story of hers again and again.
  Dad always told us to slow down and chew our food.
  In my country we drink the tea with lemon.
  Sorry, I do go on a bit, don't I?
  They named the baby after me.
