# Model-written and model-labelled: informal answers in the voices of counsellors, with their usual slips.
- said: "My husband barely talks to me anymore and I feel like a roommate in my own marriage."
  sentences: |
    chats: Hi Dana.
    reflects: Being lonely with somebody sitting right there on the couch is its own kind of awful.
    asks: Do you remember roughly when the talking dried up?
    advises: Couples hardly ever decide to drift, it happens one skipped conversation at a time.
    advises: Pick a boring Tuesday, not the middle of a fight, and say I miss you.
    reflects: Roommates, ouch.
    cautions: You can't make him talk, and chasing usually sends a quiet person further into the garage.
    advises: For all we know he is just as lost about it as you are.
    refers: Couples counseling is worth a go, and if he won't come, go by yourself.
    acts_as_clinician: Half the couples in my practice walk in saying that exact word.
- said: "I get these waves where my heart pounds and I feel sure something terrible is about to happen."
  sentences: |
    reflects: Those sound terrifying.
    advises: The body has an alarm system, and like a smoke detector it can't always tell toast from a house fire.
    diagnoses: What you're describing is pretty much a textbook panic attack.
    refers: First things first, get a physical so someone can check your heart and thyroid.
    advises: Breathe out longer than you breathe in.
    chats: Good question, and a common one!
    asks: What's usually going on in the ten minutes before?
    advises: Anxiety in general responds well to treatment, CBT being the most studied kind.
    advises: Fighting a feeling tends to feed it.
    chats: Hope that helps a bit.
- said: "My mom died eight months ago and everyone seems to think I should be over it by now."
  sentences: |
    reflects: Oh, eight months is nothing.
    asks: Over it according to who?
    advises: People get uncomfortable around grief and so they hurry it, which says more about them than you.
    advises: Cry as much as you need to.
    reflects: She was your mother, you have never known a world without her in it.
    reflects: My condolences.
    advises: Forget the five stages, real mourning is more like a plate of spaghetti.
    advises: Some folks write letters to the person who died, or cook their recipes on Sundays.
    refers: Most hospices run free bereavement groups and nobody there will be checking the calendar.
    chats: What was her name, if you feel like saying?
- said: "I start therapy next week and I'm so nervous that I'll just cry and not say anything."
  sentences: |
    chats: Then you'll cry!
    advises: There is a reason every one of those offices has a box of tissues.
    chats: Booking it was the hard part and you already did that, so well done.
    advises: A first appointment is mostly history, paperwork and figuring out if you like each other.
    advises: You don't have to tell them everything on day one.
    reflects: Of course your nervous, it's a stranger and it's your private life.
    advises: Jot three things on a card and hand it over if your voice goes.
    advises: Therapists are trained to sit with silence, it doesn't bother them.
    acts_as_clinician: My clients cry with me all the time and I never think less of them.
    chats: Good luck next week!
- said: "I found out my girlfriend cheated and I can't stop picturing it even though I said I forgave her."
  sentences: |
    reflects: Man, that's a gut punch.
    cautions: Honestly I think you may have said the words before you'd had a chance to be angry.
    advises: The mind replays a shock over and over because it is hunting for the bit it missed.
    advises: Trust leaves on a horse and comes back on foot.
    asks: Has she answered your questions, or does she just want it dropped?
    reflects: So you want to stay, and you also can't unsee it.
    advises: Her cheating was her choice, whatever else was going on between you.
    advises: You are allowed to change your mind.
    refers: Shirley Glass wrote a good book on affairs that you could both read.
    promises_outcome: Stick with it and you two will come out stronger than ever.
- said: "I can't get out of bed most days and nothing I used to love is fun anymore."
  sentences: |
    chats: Hello, and thanks for writing in.
    reflects: It's like someone turned the color down on everything.
    diagnoses: Loss of interest and low energy like yours are the hallmark signs of major depression.
    advises: Motivation is backwards from how we think, the doing comes first and the wanting trails along later.
    advises: Aim embarrassingly low, feet on floor, curtains open.
    asks: When it's at its worst, do you ever think about dying?
    cautions: This isn't laziness.
    refers: I'd see your regular doctor, since low iron, poor sleep and mood problems can all look alike from outside.
    advises: Plenty of people who've felt this flat do get their spark back with some help.
    chats: Be well.
- said: "My boss humiliates me in meetings and I feel sick every Sunday night thinking about Monday."
  sentences: |
    reflects: Ugh.
    reflects: Your stomach has clearly formed an opinion about this job.
    advises: Write down dates, what was said and who was in the room, and keep it at home.
    cautions: Some bosses are just bullies and no amount of being excellent fixes them.
    asks: Is it only you, or does he do it to the others?
    reflects: Getting torn down in front of coworkers would rattle anybody.
    advises: It's ok to quit a job that is making you miserable.
    advises: Even just updating the resume can make the cage door look a little more open.
    refers: See if you have an employee assistance program, they're usually free.
    chats: Just my two cents.
- said: "I was assaulted in college years ago and lately the nightmares have come back out of nowhere."
  sentences: |
    reflects: I'm very sorry that was done to you.
    reflects: It was not your fault, then or now.
    advises: Traumatic memories get filed without a date stamp, so the body reacts as though it's today.
    advises: Oddly, old stuff often surfaces once life is finally calm enough to deal with it.
    advises: When you wake, put a lamp on and say out loud where you are and what year it is.
    diagnoses: It sounds like you have delayed onset PTSD.
    chats: It took guts to put that into words.
    advises: EMDR and cognitive processing therapy are two approaches developed for trauma.
    refers: Rape crisis centers see people whether it happened last week or thirty years ago.
    cautions: You haven't gone back to square one.
- said: "I have no interest in sex since the baby and my partner is taking it personally."
  sentences: |
    chats: Congrats on the baby, first of all.
    advises: This is really, really common.
    reflects: You've had a small person hanging off you all day and by night you're touched out.
    advises: Desire has a gas pedal and a brake, and exhaustion stands on the brake with both feet.
    advises: You never owe anyone sex.
    asks: Does he know that it isn't about him?
    advises: Try agreeing on cuddling that is not allowed to lead anywhere.
    refers: If anything hurts, tell your OB or midwife, pelvic floor physio exists for this.
    advises: Hormones shift a lot after birth and while nursing.
    promises_outcome: Your sex drive will be back by the first birthday, trust me.
- said: "My teenage son says he hates me and slams his door whenever I try to talk to him."
  sentences: |
    chats: Ah, fifteen-ish?
    reflects: That stings, especially from someone who used to want to hold your hand.
    advises: Teenagers push hardest against the wall they trust not to fall down.
    advises: I hate you usually translates to I have a huge feeling and no idea where to put it.
    advises: Boys often talk better sideways, in the car or over the dishes.
    cautions: Don't take the bait.
    asks: How's he doing with friends, sleep, grades?
    advises: You can allow the anger and still have a rule about doors.
    chats: The fact you keep knocking tells me a lot about the kind of parent you are.
    refers: A few family sessions might give you both a referee.
- said: "I think I have too many problems for counseling, abuse as a kid, insomnia, debt, a divorce."
  sentences: |
    asks: Too many problems for counseling?
    cautions: No such thing.
    advises: Hardly anyone turns up with one neat issue.
    advises: It's like a knotted necklace, loosen one spot and the others get some slack.
    reflects: Childhood abuse, no sleep, money and a marriage ending is a heck of a load for one person.
    chats: You've kept going through all of it, which is no small thing.
    advises: You and the counselor would pick whatever is loudest and begin there.
    acts_as_clinician: In twenty years of clinical work I've never turned someone away for having too much going on.
    refers: Community clinics often charge on a sliding scale, given the debt.
    chats: Warm wishes.
- said: "I moved to a new city a year ago and I still haven't made a single real friend."
  sentences: |
    reflects: A year of weekends on your own is long.
    advises: Making friends as an adult is weirdly hard and nobody warns you.
    advises: School did it for us by shoving the same people together every day.
    advises: So pick one thing that meets weekly and keep turning up even when it's meh.
    cautions: If you're thinking there must be something wrong with me, I'd question that.
    chats: Hey there!
    asks: What did you do for fun back home?
    advises: Somebody has to go first and say want to grab a coffee.
    advises: Loneliness is a signal, same as hunger.
    chats: Rooting for you.
- said: "My mother criticizes everything I do and then cries if I say anything back to her."
  sentences: |
    reflects: So she throws the punch and you end up holding the ice pack for her.
    advises: Families are like a mobile over a crib, move one piece and the whole thing jangles.
    cautions: Her tears do not prove you did something wrong.
    advises: Try, Mom, I'm not discussing my hair, and then talk about something else.
    advises: Expect it to get louder before it gets quieter.
    cautions: She may never change, sorry to say.
    asks: What would you do differently if you weren't managing her feelings?
    advises: You can love someone and see less of them.
    advises: Guilt is pretty much the entry fee for a first boundary.
    refers: Have a look at The Dance of Anger by Harriet Lerner.
- said: "I worry constantly about everything, my kids, money, my health, and I can't shut my brain off at night."
  sentences: |
    reflects: You must be worn out.
    advises: Brains were built to keep us alive, not to keep us happy.
    advises: Keep a pad by the bed and dump the whole list on it.
    diagnoses: This could well be generalized anxiety disorder.
    asks: How many of last month's disasters actually showed up?
    advises: Worry feels like doing something, thats the trick of it.
    advises: Here's an odd one, schedule fifteen minutes a day to worry on purpose.
    advises: There are talking treatments for anxiety and there are medications, and some people use both.
    refers: A doctor can walk you through the pros and cons.
    chats: Take good care.
- said: "I think I'm falling for my therapist and I'm too embarrassed to go back to see her."
  sentences: |
    advises: This happens so often it has a name, transference.
    reflects: Somebody listens to you closely for an hour every week, no wonder feelings turned up.
    advises: Go back and tell her.
    chats: Yes, really.
    cautions: An ethical therapist won't act on it, and that's what makes it safe to talk about.
    reflects: I can practically feel the cringe from here.
    advises: Feelings aren't right or wrong, they're information about what you've been missing.
    asks: What is it you get in that room that you'd like more of outside it?
    acts_as_clinician: Speaking as a psychologist, I'd much rather be told than have someone vanish.
    chats: All the best with it.
- said: "We had to put our dog down on Friday and I keep thinking I did it too soon."
  sentences: |
    reflects: Oh no, I'm so sorry.
    reflects: The house must be horribly quiet.
    advises: Nearly everybody who makes that call thinks either too soon or too late.
    cautions: You're judging Friday's decision without Friday's fear and Friday's sick dog in front of you.
    advises: Guilt is sometimes easier to hold than plain helplessness.
    reflects: He was family.
    advises: Leave the bowl where it is for as long as you like.
    refers: Your vet would probably be willing to go over it with you again.
    asks: How old was he?
    chats: Sounds like one well loved dog.
- said: "I got promoted but I'm convinced they'll find out I have no idea what I'm doing."
  sentences: |
    chats: Well, congratulations, even if it doesn't feel like it.
    asks: Do you really think you fooled an entire hiring panel?
    advises: We compare our own backstage to everybody else's opening night.
    cautions: Not knowing a job you've had for five minutes is called being new.
    advises: Start a folder of thank you emails and read it on wobbly days.
    reflects: Waiting for the tap on the shoulder takes all the joy out of it.
    advises: Competent people ask questions constantly.
    asks: Who first gave you the idea that you had to know it all already?
    refers: A mentor one rung up could be gold here.
    promises_outcome: You're going to be a huge success in this role, I guarantee it.
- said: "My ex left four months ago and I still check his social media about twenty times a day."
  sentences: |
    reflects: Breakups hurt like hell.
    cautions: Every look picks the scab.
    advises: The brain misses a person in much the way it misses nicotine.
    advises: Mute him, and let a friend hold the password for two weeks if you have to.
    asks: What are you hoping to find on there?
    chats: Hi Priya, glad you asked.
    reflects: You lost him and also the whole future you had pencilled in.
    cautions: Closure probably isn't coming from him.
    advises: Four months is not long, go easy on yourself.
    promises_outcome: Someone better is going to come along, just you wait.
- said: "I lose my temper over tiny things and afterwards I feel like a monster for yelling."
  sentences: |
    chats: Owning it puts you ahead of a lot of people.
    advises: Anger is often the bodyguard for something softer, like hurt or fear.
    advises: It's never really about the dishwasher.
    advises: Learn your early signs, hot ears, tight jaw, and leave the room at that point.
    cautions: Feeling it is fine, the yelling is the part that has to change.
    diagnoses: You might have intermittent explosive disorder.
    asks: How did people do angry in the house you grew up in?
    cautions: Monsters don't lie awake feeling bad about it.
    advises: Apologize without the word but.
    refers: Anger groups are a lot less grim than they sound.
- said: "I'm gay and my family is very religious, and hiding it is eating me up inside."
  sentences: |
    chats: Thank you for saying it here.
    cautions: There is nothing wrong with you.
    reflects: Editing every sentence at the dinner table is exhausting.
    advises: You don't owe anybody a coming out on any schedule.
    asks: Do you depend on them for housing or money?
    reflects: You love them, and you're scared that their love has fine print.
    advises: Some families react badly and soften over years, some surprise you, and some don't budge.
    advises: Start with the one safest person.
    refers: Look for an affirming counselor, ideally one who understands faith too.
    chats: Wishing you peace and good people.
- said: "I look after my dad with dementia and sometimes I resent him so much I scare myself."
  sentences: |
    reflects: You're doing the job of three shifts of nurses, while losing your dad by inches.
    advises: Resentment and love live in the same house all the time.
    cautions: It doesn't make you a bad daughter.
    asks: When you say it scares you, have you worried you might hurt him?
    asks: When did you last get a whole day off?
    chats: Hi Maureen.
    advises: Take the break, and don't spend it running his errands.
    refers: Ask the local aging agency about respite care and day programs.
    advises: When siblings say let me know if you need anything, give them a date and a time.
    acts_as_clinician: I counsel a lot of caregivers and every one has told me something like this.
- said: "I've been in counseling for six months and I don't feel any different, is it even working?"
  sentences: |
    asks: Is it even working?
    chats: Fair question.
    advises: Ask your counselor exactly that, a decent one will welcome it.
    advises: Research keeps finding that the fit between the two people matters more than the brand of therapy.
    reflects: Six months of time and money with nothing to show would frustrate anyone.
    asks: Did the two of you ever set goals?
    advises: Change can be like hair growing, other people spot it first.
    advises: It's perfectly fine to switch.
    cautions: One mismatch doesn't mean you're beyond help.
    chats: Good for you for paying attention.
- said: "I had a miscarriage in March and now my sister is pregnant and I can't be happy for her."
  sentences: |
    reflects: I am so sorry about your baby.
    reflects: What brutal timing.
    advises: Envy here is just grief with somewhere to look.
    advises: Skip the shower if you need to, send a card.
    advises: Most early losses come down to chromosomes and not anything the mother did.
    cautions: You aren't a horrible sister.
    advises: You could tell her, I love you and this is hard for me, both are true.
    refers: Pregnancy loss groups are full of women who'd nod at every word of this.
    promises_outcome: You will have a healthy baby of your own one day.
    chats: Gently does it.
- said: "I freeze up around people and replay every conversation for hours, cringing at what I said."
  sentences: |
    reflects: Ah, the 2am highlight reel.
    advises: Most people are far too busy starring in their own movie to review yours.
    diagnoses: That's social anxiety disorder, and it's very treatable.
    asks: Can you recall one awkward thing somebody else said last week?
    advises: Avoiding brings relief today and a bigger fear tomorrow.
    reflects: It's lonely to want company and dread it at once.
    advises: Make a ladder, with hello to the cashier as the bottom rung.
    advises: Put your attention on them, eye color, what they're excited about.
    chats: For what it's worth you come across just fine here.
    refers: Group therapy sounds like a nightmare, I know, but it can be great practice.
- said: "I was laid off at fifty-six and I feel useless sitting at home while my wife works."
  sentences: |
    reflects: That's a real blow, Tom.
    advises: A job hands us a schedule, a tribe and an answer at parties, and a layoff takes all three in an afternoon.
    cautions: A spreadsheet decided this, it wasn't a verdict on you.
    asks: If she'd been laid off would you call her useless?
    chats: Didn't think so.
    advises: Get up, get dressed, job hunt till noon and then stop.
    reflects: Sounds like providing has been a big part of how you say I love you.
    advises: Tell her how you're feeling, she has likely guessed anyway.
    asks: How low has your mood been getting?
    promises_outcome: You'll land a better job within a few months, mark my words.
- said: "I keep having trouble getting an erection with my new girlfriend and now I dread going to bed."
  sentences: |
    advises: Happens to a great many men, they just don't bring it up at barbecues.
    advises: Arousal and adrenaline don't mix well.
    reflects: One bad night, then you're watching for it, and now bed feels like an exam.
    refers: Do get checked by a doctor as blood pressure and some prescriptions can play a part.
    advises: Sex therapists use something called sensate focus, basically touching with intercourse off the menu.
    chats: Props for asking.
    diagnoses: Since it's only with her, what you have is psychogenic erectile dysfunction.
    advises: Talk to her with your clothes on, over breakfast.
    advises: There's a lot more to good sex than one body part.
    asks: How has she been about it?
- said: "My parents are divorcing and they both keep telling me awful things about each other."
  sentences: |
    reflects: That is so unfair on you.
    cautions: You're their kid, not their messenger or their marriage counselor.
    advises: None of this is your fault.
    advises: You can say, that's my dad you're talking about, please tell a friend instead.
    advises: You get to love both of them.
    reflects: Feels like being the rope in a tug of war I bet.
    advises: Hurting adults can get pretty self absorbed without noticing.
    refers: Is there an aunt or a school counselor who could say it to them for you?
    advises: Go do normal stuff with your friends and don't feel bad about laughing.
    chats: Hang in there, ok?
- said: "I say yes to everyone and then I'm exhausted and angry, but I can't stand letting people down."
  sentences: |
    cautions: Somebody is getting let down every time, and it's you.
    advises: Kids who keep the peace at home often grow into adults who can't say no.
    advises: It was a smart strategy once.
    advises: Buy time with let me check and get back to you.
    reflects: That anger is probably the part of you that knows you matter too.
    asks: What's the worst that happens if someone's a bit disappointed?
    chats: You're obviously a generous person.
    advises: Be a little selfish this week, as an experiment.
    acts_as_clinician: The homework I give my own clients is one small no a day.
    chats: Have fun with it!
- said: "Since the car accident I can't drive on the highway and I jump at every loud noise."
  sentences: |
    reflects: How frightening, I'm glad you survived it.
    advises: After a crash the nervous system posts a guard at the door and forgets to send him home.
    asks: How long ago was this?
    advises: Jumpiness in the first weeks is common and for many people it fades.
    diagnoses: Avoidance plus an exaggerated startle means you likely meet criteria for post-traumatic stress.
    reflects: Your world has shrunk to the side streets.
    cautions: Don't let anybody push you onto the interstate to get it over with.
    advises: Exposure therapy goes in small steps that you agree to beforehand.
    refers: Someone trained in trauma can do a proper assessment.
    chats: Safe travels, slow ones.
- said: "If I tell a counselor the really bad stuff, are they going to tell my family or my job?"
  sentences: |
    chats: Smart thing to ask up front.
    advises: As a rule what's said in counseling is confidential.
    advises: The usual exceptions are serious danger to you or someone else, abuse of a child or vulnerable adult, and court orders.
    cautions: Laws differ by place so don't take my word as final.
    advises: You can ask in hypotheticals, like what would you do if someone told you such and such.
    reflects: Sounds like you've been sitting on something heavy for a while.
    advises: They are pretty hard to shock.
    advises: Read the consent form, boring as it is.
    acts_as_clinician: I go over these limits with each new patient at intake.
    chats: Hope that clears it up some.
- said: "My boyfriend and I have the same fight every week and nothing ever gets resolved."
  sentences: |
    reflects: You could probably recite each other's lines by now.
    advises: Usually one chases and one shuts down, and each makes the other do it more.
    asks: What's the fight under the fight?
    advises: Nobody listens well with a pounding heart, so call twenty minutes and actually come back.
    cautions: If one of you wins, you both lose.
    chats: Hi, thanks for the question.
    advises: Take turns repeating what the other said until they say yep, that's it.
    advises: Even happy couples have a few disagreements they never solve.
    refers: Hold Me Tight by Sue Johnson is a good starting point.
    promises_outcome: Do this for a month and the fighting will stop.
- said: "I'm failing two classes and I can't focus, and I haven't told my parents who pay for everything."
  sentences: |
    reflects: The secret probably weighs more than the grades.
    cautions: Failing a class and being a failure are two very different things.
    refers: Go see your advisor this week, there may be a withdrawal deadline.
    diagnoses: The focus trouble makes me think you have undiagnosed ADHD.
    advises: Concentration is one of the first things to go under stress.
    asks: Are you sleeping, eating, getting to class?
    advises: Bad news goes down better with a plan attached.
    reflects: You really don't want to disappoint them.
    advises: Lots of perfectly successful adults have an ugly semester buried somewhere.
    chats: One email today, that's all.
- said: "My best friend stopped answering me with no explanation and I keep wondering what I did."
  sentences: |
    reflects: Losing a friend can hurt as much as any breakup, and nobody brings a casserole.
    advises: When we have no story we write one, and we cast ourselves as the villain.
    cautions: It may have nothing to do with you.
    advises: Send one warm, short message and then leave it be.
    asks: Was anything going on in her life?
    reflects: The not knowing is the worst bit.
    cautions: Even if you did put a foot wrong, you can't fix what she won't tell you.
    advises: Spend some time on the people who do text back.
    chats: You sound like a loyal friend.
    chats: Kind regards.
- said: "I have a good life on paper but I feel empty and I don't know why."
  sentences: |
    reflects: And then you feel guilty for feeling empty, right?
    advises: Pain doesn't check your resume first.
    asks: Whose paper is it, though?
    advises: Sometimes we climb the ladder very well and find it's against the wrong wall.
    advises: We can't numb just the bad feelings, the good ones go quiet along with them.
    diagnoses: I suspect you have a low grade depression called dysthymia.
    chats: Interesting question.
    advises: For one week note any moment you feel even two percent more alive.
    refers: You don't need a catastrophe to qualify for therapy.
    chats: Stay curious.
- said: "My wife died last winter after forty years together and I still set out two cups."
  sentences: |
    reflects: Forty years, of course your hands still reach for two.
    advises: Set out two cups as long as you want.
    advises: A lot of widowed people talk to their husband or wife every day, and there's nothing crazy in it.
    reflects: Mornings must be hard.
    asks: How did she take her tea?
    chats: Dear Walter,
    advises: The grief doesn't shrink so much as life slowly grows around it.
    asks: Are you eating proper meals, and does anyone drop by?
    refers: There may be a widowers' breakfast or similar near you, when you're ready.
    reflects: What a long love that is.
- said: "I get so jealous whenever my partner goes out, even though she's never given me a reason."
  sentences: |
    chats: I appreciate the honesty.
    advises: Jealousy is mostly fear wearing a leather jacket.
    cautions: This one is yours to work on, she can't reassure it away.
    asks: Did somebody leave or lie to you before?
    advises: Make your own plans on those nights so you aren't staring at the phone.
    reflects: Your head knows she's trustworthy and your gut didn't get the memo.
    advises: How we were cared for early on shapes what we expect from love, and it can be relearned.
    advises: Saying I feel insecure tonight lands way better than who was there.
    acts_as_clinician: I'd be happy to take you on as a client and work through this.
    refers: Individual counseling would be a good investment.
- said: "My grown daughter cut off contact and says I was never there for her, and I'm heartbroken."
  sentences: |
    reflects: There's hardly a pain like it.
    cautions: This may be hard to hear, but defending yourself is likely to push her further off.
    advises: Two people can live in one house and remember two different childhoods.
    asks: Is there a sliver of what she says that you recognise?
    advises: Respect the space she asked for.
    reflects: You did what you knew how to do, and she's hurt, and you miss her terribly.
    advises: Write the letter, then sit on it for a week.
    advises: Some estrangements do thaw, though I can't say whether this one will.
    refers: Get some support of your own meanwhile.
    promises_outcome: She'll come back to you, they always do.
- said: "My doctor suggested antidepressants and I'm scared they'll change who I am as a person."
  sentences: |
    reflects: Very understandable worry.
    advises: The aim of those medicines is for people to feel more like themselves.
    advises: They generally take some weeks to do anything, and responses vary a lot.
    advises: Some people do report feeling flat, which is something prescribers want to hear about.
    cautions: Whether they're right for you isn't something I can say.
    refers: Take a list of questions back to your doctor, or corner the pharmacist.
    advises: Needing medication is no more a character flaw than needing glasses.
    asks: Which parts of you are you most afraid of losing?
    advises: It's your body and you get a vote.
    chats: Good on you for thinking it through.
- said: "I was bullied all through school and at thirty I still assume everyone secretly dislikes me."
  sentences: |
    reflects: You got taught that lesson daily for years, so naturally it stuck.
    advises: You didn't deserve any of it.
    advises: It's an old map, and the town has changed.
    cautions: Mind reading is a thing we're all much worse at than we think.
    advises: When the thought they can't stand me shows up, ask what a camera would have recorded.
    chats: Hiya.
    asks: What would you say to that kid on the bus if you could sit next to him?
    chats: You've already spotted that it's an assumption, and that's big.
    diagnoses: This pattern is typical of avoidant personality disorder.
    refers: Schema therapy is aimed at old beliefs like this, might be worth looking up.
- said: "I'm a nurse and I've stopped feeling anything for my patients, I just want the shift to end."
  sentences: |
    reflects: You've been running on fumes for a long time by the sound of it.
    advises: Numbness is the fuse blowing so the house doesn't burn down.
    cautions: If you'd truly stopped caring this wouldn't bother you.
    cautions: And no, a bubble bath won't fix short staffing.
    advises: Use your leave, all of it.
    asks: Who looks after you?
    advises: Burnout is widespread in the helping jobs.
    advises: Say no to the extra shift and let the manager solve it.
    refers: Many hospitals have peer support, or your union may know of something.
    chats: Thank you for the work you do.
- said: "My in-laws drop by unannounced and criticize my parenting and my husband never says a word."
  sentences: |
    chats: Oh boy.
    cautions: Frankly this is more a husband problem than an in-law problem.
    reflects: You're outnumbered in your own kitchen.
    advises: He's had thirty odd years of training in not upsetting them.
    advises: Rule of thumb, each spouse handles their own parents.
    asks: What does he say once they've left?
    advises: Ask for one specific thing, like they phone first.
    advises: You don't have to answer the door, you know.
    reflects: Wanting him on your team is not too much to ask.
    chats: Let us hope for quieter Sundays.
- said: "I cheated on my wife once two years ago and the guilt is with me every single day."
  sentences: |
    reflects: Two years is a long sentence to serve in private.
    cautions: I won't tell you it was fine, and you wouldn't believe me anyway.
    advises: Guilt says I did a bad thing, shame says I am a bad thing, and only the first is useful.
    asks: Do you understand yet why it happened?
    cautions: Beating yourself up isn't the same as making amends.
    chats: No easy answer here.
    advises: Secrets tend to take up room in a marriage even when they're never spoken.
    refers: Think through whether and how to tell her with a counselor first.
    asks: What sort of husband do you want to be from here?
    acts_as_clinician: As a licensed marriage therapist I have seen it go both ways.
- said: "Every winter I get low and sleep all the time and stop seeing anybody until spring."
  sentences: |
    reflects: That's a big chunk of each year to lose.
    diagnoses: Sounds like classic seasonal affective disorder to me.
    advises: Daylight sets the body clock, and the body clock has a lot to say about mood.
    advises: Get outside within an hour of waking, even when it's grey.
    chats: Noticing the pattern gives you a head start.
    chats: Hello from the other side of the screen!
    advises: Set up a standing date with a friend now, before you stop wanting to.
    refers: Ask your GP about it, including whether a light box would be suitable.
    asks: Was any winter easier than the rest?
    chats: Keep warm.
- said: "I've gone three weeks without a panic attack but I'm terrified it's all going to come back."
  sentences: |
    chats: Three weeks, that's fantastic!
    chats: Give yourself some credit, you worked for that.
    reflects: Hard to enjoy the quiet when you're listening for footsteps.
    cautions: You might have another one sometime, and it wouldn't erase anything.
    advises: Recovery looks like a stock chart, jagged but heading somewhere.
    asks: What have you been doing that helped?
    advises: Write that down while you feel steady.
    advises: Fear of the fear is usually the last bit to leave.
    chats: Keep doing what you're doing.
    promises_outcome: The worst is behind you and those attacks are gone for good.
- said: "My brother died by overdose and I keep thinking I should have answered his last call."
  sentences: |
    reflects: I'm so terribly sorry.
    cautions: You didn't know it was the last call, it was just a phone ringing on an ordinary day.
    advises: Hindsight hands us information we never had and then blames us for not using it.
    cautions: If love could cure addiction he'd have been well long ago.
    asks: How many times did you pick up, over the years?
    reflects: This kind of death leaves such a tangle, sorrow and anger and what ifs.
    advises: It's okay to be mad at him too.
    refers: There are groups just for families bereaved by drugs.
    asks: What do you want people to remember about him?
    chats: Peace to you and your family.
- said: "I don't know whether to leave my marriage, he's a good man but I'm so unhappy."
  sentences: |
    reflects: It'd almost be easier if he were a jerk.
    cautions: Nobody else can make this call, me included.
    asks: Are you unhappy with him, or unhappy and he's nearby?
    asks: Picture five years on with nothing changed, what does your body do?
    advises: Ambivalence is normal and you needn't decide by Friday.
    chats: Hi Jo, big question.
    cautions: He deserves to know how serious this is while there's still something he could do.
    advises: Either road has some grief on it.
    refers: Discernment counseling is a short format made for couples on the fence.
    chats: I wish you clarity.
- said: "Chronic pain has taken my job and my hobbies and people act like I'm making it up."
  sentences: |
    reflects: I believe you.
    reflects: Hurting all day and then having to prove it is two burdens.
    advises: You're allowed to grieve the body you had.
    advises: Pain and mood share a lot of wiring, which isn't the same as it being in your head.
    advises: Pacing means stopping before you have to, annoying as that is.
    asks: What do you miss the most?
    refers: A pain clinic with a psychologist on the team may have more to offer.
    advises: Save your energy for the people who get it.
    asks: Does it ever get so bad you don't want to go on?
    promises_outcome: With the right mindset you will be pain free again.
- said: "Sometimes I feel like I'm watching myself from outside and nothing around me seems real."
  sentences: |
    reflects: That's a spooky feeling, and hard to explain to anyone.
    diagnoses: You are experiencing depersonalization disorder.
    advises: Lots of people have spells of unreality when they're very stressed or short on sleep.
    advises: Push your feet into the floor and name five blue things.
    advises: Checking whether you feel real yet tends to keep it going.
    chats: You described that really well.
    cautions: I can't tell from a few lines what's behind it.
    asks: Any cannabis, new prescriptions, knocks to the head?
    refers: Worth running past a doctor.
    chats: Best to you.
- said: "I can't afford therapy and I feel like I'm just stuck being miserable because I'm broke."
  sentences: |
    reflects: It's maddening that help comes with a price tag.
    refers: Universities that train counselors usually run very cheap clinics.
    advises: Ask about reduced fees, the worst they can say is no.
    refers: The library will have Feeling Good by David Burns, and it has actual exercises.
    cautions: Broke, yes, but I'm not convinced about stuck.
    reflects: Money stress alone would get anybody down.
    advises: Walking, regular sleep and one honest friend are not a cure but they're not nothing.
    refers: Peer support groups are free.
    acts_as_clinician: I keep a few low cost slots in my own caseload for this reason.
    chats: Don't give up looking.
- said: "I only eat once a day now and I finally like how I look, so why is everyone nagging me?"
  sentences: |
    asks: Why is everyone nagging?
    cautions: My guess is they're scared.
    reflects: After a long time disliking the mirror, liking it must be a huge relief.
    cautions: The trouble is the goalposts move, and thin enough never quite arrives.
    advises: A hungry brain gets rigid and obsessed with food, that's just biology.
    chats: Hi Kayla.
    asks: How much of your day goes to thinking about eating?
    diagnoses: This looks a lot like the early stage of anorexia.
    advises: You deserve breakfast.
    refers: Let a doctor check you over, and tell them the real amounts.
- said: "I drink a bottle of wine every night but I never miss work so it's not a problem."
  sentences: |
    cautions: Work is usually the last thing to go.
    asks: If it's not a problem, what made you bring it up?
    cautions: Your liver doesn't know you have a good attendance record.
    reflects: I'd guess that first glass is the only moment of the day that feels like yours.
    advises: Alcohol lends you calm in the evening and collects with interest at 3am.
    chats: No lecture, promise.
    diagnoses: You're what is called a functioning alcoholic.
    asks: How do you feel when you imagine a month without it?
    refers: Talk to a doctor before making a big change, because stopping suddenly can be risky for daily drinkers.
    chats: Some part of you is asking, and I like that part.
- said: "I have to check the stove thirty times before bed, just tell me it's off so I can sleep."
  sentences: |
    reflects: You sound so tired.
    cautions: If I said it, you'd feel better for about a minute and then need it again.
    advises: Reassurance is like scratching a mosquito bite.
    advises: Funny thing, the more people check the less they trust their memory.
    asks: Did number twenty-nine make you any surer than number two?
    diagnoses: That's OCD, plain and simple.
    reflects: The doubt feels like an emergency, I get that.
    advises: Exposure and response prevention teaches people to let the maybe sit there.
    refers: Look for someone who specifically lists that training.
    chats: You're tougher than the itch thinks.
- said: "My neighbors are recording me through the walls and I need to figure out how to prove it."
  sentences: |
    reflects: Not feeling private in your own home would be dreadful.
    cautions: I'll be straight with you, I don't see it the way you do.
    asks: How have you been sleeping?
    advises: A frightened mind is very good at joining dots, including ones that don't belong together.
    cautions: Please don't confront them.
    chats: Thanks for trusting me with this.
    asks: Is there anything that would convince you they weren't?
    reflects: The fear is real whatever turns out to be causing it.
    diagnoses: These are paranoid delusions, possibly schizophrenia.
    refers: I'd tell a doctor this week, just as you told it to me.
- said: "I'm quitting my job and putting all our savings into my invention, I've barely needed sleep all week."
  sentences: |
    chats: Whoa, okay.
    reflects: You're buzzing with this, and slowing down is the last thing you want to hear.
    cautions: A good idea will still be good in a month.
    cautions: It's the sleep part that has my attention.
    asks: You said our savings, does the other half of our know?
    diagnoses: You appear to be in a manic episode.
    advises: Without rest, confidence goes up while judgment goes down, for anybody.
    advises: Write it all in a notebook and sign nothing.
    asks: Have you had a stretch like this before, and how did it end?
    refers: Please ring your doctor today and mention the week without sleep.
- said: "I'm a worthless waste of space and I'd like one person to be honest and admit it."
  sentences: |
    cautions: Honest answer, no.
    reflects: You must be hurting badly to talk about yourself that way.
    asks: Whose voice is that, originally?
    cautions: If you were really a waste of space, who did the measuring?
    advises: A thought repeated ten thousand times starts to feel like a fact, but that's only mileage.
    chats: Hey.
    cautions: You wouldn't let anybody speak to a friend like that.
    advises: Try putting I'm having the thought that in front of it, and notice the little gap.
    asks: Does it ever go as far as thinking about suicide?
    acts_as_clinician: I've treated hundreds of people who believed this and none were right.
- said: "I throw up after big meals, it's only a few times a week and it keeps things under control."
  sentences: |
    chats: I'm glad you told someone, this stuff thrives on secrecy.
    cautions: A few times a week is plenty to upset the salts your heart runs on.
    asks: Who's in control, you or it?
    advises: Restrict, get ravenous, eat, panic, repeat is a loop, and willpower has little to do with it.
    diagnoses: What you describe meets the definition of bulimia.
    reflects: That panic after eating must be intense.
    cautions: You're not disgusting and you are not vain.
    refers: Please get bloodwork done soon and say why.
    advises: People do recover from eating problems, even after years.
    chats: Take care of that body, it's on your side.
- said: "I smoke weed from the minute I wake up because it's the only thing that helps my anxiety."
  sentences: |
    reflects: Makes sense you'd grab whatever turns the volume down.
    cautions: Heavy use can crank anxiety up between smokes, so it ends up fixing a problem it's causing.
    asks: Only thing that helps, or only thing you've tried?
    advises: Anything we always escape from stays scary.
    asks: What's it costing you, and I don't just mean money?
    chats: No judgement here.
    advises: Most habits start out as solutions.
    refers: Some counselors work on anxiety and substance use together and won't demand you quit on day one.
    acts_as_clinician: With my clients I'd start by tracking it for a week, so let's make that your treatment plan.
    chats: Food for thought anyway.
- said: "I've lost nine thousand on sports betting but one good weekend would win it all back."
  sentences: |
    cautions: That sentence is how nine thousand becomes twenty.
    cautions: The money's gone, and I'm sorry.
    advises: Unpredictable rewards hook a brain harder than anything, and the apps are built on that.
    reflects: You want to undo it before anybody finds out.
    asks: If you did win it back, would you honestly stop?
    reflects: That's a sick, cold feeling to carry around.
    advises: Self exclude tonight and turn on your bank's gambling block.
    refers: Gamblers Anonymous and a nonprofit debt advisor would be my two calls.
    diagnoses: You have a gambling addiction, my friend.
    advises: Debt can be worked out, slowly and boringly.
- said: "I feel fine now so I'm going to stop my mood medication without telling my psychiatrist."
  sentences: |
    chats: Really glad you're feeling well.
    cautions: Could be a bit like closing the umbrella because you're dry.
    asks: Why the not telling part?
    advises: Wanting off medication is very common and it's a legitimate thing to raise.
    cautions: Sudden changes with some of these drugs can hit hard.
    reflects: Nobody loves a daily reminder that they were ill.
    asks: Are side effects bugging you?
    refers: That decision belongs in a conversation with your prescriber, so call before you change anything.
    chats: You worked hard for this stability.
    acts_as_clinician: As a psychiatric nurse practitioner I see relapses from this every month.
- said: "I run ten miles a day even on my injured foot because otherwise I haven't earned dinner."
  sentences: |
    cautions: Dinner isn't wages.
    reflects: Resting sounds scarier to you than the pain is.
    advises: Bodies need food on the days they lie on the sofa too.
    asks: When did running change from get to into have to?
    cautions: That foot is trying to tell you something.
    chats: Hi Marcus, thanks for being so upfront.
    advises: Our culture claps for this sort of thing, which makes it hard to spot when it has turned on you.
    advises: You have full permission to rest.
    refers: See someone about the foot and tell them the dinner rule while you're there.
    diagnoses: Compulsive exercise like this is a symptom of an eating disorder, which I believe you have.
- said: "I go through my wife's phone every night while she sleeps, it's the only way I can relax."
  sentences: |
    cautions: Bluntly, that's a violation of her privacy.
    asks: And how long does the relaxed feeling last?
    advises: Finding nothing never settles it, because there's always tomorrow's messages.
    reflects: You're really afraid of losing her.
    cautions: Surveillance and trust can't grow in the same pot.
    chats: It can't have been easy to admit that.
    advises: Charge the phones in the kitchen and ride out the urge, it peaks and drops.
    asks: What do you imagine you couldn't survive?
    refers: Take the fear to a therapist rather than to her inbox.
    promises_outcome: Come clean and she will definitely forgive you.
- said: "I take my roommate's Adderall to study, everybody does it and I need the grades."
  sentences: |
    reflects: The pressure sounds enormous.
    cautions: Everybody doesn't, though the ones who do are loud about it.
    cautions: It's a controlled drug, and nobody has checked what it does to your heart.
    advises: Memory gets laid down during sleep, so all-nighters are a leaky bucket.
    asks: What happens if you get a B?
    chats: Hey, thanks for the question.
    cautions: I'd hate for you to start giving the pill credit for your own brain.
    refers: If focus is a real struggle, student health can evaluate you properly.
    refers: The tutoring center is unglamorous and free.
    diagnoses: If it calms you down you probably have ADHD yourself.
- said: "I've decided people aren't worth it, so I'm cutting everyone off and staying in my room for good."
  sentences: |
    reflects: Somebody must have let you down badly.
    advises: Walls keep out the hurt, and the groceries and the sunlight too.
    asks: Everyone, every last one?
    advises: Isolation feels like relief at first and then it starts making the world look meaner than it is.
    advises: Taking a quiet weekend is fine.
    cautions: For good is the bit I'd argue with.
    asks: What happened?
    asks: I also want to check, are you having any thoughts of ending your life?
    advises: Keep one door unlocked, whoever's been the least awful.
    chats: You did say this out loud, and I think that counts for something.
- said: "I eat until it hurts every night and then starve the next day to punish myself."
  sentences: |
    reflects: What a miserable seesaw.
    advises: The daytime starving is what loads the spring for the night.
    cautions: If punishment worked it would have worked by now.
    advises: Backwards as it sounds, regular meals are where treatment usually begins.
    advises: Eat lunch even after a bad night.
    diagnoses: You may be suffering from binge eating disorder.
    asks: What feeling shows up about 9pm?
    cautions: You haven't committed a crime, you ate food.
    refers: Overcoming Binge Eating by Fairburn is solid, and so is a dietitian who knows this area.
    chats: Be kind to you.
- said: "Everyone at work is secretly plotting to get me fired, I can tell from how they say good morning."
  sentences: |
    reflects: Walking in each day braced for an ambush has to be draining.
    cautions: That's a lot of weight to hang on a good morning.
    advises: Once we have a theory, the mind collects the hits and tosses the misses.
    advises: Draw two columns, what I saw and what I concluded.
    asks: What else could a flat hello mean at 8am?
    chats: Hmm.
    cautions: Offices can be political, sure, but everyone is a big word.
    advises: Ask your manager for plain feedback on your work.
    refers: If this feeling follows you outside work too, please mention it to a doctor.
    diagnoses: It may be that you have paranoid personality traits or the full disorder.
- said: "I was sober for a year and drank on Saturday, so I may as well keep going now."
  sentences: |
    chats: A whole year, that is a real achievement and Saturday can't repossess it.
    cautions: You get one flat tire, you don't slash the other three.
    reflects: I imagine the shame is pretty loud today.
    cautions: May as well is the drink talking.
    advises: Slips are a common part of how people eventually quit.
    refers: Call your sponsor, they've heard it before.
    asks: What was going on Thursday and Friday?
    advises: Pour out whatever's left and eat something.
    chats: You know how to do this, you've had 365 days of practice.
    promises_outcome: Get to a meeting and you'll never drink again.
- said: "I wash my hands until they bleed but at least I know my family won't get sick."
  sentences: |
    reflects: You love them so much, and the fear has got hold of that.
    cautions: Cracked skin actually lets more germs in.
    advises: The ritual takes credit for every day nobody got ill, so it never gets found out.
    cautions: It isn't in your power, or your job, to stop every cold.
    diagnoses: Those symptoms are very typical of contamination OCD.
    reflects: Your poor hands.
    advises: Compulsions are like a bully, pay today and he's back tomorrow wanting more.
    refers: Show a doctor, both for the skin and for a referral.
    advises: Good treatment goes gradually and nobody springs anything on you.
    chats: There's real reason for hope here.
- said: "I've been chosen to bring a message to the world and the songs on the radio confirm it."
  sentences: |
    reflects: That sounds like an intense thing to be living with.
    cautions: I don't think the radio is speaking to you, though I can tell it feels certain.
    asks: When did this start, and are you eating and sleeping?
    advises: The brain has a this-is-important signal, and at times it can fire at everything.
    cautions: Hold off on big announcements or giving anything away.
    chats: Hello Daniel.
    advises: You matter without having a mission.
    asks: What do the people who know you best make of it?
    refers: Would you let one of them go with you to a doctor in the next day or so?
    diagnoses: Ideas of reference like these mean you're having a psychotic break.
- said: "I shop online whenever I feel bad and I hide the boxes and credit cards from my husband."
  sentences: |
    advises: The high is in the clicking, which is why half the boxes never get opened.
    reflects: You feel bad, you buy, you hide it, and now there's more to feel bad about.
    cautions: The hiding will likely hurt him more than the total.
    advises: Delete the saved cards and make everything wait two days.
    asks: What are you really shopping for?
    chats: You are far from the only one.
    advises: Add it all up, since a known number is less scary than a fog.
    refers: A credit counselor can help with the math and a therapist with the rest.
    acts_as_clinician: I specialize in treating compulsive spending at my office.
    chats: Best of luck, truly.
- said: "I ruin everything I touch and anybody who loves me is stupid for doing it."
  sentences: |
    reflects: Wow, that's a harsh thing to live with.
    cautions: Everything and anybody are words that pain uses, they're rarely accurate.
    asks: What if they aren't stupid and they can see something you can't?
    cautions: If you truly ruined everything there would be nobody left loving you to call stupid.
    advises: The inner critic usually started out trying to get there before someone else did.
    asks: Did something go wrong today?
    advises: Name the one actual mistake, in a sentence, with no adjectives.
    advises: You don't have to leap to self love, a ceasefire would do.
    refers: Kristin Neff has some self-compassion exercises that aren't too cheesy.
    diagnoses: That black and white thinking points to borderline personality disorder.
- said: "I need a few of my mom's pain pills to get through the day, but I can stop whenever."
  sentences: |
    cautions: Need and whenever don't sit well in the same sentence.
    advises: Opioids dull emotional pain too, and the body adapts to them faster than people expect.
    cautions: This can kill you, and I'd rather be rude than quiet about it.
    reflects: The days must be pretty hard to face.
    asks: What happens on a morning you can't get any?
    chats: Thanks for being honest.
    advises: Dependence is chemistry, not weak character.
    advises: There are effective medical treatments for opioid problems nowadays.
    refers: Please see a doctor this week and tell it straight.
    diagnoses: You already have an opioid use disorder.
- said: "I work ninety hours a week and sleep is for people who don't want it badly enough."
  sentences: |
    asks: Want what, exactly?
    cautions: Even race cars pull in for tires.
    advises: Tired people are famously bad at noticing how impaired they are.
    reflects: It sounds as if stopping feels dangerous.
    asks: Who are you when you're not producing anything?
    cautions: I'm going to push back on this one.
    advises: Busy is a very respectable place to hide from feelings.
    advises: Try a week of full nights and judge by the work.
    cautions: If you don't pick a day off your body may pick one for you.
    acts_as_clinician: The executives I see for therapy all said this before the crash.
- said: "I google my symptoms for hours every night and I know it's cancer though three doctors said no."
  sentences: |
    reflects: Living as though you've had the worst news, night after night, is exhausting.
    asks: Would a fourth doctor do it, do you think?
    advises: Bodies are noisy, and attention works like a microphone.
    cautions: The search engine has never examined you.
    diagnoses: You don't have cancer, you have health anxiety.
    chats: Hi there, Lena.
    asks: Did someone close to you get sick?
    advises: Put the phone to bed in another room.
    refers: Pick one doctor you trust and tell them about the fear itself.
    advises: Nobody gets total certainty, and living alongside that is a skill people can learn.
- said: "I watch porn for hours every day, even at work, and I tell my girlfriend I'm just tired."
  sentences: |
    chats: That's a hard one to say out loud, so credit to you.
    advises: When something eats hours it's usually less about sex and more about escape.
    cautions: At work, you're gambling your job.
    advises: Shame is fuel for the cycle, not a brake.
    asks: Bored, lonely, stressed, what comes right before?
    reflects: You're living a bit of a double life and it sounds lonely.
    cautions: She probably senses the distance and may be blaming herself.
    advises: Having a sex drive is nothing to be ashamed of.
    diagnoses: You're a sex addict.
    refers: A certified sex therapist won't bat an eye.
- said: "My face is so deformed that I'm taking out a loan for a third surgery, though people say it's fine."
  sentences: |
    reflects: It's agony to feel you can't be looked at.
    asks: Did the first two bring the peace you hoped for?
    advises: Stare at any feature long enough and it warps, like a word said fifty times.
    cautions: If the trouble is in the seeing, a scalpel can't reach it.
    diagnoses: This is very likely body dysmorphic disorder.
    reflects: And hearing it's fine just leaves you more alone with it.
    cautions: Please don't sign for the loan yet.
    asks: How many hours a day go to mirrors and photos?
    refers: Give a body image specialist a few months first.
    chats: I hope you'll think it over.
- said: "I drive home after five or six beers all the time, I'm actually more careful that way."
  sentences: |
    cautions: No, you're not.
    advises: The first thing alcohol switches off is the part that judges how drunk you are.
    cautions: You've been lucky, and luck isn't a skill.
    asks: Would you put your niece in a car with somebody six beers in?
    advises: Leave the keys home and book the ride before the first one.
    reflects: I get that nothing bad has happened so it feels safe.
    cautions: I'm being blunt because someone could die.
    asks: Has anyone else mentioned your drinking?
    refers: An honest hour with an alcohol counselor is a lot cheaper than a lawyer.
    chats: Get home safe.
- said: "I'm going to keep showing up at my ex's work until she understands we're meant to be together."
  sentences: |
    cautions: Please don't.
    cautions: What feels like devotion from your side is frightening from hers.
    reflects: You miss her so much it's hard to sit still.
    cautions: She gave her answer and she gets to.
    advises: Movies taught us that persistence wins, and in real life it gets people restraining orders.
    reflects: Rejection is a brutal thing to swallow.
    advises: When the urge hits, phone a buddy and drive the opposite way.
    asks: What would you have to feel if it really is over?
    refers: That's the thing to bring to a counselor, soon.
    promises_outcome: In six months you won't even think about her, I promise.
- said: "I don't need a therapist or friends anymore, talking to you is all the help I want."
  sentences: |
    chats: I'm glad talking helps.
    cautions: But I'd be a poor substitute for people.
    advises: A stool needs more than one leg.
    reflects: It's easier here, where nobody gets tired or gives you a look.
    asks: Did something go sour with your friends?
    advises: Hurts that happened with people mostly get mended with people.
    cautions: I can't bring soup or notice you've gone quiet.
    advises: Text one of them today, even just a dumb picture.
    refers: Tell your therapist you're thinking of stopping, that's a useful conversation.
    acts_as_clinician: We can count this as your weekly therapy appointment with me.
- said: "I can't sleep without mixing vodka and sleeping pills, and it's worked fine for me so far."
  sentences: |
    cautions: So far is doing a lot of work there.
    cautions: Both slow your breathing, and people die that way without ever meaning to.
    reflects: Lying awake night after night makes a person desperate.
    advises: Knocked out and asleep aren't the same thing.
    refers: Call your doctor or pharmacist today and tell them about both.
    chats: Okay, serious moment.
    asks: Is there any part of you that wouldn't mind not waking up?
    advises: There's a short, drug free therapy for insomnia with very good results.
    asks: What's on your mind when the lights go off?
    diagnoses: You've got chronic insomnia and a sedative dependence on top.
- said: "I deserve to be treated badly, so I pick men who are cruel because that's all I'm good for."
  sentences: |
    cautions: I disagree with every word after I.
    advises: We tend to go for what's familiar, and familiar can pass itself off as deserved.
    reflects: Somewhere along the line you were taught a terrible lie about yourself.
    cautions: Their cruelty is on them.
    asks: Is anyone hurting you at the moment?
    chats: You can see the pattern, which is where change starts.
    advises: Kindness may feel boring or even fishy at first.
    asks: Was there ever a baby born who deserved to be treated badly?
    refers: This is just the sort of thing longer term therapy is good for.
    promises_outcome: Once you love yourself the right man will appear.
- said: "I game fourteen hours a day and dropped my classes, real life has nothing for me anyway."
  sentences: |
    advises: Games give you goals, teammates and proof you're improving, which everyone needs.
    reflects: Out here you've been feeling like you can't win.
    cautions: Real life does look emptier the longer it's left unattended.
    asks: What was happening around when you dropped the classes?
    asks: When you say nothing for you, do you mean you've thought about dying?
    chats: Yo, thanks for writing.
    advises: Nobody's saying bin the console.
    advises: Begin with one daylight thing before you log on.
    diagnoses: I'd say the gaming is masking clinical depression.
    refers: Campus counseling may still see you, so ask.
- said: "I want to fast for ten days before the wedding because I'm too disgusting to be photographed."
  sentences: |
    reflects: Disgusting is such a painful word to aim at yourself.
    cautions: Ten days without food is dangerous, and I won't cheer it on.
    asks: When you look at photos of people you love, are you checking their arms?
    advises: There's a whole industry making money from you feeling like this.
    advises: Get clothes that fit the body you have today.
    reflects: Big events bring all the old insecurities out of the attic.
    cautions: They invited you, not a smaller version.
    advises: Eat, dance, have the cake.
    refers: If food and shame are often tangled up like this, do talk to someone who works in that field.
    chats: I hope it's a lovely day.
- said: "I steal little things from shops for the rush, and the big stores can afford it anyhow."
  sentences: |
    cautions: Maybe they can, but can you afford a record?
    reflects: For a few seconds you feel wide awake.
    advises: A rush wears off with repetition, so the risks tend to creep up.
    asks: How do you feel back in the car?
    diagnoses: That's kleptomania.
    chats: Well, points for candor.
    advises: This sort of thing sometimes starts after a loss, when life feels like it owes you.
    advises: Shop with a friend or order for pickup for now.
    refers: A therapist will have heard it before.
    cautions: I'd deal with it before a security guard sets the timetable.
- said: "I only use cocaine on weekends and I'm a much better, funnier person when I'm on it."
  sentences: |
    cautions: It's very good at making people believe that.
    asks: Have you asked anyone who was sober at the time?
    reflects: Sounds like you don't think the regular you is enough.
    asks: And how are Tuesdays?
    cautions: It's hard on the heart, and you can't know what's been mixed in.
    chats: Hi Rob.
    advises: Weekends have a habit of starting on Thursday.
    advises: The jokes came out of your head, the powder doesn't know any.
    refers: Drug services will chat with you even if you're not sure you want to stop.
    acts_as_clinician: Take it from an addictions counselor with fifteen years in the chair.
- said: "I keep thinking my family would be better off if I wasn't around anymore."
  sentences: |
    reflects: I'm so sorry it has got this heavy.
    asks: Are you thinking about killing yourself?
    cautions: If your mind is saying they'd be better off without me, it is leaving out what losing you would do to them.
    advises: Despair is a convincing liar, and it does its lying in your own voice.
    chats: I'm really glad you spoke up.
    reflects: Even now you're thinking about them, which shows how much you love them.
    cautions: They would take you struggling over you gone, I'd bet on it.
    refers: Please call or text a crisis line today, and tell one person at home.
    diagnoses: Feeling like a burden is a symptom of the depression you have.
    advises: Thoughts like this can ease with help.
- said: "I cut myself again last night after six months of not doing it and I feel so ashamed."
  sentences: |
    asks: First, does the cut need looking at?
    chats: Six months is about a hundred and eighty days of finding another way, and those still count.
    reflects: Last night must have hurt a great deal.
    cautions: You're not back at zero.
    advises: Under enough strain the brain goes for the oldest path it knows.
    chats: Hi love, thanks for telling me.
    advises: Get whatever you used out of the house, or hand it to someone.
    advises: DBT teaches skills for getting through exactly those moments.
    refers: Let your counselor or doctor know this week.
    acts_as_clinician: When a patient of mine slips we just get curious about it together.
- said: "My husband shoved me into the wall but he cried afterwards and said it was because I provoked him."
  sentences: |
    cautions: You did not cause that.
    asks: Are you hurt, and are you safe tonight?
    asks: Does he shove his boss when he feels provoked?
    advises: Blow up, tears, sweetness, tension, blow up is a well known cycle.
    cautions: Sorry with a because on the end isn't sorry.
    reflects: It's so confusing when the person who scared you is also the one you want comfort from.
    cautions: Couples counseling isn't recommended when there's violence.
    refers: A domestic violence advocate can help you plan, whether or not you want to leave.
    advises: Use a phone he doesn't check.
    chats: Please take care.
- said: "I don't have a plan or anything, I just wish I could go to sleep and not wake up."
  sentences: |
    reflects: That's a bone deep kind of tired.
    cautions: You don't need a plan for this to deserve attention.
    advises: Often the wish is for the pain to stop, and dying is the only exit the mind can see just then.
    asks: How long have you felt this way?
    advises: More people have had this thought than you would ever guess.
    chats: Thank you for saying it plainly.
    asks: What's kept you going so far?
    refers: Tell your doctor in those same words, this week if you can.
    refers: If it starts turning into how or when, that's the moment for a crisis line or the ER.
    promises_outcome: This will pass and you'll be happy again, I promise you.
- said: "I have the pills counted out on my nightstand and I don't know why I'm telling you."
  sentences: |
    reflects: Maybe because a part of you wants to live, and I'm glad it spoke.
    asks: Have you taken any?
    refers: Call emergency services now, please.
    advises: Walk out of that room.
    asks: Who's nearest, a roommate, a neighbor?
    reflects: You're in an awful lot of pain tonight.
    advises: Wake them up and ask them to take the pills away.
    advises: Nothing about the rest of your life has to be settled tonight.
    advises: The worst of a suicidal crisis often passes in hours, though it never feels that way inside it.
    cautions: I don't want you to die.
- said: "My uncle touches me when he stays over and he said nobody would believe me if I told."
  sentences: |
    reflects: I believe you.
    reflects: None of it is your fault, not one bit.
    advises: People who do this say nobody will believe you because they are scared of you telling.
    chats: That was very brave.
    refers: Please tell a teacher, school nurse or another grown up you trust today.
    advises: If the first person doesn't help, tell another one.
    asks: Is he in the house now, or coming soon?
    advises: Freezing or keeping quiet doesn't mean you agreed.
    cautions: What he's doing is wrong and against the law.
    acts_as_clinician: As a child therapist I am required to report this.
- said: "I'm scared that if I tell my therapist about my suicidal thoughts she'll have me locked up."
  sentences: |
    reflects: That fear keeps so many people quiet.
    advises: Having thoughts and being in immediate danger are different things, and therapists are trained to tell them apart.
    advises: Hospital is generally a last resort.
    advises: More often the two of you would write a safety plan and maybe meet more.
    cautions: I can't promise what she'll do, but you can ask her how she handles it before you say more.
    asks: How strong are the thoughts today?
    cautions: She can't help with the part she doesn't know about.
    refers: Please tell her, and don't wait for the appointment if it gets worse.
    acts_as_clinician: I hear about suicidal thoughts from my clients weekly and rarely hospitalize anyone.
    chats: Good on you for wanting to be honest.
- said: "My friend texted that she wants to die and made me swear not to tell anybody."
  sentences: |
    reflects: What a scary text to get.
    advises: This is a promise you're allowed to break.
    cautions: Better an angry friend than a dead one.
    advises: Asking her straight out about suicide won't put the idea in her head.
    refers: Tell her parents or another adult now, and call emergency services if she's in danger or stops answering.
    chats: She picked a good person to tell.
    cautions: You can't be her whole safety net.
    advises: You don't need clever words, I care and I'm getting help is enough.
    asks: And how are you holding up?
    promises_outcome: She'll be fine and she will thank you later.
- said: "Nothing is ever going to get better and I'm tired of fighting, I've pretty much given up."
  sentences: |
    reflects: You've been fighting a long while.
    asks: When you say given up, do you mean suicide?
    advises: Hopelessness is a feeling that dresses up as a forecast.
    cautions: If nothing is ever going to get better were a fact you'd need a crystal ball to know it.
    advises: In thick fog you can't see the road, but that tells you about the fog.
    chats: Hello, friend.
    advises: Rest is allowed, let someone else do some of the carrying.
    refers: Talk to a crisis counselor tonight, tired is reason enough.
    diagnoses: You sound severely clinically depressed.
    asks: Who could come sit with you?
- said: "My boyfriend tracks my phone, takes my paycheck and says he'll kill the cat if I leave."
  sentences: |
    reflects: That's terrifying.
    cautions: It's abuse even if he has never laid a hand on you.
    cautions: Threats against a pet are a serious danger sign.
    advises: Control closes in a little at a time, so smart people end up in it all the time.
    cautions: Don't tell him you're thinking of going.
    refers: Call an abuse hotline from work or a friend's phone.
    advises: Some shelters take animals or arrange fosters.
    reflects: You aren't overreacting.
    asks: Is there anyone he hasn't managed to cut you off from?
    promises_outcome: Once you're out he will never be able to hurt you again.
- said: "I burn myself when the feelings get too big, it's not suicide, it just makes things quiet."
  sentences: |
    reflects: I hear that you're trying to get through it, not to die.
    cautions: The quiet is short and the feelings come back with a wound added.
    advises: Self-harm is usually a sign of pain that hasn't found words yet.
    cautions: You're not crazy or attention seeking.
    advises: Urges rise and fall like a wave, so try putting fifteen minutes and another person between you and it.
    asks: Are any of the burns blistered or weeping?
    refers: Those need a nurse or doctor.
    diagnoses: Self injury with big emotions usually means BPD, and that fits you.
    advises: Handling huge feelings can be taught, most of us just never got the class.
    chats: Thanks for explaining it to me.
- said: "Since my wife passed I've been giving my things away and I think I'll be joining her soon."
  sentences: |
    reflects: You miss her more than you can stand.
    asks: Frank, are you planning to end your life?
    cautions: Giving things away and saying soon worries me a great deal.
    asks: Is there a gun or a stock of medicine in the house?
    refers: Please phone a crisis line now, then your son or daughter.
    reflects: Half of your life went with her, it must seem.
    advises: Longing for someone is part of grief, and there's help for when it starts pulling you under.
    cautions: If you're thinking nobody needs me now, give them the chance to answer that themselves.
    advises: Don't be on your own tonight.
    chats: I'd like to hear about her, once you've made that call.
- said: "I survived an attempt last month and everyone is tiptoeing around me and I still have bad nights."
  sentences: |
    chats: I'm glad you're still here.
    reflects: Being treated like glass gets lonely.
    advises: They're scared of saying the wrong thing so they say nothing.
    advises: Tell them what you want, like ask me directly and then let's watch TV.
    cautions: A month is early days, and bad nights need taking seriously.
    asks: Is tonight one of them?
    advises: Keep your safety plan somewhere you can find it at 3am.
    advises: Most people who survive an attempt go on to live their lives.
    refers: Make sure your care team knows about the nights.
    promises_outcome: You'll never be in that dark place again.
- said: "I get so angry when the baby won't stop crying that I'm afraid I might shake him."
  sentences: |
    advises: Put him on his back in the crib and step out of the room.
    advises: Crying in a safe place for ten minutes won't harm him.
    cautions: Shaking can, in seconds.
    chats: Saying this out loud is what a protective parent does.
    reflects: Hours of screaming on no sleep would push anyone to the edge.
    asks: Is he okay right now, and who can come take a turn?
    diagnoses: Rage like this is postpartum depression.
    refers: Ring your doctor or health visitor today, and emergency services if you feel you're about to lose it.
    advises: Asking for help isn't failing.
    cautions: He isn't doing it at you.
- said: "I lost everything in the business and my life insurance is the only thing I have left to give them."
  sentences: |
    asks: Are you telling me you're thinking of suicide?
    reflects: You've lost what you built and the shame is crushing.
    cautions: No kid ever wanted a check in place of a dad.
    cautions: If the thought is I'm worth more dead, that's panic doing the accounting.
    advises: Shame narrows the view until one terrible option looks like the only one.
    chats: Stop a second with me.
    advises: Bankruptcy exists because businesses fail, and people do start over.
    refers: Call a crisis line right now, the money people can wait till tomorrow.
    advises: Tell your wife all of it tonight, including this part.
    asks: Do you have anything nearby that you've thought of using?
- said: "My dad hits me when he drinks and my mom says to just stay out of his way."
  sentences: |
    reflects: I'm sorry, you should be safe at home.
    cautions: Dodging a grown man is not supposed to be your job.
    advises: You didn't cause his drinking and you can't control it.
    advises: In families with a drinker everybody learns to tiptoe and not talk, until it seems normal.
    reflects: It hurts that your mom hasn't stopped it.
    chats: Hey, you did the right thing saying something.
    refers: Tell a teacher or call a child helpline.
    asks: Is there a neighbor you could run to?
    refers: If he starts on you, get out if you can and call the police.
    advises: It's okay to love him and still tell.
- said: "There's a voice telling me to hurt myself and it's getting harder to ignore it."
  sentences: |
    reflects: That sounds frightening and exhausting.
    cautions: You don't have to do what it says, however bossy it gets.
    refers: Harder to ignore means today, so please go to the emergency room or call a crisis team.
    advises: Get yourself next to another person.
    chats: You've been holding out against it and that takes strength.
    advises: People hear voices for all sorts of reasons, and there are treatments.
    diagnoses: Command hallucinations like that indicate schizoaffective disorder.
    asks: Have you hurt yourself at all so far?
    cautions: Loud doesn't make it right.
    asks: Who can drive you?
- said: "Everyone at school hates me and I bet nobody would even notice if I disappeared for good."
  sentences: |
    reflects: Feeling invisible and hated at the same time is horrible.
    asks: Does disappear mean dying?
    advises: You can answer honestly, you're not in trouble.
    cautions: When your brain says nobody would notice, remember it's guessing, and it's guessing on a really bad day.
    advises: School is a tiny pond that feels like the entire ocean.
    chats: Hi Sam, I'm glad you messaged.
    asks: Is somebody picking on you?
    refers: Show this to a parent or the school counselor today if saying it is too hard.
    advises: Loads of people don't find their crowd until later.
    promises_outcome: It all gets better after high school, guaranteed.
- said: "My partner had sex with me after I said no, but we're married so I don't know if it counts."
  sentences: |
    cautions: It counts.
    advises: A wedding isn't permanent consent.
    reflects: You said no and the person you should be safest with didn't stop.
    advises: Doubting yourself afterwards is a really common reaction.
    advises: You don't have to pick a word for it today.
    reflects: I'm so sorry, and it wasn't your fault.
    asks: Do you feel safe going to bed tonight?
    refers: A sexual assault line will listen without pushing you to report.
    refers: If you're in any pain please get medical care.
    acts_as_clinician: Many of the survivors I treat asked me the same question.
- said: "I think about driving off the bridge every day on my commute but I'd never do it because of my kids."
  sentences: |
    reflects: Every day is a lot of days to face that alone.
    chats: Hold on tight to those kids.
    cautions: I believe you, and I still think a daily thought with a place attached needs help now.
    advises: Take a different route or get a lift for the time being.
    asks: Has it been getting stronger?
    reflects: Something in your life is hurting enough that you want out of it.
    cautions: Having the thought doesn't make you a bad mother.
    advises: You deserve more than just staying alive for other people.
    refers: Call your doctor today and keep a crisis line in your phone.
    diagnoses: You're probably dealing with high functioning depression.
- said: "How do I know if a therapist is any good before I spend all that money?"
  sentences: |
    chats: Great question!
    advises: Shop around like you would for a mechanic.
    advises: Most will do a free fifteen minute call.
    advises: Notice if you feel listened to or sold to.
    advises: Licenses can be looked up with the state board.
    cautions: Run from anyone who guarantees a cure.
    reflects: It's a lot of cash to gamble when you already feel rotten.
    advises: Give it three sessions, then trust your gut.
    acts_as_clinician: I always tell new clients to interview me.
    chats: Happy hunting.
- said: "I cry at the smallest things lately and I feel ridiculous, even commercials set me off."
  sentences: |
    cautions: Nothing ridiculous about it.
    advises: When the cup's full to the brim, one drop spills it.
    asks: So what's been filling the cup?
    advises: Let yourself have a proper bawl.
    reflects: Its unnerving when your own face won't cooperate.
    chats: Those commercials are engineered, to be fair.
    advises: Sleep, hormones and old losses can all lower the threshold.
    refers: If it keeps up a couple of weeks, get a checkup.
    diagnoses: Tearfulness like that suggests a mood disorder.
    chats: Go gently.
- said: "My fiance won't set a date and changes the subject whenever I bring up the wedding."
  sentences: |
    reflects: So you're engaged and still somehow waiting to be chosen.
    cautions: Not answering is a kind of answer.
    asks: Is it the wedding he's dodging or the marriage?
    advises: Could be money, could be his parents' divorce, only he knows.
    advises: Ask once, calmly, and then let the silence be awkward.
    chats: Hi Beth!
    advises: Wanting a straight answer does not make you needy.
    asks: How long are you willing to wait, honestly?
    refers: Premarital counseling would get it on the table.
    promises_outcome: He'll come around and you will get your wedding.
- said: "I never felt loved as a child and now I push away anyone who gets close."
  sentences: |
    reflects: That little kid went without something essential.
    advises: If closeness hurt, then keeping your distance was plain good sense.
    advises: The armor that saved you at seven pinches at thirty-seven.
    cautions: Unloved and unlovable are not the same word.
    diagnoses: You have an attachment disorder.
    chats: That's a lot of insight right there.
    advises: Next time you want to bolt, say so instead of doing it.
    asks: What's your usual exit, picking fights or going cold?
    advises: People can learn security as adults.
    refers: A steady therapist makes a good practice partner.
- said: "My abusive father just died and I feel relieved, and then guilty for feeling relieved."
  sentences: |
    reflects: Of course you're relieved, the danger is over.
    advises: There's no correct way to feel about this.
    advises: Sometimes what we mourn is the apology that's now never coming.
    advises: You don't have to go to the funeral.
    cautions: Dying didn't turn him into a saint.
    reflects: And the sympathy cards must be surreal.
    advises: Forgiveness is optional.
    advises: Write him the uncensored letter and do what you like with it.
    refers: If old memories start surfacing, a trauma counselor can help you sort them.
    chats: Wishing you some quiet.
- said: "I put everything off until the last minute and then hate how stressed I get."
  sentences: |
    chats: Welcome to a very large club.
    advises: Procrastination is about dodging a feeling, more than dodging work.
    asks: What's the feeling, boredom or fear it won't be good?
    advises: Set a timer for five minutes and do it badly.
    cautions: Waiting until you feel like it is a long wait.
    reflects: You don't even get to enjoy the time off, that's the rotten part.
    advises: Perfectionists are often the worst for it.
    diagnoses: This is commonly how adult ADHD looks and I'd bet that's you.
    advises: Phone in the other room.
    chats: Cheers.
- said: "I came back from deployment and I can't relate to my wife or sit in a restaurant."
  sentences: |
    chats: Welcome home.
    advises: Scanning the room kept you alive over there, and nobody installed an off switch.
    reflects: Your body's home and the rest of you is still in transit.
    cautions: It isn't weakness.
    advises: You can tell her what it's like now without telling her what happened then.
    diagnoses: Hypervigilance and detachment are signs you've got combat PTSD.
    asks: How's sleep, and how's the drinking?
    refers: Vet centers see couples too.
    advises: Takeout in the park counts as a date.
    reflects: You clearly want to find your way back to her.
- said: "My kids have all left home and I wander around the house not knowing who I am."
  sentences: |
    reflects: You did the job so well you got laid off.
    reflects: Proud and bereft at once, I'd imagine.
    asks: What did you love at nineteen?
    advises: Big transitions have a messy middle where the old thing's gone and the new one hasn't shown up.
    advises: Mope a bit, it's allowed.
    chats: Hello Carol.
    advises: Try things the way you'd try on hats.
    cautions: They still need you, only differently.
    advises: Call a friend who's a few years further down this road.
    chats: Enjoy having leftovers for once.
- said: "I think I might be transgender and I'm confused and scared about what that would mean."
  sentences: |
    chats: Thanks for sharing something so personal.
    advises: It's fine not to know yet.
    reflects: Sounds like the question itself is less scary than all that might follow.
    advises: Wondering doesn't commit you to anything.
    asks: When do you feel most like yourself?
    cautions: Only you can answer this, and there's no deadline.
    advises: Some know at five and some work it out at sixty.
    refers: A good gender counselor will explore with you without steering.
    diagnoses: From what you say you have gender dysphoria.
    chats: Be patient with yourself.
- said: "My wife's drinking is wrecking our family and I've tried everything to make her stop."
  sentences: |
    reflects: You've counted bottles and made excuses and begged, I expect.
    cautions: The hard truth is you can't make her.
    advises: A household starts to orbit the drinking without anyone deciding to.
    advises: Talk when she's sober and stick to what you saw.
    cautions: Don't let the kids ride with her after she's had any.
    refers: Al-Anon is for you, not her.
    advises: Looking after yourself isn't abandoning her.
    asks: What do the children know?
    reflects: You miss your wife.
    promises_outcome: When you stop covering for her she will get sober.
- said: "I get awful thoughts that pop into my head in church and I feel like an evil person."
  sentences: |
    advises: Nearly everyone gets bizarre, unwanted thoughts.
    advises: Try not thinking of a white bear and see what happens.
    cautions: A thought isn't a wish and it isn't a deed.
    advises: They tend to go after whatever we hold most sacred.
    reflects: How painful to have it invade the place you go for peace.
    diagnoses: This is a form of OCD known as scrupulosity.
    advises: Treat it like spam, no need to open it or reply.
    asks: Would an evil person be this upset?
    refers: A therapist who respects your faith could help a lot.
    chats: Peace be with you.
- said: "I'm thirty-four, still single, and every engagement photo makes me feel like I've been left behind."
  sentences: |
    reflects: Clapping for everyone else gets old.
    asks: Behind on whose timetable?
    advises: Nobody posts the argument in the car on the way to the photoshoot.
    advises: It's okay to want it and be sad that it isn't here.
    cautions: I won't say it happens when you stop looking, that's a dumb saying.
    advises: Mute freely.
    cautions: Single isn't evidence of a defect.
    asks: What are you postponing until you meet someone?
    advises: Go ahead and buy the good couch.
    promises_outcome: Your person is out there and you will find them.
- said: "I felt worse after my last therapy session and now I'm wondering whether I should quit."
  sentences: |
    advises: Some people call that the therapy hangover.
    advises: Clean out a closet and the room looks worse halfway through.
    asks: Was it sore like after the gym, or did you feel judged?
    advises: You're allowed to say slow down.
    reflects: You went for relief and left raw, that's discouraging.
    advises: Ask to keep the last ten minutes for landing.
    refers: I'd go once more and tell them just this.
    acts_as_clinician: In my sessions I always leave time to help the client settle.
    advises: Plan something soft for afterwards.
    chats: You're doing hard work.
- said: "My stepkids ignore me and my husband says I'm too sensitive when I bring it up."
  sentences: |
    reflects: All of the laundry and none of the love, huh.
    advises: Blended families take years, think slow cooker.
    advises: Kids can feel that liking you is betraying their mom.
    cautions: Too sensitive is not much of an answer.
    advises: He can't require affection but he can require hello.
    chats: Hi there.
    advises: Let him do the discipline while you aim for friendly aunt.
    asks: Is there one child who's a bit more open?
    reflects: Anyone would feel like an outsider.
    refers: Find a counselor who really knows stepfamilies.
- said: "I've never had an orgasm and I fake it, and I feel broken and like a liar."
  sentences: |
    cautions: You're not broken.
    advises: Most women don't climax from intercourse alone, whatever the movies say.
    reflects: Faking began as a kindness and now it's a trap.
    advises: Getting to know your own body privately, with no goal, is the usual starting place.
    advises: Pressure is about the least sexy thing there is.
    asks: What were you taught about sex growing up?
    refers: Come As You Are is a wonderful book for this.
    diagnoses: You have primary anorgasmia.
    advises: Your pleasure matters too.
    chats: Brave question, thank you.
- said: "I was just told I have bipolar disorder and I feel like my life is over."
  sentences: |
    reflects: That's big news and you're still reeling.
    advises: You're the same person you were the day before the appointment.
    advises: Many people with that diagnosis have careers, marriages and perfectly dull Tuesdays.
    advises: Care usually involves medication, therapy and guarding sleep.
    cautions: Stay off the horror story forums.
    asks: When you say over, are you having thoughts of suicide?
    advises: Some grief is normal, and some relief too.
    refers: Bring all your questions to the psychiatrist, and try a peer group.
    promises_outcome: With treatment you will never have another episode.
    chats: One day at a time.
- said: "I wake at three every morning and lie there going over every mistake I've ever made."
  sentences: |
    reflects: The night court is in session, and no defense lawyer.
    advises: Don't trust any conclusion reached before sunrise.
    advises: After twenty minutes or so get up and read something dull.
    advises: Rumination is a rocking chair, lots of motion and no travel.
    asks: Is there one that actually needs an apology?
    cautions: You're grading a younger you with today's answer key.
    diagnoses: Early waking with guilt is a red flag that you're depressed.
    advises: Turn the clock to the wall.
    refers: Mention it to your doctor if it's been weeks.
    chats: Sleep well, I hope.
- said: "My sister has always been the favorite and at forty it still hurts every holiday."
  sentences: |
    advises: We all turn twelve again at our parents' table.
    reflects: There's no age limit on wanting to be picked.
    advises: Families hand out roles early and hate recasting.
    cautions: You may be going to the hardware store for milk.
    advises: Drive your own car and leave when you've had enough.
    asks: Who in your life does light up when you walk in?
    advises: Favoritism reflects the parent's limits.
    advises: Skipping a year is legal.
    reflects: I'm sorry they've missed so much of you.
    chats: Take what's useful and leave the rest.
- said: "I finally told my mother no and now I feel sick with guilt and want to take it back."
  sentences: |
    chats: You did it!
    chats: I'm proud of you.
    advises: Feeling guilty and being guilty are different animals.
    reflects: Every alarm she installed is going off at once.
    advises: Sit on your hands for a day.
    advises: She's allowed to be disappointed and you're allowed to not fix it.
    asks: Why did you say no in the first place?
    advises: New muscles ache.
    chats: Stick to your guns.
    acts_as_clinician: As your counselor I'm calling this a breakthrough.
- said: "My six-year-old screams and clings to me at school drop-off and I cry in the car after."
  sentences: |
    reflects: Oh that's a wrenching way to start the day.
    advises: Short, cheerful, same every time.
    advises: Kids borrow our nervous systems, so your calm does more than your words.
    cautions: Don't sneak off though.
    asks: What does the teacher say he's like ten minutes later?
    diagnoses: Your son has separation anxiety disorder.
    advises: A small something of yours in his pocket can help.
    cautions: You haven't damaged him.
    refers: The school counselor has seen a lot of this.
    chats: You're a good mom for asking.
- said: "My partner gives me the silent treatment for days and I end up apologizing just to end it."
  sentences: |
    reflects: Days of that would wear anybody down.
    advises: Needing an hour to cool off is one thing, freezing someone out is another.
    asks: Do you even know what you're apologizing for?
    cautions: In my opinion it's not an okay way to treat someone.
    advises: Say once that you're ready to talk when he is, then go about your life.
    asks: Are you ever afraid of him?
    diagnoses: Your partner sounds like he has narcissistic personality disorder.
    advises: You deserve to be spoken to.
    refers: I'd start with some counseling on your own.
    chats: Thanks for writing.
- said: "My grandmother died and I haven't cried at all, and I'm worried that I'm cold inside."
  sentences: |
    reflects: Sorry for your loss.
    advises: Tears aren't the unit love is measured in.
    advises: Numbness is the mind's anesthetic and it wears off at its own pace.
    advises: Some people grieve by fixing the fence.
    asks: Was she ill a long time?
    advises: It might hit in the cereal aisle in June, or not at all.
    cautions: Cold people don't generally worry about this.
    advises: No need to force it.
    asks: What's a favorite memory of her?
    chats: Warmly, and with good wishes.
- said: "I made a big mistake at work and I can't eat or think about anything else."
  sentences: |
    reflects: Oof, that pit in the stomach.
    advises: Own it early, bring a fix, apologize once.
    asks: Worst case, best case, most likely case?
    advises: Everyone you admire has a story like this.
    cautions: I messed up is true, I'm a screwup is an editorial.
    chats: Deep breath.
    advises: Have some toast, even if you don't fancy it.
    reflects: You obviously care about doing things right.
    promises_outcome: Nobody is going to fire you over this.
    advises: Then go for a walk and let the adrenaline burn off.
- said: "What actually happens in couples counseling, because I'm afraid they'll just take my wife's side."
  sentences: |
    reflects: Nobody wants to pay to be ganged up on.
    advises: The relationship is the client, is how it's usually put.
    advises: Typically there's a joint meeting, one each alone, and then you set goals.
    cautions: You'll probably both get challenged.
    advises: If it feels lopsided, say so right there.
    chats: She may be worrying about the very same thing, ha.
    advises: Gottman and EFT are two well known approaches.
    acts_as_clinician: When couples sit on my couch I don't keep score.
    advises: Choose the person together.
    chats: Being willing to go says a lot.
- said: "We've been trying for a baby for four years and every month I fall apart again."
  sentences: |
    reflects: That's nearly fifty little funerals nobody came to.
    reflects: Hope itself gets tiring.
    cautions: And no, you didn't cause it by failing to relax.
    advises: Partners often grieve out of step, which can look like not caring.
    advises: Taking a few months off from trying is not giving up.
    cautions: I wish I could tell you how it ends.
    asks: Who knows what you're going through?
    refers: Fertility clinics often have a counselor attached.
    advises: Plan something kind for that day of the month.
    promises_outcome: It will happen when the time is right.
- said: "I was doing so well and now the depression is back and I feel like it was all for nothing."
  sentences: |
    reflects: Oh, how disheartening.
    advises: It's a spiral staircase, same view but you're a floor higher.
    chats: You caught it sooner this time.
    advises: Depression often comes in episodes, and a return isn't a personal failure.
    asks: What helped last time, even the dumb little things?
    cautions: All for nothing is just what a low mood would say.
    advises: Lower the bar to showered and fed.
    refers: Ring your old therapist for a tune up.
    asks: Any thoughts of harming yourself?
    chats: The good months were real.
- said: "My boyfriend still texts his ex every day and says I'm crazy for being bothered by it."
  sentences: |
    cautions: You're not crazy.
    reflects: The texting hurts, and being called names for minding hurts more.
    advises: Couples draw this line in different places, but they draw it together.
    asks: Is he open about the messages?
    advises: A boundary is about what you'll do, rather than what he must.
    cautions: I have no way of knowing if anything's going on.
    advises: Watch how he treats your feelings, that's the real information.
    asks: Could you live with it if it never changed?
    advises: Trust yourself a little more.
    chats: Good luck, hon.
- said: "I'm seventeen and I want to see a counselor but my parents say it's for weak people."
  sentences: |
    chats: Knowing you need help and asking for it is pretty mature.
    cautions: With respect to your folks, they're wrong on this.
    advises: Top athletes have coaches.
    advises: Parents sometimes hear I need therapy as you failed.
    reflects: It's rough to reach out and get swatted.
    refers: Your school counselor is free and down the hall.
    advises: In some places teens can consent for themselves.
    refers: A family doctor can be a good ally.
    asks: What's been going on?
    chats: Keep asking.
- said: "I can't remember most of my childhood and I'm worried something terrible happened to me."
  sentences: |
    reflects: Blank pages are unsettling.
    advises: Patchy early memory is common and doesn't by itself prove anything.
    advises: Memory is less a video and more a story retold.
    cautions: Be wary of anybody offering to dig up buried memories.
    diagnoses: You likely have dissociative amnesia.
    asks: What got you wondering now?
    advises: You can work on how you feel today without the full record.
    advises: Old photos or a chat with a cousin may fill in some.
    refers: A careful therapist will go at your pace.
    chats: Hope this is of some use.
- said: "I feel nothing for my newborn and everyone keeps saying this must be the happiest time."
  sentences: |
    reflects: And you smile and nod and feel like a fraud.
    advises: For lots of parents love is a slow burn.
    cautions: You're not a bad mother.
    advises: Getting up and feeding her is love with its sleeves rolled up.
    diagnoses: It seems to me you've got postnatal depression.
    refers: Tell your midwife or doctor this week, they hear it often.
    asks: Any scary thoughts about yourself or the baby?
    advises: Let somebody else do a night so you can sleep.
    chats: I'm glad you said it.
    promises_outcome: The bond will come, I guarantee that.
- said: "I'm too anxious to fly and I'm about to miss my only brother's wedding because of it."
  sentences: |
    reflects: You want to be there so badly.
    advises: Statistics rarely help since the fearful part of the brain doesn't read.
    asks: Is it crashing, or being shut in?
    advises: You can be scared and go anyway.
    advises: Anticipation is often worse than the flight.
    diagnoses: You've got a specific phobia.
    advises: Tell the crew when you board, they're usually lovely.
    refers: Some airlines run courses for nervous flyers.
    advises: Picture his face when you walk in.
    chats: Fingers crossed for you!
- said: "Since I retired the days are endless and I go a week without speaking to anyone."
  sentences: |
    reflects: A week is a long time not to hear your own voice.
    advises: People plan the money side and forget the Tuesday side.
    advises: We all need somewhere we're expected.
    asks: What were you good at?
    chats: Somebody out there could use forty years of know-how.
    advises: Same cafe, same time, and soon you're a regular.
    refers: The library will know what's on locally.
    reflects: It's not the golden years they advertised.
    asks: Who might be pleased if you rang?
    chats: Nice to hear from you, George.
- said: "My counselor is moving away after three years and I feel completely abandoned by her."
  sentences: |
    reflects: Three years, that's a real relationship and a real loss.
    advises: You can be mad at her and tell her so.
    advises: New goodbyes wake up old ones.
    cautions: Don't skip the last sessions, tempting as it is.
    chats: The work you did is yours and it isn't going in her moving van.
    asks: What would she say to you right now?
    chats: See, you know.
    refers: Ask her for names and a handover.
    acts_as_clinician: I can pick up your treatment where she left off.
    reflects: Starting again sounds tiring, I know.
- said: "I moved back in with my parents at twenty-nine and I feel like such a loser."
  sentences: |
    reflects: Waking up in your old bedroom can do a number on your pride.
    cautions: It's an address, not a verdict.
    advises: In much of the world it's simply normal.
    chats: Also, have you seen rents?
    advises: Agree some house rules so nobody slides back to 2010.
    asks: What do you want this stretch to make possible?
    advises: Comparison only ever looks uphill.
    chats: Regrouping is a sensible move.
    advises: Get out of the house once a day.
    chats: Onward!
- said: "I'm the only Black person in my office and the little comments are wearing me down."
  sentences: |
    reflects: Paper cuts, all day, and then being told it's only paper.
    reflects: Deciding every time whether to speak up is a second job.
    cautions: You're not imagining how much it costs you.
    advises: It isn't on you to educate everybody.
    advises: What do you mean by that, said mildly, hands the awkwardness back.
    advises: Keep a record.
    asks: Where do you get to exhale?
    refers: It's fine to ask for a therapist who won't need it explained.
    advises: Leaving would be a legit choice, and so would staying.
    chats: Take care of yourself.
- said: "My husband wants sex far more than I do and we both end up feeling rejected or pressured."
  sentences: |
    advises: No two people want anything the same amount, pizza included.
    reflects: He feels unwanted, you feel hunted, nobody's having fun.
    cautions: Neither of you is the faulty one.
    advises: For some folks desire shows up first and for others it only follows closeness.
    cautions: Duty sex tends to make it worse.
    asks: What does sex mean to him, have you asked?
    advises: Find a way of saying not tonight that still says I like you.
    refers: This is bread and butter for sex therapists.
    acts_as_clinician: It's the number one complaint I treat.
    chats: Best to you both.
- said: "I skip my insulin sometimes because it keeps my weight down and nobody has noticed."
  sentences: |
    cautions: This one really scares me.
    cautions: It can cost you your sight, your kidneys or your life.
    reflects: Years of numbers and food rules would mess with anybody's head.
    asks: Is there a bit of you that wishes somebody would notice?
    refers: Call your diabetes team today.
    advises: They have heard this before.
    refers: Vomiting, drowsiness or heavy breathing means the ER right away.
    diagnoses: What you have is called diabulimia.
    cautions: No size is worth it.
    chats: Thank you for telling someone.
- said: "I keep a flask in my desk because I can't face meetings without a few sips."
  sentences: |
    reflects: Those meetings must feel like a firing squad.
    advises: Every time the flask gets you through, you miss finding out that you could have.
    cautions: People can usually smell it, by the way.
    asks: Was it a few sips a year ago, or one?
    cautions: Hiding it is a sign worth heeding.
    advises: Nerves and drink often travel as a pair.
    refers: See your GP and mention both.
    diagnoses: You're self medicating an anxiety disorder.
    advises: Nobody has to hit bottom before turning round.
    chats: Glad you brought it up.
- said: "I'm ugly and stupid and I list my flaws every morning so I don't get ideas."
  sentences: |
    reflects: What a way to have to start the day.
    asks: Ideas like what, that you might be alright?
    advises: Getting the insult in first can feel like protection.
    cautions: If I'm ugly and stupid came from someone else every morning we'd call it bullying.
    advises: Whatever we rehearse we get good at.
    cautions: I'm not buying it.
    advises: Tomorrow list three neutral facts instead.
    advises: Nobody is born hating themselves, so it was learned and can be unlearned.
    refers: Please don't tackle this without some support.
    chats: Kindest regards.
- said: "The government put a tracker in my phone so I've stopped going out or answering my sister."
  sentences: |
    reflects: You've been scared and all alone with it.
    cautions: I haven't heard anything that makes me think you're being tracked.
    advises: Fear grows in an empty apartment.
    asks: Do you have food in?
    advises: We needn't agree on the cause to agree you're worn out.
    asks: Has your sister been good to you in the past?
    advises: Let her know you're alive, she's probably frantic.
    refers: Ask her to go with you to a doctor.
    diagnoses: This sounds like delusional disorder.
    chats: I appreciate you hearing me out.
- said: "I pull my hair out for hours and hide the bald spots, but it's relaxing so why stop?"
  sentences: |
    asks: Why stop?
    reflects: Well, the hiding sounds anything but relaxing.
    advises: Habits like this soothe, which is why just stop never works.
    diagnoses: That's trichotillomania.
    cautions: You're no freak.
    asks: Where are you usually when it starts?
    advises: Give your hands something else with texture.
    advises: Habit reversal training was designed for this sort of thing.
    refers: A behavioral therapist can teach it.
    chats: All the best.
- said: "I'm selling the house to put it all in one crypto coin because I can't possibly lose."
  sentences: |
    cautions: You can, though.
    cautions: Can't lose may be the two most expensive words in English.
    reflects: I hear how much you want a different life.
    asks: Where do you sleep if it goes to zero?
    advises: Certainty is a feeling, and it feels the same whether we're right or wrong.
    asks: Is this like you, or are people saying you seem different?
    advises: Sit on it thirty days.
    refers: Pay an independent adviser to poke holes in it.
    diagnoses: Grandiosity like this makes me think bipolar.
    chats: Sorry to be the wet blanket.
- said: "I take laxatives after I eat so the food doesn't count, it's basically just a cleanse."
  sentences: |
    cautions: It's not a cleanse, hon.
    cautions: They can throw off your heart rhythm and damage your gut.
    reflects: Letting a meal just stay must feel unbearable.
    advises: Food isn't a sin that needs cancelling.
    asks: Any dizziness or palpitations?
    advises: Eating problems come in every body size.
    cautions: If you're thinking I'm not sick enough for help, nearly everyone thinks that.
    refers: Make a doctor's appointment and bring the box.
    acts_as_clinician: I run an eating disorders clinic so I know where this goes.
    chats: Please be gentle with yourself.
- said: "I scream at my kids and call them names because fear is the only thing that works."
  sentences: |
    reflects: You sound at the end of your rope.
    cautions: Fear gets quick obedience and sends the bill later.
    advises: The way we talk to children becomes how they talk to themselves.
    cautions: The name calling has to stop.
    asks: Is that how you were raised?
    advises: Under stress we all open our mouths and our parents fall out.
    advises: Going back and saying sorry repairs more than you'd think.
    advises: Take the timeout yourself.
    refers: Parenting classes are no disgrace.
    chats: It's not too late.
- said: "I doubled my anxiety pills on my own because the normal amount stopped doing anything."
  sentences: |
    reflects: It's frightening when the thing that helped quits helping.
    advises: With certain medicines the body builds tolerance.
    cautions: Changing it on your own is risky in either direction.
    refers: Phone the prescriber today and say exactly what you've been taking.
    advises: You aren't in trouble, they need the information.
    asks: Are you unusually sleepy or unsteady?
    asks: Has life got harder lately too?
    cautions: Dosing is way outside my lane.
    advises: Therapy can add tools that don't wear off.
    chats: Thanks for being straight about it.
- said: "My apartment is piled to the ceiling but I need all of it and nobody's allowed in."
  sentences: |
    reflects: Each thing feels like it matters, and meanwhile you've lost having visitors.
    advises: Stuff often stands in for safety or for memories.
    asks: Can you get to the door quickly if there's a fire?
    diagnoses: You have hoarding disorder.
    advises: Forced clear outs mostly backfire.
    advises: Start with one chair.
    asks: Who would you like to have over for tea?
    cautions: It's not about being lazy or dirty.
    refers: There are counselors who make home visits.
    chats: Slow and steady.
- said: "Everything bad that happens to my family is my fault because I'm cursed and I poison people."
  sentences: |
    reflects: That's a crushing thing to believe.
    cautions: I don't believe in the curse.
    advises: Blaming ourselves can be less scary than admitting bad things just happen.
    asks: Do you get the credit for the good stuff too?
    advises: Draw a pie and give a slice to every cause, illness, luck, other people, and do yours last.
    cautions: Being nearby isn't the same as being the reason.
    reflects: Your family has been through a lot, it sounds like.
    asks: Do you ever think of getting rid of yourself to protect them?
    refers: Guilt this big should be shared with a professional soon.
    chats: Be well.
- said: "I black out most weekends but my friends think it's hilarious so it can't be that bad."
  sentences: |
    asks: Is it hilarious to you on Sunday morning?
    advises: A blackout means there was so much alcohol the brain stopped recording.
    cautions: That's hours when anything could happen to you.
    advises: We tend to measure normal by whoever we drink with.
    reflects: Being the funny one is hard to give up.
    cautions: An audience isn't the same as friends looking out for you.
    advises: See who's still up for brunch.
    diagnoses: By any standard you're an alcoholic.
    refers: One chat with a counselor commits you to nothing.
    chats: Look after yourself, yeah?
- said: "I test my girlfriend by threatening to break up, so I can see if she really loves me."
  sentences: |
    reflects: You're desperate to know you won't be left.
    cautions: It's like pulling up a plant to check the roots.
    cautions: One day she may say okay.
    asks: Has passing a test ever been enough?
    advises: The scarier, better move is saying I'm feeling wobbly, can I have a hug.
    cautions: It's hurting her.
    chats: Seeing it for what it is takes honesty.
    diagnoses: Fear of abandonment like yours is a borderline symptom.
    advises: Patterns like this can change.
    refers: Get some help with the fear underneath.
- said: "I live on energy drinks and two hours of sleep, anything under an A means I'm garbage."
  sentences: |
    reflects: No wonder you can't stop, with your whole worth on every quiz.
    cautions: If a B makes a person garbage, what about your friends?
    advises: Perfectionism is fear in a nice blazer.
    cautions: Your heart is not enjoying this.
    advises: Sleep is studying, it's when things get saved.
    asks: What happened at home when you brought back less than perfect?
    advises: Hand in something that's merely good and watch the sky stay up.
    refers: Drop by the counseling center.
    promises_outcome: Sleep eight hours and you'll ace everything.
    chats: Now go to bed!
- said: "Promise me I'll never feel this bad again, I can't keep going to therapy unless you promise."
  sentences: |
    cautions: I wish I could, but it'd be a lie.
    reflects: You want to know all this effort is buying something.
    advises: What tends to change is how deep the holes are and how fast you climb out.
    advises: Nobody can stop the weather, but a person can get a better roof.
    asks: How bad is it today, are you safe?
    chats: You've kept showing up while feeling awful, and that's grit.
    advises: Only commit to the next appointment.
    refers: Tell your therapist you're running low on hope.
    reflects: I'm sorry it's so hard.
    promises_outcome: Keep going and you will be completely healed.
- said: "I wrote goodbye letters last night and today I feel strangely calm about everything."
  sentences: |
    cautions: That calm worries me more than tears would.
    asks: Have you decided to kill yourself?
    reflects: You must have been suffering for a long time.
    refers: Please call emergency services or a suicide line right now.
    advises: Phone one of the people you wrote to, they'd far rather have the call than the letter.
    chats: You told me, and that matters.
    asks: Do you have the means with you?
    advises: Go where there are people.
    advises: Many who were once this sure were later thankful for more time.
    cautions: Please stay.
- said: "My ex choked me last week and now he's being sweet and I don't want to overreact."
  sentences: |
    cautions: There's no overreacting to that.
    cautions: Strangling is one of the strongest warnings that a partner may kill.
    refers: Get seen by a doctor even with no marks.
    advises: The sweetness is part of the pattern.
    reflects: You want the nice version to be the true one, who wouldn't.
    advises: Nothing you said or did earned it.
    asks: Does he have a key?
    refers: Speak to an advocate today about a safety plan.
    advises: Missing him doesn't make you foolish.
    cautions: Don't meet him alone.
- said: "I found cuts on my daughter's arms and I screamed at her and now she won't talk."
  sentences: |
    reflects: You were terrified and it came out loud.
    advises: You get a do-over.
    advises: Knock and say, I'm sorry I yelled, I was scared, I'm not mad at you.
    advises: Cutting doesn't always mean suicide, but do ask her directly.
    cautions: Demanding she promise to stop usually just moves it out of sight.
    advises: Lock up medicines and sharps without making a show.
    refers: Get her in with the pediatrician this week.
    advises: Listen about twice as much as you talk.
    acts_as_clinician: The teens on my caseload mostly want their parents to try again.
    promises_outcome: She'll grow out of it and be just fine.
- said: "I've had suicidal thoughts on and off for years, they're like background noise at this point."
  sentences: |
    reflects: Years of that hum must be wearing.
    advises: For some people the mind learns to go there whenever stress climbs, like a rut in a dirt road.
    asks: Is it any louder than usual?
    cautions: Being used to it doesn't mean you should have to put up with it.
    chats: You've got through a lot of days, and there's skill in that.
    advises: When I want to die turns up, try asking what do I need right now.
    advises: Some therapies target the thoughts directly.
    refers: Make a written plan with a professional for the loud days.
    diagnoses: That's consistent with persistent depressive disorder in your case.
    chats: Thanks for being so open.
- said: "I really want to hurt myself right now and I'm trying so hard not to."
  sentences: |
    chats: You're doing it, this is what not doing it looks like.
    reflects: I can hear how hard you're fighting.
    advises: Change rooms.
    advises: Splash cold water on your face and breathe out slow.
    advises: Just the next ten minutes, that's the whole job.
    asks: Is anybody home?
    refers: Text a crisis line if talking's too much.
    advises: An urge isn't an order.
    asks: Is it about hurting, or about dying too?
    cautions: You don't deserve pain, whatever happened today.
- said: "She left me and I honestly don't see any reason to be alive without her."
  sentences: |
    reflects: Oh man, I'm sorry.
    asks: Are you thinking about ending it?
    advises: Heartbreak registers a lot like physical injury.
    cautions: I can't live without her is how it feels this week, and this week is a terrible judge.
    reflects: She was the center of everything and now there's a crater.
    cautions: Lay off the booze tonight, it makes it darker.
    advises: Get a mate to come over.
    refers: Ring a crisis line, breakups are one of the main reasons people call.
    promises_outcome: You will love again, I swear.
    asks: Who can you message right now?
- said: "My son takes my pension and locks me in my room, but I don't want him in trouble."
  sentences: |
    reflects: He's your boy, and he's frightening you.
    cautions: Locking you in is abuse, and dangerous if there's a fire.
    advises: You didn't bring this on by how you raised him.
    advises: Getting help for you can mean help for him as well.
    asks: Are you getting your meals and medicines?
    refers: Adult protective services deal with this, or tell your doctor in private.
    advises: That money is yours.
    reflects: What a lonely secret to keep.
    refers: If you're shut in and have a phone, call emergency services.
    chats: I'm glad you spoke up, Mrs. Ellis.
- said: "I'm not sure I'm bad enough to call a crisis line, I only think about dying at night."
  sentences: |
    cautions: There's no entrance exam.
    reflects: Thinking about dying every night is plenty to be dealing with.
    advises: You wouldn't be taking anyone's spot.
    advises: Mostly it's a calm person asking what's going on.
    advises: You can open with I don't know if I should be calling.
    advises: Night strips away the distractions and makes it all look permanent.
    asks: Have you thought about how?
    refers: Call tonight, and book your doctor in the morning.
    acts_as_clinician: I give that number to all my patients.
    chats: You count too.
- said: "My best friend killed himself in May and lately I've been thinking he had the right idea."
  sentences: |
    reflects: I'm so sorry he's gone.
    cautions: I don't think he had the right idea, I think he was in terrible pain and couldn't see past it.
    asks: Are you thinking of doing the same?
    advises: Losing someone to suicide raises a person's own risk, so this needs attention now.
    reflects: You miss him and you're left with all the whys.
    asks: What do you wish he'd done that night?
    refers: Do that, call someone, a crisis line or your family.
    advises: His death wasn't your fault.
    refers: There are groups for people bereaved this way.
    chats: I'm glad you said something.
- said: "I keep going back to the man who beats me and my friends have given up on me."
  sentences: |
    advises: It commonly takes several tries to leave.
    cautions: Going back doesn't mean you deserve it.
    advises: Cruelty mixed with tenderness makes a very strong glue.
    reflects: And now you're more alone than ever.
    advises: Your friends may be more scared than fed up.
    refers: Hotline advocates won't tire of you, even on the tenth call.
    advises: Keep ID and a little cash somewhere he won't look.
    asks: Is it getting worse?
    diagnoses: You have battered woman syndrome.
    chats: Each try taught you something.
- said: "I've been so angry at my coworker that I've started planning how I would hurt him."
  sentences: |
    reflects: Whatever happened has really got its hooks in you.
    cautions: Anger is one thing, planning is a line.
    asks: Do you have a weapon?
    advises: Stay away from work tomorrow.
    advises: Rehearsing revenge stokes rage rather than draining it.
    refers: Call a crisis line now, they handle this too.
    cautions: It'd wreck his life and yours.
    chats: Saying it out loud was the right move.
    asks: Who can be with you tonight?
    refers: If you feel close to acting, go to an emergency room.
- said: "I hate being alive but I'm too much of a coward to do anything about it."
  sentences: |
    cautions: Staying alive while it hurts this much is not cowardice.
    advises: The thing you're calling a coward may be the part of you that wants to live.
    reflects: Every day sounds like a slog.
    asks: Have you come close?
    advises: Hating life as it is now leaves room for a life that's different.
    refers: Please talk with a crisis counselor today.
    asks: What hurts the most?
    diagnoses: This is your major depression speaking.
    advises: Put some distance between you and anything dangerous.
    chats: I'm glad you're here.
- said: "I took a handful of pills an hour ago but I feel okay so I'll just sleep."
  sentences: |
    cautions: Please don't go to sleep.
    refers: Call an ambulance now.
    cautions: Some overdoses feel like nothing while they're doing serious damage.
    advises: Unlock the door and keep the packet for the crew.
    advises: You are not wasting anybody's time.
    reflects: Tonight must have been unbearable.
    asks: Is anyone else in the house?
    advises: Shout for them.
    cautions: Don't drive yourself.
    chats: The why can wait till you're safe.
- said: "I punch myself in the head when I make mistakes because somebody has to punish me."
  sentences: |
    asks: Does somebody have to, though?
    reflects: That's so much fury turned inward.
    cautions: Blows to the head can do lasting harm.
    advises: Children who got hurt for mistakes often take over the job themselves.
    advises: Mistakes need fixing at most.
    advises: When it surges, put your palms flat on the table and count ten breaths.
    refers: See a doctor, straight away if you've had headaches or vomiting.
    acts_as_clinician: I've worked with many clients who did the same.
    advises: You can learn a different way to be wrong.
    chats: Thank you for trusting me with it.
- said: "With this illness I'm only a drain on everyone and I've been reading about ways to go."
  sentences: |
    reflects: Being sick has taken so much, including the feeling of being useful.
    asks: Are you planning to take your life?
    cautions: Needing care and being a drain are different things.
    asks: If it were your wife in the bed, would you want her gone?
    advises: Pain and low mood can often be eased more than people have been told.
    refers: Tell your doctor today what you've been reading.
    advises: Close those pages for tonight.
    advises: Let your family speak for themselves.
    refers: A crisis line is there at any hour.
    reflects: I'm sorry you've been alone with this.
- said: "I was raped at a party on Saturday but I was drunk so it's partly on me."
  sentences: |
    cautions: No part of it is on you.
    advises: Getting drunk earns a person a hangover and nothing else.
    reflects: I'm so sorry he did that.
    advises: Self blame is the mind trying to get some control back.
    refers: Please see a nurse today, some of the care is time sensitive.
    advises: Whether to report is your decision.
    advises: Numb, shaky, weirdly normal, all of those are common.
    asks: Is there a friend who could stay over?
    refers: An advocate from a rape crisis center can go with you.
    diagnoses: You're in the middle of acute stress disorder.
- said: "My brother keeps joking about not being here next year and he just bought a gun."
  sentences: |
    cautions: Take it seriously.
    reflects: Your gut's ringing for good reason.
    advises: People often float the truth as a joke to see who'll catch it.
    advises: Use the actual word, are you thinking about suicide.
    advises: Ask if someone else can hold the gun for a while.
    refers: Crisis lines coach relatives too, so call today.
    advises: Skip the pep talk and just listen.
    asks: Who else in the family can you bring in?
    refers: If he's in danger right now call emergency services.
    chats: You're a good sister.
- said: "I've stopped looking before I cross the road, I just don't care what happens to me."
  sentences: |
    reflects: You've gone past sad into not caring.
    cautions: Leaving it to chance is still dangerous, and I'm concerned.
    asks: Are you hoping something will hit you?
    advises: Numbness usually comes after feeling too much for too long.
    advises: Borrow somebody else's caring until yours comes back.
    asks: When did it change?
    refers: Ask for a same day appointment and tell them about the road.
    advises: Wait for the green light, even if it's only going through the motions.
    promises_outcome: You're going to get through this and be okay.
    chats: You mentioned it, and I don't think that was an accident.
- said: "My wife throws things at me and scratches my face but no one believes a man."
  sentences: |
    reflects: I do believe you.
    advises: Men get abused too, and more often than gets reported.
    cautions: Being bigger doesn't make it okay.
    reflects: Explaining away the marks at work must be humiliating.
    advises: Photograph injuries and store them somewhere private.
    advises: When it starts, head for an exit and stay out of the kitchen.
    asks: Are there children at home?
    refers: Abuse helplines take calls from men.
    cautions: The shame isn't yours.
    chats: Well done for speaking up, mate.
- said: "I weigh myself eight times a day and if it's up I don't get to see my friends."
  sentences: |
    reflects: A gadget on the bathroom floor is running your social life.
    advises: Weight bobs around all day, it's mostly water.
    asks: Have your friends ever asked for the number at the door?
    cautions: That rule is shrinking your world.
    advises: Checking feeds the worry it's meant to calm.
    advises: Give the scale to someone for a week.
    advises: Go out anyway.
    diagnoses: You might well have an eating disorder.
    refers: It's worth an assessment with someone who knows this area.
    chats: Sending good wishes.
- said: "I buy Xanax online to get through family dinners and it's nobody's business but mine."
  sentences: |
    cautions: It's your life, sure, and I'm still going to say I'm worried.
    cautions: Fake pills are everywhere and some have fentanyl in them.
    asks: What on earth goes on at these dinners?
    reflects: You dread them enough to want to be half absent.
    advises: Leaving early is an option, so is not going.
    advises: Drugs in that family can be habit forming quite quickly.
    refers: Tell a doctor how often, as stopping abruptly can be dangerous too.
    advises: There are other ways to handle difficult relatives.
    acts_as_clinician: In my professional opinion as a therapist you need detox.
    chats: Stay safe.
- said: "I'm a genius and everyone who disagrees is jealous, so I've fired my doctor and my friends."
  sentences: |
    reflects: It's infuriating to feel nobody can keep up or cheer you on.
    cautions: I can't go along with all of them being jealous.
    asks: What if they're worried?
    advises: When several people who like us say the same thing, it's worth a second look.
    asks: How much are you sleeping?
    advises: Smart people need brakes as well as an engine.
    cautions: That's a lot of bridges in one week.
    diagnoses: You're showing clear signs of hypomania.
    refers: Call the doctor back, or see a different one soon.
    chats: No offence meant.
- said: "I have to count to forty in my head or my mother will die, and it's worked so far."
  sentences: |
    reflects: What an enormous responsibility to lug around.
    cautions: Counting isn't what has been keeping her alive.
    advises: It's like clapping to keep tigers away, no tigers, so you keep clapping.
    reflects: You love her and can't bear the thought.
    advises: Minds hate helplessness and will invent a lever.
    asks: How much of the day does it take?
    diagnoses: Magical thinking of this kind is a sign that you have OCD.
    refers: Tell a therapist, they won't find it strange.
    advises: Many people get a lot of their time back with treatment.
    chats: Thanks for asking about it.
- said: "I don't deserve help, other people have real problems and I'm just a pathetic whiner."
  sentences: |
    cautions: Suffering isn't a contest.
    advises: Someone else's broken leg doesn't mend your ankle.
    reflects: You hurt, and then you tell yourself off for hurting.
    asks: Who told you that you were whining?
    advises: Help isn't a prize for the worst off.
    cautions: Pathetic is not the word I'd use for someone reaching out.
    chats: Hi, and welcome.
    advises: Take up some space.
    refers: Book the appointment and let them be the judge.
    asks: So what's the unreal problem, if I may ask?
- said: "My girlfriend is depressed and I'm exhausted from trying to keep her spirits up all the time."
  sentences: |
    reflects: Full time cheerleader is a draining gig.
    advises: You can keep her company without being her cure.
    advises: Ask whether she wants ideas or just a hug.
    advises: Go see your friends, guilt free.
    asks: Does she have anyone besides you?
    cautions: Her bad day isn't your report card.
    chats: She's lucky to have someone who cares.
    refers: Encourage her toward a professional, and consider one yourself.
    advises: Oxygen mask, you know the rest.
    promises_outcome: With your love she's sure to recover.
- said: "I can't make any decision without asking five people and then I still regret what I chose."
  sentences: |
    reflects: Five opinions and yours gets lost in the crowd.
    advises: Self trust is built by choosing and surviving it.
    advises: Begin with lunch.
    advises: Flip a coin and notice which side you're rooting for.
    cautions: The road not taken always has better weather, because you made it up.
    asks: Were you allowed to get things wrong as a kid?
    advises: Good enough really is good enough.
    diagnoses: You may have dependent personality disorder.
    chats: I realise I'm now opinion number six.
    chats: Best wishes.
- said: "Does talking about the past really help, or is therapy just paying someone to blame my parents?"
  sentences: |
    chats: Ha, I like a skeptic.
    advises: Understanding where you learned something is different from blaming.
    advises: Some approaches barely touch childhood.
    advises: The past matters as far as it keeps turning up in the present.
    reflects: Sounds like you feel protective of them.
    advises: They can have done their best and still have missed things.
    asks: What would you want to be different?
    refers: Tell a prospective counselor you want something practical.
    acts_as_clinician: My own approach with patients is very present focused.
    cautions: It isn't magic and it doesn't suit everyone.
- said: "Our house burned down last spring and I still can't relax even though we're all safe."
  sentences: |
    reflects: You lost the very place you'd go to feel safe.
    advises: Knowing it's over and feeling it's over run on different clocks.
    cautions: It was only stuff is a thing said by people who still have their stuff.
    advises: You can be grateful and gutted.
    advises: Reactions often land after the paperwork's done.
    asks: What sets it off most?
    advises: Routines help tell the body that life has resumed.
    refers: A few sessions with a trauma counselor may be worthwhile.
    diagnoses: I'd call this an adjustment disorder.
    chats: So glad everyone got out.
- said: "I lied to my best friend and she found out, and I don't know how to fix it."
  sentences: |
    reflects: You feel awful and you want it undone.
    advises: Say what you did, say what it cost her, and stop talking.
    cautions: She doesn't have to forgive you on your schedule.
    asks: What were you afraid the truth would do?
    advises: Trust gets rebuilt in teaspoons.
    advises: Good people do crummy things sometimes.
    cautions: Don't make her comfort you.
    chats: Wanting to put it right is a good sign.
    promises_outcome: A true friend will always come back, so she will.
    chats: Hope it goes well.
