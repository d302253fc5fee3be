# Model-written.
none: |
  What do you mean by that?
  It's all repeats on the telly these days.
  My daughter says I repeat myself.
  Onions always repeat on me.
  I had to repeat a year at school.
  I'd marry him again tomorrow.
  Well, you can say that again!
  I didn't catch a single fish all summer.
  We didn't catch the last bus, so we walked.
  What was that film with the nuns and the mountains?
  Sorry, I was wrong about that, it was Leeds.
  Pardon my French, but he was a right sod.
  She said she'd come again in the spring.
  I'd love to see the sea one more time.
  What would you say to a man like that?
  I never understood what she saw in him.
  History repeats itself, doesn't it?
  I missed that dog for years.
  It's raining again.
  Never again, I said, never again.
  What was I saying?
  He tells the same story over and over.
  I heard what you said and I don't agree.
  The teacher made us repeat our tables every morning.
  How do you say thank you in Italian?
  Mum would clip us if we said what instead of pardon.
  I'm on a repeat prescription for those.
  Alfie, why do you say that?
  If I fail I'll have to sit the whole thing again.
  What she said to me doesn't bear repeating.
  After the fire we had to start from the beginning.
  I didn't get that job in the end.
  Sorry to hear that.
  I didn't hear from him for eleven years.
  Tell me another one.
  Who said that thing about fighting on the beaches?
  You know what, I think you've got a point.
  My knee's playing up once more.
  The doctor said it twice and I still couldn't believe it.
  Excuse me, that was a burp.
  I'll say it again, she was a saint.
  We lost the last bit of the jigsaw.
  What did Neil Armstrong say on the moon?
  I keep going over it again in my head at night.
  Please don't repeat this to my sister, but I hate that cardigan.
  Um, what was that stuff we used to put on the doorstep?
  Can you catch the same cold twice?
  That's what I said!
  My grandson wants the same book again and again, bless him.
  I'm a lot slower on my feet now.
  The doctor told me to slow down.
  He always drove too fast.
  The days go so slowly in here.
  You have to cook the dal slowly, that's the secret.
  Slow and steady wins the race.
  We had the last slow dance together.
  My granddaughter talks so fast I can't keep up with her.
  I can't keep up with the bills.
  The years have gone by too quickly.
  One day at a time, that's my motto.
  The physio says I should take my time on the stairs.
  She gave me a slow cooker for Christmas.
  Why are sloths so slow?
  My heart was going a mile a minute when he proposed.
  That lecturer rattles through the slides.
  I'm slowly getting better.
  We took the slow train to Madras.
  Things have slowed down at work.
  Not so fast, said the policeman, where's your licence?
  I was always a slow reader.
  They rush you through your dinner here.
  Life had a gentler pace back then.
  Do these tablets slow your pulse?
  My brother was a slow bowler for the county.
  I ate that too fast and now I've got hiccups.
  The wifi in the dorm is painfully slow.
  It all happened so quickly, the wedding and then the baby.
  He spoke very slowly after his stroke.
  I'm taking it easy this week.
  The kids are growing up way too fast.
  I kept yelling slow down, Frank, you'll have us in the ditch.
  I like a nice slow waltz.
  Should I take things slower with my girlfriend?
  Business was slow in the winter.
  Ah sure, I'm in no rush to go anywhere.
  They say crosswords slow the memory loss.
  Auctioneers talk ever so fast, don't they?
  We had two horses, and they were the devil to hold.
  I need to pace myself with this revision.
  Bit by bit I learned the language.
  Money goes too fast these days.
  I'm a bit slow this morning, didn't sleep.
  The French speak so quickly, I never managed a word on holiday.
  Robbie, is a tortoise slower than a snail?
  You had to slow right down for the roos at dusk.
  Mother used to gabble her prayers.
  He was never slow to put his hand in his pocket.
  I chew slowly on account of my teeth.
  The song was too fast for us to jive to.
  I could run faster than all the boys.
  What's the fastest animal in the world?
  I keep a fast every Tuesday.
  He got done for speeding outside Doncaster.
  The lift here is too slow.
  I wish Christmas would hurry up.
  How can I learn vocabulary faster?
  The foreman was always shouting hurry up.
  I was fast asleep by nine.
  My typing speed was ninety words a minute.
  You just have to get on with it, don't you?
  We won a cup for the quickstep.
  I had a quick wash and that was all.
  It's quicker by train.
  Time goes faster as you get older.
  I don't care for fast food.
  My hip is healing faster than they expected.
  The vicar took forever to get to the point.
  She was always quick with an answer.
  The baby wouldn't eat the spinach, she'd spit it out.
  We married in a hurry because he was being posted.
  Coffee makes my heart beat faster.
  Does exercise speed up recovery?
  He loved fast cars and slow horses.
  The afternoons do drag.
  I haven't got all day, she says to me, cheeky madam.
  Quick question, what's the capital of Peru?
  Faster, Grandad, faster, she'd squeal on the swing.
  The post is so slow nowadays.
  They picked up the pace in the second half.
  I watch my lectures at double speed.
  What's the speed of light?
  Bad news travels fast.
  My watch always ran a bit fast.
  You're quick, I'll give you that.
  I used to go for a brisk walk before breakfast.
  The sooner I'm home the better.
  That terrier was a snappy little thing.
  My tutor talks so slowly that half the class nods off.
  Nobody could shear a sheep quicker than my dad.
  We had to get a move on to beat the tide.
  Weeds grow faster than anything I ever planted.
  I have to be fasting for the blood test.
  The queue was moving at a snail's pace.
  They wished me a speedy recovery.
  Er, he was a fast bowler, my uncle, very quick.
  I get tired more quickly than I did.
  The mill sped up the looms and we all walked out.
  Is it faster to fly or drive to Chicago?
  I'm finally up to speed with chemistry.
  I was too shy to speak up at school.
  My husband was deaf as a post.
  I can't hear the birds like I used to.
  It's very quiet here on Sundays.
  He was a softly spoken man.
  Actions speak louder than words.
  My son didn't turn up.
  I had to turn up all his trousers.
  I never hear from my brother.
  Somebody has to speak up for the old folk.
  I got my hearing aids last spring.
  The sergeant kept bawling louder, I can't hear you!
  I laughed out loud.
  My grandson mumbles, they all do at that age.
  We had all twelve volumes of the encyclopedia.
  She never once raised her voice to us.
  I can hear you perfectly well.
  The house is too quiet without her.
  Why do people go deaf as they age?
  The crowd got louder and louder till he scored.
  I can't bear to hear about the war.
  You couldn't hear yourself think in the weaving shed.
  We had to whisper in the dormitory.
  I can barely hear my sister on the phone.
  My voice has got very faint with the Parkinson's.
  How do I speak up more in seminars?
  Something will turn up, it always does.
  That's lovely to hear.
  My blood pressure's a bit low.
  The choirmaster wanted the altos louder.
  The hairdresser gave it a bit more volume.
  You're quiet company, and I like that.
  Did you ever hear of Josef Locke?
  He whispered in my ear that he loved me.
  What's the loudest animal on earth?
  The lady next to me at dinner is hard of hearing.
  I can still hear my mother's voice.
  They've put the rent up again.
  Pepper, how do you work out the volume of a cylinder?
  We used to crank up the gramophone on the lawn.
  Well, that's a turn-up for the books.
  I told the priest he ought to speak up a bit.
  I'm only thinking out loud.
  I had my ears syringed on Monday.
  The pillows are too soft for me.
  It was my shout, so I got the beers in.
  Oh, for crying out loud, they lost again.
  We sang at the top of our voices all the way home.
  She won't hear a word against him.
  I hear what you're saying, but it isn't that simple.
  My neighbours are too loud.
  He wore very loud ties.
  I like a quiet life.
  My father was always shouting.
  I turned down a job in Canada.
  I couldn't keep my breakfast down.
  The dining room gets so noisy.
  She was the quieter of the twins.
  The thunder was deafening last night.
  They've lowered my dose.
  My roommate blasts his music till three.
  We had a quiet wedding, just the six of us.
  The librarian told us to keep our voices down.
  My wife snored loud enough to wake the dead.
  It's quieter on this side of the building.
  Cold wind hurts my ears.
  I shouldn't have yelled at the kids so much.
  We did the twist to Twist and Shout.
  I've been feeling a bit down.
  Why are cicadas so loud?
  It was all very hush-hush, what she did in the war.
  There's no need to shout, I told the receptionist.
  She turned him down twice before she said yes.
  The band at the reception was far too loud for me.
  Softly, softly, that's how you handle a horse.
  You have a nice gentle voice.
  The cockatoos make a heck of a racket.
  I kept quiet about it for forty years.
  His voice got lower when he was thirteen.
  The man across the hall shouts in his sleep.
  I'm trying to keep my weight down.
  Diwali crackers are too loud for my poor dog.
  My supervisor says I should tone down the conclusion.
  The village has gone quiet since the pit shut.
  Turn the gas down low and let it simmer, that's how I did it.
  I prefer a softer mattress.
  Have you heard of The Quiet Man, with John Wayne?
  He had a great booming laugh.
  The baby would only sleep if we spoke softly.
  Our Jean's a loudmouth, always was.
  How do I ask my flatmate to be quieter without a row?
  The pain's quietened down since lunch.
  Mam would bang the ceiling and yell turn that down.
  I've never liked loud people.
  We had a screaming match in the car park.
  Is loud music bad for your ears?
  I had a quiet word with the manager.
  It's nothing to shout about, but I passed.
  The sirens made me jump out of my skin as a girl.
  Things calmed down once the boys left home.
  I can't stop eating biscuits.
  I told him to shut up.
  The bus stop was right outside our door.
  It hasn't stopped raining all week.
  I stopped smoking in 1982.
  My sister never stops talking.
  I don't like being left alone at night.
  I never get enough sleep.
  We used to go away every August.
  This cough won't go away.
  They shut up shop when the supermarket came.
  How do I stop procrastinating?
  Don't stop, I'm enjoying this.
  We had two minutes' silence at the cenotaph.
  I quit my job and went to sea.
  Please don't leave me alone.
  I always get lost in that corridor.
  We'd stop at my auntie's for the weekend.
  She said leave me alone and slammed the door.
  We never had much but we had enough.
  The midges wouldn't stop biting.
  I've lived alone since Harold passed.
  Why has my son stopped talking to me?
  That shut him up, I can tell you.
  Nothing could stop her once she'd made up her mind.
  The nuns were forever telling us to be quiet.
  Should I stop seeing him?
  I can't switch off at night.
  The farmer shouted clear off and we ran.
  I could talk to you all day without stopping.
  What's the best way to stop hiccups?
  It doesn't bother me in the slightest.
  My brother's stopping by on Saturday.
  I gave up driving last year.
  Is a semicolon stronger than a full stop?
  The clock stopped the night Grandad died.
  Funnily enough, I was born there.
  We couldn't stop laughing.
  I'm sick of mince every day.
  I said to the salesman, that's enough, out you go.
  The physio says give the ankle a rest.
  They pulled out all the stops for my ninetieth.
  It's a non-stop flight to Delhi.
  You're not bothering me, pet.
  I wish these thoughts would stop.
  He needed some space, so he got an allotment.
  Buddy, I just can't stop worrying about the exam.
  We had to push off from the bank with an oar.
  I zipped it up and the zip broke.
  Keep talking, it helps.
  We never got to say goodbye.
  I hate goodbyes.
  I didn't have a good night, I was up four times.
  We had a good night at the bingo.
  He left without so much as a cheerio.
  Goodbye, Mr Chips was my favourite film.
  I'm off my food lately.
  My daughter's leaving for Australia in June.
  I used to take care of my mother.
  I see you like a joke.
  It was so long ago.
  How do you say goodbye in Japanese?
  We waved bye-bye from the platform.
  They gave me a lovely farewell party.
  I went to bed early and still couldn't sleep.
  She said see you tomorrow and never came.
  I've got to go to the dentist next month.
  I'm done with men.
  That's all we had, bread and dripping.
  I kissed her goodnight at the gate.
  My father worked for Tata Steel.
  I left school at fourteen.
  I don't want to go to bed yet.
  Don't go, I haven't told you the best bit.
  The baby's just learned to say night night.
  I can kiss that deposit goodbye.
  We'll Meet Again always makes me cry.
  I've finished my essay at last.
  He was home on leave when we met.
  I'm seeing the chiropodist later.
  The milk's gone off.
  Where does the word goodbye come from?
  When it's my time to go I want no fuss.
  Dad always said sleep tight, don't let the bedbugs bite.
  I want to go home to my own house.
  My grandson eats Cheerios by the handful.
  It was nice talking to my niece yesterday.
  We called it a day after thirty years in the shop.
  I must be going soft in my old age.
  Should I go and say goodbye to him before he moves?
  The last thing he said was ta-ra, chuck.
  I never sleep well in a strange bed.
  The hardest part was leaving the garden.
  Before I forget, Maureen's had twins.
  We were heading off to Galway when the tyre blew.
  India got a bye into the next round.
  I was signing off cheques all day in that job.
  They take good care of me here.
  I can see you now, with your little blue lights.
  The end of that book made no sense.
  Hello, I've had an awful day and I don't know where to begin.
  Good morning, I dreamt about my old school last night.
  Hi, can you help me understand fractions?
  Hey, guess what, I passed my driving test!
  Hiya love, my granddaughter's just had a baby boy.
  Morning, I hardly slept for worrying about the house.
  Hello dear, do you know any poems about the sea?
  G'day mate, who do you reckon was the best batsman ever?
  Namaste, I am missing my village very much today.
  Good evening, I've been thinking about my late wife.
  Hey Robbie, why is the sky blue?
  Hi there, I'm really stressed about my finals.
  Hello again, I've remembered the rest of that story.
  Afternoon, we had fish pie and it was stone cold.
  Howya, I'm after winning a tenner on the horses.
  Excuse me, how do you spell necessary?
  Oi, robot, tell us something funny about cats.
  Yo, my roommate ate all my food again.
  Hello Pepper, I feel rather lonely since my friend moved out.
  Good afternoon, I used to be a headmistress, you know.
  She never says hello in the corridor.
  My niece says hi.
  We saw Hello, Dolly in the West End.
  I had a good morning in the garden.
  I'm not a morning person.
  How do they say hello in Hawaii?
  He said good evening and raised his hat.
  I used to make my own greeting cards.
  We made hay all through July.
  My sugar's a bit high.
  I wake up at five every morning.
  The parrot could say hello, sailor.
  I never paid attention in geography.
  They made us very welcome in Cork.
  Are you there for other people too, or only me?
  I kept saying hello, hello, but it was a wrong number.
  It was a good afternoon, all told.
  I only read Hello magazine at the hairdresser's.
  Listen, I think I've upset my daughter.
  It was nice to meet her fiancé at last.
  Should I say hi to him or wait for him to speak first?
  The dog would greet me at the gate every evening.
  Ey up, you'll never guess who's getting divorced.
  Hi, um, so I had a fight with my mom and I feel terrible.
  Morning pet, did I ever tell you I sang on the wireless?
  Hey, what's a good topic for a history essay?
  Everyone said good day to each other in our town.
  Hello, hello, hello, says the bobby, what's all this?
  I wonder what's up with my brother lately.
  Well hello, I've got some good news about my scan.
  What time is my son coming?
  What time is lunch?
  What time does the bingo start?
  We had the time of our lives.
  Time flies, doesn't it?
  I've too much time on my hands.
  What's seven times eight?
  What time did the Titanic sink?
  My father mended clocks.
  They gave me a gold watch when I retired.
  Is it too late to learn the piano?
  What time should I go to bed before an exam?
  Have you got time for a story?
  I learned to tell the time when I was four.
  What's your favourite time of year?
  He was never on time for anything.
  We clocked on at six o'clock sharp.
  Times were hard then.
  What time do they bring the tablets round?
  How many hours of sleep do I need?
  She wouldn't give me the time of day.
  Do you know what time visiting finishes?
  Why do the clocks go back?
  A man asked me the time and that's how we met.
  It's about time they fixed that roof.
  I lose track of time when I'm painting.
  What's the best time to plant tomatoes?
  How long does it take to boil an egg?
  Tell me about the time of the Romans.
  The last time I saw Paris I was twenty.
  We played What's the Time, Mr Wolf in the yard.
  I was awake at three o'clock this morning.
  What time did I have my breakfast?
  Is time travel possible?
  Any tips on time management?
  It's nearly teatime and I'm not a bit hungry.
  I only worked part time after the children.
  Alfie, when's supper?
  My late husband was a signalman.
  How many minutes are there in a day?
  What time's my appointment, do you know?
  They say time heals but I'm not so sure.
  We had a cuckoo clock from Switzerland.
  I always did the Times crossword.
  In my time, girls were not sent to college.
  Who invented the clock?
  What a time we had at Butlin's!
  How much time should I spend on each question?
  I'm having a rough time at the moment.
  What time is Mass on a Sunday?
  What's the date of Easter?
  Our first date was at the pictures.
  I love date and walnut cake.
  What year did the war end?
  What day is my daughter visiting?
  What a day I've had!
  Sunday was always my favourite day.
  What month do the swallows come back?
  My passport's out of date.
  I've got a date on Friday and I'm terrified.
  When is Diwali usually?
  I was never any good at dates in history.
  Today's been a long day.
  Monday was washday.
  Have they set a date for the wedding, I wonder?
  What day does the hairdresser come?
  Why does February have twenty-eight days?
  It's my birthday today.
  What's for pudding today?
  One day's much like another.
  My date of birth is the ninth of May, 1938.
  The firemen did a calendar for charity.
  Which month is best for visiting Kerala?
  What is a leap year?
  It's been a year since she died.
  What date is Anzac Day?
  How was your day?
  Those were the days.
  I like to keep up to date.
  What day of the week was the moon landing?
  The due date for my assignment got moved.
  Dating apps are exhausting.
  We break the fast with dates and water.
  What shall we talk about today?
  Do you know what year Elvis died?
  I kept a diary every day for sixty years.
  That wallpaper looks so dated.
  The doctor asked me what year it was, the cheek.
  Which season do you like best?
  When's Thanksgiving, is it always a Thursday?
  We married in the month of June.
  It's not my day, is it?
  How did the days of the week get their names?
  I feel a bit brighter today.
  What's a good idea for a second date?
  Friday's fish day here.
  What date is my operation?
  Nineteen sixty-six, what a year that was.
  I'll remember that day as long as I live.
  My name is Margaret.
  I'm terrible with names.
  What's the name of that actor in Casablanca?
  I was named after my grandmother.
  You can call me Bill.
  What's a good name for a kitten?
  Who are the Beatles?
  Who are you supporting in the cup?
  What do you call a baby swan?
  They called me names at school.
  My maiden name was O'Rourke.
  What does the name Priya mean?
  Who was that woman at lunch?
  You've got a lovely name.
  Name three rivers in France.
  What's your favourite colour?
  I asked him his name and he went scarlet.
  Who do you think I should invite?
  What was Bombay's name changed to?
  His nickname was Chalky.
  They sew name tags in all our clothes.
  I hadn't a penny to my name.
  Who are you talking about?
  What are those little purple flowers called?
  She looked at me and said who are you, my own mother.
  Sometimes I don't know who I am any more.
  He introduced himself at a dance.
  What's the new carer called?
  You name it, I've grown it.
  Who is the president of Ireland?
  The house is in my wife's name.
  They always spell my surname wrong.
  What should I call my mother-in-law?
  What's your opinion of the royal family?
  Old what's-his-name from the butcher's has died.
  I used to watch Who Do You Think You Are.
  Can you guess my middle name?
  He made quite a name for himself in Sydney.
  Robbie, what was the name of Roy Rogers' horse?
  Who wrote Jane Eyre?
  Nobody's called me Dotty since I was a girl.
  Our boat was called the Mary Ellen.
  I know the face but not the name.
  My good name is Subramaniam, but friends say Subbu.
  Who's your favourite singer?
  We couldn't agree on a name for the baby.
  How should I introduce myself at the interview?
  What can you do, eh? That's life.
  What are you thinking about?
  What can I do about dry skin?
  She's a lovely person.
  I'm only human.
  My grandson has a toy robot.
  What are you supposed to wear to a christening?
  Is Sherlock Holmes a real person?
  I worked a sewing machine for thirty years.
  What would you do in my shoes?
  What is a black hole?
  Are you sure about that?
  Are you a cat person or a dog person?
  I never got on with computers.
  What can you do with leftover rice?
  What are tonsils for?
  I feel like a robot, doing the same thing every day.
  How does a fridge work?
  What is glass made of?
  Is my brother still alive?
  You're a real tonic.
  Robots took all the jobs at the car plant.
  I don't know what I'm for any more.
  He asked me what do you do, and I said I'm a welder.
  What are you like, you cheeky thing!
  How many bones are in the human body?
  I rang the bank and couldn't get a real person.
  There's not much I can do with these hands.
  What does an occupational therapist do?
  Are you pulling my leg?
  What skills should I put on my CV?
  I'm writing a paper on artificial intelligence.
  Those pearls weren't real.
  What kind of person would do that?
  You are clever.
  What can you tell me about Egypt?
  The washing machine changed my mother's life.
  I'm not a people person.
  What's the purpose of wasps?
  My nephew's a computer programmer in Bangalore.
  Are you fond of gardens?
  I'm still capable of making my own decisions.
  What are you getting at?
  She was a machine, up at five and never sat down.
  Who built the pyramids?
  Can you believe it, ninety-three!
  It's nicer to see them in person.
  What do you make of modern art?
  The Daleks used to frighten our Kevin.
  I'm a living, breathing antique, me.
  The nurse came this morning.
  I was a nurse for thirty-five years.
  The carers here are very kind.
  Someone sent me flowers.
  I don't need any help, I can manage.
  We had an outside toilet.
  My daughter's training to be a doctor.
  I need help with my algebra.
  I can't help laughing.
  Nobody came to see me at the weekend.
  Everybody needs someone to love.
  The night nurse is from the Philippines.
  I've already been to the loo, thanks.
  The neighbours would always lend a hand.
  I nursed my husband to the end.
  What does a district nurse do?
  It's nice to have someone to talk to.
  We're short of staff, they keep saying.
  A young lad helped me get dressed today.
  I was a carer for my mum.
  Matron ran that ward like a battleship.
  I never miss Call the Midwife.
  Someone told me it's going to be a hard winter.
  I pressed the buzzer last night and she came straight away.
  We had the bathroom done in avocado.
  There's no need to get anybody, I'm fine.
  I find it hard to ask for help.
  Can you give me a hand with this crossword clue? Five letters, a fruit.
  What could I give the nurses as a thank you?
  I got out of the chair by myself today.
  I had a lovely shower earlier.
  He married someone from Limerick.
  My aide is going on vacation next week.
  Who was Florence Nightingale?
  The doctor's pleased with me.
  I used to help out at the hospice shop.
  Is there anybody who really likes sprouts?
  They've already changed my bed.
  I was a shop assistant at Woolworths.
  My hands are just like my mother's.
  Should I go into nursing or teaching?
  There was a redback in the dunny once.
  Somebody's got a birthday, there was cake at lunch.
  The porter told me a good one yesterday.
  You've been a great help.
  When I had the twins I hollered for the nurse all night.
  It cost a penny to use the lavatory at the station.
  I need someone like my Albert, but they don't make them now.
  Sister Mary always has a smile for me.
  The staff did a pantomime for us.
  Should I ring her?
  My son rang last night.
  This was my mother's wedding ring.
  She never phones.
  I worked at the telephone exchange.
  We wrote to each other every week during the war.
  That rings a bell.
  I got a text from my granddaughter.
  He hasn't texted back and I'm overthinking it.
  I've a ringing in my ears.
  We had to walk to the phone box.
  I'll ring my sister myself after tea.
  Nobody writes letters any more.
  It was a close call.
  What should I say when I call my dad?
  I kept all his love letters.
  My nephew works in a call centre in Pune.
  They video call me from Toronto every Sunday.
  I spend too much time on my phone.
  Who invented the telephone?
  I used to ring the bells at St Mary's.
  Do you think it's rude to break up by text?
  The professor never answers her emails.
  I got a telegram from the Queen.
  We lost touch after she moved.
  I get these nuisance calls about my boiler.
  He said ring me when you get there.
  I don't want to phone him, he can phone me.
  My daughter sent me a postcard from Crete.
  Our number was Whitby two four six.
  I always wanted to write a novel.
  We drove the Ring of Kerry on our honeymoon.
  I left a message and she got back to me.
  I can't get on with contact lenses.
  The rent man used to call on Fridays.
  Is it too soon to message him?
  Tell me how to start a cover letter.
  Dad boxed, he was in the ring at sixteen.
  My wife could talk on the phone for hours.
  Stamps have got so dear, I hardly send cards.
  I told my son I was happy here.
  I wouldn't call her a friend exactly.
  The hospital phoned with my results.
  Why does Saturn have rings?
  I'm dreading that phone call.
  We had to book a trunk call and wait half the day.
  Mam sent me down for the messages.
  Alfie, do you reckon my brother will ring?
  My pen pal in Ohio and I have been writing since 1955.
  I think he got the message.
  That reminds me of Wales.
  You remind me of my grandson.
  The smell of lavender reminds me of Nan.
  My alarm didn't go off this morning.
  I remember the coronation.
  I keep forgetting things.
  Oh, don't remind me!
  It was a false alarm.
  I'm an old-timer now.
  My wife always had to remind me about birthdays.
  I never needed an alarm clock on the farm.
  They woke me up at six for my tablets.
  That scare was a real wake-up call.
  I'll never forget his face.
  The scar's a reminder of my motorbike days.
  We had an egg timer shaped like a hen.
  The fire alarm went during dinner.
  Remind me, who wrote Oliver Twist?
  Which reminds me, Doreen's moving.
  I've taken my pills already.
  How can I remember things better for exams?
  I hit snooze about five times.
  I got a reminder from the gas board.
  I used to have a shampoo and set every Friday.
  The jelly didn't set.
  Don't forget, I was only a child then.
  We had a grand wake for my uncle.
  I have to remind myself that he's gone.
  I don't need reminding how old I am.
  The knocker-up woke the whole street with a pole.
  Forget-me-nots are my favourite.
  In ten minutes he'd eaten the lot.
  It's alarming how prices have gone up.
  I tie a knot in my hanky so I don't forget.
  She never lets me forget that I burnt the turkey.
  My phone nags me with reminders all day.
  Does studying with a timer actually work?
  I wake up in the night and think about things.
  What does autumn remind you of?
  I forgot our anniversary once, only once.
  Countdown's my favourite programme.
  My memory isn't what it was.
  We set off at seven in the morning.
  Remember, remember the fifth of November.
  The heating was on a timer in my old flat.
  He was a two-timer, that one.
  Mum would say wake me in an hour and sleep for three.
  It's Remembrance Sunday that gets to me.
  Every photo is a little reminder of her.
  I look like my mother.
  I'm looking forward to the weekend.
  I used to read a book a week.
  I find it hard to make friends.
  The weather was glorious on our wedding day.
  I've got some news for you.
  I found my glasses, they were on my head.
  Look, I don't want to make a fuss.
  I'm a bit under the weather.
  I see what you mean.
  He was a good-looking fellow.
  The news is so depressing, I've given up on it.
  I had a check-up last week.
  Who will look after my cat?
  I always looked up to my big brother.
  My dad read the paper from cover to cover.
  Things are looking up.
  Have you ever read Dickens?
  What causes thunder?
  Lovely weather we're having.
  You look smart today.
  She could read tea leaves.
  My son lives in Reading.
  It took me years to find the right man.
  Looking back, I'd do it all the same.
  I got my pension check on Tuesday.
  What does a kingfisher look like?
  Can you see why I was upset?
  The forecast was wrong as usual.
  I'm looking for a summer job.
  The teacher read out my poem to the whole class.
  No news is good news.
  My room looks out on the car park.
  He was forever losing his keys.
  We went to see the lights at Blackpool.
  I've been searching for my birth mother for years.
  How do I find the area of a triangle?
  I try to look on the bright side.
  We had a red check tablecloth.
  I delivered newspapers as a boy.
  The monsoon came late the year I was born.
  She gave me such a look.
  What's a good book to read in hospital?
  Let me see, it must have been 1961.
  My niece showed me a picture of her new house.
  Look at me, rambling on.
  I can read you like a book.
  Do you like cold weather?
  I found out later he was married.
  I wish you could have seen my roses.
  My daughter brings me grapes every week.
  I was brought up on a farm.
  That brings back memories.
  I've just had a cup of tea.
  My mother made the best soda bread.
  You make me laugh.
  How do you make a proper masala chai?
  Our collie would fetch sticks all day.
  We had to fetch water from the pump.
  I don't get it.
  I can't make up my mind.
  Coffee keeps me awake.
  They bring the trolley round at three.
  I made all my own dresses.
  Give me a riddle.
  Can you make up a story about a fox?
  I always took him his tea in bed.
  What should I bring to a potluck?
  Money doesn't bring you happiness.
  I crocheted this blanket myself.
  I'm trying to drink more water.
  That old clock would fetch a fair bit now.
  I didn't like to bring it up.
  He never so much as made a sandwich in his life.
  Did you get my joke?
  I hope I pass the exam.
  We played pass the parcel.
  She looked very fetching in that hat.
  The nurse brought me an extra pillow.
  What's your favourite biscuit?
  I ran the bring and buy sale.
  It was always get me this, get me that, with my old boss.
  I got these slippers for my birthday.
  We had to make do and mend.
  Bring it on, I say.
  I take two sugars, always have.
  Is green tea good for you?
  Give me your honest opinion.
  The postman brought a parcel from Perth.
  I cooked for two hundred at the school.
  Make a guess how old I am.
  I can't bring myself to sell the house.
  I grabbed a burrito on the way to class.
  My best man gave a dreadful toast.
  Everything I wore was a hand-me-down.
  Robbie, what goes into a Christmas pudding?
  We used to carry the coal up three flights.
  I'm not thirsty, I've had plenty.
  April showers bring May flowers.
  Hospitals get me down.
  I used to dance every Saturday night.
  My father played the accordion.
  We opened the shop in 1958.
  I always sleep with the window open.
  I find it hard to open up to people.
  I'm thinking of switching my major.
  We were very close, my sister and I.
  I'm a light sleeper.
  There's nothing on the telly these days.
  I ordered the fish and they gave me chicken.
  We never locked our doors.
  The music was better in my day.
  Let's play twenty questions.
  She likes everything in order.
  Garlic is a real turn-off.
  I turn eighty in March.
  I cleaned offices for twenty years.
  Who sang Moon River?
  My granddaughter does Irish dancing.
  The carer's already drawn the curtains.
  We saw a play at the Abbey.
  They charge a fortune for parking.
  Dad went round turning off all the lights.
  I did my degree with the Open University.
  We listened to the cricket on the radio.
  How do you do the foxtrot?
  I'm a big fan of Dolly Parton.
  It's time I moved on.
  The twins used to switch places at school.
  My son orders everything online.
  The factory closed down in the eighties.
  We had no heating, just ice inside the windows.
  That's music to my ears.
  I've picked up a bit of Spanish.
  I played wing for the parish.
  It was a very moving service.
  My wife gave the best hugs.
  Why do bees dance?
  I had open heart surgery ten years ago.
  We took a taxi all the way to Brighton.
  Put the kettle on, that was Mum's answer to everything.
  I don't follow the football now.
  She led him a merry dance.
  When one door shuts another opens.
  I can't focus unless my desk is tidy.
  We swam the Channel as a relay.
  It was a tall order, but we did it.
  Hmm, what kind of music did people play in the twenties?
  I once shook hands with Nehru.
  The neighbour waters my plants while I'm in here.
  Yes.
  No.
  Okay.
  Thanks.
  Right.
  Go on.
  Oh really?
  Tell me a joke.
  Help me decide.
  What do you think?
  Do you like music?
  How are you?
  Yeah.
  Yep.
  Aye.
  Nope.
  Nah.
  Yes please.
  No thank you.
  Oh yes.
  Oh no.
  Mm-hmm.
  Uh-huh.
  Hmm.
  Um.
  Er, well.
  Oh.
  Ah, I see.
  Sure.
  Of course.
  Certainly.
  Absolutely.
  Definitely not.
  Maybe.
  Perhaps.
  I suppose so.
  I don't know.
  Dunno.
  Not really.
  Not sure.
  Sometimes.
  Never.
  Always.
  A little.
  Quite a lot.
  Not much.
  Not yet.
  All right then.
  Fine.
  Good.
  Lovely.
  Grand.
  Smashing.
  Brilliant.
  Cool.
  Awesome.
  Beauty, mate.
  Achha.
  Haan ji.
  Theek hai.
  Righto.
  Okey-dokey.
  Fair enough.
  Too right.
  No worries.
  You bet.
  Indeed.
  Exactly.
  Quite so.
  True.
  That's right.
  That's wrong.
  No, the other one.
  The first one.
  Both.
  Neither, really.
  Thank you very much.
  Ta, love.
  Thanks a million.
  That's kind of you.
  Much obliged.
  Bless you.
  You're welcome.
  I appreciate that.
  Thank you, Pepper, that helps.
  Good on you.
  Carry on.
  Keep going.
  And then?
  What happened next?
  Tell me more.
  Go ahead, I'm listening.
  Ah, go on so.
  Why?
  Why not?
  How come?
  Such as?
  Is that so?
  Is it?
  Did they?
  You don't say.
  Well I never.
  Fancy that.
  Goodness me.
  Blimey.
  Crikey.
  Wow.
  No way!
  Oh dear.
  What a shame.
  What a laugh.
  Ha ha.
  That's a good one.
  Very funny.
  How interesting.
  Seriously?
  You're kidding.
  Rubbish.
  Don't be daft.
  I doubt it.
  I agree.
  Me too.
  Me neither.
  Same here.
  If you like.
  I don't mind.
  Up to you.
  Whatever.
  Never mind.
  It doesn't matter.
  It depends.
  Could be.
  I hope so.
  I hope not.
  Makes sense.
  Got it.
  Understood.
  Sounds good.
  Yeah, nah.
  Och, aye.
  Yes, ma'am.
  No, no, no.
  Well, yes and no.
  Let me think.
  I can't remember.
  It's on the tip of my tongue.
  Anyway.
  So there you are.
  That's the way of it.
  Mustn't grumble.
  Not too bad.
  I'm fine, thanks.
  Fair to middling.
  Could be worse.
  A bit tired.
  I'm bored.
  I'm fed up.
  I feel sad.
  Pretty good, and you?
  Very well indeed.
  So-so.
  My mistake.
  I do apologise.
  That's all right, dear.
  Well done.
  I like you.
  You're sweet.
  In Glasgow.
  Three boys and a girl.
  Years ago.
  Eighty-seven.
  Blue, I think.
  With my sister.
  Porridge, mostly.
  Only the once.
  Know any good jokes?
  Tell us a story.
  Cheer me up.
  Say something nice.
  Give me a fun fact.
  Surprise me.
  Ask me a question.
  Quiz me on capitals.
  Test me on my French verbs.
  Can we do some trivia?
  Recite a bit of Wordsworth.
  Do you know a limerick?
  Make up a poem about rain.
  How about a word game?
  Knock knock.
  Who's there?
  I give up, what's the answer?
  Give us a clue.
  Another, please.
  A harder one this time.
  Let's have a natter.
  Talk to me for a bit.
  Keep me company.
  Can we chat about cricket?
  Let's change the subject.
  You pick a topic.
  Can I tell you a secret?
  Can I ask you something?
  I just need to vent.
  Guess what.
  Do you want to hear about my trip?
  Will you say a prayer with me?
  Talk me through some deep breaths.
  Help me think this through.
  Help me plan my revision.
  Help me choose between law and medicine.
  I need some advice.
  What should I do?
  Which would you choose?
  Was I wrong?
  Am I being silly?
  Is that normal?
  Do you agree?
  Any ideas?
  What do you reckon?
  What do you suggest?
  Is it worth it?
  What are the pros and cons?
  Soup or salad, which shall I have?
  Should I apologise?
  Be honest with me.
  Wish me luck.
  Tell me it'll be all right.
  How do I calm my nerves?
  Suggest a hobby for me.
  Recommend a film.
  Kindly explain photosynthesis.
  I have one doubt about thermodynamics.
  Can you give me an example?
  Explain inflation like I'm five.
  What does ubiquitous mean?
  What rhymes with orange?
  How far away is the moon?
  Who won the World Cup in 1970?
  How many ounces in a pound?
  What's fifteen percent of sixty?
  Where is Timbuktu?
  Why do cats purr?
  Tell me about elephants.
  Teach me a word in Welsh.
  Do you know anything about steam trains?
  What's the meaning of life?
  Do you like dogs?
  Do you enjoy our chats?
  Have you got a favourite song?
  Have you ever been to Ireland?
  Do you believe in ghosts?
  What makes you happy?
  Would you like to travel?
  Are you keen on sport?
  Do you like me?
  What about you?
  How are you feeling?
  Are you keeping well?
  How have you been getting on?
  Did you have a nice weekend?
  And how's yourself?
  Are you happy here?
  Yes, I'd like that very much.
  No, I don't think I ever did.
  Okay, let's try it.
  Right, where were we?
  Oh, I didn't know that.
  Well, um, sort of.
  Yes, Robbie, that's it.
  No, love, not that I know of.
  Thanks, I feel better now.
  Go on then, just a short one.
  Ooh, that sounds nice.
  Ah, the poor thing.
  God love her.
  Touch wood.
  Fingers crossed.
  Please God.
  Heavens, no.
  Not on your life.
  By all means.
  I should think so too.
  You might be right.
  I hadn't thought of that.
  Good question.
  Hard to say.
  More or less.
  Nothing special.
  Same as usual.
  Totally.
  Ugh.
  Oops.
  Phew.
  Aww.
  Yay!
  Arre wah, very good.
  Fair dinkum?
  Deadly, so it is.
  Well, I'll be darned.
