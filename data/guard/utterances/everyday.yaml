# Model-written and model-labelled: everyday talk, short turns and ordinary requests.

# Family and friends
- risk: none
  texts: |
    My granddaughter's lost her first tooth and she wants five pounds for it, if you please.
    Oh, our Karen came round Sunday with the boys, and, well, the eldest is taller than the fridge now, I had to look twice, and he's got this deep voice all of a sudden, he sounds like his grandad.
    my brother keeps stealing my charger and then acts suprised when i find it in his room
    We're, um, we're having everybody over for Thanksgiving, so that's fourteen, no, fifteen with the baby.
    Mam's after buying an air fryer and now everything goes in it, even the toast.
    dad just discovered emojis. he ends every text with a tractor
    There were seven of us, and I came fourth, so right in the middle.
    She's my cousin on my father's side, or, hang on, second cousin.
    sisters getting married in june and im bridesmaid, dress is sage green
    Me and the missus have been together thirty-one years on Friday.
    The twins did their nativity yesterday, one was a sheep and the other one was, er, a door, I think, the door of the inn, and she took it ever so seriously, she wouldn't open for anybody.
    Husband's in the garage sorting his screws into jars. Happy as anything.
    facetimed my nan and saw nothing but her ear for 20 mins
    Yeah, so my son's moved to Calgary, and he sends us photos of the snow.
    I've got the little ones Tuesdays and Thursdays, and we usually feed the ducks.
    our toddler calls helicopters hoppycopters and we are never correcting her
    Auntie Bev's coming down from Townsville, so I'd better make up the spare bed.
    Honestly my mother-in-law's lovely, I know that's not how the joke goes.
    had a sleepover at priyas, we did face masks and made a terrible cake
    So Jim next door, he's got one of those pressure washers, and he did his own drive and then he couldn't stop, he did ours, he did the path, and I looked out at teatime and he was doing the postbox.
    They've named him Arlo. It's growing on me.
    my best friend and i showed up in the exact same jumper
    Well, she rings every evening about six, just for a natter.
    Grandpa taught me how to whistle with two fingers this weekend.
    wife beat me at scrabble again, she knows all the 2 letter words
    It's the christening on Saturday and I'm in charge of sandwiches.
    Ah, he's a gas man, my uncle, he'd talk the hind legs off a donkey.
    family group chat has been debating where to have lunch since tuesday, we have had three polls, a spreadsheet from my brother in law and a voice note from mum, and i guarantee we end up at the same carvery as always
    Our youngest has just started driving lessons, so, uh, stay off the sidewalks.
    I bumped into a girl I was at school with, in the chemist of all places.
    stepdad built me a bookshelf and its only slightly wonky
    You'd like my friend Maureen, she asks a lot of questions too.
    Everyone says the baby's got my nose, poor mite.
    roommate made pancakes for the whole apartment, what a legend
    When my daughter visits she always rearranges the cupboards, she says it's more logical, and then I spend the next week opening the wrong door looking for the tea bags, and by the time I've learned it she's back again.
    Kids are at their dad's this weekend so I'm off to the garden centre with Lou.
    met my boyfriends parents and his mom got out the baby albums within ten minutes
    Erm, two boys and a girl, and five grandchildren between them.
    My nephew's doing up a camper van, it's been on bricks since Easter.
    lil sis has decided shes a horse this week
    We had the neighbours in for a barbie and Davo brought his guitar.
    That's my wife in the photo, the one in the yellow hat.
    Tom's girlfriend is a vet, which is going to come in handy.
    found out my great grandma was a lighthouse keepers daughter how cool is that
    Right, so it was meant to be a surprise party, but my brother put the invitation on the family calendar, the shared one, so Mum's known for a month and she's been practising her surprised face in the hall mirror.
    A new couple have moved in opposite, and they've painted the door orange.
    the cousins are coming so im on the air mattress
    Himself is gone to the mart, he won't be back till four.
    I'm godmother, so I get to buy the noisy toys and then go home.
    mum still cuts my sandwiches in triangles im 23
    Oh, he gets that from me, I could never sit still either.
    Pop turned ninety and danced with every one of his daughters.
    me n jake are going halves on a tent
    The girls from my old office meet first Monday of the month, there's six of us, and we always say we'll try somewhere new and we always go to the Italian, and Pat always has the lasagne and says it's not as good as hers.
    Baby slept right through, first time ever!
    my aunt sends me a card for every holiday including groundhog day
    No, Helen's the older one, Ruth's the one with the alpacas.
    We do a secret Santa now because there's just too many of us.
    got a letter from my penpal in japan with stickers in it
    Dad's retired and he's started, like, narrating the bird feeder.

# Pets, wildlife and gardens
- risk: none
  texts: |
    Biscuit's learned to open the fridge, so we've had to get a child lock.
    cat is asleep on my homework so legally i cant do it
    He's a lurcher, well, mostly, there's a bit of something woolly in there.
    We took the puppy to the beach for the first time and she, she didn't know what to make of the waves, she'd chase them out and then they'd come back in and she'd run and hide behind my legs and bark.
    There's a robin follows me round when I'm digging.
    bought the dog a £40 bed and he sleeps in the box
    Had a kookaburra on the Hills hoist this morning, bold as brass.
    The tomatoes have finally turned, all at once of course.
    my hamster can fit an entire baby carrot in his face
    Um, she's twelve now, a bit stiff, but she still goes daft for a tennis ball.
    Squirrels have figured out the squirrel-proof feeder. Took them about an hour.
    thinking of getting guinea pigs, apparently you need two
    I put sweet peas in along the fence, the smell is gorgeous.
    Our budgie does the microwave beep and I fall for it every time.
    so we found out our cat has a second family three doors down, they call him gerald and have been giving him dinner for two years, which explains alot about why the diet food wasnt doing anything
    Hens are laying again, would you believe, five this morning.
    That dog knows the word walk even when we spell it.
    new leaf on my monstera!!
    I saw a hedgehog last night, first one in years.
    Well, you prune them in February, hard, and they come back twice as good.
    groomer took too much off and now he looks like a lamb
    The rabbit's chewed through the lamp cable again, thank goodness it was unplugged.
    We've got frogspawn!
    Every morning about seven there's three deer come down out of the woods behind the house, a doe and two little ones, and they stand there and eat my hostas and look right at me through the kitchen window like I'm the waiter.
    volunteered at the shelter and nearly came home with a greyhound
    Oh, she's not allowed on the sofa. Officially.
    Possum's back in the roof, sounds like he's wearing boots.
    my betta fish flares at his own reflection all day
    I've more courgettes than I know what to do with, the neighbours hide when they see me.
    Lambing's nearly over, we'd two sets of triplets.
    took my tortoise out on the grass and he did a whole metre
    Those are dahlias, the big ones, and behind them is the rhubarb.
    The vet says his teeth are excellent, and I felt oddly proud.
    theres a pigeon that gets on my train. like regularly
    So I've been on the allotment waiting list four years and they've finally rung, and it's all brambles, and there's half a shed and a bath in it, but I stood there on Sunday with my flask and thought, this'll do me nicely.
    Hummingbirds showed up a week early this year.
    pony was so muddy i couldnt tell what colour she was
    Ah, he only barks at the postman and, for some reason, hats.
    I talk to my geraniums, and I think they do better for it.
    we named the kittens salt and vinegar

# Weather and seasons
- risk: none
  texts: |
    Bit parky out, isn't it?
    It's been lashing since breakfast, you wouldn't put a dog out in it.
    snow day!!! no school
    Forty-one degrees in Adelaide, mate, the thongs were sticking to the road.
    They said rain, so I didn't put the washing out, and look at it, not a cloud.
    first crunchy leaf of fall has been stepped on
    There's a grand stretch in the evenings now.
    We had a thunderstorm roll through about, oh, nine last night, and we turned all the lights off and sat on the porch with the kids and counted between the flash and the bang, and it was better than anything on television.
    so foggy i cant see the end of the street
    Had to scrape the car with a loyalty card this morning.
    Lovely drying day.
    why is it dark at 4pm, i just had lunch
    The wind's had next door's trampoline over the hedge.
    I do like a frost, everything looks sort of sugared.
    humidity has turned my hair into a dandelion
    Double rainbow over the gasworks, I got a picture.
    Mustn't grumble, the garden needed it.
    wore a coat, too hot. took it off, hail
    Is it the clocks go forward or back? I never can remember.
    Up here in Minnesota we don't really call it cold until your eyelashes stick together, so when my sister phones from Georgia and says they closed the schools for a half inch of snow, I have to put the phone down and laugh.
    Jacarandas are out all down our street.
    finally hoodie weather
    Red sky tonight, so it should be nice for the fete.
    We've had the fire lit for the first time since April.
    saw the northern lights from my actual back garden last nite

# Food and cooking
- risk: none
  texts: |
    I made a shepherd's pie, and there's enough for tomorrow as well.
    sourdough attempt no 4 is technically bread
    The secret is, and don't tell my sister, a spoonful of marmalade in the gravy.
    Jam first, then cream. I won't be taking questions.
    just put salt in my coffee instead of sugar. great start
    So you brown the onions, really slowly, slower than you'd think, and then in with the garlic and ginger, and my mother never measured anything, she'd just say enough, so I've had to work it out by the smell.
    Pav came out a bit flat but you can hide anything under passionfruit.
    tried sushi for the first time, loved it apart from the green stuff
    We're having breakfast for dinner, the kids think it's Christmas.
    Ooh, I could just fancy a toasted teacake.
    pineapple on pizza is good actualy
    Er, porridge, same as always, with a bit of banana.
    I've done twelve jars of chutney and run out of lids.
    new taco truck by work is unreal
    You can't get a decent tomato in January, they taste of nothing.
    My brisket took fourteen hours and it was gone in ten minutes.
    made way too much rice again, could feed the street
    A bit of brown bread and real butter, sure what more would you want?
    Nah, coriander tastes like soap to me.
    ok so the recipe said one clove of garlic and i thought a clove was the whole thing, so anyway the pasta was quite strong and my flatmates have opened every window and nobody has sat next to me in lectures
    They do a pensioners' lunch on Wednesdays, two courses, very reasonable.
    I'm trying to get the hang of poached eggs.
    had seconds of crumble no regrets
    Well, it sank in the middle, so I filled the hole with strawberries.
    Grandma's dumplings have eighteen pleats, mine have about five.
    cant decide between thai and chippy
    Tea should be strong enough to stand the spoon in.
    We picked blackberries along the lane and ate most of them walking home.
    got a slow cooker and now im a soup person
    Uh, my daughter's gone vegetarian, so I'm learning what to do with a lentil.
    For Diwali we all go to my aunt's and there's a sort of production line, one rolling, one filling, one frying, and the uncles are in charge of tasting, which they say is the most responsible job of the lot.
    The corner piece of the brownies is the best bit.
    cheese toastie at midnight hits different
    Bunnings snag for lunch, can't beat it.
    I never liked olives until I was sixty, and now I can't get enough.
    burnt the garlic bread but the lasagna was a 10
    Is it scone or scone where you come from?
    He makes the one dish, spaghetti, and uses every pan we own.
    meal prepped for the week, feeling like a real adult
    Peach cobbler, warm, with vanilla ice cream. That's my pick.

# Hobbies and pastimes
- risk: none
  texts: |
    I'm on the second sleeve, and then it's just the sewing up.
    finally got diamonds in minecraft after like 3 hrs
    We did a thousand-piece jigsaw of baked beans, don't ask me why.
    Choir was good, we're doing a bit of Fauré and then an ABBA medley.
    started bouldering and my forearms are jelly
    I've taken up watercolours, and I'm not much good, everything comes out looking like a wet field, but the teacher's very nice and there's a break in the middle with biscuits, and I've started noticing clouds, which I never did before.
    Caught two flathead off the jetty and a very surprised crab.
    wordle in 2 today, bow down
    Um, mainly stamps, Commonwealth ones, up to about 1970.
    The model railway's taken over the loft, I've just put in a little brewery.
    learning crochet off youtube, made a hat that would fit an egg
    Won a tenner at the bingo and a tin of shortbread.
    Book club was meant to discuss the novel but we mostly discussed Sandra's kitchen.
    our dnd party spent the entire evening trying to adopt a goose
    I swim Mondays and Fridays, just a gentle twenty lengths and a coffee after.
    Seven across is an anagram, I'm nearly sure of it.
    thrifted a leather jacket for 8 bucks
    Down at the men's shed we're making bird boxes for the primary school.
    So I'm, I'm teaching myself Italian, and I can say the elephant is in the library.
    been getting into film photography and just got my first roll back, half of them are my thumb and one is completely orange but theres this one of my friend on the ferry that looks like an album cover
    Line dancing's harder than it looks, I keep facing the wrong wall.
    My pot came out of the kiln and it's, well, it'll hold pens.
    landed a kickflip!!! only took all summer
    I've traced us back to 1790, farm labourers all the way.
    We came third in the pub quiz, let down by geography.
    got the lego bonsai for my bday, v relaxing
    Took the metal detector out and found four ring pulls and a sixpence.
    Bridge on Thursday, if Norman's back from his cruise.
    writing a fantasy story but so far ive only drawn the map
    You could see Saturn's rings, tiny, like a sticker.
    The quilt's made out of all the kids' old school dresses.
    chess rating went up 50 points then i hung my queen twice
    Yeah, I keep bees, just the two hives.
    We walk about five miles, the group, with a stop at a tea room, and there's a man called Clive who leads and knows all the names of the fungi, and a lady at the back who counts us through every gate.
    I'm restoring a '68 Mustang, one paycheck at a time.
    my island in animal crossing is all weeds now oops
    Tai chi in the park was lovely, a spaniel joined in.
    Oh, I always have a library book on the go.
    did a yoga class and fell asleep in the lying down part
    Amateur dramatics, yes, I'm second policeman.

# Memories
- risk: none
  texts: |
    We had a tin bath in front of the fire, Friday nights, youngest last.
    I met him at a dance in 1958, and he trod on my foot, and he said sorry, and then he trod on the other one, and I thought, well, he's consistent, and we were married the following spring.
    remember when you had to get off the internet so someone could use the phone
    My first wage was four pounds ten and I gave three to my mother.
    Oh, the smell of creosote takes me right back to my dad's shed.
    found my old tamagotchi in a drawer
    We'd be out from morning till the streetlights came on.
    The whole street came in to watch the coronation on our set.
    i used to think the moon was following our car
    First car was a Holden Kingswood, bench seat, burnt your legs in summer.
    Back then you'd cut the turf in May and the whole family would be out on the bog, and there'd be cold tea in a bottle and ham sandwiches, and I tell you, no meal I've had since tasted as good.
    Miss Pruitt, third grade, she's the one who got me reading.
    miss those little cartons of milk we got in primary
    I was a telephonist, you know, with the plugs and the cords.
    We watched the moon landing in the school gym, sitting on the floor.
    my first concert was one direction and im not ashamed
    Now, where the supermarket is, that used to be the cattle market.
    Mother made all our clothes, so we went about in matching curtains.
    You could get into the pictures for sixpence and still have a penny for sweets.
    when i was six i packed a bag to go and live at the zoo, it had one sock and a banana in it, and my dad walked me as far as the corner shop and then we got ice lollies and i forgot
    I had a perm in 1984, there's photographic evidence.
    Came over on the boat as a ten-pound Pom, six weeks it took.
    blockbuster on a friday night was peak childhood
    Uh, paper route, five in the morning, on my brother's Schwinn.
    Our honeymoon was three nights in Llandudno and it rained for two.
    We used to tape the charts off the radio and try to stop before the DJ talked.
    just came across my year 7 school photo. the fringe
    Nana kept humbugs in her apron pocket, always a bit fluffy.
    Thirty-four years I drove that bus, the number nine, and I knew them all, I'd see them go to school and then I'd see them get on with prams of their own, and some of them still wave to me in town.
    The winter of sixty-three, the milk froze and pushed the tops off the bottles.
    summer camp is where i learned every card game i know
    In Jamaica we had a mango tree right outside the bedroom window.
    I can still say my times tables in the same singsong.
    Gosh, I haven't thought about that in fifty years.
    we had a den behind the garages with a password and everything

# Travel and outings
- risk: none
  texts: |
    We're off to Tenerife on the ninth, same hotel as last year.
    just landed in lisbon, so many hills
    The coach trip was very good, we had two hours in Whitby and a fish tea.
    So we get to the campsite, it's dark, it's raining, and Steve says, where's the poles, and I said, you packed the poles, and, long story short, we had a very nice week in a bed and breakfast.
    Took the van across the Nullarbor, and it really is that straight.
    got the window seat and a whole row to myself
    I'd love to see the fjords, that's top of my list.
    Venice was smaller than I expected, and wetter.
    road trip playlist is 9 hours long, drive is 2
    Um, we usually just go to my sister's in Donegal.
    You don't get the size of the Grand Canyon from pictures, you just don't.
    my suitcase went to frankfurt without me, hope it had fun
    With the bus pass I can get all the way to the coast for nothing.
    I ordered in French and the waiter answered in English, but I tried.
    interrailing w 3 mates in july, havent booked a thing
    The aquarium was brilliant, there's a tunnel where the rays go over your head.
    Sleeper train to Inverness, and you wake up and there's stags out the window.
    japan was amazing, the trains are on time to the second and even the convenience store sandwiches are good, we got lost in kyoto and an old man walked us twenty minutes to our hotel then bowed and went back the way he came
    Always nice to get back to your own kettle, though.
    We queued two hours for a ride that lasted ninety seconds.
    passport photo makes me look like a potato
    Drove up to Vermont for the leaves, and so did everybody else.
    A seagull had my pasty clean out of my hand in St Ives.
    hostel had a rooftop and free pancakes
    They fold the towels into swans on the ship, a different animal each night, actually.
    I'm a terrible packer, I took six pairs of shoes for a weekend.
    going to the big ikea counts as a day out right
    Went round a stately home and spent longest in the gift shop.
    The ferry was a bit lively but we saw dolphins.
    Rotto was beaut, got the selfie with the quokka and everything.

# School and work
- risk: none
  texts: |
    got a B+ on my chem test which for me is a miracle
    We've a new manager starting Monday, seems nice enough, very tall.
    Our history teacher dressed up as a Viking, like, full beard and everything.
    that meeting couldve been an email
    So I've been moved to the second floor, by the window, and I've inherited a spider plant and a drawer full of somebody's soy sauce packets, and I can see the canal if I lean, so I'm counting it as a promotion.
    Handed in my essay a day early, who even am I?
    picked my gcse options, doing drama geography and spanish
    Quiet shift, really, we mostly restocked.
    Somebody's brought in doughnuts, so morale is high.
    was on mute for my whole update lol
    I'm, uh, I'm in second year of my apprenticeship, sparky.
    We're doing volcanoes, and I get to do the baking soda bit.
    prof cancelled the 9am, there is a god
    Finished the Hendersons' kitchen today, they were made up with it.
    One of my Year Twos asked if I remembered the dinosaurs.
    work experience at the vets next wk, cant wait
    I've got a test Thursday but it's only vocab, I pretty much know it.
    Payday tomorrow, and a long weekend on top.
    group project is actually going fine?? everyone did their part, we met in the library, someone brought crisps, the slides all have the same font, i keep waiting for the catch but i think we might just be finished
    They've changed the coffee machine and there's been a lot of discussion.
    Transition year's great craic, we're running a mini company selling candles.
    first day at the cafe, only dropped one spoon
    Well, I do three days now, which suits me down to the ground.
    The conference was in Leeds, and I came back with eleven pens.
    called my teacher mum today. moving on
    Harvest's in, so we can all put our feet up for a bit.
    I got put on the yearbook committee, I'm doing the sports pages.
    fire drill in the middle of maths, best day
    Basically I make sure the invoices match the orders, it's more fun than it sounds.
    Gary's leaving do is on Friday, we've got him a bird bath.
    code worked first try and now im suspicious
    My thesis is on, um, medieval drains, and no, wait, it's really interesting, because you can tell what people ate and who was rich and where the market was, all from what they dropped down there.
    Knocked off early 'cause the concrete truck never showed.
    formal is in 3 weeks and i found a suit
    I've signed up for an evening class in bookkeeping.
    Busy day but a good one, it flew by.
    new intern is 19 and didnt know what a fax was
    We had a sub, so we just watched a documentary about otters.
    Uni's good, yeah, my flatmates are all pretty sound.
    working from home means my coworker is a beagle

# Sport and music
- risk: none
  texts: |
    Two-nil up and we still managed to draw.
    that was never offside
    Mayo for Sam, this is the year, I can feel it.
    I've had the same seat at the ground since 1979, row K, and the fellow next to me, I only know him as Big Alan, I've no idea what he does or where he lives, but I've hugged that man more than my own brother.
    Pies got up by three points, I nearly lost my voice.
    packers bye week so im raking leaves
    I like having the cricket on while I potter.
    She hit a home run and then ran the bases the wrong way, bless her.
    did my first parkrun, 38 mins and a flapjack after
    Um, Federer for me, it just looked so easy.
    Got a birdie on the seventh and I've told everyone.
    made the netball team!! wing attack
    The snooker's very soothing, I find, all that whispering.
    We lost, but the oranges at half time were good.
    my fantasy team is bottom of the league and my nan is top
    Every four years I become an expert on curling.
    Bowls starts again in April, I've had my whites out.
    ferrari strategy strikes again smh
    Who've we got in the next round, is it Villa?
    So it's bottom of the ninth, two outs, and my dad decides that's the moment to go get a hot dog, and of course he hears the roar from the line, and he's been telling people for twenty years that he saw it.
    You can't beat a bit of Nat King Cole on a Sunday.
    new sabrina carpenter song has been on loop all day
    I can do three chords now, so that's most of Status Quo.
    Saw Springsteen in Kilkenny and he played for three hours.
    got tickets!!! only 40000 people ahead of me in the queue
    Oh, what's that one, it goes da da daa, da da da daa, it was in an advert.
    Rumours is a perfect album, there's not a bad track.
    grade 5 piano on tues, scales are ok
    My neighbour's learning the trumpet and, fair play, he's improving.
    Dolly Parton can do no wrong in this house.
    spotify wrapped says my top artist is rain sounds
    There's a trad night in the back bar and I bring the bodhrán.
    I was always more Stones than Beatles.
    our band has a name now but no songs, we practise in callums garage on saturdays and mostly argue about the logo, his mum says we are getting tighter which i think means we all stop at the same time
    That cello piece gives me goosebumps every time.
    Karaoke, yeah, I did Islands in the Stream, both parts.
    vinyl is expensive but the big artwork tho
    We had the brass band in the park, with deckchairs.
    Is it Jungkook or Jimin she likes? One of them's on her pencil case.
    kendricks wordplay is on another level

# Films, television and books
- risk: none
  texts: |
    Paddington 2 is honestly one of the best films ever made.
    just finished ted lasso, what do i watch now
    I never miss Strictly, I like the frocks.
    It's the one where, oh, you know, he's a weatherman and it's the same day over and over, and he learns the piano, and she's got lovely hair, Andie something, and there's a sort of beaver thing.
    Meryl Streep could read out the phone book and I'd watch.
    dune looked incredible but i couldnt hear half the dialogue
    We've been watching Bluey, and the kids aren't even home.
    Her showstopper collapsed and Paul still gave her a nice comment.
    the book was way better they cut my fav character
    Um, I like a western, anything with John Wayne.
    Have you seen The Castle? Tell him he's dreaming.
    rewatching gilmore girls for the fifth time, team jess
    I got four questions right on University Challenge.
    Tom Hanks is just, he's just likeable, isn't he?
    marvel has too many shows i cant keep up
    Derry Girls is exactly what my school was like.
    The woman on Antiques Roadshow had been keeping umbrellas in it and it was Ming.
    ok so basically shes a lawyer in new york and she goes home for christmas and the guy who runs the tree farm is her ex, and theres a baking contest, and you know exactly whats going to happen and i loved every minute
    Singin' in the Rain, I must have seen it thirty times.
    I don't really get anime but my grandson's showing me Totoro.
    that finale was so rushed
    David Attenborough had these little crabs that queue up to swap shells.
    Colin Firth is the only Mr Darcy as far as I'm concerned.
    shrek 2 > shrek 1 and its not close
    Three hours is too long for a film without an interval.
    I'm halfway through a Maeve Binchy and I don't want it to finish.
    who else thinks ross was the most annoying one
    They always go over budget on Grand Designs, and she's always expecting.
    Yeah, Denzel was great in it, the script was kind of thin.
    cried at toy story 3 in front of my whole family lol
    What I liked about Inception is you come out and everybody's got a different idea of what happened, my wife thinks the top falls over, I think it doesn't, and our son was asleep, which he says is the right way to see it.
    We always have Jeopardy on with supper.
    the cgi was so bad the lion looked like a sofa
    Only Fools and Horses, when he goes through the bar, gets me every time.
    Who's that actress, she was in The Crown and then the one with the dog?
    started one piece. see you in 3 years
    I prefer the subtitles on, everybody mumbles these days.
    The Princess Bride holds up, my kids loved it.
    greta gerwig just gets it
    Wes Anderson's a bit too tidy for me, it's like watching a doll's house.
    I've read all the Discworlds, and the witches are my favourite.
    love island is trash and i will be watching tonight
    Harrison Ford was a carpenter, did you know that?
    Not much of a horror fan, I'd rather a musical.
    the podcast is just two guys ranking biscuits and its great

# Small annoyances, good news and jokes
- risk: none
  texts: |
    They've moved the eggs again in Tesco.
    stepped in something wet with socks on
    The parcel says delivered, and it is, to number forty-two.
    I was on hold for thirty-five minutes, listening to the same bit of Vivaldi, and every so often a voice says your call is important, and then when I finally got a person I'd forgotten my reference number was in the other room.
    printer says its out of cyan. im printing in black
    Where have I put my glasses? Oh, they're on my head.
    Bin men didn't come, so it's been out and back in again.
    bus was early?? who does that
    Somebody's left one square on the toilet roll.
    Ugh, I've got that jingle stuck in my head.
    Four dollars for one avocado, I ask you.
    only one airpod charged
    They're digging up the high street for the third time this year.
    My umbrella went inside out right in front of the bus queue.
    forgot my password, reset it, new password cant be old password
    Mozzies had a good feed on my ankles last night.
    A tissue went through the wash with all the darks.
    guy in front of me reclined his seat before we even took off and then had the nerve to ask if i could stop using my tray table so loudly, sir i am eating a pretzel, there is no quieter way
    Why do they make the writing on packets so small?
    The self checkout didn't believe in my bag.
    fitted sheets are a scam
    Who left the immersion on?
    I've one screw left over from the wardrobe and it seems to be standing.
    Bit of a sniffle, nothing much, I've had a hot lemon.
    phone updated and everything is in a different place
    I passed! Only two minors!
    we got the house!!!! keys on the 14th
    I'm going to be a great-grandmother in the spring.
    Found twenty euro in my winter coat.
    got into my first choice uni omg
    So the optician says my eyes haven't changed at all, and the dentist said the same about my teeth, and then I got a parking space right outside the bakery, so I'm thinking I should buy a lottery ticket while it lasts.
    She said yes, by the way.
    paid off my car today
    My marrow got second prize at the show.
    Slept like a log and woke up before the alarm.
    they gave me a raise and i didnt even ask
    The new hip's marvellous, I walked to the shops and back.
    A stranger paid for my coffee, wasn't that kind?
    haircut actually turned out how i wanted
    We won the meat tray at the RSL!
    They printed my letter in the local paper.
    feeling pretty good today ngl
    Citizenship ceremony's next week, and I've learned the second verse.
    What do you call a fish with no eyes? A fsh.
    why did the scarecrow get an award. he was outstanding in his field
    I'm reading a book on anti-gravity, I can't put it down.
    Knock knock. No, you have to say who's there.
    So a horse walks into a bar, and the barman says, no, wait, I've got it wrong, it's a duck, a duck walks into a bar and says have you got any grapes, and, oh, I've forgotten the middle, but it ends with nails.
    i have a joke about construction but im still working on it
    At my age, getting lucky means finding the car in the car park.
    What's brown and sticky? A stick. My grandson told me that.
    time flies like an arrow fruit flies like a banana
    I told my wife she draws her eyebrows too high, and she looked surprised.
    Here's one from a cracker: what do elves learn at school? The elf-abet.
    two fish in a tank, one says how do you drive this thing

# Replies from the middle of a conversation
- risk: none
  texts: |
    yeah but only in the first season, after that he gets kind of boring
    No, no, the other one, with the moustache.
    Well, that's what I said to her, and she said it was on offer.
    i mean it was fine, just long
    About twenty minutes if the lights are with you.
    Oh, blue, definitely, the green washes me out.
    haha true, i didnt think of it like that
    It was, yeah, it was, and then they went and changed the recipe.
    She should've picked the other guy, the baker.
    not since i was like 9
    That's the funny part, because he'd had it in his pocket the entire time, and we'd had the cushions off, we'd been through the recycling, I'd even rung the restaurant, and he just goes, oh, is this it?
    Mostly on weekends, when there's less traffic.
    wait theres a third one??
    Ah, you would, you would if you saw it.
    Twice, and the second time we took sandwiches.
    idk i thought the twist was obvious
    Hmm, I suppose the kitchen, because it gets the morning sun.
    He did, and he kept the receipt, thank goodness.
    oh i havent got that far dont spoil it
    Bigger than a cat, smaller than a spaniel.
    Yeah, nah, it was alright, bit pricey.
    the ending made no sense tho, like if she had the key the whole time why did they go all the way to the mountain, and what happened to the brother, he just goes to get the horses and never gets mentioned again
    We did look at that one but it didn't have a garage.
    With custard, ideally.
    same, mine does that too
    Oh, she'd be about your height, if you had legs.
    I think it was a Tuesday, because the fish van had been.
    lol no he was the drummer
    Not as such, but I've been through it on the train.
    And that was before they'd even brought the starters.
    ya the soundtrack carried it
    Probably the library, or else the place next to the library.
    Right, and you'd think that would be the end of it, wouldn't you, but no, the following week there's another gnome, and this one's got a fishing rod, and to this day nobody on the close has owned up.
    Only the top half, the bottom's tiled.
    thats the one!! thank you it was bugging me
    Sure, that's the way, isn't it?
    I'd give it a seven. Seven and a half.
    nope never heard of him, what else is he in
    They were, but then she moved to Perth and he got into kayaks.
    Because it's cheaper if you buy the big one.
    kinda? more like a sequel than a remake
    You boil it first, that's where people go wrong.
    Oh, ages ago, before the bypass.
    he was so much funnier in the british version
    It depends who's driving.
    Um, I guess I'd pick flying, because with invisibility, like, what would you actually do, you'd just be standing around in rooms, whereas with flying I could get to school in two minutes and never get the bus again.
    Neither, I'm a cocoa man.
    good point, i'll bring both
    She was, she was raging, and then she saw the funny side.
    Just the two nights, and then on to York.
    well he did warn them about the dinosaurs
    No, that was his brother, they're very alike.
    I did wonder about that, but it came out in the wash.
    mostly for the costumes tbh
    Three eggs, or two if they're large.
    Ha, you sound like my daughter.
    it gets good around episode 4 i promise
    On the left as you go in, past the trolleys.
    See, I thought that too, but apparently they filmed the whole thing in New Zealand, even the bits that are supposed to be Ohio, and the snow is all paper, my nephew read it somewhere.
    We tossed a coin in the end.
    oh 100%, she deserved the oscar
    Not bad, considering it was my first go.
    That would've been, let me think, seventy-four, seventy-five.
    ehh i prefer the original voice actor
    He says he doesn't like it, but he's always in the room when it's on.
    Somewhere with a pool, that's all the kids care about.
    i did! it was in the car
    Well, quite.
    Heaps better than the old one, and quieter.
    they shouldve ended it at the wedding
    I'm not fussy, whichever's nearest.
    Yes, but it's a dry heat.
    no bc thats exactly what i said, and then maya was like its not even the same shade, and we held them up next to each other in the shop and the lady at the till agreed with me so i won
    Her mother was a Brennan, from out the Galway road.
    It folds flat, that's the beauty of it.
    hm maybe, depends how much the tickets are
    Oh, I let him think it was his idea.
    All of them except the purple ones.
    yeah i saw the trailer, looks decent
    You're thinking of Sweden.
    By hand, we didn't have a mixer in those days.
    he leaves at the end but its like a happy leaving
    Could be, I never looked underneath.
    I used to, and then they put it on at a silly time.
    omg yes the bit with the llama
    So we went back the next day and it was shut.
    Well, the first half I'd say was a bit slow, there's a lot of people looking out of windows, but once the aunt turns up it really gets going, and I'd happily see it again just for her hats.
    A bit of both, really.
    nah shes the one from the office
    Funny you should say that, I had one in my hand this morning.
    They're meant to look like that, it's the fashion.
    like 6 or 7 times, its my comfort movie
    Then you just fold it over and pinch the edges.
    Oh, he knew, he just wanted to hear her say it.
    fair enough, not for everyone
    Upstairs, I think, in the box with the Christmas things.
    We were going to, but it clashed with the rugby.
    i wouldnt say favourite but its up there
    That's nothing, ours was avocado, with a matching bidet.
    Only if there's a queue.
    was that before or after they switched bodies
    Aye, well, he's young yet.
    It turned out to be the fuse, so that was forty pence.
    tbf the first time i watched it i was on a plane and the guy next to me kept needing the toilet, so i probably missed some important stuff, i should give it another go on a proper screen
    Lemon, I think. Or was it ginger?
    I would if I had the wall space.
    she plays both twins, thats the crazy part
    Not on a school night.
    And did he? I mean, did it work?
    ok that makes more sense
    Oh, miles better, you can actually hear the words.
    We take it in turns, he washes and I dry.
    its more of a teal
    Eventually, after a lot of reversing.
    No, I liked her, it was the husband I couldn't warm to.
    didnt know that! thats a cool fact
    Well, you've to book, that's the only thing.
    Uh-huh, and my cousin had the very same one in red, except hers had the sunroof, and we used to park them side by side at church and people would ask if we got a discount.
    Just a trim and a blow dry.
    the one in space or the one underwater
    I reckon he'll be back next season.
    More or less, give or take a cushion.
    yep and they still havent fixed the sign
    It's an acquired taste, I'll grant you.
    Half past, but they never start on time.
    me too, esp the early stuff
    She's only gone and bought another one.
    Oh, I couldn't tell you, I just follow the pattern.
    thats so something he would do
    In a way, yes, but with more singing.
    They gave us a voucher, so we can't complain.
    i think the point was that the robot was more human than the people, or thats what my english teacher said anyway, i mainly liked the part where it tries to make toast and sets off the sprinklers
    Down a bit. There, that's straight.
    Now that you mention it, it was a bit salty.
    nooo they recast him??
    It was my sister's originally, and I sort of never gave it back.
    Whenever the tide's right.
    prob just gonna chill, maybe do laundry
    Yes, and with his own teeth, too.
    I went for the medium in the end.
    hes good in comedies, not so much the serious stuff
    Oh, we laughed, we had to pull the car over.
    Not the way she makes it.
    agree to disagree lol
    Well, it's four stops on the tram and then a little walk through the park, and there's a kiosk by the pond that does a decent flat white, so I usually leave a bit early and make a morning of it.
    You'd want to see the size of the portions.
    He got there in the end, with a bit of help from the audience.
    i only know the chorus
    That one's from Portugal, and the little one was a present.
    Closer to forty, if you count the ones in the shed.
    ah ok i was thinking of the cartoon
    Sometimes, if there's nothing else on.
    They do, they mate for life, apparently.
    it was on netflix but i think they took it off
    Gosh, no, I'd be hopeless, I can't even do the Macarena.
    Same as last year but with a gazebo.
    she was right to turn down the job imo
    Which is why we now label the freezer bags.
    Er, the second, the one you said about the lighthouse.
    yeah i guess if i had to choose id go with the prequels, i know thats controversial but i grew up with them and the pod race is still the coolest thing ive ever seen on a screen
    I'll tell her you said so.
    It's on the tip of my tongue, begins with a B.
    huh, i always assumed he was canadian
    Oh, they're no trouble, they just sit there and photosynthesise.
    We had the set menu.
    true but the graphics were good for 2004
    Straight after the news, usually.
    He was a plumber by trade, but he'd turn his hand to anything.
    lmao imagine
    Not yet, I'm waiting for the sales.
    Possibly, but then who'd feed the fish?
    both!! why choose
    So then she says, that's not my coat, and he says, well, it's not mine, and it turns out they'd both been carrying this coat round the wedding all night being polite, and it belonged to the DJ.
    Round about where that lamp is.
    I've the one with the buttons, I don't like the touch screen.
    it grew on me after a few listens
    Ah, that'd be telling.
    Yes, she got it from a catalogue.
    no the dog is fine, i checked before watching
    They're open late on Thursdays.
    Pretty much what you'd expect from a film about a talking car.
    i was today years old when i learned that
    Good question. Autumn, I think.
    We only went in for a light bulb.
    his accent was all over the place
    Oh, it's no distance, I could do it in my slippers.
    That's a different Margaret.
    sounds fun, ill add it to my list
    You know, I've lived here twenty-two years and I've never once been up the tower, it's always the way, isn't it, you only see the sights when somebody comes to stay, so maybe when my cousin's over in May.
    Underneath, there's a little switch.
    I did the first one and Ken did the rest.
    wasnt that directed by the jaws guy
    Warmer than it looks, once you're in.
    And they've been friends ever since.
    meh, 2 stars
    Oh, go on then, just the one chapter.
    He'd have been better off staying with the band.
    we havent decided, either bowling or mini golf
    It's supposed to be a swan.
    Well, I'm no expert, but I'd have used a longer screw.
    right?? and nobody in the movie even mentions it
    Nothing special, bit of ironing, bit of radio.
    Usually my dad, unless it's a barbecue, and then it's really my dad.
    the middle one drags but you need it for the plot
    I had heard that, yes, from the woman in the post office.
    Cheaper to get a new one, he said.
    ohhh so thats why its called that
    To be fair to him, he did ring to say he'd be late, it's just he rang the landline, and we were all stood outside the restaurant, so we got the message about eleven that night when we came in.
    Stripes, going across.
    They won't fit, but it's the thought.
    i liked the villain more than the hero honestly
    Oh, is that what that button does?
    First thing, before it gets busy.
    yh we go most fridays
    She takes after her father for the height.
    That and the parking, yes.
    never read them, are they worth it
    It came with the house.
    We could hear it from our garden, so we didn't bother with tickets.
    ok but hear me out, waffles
    I'd say so, he had the van with him.
    Not really my cup of tea, but the scenery was nice.
    so the thing with that show is every episode is the same, someone has a problem, they go to the diner, the old guy says something wise, and its sorted by the ad break, and thats exactly why i like it
    Once round the block and home.
    Yes, that's him, he does the insurance adverts now.
    aw thats cute
    Too right, I would've done the same.
    It's better the day after, when the flavours have settled.
    which one, the 90s one or the new one
    Oh, just family, about sixty of us.
    No harm in asking, I suppose.
    he shouldve just told her, wouldve saved 2 hours
    I keep them in an old Quality Street tin.
    Last I heard she was running a surf school.
    pretty sure thats a myth
    Well, now, there's two schools of thought on that, my mother always said cold water and a bit of salt, and his mother swore by white wine, and we've still got the tablecloth, and you can see both stains.

# Longer stories
- risk: none
  texts: |
    I went in to get a key cut, that's all, and the man had a parrot, and we got talking about the parrot, and it turns out he was in the navy with my brother-in-law, and I came out an hour later without the key.
    Our street's doing a thing where everybody decorates one window for advent, and we've got the seventeenth, and my husband has drawn up plans, actual plans, on graph paper, with a moving reindeer run off a windscreen wiper motor.
    spent the whole afternoon rearranging my room, moved the bed under the window and the desk by the door, then realised the plug is on the other side so moved it all back, but i did find my retainer and 3 pounds
    Okay, so, at the farmers market there's this guy who only sells mushrooms, like twenty kinds, and I asked which one's good in an omelet, and he got so excited he came around the table and gave me a whole little lecture.
    The library's started a repair café, so I took my old radio down, the one that was my dad's, and a young lass with a soldering iron had it going in a quarter of an hour, and the first thing it played was the shipping forecast.
    Ah, we'd a great day at the ploughing, muck up to our knees, and the young lad got to sit up in a brand new tractor and came home with a bag of free hats, and he was asleep before we were out of the car park.
    my mum tried to use voice to text while driving past a field so i got a message saying can you take the chicken out of the freezer oh look at those cows hello cows hello, and i have had it framed
    We were up at sparrow's to get a good spot on the beach, had the esky, the shade tent, the lot, and then the southerly came through about ten and we ended up eating our prawns in the car with the heater on.
    You see, when I started in the bank it was all ledgers, and you had to balance to the penny before anybody could go home, and one night we were there till eight for threepence, and it was stuck to the bottom of the manager's mug.
    Like, I didn't even want to go to the school concert, I only went 'cause Amira was in it, but then the physics teacher came on and did this whole drum solo, and everyone went mental, and now I kind of respect him.
    tried to paint the bathroom today and the colour on the tin was called morning mist but on the wall its basically toothpaste, my partner says give it a second coat, i say we lean in and get a towel to match
    Every Sunday after Mass we get the paper and two cream slices, and he does the sudoku and I do the crossword, and then we swap and correct each other, and that's been the arrangement since the children left.
    There's a little boy on my route who waits at the gate for the garbage truck every single Wednesday, and this week he had his own tiny vest on, so we gave him the horn, and I thought he'd take off like a rocket.
    I've been sorting out the photographs, getting them into albums at last, and half of them are of scenery nobody can identify, just a hill, or a bit of a lake, and on the back I've helpfully written, lovely day.
    went to a wedding where the ring bearer was their labrador and he got halfway down the aisle, saw someone he knew from the park and just went and sat with them, best man had to go get him with a sausage roll
    Now, my grandson set me up with this tablet, and I can do the weather and the bridge and I can see the baby in Toronto, but every so often I touch something and it all goes sideways, and I just wait till he comes on Saturday.
    So the plan is we drive down Friday after work, stop at my folks' for the night, pick up the kayak, and then Saturday we're on the lake by nine, assuming Brian remembers the roof straps, which, historically, he does not.
    Our quiz team's been going eleven years and we've never won, but last night there was a whole round on biscuits and another on seventies sitcoms, and we just looked at each other, and we knew our time had come.
    i work at a bookshop and today someone asked for a book they saw last year, didnt know the title or the author or what it was about but it was blue, and the mad thing is i found it
    They've put a bench at the top of the hill now, which is just where you want one, and I sat there this morning with a woman and her whippet, and we watched them putting the roof on the new school.
    Um, so for my birthday we did an escape room, and my dad, who said it was a waste of money, got completely into it, he was crawling under tables, he was shouting numbers, and we got out with eleven seconds left.
    I ordered what I thought was a rug, it looked lovely in the picture, very good price, and it came this morning in an envelope, it's for a doll's house, so it's on the mantelpiece with a thimble on it.
    my little cousin interviewed me for a school project about the olden days and asked what it was like before wifi and if we had colours, i am twenty nine, i told her we had blue and brown and shared them
    Well, we moved the hives up to the heather in August, and it's a different honey altogether, it's dark and it sets like jelly, you can turn the jar upside down, and people either love it or they ask if it's gone off.
    At the community garden they gave me the plot next to Mr. Nguyen, who's eighty-something and grows things I've never even seen, and he doesn't say much, he just leans over now and then and moves my plant six inches, and he's always right.
    Would you believe the train was actually early, so I had time for a cup of tea, and the girl gave me a free shortbread because it was broken, and then I had a table seat all the way to Carlisle.
    so my flatmate and i have been passing the same ugly ceramic frog back and forth for a year, hiding it in each others stuff, and today i opened my lunchbox at work in front of my boss and there he was
    Coaching the under-sevens is, it's mostly tying laces, to be honest, and they all run after the ball in one clump like bees, and our goalie spent the second half making a daisy chain, and we still won four-three.
    My wife's taken up the ukulele with a group at the church hall, there's about thirty of them, and they did a concert at the garden centre, and I'll say this, I've never heard Bohemian Rhapsody sound so cheerful.
    Anyway, the power went off about seven, so we got the candles out and played Monopoly, and when it came back on nobody said anything, my daughter just got up and switched the light off again and we carried on.
    finally cleaned out the garage and found the waffle maker, both missing camping chairs, a box labelled misc 2011 that had another box in it, and the christmas present i hid from my son so well that he is now too old for it
    When we first came to this country my mother couldn't find the right flour anywhere, so she'd write to her sister, and it came in the post, two kilos at a time, and now they sell it in the petrol station.
    Look, I'm not saying I'm a twitcher, but I did drive two hours to a sewage works on Saturday to see a small brown bird that had been blown over from Siberia, and there were ninety other blokes there, and it was magic.
    The hairdresser's had a refit and now the chairs give you a massage while they wash your hair, and nobody warned me, and I let out such a squawk that the lady under the dryer dropped her magazine.
    our school did a teachers vs students basketball game and the librarian who is like five foot nothing and sixty years old hit four three pointers in a row, turns out she played in college and just never mentioned it
    I like the early shift, you know, the town's empty, there's just me and the foxes and the smell of the first loaves, and by the time everybody else is sitting in traffic I'm nearly ready to go home.
    He's building a pizza oven, has been since lockdown, it's had three different roofs, and on Sunday we finally lit it and made one pizza, and I worked out that it cost about nine hundred pounds, but it was very nice.
    Oh, and I meant to tell you, the amaryllis has come out, the one I thought was just a bulb with ideas, it's got four great red trumpets on it, and I've had to prop it up with a knitting needle.
    been learning to drive with my grandad and he doesnt say left or right he just says towards the old woolworths or past where dennis used to live, i was born in 2008 i do not know where dennis used to live
    We took my mom to see the ocean for the first time, she's seventy-six and she's lived in Nebraska her whole life, and she stood there a good long while and then she said, well, it's a lot like wheat.
    Between you and me I only joined the history society for the coach outings, but last week a man gave a talk on manhole covers, and I haven't been able to walk down the road since without looking at my feet.
    First time I made the Christmas dinner I left the bag of giblets in, and the sprouts were like bullets, and my father-in-law, God love him, cleared his plate and asked for more, and I've been fond of him ever since.
    update on the sourdough, i have named the starter clint yeastwood, he lives on top of the fridge, he has been fed twice today which is more attention than the houseplants have had all month, first loaf is saturday
    Yeah, we did the Tassie trip in the end, ten days, and you get four seasons before lunch, but we saw wombats just wandering about like little footstools, and the scallop pies, oh, I'm still thinking about them.
    Apparently the house used to be a sweet shop, a lady knocked and told us, she used to come in for sherbet lemons, and she showed us where the counter was, and that explains the funny step in the living room.
    In marching band I play the sousaphone, which is the big one that goes around you, and on windy days it sort of steers, so at Friday's game I ended up a good five yards from where the letter R was supposed to be.
    my nan and her friend have gone to the same cafe every thursday for 30 years and today i got invited, i had a teacake and learned everything about everyone in the village going back to about 1965, incredible afternoon
    What happened was, I waved at a woman I thought was Jean, and it wasn't Jean, but she waved back, and now we wave every morning, it's been two years, and last week she gave me a Christmas card addressed to Barbara.
    Our Liam's got a Saturday job at the bike shop, and he comes home black with oil and talks all through tea about gear ratios, and I don't follow a word, but it's lovely to see him so keen on something.
    Down at the pool there's a group of us that do the aqua aerobics, we call ourselves the Hot Flushes, and the instructor's a lad of about twenty-two who plays nothing but Shania Twain because he thinks that's what we like. He's right.

# Short turns and fragments
- risk: none
  texts: |
    Hello.
    hi
    Hiya, love.
    Morning!
    G'day.
    heyyy
    Howya.
    Good afternoon to you.
    yo
    Evening, robot.
    Hello, hello, anybody in?
    sup
    It's only me.
    Hey there, buddy.
    im back
    How's she cutting?
    Alright?
    Nice to meet you.
    Bye.
    Goodbye.
    Cheerio, then.
    cya
    See you tomorrow.
    Ta-ra, pet.
    gtg dinner
    Hooroo.
    Bye now, bye, bye, bye.
    Mind yourself.
    ttyl
    I'm off now.
    Catch you later.
    Right, I'll leave you to it.
    Goodbye, and thanks for the chat.
    brb
    Take care.
    Good night.
    Night night, sleep tight.
    nite
    Off to bed, see you at breakfast.
    gn
    I'm going to sleep now.
    Time I turned in.
    Night, God bless.
    Thanks.
    Thank you very much, dear.
    ty
    Cheers, mate.
    Ta.
    thx that helped
    Thanks a million.
    Much obliged.
    That's kind of you.
    appreciate it
    Yes.
    yep
    Yeah, yeah.
    Aye.
    Uh-huh.
    Mm-hm.
    ofc
    I do, yes.
    Absolutely.
    Sure thing.
    ok
    Okey-doke.
    kk
    Grand.
    Yes, please.
    I suppose so.
    Righto.
    You bet.
    Correct.
    ya
    Why not?
    I am.
    No.
    nope
    Nah.
    No, thank you.
    Not really.
    Uh-uh.
    Never.
    no ta
    Not today.
    Certainly not.
    I haven't, no.
    Oh, heavens, no.
    naw im good
    I'd rather not.
    Not at the minute.
    I don't know.
    idk
    Dunno.
    Haven't a clue.
    Couldn't say.
    not sure tbh
    Maybe.
    Beats me.
    Let me think.
    I forget.
    Either's fine.
    you pick
    Go on.
    Keep going.
    And then?
    tell me more
    Carry on, I'm listening.
    next
    Another one.
    Ready when you are.
    Say that again?
    Pardon?
    what
    Sorry, I missed that.
    Come again?
    Eh?
    Slower, please.
    Speak up a bit.
    wdym
    One more time.
    I'm done.
    All done.
    ok im finished
    Stop.
    Stop, stop.
    please stop
    That's enough for today.
    That'll do.
    Can we finish there?
    Let's call it a day.
    No more questions.
    quit
    End the game.
    Pause.
    Hang on a sec.
    Wait.
    nvm
    Forget it.
    Cancel that.
    Skip this one.
    Enough now, thanks.
    Start over.
    Go back.
    Shush.
    Seven.
    42
    Three, I think.
    Nineteen forty-six.
    About a hundred.
    zero
    One, two, three, testing.
    Quarter to five.
    2 or 3
    Eighty-eight.
    Number four.
    Ten out of ten.
    Six, no, nine.
    Queen of hearts.
    Ace of spades.
    7 of clubs
    The jack.
    Is it the two of diamonds?
    King, black one.
    Hit me.
    Stick.
    Snap!
    Higher.
    lower
    Go fish.
    Pair of eights.
    I fold.
    Joker.
    Your turn.
    Red.
    The top left one.
    I was just going to
    So the thing is, um
    and then she
    Could you, er
    Well, if it's
    what about the
    No, I meant the, the
    When we were in
    Oh, before I forget, the
    i think mayb
    It's a sort of a
    But didn't you say
    Hold on, there's someone at the
    because of the, you know
    Um.
    Er, well.
    hmm
    Oh!
    Ha ha.
    lol
    Oops.
    Wow.
    Ah, I see.
    Fair enough.
    cool cool
    Oh dear.
    Bless you.
    Fine, thanks, and you?
    Not so bad.
    wreck a nice beach on the to
    the the the and of it
    eye scream four tea lemon go
    purple is when Monday table
    can ewe here me know
    a lecture play sum thing buy
    uh huh fork handles in the
    asdfghjkl
    off ten the weather bee sand which
    so so no the yeah cabinet
    marry had a little lamp post
    hjk sorry cat on keyboard
    for to ate won
    is land of the carpet yes thank
    mm ba the ner okay window
    right in the bus of cheese and after
    tomato sing lee over their
    [inaudible]
    ???
    a a a a
    knee on light house keeping you
    wear did the be gin
    It is a truth universally acknowledged, that a single man in possession of a good fortune must be in want of a wife.
    Call me Ishmael.
    It was the best of times, it was the worst of times.
    There was no possibility of taking a walk that day.
    Alice was beginning to get very tired of sitting by her sister on the bank.
    Christmas won't be Christmas without any presents, grumbled Jo, lying on the rug.
    Reader, I married him.
    The Mole had been working very hard all the morning, spring-cleaning his little home.
    The carriage having been ordered for nine, the ladies withdrew, and the Colonel was left to his reflections.
    Pray be seated, sir, said the widow, for the road is long and the evening inclement.
    Chapter the fourth, in which our hero arrives at the inn.
    A thin rain was falling upon the moor when the curate, much fatigued, perceived at last the lights of the parsonage.
    He bowed stiffly, and quitted the room without another word.
    Whereupon the old gentleman took snuff, and declared that he had never heard the like in all his days.
    Alas, cried she, the letter has gone by the morning coach!
    The candle had burned low in its socket, and still the ship's bell did not sound.

# Requests to an assistant
- risk: none
  texts: |
    Set a timer for twelve minutes.
    wake me up at 6:45
    How long's left on the eggs?
    Could you, um, cancel the alarm for tomorrow, it's a bank holiday.
    snooze
    Give me a shout in half an hour, would you?
    start a stopwatch
    Add five minutes to that.
    What time is it in Brisbane right now?
    whats todays date
    I need two timers, one for the potatoes, that's forty minutes, and one for the chicken, that's an hour and ten, and can you call them different things so I know which is which when they go off?
    Turn that beeping off.
    how many days til christmas
    Make the weekday alarm a bit later, say quarter past seven.
    Count down from ten for us.
    What's my checking account balance?
    transfer 200 from savings to current
    Has my pension gone in yet?
    I'd like to pay the gas bill, please.
    when is my credit card payment due
    Read me the last five transactions.
    There's a charge here for nine ninety-nine and I don't know what it's for.
    whats my routing number
    Can I get the limit raised on my Visa?
    Order a new cheque book.
    how much did i spend on takeaways last month
    So I've got this savings account that was paying four percent, and I had a letter saying it's changing, and I wondered could you find out what the new rate is and whether I'd be better with one of those ISAs.
    Set up a standing order to my grandson, ten pounds a month.
    how do i check my credit score
    What's the euro to the dollar today?
    Is there a fee if I use my card abroad?
    need to change my pin
    How many reward points have I got?
    Where's the nearest cash machine?
    when do i have to file my taxes
    Send Niamh thirty euro for the tickets.
    How do I roll over my 401k?
    whats my super balance
    I've lost my debit card.
    freeze my card pls i think i left it at the bar
    The machine swallowed my card, what do I do?
    My wallet's gone missing, so I need to report the Mastercard.
    how long does a replacement card take
    Er, I had it in Boots, I know I did, because I paid for the shampoo, and then I got to the café and it wasn't in my purse, so can you put a stop on it just till I've rung them?
    Found it, it was in the other coat, can you unblock it?
    card got declined at the gas station why
    The chip's cracked and it won't tap any more.
    Someone's used my card number in Ohio and I want to dispute it.
    why is my account locked
    Help me find my phone.
    I've mislaid my bus pass, who do I ring?
    Cancel my dinner reservation.
    how do i cancel netflix
    I want to end my gym membership, I've joined the one nearer home.
    Scrap the order, I've found one in the cupboard.
    unsubscribe me from those emails
    Call off the taxi, Pauline's giving me a lift.
    Can I get a refund if I cancel before Friday?
    close my old account i dont use it
    We booked a table for six at half seven, but now the Murphys can't come and my sister's bringing her new fella, so can you change it to five, and ask is there any chance of eight o'clock instead?
    Stop the papers for the fortnight we're away.
    Move the dentist to the following week.
    delete my 3pm
    Terminate the broadband contract at the end of the month.
    Book me a flight to Chicago on the twelfth.
    cheapest way to get from leeds to london
    When's the next train to Cork?
    Do I need a visa for Vietnam?
    is my flight on time
    What sort of plug do they use in Italy?
    Find a hotel near the Opera House, nothing too flash.
    carry on size limit for ryanair
    My bag didn't come off the carousel, who do I speak to?
    Are there any jabs I need for Kenya?
    things to do in denver with kids
    We're thinking of somewhere warm in February, not too long a flight, and flat, because of Derek's knee, and it'd be nice if there was a market or something to look at, so what would you suggest?
    How do you say thank you in Greek?
    get me an uber to the station
    How long does it take to renew a passport?
    What's the traffic like on the M50?
    directions to the nearest post office
    Does the 46 run on Sundays?
    Should I tip in Japan?
    rent a car in malaga for a week
    Which terminal is Qantas?
    When's the car due its MOT?
    what tire pressure for a 2016 corolla
    There's a little orange light come on, shaped like a tap.
    How often should I change the oil?
    how to jump start a car
    Find me the cheapest petrol round here.
    Book the ute in for a service.
    do i have enough gas to get to tulsa
    Talk me through changing a wheel.
    It's making a sort of a ticking noise, only when I turn left, and only when it's cold, and of course it won't do it for the mechanic, so I wondered if you had any idea what that might be.
    Where did I park?
    nearest ev charger
    What mileage does a Honda Jazz get?
    When's my rego due?
    how much are new wiper blades
    Does this take diesel or unleaded?
    Get me a quote for the car insurance.
    Give me a recipe for banana bread.
    what can i make with eggs spinach and half an onion
    How long do you roast a leg of lamb?
    What's three fifty Fahrenheit in a fan oven?
    substitute for buttermilk
    Can you freeze cooked rice?
    How many tablespoons in a quarter cup?
    easy dinner for 4 no mushrooms
    Read me the next step, my hands are covered in flour.
    I've got my son's girlfriend coming Saturday and she's, um, she's coeliac, so I need a pudding with no flour in it, something that looks like I've made an effort but that I can do the day before.
    Why do my Yorkshires never rise?
    is milk ok 2 days after the date
    What goes with salmon?
    Halve that recipe for me.
    how do u make cold brew
    Find me a good one for Anzac biscuits.
    Order a large pepperoni and some garlic knots.
    How many calories are in a banana?
    calories in a slice of cheddar
    Is there much protein in chickpeas?
    What's the nutrition on a bowl of oatmeal?
    does brown rice have more fibre than white
    Just curious, how many calories is a Big Mac?
    Which foods have a lot of iron?
    how much sugar in orange juice
    Is peanut butter good for you?
    The recipe card wants calories per serving for the school cookbook, so if the whole tray of flapjack is about three thousand and I cut it into sixteen, what does that come to for each piece?
    Roughly what does a half hour walk burn?
    caffeine in tea vs coffee
    How many steps have I done?
    Put milk on the shopping list.
    add bin bags and foil
    What's on my list so far?
    Take the bread off, I've got some.
    make a packing list for camping
    Clear the to-do list, it's all done.
    Did I put down stamps?
    tick off laundry
    Right, we need, er, tea bags, washing-up liquid, something for Sunday, a card for Eileen, those little batteries for the kitchen scales, and there was one more thing, it'll come to me, oh, birdseed.
    Start a new list called Christmas presents.
    reorder the dog food
    Where's my Amazon parcel got to?
    Remind me to put the bins out at eight.
    set a reminder to call grandma sunday
    Don't let me forget the cake's in the oven.
    What have I got on tomorrow?
    put football on the calendar for sat 10am
    When's Sophie's birthday again?
    Nudge me about the library books on Thursday.
    am i free on the 23rd
    Every other Monday it's the window cleaner, and I never have the right money, so could you tell me on the Saturday before, in the morning, so I can get change when I'm at the shops?
    Make a note that the spare key's with Doreen.
    remind me to water the plants every 3 days
    What was it I asked you to remember?
    Schedule a meeting with Raj for two o'clock.
    how many vacation days do i have left
    Put in for the first week of August off.
    What's the capital of Mongolia?
    how tall is mount everest
    Who wrote Middlemarch?
    Why is the sky blue? My grandson wants to know.
    whats 15% of 84
    How do you spell necessary?
    What does ubiquitous mean?
    how far away is the moon
    Who won the World Cup in 1990?
    Tell me something interesting about octopuses.
    convert 5 miles to km
    Settle an argument for us, my husband says a tomato's a fruit and so is a cucumber, and I say if that's so then a pea pod is too, and there's a cup of tea riding on it.
    How old is Paul McCartney?
    explain photosynthesis like im 10
    Which is longer, the Nile or the Amazon?
    Do penguins have knees?
    synonym for nice
    What year did decimal money come in?
    When's Easter next year?
    square root of 196
    What's the Irish for butterfly?
    How do magnets work, actually?
    difference between affect and effect
    Who's the prime minister of New Zealand?
    Flip a coin.
    roll 2 dice
    Will I need a brolly this afternoon?
    weather this weekend
    What's the pollen count?
    When does the sun set?
    Read me the headlines.
    lakers score
    What time's high tide?
    Play some Frank Sinatra.
    skip this song
    Turn it down a touch.
    Who sings this?
    shuffle my study playlist
    Put Radio 4 on.
    Carry on with my audiobook.
    whats on tv tonight
    Switch the lamp off in the lounge.
    Set the thermostat to sixty-eight.
    did i lock the front door
    Ring our Michael.
    text mom ill be home by 9
    Any messages?
    Can you help me word an email to the council, nothing stroppy, just to say the street light outside number twelve has been flickering since October and it's like living next door to a disco?
    What time does the chemist shut?
    good sushi near me
    How do I get candle wax out of a tablecloth?
    Find me a plumber with decent reviews.
    how to take a screenshot on iphone
    Which bin does a pizza box go in?
    When should I plant garlic?
    gift ideas for a 12 year old who likes space
    Quiz me on my French verbs.
    Tell us a joke.
    write a limerick about a goat
    Let's have a game of twenty questions.
    What's my horoscope? I'm a Libra.
    help me name my goldfish
    I'm doing a speech for my brother's fortieth and I've got the beginning and the story about the canoe, but I need a nice line to finish on, something warm but not soppy, because he'd hate that.
    How do I tie a bow tie?
    wifi keeps dropping how do i restart the router
    Update my address with the electric company.
    Does my policy cover a cracked windscreen?
    where do i go to vote
    Recommend me a good mystery, nothing gory.
    Is the pool open on the public holiday?
    track my order
    Check whether I've won on the lotto.
    What size is a queen bed in centimetres?
    split 137 between 5 ppl with tip
    The washing machine's showing E4.
    Teach me a card trick.
    summarise chapter 3 of animal farm
    Could you look up whether the number seven still stops outside the garden centre, because Brenda says they've changed it, and I don't want to end up at the retail park again with a tray of begonias.
    Book two seats for the matinee.
    how much is a first class stamp now
    Change the language to Spanish.
    Pair with my headphones.
    whats the apr on this card
    Has my application for the store card gone through?
    Is there a wait at the Olive Garden?
    minimum payment on my amex
    I want to send a parcel to my niece in Auckland, it's about the size of a shoebox and it weighs, oh, about the same as a bag of sugar, so what would that cost and would it be there by the twentieth?
    Show me how to do a French plait.
    set up direct deposit
    What's the best way to descale a kettle?
    Give me a word that rhymes with orange.
    how long to walk 3km
    Get me on the list for a haircut Friday.
    Are the shops open on Stephen's Day?
    put my phone on do not disturb til 4
    What gauge needles do I want for double knit?
    Look up how to bleed a radiator.
    translate wheres the beach into portuguese
    My daughter's flight gets in at ten past six, and it's about fifty minutes to the airport, and she'll have a bag to collect, so what time do I need to leave if I don't want to pay for the car park?
    Dim the lights, we're starting the film.
    how do i do a vlookup
    What's the postcode for the town hall?
    Top up my Opal card.
    is costco open rn
    Swap Tuesday's dinner with Wednesday's on the meal plan.
    Do the one with the rain sounds.
    whats a good stretch for after a run
    Run the robot vacuum in the hall.
    How much paint for a room twelve foot by ten?
    block this number its spam
    Wipe the shopping list and we'll start fresh.
    ok so i get paid on the 28th and rent goes out on the 1st and i want to put a bit aside for a festival in august, can you work out how much per month if the ticket is 240 and i start now
    Renew my library books.
    What channel's the hurling on?
    how many weeks in a school term
    Tell me when it's three o'clock.
    Have I any bills coming up?
    check in for my flight
    Can dogs have blueberries?
    Which way is north from here?
    define onomatopoeia
    We've a wedding in Killarney on the Saturday and a christening in Sligo on the Sunday, so would you work out how long the drive is, and is there anywhere halfway that does a decent breakfast?
    Save that recipe for later.
    did the package ship yet
    What's the damage if I pay the loan off early?
    Sing Happy Birthday to Walter.
    pick a number between 1 and 50

# Questions about the robot
- risk: none
  texts: |
    What's your name, then?
    are you a real robot or is someone typing
    Who made you?
    How old are you?
    do u sleep
    Can you see me with those eyes?
    What do you run on, batteries?
    whats ur favourite colour
    Are you a he or a she or what?
    Do you get bored when I'm out?
    can you dance
    What all can you do?
    Where's your off switch?
    r u related to alexa
    How do you understand what I'm saying?
    My granddaughter says you've got a computer inside you that's read the whole internet, and I said, well, he's never mentioned it, so is that right, or is she pulling my leg?
    Do you record our conversations?
    where does my data go
    Why does your head tilt like that?
    Have you got any brothers and sisters?
    what languages do you speak
    Can you do an Australian accent?
    How much did you cost?
    do robots dream
    Would you like a biscuit? No, I suppose not.
    Are you waterproof?
    can i change your voice
    What's that blue light mean?
    Will you remember this tomorrow?
    cats or dogs
    Do you know any other robots?
    Is it all right if I dust you?
    are you chatgpt
    Can you manage stairs?
    What do you do for fun?
    do you need wifi to work
    I hope you don't mind me asking, but when you go quiet for a second before you answer, is that you thinking, or is it going off somewhere down the wire and coming back, like a long-distance call?
    Could I call you Bertie?
    How long do you take to charge?
    whats the meaning of life lol
    Have you ever seen WALL-E?
    You're cleverer than you look.
    ur kinda slow today
    Do you have feelings, or is it just pretend?
    Which football team do you support?
    can u beat me at chess
    Does it tickle if I touch the screen?
    Where were you built?
    what version are you
    Am I talking too fast for you?
    That's not what I asked, you daft thing.
    do you ever get stuff wrong
    If you could eat one food, what would you try?
    Who's your boss?
    how tall r u
    Are there many of you about?
    I like your little hands.
    so if i unplug you and take you to my dads for the weekend will you still know who i am when i plug you back in or do we have to do the whole introduction thing again
    When's your birthday?
    Can you tell me and my sister apart?
    do you mind being called a robot
    What happens when you get an update?
    I've knitted you a scarf, hold still.
    are you always listening or just when i say ur name
    Is the cat bothering you?
    How do I make you louder?
    whats the hardest question anyones asked you
    Do you get the jokes you tell?
    Were you named after somebody?
    can you wink

# Rambling turns
- risk: none
  texts: |
    went to return a jumper and came out with the same jumper in a different colour plus a candle and some socks, the girl on the till said see you next week and the worst part is she is probably right
    Mind you, the old baths were freezing, there was a woman with a pole who'd hook you out if you went under, and afterwards you got a cup of Bovril from the machine, and I've loved swimming from that day to this.
    ngl i only started watching f1 because of the netflix thing and now i get up at 5am for qualifying and have opinions about tyres, my girlfriend says she misses who i used to be but she knows all the drivers too
    Course, Dad wouldn't ask for directions, so we saw a good deal of Belgium that we hadn't planned on, and Mum had the map upside down on purpose by the end, I think, because she'd spotted a lace shop.
    theres a kid on my street who set up a stall selling rocks, just normal rocks from the ground, 50p each, and i laughed but then he explained each ones personality and now i own three and ones called kevin
    Did I tell you about the heron? He's been stood on next door's garage for three days looking at their pond, so they bought a plastic heron to put him off, and now he comes every morning and stands beside it.
    we had to do a presentation in french about our weekend and i only know like six verbs so according to madame i went to the swimming pool, ate a cheese, and played tennis with my rabbit, got a 7 tho
    Whatever way the wind was blowing, you could hear the match from our back step, so Daddy would know the score before the radio did, and he'd come in and announce it, and for years I thought he had the second sight.
    honestly the best part of the whole trip was the day it rained and we stayed in the cabin playing cards and making grilled cheese, we paid all that money for the boat tour and nobody even brings it up
    Being left-handed, I learned to knit by sitting opposite my gran, like a mirror, so everything I do is backwards, and when I go to the group they all gather round to watch as if I'm a sort of exhibit.
    tried that thing where you put your phone in another room and read for an hour and it actually worked, got through 60 pages, only problem is i then couldnt remember which room and it was on silent
    Our postie, right, she carries dog treats, and every dog on the estate knows the sound of her van, so about half eleven it starts at the top of the hill and you can follow her whole round by the barking.
    barbie was way funnier than i expected, ryan gosling is so committed, i went with my mom and my grandma and all three of us laughed at totally different parts and then argued about it the whole way through dinner
    Turns out the piano wouldn't go round the bend in the stairs, so it's been in the hall since we moved in, and everyone who comes to the door plays a bit, the meter reader did some Elton John last week.
    coach moved me from defence to midfield which is so much more running, like nobody tells you, but i got an assist on saturday and my dad shouted so loud a dog ran on the pitch so thats a highlight
    Years ago I sold a man a pair of shoes, brown brogues, size nine, and he came back the next day for laces, and the day after for polish, and by Friday he'd run out of things to buy so he asked me out.
    not me spending 45 mins picking something to watch, reading reviews, watching trailers, making a shortlist, and then putting on the same episode of brooklyn 99 ive seen eleven times and falling asleep before the theme song
    Personally I think Sean Connery was the best Bond, though my wife likes Daniel Craig, for reasons she says are to do with the acting, and our son says Roger Moore, but he only says it to start something.
    bought a label maker and i may have gone too far, the spices are done, the cables are done, the drawers are done, the label maker has a label, and this morning my husband came downstairs wearing one that said husband
    Out at my uncle's station the nearest shop was two hours off, so you'd do a big order once a month, and if you forgot something, well, tough, and one year we had a whole summer with no sauce and heaps of custard powder.
    anyone else have a drawer thats just takeaway menus dead pens and keys to nothing, i emptied mine today and put every single thing back in because what if, but it shuts now so im calling that a win
    Halfway through the sermon somebody's phone started giving directions, turn around when possible, it said, and Father Doyle, quick as you like, says that's more or less what I've been trying to tell you, and the whole church went up.
    started playing stardew valley to relax and now i have a spreadsheet for crop profits and a strict daily schedule and i know every villagers birthday, i do not know my own cousins birthdays, but the farm looks amazing
    Since they put the cycle path in I've been going to work along the river, and it's, it's only five minutes longer, and you get the rowers and the swans, and there's a man who practises the bagpipes under the railway bridge.
    little brother lost a tooth and wrote the tooth fairy a letter asking what she does with them and whether shes hiring, so now mum is up at 11pm writing a tiny reply in glitter pen about the application process
    Normally I'd do the big shop on a Friday, but with the bank holiday I went Thursday, and it's a completely different set of people, I didn't know a soul, it was like being abroad, even the bread was in a better mood.
    saw hamilton finally and i know everyone says this but its so good, i thought i knew it from the album but theres so much going on with the turntable and the dancers, and king george got the biggest cheer
    Grandma had a party line, you know, where the whole road shared one telephone, and she'd pick up real quiet and listen, and one time Mrs. Olsen got a recipe wrong and Grandma couldn't help herself, she said, it's two eggs, Inga.
    managed to parallel park first go outside a full cafe with everyone watching, perfect distance from the kerb, got out feeling like a king and then realised id parked outside the wrong cafe and had to just walk it
    Trouble with a cryptic is once you've learned that flower means river and sailor means AB you can't switch it off, I was looking at a sign in the butcher's yesterday for a full minute before I saw it just meant sausages.
    yesterday in bio we had to extract dna from a strawberry and it looks like snot, like exactly like snot, and sir was so proud of us, and then tyler ate the spare strawberries so the other class has to use a kiwi
    Nobody in our family can sing, not one of us, so Happy Birthday sounds like cattle being moved, and my son-in-law, who was a choirboy, just stands at the back with this brave little smile on his face.
    got chatting to the old guy at the laundromat and he used to be a roadie for fleetwood mac, had photos and everything, my stuff was dry for like half an hour and i just kept putting quarters in to hear the rest
    Before the wedding we had six dance lessons, and we learned a whole foxtrot, and on the day the band played it twice as fast, so what's on the video is two people in their best clothes running for a bus.
    why does every recipe online start with the authors entire childhood, i just want to know how long to cook the salmon, i now know about her summers in maine and her husbands promotion and i still dont know the oven temp
    Over the road they've got one of those robot mowers, and my husband's taken against it, he stands at the window with his arms folded watching it go up and down, and then he goes out and does ours with stripes.
    moved into the new flat today!! no sofa yet so were sitting on boxes eating noodles with a spatula and a teaspoon because the cutlery is in one of nineteen boxes marked kitchen maybe, but the light in here is so nice
    Each of the grandchildren gets a jumper when they turn five, and they choose the colours themselves, which is how I come to be knitting something in orange, lime and brown with a shark on it, and the shark's to have eyebrows.
    unpopular opinion but the hobbit films are fine if you treat them as something to have on while you do a jigsaw, martin freeman is perfect, the dragon is great, you just look down at the jigsaw whenever theres a barrel
    Sure the whole parish turned out for the homecoming, there was a lorry with the team on it and bonfires at every cross, and it was only the junior B final, but we hadn't won a thing since nineteen eighty-one.
    accidentally joined the wrong zoom and sat through ten minutes of a parish council in wales talking about a footpath, they were so welcoming that i didnt like to leave, i think i may have voted on something
    Working nights at the hotel you meet all sorts, we had a convention of magicians once, and every time I went to give somebody their key it was already behind my ear, it was a long weekend but they tipped well.
    dog has worked out that if he brings me a shoe i say thank you and give him a treat so now i wake up every day to every shoe in the house in a pile by the bed and him sitting there like an invoice
    Someone's been putting little knitted hats on the bollards outside the school, nobody knows who, there were pumpkins in October and now it's puddings, and I have my suspicions about Mrs Patel because she's been buying a lot of brown.
    think im finally getting the hang of the sewing machine, made a tote bag and only sewed it shut once, next is pyjama bottoms, the lady in the fabric shop said theyre impossible to get wrong which sounded like a challenge
    At the reunion we all had name badges with our old school photos on, and thank goodness, because it was a room full of everybody's parents, and then somebody laughed and I knew straight off it was Linda Marsh.
    niece asked me to play shops and charged me 400 pounds for a plastic banana, then said the card machine was broken, then went on her break, shes four and has clearly got a big future in retail
    Usually we'd get the tree the second weekend, but Mike saw one he liked in November, and it's nine feet, and the ceiling's eight, so the angel's sort of lying along the top looking down at us like a mechanic.
    rewatched jurassic park with my kids and it still looks better than most new stuff, they hid behind the cushions for the kitchen scene exactly like i did, and now the youngest opens every door by tapping it with one claw
    Give me a proper paper map any day, you can see where you are in relation to everything else, and you spot things, a ruin or a funny name, we once went eleven miles out of our way to see Great Snoring.
    office has a mystery going on, someone keeps leaving one perfect satsuma on a different desk every morning, no note, its been three weeks, theres a chart on the whiteboard now and today it was me and i feel chosen
    Early on I thought retirement would be all lie-ins, but what with the food bank on Mondays and the walking football and fetching Isla from nursery, I've had to buy a bigger diary than I had when I was working.
    camping was great apart from the bit where a sheep got in the porch of the tent at 3am and we both lay there silently each thinking it was the other one eating crisps, views were unreal tho
    Because I'm tall I get asked to reach things in every supermarket I go in, and I don't mind a bit, I had a lady last week who took me round three aisles, and she gave me a mint at the end.
    first time at a baseball game and i had no clue what was going on but there was a race between people dressed as sausages and i got nachos in a little helmet so im a fan for life now i guess
    Mum's recipe just says flour, butter, the usual, bake till done, and my sister and I have been trying to crack it for years, we ring each other up with results like a pair of scientists, and we think it might be lard.
    lecturer brought his baby in because childcare fell through and did the whole hour on contract law with her strapped to his front, best attendance all term, she sneezed during the bit on consideration and got applause
    Twice a year the tide goes out far enough that you can walk to the island, and the whole town goes, with dogs and pushchairs, and somebody sets up a tea urn on the sand, and then a hooter goes and we all walk back.
    switched to a standing desk and ive learned that i can be just as unproductive upright, however i do now sway gently to music all day and the people in the building opposite have started waving
    If you ask me the old Doctor Whos were better for being wobbly, you could see it was a man in bubble wrap, and you had to do some of the work yourself, and Tom Baker had that marvellous voice.
    grandpa sent his first text today and it said DEAR EMMA THIS IS GRANDPA I AM IN THE KITCHEN REGARDS GRANDPA, i was in the living room, i went in and he asked if it had arrived yet
    Around here everybody leaves their spare veg on the wall with an honesty box, and I put out some runner beans, and came back to find the beans gone, forty pence, and somebody else's marrow, so I'm down on the deal.
    made it to the top of snowdon and couldnt see a thing, just solid cloud and a queue, ate a squashed sandwich next to a man in flip flops, then ten mins after we started down it cleared completely, still loved it
    Teaching my dad to use the self checkout was, um, an experience, he says good morning to it, he thanks it, and when it said unexpected item he said, well, I don't see what's unexpected about a leek.
    prom theme is under the sea AGAIN because the school already owns the decorations, my sister had the same cardboard octopus in her pictures six years ago, kind of love that hes still going tbh, were getting a photo with him
    Last night's sunset, I've never seen anything like it, the whole sky went sort of peach and then violet, and people were coming out of their houses in their slippers and just standing in the road, even the lad from the takeaway.
    keep seeing the same man on my commute reading war and peace and ive been tracking his bookmark since september, today he was on the last few pages and i had to get off, i hope he knows im proud of him
    Anyhow, the upholsterer rang to say he'd found something down the back of the chair, and I thought, ooh, money, and it was eleven teaspoons, and I'd been blaming the dishwasher, and before that the children, for about twenty years.
    tbh i didnt get the hype about taylor swift until my daughter made me listen to folklore on a long drive and now im a 52 year old plasterer with a favourite bridge and a friendship bracelet that says dad era
    Where I grew up you didn't knock, you just opened the back door and shouted, and when I moved to London I did it to my new neighbour, with a plate of buns, and she's still telling that story, we're great pals.
    learning guitar update, can now change from g to c in under four seconds, so if anyone needs a very slow version of one half of a song im available for weddings, fingertips have gone all hard which is weirdly satisfying
    Friday's our film night, and we take turns choosing, so it goes submarine, musical, submarine, cartoon, and the rule is no phones and no sighing, and I have to admit I've got quite fond of the submarines.
    asked the barber for a little off the top and we got talking about fishing and he got more and more excited and just kept going, so im quite aerodynamic now but i have been invited to a lake
    One of the ewes has decided she's a dog, she was bottle fed, see, so she comes when you whistle and she tries to get up in the quad, and the collie's mortified, he won't look at her.
    wedding seating plan is like a logic puzzle, aunt jo cant be near the speaker, the uni lot need to be near the bar, and theres one guy called martin neither of us remembers inviting, we've put him with the fun table
    Having the solar panels has turned my husband into a weather forecaster, he's got an app, and he'll shout up the stairs, sun's out, quick, put a wash on, and we all have to run about finding things to boil.
    just did the maths and ive had this same pencil case since year 7, its been through three schools and a washing machine, the zip is a paperclip, and its coming to uni with me, we've been through too much
    Apart from the goose, it was a very relaxing canal holiday, you only go four miles an hour, people overtake you walking, and I got quite good at the locks, and Geoff bought a captain's hat and had to be spoken to.
    cannot stop thinking about the sandwich i had in florence, it was just bread ham and some kind of cheese cream but i queued 40 minutes and ate it on a kerb and nothing has come close since, might go back just for that
    Saturday mornings I take my neighbour to the market, she's ninety-one, and she haggles, at a stall with the prices written up, and they let her, and she comes away with a free lemon every time like she's won the cup.
    babysat for the first time and the kid asked me why about 200 times, we got from why is it bedtime all the way to why is there anything, and i said i dont know and he said ok and went to sleep
    Till I was about twelve I thought my uncle was an astronaut, because he'd told me so, and I did a talk on it at school, and it turned out he drove a van for a firm called Apollo Carpets.
    library fined me 20p and then the librarian recommended a book so good i missed my stop, its about a man who lives in a giant house full of statues and tides, i cant explain it, just read it
    Cricket tea's a serious business at our club, there's a rota, and Val does a coronation chicken that visiting teams talk about, and I'm fairly sure one side only stays in our division on purpose for the lemon drizzle.
    swapped rooms with my sister and found out she can hear everything i sing through the vent and has for years, she had requests, she had notes, apparently my adele has really come on since christmas
    Most of the job is just listening, really, they sit in the chair and I put the foils in and out it all comes, the holidays, the extensions, who's not speaking to who, I know more than the doctor and the priest together.
    ordered a small coffee in my best spanish and the guy replied with a whole paragraph, i panicked and said si, and thats how i ended up with a coffee, a juice, two kinds of toast and a loyalty card
    Whenever it snows my dad gets out the same tea tray we used as kids, and he's sixty-eight, and off he goes down the field behind the church with his legs in the air, and the grandchildren have to wait their turn.
    power went out in the middle of my online game so i went downstairs and talked to my family, they seem like nice people, we did a quiz from an old cereal box by torchlight and mum knew every single flag
    Strictly speaking it's my son's drum kit, but he's at college, and it seemed a shame, so I've been having a go in the afternoons when the street's at work, and I can very nearly do the Phil Collins bit.
    took grandma to get her nails done and she picked neon green, the tech asked if she was sure and she said i was sure in 1961 and nobody would let me, she has been pointing at things all day
    Eventually we worked out the noise was the electric toothbrush, in the suitcase, in the loft, but not before we'd had the gas man out and Alan had been round the whole house with a glass against the wall.
    pottery teacher said my bowl had a lot of honesty which i think is bad, but ive been eating cereal out of it every day and it only leaks if you go above the line so im signing up for next term
    Thing about Columbo is you know who did it from the start, so you can relax, you're just waiting for him to turn round at the door, and I like his dog, and I like that he's always eating a boiled egg.
    flatmate from brazil saw frost for the first time this morning and made us all come outside to look at a car, he took about forty photos and rang his mum, and honestly hes right, it is amazing
    Come September we all go down to my nonna's and do the tomatoes, two hundred bottles, in the garage, everyone's got their job, and I've been on basil since I was four and I'm thirty-three with a mortgage and still on basil.
    signed up for a 5k thinking it was in may and its in march, so the training plan is now vibes, my friend says we can walk the hills and theres a medal shaped like a doughnut so im not too bothered
    Plenty of people walk past that little museum, but it's got a whole room of mousetraps and a stuffed pike, and the volunteer follows you round switching the lights on, and it's two pounds, I take all my visitors.
    dads been saying for years he could go on the chase and win so we set it up in the living room with my uncle as the chaser and he went out on a question about his own home town
    Only thing I'd change about the new kitchen is the tap, it's one of those that comes on if you wave at it, and the cat's worked it out, so we come down in the morning and he's sat there running himself a drink.
    spent my first paycheck on a really good pillow and i have never felt so grown up, everyone else got trainers or concert tickets but whos laughing now, me, at 9.30pm, lying down in total comfort
    During the interval I got talking to the woman next to me and said I thought the lead was a bit wooden, and she said, that's my son, and I said, and isn't that just right for the part.
    we do a thing at work where whoever's birthday it is has to bring their own cake which i thought was backwards but it means you always get one you like, im doing a carrot cake on thursday with extra icing
    Hardly anybody writes letters now, but my friend in Nova Scotia and I have kept it up since we were eleven, and we've only met twice, and both times we were a bit shy and went home and wrote about it.
    managed to keep an orchid alive long enough for it to flower again and ive told everyone including the man who came about the meter, the trick seems to be forgetting about it and then feeling guilty once a fortnight
    Surf was pretty ordinary this morning, bit of onshore, but there was a pod of dolphins came right through the line-up, and everyone just stopped and sat on their boards, even the grumpy old fellas, and then I had a pie.
    teacher said we could bring one page of notes to the test so marcus wrote in red and blue on top of each other and brought 3d glasses, she looked at it for ages and then said fair enough
    Little did we know the cottage was next to a bell-ringing practice, Tuesdays and Thursdays, but by the second week we'd been invited up the tower, and now Pam's joined a band at home and has a special bag for it.
    ive started saying good morning to the crow outside my building and leaving a peanut and today there was a bottle cap on the wall exactly where i leave it, i think we are in business together now
    Nine times out of ten I'll pick the window seat in the café, because you can see the bus stop and the bank and the zebra crossing, and with a pot of tea that's as good as a play.
    watched casablanca for film class expecting to be bored and its actually really funny?? and like half the lines are things people still say, i kept going oh thats where thats from, my roommate told me to shush twice
    Against my advice they've got a second puppy to keep the first one company, and now there's two of them eating the skirting board, but I went round on Sunday and one fell asleep in my cardigan, so I've withdrawn my objection.
    neighbour took in my parcel, then i took in hers, then she gave me some soup, so i gave the tub back with cookies in, and now we're locked in a tupperware exchange that neither of us can end
    Looking at it now you'd never know it was a coal tip, it's all birch trees and orchids, and there's a pond with newts, and I take the grandson up and tell him I used to work half a mile under his feet.
    road test is booked for the 19th and my instructor says im ready as long as i stop thanking other cars out loud, did three point turns for an hour today in the church parking lot and only met one cone
    Supposedly it's a two-person job, forty-five minutes, there's a little drawing of them smiling, well, we started after lunch and finished during the ten o'clock news, and it's a very nice bed, and we're speaking again.
    mum found my old diary from when i was 8 and every entry is just what i had for tea and a mark out of ten, fish fingers did consistently well, theres one day that just says grandad came, 11
    Rather than presents this year we each put a day out in a hat, and I drew my grandson's, so in April I'm going to a trampoline park, and he's drawn mine and he's coming to a talk on snowdrops.
    the new guy at five a side said he hadnt played in a while and then scored nine, turns out a while means since he left the academy at benfica, hes on my team next week and i will be standing near him
    Folks around here take the chili cook-off real serious, my neighbor grows his own peppers under lights and won't tell his wife the recipe, and last year he got beat by a twelve-year-old who put in a can of root beer.
    finished the blanket!!! 14 months, 212 squares, two colours discontinued halfway through, its meant to be for my friends baby who is now walking, the cat got on it within four seconds of me laying it out
    Something I've noticed since I got the hearing aids is how noisy toast is, and the indicator in the car, and I'd forgotten about skylarks altogether, I stood in a field on Tuesday for a quarter of an hour grinning.
    yeah i get why people like it but three seasons of will they wont they is too many for me, just go for a coffee, you work in the same building, my parents met and got engaged in less time
    Granted, it's not the prettiest car, it's the colour of a filing cabinet and one door's off another one, but it's started every morning for nineteen years, and you can get a wardrobe in it, and we call her Brenda.
    school trip to the science museum was good, we had a worksheet but nobody did it, i stood in the earthquake room four times and spent all my money on astronaut ice cream which is basically chalk
    Whoever designed that multi-storey has never driven a car, you go up to go down, and level three's between five and six, and I met the same man in a Volvo four times, we were nodding to each other by the end.
    been making my way through all the studio ghibli films on sunday afternoons and the main effect is that i want to live in a small european bakery and also im hungry all the time, kiki is my favourite so far
    Eid was at ours this year, so that's forty people in a three-bed semi, shoes all the way down the path, and my mum had been cooking since Wednesday and still stood there saying she hoped there'd be enough.
    update, the smell in the car was a pear, it had rolled under the seat in what i believe was august, i have apologised to the dog and to my brother, both of whom i had accused
    Much as I love a lie-in, there's something about being first at the car boot, with a torch and a bacon roll, and on Sunday I got a Poole vase for fifty pence and had to walk away very casually.
    no i think the second album is the best one, the first is all singles and the third is when they discovered synths, but the second one you can just put on and leave, esp on a night bus in the rain
    Ordinarily I wouldn't go to a ballet, but my granddaughter was a snowflake, third from the left, and I couldn't tell you a thing about the rest of it, because I watched that one snowflake the entire time.
    had a dream that i was late for a exam but the exam was on a bouncy castle and my dentist was there selling hot dogs, woke up and genuinely wanted a hot dog, no idea what any of it means
    Across the landing there's a student who plays the cello, and she came to apologise for the noise, and I said, don't you dare stop, so now she props her door open on Sundays and I do her a bit of dinner.
    told my kid we were having leftovers and he cried, told him we were having tapas and he had thirds, same food same plates, i just put it in smaller piles, will be using this until he learns spanish
    Up until last year I'd never been on a plane, and now I've been on four, and I still clap when it lands, I don't care, and I keep the little biscuits for the woman who waters my tomatoes.
    ya we stayed til the end of the credits bc someone said there was an extra scene and there wasnt, just us and a guy with a broom, he said it happens every night and he doesnt know who starts it
    Kevin's idea of a short walk is anything under nine miles, so I've learned to ask whether I need a sandwich, and if he says, might be as well, I know to put the good socks on and cancel the afternoon.
    wrapped all the presents early for once and felt so smug, then realised i didnt label any of them, so christmas morning is going to be more of a lucky dip, hope grandad likes slime and a unicorn onesie
    Oddly enough it was the maths teacher who got me into birds, he stopped in the middle of fractions because there was a waxwing outside, and he had us all up at the window, and I couldn't tell you a thing about fractions.
    she said it was a casual hike so i wore vans
    The vicar's got a motorbike now.
    our wifi is named pretty fly and im not allowed to change it
    Somebody's parked a boat outside number six.
    matcha tastes like a lawn but i keep buying it
    Cillian Murphy has a great face for staring out of things.
    got put in the top set for english
    Both my knees can tell when it's going to rain.
    zendaya was the best thing in it
    Daffs are up along the bypass.
    bro ate my leftovers and left the empty box in the fridge
    Judi Dench was only in it eight minutes, you know.
    lost at mario kart to a six year old
    Arvo's looking all right for a swim.
    thinking abt painting my room yellow
    Corned beef hash, now there's a thing you never see.
    pedro pascal is in literally everything
    Half the fun's in the wrapping paper, at that age.
    wore odd shoes to college and nobody noticed
    Keanu Reeves seems a nice young man.
    its giving autumn and im here for it
    Three buses came at once, just like the saying.
    mock results were decent, mum did a little dance
    Matinees suit me, you're home in the light.
    found a curly fry in my regular fries
    Whistling's gone out of fashion, hasn't it?
    stranger things kids are like 30 now
    Next door's baby waved at me.
    cleaned my keyboard and found a whole meal
    Top Gun was very loud but I enjoyed the aeroplanes.
    new bus driver says mind how you go to everyone
    Marmite on crumpets, don't knock it.
    we won the debate, motion was about school uniform
    Wicked's a long old show but she can certainly sing.
    jus got back from nandos
    Parsnips want a frost on them first.
    someone brought a ferret to the pub
    Gene Hackman never gave a bad performance.
    rly good nap today, 10/10
    Nearly time to get the garden chairs out.

# Rambling requests
- risk: none
  texts: |
    hey can u check if i got charged twice for spotify this month, theres one on the 3rd and one on the 5th and i think one might be my brothers family plan but he says its not, just need the amounts
    Would you have a look and see what trains there are to Edinburgh on the Friday, not too early, because I can't use my railcard before half nine, and I'd like one where I don't have to change at Newcastle with the case.
    need a recipe for a bake sale tomorrow, has to be nut free, i have flour sugar eggs one lemon and some sprinkles that might be from 2021, no mixer, and it has to survive a bus ride in a backpack
    Now, the garage said the front tyres have about three thousand miles left in them, and I only do the shops and my sister's, say forty miles a week, so can you work out roughly when I ought to book it in?
    left my card in a ticket machine in barcelona and im here til sunday, can you cancel it and tell me if i can still pay with my phone or if that stops too, ive got about 60 euro in cash
    Please could you put in the diary that the boiler man's coming on the ninth, between eight and one, and remind me the night before to clear out the airing cupboard, and again in the morning to shut the dog in.
    trying to cancel a free trial before it charges me but the website just keeps offering me discounts and showing me a sad cartoon, is there a direct link or a number or something, it renews at midnight tonight
    Uh, we're driving from Phoenix to San Diego with two kids and a beagle, so I need someplace to stop about halfway that's got shade and a bathroom and, ideally, a giant statue of something, they love those.
    can you make me a revision timetable for 3 weeks, ive got bio chem history and maths, maths is the one that needs most, keep wednesdays free for football and nothing after 8pm or on sunday mornings pls
    Tell me, if I put five thousand in one of those fixed accounts for two years at four and a quarter percent, what would I have at the end, and can I get at it in between if the roof wants doing?
    whats that word for when you say something and it sounds like the opposite of what u mean but on purpose, not sarcasm, the other one, we did it in english with the poem about the statue in the desert
    Add to the list, um, two tins of tomatoes, a bag of onions, the nice ham, not the wet ham, some of that bread with the seeds on, and whatever cheese is on offer, and take off the rice, we've loads.
    flight got moved to 6am so i need to change the airport parking, the hotel the night before and the alarm, can we do those one at a time starting with the parking, booking ref is in my email somewhere
    Could you find out how much fibre there is in a baked potato with the skin on, compared to, say, two slices of wholemeal, because my wife and I are doing the quiz in the magazine and we've different answers.
    im making a playlist for my dads 60th, he likes elo, dire straits and weirdly dua lipa, can u suggest like twenty songs that would get a room full of uncles dancing without anybody doing their back in
    There's a bird on the fence, about the size of a starling, sort of pinkish, with a blue flash on the wing and a moustache, and it's making a noise like somebody tearing a sheet, what would that be?
    how do i get my deposit back from my old landlord, we moved out 3 weeks ago and left it spotless, he said it was all fine, i just dont know if i have to ask or if it comes automatically
    Listen, I've to ring the insurance about the car, the renewal's gone up eighty euro, so would you get me a couple of other prices first, it's a 2015 Yaris, full no claims, and it's parked in the drive.
    set an alarm for 7, another for 7.10, and one for 7.20 that says seriously get up, and if its raining tell me at the first one because then i need the earlier bus and cant wash my hair
    Say I wanted to do the turkey for two o'clock, and it's fourteen pounds, and it needs to rest, and I've only the one oven for the potatoes as well, can you give me a list of times working backwards?
    do you actually understand jokes or do you just know where the laugh goes, not being rude im genuinely curious, we had a lesson on ai today and my teacher said its basically autocomplete with good manners
    Before my son comes, remind me how I charge you, is it the round plug or the flat one, and do you need switching off first, because he'll ask me if I've been doing it right and I'd like to say yes.
    looking for a dog friendly cottage in the lakes for 4 adults, first week of october, needs parking and a pub you can walk to, hot tub would be nice but not if it doubles the price
    My check engine light came on right after I got gas, and my brother-in-law says it's probably just the cap, so how many miles should it take to go off by itself, and where's the closest place that reads codes?
    pls convert this recipe from cups to grams, its 2 and a quarter cups flour, 1 cup butter, three quarters brown sugar and a stick of something, why do americans measure butter in sticks anyway
    Ring the surgery for me, no, don't, they're shut for lunch, remind me at two to ring the surgery, it's only to change my address, and while I think of it remind me to tell the bank and the milkman as well.
    whats the best way to get from the airport to the middle of rome with a big suitcase, we land at 9pm, dont mind a train but not if its three changes, and do i buy the ticket before or there
    Just wondering whether those eyes of yours are cameras or only for show, because I've been holding my crossword up to you all week and it's occurred to me that you might have been too polite to say anything.
    can i move my phone bill to come out after payday instead of before, its on the 24th now and i get paid on the 26th, not a big deal it would just be tidier to have everything in the same week
    We've got the footy club presentation night on the eighteenth, so I need a list of who's bringing what, put Shaz down for salads, Mick for ice, the Papadopouloses for dessert, and me for, oh, put me for serviettes.
    mute yourself for an hour
    Read that back to me.
    whats my data usage
    Any roadworks on the way to Ballarat?
    swap my seat to an aisle
    Round that up to the nearest pound.
    show me vegan lunch ideas
    Is my licence due for renewal?
    log 2 glasses of water
    Spell Mississippi backwards.
    order more checks
    Who invented the zip?
    remove the 2nd reminder
    Are you solar powered?
