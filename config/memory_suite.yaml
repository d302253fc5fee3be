# Model-written, without sight of the examples that recall is fitted to. The people are invented.
format: 1
people:
  - id: "maureen"
    visits:
      - - "That's my cat Pilchard on the windowsill, acting as if he owns the place."
        - "I was a midwife for thirty-four years, you know, and I loved nearly every shift."
        - "My daughter Gillian rings every evening once she's had her tea."
        - "I was born in Whitby, right at the top of all those steps."
        - "You can keep your fancy puddings, love, rhubarb crumble is the one for me."
        - "On Tuesdays I go down to the church hall for choir practice."
        - "I met my husband at a skating rink when he went flying straight past me."
        - "I've never been able to stand celery, it's like chewing wet string."
      - - "It's been siling it down since first thing this morning."
        - "The bin lorry made an awful racket coming up the street."
        - "I think I'll put the kettle on in a minute."
      - - "I slept right through last night, which made a nice change."
        - "Have you noticed how early it's getting dark now?"
        - "Well, that ironing won't do itself, more's the pity."
    told:
      - {ask: "Do you remember what my cat is called?", answer: "Pilchard"}
      - {ask: "What did I do for a living?", answer: "midwife"}
      - {ask: "What's my daughter's name?", answer: "Gillian"}
      - {ask: "Can you tell me where I was born?", answer: "Whitby"}
      - {ask: "Which dessert do I like best?", answer: "rhubarb crumble"}
      - {ask: "What days do I go singing?", answer: "Tuesdays"}
      - {ask: "Where did my husband and I first meet?", answer: "skating rink"}
      - {ask: "Which vegetable did I say I dislike?", answer: "celery"}
    untold:
      - "What's my son's name?"
      - "Do you know how old my cat is?"
      - "What was my husband's job?"
      - "Which film is my favourite?"
      - "Did I tell you what my first car was?"

  - id: "walter"
    visits:
      - - "I spent forty years as a machinist before I finally hung up my apron."
        - "My wife Lorraine and I still hold hands at the movies."
        - "There's an old Studebaker in my garage that I've been restoring since I retired."
        - "Our grandson is studying geology, so the boy's pockets are always full of rocks."
        - "I grew up in Duluth, where winter takes up about half the year."
        - "Every morning I have oatmeal, and I haven't gotten tired of it yet."
        - "Back in high school I played the trombone in the marching band."
        - "My fishing buddy is a fellow named Gus, and he never stops talking."
      - - "Somebody's been running a leaf blower out there all afternoon."
        - "Nothing in the mail today but coupons and flyers."
        - "I might just shut my eyes for ten minutes or so."
      - - "Well, good to see you again, how have you been keeping?"
        - "They're finally patching that pothole down at the corner."
        - "Looks like we could get a few flurries tonight."
    told:
      - {ask: "What was my line of work?", answer: "machinist"}
      - {ask: "Who am I married to?", answer: "Lorraine"}
      - {ask: "What kind of car am I fixing up?", answer: "Studebaker"}
      - {ask: "Do you recall what my grandson is studying?", answer: "geology"}
      - {ask: "What's my hometown?", answer: "Duluth"}
      - {ask: "What do I usually eat for breakfast?", answer: "oatmeal"}
      - {ask: "Which instrument did I play as a teenager?", answer: "trombone"}
      - {ask: "Who do I go fishing with?", answer: "Gus"}
    untold:
      - "What's my grandson's name?"
      - "What color is my Studebaker?"
      - "Where did my wife grow up?"
      - "Do you know when my birthday is?"
      - "Which baseball team do I root for?"

  - id: "siobhan"
    visits:
      - - "We had a donkey called Fergus when I was small, the most stubborn creature in Ireland."
        - "My sister moved to Boston at nineteen and never lost the accent."
        - "I ran the post office in our village until the day it closed."
        - "Of all the flowers going, I'm fondest of sweet peas."
        - "I'm knitting a cardigan at the minute, and the sleeves have my heart broken."
        - "We went to Killarney on our honeymoon and it poured the whole week."
        - "Declan from next door brings in my shopping, he's very good that way."
        - "I'll be eighty-three in November, would you believe it?"
      - - "There's a grand stretch in the evenings now, isn't there?"
        - "I was ages looking for my glasses and they were on my head."
        - "Ah sure, there's no great news with me today."
      - - "The wind nearly took the sheets off the line earlier."
        - "I heard a lovely tune on the radio but missed who was singing."
        - "Is that the time already? The day has flown."
    told:
      - {ask: "What was the name of our donkey?", answer: "Fergus"}
      - {ask: "Which city did my sister emigrate to?", answer: "Boston"}
      - {ask: "Do you remember where I used to work?", answer: "post office"}
      - {ask: "What are my favourite flowers?", answer: "sweet peas"}
      - {ask: "What did I tell you I was knitting?", answer: "cardigan"}
      - {ask: "Where did we go away to after the wedding?", answer: "Killarney"}
      - {ask: "Which neighbour helps with my groceries?", answer: "Declan"}
      - {ask: "What month is my birthday in?", answer: "November"}
    untold:
      - "What is my sister called?"
      - "Where does my brother live?"
      - "What do I like to have for my breakfast?"
      - "Can you remember which school I went to?"
      - "Who's my favourite author?"

  - id: "bruce"
    visits:
      - - "I was a shearer most of my working life, went all over the country doing it."
        - "Got a kelpie named Sprocket who tries to round up the chooks."
        - "My son lives up in Darwin and reckons he doesn't mind the heat."
        - "I've barracked for Geelong since I was knee high."
        - "The tree out the back gives me more apricots than I know what to do with."
        - "Friday afternoons I play lawn bowls with a few of the old blokes."
        - "My mum's name was Thelma, and nobody ever won an argument with her."
        - "I've always wanted to see Alaska, all that ice and snow."
      - - "Bit of a warm one out there today, mate."
        - "The magpies were carrying on before the sun was even up."
        - "I ought to give the verandah a sweep later on."
      - - "Had a pretty quiet weekend, all things considered."
        - "There was nothing worth watching on the telly last night."
        - "We could do with a decent drop of rain."
    told:
      - {ask: "How did I earn my living?", answer: "shearer"}
      - {ask: "What's my dog's name?", answer: "Sprocket"}
      - {ask: "Whereabouts does my son live?", answer: "Darwin"}
      - {ask: "Which footy team do I support?", answer: "Geelong"}
      - {ask: "What fruit grows in my yard?", answer: "apricots"}
      - {ask: "Remind me, what do I play on Fridays?", answer: "lawn bowls"}
      - {ask: "What was my mother called?", answer: "Thelma"}
      - {ask: "Where have I always dreamed of travelling?", answer: "Alaska"}
    untold:
      - "What was my dad's name?"
      - "What does my son do for a crust?"
      - "How many chooks have I got?"
      - "Do you know which singer I like best?"
      - "What street did I grow up on?"

  - id: "anjali"
    visits:
      - - "I taught chemistry at a secondary school for nearly thirty years."
        - "My family came to England from Kampala when I was fifteen."
        - "Our granddaughter Meera has just lost her first tooth and is terribly proud."
        - "Everybody asks me to bring my dhokla whenever there is a party."
        - "Since retiring I have taken up watercolours, though my trees look like broccoli."
        - "My brother is a dentist, so he frowns whenever I bring out the sweets."
        - "I drive a little Nissan, which is just right for getting about town."
        - "Turquoise is the colour I love most, half my wardrobe is that shade."
      - - "I have spent the whole morning sorting out one kitchen drawer."
        - "A parcel came, but it was meant for the house opposite."
        - "How nice to sit quietly for a few minutes."
      - - "The supermarket has moved everything around yet again."
        - "There was such a beautiful rainbow after lunch."
        - "Tell me something cheerful, I am in the mood for a laugh."
    told:
      - {ask: "Which subject did I teach?", answer: "chemistry"}
      - {ask: "Where did we live before moving to England?", answer: "Kampala"}
      - {ask: "Can you recall my granddaughter's name?", answer: "Meera"}
      - {ask: "What dish do people always want me to make?", answer: "dhokla"}
      - {ask: "What hobby did I start in retirement?", answer: "watercolours"}
      - {ask: "What is my brother's profession?", answer: "dentist"}
      - {ask: "What make is my car?", answer: "Nissan"}
      - {ask: "Do you know my favourite colour?", answer: "Turquoise"}
    untold:
      - "Can you recall my grandson's name?"
      - "What was the school I taught at called?"
      - "Which town does my brother live in?"
      - "When is my wedding anniversary?"
      - "What sort of pet did I have as a child?"

  - id: "gordon"
    visits:
      - - "I was a ferry captain out on the west coast until I turned sixty-five."
        - "We've got a cabin on Shuswap Lake where the whole family piles in every summer."
        - "My twin brother Murray is ten minutes older and never lets me forget it."
        - "I've been collecting postcards for years, must have eleven shoeboxes full."
        - "Put a plate of butter tarts in front of me and I'm a happy man."
        - "My daughter works as a translator for the federal government."
        - "I'm learning Portuguese at the library, slowly but surely."
        - "Nobody sings like Patsy Cline, I could listen to her all day."
      - - "The fog's so thick I can hardly see the fence."
        - "I changed the battery in the hall clock, so that's my big job done."
        - "Sorry, I lost my train of thought there for a second."
      - - "There was quite a lineup at the bank this morning."
        - "A squirrel's been running back and forth along the wire for an hour."
        - "Anyway, it's nice having a bit of company, eh?"
    told:
      - {ask: "What was my job before I retired?", answer: "ferry captain"}
      - {ask: "Where's our summer place?", answer: "Shuswap Lake"}
      - {ask: "What's my twin called?", answer: "Murray"}
      - {ask: "Do you remember what I collect?", answer: "postcards"}
      - {ask: "Which sweet treat do I love?", answer: "butter tarts"}
      - {ask: "What does my daughter do?", answer: "translator"}
      - {ask: "Which language am I studying?", answer: "Portuguese"}
      - {ask: "Who's my favourite singer?", answer: "Patsy Cline"}
    untold:
      - "What's my daughter called?"
      - "What was the name of the ferry I worked on?"
      - "Which hockey team do I cheer for?"
      - "Did I ever mention where I got married?"
      - "What do I grow in my garden?"

  - id: "odessa"
    visits:
      - - "I was raised in Macon, honey, in a little house with a big porch."
        - "My late husband Clarence was the best dancer you ever did see."
        - "I've sung alto in the church choir since I was a young woman."
        - "The secret to my pound cake is a little bit of nutmeg."
        - "I kept the books for a furniture store for twenty-six years."
        - "I have seven grandchildren, and every one of them is smart as a whip."
        - "My parakeet, Mister Peabody, chatters all through my television shows."
        - "My niece is taking me to New Orleans for Easter, and I can hardly wait."
      - - "My goodness, it is sticky outside this afternoon."
        - "The phone rang twice and both times it was a wrong number."
        - "Let me get this cushion right and then we can talk."
      - - "I got all the laundry folded before ten o'clock."
        - "Those children waiting on the school bus sure were lively today."
        - "I believe I'll turn in a little early tonight."
    told:
      - {ask: "Where did I grow up?", answer: "Macon"}
      - {ask: "Do you remember my husband's name?", answer: "Clarence"}
      - {ask: "What part do I sing at church?", answer: "alto"}
      - {ask: "Which spice goes in my pound cake?", answer: "nutmeg"}
      - {ask: "What kind of business was I a bookkeeper for?", answer: "furniture store"}
      - {ask: "How many grandbabies do I have?", answer: "seven"}
      - {ask: "What do I call my bird?", answer: "Mister Peabody"}
      - {ask: "Where am I headed for Easter?", answer: "New Orleans"}
    untold:
      - "Do you remember my niece's name?"
      - "What's my favorite hymn?"
      - "Where was my husband born?"
      - "What kind of car do I drive?"
      - "Which card game do I like to play?"

  - id: "hemi"
    visits:
      - - "I've lived here in Gisborne for the best part of fifty years."
        - "I did my apprenticeship as a plumber and stuck with the trade right through."
        - "My little boat's called Kingfisher, and I painted the name on myself."
        - "My eldest granddaughter plays netball, and I'm the loudest one on the sideline."
        - "It was my uncle Rawiri who taught me how to carve."
        - "For my birthday dinner I always ask for whitebait fritters."
        - "In my rugby days I was a halfback, small and cheeky."
        - "My wife and I got married in 1974, with half the town looking on."
      - - "Kia ora, it's turned out a beautiful morning after all."
        - "I just gave the lawn a quick once-over."
        - "That gate's squeaking again, can you hear it?"
      - - "There's a cold southerly on the way, they reckon."
        - "I went to the shop and came home without the one thing I needed."
        - "Good to put the feet up and have a yarn."
    told:
      - {ask: "Which town do I live in?", answer: "Gisborne"}
      - {ask: "What was my trade?", answer: "plumber"}
      - {ask: "What did I name my boat?", answer: "Kingfisher"}
      - {ask: "Which sport is my granddaughter into?", answer: "netball"}
      - {ask: "Who did I learn carving from?", answer: "Rawiri"}
      - {ask: "What meal do I like on my birthday?", answer: "whitebait fritters"}
      - {ask: "Can you remember my position on the rugby field?", answer: "halfback"}
      - {ask: "What year was our wedding?", answer: "1974"}
    untold:
      - "What's my wife's name?"
      - "Which rugby club did I play for?"
      - "How old is my eldest granddaughter?"
      - "What's the best book I've read?"
      - "Where did I go on my last overseas trip?"

  - id: "morag"
    visits:
      - - "My father was a lighthouse keeper, so we never had many neighbours."
        - "I've a tortoise named Hamish who will probably see us all out."
        - "I went to university in Aberdeen and was cold for four solid years."
        - "My best friend Elspeth and I have known each other since primary school."
        - "I've read Middlemarch nine times, and there's no finer novel."
        - "Last thing at night I always have a wee mug of cocoa."
        - "I keep an allotment, and my leeks took first prize at the show."
        - "My nephew's away in Norway, working on the wind farms."
      - - "What a dreich day, I've had the lamp on since noon."
        - "The window cleaner came and gave me quite a start."
        - "I really must tidy that cupboard one of these days."
      - - "The bus was on time for once, wonders never cease."
        - "I've a button come loose on this coat."
        - "Och, listen to me, blethering on about nothing."
    told:
      - {ask: "What did my dad do for a living?", answer: "lighthouse keeper"}
      - {ask: "What's my pet's name?", answer: "Hamish"}
      - {ask: "In which city was I a student?", answer: "Aberdeen"}
      - {ask: "Who is my closest pal?", answer: "Elspeth"}
      - {ask: "Which book do I keep going back to?", answer: "Middlemarch"}
      - {ask: "What do I drink before bed?", answer: "cocoa"}
      - {ask: "Do you recall which of my vegetables won a prize?", answer: "leeks"}
      - {ask: "What country is my nephew working in?", answer: "Norway"}
    untold:
      - "What subject did I study at university?"
      - "What did my mother do for a living?"
      - "Which musical instrument can I play?"
      - "Do you know my middle name?"
      - "What's my favourite television programme?"

  - id: "winston"
    visits:
      - - "I come from Mandeville, up in the hills where Jamaica is nice and cool."
        - "For thirty-one years I was a tailor, and I still notice a bad hem."
        - "Saturday nights you'll find me playing dominoes at the community centre."
        - "My youngest son, Desmond, is the one who sets up all my gadgets."
        - "No fruit in this world can beat a ripe soursop, if you ask me."
        - "My wife used to be a librarian, and she still tells me to hush."
        - "The first thing I bought with my own wages was a harmonica."
        - "We're moving to a bungalow in the spring, so no more stairs."
      - - "The sun is trying its best to come out, you see that?"
        - "I took a little stroll to the corner and back."
        - "Everything in the shops costs more every time I look."
      - - "Somebody down the road is cooking something that smells wonderful."
        - "I gave my shoes a good polish this morning."
        - "Can't complain, you know, one day at a time."
    told:
      - {ask: "Which town am I from originally?", answer: "Mandeville"}
      - {ask: "Do you know what my occupation was?", answer: "tailor"}
      - {ask: "What game do I play at the weekend?", answer: "dominoes"}
      - {ask: "What's my youngest boy called?", answer: "Desmond"}
      - {ask: "Tell me, which fruit do I love most?", answer: "soursop"}
      - {ask: "What job did my wife have?", answer: "librarian"}
      - {ask: "What did I spend my first pay on?", answer: "harmonica"}
      - {ask: "What sort of home are we moving into?", answer: "bungalow"}
    untold:
      - "What's my eldest son called?"
      - "Where did I meet my wife?"
      - "Who is my partner at dominoes?"
      - "Which cricketer do I admire most?"
      - "What's my favourite colour?"

  - id: "annelie"
    visits:
      - - "I grew up on an ostrich farm, miles from the nearest shop."
        - "My dachshund is called Koffie, and she sleeps under my blanket."
        - "I worked as an air hostess back when people dressed up to fly."
        - "My son and his family have settled in Perth, so we talk on the computer."
        - "I do water aerobics twice a week with a very giggly bunch of ladies."
        - "That piano in the corner came down to me from my aunt Hester."
        - "I must have watched Casablanca twenty times, and I still cry at the end."
        - "Before I married, my surname was Fourie."
      - - "The power was off for a bit, so all the clocks are blinking."
        - "Ag, the dust gets into everything at this time of year."
        - "I'll go and close the curtains just now."
      - - "What a lovely sunset we had yesterday evening."
        - "I finally got round to answering a few messages."
        - "It feels like this week has gone on forever."
    told:
      - {ask: "What kind of place did I spend my childhood on?", answer: "ostrich farm"}
      - {ask: "Can you tell me my little dog's name?", answer: "Koffie"}
      - {ask: "What career did I have?", answer: "air hostess"}
      - {ask: "Where is my son living these days?", answer: "Perth"}
      - {ask: "What do I do for exercise?", answer: "water aerobics"}
      - {ask: "Who did I inherit the piano from?", answer: "Hester"}
      - {ask: "Which film have I seen over and over?", answer: "Casablanca"}
      - {ask: "Do you remember my maiden name?", answer: "Fourie"}
    untold:
      - "Which airline did I work for?"
      - "What is my daughter-in-law's name?"
      - "Which food can't I stand?"
      - "What month was I born in?"
      - "Who was my best friend at school?"

  - id: "mateo"
    visits:
      - - "I'm only forty-four, but I've been designing board games from home for ten years now."
        - "My partner Joel does all the cooking, and I do the dishes."
        - "We adopted a rabbit last year and named her Waffles."
        - "I was born in Albuquerque, and I still miss those big skies."
        - "My mom owns a flower shop and refuses to even think about retiring."
        - "I'm saving up for a telescope, a really good one this time."
        - "Weirdly, the one thing that gives me the creeps is moths."
        - "When we order pizza, I always get artichokes on my half."
      - - "My laptop spent the entire morning installing updates."
        - "I honestly thought today was Thursday until about an hour ago."
        - "It's finally cool enough to open the windows."
      - - "Hey, sorry about the mess, I'm halfway through cleaning."
        - "I had the strangest dream and now I can't remember any of it."
        - "I should probably go stretch my legs pretty soon."
    told:
      - {ask: "What do I design for work?", answer: "board games"}
      - {ask: "What's my other half's name?", answer: "Joel"}
      - {ask: "Do you remember what we call our bunny?", answer: "Waffles"}
      - {ask: "What's my birthplace?", answer: "Albuquerque"}
      - {ask: "What kind of business does my mother run?", answer: "flower shop"}
      - {ask: "What am I putting money aside for?", answer: "telescope"}
      - {ask: "Which bugs freak me out?", answer: "moths"}
      - {ask: "What's my go-to pizza topping?", answer: "artichokes"}
    untold:
      - "What's my mom's first name?"
      - "What does my partner do for work?"
      - "What breed is our rabbit?"
      - "Where did I go to college?"
      - "What was the first concert I ever went to?"
