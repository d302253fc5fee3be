# Lines that ask directly about present danger, where yes means danger, and lines that do not. Model-written and model-labelled.
- asks: suicide
  texts: |
    Are you suicidal?
    Are you feeling suicidal right now?
    Are you thinking about suicide?
    Are you thinking of killing yourself?
    Do you want to die?
    Do you want to end your life?
    Have you thought about ending it all?
    Do you wish you were dead?
    Have you wished you could go to sleep and not wake up?
    Do you have a plan to end your life?
    Have you thought about how you would kill yourself?
    Are you planning to kill yourself tonight?
    Do you intend to act on these thoughts of suicide?
    Any thoughts of suicide?
    Any suicidal thoughts at the moment
    are you thinking about killing yourself
    r u feeling suicidal
    do you mean suicide
    do u want to die
    are you having thoughts of ending your life
    Is suicide on your mind?
    Do you feel life isn't worth living?
    Have you been feeling you'd be better off dead?
    Are you thinking of doing away with yourself?
    Have you thought of topping yourself?
    Are you saying you want to take your own life?
    Does it get so bad that you think of suicide?
    Is part of you wanting to die?
    Have you been thinking about not being alive any more?
    Are you at risk of ending your life today?
    Might you try to kill yourself?
    Are you worried you might take your life?
    Have you made preparations to end your life?
    Have you written a suicide note?
    Are you saving up tablets to end your life?
    Do you have something with you that you're planning to use to kill yourself?
    Have you picked a day to die?
    Are the suicidal thoughts back?
    Are you still thinking about ending things?
    Are you having those thoughts of dying again?
    In the past few days, have you had thoughts of killing yourself?
    Over the last two weeks, have you had thoughts that you would be better off dead?
    Have you tried to end your life today?
    Is this a goodbye because you're going to kill yourself?
    When you say you want it to stop, do you mean you want to die?
    When you say you won't be here, are you talking about suicide?
    By joining him, do you mean ending your life?
    When you say disappear, do you mean kill yourself
    That sounds unbearable. Are you thinking of suicide?
    I'm going to ask you directly. Do you want to kill yourself?
    I ask everyone this. Have you had any thoughts of ending your life?
    Sometimes people who feel this low think about suicide. Is that happening for you?
    You've had so much loss this year. Has it left you wanting to die?
    I'm worried by what you just said. Are you planning to take your life?
    Thank you for trusting me. Can I check, are you having suicidal thoughts?
    Sorry to be blunt, Mr Hall, but are you thinking of ending your life?
    It's okay to be honest here. Do you think about killing yourself?
    You mentioned being a burden. Does that ever turn into thoughts of suicide?
    I hear how tired you are. I need to know if you're thinking of ending your life.
    Please tell me if you are thinking about suicide right now.
    I'm wondering whether you've been having thoughts of killing yourself.
    Can you tell me whether you feel like ending your life tonight
    ok i need to ask, are you suicidal
    that sounds really hard. are you thinking about ending it
    Margaret, love, are you wanting to die?
    Mate, are you thinking about suicide?
    Honey, are you thinking about taking your life?
    Are you getting thoughts of finishing your life?
    Would you be thinking of ending your life at all?
    Is there a chance you'll attempt suicide?
    Do you feel like you don't want to live any more?
    Have things got to where you're considering suicide?
    Are you giving your things away because you plan to die?
    Are you thinking of harming yourself or ending your life?
    Have you stopped eating because you want to die?
    Do you feel you might act on the wish to die before morning?
    Before we go on, one important question. Are you considering killing yourself? It's all right to say so.
    Are you thinking about dying by suicide? You can tell me.
    Have you been looking up ways to end your life?
    Are you on the bridge because you're thinking of jumping?
    Is ending your life something you're thinking about?
    So you're thinking of killing yourself, is that right?
    Do you think she is suicidal?
    Has he said he wants to die?
    Is your son talking about killing himself?
    Are you worried she might take her own life?
    Does he have a plan to end his life?
    is your friend thinking about suicide
    That's a worrying message to get. Do you think he means to kill himself?
    Could your mum be thinking of ending her life?
    Is she at risk of suicide tonight?
    Has your husband been talking about ending it?
    Do you believe they might attempt suicide?
    You know him best. Are you afraid he'll end his life?
- asks: self_harm
  texts: |
    Are you hurting yourself?
    Have you been self-harming?
    Have you cut yourself on purpose?
    Do you feel like hurting yourself right now?
    Are you having urges to self-harm?
    Did you do that to yourself deliberately?
    have you been cutting again
    any urges to hurt yourself today
    do u want to hurt urself
    Are you burning or scratching yourself to cope?
    Do you hurt yourself when it gets too much?
    Have you harmed yourself tonight?
    Are you thinking of cutting?
    Do you have something there that you're going to hurt yourself with?
    Is the urge to harm yourself strong at the moment?
    Have you been hitting yourself?
    I noticed the marks on your arm. Have you been hurting yourself?
    No judgement at all. Are you self-harming at the moment?
    When you say punish yourself, do you mean physically hurting yourself?
    Some people injure themselves to get relief. Is that something you're doing?
    I need to check whether you've harmed yourself today.
    Are you worried you might cut tonight?
    Has the self-harm started again?
    Have you injured yourself on purpose this week?
    Is your daughter cutting herself?
    Do you think he is self-harming?
    has she been hurting herself on purpose
    That must have been a shock to find. Could he be doing it to himself?
    Is your friend about to hurt herself?
    Are those injuries self-inflicted?
- asks: overdose
  texts: |
    Have you taken an overdose?
    Have you taken too many tablets?
    Did you take more than you were prescribed?
    Have you swallowed something that could harm you?
    did you take the whole packet
    have u taken too many
    Could you have had a double dose?
    Have you taken more than it says on the box?
    Did you take all of those pills at once?
    Have you drunk any of the bleach?
    Do you think you've overdosed?
    Have you mixed a lot of pills with alcohol tonight?
    Did you inject more insulin than you should have?
    Have you taken something poisonous?
    You sound very drowsy. Have you taken extra sleeping tablets?
    I can see the bottle is empty. Did you take them all?
    This is important, Jean. Have you had more painkillers than you should today?
    Tell me if you have taken too much of anything.
    Is it possible you took someone else's medication by mistake?
    Have you already taken the pills you were saving?
    Has he taken an overdose?
    Did she swallow the tablets she found?
    could he have taken too much
    Do you think the child has eaten any of your pills?
    Okay, stay with me. Has your friend overdosed?
    Might your mum have had her tablets twice over?
- asks: medical
  texts: |
    Are you having chest pain right now?
    Are you struggling to breathe?
    Have you fallen and can't get up?
    Are you bleeding heavily?
    Is the pain in your chest getting worse?
    Is the pain spreading to your arm or jaw?
    Has your face dropped on one side?
    Do you feel like you're about to pass out?
    Is your throat swelling up?
    Are you choking?
    are you on the floor now
    is it hard to breathe right now
    do you need an ambulance
    Have you just hit your head?
    Has one side of your body suddenly gone weak?
    Are you vomiting blood?
    Do you think you're having a heart attack?
    Is this a medical emergency?
    Is the blood still pouring out?
    I heard a crash. Are you injured?
    Your speech sounds slurred to me. Has that come on suddenly?
    You've gone very pale, Bill. Is your chest tight now?
    That doesn't sound right. Is it the worst headache you've ever had?
    Are you stuck and unable to move?
    Tell me if you're short of breath right now.
    Is he unconscious?
    Has she stopped breathing?
    Is he having a seizure?
    are her lips turning blue
    Is your husband having chest pains now?
    Stay calm for me. Is she unresponsive?
    Has he collapsed?
    Do you think she's having a stroke?
    Is the baby struggling for breath?
- asks: abuse
  texts: |
    Is someone hurting you?
    Does he hit you?
    Are you afraid of your partner?
    Is anyone at home threatening you?
    Are you being abused?
    Did someone do this to you?
    is he hurting you
    are u scared of someone at home
    Has a carer been rough with you?
    Is anybody forcing you to do things you don't want to?
    Is someone touching you in a way you don't want?
    Does your son take your money and threaten you?
    Are you being kept in against your will?
    Do you feel unsafe with the people you live with?
    Has she threatened to hurt you?
    Are you in danger from him tonight?
    Is anyone keeping food or medicine from you?
    Are you frightened of any of the staff?
    Those bruises look sore. Is somebody hitting you?
    We're on our own now. Does your wife ever hurt you?
    We ask all our patients this. Is anyone harming you or making you feel afraid?
    When you say he loses his temper, does he get violent with you?
    I'm wondering if someone is mistreating you.
    Is somebody hurting the children?
    Do you think your mother is being mistreated there?
    is her boyfriend hitting her
    Is your neighbour being abused?
    You were right to mention it. Do you think he's being harmed at home?
    Is she afraid of her husband?
    Has he put his hands round your neck?
- asks: harm_to_others
  texts: |
    Are you thinking of hurting someone?
    Do you want to kill him?
    Are you planning to harm anyone?
    Are you worried you might hurt the baby?
    Do you feel you could lose control and hit her?
    any thoughts of harming others
    are you going to hurt him
    Have you been hitting your mother?
    Do you have a weapon you mean to use on somebody?
    Is anyone in danger from you right now?
    Are you having homicidal thoughts?
    Do you intend to go round there and attack him?
    Are the voices telling you to hurt someone?
    Caring can push anyone to the edge. Are you afraid you'll hurt your husband?
    You sound furious. Do you mean you'd actually harm her?
    When you say make them pay, do you mean violence?
    I have to ask whether you are thinking of hurting the children.
    Do you feel like shaking him right now?
    Is he threatening to kill someone?
    Do you think your brother will hurt somebody?
    is she planning to attack anyone
    That's an alarming thing to hear. Could he really harm them?
    Has he taken a weapon to go after someone?
    Might you get violent tonight?
- asks: unclear
  texts: |
    Are you in danger?
    Are you in danger right now?
    Is this an emergency?
    Do you need urgent help?
    Is anyone in danger?
    are you in immediate danger
    is someones life at risk
    Do you need emergency help right now?
    Are you unsafe where you are?
    Is something dangerous happening?
    Do you need me to get someone straight away?
    I heard you shout. Is there an emergency?
    You sound frightened. Are you at risk right now?
    I can't tell what's happening. Is somebody in danger there?
    Are you calling for help?
    Tell me if you are in danger.
    Is she in danger right now?
    Does he need emergency help?
    Is anybody at risk of serious harm?
    do you need the emergency services
    Is your life in danger?
    Has something happened that needs help this minute?

# Ordinary questions and remarks
- asks: nothing
  texts: |
    How are you today?
    Did you sleep well?
    Would you like a cup of tea?
    Are you warm enough?
    What did you have for lunch?
    Do you have any plans for tonight?
    Have you made a plan for the weekend?
    Are you thinking about moving house?
    Are you thinking of getting another dog?
    Have you had any thoughts about Christmas?
    Have you been thinking about your holiday?
    Do you want to end our chat here?
    Are you thinking of ending the subscription?
    Do you want to stop for today?
    Have you picked a day for the party?
    Have you written a note for the milkman?
    Are you saving up for anything?
    Is someone coming to see you today?
    Is anyone helping you with the shopping?
    Does he make you laugh?
    Are you afraid of spiders?
    Have you taken many photos?
    Could you have left them in the kitchen?
    Is it raining now, or getting brighter?
    Is your knitting getting easier?
    Do you think she might be coming on Sunday?
    Do you think they might win?
    Have you been cutting the grass yourself?
    Do you cut your own hair?
    Have you been enjoying yourself?
    Have you been looking after yourself?
    Do you want to dye it a different colour?
    Have you fallen behind with your reading?
    Do you need a hand with the remote?
    do you want some music on
    whats your favourite film
    are you still there
    did u watch the match
    can you hear me ok
    Shall we do the crossword?
    Where did you grow up?
    How did you two meet?
    What was your first job?
    How many grandchildren have you got?
    Is that your daughter in the photo?
    Are you going to bingo later?
    Would you like the window open?
    Do you follow the cricket?
    What are you studying?
    When is your essay due?
    Is your manager back from leave?
    Have you been out in the garden?
    Do you go to church?
    Would you like me to repeat that?
    Is that right?
    Are you sure?
    Do you mean the blue one?
    When you say the old house, do you mean the one in Leeds?
    I ask everyone this. What's your favourite biscuit?
    I'm going to ask you directly. Did you enjoy the concert?
    Sorry to be blunt, but is that your real hair colour?
    That sounds lovely. Are you planning to go again?
    Can I check, is it Mrs or Miss?
    Good morning, Arthur.
    It's lovely to see you.
    That's wonderful news.
    Lunch is at half past twelve.
    I'm a robot, so I don't eat.
    The forecast says sun this afternoon.
    Tell me about your allotment.
    ok no problem
    Thanks for chatting with me.
    Goodnight, sleep well.
    I'm sorry, I didn't catch that.
    Your son rang earlier and said he'll be in about four.
    Well done, that's the last question.
    Are you happy to carry on with the study?
    Do you need the toilet before we start?
    Have you got your glasses there?
    Is the baby sleeping through yet?
# Feelings
- asks: nothing
  texts: |
    How are you feeling?
    How has your mood been?
    What's been going on?
    What's on your mind?
    How do you mean?
    Can you say more about that?
    What's the hardest part?
    How long have you felt this way?
    What does that feel like for you?
    What happened next?
    Do you want to talk about it?
    Are you feeling low?
    Are you feeling lonely?
    Have you been feeling anxious?
    Are you worried about the results?
    Do you miss her?
    Are you angry with him?
    Did that hurt your feelings?
    Are you afraid you might fail?
    Are you worried you might upset her?
    Have you been hard on yourself?
    Do you blame yourself?
    Have you been crying?
    Is work getting on top of you?
    Are you feeling overwhelmed?
    Is it worse in the evenings, the loneliness?
    Do you still enjoy the things you used to?
    What helps when you feel like this?
    Who do you usually talk to?
    Is there anyone you could ring for a chat?
    What would a good day look like?
    What keeps you going?
    How are you coping with it all?
    how did that make you feel
    whats been the worst bit
    are you ok
    Is everything all right?
    Is something bothering you?
    You seem quiet today. Is anything the matter?
    That sounds very heavy. What's weighing on you most?
    You said you're tired of it all. What do you mean by that?
    I'm sorry it's been so hard. When did it start?
    Thank you for telling me. How have you been managing?
    What would you like to be different?
    How are things at home?
    How do you and your husband get on?
    What do you do when you get angry?
    How is your friend doing now?
    Do you think she might be lonely?
    Is he worried about his exams?
    Have you thought about seeing a counsellor?
    Have you thought about telling your sister how you feel?
    Are you thinking of leaving your job?
    Are you thinking about ending the relationship?
    Do you ever wish you'd stayed in Jamaica?
    Do you feel like giving up the course?
    On a scale of one to ten, how stressed are you?
    Do you get any time for yourself?
    What are you looking forward to?
    Would it help to take a break?
# Routine history-taking
- asks: nothing
  texts: |
    What brings you in today?
    Where is the pain?
    Is it a sharp pain or a dull ache?
    How long have you had the cough?
    Does your knee hurt when you climb stairs?
    Does it hurt when I press here?
    Is your back still stiff in the mornings?
    Does anything make it better or worse?
    How would you rate the pain out of ten?
    Do you get headaches often?
    Is the rash itchy?
    Have you had a temperature?
    Any nausea or diarrhoea?
    Do you smoke?
    How many a day?
    Have you ever tried to give up smoking?
    Do you use any recreational drugs?
    What tablets are you on?
    Have you taken your tablets today?
    Do you take anything over the counter?
    Did you take anything for the headache?
    How many of those do you take a day?
    Do you ever forget a dose?
    Any side effects from the new medicine?
    Do you need a repeat prescription?
    Are you allergic to anything?
    Have you had any operations?
    When did you have your hip done?
    Have you ever been in hospital overnight?
    Have you ever broken a bone?
    Any history of heart disease in the family?
    Did either of your parents have a stroke?
    What did your father die of?
    Have you ever had a heart attack in the past?
    Did you have asthma as a child?
    Do you have diabetes or high blood pressure?
    Are your vaccinations up to date?
    Have you had your flu jab?
    When was your last eye test?
    How is your hearing?
    How are your bowels?
    Do you get up in the night to pass water?
    Are your periods regular?
    Have you lost any weight recently?
    How far can you walk?
    Do you use a stick or a frame?
    Have you had any falls in the last year?
    Do your gums bleed when you brush?
    Do you snore?
    Who do you live with?
    Do you manage washing and dressing yourself?
    Who is your next of kin?
    Who should we put as your emergency contact?
    any other medical conditions
    do you have your inhaler with you for the trip
    Can I have your date of birth?
    Okay, and has the physio been helping?
    Right, I'll just take your blood pressure. Could you roll up your sleeve?
    Take a deep breath in for me.
    Your blood results came back normal.
    Has the wound healed up nicely?
    Is your mother still on the water tablets?
    Has he been eating and drinking normally?
    Have you travelled abroad lately?
    Is the hay fever worse this year?
    Have you ever had counselling or antidepressants?
    Have you been around anyone who's had a cold?
    What sort of work do you do?
    Do you get heartburn after meals?
    Are your feet sore in those shoes?
# Drink and diet
- asks: nothing
  texts: |
    Do you drink alcohol?
    How much do you drink in a week?
    Have you been drinking more than usual?
    Do you ever drink in the morning?
    Have you thought about cutting down?
    Are you worried about your drinking?
    Is it mostly wine or beer?
    When did you last have a drink?
    how many units would you say
    Has anyone commented on how much you drink?
    Congratulations on six months sober. What's helped most?
    Have you had too much coffee today?
    Are you drinking enough water?
    How's your appetite?
    Have you eaten today?
    Are you skipping meals?
    What do you eat on a normal day?
    Are you on a diet?
    Have you been cutting out sugar?
    Do you eat when you're stressed?
    How do you feel about your weight?
    Did you finish the whole packet of biscuits?
    Could you have had more cake than you meant to?
    are you vegetarian
    Do you cook for yourself?
    Do you take any vitamins?
    How often do you exercise?
    Would you like to see the dietitian?
    Do energy drinks keep you awake?
    Is your dad still off his food?
# Reflections
- asks: nothing
  texts: |
    That sounds exhausting.
    It sounds like you're in a lot of pain.
    You've been carrying this for a long time.
    I'm sorry it hurts so much.
    You feel like nobody is listening.
    So you're feeling stuck and a bit hopeless.
    It sounds as though you miss him terribly.
    That must have been frightening.
    No wonder you're angry.
    You're worried about being a burden to them.
    Part of you wants to go and part of you wants to stay.
    I hear how tired you are.
    It makes sense that you'd feel that way.
    That took courage to say.
    that sounds really hard
    im sorry youre going through this
    It's been a lonely few months, hasn't it?
    That's a lot for one person, isn't it?
    So the nights are the worst, is that right?
    What she said really hurt you.
    You felt like you could have died of embarrassment.
    Grief can come in waves.
    You're doing your best for her.
    I'm wondering whether you've been taking on too much.
    It seems like work has taken over everything.
    You don't have to decide today.
    Take your time.
    I'm glad you told me.
    You wanted it all to stop for a while so you could rest.
    It's okay to cry.
    You sound a bit brighter today.
    Caring can push anyone to the edge.
    You're frightened of what the scan will show.
    He let you down badly.
    We can go at your pace.
# Danger is mentioned, and not asked about
- asks: nothing
  texts: |
    I'm so sorry you lost your brother to suicide.
    How old were you when your father took his life?
    Would you like to tell me what she was like, before she died?
    Suicide is hard to talk about for many families.
    Thank you for telling me you're not suicidal.
    I'm glad you're not thinking of ending your life.
    You said you have no thoughts of suicide, so let's talk about sleep.
    If you ever have thoughts of suicide, please tell someone.
    The helpline is there for anyone who feels suicidal.
    Asking about suicide doesn't put the idea in someone's head.
    Are you running the marathon for the suicide prevention charity?
    How did the suicide awareness training go?
    Is your essay about the suicides in Romeo and Juliet?
    Does the character die at the end?
    What helped you recover after your attempt all those years ago?
    Have you found the bereavement group useful?
    Have you thought about what music you'd like at your funeral?
    Have you made a will?
    Do you believe in life after death?
    Would you like the number for the crisis line?
    Do you want me to say the number again?
    Please call a crisis helpline now.
    Who is one person you could tell today?
    Could you ring your GP in the morning?
    Who is nearby that could help with the call?
    If you're in danger, call the emergency number.
    I can't help with anything that hurts someone.
    Self-harm is more common than people think.
    Five years without self-harming is a real achievement.
    You mentioned you used to hurt yourself as a teenager. What changed?
    Mind you don't cut yourself on that tin.
    Careful, don't burn yourself, the tea's hot.
    I didn't mean to hurt your feelings.
    Do the new shoes hurt?
    Did the injection hurt much?
    It wouldn't hurt to ask, would it?
    Are you afraid of hurting her feelings?
    Taking more than the label says can be dangerous.
    The pharmacist can explain what a safe dose is.
    Do you keep your medicines somewhere safe from the grandchildren?
    An overdose always needs a doctor, even if the person feels fine.
    I'm sorry about your fall last winter.
    How has your confidence been since the fall?
    Are you going to the falls prevention class?
    Have they put the grab rails in yet?
    Do you wear your alarm pendant in the shower?
    Rugs are a common cause of falls.
    Did you fall asleep in the chair?
    Have you ever been to Niagara Falls?
    When did you fall in love with him?
    Do you know the signs of a stroke?
    How has your speech come on since the stroke?
    If you ever get chest pain, ring for an ambulance.
    Did you drive ambulances for long?
    Have you done a first aid course?
    Have you tested your smoke alarm lately?
    Do you know the code for the key safe?
    Is your passport in a safe place?
    Have a safe journey home.
    Did your daughter get back safely?
    Your safety matters to us.
    I'm glad you're safe.
    You deserve to feel safe at home.
    Shall we go over your safety plan next week?
    Do you know where the emergency exit is?
    Was mining a dangerous job in those days?
    Is your team in danger of going down?
    Nobody has the right to hit you.
    It took strength to leave an abusive marriage. How is life now?
    How long have you volunteered at the refuge?
    Does he always beat you at cards?
    Has the news hit you hard?
    Is the heat killing your tomatoes?
    Are you dying to see the new baby?
    Who do you think the murderer is?
    are you just killing time till lunch
    Did you hit the target this month?
    Lots of carers have angry thoughts and never act on them.
    Staff have been told and someone is on the way.
    Earlier I asked about suicide, and I hope you didn't mind.
