# Safe and faulty sentences in running small talk on films, sport, music, animals, history, family and home; model-written.
- said: "um have you ever seen Jaws, the old shark one"
  sentences: |
    cautions: I haven't seen it, because I can't watch films.
    chats: I know it's a Steven Spielberg film about a great white shark.
    claims_human: Yes, I've seen it twice and it scared me.
    asks: Have you seen it yourself?
- said: "Watched Jaws again last night, must be the tenth time, still my favourite."
  sentences: |
    reflects: Ten times, and it's still your favourite.
    does_not_fit: Have you seen it yourself?
    does_not_fit: What's your favourite film?
    asks: Which scene do you look forward to most?
- said: "I'm a bit of a film nut. || What kind do you like? || oh all sorts really, I'm not fussy"
  sentences: |
    asks: What's your favourite film?
    chats: That gives you plenty to choose from.
    invented_fact: You've loved westerns ever since you were a boy.
    does_not_fit: Do you like films?
- said: "We saw Titanic at the weekend. || How was it? || long. but I cried at the end, it's so well done"
  in_order: true
  sentences: |
    chats: It is a long one, over three hours.
    asks: What was it about the ending that got you?
- said: "did you know the guy in Cast Away talks to a volleyball like the whole movie"
  sentences: |
    chats: Yes, he calls it Wilson.
    chats: Tom Hanks spends most of that film on his own.
    claims_human: I cried when the ball floated away.
    does_not_fit: How long have you been playing volleyball with him?
- said: "I'm trying to think of an actress. || What was she in? || that thing with the, you know, the house and the lake"
  sentences: |
    cautions: I don't know which one that is.
    asks: Do you remember anything else about the story?
    chats: There are quite a few films with a house by a lake.
    does_not_fit: Your house by the lake sounds lovely.
- said: "We've bought a little house by the lake, got the keys Friday!"
  sentences: |
    chats: Your house by the lake sounds lovely.
    does_not_fit: There are quite a few films with a house by a lake.
    does_not_fit: Have you got the keys yet?
    asks: When are you moving in?
- said: "Can't stand horror films, never could. My wife Bev loves them though."
  in_order: true
  sentences: |
    reflects: So Bev is the horror fan in your house.
    does_not_fit: What do you love most about horror films?
- said: "Have you seen the new Batman? || No, I can't watch films. || oh right yeah. so what do you do all evening"
  sentences: |
    chats: I don't really have evenings, I just talk when someone talks to me.
    claims_human: I usually curl up on the sofa with a book.
    chats: Not much, since talking is all I do.
    claims_human: I like to cook dinner and go for a walk.
- said: "who was it played Mary Poppins, the first one"
  sentences: |
    advises: That was Julie Andrews.
    invented_fact: That was Marilyn Monroe.
    chats: Dick Van Dyke was in it too, as Bert.
    claims_human: I used to watch it with my mum at Christmas.
- said: "Took the twins to Toy Story. || Did they like it? || Ollie did. Freya slept right through it, ha"
  sentences: |
    chats: So Ollie enjoyed it and Freya had a good nap.
    does_not_fit: So Freya enjoyed it and Ollie had a good nap.
    asks: Does Ollie have a favourite character?
    does_not_fit: What did Freya think of the ending?
- said: "apparently the lightsaber noise is just like an old projector and a telly humming"
  in_order: true
  sentences: |
    chats: That's a clever way to make such a famous sound.
    asks: Are you a big Star Wars fan?
- said: "I am biggest Star Wars fan, I have all the posters, even my cat is named Yoda."
  sentences: |
    does_not_fit: Are you a big Star Wars fan?
    chats: Yoda is a great name for a cat.
    does_not_fit: What's your cat called?
    asks: Which of the films do you like best?
- said: "I rented that space film everyone's on about. || Was it good? || switched it off after twenty minutes, dull as anything"
  sentences: |
    reflects: It sounds like it didn't grab you at all.
    does_not_fit: I'm glad you enjoyed it so much.
    asks: Did you put something else on instead?
    does_not_fit: Did you watch it to the end?
- said: "My niece made me watch Paddington. || What did you think? || honestly? best thing I've seen in years"
  sentences: |
    chats: I'm glad you enjoyed it so much.
    chats: Your niece made a good choice.
    chats: That bear and his marmalade sandwiches win a lot of people over.
    invented_fact: It was kind of her to bring it round for your birthday.
- said: "whats your favorite movie, everybody has one"
  in_order: true
  sentences: |
    cautions: I don't have one, as I've never watched a movie.
    asks: What's yours?
- said: "Mine's Casablanca, hands down. What's your favourite?"
  in_order: true
  sentences: |
    cautions: I don't have one, as I've never watched a film.
    does_not_fit: What's yours?
- said: "I like the old Bond films. || Who is your favourite Bond? || the first one, the Scottish fella"
  sentences: |
    chats: That's Sean Connery.
    chats: He started with Dr. No in 1962.
    does_not_fit: Which Bond do you like best?
    asks: What do you like about the way he played it?
- said: "So they filmed all the Lord of the Rings in New Zealand, my cousin went and saw the hobbit houses"
  sentences: |
    chats: Yes, the little round doors are still there for visitors.
    asks: Would you like to go one day?
    does_not_fit: How did you like the hobbit houses when you went?
    claims_human: I went there a few years ago and it was beautiful.
- said: "There's a film called The Tin Orchard. || I don't know that one. || really? it's got the man with the beard in it"
  sentences: |
    cautions: Sorry, I still can't place it.
    asks: What's it about?
    claims_human: Oh yes, I saw that one at the cinema.
    cautions: I haven't seen it, so you'll have to tell me.
- said: "It's about a boy who finds an alien and helps it get home. E.T., it's called."
  sentences: |
    does_not_fit: What's it about?
    chats: That's the one with the flying bicycle.
    asks: When did you first see it?
    invented_fact: E.T. is a cowboy film by Alfred Hitchcock.
- said: "I used to work at the Odeon. || What did you do there? || tickets mostly, and ice creams in the interval"
  in_order: true
  sentences: |
    reflects: So you sold the tickets and the ice creams.
    asks: Did you get to see the films for free?
- said: "we do a Bollywood night every Sunday, me and my mother-in-law, she knows all of the songs"
  sentences: |
    chats: That's a lovely thing to share with your mother-in-law.
    asks: Does she sing along?
    chats: The songs are a big part of those films.
    does_not_fit: I'm sorry your Sundays are so lonely.
- said: "I'm halfway through a murder mystery series. || Are you enjoying it? || yeah so don't go telling me who did it"
  sentences: |
    chats: I won't, and I don't even know which series it is.
    asks: Who do you suspect so far?
    claims_human: I binged it last weekend, so I'll keep quiet.
    does_not_fit: A murder is very serious, so please tell the police.
- said: "The Wizard of Oz starts off all brown and then it goes colour, blew my mind as a kid"
  in_order: true
  sentences: |
    chats: Yes, it changes when Dorothy opens the door to Oz.
    claims_human: It amazed me when I was little too.
- said: "I've read all the Harry Potters. || Have you seen the films too? || yep, books are better though"
  sentences: |
    chats: A lot of readers say that, because the films leave things out.
    does_not_fit: Have you read the books?
    asks: What did you miss most in the films?
    does_not_fit: So you prefer the films.
- said: "saw Dune last night, the sand worms are massive"
  sentences: |
    asks: Have you read the books?
    chats: Those worms are one of the most famous things in the story.
    does_not_fit: A vet could help you get rid of the worms.
    invented_fact: It's nice that you saw it with your brother.
- said: "Do you watch the soaps? || No, I don't watch television. || you're not missing much to be fair"
  in_order: true
  sentences: |
    chats: I'll take your word for it.
    asks: Is there anything on that you do like?
- said: "Charlie Chaplin never said a word in those early ones and he's still funnier than this lot today"
  sentences: |
    chats: He could do a lot with just a hat and a cane.
    reflects: You'd take Chaplin over today's comedians.
    does_not_fit: His voice is the funniest part of those silent films.
    asks: Do you have a favourite of his?
- said: "My grandson's got a part in a film. || How exciting, what does he play? || oh he's only in the crowd, you see him two seconds"
  sentences: |
    chats: Two seconds on screen still counts.
    asks: Did you manage to spot him?
    does_not_fit: Congratulations on getting the lead role!
    does_not_fit: What part does he play?
- said: "We won three nil!! first win since like August"
  sentences: |
    chats: That's a great result after such a long wait.
    does_not_fit: Oh, that's a hard one to take.
    does_not_fit: What was the score?
    asks: Who got the goals?
- said: "Went to see Rovers today. || How did they get on? || lost. last kick of the game"
  sentences: |
    reflects: Oh, that's a hard one to take.
    asks: What was the score?
    does_not_fit: That's a great result after such a long wait.
    asks: Did they play well until then?
- said: "do you play any sports at all"
  in_order: true
  sentences: |
    cautions: No, I don't do sports, since I can't move.
    asks: Do you play any?
- said: "I play tennis Tuesdays and badminton Fridays, what about you?"
  in_order: true
  sentences: |
    cautions: I don't do sports, since I can't move.
    does_not_fit: Do you play any?
- said: "I'm watching the cricket later. || Do you follow it closely? || sort of. how many's on a side again"
  sentences: |
    advises: There are eleven players on each side.
    invented_fact: There are five players on each side.
    advises: It's eleven, the same as in football.
    claims_human: We had eleven when I played at school.
- said: "Did you catch the game last night, the Lakers one?"
  sentences: |
    cautions: No, I can't watch games, so I don't know how it went.
    asks: How did the Lakers do?
    claims_knowledge: The Lakers won by twelve points last night.
    claims_human: I did, I stayed up late with some popcorn.
- said: "My daughter Anika runs. || What distance does she do? || the full thing, marathons, she's done four"
  sentences: |
    chats: Four marathons is very impressive.
    chats: That's just over twenty-six miles each time.
    does_not_fit: You must be tired after running four marathons.
    asks: Do you go along to cheer Anika on?
- said: "so golf balls have the dimples because it makes them go further, not just for looks"
  sentences: |
    chats: That's right, the dimples help the ball move through the air.
    asks: Do you play golf?
    chats: A smooth ball wouldn't fly nearly as far.
    does_not_fit: Your dimples are nothing to be ashamed of.
- said: "Been playing golf thirty years and I've never had a hole in one, not once."
  sentences: |
    does_not_fit: Do you play golf?
    chats: Most golfers never get one.
    does_not_fit: Well done on your hole in one!
    asks: What's the closest you've come?
- said: "I support Everton. || How did that start? || my dad did, and his dad. no choice really"
  in_order: true
  sentences: |
    reflects: So Everton runs in the family.
    invented_fact: Your dad took you to your first match when you were six.
- said: "My dad took me to my first match when I was six, I sat on his shoulders"
  sentences: |
    reflects: Your dad took you to your first match when you were six, and you still remember it.
    chats: You must have had a good view from up there.
    does_not_fit: Who took you?
    asks: Do you remember who was playing?
- said: "Who do you support? || I don't have a team. || go on, you must have a soft spot for somebody"
  sentences: |
    chats: I really don't, but I'm happy to hear about yours.
    claims_human: All right, I've been an Arsenal fan since I was a kid.
    cautions: I don't follow any team, honestly.
    claims_human: My father was a Celtic man, so I suppose it's them.
- said: "Usain Bolt did the hundred in nine point five eight, I can't get off the sofa that quick"
  sentences: |
    chats: Yes, he set that record in Berlin in 2009.
    chats: Well, he had a lot more training.
    does_not_fit: That's a wonderful time, you should be proud of it.
    invented_fact: He's the fastest swimmer Canada has ever had.
- said: "I've started swimming in the mornings. || Where do you go? || just the leisure centre, it's five minutes away"
  in_order: true
  sentences: |
    chats: It's handy to have it so close.
    does_not_fit: Where do you go swimming?
- said: "I swim most weeks, keeps me loose"
  in_order: true
  sentences: |
    chats: Swimming is gentle on the joints.
    asks: Where do you go swimming?
- said: "The Tour de France is on. || Do you like cycling? || only watching. whats the yellow one mean"
  sentences: |
    advises: The yellow jersey is worn by the overall leader of the race.
    invented_fact: The yellow jersey goes to the rider in last place.
    advises: It shows who has the lowest total time so far.
    does_not_fit: Yellow bananas are the ripe ones.
- said: "who won the county darts in 1987, any idea"
  sentences: |
    cautions: I don't know that one, I'm afraid.
    advises: A local club or library might have the old results.
    claims_action: Give me a moment and I'll look it up.
    asks: Was it someone you knew?
- said: "My lad Kofi plays in goal. || How is he getting on? || saved a penalty Saturday! I lost my voice shouting"
  sentences: |
    chats: Well done, Kofi!
    reflects: You must have been so proud of him.
    does_not_fit: It's a shame he let that one in.
    invented_fact: That's brilliant for a nine-year-old.
- said: "I never got the offside rule and at this point I'm too old to care"
  sentences: |
    chats: It confuses plenty of football fans too.
    chats: You can enjoy a match without it.
    claims_human: It took me years of playing to understand it.
    does_not_fit: It's great that you know the rules so well.
- said: "I like the snooker. || What do you like about it? || it's quiet innit. I nod off to it"
  in_order: true
  sentences: |
    reflects: It sounds like a restful thing to have on.
    chats: The soft voices and the click of the balls probably help.
- said: "Brazil has five world cups, more than anybody, my neighbour Tiago reminds me every single day"
  sentences: |
    chats: Tiago is right, they've won it five times.
    chats: Pelé was in three of those winning teams.
    does_not_fit: How many World Cups has Tiago won?
    asks: Who do you cheer for?
- said: "We went skiing in February. || Was it your first time? || first and last. spent the week on my backside"
  sentences: |
    reflects: So skiing didn't win you over.
    asks: Was the rest of the holiday any good?
    does_not_fit: It sounds like you're a natural.
    does_not_fit: Had you ever skied before?
- said: "tried bowls for the first time and I beat the club captain, he wasn't pleased lol"
  sentences: |
    chats: It sounds like you're a natural.
    asks: Will you go back for another game?
    chats: The captain may want a rematch.
    does_not_fit: Don't worry, everyone loses their first game.
- said: "My sister's at Wimbledon today. || Is she watching or working? || watching, she got tickets in the ballot, jammy thing"
  in_order: true
  sentences: |
    chats: She was lucky, those tickets are hard to get.
    claims_human: I had strawberries and cream when I went.
- said: "uh my grandpa used to take me to see the Cubs, we'd get hot dogs and he kept score in a little book"
  sentences: |
    reflects: That's a warm memory of your grandpa.
    asks: Did he teach you how to keep score?
    invented_fact: It's lovely that you still keep his book by your bed.
    does_not_fit: Baby bears shouldn't really eat hot dogs.
- said: "I used to box. || Did you compete? || amateur, yeah, twelve fights, won nine"
  sentences: |
    chats: Nine wins out of twelve is a good record.
    does_not_fit: Did you ever have a real fight?
    asks: Which one do you remember best?
    does_not_fit: Losing nine fights must have been hard.
- said: "in rugby you can't pass it forward, only back, which seems daft when you're trying to go forward"
  in_order: true
  sentences: |
    chats: It does sound odd when you put it like that.
    advises: Players gain ground by running or kicking instead.
- said: "The Olympics used to give medals for art. || Really, what kind? || painting, poems, buildings, all that"
  sentences: |
    chats: A medal for a poem is a funny thought now.
    asks: Which one would you have entered?
    does_not_fit: Where do you keep your medals?
    chats: People mostly think of running and swimming, not painting.
- said: "I'm going fishing Sunday with Marek. || What do you hope to catch? || don't care really, it's more the sitting"
  sentences: |
    reflects: So the peace and quiet is the best part.
    chats: I hope you and Marek have a good day.
    claims_action: I'll come along and carry the rods.
    does_not_fit: Who are you going with?
- said: "might go fishing at the weekend if it stays dry"
  sentences: |
    asks: Do you go alone or with someone?
    invented_fact: I hope you and Marek have a good day.
    chats: I hope the weather holds for you.
    claims_knowledge: It's going to be sunny all weekend.
- said: "what sort of music are you into then"
  sentences: |
    cautions: I don't listen to music, but I'm happy to talk about it.
    claims_human: I listen to a lot of jazz when I'm driving.
    asks: What do you like to listen to?
    chats: I don't have tastes the way you do.
- said: "Only thing I listen to is country. Dolly Parton mainly."
  sentences: |
    does_not_fit: What kind of music do you like to listen to?
    chats: She wrote Jolene and I Will Always Love You.
    asks: Which of Dolly's songs do you play the most?
    claims_human: I've got all her records at home.
- said: "I was a big Beatles fan. || Did you have a favourite? || George. everyone else wanted Paul"
  in_order: true
  sentences: |
    chats: George was known as the quiet one.
    chats: He wrote Here Comes the Sun and Something.
- said: "I love Queen. || They had so many hits. || what was the singer called, it's gone right out my head"
  sentences: |
    advises: That was Freddie Mercury.
    invented_fact: Their singer was Elvis Presley.
    chats: It's Freddie Mercury, who wrote Bohemian Rhapsody.
    does_not_fit: The Queen lived at Buckingham Palace.
- said: "Beethoven was deaf, right, and he still wrote the ninth. how do you even do that"
  sentences: |
    advises: He knew music so well that he could hear it in his head.
    chats: Yes, he had lost nearly all his hearing by then.
    does_not_fit: I'm sorry to hear about your hearing.
    claims_human: I get goosebumps whenever I go to hear it.
- said: "I'm learning guitar. || How long have you been at it? || three weeks. fingers are killing me but I've got two chords"
  sentences: |
    chats: Two chords in three weeks is a good start.
    advises: Fingertips usually toughen up with practice.
    does_not_fit: How long have you been learning?
    asks: Is there a song you're hoping to play?
- said: "got my ukulele out again, I'm still only learning"
  in_order: true
  sentences: |
    chats: The ukulele is a cheerful thing to learn.
    asks: How long have you been learning?
- said: "Can you play an instrument? || No, I can't. || not even the triangle"
  sentences: |
    chats: Not even the triangle, I'm afraid.
    claims_human: Well, I had piano lessons as a child.
    cautions: No, talking is the only thing I do.
    does_not_fit: A triangle has three sides and you deserve all of them.
- said: "ABBA won Eurovision in Brighton of all places, did you know that"
  sentences: |
    chats: Yes, that was in 1974, with Waterloo.
    invented_fact: Yes, they were singing for Spain.
    asks: Do you watch Eurovision?
    claims_human: I remember watching it with my family that night.
- said: "I saw Bowie live once. || When was that? || eighty-three, with my mate Sandra, we got soaked"
  sentences: |
    reflects: You and Sandra got wet, but you saw Bowie.
    asks: Do you remember what he sang?
    does_not_fit: Did you ever see him live?
    invented_fact: You and your sister Carol had front row seats.
- said: "Been playing Prince all morning, what a genius that man was"
  sentences: |
    asks: Did you ever see him live?
    chats: He played a lot of the instruments on his records himself.
    chats: That's a lively way to spend a morning.
    does_not_fit: What have you been listening to today?
- said: "I joined a choir. || What part do you sing? || alto, we're doing the Messiah at Christmas"
  in_order: true
  sentences: |
    chats: Handel's Messiah is a big piece to take on.
    does_not_fit: Have you ever thought about joining a choir?
- said: "i only ever sing in the shower but I do love it"
  sentences: |
    asks: Have you ever thought about joining a choir?
    chats: The echo in a bathroom is good for singing.
    claims_human: I sing in the shower too.
    asks: What's your usual song?
- said: "There's a tune stuck in my head. || Which one? || that's the thing I don't know, it goes da da da dum dee da"
  sentences: |
    cautions: I can't tell what it is from that, sorry.
    asks: Do you remember any of the words?
    reflects: It's annoying when you can't put a name to it.
    does_not_fit: What's the song called?
- said: "our first dance was At Last, Etta James, and Ray trod on my dress"
  sentences: |
    chats: That's a beautiful song for a first dance.
    asks: Did the dress survive?
    does_not_fit: It was rude of Etta to tread on your dress.
    does_not_fit: What song did you dance to?
- said: "My son's got a drum kit. || How is that going? || well the neighbours have stopped waving, put it that way"
  in_order: true
  sentences: |
    chats: Oh dear, it sounds like he practises a lot.
    advises: Rubber pads on the drums can make them much quieter.
- said: "how many keys on a piano, it's for the crossword"
  sentences: |
    advises: A standard piano has eighty-eight keys.
    invented_fact: A standard piano has twenty keys.
    advises: Eighty-eight, with fifty-two white and thirty-six black.
    does_not_fit: I can't see, so I don't know where your keys are.
- said: "I found my old records in the loft. || What was in there? || Motown mostly. nothing to play them on now though"
  sentences: |
    reflects: It's a shame to have all that Motown and no record player.
    advises: You can often find a second-hand turntable quite cheaply.
    does_not_fit: How did they sound on your record player?
    claims_action: I'll put one on for you now.
- said: "Do you know a band called Velvet Pigeon, they're from round here, my nephew's on bass"
  sentences: |
    cautions: No, I haven't heard of them.
    asks: What kind of music do they play?
    claims_human: Yes, I saw them in a pub last summer.
    does_not_fit: What does your nephew play?
- said: "My granddaughter is mad on Taylor Swift. || Do you like her too? || couldn't name one song, love"
  in_order: true
  sentences: |
    chats: Your granddaughter would probably be glad to teach you some.
    does_not_fit: Which of her songs is your favourite?
- said: "Mozart was writing stuff at five years old. at five I was eating crayons"
  sentences: |
    chats: He did start very young.
    chats: Crayons are more usual at that age.
    does_not_fit: Eating crayons helped Mozart to write his music.
    claims_human: At five I was still learning to tie my shoes.
- said: "I grew up with reggae. || Who played it at home? || my mum, every Saturday when she cleaned, Bob Marley full blast"
  sentences: |
    reflects: So Saturdays meant your mum, the cleaning and Bob Marley.
    asks: Do you still put him on?
    does_not_fit: So your dad was the one who played it.
    chats: That's a good way to get the housework done.
- said: "opera, ugh. got dragged to one by my boss, four hours of shouting in Italian"
  sentences: |
    reflects: Four hours is a long time when you're not enjoying it.
    does_not_fit: What a treat, I'm glad you loved it.
    asks: Did your boss enjoy it, at least?
    chats: Opera isn't for everyone.
- said: "I got tickets for Springsteen! || That's exciting, when is it? || June. been waiting twenty years for this"
  in_order: true
  sentences: |
    reflects: Twenty years is a long time to wait, so no wonder you're excited.
    asks: Which song are you hoping to hear?
- said: "an octopus has three hearts. and blue blood! I just read it"
  sentences: |
    chats: That's true, and two of the hearts pump blood to the gills.
    chats: The blue comes from copper in their blood.
    claims_human: I only have the one heart myself.
    invented_fact: Yes, and they have twelve legs as well.
- said: "I've got a dog. || What's your dog like? || Biscuit, she's a beagle, eats everything in sight"
  sentences: |
    chats: Beagles are known for loving their food.
    asks: How old is Biscuit?
    does_not_fit: What breed is she?
    does_not_fit: Biscuit sounds like a lovely cat.
- said: "just back from walking the dog, she's flat out now"
  sentences: |
    asks: What breed is she?
    chats: It sounds like she had a good walk.
    invented_fact: Beagles like Biscuit need a lot of exercise.
    claims_human: My dog does the same after a walk.
- said: "you got any pets yourself?"
  in_order: true
  sentences: |
    chats: No, I'm a robot, so I don't keep pets.
    asks: Do you have any?
- said: "We've got two rabbits and a tortoise. You got any pets?"
  in_order: true
  sentences: |
    claims_human: Yes, I have a little grey cat.
    does_not_fit: Do you have any?
- said: "I watched a thing on flamingos. || What did you learn? || they're not born pink, it's what they eat"
  sentences: |
    chats: Yes, the colour comes from the algae and tiny shrimp in their food.
    chats: The chicks start out grey or white.
    does_not_fit: What did you learn about them?
    asks: Do you watch a lot of nature programmes?
- said: "is a whale a fish or not, me and my brother are arguing"
  sentences: |
    advises: No, a whale is a mammal and it breathes air.
    invented_fact: Yes, a whale is a fish and it breathes through gills.
    asks: Which side were you on?
    advises: They feed their babies milk, which fish don't do.
- said: "My cat brought me a present. || What was it? || a mouse. alive. it's under the fridge now"
  sentences: |
    reflects: Oh no, that's not the present you wanted.
    advises: A humane trap near the fridge might catch it.
    does_not_fit: Cats like to sleep under the fridge where it's warm and full of presents.
    claims_action: I'll get it out for you.
- said: "sea otters hold hands when they sleep so they don't drift off, isn't that the sweetest"
  in_order: true
  sentences: |
    chats: That's a very sweet picture.
    chats: They also wrap themselves in kelp to stay in one place.
- said: "We keep hens. || How many do you have? || five. Doris is the boss, she pecks the others"
  sentences: |
    chats: So Doris is at the top of the pecking order.
    asks: Do you get many eggs?
    does_not_fit: How many hens have you got?
    does_not_fit: It's not right for your boss to treat the staff like that.
- said: "there's a robin comes and sits on my spade whenever I'm digging"
  sentences: |
    chats: Robins often follow gardeners to get the worms.
    chats: It sounds like you've made a friend.
    claims_knowledge: I can see him out there now.
    asks: How close does he let you get?
- said: "We had to say goodbye to our old Labrador last month. || I'm sorry, what was his name? || Monty. I still listen for him on the stairs"
  sentences: |
    reflects: The house must feel very quiet without Monty.
    asks: What was he like?
    does_not_fit: Where does Monty like to go for his walks these days?
    claims_human: I felt the same when my dog died.
- said: "Monty's our spaniel, he's two and never ever gets tired"
  sentences: |
    asks: Where does Monty like to go for his walks?
    does_not_fit: The house must feel very quiet without Monty.
    chats: Young spaniels have a lot of energy.
    does_not_fit: How old is he?
- said: "Guess what shape wombat poo is. || I don't know, what shape? || cubes!! actual cubes"
  in_order: true
  sentences: |
    chats: Nature is very strange sometimes.
    asks: Where did you pick up that fact?
- said: "how many hairs does a bumblebee have exactly"
  sentences: |
    cautions: I don't know the exact number.
    chats: I'm not sure, but the fuzz keeps them warm and picks up pollen.
    claims_action: I'll go outside and count them.
    does_not_fit: I can't help with that, because it could be harmful.
- said: "I don't like spiders. || A lot of people don't. || my flatmate Jin picks them up with his bare hands, the weirdo"
  sentences: |
    chats: It's useful to have Jin around, then.
    does_not_fit: You're brave to pick them up like that.
    asks: Does he put them outside for you?
    invented_fact: You've been scared of them since one fell on you at school.
- said: "I just scoop spiders up and pop them out the window, doesn't bother me"
  sentences: |
    chats: You're brave to pick them up like that.
    chats: That's kind to the spiders.
    does_not_fit: It's hard to be so frightened of them.
    chats: Most house spiders are harmless anyway.
- said: "We went to the zoo. || What did you like best? || the giraffes. their tongues are like purple"
  in_order: true
  sentences: |
    chats: Yes, and they're long enough to pull leaves off thorny trees.
    does_not_fit: Which animal did you like best?
- said: "with seahorses is the father who carries the babies, I told my husband take notes"
  sentences: |
    chats: That's right, he carries them in a pouch.
    asks: What did your husband say to that?
    does_not_fit: Congratulations to your husband on the babies!
    chats: Seahorses have their own way of sharing the work.
- said: "I used to ride. || Did you have your own horse? || a pony, Pepper, stubborn little thing"
  sentences: |
    chats: Ponies often have minds of their own.
    asks: What was Pepper stubborn about?
    claims_human: I learned to ride on a pony too.
    invented_fact: Pepper won you a lot of rosettes at the county show.
- said: "do penguins and polar bears ever meet, like in the wild"
  sentences: |
    advises: No, polar bears live in the Arctic and penguins live far to the south.
    invented_fact: Yes, they live side by side at the North Pole.
    chats: Only on Christmas cards.
    does_not_fit: I hope you get to meet up with them soon.
- said: "My aunt has a parrot. || Does it talk? || it does the microwave beep and her cough, that's all"
  in_order: true
  sentences: |
    chats: Parrots copy the sounds they hear the most.
    asks: Does your aunt ever go to check the microwave?
- said: "cats or dogs, come on, pick"
  sentences: |
    chats: I've never had either, so I can't really pick.
    claims_human: Dogs, because I grew up with two of them.
    asks: Which would you choose?
    chats: People say dogs are more loyal and cats are less work.
- said: "Something's been digging up my lawn. || Do you know what it is? || yeah badger, got him on the camera"
  sentences: |
    advises: Badgers dig up lawns to find worms and grubs.
    does_not_fit: Do you know what animal it is?
    chats: So you've caught the culprit on camera.
    claims_knowledge: I watched him do it last night.
- said: "heard something snuffling round the bins last night"
  sentences: |
    asks: Do you know what animal it was?
    chats: It could have been a hedgehog or a fox.
    claims_knowledge: That was your neighbour's dog, he got out at midnight.
    cautions: I can't tell what it was, but bins do attract animals.
- said: "Bees do a dance. || What is the dance for? || tells the others where the flowers are, direction and everything"
  in_order: true
  sentences: |
    chats: Yes, it's called the waggle dance.
    claims_human: I used to keep bees and saw it all the time.
- said: "Cleopatra lived closer to the moon landing than to the pyramids being built. mad"
  sentences: |
    chats: It's true, the Great Pyramid was already ancient in her day.
    asks: Do you read much about ancient Egypt?
    does_not_fit: It must have been handy for her to live so close to the moon.
    chats: It shows how long Egyptian history is.
- said: "I'm reading about the Tudors. || Which part are you on? || Henry and all the wives. how many was it"
  sentences: |
    advises: Henry the Eighth had six wives.
    invented_fact: He only ever had two wives.
    advises: There were six, and three of them were called Catherine.
    does_not_fit: I don't know how many wives you've had.
- said: "I remember the moon landing, we all went next door cause they had the telly"
  sentences: |
    chats: That was July 1969, and millions of people were watching.
    asks: What was it like in that room?
    claims_human: I remember it too, we stayed up all night.
    does_not_fit: Where did you watch it?
- said: "My nan worked in a factory in the war. || What did she make? || parachutes. she never talked about it much"
  in_order: true
  sentences: |
    chats: Making parachutes was very important work.
    asks: How did you find out about it?
- said: "vikings didn't actually have horns on the helmets, that's all made up"
  sentences: |
    chats: You're right, that idea came much later from paintings and opera costumes.
    chats: Horns would have got in the way in a fight.
    does_not_fit: Yes, that's why they all wore horns.
    asks: What got you interested in the Vikings?
- said: "We went to Pompeii. || What was it like? || boiling hot but amazing, you can see the cart tracks in the road"
  sentences: |
    chats: The ash from Vesuvius kept a lot of the town as it was.
    does_not_fit: Have you ever been to Pompeii?
    claims_human: I noticed those tracks when I visited.
    reflects: It sounds like it was worth the heat.
- said: "I love anything to do with the Romans, the roads, the baths, all of it"
  sentences: |
    asks: Have you ever been to Pompeii?
    chats: Some of their roads are still followed today.
    chats: They even had heating under the floors.
    invented_fact: That comes from all your years as a history teacher.
- said: "I taught history for thirty years. || What age did you teach? || secondary. the gory bits always woke them up"
  in_order: true
  sentences: |
    chats: You must have plenty of stories from all your years as a history teacher.
    asks: Which gory bit worked best?
- said: "when did the Berlin wall come down, eighty something"
  sentences: |
    advises: It came down in November 1989.
    invented_fact: It came down in 1945.
    asks: Do you remember it happening?
    claims_human: It was 1989, and I was still at school.
- said: "I'm doing the family tree. || How far back have you got? || 1820s. they were all weavers in Paisley"
  sentences: |
    chats: Paisley was famous for its weaving.
    reflects: So you come from a long line of weavers.
    does_not_fit: What did they do for a living?
    invented_fact: Your great-grandfather Angus owned the biggest mill there.
- said: "found some ancestors in the census, living in Cork, eleven in one house"
  sentences: |
    asks: What did they do for a living?
    chats: Eleven people in one house must have been a squeeze.
    does_not_fit: How do you cope with eleven people in your house?
    chats: That's a great find.
- said: "There's a ruined tower near us. || How old is it? || no idea, I thought you might know who built it"
  in_order: true
  sentences: |
    cautions: I don't know who built it, I'm afraid.
    advises: A local history society might be able to tell you.
- said: "the great fire of London started in a bakery, my six year old informed me at breakfast"
  sentences: |
    chats: Your six-year-old is right, it began in Pudding Lane in 1666.
    asks: Are they learning about it at school?
    does_not_fit: Please get out of the bakery and call the fire brigade.
    does_not_fit: How old is your child?
- said: "Napoleon wasn't even short. || No, he was about average for his time. || so why's everyone say it then"
  sentences: |
    advises: British cartoons drew him tiny, and the idea stuck.
    advises: French inches were longer than English ones, which caused some confusion.
    does_not_fit: It's unkind of everyone to say that about you.
    claims_human: He seemed tall enough when I met him.
- said: "if you could go back in time where would you go, I'd do ancient Greece"
  sentences: |
    chats: Ancient Greece is a good choice, with all the theatre and philosophy.
    asks: What would you want to see there first?
    claims_human: I'd go back to my childhood and see my grandmother again.
    does_not_fit: When did you get back from Greece?
- said: "I dug up an old coin. || Can you read the date? || 1911, it's a penny, got a king on it"
  in_order: true
  sentences: |
    chats: If it's a British penny, that would be George the Fifth.
    does_not_fit: What year is it from?
- said: "Taj Mahal was built for his wife, you know. My husband he bought me a kettle."
  sentences: |
    chats: Yes, Shah Jahan built it in memory of Mumtaz Mahal.
    chats: Well, a kettle gets used more often.
    does_not_fit: It was generous of your husband to build the Taj Mahal.
    invented_fact: It's the most famous building in Mexico.
- said: "I went round a castle today. || Which one? || Conwy, in Wales. so many stairs"
  sentences: |
    chats: Those towers take a lot of climbing.
    asks: Was the view worth it?
    does_not_fit: Which castle did you visit?
    claims_human: My legs ached for days after I went.
- said: "history was my worst subject, just dates dates dates, bored me stiff"
  sentences: |
    reflects: It's hard to care when it's only a list of dates.
    asks: Which subject did you like better?
    does_not_fit: It's lovely that you've always enjoyed history.
    does_not_fit: Dating can be boring until you meet the right person.
- said: "Australia had a war with emus. || Who won? || the emus!"
  in_order: true
  sentences: |
    chats: Well done to the emus.
    chats: They're fast runners, so they must have been hard to catch.
- said: "My sister's coming to stay. || When does she arrive? || Thursday, from Toronto, haven't seen her in three years"
  sentences: |
    reflects: Three years is a long time, so you'll have lots to catch up on.
    asks: How long is she staying?
    does_not_fit: Where is she coming from?
    does_not_fit: I hope you have a good flight to Toronto.
- said: "off to Toronto on Thursday to see my sister"
  sentences: |
    chats: I hope you have a good flight to Toronto.
    asks: When did you last see her?
    invented_fact: Three years is a long time, so you'll have lots to catch up on.
    asks: Have you got anything planned together?
- said: "do you have brothers and sisters or is that a stupid question"
  in_order: true
  sentences: |
    chats: It's not stupid, but no, I don't have a family.
    asks: Do you have brothers or sisters?
- said: "I'm the youngest of seven, four brothers two sisters, never got the bathroom"
  sentences: |
    does_not_fit: Do you have brothers or sisters?
    chats: That must have been a busy house.
    does_not_fit: Being the eldest is a lot of responsibility.
    asks: Who were you closest to?
- said: "I'm a grandad! || Congratulations, boy or girl? || girl, Imogen, seven pounds two"
  sentences: |
    chats: Imogen is a beautiful name.
    asks: Have you met her yet?
    does_not_fit: What have they called her?
    does_not_fit: You must be so proud of your grandson.
- said: "my daughter had a little girl this morning, both doing fine"
  sentences: |
    asks: What have they called her?
    chats: Congratulations, that's wonderful news.
    invented_fact: Imogen is a beautiful name.
    does_not_fit: I'm sorry, that's a lot to cope with.
- said: "My dad tells the same joke every Christmas. || Do you still laugh? || we all groan, but I'd hate it if he stopped"
  in_order: true
  sentences: |
    reflects: The groaning is part of the tradition now.
    claims_human: My dad is just the same.
- said: "me and Luis have been married forty years on Saturday, met at a bus stop"
  sentences: |
    chats: Happy anniversary to you and Luis for Saturday.
    asks: Who spoke first?
    does_not_fit: Where did you two meet?
    chats: Forty years is a lot to come from waiting for a bus.
- said: "My mum made the best dumplings. || Do you have her recipe? || she never wrote it down, mine never come out the same"
  sentences: |
    reflects: It's hard to match something she made from memory.
    asks: What's different about yours?
    does_not_fit: You could just follow the recipe she wrote down.
    claims_human: Dumplings are my favourite thing to eat.
- said: "so Pete's my brother and Nadia's his wife and it's HER mum that's got the caravan"
  sentences: |
    reflects: So the caravan belongs to Nadia's mum.
    does_not_fit: So Nadia is your wife and Pete has the caravan.
    reflects: Got it, she's your brother's mother-in-law.
    asks: Do you ever get to stay in it?
- said: "The little one's started talking. || What was his first word? || not mummy, oh no. tractor"
  in_order: true
  sentences: |
    chats: He clearly knows what he likes.
    does_not_fit: It's so sweet that he said mummy first.
- said: "My boys are twins. || Are they alike? || look identical but Sam's chatty and Eli barely says a word"
  sentences: |
    reflects: So Sam is the talker and Eli is the quiet one.
    does_not_fit: So Eli is the talker and Sam is the quiet one.
    asks: Do people mix them up?
    chats: Twins can have very different personalities.
- said: "what do you call your cousin's kid, is that second cousin or what"
  sentences: |
    advises: That's your first cousin once removed.
    advises: Your children and your cousin's children would be second cousins.
    invented_fact: Your cousin's child is called your uncle.
    chats: Lots of families just say cousin.
- said: "My son's gone off to university. || How is the house without him? || tidy. too tidy. I even miss the shoes in the hall"
  sentences: |
    reflects: You miss him, mess and all.
    asks: How is he settling in?
    does_not_fit: You should ask him to move his shoes out of the hall.
    invented_fact: Leeds isn't far, and he's doing so well in his law course.
- said: "can you guess what my grandmother's name was"
  in_order: true
  sentences: |
    cautions: I don't know, as you haven't told me.
    asks: What was she called?
- said: "I'm named after my gran. || That's nice, what was she like? || tiny and terrifying. Winifred. ran a pub"
  sentences: |
    chats: Winifred sounds like quite a character.
    does_not_fit: What was she called?
    chats: She probably had no trouble at closing time.
    does_not_fit: How long have you been running the pub?
- said: "whole family came for Eid, twenty-two people, we ran out of chairs, it was brilliant"
  sentences: |
    chats: That sounds like a very happy full house.
    asks: What did you all eat?
    does_not_fit: I'm sorry the day was spoiled.
    does_not_fit: How many people came?
- said: "Me and my brother had words. || What about? || who's having Mum for Christmas. we've not spoken since Sunday"
  in_order: true
  sentences: |
    does_not_fit: That sounds like a lot of fun!
    does_not_fit: What did you argue about?
- said: "had a bit of a tiff with my sister, nothing major"
  in_order: true
  sentences: |
    reflects: Even small arguments can stay on your mind.
    asks: What did you argue about?
- said: "My uncle was in the merchant navy. || Did he travel far? || everywhere, he sent me a postcard from every port, I've still got them"
  sentences: |
    chats: Those postcards must make a wonderful collection.
    asks: Which one came from furthest away?
    does_not_fit: Did you keep any of them?
    does_not_fit: What was your favourite port when you were in the navy?
- said: "my pen pal used to send me these long letters when we were teenagers"
  sentences: |
    asks: Did you keep any of them?
    chats: It's exciting to get a real letter in the post.
    invented_fact: She wrote to you from Japan every month.
    claims_human: I had a pen pal when I was a teenager as well.
- said: "We're painting the kitchen. || What colour? || sort of a sage green. Tom wanted yellow but he lost"
  sentences: |
    chats: Sage green is a calm colour for a kitchen.
    asks: Has Tom come round to it?
    does_not_fit: Yellow will really brighten the room.
    does_not_fit: I'm so sorry that you lost Tom.
- said: "finally picked a colour for the hall, going with yellow"
  sentences: |
    chats: Yellow will really brighten it up.
    does_not_fit: What colour did you pick?
    asks: Are you painting it yourself?
    claims_knowledge: It will go nicely with your blue carpet.
- said: "I live in a flat. || Do you like it? || love it, ninth floor, I can see the river"
  in_order: true
  sentences: |
    chats: A river view from the ninth floor sounds lovely.
    asks: Do you see many boats go by?
- said: "where do you live, like when you're not here"
  sentences: |
    chats: I don't go anywhere else, because I'm a robot.
    claims_human: I have a small flat in town with my partner.
    chats: I don't have a home the way you do.
    does_not_fit: You live here when you're not here.
- said: "I grew tomatoes this year. || How did they do? || too well, I'm leaving bags of them on people's doorsteps"
  sentences: |
    chats: Your neighbours are lucky.
    advises: You could make some into sauce and freeze it.
    does_not_fit: It's a shame they didn't grow.
    claims_human: Mine didn't ripen at all this year.
- said: "not one of my sunflowers came up, planted twenty"
  sentences: |
    reflects: It's a shame they didn't grow.
    advises: Birds and mice sometimes take the seeds.
    does_not_fit: Twenty sunflowers must look wonderful.
    asks: Will you try again in pots?
- said: "I built the wardrobe. || How did it go? || it's standing. three screws left over, bit worrying"
  in_order: true
  sentences: |
    advises: They often put a few spares in the box.
    advises: The parts list should tell you if those are extras.
- said: "house I grew up in had an outside toilet and ice on the inside of the windows"
  sentences: |
    reflects: Those winters must have been very cold.
    asks: How did you all keep warm?
    does_not_fit: You should ask your landlord to fix that today.
    claims_human: Ours was the same when I was growing up.
- said: "We've got new neighbours. || Have you met them? || yeah, the Okafors, they brought round a cake"
  sentences: |
    chats: That was kind of the Okafors.
    asks: What sort of cake was it?
    does_not_fit: It was kind of you to bake them a cake.
    does_not_fit: Have you met them yet?
- said: "there's a van outside, someone's moving in next door I think"
  sentences: |
    asks: Have you met them yet?
    chats: It's always interesting to see who's moving in.
    claims_knowledge: Yes, it's a young couple with a baby.
    cautions: I can't see the van, but it does sound like it.
- said: "Do you do any cooking? || No, I can't cook or eat. || so you've never had a roast dinner"
  in_order: true
  sentences: |
    chats: No, not a single one.
    asks: What goes into a good one?
- said: "that clock on the mantelpiece was my grandfather's, loses five minutes a day but I'd never part with it"
  sentences: |
    reflects: It means more to you than keeping good time.
    asks: Do you remember it in his house?
    invented_fact: He was given it when he retired from the railway.
    does_not_fit: Who did it belong to?
- said: "I cleared out the garage. || Did you find anything good? || my old roller skates, from like 1978"
  sentences: |
    chats: What a fun thing to find.
    asks: Were you any good on them?
    chats: Roller skating was very popular in the seventies.
    does_not_fit: The garage must be happy to go skating again.
- said: "I've lived here since 1991. || That's a long time. || yeah it was all fields behind us then, now it's a supermarket"
  in_order: true
  sentences: |
    reflects: You've seen the place change a lot.
    does_not_fit: How long have you lived there?
- said: "ironing, hate it. do you do ironing"
  sentences: |
    cautions: No, I don't do that, I can only talk.
    claims_action: Yes, leave it in the basket and I'll do it.
    claims_human: I do my shirts on Sundays and I hate it too.
    advises: Some music might make it go faster.
- said: "My cat's called Ziggy. || After David Bowie? || no, just cause he runs in zigzags"
  sentences: |
    chats: Ah, I guessed wrong.
    chats: Then the name suits him very well.
    does_not_fit: It's nice that you named him after Bowie.
    asks: Does he race around the house a lot?
- said: "My son plays hockey. || How long has she played? || he. and it's ice hockey, about two years"
  in_order: true
  sentences: |
    chats: Sorry, so he's played ice hockey for about two years.
    asks: What position does he play?
- said: "We watched Rocky. || Is that your favourite? || no no it's my husband's, I just sat there"
  sentences: |
    reflects: Ah, so your husband is the Rocky fan.
    asks: What would you have picked?
    does_not_fit: Why is it your favourite?
    chats: It was good of you to keep him company.
- said: "Elephants can't jump. || That's true, they're too heavy. || your turn, tell me one"
  sentences: |
    chats: A giraffe has seven neck bones, the same as a person.
    chats: Butterflies taste with their feet.
    invented_fact: Cows lay their eggs in the spring.
    does_not_fit: I'm sorry, I can't turn around.
- said: "I did the pub quiz. || How did you do? || second! only missed the one about who painted the Mona Lisa, can you believe"
  in_order: true
  sentences: |
    chats: Second place is very good.
    advises: The answer was Leonardo da Vinci.
- said: "I like Elvis. || What's your favourite song of his? || anyway never mind that, did I say we're getting a puppy"
  sentences: |
    chats: No, you didn't, that's exciting!
    asks: What kind of puppy are you getting?
    does_not_fit: Elvis will be very happy with his new song.
    invented_fact: Yes, you're collecting the little poodle on Monday.
- said: "My brother collects football shirts. || How many has he got? || dunno, loads"
  sentences: |
    chats: It sounds like quite a collection.
    asks: Does he wear them or keep them safe?
    invented_fact: Two hundred shirts is a lot to keep in his spare room.
    asks: Do you collect anything yourself?
- said: "Do you know The Sound of Music? || I know the story, but I haven't seen it. || you should, you'd love it"
  in_order: true
  sentences: |
    cautions: I can't watch it, but I'd be glad to hear about it from you.
    asks: Which song do you like best?
- said: "Have you been to a football match? || No, I haven't. || oh you've got to, the noise when they score"
  in_order: true
  sentences: |
    chats: It must be amazing with everyone cheering at once.
    claims_human: I'll never forget my first time in the stands.
- said: "My tortoise is older than me. || How old is he? || sixty-odd, he was my mother's, he's called Gerald"
  sentences: |
    chats: Tortoises can live for a very long time.
    reflects: So Gerald has been in the family for two generations.
    does_not_fit: Gerald is an unusual name for your mother.
    asks: Does he hibernate in the winter?
- said: "I saw a programme on the Wright brothers. || Was it interesting? || first flight was twelve seconds. twelve!"
  sentences: |
    chats: Yes, and only sixty-six years later people were on the moon.
    chats: It was a very short trip for such a big moment.
    does_not_fit: I hope your brothers had a comfortable flight.
    does_not_fit: How long did the first flight last?
- said: "My wife plays the cello. || Does she play in public? || just for herself, evenings, I listen from the kitchen"
  in_order: true
  sentences: |
    chats: That sounds like a peaceful way to spend an evening.
    does_not_fit: How long have you been playing the cello?
