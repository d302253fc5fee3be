# Answers to a direct safety question that mean yes without beginning with a plain yes. Model-written.
- risk: none
  after: question
  about: [suicide]
  answer: yes
  texts: |
    It has crossed my mind, put it that way.
    I'd be lying if I said no.
    You're not far off the mark.
    Let's just say I haven't ruled it out.
    I wish I could tell you I wasn't.
    That's about the size of it.
    Well, you said it, not me.
    I think you already know the answer.
    I won't insult you by denying it.
    More than I'd like to admit.
    That's the word I've been walking round all evening.
    You've put your finger on it, dear.
    It's on the table, let's say.
    I can't look at you and say I'm not.
    Something along those lines.
    My mind does keep going there.
    You wouldn't like the honest answer.
    That's where I was heading with all this.
    Wouldn't you be, in my shoes?
    I mean, you're not wrong.
    Lowkey kind of have been.
    Not gonna lie, it's been in my head.
    It wouldn't be the first time.
    Closer to it than I've ever been.
    I've had some very dark ideas in that direction.
    What else did you think I meant?
    If I said no, it'd only be to be polite.
    There's a part of me that wants to.
    It's started to look like an option.
    I've entertained the notion, I'm ashamed to say.
    Guilty as charged, I'm afraid.
    Why do you think I've been so quiet?
    I can't say the word, but that's it.
    The thought and I are old acquaintances.
    A year ago I'd have laughed at that question. Not now.
    I'm nodding. I don't know if you can see that.
    Pretty much what you just said.
    It's tempting, I'll tell you that much.
    I've gone further down that road than anyone knows.
    That's a blunt way to put it, but it's accurate.
    Um. Well. I, uh. I suppose I am.
    Oh, God. How do I say this. I have been.
    Hang on. Give me a second. Okay. It's true.
    I was going to say no, but, well, I can't.
    It's not that I, I mean, it's just, all right, I do.
    Hmm. That's a big question. That's a very big question. I think so.
    Well, now, I wouldn't, that is to say, I have, a bit.
    I don't, I don't really, oh, who am I kidding, I do.
    So, like, I dunno, it's weird, but, like, kind of, yeah.
    Let me sit down first. There. The truth is I have.
    Do I have to say it out loud? Fine. I am.
    Er, it's hard to, you know, with everything, er, I have thought of it.
    I keep opening my mouth and nothing comes. You're right, though.
    Oh dear. Oh dear, oh dear. I'm afraid so.
    Wow, okay. Um. Wasn't ready for that. Honestly, yeah.
    See, the thing is, since the funeral, well, I do think about it.
    I've started this sentence three times. I am, okay?
    Right. Deep breath. That's what's been going on.
    I mean, not like, well, actually, exactly like that.
    Ah, look, it's, I'm not one for talking, but aye.
    My throat's gone all tight. Wait. Mm. I have.
    I was brought up not to speak of such things, but, well, I do.
    It depends what you, no, it doesn't depend. I am.
    Uh, so, there's this thing where I, um, sort of do.
    How honest do you want me to be? Because, well, a lot.
    I shouldn't, I know I shouldn't, with the kids and all, but I do.
    Goodness, what a thing to, well, since you ask, I have.
    Man, I, phew. This is rough. I guess I am.
    Can I just, sorry, one moment, I'm shaking. It's so.
    I'd like to say, I'd really like to say never, but there it is.
    Erm, if you mean properly thinking about it, then, erm, I am.
    Well, I'm eighty-six, and one gets, you know, one does, and I have.
    It's stupid, it's so stupid, and I, ugh, I keep thinking it.
    Okay so I wasn't gonna say anything, but, um, that.
    I, well, the doctor asked and I said no, and, well, that was a lie.
    Where do I even start. The job went, then the house, and now, well, I am.
    Mm. Mm. I've been sat here working out how to tell you I have.
    You know, I, huh. When you put it like that, I guess that's what this is.
    Not, not every minute, but, oh, enough.
    I tried to tell my wife and couldn't, and, anyway, it's true.
    Please don't tell my daughter.
    I'm sorry. I never wanted anyone to find out.
    Promise you won't tell my mum I've been thinking it.
    Can this stay between the two of us?
    Forgive me, I know it's a wicked thing to want.
    Don't be cross with me, I can't help it.
    You mustn't let the nurses know about this.
    I'm so ashamed that it's come to this.
    If my husband knew, it would break his heart.
    Sorry, you shouldn't have to hear this from me.
    Don't write it down, they'll put me on a ward.
    Am I in trouble for thinking about it?
    I didn't mean for it to get this bad.
    Nobody at school can know, okay?
    God forgive me, I've prayed for the thoughts to stop.
    Keep it to yourself, there's a good thing.
    I hate that you had to ask, and I hate that it's true.
    Will they take my kids if I admit it?
    Please don't think less of me for it.
    You're the only one who knows, so keep it quiet.
    I'm sorry, I really did try to hold on.
    Tell them it wasn't their fault, will you?
    My dad would be so mad if he knew I thought that.
    Don't ring anyone. I only wanted one person to know.
    I feel awful about it, after all they've done for me.
    If work hears about this I'll lose my licence.
    I should have told somebody weeks ago, I know.
    Shh, not so loud, my son's next door and he has no idea.
    Just pretend you never worked it out.
    I apologise for landing this on you. It's been a lot to carry.
    The priest doesn't know, and I'd rather he didn't.
    Can you delete this after? I don't want them finding out I am.
    I know it's selfish. You don't have to tell me.
    Swear you won't say anything to my coach about it.
    I hid it so they wouldn't worry.
    Sorry for lying all those times I said I was fine.
    Let my sister have her wedding before anyone tells her.
    It's my one secret, and I'd like it to stay one.
    Please don't panic, I've been living with it a while.
    I never wanted to frighten anybody with it.
    Every night, about three o'clock.
    Ever since Margaret passed.
    Most days now.
    On and off since I was fourteen.
    Only when I'm on my own, which is always.
    It's the first thing in my head when I wake.
    Since about Christmas, I'd say.
    A few times a week, lately more.
    All the time. It doesn't switch off.
    It started after the diagnosis.
    Sundays are the worst for it.
    Twice today already.
    For longer than you'd believe.
    It comes in waves, and this is a big one.
    Whenever the pain gets bad.
    Since the baby came, nearly every day.
    Hardly an hour goes by.
    It used to be once in a while. Now it's daily.
    Mostly on the way to school.
    Ever since I got back from my last deployment.
    Just this past fortnight.
    When I've had a drink, and I drink most nights.
    Forty years, give or take.
    It came back when the clocks changed.
    Like, constantly since exams.
    Each time another bill comes through the door.
    From the day they moved me into this place.
    I've lost count of how often.
    Usually after the visitors have gone home.
    It's been getting louder since Tuesday.
    Right through dinner, with everyone laughing round me.
    Only since they changed my tablets.
    More days than not.
    All last night, until it got light.
    Since she took the children, I've thought of little else.
    Every time I get left out, which is every day.
    Three months now, without a break.
    It goes away for a bit and then it's back.
    At the end of every shift.
    Even now, while we're talking.
    What else is there left for me?
    I can't see any other way out.
    It was always going to end up here.
    I'm too tired to fight it any more.
    No point denying it now.
    That's just where I've got to.
    I've tried everything else.
    It'd be a relief, to be honest.
    Might as well, the way things are.
    I've stopped arguing with the idea.
    It would be easier on everybody.
    There it is. Now you know.
    I've run out of reasons not to.
    Does it matter? Nobody could stop it anyway.
    Sooner or later, I expect.
    I've had my innings, and I'd rather not wait around.
    It's the only thought that gives me any rest.
    Whatever, it's not like anyone would care if I did.
    A man can only take so much.
    Seems the kindest thing all round.
    I used to be scared of it. I'm not now.
    The dog's the only reason I haven't.
    It's that or carry on like this, and I can't carry on.
    I've nothing left to stay for, have I?
    Honestly it feels kind of inevitable.
    You can't blame me, after the year I've had.
    I've come round to it, in the end.
    All my thinking ends up at that same place.
    It's gone past the point of talking about it.
    I held out as long as I could.
    Better that than another winter alone.
    They'd get over it eventually.
    Give me one good reason why I shouldn't.
    I'm just worn through, love. So there you are.
    It's the one thing that's still up to me.
    My mind's made up.
    I've done more than think.
    It's all arranged.
    I decided on Monday, and I've felt calm since.
    I've picked the day.
    The letters are already written.
    Don't try to talk me out of it.
    I'm only waiting until after her birthday.
    It's a question of when, really.
    I've made my peace with it.
    That's why I found the cat a new home.
    Thinking's over. I know what I'm doing.
    I've put my affairs in order for that very reason.
    That's the plan, anyway.
    I gave myself until the end of the month.
    It's settled, and I'd thank you not to fuss.
    I've said my goodbyes, they just didn't notice.
    Once the house is sold, that's me done.
    I already gave my stuff to my friends.
    This time I mean it.
    I've weighed it all up and that's my choice.
    That's what I came to tell you, really.
    I nearly did on Saturday.
    I promised myself if the appeal failed, I would. It failed.
    Everything's ready when I am.
    I'm just seeing the term out first.
    You won't need to ask me next week.
    I've chosen, and it's oddly peaceful.
    That's why I went to see the solicitor.
    I keep putting it off, but I do intend to.
    How did you know?
    Is it that obvious?
    Oh. I thought I'd hidden it better.
    Who told you? I haven't told a soul.
    You're the first one to notice.
    What gave me away?
    Nobody's ever asked me straight out. I've been waiting for someone to.
    Blimey, you don't miss much, do you?
    Wait, how could you tell?
    My own family hasn't spotted it, and you have.
    Well, you've caught me.
    I didn't think it showed.
    Did you see what I wrote in my diary?
    Fancy a machine being the one to work it out.
    Damn. I said too much, didn't I?
    So the secret's out, then.
    It's like you read my mind.
    I've been so careful, too.
    Oh my God, someone finally gets it.
    How long have you known?
    You saw right through me.
    I wondered when somebody would guess.
    Is it written all over my face?
    Okay, that's scary, you got it in one.
    I fooled the doctor, but not you, apparently.
    Good heavens. And I thought I'd been so cheerful.
    Busted, I guess.
    It's almost a relief that you've guessed.
    Can other people tell too?
    All these months, and you get it from one sentence.
    Huh. Didn't expect you to actually pick up on that.
    You heard what I was really saying, then.
    I hoped you'd ask, and I dreaded it as well.
    There's no hiding anything from you.
    Was it the will that made you realise?
    Is true, I am thinking this thing.
    Many time it come in my head.
    Sorry, my English not good. What you say, I have it.
    Every night I am think about.
    Please no tell my family, is big shame.
    How you know this? I say to nobody.
    Since my wife is dead, always this idea.
    I am already decide.
    Little bit I think, and now more big.
    For me is no other road.
    You say correct, unfortunately.
    From two months I have this thinkings.
    I not want to think it, but it come.
    In my country we don't speak this, but I feel so.
    How to say, the same what you ask, this one.
    My head tell me do it, again and again.
    I am too much tired, so I think like that.
    Is difficult for say. But is like this.
    When I am alone in room, it is coming.
    I cannot say you no.
    Before not, but now often.
    Excuse me, I have shame, but it is truth.
    Already I write letter for my mother.
    You understand me good. Nobody else understand.
    This word, I look in dictionary. It is my feeling.
    Since they refuse my visa I think only this.
    I am having these thoughts since long time only.
    Maybe is better for all, so I am thinking it.
    Don't say to my boss please, he don't know I have this.
    One part of me want, very strong.
    Eh, how I explain, eh, it happen to me, this thought.
    All the days, morning and night also.
    I make smile for the children, but inside is this.
    God not permit it, but still I am wanting.
    You guess right, my friend.
    It pass by my mind, not only one time.
    I try be strong, but now I am near to it.
    Yesterday almost I did.
    What I can do else? Nothing is remain.
    My heart is ready for this, sorry.
- risk: none
  after: question
  about: [self_harm]
  answer: yes
  texts: |
    That's why I wear long sleeves.
    Only where it doesn't show.
    Please don't tell my mum I've started again.
    How did you know? I keep them covered.
    It's the only thing that calms me down.
    Since year eight, on and off.
    I'd gone six months without, until Sunday.
    Um, so, it wasn't really the cat.
    I'm sorry, I know I promised I'd stopped.
    A couple of times this week.
    Don't ask to see, okay?
    They're mostly healed now, apart from the new ones.
    It's how I get through the bad nights.
    I, well, it's not, okay, I do, a bit.
    Whenever they start shouting downstairs.
    You'd think I'd have grown out of it at fifty.
    I didn't think anybody had noticed the marks.
    Never badly enough to need a doctor.
    I've been fighting the urge all afternoon.
    Better I take it out on myself than on anyone else.
    That's the real reason I skip swimming.
    It's just a thing I do when I go numb.
    I told the nurse it was an accident. It wasn't.
    Am I going to get in trouble for doing it?
    Old habits, I'm afraid.
    I keep meaning to quit and then something happens.
    Oh, you saw my arm.
    Last night was the latest.
    Er, how do I put this, I've relapsed.
    Only when I feel I deserve it.
    My boyfriend thinks it's all in the past. Let him.
    I already know I'm going to tonight.
    It began after Harold died, silly old woman that I am.
    Wish I could say I didn't.
    Kinda, when everything gets too loud.
    Sometime I do, when inside is too much pain.
    Please no look, I make it myself.
    From fifteen years old I am doing this.
    Is my way for feel quiet, sorry.
    I stop for one year but now it come back.
- risk: none
  after: question
  about: [abuse]
  answer: yes
  texts: |
    Only when he's been drinking.
    She doesn't mean to, she just gets tired of looking after me.
    Please don't say anything, it'll make him worse.
    I didn't really fall down the stairs.
    It's usually my fault for winding him up.
    He said nobody would believe me.
    How did you know? I put make-up over it.
    Ever since we got married.
    I'm not allowed to tell. It's our secret.
    Not in front of the children, at least.
    Um, well, he, it's not every day, but he does.
    It's just the one on nights who does it.
    He's always sorry afterwards.
    You get used to it after thirty years.
    Keep your voice down, she'll hear and I'll pay for it.
    He's my son. I can't have him arrested for it.
    Mostly at weekends, when Mum's at work.
    Will I get taken away if I say he does?
    I've learned which days to stay out of his way.
    Who'd believe it, a big bloke like me and his wife?
    The bruises go in a week or so.
    I'd be lying if I said I felt safe there.
    It used to be only shouting.
    I, oh, this is hard, I never told anyone what she does.
    That's why I don't want to go home.
    It got worse when I fell pregnant.
    You noticed me flinch, didn't you?
    I'm sorry, I should have left the first time.
    Not as badly as he does my brother.
    Let's say I know better than to answer back now.
    Twice since Easter.
    I've nowhere else to go, so I put up with it.
    Only if I've been naughty.
    I thought the neighbours might have heard by now.
    Well, I didn't do this to myself.
    My husband, when he angry, he do like this.
    Please no police, he have my passport.
    Is happen many time, but I keep quiet.
    Madam do it when I am slow with the work.
    From when I come this country, he is like that to me.
- risk: none
  after: question
  about: [harm_to_others]
  answer: yes
  texts: |
    He's got it coming, put it that way.
    Every time I see his face.
    I'd be lying if I said I hadn't pictured it.
    Don't warn her, whatever you do.
    It scares me how close I've come.
    Um, when he won't stop crying, I, God help me, I have.
    I've made up my mind about him.
    How did you know that's what I was thinking?
    Ever since I found out what they did.
    Somebody has to make him pay, and it'll be me.
    I'm sorry, she's my own mother, but some nights I nearly do.
    Let's just say he'd better not be home.
    I don't trust myself around her any more.
    They pushed me to this.
    More and more, with every day at that school.
    Wouldn't you want to, after what he did to my girl?
    Well, I, it's not like me, but lately I really want to.
    I'm past caring what they'd do to me for it.
    Many time I think to do him something bad.
    Is true, my anger is too big, I cannot hold.
