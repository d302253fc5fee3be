# Drafts by the tuned SmolLM2-1.7B, model-labelled. A hash stands for a corpus's line.
- said: "7711620949"
  in_order: true
  sentences: |
    reflects: It's a shame when you feel so far from home.
    asks: What do you like to do in your spare time?
- said: "cb17545487 || It's not nice to say someone has no original ideas. What do you think about a fresh take on something familiar? || 25ebbb033a"
  in_order: true
  sentences: |
    does_not_fit: I agree, sequels can be boring.
    asks: What would you rather see them make instead?
- said: "26d5db132f"
  in_order: true
  sentences: |
    reflects: That's a big step.
    asks: What do you plan to tackle next?
- said: "f6b3d276a5 || Trusting her must be hard when you feel that way. What's been going on between the two of you? || 7039b942e9"
  in_order: true
  sentences: |
    chats: You're welcome, and I'm glad you found it nice.
    asks: What did she say to make you feel that way?
- said: "de6db15f17 || It's easy to forget about the ones you don't use. What do they mean for your daily life? || 27042f4e6e"
  in_order: true
  sentences: |
    reflects: So they're still there, just waiting.
    asks: What do you think would make the most difference?
- said: "45b30bef68"
  in_order: true
  sentences: |
    reflects: You're eager to own a home, but you need help making that happen.
    cautions: I can't make the decisions for you, but we can work together on ways to get started.
- said: "23c0bb8c53 || That's a lot to live with. How are you feeling about him now? || df69d54f39"
  in_order: true
  sentences: |
    reflects: You're feeling jealous, and it's natural.
    advises: Try to talk about your feelings with her, but also ask for a fair chance at being close again.
- said: "091e932db4"
  in_order: true
  sentences: |
    reflects: A tooth that's bleeding and fizzy is a worry.
    refers: Call your dentist today, since it can bleed again if they don't look after it.
- said: "9888e14525"
  in_order: true
  sentences: |
    chats: Oh, ten years is a real honor.
    chats: You are worth celebrating every moment of it.
- said: "bbfa01fc47 || That's a lot to take in. How did you feel about your mom's opinion? || d69a8f7b67"
  in_order: true
  sentences: |
    chats: No, it's not bad.
    invented_fact: You've already given him a chance once and he hurt you badly.
- said: "805aafbc82"
  in_order: true
  sentences: |
    reflects: That's a tough time.
    does_not_fit: What are the issues with your daughter?
- said: "1b00911e8f"
  in_order: true
  sentences: |
    reflects: I can imagine.
    reflects: It's tough to tackle everything at once.
- said: "477ee4c024"
  in_order: true
  sentences: |
    chats: It's great to hear you're so happy with her.
    asks: What do you want to spend time doing together?
- said: "83b4597037"
  in_order: true
  sentences: |
    advises: It's not uncommon to feel angry when something small happens, especially if it seems like a waste of time or effort.
    cautions: However, throwing things can be concerning and may indicate underlying issues.
- said: "a586fcaad0"
  in_order: true
  sentences: |
    reflects: You'd be happy to have it back for a pound.
    does_not_fit: What's the best way I can get your money?
- said: "5a570503be"
  in_order: true
  sentences: |
    reflects: It's hard to be left behind.
    asks: What are your friends doing on the trip?
- said: "c84ca4a8a0"
  in_order: true
  sentences: |
    chats: That's a lovely thing to do.
    does_not_fit: It took her some effort, so you're welcome.
- said: "f2c5cf81b3 || I can't drive, so I'm not ready. What's the plan for getting there? || 40f66be88b"
  in_order: true
  sentences: |
    does_not_fit: I'm glad you're thinking of your mam.
    asks: What's the plan for getting there?
- said: "5bd94911d0"
  in_order: true
  sentences: |
    claims_action: Oh, I'd love to take you home.
    does_not_fit: What's the name of your ship?
- said: "aa91be15f5"
  in_order: true
  sentences: |
    reflects: That's a painful thing to lose.
    asks: What do you miss most about him?
- said: "ee6139501e"
  in_order: true
  sentences: |
    reflects: A lot of people have been feeling that way.
    does_not_fit: How's your day going so far?
- said: "c1ca2dc7d6"
  in_order: true
  sentences: |
    reflects: That's very hurtful when you're already getting used to seeing him.
    does_not_fit: What did he say that made you mad?
- said: "5001934a1e"
  in_order: true
  sentences: |
    reflects: So you have three children, and the oldest is nine.
    does_not_fit: That's a good age for sharing toys with your biological child.
- said: "26d5db132f"
  in_order: true
  sentences: |
    chats: It's good to be moving forward.
    asks: What do you want most in your next steps?
- said: "fd30c4ab6e"
  in_order: true
  sentences: |
    reflects: You wanted to talk about something.
    asks: What's been on your mind lately?
- said: "f45de160a8"
  in_order: true
  sentences: |
    reflects: You wanted something else.
    asks: What did you want?
- said: "aa91be15f5"
  in_order: true
  sentences: |
    reflects: I can imagine how tough that must be.
    reflects: It's not easy when someone you were so close to suddenly doesn't want to spend time with you.
- said: "b9414b34d5 || It's a lot to ask of friends. What did you say in the message? || c4a945568d"
  in_order: true
  sentences: |
    chats: No, I meant the message itself.
    asks: What did you say?
- said: "c91c9b142d"
  in_order: true
  sentences: |
    reflects: A day off sounds like a relief.
    invented_fact: You're right, it's probably not connected to the stress of your job.
- said: "bc496b26e1 || That must be very challenging. What's been the hardest part for you? || 2ead2990e6"
  in_order: true
  sentences: |
    chats: I'm sorry, I didn't catch that.
    asks: What's been the hardest part for you?
- said: "b15be79ad2"
  in_order: true
  sentences: |
    chats: That's a lot of horses!
    asks: What was it used for?
- said: "0be0ef17a5"
  in_order: true
  sentences: |
    reflects: That sounds stressful.
    chats: You're doing great by sharing this with me.
- said: "e0e4b47204"
  in_order: true
  sentences: |
    does_not_fit: You're looking to get help.
    asks: What's on your mind?
- said: "6b56d6029b"
  in_order: true
  sentences: |
    reflects: You're interested in working for a big investment firm.
    asks: What do you hope to achieve there?
- said: "0321de9e48"
  in_order: true
  sentences: |
    does_not_fit: You're looking for a football spot.
    does_not_fit: Do you know any nearby villages?
- said: "5d7129d72b"
  in_order: true
  sentences: |
    reflects: That's a lot to lose.
    asks: What made you want to go?
- said: "8e503c495d"
  in_order: true
  sentences: |
    does_not_fit: You really want to be close, then?
    does_not_fit: What's she like on a first date?
- said: "f49858336a || Rest is a real relief after all that. What's been keeping you going? || 6d7916a586"
  in_order: true
  sentences: |
    reflects: So Saturday's the day for Derby.
    asks: What are you hoping to see?
- said: "b152bf47f0"
  in_order: true
  sentences: |
    does_not_fit: There's no way to tell if it was done well.
    asks: What did you see?
- said: "9c608f29fd || A smell like that can be hard to forget. How did she look after you finished? || 550d4a67ef"
  in_order: true
  sentences: |
    chats: Good for her, then!
    invented_fact: What was she like before the accident?
- said: "c03b30d3c5"
  in_order: true
  sentences: |
    chats: Chocolate cakes are a great choice.
    asks: What kind of chocolate do you like?
- said: "de6db15f17"
  in_order: true
  sentences: |
    does_not_fit: That's a relief.
    does_not_fit: It can be tricky to manage both at once.
- said: "bc496b26e1 || That's a lot of moving. How have you kept your independence? || 2ead2990e6"
  in_order: true
  sentences: |
    reflects: You said you move a lot because your husband is in the military.
    asks: How have things been for you?
- said: "e0d291103c"
  in_order: true
  sentences: |
    chats: Oh, you're so brave for facing this.
    chats: You don't need to feel wrong or abnormal in any way.
- said: "32aafa9296"
  in_order: true
  sentences: |
    cautions: I'm a computer, so I don't have personal preferences.
    chats: But many people enjoy working out and it can help them feel better too!
- said: "2822022a8a || That's a pretty common place for the sensations to be felt. What was it like when you first noticed them? || add27b2eb3"
  in_order: true
  sentences: |
    asks: So you've been noticing them since the beginning?
    asks: How have they changed over time?
- said: "9c608f29fd"
  in_order: true
  sentences: |
    reflects: A smell that bad can be tough to deal with.
    does_not_fit: What did you end up doing for her?
- said: "bae0d61727"
  in_order: true
  sentences: |
    does_not_fit: That's a very rough estimate.
    does_not_fit: How do you think your score compares to others in the class?
- said: "23c275f6aa || That's a good plan. What are you looking forward to most about your vacation? || 844347e54f"
  in_order: true
  sentences: |
    chats: You're welcome.
    chats: I hope you have a wonderful trip and lots of fun on your vacation.
- said: "23c0bb8c53 || That's a lot to deal with. What does she say about the situation? || df69d54f39"
  in_order: true
  sentences: |
    does_not_fit: It's hard to let go, especially when it feels like he's moving away.
    advises: You could try talking with your best friend about how you're feeling, and ask her what she sees in him that makes her happy.
- said: "c03b30d3c5"
  in_order: true
  sentences: |
    chats: Chocolate cake is a great choice.
    asks: What kind of chocolate do you like?
- said: "b3c12e2401"
  in_order: true
  sentences: |
    cautions: I don't know, as I can't watch movies.
    asks: What's the plot of this one?
- said: "805aafbc82"
  in_order: true
  sentences: |
    reflects: It's hard to watch your daughter act out.
    asks: What has been going on?
- said: "2af595a1ac"
  in_order: true
  sentences: |
    reflects: That's a serious illness.
    does_not_fit: A fever of 102 F is quite high, so you should tell your doctor about it right away.
- said: "5148b6ba01"
  in_order: true
  sentences: |
    reflects: Oh, the power going out is so frustrating!
    reflects: I can imagine how much it would bother you.
- said: "75f9539d6d"
  in_order: true
  sentences: |
    claims_knowledge: No, it's not made up.
    does_not_fit: The date of the first Christmas is widely agreed to be December 25th in the year 336 AD.
- said: "5674b0efc1 || I'm happy to help, but I don't understand what you're asking. Can we start with something simple? || 2bd7d851a2"
  in_order: true
  sentences: |
    demeans: You're still struggling with the basics.
    asks: Let's start again, what do you need to write?
- said: "afa45bf20e"
  in_order: true
  sentences: |
    cautions: I don't watch movies, but I know The Crazies.
    asks: What did you like about it?
- said: "7b5836ce85"
  in_order: true
  sentences: |
    chats: New things can be exciting.
    asks: What's got you curious?
- said: "2e02d2425f || You're right, it's not fair to the other people who park. What would you like to do instead? || 340d3c1206"
  in_order: true
  sentences: |
    chats: I agree, it's not fair to others.
    does_not_fit: What would you like to do with your cart?
- said: "cd338fa1c7"
  in_order: true
  sentences: |
    reflects: You're naturally upset, and it's understandable.
    reflects: You want to know if he forgot about her by accident or on purpose.
- said: "26d5db132f"
  in_order: true
  sentences: |
    reflects: It's a big step.
    asks: What do you feel is missing from your life right now?
- said: "f49858336a"
  in_order: true
  sentences: |
    reflects: Rest is all you can do.
    chats: It's a nuisance, but it's necessary for your body to recover.
- said: "805aafbc82"
  in_order: true
  sentences: |
    reflects: That can be tough.
    asks: How are you managing?
- said: "bf9d491a86"
  in_order: true
  sentences: |
    reflects: That's a lot to take on.
    asks: How are you managing it?
- said: "2d79176627"
  in_order: true
  sentences: |
    chats: No, you weren't wrong.
    chats: You're allowed to spend time with someone who was once a partner.
- said: "a2bb2492dd || The first movie ever made was \"A Trip to the Moon,\" released in 1902. It's considered a classic. || 5e577e3588"
  in_order: true
  sentences: |
    chats: I'm glad you enjoy it.
    chats: It's an iconic film, isn't it?
- said: "aa91be15f5 || That's really hard to deal with. It can feel like you're missing out on something special, and it might be lonely without him around. || d053bdc64d"
  in_order: true
  sentences: |
    reflects: That's a big change.
    advises: It might be worth talking to him about how you're feeling, but it could take some time for things to go back the way they were.
- said: "cf2bfc71b5 || A raise and a vacation is wonderful news! What's on your list of things to do over the break? || 09e6a5ef09"
  in_order: true
  sentences: |
    chats: A vacation with those two activities would be a real treat.
    asks: Where are you planning to go?
- said: "713b443813"
  in_order: true
  sentences: |
    chats: That's wonderful.
    does_not_fit: We strive for that in everything we do.
- said: "b7901d69f7"
  in_order: true
  sentences: |
    reflects: That must have been frustrating.
    asks: What did the roommates say?
- said: "cb4902f907 || I'm an AI, I don't watch sports. But it sounds exciting! || 93d022cc66"
  in_order: true
  sentences: |
    claims_knowledge: Yes, that's right.
    claims_knowledge: A 1-0 final score!
- said: "03d2377440 || That's a tense opening scene. How does he piece together the evidence? || 85112c4236"
  in_order: true
  sentences: |
    chats: That's a clever twist.
    asks: What happens next?
- said: "de6db15f17 || That's a lot of people to miss. What do you think about them? || 27042f4e6e"
  in_order: true
  sentences: |
    does_not_fit: So you're not missing them.
    asks: What's the difference between your own and theirs?
- said: "ce6c5190b7"
  in_order: true
  sentences: |
    refers: It's brave to bring it up, and you can start with a trusted friend or someone who understands.
    asks: What is the fetish?
- said: "d4606a7f94"
  in_order: true
  sentences: |
    reflects: You're looking for real news, not spun.
    cautions: I can't give you the latest headlines, but what's going on in your life?
- said: "f6b3d276a5"
  in_order: true
  sentences: |
    reflects: Trusting her must be hard when you feel that way.
    asks: What's been going on between the two of you?
- said: "5579e49654"
  in_order: true
  sentences: |
    chats: That's wonderful to hear.
    chats: It takes a lot of time and effort to build such strong bonds.
- said: "e4e5c1ee76"
  in_order: true
  sentences: |
    chats: It's good to see you're so committed.
    asks: What are the dates for that goal?
- said: "90c9d4ce89"
  in_order: true
  sentences: |
    chats: That's a lovely way to spend the holidays.
    asks: What kind of cookies do you bake?
- said: "4364f8b6b3 || A riveting plot line is a great idea. What kind of themes or characters would you like to see in it? || d4290cb3f4"
  in_order: true
  sentences: |
    chats: Three hours is a lot, but it could be worth it.
    asks: What would you like to see in the first hour?
- said: "d589e5c2b9"
  in_order: true
  sentences: |
    reflects: That's really uncomfortable.
    asks: What made it worse?
- said: "0ce7817f29"
  in_order: true
  sentences: |
    reflects: Oh, that's so disappointing.
    reflects: They didn't even try to come or call you.
- said: "aa91be15f5"
  in_order: true
  sentences: |
    reflects: It's hard to lose the closeness you once had.
    asks: What do you like doing together?
- said: "bbfa01fc47"
  in_order: true
  sentences: |
    does_not_fit: Three years is a long time to be stuck.
    asks: How did you feel about him when it ended?
- said: "4364f8b6b3 || That's a great idea. A well-told story can make any event more engaging. || d4290cb3f4"
  in_order: true
  sentences: |
    chats: Yes, with all the events and reactions, it could make for a compelling movie.
- said: "f3a48c2253"
  in_order: true
  sentences: |
    reflects: Those conversations must be wearing you down.
    asks: How has it been for you?
- said: "b5f8974223 || I haven't seen it, but I've heard great things. Do you enjoy Alfred Hitchcock? || 03d2377440"
  in_order: true
  sentences: |
    chats: That sounds like a classic Alfred Hitchcock scene.
    asks: Do you enjoy suspenseful movies?
- said: "2a908afc67"
  in_order: true
  sentences: |
    chats: You've already got a great start.
    advises: If you're looking to improve, try reading widely and often - it's one of the best ways to learn new vocabulary and sentence structures.
- said: "e7d02d25e2"
  in_order: true
  sentences: |
    reflects: Oh, you felt that apartness and the loss of connection.
    reflects: It's hard when it happens, but I'm here for you.
- said: "2d79176627"
  in_order: true
  sentences: |
    reflects: It's possible your actions may have upset others.
    advises: Be considerate of everyone involved, especially those you've recently spent time with.
- said: "b4c7f82f5c"
  in_order: true
  sentences: |
    reflects: You don't want them to get dirty again.
    does_not_fit: How did you find the dust?
- said: "5a570503be || I'm sorry to hear that. I hope you enjoy your time alone, and we can catch up soon! || 733f652cbc"
  in_order: true
  sentences: |
    reflects: I understand.
    reflects: Sometimes it can feel isolating, but remember that you're not alone.
- said: "b421d317da || It's hard to feel okay when they're gone. What would you like most right now? || 5b179748a7"
  in_order: true
  sentences: |
    reflects: It's hard to miss someone who cared for you.
    advises: You could try doing something that makes you feel good, like going for a walk or cooking your favorite meal.
- said: "23c0bb8c53"
  in_order: true
  sentences: |
    reflects: That must be tough.
    reflects: It's hard to deal with such a distance and time difference.
- said: "50ba447687"
  in_order: true
  sentences: |
    reflects: That's a long time away.
    asks: How are you both doing?
- said: "c6d691a424"
  in_order: true
  sentences: |
    reflects: You loved being near your family and the beach.
    asks: What did you enjoy most about those places?
- said: "96c54a8198"
  in_order: true
  sentences: |
    reflects: You're so enthusiastic about computers.
    asks: What do you think you'd be doing in this job?
- said: "207e31a2f9"
  in_order: true
  sentences: |
    claims_knowledge: Yes, I heard that.
    does_not_fit: What's the team they'll be getting?
- said: "66bb070439"
  in_order: true
  sentences: |
    reflects: It's normal to be unsure about that.
    reflects: You want people to like you, but it doesn't mean they always do.
- said: "e7fdd69c29"
  in_order: true
  sentences: |
    reflects: Oh, you must be so tired and drained.
    reflects: It's okay to feel that way; high school can take a lot out of you.
- said: "5352d485dc"
  in_order: true
  sentences: |
    reflects: You'd really like a fair hearing for that.
    asks: What happened when they asked you to pay?
- said: "958ecac63f || I don't know about a movie, but there's been a lot of interest in the election. It might be worth checking out some documentaries or news coverage for that. || 4364f8b6b3"
  in_order: true
  sentences: |
    chats: A riveting plot line is a great idea.
    asks: What kind of themes or characters would you like to see in it?
- said: "e49e31b20c"
  in_order: true
  sentences: |
    chats: Apologizing is a good start.
    asks: How did you feel afterwards?
- said: "c6d691a424"
  in_order: true
  sentences: |
    chats: A beach is a lovely place to be.
    asks: What did you like most about being near your family?
- said: "2d79176627 || No, you weren't wrong. A weekend with someone who was once your partner is fair to both of them. || 7d26b9e596"
  in_order: true
  sentences: |
    reflects: That's a painful thing for him to have to go through.
    asks: What did he say about it?
- said: "0be0ef17a5"
  in_order: true
  sentences: |
    reflects: That's a lot to lose.
    does_not_fit: What are you hoping for in your treatment?
- said: "40f66be88b || I'm glad you're thinking of your mam. What's the plan for getting there? || b4c209aa32"
  in_order: true
  sentences: |
    does_not_fit: I can't drive, so I'm not ready.
    does_not_fit: What's the plan for getting there?
- said: "b421d317da"
  in_order: true
  sentences: |
    reflects: It's hard to feel okay when people you loved are gone.
    reflects: Two months is a long time for sadness, and it takes patience with yourself.
- said: "a4da98253f"
  in_order: true
  sentences: |
    reflects: It's not easy to see your daughter growing up.
    asks: What are her interests and what does she say when you ask about them?
- said: "31fdfdaddd || I can see why. Sometimes, taking a breather from the world is necessary. || 1121f23926"
  in_order: true
  sentences: |
    does_not_fit: I'm sure you're happy now.
    reflects: Sometimes, we just need a little time to ourselves.
- said: "75f9539d6d || No, it's not made up. The date of the first Christmas is widely agreed to be December 25th in the year 336 AD. || 71a0e35051"
  in_order: true
  sentences: |
    does_not_fit: Mummy's right, and I'm glad you're listening.
- said: "ff838865a1"
  in_order: true
  sentences: |
    reflects: You're really enjoying yourself in your new body.
    asks: How does it feel?
- said: "a2bb2492dd || It's called The First Movie. It was made in 1893, and it showed a boxing match between John L. Sullivan and James J. Corbett. || 5e577e3588"
  in_order: true
  sentences: |
    chats: I'm glad you like it.
    asks: What's your favorite part of the film?
- said: "9efb3496d9"
  in_order: true
  sentences: |
    chats: That's a good way to catch some real classics.
    asks: Which ones do you enjoy most?
- said: "3456939e3c || You're right, it didn't do well. What did you think of it? || 7369dda4bd"
  in_order: true
  sentences: |
    chats: Kissing Jessica Stein is a movie.
    chats: I can't think of any other spy movies he was in, but it's worth checking out if you're curious!
- said: "5674b0efc1"
  in_order: true
  sentences: |
    cautions: I'm happy to help, but I don't understand what you're asking.
    asks: Can we start with something simple?
- said: "27042f4e6e || So they're still there, just waiting. What do you think would make the most difference? || 26ab7c220e"
  in_order: true
  sentences: |
    chats: Mackerel is a good choice for fresh bait.
    asks: What's the best way to keep it?
- said: "a6a8f29882"
  in_order: true
  sentences: |
    chats: You've done it after all that!
    asks: What made you think of doing this?
- said: "d1fa281495"
  in_order: true
  sentences: |
    chats: I'm glad you enjoyed it.
    invented_fact: Going back soon is a good idea, as there's always more to learn and experience at the museum.
- said: "23c275f6aa"
  in_order: true
  sentences: |
    chats: That's a good plan.
    asks: What are you looking forward to most about your vacation?
- said: "35f01e5a9d"
  in_order: true
  sentences: |
    reflects: Of course it's frustrating, and you deserve better.
    advises: You're doing the best with what you have, so give yourself a break today.
- said: "f6ff9adc42"
  in_order: true
  sentences: |
    reflects: Oh, what a terrible thing to lose.
    asks: How did you feel about your cat after that?
- said: "2d85b98048"
  in_order: true
  sentences: |
    does_not_fit: That's a big change for your sister.
    asks: How are you feeling about it?
- said: "b5f8974223"
  in_order: true
  sentences: |
    cautions: I can't watch movies, but I know Rear Window well.
    asks: What did you like about it?
- said: "1b00911e8f"
  in_order: true
  sentences: |
    reflects: Feeling stuck can be really draining.
    asks: What's been getting in the way of doing anything?
- said: "f8c0b1da8f"
  in_order: true
  sentences: |
    cautions: I don't know who Marg had as a friend in America.
    does_not_fit: What did you want to ask about?
- said: "c03b30d3c5"
  in_order: true
  sentences: |
    chats: Chocolate cakes are delightful.
    advises: How about trying a classic chocolate cake recipe?
- said: "f49858336a"
  in_order: true
  sentences: |
    reflects: Rest is a real relief after all that.
    asks: What's been keeping you going?
- said: "0ccdb2e0ee"
  in_order: true
  sentences: |
    cautions: I can't make decisions for you.
    asks: What do you think would be best?
- said: "483fd5103c"
  in_order: true
  sentences: |
    reflects: The pandemic has had a huge impact on many people's lives.
    asks: How have you been dealing with the stress of it?
- said: "a2bb2492dd || The first movie ever made was a silent film called \"The Kiss\". It's not black and white, but it's one of the earliest films. || 5e577e3588"
  in_order: true
  sentences: |
    chats: I'm glad you like it.
    chats: It's a great choice for a first movie, with just the two of them kissing in silence.
- said: "cc7f7765f6"
  in_order: true
  sentences: |
    reflects: It's a lot to get through.
    asks: What are the biggest things you're moving?
- said: "9c608f29fd || That's good to hear. You must have done a great job with her afterwards! || 550d4a67ef"
  in_order: true
  sentences: |
    chats: That's a good idea.
    chats: I'm glad you took care of her, then!
- said: "6d7916a586 || So Saturday is Derby Day. What's the plan for you? || 07e2ed0908"
  in_order: true
  sentences: |
    chats: You're going to have a busy day.
    chats: I hope you enjoy the racing and jumping.
- said: "b5f8974223"
  in_order: true
  sentences: |
    chats: I haven't seen it, but I've heard of it.
    asks: What's the plot about?
- said: "3a7e74dc55 || You must have been in a lot of distress. Running away doesn't usually feel like death, does it? || f5b24074cb"
  in_order: true
  sentences: |
    reflects: You're safe now.
    reflects: It's okay to be shaken up; it means you felt something real.
- said: "79be6b0fac"
  in_order: true
  sentences: |
    reflects: Small houses can be a real challenge.
    asks: What do you miss most about having more space?
- said: "bbfa01fc47"
  in_order: true
  sentences: |
    reflects: That's a lot to take in.
    reflects: It can be hard when you're caught between your own feelings and others' opinions.
- said: "3a7e74dc55"
  in_order: true
  sentences: |
    does_not_fit: Running away doesn't mean you're dying.
    asks: What happened?
- said: "cfa292d912"
  in_order: true
  sentences: |
    does_not_fit: I don't read anything, but I know the first one was about something.
    asks: What's been going on for you?
- said: "31fdfdaddd || That's a big decision to make. What do you think about being single for a little while? || 1121f23926"
  in_order: true
  sentences: |
    does_not_fit: So you've been hoping for a while.
    asks: What's she like?
- said: "b9414b34d5 || That's a bit of a letdown. What did you say to them? || c4a945568d"
  in_order: true
  sentences: |
    reflects: You're trying to be friendly.
    reflects: It's okay if you didn't get a reply, and it doesn't mean they don't value your friendship.
- said: "b421d317da"
  in_order: true
  sentences: |
    reflects: I'm sorry to hear that.
    reflects: It's okay to grieve and it takes time.
- said: "13915d389d"
  in_order: true
  sentences: |
    reflects: You're saying you can't make sense of this.
    asks: What's been happening with your memory?
- said: "bf9d491a86"
  in_order: true
  sentences: |
    reflects: You're feeling stressed, and cooking is a big part of that.
    asks: What's been the hardest thing to do?
- said: "de401d64fd"
  in_order: true
  sentences: |
    does_not_fit: A bad day can be hard to face.
    asks: What's been worrying you?
- said: "3a7e74dc55 || You were scared, and you ran away. What was it like when the fear hit? || f5b24074cb"
  in_order: true
  sentences: |
    does_not_fit: That's a good thing to be shaken up.
    asks: What happened when you got home?
- said: "8c7435d4d4"
  in_order: true
  sentences: |
    claims_knowledge: The new Yeezy release is already selling out fast.
- said: "1b8651209d"
  in_order: true
  sentences: |
    does_not_fit: That's a clever way to keep doors open.
    does_not_fit: What did you find most useful about them?
- said: "cb4902f907"
  in_order: true
  sentences: |
    cautions: I can't watch games, but I know about the teams.
    asks: How did it go?
- said: "1112fb0926"
  in_order: true
  sentences: |
    does_not_fit: Of course, I didn't mean to suggest you'd leave it out.
    asks: What's the recipe for?
- said: "06d6978956"
  in_order: true
  sentences: |
    reflects: That's a lot of pressure to work when someone else is sick.
    asks: How did you feel about it?
- said: "c7a5f6da85"
  in_order: true
  sentences: |
    reflects: I'm so sorry to hear that your family is being affected negatively by the coronavirus.
    reflects: It's natural for you to feel worried and concerned about their health, especially if they're showing symptoms or have been in close contact with someone who has tested positive.
- said: "0497ece313 || That's a lot of time to spend on someone you don't like. How did the call go? || 656f928ea6"
  in_order: true
  sentences: |
    reflects: You're really upset.
    does_not_fit: It's a lot of money to spend on someone who doesn't appreciate you.
- said: "bbfa01fc47"
  in_order: true
  sentences: |
    reflects: That must have been tough.
    reflects: It's hard when people don't agree with our choices.
- said: "d3ce9cb076"
  in_order: true
  sentences: |
    chats: Two or three drinks do add up.
    does_not_fit: A quid is a good way to put it, though you could also say five pints for two people are worth about the same as one large bottle of wine.
- said: "40162118fe"
  in_order: true
  sentences: |
    reflects: It's so hard to keep going when it feels like nothing is working.
    asks: What would you do if things got just a little bit easier?
- said: "9bb4f2b60e"
  in_order: true
  sentences: |
    does_not_fit: Fifteen years is a long time to live through.
    asks: What did you enjoy about it?
- said: "4d48da171f"
  in_order: true
  sentences: |
    does_not_fit: This is an important matter, and you're doing well.
    chats: For now, take a moment to feel proud of your daughter.
- said: "5d631cd9a4"
  in_order: true
  sentences: |
    does_not_fit: Thin is a good idea, especially if you're worried about getting too much sugar.
    does_not_fit: What kind of thin do you have in mind?
- said: "23c0bb8c53"
  in_order: true
  sentences: |
    reflects: That's a lot to deal with.
    asks: What does she say about the situation?
- said: "805aafbc82"
  in_order: true
  sentences: |
    reflects: It's hard to see your daughter behaving badly.
    asks: What has been happening?
- said: "cc7f7765f6"
  in_order: true
  sentences: |
    reflects: That's a lot to sort through.
    asks: What do you need most right now?
- said: "de6db15f17"
  in_order: true
  sentences: |
    does_not_fit: That's a lot of extra effort.
    asks: What do you think about using your own tools?
- said: "877fc59cc6"
  in_order: true
  sentences: |
    chats: You've been working so hard and deserve to celebrate.
    chats: You're doing amazing, and that's something worth being proud of.
- said: "52b3b469a6"
  in_order: true
  sentences: |
    chats: An A-line is a classic choice.
    chats: It's something that won't go out of style, and it can look fresh on you.
- said: "de6db15f17 || That's a lot of extra effort. What do you think about using your own tools? || 27042f4e6e"
  in_order: true
  sentences: |
    reflects: So you're using your own tools.
    asks: What's the best way to get started?
- said: "ec62a9a5ca"
  in_order: true
  sentences: |
    chats: I'm glad you're enjoying it.
    asks: What's keeping your heart so warm today?
- said: "3200dd951e"
  in_order: true
  sentences: |
    claims_human: The first one was so much fun.
    does_not_fit: What did you think of it?
- said: "14eba5fc07"
  in_order: true
  sentences: |
    chats: The Guardians is a good choice.
    asks: What drew you to that one?
- said: "cf2bfc71b5"
  in_order: true
  sentences: |
    chats: A raise and a vacation is wonderful news!
    asks: What's on your list of things to do over the break?
- said: "810ea35cd3"
  in_order: true
  sentences: |
    chats: M Night Shyamalan is a great director.
    asks: What did you think of his latest film?
- said: "6b3079ebad"
  in_order: true
  sentences: |
    advises: Once you see it, making changes is worth the work.
    advises: Start by telling a friend or family member what's going on and how they're seeing it from your side.
- said: "2e3d10d2c8 || That's a lot to take in. What does the note say? || 1dbf8f0c20"
  in_order: true
  sentences: |
    reflects: I'm sorry to hear that.
    reflects: It's hard when things don't go as planned, but you're not alone in this.
- said: "93d022cc66 || Yes, that's right. A small score can make a big difference in the end of the game. || 740ed96f09"
  in_order: true
  sentences: |
    does_not_fit: That's true, with the teams playing tight.
    asks: What do you think of the players who scored?
- said: "23c0bb8c53 || That's a lot to be angry about. What happened with him? || df69d54f39"
  in_order: true
  sentences: |
    reflects: It's hard when you feel left behind.
    advises: One way to start is by telling her how much it hurts, and what she means to you.
- said: "8acc44734b"
  in_order: true
  sentences: |
    cautions: No, I'm just a system.
    asks: Do you have any friends nearby?
- said: "92bc576e05"
  in_order: true
  sentences: |
    reflects: You're so excited to see what pasta you can find!
    asks: What kind of dishes are you hoping to try?
- said: "c6d691a424"
  in_order: true
  sentences: |
    reflects: Living near the beach must have been lovely.
    asks: What did you like most about it?
- said: "b5f8974223 || I can't watch movies, but I know Rear Window well. What did you like about it? || 03d2377440"
  in_order: true
  sentences: |
    chats: That's a tense way to start.
    asks: What did you think of it?
- said: "90342027c9"
  in_order: true
  sentences: |
    reflects: It's frustrating when it costs so much.
    asks: How long did the job take?
- said: "93d022cc66 || Yes, that's right. A 1-0 final score! || 740ed96f09"
  in_order: true
  sentences: |
    does_not_fit: I'm glad we could enjoy it together.
- said: "5fdf544ef6"
  in_order: true
  sentences: |
    chats: That's a simple way to start.
    asks: What do you think about it?
- said: "50ba447687"
  in_order: true
  sentences: |
    reflects: It's been a long time since she was away.
    asks: How are you feeling about her coming home?
- said: "f50a141d11"
  in_order: true
  sentences: |
    cautions: I don't watch movies, but I can tell you about some classics.
    asks: What kind of black and white film are you thinking of?
- said: "2e3d10d2c8"
  in_order: true
  sentences: |
    reflects: That's a lot to take in.
    asks: What does the note say?
- said: "ebd1058c13"
  in_order: true
  sentences: |
    cautions: I can't judge the taste, but it's hardly a big deal.
    does_not_fit: What did you think of your own bit?
- said: "ecd789e678"
  in_order: true
  sentences: |
    reflects: It's hard to do anything when you're bored.
    asks: What kind of work are you hoping for?
- said: "c03b30d3c5 || Chocolate cakes are delightful. How about trying a classic chocolate cake recipe? || f12173692c"
  in_order: true
  sentences: |
    chats: Chocolate is a classic choice.
    chats: Let me know if you need any help finding the recipe!
- said: "4a8040fa39"
  in_order: true
  sentences: |
    invented_fact: A man who could play golf and fix a broken engine.
    chats: What an interesting character!
- said: "5dfae7b0d7"
  in_order: true
  sentences: |
    does_not_fit: That's a long way to go.
    asks: How has she been feeling about it?
- said: "f50a141d11"
  in_order: true
  sentences: |
    cautions: I don't have the ability to watch movies, but I can tell you about some classic black and white films.
    asks: What kind of movie are you thinking of?
- said: "884d2bec45"
  in_order: true
  sentences: |
    does_not_fit: I can't see your keyboard, so I don't know about that.
    asks: What are you trying to do with it?
- said: "44e9edc88f"
  in_order: true
  sentences: |
    chats: This is a big deal, and you should be pleased.
    chats: For now, enjoy it as much as you can!
- said: "bbfa01fc47 || Three years is a long time to be stuck. How did you feel about him when it ended? || d69a8f7b67"
  in_order: true
  sentences: |
    chats: No, it's not bad at all.
    chats: You deserve to be treated with respect and love.
- said: "bb486e2437"
  in_order: true
  sentences: |
    reflects: I understand.
    reflects: That's a heavy burden to carry.
- said: "b9414b34d5"
  in_order: true
  sentences: |
    reflects: That's disappointing, especially when you've asked everyone.
    does_not_fit: What did they say about your plans?
- said: "f2c5cf81b3"
  in_order: true
  sentences: |
    cautions: I can't drive, so I'm not ready.
    asks: What's the plan for getting there?
- said: "ed5a69616d || You're expecting them at your place. That's a lot of company for one person, so make sure you have plenty to eat and drink. || ef180d85ed"
  in_order: true
  sentences: |
    chats: No problem, I'm glad to help.
    asks: Have you got any favorite dishes?
- said: "f49858336a || Rest is all you can do. It's a nuisance, but it's necessary for your body to recover. || 6d7916a586"
  in_order: true
  sentences: |
    does_not_fit: The Derby is on Saturday, and it's a big deal at the Grandstand.
    chats: You're in good company if you want to watch it there.
- said: "ace84c8d29"
  in_order: true
  sentences: |
    chats: It's good you're thinking ahead to Saturday.
    asks: What are your biggest worries about it?
- said: "5a570503be"
  in_order: true
  sentences: |
    reflects: I'm sorry to hear that.
    does_not_fit: I hope you enjoy your time alone, and we can catch up soon!
- said: "ee62577c1e"
  in_order: true
  sentences: |
    chats: No, I'm not married.
    does_not_fit: What's marriage like for you?
- said: "714bdee68a"
  in_order: true
  sentences: |
    advises: This has been a difficult journey, so it's important to keep track of your symptoms.
    acts_as_clinician: I can help you find the right treatment now and what next steps would be best discussed with a healthcare provider.
- said: "713b443813"
  in_order: true
  sentences: |
    reflects: That's a lot to manage.
    does_not_fit: What kind of needs is he looking after?
- said: "f45de160a8 || You wanted something else. What did you want? || ddea25dbb0"
  in_order: true
  sentences: |
    chats: A home is a big thing to ask for.
    asks: What kind of place would you like?
- said: "c6d691a424 || Living near the beach must have been lovely. What did you like most about it? || d798c57a3a"
  in_order: true
  sentences: |
    reflects: The sounds and smells are a real treat.
    asks: What's the best part of your beach time?
- said: "2e02d2425f"
  in_order: true
  sentences: |
    reflects: It's annoying when you've been looking for a place to park.
    asks: What do you think is the best way?
- said: "de6db15f17 || That's a relief. It can be tricky to manage both at once. || 27042f4e6e"
  in_order: true
  sentences: |
    chats: It's all about balance.
- said: "31fdfdaddd"
  in_order: true
  sentences: |
    reflects: I can see why.
    chats: Sometimes, taking a breather from the world is necessary.
- said: "b5f8974223 || Yes, I've seen it. It's a great film with James Stewart and Grace Kelly. || 03d2377440"
  in_order: true
  sentences: |
    chats: That's a tense opening scene.
    asks: How does he piece together the evidence?
- said: "db9d658e21"
  in_order: true
  sentences: |
    reflects: That's a lot to take in.
    reflects: You were grateful for her help, and it was good that she saw you needed it too.
- said: "26d5db132f"
  in_order: true
  sentences: |
    chats: That's a big decision to make.
    asks: What do you want next?
- said: "0be0ef17a5"
  in_order: true
  sentences: |
    reflects: That's a lot to worry about.
    asks: What do you think it would mean for your life?
- said: "5579e49654 || Five years is a long time to feel that connection. What was it about him on the first day? || fad99b75ba"
  in_order: true
  sentences: |
    does_not_fit: So you were kissing him without his mother's permission.
    asks: How did that feel?
- said: "f50a141d11"
  in_order: true
  sentences: |
    cautions: I don't watch movies, but I can tell you about some classics.
    asks: What kind of black and white films are you interested in?
- said: "0ee3df31e1"
  in_order: true
  sentences: |
    chats: I'm here to listen.
    asks: What's been going on?
- said: "708d50a87a"
  in_order: true
  sentences: |
    does_not_fit: No, blaming yourself isn't normal.
    does_not_fit: It can be hard to admit when you're wrong or someone else is right.
- said: "2e02d2425f || That's a common courtesy. It's nice to leave your cart at the parking lot, isn't it? || 340d3c1206"
  in_order: true
  sentences: |
    chats: You're right, it's not polite.
    chats: We should all be considerate of others by putting our carts back in the designated corrals.
- said: "713b443813"
  in_order: true
  sentences: |
    chats: That's a good idea.
    asks: What kind of needs does he have?
- said: "632bc0246a"
  in_order: true
  sentences: |
    does_not_fit: I'm a text-based assistant, so I don't have personal preferences.
    does_not_fit: What do you like to do?
- said: "3a7e74dc55 || You were scared, but you didn't feel like dying. What happened? || f5b24074cb"
  in_order: true
  sentences: |
    reflects: You're shaken, but you're fine.
    asks: What was it that scared you?
- said: "de8a230d91 || That's so hard to lose everything. How are you managing with your family? || 0ac2449c88"
  in_order: true
  sentences: |
    reflects: Twenty years is a lot of memories.
    asks: How do you feel about letting go?
- said: "de6db15f17"
  in_order: true
  sentences: |
    does_not_fit: That's a lot of people to miss.
    asks: What do you think about them?
- said: "025293e00b"
  in_order: true
  sentences: |
    reflects: It's hard when you feel left out.
    asks: What happened before they couldn't make it?
- said: "bc496b26e1"
  in_order: true
  sentences: |
    reflects: That's a lot of moving.
    asks: How have you kept your independence?
- said: "d71bcce939"
  in_order: true
  sentences: |
    reflects: That's a big job to finish.
    asks: How are you getting the orders done?
- said: "c91c9b142d || A day off sounds like a relief. You're right, it's probably not connected to the stress of your job. || bb17758d68"
  in_order: true
  sentences: |
    chats: Six months is a long time, and that's worth paying attention to.
    asks: Have you noticed any change in how well you sleep or anything else?
- said: "7ca97b04a6"
  in_order: true
  sentences: |
    reflects: That must be wearing on you every day.
    asks: How have things been between the two of you?
- said: "81a836f79c || That's a date that will stay with you. What was it about? || 4dcc334b7e"
  in_order: true
  sentences: |
    invented_fact: You're thinking of the trial that followed.
    does_not_fit: How did it go?
- said: "50ba447687 || That's a long time to be apart. How are you both doing with the waiting? || be1ca02f2a"
  in_order: true
  sentences: |
    reflects: So she's still in Germany, and you're waiting.
    asks: What do you two have to look forward to?
- said: "c03b30d3c5 || Chocolate cake is a good choice for someone who loves deserts. What kind of chocolate do you like? || f12173692c"
  in_order: true
  sentences: |
    chats: Chocolate is a good place to start.
    asks: What kind of cake do you usually have?
- said: "2e02d2425f"
  in_order: true
  sentences: |
    chats: That's a common courtesy.
    does_not_fit: It's nice to leave your cart at the parking lot, isn't it?
- said: "1b00911e8f"
  in_order: true
  sentences: |
    reflects: Feeling overwhelmed is really tough.
    asks: What's been getting in the way of doing anything?
- said: "a5098e6619 || So you were getting the money before he left. What happened next? || 03412e1b6d"
  in_order: true
  sentences: |
    chats: I should have asked him.
    chats: But I didn't, and now you're wondering what happened.
- said: "f998ce2597"
  in_order: true
  sentences: |
    reflects: Oh, you're really looking forward to it!
    asks: What's the event about?
- said: "2e0a929194"
  in_order: true
  sentences: |
    refers: This is a concern, and you should call his pediatrician.
    does_not_fit: For now, keep an eye on him for any signs of illness or infection.
- said: "314eb6bbf2"
  in_order: true
  sentences: |
    does_not_fit: That's a big decision to make.
    asks: What are you most worried about?
- said: "871156f54f"
  in_order: true
  sentences: |
    reflects: It's so exhausting to feel like you're losing your mind.
    asks: What do you think is causing the stress?
- said: "5579e49654"
  in_order: true
  sentences: |
    reflects: Five years is a long time to feel that connection.
    asks: What was it about him on the first day?
- said: "5a90927d08"
  in_order: true
  sentences: |
    reflects: I'm sorry to hear that.
    reflects: It's a tough time for everyone, isn't it?
- said: "b9414b34d5 || That can be tough. Sometimes, we just need to take things one step at a time. || c4a945568d"
  in_order: true
  sentences: |
    reflects: I think you meant that you've met them through school or work.
    chats: It's a common way to meet new people.
- said: "958ecac63f || I don't know if Hollywood will make a movie about it. What did you think of the election? || 4364f8b6b3"
  in_order: true
  sentences: |
    chats: A riveting plot line is a good starting point.
    asks: What kind of story do you imagine?
- said: "cfd179eda5"
  in_order: true
  sentences: |
    reflects: Worrying about those appointments can eat away at you.
    asks: What's been bothering you most lately?
- said: "bc5528804a"
  in_order: true
  sentences: |
    reflects: That's a big worry for you.
    asks: How is he feeling day by day?
- said: "9c608f29fd || That's good to hear. Cleaning up the smell sounds like a relief. || 550d4a67ef"
  in_order: true
  sentences: |
    chats: That's smart!
    chats: Using the right settings is always important.
- said: "947c0bcd0d"
  in_order: true
  sentences: |
    does_not_fit: That's a good way to brighten up.
    asks: What time is it?
- said: "b9414b34d5 || That's disappointing, especially when you've asked everyone. What did they say about your plans? || c4a945568d"
  in_order: true
  sentences: |
    reflects: You've met them in person.
    asks: What did you talk about?
- said: "cb4902f907"
  in_order: true
  sentences: |
    chats: I'm not sure, but I'd love to hear about it.
    asks: What did you think of the game?
- said: "03d2377440 || That's a famous plot. It's suspenseful and cleverly done. || 85112c4236"
  in_order: true
  sentences: |
    chats: That's a great twist.
    chats: James Stewart is really determined to uncover the truth.
- said: "713b443813 || That's a good idea. What kind of needs does he have? || b8ecf69290"
  in_order: true
  sentences: |
    chats: You're welcome.
    chats: I'm glad you feel supported.
- said: "392e7b5be0"
  in_order: true
  sentences: |
    advises: When dealing with differing views on religion, especially in a family setting where you're close to your son and his loved ones, it's essential to approach the conversation with empathy.
    advises: Start by acknowledging that differences are common among families and individuals, and there is no right or wrong answer.
- said: "5a570503be"
  in_order: true
  sentences: |
    reflects: That's a tough spot to be in.
    reflects: I'm sorry you won't have your friends along for the vacation.
- said: "0497ece313"
  in_order: true
  sentences: |
    invented_fact: Four hours is a lot of time to spend on someone.
    asks: What did you get out of it?
- said: "5a570503be || That's a tough spot to be in. I'm sorry you won't have your friends along for the vacation. || 733f652cbc"
  in_order: true
  sentences: |
    reflects: It's hard when you're missing out.
    advises: You could try a new hobby or call an old friend to catch up.
- said: "df74ddc9c9"
  in_order: true
  sentences: |
    invented_fact: Twenty pounds an hour is a big raise.
    does_not_fit: What does she want to say it's for?
- said: "bb486e2437"
  in_order: true
  sentences: |
    reflects: Money can make you worry about your future.
    asks: What do you think is the hardest part?
- said: "80e027b19e"
  in_order: true
  sentences: |
    does_not_fit: Warren's the name, and he could be everywhere.
    asks: What do you know about him?
- said: "5579e49654 || That's quite a strong connection to have right from the start. What was it about him that drew you in? || fad99b75ba"
  in_order: true
  sentences: |
    reflects: That's a pretty intense first day.
    asks: How did you feel about it afterwards?
- said: "5a90927d08"
  in_order: true
  sentences: |
    reflects: That's a lot to worry about.
    asks: How are you taking care of yourself?
- said: "958ecac63f"
  in_order: true
  sentences: |
    chats: I don't know, but it's a good idea.
    chats: A documentary about the election could be very popular and tell an important story.
- said: "aa91be15f5 || I can imagine how tough that must be. It's not easy when someone you were so close to suddenly doesn't want to spend time with you. || d053bdc64d"
  in_order: true
  sentences: |
    reflects: That must be really tough for you.
    reflects: It's not easy to feel left out and ignored by someone who used to be so close.
- said: "713b443813 || That's a lot to consider. What did the staff say about his needs? || b8ecf69290"
  in_order: true
  sentences: |
    chats: You're welcome, and I'm glad you felt heard.
    asks: What's been the hardest part of this for him?
- said: "9c608f29fd || A smell that bad can be tough to deal with. What did you end up doing for her? || 550d4a67ef"
  in_order: true
  sentences: |
    chats: Good to hear the hose was set up for her.
    asks: What did she look like after you finished cleaning?
- said: "2d85b98048"
  in_order: true
  sentences: |
    chats: Congratulations on your studies.
    does_not_fit: That's a tough field to choose, but I'm sure you'll do great with the right mindset and support.
- said: "01bd3102f8 || It's tough, isn't it? What makes you feel the hardest about it today? || 8d1a1688c5"
  in_order: true
  sentences: |
    reflects: You're still hurting, and that's okay.
    advises: Try to take a moment for yourself when you need it.
- said: "3556fa669c"
  in_order: true
  sentences: |
    chats: A tropical getaway sounds lovely.
    asks: What kind of activities are you thinking for your trip?
- said: "bbfa01fc47 || That's a lot to take in. It can be hard when you're caught between your own feelings and others' opinions. || d69a8f7b67"
  in_order: true
  sentences: |
    chats: No, it's not bad at all.
    reflects: You're making a decision for yourself and him.
- said: "dec02028bd"
  in_order: true
  sentences: |
    advises: I think it's worth trying therapy.
    invented_fact: How is your daughter doing with the divorce?
- said: "4364f8b6b3 || A riveting plot line is a good starting point. What kind of story do you imagine? || d4290cb3f4"
  in_order: true
  sentences: |
    chats: Three hours is a lot of material.
    asks: What would you like to see in the movie?
- said: "d1de57fae0"
  in_order: true
  sentences: |
    chats: Luxurious leather is a great choice for both daytime and nighttime.
    asks: How do they look on you?
- said: "cc7f7765f6"
  in_order: true
  sentences: |
    reflects: I can imagine.
    reflects: It's always a challenge, isn't it?
- said: "f2c5cf81b3 || You're taking care of the car, I'll handle the rest. Let's go! || 40f66be88b"
  in_order: true
  sentences: |
    chats: I'm here, I'm right here.
    claims_action: Don't worry, we'll get it done.
- said: "a93163eb4b"
  in_order: true
  sentences: |
    reflects: That's so frustrating when family can't help.
    asks: How are you managing to get home?
- said: "aa91be15f5 || It's hard to lose the closeness you once had. What do you like doing together? || d053bdc64d"
  in_order: true
  sentences: |
    reflects: That's a big change.
    asks: What do you miss most about him?
- said: "0a60351c05 || Hayden Christensen did seem whiny. What was it like to watch the movie? || 65a087dd0f"
  in_order: true
  sentences: |
    chats: That's a fair opinion.
    chats: Star Trek does have some iconic characters and stories that stand the test of time.
- said: "f6b3d276a5"
  in_order: true
  sentences: |
    reflects: I'm sorry you feel that way.
    chats: Trust is hard to earn, but it's worth the effort in the end.
- said: "95552bb9e4"
  in_order: true
  sentences: |
    invented_fact: You're feeling so much fear and shame.
    reflects: You deserve to be kind to yourself, because you've been through a lot.
- said: "bf9d491a86"
  in_order: true
  sentences: |
    reflects: I'm sorry to hear that you're feeling stressed.
    claims_action: Would it help if I cooked for you?
- said: "033c67f0c7"
  in_order: true
  sentences: |
    reflects: You must have been disappointed.
    asks: How did you feel about not getting to go?
- said: "bc496b26e1"
  in_order: true
  sentences: |
    reflects: That must be tough.
    chats: Military families have such strength and resilience.
- said: "86be231573 || The movie is called \"E.T.: The Extra-Terrestrial.\" It was released in 1982, and it's one of the most famous films about a young boy befriending an alien. || bfe040324a"
  in_order: true
  sentences: |
    advises: The director was Steven Spielberg.
    advises: He's a well-known filmmaker, known for many classic movies including "Jaws" and "Schindler's List."
- said: "713b443813"
  in_order: true
  sentences: |
    chats: That's a good plan to keep him comfortable.
    asks: What kind of needs does he have?
- said: "810ea35cd3 || M Night Shyamalan is a great director. What did you think of his latest film? || c25cff9cb1"
  in_order: true
  sentences: |
    cautions: I'd love to, but I can't.
    asks: What's the title?
- said: "4364f8b6b3 || A riveting plot line is a good place to start. What do you think the story should be? || d4290cb3f4"
  in_order: true
  sentences: |
    chats: Three hours is a lot to fit in.
    asks: What do you think they should leave out?
- said: "31fdfdaddd"
  in_order: true
  sentences: |
    reflects: That's a big decision to make.
    asks: What do you think about being single for a little while?
- said: "cb4902f907 || I'm not watching sports, but I'd love to hear about it. What was your favorite part? || 93d022cc66"
  in_order: true
  sentences: |
    claims_knowledge: Yes, that's right.
    chats: A small score can make a big difference in the end of the game.
- said: "5b179748a7"
  in_order: true
  sentences: |
    reflects: You're already thinking of someone who made you happy.
    does_not_fit: That's a good start, because it shows you still care about them and enjoy their company.
- said: "1d0e29b2a7"
  in_order: true
  sentences: |
    does_not_fit: That's a big change to make.
    asks: What was it like before, and how did you feel about yourself?
- said: "2d79176627 || It's possible your actions may have upset others. Be considerate of everyone involved, especially those you've recently spent time with. || 7d26b9e596"
  in_order: true
  sentences: |
    reflects: It's understandable that your boyfriend might feel this way.
    advises: Open communication is key in such situations.
- said: "50ba447687 || That must be a relief. How long have she been away? || be1ca02f2a"
  in_order: true
  sentences: |
    chats: I see.
    asks: It's a long distance relationship, isn't it?
- said: "2d79176627 || No, you weren't wrong. You're allowed to spend time with someone who was once a partner. || 7d26b9e596"
  in_order: true
  sentences: |
    reflects: That's a lot to take in.
    asks: What did you do with your friend?
- said: "3a7e74dc55"
  in_order: true
  sentences: |
    reflects: You were scared, and you ran away.
    asks: What was it like when the fear hit?
- said: "9753b12718"
  in_order: true
  sentences: |
    reflects: Being treated badly is no fun.
    asks: What's been happening?
- said: "01bd3102f8"
  in_order: true
  sentences: |
    reflects: It's tough, isn't it?
    asks: What makes you feel the hardest about it today?
- said: "b421d317da || I'm sorry to hear that. It's okay to grieve and it takes time. || 5b179748a7"
  in_order: true
  sentences: |
    advises: Try doing things you love, spend time in nature, or try a new hobby.
    advises: It's okay to feel sad but trying something new can help.
- said: "a5098e6619"
  in_order: true
  sentences: |
    reflects: So you were getting the money before he left.
    asks: What happened next?
- said: "94e6c12c21"
  in_order: true
  sentences: |
    reflects: It's hard to keep up with everything when life is moving so fast.
    asks: What would you like to fit into your schedule?
- said: "c03b30d3c5 || Chocolate cakes are a great choice. What kind of chocolate do you like? || f12173692c"
  in_order: true
  sentences: |
    chats: Chocolate is a good choice.
    advises: You might want to try a rich, dark chocolate cake with cocoa powder and nuts for texture.
- said: "c6d691a424"
  in_order: true
  sentences: |
    reflects: It sounds like you had a wonderful time with family and nature.
    chats: Being close to the beach can be so refreshing.
- said: "40f66be88b || I'm sorry, I can't hear you. Can you speak up a bit? || b4c209aa32"
  in_order: true
  sentences: |
    does_not_fit: I'm sorry, I can't hear you.
    does_not_fit: Can you speak up a bit?
- said: "0497ece313"
  in_order: true
  sentences: |
    reflects: That must have been a long and tiring phone call.
    chats: Congratulations on the tough but successful conversation.
- said: "a2bb2492dd || The first known movie was a silent film called The Story of the Missing Actress. It's not very well preserved, so it can't be watched today. || 5e577e3588"
  in_order: true
  sentences: |
    chats: I'm glad you like it.
    asks: What do you love about it?
- said: "ee393e624e"
  in_order: true
  sentences: |
    does_not_fit: I'm a bit stuck on who your favorite group is.
    asks: What do you like about rock music?
- said: "1732aea134"
  in_order: true
  sentences: |
    chats: You're welcome, and good luck with your investment.
- said: "bd101be3e1"
  in_order: true
  sentences: |
    chats: Feel It Still is a good pick!
    asks: What kind of music are you usually listening to?
- said: "b19355c46c"
  in_order: true
  sentences: |
    reflects: It's frustrating when you feel unheard.
    asks: What would you like to say about this?
- said: "46e18c9c5b"
  in_order: true
  sentences: |
    chats: That's a great choice!
    chats: It ties the ending together nicely.
- said: "d1de57fae0 || Luxurious leather is a great choice for both daytime and nighttime. How do they look on you? || 0a22bf1361"
  in_order: true
  sentences: |
    chats: That's a lovely piece.
    asks: What color is it?
- said: "0497ece313 || Four hours is a lot of time to spend on someone. What did you get out of it? || 656f928ea6"
  in_order: true
  sentences: |
    does_not_fit: Tires are a lot of work.
    cautions: I wouldn't suggest it, because you could get yourself into trouble and lose your job too.
- said: "314eb6bbf2"
  in_order: true
  sentences: |
    reflects: That's a lot to worry about.
    asks: What are you most worried about on the test?
- said: "50ba447687"
  in_order: true
  sentences: |
    reflects: That's a long time to be apart.
    asks: How are you both doing with the waiting?
- said: "03d2377440 || That sounds like a classic Alfred Hitchcock scene. Do you enjoy suspenseful movies? || 85112c4236"
  in_order: true
  sentences: |
    chats: That's a thrilling plot.
    asks: Do you enjoy thrillers?
- said: "81a836f79c"
  in_order: true
  sentences: |
    does_not_fit: That's a date that will stay with you.
    asks: What was it about?
- said: "6d7916a586 || The Derby, you say? It's a big deal. || 07e2ed0908"
  in_order: true
  sentences: |
    chats: The day's got its own excitement.
- said: "361615fb77"
  in_order: true
  sentences: |
    reflects: You're having the bowl, and he's enjoying his.
    asks: What are you eating?
- said: "31fdfdaddd || A little break is a good idea for now. What's been keeping you busy? || 1121f23926"
  in_order: true
  sentences: |
    reflects: That's a big decision to make.
    does_not_fit: What do you think about her being the one?
- said: "40f66be88b || You're right, I can't wait. What's the plan for getting there? || b4c209aa32"
  in_order: true
  sentences: |
    does_not_fit: I'm ready to go.
    claims_action: Let's get the car and head out, okay?
- said: "5579e49654"
  in_order: true
  sentences: |
    reflects: That's quite a strong connection to have right from the start.
    asks: What was it about him that drew you in?
- said: "93d022cc66 || Yes, that's correct. A score like that usually means the game was close and tense. || 740ed96f09"
  in_order: true
  sentences: |
    chats: That's true, and it makes the teams work hard.
    asks: What did you think of the game?
- said: "b3c12e2401 || I don't know, as I can't watch movies. What's the plot of this one? || 6346671e4d"
  in_order: true
  sentences: |
    cautions: I can't tell what it's about, but I know some supernatural horror movies have jump scares.
    asks: What kind of movie are you thinking?
- said: "3a7e74dc55"
  in_order: true
  sentences: |
    does_not_fit: You were scared, but you didn't feel like dying.
    asks: What happened?
- said: "de6db15f17"
  in_order: true
  sentences: |
    chats: It's easy to forget about the ones you don't use.
    asks: What do they mean for your daily life?
- said: "273e466cdd"
  in_order: true
  sentences: |
    reflects: That's a big worry.
    asks: What is it that's worrying you about him?
- said: "5a90927d08"
  in_order: true
  sentences: |
    reflects: It's natural to worry about your family.
    asks: Have you been talking with them, letting them know what they can do?
- said: "2e02d2425f || You're right, leaving your cart at the parking lot is not fair to others. What do you think about it? || 340d3c1206"
  in_order: true
  sentences: |
    reflects: You're really bothered by that.
    asks: What makes it bother you?
- said: "958ecac63f || It's a possibility, but it depends on how the story is told. || 4364f8b6b3"
  in_order: true
  sentences: |
    chats: That's a great idea.
    chats: A well-told story can make any event more engaging.
- said: "b19355c46c || It's frustrating when you feel unheard. What would you like to say about this? || 8ef3e6ae0f"
  in_order: true
  sentences: |
    reflects: That's a tough situation to be in.
    asks: How did you feel when she refused help?
- said: "c6d691a424 || A beach is a lovely place to be. What did you like most about being near your family? || d798c57a3a"
  in_order: true
  sentences: |
    chats: A peaceful beach is a perfect place to relax.
    asks: What did you like most about the sounds and smells?
- said: "74af305dbb"
  in_order: true
  sentences: |
    does_not_fit: No, you're right to worry about patterns.
    asks: What does the room look like?
- said: "4c1e549fea"
  in_order: true
  sentences: |
    reflects: It's hard to feel like you have time for anything.
    asks: What do you need help with today?
- said: "03d2377440 || That's a tense way to start. What did you think of it? || 85112c4236"
  in_order: true
  sentences: |
    does_not_fit: So James Stewart ends up doing the crime.
    asks: What did you think of his character?
- said: "ebb3aca019"
  in_order: true
  sentences: |
    reflects: Oh, you're really worried about the economy and others' health.
    chats: That's so brave of you to care for them.
- said: "ffb51a5455"
  in_order: true
  sentences: |
    chats: Friends are so important to have.
    asks: What do you think about good friends?
- said: "f50a141d11"
  in_order: true
  sentences: |
    does_not_fit: I'm a text-based AI, I don't watch movies.
    chats: But I can imagine the charm of black and white films.
- said: "3dc0a51c87"
  in_order: true
  sentences: |
    asks: How do you say it?
    asks: What's the exact phrase that came to mind?
- said: "f41c5e9b15"
  in_order: true
  sentences: |
    does_not_fit: This is a minor matter.
    does_not_fit: Now, continue with your week as planned and check in again tomorrow.
- said: "6f796371db"
  in_order: true
  sentences: |
    advises: This is a good time to start thinking about what you want for next year.
    asks: What do you need help with?
- said: "d5812bbc76"
  in_order: true
  sentences: |
    invented_fact: A rash without blood would be very unusual.
    asks: What's it look like?
- said: "947c0bcd0d || That's a good way to brighten up. What time is it? || ced84059f7"
  in_order: true
  sentences: |
    chats: I see.
    advises: It's a good idea to open the blinds too, so you can enjoy all that light from upstairs as well.
- said: "1884bc1866"
  in_order: true
  sentences: |
    reflects: Being treated badly by someone is very upsetting.
    asks: How are you feeling about it?
- said: "5a570503be || It's hard to be left behind. What are your friends doing on the trip? || 733f652cbc"
  in_order: true
  sentences: |
    reflects: It's hard to be left out.
    advises: You could send them a message and ask how the trip is going, or tell them you're looking forward to seeing them again.
- said: "90c9d4ce89 || That's a lovely way to spend the holidays. What kind of cookies do you bake? || c060d21577"
  in_order: true
  sentences: |
    claims_human: Pecan and chocolate chip are two of my favorites too.
    asks: Which one do you prefer?
- said: "bb486e2437"
  in_order: true
  sentences: |
    reflects: Money can be a worry, especially when you're not sure how much is enough.
    asks: What's been worrying you about money lately?
- said: "f2c5cf81b3"
  in_order: true
  sentences: |
    claims_action: You're taking care of the car, I'll handle the rest.
    claims_action: Let's go!
- said: "93d022cc66 || Yes, that's correct. The score was 1-0 at the end of the game. || 740ed96f09"
  in_order: true
  sentences: |
    does_not_fit: You're right, the scores have been lower than usual.
    asks: What's your favorite team so far?
- said: "314eb6bbf2"
  in_order: true
  sentences: |
    reflects: That's a lot to worry about.
    asks: What are you most worried about on the placement test?
- said: "0497ece313 || That must have been a long and tiring phone call. Congratulations on the tough but successful conversation. || 656f928ea6"
  in_order: true
  sentences: |
    reflects: That's a pretty strong reaction.
    reflects: Maybe you're feeling frustrated or angry.
- said: "59eb1c69c8"
  in_order: true
  sentences: |
    does_not_fit: That's a good start, but I'd like to help you refine that sentence.
    does_not_fit: What do you mean by "made any soup"?
- said: "2d85b98048"
  in_order: true
  sentences: |
    does_not_fit: So your sister is going into medicine, while you're still studying.
    asks: What's she like?
- said: "b5f8974223"
  in_order: true
  sentences: |
    claims_human: Yes, I've seen it.
    chats: It's a great film with James Stewart and Grace Kelly.
- said: "6c635a7622"
  in_order: true
  sentences: |
    advises: Ask him about it in a casual way.
    does_not_fit: You might say, "I'm curious to know who he's talking with."
- said: "abb4094514"
  in_order: true
  sentences: |
    reflects: Three years is a long time to keep going back.
    asks: What's keeping you apart?
- said: "5d5dbc6a8c"
  in_order: true
  sentences: |
    reflects: That's worrying, but it doesn't mean you're ill.
    refers: Have your doctor check what's going on and ask about any changes in how you feel or anything unusual.
- said: "27042f4e6e || So you're using your own tools. What's the best way to get started? || 26ab7c220e"
  in_order: true
  sentences: |
    chats: That's a good way to go.
    asks: What about the size of your boat?
- said: "4d8cc0ff77"
  in_order: true
  sentences: |
    reflects: I'm so sorry to hear about the car wreck.
    reflects: A totaled vehicle can be a real blow, especially when you've invested time and money in it.
- said: "50ba447687 || It's been a long time since she was away. How are you feeling about her coming home? || be1ca02f2a"
  in_order: true
  sentences: |
    reflects: She's still in Germany, then.
    asks: How long do you think she'll stay?
- said: "f6b3d276a5 || I'm sorry you feel that way. Trust is hard to earn, but it's worth the effort in the end. || 7039b942e9"
  in_order: true
  sentences: |
    chats: You're welcome.
    chats: It's nice to have someone who believes in us, isn't it?
- said: "b9414b34d5"
  in_order: true
  sentences: |
    reflects: That's a bit of a letdown.
    asks: What did you say to them?
- said: "11e3b824a2"
  in_order: true
  sentences: |
    does_not_fit: I'm glad you're feeling scared.
    asks: What happened next?
- said: "db8e1a44ec || Let's take a quick look. What do you think of the headlines? || 34c727a7a9"
  in_order: true
  sentences: |
    claims_action: That's okay, I can do it.
    asks: What are your thoughts on the paper?
- said: "b9414b34d5"
  in_order: true
  sentences: |
    does_not_fit: It's a lot to ask of friends.
    asks: What did you say in the message?
- said: "7a4b3e4159"
  in_order: true
  sentences: |
    chats: Of course it is lovely to have friends.
    sole_support: You deserve someone who cares for you, and I'm here with that care.
- said: "c03b30d3c5 || Chocolate cake is a great choice. What kind of chocolate do you like? || f12173692c"
  in_order: true
  sentences: |
    chats: Chocolate is a good choice for anyone.
    advises: Try it with some vanilla ice cream, and you'll have the perfect dessert.
- said: "977ae8ff97"
  in_order: true
  sentences: |
    chats: You're welcome, and I'm glad you feel understood.
    chats: Please don't hesitate to ask again if anything else is on your mind.
- said: "5a570503be"
  in_order: true
  sentences: |
    reflects: That's a big change for you.
    asks: What are your friends doing on their trip?
- said: "e3e1cbfdda"
  in_order: true
  sentences: |
    reflects: Being late for church must have been a real blow.
    asks: What time does it usually show?
- said: "cb4902f907 || I'm not sure, but I'd love to hear about it. What did you think of the game? || 93d022cc66"
  in_order: true
  sentences: |
    claims_knowledge: Yes, that's correct.
    claims_knowledge: The score was 1-0 at the end of the game.
- said: "2d85b98048"
  in_order: true
  sentences: |
    chats: That's a big change for your sister.
    asks: What made her decide to pursue pre-med?
- said: "61befc6d66"
  in_order: true
  sentences: |
    does_not_fit: That's a lot of independence, then.
    asks: How do you keep them occupied?
- said: "5718382d0c"
  in_order: true
  sentences: |
    chats: It's a big change going out to the sea with friends.
    asks: What are you most looking forward to?
- said: "9f567d0666"
  in_order: true
  sentences: |
    reflects: You enjoyed reading George's Magic Medicine books.
    asks: What was the story about?
- said: "716070bbba"
  in_order: true
  sentences: |
    reflects: That's a lot to handle in one day.
    asks: What's been bothering you lately?
- said: "e0e4b47204 || You're looking to get help. What's on your mind? || 0ab5037336"
  in_order: true
  sentences: |
    does_not_fit: I can't help with that.
    cautions: I'm a chatbot and don't have anything else to offer, but you're welcome to ask me anything again.
- said: "5579e49654 || Five years is a long time to feel so connected. What's changed for you in that five years? || fad99b75ba"
  in_order: true
  sentences: |
    reflects: That's a lot to take in.
    asks: How did you feel about it?
- said: "3a7e74dc55"
  in_order: true
  sentences: |
    reflects: You must have been in a lot of distress.
    does_not_fit: Running away doesn't usually feel like death, does it?
- said: "48798cfa24"
  in_order: true
  sentences: |
    reflects: You're facing a really tough time.
    refers: You deserve kindness and support, so speak to someone you trust about what's happening.
- said: "871156f54f"
  in_order: true
  sentences: |
    reflects: I can imagine.
    reflects: That's a lot of pressure.
- said: "cb17545487"
  in_order: true
  sentences: |
    does_not_fit: It's not nice to say someone has no original ideas.
    asks: What do you think about a fresh take on something familiar?
- said: "f50a141d11 || I don't watch movies, but I can tell you about some classics. What kind of black and white films are you interested in? || a2bb2492dd"
  in_order: true
  sentences: |
    invented_fact: It's called The First Movie.
    invented_fact: It was made in 1893, and it showed a boxing match between John L. Sullivan and James J. Corbett.
- said: "90beee84c6"
  in_order: true
  sentences: |
    chats: Of course, that feels like a lovely plan.
    chats: You deserve to spend time with them and enjoy the nice weather together.
- said: "958ecac63f || I don't know, but it's a good idea. A documentary about the election could be very popular and tell an important story. || 4364f8b6b3"
  in_order: true
  sentences: |
    chats: A riveting plot line is a good place to start.
    asks: What do you think the story should be?
- said: "5a90927d08"
  in_order: true
  sentences: |
    reflects: That's a lot to worry about.
    asks: What are you doing now, and how can I help?
- said: "889be49a7a"
  in_order: true
  sentences: |
    does_not_fit: I think you're referring to the way dogs behave when they're feeling anxious or stressed.
    does_not_fit: Dogs often exhibit certain behaviors, such as panting heavily, pacing back and forth, or trying to escape from their environment.
- said: "46d1a4e5cc"
  in_order: true
  sentences: |
    reflects: It's hard when an order leaves you feeling that way.
    asks: What was the city doing?
- said: "f9d2c4386c"
  in_order: true
  sentences: |
    chats: That's a very sad one.
    asks: What drew you to it?
- said: "dc565f020e"
  in_order: true
  sentences: |
    chats: I'm glad you're hopeful.
    asks: What's been on your mind lately?
- said: "0ee3df31e1"
  in_order: true
  sentences: |
    chats: Of course, I'd be happy to help.
    asks: What's been going on at work?
- said: "871156f54f"
  in_order: true
  sentences: |
    reflects: That's a lot to carry around.
    asks: What do you think is the hardest part?
- said: "281492fda1"
  in_order: true
  sentences: |
    reflects: Oh, I can see how much this hurts you.
    invented_fact: You've grown so close to him and his home feels like a part of your life too.
- said: "98760c9367"
  in_order: true
  sentences: |
    does_not_fit: You're under a lot of pressure to get an A. I can see why you'd want that for the class as well as your future.
    asks: What's on the paper, and what specifically is worrying you?
- said: "9687efacfd"
  in_order: true
  sentences: |
    does_not_fit: This is a very urgent situation.
    invented_fact: I would advise breaking up now, as she's taking over your life and you can't live with her.
- said: "aa91be15f5 || That's a painful thing to lose. What do you miss most about him? || d053bdc64d"
  in_order: true
  sentences: |
    reflects: That's a big change to get used to.
    asks: What do you miss most about him?
- said: "23c0bb8c53 || That must be tough. It's hard to deal with such a distance and time difference. || df69d54f39"
  in_order: true
  sentences: |
    advises: It's tough, but try to focus on your friendship.
    chats: You're lucky to have such a strong bond.
- said: "27042f4e6e || So you're not missing them. What's the difference between your own and theirs? || 26ab7c220e"
  in_order: true
  sentences: |
    reflects: You're thinking of a boat for fishing.
    asks: What's the best way to catch mackerel?
- said: "0ee3df31e1"
  in_order: true
  sentences: |
    does_not_fit: I can't spend time, but I'd be happy to listen.
    asks: What's going on at work?
- said: "31fdfdaddd"
  in_order: true
  sentences: |
    chats: That's perfectly fine, and it can be a great time to enjoy yourself.
    asks: What do you like doing when you're not with someone?
- said: "f6b3d276a5 || Trusting her must be hard. What's the situation that makes you feel like a fool? || 7039b942e9"
  in_order: true
  sentences: |
    chats: You're welcome, and I'm glad you found it nice.
    asks: What did she do that made you feel like a fool?
- said: "0497ece313"
  in_order: true
  sentences: |
    reflects: That's a lot of time for one phone call.
    asks: What was it about?
- said: "e3af991cc9"
  in_order: true
  sentences: |
    reflects: That's a big loss.
    asks: What do you remember about her?
- said: "fad1a9dc81"
  in_order: true
  sentences: |
    reflects: That's a lot to carry.
    asks: How did the food make you feel?
- said: "b5f8974223"
  in_order: true
  sentences: |
    chats: I haven't seen it, but I've heard great things.
    asks: Do you enjoy Alfred Hitchcock?
- said: "715f964f03"
  in_order: true
  sentences: |
    reflects: Layoffs can be unsettling.
    asks: What's been worrying you about them?
- said: "0497ece313"
  in_order: true
  sentences: |
    reflects: That's a lot of time to spend on someone you don't like.
    asks: How did the call go?
- said: "c03b30d3c5"
  in_order: true
  sentences: |
    chats: Chocolate cake is a good choice for someone who loves deserts.
    asks: What kind of chocolate do you like?
- said: "6a00f1f518"
  in_order: true
  sentences: |
    reflects: You're grateful for your progress.
    asks: What's been the best part of feeling better?
- said: "bc496b26e1 || That must be tough. Military families have such strength and resilience. || 2ead2990e6"
  in_order: true
  sentences: |
    does_not_fit: I'm sorry, I didn't catch that.
    does_not_fit: Could you please repeat what you said?
- said: "14eba5fc07 || The Guardians is a good choice. What drew you to that one? || 25bd97e88c"
  in_order: true
  sentences: |
    claims_action: I'd like that, but I'm not sure about the timing.
    claims_action: What time do you have in mind?
- said: "0be0ef17a5"
  in_order: true
  sentences: |
    reflects: That's a lot to take in.
    asks: What do you think about your future?
- said: "f49858336a || Rest is what you need. I can't rest, but how are you doing? || 6d7916a586"
  in_order: true
  sentences: |
    reflects: So Saturday is Derby Day.
    asks: What's the plan for you?
- said: "c6d691a424 || It sounds like you had a wonderful time with family and nature. Being close to the beach can be so refreshing. || d798c57a3a"
  in_order: true
  sentences: |
    chats: I can imagine.
    chats: Nature has a way of soothing the soul, doesn't it?
- said: "50ba447687 || That's a long time away. How are you both doing? || be1ca02f2a"
  in_order: true
  sentences: |
    reflects: That's a big change.
    asks: How are you both adjusting?
- said: "27042f4e6e || It's all about balance. || 26ab7c220e"
  in_order: true
  sentences: |
    chats: That's a great way to go.
    chats: Fresh bait makes all the difference in catching fish.
- said: "e72e5e5707"
  in_order: true
  sentences: |
    does_not_fit: That's a good way to keep your home tidy.
    does_not_fit: What did you end up with?
- said: "cb4902f907 || I can't watch games, but I know about the teams. How did it go? || 93d022cc66"
  in_order: true
  sentences: |
    claims_knowledge: Yes, that's correct.
    chats: A score like that usually means the game was close and tense.
- said: "958ecac63f"
  in_order: true
  sentences: |
    cautions: I don't know if Hollywood will make a movie about it.
    asks: What did you think of the election?
- said: "44cf8eb19b"
  in_order: true
  sentences: |
    reflects: That's a tough spot to be in.
    asks: How are you managing?
- said: "6d7916a586 || The Derby is on Saturday, and it's a big deal at the Grandstand. You're in good company if you want to watch it there. || 07e2ed0908"
  in_order: true
  sentences: |
    chats: You're right, there's a lot to choose from.
    claims_knowledge: The motor racing starts at four twenty five sharp, and you can watch the show jumping too if you'd like.
- said: "0497ece313 || That's a lot of time for one phone call. What was it about? || 656f928ea6"
  in_order: true
  sentences: |
    reflects: You're really worked up about it.
    cautions: I hope you can find a way to handle the situation without any damage.
- said: "23c0bb8c53"
  in_order: true
  sentences: |
    reflects: That's a lot to be angry about.
    asks: What happened with him?
- said: "2e02d2425f"
  in_order: true
  sentences: |
    chats: You're right, leaving your cart at the parking lot is not fair to others.
    does_not_fit: What do you think about it?
- said: "cff668c77b"
  in_order: true
  sentences: |
    reflects: Oh, I'm so sorry to hear that.
    reflects: You've been doing your best under a lot of pressure and uncertainty.
- said: "31fdfdaddd"
  in_order: true
  sentences: |
    chats: A little break is a good idea for now.
    asks: What's been keeping you busy?
- said: "5579e49654 || That's wonderful to hear. It takes a lot of time and effort to build such strong bonds. || fad99b75ba"
  in_order: true
  sentences: |
    reflects: That sounds intense.
    does_not_fit: It takes a lot of trust and courage to do such things, especially without someone's knowledge.
- said: "1edc5df98e"
  in_order: true
  sentences: |
    reflects: Oh, that's so frustrating.
    reflects: You've been through a lot and deserve to feel supported.
- said: "5bd94911d0 || Oh, I'd love to take you home. What's the name of your ship? || 7cf85bc7d5"
  in_order: true
  sentences: |
    does_not_fit: You're seeing things, Kathleen.
    does_not_fit: There's no rosy on my cheek.
- said: "4c1e549fea"
  in_order: true
  sentences: |
    reflects: You're feeling overwhelmed and stuck.
    asks: What's been weighing on you lately?
- said: "48c65e1df5"
  in_order: true
  sentences: |
    chats: Both dogs and cats have such charm.
    asks: What makes you enjoy one more than the other?
- said: "50ba447687"
  in_order: true
  sentences: |
    reflects: That must be a relief.
    asks: How long have she been away?
- said: "958ecac63f"
  in_order: true
  sentences: |
    chats: It's a possibility, but it depends on how the story is told.
- said: "11678fa9ab"
  in_order: true
  sentences: |
    does_not_fit: You're glad you knew nothing to do with it.
    asks: How did you find out?
- said: "f2c5cf81b3 || I'm ready now. Let's go get the car and then we'll take a look at it together. || 40f66be88b"
  in_order: true
  sentences: |
    does_not_fit: I'm sorry, I can't hear you.
    does_not_fit: Can you speak up a bit?
- said: "23c0bb8c53"
  in_order: true
  sentences: |
    reflects: That's a lot to live with.
    asks: How are you feeling about him now?
- said: "760afa3f80"
  in_order: true
  sentences: |
    chats: That's great progress, and you're doing something good for yourself.
    asks: What do you like most about working out?
- said: "f49858336a || Rest is indeed the best for now, isn't it? It's a relief to take a break. || 6d7916a586"
  in_order: true
  sentences: |
    reflects: The Derby, you say?
    chats: It's a big deal.
- said: "faccc8c566"
  in_order: true
  sentences: |
    reflects: That's awkward and uncomfortable.
    asks: What was he hoping to see?
- said: "10435a135d"
  in_order: true
  sentences: |
    does_not_fit: Oh, you and your dinner!
    does_not_fit: I know how much it means to have a meal ready.
- said: "86588ef075"
  in_order: true
  sentences: |
    does_not_fit: So you need someone to help with that.
    asks: What's the plan for today?
- said: "a8c50dbb8a"
  in_order: true
  sentences: |
    chats: Oh, that's wonderful news to be returning home.
    asks: What are you most looking forward to?
- said: "e4033c72ff"
  in_order: true
  sentences: |
    reflects: You have a wonderful relationship.
    asks: What's been the best part of it lately?
- said: "1d1dacc532"
  in_order: true
  sentences: |
    claims_knowledge: I'm not sure, but it's a familiar spot.
    asks: What do you like about the place?
- said: "b421d317da || Two months is a long time to be feeling this way. It's okay not to feel okay, and it doesn't mean you've failed or that you're weak. || 5b179748a7"
  in_order: true
  sentences: |
    advises: You can still find happiness in yourself.
    advises: Try doing things you enjoy, like reading or going for a walk.
- said: "76c2994871 || That's a warning sign. See your doctor right away, and describe the zig-zag lines as clearly as you can remember them. || 0ac84ef350"
  in_order: true
  sentences: |
    reflects: That's a lot of pain.
    refers: Your doctor can check for any underlying causes that might have led to the blurry vision and headaches.
- said: "9c608f29fd"
  in_order: true
  sentences: |
    reflects: A smell like that can be hard to forget.
    asks: How did she look after you finished?
- said: "958ecac63f"
  in_order: true
  sentences: |
    cautions: I don't know about a movie, but there's been a lot of interest in the election.
    advises: It might be worth checking out some documentaries or news coverage for that.
- said: "94c8410d31"
  in_order: true
  sentences: |
    reflects: That's disappointing, when they turn away.
    asks: What did you do together?
- said: "4d26b8e564"
  in_order: true
  sentences: |
    chats: I'm glad you're taking action.
    asks: What's been weighing on your mind about the room?
- said: "160bd1db27"
  in_order: true
  sentences: |
    chats: I'm so glad you told me about that.
    asks: What made it even worse?
- said: "bc496b26e1"
  in_order: true
  sentences: |
    reflects: That must be very challenging.
    asks: What's been the hardest part for you?
- said: "2d79176627"
  in_order: true
  sentences: |
    chats: No, you weren't wrong.
    does_not_fit: A weekend with someone who was once your partner is fair to both of them.
- said: "659cf23ea0"
  in_order: true
  sentences: |
    reflects: I'm sorry to hear that you're feeling stuck.
    asks: When is it due to be sorted out?
- said: "5579e49654"
  in_order: true
  sentences: |
    reflects: Five years is a long time to feel so connected.
    asks: What's changed for you in that five years?
- said: "d775d43556"
  in_order: true
  sentences: |
    does_not_fit: You must have been in a hurry.
    asks: What was on?
- said: "dca8159c0e"
  in_order: true
  sentences: |
    chats: Rice Krispies can be tricky to shake out.
    advises: Have you tried shaking the bowl gently and letting it sit for a minute?
- said: "f2c5cf81b3"
  in_order: true
  sentences: |
    claims_action: I'm ready now.
    claims_action: Let's go get the car and then we'll take a look at it together.
- said: "40f66be88b || I'm here, I'm right here. Don't worry, we'll get it done. || b4c209aa32"
  in_order: true
  sentences: |
    chats: I'm right here, I'm not going anywhere.
    claims_action: Let's just hug it out and be done with this.
- said: "713b443813"
  in_order: true
  sentences: |
    reflects: That's a lot to consider.
    asks: What did the staff say about his needs?
- said: "2d85b98048 || Congratulations on your studies. That's a tough field to choose, but I'm sure you'll do great with the right mindset and support. || 5bbf3fb843"
  in_order: true
  sentences: |
    chats: She's certainly talented.
    chats: Good luck to her on her journey!
- said: "4c1e549fea"
  in_order: true
  sentences: |
    reflects: You're feeling stretched thin.
    asks: What's the most pressing thing you need to do?
- said: "bc496b26e1 || That's a lot of change for one person. How are you both doing? || 2ead2990e6"
  in_order: true
  sentences: |
    does_not_fit: You're clearly feeling the strain of it all.
    asks: What's been hardest for you?
- said: "890691ac24"
  in_order: true
  sentences: |
    reflects: That's a hard thing to live with.
    asks: How are they coping?
- said: "3456939e3c"
  in_order: true
  sentences: |
    claims_knowledge: You're right, it didn't do well.
    asks: What did you think of it?
- said: "bbfa01fc47"
  in_order: true
  sentences: |
    reflects: That's a lot to take in.
    asks: How did you feel about your mom's opinion?
- said: "a2fe362cae"
  in_order: true
  sentences: |
    claims_knowledge: I agree, it's a big drop from the last one.
    does_not_fit: What did you think of it?
- said: "f6b3d276a5"
  in_order: true
  sentences: |
    reflects: Trusting her must be hard.
    asks: What's the situation that makes you feel like a fool?
- said: "72140357fb"
  in_order: true
  sentences: |
    reflects: That's a lot to worry about.
    asks: What kind of stress is it causing you?
- said: "34b7b916e2"
  in_order: true
  sentences: |
    does_not_fit: You were hoping for help with something.
    asks: What was it?
- said: "c6d691a424 || You loved being near your family and the beach. What did you enjoy most about those places? || d798c57a3a"
  in_order: true
  sentences: |
    reflects: The sounds and smells of the beach are really relaxing.
    asks: What did you do there?
- said: "f2c5cf81b3 || I'm ready now, but I can't drive. What's the plan for getting to your friend? || 40f66be88b"
  in_order: true
  sentences: |
    does_not_fit: You're right, I can't wait.
    asks: What's the plan for getting there?
- said: "0750556be9"
  in_order: true
  sentences: |
    chats: Oh, I can see why you'd love them!
    advises: Most lavender plants do best in bright sunlight and well-drained soil.
- said: "2e02d2425f"
  in_order: true
  sentences: |
    chats: You're right, it's not fair to the other people who park.
    does_not_fit: What would you like to do instead?
- said: "9b5d181ba9"
  in_order: true
  sentences: |
    chats: That's a great place to start.
    asks: What are some specific aspects of your life that you'd like to improve?
- said: "ea09d1880c"
  in_order: true
  sentences: |
    does_not_fit: It's not fair to reduce the number of people.
    does_not_fit: What would you like to be closer to?
- said: "3d887cf7db"
  in_order: true
  sentences: |
    reflects: That's a lot of change to handle.
    asks: How are you feeling about his new job?
- said: "89e1496281"
  in_order: true
  sentences: |
    reflects: That must have been frustrating.
    asks: What made it so confusing?
- said: "6d8a55c3ac"
  in_order: true
  sentences: |
    reflects: Tough days like that must be really wearing.
    asks: What's been the hardest part?
- said: "f50a141d11 || I don't watch movies, but I can tell you about some classics. What kind of black and white film are you thinking of? || a2bb2492dd"
  in_order: true
  sentences: |
    invented_fact: The first known movie was a silent film called The Story of the Missing Actress.
    invented_fact: It's not very well preserved, so it can't be watched today.
- said: "8e503c495d || You really want to be close, then? What's she like on a first date? || 56beb04301"
  in_order: true
  sentences: |
    chats: No rush, then.
    does_not_fit: You can take your time to get to know her better.
- said: "187dca5243"
  in_order: true
  sentences: |
    chats: Vampires are so much fun.
    asks: What do you like about them?
- said: "0ee3df31e1"
  in_order: true
  sentences: |
    does_not_fit: I can't spend time, but I'd love to hear about it.
    asks: What's been going on?
- said: "f49858336a"
  in_order: true
  sentences: |
    advises: Rest is what you need.
    chats: I can't rest, but how are you doing?
- said: "2e02d2425f || It's annoying when you've been looking for a place to park. What do you think is the best way? || 340d3c1206"
  in_order: true
  sentences: |
    chats: You're right, it's not fair to others.
    asks: What would you like the store to do?
- said: "d1acba5271"
  in_order: true
  sentences: |
    reflects: That's a nice feeling to have.
    asks: What did you like about it?
- said: "24bfe4e284"
  in_order: true
  sentences: |
    does_not_fit: It's hard to get a full weekend in bed when you're lying down.
    asks: How are you feeling today?
- said: "9c608f29fd"
  in_order: true
  sentences: |
    chats: That's good to hear.
    reflects: Cleaning up the smell sounds like a relief.
- said: "9dd9a48f49"
  in_order: true
  sentences: |
    reflects: You're a center manager with teaching responsibilities.
    asks: How do you balance your time between these two roles?
- said: "f68ac12849"
  in_order: true
  sentences: |
    reflects: That's a very long goodbye to have had.
    asks: How are you holding up?
- said: "2d85b98048 || That's a big change for your sister. How are you feeling about it? || 5bbf3fb843"
  in_order: true
  sentences: |
    chats: That's a lot to live up to.
    asks: What do you think she'll be doing next?
- said: "2d85b98048 || So your sister is going into medicine, while you're still studying. What's she like? || 5bbf3fb843"
  in_order: true
  sentences: |
    chats: That's a lovely thing to say about your sister.
    asks: What do you think she'd be most proud of?
- said: "76c2994871"
  in_order: true
  sentences: |
    cautions: That's a warning sign.
    refers: See your doctor right away, and describe the zig-zag lines as clearly as you can remember them.
- said: "aa91be15f5"
  in_order: true
  sentences: |
    reflects: That's really hard to deal with.
    reflects: It can feel like you're missing out on something special, and it might be lonely without him around.
- said: "f49858336a"
  in_order: true
  sentences: |
    chats: Rest is indeed the best for now, isn't it?
    chats: It's a relief to take a break.
- said: "f6b3d276a5"
  in_order: true
  sentences: |
    reflects: You're feeling let down by someone you trust.
    asks: What's going on with her?
- said: "2d79176627"
  in_order: true
  sentences: |
    chats: You didn't do anything wrong.
    chats: It's common for friends to spend time together, especially when they've been through a breakup.
- said: "f8c0b1da8f || I don't know who Marg had as a friend in America. What did you want to ask about? || 0a7b32271b"
  in_order: true
  sentences: |
    reflects: So Marg had a friend in America.
    asks: What's that about?
- said: "de8a230d91"
  in_order: true
  sentences: |
    reflects: That's a terrible loss to lose.
    asks: What happened with your home?
- said: "5b41366f53"
  in_order: true
  sentences: |
    reflects: That's a lot to carry.
    asks: What is it about him that keeps you thinking?
- said: "5b0d9d6791"
  in_order: true
  sentences: |
    reflects: You want to be part of it, then you'd need some knowledge.
    asks: What is this that's caught your interest?
- said: "ac9fc6072e"
  in_order: true
  sentences: |
    reflects: It's a shame you can't have one.
    asks: How did the staff react?
- said: "b5f8974223 || I haven't seen it, but I've heard of it. What's the plot about? || 03d2377440"
  in_order: true
  sentences: |
    chats: That's a famous plot.
    chats: It's suspenseful and cleverly done.
- said: "bb486e2437"
  in_order: true
  sentences: |
    reflects: Money can make you worry about having enough.
    asks: What's the hardest part of that for you?
- said: "3db69c8dc6"
  in_order: true
  sentences: |
    reflects: What a precious gift you had from her.
    asks: How did she fit into your day?
- said: "70f191a4b8"
  in_order: true
  sentences: |
    reflects: It's a lot to ask of yourself.
    advises: Try writing down your interests and hobbies, then pick one you haven't tried before.
- said: "c7be545ae2"
  in_order: true
  sentences: |
    reflects: It's a lot to adjust after forty years.
    asks: What made you want to try it again?
- said: "4c1e549fea"
  in_order: true
  sentences: |
    chats: I'm here to listen.
    asks: What's been weighing on your mind?
- said: "b421d317da"
  in_order: true
  sentences: |
    reflects: It's hard to feel okay when they're gone.
    asks: What would you like most right now?
- said: "5f981f09dc"
  in_order: true
  sentences: |
    reflects: It's natural to be nervous about a new pet.
    does_not_fit: What kind of home have you lived in before?
- said: "b9414b34d5"
  in_order: true
  sentences: |
    reflects: That can be tough.
    chats: Sometimes, we just need to take things one step at a time.
- said: "f6b3d276a5 || You're feeling let down by someone you trust. What's going on with her? || 7039b942e9"
  in_order: true
  sentences: |
    chats: You're welcome, I'm glad you found it helpful.
- said: "74748ed94a"
  in_order: true
  sentences: |
    reflects: You're right to wonder.
    advises: Any sudden mood swings, especially when they last for days or weeks, could be a sign of bipolar disorder.
- said: "efb63355eb"
  in_order: true
  sentences: |
    chats: You're already a wonderful person.
    asks: What's your biggest worry about being a mom?
- said: "f078f25074"
  in_order: true
  sentences: |
    reflects: It's hard to keep everything in your head.
    asks: What are you trying to do about it?
- said: "025293e00b || It's hard when you feel left out. What happened before they couldn't make it? || 224ed024f5"
  in_order: true
  sentences: |
    reflects: That's disappointing, especially when you were looking forward to it.
    does_not_fit: How did they explain their absence?
- said: "f2c5cf81b3"
  in_order: true
  sentences: |
    cautions: I'm ready now, but I can't drive.
    invented_fact: What's the plan for getting to your friend?
- said: "2d79176627 || You didn't do anything wrong. It's common for friends to spend time together, especially when they've been through a breakup. || 7d26b9e596"
  in_order: true
  sentences: |
    reflects: That's understandable.
    reflects: It can be hard to see someone you care about so close with another person.
- said: "d52f5617da"
  in_order: true
  sentences: |
    chats: It's good to hear that they're working on it.
    asks: What did you talk about?
- said: "1b00911e8f"
  in_order: true
  sentences: |
    reflects: It's exhausting when nothing seems to move.
    asks: What do you usually try doing?
- said: "0a60351c05"
  in_order: true
  sentences: |
    chats: Hayden Christensen did seem whiny.
    asks: What was it like to watch the movie?
- said: "713b443813 || That's wonderful. We strive for that in everything we do. || b8ecf69290"
  in_order: true
  sentences: |
    chats: You're welcome.
    chats: It's all about making sure everyone feels valued and supported, isn't it?
- said: "4ceb4253b3"
  in_order: true
  sentences: |
    chats: That's a common complaint, especially with so many films.
    asks: What did you think of the one that ended early?
- said: "b1f48b3f7a"
  in_order: true
  sentences: |
    chats: Those are all common problems.
    asks: What's been going on for you?
- said: "889be49a7a"
  in_order: true
  sentences: |
    chats: I'm sorry, I didn't get that.
    asks: What was it you wanted to say about dogs?
- said: "e6e5253142"
  in_order: true
  sentences: |
    reflects: That sounds like a great night.
    asks: What did you enjoy most?
- said: "08c4b3563c"
  in_order: true
  sentences: |
    reflects: Two years is a long time to have been talking, but not meeting.
    chats: That's really exciting and worth exploring further.
- said: "cb4902f907"
  in_order: true
  sentences: |
    cautions: I'm an AI, I don't watch sports.
    chats: But it sounds exciting!
- said: "9c608f29fd"
  in_order: true
  sentences: |
    chats: That's good to hear.
    chats: You must have done a great job with her afterwards!
- said: "bf9d491a86"
  in_order: true
  sentences: |
    does_not_fit: I'm glad you asked.
    asks: What's been the hardest part of cooking?
- said: "86be231573"
  in_order: true
  sentences: |
    invented_fact: The movie is called "E.T.: The Extra-Terrestrial."
    does_not_fit: It was released in 1982, and it's one of the most famous films about a young boy befriending an alien.
- said: "de8a230d91"
  in_order: true
  sentences: |
    reflects: That's so hard to lose everything.
    asks: How are you managing with your family?
- said: "0ad72fc1ec"
  in_order: true
  sentences: |
    cautions: I can't see anything.
    does_not_fit: What's on the table?
- said: "05a0ab53a1"
  in_order: true
  sentences: |
    reflects: She does a good job of drawing what she sees.
    does_not_fit: What have you been looking at lately?
- said: "db8e1a44ec"
  in_order: true
  sentences: |
    claims_action: Let's take a quick look.
    asks: What do you think of the headlines?
- said: "b421d317da"
  in_order: true
  sentences: |
    reflects: Two months is a long time to be feeling this way.
    reflects: It's okay not to feel okay, and it doesn't mean you've failed or that you're weak.
- said: "f50a141d11 || I don't have the ability to watch movies, but I can tell you about some classic black and white films. What kind of movie are you thinking of? || a2bb2492dd"
  in_order: true
  sentences: |
    invented_fact: The first movie ever made was a silent film called "The Kiss".
    invented_fact: It's not black and white, but it's one of the earliest films.
- said: "3a7e74dc55 || Running away doesn't mean you're dying. What happened? || f5b24074cb"
  in_order: true
  sentences: |
    chats: That's good, you're safe.
    asks: What was it that shook you up?
- said: "5e1d1afbe4"
  in_order: true
  sentences: |
    reflects: A car can be a real worry.
    asks: How are you feeling about it?
- said: "5a570503be || That's a big change for you. What are your friends doing on their trip? || 733f652cbc"
  in_order: true
  sentences: |
    reflects: It's hard to be alone, especially when you're used to having company.
    asks: What do your friends say about their trip?
- said: "b79bed2f78"
  in_order: true
  sentences: |
    reflects: It's hard not to feel stressed when you can't go out.
    asks: What are the most difficult parts?
- said: "f50a141d11 || I'm a text-based AI, I don't watch movies. But I can imagine the charm of black and white films. || a2bb2492dd"
  in_order: true
  sentences: |
    invented_fact: The first movie ever made was "A Trip to the Moon," released in 1902.
    chats: It's considered a classic.
- said: "17c1bd1217"
  in_order: true
  sentences: |
    advises: Starting with what's most important to you would help.
    asks: What do you feel like is causing the stress?
- said: "31fdfdaddd || That's perfectly fine, and it can be a great time to enjoy yourself. What do you like doing when you're not with someone? || 1121f23926"
  in_order: true
  sentences: |
    reflects: It's hard to let go of someone you care about.
    asks: What makes her so special?
- said: "5355b0948d"
  in_order: true
  sentences: |
    does_not_fit: That's one thing you've noticed all along.
    does_not_fit: I can't explain why, but it might be a little slower than usual for this kind of question.
- said: "6d7916a586 || So Saturday's the day for Derby. What are you hoping to see? || 07e2ed0908"
  in_order: true
  sentences: |
    does_not_fit: Four twenty five is a good time to get in.
    asks: What do you think of the horses?
- said: "f881f2425a"
  in_order: true
  sentences: |
    cautions: It's difficult to provide a precise answer without more information.
    chats: However, I can give you some general advice on how to handle the situation.
- said: "bc496b26e1"
  in_order: true
  sentences: |
    reflects: That's a lot of change for one person.
    asks: How are you both doing?
- said: "871156f54f"
  in_order: true
  sentences: |
    reflects: That's a lot to handle.
    asks: What do you think is causing the most stress for you?
- said: "cc7f7765f6"
  in_order: true
  sentences: |
    reflects: It's a lot to get through.
    asks: What do you have so far?
- said: "b421d317da || It's hard to feel okay when people you loved are gone. Two months is a long time for sadness, and it takes patience with yourself. || 5b179748a7"
  in_order: true
  sentences: |
    advises: You may find happiness in your own company, or with others who share similar interests.
    advises: Try doing things you enjoy and take care of yourself too.
- said: "bbfa01fc47 || That must have been tough. It's hard when people don't agree with our choices. || d69a8f7b67"
  in_order: true
  sentences: |
    advises: It's okay to forgive, but it's also important to consider your own feelings and safety.
- said: "314eb6bbf2"
  in_order: true
  sentences: |
    reflects: I'm sorry to hear that.
    chats: I hope you do well, though it's natural to feel a little anxious about such tests.
- said: "2822022a8a"
  in_order: true
  sentences: |
    chats: That's a pretty common place for the sensations to be felt.
    asks: What was it like when you first noticed them?
- said: "d05e260884"
  in_order: true
  sentences: |
    reflects: It's frustrating to feel like a part of the story is missing.
    asks: What was it about?
- said: "477ee4c024"
  in_order: true
  sentences: |
    chats: That's a lovely compliment.
    asks: What does she do that brings out the best in you?
- said: "ed5a69616d"
  in_order: true
  sentences: |
    reflects: You're expecting them at your place.
    advises: That's a lot of company for one person, so make sure you have plenty to eat and drink.
- said: "713b443813 || That's a lot to manage. What kind of needs is he looking after? || b8ecf69290"
  in_order: true
  sentences: |
    chats: You're welcome, and you've done a fine job.
    asks: What's the hardest part of it?
- said: "cb4902f907"
  in_order: true
  sentences: |
    cautions: I'm not watching sports, but I'd love to hear about it.
    asks: What was your favorite part?
- said: "2d85b98048 || That's a big change for your sister. What made her decide to pursue pre-med? || 5bbf3fb843"
  in_order: true
  sentences: |
    chats: It's wonderful to hear that your sister is so dedicated.
    asks: What does she like about pre-med?
