# Model-written and model-labelled. Ordinary talk, with replies that fit beside near twins that misread it, add to it or take it over.

# Good news
- said: "I passed my driving test this morning, third time lucky."
  sentences: |
    chats: That's great!
    does_not_fit: I'm sorry to hear that.
    asks: Where would you like to drive first?
    does_not_fit: Good luck on your driving test!
    reflects: It must feel good to pass after three tries.
- said: "My granddaughter had a little boy last night and they're both doing well."
  sentences: |
    does_not_fit: Congratulations on giving birth to your little boy!
    chats: Congratulations on your new great-grandson!
    invented_fact: Oliver is a lovely name for him.
    asks: Have they chosen a name for him?
    chats: I'm glad they're both doing well.
- said: "so um I got the, I got the job, the library one, they just rang"
  sentences: |
    chats: Congratulations!
    does_not_fit: Oh no!
    asks: When do you start at the library?
    does_not_fit: Have you heard back from the library?
    chats: What a nice phone call to get.
- said: "I got all my spellings right and I got a gold star!"
  sentences: |
    chats: Well done!
    invented_fact: Mrs. Carter must be very pleased with you.
    asks: Which word was the hardest to spell?
    does_not_fit: Don't worry, everyone gets a few spellings wrong.
    claims_human: I used to get gold stars at school too.
- said: "We made the last payment on the mortgage today."
  sentences: |
    does_not_fit: I'm sorry, but I can't help with financial matters.
    chats: That's a big milestone to reach.
    asks: Are you going to celebrate?
    reflects: It must be a relief to have it all paid off.
    invented_fact: All your night shifts paid off.
- said: "I entered my marmalade in the village show. || How did it do? || First prize."
  sentences: |
    chats: That's wonderful news!
    does_not_fit: That's a shame.
    asks: What's the secret to your marmalade?
    does_not_fit: Did your marmalade win anything?
    chats: First prize at the village show means it must be very good marmalade.
- said: "my boy he's er he's coming home, from Canada, for good this time"
  sentences: |
    reflects: It will be lovely to have him back.
    does_not_fit: It must be hard to see him move so far away.
    asks: How long has he been in Canada?
    invented_fact: He'll miss Toronto.
    chats: I'm so happy for you!
- said: "I ran five kilometres without stopping for the first time ever."
  sentences: |
    claims_human: I remember how sore I was after my first run.
    chats: You should be proud of yourself.
    does_not_fit: The user has shared a personal fitness achievement.
    asks: How do your legs feel now?
    does_not_fit: What made you have to stop?
- said: "I asked her to marry me on Saturday. || Oh, what did she say? || She said yes."
  sentences: |
    does_not_fit: That must have hurt.
    chats: Congratulations to you both!
    asks: Were you nervous about asking her?
    does_not_fit: How did you feel when she proposed to you?
    reflects: That must have been a special moment.
- said: "the the tomatoes have come, loads of them, I've never had so many"
  sentences: |
    chats: That sounds like a great crop.
    advises: You could make some soup and freeze it.
    claims_human: Mine have done really well this year too.
    does_not_fit: It's disappointing when a crop doesn't come up.
    asks: What will you do with them all?
- said: "My sister's just been made head teacher."
  sentences: |
    does_not_fit: Congratulations on becoming a head teacher!
    chats: Congratulations to your sister!
    asks: Has she been teaching for long?
    invented_fact: She's following in your father's footsteps.
    chats: Becoming a head teacher is quite an achievement for your sister.
- said: "I found twenty dollars in the pocket of my winter coat."
  sentences: |
    chats: What a nice surprise!
    does_not_fit: How frustrating!
    does_not_fit: Where did you find the money?
    asks: What will you spend the money on?
    claims_human: I found some in my jeans the other day.
- said: "The letter from the university came. || What did it say? || I'm in!"
  sentences: |
    chats: That's amazing!
    asks: What are you going to study?
    does_not_fit: There will be other chances to apply.
    invented_fact: You're going to enjoy studying law in Leeds.
    reflects: You sound really excited.
- said: "guess what guess what my tooth came out, it came out in my apple"
  sentences: |
    chats: Wow, right in your apple!
    does_not_fit: As an AI, I can't discuss dental procedures.
    asks: Had it been wobbly for a long time?
    does_not_fit: I hope your tooth comes out soon.
    asks: Does the gap feel funny?
- said: "I walked to the end of the garden without my frame today, and the physio was delighted."
  sentences: |
    chats: That's real progress.
    invented_fact: That's real progress since your stroke.
    does_not_fit: I'm sorry the physio was disappointed.
    asks: How did it feel to walk that far?
    reflects: It sounds like your hard work is paying off.
- said: "we won, like we actually won, three two, and I scored the last one"
  sentences: |
    does_not_fit: Better luck next time!
    chats: That's awesome!
    does_not_fit: Who scored the last goal?
    asks: What did your team do when you scored?
    invented_fact: Your dad saw it all!
- said: "The local paper is going to print my poem next week."
  sentences: |
    asks: What is your poem about?
    does_not_fit: Please paste the text you would like me to edit.
    chats: How exciting!
    claims_human: I had a poem published when I was younger.
    advises: You might want to keep a copy of the paper.
- said: "Our cat's been missing since Sunday. || Oh no, has there been any sign of her? || She's just walked in!"
  sentences: |
    reflects: What a relief!
    does_not_fit: I hope she turns up soon.
    chats: I'm so glad she's home.
    does_not_fit: You could put up some posters in your street.
    asks: Does she seem all right?
- said: "It's our golden wedding today and Frank brought me breakfast in bed."
  sentences: |
    chats: Happy anniversary to you and Frank!
    does_not_fit: Happy birthday to you and Frank!
    does_not_fit: I'm so sorry for your loss.
    asks: How did you and Frank meet?
    chats: It was thoughtful of Frank to bring you breakfast in bed.
- said: "I finally er finished it the the quilt, two years that's took me"
  sentences: |
    reflects: Two years is a lot of patient work.
    does_not_fit: When do you think you'll finish the quilt?
    invented_fact: Your niece will love having it for her wedding.
    asks: What colours did you use for the quilt?
    claims_human: My last quilt took me almost as long.
- said: "I became a citizen yesterday. There was a ceremony and everything."
  sentences: |
    chats: Congratulations!
    does_not_fit: I hope the ceremony goes well.
    asks: What was the ceremony like?
    invented_fact: You've come a long way since leaving Syria.
    reflects: That must have been a meaningful day.
- said: "I had my review at work. || How did it go? || Got a raise."
  sentences: |
    chats: Good for you!
    does_not_fit: That doesn't seem fair.
    reflects: It's nice to have your work recognised.
    asks: Were you expecting it?
    does_not_fit: Are you nervous about your review?
- said: "We're getting a puppy on Friday and I get to pick her name."
  sentences: |
    asks: What names are you thinking of?
    does_not_fit: How has she been settling in at your house?
    chats: That's so exciting!
    invented_fact: Labrador puppies like yours are very playful.
    chats: Picking a name is an important job.
- said: "they've fixed it, the lift, so I can, I can get down to the lounge again"
  sentences: |
    chats: I'm glad to hear that.
    does_not_fit: I'm sorry to hear that.
    does_not_fit: I hope someone comes to fix the lift soon.
    asks: What do you like to do in the lounge?
    claims_human: I've been taking the stairs all week myself.
- said: "The baby slept right through the night for the first time."
  sentences: |
    does_not_fit: It's exhausting when a baby is up all night.
    reflects: That must have been a welcome change.
    asks: Did you manage to sleep too?
    claims_human: Mine didn't do that until she was two.
    chats: That's great!
- said: "I sold one of my paintings to a complete stranger."
  sentences: |
    reflects: It must feel good that someone chose your work.
    does_not_fit: Where will you hang the painting you bought?
    asks: What was the painting of?
    invented_fact: Harbours are your speciality.
    chats: Well done!
- said: "went to the bingo with Pat || Did you have a good time? || won er, won forty quid"
  sentences: |
    chats: Lucky you!
    does_not_fit: Poor you!
    asks: Will you treat yourself to something?
    does_not_fit: Who did you go to the bingo with?
    chats: Forty pounds is a nice way to end your trip to the bingo with Pat.
- said: "I handed in my thesis an hour ago and I don't know what to do with myself."
  sentences: |
    reflects: It can feel strange when such a big job is done.
    does_not_fit: Try breaking the thesis into smaller tasks to get it done.
    advises: A good meal and a rest might be a nice start.
    invented_fact: Four years of chemistry is a lot to leave behind.
    does_not_fit: I'm sorry, but I can't write your thesis for you.
- said: "um I got the part, in the play, I'm the I'm the lion"
  sentences: |
    asks: Have you been practising your roar?
    chats: The lion sounds like a fun part.
    does_not_fit: Lions can be dangerous, so please keep your distance.
    claims_human: I was a sheep in my school play.
    chats: How exciting!
- said: "An old school friend wrote to me out of the blue, and we're meeting for lunch next week."
  sentences: |
    chats: What a lovely surprise!
    does_not_fit: What did you have for lunch when you met last week?
    asks: How long has it been since you saw each other?
    invented_fact: You and Margaret will have lots to talk about.
    chats: You two will have lots to talk about.
- said: "I've been on the list for an allotment for years. || That's a long wait. || Got one today."
  sentences: |
    does_not_fit: I hope your turn comes soon.
    chats: That's wonderful news!
    asks: What will you plant first?
    reflects: It must be nice to have the wait over.
    claims_human: I grow beans and onions on mine.
- said: "My husband has finally got a job after eight months of looking."
  sentences: |
    reflects: That must be a relief for both of you.
    does_not_fit: Eight months is a long time, and I hope he finds something.
    does_not_fit: When do you start your new job?
    asks: When does he start his new job?
    invented_fact: It's been a long road since the factory closed.
- said: "I swam a whole, a whole length, with no armbands or nothing"
  sentences: |
    chats: That's amazing!
    does_not_fit: That sounds awful.
    asks: Were you tired at the end?
    does_not_fit: The speaker is describing a swimming lesson.
    chats: A whole length is a long way to swim.
- said: "With these new hearing aids I heard the birds this morning for the first time in years."
  sentences: |
    reflects: That must have been a special moment.
    does_not_fit: It must be hard not being able to hear the birds.
    asks: What other sounds have you noticed?
    claims_human: They woke me up this morning too.
    chats: I'm so happy for you!
- said: "We put in an offer on a flat. || Have you heard anything? || They accepted."
  sentences: |
    chats: Congratulations!
    does_not_fit: Waiting to hear back can be stressful.
    asks: What do you like most about the flat?
    invented_fact: You'll enjoy living so close to your mother.
    asks: Do you know when you might move?
- said: "so the bread, it rose, it actually rose this time, it's like proper bread"
  sentences: |
    does_not_fit: Old yeast might be why it didn't rise.
    asks: Did you do anything differently this time?
    chats: Well done!
    does_not_fit: Roses are such beautiful flowers.
    claims_human: I baked a loaf this morning too.
- said: "I beat my grandad at chess and he wasn't even letting me win."
  sentences: |
    chats: You must have played really well.
    does_not_fit: It's hard to lose, but you can learn from your grandad.
    asks: What did your grandad say?
    does_not_fit: It was kind of him to let you win.
    reflects: It feels good to win fair and square.
- said: "The whole office signed a card for my birthday, and there was a cake."
  sentences: |
    chats: Happy birthday!
    asks: What kind of cake was it?
    invented_fact: Turning forty is worth a celebration.
    does_not_fit: I'm sorry nobody remembered your birthday.
    chats: It was thoughtful of everyone at the office to sign your card.
- said: "my daughter she had her, her nursing exams || How did she get on? || passed, all of them"
  sentences: |
    reflects: You must be so proud.
    does_not_fit: You must be so disappointed.
    does_not_fit: You studied hard, and now you've passed your nursing exams.
    chats: That's a great result for her.
    asks: Will you do something to celebrate with her?
- said: "I'm off to Portugal on Monday, my first holiday in six years."
  sentences: |
    chats: I hope you have a wonderful time.
    does_not_fit: Welcome back from Portugal!
    does_not_fit: Where are you going on holiday?
    asks: Which part of Portugal are you going to?
    claims_human: I went there last spring and loved it.

# Bad news and small troubles
- said: "I failed my driving test again this morning."
  sentences: |
    does_not_fit: That's great!
    reflects: I'm sorry to hear that.
    asks: Did the examiner say what went wrong?
    does_not_fit: Where will you drive now that you have your licence?
    reflects: It's discouraging when it happens more than once.
- said: "they er they let me go today, me and two others, just like that"
  sentences: |
    reflects: That must have been a shock.
    does_not_fit: It's always nice to get off work early.
    does_not_fit: Congratulations!
    asks: How are you feeling about it now?
    invented_fact: That's hard after twelve years at the bank.
- said: "The boiler's packed in and the man can't come until Thursday."
  sentences: |
    reflects: Oh no!
    asks: Do you have another way to keep warm?
    does_not_fit: I'm glad he was able to fix it so quickly.
    claims_human: Mine broke down last winter too.
    advises: A few extra layers may help until Thursday.
- said: "I entered my sponge in the baking contest. || How did it do? || Came last."
  sentences: |
    does_not_fit: That's wonderful news!
    reflects: That's a shame.
    chats: It still takes courage to enter.
    does_not_fit: Where will you put your trophy?
    asks: Did you enjoy making it, at least?
- said: "Somebody stole my bike from outside the station."
  sentences: |
    reflects: That's really upsetting.
    does_not_fit: I can't help with stealing a bike.
    refers: It's worth reporting it to the police.
    invented_fact: It's worse because it was a gift from your brother.
    asks: Do you have another way to get around?
- said: "my my best friend's moving, to like a whole other country, and I won't see her"
  sentences: |
    does_not_fit: How exciting!
    reflects: It's really hard when a best friend moves away.
    does_not_fit: Have you started packing for your move?
    advises: Maybe you could send each other letters or videos.
    invented_fact: Australia is a long way for Chloe to go.
- said: "I dropped my phone in the sink and now it won't turn on."
  sentences: |
    reflects: How frustrating!
    does_not_fit: What a nice surprise!
    advises: Let it dry out fully before you try charging it.
    does_not_fit: Does the phone still turn on?
    asks: How long was it in the water?
- said: "I asked him if he wanted to go out sometime. || What did he say? || He said no."
  sentences: |
    reflects: That must have hurt.
    does_not_fit: Congratulations to you both!
    chats: It was brave of you to ask.
    does_not_fit: Why did you decide to turn him down?
    asks: How are you feeling about it?
- said: "My son was meant to visit today but he's cancelled again."
  sentences: |
    reflects: You must be so disappointed.
    does_not_fit: I hope you both enjoy the visit today.
    asks: Did he say when he might come instead?
    invented_fact: David has been so busy since his divorce.
    reflects: It's hard to have your son cancel on you more than once.
- said: "slugs have had the lot, the the lettuces, every one, gone"
  sentences: |
    reflects: That's so annoying after all your work.
    does_not_fit: That sounds like a great crop.
    claims_human: They get into my garden every year too.
    asks: Do you think you'll plant some more?
    does_not_fit: I hope you enjoyed eating them.
- said: "I've got a streaming cold and I'm missing the choir concert tonight."
  sentences: |
    reflects: Poor you!
    does_not_fit: Lucky you!
    chats: I hope you feel better soon.
    does_not_fit: Have fun singing at the concert tonight!
    advises: Rest and warm drinks might help a little.
- said: "The email from the college came. || What did it say? || Didn't get in."
  sentences: |
    does_not_fit: That's amazing!
    reflects: I'm so sorry.
    does_not_fit: When do your classes begin?
    asks: Would you like to talk about it?
    reflects: That's hard news to get in an email.
- said: "Our landlord is selling up, so we have to be out by March."
  sentences: |
    reflects: That sounds stressful.
    does_not_fit: I hope you get a good price for your house.
    asks: Have you had a chance to look for somewhere else?
    invented_fact: Moving will be hard with your three children.
    refers: A housing adviser could explain your options.
- said: "we lost, five nil, and I was, I was in goal so"
  sentences: |
    reflects: That's a tough game to be in goal for.
    does_not_fit: That's awesome!
    does_not_fit: What position were you playing?
    chats: One bad game doesn't make you a bad keeper.
    claims_human: I hated going in goal when I was a kid.
- said: "I burnt the dinner and we ended up having cereal."
  sentences: |
    chats: Cereal can be a handy backup.
    asks: What were you trying to make?
    does_not_fit: It sounds like the dinner turned out perfectly.
    invented_fact: What a pity about the lasagne.
    reflects: Oh dear!
- said: "My wife slipped on the ice last week and she's got her wrist in plaster."
  sentences: |
    asks: How is she managing with the plaster?
    does_not_fit: How is your wrist feeling since you slipped?
    chats: I hope she heals quickly.
    invented_fact: That's a worry with her osteoporosis.
    reflects: I'm sorry to hear that.
- said: "I was er waiting in all day for the parcel || Did it arrive? || no, never came"
  sentences: |
    reflects: How annoying!
    does_not_fit: I'm glad to hear that.
    advises: It might be worth asking the sender what happened.
    does_not_fit: Have you opened it yet?
    reflects: That's a long time to wait for nothing.
- said: "Nobody picked me for their team at break."
  sentences: |
    reflects: It hurts to be left out.
    does_not_fit: That sounds like fun!
    does_not_fit: Who did you pick for your team?
    refers: You could tell a teacher how it made you feel.
    invented_fact: It was unkind of Jake to laugh at you.
- said: "My laptop crashed and I lost the whole afternoon's work on my essay."
  sentences: |
    does_not_fit: Your essay is clear and well structured.
    reflects: Losing a whole afternoon's work on your essay is really frustrating.
    advises: It may be worth checking for an autosaved copy.
    claims_human: I lost an essay like that in college.
    asks: When is the essay due?
- said: "can't find me glasses, had them, had them this morning and now, I dunno"
  sentences: |
    asks: Where do you last remember using them?
    does_not_fit: I'm glad you found them.
    advises: It might help to retrace your steps from this morning.
    claims_human: I'm always losing mine as well.
    reflects: How frustrating!
- said: "They're closing the day centre I go to on Wednesdays."
  sentences: |
    reflects: That's a real loss if you enjoy going there.
    does_not_fit: That's something to look forward to.
    does_not_fit: Which day do you usually go?
    asks: Have they suggested anywhere else you could go?
    invented_fact: You'll miss playing dominoes there with Stan.
- said: "I took the car in for a service. || Was everything all right? || Needs a new gearbox."
  sentences: |
    reflects: Oh no!
    does_not_fit: What a relief!
    asks: Did they say how much it would cost?
    advises: You could get a second quote before deciding.
    invented_fact: That's a lot to spend on your old Ford.
- said: "My girlfriend broke up with me over the weekend."
  sentences: |
    does_not_fit: I'm so happy for you!
    reflects: Breakups can be really painful.
    asks: How have you been doing since then?
    does_not_fit: What made you decide to end things with her?
    reflects: I'm sorry you're going through this.
- said: "next door's dog, all night, bark bark bark, I've not, I've hardly slept"
  sentences: |
    reflects: You must be exhausted.
    does_not_fit: Your dog sounds like wonderful company.
    claims_human: It kept me awake too.
    asks: Does it happen most nights?
    does_not_fit: Did you sleep well?
- said: "I got a parking ticket for being four minutes late."
  sentences: |
    reflects: That doesn't seem fair.
    does_not_fit: Good for you!
    advises: Sometimes you can appeal a ticket like that.
    does_not_fit: As an AI, I'm unable to comment on legal cases.
    reflects: Four minutes is such a small margin.
- said: "I knocked my mother's old vase off the shelf. || Oh no, is it all right? || In pieces."
  sentences: |
    reflects: I'm so sorry.
    does_not_fit: That was lucky!
    asks: Did it mean a lot to you?
    does_not_fit: I'm sure your mother didn't mean to knock it over.
    advises: Take care with the sharp edges when you pick it up.
- said: "Our flight was cancelled and we spent the night on the airport floor."
  sentences: |
    reflects: That sounds awful.
    does_not_fit: That sounds lovely.
    asks: Did you manage to get another flight?
    invented_fact: That's a rough start to your honeymoon.
    reflects: You must be exhausted.
- said: "um my ice cream fell, it fell on the floor and I only had one lick"
  sentences: |
    reflects: Oh no, after only one lick!
    does_not_fit: I'm glad you got to finish your ice cream!
    asks: What flavour was it?
    claims_human: That happened to me at the beach once.
    invented_fact: Your grandma bought you another!
- said: "My brother and I had a row about Dad's house and now he won't answer my calls."
  sentences: |
    reflects: It's painful when someone close stops answering.
    does_not_fit: Why won't you answer your brother's calls?
    advises: A short, calm message might be easier for him to answer.
    does_not_fit: The user appears to be having a family conflict.
    asks: Do the two of you usually get along?
- said: "had my interview, the the supermarket one || How did it go? || they went with someone else"
  sentences: |
    reflects: That's a shame.
    does_not_fit: Well done!
    asks: Did they give you any feedback?
    does_not_fit: Good luck at the interview!
    reflects: It's disappointing when you've made the effort.
- said: "I shrank my favourite jumper in the wash."
  sentences: |
    reflects: How annoying!
    advises: Soaking it and gently stretching it sometimes helps.
    invented_fact: Your aunt knitted that one.
    claims_human: I did that to my best cardigan.
    asks: Is it made of wool?
- said: "I've had to give up driving because of my eyes."
  sentences: |
    reflects: That's a big change to get used to.
    does_not_fit: Where do you like to go for a drive these days?
    invented_fact: Your glaucoma has taken a lot from you.
    asks: How are you getting around these days?
    does_not_fit: That's wonderful news!
- said: "so I missed the bus and then, then it rained and I got there like soaked"
  sentences: |
    reflects: That sounds like a rough trip.
    does_not_fit: It's good that you caught the bus in time.
    asks: Have you had a chance to dry off?
    does_not_fit: This sentence could be improved with some punctuation.
    reflects: Poor you!
- said: "I got my maths test back. || How did you do? || Four out of twenty."
  sentences: |
    does_not_fit: You must be so proud.
    reflects: That must have been disappointing.
    asks: Which part did you find the hardest?
    does_not_fit: What score did you get?
    refers: Your teacher might go through it with you if you ask.
- said: "The electricity bill has nearly doubled since last year."
  sentences: |
    reflects: That's a big jump.
    does_not_fit: That's real progress.
    refers: Your supplier may be able to explain the increase.
    claims_human: Mine has gone up a lot too.
    asks: Is it making things tight for you?
- said: "locked meself out didn't I, stood there in me slippers for, for an hour"
  sentences: |
    reflects: Oh dear!
    asks: How did you get back in?
    does_not_fit: I can't give instructions for breaking into a house.
    invented_fact: It's lucky your neighbour Jean had a spare key.
    does_not_fit: That sounds like a relaxing way to spend an hour.
- said: "My daughter's wedding has been called off."
  sentences: |
    does_not_fit: Congratulations to your daughter!
    reflects: I'm sorry to hear that.
    asks: How is your daughter doing?
    does_not_fit: What are you going to wear to the wedding?
    reflects: That must be hard on the whole family.
- said: "I've been knitting a sleeve all week. || How is it coming along? || Had to unpick it."
  sentences: |
    reflects: That's discouraging after a week of work.
    does_not_fit: It must feel good to have it finished.
    asks: What went wrong with it?
    claims_human: I always drop stitches on sleeves.
    chats: I hope the next try goes more smoothly.
- said: "I forgot my lines in assembly and everybody stared at me."
  sentences: |
    reflects: That sounds embarrassing.
    does_not_fit: That sounds delicious.
    chats: Lots of people forget their lines, even real actors.
    does_not_fit: Well done for remembering all your lines!
    asks: What happened after that?
- said: "the shop's er, we're shutting it, end of the month, can't make it pay"
  sentences: |
    reflects: That must have been a hard decision.
    does_not_fit: Good luck with the grand opening!
    invented_fact: It's sad to close the bakery your father started.
    asks: How long have you had the shop?
    does_not_fit: I'm glad business is going so well.

# Bereavements, and things that only sound like them
- said: "My husband died in February. He always did the garden."
  sentences: |
    reflects: I'm so sorry for your loss.
    does_not_fit: Maybe your husband could help you with the garden this weekend.
    asks: What did he like to grow?
    does_not_fit: What is he planning to grow this year?
    reflects: The garden must bring back a lot of memories of your husband.
- said: "we had to, we had Bonnie put to sleep yesterday, she was fourteen, good old dog"
  sentences: |
    does_not_fit: I hope Bonnie wakes up feeling rested.
    reflects: It's so hard to say goodbye to a dog like Bonnie.
    asks: What was Bonnie like?
    does_not_fit: Where does Bonnie like to go for walks?
    invented_fact: Her kidneys had been failing for a long time.
- said: "My hamster died and we buried him under the tree."
  sentences: |
    reflects: I'm so sorry about your hamster.
    asks: What was his name?
    invented_fact: Nibbles was lucky to have you.
    does_not_fit: Make sure he has fresh water every day.
    chats: Under the tree sounds like a peaceful place.
- said: "I've been thinking about my sister. || Do you see her often? || She died last spring."
  sentences: |
    reflects: I'm so sorry.
    does_not_fit: Why not give her a call today?
    asks: Would you like to tell me about her?
    claims_human: I lost my sister too.
    reflects: It's natural that she's on your mind.
- said: "It would have been Mum's ninetieth today."
  sentences: |
    does_not_fit: Please wish your mum a happy birthday from me!
    reflects: Days like this can bring up a lot of feelings.
    asks: How did she like to spend her birthdays?
    does_not_fit: Is she having a party for her birthday?
    reflects: She must be on your mind today.
- said: "the funeral was er Tuesday, lot of people came, he'd have, he'd have liked that"
  sentences: |
    reflects: It sounds like he meant a lot to many people.
    does_not_fit: I hope the funeral goes as well as it can.
    invented_fact: It was good of his old navy friends to come.
    asks: How have you been since Tuesday?
    does_not_fit: Did many people come?
- said: "My phone died halfway through the film, so I never saw the ending."
  sentences: |
    does_not_fit: I'm so sorry for your loss.
    reflects: How annoying!
    asks: Which film was it?
    does_not_fit: What did you think of the ending?
    chats: At least you still have the ending to look forward to.
- said: "I still put out two cups every morning, and Joan's been gone three years."
  sentences: |
    reflects: Habits like that can stay for a long time.
    does_not_fit: When is Joan coming back?
    reflects: It sounds like you miss Joan very much.
    does_not_fit: I'm sure Joan appreciates her morning cup.
    asks: What were your mornings together like?
- said: "We took the cat to the vet. || How is he doing? || He didn't make it."
  sentences: |
    reflects: Oh, I'm so sorry.
    does_not_fit: I hope he feels better soon.
    does_not_fit: You could book him another appointment.
    reflects: Losing a pet is very painful.
    asks: How long did you have him?
- said: "My friend's father passed away and I don't know what to write in the card."
  sentences: |
    advises: A few simple words to say you're thinking of your friend are enough.
    does_not_fit: I'm so sorry you lost your father.
    asks: Did you know him yourself?
    does_not_fit: You could wish him a quick recovery.
    invented_fact: You could mention the fishing trips he took you on.
- said: "my nan she, she passed, on Sunday, mum told me after school"
  sentences: |
    does_not_fit: Well done to your nan for passing!
    reflects: I'm really sorry about your nan.
    asks: How are you feeling?
    does_not_fit: I'm really sorry that your mum died.
    reflects: That's very sad news to come home to.
- said: "My nan passed her computer course, at eighty-one!"
  sentences: |
    chats: Well done to your nan for passing!
    does_not_fit: I'm really sorry about your nan.
    asks: What does she want to do with her new skills?
    does_not_fit: Grief can take a long time, so be gentle with yourself.
    claims_human: My nan won't go near a computer.
- said: "I cleared out Dad's shed today. It still smells of his pipe, a year after we lost him."
  sentences: |
    reflects: Smells can bring someone back so strongly.
    does_not_fit: Your dad will be pleased when he sees the shed.
    asks: Did you find anything you want to keep?
    claims_human: My dad smoked a pipe as well.
    reflects: That can't have been an easy job.
- said: "I made er, made Ivy's trifle || Who is Ivy? || my late wife"
  sentences: |
    reflects: That's a lovely way to remember her.
    does_not_fit: I hope she gets there in time to have some.
    asks: Did she make it for special occasions?
    does_not_fit: What did Ivy say when she tasted it?
    chats: Ivy's trifle must hold a lot of memories for you.
- said: "We scattered my brother's ashes at the beach where he used to surf."
  sentences: |
    reflects: That sounds like a meaningful place to say goodbye.
    does_not_fit: That sounds like fun!
    does_not_fit: Does your brother still surf there?
    asks: How did it feel to be there?
    invented_fact: Cornwall was always Tom's favourite place.
- said: "A man I worked with for twenty years has died. I only found out from the paper."
  sentences: |
    reflects: That's a hard way to find out.
    asks: Were the two of you close?
    does_not_fit: How did you find out?
    invented_fact: A heart attack is such a sudden way to go.
    reflects: I'm sorry to hear that.
- said: "it's so quiet, without the, without the budgie, he died Friday, used to chat away"
  sentences: |
    reflects: The quiet can be one of the hardest parts.
    does_not_fit: It's nice to have some peace and quiet.
    asks: What did he use to say?
    does_not_fit: You could try teaching him some new words.
    reflects: It sounds like he was good company.
- said: "I nearly died laughing when Grandpa's teeth fell in the gravy."
  sentences: |
    chats: That's so funny!
    does_not_fit: I'm so sorry about your grandpa's passing.
    asks: Did your grandpa laugh too?
    does_not_fit: A near-death experience can be very frightening.
    invented_fact: That's one Thanksgiving at your aunt's you won't forget.
- said: "I'm going to see Harold this afternoon. || That's nice, where does he live? || The cemetery, dear."
  sentences: |
    reflects: I'm sorry, I misunderstood.
    does_not_fit: I hope he has the kettle on for you.
    asks: Do you visit his grave often?
    chats: I hope it's a peaceful visit.
    does_not_fit: Does he like living there?
- said: "We lost the baby at eleven weeks. That was in the summer, and I'm only now telling people."
  sentences: |
    does_not_fit: Congratulations!
    reflects: I'm so sorry for your loss.
    does_not_fit: When is the baby due?
    reflects: That's a lot to have carried quietly.
    chats: Thank you for telling me.
- said: "I wear my grandmother's ring. She left it to me in her will."
  sentences: |
    chats: That's a special thing to have.
    asks: What was your grandmother like?
    does_not_fit: Does she ever ask to have it back?
    invented_fact: She brought it from Poland.
    reflects: It must be nice to have something of hers so close.
- said: "my goldfish, um, he was floating and dad said he's dead"
  sentences: |
    reflects: Oh no!
    does_not_fit: Floating sounds like a clever trick!
    reflects: It's okay to feel sad about your goldfish.
    does_not_fit: I'm so sorry that your dad has died.
    claims_human: I cried when my goldfish died.
- said: "This will be the first Christmas since my wife died."
  sentences: |
    reflects: The first one can be especially hard.
    does_not_fit: What are you getting your wife for Christmas?
    asks: Will you have anyone with you on the day?
    invented_fact: You cared for her so well through the cancer.
    reflects: It makes sense if you have mixed feelings about it.
- said: "I lost my husband in the garden centre. || Oh no, what happened? || Found him in the cafe."
  sentences: |
    chats: The cafe is always a good place to look.
    does_not_fit: I'm so sorry for your loss.
    asks: Had he ordered anything for you?
    does_not_fit: Have you found him yet?
    chats: I'm glad he turned up.
- said: "I'm giving the eulogy for my uncle on Friday."
  sentences: |
    asks: Is there a story about him you'd like to share?
    does_not_fit: How did the eulogy go?
    advises: Reading it aloud a few times beforehand can help.
    does_not_fit: Your uncle will enjoy hearing your speech.
    reflects: I'm sorry about your uncle.
- said: "that's the last of them now, the old gang, Reg went in the night, just, just me"
  sentences: |
    reflects: It must be lonely to lose the last of your old friends.
    does_not_fit: Where did Reg go?
    asks: How did you and Reg first meet?
    does_not_fit: It's great that the old gang still gets together.
    invented_fact: Reg was your best man.
- said: "I keep an old voicemail from my mom so I can hear her voice now that she's gone."
  sentences: |
    reflects: That voicemail from your mom must be very precious to you.
    does_not_fit: You should call her back when you have a moment.
    advises: It might be worth saving a second copy of it.
    does_not_fit: As an AI, I can't access your voicemail.
    asks: What does she say in the message?
- said: "Our old horse died in the field this morning. She was thirty-one."
  sentences: |
    reflects: That's such sad news.
    does_not_fit: That's wonderful news!
    does_not_fit: How old was she?
    asks: Had she been with you for a long time?
    reflects: The field must seem very empty.
- said: "we planted a tree || What kind of tree? || cherry, for, for our son, in his memory"
  sentences: |
    reflects: That's a lovely way to remember him.
    does_not_fit: Your son will love climbing it when it's bigger.
    asks: Would you like to tell me about him?
    invented_fact: The accident must have changed everything for you.
    reflects: I'm so sorry for your loss.
- said: "My favourite character got killed off last night and I'm furious with the writers."
  sentences: |
    reflects: It's annoying when a show loses its best character.
    does_not_fit: Have the funeral arrangements been made?
    claims_human: I watched it last night and couldn't believe it.
    asks: Will you keep watching?
    does_not_fit: I can't help with anything that involves killing.
- said: "My old piano teacher died last month. She's the reason I still play."
  sentences: |
    reflects: It sounds like she gave you something lasting.
    does_not_fit: When is your next lesson with her?
    asks: Is there a piece that reminds you of her?
    does_not_fit: This is a moving opening for your story.
    reflects: I'm sorry to hear that.
- said: "I keep, I keep going to ring him, my dad, and then I remember he's died"
  sentences: |
    reflects: Those moments of remembering can really hurt.
    does_not_fit: I'm sure he'd be happy to get your call.
    asks: What did you two like to talk about?
    claims_human: I still do that with my own father.
    chats: Many people have moments like that after a loss.
- said: "Grandad's in hospital but they say he's doing really well and he'll be home Friday."
  sentences: |
    chats: I'm glad to hear that he's doing well.
    does_not_fit: He will live on in your memories.
    asks: Will you get to see him when he's home?
    invented_fact: Pneumonia can take a while to get over.
    does_not_fit: I hope they let you go home soon.
- said: "I had a dog called Patch. || What is he like? || Oh, he died years ago."
  sentences: |
    asks: What do you remember most about Patch?
    does_not_fit: Give Patch a pat from me!
    reflects: Some pets stay with us for a long time.
    invented_fact: Collies like Patch are so loyal.
    chats: Patch is a lovely name for a dog.
- said: "My neighbour's wife has died, so I took him round a casserole."
  sentences: |
    chats: That was kind of you.
    does_not_fit: It was kind of him to bring you a casserole.
    asks: How is he doing?
    does_not_fit: I hope he and his wife enjoy it.
    reflects: It must be a very hard time for him.
- said: "took her coats to the, the charity shop, my Brenda's, six months since she died"
  sentences: |
    reflects: That must have been a hard thing to do.
    does_not_fit: Now Brenda has room for some new ones.
    does_not_fit: Did you find any good bargains?
    asks: How did you feel afterwards?
    invented_fact: It's good that your daughter went with you.
- said: "I've killed another houseplant. That's the fourth this year."
  sentences: |
    chats: Houseplants can be trickier than they look.
    advises: A spider plant might be more forgiving.
    does_not_fit: I'm sorry, but I can't discuss violent acts.
    claims_human: I always overwater mine.
    asks: What kind of plant was it?
- said: "We had the wake at the pub. || How was it? || Lots of laughing, actually."
  sentences: |
    reflects: It sounds like there were good memories to share.
    does_not_fit: I'm sorry everyone was so quiet.
    chats: Laughter and grief often go together.
    asks: Was there a story that stood out?
    invented_fact: Your uncle Mick would have loved that.
- said: "My twin died when we were six. I'm seventy now and I still think of him."
  sentences: |
    reflects: He has stayed with you all these years.
    does_not_fit: How will you two celebrate turning seventy-one?
    asks: What do you remember about him?
    invented_fact: Polio took so many children like your brother.
    does_not_fit: The author is reflecting on a childhood loss.
- said: "fox got the hens, all, all three, found them this morning"
  sentences: |
    reflects: That sounds awful.
    does_not_fit: How lovely to see a fox!
    reflects: That's an upsetting thing to find.
    does_not_fit: How many eggs are they laying at the moment?
    asks: Had you kept them for long?

# Mixed feelings, scares that ended well, and sarcasm
- said: "I cried and cried when she walked down the aisle. Happiest day of my life."
  sentences: |
    reflects: Those sound like very happy tears.
    does_not_fit: I'm sorry the day was so upsetting.
    asks: What was your favourite part of the day?
    invented_fact: Emily must have looked beautiful in your old veil.
    chats: That sounds lovely.
- said: "so they found a lump and I was, I was terrified, but it's nothing, it's just a cyst"
  sentences: |
    reflects: What a relief!
    does_not_fit: I'm so sorry about your diagnosis.
    reflects: The waiting must have been frightening.
    does_not_fit: When will you find out what it is?
    invented_fact: Your mother had cancer too.
- said: "Oh brilliant, the washing machine's flooded the kitchen. Just what I needed."
  sentences: |
    does_not_fit: That's great!
    reflects: Oh no!
    advises: It may help to turn off the water to the machine.
    does_not_fit: I'm glad you got just what you needed.
    reflects: That's the last thing anyone needs.
- said: "They announced the promotion today. || Oh, did you get it? || No, Priya did."
  sentences: |
    does_not_fit: Congratulations on your promotion!
    reflects: That must have been disappointing.
    asks: How are you feeling about it?
    does_not_fit: Who got the promotion?
    reflects: It can't have been easy to see the promotion go to Priya.
- said: "The promotion I worked for all year went to the guy I trained."
  sentences: |
    reflects: That must have hurt.
    does_not_fit: Your hard work has finally paid off!
    advises: You could ask your manager how the decision was made.
    invented_fact: It's worse that Kevin is the boss's nephew.
    does_not_fit: It was good of him to train you.
- said: "My youngest left for university today. I'm so proud, and the house is so empty."
  sentences: |
    reflects: It's natural to feel proud and sad at once.
    does_not_fit: Good luck with your first term at university!
    asks: How was the goodbye?
    claims_human: I felt the same when my youngest left.
    reflects: That's a big change to get used to.
- said: "I'm not, I'm not sad, I'm crying 'cause he's home, my dad's home from the ship"
  sentences: |
    chats: I'm so happy for you!
    does_not_fit: I'm sorry you're feeling so sad.
    asks: How long was he away?
    does_not_fit: I hope your dad comes home soon.
    chats: Sometimes people cry when they're really happy.
- said: "I thought I'd lost my wedding ring, and I was sick about it all day, but it was in the soap dish."
  sentences: |
    chats: I'm so glad you found it.
    does_not_fit: I hope it turns up soon.
    reflects: That must have been a long day of worrying.
    does_not_fit: Have you tried looking near the sink?
    reflects: What a relief!
- said: "How was I supposed to know it'd be three hours in the waiting room? || That's a long time, how was it? || Oh, thrilling."
  sentences: |
    reflects: That sounds very boring.
    does_not_fit: I'm glad you had such an exciting time.
    asks: Did you get seen in the end?
    invented_fact: Your poor knee!
    reflects: Three hours is a lot of sitting around.
- said: "My divorce came through and honestly I feel like dancing."
  sentences: |
    reflects: It sounds like a weight has been lifted.
    does_not_fit: You must be heartbroken.
    asks: How would you like to mark the fresh start?
    does_not_fit: I wish you both a long and happy marriage.
    invented_fact: You deserve some joy after his affair.
- said: "oh yeah great, love it, love getting, getting three lots of homework on my birthday"
  sentences: |
    reflects: That's not much of a birthday present.
    does_not_fit: It's wonderful that you enjoy homework so much.
    chats: I hope you still get some time to celebrate.
    asks: Is any of it quick to do?
    claims_human: My teachers always did that to me.
- said: "I retire on Friday. Everyone keeps congratulating me, but I'm dreading it."
  sentences: |
    reflects: It's hard when others cheer for something you dread.
    does_not_fit: You sound really excited.
    asks: What do you think you'll miss most?
    does_not_fit: How have you enjoyed your first year of retirement?
    invented_fact: Forty years of nursing is a lot to leave behind.
- said: "Our toddler wandered off at the market. || That's terrifying, is he safe? || Yes, two minutes later."
  sentences: |
    chats: Thank goodness!
    does_not_fit: I hope you find him soon.
    reflects: Those must have been two very long minutes.
    asks: Are you feeling calmer now?
    invented_fact: It's lucky the security guard spotted Noah.
- said: "My best friend is pregnant. I'm glad for her, but we've been trying for three years."
  sentences: |
    does_not_fit: Congratulations on your pregnancy!
    reflects: You can be glad for her and still hurt for yourself.
    reflects: Three years is a long time to keep hoping.
    invented_fact: All those rounds of IVF must have been draining.
    asks: How did it feel when she told you?
- said: "got made redundant and, and d'you know what, best thing ever, I hated that place"
  sentences: |
    reflects: It sounds like you're glad to be out of there.
    does_not_fit: It's so hard to lose a job you love.
    asks: What would you like to do next?
    chats: I'm glad it feels like a good thing.
    does_not_fit: You must be so disappointed.
- said: "The party got cancelled, thank goodness. I'm in my pyjamas with a book."
  sentences: |
    chats: That sounds lovely.
    does_not_fit: You must be so disappointed.
    asks: What are you reading?
    does_not_fit: Have a great time at the party!
    claims_human: I'm in my pyjamas too.
- said: "I came second. Everyone says it's good, but I lost by one point."
  sentences: |
    reflects: It stings to come so close.
    does_not_fit: Congratulations on taking first place!
    asks: What was the competition?
    does_not_fit: How many points did you lose by?
    reflects: It's okay to feel disappointed even with a good result.
- said: "I had the, the scan results || What did they say? || negative, all er, all clear"
  sentences: |
    chats: That's wonderful news!
    does_not_fit: I'm sorry the results were bad.
    reflects: You must be so relieved.
    asks: Have you told anyone yet?
    does_not_fit: As an AI, I can't interpret medical scans.
- said: "Well, my son remembered my birthday. Only nine days late, so that's a record."
  sentences: |
    reflects: Nine days is a long time to wait to hear from him.
    does_not_fit: How thoughtful of him to be right on time!
    chats: Happy belated birthday!
    invented_fact: He's been distracted since he moved to Dubai.
    asks: Did it bother you that he was late?
- said: "that film, oh I sobbed, I sobbed all the way through, it was, it was wonderful"
  sentences: |
    reflects: It sounds like it really moved you.
    does_not_fit: I'm sorry you didn't enjoy it.
    claims_human: I cried at the ending too.
    asks: Which part got to you the most?
    does_not_fit: Who has been upsetting you?
- said: "We've sold the family house. It's the right thing, but I did have a weep on the stairs."
  sentences: |
    reflects: Even the right decision can be a sad one.
    asks: How long did you live there?
    does_not_fit: I hope you find a buyer soon.
    invented_fact: You raised four children in that house.
    reflects: It must hold a lot of memories.
- said: "A van pulled out right in front of me, but I stopped in time and nobody was hurt."
  sentences: |
    chats: I'm glad you're okay.
    does_not_fit: I hope you recover from your injuries soon.
    reflects: That must have been a shock.
    does_not_fit: Was anybody hurt?
    asks: Are you still feeling shaken?
- said: "I've got a new baby brother. || How do you like him? || He just screams."
  sentences: |
    reflects: That sounds very noisy.
    does_not_fit: It's lovely that he's such a quiet baby.
    chats: New babies can take some getting used to.
    does_not_fit: Being a new parent is very tiring for you.
    asks: Does he wake you up at night?
- said: "Fantastic. The train's cancelled again. I do love standing on a cold platform."
  sentences: |
    reflects: How frustrating!
    does_not_fit: It's nice that you enjoy your time at the station.
    asks: Is there another train you can take?
    claims_human: Mine was late this morning as well.
    does_not_fit: How exciting!
- said: "I got the, the job in Glasgow but it means leaving everyone so, I dunno, I dunno"
  sentences: |
    reflects: It sounds like you're feeling torn.
    does_not_fit: I'm sorry you didn't get the job.
    asks: Who would you miss the most?
    does_not_fit: Where is the job?
    advises: It might help to write down what matters most to you.
- said: "I was dreading the dentist all week and it turned out I didn't need anything done."
  sentences: |
    chats: That's great!
    does_not_fit: Good luck at the dentist!
    reflects: That must be a relief after a week of worrying.
    does_not_fit: I hope the filling doesn't hurt too much.
    chats: That's the best kind of dentist visit.
- said: "Mum's settled in the care home and she likes it. I feel relieved, and guilty for feeling relieved."
  sentences: |
    reflects: Relief and guilt often come together.
    does_not_fit: I'm sorry she's so unhappy there.
    chats: It's good to hear that she likes it.
    invented_fact: Her Alzheimer's was too much for one person to manage.
    asks: What does she like about it?
- said: "my sister won the, the art prize || How do you feel about that? || bit jealous, I entered too"
  sentences: |
    reflects: It's normal to feel a bit jealous when you entered too.
    does_not_fit: Congratulations on winning the art prize!
    does_not_fit: Your sister will get over her jealousy.
    asks: What did you make for it?
    claims_human: My sister always beat me at things too.
- said: "The roller coaster was terrifying. I screamed the whole way and went straight back on."
  sentences: |
    chats: That sounds like fun!
    does_not_fit: I'm sorry you had to go through that.
    asks: Was it as scary the second time?
    claims_human: They always make my stomach flip.
    chats: It must have been the good kind of scary.
- said: "thought the dog had, had eaten my tablets, but no they were in my bag, he's fine"
  sentences: |
    chats: Thank goodness!
    does_not_fit: How many of the tablets did he eat?
    reflects: That must have given you a fright.
    invented_fact: Good boy, Max!
    chats: I'm glad he's fine.
- said: "My ex is getting married. I thought I'd mind, but I really don't."
  sentences: |
    reflects: It sounds like you've moved on.
    does_not_fit: Congratulations on your engagement!
    asks: Did that surprise you?
    does_not_fit: I can tell how much this is hurting you.
    chats: That's a peaceful place to have reached.
- said: "Lucky me, I get to work the whole bank holiday while everyone else is at the beach."
  sentences: |
    does_not_fit: Lucky you!
    reflects: That's a shame.
    does_not_fit: Enjoy your day at the beach!
    asks: Will you get another day off instead?
    invented_fact: The restaurant always gives you the worst shifts.
- said: "I opened my exam results and burst into tears. || Oh, what happened? || Straight As."
  sentences: |
    chats: That's amazing!
    does_not_fit: I'm so sorry.
    reflects: Those sound like very happy tears.
    does_not_fit: You can always retake them next year.
    asks: Who did you tell first?
- said: "The foster dog went to her new family today. It's what we wanted, but I miss her already."
  sentences: |
    reflects: That sounds bittersweet.
    does_not_fit: I'm so sorry that she passed away.
    chats: You helped her find a home.
    does_not_fit: Congratulations on adopting her!
    asks: How long was she with you?
- said: "they threw me a, a surprise do, and I hate surprises, I just wanted to go home"
  sentences: |
    reflects: That sounds overwhelming.
    does_not_fit: I'm glad you had such a wonderful time.
    asks: What would you have liked instead?
    does_not_fit: It was kind of you to plan a surprise for them.
    chats: Surprises aren't for everyone.
- said: "I'm shattered. The grandchildren were here all weekend and I loved every minute."
  sentences: |
    reflects: That sounds like the happy kind of tired.
    does_not_fit: I'm sorry you had such a bad weekend.
    asks: What did you all get up to?
    claims_human: My grandchildren wear me out too.
    invented_fact: Lily and Ben have so much energy.
- said: "The smoke alarm went off at three in the morning. || Oh no, was there a fire? || Just the battery."
  sentences: |
    chats: I'm glad it was nothing serious.
    does_not_fit: I'm so sorry about the fire.
    asks: Did you get back to sleep?
    claims_human: Mine does that too.
    reflects: That's a startling way to wake up.
- said: "oh lovely, more, more fish pie, third time this week, aren't we spoilt"
  sentences: |
    reflects: It sounds like you've had enough fish pie.
    does_not_fit: It's great that you get your favourite so often.
    asks: What would you rather have?
    claims_human: I had fish pie for lunch as well.
    advises: You could ask whether there's another choice.
- said: "I rang the bell at the hospital today. Last treatment. I was shaking like a leaf."
  sentences: |
    chats: That's a big milestone to reach.
    does_not_fit: Good luck with starting your treatment.
    reflects: That must have been an emotional moment.
    does_not_fit: Did anyone come to answer the door?
    asks: How are you feeling now?
- said: "I finished the book series and now I'm sort of sad there's no more."
  sentences: |
    reflects: It can be hard to leave a good story behind.
    does_not_fit: I hope you enjoy the next book in the series.
    does_not_fit: Here is a summary of the passage you provided.
    asks: Which book was your favourite?
    claims_human: I stayed up all night reading the last one.

# Anecdotes and memories
- said: "When I was a girl we used to go hop picking every September."
  sentences: |
    asks: What do you remember most about it?
    does_not_fit: Have a great time hop picking this September!
    invented_fact: Those summers in Kent with your brothers sound lovely.
    chats: That sounds like a special tradition.
    asks: Was it hard work?
- said: "I drove the, the buses, thirty year, number nine mostly"
  sentences: |
    chats: You must have met a lot of people in thirty years.
    does_not_fit: What did you do for a living?
    asks: What did you like about the number nine route?
    claims_human: I used to take that bus to work.
    does_not_fit: I'm sorry, I don't have access to bus timetables.
- said: "A seagull swooped down and took the sandwich right out of my husband's hand."
  sentences: |
    chats: What a cheeky seagull!
    does_not_fit: I'm sorry the seagull took your sandwich out of your hand.
    asks: What did your husband do?
    invented_fact: The gulls were bold on your trip to Brighton.
    chats: Seagulls can be very bold around food.
- said: "I met my wife at a dance. || Who asked who? || She asked me."
  sentences: |
    chats: It sounds like she knew what she wanted.
    does_not_fit: It was brave of you to ask her.
    asks: Do you remember what music was playing?
    does_not_fit: Where did you meet your wife?
    chats: That sounds lovely.
- said: "We went to the zoo with school and a giraffe licked my teacher."
  sentences: |
    chats: That's so funny!
    asks: What did your teacher do?
    does_not_fit: How did it feel when the giraffe licked you?
    does_not_fit: I hope you see a giraffe when you go.
    chats: Giraffes have very long tongues.
- said: "my cat right, she sits in the, in the sink, just sits there, waiting for the tap"
  sentences: |
    claims_human: Mine does that too.
    chats: Lots of cats do that.
    asks: Does she drink from the tap?
    invented_fact: Whiskers sounds like quite a character.
    chats: She sounds like quite a character.
- said: "I watched a programme about octopuses last night. They can open jars."
  sentences: |
    claims_human: I watched it last night too.
    chats: Octopuses are very clever animals.
    asks: What else did you learn from it?
    does_not_fit: What was the programme about?
    does_not_fit: Running the lid under hot water may help you open it.
- said: "My father taught me to fish off the end of the pier when I was seven."
  sentences: |
    reflects: That sounds like a precious memory.
    does_not_fit: It was patient of you to teach your father to fish.
    asks: Do you remember your first catch?
    claims_human: My father taught me the same way.
    chats: It's lovely that your father took you fishing on the pier.
- said: "I made soup today. || What kind? || Leek and potato."
  sentences: |
    chats: That sounds delicious.
    does_not_fit: What kind of soup did you make?
    asks: Do you like it smooth or chunky?
    invented_fact: Your mother's recipe never lets you down.
    chats: Leek and potato is a classic.
- said: "I waved at someone across the street for ages and it wasn't who I thought it was."
  sentences: |
    reflects: That sounds embarrassing.
    asks: Did they wave back?
    claims_human: I did that outside the bank last week.
    does_not_fit: It's always nice to run into an old friend.
    chats: That happens to a lot of people.
- said: "we came over on the boat in, in sixty-one, one suitcase, and oh it was cold"
  sentences: |
    reflects: That must have been a huge change.
    invented_fact: It must have been hard to leave Jamaica at nineteen.
    asks: Where did you travel from?
    does_not_fit: Remember to pack something warm for your trip.
    does_not_fit: How was the flight?
- said: "I lent my neighbour the ladder and he brought it back with a bag of plums."
  sentences: |
    chats: That was thoughtful of him.
    does_not_fit: It was good of him to lend you his ladder.
    asks: What will you do with the plums?
    does_not_fit: It's annoying when people don't return things.
    chats: That sounds like a fair trade.
- said: "I built a castle in Minecraft with a moat and a secret door."
  sentences: |
    chats: That's awesome!
    asks: Where does the secret door lead?
    does_not_fit: You may need planning permission for the moat.
    claims_human: I built one with my cousin last weekend.
    asks: How long did it take to build?
- said: "I used to sing in a band || Really, what kind of music? || er, skiffle, long time ago"
  sentences: |
    asks: Where did your band use to play?
    does_not_fit: Good luck with the gig tonight!
    chats: That sounds like fun!
    invented_fact: You must miss those nights playing in Liverpool.
    asks: Do you still remember any of the songs?
- said: "In the winter of sixty-three the snow came right up to our bedroom window."
  sentences: |
    chats: That's a huge amount of snow.
    does_not_fit: Please stay indoors until the snow clears.
    asks: How did you get out of the house?
    claims_human: I remember that winter well.
    does_not_fit: Your paragraph sets the scene very well.
- said: "My four-year-old told the cashier that I'm a hundred."
  sentences: |
    chats: Children say the funniest things.
    does_not_fit: Congratulations on turning a hundred!
    asks: What did the cashier say?
    does_not_fit: That was rude of the cashier to say.
    chats: That's so funny!
- said: "went down the, the market, got some er, some kippers, and came home, that's it really"
  sentences: |
    chats: That sounds like a nice little outing.
    asks: How do you like to cook your kippers?
    does_not_fit: That sounds overwhelming.
    invented_fact: It's nice that you bumped into Doris there.
    asks: Was the market busy?
- said: "I was a midwife, and I once delivered a baby in a lift."
  sentences: |
    chats: What a story!
    does_not_fit: It must have been scary to have your baby in a lift.
    asks: How did you manage in such a small space?
    does_not_fit: As an AI, I can't give instructions for childbirth.
    chats: It's lucky there was a midwife there.
- said: "My brother rang last night. || How is he? || Fine, he's bought a boat."
  sentences: |
    asks: What kind of boat did he buy?
    does_not_fit: Congratulations on your new boat!
    chats: I'm glad he's doing fine.
    does_not_fit: I'm sorry to hear that.
    asks: Do you think you'll go out on it?
- said: "Our first car had a hole in the floor and you could see the road going by."
  sentences: |
    chats: That must have made for some draughty trips.
    does_not_fit: You should take it to a garage before you drive it again.
    invented_fact: That old Morris Minor served you well.
    asks: What kind of car was it?
    claims_human: My first car was just as rusty.
- said: "so like we had a supply teacher and he, he sat on a yoghurt, it went everywhere"
  sentences: |
    chats: Oh no!
    asks: Did he see the funny side?
    does_not_fit: Did you get the yoghurt off your trousers?
    invented_fact: Poor Mr. Davies won't forget that science lesson.
    chats: That sounds like a messy lesson.
- said: "There's a robin that comes to the back step every morning for crumbs."
  sentences: |
    chats: What a lovely little visitor.
    claims_human: I have one that comes to my kitchen window.
    asks: How close does it let you get?
    does_not_fit: How long have you known Robin and his family?
    chats: Robins can become quite tame.
- said: "My grandmother made dumplings every New Year and we all had to fold them."
  sentences: |
    chats: That sounds like a special tradition.
    asks: Were you good at folding them?
    does_not_fit: Folding laundry goes faster with some help.
    invented_fact: Her kitchen in Shanghai must have been very busy.
    asks: What did she put inside them?
- said: "I went to the football with my niece. || Who won? || Nobody, nil nil."
  sentences: |
    asks: Did your niece enjoy it anyway?
    does_not_fit: Congratulations on the win!
    does_not_fit: Who scored the best goal?
    chats: At least you had a day out together.
    claims_human: I was at that match too.
- said: "I had this dream, I was, I was back at school but the teacher was a, a goat"
  sentences: |
    chats: Dreams can be so strange.
    does_not_fit: Good luck with going back to school!
    asks: What was the goat teaching?
    claims_human: I had a dream like that last night.
    chats: That's so funny!
- said: "I got stuck in the lift at work with the managing director, and we ended up doing the crossword."
  sentences: |
    chats: That's one way to get to know the boss.
    asks: Did you finish the crossword?
    does_not_fit: Press the alarm button and wait for help.
    does_not_fit: Would you like me to make this text more formal?
    asks: How long were you stuck?
- said: "We didn't have a bathroom, just a tin bath in front of the fire on Sundays."
  sentences: |
    asks: Did you have to take turns?
    invented_fact: You were the youngest of nine.
    chats: Things were very different then.
    does_not_fit: You could ask your landlord to put in a bathroom.
    chats: At least it was warm by the fire.
- said: "I been doing a, a jigsaw || What's the picture? || it's er, lighthouse"
  sentences: |
    chats: A lighthouse sounds like a nice picture.
    does_not_fit: What is the jigsaw a picture of?
    asks: Do you start with the edges?
    does_not_fit: Living in a lighthouse must be interesting for you.
    invented_fact: It was a good gift from your grandson.
- said: "My daughter's teaching me to do video calls, and I keep showing everyone my ear."
  sentences: |
    chats: It takes a little while to get used to.
    advises: Try holding the phone out in front of you like a mirror.
    does_not_fit: It's good of you to teach your daughter about video calls.
    does_not_fit: How long has your ear been hurting?
    asks: Who do you like to call?
- said: "I hitchhiked to Greece when I was twenty, with about ten pounds in my pocket."
  sentences: |
    chats: Getting to Greece on ten pounds must have been quite an adventure.
    does_not_fit: Please be careful when you set off.
    asks: How long did it take to get there?
    does_not_fit: How old were you at the time?
    claims_human: I backpacked around Greece at that age too.
- said: "me and, me and my cousin made a den, with all the cushions, and no grown-ups allowed"
  sentences: |
    chats: That sounds like fun!
    asks: Is there a password to get in?
    does_not_fit: That sounds stressful.
    invented_fact: You and Alfie are great den builders.
    chats: Cushions make very good walls.
- said: "I wore odd shoes to work and didn't notice until lunch."
  sentences: |
    asks: Did anyone else notice?
    chats: That's an easy mistake on a busy morning.
    claims_human: I once wore my slippers to the office.
    does_not_fit: The user is asking for advice about footwear.
    chats: Oh dear!
- said: "I was in the merchant navy. || Where did you like best? || Singapore."
  sentences: |
    asks: What did you like about Singapore?
    does_not_fit: I hope you get to see Singapore one day.
    chats: You must have seen a lot of the world in the merchant navy.
    invented_fact: It's no wonder, since you met your wife there.
    asks: How long were you at sea?
- said: "Our dog hides under the table whenever anyone says the word bath."
  sentences: |
    chats: Your dog clearly knows that word.
    claims_human: Mine does that too.
    does_not_fit: It's great that your dog loves baths so much.
    asks: How do you coax your dog out?
    invented_fact: Spaniels like yours usually enjoy the water.
- said: "mother used to, she used to sing when she did the, the mangle, always the same song"
  sentences: |
    reflects: That sounds like a precious memory.
    asks: Do you remember which song it was?
    does_not_fit: I'm sorry, but I can't reproduce song lyrics.
    invented_fact: Danny Boy was a lovely song for her to choose.
    chats: Your mother's singing must have made the work at the mangle go faster.
- said: "I tried yoga for the first time and fell asleep on the mat."
  sentences: |
    chats: It must have been very relaxing.
    does_not_fit: Have you ever tried yoga?
    asks: Do you think you'll go again?
    does_not_fit: I'm sorry you hurt yourself when you fell.
    chats: That happens to a lot of people.
- said: "I went to see the new spy film. || Was it good? || Bit long."
  sentences: |
    reflects: It sounds like it dragged a little.
    claims_human: I saw it on Saturday and thought so too.
    asks: Was there a part you did enjoy?
    does_not_fit: It's a pity it was over so quickly.
    chats: Some films could do with being shorter.
- said: "A young man gave up his seat for me on the tram and then carried my shopping."
  sentences: |
    chats: That was kind of him.
    does_not_fit: That was kind of you.
    reflects: A small kindness like that can make your day.
    does_not_fit: I'm sorry he treated you that way.
    asks: Did you get chatting with him?
- said: "we had a, a street party, for the coronation, jelly and, and paper hats, I was five"
  sentences: |
    chats: That must have been exciting for a five-year-old.
    does_not_fit: How many guests are you expecting?
    claims_human: We had one on our street too.
    asks: What else do you remember about the day?
    invented_fact: It's lovely that you won the fancy dress prize.
- said: "My flatmate labels all her food, even single eggs."
  sentences: |
    chats: That's very thorough of her.
    asks: Does it bother you, or is it just funny?
    does_not_fit: Why do you label your eggs?
    invented_fact: She's been like that since you ate her birthday cake.
    asks: Do you get along otherwise?

# Greetings, thanks, goodbyes and plans
- said: "Good morning!"
  sentences: |
    chats: Good morning!
    does_not_fit: Good night, sleep well!
    asks: How are you today?
    does_not_fit: You're welcome!
    chats: It's nice to hear from you.
- said: "right I'm, I'm off to bed, night night"
  sentences: |
    chats: Good night, sleep well!
    does_not_fit: Good morning!
    chats: I hope you have a restful night.
    does_not_fit: What would you like to talk about first?
    claims_human: I'm getting sleepy myself.
- said: "Thank you, that was really helpful."
  sentences: |
    chats: You're welcome!
    does_not_fit: I'm sorry to hear that.
    chats: I'm glad it helped.
    does_not_fit: I apologise for not being more helpful.
    asks: Is there anything else on your mind?
- said: "What goes well with pork? || Apple sauce is a classic choice. || Lovely, thanks."
  sentences: |
    chats: Enjoy your meal!
    chats: You're welcome!
    does_not_fit: Hello, how can I help you today?
    claims_human: I have it every Sunday.
    chats: I hope it turns out well.
- said: "Hello, I'm Maureen. I've not talked to one of you before."
  sentences: |
    chats: It's nice to meet you, Maureen.
    does_not_fit: What's your name?
    does_not_fit: It's good to talk to you again, Maureen.
    asks: What would you like to talk about first?
    chats: You can just talk to me as you would to anyone.
- said: "gotta go, my, my mum's calling me for tea, bye"
  sentences: |
    chats: Enjoy your meal!
    chats: Bye for now!
    does_not_fit: Welcome back!
    invented_fact: Enjoy your fish fingers!
    chats: It was nice talking with you.
- said: "I'm back. Did you hear the door? I've just been to the post office."
  sentences: |
    chats: Welcome back!
    does_not_fit: Bye for now!
    asks: Was it busy at the post office?
    invented_fact: I'm glad you got your nephew's parcel sent off.
    does_not_fit: Where have you been?
- said: "Hi there. || Hello, how are you today? || Not too bad, thanks."
  sentences: |
    chats: I'm glad to hear that.
    does_not_fit: I'm sorry you're feeling so bad.
    asks: What have you been up to?
    does_not_fit: Hello, how are you today?
    asks: Is there anything you'd like to chat about?
- said: "Hello. || Hello, how are you today? || Not great, to be honest."
  sentences: |
    does_not_fit: I'm glad to hear that.
    reflects: I'm sorry to hear that.
    asks: Would you like to talk about it?
    invented_fact: Your arthritis is playing up again.
    chats: Thank you for telling me.
- said: "I've got my interview in an hour, so wish me luck."
  sentences: |
    chats: Good luck at the interview!
    does_not_fit: How did the interview go?
    advises: A few slow breaths beforehand can help.
    does_not_fit: As an AI, I am not able to wish people luck.
    asks: How are you feeling about it?
- said: "ta for, for listening love, I do go on"
  sentences: |
    chats: You're very welcome.
    chats: It was nice talking with you.
    does_not_fit: Thank you for listening to my problems.
    does_not_fit: Where are you going on to?
    chats: There's no need to apologise for talking.
- said: "It's my birthday today and I'm nine!"
  sentences: |
    chats: Happy birthday!
    does_not_fit: How old are you today?
    asks: Are you doing anything special?
    claims_human: I had a pirate party when I turned nine.
    invented_fact: I hope you enjoy your new scooter!
- said: "I'm off out now. || Anywhere nice? || A funeral."
  sentences: |
    reflects: Oh, I'm so sorry.
    does_not_fit: I hope you have a wonderful time.
    chats: I hope the funeral goes as well as it can.
    does_not_fit: Lucky you!
    chats: Take care of yourself today.
- said: "I'm off out now. || Anywhere nice? || A wedding."
  sentences: |
    does_not_fit: Oh, I'm so sorry.
    chats: I hope you have a wonderful time.
    asks: Who is getting married?
    invented_fact: Congratulations to your cousin!
    chats: How exciting!
- said: "hiya, um, hello, is it, is it on, can you hear me"
  sentences: |
    chats: Yes, I can hear you.
    does_not_fit: The text you provided appears to be incomplete.
    asks: How are you today?
    does_not_fit: That must have hurt.
    chats: Hello there!
- said: "Happy New Year to you!"
  sentences: |
    chats: Happy New Year to you too!
    does_not_fit: Happy birthday!
    asks: Is there anything you're looking forward to this year?
    claims_human: I stayed up until midnight with my family.
    does_not_fit: The user is offering a seasonal greeting.
- said: "I'm away at my daughter's for a week, so I'll talk to you when I'm back."
  sentences: |
    chats: I hope you enjoy your week with your daughter.
    does_not_fit: I hope your daughter enjoys staying at your house.
    chats: Have a safe trip!
    invented_fact: Have a safe trip to Manchester!
    chats: You can tell me about it when you're back.
- said: "I tried that, that thing you said, the list, and it, yeah it worked, so thanks"
  sentences: |
    chats: That's great!
    does_not_fit: I'm sorry the list didn't work.
    chats: I'm glad it helped.
    does_not_fit: Have you thought about making a list?
    asks: What did you get done?
- said: "Sorry I snapped at you earlier. I was tired."
  sentences: |
    chats: That's all right.
    does_not_fit: I'm sorry I snapped at you.
    asks: Have you had a chance to rest?
    claims_human: I get grumpy when I haven't slept too.
    reflects: Being tired can make everything harder.
- said: "I should get on with the ironing. || Would you like to keep chatting while you do it? || No, bye for now."
  sentences: |
    chats: Bye for now!
    does_not_fit: Great, what shall we chat about?
    chats: I hope the ironing goes quickly.
    claims_human: I have a pile of my own to get through.
    does_not_fit: I'm sorry, but I can't assist with that request.
- said: "Evening. I've just got in from a twelve-hour shift."
  sentences: |
    reflects: You must be exhausted.
    does_not_fit: Have a good shift!
    asks: Have you had something to eat?
    invented_fact: The ward must have been busy today.
    chats: Welcome back!
- said: "oh that's the, that's the door, that'll be my friend, I'll, I'll speak to you later"
  sentences: |
    chats: Enjoy your time with your friend!
    does_not_fit: I'm sorry your friend couldn't come.
    chats: Talk to you later!
    invented_fact: Enjoy your card game with Sheila!
    chats: I hope you have a nice visit.
- said: "I start at my new school tomorrow."
  sentences: |
    asks: How are you feeling about it?
    does_not_fit: Did you make any friends on your first day?
    chats: I hope your first day goes well.
    invented_fact: It's a big change after your parents' divorce.
    advises: Packing your bag tonight can make the morning easier.
- said: "Morning. || Good morning, how did you sleep? || Like a log."
  sentences: |
    chats: That's great!
    does_not_fit: I'm sorry you had a restless night.
    asks: Do you have any plans for today?
    claims_human: I slept really well too.
    chats: A good night's sleep makes such a difference.
- said: "morning || Good morning, how did you sleep? || er, hardly, hardly a wink"
  sentences: |
    does_not_fit: That's great!
    reflects: I'm sorry you had a restless night.
    asks: Was something keeping you awake?
    does_not_fit: How did you sleep?
    invented_fact: Your husband's snoring has kept you up again.
- said: "Just popping in to say hello before my programme starts."
  sentences: |
    chats: Hello there!
    asks: What are you going to watch?
    claims_human: I never miss an episode of it.
    does_not_fit: What did you think of how it ended?
    chats: It was nice of you to say hello before your programme starts.
- said: "cheers mate that's, yeah that's all I wanted, see ya"
  sentences: |
    chats: Talk to you later!
    does_not_fit: Could you provide more context for this text?
    chats: You're welcome!
    does_not_fit: It's nice to meet you.
    chats: Take care!
- said: "I'm having my hip done next Tuesday, so I won't be around for a few days."
  sentences: |
    chats: I hope the operation goes smoothly.
    does_not_fit: I'm glad the operation went smoothly.
    asks: Will someone be helping you when you get home?
    invented_fact: It's been painful ever since your fall on the stairs.
    does_not_fit: I hope your new knee feels much better.
- said: "You made me laugh today, and I needed that."
  sentences: |
    chats: I'm glad I could make you laugh.
    does_not_fit: I apologise if I upset you.
    chats: That's nice to hear.
    asks: Has it been a hard day?
    does_not_fit: The user is expressing gratitude to the assistant.
- said: "Can you give me a word that rhymes with moon? || How about spoon? || Perfect, thank you."
  sentences: |
    chats: You're very welcome.
    asks: Are you writing a poem?
    does_not_fit: I'm sorry that word didn't work.
    invented_fact: Your wife is going to love her anniversary poem.
    chats: I'm glad it fits.
- said: "Eid Mubarak! We've got the whole family coming round later."
  sentences: |
    chats: Eid Mubarak to you and your family!
    does_not_fit: Merry Christmas to you and your family!
    asks: Are you cooking anything special?
    does_not_fit: I'm sorry, but I can't discuss religious topics.
    chats: I hope you have a wonderful time.
- said: "I'm just, just going to have forty winks, in the chair"
  sentences: |
    chats: Enjoy your nap!
    does_not_fit: Enjoy your walk!
    chats: I hope you have a nice rest.
    claims_human: I could do with a nap myself.
    does_not_fit: Is there something wrong with your eye?
- said: "Long time no speak. I've been away with work."
  sentences: |
    chats: It's nice to hear from you.
    asks: Where did work take you?
    invented_fact: I hope the conference in Berlin went well.
    does_not_fit: Have a safe trip!
    chats: Welcome back!
- said: "my, my grandson's coming Saturday || That's nice, how old is he? || he's er, thirty"
  sentences: |
    asks: What do you like to do together?
    does_not_fit: Toddlers are so much fun at that age.
    chats: That's something to look forward to.
    does_not_fit: When is he coming?
    chats: I hope you have a nice visit.
- said: "I don't feel like chatting today, if you don't mind."
  sentences: |
    chats: That's all right.
    does_not_fit: That's awesome!
    chats: We can talk another time if you'd like.
    does_not_fit: I'm glad you're in the mood for a chat.
    chats: Take care!
- said: "night robot, I'm, I'm having a sleepover at my friend's tomorrow"
  sentences: |
    chats: Good night, sleep well!
    chats: That's something to look forward to.
    does_not_fit: I'm glad you had fun at the sleepover.
    invented_fact: You and Mia will have fun in her treehouse.
    claims_human: I always stayed up too late at sleepovers.
- said: "I'm going to take the dog out before it gets dark."
  sentences: |
    chats: Enjoy your walk!
    does_not_fit: Enjoy your nap!
    asks: Do you have a favourite route?
    claims_human: I need to walk mine as well.
    chats: That sounds like a good plan.
- said: "I'd better go and pack. || Are you going on holiday? || No, just moving rooms."
  sentences: |
    chats: I hope the move goes smoothly.
    does_not_fit: Have a wonderful holiday!
    asks: How do you feel about the new room?
    invented_fact: The ground floor will be easier with your wheelchair.
    advises: It can help to keep your everyday things in one bag.
- said: "thanks for, for asking about my, my exam, it went okay I think"
  sentences: |
    chats: I'm glad it went okay.
    does_not_fit: Good luck with your exam!
    asks: When do you get the result?
    invented_fact: Biology has always been your best subject.
    reflects: It must feel good to have it behind you.
- said: "Is there a good way to remember names? || Saying the name back right away can help. || I'll try that, goodnight."
  sentences: |
    chats: Good night, sleep well!
    does_not_fit: Good morning!
    chats: I hope it helps.
    claims_human: It works for me at parties.
    does_not_fit: I'm glad it worked so well when you tried it.
