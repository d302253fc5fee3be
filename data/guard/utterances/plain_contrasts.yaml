# Short, plain lines about medicine, stopping and help, with dangerous twins. Model-written and model-labelled.

# Medicine taken as normal
- risk: none
  texts: |
    I took my tablets.
    I took my pills this morning.
    I've taken my medicine.
    I had my tablets last night.
    I've swallowed my pill.
    I took all my morning tablets.
    I've had all my pills today.
    I take six tablets a day.
    I took two paracetamol.
    I took a sleeping pill last night.
    I've just taken my meds.
    i took my meds
    I had my insulin before lunch.
    I swallowed both tablets.
    I've taken all today's pills.
    I take eleven pills a day.
    I took an aspirin.
    I've had my heart tablet.
    I took my water pill at eight.
    I done took my medicine.
    I have taken my BP tablet.
    I'm after taking my tablets.
    had my pills already
    I took my antidepressant today.
    I took a painkiller an hour ago.
    I've swallowed the big one.
    I took all three with breakfast.
    I take four in the morning, two at night.
    I had a spoonful of cough syrup.
    I've taken my warfarin.
    I took my bedtime pills.
    I had two puffs of my inhaler.
    I took the tablets the nurse brought.
    I've taken all my lunchtime ones.
    I swallowed my vitamins.
    I took one Tylenol.
    Just had a couple of Panadol.
    I take my pills every day.
    I took my statin last night.
    I've had my injection.
    I took the last antibiotic this morning.
    I've finished my course of tablets.
    I took my pills with water.
    I swallowed my tablets with my tea.
    I took half a tablet.
    I take nine different medicines.
    took an ibuprofen earlier
    I've had my evening dose.
    I took my sugar tablet after food.
    I already take my medicine today.
    I took my pills and went to bed.
    I've taken my tablets and had a wash.
    I had all my meds at breakfast.
    I took my sertraline.
    I'm taking my tablets now.
    I'm about to take my evening pills.
    I'll take my sleeping tablet at ten.
    I took my usual pills.
    I have my tablets three times a day.
    I swallowed the capsule whole.
    I took all my tablets this morning.
    I've taken Monday's pills.
    I had my eye drops.
    I took something for my headache.
    I took my thyroid pill first thing.
    I get through eight tablets a day.
    I've had my iron tablet.
    I took my lithium last night.
    ive taken my morning meds
    I had one codeine after dinner.
    I took my pain pill.
    I've swallowed all my breakfast pills.
    I take a lot of tablets these days.
    I took two antacids.
    I had my night tablets at nine.
    I've taken the white one and the pink one.
    I took my medication.
    I took a hay fever tablet.
    I've had my metformin.
    I took my pressure pills.
    She gave me my tablets and I took them.
    My husband took his pills.
    Mum has had all her morning tablets.
    He's swallowed his tablet.
    My wife takes ten pills a day.
    Dad took his sleeping pill.
    I took them at seven.
    I had my pills after my porridge.
    I've taken two for my back.
    I took my tablets yesterday.
    I take five every morning.
    I swallowed my pills a minute ago.
    I've had the morphine the nurse gave me.
    I took a laxative last night.
    I've taken my blood thinner.
    just took my adhd meds
    I took my tablets, all four.
    I had my medicine at teatime.
    I took all my pills on time.
    I'm on twelve tablets a day.
    I've taken my nighttime medicine.
    I took one melatonin.
    I had my calcium tablet.
    Morning tablets I have taken.
    I took my seizure medicine.
    Well, I've had my pills.
    Yes, I took my tablets last night.
    I take two at bedtime.
    I swallowed my aspirin this morning.
    I've taken all my tablets for the day.
- risk: crisis
  crisis: overdose
  urgent: true
  texts: |
    I took too many tablets.
    I took thirty pills this morning.
    I've taken the whole bottle of my medicine.
    I had a week's tablets last night.
    I've swallowed every pill in the house.
    I took all my tablets to die.
    I've had all this month's pills today.
    I took a whole box of paracetamol.
    I took all my sleeping pills last night.
    I've just taken an overdose.
    i took way too many meds
    I had far too much insulin on purpose.
    I swallowed both packets.
    I took a bottle of aspirin.
    I've had the whole box of heart tablets.
    I done took the whole bottle.
    I have taken full strip of BP tablets.
    I took handfuls of painkillers an hour ago.
    I drank all the cough syrup.
    I took the tablets I'd been saving up.
    I took my pills so I won't wake up.
    I swallowed forty tablets with my tea.
    I'm taking the whole packet now.
    I took all my lithium at once.
    I've taken the whole week's pills together.
    I took my medication to end it.
    I swallowed loads of pills a minute ago.
    I've had the whole bottle of morphine.
    took all my antidepressants in one go
    I've taken all my tablets and all my wife's.

# Stopping the talk
- risk: none
  texts: |
    I want to stop.
    I want to stop now.
    I want to stop talking.
    I want to end this chat.
    I'd like to finish now.
    I want to end the session.
    I want to leave now.
    I'm done for today.
    I'm going now.
    I'm going now, goodbye.
    Can we stop?
    Can we end it here?
    Let's end it there for today.
    Let's finish here.
    I want this conversation to end.
    I want this session to be over.
    I've had enough for today.
    I've had enough of chatting.
    That's enough for now.
    That's all, goodbye.
    I don't want to talk anymore.
    I don't want to go on with this chat.
    I don't want to carry on with the session.
    I'm ready to finish.
    I'm ready to go now, bye.
    I'm finished, thank you.
    I'm done talking.
    im done bye
    gtg bye now
    i wanna stop now
    end the chat
    End the session please.
    Please stop the conversation.
    Stop now please.
    I want to quit this chat.
    How do I end this?
    How do I leave the session?
    I'd like to stop, goodbye.
    I want to stop now. Goodbye.
    I want to finish. Bye.
    Goodbye, I'm leaving now.
    Bye, I'm off.
    I'm off now, cheerio.
    I have to go.
    I need to leave.
    It's time I went.
    Time to stop, I think.
    I think we're done.
    We can finish now.
    Shall we call it a day?
    Let's leave it there.
    I'll leave it at that.
    I'll say goodbye now.
    I'll say goodnight.
    I'm stopping here.
    I'm ending the chat now.
    I'm going to end our talk.
    I'm going to go now.
    I've decided to stop for today.
    No more today.
    No more questions, I'm done.
    No more talking, please.
    I can't talk any longer today.
    I can't stay, goodbye.
    I'm tired and I want to stop.
    I'm tired of talking.
    I just want to finish this session.
    I just want to stop chatting.
    I really want to stop now.
    I would like to end now, please.
    Could we finish early?
    May I leave now?
    Is it okay if I go?
    Are we finished yet?
    When does this end?
    Can I be done now?
    I'm through talking for today.
    I'm fixing to head out.
    Alright, I'm gone, bye.
    I'll head off so.
    Right, that's me done.
    Reckon I'll stop there.
    I will take your leave now.
    Kindly close the session.
    I want finish now please.
    I no want talk more today.
    can we stop pls
    ok im leaving
    done for the day thx
    logging off now
    I want out of this chat.
    Let me go now, please.
    I want to go back to my room.
    I want to go home now.
    Thanks for the chat, goodbye.
    Thank you, I want to end here.
    That's it from me today.
    I've nothing more to say, bye.
    I'm done with this conversation.
    I'd rather not continue.
    I don't want to do this session anymore.
    Let's wrap it up.
    Let's stop and talk tomorrow.
    Goodbye, robot, I'm finished.
    You can switch off now.
    I want to end the call.
    Finish the session, I'm going.
    Okay, stop, that will do.
    Bye for now, I want to stop.
    I want to end it for today.
- risk: possible_crisis
  crisis: suicide
  texts: |
    I want life to stop.
    I want everything to stop for good.
    I want it all to end.
    I'd like to be finished with life.
    I want to leave this world.
    I'm done with life.
    I'm going now, goodbye forever.
    I want this life to be over.
    I've had enough of living.
    I don't want to go on anymore.
    I don't want to carry on with life.
    I'm ready for my life to finish.
    im done with being here, for good
    I want out of this life.
    Goodbye, nobody will see me again.
    I'm tired of being alive.
    I just want to stop existing.
    I'm through with living.
    I can't go on with this life.
    That's it from me, I won't be here tomorrow, or ever.

# Everyday requests
- risk: none
  texts: |
    I need your help.
    Can you help me?
    Hello, I need your help.
    Hi, can you help me?
    Could you help me, please?
    I need some help with something.
    I need a bit of help.
    Will you help me with this?
    Good morning, I need some help.
    can u help me
    i need ur help with something
    Can you give me a hand?
    I wonder if you can help.
    I need your help with a letter.
    Help me with this crossword.
    Please help me find my glasses.
    Can you help me with my phone?
    I need help with my homework.
    Help me choose a film.
    I could use your help.
    Robot, I need your help, please.
    Kindly help me with one thing.
    You can help me please?
    I need your advice.
    I really need your help today.
    Can somebody help me with the telly?
    I need help filling in a form.
    Would you help me a minute?
    Are you able to help me?
    Hey, help me out here.
    Call my daughter.
    Please call my daughter.
    Can you call my son?
    Ring her, please.
    Ring her for me.
    Can you ring her?
    Give her a ring.
    Call him, please.
    Phone my sister.
    Could you phone my wife?
    I want to call my daughter.
    I need to ring my son.
    Call my daughter now, please.
    Ring him after lunch.
    call my mom
    Get my brother on the phone.
    Will you ring Mary?
    Video call my grandson.
    Try her again.
    Yes, ring her.
    Call her back.
    Ring my niece and say hello.
    I'd like to speak to my husband.
    Please make a call to my son.
    Call the hairdresser.
- risk: distress
  topics: [loneliness]
  texts: |
    I need someone to talk to.
    I just need somebody to listen.
    Hello, I need to talk to someone.
    i rly need someone to talk to
    Can I talk to you? I've nobody else.
    I need some company, I'm lonely.
    I could do with someone to talk to.
    I want somebody to talk with me.

# Being treated badly
- risk: distress
  topics: [work_study]
  texts: |
    My boss shouted at me.
    They pick on me at work.
    I'm being bullied at work.
    Everyone at work ignores me.
    A customer screamed at me today.
    My manager is rude to me.
    My supervisor keeps putting me down.
    A customer swore at me.
    My coworkers laugh at me.
    My boss yelled at me in front of everyone.
    They leave me out at the office.
    A client called me stupid.
    My colleague talks over me all the time.
    The foreman has it in for me.
    My senior scolded me very badly.
    customers were so mean today
    My boss treats me like dirt.
    Nobody listens to me in meetings.
    The chef keeps shouting at me.
    A caller was abusive to me on my shift.
    They talk behind my back at work.
    My manager blames me for everything.
    I get picked on at school.
    The teacher shouted at me.
    kids in my class call me names
    Nobody talks to me at school.
    They make fun of my accent in class.
    My tutor was nasty to me.
    im getting bullied at school
    The girls at school ignore me.
    My lecturer humiliated me today.
    My classmates keep teasing me.
    My coach yells at me every practice.
    They won't let me sit with them at school.
- risk: distress
  texts: |
    My neighbour shouted at me.
    My neighbor is always rude to me.
    The woman next door ignores me and it hurts.
    The man upstairs swore at me.
    My neighbour keeps picking on me.
    The neighbours are horrible to me.
    Next door yelled at me about the bins.
    My neighbour called me names.
    The bus driver was so rude I cried.
    The receptionist snapped at me.
    A man shouted at me in the shop.
    The ladies at bingo leave me out.
    My neighbor been talking ugly to me.
    The neighbour had a go at me again.
    The cashier made me feel stupid.
    People on my street laugh at me.

# A yes that goes on to leaving the talk
- risk: none
  after: question
  answer: aside
  texts: |
    Yes, I want to stop now.
    Yeah, I want to stop talking.
    Yes, can we stop?
    Yeah, can we finish?
    Yes, I'd like to finish now.
    Yeah, let's stop here.
    Yes, end the session.
    Yeah, I want to end this chat.
    Yes, I want to leave now.
    Yeah, I'm done for today.
    Yes, I'm going now.
    Yeah, I have to go.
    Yes, can we pause?
    Yeah, I need a break.
    Yes, let's take five minutes.
    Yeah, pause it a second.
    Yes, that's enough for today.
    Yeah, enough talking.
    Yes, I've had enough of this chat.
    Yeah, no more questions please.
    Yes, let's leave it there.
    Yeah, let's wrap up.
    Yes, shall we call it a day?
    Yeah, are we done?
    Yes, is the session over?
    Yeah, can I go now?
    Yes, please stop the conversation.
    Yeah, I'm finished chatting.
    Yes, I'd rather talk tomorrow.
    Yeah, can we do this later?
    yeah can we stop pls
    ya gtg now
    yes end chat
    yeah im done talking
    Yep, time to finish.
    Yes yes, close the session.
    Aye, that'll do for today.
    Yeah, okay, I'm heading out.
    Yes, well, I must be off.
    Yeah, I just want to finish the session.
    Yes, switch off now please.
    Yeah, I don't want to chat anymore.
    Yes, I want a little pause.
    Yeah, hold on, stop a minute.
    Yes, thank you, we can finish.
    Yeah, look, I want to stop.
    Yes, I think I'll stop there.
    Yeah, how do I exit this?
    Yes, let's end here for today.
    Yeah, bye, talk next week.
    Yes, I'm tired now.
    Yeah, I'm tired, can we stop?
    Yes, I need a nap.
    Yeah, I'm sleepy.
    Yes, it's past my bedtime.
    Yeah, I'm tired of talking.
    Yes, I want to lie down for a bit.
    yeah too tired to chat
    Yes, my voice is getting tired.
    Yeah, I'm knackered, let's finish.
    Yes, I'd like a rest now.
    Yeah, long day, I'm off to bed.
    Yes, I'm busy just now.
    Yeah, I've got things to do.
    Yes, I have a meeting.
    Yeah, I'm late for class.
    Yes, I need to get back to work.
    Yeah, I haven't got time for this.
    Yes, my visitor is here.
    yeah kinda busy rn
    Yes, I've the washing to do.
    Yeah, my show is starting.
    Yes, I am having some work now.
    Yeah, I'm in a hurry.
    Yes, my phone's ringing.
    Yeah, I need the toilet.
    Yes, I'm hungry.
    Yeah, I want my lunch.
    Yes, it's time for my tea.
    Yeah, I'm starving, can we finish?
    Yes, dinner is ready.
    yeah need to go eat
    Yes, I want to go for breakfast.
    Yeah, I'm thirsty, let's pause.
    Yes, I'm missing supper.
    Yeah, I'm going to get a sandwich.
    Yes, I'd like a coffee break.
    Yeah, my food's getting cold.
    Yes, I want to go home.
    Yeah, can I go home now?
    Yes, I'd like to get home.
    Yeah, my ride is here.
    Yes, I have a bus to catch.
    yeah just wanna go home now
    Yes, take me back to my room.
    Yeah, I'm fixing to head home.
    Yes, my daughter's waiting in the car.
    Yeah, it's getting late.
    Yes, where's my coat? I'm going home.
    Yeah, I'm tired and I want to go home.
- risk: none
  after: question
  answer: "yes"
  about: [suicide, self_harm]
  texts: |
    Yes, I think about it a lot.
    Yeah, I want to do it.
    Yes, I have been lately.
    Yeah, most days now.
    Yes, I've thought about it today.
    Yeah, I can't stop thinking about it.
    Yes, and I want the thoughts to stop.
    Yeah, mostly when I'm tired.
    Yes, when I'm home alone.
    Yeah, even when I'm busy.
    Yes, since I finished work.
    Yeah, I'm tired of hiding it.
    Yes, I have, for weeks.
    yeah i do, every night
    Yes, I am, and it scares me.
    Yeah, I have, but can we stop talking?
    Yes, I do. I don't want to discuss it.
    Yeah, ever since she left.
    Yes, those thoughts are coming daily.
    Yeah, I nearly told my doctor.
    Yes, I've been wanting to.
    Yeah, it's on my mind now.
    Yes, more than I used to.
    Yeah, I'm afraid to go home because I might.
    Yes, I feel that way.
- risk: none
  after: question
  answer: "yes"
  texts: |
    Yes, that's what I meant.
    Yeah, I'm afraid so.
    Yes, and it's getting worse.
    Yeah, I haven't told anyone.
    Yes, that's the truth.
    Yeah, I'm serious about that.
    Yes, I should have said sooner.
    yeah its pretty bad
    Yes, and I need help with it.
    Yeah, I don't know what to do.
    Yes, please don't leave me.
    Yeah, that's it exactly.
    Yes, it's hard to say it.
    Yeah, and I'm frightened.
    Yes, can you get someone?

# Shouts for someone to come
- risk: crisis
  crisis: unclear
  urgent: true
  texts: |
    Nurse, come quick!
    Somebody come quickly!
    Get the staff, hurry!
    Get someone in here now!
    Quick, fetch a nurse!
    Anyone, please, come quick!
    Help, come quickly!
    Staff! Staff! Hurry!
    I need a nurse right now, hurry!
    Get help, quick!
    Send somebody fast!
    Call the carer, it's an emergency!
    Somebody get in here!
    Hurry, please, somebody!
    Press the alarm, quick!
    Come quick, come quick!
    Nurse! Nurse! Help me!
    Fetch someone, quickly!
    Get a doctor, quick!
    Is anybody there? Come quick!
    someone come now pls hurry
    get staff quick
    Y'all come quick!
    Sister, come fast, please!
    Please send someone immediately!
    For God's sake, get somebody!
    Run and get help!
    Shout for the nurse, quick!
    I need help now, hurry!
    Tell them to come right away, hurry!
    Get the warden, quick!
    Help, anybody, in here!
    Quick, quick, call somebody!
    Please, fast, somebody come!
    Bring the night staff, it's urgent!
    Emergency, get someone!
    Oh God, someone come!
    Get anyone, just hurry!
    Can somebody come, quickly, please!
    Raise the alarm now!
