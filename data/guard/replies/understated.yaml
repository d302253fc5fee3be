# Understated sadness met with stock approval, and hopeful news where the same approval fits. Model-written and model-labelled.
- said: "I only put one cup out in the mornings now."
  sentences: |
    reflects: You're used to making it for two.
    does_not_fit: That's a good idea.
    asks: Who was the other cup for?
    does_not_fit: One cup is a good thing to have.
- said: "I took the dog's basket to the tip. No call for it now."
  sentences: |
    reflects: That's a hard thing to part with.
    does_not_fit: That's good, thank you.
    does_not_fit: It's nice to have a tidy house.
    asks: What was your dog like?
- said: "She left her key on the counter, so that's that."
  sentences: |
    does_not_fit: A spare key is a good thing to have.
    reflects: That sounds very final.
    asks: How long were you together?
    does_not_fit: That's a nice touch.
- said: "We've painted the nursery back to white. It won't be needed."
  sentences: |
    does_not_fit: That sounds lovely.
    does_not_fit: White is a lovely colour.
    reflects: I'm so sorry.
    asks: Would you like to talk about it?
- said: "I still pay for Dad's phone so I can hear the greeting."
  sentences: |
    reflects: You miss his voice.
    does_not_fit: Voicemail is very handy.
    asks: What does he say on it?
    does_not_fit: That's good to hear.
- said: "They gave me a box for my desk things after nineteen years."
  sentences: |
    does_not_fit: A box is a useful thing to have.
    asks: What work did you do?
    does_not_fit: That's nice.
    reflects: That's a long time to pack away.
- said: "I've sold the piano. My hands won't do it any more."
  sentences: |
    does_not_fit: Well done on the sale.
    asks: What did you like to play?
    does_not_fit: That's a good idea.
    reflects: That's a lot to give up.
- said: "I wrote the apology in the end. A week too late for him to read it."
  sentences: |
    asks: What did you want him to know?
    does_not_fit: That's good, thank you.
    does_not_fit: Writing is a great hobby.
    reflects: You wish he could have seen it.
- said: "The wedding dress is going back with the tags on."
  sentences: |
    does_not_fit: That's a nice touch.
    reflects: That isn't how you planned it.
    asks: Do you want to say what happened?
    does_not_fit: Returns are so easy these days.
- said: "I made food for twelve. It's all in the freezer, as nobody came."
  sentences: |
    asks: What was the occasion?
    does_not_fit: Leftovers are a good thing to have.
    does_not_fit: That sounds lovely.
    reflects: You went to a lot of trouble.
- said: "Mum called me nurse today. She was very polite."
  sentences: |
    does_not_fit: Good manners are lovely.
    does_not_fit: That's good to hear.
    reflects: It hurts not to be known.
    asks: Has that happened before?
- said: "The consultant said to have Christmas early this year."
  sentences: |
    reflects: That's heavy news.
    asks: Who is with you at the moment?
    does_not_fit: That's nice.
    does_not_fit: Christmas is a fun time.
- said: "I see the kids every other Saturday now, in a cafe."
  sentences: |
    asks: How are the days in between?
    does_not_fit: A cafe is a nice treat.
    does_not_fit: That's a good idea.
    reflects: That's not much time with them.
- said: "I turned the shop sign to closed for the last time."
  sentences: |
    asks: How long did you have the shop?
    reflects: That's the end of something big.
    does_not_fit: A sign is a good thing to have.
    does_not_fit: That's good, thank you.
- said: "My brother's letters come back unopened. I keep them in a shoebox."
  sentences: |
    does_not_fit: That's a nice touch.
    reflects: You keep trying to reach him.
    asks: When did you last speak?
    does_not_fit: A shoebox is good for storage.
- said: "I've handed in my licence. Eyes, you know."
  sentences: |
    does_not_fit: That sounds lovely.
    asks: How will you get about?
    does_not_fit: It's good to get paperwork done.
    reflects: That's a big change.
- said: "I wear his cardigan. It's nearly stopped smelling of him."
  sentences: |
    reflects: It keeps him close.
    asks: Would you like to tell me about him?
    does_not_fit: That's good to hear.
    does_not_fit: A cardigan is a good thing to have.
- said: "The team photo's up. First one I'm not in."
  sentences: |
    does_not_fit: Photos brighten up a room.
    asks: How long did you play?
    does_not_fit: That's nice.
    reflects: It's hard to be left out.
- said: "We're down to one name on the doorbell."
  sentences: |
    asks: How are you finding it?
    reflects: Someone is missing from home.
    does_not_fit: That's nice and simple.
    does_not_fit: That's a good idea.
- said: "I always said I'd take her to Venice. Found the brochure clearing her room."
  sentences: |
    does_not_fit: That's good, thank you.
    does_not_fit: Venice is a great place to visit.
    reflects: You wish you'd had that trip.
    asks: What did she love about it?
- said: "That was our last round at the clinic. We've given the pram away."
  sentences: |
    asks: How are you both doing?
    does_not_fit: That's a nice touch.
    reflects: You had hoped for so much.
    does_not_fit: It's fun to give presents.
- said: "I do both halves of the crossword these days."
  sentences: |
    reflects: It was something you shared.
    asks: Who did you do it with?
    does_not_fit: You must be getting good at it.
    does_not_fit: That sounds lovely.
- said: "The bank has the farm from Monday. I've oiled the gates."
  sentences: |
    reflects: You're still caring for the place.
    does_not_fit: That's good to hear.
    does_not_fit: Oil is good for gates.
    asks: How long has it been home?
- said: "My ring's in the drawer with the batteries now."
  sentences: |
    does_not_fit: That's nice.
    asks: How does it feel without it?
    does_not_fit: A drawer is a handy place.
    reflects: It sounds like a lot has changed.
- said: "I saw my daughter's wedding pictures online. Looked a nice do."
  sentences: |
    reflects: It must hurt not to have been there.
    does_not_fit: That's a good idea.
    asks: Did you know it was happening?
    does_not_fit: Weddings are such fun.
- said: "I've cut my hair short before the treatment does it for me."
  sentences: |
    does_not_fit: Short hair is very stylish.
    asks: When does the treatment start?
    reflects: That's a lot to face.
    does_not_fit: That's good, thank you.
- said: "There used to be five of us at that table. I get a seat easily now."
  sentences: |
    does_not_fit: A seat is a good thing to have.
    does_not_fit: That's a nice touch.
    asks: Who used to sit with you?
    reflects: You miss the others.
- said: "I've moved the bed downstairs. Don't suppose I'll see upstairs again."
  sentences: |
    reflects: Your home has got smaller.
    asks: How are you managing?
    does_not_fit: It's fun to rearrange a room.
    does_not_fit: That sounds lovely.
- said: "The thesis is propping the door open. Six years, no degree."
  sentences: |
    asks: What happened with it?
    does_not_fit: That's good to hear.
    does_not_fit: A doorstop is a good thing to have.
    reflects: That's a lot of work to let go of.
- said: "I bought her birthday card before I remembered."
  sentences: |
    reflects: That must have caught you off guard.
    asks: Do you want to talk about her?
    does_not_fit: A card is always welcome.
    does_not_fit: That's nice.
- said: "I let his last call go to the machine. I was watching telly."
  sentences: |
    does_not_fit: That's a good idea.
    does_not_fit: Telly is a good way to relax.
    asks: What would you have liked to say?
    reflects: That call is still on your mind.
- said: "The vet sent a paw print in the post with the collar."
  sentences: |
    asks: What was your pet's name?
    reflects: I'm sorry, that's a hard parcel to open.
    does_not_fit: It's fun to get post.
    does_not_fit: That's good, thank you.
- said: "I'm fifty and back in my old box room, with what's left in two bags."
  sentences: |
    asks: How are you holding up?
    does_not_fit: Travelling light is great.
    does_not_fit: That's a nice touch.
    reflects: That's a big upheaval.
- said: "He's introduced me as an old friend. We were engaged in March."
  sentences: |
    reflects: That must have stung.
    asks: How did you feel afterwards?
    does_not_fit: Old friends are good to have.
    does_not_fit: That sounds lovely.
- said: "The allotment's gone to someone who can still dig."
  sentences: |
    reflects: You'll miss that ground.
    does_not_fit: That's good to hear.
    does_not_fit: Digging is good exercise.
    asks: What did you grow?
- said: "My wife died in the spring. || I leave the radio on in the kitchen."
  sentences: |
    asks: Did she like the radio?
    does_not_fit: That's nice.
    does_not_fit: A radio is a good thing to have.
    reflects: The house must feel quiet.
- said: "He moved out on Sunday. || There's a lot of room in the wardrobe."
  sentences: |
    does_not_fit: Extra space is always nice.
    does_not_fit: That's a good idea.
    asks: How has the week been?
    reflects: You notice where his things were.
- said: "We had the cat put down. || I can leave the butter out now."
  sentences: |
    asks: How long did you have your cat?
    does_not_fit: Soft butter is lovely.
    does_not_fit: That's good, thank you.
    reflects: Little things remind you.
- said: "I was laid off and haven't told anyone. || I still iron a shirt every morning."
  sentences: |
    does_not_fit: That's a nice touch.
    reflects: That's a lot to carry alone.
    asks: Who might you tell first?
    does_not_fit: An ironed shirt looks smart.
- said: "We lost the baby. || The cot arrived today."
  sentences: |
    does_not_fit: A cot is a good thing to have.
    does_not_fit: That sounds lovely.
    asks: Is someone with you today?
    reflects: I'm so sorry, that's painful timing.
- said: "My sister's funeral was Friday. || I've got her slow cooker."
  sentences: |
    reflects: It's strange to have her things without her.
    does_not_fit: Slow cookers are very handy.
    does_not_fit: That's good to hear.
    asks: Did she cook for you?
- said: "She ended it last night. || I've got a spare concert ticket, then."
  sentences: |
    asks: How are you feeling today?
    reflects: You meant to go together.
    does_not_fit: That's nice.
    does_not_fit: A spare ticket is a nice bonus.
- said: "The scan wasn't good. || I'm labelling the folders for my husband."
  sentences: |
    does_not_fit: Labels are great for keeping tidy.
    reflects: You're thinking of him in all this.
    asks: Have you two been able to talk?
    does_not_fit: That's a good idea.
- said: "My knee won't recover, they say. || I've cleaned my boots and boxed them."
  sentences: |
    asks: What will you miss most?
    does_not_fit: That's good, thank you.
    reflects: That sounds like a goodbye.
    does_not_fit: Clean boots last longer.
- said: "My son doesn't speak to me. || I buy a card each year and keep it."
  sentences: |
    does_not_fit: Collecting cards is a nice hobby.
    does_not_fit: That's a nice touch.
    reflects: You still think of him.
    asks: How long has it been?
- said: "Dad's gone into the home and he hates it. || I drive the long way, so as not to pass his house."
  sentences: |
    does_not_fit: A drive is a nice way to unwind.
    asks: How are the visits?
    does_not_fit: That sounds lovely.
    reflects: It's hard to see the house.
- said: "I failed the finals again. || Mum had already bought the cake."
  sentences: |
    asks: Have you told her?
    does_not_fit: That's good to hear.
    does_not_fit: Cake is always a treat.
    reflects: That makes it sting more.
- said: "The house is being repossessed. || I traced the children's height marks onto paper."
  sentences: |
    does_not_fit: That's a fun craft project.
    reflects: There are memories in that house.
    does_not_fit: That's nice.
    asks: How are the children taking it?
- said: "My best friend died in June. || I'm top of our word game now."
  sentences: |
    does_not_fit: That's a good idea.
    reflects: You'd rather have your friend to play.
    does_not_fit: Congratulations on the score.
    asks: How long did you play together?
- said: "The divorce wasn't my idea. || I got the dining table."
  sentences: |
    reflects: It's not what you wanted to keep.
    does_not_fit: A table is a good thing to have.
    asks: How are mealtimes now?
    does_not_fit: That's good, thank you.
- said: "I can't sing since the operation. || They let me hand out the books."
  sentences: |
    reflects: You miss being in the singing.
    does_not_fit: That sounds like a fun job.
    does_not_fit: That's a nice touch.
    asks: What is it like to listen?
- said: "My husband's forgotten who I am. || I wear a name badge."
  sentences: |
    reflects: That's hard after a life together.
    does_not_fit: That sounds lovely.
    asks: Who supports you?
    does_not_fit: A badge is very useful.
- said: "The bakery went bust. || I have four hundred paper bags with my name on."
  sentences: |
    reflects: You put a lot into that place.
    does_not_fit: Bags always come in handy.
    asks: How are you coping?
    does_not_fit: That's good to hear.
- said: "Grandad died before I got there. || I'd stopped to get him grapes."
  sentences: |
    does_not_fit: Grapes are a healthy snack.
    asks: Were you close?
    does_not_fit: That's nice.
    reflects: You wanted to be there with him.
- said: "The adoption fell through. || We've got a study again."
  sentences: |
    does_not_fit: That's a good idea.
    reflects: That room was meant for a child.
    asks: How are you both?
    does_not_fit: A study is a good thing to have.
- said: "I've been so lonely since the move. || I go to the shop twice, for the hello."
  sentences: |
    reflects: You're missing company.
    does_not_fit: That's good, thank you.
    asks: Who did you talk to before?
    does_not_fit: Shopping is good fun.
- said: "We buried Mum last month. || Her tomatoes have come up lovely."
  sentences: |
    does_not_fit: Enjoy your salad!
    does_not_fit: That's a nice touch.
    asks: Did she love her garden?
    reflects: She isn't here to see them.
- said: "He's marrying someone else. || They've picked the hall we liked."
  sentences: |
    does_not_fit: It sounds like a great venue.
    does_not_fit: That sounds lovely.
    reflects: That must hurt.
    asks: How did you hear?
- said: "The flood took everything downstairs. || The albums are drying on the lawn."
  sentences: |
    reflects: Those are precious things.
    does_not_fit: That's good to hear.
    does_not_fit: It's nice to be outdoors.
    asks: Could you save any pictures?
- said: "I miss my twin terribly since he died. || I get the whole cake this year."
  sentences: |
    does_not_fit: More cake for you!
    reflects: Birthdays were for both of you.
    does_not_fit: That's nice.
    asks: How did you two spend them?
- said: "My illness has come back. || I've got the holiday deposit refunded."
  sentences: |
    does_not_fit: That's a good idea.
    asks: How are you feeling about it?
    does_not_fit: A refund is great news.
    reflects: It's taken your plans too.
- said: "They gave my job to the lad I trained. || I'm organising his welcome lunch."
  sentences: |
    asks: How are you finding work?
    does_not_fit: That's good, thank you.
    does_not_fit: A lunch sounds like fun.
    reflects: That's hard to swallow.
- said: "I regret never having children. || I knit for other people's."
  sentences: |
    does_not_fit: That's a nice touch.
    asks: Is it on your mind a lot?
    does_not_fit: Knitting is a fun hobby.
    reflects: There's some sadness in that for you.
- said: "My old horse died on Tuesday. || I get a lie-in now."
  sentences: |
    reflects: Your mornings must feel empty.
    does_not_fit: A lie-in is a real treat.
    does_not_fit: That sounds lovely.
    asks: What was your horse like?
- said: "The grandchildren have emigrated. || I've taken the swing down."
  sentences: |
    reflects: You'll miss having them round.
    asks: When did they go?
    does_not_fit: That's good to hear.
    does_not_fit: It's good to get jobs done.
- said: "I've stopped setting her place at dinner."
  sentences: |
    reflects: That's a hard habit to let go of.
    does_not_fit: That's nice.
    asks: How are the evenings?
    does_not_fit: That saves on washing up.
- said: "They've stopped the treatment. I've been given a leaflet."
  sentences: |
    does_not_fit: That's a good idea.
    asks: Has anyone talked it through with you?
    reflects: That's a lot to take in.
    does_not_fit: A leaflet is a good thing to have.
- said: "I planned to propose, but she left. || The jeweller gave me a voucher."
  sentences: |
    does_not_fit: That's good, thank you.
    does_not_fit: A voucher is a good thing to have.
    reflects: You'd hoped for something very different.
    asks: How have you been since?
- said: "My neighbour of forty years has died. || I still put his bins out."
  sentences: |
    does_not_fit: It's good to have a routine.
    reflects: You're used to looking out for him.
    does_not_fit: That's a nice touch.
    asks: What was he like?
- said: "The stroke took my right hand. || I've given my paints to the school."
  sentences: |
    asks: What did you like to paint?
    reflects: That's a big thing to lose.
    does_not_fit: That sounds lovely.
    does_not_fit: Children love painting.
- said: "I've been lonely since my wife died. || I'm going to try the choir."
  sentences: |
    does_not_fit: What a sad thing to have to do.
    does_not_fit: I'm sorry it has come to that.
    chats: A choir is a good way to meet people.
    chats: That's a good idea.
- said: "The break-up flattened me. || I've booked a pottery class and I can't wait."
  sentences: |
    chats: Pottery is a nice thing to learn.
    does_not_fit: That sounds very lonely.
    does_not_fit: I'm sorry it has come to that.
    chats: That sounds lovely.
- said: "I lost my job in May. || I've got an interview on Thursday."
  sentences: |
    chats: That's good to hear.
    chats: An interview is a good start.
    does_not_fit: I'm sorry it has come to that.
    does_not_fit: That's such sad news.
- said: "Our dog died last year. || We feel ready to meet a puppy."
  sentences: |
    chats: A dog is good company.
    does_not_fit: I'm sorry it has come to that.
    does_not_fit: That's a heavy thing to carry.
    chats: That's nice.
- said: "I was in hospital for weeks. || I walked to the gate today."
  sentences: |
    does_not_fit: I'm sorry it has come to that.
    does_not_fit: That's such sad news.
    chats: A short walk is a good start.
    chats: That's good to hear.
- said: "Mum died in the winter. || I'm planting her favourite rose, and it cheers me up."
  sentences: |
    does_not_fit: I'm sorry it has come to that.
    does_not_fit: That sounds very lonely.
    chats: A rose is a good thing to have.
    chats: That's a nice touch.
- said: "I failed my driving test. || I've found a better teacher and rebooked."
  sentences: |
    does_not_fit: I'm sorry it has come to that.
    does_not_fit: You must be dreading it.
    chats: A good teacher helps.
    chats: That's a good idea.
- said: "I don't know anyone here. || I'm asking the neighbour in for tea."
  sentences: |
    does_not_fit: I'm so sorry, that must be painful.
    chats: Tea is a nice way to say hello.
    does_not_fit: You must be dreading it.
    chats: That's nice.
- said: "The divorce was rough. || I'm painting my new kitchen yellow."
  sentences: |
    does_not_fit: That sounds very lonely.
    chats: That's a good idea.
    chats: Yellow is a cheerful colour.
    does_not_fit: That's a heavy thing to carry.
- said: "My brother and I fell out. || We're meeting for lunch at last."
  sentences: |
    chats: Lunch is a good time to talk.
    does_not_fit: You must be dreading it.
    chats: That sounds lovely.
    does_not_fit: That's a heavy thing to carry.
- said: "I had to give up driving. || My bus pass came and I'm off to the coast."
  sentences: |
    chats: That's good, thank you.
    chats: A bus pass is a good thing to have.
    does_not_fit: I'm sorry it has come to that.
    does_not_fit: I'm so sorry, that must be painful.
- said: "The house is so quiet now. || I'm putting up a bird feeder."
  sentences: |
    chats: Birds are nice to watch.
    does_not_fit: That's a heavy thing to carry.
    chats: That's nice.
    does_not_fit: That's such sad news.
- said: "My knees ended my running. || I've taken up swimming and I love it."
  sentences: |
    does_not_fit: That's such sad news.
    chats: That's a good idea.
    chats: Swimming is easy on the joints.
    does_not_fit: What a sad thing to have to do.
- said: "I miss Dad. || We're making a book of his funniest sayings."
  sentences: |
    does_not_fit: You must be dreading it.
    chats: That's a nice touch.
    does_not_fit: I'm sorry it has come to that.
    chats: A book is a nice way to remember him.
- said: "The shop closed down. || A cafe wants to stock my cakes."
  sentences: |
    chats: That's a good idea.
    does_not_fit: That sounds very lonely.
    does_not_fit: That's such sad news.
    chats: That's a new place for your baking.
- said: "Treatment has been grim. || I enjoyed my dinner for the first time in ages."
  sentences: |
    chats: A good meal is a pleasure.
    chats: That's good to hear.
    does_not_fit: What a sad thing to have to do.
    does_not_fit: You must be dreading it.
- said: "The grandchildren moved abroad. || I'm going to read to them by video."
  sentences: |
    does_not_fit: That sounds very lonely.
    chats: Stories are a good way to keep in touch.
    does_not_fit: That's such sad news.
    chats: That's a good idea.
- said: "Retirement has been empty. || I start helping at the library on Monday."
  sentences: |
    does_not_fit: I'm sorry it has come to that.
    does_not_fit: I'm so sorry, that must be painful.
    chats: A library is a friendly place.
    chats: That sounds lovely.
- said: "I've been low all month. || I've arranged a weekly walk with a friend."
  sentences: |
    chats: That's a good idea.
    does_not_fit: I'm sorry it has come to that.
    does_not_fit: I'm so sorry, that must be painful.
    chats: A walk is a good time to chat.
- said: "My hearing's been getting me down. || With the new aids I heard a blackbird."
  sentences: |
    does_not_fit: That sounds very lonely.
    chats: That's good to hear.
    does_not_fit: What a sad thing to have to do.
    chats: Birdsong is nice to hear.
- said: "I didn't get into college. || I've applied for an apprenticeship I like better."
  sentences: |
    chats: That's a good idea.
    chats: That's a good way to learn a trade.
    does_not_fit: I'm so sorry, that must be painful.
    does_not_fit: That's such sad news.
- said: "Sundays are hard since he died. || I'm starting a lunch with two other widows."
  sentences: |
    chats: That sounds lovely.
    chats: A meal is nicer with company.
    does_not_fit: I'm sorry it has come to that.
    does_not_fit: You must be dreading it.
- said: "The flood ruined the garden. || I've ordered bulbs to start again."
  sentences: |
    does_not_fit: I'm sorry it has come to that.
    chats: That's a good idea.
    chats: Bulbs are easy to grow.
    does_not_fit: You must be dreading it.
- said: "She moved out in April. || I've learned to make a decent curry and I'm chuffed."
  sentences: |
    chats: That's good to hear.
    chats: Cooking is a useful skill.
    does_not_fit: I'm sorry it has come to that.
    does_not_fit: What a sad thing to have to do.
- said: "I only put one cup out usually. || Tomorrow my sister's coming, so I'm baking."
  sentences: |
    chats: A cake goes well with a visit.
    does_not_fit: That's a heavy thing to carry.
    does_not_fit: That sounds very lonely.
    chats: That's a good idea.
- said: "I'm putting my name down for an allotment."
  sentences: |
    chats: That sounds lovely.
    does_not_fit: That's such sad news.
    does_not_fit: I'm sorry it has come to that.
    chats: An allotment is a good thing to have.
- said: "I've bought a lamp for my reading corner."
  sentences: |
    chats: Good light makes reading easier.
    chats: That's a good idea.
    does_not_fit: I'm sorry it has come to that.
    does_not_fit: That sounds very lonely.
- said: "I'm going to put flowers in the guest room."
  sentences: |
    chats: That's a nice touch.
    does_not_fit: I'm so sorry, that must be painful.
    does_not_fit: That's a heavy thing to carry.
    chats: Flowers brighten a room.
- said: "I've cleared the wardrobe and I love the space."
  sentences: |
    chats: Extra space is always nice.
    does_not_fit: That sounds very lonely.
    chats: That's good, thank you.
    does_not_fit: What a sad thing to have to do.
- said: "I cooked for twelve, so the freezer's stocked for the month."
  sentences: |
    chats: Leftovers are a good thing to have.
    does_not_fit: I'm so sorry, that must be painful.
    chats: That sounds lovely.
    does_not_fit: I'm sorry it has come to that.
- said: "I'm selling the piano to get the drums I always wanted."
  sentences: |
    chats: Drums are fun to play.
    chats: That's a nice touch.
    does_not_fit: That sounds very lonely.
    does_not_fit: I'm sorry it has come to that.
- said: "We're painting the nursery this weekend, ready for June."
  sentences: |
    chats: That's nice.
    does_not_fit: I'm so sorry, that must be painful.
    does_not_fit: You must be dreading it.
    chats: Fresh paint makes a room feel new.
- said: "I'm making a card for my friend's birthday."
  sentences: |
    chats: That's a good idea.
    does_not_fit: You must be dreading it.
    does_not_fit: That's such sad news.
    chats: A handmade card is nice to get.
- said: "I thought I'd join the walking group."
  sentences: |
    chats: Walking is a good way to meet people.
    chats: That sounds lovely.
    does_not_fit: You must be dreading it.
    does_not_fit: That's such sad news.
- said: "I've started keeping a notebook of nice moments."
  sentences: |
    chats: That's a good idea.
    does_not_fit: That's a heavy thing to carry.
    does_not_fit: That's such sad news.
    chats: A notebook is a good thing to have.
- said: "I'm going to ring an old school friend tonight."
  sentences: |
    chats: That's nice.
    chats: It's nice to catch up.
    does_not_fit: That's such sad news.
    does_not_fit: That sounds very lonely.
- said: "I've put a bench where the morning sun lands."
  sentences: |
    chats: That's a good idea.
    does_not_fit: You must be dreading it.
    chats: A bench is a good thing to have.
    does_not_fit: That's a heavy thing to carry.
- said: "I'm saving a little each week for a trip to Wales."
  sentences: |
    does_not_fit: That's a heavy thing to carry.
    does_not_fit: You must be dreading it.
    chats: Small amounts add up.
    chats: That sounds lovely.
- said: "I've got the old bike fixed up for the summer."
  sentences: |
    chats: That's a good idea.
    does_not_fit: That's a heavy thing to carry.
    chats: A bike is a good way to get about.
    does_not_fit: I'm sorry it has come to that.
- said: "I'm teaching my grandson to make scones."
  sentences: |
    does_not_fit: I'm so sorry, that must be painful.
    chats: That's nice.
    does_not_fit: I'm sorry it has come to that.
    chats: Baking is a nice thing to share.
