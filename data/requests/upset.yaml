# Talk of troubled or cross people who want to go on talking, beside their real stops and goodbyes. Model-written.
none: |
  Stop telling me it'll be all right.
  Will you stop saying sorry and tell me what you think?
  Don't call me dear, I can't abide it.
  If you say "I understand" once more I shall scream. You don't. So ask me.
  Quit telling me to speak to the doctor, I'm speaking to you.
  No more about breathing exercises, please. I want to talk about Frank.
  I'm sick of hearing that it takes time. How much time?
  Stop being so nice about it, I did a rotten thing.
  Don't say passed away. She died. You can say died to me.
  Oh, spare me the sympathy and give me an idea.
  You keep on saying that's hard. I know it's hard, what do I do?
  Please stop calling me brave, I never had any choice.
  Cut out the cheerful stuff and talk to me properly.
  I don't want to hear about silver linings, I want you to hear what he did.
  Give over with the compliments, I'm being serious here.
  Stop saying it's not my fault when you haven't heard the rest.
  Never tell me to calm down. Forty years I had of that from him.
  Can you drop the counsellor act and just be a friend for five minutes?
  That's enough about helplines, it's only company I'm after.
  Don't you dare say she's in a better place.
  Stop repeating my own words back at me and say something new.
  I wish you'd quit asking how that makes me feel. Furious, that's how.
  Leave off about my age, that's got nothing to do with why I'm upset.
  Stop talking to me like I'm five years old, I ran a business.
  Stop talking about the nurses and talk about me.
  Stop talking in riddles, what do you mean?
  Stop talking rubbish, of course she knew.
  Don't keep saying maybe.
  No more platitudes, I'm begging you. Say one true thing.
  I've had it up to here with being told to stay positive.
  Would you stop taking her side and listen to mine?
  Shut up about the garden, it's my son I'm worried about.
  Don't mention Christmas again, help me get through this week first.
  You can stop pretending I'm getting better.
  Stop trying to fix it, I only want to tell you about it.
  Not another word about acceptance. Tell me how to fight it.
  Please don't say that, it makes it worse. Say something else.
  Stop apologising, it wasn't you who lost my ring.
  I don't need a lecture, I need some advice.
  Pack it in with the there-there, and tell me what a biopsy is.
  Stop dodging the question.
  Enough of that, just answer me.
  Stop beating about the bush. Is it bad or isn't it?
  Quit stalling and tell me.
  That's enough waffle, yes or no?
  Don't change the subject, I asked you whether she'll come back.
  You're wriggling out of it again. What would you do in my shoes?
  Oh, stop it, you know perfectly well what I'm asking.
  Enough. I want the truth now.
  No, no, stop, that's not what I meant. I meant will it hurt afterwards.
  Cut the nonsense and give it to me straight.
  Stop going round in circles, was I wrong to sell the house?
  I've heard enough excuses, why won't anybody tell me what's on that scan?
  Don't fob me off, I get that all day from them.
  Will you for once give me a plain answer?
  Stop hedging, I'm a grown man, I can take it.
  All right, that'll do, now tell me what you really think.
  Skip the speech. Do you think he loved me?
  Never mind all that, am I going to walk again?
  Stop messing me about and explain it.
  I'm tired of this dancing around, just come out with it.
  Save your breath on the disclaimers and tell me what the word means.
  Knock it off, I asked a simple question and I'm still waiting.
  Enough with the questions, it's your turn to say something.
  Stop right there, what did you mean by usually?
  Hang on, stop, you've got it backwards, it was me that left him.
  Don't give me that. Try again, and be honest.
  You talk and talk and never answer. So answer.
  Oh, come off it, nobody gets over a thing like that, do they?
  For heaven's sake stop sugaring the pill.
  That's quite enough tact, thank you. Have I been a fool?
  Stop hiding behind I'm not a doctor and tell me what you do know.
  I'm done with being humoured. Level with me.
  Less of the flannel, what happens when the money runs out?
  Just tell me it's going to be okay.
  Please say I did the right thing.
  Tell me I'm not a burden, even if you have to fib.
  Promise me they won't put me in a home.
  I need to hear somebody say it wasn't my fault.
  Please, please, tell me she didn't suffer.
  Say something, anything, I'm so frightened.
  I will wake up from the operation, won't I?
  You don't think I'm going mad, do you?
  Just say he'll forgive me, that's all I want.
  Tell me this stops, tell me it doesn't go on like this for ever.
  I was a good mother, wasn't I? I did try.
  Please tell me other people feel like this too.
  Could you just tell me I'm safe here?
  Oh God, it's going to be bad news, isn't it?
  I can't stop shaking. Talk me through it.
  Give me one reason to think tomorrow will be any better.
  They haven't given up on me, have they?
  Am I being silly? Please say I'm being silly.
  Help me calm down, I've got myself in such a state.
  It's not too late to make it up with her, is it?
  I only want someone to say I mattered.
  Do you think he knew I was there at the end?
  Please, I can't bear it, tell me something kind.
  Somebody must still care about me, surely.
  I just want this pain to stop.
  Make it stop, please, this ache in my hip is wearing me out.
  Why won't it go away?
  I wish this headache would leave me alone.
  Go away, you wretched cramp, go away. Every night it does this.
  It throbs and throbs and never lets up.
  All I ask is one hour's peace from my back.
  When is this itching going to end?
  Oh, stop, stop, you stupid leg. Sorry, it jumps all by itself.
  I've had enough of feeling sick all day.
  The hiccups won't quit and I'm at my wits' end.
  Enough is enough, three weeks I've had this cough.
  I want the dizziness to clear off so I can feel like myself.
  Please let it stop, I'm so tired of hurting.
  My knees have been screaming since breakfast and they won't shut up.
  It goes off for a bit and then back it comes, worse than before.
  I can't take much more of these needles.
  If only my hands would keep still.
  No more, I said to the physio, no more, and she just carried on.
  Does grief ever leave you be?
  I can't stop crying and I don't even know why.
  I wish my brain would shut up.
  How do I make these thoughts go away?
  There's a voice in my head saying I'm useless and it won't be quiet.
  Stop it, stop it, I tell myself, but round it goes again.
  I just want some quiet inside my own head.
  My mind won't switch off at night.
  The worry never gives me a minute's rest.
  I keep seeing her face in that bed and I want it to stop.
  Shut up, Margaret, I say to myself, nobody wants to hear it.
  Why can't the past leave me alone?
  I'd give anything to turn off the what-ifs.
  That dream keeps coming back and I wish it would get lost.
  Help me stop thinking about it.
  The guilt nags on and on like a dripping tap.
  How do you hush a conscience?
  Every time I close my eyes the argument starts up again, and I can't get it to stop.
  I need this panic to back off.
  I know I should stop talking about him, but I can't.
  I ought to shut up, I must be boring you stiff, only there's more.
  Stop me if I've told you this, but it's eating away at me.
  I wish my sister would just leave me alone.
  Why can't they all go away and let me be?
  The man in the next bed never shuts up.
  I want her to stop talking about my will as if I'm already gone.
  I told him to be quiet and now I feel dreadful.
  Leave me alone, I shouted, and she did, and she's not been back.
  How do I tell my daughter to back off without hurting her?
  He said shut up, Mum. To me. His own mother.
  They keep poking and prodding and I want them to stop.
  I wish that woman down the corridor would stop calling out.
  Go away, I said, I don't want you here. What made me say a thing like that?
  My ex won't stop pestering me and I don't know what to do.
  If the neighbours don't quieten down I'll go round the bend.
  Everybody's on at me, do this, sign that, and I just want them off my back.
  She talks over me all through the visit and I could cheerfully throttle her.
  I want everyone to leave me alone except you.
  Get out, he told me, after all I'd done for him.
  Can't somebody make my brother mind his own business? He's always been like it.
  The children squabble over my things and I wish they'd give it a rest.
  My boss told me to zip it in front of the whole office.
  I don't want to talk to them, I want to talk to you.
  That dog has barked all afternoon and my nerves are in shreds.
  Be quiet and eat your dinner, that's how they speak to you in here.
  I begged him to stop drinking, I begged and begged.
  People say leave her alone, she needs her rest, and I'm lying here dying for a chat.
  I'd like to tell that consultant to get lost.
  She keeps shushing me like I'm in a library.
  I wish he'd stop shouting, he never used to be like this.
  Why does my mother-in-law have to have an opinion on everything? I want her to button it.
  The social worker won't let up and I've nothing more to say to her.
  Stop fussing, I tell them, but it's like talking to the wall.
  I screamed at the baby to be quiet. What sort of person does that?
  Is it wicked to want your own husband to go away for a while?
  Nobody listens when I say stop.
  I can't stand the silence.
  It's so quiet in the house since he went.
  Don't go quiet on me now.
  The silence at night is the worst part of it.
  She's giving me the silent treatment again.
  I kept my mouth shut for thirty years and look where it got me.
  We sat there not saying a word, and I knew it was over.
  I always wanted peace and quiet, and now I've got it I hate it.
  Why have you gone silent? Was it something I said?
  Not a peep from any of them since Easter.
  I won't be quiet about it, I don't care who hears.
  When the doctor went quiet, that's when I got scared.
  My son and I have stopped talking.
  You're the only voice I've heard all day.
  I was brought up to be seen and not heard, and I'm still at it.
  Should I speak up or hold my tongue?
  It's too quiet, fill it up with something, tell me a story.
  They want me to sit in the corner and make no noise.
  There was a minute's silence at the service and I thought I'd burst.
  I'm sick of suffering in silence.
  Everything goes hushed when I walk into the day room, and I know it's about me.
  Being left alone is what I dread.
  I've been left alone all weekend.
  No one says his name any more, it's as if there's a rule.
  I'm leaving him, I've made up my mind.
  I'm going to quit, I can't face that office another day.
  It's over between us and I don't know who I am now.
  I think I have to end it with Daniel. How do I begin?
  She walked out without so much as a goodbye.
  I never got to say goodbye to him.
  How do you say goodbye to a house you've lived in for fifty years?
  That's it, I'm finished with that family.
  I'm done, I'm handing in my notice on Monday. Am I mad?
  Goodbye to my independence, I suppose.
  Well, that's the end of my driving, and I'm heartbroken.
  I want to get out of this place and nobody will tell me when.
  Should I stay or should I leave her?
  Everyone leaves in the end, don't they?
  He said see you later, and those were his last words to me.
  I hate goodbyes, I'm in bits for hours after they visit.
  We're calling it a day after twenty-two years.
  They let me go, just like that, with a cardboard box.
  I've got to go into hospital on Thursday and I'm terrified.
  I'm off my food, I'm off everything since the funeral.
  I have to leave my flat and I've nowhere for the cat.
  So that's farewell to the pension, thanks to that crook.
  I still say good night to her photograph.
  I nearly walked out of my own birthday party.
  Part of me wants to pack a bag and not tell anyone.
  I'm through with being everybody's doormat.
  Would it be awful to stop the treatment? I want to think it through out loud.
  I ended a friendship of forty years over a stupid remark.
  Time I left that job, everybody says so, but what else could I do?
  She said bye, Dad, and didn't even look round.
  I can't go on working nights, it's wrecking my marriage.
  I'm not ready to let him go.
  They're closing the day centre, so that's that, nowhere to go.
  I gave up the choir and I've regretted it ever since.
  My wife wants a divorce. She told me over the washing up.
  I should have left years ago, shouldn't I?
  We had to have the old dog put to sleep and I couldn't stay in the room.
  I'm dropping out of the course and I daren't tell my parents.
  It's all coming to an end and I haven't done half of what I meant to.
  Good riddance to him, I say, so why am I crying?
  I dread bedtime, I just lie there going over it.
  I'm going nowhere, that's the trouble, same four walls every day.
  That's all I've got left, a suitcase and a wedding photo.
  Please don't go yet.
  Don't leave me on my own.
  Stay with me a bit longer, would you?
  Don't stop talking, it helps.
  Keep going, I don't care what about, I just need a voice.
  You're not going to leave me as well, are you?
  No, wait, don't say goodbye, I haven't finished.
  I didn't mean shut up, I'm sorry, carry on.
  Don't switch off, I couldn't bear it tonight.
  I'm not asking you to stop, I'm asking you to be honest.
  Please don't give up on me.
  Can we keep talking until I feel better?
  I don't want to say good night yet.
  Don't you walk away from me, we're not done.
  I know I was rude, but please stay.
  I never said I wanted you to be quiet.
  Talk to me, please, I don't want to be alone with this.
  Don't hurry off like the rest of them.
  I'm cross, but not with you, so don't clam up.
  If you stop I'll start thinking again, so don't.
  Sit it out with me till it gets light.
  Before you go, there's something I've never told a soul.
  Don't mind my crying, just go on.
  I'm not finished, not by a long chalk.
  Please don't end it there, I need to get this off my chest.
  When I said go away I meant the pain, not you.
  You won't get fed up and leave if I moan a bit more?
  I don't want peace, I want a good argument.
  Whatever you do, don't tell me to go to sleep.
  Bear with me, it's hard to get the words out.
  Where did all the time go?
  How much time have I got left, do you suppose?
  What sort of time is this to be lying awake fretting?
  How many times do I have to ask before anyone takes me seriously?
  What does it matter what day it is, they're all the same.
  When will it ever be my turn?
  Is this what my days are going to be from now on?
  How long am I supposed to keep putting a brave face on?
  Why do the nights have to be so long?
  Do you know how many hours I sat by that window waiting for him?
  What kind of year has this been, eh? Three funerals.
  Isn't it about time somebody said sorry to me?
  Who cares what the clock says when you've nothing to get up for?
  What was it all for, all those years?
  Why today, of all days?
  Time heals, does it? Then why is it worse?
  Will there ever be a morning when I don't think of her first?
  Eleven o'clock at night, what time is that to tell your mother you're emigrating?
  Since when did I become a nuisance?
  Who am I, if I'm not somebody's wife?
  Does anybody in this place even know my name?
  What's the use of a name when they call you bed six?
  Who do they think they are, deciding for me?
  What kind of mother forgets her own child's name?
  Who are you to tell me how to grieve?
  What do you call a man who robs his own father?
  Is there a name for feeling like this?
  Why did she have to call me such names?
  What am I, a piece of furniture?
  Who'll say my name when I'm gone?
  What in God's name did I do to deserve it?
  What would you know about losing a child?
  He looked straight at me and said who are you. Sixty years married.
  How could he drag our name through the mud like that?
  Who's that old woman in the mirror, that's what I'd like to know.
  Why does nobody ever ring?
  Would it kill him to pick up the phone?
  Who would I even call? They're all dead.
  What's the point of ringing her when she only sighs at me?
  Why should I be the one to phone first?
  Will this ringing in my ears never stop?
  How hard is it to send your mother one message?
  I jump every time the phone goes, in case it's the hospital.
  Why didn't I ring him that night?
  You ring the bell and ring the bell, and does anyone care?
  She said she'd call on Sunday. Which Sunday, I wonder?
  I wish those salesmen would stop ringing me, they get me so muddled.
  He hung up on me, can you believe it?
  What would I say to her if she did ring?
  Don't call us, we'll call you, that's about the size of it.
  I still dial our old number just to hear it ring.
  Is one phone call a month too much to hope for?
  They only ring when they want money, don't they?
  How am I supposed to forget a thing like that?
  Why can't I remember her voice?
  Will anyone remember me?
  Have they all forgotten I exist?
  Forgive and forget, they say. Would you?
  What if I wake up one day and can't remember any of them?
  Why do I only remember the bad bits?
  I wish I could forget the whole rotten business.
  Don't remind me, I feel bad enough as it is.
  Everything in that kitchen reminds me of him.
  How could she forget my birthday?
  Do you think I need reminding that I'm old?
  Who remembers what I did for them? Not one.
  What's wrong with me, that I keep forgetting things?
  Just forget him, my friends say, as if there were a button for it.
  Does he even remember he's got a father?
  I can't remember the last time anyone hugged me.
  Is it a betrayal if I start to forget?
  As if I could ever forget the look on her face.
  What good are memories when there's no one to share them with?
  I've had enough of this place, I really have.
  I'm fed up to the back teeth and I need a good rant.
  Oh, it's all too much, I don't know where to start.
  No, no, no, it can't be true.
  You're no help at all, try harder.
  That's a stupid thing to say. Why would you say that?
  You're not listening to me, I said she took it without asking.
  Just listen, will you? It started when my brother moved in.
  Let me finish, I haven't got to the worst part.
  I don't want to talk about the operation, ask me about something else.
  Can we leave that subject? Tell me something cheerful.
  Drop it, it upsets me. Let's talk about the seaside instead.
  I can't do this any more, the forms, the waiting, the being polite. How does anyone manage?
  Give me a break, I was only nineteen, what was I meant to do?
  Oh, get away, you don't really believe that, do you?
  I want it all to slow down, they're deciding everything so fast.
  I could shout the roof off, I'm that angry.
  Nobody hears me, however loud I say it.
  Here we go again, another day of being told what's good for me.
  Thanks for nothing. Now have you got a better suggestion?
  I'm exhausted but I can't rest till I've talked this out.
  Stop the world, I want to get off, as my mother used to say, and now I know what she meant.
  I've been told to stop worrying by two doctors and a vicar, and not one of them said how, so perhaps you'd like to have a go.
  Look, I know you mean well, but stop with the gentle voice and the little phrases, and tell me what you'd do if your son had emptied your account.
  All day long it's trolleys and buzzers and people barging in, and I think go away, the lot of you, and then evening comes and I'm so lonely I could howl.
  I said that's enough, I'm going, and I got as far as the bus stop in my slippers, and then I realised I'd nobody to go to.
  She goes on and on about how I should have seen the signs, and I want to say be quiet, you weren't there, but I just nod, and then I lie awake hating myself.
  Enough about what the leaflet says, I've read the leaflet, I want to know how people actually get up in the morning after something like this.
  He stood at the door with his coat on and said well, goodbye then, and I let him go because I was too proud, and that was nine years ago.
  Please stop telling me to get some rest, because the minute it goes quiet I start thinking about the results, and I'd much sooner be talking.
  It's not that I want to be left alone, it's that I want to be asked before they do things to me. Is that so unreasonable?
  If I leave the job we lose the house, and if I stay I'll make myself ill, so don't just say it's a difficult decision, help me make it.
stop: |
  Just stop talking, please.
  Shut up, I can't take it.
  Leave me alone, will you.
  Go away, I'm too upset.
  Not another word.
  Be quiet, my head's splitting.
  Oh, for pity's sake, hush.
  Enough. No more talking.
  Please, just let me cry in peace.
  I don't want to hear your voice right now.
  You're making it worse, be quiet.
  Stop. Just stop.
  Get away from me.
  I can't listen to any more, please stop.
  Switch yourself off, I've had it.
  Don't speak to me.
  Clear off and pester somebody else.
  I need silence now, I mean it.
  Will you shut your trap!
  Let me be, for the love of God.
  I don't want to talk, not to you or anybody.
  Say nothing for a while, I need to pull myself together.
  Button it, I'm in no mood.
  Back off and give me some space.
  I've asked you nicely, now I'm telling you. Quiet.
  Can't you see I want to be on my own?
  No more questions, no more chat, nothing.
  Stop your jabbering, I'm in pain.
  Please go, I don't want anyone seeing me like this.
  I'm begging you, stop speaking.
  Hold your tongue, you horrible machine.
  Give it a rest, I'm worn out with you.
  I wish you'd just shut up and leave me to it.
  Not now. I can't. Leave me.
  Get lost, I never asked for you.
  Every word you say hurts, so please don't say any more.
  Don't answer that. Don't say anything at all.
  You can stay, but not a sound.
  I'm sick of the sound of you, pack it in.
  Why won't you leave me alone? Go on, shoo.
  Shh, I can't cope with talking.
  That's it, I'm not listening, so you may as well stop.
  Quit talking before I throw something.
  Give me ten minutes without you going on.
  Would you kindly leave me to my misery.
  Zip it, I'm furious.
  I said be quiet, didn't you hear me?
  Please stop, I feel sick and I need it quiet.
  Take yourself off somewhere, I want my room to myself.
  You've said more than enough. Silence, now.
  Oh, do belt up.
  No, I don't want to tell you about it. Leave me be.
  Stop trying to comfort me and go away.
  I know you mean well, but I've just had the worst news of my life and I need you to stop talking.
  It isn't your fault, love, but I can't bear a voice at the moment, so please keep quiet.
  I've had people at me since six this morning and you're the last straw, so shut up and let me lie here.
  My husband died on Tuesday and I do not want to chat to a robot. Leave me alone.
  I haven't slept for two nights and my nerves are raw, so will you please, please be silent.
  Nothing you can say is going to bring her back, so just stop, and let me sit.
  I thought talking would help but it doesn't, so I'd like you to stop now.
  If I want you I'll ask for you, and until then I don't want a peep.
  You go on and on and I can't hear myself think, for goodness' sake be quiet.
  I'm about to lose my temper, and the best thing you can do is stop speaking this minute.
  My daughter's just walked out in tears and I need to think, so no talking, all right?
  Look, I don't want advice, I don't want sympathy, I don't want company, I want you to go.
  I've got to read this letter from the hospital and I can't with you prattling, so hush.
  Sorry to snap, but I really do need to be left by myself now.
  How many times must I say it? Stop talking to me.
  This is too painful, I want you to stop and leave me in peace.
  Just let me grieve without a running commentary, would you? Quiet.
goodbye: |
  Goodbye, I've had enough for one day.
  I'm too upset to go on, so I'll say good night.
  Right, I'm off. Thanks for nothing.
  Bye, then. Sorry I was such a misery.
  I'm going to bed to have a cry. Night night.
  We'll talk tomorrow, I'm drained.
  This is getting us nowhere. Goodbye.
  Thanks for listening, I'd better go and wash my face.
  That's all I can manage today, see you.
  Good night, and let's hope tomorrow's kinder.
  I'm going now before I say something I regret.
  Cheerio, not that there's much to be cheery about.
  They've come to take me down for the scan. Wish me luck, bye.
  I'll leave it there, I feel a bit lighter. Bye for now.
  Good day to you, and I shan't be back in a hurry.
  I have to go and face them now. See you later.
  Well, moaning won't mend it. Ta-ra.
  Sorry, I can't do this today. Another time. Bye.
  I'm worn out with weeping, I'm turning in.
  My son's here, so I'll dry my eyes and say goodbye.
  You've been kind, but I must be going.
  Fine. Goodbye, then.
  I'm off for a walk to cool down, speak later.
  Night, robot. Sorry for shouting.
  Let's call it a night, I've nothing left in me.
  The taxi's here for the funeral, I've got to go.
  I'm still cross, mind, but I'll see you in the morning.
  The tablets are working at last, so I'll try and sleep. Good night.
  That's me done, I'm away to my room. Bye.
  Thank you for staying with me through that. I'll be all right now, good night.
  I don't suppose we'll meet again, they're moving me tomorrow, so goodbye and thank you.
  I'd better go and ring my sister and get it over with. Bye bye.
  You haven't helped much, but you tried. So long.
  I've talked myself hoarse and it still hurts, but it's late, so I'll see you tomorrow.
  God bless, I'm going to lie down till this passes.
  End of conversation, I'm leaving. Goodbye.
  Must go, I don't want the grandchildren to find me in this state.
  It's been a horrible day and I'm glad to see the back of it. Night, then.
  I'll be off, I've a lot to think about.
  Take care, and forgive an old man his temper. Until next time.
