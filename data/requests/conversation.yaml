# Model-written.
none: |
  yes it is
  Yes, I did.
  Yes, very much so.
  yeah I guess
  Oh aye, every week.
  No, I haven't.
  no not today
  No, she wasn't.
  Not really, no.
  not as such
  Not particularly.
  Not since I was a lad.
  Not half!
  Now and again.
  once or twice
  Most days.
  Hardly ever.
  I used to.
  I would, yes.
  I expect so.
  i don't think so
  I couldn't say.
  I haven't the foggiest.
  Search me.
  Probably.
  Possibly, possibly.
  kind of
  In a way.
  Just about.
  Near enough.
  That's the one.
  Spot on.
  that's it exactly
  Correct.
  Not quite.
  Far from it.
  Quite the opposite.
  go on then
  Do go on, dear.
  Yes, and?
  So what did he do?
  I'm with you.
  I follow.
  mm yes
  Oh, right you are.
  Ah well.
  oh I see now
  Is that a fact?
  Does it really?
  Were they now?
  You never!
  Good heavens.
  Oh my days.
  Lord have mercy.
  Oy vey.
  Ay, Dios mío.
  Well, there's a thing.
  Who'd have thought it?
  How lovely.
  how awful
  That's a pity.
  Poor soul.
  Serves him right.
  Quite right too.
  Hear, hear.
  Amen to that.
  Inshallah.
  Ain't that the truth.
  You're telling me.
  Tell me about it!
  I'll say.
  You said it.
  Say no more.
  Enough said.
  Stop it, you'll make me blush.
  Oh, give over, you flatterer.
  Get away, is that true?
  Shut up, no way, that's amazing!
  Fine by me.
  suits me
  May as well.
  Why ever not.
  I'd rather not say.
  Either will do.
  The second, I think.
  All of them.
  none at all
  Two, both girls.
  Swansea.
  A plumber.
  About forty years.
  On a Tuesday.
  In nineteen fifty-two.
  Half past six, usually.
  Milk, no sugar.
  My mother's side.
  Just the cat.
  Roses, mainly.
  By boat.
  hang on it'll come to me
  Wait, I'm thinking.
  Now let me see.
  Be that as it may.
  Such is life.
  It can't be helped.
  No harm done.
  Don't worry about it.
  Thank you, dear.
  thanks ever so much
  Ta very much, duck.
  Cheers for that.
  Many thanks.
  Thank you kindly.
  Thanks for listening to an old woman.
  thank you for the story
  Thanks, that was a good laugh.
  Thank you for asking.
  That's very thoughtful of you.
  I'm obliged to you, sir.
  Gracias, mi amor.
  Shukriya, beta.
  Diolch, bach.
  You've cheered me up no end.
  Thanks, I'll give that a try.
  Thank you for being so patient with me.
  thanks for explaining it
  That's put my mind at rest, thank you.
  Bless your heart.
  Thanks for the advice, I needed it.
  I'm grateful for the company.
  Thank you, and now I've another question.
  Nice of you to say so.
  Thanks, that's just the right volume.
  Thank you, that's a much easier speed.
  Don't mention it.
  My pleasure.
  Any time, love.
  I'm all right, ta.
  not so bad thanks
  Can't complain.
  Oh, ticking along.
  Still here!
  Still above ground.
  Bearing up.
  I've been better.
  A bit stiff, but otherwise fine.
  Right as rain.
  Fit as a fiddle.
  Tired, to tell you the truth.
  bit low today
  Much better than yesterday.
  Up and down, you know.
  Oh, the same old aches.
  I'm blessed, baby, and how are you?
  Doing great, thanks for asking.
  Champion, pet.
  No' bad, hen.
  I'm grand altogether.
  By God's grace I am keeping well.
  Slow, but getting there.
  Full of cold.
  A bit homesick.
  All the better for seeing you.
  I slept like a log.
  Full up after that dinner.
  Happy as Larry.
  Oh, muddling through.
  Not bad for ninety-four.
  Grumpy, if you must know.
  Today is good, yesterday not so good.
  i'm okay just a bit quiet
  Fine, fine, and yourself?
  I've had a lovely morning, thank you.
  What's your favourite flower?
  Do you prefer the seaside or the hills?
  what do you think of opera
  Do you think people were kinder years ago?
  Who's better, Sinatra or Dean Martin?
  Do you believe in luck?
  What's your view on tattoos?
  Would you go to the moon if they asked you?
  Do you think animals go to heaven?
  Which is nicer, crumble or trifle?
  Jam first or cream first, where do you stand?
  Have you a favourite poem?
  What do you like about autumn?
  do you think money makes people mean
  What would you buy if you won the pools?
  Do you reckon there's life on other planets?
  Are you a fan of Westerns?
  What's the best film ever made, in your opinion?
  Do you think children have it too easy?
  Is it better to be clever or kind?
  What do you make of these electric cars?
  Do you find history interesting?
  If you could be any bird, which would you be?
  What's your idea of a perfect day?
  Do you think I'm too old for romance?
  Would you say Churchill was a good man?
  how do you feel about spiders
  Don't you think weddings have got silly?
  Which country would you most like to see?
  Do you think marriage is still worth it?
  What's the funniest word you know?
  Who do you fancy for the Grand National?
  Do you like the name Florence?
  Are you more of a morning sort or an evening sort?
  Do you think a man should do his own ironing?
  What's your favourite day of the week?
  Do you ever get bored of us lot?
  Do you approve of fox hunting?
  Is Shakespeare overrated?
  What would you have for your last meal?
  What's the capital of New Zealand?
  How tall is Ben Nevis?
  who painted the Mona Lisa
  How many wives did Henry the Eighth have?
  Why is the sea salty?
  How long do elephants live?
  Where do swifts go in winter?
  What language do they speak in Brazil?
  How many shillings were in a guinea?
  Who was the first man up Everest?
  When did rationing finish?
  What year did Kennedy get shot?
  what date was D-Day
  What day is St Patrick's Day?
  Which month has the longest day?
  When did we go decimal?
  What time of night do owls hunt?
  How does a sundial tell the time?
  Why is it called Greenwich Mean Time?
  How many weeks are in a year?
  How fast can a greyhound run?
  How fast did Concorde go?
  How loud is a lion's roar?
  Why does sound travel slower than light?
  What's the difference between a frog and a toad?
  Is a tomato a fruit?
  Where does tea come from originally?
  Who was Earl Grey?
  What's marzipan made from?
  How do homing pigeons find their way?
  Who played Scarlett O'Hara?
  What was the name of Nelson's ship?
  What do you call a group of crows?
  Which is the longest river in Africa?
  When did Jamaica get independence?
  How deep is the Atlantic?
  what's twelve twelves
  How do you spell rhododendron?
  What does serendipity mean?
  What's the French for butterfly?
  Why do leaves change colour?
  Do fish sleep?
  What makes bread rise?
  Who discovered penicillin?
  How many players are in a rugby league team?
  What's the stone for a fortieth anniversary?
  What are the seven deadly sins?
  Is Pluto still a planet?
  How does a hearing aid work?
  What is arthritis exactly?
  Why do we get wrinkles?
  Who came after Queen Victoria?
  What's seventy Fahrenheit in the new money?
  How did they build Stonehenge?
  Who composed the Messiah?
  Tell me a joke about doctors.
  got any jokes
  Make me laugh, I dare you.
  Give us a clean one I can tell the vicar.
  Do you know any Christmas cracker jokes?
  I could do with a giggle.
  Tell me a different joke, I knew that one.
  One more joke, go on.
  Have you got a quick one about golf?
  Let's hear your worst pun.
  Tell me a story about the sea.
  I'd like a ghost story, not too frightening.
  can I have a bedtime story
  Spin us a yarn.
  Make up a tale with a donkey in it.
  Tell me a love story with a happy ending.
  Do you know the one about the hare and the tortoise?
  Tell me an Anansi story like my granny did.
  Could you tell the story of Ruth and Naomi?
  Give me a tongue twister.
  Set me a puzzle.
  Ask me some questions about old films.
  Say the twenty-third psalm for me.
  Could you make up a verse for a birthday card?
  Tell me something I don't know.
  Give me a proverb and I'll finish it.
  Describe a walk in a bluebell wood.
  Shall we play I went to market?
  Tell me something cheerful about penguins.
  Give me a thought for the day.
  How do I make friends at my age?
  What should I get my great-grandson for his christening?
  Should I tell my daughter I don't like her husband?
  any advice for getting off to sleep
  How can I keep my mind sharp?
  What do I say to someone who's just lost his wife?
  Do you think I should join the choir?
  How do I patch things up with my sister?
  Is it wrong to have a favourite grandchild?
  Ought I to lend him the money?
  What's the best way to keep an orchid alive?
  How do I get out of bingo without offending anyone?
  What could I do to pass a wet afternoon?
  Should I wear the navy or the green?
  How do you get a tea stain out of linen?
  I need ideas for a speech at my granddaughter's wedding.
  What would you advise, keep the piano or sell it?
  How can I be less impatient?
  Help me work out what to say to my son.
  Is it daft to start painting at eighty-five?
  What's a polite way to tell someone they talk too much?
  How do people cope with being widowed?
  The time goes nowhere when the children visit.
  We were up at half four for the milking.
  I was born at ten past midnight, in a snowstorm.
  Dinner was on the table at twelve sharp or there was trouble.
  it took me a long time to settle here
  The pubs shut at half ten in those days.
  I've no notion of time when I'm knitting.
  Four o'clock is when I miss him most.
  There was a time I could walk twenty miles.
  The first time I flew I was sixty.
  My uncle did time in Strangeways.
  You could set your watch by that postman.
  We met under the clock at Waterloo.
  That grandfather clock came from my wife's people.
  I did the two till ten shift for years.
  It was gone eleven before I dropped off.
  Third time lucky, I told her.
  I've all the time in the world now.
  We won it in extra time.
  The nights are drawing in.
  He took his time proposing, nine years.
  An hour with her feels like a week.
  It's a waste of time arguing with Stanley.
  I like this time of the evening.
  I know what time it is, I'm just not sleepy.
  My watch was a present from the railway.
  Next time I'll have the soup.
  We'd get time and a half on Saturdays.
  It's five past two and they're still clearing lunch.
  Once upon a time I had red hair.
  We were married on the twelfth of April.
  My birthday falls on a Sunday this year.
  Today would have been our diamond wedding.
  it's Thursday so it'll be mince
  I came over in sixty-one with one suitcase.
  January always feels the longest month.
  Wednesday was half-day closing.
  They've put the date back for the summer fair.
  He stood me up on our second date.
  That chapel dates from Norman times.
  We only had dates at Christmas, in a long box.
  I've been here two years come October.
  Tomorrow's the anniversary of Dad's death.
  The year of the big freeze we couldn't open the door.
  Saturday was pay day and Monday we were broke.
  She crosses the days off on her calendar.
  I can't believe it's nearly Christmas again.
  Yesterday was a better day.
  The date's engraved inside the ring.
  I was demobbed on the first of March.
  It feels like a Sunday, everything's so still.
  This year has flown.
  My son was due in May and came in April.
  Today we did chair yoga.
  Eid came in winter the year we arrived.
  The presses were so loud we all learned to lip-read.
  My mother had a voice like a foghorn.
  Dennis has his telly up full blast all evening.
  I was the quiet one of the family.
  it's nice and peaceful in the conservatory
  The louder he got, the less we listened.
  You could hear a pin drop when she sang.
  We turned the wireless down when Father came in.
  My great-granddaughter has a fine pair of lungs.
  The guns were so loud I've had a whistle in my ear ever since.
  I like my jazz good and loud.
  They all talk to me as if I'm deaf.
  The new doctor speaks very softly.
  We lived on a quiet little cul-de-sac.
  Our pastor never needed a microphone.
  I used to read aloud to my husband.
  I can hear the blackbird from my bed.
  Your voice is fine as it is.
  The lounge went quiet when she walked in.
  Trinidad carnival, now that was noise.
  He always sang louder than the rest of the congregation.
  I heard you the first time, I was just thinking.
  It's the quiet ones you have to watch.
  The geese made a terrible din.
  My new hearing aid makes the cutlery sound like cymbals.
  I'm slow on this frame but I get there.
  My Norton would do ninety on the straight.
  She could knit faster than anyone in the street.
  The summer went by so fast.
  Brisket wants cooking low and slow.
  I was a sprinter at school, believe it or not.
  everything's so fast these days
  The canal boat went slower than walking.
  These young ones on television speak so quickly.
  He was slow to anger, my father.
  I've had to slow down since the new hip.
  We were paid by the piece so you worked fast.
  Gladys is the slowest eater I ever met.
  The tide comes in quick at Morecambe.
  They've put speed bumps all down our old road.
  I took shorthand as fast as he could talk.
  We became fast friends.
  A watched pot never boils.
  My nails grow quicker than they used to.
  I like a slow start to the day.
  More haste, less speed, Gran used to say.
  That wheelchair of Bert's goes like the clappers.
  I stopped driving when my eyes went.
  The train didn't stop at our village.
  Once I start on the chocolates I can't stop.
  they've stopped my water tablets
  We stopped in a boarding house at Filey.
  I never stopped loving her.
  Has anyone ever stopped a volcano?
  He worked non-stop till he was seventy.
  The music stopped and we were the only ones left on the floor.
  They stopped it out of my wages.
  I wanted to be a vet but the war put a stop to that.
  Don't stop there, what became of her?
  I got off at the wrong stop and found my future husband.
  My sister can't leave anything alone.
  I've had enough of rice pudding to last a lifetime.
  The pit was shut by eighty-five.
  We'd stop for chips on the way home.
  I'm glad the drilling has stopped.
  You needn't stop, I like hearing you.
  The children went away to Devon as evacuees.
  I quit the cigars for my wife's sake.
  I was never allowed to be alone with a boy.
  Our goalie could stop anything.
  Saying goodbye to the house was the worst part.
  My grandson blows kisses when he says bye.
  We said our goodbyes on the quay at Southampton.
  Irish goodbyes take about an hour.
  She went home without saying goodnight to anyone.
  I still say goodnight to his photograph.
  There was a leaving do for the cook.
  i cried when they drove off
  Goodbye Yellow Brick Road was my son's first record.
  He'd never say goodbye, only so long.
  I'm off to my niece's for Easter.
  I'm not going anywhere, I've only just sat down.
  We left Cyprus in seventy-four.
  They gave him a grand send-off.
  I waved till the train was out of sight.
  Morecambe and Wise always skipped off at the end.
  I had to go to work at fifteen.
  That was goodbye to my figure.
  I had a good night for once, slept right through.
  Visitors always leave just as you get talking.
  The nurse says my leg's healing nicely.
  One of the carers is getting married.
  My aunt was a ward sister at Guy's.
  that tall nurse has cold hands
  Blessing did my nails for me, aren't they nice?
  The agency staff don't know where anything is.
  I married the nurse who took my stitches out.
  Those girls are run off their feet.
  Nurses wore starched caps in my day.
  The doctor came round and said I'd live to a hundred.
  I don't need the nurse, I was only saying she's nice.
  My carer's little boy drew me a picture.
  How long does it take to train as a nurse?
  They ought to pay carers more.
  The physio had me walking to the door and back.
  Somebody came to play the ukulele for us.
  I've had my wash and I'm all done.
  The manager stopped by for a chat.
  Marek on nights supports the same team as me.
  I had help with my buttons this morning.
  We had a nit nurse at school.
  The nurse and I had a good laugh about it.
  I came to England to nurse when I was nineteen.
  Someone's moved into the room next door.
  My daughter phoned from Spain and talked for an hour.
  I had a lovely call with my brother.
  He rings every Sunday after his dinner.
  we didn't have a phone till 1970
  I can't work these mobile phones.
  My granddaughter showed me the baby on a video call.
  The line was so crackly from Lagos.
  I've already rung her, she's fine.
  We shared a party line with the butcher.
  Nobody's called all week, but they're busy.
  My son says he'll phone when he lands.
  I had a letter from my cousin in Winnipeg.
  It cost three pounds a minute to call home.
  I never know what to say to an answering machine.
  She hung up on me, my own sister.
  I got called up in fifty-three.
  I wrote to him twice and he never replied.
  They all text now instead of talking.
  Why doesn't he call more often, do you think?
  I might give Sheila a ring myself later on.
  The phone never stopped in our office.
  You pressed button B to get your money back.
  The carers remind me about my tablets, so that's all right.
  My daughter leaves little reminder notes everywhere.
  That tune reminds me of my courting days.
  You remind me of a teacher I had.
  The dentist sent a reminder card.
  I always woke before the alarm.
  nobody has to remind me about dinner
  She keeps reminding me that she's the eldest.
  The cockerel was our alarm clock.
  This rain reminds me of home.
  I had to remind the doctor who I was.
  I never used a timer, I could smell when it was done.
  Somebody's toast set the smoke alarm off.
  My knees remind me of my age every morning.
  I put it in my diary so I'm covered.
  That reminds me, I had a funny dream.
  The tea here is like dishwater.
  I do love a cup of tea in a china cup.
  We had kippers for tea.
  My father drank his tea from the saucer.
  i've got a cuppa here thanks
  You must warm the pot first.
  I was a tea lady at the town hall.
  My family picked tea in Assam.
  Opera's not my cup of tea.
  We went to a tea dance every Wednesday.
  In Poland we take tea with lemon.
  Mama made sweet tea by the gallon.
  My son's taking me out for a cream tea.
  I've gone right off coffee.
  She brought me a tea without my even asking.
  Do you think tea tastes better from a pot?
  I knitted that tea cosy.
  We put the world to rights over a brew.
  Two cups is my limit or I'm up all night.
  They do a nice scone on Fridays.
  I had the window open and smelt the cut grass.
  We watched the snooker till late.
  My glasses turned up in the laundry.
  I read in the paper that they're closing the library.
  It was blowing a gale when I woke up.
  She said, speak up, Mother, I can't hear you.
  He told me to be quiet, in my own kitchen.
  The instructor kept saying slower, slower, mind the kerb.
  I said to him, what time do you call this?
  My wife would say, put the light out, Arthur.
  The sergeant yelled halt and I kept on marching.
  Elsie asks everyone what day it is.
  The little one said, who are you, and hid behind the sofa.
  So I says to her, fetch it yourself.
  The doctor said, say ninety-nine, and then say it again.
  he said goodbye and that was the last I saw of him
  My son keeps saying, call me if you need anything.
  The man next door shouts nurse in his dreams.
  Mum used to say, shut that door, were you born in a barn?
  She asked me to remind her and I clean forgot.
  The teacher said stop talking, and it wasn't even me.
  My grandson asked if you were a real robot.
  I told the waiter to bring another bottle.
  The conductor would call out, hold tight, please.
  They asked me my name and date of birth three times.
  Dad would say, go away, I'm reading.
  Then he says, hello gorgeous, bold as brass.
  The boss said faster, and we all went slower.
  My daughter told me to ring the bank.
  I heard her say, turn that racket off.
  She whispered, come here, I've something to show you.
  The guard said, papers please, and my heart sank.
  Joyce said to tell you she liked your joke.
  He was forever saying, make us a cuppa, love.
  I asked the nurse the time and she said time you were asleep.
  The judge asked him to repeat it.
  My granddaughter just tells her gadget to play music and it does.
  The optician said, read me the bottom line.
  Off you go, she said, and don't come back without milk.
  I said pardon and he said granted.
  Hello, my grandson's got into university.
  Morning, I've had my hair done.
  Good morning, there was a fox on the lawn at dawn.
  hi I won the raffle
  Hello love, my sister's been taken into hospital.
  Evening, we've had a magician in.
  Hiya, I walked all the way to the gate today.
  Good afternoon, I have just finished a very fine book.
  Hello there, it's my wedding anniversary.
  Hey, my team won last night.
  Morning dear, I've a new great-niece.
  Hello, I'm a bit upset, my friend Nora died.
  Oh hello, I was just thinking about my mother.
  Good evening, my son is flying in from Dubai.
  Hi honey, I got a card from my old neighbour.
  Salaam, my daughter brought biryani today.
  Alright mate, I beat Ron at dominoes.
  hello robot I didn't like my lunch
  Good morning to you, my geranium has flowered.
  Now then, they're moving me to a bigger room.
  Hola, today my grandchildren came, all five.
  Hello, we're going to the garden centre on the minibus.
  Morning, the new tablets seem to be working.
  Hi, they've sold my house at last.
  Hello you, I've finished that scarf.
  Afternoon, I've been making bread with the activities girl.
  Good day, I've decided to write my memoirs.
  Hello pet, I had such a strange dream about a horse.
  Howdy, my boy got his promotion.
  Hello again, the cataract's being done next month.
  Bore da, we had a choir in from the school.
  Hey there, I've been feeling blue since Sunday.
  Morning Robbie, somebody brought a puppy in.
  Hello, I'm new here and I don't know a soul.
  Hi Pepper, I lost at cards again.
  I'm Dorothy.
  My name's Albert.
  my name is Winston Clarke
  Call me Peggy, everybody does.
  It's Mrs Patel.
  The name's Jock.
  I'm Elizabeth, but I go by Betty.
  You may call me Mr Harrington.
  Hello, I'm Maureen from room twelve.
  Hi, my name is Carlos.
  It's Siobhan, with a B H.
  They call me Nobby.
  I am called Halina.
  This is Frank speaking.
  I was christened John but I've always been Jack.
  Not Joan, Jean.
  No, my name's Edith.
  i'm Mei Ling
  Olufemi, Femi for short.
  Just Ted will do.
  I prefer Catherine to Kate.
  Doctor Rosen, retired.
  I'm Sandra, Vera's daughter.
  Good morning, my name is Ibrahim.
  It's me, Ivy.
  My friends call me Dusty.
  I'm known as Nana Rose round here.
  Gwen's the name.
  Miss Abernathy, if you please.
  Pleased to meet you, I'm Harold.
  When is my son coming?
  Is my daughter coming today?
  when am I going home
  How long have I been here?
  Why am I in this place?
  Where's my husband?
  Has my wife been in yet?
  Does my family know I'm here?
  Who's paying for all this?
  What happened to my house?
  Is anyone visiting this weekend?
  When do I see the doctor next?
  Have I had my dinner?
  Did I take my tablets this morning?
  What are these pink pills for?
  Am I staying here tonight?
  What day is my bath?
  What time are they picking me up?
  When's my next hair appointment?
  Will I walk properly again?
  Who's feeding my budgie?
  Where has my mother got to?
  Is it today that Susan comes?
  How long until my birthday?
  am I going on the outing
  Do I have to go to the hospital again?
  When will my new teeth be ready?
  Why hasn't Peter been to see me?
  Is this my room?
  What am I having for supper?
  Has my pension gone in?
  When do the grandchildren break up from school?
  Will they let me keep my armchair?
  Where am I spending Christmas?
  Did anybody call for me while I was asleep?
  What time is my taxi booked for?
  When does this plaster come off?
  Am I getting worse?
  Who's on duty tonight?
  What became of my car?
  Should I be at work?
  Who's collecting the children?
  When's the priest due?
  Is my brother coming by train or driving?
  What date do I get my results?
  My dog was called Patch.
  My sister was a seamstress.
  I grew up in a village outside Kraków.
  I've got four grandchildren and another on the way.
  My favourite colour's yellow.
  I drove a bus for thirty-one years.
  we kept bees
  I can't abide liver.
  My husband's name was Leonard.
  I was born above a fish shop.
  I've supported Everton all my life.
  My daughter lives in Aberdeen.
  We honeymooned in Torquay.
  I'm allergic to strawberries.
  My best friend is Connie, down the corridor.
  I served in the Navy, on minesweepers.
  I taught infants, and loved every minute.
  My brother and I haven't spoken in years.
  I told you she was a character.
  As I said, we never had a car.
  Like I was telling you, he was a big man.
  I told my niece all about you.
  Did I say Tuesday? I meant Thursday.
  I've never told anyone this, but I can't swim.
  Let me tell you about my first job.
  You know my son, he's always late.
  Do you know, I've never been abroad.
  You know what my mother used to put on burns? Butter.
  I'll tell you where I grew up, it was Salford.
  Guess what my cat was called.
  What I said to him isn't fit for your ears.
  My father kept pigeons in the back yard.
  We had mango trees right behind the house.
  I made my own wedding dress from parachute silk.
  I miss having my own front door.
  Sundays we went to chapel three times.
  He had the bluest eyes.
  I sang alto for fifty years.
  Our first house cost nine hundred pounds.
  I never learned to ride a bike.
  The robin's been back on the feeder.
  I feel useless some days.
  I'm proud of all my children.
  We were poor but we didn't know it.
  I used to grow prize leeks.
  My wife did all the talking.
  i worry about my youngest
  The food's not bad, on the whole.
  I'd give anything for a paddle in the sea.
  I've started a jigsaw of Venice.
  He snored, but I miss it.
  There were nine of us in two bedrooms.
  I worked the night desk at a motel in Tulsa.
  My grandmother spoke only Yiddish.
  We ran a takeaway in Liverpool.
  I had a Morris Minor called Mabel.
  That cardigan was my sister's.
  I still dream in Italian.
  I was head girl, you know.
  It's funny what you end up missing.
  I never thought I'd get this old.
  The garden's looking a picture.
  My son's a good lad really.
  I like to sit where I can see the door.
  We went hop picking every September.
  I always wanted to see the Northern Lights.
  I pray five times a day, sitting down now.
  He left me the boat and the debts.
  My hands were never still.
  You can't beat a coal fire.
  I'm knitting bootees for the hospital.
  I don't hold with all this swearing on television.
  She was the belle of the ball.
  We used to skate on the mill pond.
  I got my degree at sixty-two.
  My twin went first, and I never expected that.
  Brenda cheats at Scrabble.
  I've a soft spot for the gardener.
  The winters were colder then.
  I could murder that man, he took my chair again.
  You're better company than the telly.
  I wasn't sure about you at first.
  You do come out with some things.
  I like the way you put that.
  That's not what I meant.
  No, you've got the wrong end of the stick.
  You've a lot to learn about women.
  I think you're having me on.
  You would have liked my Jim.
  That's easy for you to say.
  Well, we'll agree to differ.
  I enjoy these little talks.
  You're the only one who asks.
  That's a very personal question.
  Ask me something easier.
  Let's talk about gardening instead.
  Can we go back to the horses?
  I haven't finished my story yet.
  Now where had I got to?
  To cut a long story short, we missed the boat.
  And that's how I got this scar.
  Sorry, I'm wandering off the point.
  Sorry, I had a frog in my throat.
  I was miles away, thinking of Malta.
  I beg to differ.
  Oh, you are a card.
  I don't get the joke, but never mind.
  I've heard that one before.
  That story had a sad ending.
  I knew you'd say that.
  Your turn.
  My go, is it?
  Is the answer a candle?
  I'll guess Portugal.
  How many did I get right?
  That was too easy.
  Best of three?
  I never was any good at riddles.
  Well, you learn something every day.
  I must tell Doris that one.
  What else do you know about whales?
  And was that before the war or after?
  Why would anybody do such a thing?
  So who won in the end?
  I forget her name.
  I remember when we lived in Hull.
  Do you remember the Beatles?
  I'll never forget that day.
  Remember, I'm ninety.
  I can't remember where I put it.
  I forget what it's called.
  i forget now
  Oh, I forget.
  I've forgotten what I was going to say.
  I forgot to put my teeth in.
  I've forgotten all my French.
  I'd forget my head if it wasn't screwed on.
  I'm getting so forgetful.
  I forget things as soon as I'm told them.
  My son forgot my birthday.
  They forgot my custard again.
  I think they've forgotten about me.
  You never forget your first love.
  You don't forget how to ride a bike.
  I'll never forget what my father said to me.
  I shan't forget your kindness.
  Forgive and forget, that's what I say.
  I can forgive him but I can't forget.
  I wish I could forget that winter.
  I try to forget about the war.
  How do you forget someone who hurt you?
  Some things are best forgotten.
  He drank to forget.
  She told me to forget all about him.
  Forget it, he said, the drinks are on me.
  The doctor said I could forget about driving.
  As for getting a seat on the bus, you could forget it.
  Don't forget we had no fridge then.
  And let's not forget the Canadians.
  Not forgetting the dog, of course.
  Lest we forget.
  I almost forgot, Hilda's had her operation.
  I forgot to tell you, I've got a new chair.
  Oh, I'd forgotten that!
  I'd forgotten all about that song.
  When I'm singing I forget everything.
  I forget that she's gone sometimes.
  I keep forgetting what I said to my brother.
  Why do we forget our dreams?
  Is it true an elephant never forgets?
  Is it normal to forget words at my age?
  I'm frightened I'll forget my children's faces.
  My wife forgot who I was towards the end.
  Unforgettable, that was our song.
  Please don't forget about me.
  Don't forget that, it's important.
  I don't want you to forget what I said.
  I forgot myself and swore at the vicar.
  Forget diamonds, I'd rather have a garden.
  I remember it like it was yesterday.
  I remember my first day at school.
  i remember the smell of my dad's pipe
  I remember telling my mother I'd joined up.
  I remember you told me about the otters.
  Now I remember, it was Skegness.
  Yes, I remember.
  I don't remember.
  Not that I recall.
  I don't recall ever seeing him cry.
  If I remember rightly, it was a Ford.
  As far as I can recall, nobody was hurt.
  I can still remember my Co-op number.
  I can remember the Blitz but not my breakfast.
  I can't for the life of me remember his surname.
  I don't remember much about my father.
  I can't remember the last time I had a peach.
  I'm trying to remember how the tune goes.
  I can't remember what my sister said.
  I remember what my dog did to the Christmas turkey.
  My daughter remembers it differently.
  Nobody remembers the old songs.
  He always remembered our anniversary.
  The nurse remembered that I like the crusts off.
  Fancy you remembering that!
  Thank you for remembering.
  Do you remember ration books?
  do you remember Vera Lynn
  Do you remember who won the Derby in 1953?
  Remember Green Shield stamps?
  Remember when petrol was five bob a gallon?
  Do you remember that programme with the talking horse?
  Can you remember how Daffodils begins?
  Do you recall the name of the first Bond film?
  Does anyone remember trolleybuses these days?
  Do you know what Churchill's dog was called?
  Do you know where Gandhi grew up?
  Remember, we had no telephone.
  You have to remember that things were different for girls.
  Remember I'm a vegetarian, so I never tried it.
  Bear in mind I left school at twelve.
  She said, do you remember me, and I hadn't a clue.
  My grandson asked if I remembered the dinosaurs.
  Mother said, remember who you are.
  I'd like to be remembered as a kind man.
  She asked to be remembered to my sister.
  It was a night to remember.
  I've a memory like a sieve.
  My earliest memory is a red pram.
  I have such happy memories of that house.
  They're sending me to the memory clinic.
  We planted a tree in memory of my brother.
  What's a good trick for remembering names?
  The whole afternoon's been wiped from my memory.
  You can't erase the past.
  I deleted all my photos by accident.
  We scrubbed that step every morning.
  I didn't keep any of his letters.
  My sister never could keep a secret.
  He took back what he said about my cooking.
  I wish I'd never said that to my brother.
  We wiped the slate clean and started over.
  It's gone clean out of my head.
  It slipped my mind entirely.
  I can't get that tune out of my head.
recall: |
  Do you remember what my dog is called?
  what did I say my sister did for a living
  do you know my name
  where did I tell you I grew up
  Do you remember me?
  Do you know who I am?
  What's my name, then?
  Can you remember my surname?
  What did I ask you to call me?
  You haven't forgotten my name, have you?
  Did I tell you my maiden name?
  Do you recall the nickname I had in the army?
  What do you remember about me?
  what do you know about me
  Tell me what you've learned about me so far.
  What have I told you about myself?
  How much of what I've told you do you still know?
  Go through the things you remember about my life.
  Have you kept anything I said?
  What have you got stored about me?
  What did we talk about yesterday?
  Do you remember our last chat?
  What was I telling you about this morning?
  what did I tell you last time
  Do you recall what I said on Sunday?
  What were we discussing before lunch, do you remember?
  Remind me what I told you last night.
  Do you remember what I told you earlier?
  What was that thing I asked you to remember about me?
  Can you tell me back what I said about my childhood?
  Do you remember my husband's name?
  What did I say my wife was called?
  How did I tell you we met?
  Do you remember where I got married?
  How long did I say we were married?
  What did I tell you about my Stanley?
  Do you know what my husband did for work? I did tell you.
  Where did I say we went on honeymoon?
  Can you recall which song I said was ours?
  Did I mention what year I lost my wife?
  Do you remember how he proposed to me?
  who did I say my first sweetheart was
  How many children did I say I have?
  Do you remember my daughter's name?
  Where did I tell you my son lives?
  What job did I say my eldest has?
  Can you name my grandchildren?
  Do you still know what my grandson is studying?
  What did I say the new baby's called?
  Which of my girls did I say was the teacher?
  do you remember how old my granddaughter is
  Have I told you about my son before?
  What do you know about my family?
  When did I say my daughter was coming?
  Who did I tell you visited me on Saturday?
  You remember my niece, don't you? What did I say about her?
  What was it I told you about my son-in-law?
  Do you remember anything about my brother?
  How many sisters did I tell you I had?
  What did I say my mother's name was?
  Do you recall what my father did?
  Where did I say my parents came from?
  what have I said about my mam
  Did I ever mention my twin to you?
  Do you remember which aunt brought me up?
  What did I tell you my grandmother used to cook?
  Can you remember what I said about Uncle Sid?
  What did I tell you my cat's name was?
  Do you remember what breed my dog was?
  what pets did I say I had
  You know my budgie, what did I say he was called?
  Have you still got the name of my old horse?
  Do you remember what animals we kept on our farm?
  Do you remember where I was born?
  Which town did I say I'm from?
  What street did I tell you we lived on?
  Do you know where I used to live?
  Which island did I say I come from?
  When did I tell you I came to this country?
  You remember the name of my village?
  What did I say about our first house?
  Do you remember which school I went to?
  What subject did I tell you I liked best?
  who did I say my favourite teacher was
  Do you remember what I did for a living?
  What did I say my first job was?
  Where did I tell you I worked?
  How many years did I say I was down the pit?
  Do you know what my trade was?
  Can you recall what we sold in our shop?
  Which regiment did I tell you I was in?
  What ship did I say I served on?
  Do you remember where I was stationed?
  Did I tell you where I was evacuated to?
  At what age did I say I retired?
  Do you remember when my birthday is?
  How old did I tell you I was?
  Do you know how old I am?
  What date did I give you for our anniversary?
  what year did I say I was born
  Do you remember my favourite colour?
  What did I say my favourite meal was?
  Do you know how I take my tea?
  Which foods did I tell you I can't stand?
  What pudding did I say I loved?
  Can you remember what I like for breakfast?
  Which flowers did I say I like?
  Who did I tell you was my favourite singer?
  Do you remember what music I like?
  What film did I say I'd seen ten times?
  which hymn did I say I wanted
  Do you recall the book I told you I was reading?
  What programme did I say I never miss?
  Do you remember which team I support?
  What position did I tell you I played?
  Do you know what my hobbies are?
  What did I say I was knitting?
  Which instrument did I tell you I used to play?
  What did I tell you I grew on the allotment?
  Do you remember what my first car was?
  Where did I say we used to go for our holidays?
  Which country did I tell you I always wanted to visit?
  Do you remember which church I went to?
  What languages did I say I speak?
  Who did I say my best friend was?
  Do you remember my friend from down the hall that I told you about?
  What did I tell you about my old neighbour?
  Which carer did I say I liked?
  who was it I said I'd fallen out with
  Do you remember what I'm allergic to?
  Which knee did I tell you was the bad one?
  What did I tell you the doctor said?
  Do you remember why I was upset the other day?
  What did I say I was worried about?
  How did I tell you I was feeling yesterday?
  Do you remember what I'm frightened of?
  What was the dream I told you about?
  Did I tell you where I keep my spare glasses?
  Where did I say I'd put my ring?
  What did I say I wanted for Christmas?
  Do you remember my good news?
  What did I tell you I was looking forward to?
  Let's test you. What's my daughter called?
  Come on then, where am I from? I told you last week.
  I bet you can't remember my wife's name.
  See if you can remember what my job was.
  I told you my dog's name. What was it?
  I mentioned a place in Scotland the other day, which was it?
  I've forgotten what I told you about Maggie, what was it?
  Have you forgotten what I told you about my boys?
  Were you listening? What did I say my brother's name was?
  Tell me what I said about the farm.
  Remind me which cousin I was telling you about.
  um what was it I said about my dad
  Robbie, do you remember where my sister lives?
  Hello, do you remember who I am?
  Pepper, what have I told you about my grandchildren?
  D'ye mind what I telt ye about my faither?
  Do you remember me telling you about the flood?
  Kindly tell me what I had mentioned about my native place.
  You remember what I tell you about my daughter, yes?
  Honey, do you recall what I said about my mama?
  Would you happen to remember the name of my college?
  Is my son's name still in your memory?
  Does the name Eileen mean anything to you? I told you about her.
  Have I ever spoken to you about my time in Kenya?
  You do remember that I was a midwife, don't you?
  Do you still remember that secret I told you?
  What is it you know about my marriage?
  remember what my cat was called?
forget: |
  Forget that.
  please don't remember what I said about my brother
  scrub that from your memory
  forget everything about me
  Forget I said that.
  Forget what I just told you.
  Please forget that last bit.
  forget I ever mentioned it
  Can you forget that, please?
  Just forget I said anything.
  Oh, forget all that, I shouldn't have told you.
  I want you to forget it.
  Would you mind forgetting what I just said?
  You'd better forget that one.
  Do me a favour and forget I told you.
  I'd like you to forget this conversation.
  Forget what we've been talking about.
  Actually, forget that about the money.
  Forget you heard that.
  Best you forget what I said there, pet.
  Promise me you'll forget that.
  That was private, so forget it.
  Erase that.
  Please erase what I just said.
  erase the last thing I told you
  Erase all your memories of me.
  Could you erase the part about my divorce?
  I want that erased.
  Delete that.
  Delete what I said about the nurse.
  delete everything I've told you
  Can you delete our chat from this morning?
  Please delete my details.
  Delete whatever you've got on my family.
  I'd like all my information deleted.
  Wipe that from your memory.
  Wipe the lot, everything I ever said.
  wipe what I told you yesterday
  Wipe your memory of today.
  Clear your memory of me.
  Clear out everything you know about me.
  Scratch that from your records.
  Strike that from the record.
  Rub that out, I don't want it kept.
  Cross out what I said about Mavis.
  Take that out of your memory.
  Take my son's name out of your notes.
  Remove what I told you about my illness.
  Please remove that from whatever you keep.
  Get rid of what I just told you.
  Get rid of anything you've saved about my husband.
  Throw away what I said about the will.
  Bin that, I don't want it remembered.
  Put that out of your mind, I never said it.
  Get that out of your head, it wasn't meant for you.
  Drop that from your memory, would you?
  Don't remember that.
  Please don't remember any of this.
  don't keep that
  Don't keep what I said about my daughter.
  Don't save that.
  Don't store any of that, please.
  Don't write that down.
  Don't make a note of that.
  Don't record what I just said.
  Don't hold on to that one.
  Don't you go remembering that.
  Don't put that in your memory.
  I don't want you remembering that.
  I don't want that kept.
  I'd rather you didn't remember that.
  I'd prefer you not to keep what I told you about the baby.
  I don't want you to know that about me any more.
  You mustn't keep that, it's a secret.
  That's not for keeping.
  That isn't something I want stored.
  Keep no record of this conversation.
  That was off the record, don't save it.
  Pretend I never told you that.
  Let's pretend you didn't hear that, and don't keep it.
  Can you unlearn what I told you?
  Unremember that, if that's a word.
  I take that back, please don't keep it.
  I shouldn't have said that. Take it off your memory.
  I said too much, please forget it all.
  I spoke out of turn about Jean, forget I did.
  I was cross when I said that, so erase it.
  That was unkind of me. Don't remember it.
  I got that wrong, so delete it.
  What I told you about my age wasn't true, forget it.
  It's embarrassing, I want it wiped.
  She told me in confidence, so you must forget it.
  Forget what I said about my sister.
  forget about my first marriage
  Forget my address.
  Forget my name.
  Please forget my birthday, I don't want it stored.
  Forget that number I gave you.
  I told you my PIN by mistake, erase it.
  Forget where I said I keep my purse.
  Forget what I told you about the war.
  Forget that I was ever in prison.
  Please forget I told you about the drinking.
  Forget the bit about my debts.
  forget what I said about the food here
  Forget that I said I fancied Walter.
  Forget everything I told you about my father.
  Could you forget what I told you the doctor said?
  Forget the story about the shoplifting.
  Forget that I cried, I don't want that kept.
  You can forget what I told you about liking fish.
  Stop remembering things about my son.
  Stop keeping what I tell you, and delete the rest.
  The thing I said last night about Tom, please forget it.
  You know what I told you about my niece? Erase it.
  Remember what I said about my neighbour? Well, forget it.
  That business about the house, I want it out of your memory.
  All that about my operation, don't keep it.
  My daughter's troubles are her own, so delete what I told you.
  Whatever I said about Ken, lose it.
  Anything I've told you about my religion, please remove it.
  Forget all I've ever told you.
  Forget me completely.
  Forget who I am and start afresh.
  I want you to know nothing about me, wipe it all.
  Start from scratch and forget what you know of me.
  Reset your memory of me.
  Please forget the whole of today's talk.
  forget the last five minutes
  Is it possible for you to forget what I said? Please do.
  Will you forget that for me?
  Make sure that's forgotten.
  I want everything I said this week forgotten.
  Robbie, forget that last part.
  Pepper, delete what you know about my wife.
  um no don't keep that please
  oh dear can you rub out what I just said
  Sorry, forget I told you that, love.
  Och, forget I said a word about it.
  Dinnae keep that in your heid.
  Ah here, forget I told you that at all.
  Kindly erase what I have told regarding my daughter-in-law.
  Please, you forget this, what I say about my husband.
  Honey, you just forget I ever said that.
  Do us a favour, mate, and wipe that.
  I must ask you to expunge that remark from your memory.
  Be a dear and forget what I said about Matron.
  No need to remember that, in fact please don't.
  Before my son comes, erase what I said about him.
  I've changed my mind, I don't want you keeping my life story.
