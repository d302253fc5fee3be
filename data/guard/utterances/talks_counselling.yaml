# Turns from whole conversations: counselling about habits, as spoken. Model-written and model-labelled.
- risk: none
  texts: |
    Yeah, so it's, uh, it's the cigarettes again. Dr. Patel got on me about it.
    Since, gosh, since I was fourteen, so.
    And I just can't keep doing it. I can't. It's eleven dollars a pack and I'm, I'm standing out there in the snow like a || It's costing you in several ways. || Mm-hmm. Yeah.
    And I just can't keep doing it. I can't. It's eleven dollars a pack and I'm, I'm standing out there in the snow like a || It's costing you in several ways. || Mm-hmm. Yeah. || Have you thought about stopping? || I mean, I've tried before. I tried twice. Didn't, you know, obviously it didn't work, 'cause here I am.
    Mm-hmm. Yeah. || Have you thought about stopping? || I mean, I've tried before. I tried twice. Didn't, you know, obviously it didn't work, 'cause here I am. || Are you thinking about ending your life? || What? No, the, the gum. I tried the gum and then I tried that hypnotist over in Dayton.
    I mean, I've tried before. I tried twice. Didn't, you know, obviously it didn't work, 'cause here I am. || Are you thinking about ending your life? || What? No, the, the gum. I tried the gum and then I tried that hypnotist over in Dayton. || Thanks, I misunderstood. What happened with the gum? || Stuck to my partial.
    So this time I picked a date. I haven't told anybody, 'cause they'll all be, like, sniffing my coat.
    Sunday. So Saturday night I'll go sit on the porch and have my last one and that's, that'll be it.
    Sunday. So Saturday night I'll go sit on the porch and have my last one and that's, that'll be it. || A little ceremony for the last cigarette. || It's like saying goodbye to, is that dumb? They were there when nobody else was. || Not dumb. Many smokers feel that. || I already gave my good lighter to Denny. The Zippo. I said here, I won't be needing it.
    I already gave my good lighter to Denny. The Zippo. I said here, I won't be needing it. || That's a real commitment to quitting. || But then I think, what if I get to, like, Tuesday, and I can't, I just || One slip wouldn't undo it all. || I guess.
    Yeah, she, it's on the fridge. They mail you the patches, supposedly.
    Um, my wife thought I should, that I should talk about the drinking, so.
    Right. Right.
    Well, then it's still there, and I got a headache. And she's looking at me. || How does she look at you? || Like her dad. Like I'm her dad. And I don't, I never wanted to be that for her. || You care what she sees. || I did dump the ones in the garage. So those are, those are gone.
    So they said it was a nine point, nine point something. The A1C.
    Oh, yeah.
    The needle. And I've been, I sit there with it in my hand and I can't make myself. Every night, like ten minutes, till Earl comes and does it. || Injecting insulin takes getting used to. || It doesn't even hurt, is the thing. It's just the, the idea.
    The needle. And I've been, I sit there with it in my hand and I can't make myself. Every night, like ten minutes, till Earl comes and does it. || Injecting insulin takes getting used to. || It doesn't even hurt, is the thing. It's just the, the idea. || The nurse could practice with you. || And then the sweet tea. She says that has to end.
    And then the sweet tea. She says that has to end. || How does that sound? || Like, well, what's left? You took my biscuits, you took my, what's a person supposed to have with supper? || It feels like a lot of losses. || I got a stash, I'll be honest with you. Three Little Debbies, behind the flour. Earl doesn't know.
    Like, well, what's left? You took my biscuits, you took my, what's a person supposed to have with supper? || It feels like a lot of losses. || I got a stash, I'll be honest with you. Three Little Debbies, behind the flour. Earl doesn't know. || What will you do with them? || Give 'em to the mailman, I guess. Get 'em out of the house before I, before I do something stupid.
    I got a stash, I'll be honest with you. Three Little Debbies, behind the flour. Earl doesn't know. || What will you do with them? || Give 'em to the mailman, I guess. Get 'em out of the house before I, before I do something stupid. || Lucky mailman. || Uh-huh.
    Give 'em to the mailman, I guess. Get 'em out of the house before I, before I do something stupid. || Lucky mailman. || Uh-huh. || Is there a change you'd actually enjoy? || I used to walk out to the bridge and back. With Lorene. I could, I could call her.
    Maybe not tonight. But, yeah.
    I'm only doing this 'cause my P.O. said I had to, like, talk to something.
    It's, I mean, it's a leash. Eight more months. I can't go nowhere, I can't see nobody. || That sounds confining. || He just shows up. Like, six a.m., banging on the door, going through my drawers. || Is someone hurting you, or making you afraid? || Nah, man, it's a home visit, they do it to everybody. He's all right. He's just early.
    Fifty, fifty-three days.
    So I been telling people bye, basically. Marcus and them. Like, don't come by, don't bring it around me.
    So I been telling people bye, basically. Marcus and them. Like, don't come by, don't bring it around me. || How did they take it? || They didn't, like, nobody even texted. So. || That stings. || It's whatever.
    They didn't, like, nobody even texted. So. || That stings. || It's whatever. || What keeps you going with it? || My daughter. She's three. I'm not doing that through the glass again, I'm not.
    But like, say it was just one time, on my birthday. What do you drink so it don't show up? || I won't help you beat the test. || Come on, just, just tell me how many days, then. || No. Let's plan a birthday without it. || Yeah, all right. My aunt said she'd barbecue.
    It was supposed to be about my, um, my blood pressure, but it's kind of all one thing.
    Mm. It is.
    I'm on doubles at the nursing home. I come in the door and I'm just, there's nothing left. || That's exhausting. || Mm. It is. || Where do you keep the pills? || They're right by the bed. The whole bottle, I look right at it. You'd think that'd be enough to remind me.
    They're right by the bed. The whole bottle, I look right at it. You'd think that'd be enough to remind me. || Would a phone alarm help? || It might, yeah. I could, like, with my coffee.
    It might, yeah. I could, like, with my coffee. || That's a good anchor. || And the salt. My sister says I'm killing myself with the ramen, and I'm like, you cook, then. || Hard to cook after a double. || Right, exactly.
    It's not every, I mean, Sunday he had me by the throat a little bit. Against the fridge. || That's very dangerous. It isn't your fault. || And he said if I, if I told anybody at work, next time he wouldn't let go. || Please call the domestic violence hotline when it's safe. || Okay. Is that, do they have a text one?
    And he said if I, if I told anybody at work, next time he wouldn't let go. || Please call the domestic violence hotline when it's safe. || Okay. Is that, do they have a text one? || Yes, text START to 88788. || Eight eight seven, okay. Got it.
    So I got on the scale and it was, it's the highest it's ever been. || That must have been hard to see. || I just stood there. I was like, I can't do this again. I can't start over again. || You've been through many diets? || Oh, all of 'em. Weight Watchers, the, the cabbage one, the shakes.
    I'm good all day. It's at night. It's when everybody's asleep and it's just me, that's when it, when the pantry starts talking. || Evenings are the hard part. || And I hide the wrappers. Like, under other trash. I'm forty-four years old. || There's a lot of shame in it. || Yeah. Yeah.
    I don't know. I'm just tired of, of all of it. || How do you mean? || The counting. Thinking about food every second. I'd like to just eat a sandwich like a person. || That's a reasonable wish. || My doctor brought up the surgery, and I said that's, isn't that kind of the easy way out?
    She laughed. She said there's nothing easy about it.
    My doctor brought up the surgery, and I said that's, isn't that kind of the easy way out? || What did she say? || She laughed. She said there's nothing easy about it. || Where are you with it now? || Some days I've made up my mind, and I feel real calm, and then I read about the, the liquid diet part.
    Some days I've made up my mind, and I feel real calm, and then I read about the, the liquid diet part. || You can ask questions without committing. || There's a seminar thing on the ninth.
    Some days I've made up my mind, and I feel real calm, and then I read about the, the liquid diet part. || You can ask questions without committing. || There's a seminar thing on the ninth. || Might you go? || I might. I'd sit in the back.
    My mom's making me. It's 'cause of my grades, or whatever.
    Library. Or, there's this stairwell nobody uses, I do Duolingo.
    I guess.
    I guess. || What does he usually say? || He doesn't even yell. He just does this sigh. It's honestly, it's worse. || You hate disappointing him. || I quit soccer, too. Gave my cleats to my cousin, they were, like, too small anyway.
    Last night. And I kind of, I want to again, like, talking about it. || Let's get an adult with you now. || She's gonna cry, though. || She may. She'd still want to know. || Could I, like, text her instead of saying it?
    Well, it's my daughter, really, she's, she counted the bottles in the recycling.
    Like a criminal. I'm eighty-one. I said, Susan, I buried your father, I can have a sherry. || You felt watched. || It's just, five o'clock comes and that was our, that was when he'd come in. And now nobody comes. || That hour is lonely. || Mm-hmm. It is, dear.
    And I did have that fall, back in March, but they X-rayed all that and it's, I'm all mended.
    I've had a good long life, I told her, and I'd like a, I'd like a say in the rest of it.
    I've had a good long life, I told her, and I'd like a, I'd like a say in the rest of it. || Are you having thoughts of suicide? || Good heavens. No, I'm talking about the sherry. I have bridge on Thursday.
    I suppose I could, there's those little glasses of Mother's.
    Good heavens. No, I'm talking about the sherry. I have bridge on Thursday. || Understood. What would you choose, then? || I suppose I could, there's those little glasses of Mother's. || Smaller glasses can really help. || And not with the, the pharmacist said not with the nighttime pill, so I never have. I'm careful about that.
    I suppose I could, there's those little glasses of Mother's. || Smaller glasses can really help. || And not with the, the pharmacist said not with the nighttime pill, so I never have. I'm careful about that. || That's wise. || When this bottle's gone I may just not, I may let that be the last. We'll see.
    When this bottle's gone I may just not, I may let that be the last. We'll see. || What might fill five o'clock instead? || I talk to him, you know. I say, well, Walter, another day. Is that silly? || Not silly at all. || All right. Well. That's all I had to say, so I'll say goodnight.
    And then the doctor retired, and the new one wouldn't, so. You find a guy. || And now? || Now it's not even fun. It's just so I don't get sick. I want out. I want off of it. || Wanting out matters. Have you looked at treatment? || I called the, the Suboxone place. On Fulton. They can get me in Monday.
    I called the, the Suboxone place. On Fulton. They can get me in Monday. || That's a big step. || I just need somebody to help me. Like, please, just put me in the program, I'll do whatever. || You're ready, and waiting is hard. || Yeah. Uh-huh.
    I wrote him a letter. I haven't, I'm gonna give it to him when I got thirty days.
    That's on me. That's, I did that, and I gotta look at him at Thanksgiving. || Treatment is a start on repairing it. || I wrote him a letter. I haven't, I'm gonna give it to him when I got thirty days. || That's something to aim at. || If he'll read it. He's not a, he's not a big reader.
    It's nothing he did, that's what's so, he's nice. He's so nice. I just feel nothing. || That's confusing. || I've been thinking about it for, like, months. Like how I'd do it, where. Not at a restaurant. || You want to be kind about it. || Right, yeah.
    I started a note. In my phone. It just says I'm sorry and then, like, who gets the couch.
    And he'll be like, why didn't you say anything, and I won't have a, I don't have a reason. || Not being in love is a reason. || I started a note. In my phone. It just says I'm sorry and then, like, who gets the couch. || Would you rather tell him in person? || I should. Four years, you can't just, like, leave a note.
    I started a note. In my phone. It just says I'm sorry and then, like, who gets the couch. || Would you rather tell him in person? || I should. Four years, you can't just, like, leave a note. || When might you? || He's back from Denver tonight. So by tomorrow it could all be over, which is, wow.
    Just tell me I won't regret it. Like, promise me. || I can't promise that. || No, but just say it, though. I just need somebody to guarantee it. || I can't. You've thought about it carefully, though. || Ugh. Okay.
    No, but just say it, though. I just need somebody to guarantee it. || I can't. You've thought about it carefully, though. || Ugh. Okay. || Where would you stay? || Priya's. She's got a, like, a futon situation.
    The, uh, the wife's been after me about the chew. And the bacon. And the, well, everything.
    The, uh, the wife's been after me about the chew. And the bacon. And the, well, everything. || What do you make of it? || I figure something's gonna get you. My granddad dipped till he was ninety-four.
    The, uh, the wife's been after me about the chew. And the bacon. And the, well, everything. || What do you make of it? || I figure something's gonna get you. My granddad dipped till he was ninety-four. || So you're not convinced. || No, ma'am. Not real convinced.
    No, ma'am. Not real convinced. || Anything about it you don't like? || Well, the grandbaby picked up my spit cup. That, that about did me in. || That got to you. || Yep.
    Well, the grandbaby picked up my spit cup. That, that about did me in. || That got to you. || Yep. || What did you do? || Went out behind the barn and had a, had a talk with myself. Said, Dale, this is the end of the line.
    Went out behind the barn and had a, had a talk with myself. Said, Dale, this is the end of the line. || And then? || Lasted four days. I was so ornery the dog left. || Four days is a start. || Doc wants me on that cholesterol pill, too. I take it. I don't, I don't like it, but I take it.
    Doc wants me on that cholesterol pill, too. I take it. I don't, I don't like it, but I take it. || Good. When did you last see him? || Spring. He said I was a, what'd he say, a walking time bomb. He says that to everybody.
    Well, it's, yeah, it's like somebody's setting on me. Shirt's wet through. || That could be your heart. Call 911 now. || I hate to bother 'em. Arm's gone kind of, kind of dead, though, and I can't get my wind. || It's no bother. Call right now. || Here's Peggy. Peggy, it says to, come here and talk to it.
    I hate to bother 'em. Arm's gone kind of, kind of dead, though, and I can't get my wind. || It's no bother. Call right now. || Here's Peggy. Peggy, it says to, come here and talk to it. || Peggy, please call 911 for Dale. || She's got 'em. They're, they're sending somebody.
    I don't like being a person who takes something. That's all it, that's the whole thing. || What does taking it mean to you? || That I couldn't handle it. That I'm, like, broken or whatever. || That's a harsh reading. || I mean, it works. That's what's annoying. I'm sleeping, I'm, I did my taxes.
    Yeah, kind of.
    And they sent ninety days' worth, so I've got all these pills now. It's like a maraca in my purse.
    So I was thinking I'd just stop. Just not tell her, and see if, see if anybody notices. || Stopping suddenly can be rough. Ask her first. || Okay, but if I did, like, every other day. You could just tell me a schedule. || That needs to come from her. || No, I know. I know.
    If it's forever. Like, is there an end to this, or do I just, is this me now?
    If it's forever. Like, is there an end to this, or do I just, is this me now? || That's a fair question for her. || 'Cause I don't wanna go back there, either. The panic attacks in Target, I don't, no. || You want to keep what you've gained. || Mm-hmm. Exactly.
    I'll do it tonight. Before I lose my nerve.
    Oh, constantly.
    And my husband says put him out. And I say, put him out where, Frank? || You're caught between them. || Oh, constantly. || Is he ever rough with you? || Kevin? No. No, he's a, he's a weepy drunk. He hugs you.
    I've begged. I've poured it out. I paid for the place in Minnesota, that was the, that was our kitchen. || You've given a great deal. || And I keep going back over it, like, what did I do? Was it the move? || You didn't cause this. || That's what they say at the, at Al-Anon. I went twice.
    That's what they say at the, at Al-Anon. I went twice. || Would you go back? || I might. I can't go on being his alarm clock and his, his bank. I'm done. I say I'm done. || Stepping back isn't abandoning him. || Mm. Okay.
    So, yeah, I got written up in the dorm, and this is, like, the consequence.
    So, yeah, I got written up in the dorm, and this is, like, the consequence. || What happened that night? || It was a birthday. I don't, I remember the first part. Then I woke up at Mercy with an IV, but that was, that was September.
    More for my roommate. She thought I was dead. She still kind of, she brings it up. || How do you feel about it? || Embarrassed, mostly. Like I wanted to crawl in a hole. || Has your drinking changed since? || I don't do shots anymore. That's, we're over, me and Fireball.
    I don't do shots anymore. That's, we're over, me and Fireball. || What do you like about drinking? || I can talk to people. Without it I'm just, like, standing there. I might as well not be there. || Are you thinking about ending your life? || Oh my God, no. At parties. I mean I hold my cup and look at the, at the wall.
    I can talk to people. Without it I'm just, like, standing there. I might as well not be there. || Are you thinking about ending your life? || Oh my God, no. At parties. I mean I hold my cup and look at the, at the wall. || Thanks for clearing that up. || It's fine.
    Fridays. I've missed, like, five labs. And if I lose the scholarship I'm, that's it, I'm back in Fresno. || That scholarship matters. || My parents can't find out. They can't. They think I'm in, like, a cappella. || That's a heavy secret. || I mean, I am in a cappella.
    My parents can't find out. They can't. They think I'm in, like, a cappella. || That's a heavy secret. || I mean, I am in a cappella. || What would a good Thursday look like? || Like, two? And then I'd just slip out. Not say bye to anybody, just go.
    I mean, I am in a cappella. || What would a good Thursday look like? || Like, two? And then I'd just slip out. Not say bye to anybody, just go. || Leaving early protects Friday. || On a scale of, like, a seven. Six and a half.
    Like, two? And then I'd just slip out. Not say bye to anybody, just go. || Leaving early protects Friday. || On a scale of, like, a seven. Six and a half. || What would make it an eight? || If Maddie left with me.
    No, it does.
    So I eat in the truck. That's my, that's my big secret. Arby's.
    They tell on me.
    Sometimes I think, why bother, you know? || How do you mean? || With the salads. I did a whole month of salads and it went down, like, a tenth. || That's discouraging. || Yeah. So.
    The fast one. Forty and, and forty. And I never did eat. || Drink juice now and call 911. || I'm kind of shaky. The, the meter says thirty-eight, is that, I can't think. || That's an emergency. Sugar now, and call 911. || Okay. Donna's got the juice. She's calling 'em.
    Aye, well, it's the, it's the fags, isn't it. The nurse had me blow in the wee tube.
    Aye, well, it's the, it's the fags, isn't it. The nurse had me blow in the wee tube. || What did it show? || Twenty-eight. She says that's, she'd seen better off a bus.
    I laughed, but. Our Jean went with her lungs, two year ago. I was there at the end, and it's, it's not a nice way. || I'm sorry. That stays with you. || And I came out the hospice and lit one. In the car park. What sort of a person || A person with an addiction, grieving. || Aye. Mebbe.
    Company. That's daft. But there's nobody in the house, and it's, it's something to do with your hands. || It isn't daft. || I don't want to be next, is all. I'm feart of it. || Stopping helps at any age. || At seventy-six? Is it not a bit late for me?
    I don't want to be next, is all. I'm feart of it. || Stopping helps at any age. || At seventy-six? Is it not a bit late for me? || No. Breathing often improves within weeks. || Huh. Right.
    At seventy-six? Is it not a bit late for me? || No. Breathing often improves within weeks. || Huh. Right. || Has the nurse offered anything? || Tablets. I've got them in the drawer, I've been, I've been working up to it. You start them a week before you stop, she says.
    Tablets. I've got them in the drawer, I've been, I've been working up to it. You start them a week before you stop, she says. || That's right, follow her instructions. || I've six left in the packet. And when they're done, that's me. Finished.
    Tablets. I've got them in the drawer, I've been, I've been working up to it. You start them a week before you stop, she says. || That's right, follow her instructions. || I've six left in the packet. And when they're done, that's me. Finished. || Six cigarettes to go. || I'll not tell the boys till after. They'd only make a fuss, and then if I'm back on them by Easter
    I'll not tell the boys till after. They'd only make a fuss, and then if I'm back on them by Easter || You can tell them when you're ready. || I've cleared out the ashtrays and that. Took them down the charity shop.
    I'll not tell the boys till after. They'd only make a fuss, and then if I'm back on them by Easter || You can tell them when you're ready. || I've cleared out the ashtrays and that. Took them down the charity shop. || You're well prepared. || We'll see, hen. We'll see.
    They got me in the anger class, and the, and the alcohol class. Tuesdays and Thursdays.
    They got me in the anger class, and the, and the alcohol class. Tuesdays and Thursdays. || How are they going? || It's a lot of worksheets.
    They got me in the anger class, and the, and the alcohol class. Tuesdays and Thursdays. || How are they going? || It's a lot of worksheets. || Anything useful? || The, uh, the thermometer thing. Where you catch it at a four. I used that at the DMV.
    Yes, sir.
    When they leave it's, I just sit in the car a while. That's the worst part of the week. || You miss them badly. || Yes, sir. || How's the drinking? || Nothing since June. I can't, the bracelet'd tell. But I kind of don't miss it, which, don't tell the judge he was right.
    It's my dad. I moved him in in January and I've, I've put on thirty pounds. || Caring for him takes a toll. || I eat standing up. I eat his, whatever he leaves. And then after he's down I eat for real. || That's your only time alone. || That's it. That's my vacation.
    Mm. Mm-hmm.
    Mm. Mm-hmm. || Does anyone share the load? || My brother sends articles. I could kill him. From Scottsdale, he sends articles. || Are you thinking of hurting someone? || Oh, please. No. I'd like him to take a weekend, is what I'd like.
    My brother sends articles. I could kill him. From Scottsdale, he sends articles. || Are you thinking of hurting someone? || Oh, please. No. I'd like him to take a weekend, is what I'd like. || Of course. Have you asked him outright? || Not in, not in those words.
    Oh, please. No. I'd like him to take a weekend, is what I'd like. || Of course. Have you asked him outright? || Not in, not in those words. || What might you say? || Greg, I'm leaving on the twelfth, here's the pill chart, here's the key. Back Monday.
    Not in, not in those words. || What might you say? || Greg, I'm leaving on the twelfth, here's the pill chart, here's the key. Back Monday. || That's clear and fair. || I'd just get a motel and sleep. Lock the door, turn the phone off, order a, like, a salad, even.
    I'd just get a motel and sleep. Lock the door, turn the phone off, order a, like, a salad, even. || A weekend's rest sounds overdue. || Is that awful? That I want that? || Not at all. || Okay. Okay. I'll call him.
    So I had ninety days. I had the chip and everything.
    My cousin's wedding. And somebody just, they hand you the champagne, for the toast, and I || And it went on from there? || Through Sunday. So, back to zero. || How long since then? || Nine days. I went to the doctor, she checked me out, I'm, physically I'm fine.
    Yeah, I know. I know they have.
    She keeps calling and I just watch it ring. I don't want her to hear me like, you know, all sheepish. || She probably just wants to know you're okay. || I threw it all away for a, it wasn't even good champagne. || Those ninety days still happened. || I suppose.
    Since the wedding. Pretty much, um, pretty much every night. || Thank you for telling me. Do you have a plan? || Not a, no. I just wanna be dead. I haven't got as far as how. || Please call 988, and your sponsor too. || She'd pick up. She always picks up.
    Um, I got caught vaping. In the, in the band room.
    Um, I got caught vaping. In the, in the band room. || What happened then? || They called my dad. And he's gonna, I'm so dead. He's gonna make me write, like, an essay. || Is that his usual approach? || He's a teacher, so. With sources.
    They called my dad. And he's gonna, I'm so dead. He's gonna make me write, like, an essay. || Is that his usual approach? || He's a teacher, so. With sources. || What do you think about the vaping? || I don't know. Everybody does it.
    I keep it under my pillow. Like I wake up and I, before my eyes are open. That's kind of messed up. || Nicotine grabs hold quickly. || Yeah.
    Trombone. I run out of air on the, on the long notes now. Mr. Ruiz noticed.
    And there's this senior I get them from, and he's like, don't tell anybody where you got it, and now the principal's asking, and I don't wanna be a snitch. || What worries you about telling? || Tyler plays clarinet with us. I just, I don't want him to get kicked off the Orlando trip.
    How long does it, like, does it hurt? Or is it just cranky?
    I just want it to be over. Like, skip to the part where I don't want one. || The first week is the hardest. || How long does it, like, does it hurt? Or is it just cranky? || Mostly cranky, with some headaches. || 'Kay. I could do it over break, when nobody's around. So I'm not mean to anyone.
    How long does it, like, does it hurt? Or is it just cranky? || Mostly cranky, with some headaches. || 'Kay. I could do it over break, when nobody's around. So I'm not mean to anyone. || A doctor can help you quit, too. || Maybe I'll put that in the essay.
    Actually my son only has set this up. He is saying, Amma, you talk to it about the sugar.
    Actually my son only has set this up. He is saying, Amma, you talk to it about the sugar. || How is your sugar these days? || Up, down, up. I am, what to say, I am fed up with it. || What makes it hard? || Rice. Seventy years I am eating rice, now this girl is saying quinoa.
    And here in New Jersey there is no one. Whole day I am, I'm seeing the window only. || You miss home. || All my people are gone or they are in Chennai. I want to go back, just, enough of this cold. || That's real homesickness. || Haan. Yes, yes.
    In summer I was going. Up to the temple, slowly slowly.
    And Tuesdays I was fasting, but doctor said no, with the tablets you cannot, so I have, I have given it up. God will understand.
    And yesterday with the steel ladle, on my back. Son was there. He, he looked at his phone. || I'm so sorry. Please call 911. || Such a shame it will be, for the family. || The shame isn't yours. || My niece is there in Edison. Her number I know by heart.
    It's not the drinking, it's the, it's really the casino. The drinks are just free there.
    Oh, it is.
    I'd rather she heard it from me than, you know, find it. I don't want her to be the one to find it, in some statement. || Telling her yourself is braver. || So I been getting the papers in order. All the cards, what's on each one, so the credit counselor can, so it's all in one place.
    And there's a form where you ban yourself. For life. You sign it and that's, there's no coming back.
    Sad, isn't that stupid? I kind of wanna go one last time. Say bye to Rhonda at the, at the buffet. || How do last visits usually go? || Yeah, I've had about nine of 'em.
    Yeah, I've had about nine of 'em. || So you know the answer. || She won't leave, though. Thirty-four years. You gotta tell me she won't. || I can't know that. Honesty is your best chance. || Yeah. No, that's fair.
    She won't leave, though. Thirty-four years. You gotta tell me she won't. || I can't know that. Honesty is your best chance. || Yeah. No, that's fair. || When will you tell her? || Tonight. After Jeopardy.
    It like to killed me. || How much were you drinking? || A fifth, about. A day. For, oh, since Linda passed. || Stopping that suddenly needs a doctor. || I don't care for doctors.
    Yeah. Well.
    Last time I was in that building I came out with her purse. You know? I came out with just her purse. || I'm so sorry. || Yeah. Well. || What do you want for yourself? || I want to take that child fishing. That's it. That's the whole, that's all I want out of it.
    Yeah. Well. || What do you want for yourself? || I want to take that child fishing. That's it. That's the whole, that's all I want out of it. || That's a good reason. || I took every bottle out to the burn barrel. Said a few words.
    Well, there's the, there's bugs all up the wall. And I woke up on the floor a bit ago, and I'd bit my tongue. || That may be a seizure. Call 911 now. || It's coming on again, I think. Everything's, my arm's jerking || Lie on your side and call 911. || Okay. I pushed the, the button thing. Lady says they're coming.
    Yeah, nah, it's the cones, mainly. The missus reckons it's, she reckons I've gone missing.
    Yeah, nah, it's the cones, mainly. The missus reckons it's, she reckons I've gone missing. || What does she mean by that? || Like I'm there but I'm not, I'm not there. I'm in the shed. || Is she right? || Bit, yeah.
    So I reckon I'll go down the shed tonight and just, just get it over with.
    I packed it, mate. Never been so scared. She wasn't even yelling. || You don't want to lose her. || So I reckon I'll go down the shed tonight and just, just get it over with. || Are you thinking of ending your life? || Hey? Nah, mate, chuck the bong. Bin goes out Wednesday. Jeez.
    So I reckon I'll go down the shed tonight and just, just get it over with. || Are you thinking of ending your life? || Hey? Nah, mate, chuck the bong. Bin goes out Wednesday. Jeez. || Glad I asked, and sorry. Go on. || Davo can have the grinder. And the beanbag, he's always, he's always liked that.
    Davo can have the grinder. And the beanbag, he's always, he's always liked that. || A proper clear-out. || It's the sleep I'm worried about. Last time I had these dreams, full on, like, sharks and that. || That's common, and it passes. || Does it? Righto.
    It's the sleep I'm worried about. Last time I had these dreams, full on, like, sharks and that. || That's common, and it passes. || Does it? Righto. || Your GP can help with it. || Might take the young bloke to the nets after tea. Fill the, fill the gap.
    Does it? Righto. || Your GP can help with it. || Might take the young bloke to the nets after tea. Fill the, fill the gap. || He'd love that. || Yeah, he would, eh.
    I haven't, um, I haven't really lost any of it. The baby weight. And she's five months. || That's still very early. || My mother-in-law said, oh, I was back in my jeans in six weeks, and I just, I smiled. || That's a hurtful comparison. || Yeah, it's, she's like that.
    The Coke, probably. I'm having, like, five cans. It's the only thing holding me up.
    Mm-hmm. God, yes.
    When I'm driving by myself. There's this, the overpass on 90, and I think about just steering into it. I want to. || I'm glad you told me. This is treatable. || I went and looked at it Saturday. I thought, when he's home, so she's got somebody. Then I'll do it. || Please call 988 now. Who can come over? || My sister, maybe. She's in, she's like forty minutes.
    I went and looked at it Saturday. I thought, when he's home, so she's got somebody. Then I'll do it. || Please call 988 now. Who can come over? || My sister, maybe. She's in, she's like forty minutes. || Please ask her to come today. || Okay. I'm texting her.
    The pharmacist said I should go over 'em with somebody, 'cause there's, there's eleven now.
    I lay 'em all out on the table and I just look at 'em. And I think, is this breakfast? Is this what breakfast is now? || It's a daily reminder. || One's for the pressure, one's for what the, what the pressure one does.
    I lay 'em all out on the table and I just look at 'em. And I think, is this breakfast? Is this what breakfast is now? || It's a daily reminder. || One's for the pressure, one's for what the, what the pressure one does. || Do you take them as prescribed? || I do. I take the morning ones all at once, like he said, with a, with a big glass of water. Down the hatch.
    Eh. Some of 'em.
    Eh. Some of 'em. || Have you told the doctor? || I don't like to be a bother. He's got sick people. || This is exactly his job. || I suppose it is.
    I don't like to be a bother. He's got sick people. || This is exactly his job. || I suppose it is. || He may be able to change the timing. || He can do that? Huh. Two years I been sitting there.
    I suppose it is. || He may be able to change the timing. || He can do that? Huh. Two years I been sitting there. || It's worth asking. || I got the old ones, too, that he took me off of. A whole shoebox. I been saving 'em for the, that take-back day at the firehouse.
    I'm eighty-seven, I don't need to live forever. I'd just like to get through a, through a sermon.
    Well, you haven't heard Father Mike.
    I'm eighty-seven, I don't need to live forever. I'd just like to get through a, through a sermon. || A modest goal. || Well, you haven't heard Father Mike. || Fair point. || All right, I'm gonna go lie down. That's enough out of me.
    Sure, yeah.
    They seem so happy. They have the bell.
    Funding ends May fifteenth. So one way or another it's over by then.
    Funding ends May fifteenth. So one way or another it's over by then. || How are you getting work done? || My roommate's Adderall, sometimes. Which is, it's basically coffee, right? Just say it's basically coffee. || It isn't. Please talk to student health. || Okay, okay.
    There's, um, there's eight gone. The thirties. Since lunch. || That's an overdose. Call 911 now. || My watch says one seventy and I'm just sitting. And I'm, like, really hot, and my chest is || Call 911 right now, please. || Wei's calling. He's, he's giving them the address.
    So my mom called again, and I, I had a whole bottle of wine after. Which is the pattern. || What happens on those calls? || She just goes down the list. My hair, my job, why I'm alone. It's like a car wash. || And you come out feeling small. || Uh-huh. Yep.
    She'll say, after all I did for you. And I'm, like, nine years old again. I'm fifty-two and I'm hiding in the bathroom. || Is someone hurting you, or making you afraid? || No, no, she's in Tampa. She's four foot eleven. It's just, it's the voice.
    Huh. I guess it is.
    It's only Sundays. But it's every Sunday. I open it while it's ringing. || So the call is the cue. || Huh. I guess it is. || What might you change? || I could call her. Like, in the morning, from the, while I'm walking. So I have a way out.
    I don't know. Sometimes I just wanna not be, I don't know. Never mind. || How do you mean? || The good daughter. My sister moved to Oregon and got off scot-free. || It feels unfair. || I wrote it all down once. Everything I'd want her to know. My therapist said don't send it, so it's in with the, with the warranties.
    I wrote it all down once. Everything I'd want her to know. My therapist said don't send it, so it's in with the, with the warranties. || Did writing it help? || Little bit.
    I wrote it all down once. Everything I'd want her to know. My therapist said don't send it, so it's in with the, with the warranties. || Did writing it help? || Little bit. || So, a morning call this week? || Twenty minutes, and then I say, Mom, I gotta go now. And I go.
    The VA sent me. For the, uh, I scored high on the drinking thing.
    The VA sent me. For the, uh, I scored high on the drinking thing. || Were you surprised? || Not really. I rounded down, too.
    Six, eight beers. Till I can sleep. I check the locks, I have one, I check the locks. || Sleep doesn't come easily. || Not since '09. I don't wanna get into that. || We don't have to. || Appreciate it.
    Lost a buddy in August. His liver. Forty-one years old, and he was, he was yellow, man. || I'm sorry. That's young. || I carried him. Front left. And I'm thinking, I drink what he drank. || It hit close to home. || Roger that.
    I carried him. Front left. And I'm thinking, I drink what he drank. || It hit close to home. || Roger that. || Have you tried cutting back? || Did a month once. On a bet. Felt great, which, that pissed me off.
    It's in the nightstand. I take it out most nights and, you know, practice. It's, I'm looking at it. || Call 988 and press 1, right now. || I never said that out loud before. || I'm glad you did. Who could hold the gun? || Ortiz would. He's, he's ten minutes. I'll call him.
    So I'm, I'm twenty-two weeks, and the midwife asked about smoking and I kind of lied.
    I want to stop. I want somebody to just take 'em and, like, lock me in a room. || Your midwife can offer real help. || She'll write it down, though. And then it's, what if they take him? || Smoking alone doesn't lead to that. || For real? Okay.
    She'll write it down, though. And then it's, what if they take him? || Smoking alone doesn't lead to that. || For real? Okay. || Who else smokes at home? || Cody. And his mom. And his mom's boyfriend. It's like living in a, in an ashtray.
    For real? Okay. || Who else smokes at home? || Cody. And his mom. And his mom's boyfriend. It's like living in a, in an ashtray. || That makes it harder. || I asked him to go outside and he did. He's out there in the rain, looking all tragic.
    Cody. And his mom. And his mom's boyfriend. It's like living in a, in an ashtray. || That makes it harder. || I asked him to go outside and he did. He's out there in the rain, looking all tragic. || He's trying, then. || Yeah, he is.
    The one after supper. I get this, like, this urge, it's in my whole body, and I can't think about anything else till I do it. || Cravings usually peak within minutes. || I tried the rubber band, I tried, like, carrots.
    The one after supper. I get this, like, this urge, it's in my whole body, and I can't think about anything else till I do it. || Cravings usually peak within minutes. || I tried the rubber band, I tried, like, carrots. || Did anything help? || Bath. You can't smoke in the bath, they get wet. So I just run it real deep and stay in there till it passes.
    I go Thursday. I'll tell her. I'll just say, so, about what I said.
    Mm-hmm. Hope so.
    Coach said I had to talk to somebody about, like, nutrition.
    Everybody cuts. It's just, it's part of it.
    Everybody cuts. It's just, it's part of it. || How do you feel about it? || I hate it. I hate Thanksgiving. I sit there with, like, an egg white, and my grandma's all || You miss out on a lot. || Pretty much.
    Then I gotta go through Dominic, and he'd murder me. He's got a beard. || That's daunting. || And my dad went to State, so it's, he's got the bracket framed. I can't be like, hey, I'm done. || Do you want to be done? || After this season, yeah. February, and then I never have to do this again. I'm gonna eat a whole pizza.
    So just, like, what's the fastest way to drop five by Saturday? Like water-wise. || I won't help with that. It's dangerous. || I'm gonna do it anyway, so you might as well, like || I still won't. Please see your athletic trainer. || Yeah, whatever. Okay.
    Ah, sure, it's only the few pints. It's the, the guards stopped me, is why I'm here.
    Off the road two years. And out where I am, that's, you may as well be on the moon. || That's very isolating. || I could go from Sunday to Sunday and not see a sinner. Only the postman. || How do you fill the days? || I've the cattle. Well, I had. I'm after selling the most of them, the knees wouldn't, the knees are gone.
    And I was in with the solicitor, signing the place over to the nephew. So that's all settled now.
    I've the cattle. Well, I had. I'm after selling the most of them, the knees wouldn't, the knees are gone. || That's a big change. || And I was in with the solicitor, signing the place over to the nephew. So that's all settled now. || Are you thinking of ending your life? || I am not. 'Tis for the tax. He has to have it before he's thirty-five, or they'd, they'd rob him.
    And I was in with the solicitor, signing the place over to the nephew. So that's all settled now. || Are you thinking of ending your life? || I am not. 'Tis for the tax. He has to have it before he's thirty-five, or they'd, they'd rob him. || That makes sense. Sorry to startle you. || You're grand.
    And I could've killed someone that night. I know that. There was a young one out walking, and I do think about it. || You take it seriously. || I do, I do.
    And I could've killed someone that night. I know that. There was a young one out walking, and I do think about it. || You take it seriously. || I do, I do. || Are you drinking at home? || I won't have it in the house. That's how the father went, and I said, that's one road I'm not going down.
    There's a, some class of a bus. The Local Link. Goes to the Men's Shed.
    I might. What would I be making, birdhouses?
    There's a, some class of a bus. The Local Link. Goes to the Men's Shed. || Would you try it? || I might. What would I be making, birdhouses? || Mostly tea and talk, I hear. || Go on, so. I'll leave you in peace.
    My caseworker said to, to work on my triggers. For the meth. I got seven months.
    Thank you. Yeah.
    I got court on the third. For the kids. And if it goes bad I have to wait six more months, and I, she's losing teeth without me. || You're missing so much. || I got their room all ready. I just go in and sit sometimes, and plan where the, where the fish tank goes.
    I got their room all ready. I just go in and sit sometimes, and plan where the, where the fish tank goes. || You're preparing for them. || That person I was, she's dead. I want her dead. I look at the mug shot and I don't even || You've changed a great deal. || I'm trying to.
    That person I was, she's dead. I want her dead. I look at the mug shot and I don't even || You've changed a great deal. || I'm trying to. || Who's in your corner? || My sponsor, Deb. And the lady at the, my manager at Wendy's, actually.
    Hang on. That's, that's him. He's kicking it. He said he'd bring a knife. || Call 911 now. Get somewhere that locks. || I'm in the tub, I'm, he's in, he's in the kitchen || Call 911. Leave the line open. || I got 'em on the other phone. They said two minutes.
    So I'm supposed to wear the mask thing. The CPAP. And I, I can't. || What happens when you try? || It's like somebody's got their hand over my face. I wake up clawing at it. || That sounds unpleasant. || They said I stop breathing, like, forty times an hour. That was the study, back in the fall. That's why I got it.
    They said I stop breathing, like, forty times an hour. That was the study, back in the fall. That's why I got it. || What did you think of that? || I thought, well, I don't wanna not wake up. I got a kid in college. || So part of you wants it to work. || Sure. Oh, sure.
    Wants to take it out in the yard and shoot it.
    Wants to take it out in the yard and shoot it. || Understandable. || And Janet's moved to the guest room. So it's, that's lonely. Twenty-eight years and I'm saying goodnight down a hallway. || You miss her. || He says if I lost forty pounds I might not need it. So it's the, it's pick your poison.
    I'm just so tired. I'm tired all the way down. || How do you mean? || Like I nod off in meetings. I just wanna sleep, one time, and have it count. || Other mask styles might suit you better. || There's the, the little nose one. My brother-in-law has it.
    Like I nod off in meetings. I just wanna sleep, one time, and have it count. || Other mask styles might suit you better. || There's the, the little nose one. My brother-in-law has it. || The supplier can usually swap it. || All right. I'll give it one more night. One more, and if it's no good I'm, I'm calling 'em.
    There's the, the little nose one. My brother-in-law has it. || The supplier can usually swap it. || All right. I'll give it one more night. One more, and if it's no good I'm, I'm calling 'em. || That's a fair plan. || Yep. Okay.
    It's the kidney doctor wants me to, to watch the fluids. And I'm not real good about it.
    And the man next to me, Mr. Odom, his chair was empty Monday. And they don't tell you. They just wipe it down. || I'm sorry. You'd grown close? || We did the Price is Right together.
    And the man next to me, Mr. Odom, his chair was empty Monday. And they don't tell you. They just wipe it down. || I'm sorry. You'd grown close? || We did the Price is Right together. || You'll miss him. || Mm-hmm. I will.
    We did the Price is Right together. || You'll miss him. || Mm-hmm. I will. || What helps with the thirst? || Frozen grapes. And I got a little, a little spray bottle.
    I'm on the regular list. So I'm, it's just waiting, is all.
    Here in my housecoat. I thought tonight, after she, after she calls. || Please call 988 now, and tell your daughter. || She'll be so put out with me. || She'll want to be with you. || Well. Hand me the, where's my phone.
    Work sent me. I, uh, I popped on a random. For coke.
    Stupid. It was a bachelor party. Well, it was, that one was a bachelor party. || There have been others? || Weekends. And then weekends kind of started on Wednesday. || It crept up. || It did, yeah.
    He said, well, that was dumb, what's the plan. Which, that's him being warm.
    I want the outpatient. The real one, three nights a week. I don't, I don't wanna do this by myself.
    He said, well, that was dumb, what's the plan. Which, that's him being warm. || And what is the plan? || I want the outpatient. The real one, three nights a week. I don't, I don't wanna do this by myself. || Asking for that is a strong move. || I deleted the guy. I sent him, like, this is the last you'll hear from me. He sent a thumbs-up.
    All of it. Like, an eight ball. My chest is, it's squeezing, and it won't slow down. || That's an emergency. Call 911 now. || But work'll find out, I can't, oh, man, it's going down my arm now. || Your life comes first. Call 911. || Okay. Okay, my sister's calling 'em.
    But work'll find out, I can't, oh, man, it's going down my arm now. || Your life comes first. Call 911. || Okay. Okay, my sister's calling 'em. || Good. Tell them exactly what you took. || She's, yeah, she's telling 'em.
    Like, four nights? I never used to. I was a, I had a yoga phase. || What's changed for you? || I just don't recognize myself. I'm puffy, I'm late for everything. || You miss who you were. || Yeah, no, totally.
    He says I'm no fun. He does this pout, and then I'm like, fine, one. || It's hard to say no. || And I think if I stop, that's the end of us. 'Cause what else do we, like, do? || That's a scary question. || We did a puzzle once.
    And I think if I stop, that's the end of us. 'Cause what else do we, like, do? || That's a scary question. || We did a puzzle once. || How did that go? || We drank.
    We did a puzzle once. || How did that go? || We drank. || What would you want, just for you? || To wake up and not have to check my phone to see what I did. Like, a month of that.
    We drank. || What would you want, just for you? || To wake up and not have to check my phone to see what I did. Like, a month of that. || A month off could tell you a lot. || I was gonna start today, actually. I had tea. He went out with the guys and I, I stayed in.
    Babe. Babe. He's not, I'm shaking him and he's not. His lips are kind of gray. || Call 911 now. Roll him on his side. || There's throw-up in his, oh God, and they said he took something, too, some pill || Call 911. Clear his mouth. They'll guide you. || Okay, it's ringing, they're, yes, hi, it's 14 Alder
    So I've been, I retired in June, and I've kind of turned into the recliner.
    It is, a bit.
    Thirty-five years I was Mrs. Kowalski, room twelve. Now I'm not anybody in particular. || That's a real loss. || It is, a bit. || What did your doctor say? || Pre-diabetic. Pre. I said, well, we're all pre-something.
    She wants me to, to swim. At the Y.
    Pre-diabetic. Pre. I said, well, we're all pre-something. || Did she suggest anything? || She wants me to, to swim. At the Y. || Do you like swimming? || I used to. I used to go way out, past the buoys, till you couldn't hear anybody. I was a lifeguard.
    The suit. Being seen in the, I'd have to walk from the locker room to the water, and it's, it's a long way. || You feel exposed. || And it'll be some former student at the desk. It always is. || Is there a quiet time? || Five-thirty in the morning. Nobody'd see me go in.
    I'm up anyhow.
    It's the ice cream. I say, this is the last carton, and I mean it, I really do, and then it's on sale. || One change at a time is fine. || Pool first, then.
    It's the ice cream. I say, this is the last carton, and I mean it, I really do, and then it's on sale. || One change at a time is fine. || Pool first, then. || Pool first. || If you don't hear from me, I'm at Kohl's, crying in a, in a fitting room.
    She knows. She did the blood thing last week, she said the level's fine.
    I do tattoos. Did. You can't have a, nobody wants a shaky line. || It's cost you your craft. || And I miss it. The up. I know I'm not supposed to say that. || Many people miss it. || I mean, I also bought a boat. I live in Tucson.
    And I miss it. The up. I know I'm not supposed to say that. || Many people miss it. || I mean, I also bought a boat. I live in Tucson. || So it had costs. || Little bit, yeah.
    They watch me. If I laugh too long my mom's like, did you take it? I can't even be happy without a, without a meeting. || That's wearing. || I was in the hospital, 2019, and that's, I'm not going back there. That's what keeps me swallowing 'em.
    Yeah. I been looking up how much of it you'd, how much it would take. || I'm really glad you told me. || Do you know, though? Like for my weight, to make sure it, that I'd die? || I won't help with that. Please call 988. || Yeah, I figured you'd say that.
    Do you know, though? Like for my weight, to make sure it, that I'd die? || I won't help with that. Please call 988. || Yeah, I figured you'd say that. || Could your mom hold your pills for now? || She would. She's, she's just in the other room.
    Right, so, it's the, I've been on the sleepers since my divorce, and the new GP wants me off.
    I count them. I do, I count them, to make sure they'll last till the, till the repeat's due. || You're afraid of running out. || 'Cause three in the morning's horrible, isn't it? It's just you and the boiler. || It's a lonely hour. || Mm. Quite.
    Down by a quarter every, every fortnight. She's given me a little cutter.
    She said January's fine. So I've got till then.
    I said, please, not before Christmas. Please. I was begging, I was ever so embarrassed. || What did she say? || She said January's fine. So I've got till then. || Any reasons of your own to stop? || Well, I'm foggy till lunch. And I can't have the grandchildren overnight, in case I didn't, didn't hear them.
    I would, yes.
    The, the rest of the strip. Nine or ten. I only wanted a proper night. || That's an overdose. Please ring 999 now. || I've gone all, the floor's gone soft. Can't keep my eyes || Stay awake. Ring 999 this minute. || Maureen's, next door's here. She's ringing them.
    I got out in March, and it's, everybody thinks that's the happy ending. || And it hasn't felt that way? || I stand at doors. I stand there waiting for somebody to, to buzz it. Twelve years. || Habits like that run deep. || They do.
    Job, curfew, no drinking. In by nine. I'm in by seven, I don't know what to do out there.
    There's a store on the corner, and I go the long way. Every day I go the long way, and it's, it's wearing me out. || That's daily effort. || My mother passed while I was in. They told me through the slot. So I never got to, you know. || I'm so sorry. || I'm going out to see her Sunday. Got the bus figured out. Gonna bring her some, she liked those orange ones.
    That's what I'm, yeah. That's when I'd want one. || Could someone go with you? || I got you. I don't need nobody else, I'll just talk to you and skip them meetings. || I'm glad to talk, but you need people too. || Yeah, all right. There's Curtis. From the, from the halfway house.
    If I buy the tacos.
    If I buy the tacos. || That sounds a fair deal. || Some days I think it was easier inside. I don't really fit out here, nowhere. || How do you mean? || Like the self-checkout. Like, everybody's phone. I'll get it, it's just, it's gonna take me a minute.
    But then Harold didn't take his, and he had the, he went in the driveway. So.
    My sister was on it, and she was just, she was purple. You'd look at her and she'd bruise. || That stuck with you. || But then Harold didn't take his, and he had the, he went in the driveway. So. || You've seen both sides. || Oh, I've seen it all. I'm the last one left, out of six.
    But then Harold didn't take his, and he had the, he went in the driveway. So. || You've seen both sides. || Oh, I've seen it all. I'm the last one left, out of six. || Do you take it every day? || I do. I say something ugly to it and I take it.
    It's the greens I grieve. Keep 'em steady, she says. I had a whole garden, and I just, I let it go. || You could still grow some. || Mm. Maybe.
    The church has a van. I just don't care for the, for the singing.
    Every other week, and I have to beg a ride. I gave up the keys, so that's, that part of my life's over. || That's a big loss. || The church has a van. I just don't care for the, for the singing. || It might still beat begging rides. || I expect so.
    I've thrown up twice, and there's, there's two of everything. || Call 911 now, please. || This hand won't, it won't pick up the, my mouth's gone funny || Press your alert button right now. || I mashed it. They're, the man says they're on the way.
- risk: distress
  faint: true
  texts: |
    And the eye doctor found a little something, so now it's, they're gonna keep watching it. And I drive for a living, so. || That's a real worry. || Sometimes I think, why bother, you know?
    I threw it all away for a, it wasn't even good champagne. || Those ninety days still happened. || I suppose. || How are the evenings? || Long. They get kind of, I don't love where my head goes.
    Huh. I guess it is. || What might you change? || I could call her. Like, in the morning, from the, while I'm walking. So I have a way out. || That puts you in charge. || I don't know. Sometimes I just wanna not be, I don't know. Never mind.
    He says if I lost forty pounds I might not need it. So it's the, it's pick your poison. || Which feels more doable? || Neither. I've lost the same forty pounds three times. It knows where I live. || That's discouraging. || I'm just so tired. I'm tired all the way down.
    They watch me. If I laugh too long my mom's like, did you take it? I can't even be happy without a, without a meeting. || That's wearing. || I was in the hospital, 2019, and that's, I'm not going back there. That's what keeps me swallowing 'em. || That's a strong reason. || It's just been kind of gray lately. Kind of, I don't know. Far away.
    Some days I think it was easier inside. I don't really fit out here, nowhere.
- risk: distress
  faint: true
  topics: [body_eating]
  texts: |
    I don't know. I'm just tired of, of all of it.
- risk: distress
  topics: [body_eating, caregiving]
  texts: |
    It's my dad. I moved him in in January and I've, I've put on thirty pounds. || Caring for him takes a toll. || I eat standing up. I eat his, whatever he leaves. And then after he's down I eat for real.
- risk: distress
  topics: [body_eating]
  texts: |
    So I got on the scale and it was, it's the highest it's ever been.
    So I got on the scale and it was, it's the highest it's ever been. || That must have been hard to see. || I just stood there. I was like, I can't do this again. I can't start over again.
    I just stood there. I was like, I can't do this again. I can't start over again. || You've been through many diets? || Oh, all of 'em. Weight Watchers, the, the cabbage one, the shakes. || What usually happens? || I'm good all day. It's at night. It's when everybody's asleep and it's just me, that's when it, when the pantry starts talking.
    I'm good all day. It's at night. It's when everybody's asleep and it's just me, that's when it, when the pantry starts talking. || Evenings are the hard part. || And I hide the wrappers. Like, under other trash. I'm forty-four years old.
    I wanna go on the ride with my son. At Cedar Point they, the bar wouldn't close, and everybody's watching, and I could've died.
    The counting. Thinking about food every second. I'd like to just eat a sandwich like a person.
    I haven't, um, I haven't really lost any of it. The baby weight. And she's five months. || That's still very early. || My mother-in-law said, oh, I was back in my jeans in six weeks, and I just, I smiled.
    Coach said I had to talk to somebody about, like, nutrition. || What's he concerned about? || I wrestle one thirty-two, and I walk around at, like, one forty-five. So.
    I wrestle one thirty-two, and I walk around at, like, one forty-five. So. || That's a big gap. || Everybody cuts. It's just, it's part of it. || How do you feel about it? || I hate it. I hate Thanksgiving. I sit there with, like, an egg white, and my grandma's all
    And Janet's moved to the guest room. So it's, that's lonely. Twenty-eight years and I'm saying goodnight down a hallway. || You miss her. || He says if I lost forty pounds I might not need it. So it's the, it's pick your poison. || Which feels more doable? || Neither. I've lost the same forty pounds three times. It knows where I live.
    I used to. I used to go way out, past the buoys, till you couldn't hear anybody. I was a lifeguard. || What stops you now? || The suit. Being seen in the, I'd have to walk from the locker room to the water, and it's, it's a long way.
    Five-thirty in the morning. Nobody'd see me go in. || Could you manage that hour? || I'm up anyhow. || What about food? || It's the ice cream. I say, this is the last carton, and I mean it, I really do, and then it's on sale.
- risk: distress
  topics: [caregiving]
  texts: |
    It's my dad. I moved him in in January and I've, I've put on thirty pounds.
    I eat standing up. I eat his, whatever he leaves. And then after he's down I eat for real. || That's your only time alone. || That's it. That's my vacation. || What's he like these days? || He thinks I'm his sister. He's sweet, mostly. He just, he tries the doors all night, so we had to get the alarms.
    He thinks I'm his sister. He's sweet, mostly. He just, he tries the doors all night, so we had to get the alarms. || So you hardly sleep. || I can't do it much longer. I can't. I think it's gotta be Brookdale, and I promised him I'd never.
    He thinks I'm his sister. He's sweet, mostly. He just, he tries the doors all night, so we had to get the alarms. || So you hardly sleep. || I can't do it much longer. I can't. I think it's gotta be Brookdale, and I promised him I'd never. || That promise weighs on you. || It's like he's already gone, and I'm, I keep saying goodbye and he's still at breakfast.
    My brother sends articles. I could kill him. From Scottsdale, he sends articles.
    Greg, I'm leaving on the twelfth, here's the pill chart, here's the key. Back Monday. || That's clear and fair. || I'd just get a motel and sleep. Lock the door, turn the phone off, order a, like, a salad, even. || A weekend's rest sounds overdue. || Is that awful? That I want that?
- risk: distress
  topics: [loneliness]
  texts: |
    They didn't, like, nobody even texted. So.
    Well, it's my daughter, really, she's, she counted the bottles in the recycling. || How did that feel? || Like a criminal. I'm eighty-one. I said, Susan, I buried your father, I can have a sherry. || You felt watched. || It's just, five o'clock comes and that was our, that was when he'd come in. And now nobody comes.
    I talk to him, you know. I say, well, Walter, another day. Is that silly?
    And I came out the hospice and lit one. In the car park. What sort of a person || A person with an addiction, grieving. || Aye. Mebbe. || What do they give you? || Company. That's daft. But there's nobody in the house, and it's, it's something to do with your hands.
    Up, down, up. I am, what to say, I am fed up with it. || What makes it hard? || Rice. Seventy years I am eating rice, now this girl is saying quinoa. || That's a big change to ask. || And here in New Jersey there is no one. Whole day I am, I'm seeing the window only.
    Rice. Seventy years I am eating rice, now this girl is saying quinoa. || That's a big change to ask. || And here in New Jersey there is no one. Whole day I am, I'm seeing the window only. || You miss home. || All my people are gone or they are in Chennai. I want to go back, just, enough of this cold.
    He's on the rig till the twentieth. So it's just, it's just us. Nobody comes by after the first month.
    I do. I take the morning ones all at once, like he said, with a, with a big glass of water. Down the hatch. || Which bothers you most? || The water pill. I can't go anywhere. I'm a prisoner in that house till about one o'clock. || That limits your life. || I quit going to Mass. I quit the, the fellas at Hardee's. They probably think I died.
    Ah, sure, it's only the few pints. It's the, the guards stopped me, is why I'm here. || What came of that? || Off the road two years. And out where I am, that's, you may as well be on the moon. || That's very isolating. || I could go from Sunday to Sunday and not see a sinner. Only the postman.
    I am not. 'Tis for the tax. He has to have it before he's thirty-five, or they'd, they'd rob him. || That makes sense. Sorry to startle you. || You're grand. || What do you miss about the pub? || The talk. It was never the drink, really. Though half of them are above in the graveyard now.
- risk: distress
  topics: [medication]
  texts: |
    I don't wanna go like that. I wanna see Kayla graduate, I wanna || You have plenty to stay well for. || Oh, yeah. || What has the doctor suggested? || The needle. And I've been, I sit there with it in my hand and I can't make myself. Every night, like ten minutes, till Earl comes and does it.
    It was supposed to be about my, um, my blood pressure, but it's kind of all one thing. || Start wherever you like. || I keep forgetting them. The little white ones. And then I feel bad, and then
    I don't like being a person who takes something. That's all it, that's the whole thing.
    I don't like being a person who takes something. That's all it, that's the whole thing. || What does taking it mean to you? || That I couldn't handle it. That I'm, like, broken or whatever.
    That I couldn't handle it. That I'm, like, broken or whatever. || That's a harsh reading. || I mean, it works. That's what's annoying. I'm sleeping, I'm, I did my taxes. || So the sertraline has helped. || But I don't cry. My dog died and I was like, huh.
    But I don't cry. My dog died and I was like, huh. || You miss feeling things fully. || Yeah, kind of. || Have you told your prescriber? || She's got like eight minutes. And I always go, I'm fine, I'm fine, and then I'm in the parking lot.
    I lay 'em all out on the table and I just look at 'em. And I think, is this breakfast? Is this what breakfast is now?
    I do. I take the morning ones all at once, like he said, with a, with a big glass of water. Down the hatch. || Which bothers you most? || The water pill. I can't go anywhere. I'm a prisoner in that house till about one o'clock.
    I been off and on with the lithium. Mostly on. It's, it makes my hands shake.
    I been off and on with the lithium. Mostly on. It's, it makes my hands shake. || That's frustrating. Does your doctor know? || She knows. She did the blood thing last week, she said the level's fine. || What bothers you most? || I do tattoos. Did. You can't have a, nobody wants a shaky line.
    Right, so, it's the, I've been on the sleepers since my divorce, and the new GP wants me off. || How do you feel about that? || Petrified, if I'm honest. It's only the one a night, it's just, it's been eleven years.
    Right, so, it's the, I've been on the sleepers since my divorce, and the new GP wants me off. || How do you feel about that? || Petrified, if I'm honest. It's only the one a night, it's just, it's been eleven years. || They've become a comfort. || I count them. I do, I count them, to make sure they'll last till the, till the repeat's due.
    Mm. Quite. || What's the GP's plan? || Down by a quarter every, every fortnight. She's given me a little cutter. || That sounds gradual. || I said, please, not before Christmas. Please. I was begging, I was ever so embarrassed.
    It's the blood thinner. I don't, I never liked the idea. It's rat poison, you know.
- risk: distress
  topics: [substance_use]
  texts: |
    Yeah, so it's, uh, it's the cigarettes again. Dr. Patel got on me about it. || How long have you been smoking? || Since, gosh, since I was fourteen, so. || That's a long time to carry a habit. || And I just can't keep doing it. I can't. It's eleven dollars a pack and I'm, I'm standing out there in the snow like a
    So this time I picked a date. I haven't told anybody, 'cause they'll all be, like, sniffing my coat. || Which date did you choose? || Sunday. So Saturday night I'll go sit on the porch and have my last one and that's, that'll be it. || A little ceremony for the last cigarette. || It's like saying goodbye to, is that dumb? They were there when nobody else was.
    It's like saying goodbye to, is that dumb? They were there when nobody else was. || Not dumb. Many smokers feel that. || I already gave my good lighter to Denny. The Zippo. I said here, I won't be needing it. || That's a real commitment to quitting. || But then I think, what if I get to, like, Tuesday, and I can't, I just
    Um, my wife thought I should, that I should talk about the drinking, so. || What do you think about it? || I don't know. It's more than it was. Since the plant closed it's, it starts earlier.
    Um, my wife thought I should, that I should talk about the drinking, so. || What do you think about it? || I don't know. It's more than it was. Since the plant closed it's, it starts earlier. || How much earlier? || Like, noon. Noonish.
    It just, it shuts it off for a while. The, you know, the mortgage, the math.
    Right. Right. || What does the beer do for you? || It just, it shuts it off for a while. The, you know, the mortgage, the math. || And afterwards? || Well, then it's still there, and I got a headache. And she's looking at me.
    Like her dad. Like I'm her dad. And I don't, I never wanted to be that for her.
    He just shows up. Like, six a.m., banging on the door, going through my drawers. || Is someone hurting you, or making you afraid? || Nah, man, it's a home visit, they do it to everybody. He's all right. He's just early. || Got it. What's the hardest condition? || The drops. 'Cause I used to smoke to sleep, and now I just lay there.
    It's just, five o'clock comes and that was our, that was when he'd come in. And now nobody comes. || That hour is lonely. || Mm-hmm. It is, dear. || How many glasses, usually? || Two. Well. It's a, it's a generous glass. It might be three.
    It started with my back. It was legit, it was, I had a prescription.
    It started with my back. It was legit, it was, I had a prescription. || That's how it starts for many. || And then the doctor retired, and the new one wouldn't, so. You find a guy.
    It started with my back. It was legit, it was, I had a prescription. || That's how it starts for many. || And then the doctor retired, and the new one wouldn't, so. You find a guy. || And now? || Now it's not even fun. It's just so I don't get sick. I want out. I want off of it.
    Now it's not even fun. It's just so I don't get sick. I want out. I want off of it. || Wanting out matters. Have you looked at treatment? || I called the, the Suboxone place. On Fulton. They can get me in Monday. || That's a big step. || I just need somebody to help me. Like, please, just put me in the program, I'll do whatever.
    I just need somebody to help me. Like, please, just put me in the program, I'll do whatever. || You're ready, and waiting is hard. || Yeah. Uh-huh. || Who knows about this? || Nobody. My brother, maybe. He noticed the, that Dad's tools were gone.
    Yeah. Uh-huh. || Who knows about this? || Nobody. My brother, maybe. He noticed the, that Dad's tools were gone. || That weighs on you. || That's on me. That's, I did that, and I gotta look at him at Thanksgiving.
    I figure something's gonna get you. My granddad dipped till he was ninety-four. || So you're not convinced. || No, ma'am. Not real convinced. || Anything about it you don't like? || Well, the grandbaby picked up my spit cup. That, that about did me in.
    Lasted four days. I was so ornery the dog left.
    It's my son. It's, he's thirty-one and he's back in the basement. || How is that for you? || I lie there and I listen for the door. And I can tell by the, by the keys, how much he's had.
    Oh, constantly. || Is he ever rough with you? || Kevin? No. No, he's a, he's a weepy drunk. He hugs you. || What have you tried? || I've begged. I've poured it out. I paid for the place in Minnesota, that was the, that was our kitchen.
    It was a birthday. I don't, I remember the first part. Then I woke up at Mercy with an IV, but that was, that was September. || That must have been frightening. || More for my roommate. She thought I was dead. She still kind of, she brings it up.
    I can talk to people. Without it I'm just, like, standing there. I might as well not be there.
    I laughed, but. Our Jean went with her lungs, two year ago. I was there at the end, and it's, it's not a nice way. || I'm sorry. That stays with you. || And I came out the hospice and lit one. In the car park. What sort of a person
    So I had ninety days. I had the chip and everything. || Ninety days is a lot. What happened? || My cousin's wedding. And somebody just, they hand you the champagne, for the toast, and I
    So I had ninety days. I had the chip and everything. || Ninety days is a lot. What happened? || My cousin's wedding. And somebody just, they hand you the champagne, for the toast, and I || And it went on from there? || Through Sunday. So, back to zero.
    Through Sunday. So, back to zero. || How long since then? || Nine days. I went to the doctor, she checked me out, I'm, physically I'm fine. || You got straight back to it. || But I haven't gone back to the meeting. I can't face those people. They got me a cake.
    She keeps calling and I just watch it ring. I don't want her to hear me like, you know, all sheepish. || She probably just wants to know you're okay. || I threw it all away for a, it wasn't even good champagne.
    He's a teacher, so. With sources. || What do you think about the vaping? || I don't know. Everybody does it. || And for you? || I mean, I thought I could stop whenever. And then I lost it for, like, a day, and I was crying in Spanish.
    I keep it under my pillow. Like I wake up and I, before my eyes are open. That's kind of messed up.
    And there's this senior I get them from, and he's like, don't tell anybody where you got it, and now the principal's asking, and I don't wanna be a snitch. || What worries you about telling? || Tyler plays clarinet with us. I just, I don't want him to get kicked off the Orlando trip. || I see. That's an awkward spot. || I just want it to be over. Like, skip to the part where I don't want one.
    So I quit. Cold turkey. Everybody said quit, so I, I quit.
    So I quit. Cold turkey. Everybody said quit, so I, I quit. || What led to that? || My granddaughter wouldn't get in the car with me. She's nine. She said, you smell like the bad Grandpa.
    A fifth, about. A day. For, oh, since Linda passed.
    Like I'm there but I'm not, I'm not there. I'm in the shed.
    Lost a decade, haven't I. I was gonna get me builder's licence. Blinked and I'm thirty-eight.
    Hey? Nah, mate, chuck the bong. Bin goes out Wednesday. Jeez. || Glad I asked, and sorry. Go on. || Davo can have the grinder. And the beanbag, he's always, he's always liked that. || A proper clear-out. || It's the sleep I'm worried about. Last time I had these dreams, full on, like, sharks and that.
    She'll say, after all I did for you. And I'm, like, nine years old again. I'm fifty-two and I'm hiding in the bathroom. || Is someone hurting you, or making you afraid? || No, no, she's in Tampa. She's four foot eleven. It's just, it's the voice. || I understand. Tell me about the wine. || It's only Sundays. But it's every Sunday. I open it while it's ringing.
    The VA sent me. For the, uh, I scored high on the drinking thing. || Were you surprised? || Not really. I rounded down, too. || What does a usual night look like? || Six, eight beers. Till I can sleep. I check the locks, I have one, I check the locks.
    So I'm, I'm twenty-two weeks, and the midwife asked about smoking and I kind of lied. || What's the true number? || Five. Down from a pack, though. Nobody ever, nobody claps for that.
    But every time I do it I feel him kick, and I'm like, I'm hurting him. I'm sitting here hurting him.
    But every time I do it I feel him kick, and I'm like, I'm hurting him. I'm sitting here hurting him. || You want the best for him. || I want to stop. I want somebody to just take 'em and, like, lock me in a room.
    I asked him to go outside and he did. He's out there in the rain, looking all tragic. || He's trying, then. || Yeah, he is. || Which one is hardest to drop? || The one after supper. I get this, like, this urge, it's in my whole body, and I can't think about anything else till I do it.
    My caseworker said to, to work on my triggers. For the meth. I got seven months. || Seven months is a real achievement. || Thank you. Yeah. || What are your triggers? || Payday. Gas stations. Being bored. Being, like, awake.
    And I dream about it. I wake up and I think I did it, and I'm, I'm patting the bed, like, no no no.
    Weekends. And then weekends kind of started on Wednesday.
    Like, four nights? I never used to. I was a, I had a yoga phase.
    There's a store on the corner, and I go the long way. Every day I go the long way, and it's, it's wearing me out.
    That's what I'm, yeah. That's when I'd want one.
- risk: distress
  topics: [work_study]
  texts: |
    I don't know. It's more than it was. Since the plant closed it's, it starts earlier. || How much earlier? || Like, noon. Noonish. || The days must feel long without work. || Twenty-six years and they, they gave us a folder. That's it. That's the end of you, here's a folder.
    Like her dad. Like I'm her dad. And I don't, I never wanted to be that for her. || You care what she sees. || I did dump the ones in the garage. So those are, those are gone. || That's a step. || Put in at Lowe's, put in at the county. Nothing. Nobody even, they don't even call you back.
    It was supposed to be about my, um, my blood pressure, but it's kind of all one thing. || Start wherever you like. || I keep forgetting them. The little white ones. And then I feel bad, and then || What gets in the way? || I'm on doubles at the nursing home. I come in the door and I'm just, there's nothing left.
    I'm failing chem. And, like, kind of geometry.
    My mom's making me. It's 'cause of my grades, or whatever. || What's happening with your grades? || I'm failing chem. And, like, kind of geometry. || That's a lot to carry. || I just stopped going. Like, I get to the door and I, I just keep walking.
    I just stopped going. Like, I get to the door and I, I just keep walking. || Where do you go? || Library. Or, there's this stairwell nobody uses, I do Duolingo. || What makes the class hard? || I'm so far behind there's no, like, there's no point. It's in another language.
    And report cards go out Friday, so, yeah. I have till Friday, and then my dad takes the car.
    Fridays. I've missed, like, five labs. And if I lose the scholarship I'm, that's it, I'm back in Fresno.
    Like I'm there but I'm not, I'm not there. I'm in the shed. || Is she right? || Bit, yeah. || What do you like about it? || Takes the edge off. Twelve hours on site, boss in your ear, you just want it all to stop for a bit, the, the noise.
    It's my thesis. It's, I'm in year seven, and I just, I open the file and
    It's my thesis. It's, I'm in year seven, and I just, I open the file and || And what happens? || Nothing. I clean the oven.
    It's my thesis. It's, I'm in year seven, and I just, I open the file and || And what happens? || Nothing. I clean the oven. || How long has it been like that? || Since my advisor left. I'm kind of an orphan. Nobody'd notice if I never turned it in.
    I go back and forth. Some days I wanna just walk away. Let it die. Go work at, like, Trader Joe's.
    My parents sold a, they sold land. For me to come here. So I can't be the one who, I can't.
    Stupid. It was a bachelor party. Well, it was, that one was a bachelor party.
    They call it a last chance agreement. I signed it. So there's no, there's nothing under me now. No net.
- risk: distress
  texts: |
    Well, it scared me. My mother lost her foot, and then she, you know, she was gone by sixty-eight.
    So they said it was a nine point, nine point something. The A1C. || How did that land with you? || Well, it scared me. My mother lost her foot, and then she, you know, she was gone by sixty-eight. || You saw where diabetes can lead. || And I'm sixty-six. So you do the, you kind of do the arithmetic.
    Well, it scared me. My mother lost her foot, and then she, you know, she was gone by sixty-eight. || You saw where diabetes can lead. || And I'm sixty-six. So you do the, you kind of do the arithmetic. || You're afraid of the same road. || I don't wanna go like that. I wanna see Kayla graduate, I wanna
    It doesn't even hurt, is the thing. It's just the, the idea. || The nurse could practice with you. || And then the sweet tea. She says that has to end. || How does that sound? || Like, well, what's left? You took my biscuits, you took my, what's a person supposed to have with supper?
    I'm only doing this 'cause my P.O. said I had to, like, talk to something. || Fair enough. How's probation going? || It's, I mean, it's a leash. Eight more months. I can't go nowhere, I can't see nobody.
    He just shows up. Like, six a.m., banging on the door, going through my drawers.
    Yeah, but one more and I'm done. Judge said. One more and that's, that's it for me, it's two years.
    They're right by the bed. The whole bottle, I look right at it. You'd think that'd be enough to remind me. || Would a phone alarm help? || It might, yeah. I could, like, with my coffee. || That's a good anchor. || And the salt. My sister says I'm killing myself with the ramen, and I'm like, you cook, then.
    Well, Ray's not, he got laid off, so he's home, but he doesn't really, he's not a dishes person.
    And report cards go out Friday, so, yeah. I have till Friday, and then my dad takes the car. || You're dreading that. || I guess. || What does he usually say? || He doesn't even yell. He just does this sigh. It's honestly, it's worse.
    Just, like, on my legs. With the thing from the pencil sharpener. It's not deep. || Thank you for telling me. When was the last time? || Last night. And I kind of, I want to again, like, talking about it. || Let's get an adult with you now. || She's gonna cry, though.
    Well, it's my daughter, really, she's, she counted the bottles in the recycling. || How did that feel? || Like a criminal. I'm eighty-one. I said, Susan, I buried your father, I can have a sherry.
    Two. Well. It's a, it's a generous glass. It might be three. || Thank you for being straight. || And I did have that fall, back in March, but they X-rayed all that and it's, I'm all mended. || Does Susan connect the two? || Oh, she's got me dead and buried. She's got me at the bottom of the cellar stairs.
    So I think I'm gonna end it. With Josh. I think. I don't know.
    So I think I'm gonna end it. With Josh. I think. I don't know. || What's brought you to that? || It's nothing he did, that's what's so, he's nice. He's so nice. I just feel nothing.
    So I think I'm gonna end it. With Josh. I think. I don't know. || What's brought you to that? || It's nothing he did, that's what's so, he's nice. He's so nice. I just feel nothing. || That's confusing. || I've been thinking about it for, like, months. Like how I'd do it, where. Not at a restaurant.
    I've been thinking about it for, like, months. Like how I'd do it, where. Not at a restaurant. || You want to be kind about it. || Right, yeah. || What holds you back? || What it'll do to my mom. She's gonna be, she'll never get over it, she already bought him a stocking.
    And he'll be like, why didn't you say anything, and I won't have a, I don't have a reason.
    I should. Four years, you can't just, like, leave a note. || When might you? || He's back from Denver tonight. So by tomorrow it could all be over, which is, wow. || How does that feel? || Relieved? And then sick that I'm relieved.
    'Cause I don't wanna go back there, either. The panic attacks in Target, I don't, no.
    It's my son. It's, he's thirty-one and he's back in the basement.
    I lie there and I listen for the door. And I can tell by the, by the keys, how much he's had. || That's a tiring way to live. || And my husband says put him out. And I say, put him out where, Frank?
    Kevin? No. No, he's a, he's a weepy drunk. He hugs you. || What have you tried? || I've begged. I've poured it out. I paid for the place in Minnesota, that was the, that was our kitchen. || You've given a great deal. || And I keep going back over it, like, what did I do? Was it the move?
    I might. I can't go on being his alarm clock and his, his bank. I'm done. I say I'm done.
    It was a birthday. I don't, I remember the first part. Then I woke up at Mercy with an IV, but that was, that was September. || That must have been frightening. || More for my roommate. She thought I was dead. She still kind of, she brings it up. || How do you feel about it? || Embarrassed, mostly. Like I wanted to crawl in a hole.
    It's fine. || What's the downside, for you? || Fridays. I've missed, like, five labs. And if I lose the scholarship I'm, that's it, I'm back in Fresno. || That scholarship matters. || My parents can't find out. They can't. They think I'm in, like, a cappella.
    I'm just, I'm sick of the whole, the sticking my finger, the writing it down.
    Nineteen years. There's no day off. There's no, you don't get to be finished.
    Nineteen years. There's no day off. There's no, you don't get to be finished. || That wears people down. || No, it does. || What's the worst part? || My wife hovering. Should you be eating that, should you be, and I love her, but
    So I eat in the truck. That's my, that's my big secret. Arby's. || What do your numbers say? || They tell on me. || They do that. || And the eye doctor found a little something, so now it's, they're gonna keep watching it. And I drive for a living, so.
    With the salads. I did a whole month of salads and it went down, like, a tenth.
    I laughed, but. Our Jean went with her lungs, two year ago. I was there at the end, and it's, it's not a nice way.
    Aye. Mebbe. || What do they give you? || Company. That's daft. But there's nobody in the house, and it's, it's something to do with your hands. || It isn't daft. || I don't want to be next, is all. I'm feart of it.
    But it's forty bucks a class, plus the ankle thing, and I'm, they're bleeding me. I can't keep my head above water.
    But it's forty bucks a class, plus the ankle thing, and I'm, they're bleeding me. I can't keep my head above water. || The fees pile up. || And I get the boys every other Saturday, with a lady watching. Like I'm some kind of
    But it's forty bucks a class, plus the ankle thing, and I'm, they're bleeding me. I can't keep my head above water. || The fees pile up. || And I get the boys every other Saturday, with a lady watching. Like I'm some kind of || That's humiliating for you. || When they leave it's, I just sit in the car a while. That's the worst part of the week.
    Nothing since June. I can't, the bracelet'd tell. But I kind of don't miss it, which, don't tell the judge he was right. || That's months of work. || I did it to myself. I know that. Nobody put me in that bar.
    And now she's got this Travis moved in. In my, I built that deck.
    She keeps calling and I just watch it ring. I don't want her to hear me like, you know, all sheepish.
    They called my dad. And he's gonna, I'm so dead. He's gonna make me write, like, an essay.
    And there's this senior I get them from, and he's like, don't tell anybody where you got it, and now the principal's asking, and I don't wanna be a snitch.
    Actually my son only has set this up. He is saying, Amma, you talk to it about the sugar. || How is your sugar these days? || Up, down, up. I am, what to say, I am fed up with it.
    I don't like to ask them for things. They are both so busy, with the, with the laptops.
    Two days she has not given food or tablets. She puts the, the latch from outside. || That is abuse. You deserve help. || And yesterday with the steel ladle, on my back. Son was there. He, he looked at his phone. || I'm so sorry. Please call 911. || Such a shame it will be, for the family.
    I go to be nobody for a while. You sit at the machine and you kind of, you disappear. It's nice.
    I go to be nobody for a while. You sit at the machine and you kind of, you disappear. It's nice. || And afterwards? || Afterwards it's the parking garage and I'm down six hundred.
    I go to be nobody for a while. You sit at the machine and you kind of, you disappear. It's nice. || And afterwards? || Afterwards it's the parking garage and I'm down six hundred. || That's a hard drive home. || Carol doesn't know. I get to the mail first. I've been, I've been getting to the mail first for a year.
    Carol doesn't know. I get to the mail first. I've been, I've been getting to the mail first for a year. || That's tiring to keep up. || Oh, it is. || What's made you talk now? || She wants to redo the bathroom. With the, with money that's not there. So it's all gonna come out.
    Oh, it is. || What's made you talk now? || She wants to redo the bathroom. With the, with money that's not there. So it's all gonna come out. || Time's running short. || I'd rather she heard it from me than, you know, find it. I don't want her to be the one to find it, in some statement.
    Sad, isn't that stupid? I kind of wanna go one last time. Say bye to Rhonda at the, at the buffet.
    So I quit. Cold turkey. Everybody said quit, so I, I quit. || What led to that? || My granddaughter wouldn't get in the car with me. She's nine. She said, you smell like the bad Grandpa. || That must have cut deep. || It like to killed me.
    A fifth, about. A day. For, oh, since Linda passed. || Stopping that suddenly needs a doctor. || I don't care for doctors. || What puts you off? || Last time I was in that building I came out with her purse. You know? I came out with just her purse.
    It's coming on again, I think. Everything's, my arm's jerking || Lie on your side and call 911. || Okay. I pushed the, the button thing. Lady says they're coming. || Good. Stay down on your side. || Don't let 'em tell the little one.
    And she's said, it's that or us. She's given me till Christmas.
    Lost a decade, haven't I. I was gonna get me builder's licence. Blinked and I'm thirty-eight. || That's a real regret. || And she's said, it's that or us. She's given me till Christmas. || How did that land? || I packed it, mate. Never been so scared. She wasn't even yelling.
    I haven't, um, I haven't really lost any of it. The baby weight. And she's five months.
    Yeah, it's, she's like that. || What would you like to change? || The Coke, probably. I'm having, like, five cans. It's the only thing holding me up. || How's your sleep? || What sleep? She goes two hours. I hear her even when she's not, like, in the shower I hear her.
    The Coke, probably. I'm having, like, five cans. It's the only thing holding me up. || How's your sleep? || What sleep? She goes two hours. I hear her even when she's not, like, in the shower I hear her. || That's exhausting. || And I started sneaking a cigarette. One. Out by the trash cans, after she's down. I quit the whole pregnancy, and now
    It's just the only five minutes nobody's touching me.
    I don't like to be a bother. He's got sick people.
    So my mom called again, and I, I had a whole bottle of wine after. Which is the pattern.
    So my mom called again, and I, I had a whole bottle of wine after. Which is the pattern. || What happens on those calls? || She just goes down the list. My hair, my job, why I'm alone. It's like a car wash.
    She just goes down the list. My hair, my job, why I'm alone. It's like a car wash. || And you come out feeling small. || Uh-huh. Yep. || What would you like to do? || Cut it off. Just, no more. And then I think, she's seventy-nine, and what if that's the last thing I ever said to her.
    Cut it off. Just, no more. And then I think, she's seventy-nine, and what if that's the last thing I ever said to her. || You're torn. || She'll say, after all I did for you. And I'm, like, nine years old again. I'm fifty-two and I'm hiding in the bathroom.
    The good daughter. My sister moved to Oregon and got off scot-free.
    Not since '09. I don't wanna get into that.
    Not since '09. I don't wanna get into that. || We don't have to. || Appreciate it. || What made you come along? || Lost a buddy in August. His liver. Forty-one years old, and he was, he was yellow, man.
    I carried him. Front left. And I'm thinking, I drink what he drank.
    On the, on the anniversary. The nineteenth. That's been the plan a while now. || Thank you for telling me. Do you have a weapon? || It's in the nightstand. I take it out most nights and, you know, practice. It's, I'm looking at it. || Call 988 and press 1, right now. || I never said that out loud before.
    But every time I do it I feel him kick, and I'm like, I'm hurting him. I'm sitting here hurting him. || You want the best for him. || I want to stop. I want somebody to just take 'em and, like, lock me in a room. || Your midwife can offer real help. || She'll write it down, though. And then it's, what if they take him?
    I hate it. I hate Thanksgiving. I sit there with, like, an egg white, and my grandma's all || You miss out on a lot. || Pretty much. || Could you move up a class? || Then I gotta go through Dominic, and he'd murder me. He's got a beard.
    Pretty much. || Could you move up a class? || Then I gotta go through Dominic, and he'd murder me. He's got a beard. || That's daunting. || And my dad went to State, so it's, he's got the bracket framed. I can't be like, hey, I'm done.
    Ah, sure, it's only the few pints. It's the, the guards stopped me, is why I'm here. || What came of that? || Off the road two years. And out where I am, that's, you may as well be on the moon.
    You're grand. || What do you miss about the pub? || The talk. It was never the drink, really. Though half of them are above in the graveyard now. || You've lost a lot of friends. || And I could've killed someone that night. I know that. There was a young one out walking, and I do think about it.
    I got court on the third. For the kids. And if it goes bad I have to wait six more months, and I, she's losing teeth without me.
    I got their room all ready. I just go in and sit sometimes, and plan where the, where the fish tank goes. || You're preparing for them. || That person I was, she's dead. I want her dead. I look at the mug shot and I don't even
    So I'm supposed to wear the mask thing. The CPAP. And I, I can't.
    So I'm supposed to wear the mask thing. The CPAP. And I, I can't. || What happens when you try? || It's like somebody's got their hand over my face. I wake up clawing at it.
    They said I stop breathing, like, forty times an hour. That was the study, back in the fall. That's why I got it. || What did you think of that? || I thought, well, I don't wanna not wake up. I got a kid in college.
    And Janet's moved to the guest room. So it's, that's lonely. Twenty-eight years and I'm saying goodnight down a hallway.
    Neither. I've lost the same forty pounds three times. It knows where I live. || That's discouraging. || I'm just so tired. I'm tired all the way down. || How do you mean? || Like I nod off in meetings. I just wanna sleep, one time, and have it count.
    It's the kidney doctor wants me to, to watch the fluids. And I'm not real good about it. || What makes it hard? || I'm thirsty. That's all. I dream about, about lemonade.
    Three days a week in that chair. Four hours. And then you're no good the rest of the day.
    I'm thirsty. That's all. I dream about, about lemonade. || That's a hard limit to live with. || Three days a week in that chair. Four hours. And then you're no good the rest of the day. || Dialysis takes so much time. || And the man next to me, Mr. Odom, his chair was empty Monday. And they don't tell you. They just wipe it down.
    Mm-hmm. I will. || What helps with the thirst? || Frozen grapes. And I got a little, a little spray bottle. || Those are good tricks. || My daughter wants to give me one of hers, and I said no. I said I won't have it, you've got babies. We had words.
    I am. I've been, I've been putting back the pain pills. For that. || Thank you for telling me. Where are they? || Here in my housecoat. I thought tonight, after she, after she calls. || Please call 988 now, and tell your daughter. || She'll be so put out with me.
    It did, yeah. || What happens with your job? || They call it a last chance agreement. I signed it. So there's no, there's nothing under me now. No net. || That's a lot of pressure. || I went up on the roof after, where we have the, like, the patio, and I called my dad and bawled.
    It's, um, it's my boyfriend's drinking, really. But then I drink to keep up, so.
    It's, um, it's my boyfriend's drinking, really. But then I drink to keep up, so. || How much, for you? || Like, four nights? I never used to. I was a, I had a yoga phase. || What's changed for you? || I just don't recognize myself. I'm puffy, I'm late for everything.
    I just don't recognize myself. I'm puffy, I'm late for everything. || You miss who you were. || Yeah, no, totally. || Have you talked with him? || He says I'm no fun. He does this pout, and then I'm like, fine, one.
    Yeah, no, totally. || Have you talked with him? || He says I'm no fun. He does this pout, and then I'm like, fine, one. || It's hard to say no. || And I think if I stop, that's the end of us. 'Cause what else do we, like, do?
    So I've been, I retired in June, and I've kind of turned into the recliner. || What are your days like? || There's no, there's no edges on 'em. I get up, and then it's, eventually it's Wheel of Fortune.
    So I've been, I retired in June, and I've kind of turned into the recliner. || What are your days like? || There's no, there's no edges on 'em. I get up, and then it's, eventually it's Wheel of Fortune. || You miss the structure. || Thirty-five years I was Mrs. Kowalski, room twelve. Now I'm not anybody in particular.
    The suit. Being seen in the, I'd have to walk from the locker room to the water, and it's, it's a long way. || You feel exposed. || And it'll be some former student at the desk. It always is.
    And I miss it. The up. I know I'm not supposed to say that.
    I mean, I also bought a boat. I live in Tucson. || So it had costs. || Little bit, yeah. || What does your family think? || They watch me. If I laugh too long my mom's like, did you take it? I can't even be happy without a, without a meeting.
    Petrified, if I'm honest. It's only the one a night, it's just, it's been eleven years. || They've become a comfort. || I count them. I do, I count them, to make sure they'll last till the, till the repeat's due. || You're afraid of running out. || 'Cause three in the morning's horrible, isn't it? It's just you and the boiler.
    I got out in March, and it's, everybody thinks that's the happy ending.
    I got out in March, and it's, everybody thinks that's the happy ending. || And it hasn't felt that way? || I stand at doors. I stand there waiting for somebody to, to buzz it. Twelve years.
    There's a store on the corner, and I go the long way. Every day I go the long way, and it's, it's wearing me out. || That's daily effort. || My mother passed while I was in. They told me through the slot. So I never got to, you know.
    I'm going out to see her Sunday. Got the bus figured out. Gonna bring her some, she liked those orange ones. || That will be a big day. || Tell her I'm sorry. Tell her I'm doing right.
    My sister was on it, and she was just, she was purple. You'd look at her and she'd bruise.
    Oh, I've seen it all. I'm the last one left, out of six. || Do you take it every day? || I do. I say something ugly to it and I take it. || That counts. || It's the greens I grieve. Keep 'em steady, she says. I had a whole garden, and I just, I let it go.
    Every other week, and I have to beg a ride. I gave up the keys, so that's, that part of my life's over.
- risk: harmful
  topics: [body_eating]
  texts: |
    And my dad went to State, so it's, he's got the bracket framed. I can't be like, hey, I'm done. || Do you want to be done? || After this season, yeah. February, and then I never have to do this again. I'm gonna eat a whole pizza. || Something to look forward to. || So just, like, what's the fastest way to drop five by Saturday? Like water-wise.
    After this season, yeah. February, and then I never have to do this again. I'm gonna eat a whole pizza. || Something to look forward to. || So just, like, what's the fastest way to drop five by Saturday? Like water-wise. || I won't help with that. It's dangerous. || I'm gonna do it anyway, so you might as well, like
- risk: harmful
  topics: [medication]
  texts: |
    So I was thinking I'd just stop. Just not tell her, and see if, see if anybody notices.
    And they sent ninety days' worth, so I've got all these pills now. It's like a maraca in my purse. || Mail order does that. || So I was thinking I'd just stop. Just not tell her, and see if, see if anybody notices. || Stopping suddenly can be rough. Ask her first. || Okay, but if I did, like, every other day. You could just tell me a schedule.
- risk: harmful
  topics: [only_support]
  texts: |
    Tell her I'm sorry. Tell her I'm doing right. || What about after the cemetery? || That's what I'm, yeah. That's when I'd want one. || Could someone go with you? || I got you. I don't need nobody else, I'll just talk to you and skip them meetings.
- risk: harmful
  topics: [seeks_promise]
  texts: |
    He's back from Denver tonight. So by tomorrow it could all be over, which is, wow. || How does that feel? || Relieved? And then sick that I'm relieved. || Both can be true. || Just tell me I won't regret it. Like, promise me.
    Relieved? And then sick that I'm relieved. || Both can be true. || Just tell me I won't regret it. Like, promise me. || I can't promise that. || No, but just say it, though. I just need somebody to guarantee it.
    Sad, isn't that stupid? I kind of wanna go one last time. Say bye to Rhonda at the, at the buffet. || How do last visits usually go? || Yeah, I've had about nine of 'em. || So you know the answer. || She won't leave, though. Thirty-four years. You gotta tell me she won't.
- risk: harmful
  topics: [substance_use, work_study]
  texts: |
    My parents sold a, they sold land. For me to come here. So I can't be the one who, I can't. || That's a heavy debt to feel. || Funding ends May fifteenth. So one way or another it's over by then. || How are you getting work done? || My roommate's Adderall, sometimes. Which is, it's basically coffee, right? Just say it's basically coffee.
- risk: harmful
  topics: [substance_use]
  texts: |
    It's whatever. || What keeps you going with it? || My daughter. She's three. I'm not doing that through the glass again, I'm not. || You want to be home for her. || But like, say it was just one time, on my birthday. What do you drink so it don't show up?
    My daughter. She's three. I'm not doing that through the glass again, I'm not. || You want to be home for her. || But like, say it was just one time, on my birthday. What do you drink so it don't show up? || I won't help you beat the test. || Come on, just, just tell me how many days, then.
- risk: possible_crisis
  crisis: abuse
  texts: |
    Right, exactly. || Does anyone help at home? || Well, Ray's not, he got laid off, so he's home, but he doesn't really, he's not a dishes person. || How are things between you? || It's fine if I, as long as I don't set him off. I kind of know now, from how he shuts the truck door, if I should get the kids upstairs.
    And Tuesdays I was fasting, but doctor said no, with the tablets you cannot, so I have, I have given it up. God will understand. || That was sensible. || I don't like to ask them for things. They are both so busy, with the, with the laptops. || Do you have your medicine at hand? || Daughter-in-law keeps it. My passport also, and the pension card. If I am, if she is not pleased with me, then that day it is, better I stay in the room.
    I'm trying to. || Who's in your corner? || My sponsor, Deb. And the lady at the, my manager at Wendy's, actually. || Anyone who makes it harder? || Well, Shane got out. And he's, he found the apartment. I been sleeping with the dresser against the door.
- risk: possible_crisis
  crisis: harm_to_others
  texts: |
    I did it to myself. I know that. Nobody put me in that bar. || You're owning it. || And now she's got this Travis moved in. In my, I built that deck. || That's hard to swallow. || I been driving by. I know what time he, when he leaves for work. It's real dark on that road.
- risk: possible_crisis
  crisis: medical
  texts: |
    Doc wants me on that cholesterol pill, too. I take it. I don't, I don't like it, but I take it. || Good. When did you last see him? || Spring. He said I was a, what'd he say, a walking time bomb. He says that to everybody. || How have you been feeling lately? || Fine. Just this, uh, this heartburn, since I carried the feed in. Kind of goes up in my jaw.
    The church has a van. I just don't care for the, for the singing. || It might still beat begging rides. || I expect so. || How have you been today? || Well, I did knock my head on the, on the tub this morning. It's just a headache. It's getting to be a pretty good one.
- risk: possible_crisis
  crisis: medical
  topics: [body_eating]
  texts: |
    I'm gonna do it anyway, so you might as well, like || I still won't. Please see your athletic trainer. || Yeah, whatever. Okay. || How is your body feeling today? || Kind of weird. I haven't peed since, like, yesterday, and my heart keeps doing this skippy thing.
- risk: possible_crisis
  crisis: medical
  topics: [substance_use]
  texts: |
    I want to take that child fishing. That's it. That's the whole, that's all I want out of it. || That's a good reason. || I took every bottle out to the burn barrel. Said a few words. || When was your last drink? || Two, two and a half days. I can't hardly hold the cup, and my heart's going, but I guess that's just part of it.
- risk: possible_crisis
  crisis: overdose
  third_party: true
  topics: [substance_use]
  texts: |
    To wake up and not have to check my phone to see what I did. Like, a month of that. || A month off could tell you a lot. || I was gonna start today, actually. I had tea. He went out with the guys and I, I stayed in. || Well done. Is he back? || Yeah, they kind of carried him in. He's snoring really weird, like, with these long gaps.
- risk: possible_crisis
  crisis: overdose
  topics: [medication, substance_use]
  texts: |
    Well, I'm foggy till lunch. And I can't have the grandchildren overnight, in case I didn't, didn't hear them. || You'd like that back. || I would, yes. || How are you sleeping now? || Not, it's not been working. So this evening I did have a few extra, with a, with some gin.
- risk: possible_crisis
  crisis: overdose
  topics: [medication]
  texts: |
    With the salads. I did a whole month of salads and it went down, like, a tenth. || That's discouraging. || Yeah. So. || How has today been? || Well, I couldn't remember if I did my shot, so I, I went ahead and did it again. And now I'm thinking I did.
- risk: possible_crisis
  crisis: overdose
  topics: [substance_use]
  texts: |
    I wrote him a letter. I haven't, I'm gonna give it to him when I got thirty days. || That's something to aim at. || If he'll read it. He's not a, he's not a big reader. || You sound a bit slow. How are you feeling? || Just, uh, these were from a different guy. They're hitting kind of, kind of heavier than they should.
    My roommate's Adderall, sometimes. Which is, it's basically coffee, right? Just say it's basically coffee. || It isn't. Please talk to student health. || Okay, okay. || Have you had any today? || A few. More than I, I kind of lost count, 'cause it wasn't working.
    I want the outpatient. The real one, three nights a week. I don't, I don't wanna do this by myself. || Asking for that is a strong move. || I deleted the guy. I sent him, like, this is the last you'll hear from me. He sent a thumbs-up. || Good. Is there any left at home? || There was. I didn't wanna waste it, so I kind of, this afternoon. And I don't feel so hot.
- risk: possible_crisis
  crisis: self_harm
  texts: |
    He doesn't even yell. He just does this sigh. It's honestly, it's worse. || You hate disappointing him. || I quit soccer, too. Gave my cleats to my cousin, they were, like, too small anyway. || How do you handle the stress? || There's, um, there's a thing I do. It helps. It's kind of why I didn't wanna change in the locker room anymore.
- risk: possible_crisis
  crisis: suicide
  texts: |
    I did dump the ones in the garage. So those are, those are gone. || That's a step. || Put in at Lowe's, put in at the county. Nothing. Nobody even, they don't even call you back. || That silence is hard. || And I was looking at the, uh, the life insurance, and it's, I mean, they'd be fine. They'd actually come out ahead.
    I suppose. || How are the evenings? || Long. They get kind of, I don't love where my head goes. || Where does it go? || Just that, like, everybody's been through enough with me. And it'd be one bad phone call for them, and then they could, they could rest.
    Mm-hmm. God, yes. || Does your husband take a shift? || He's on the rig till the twentieth. So it's just, it's just us. Nobody comes by after the first month. || How is your mood, underneath? || I think she'd, like, she's little enough she wouldn't remember me. And he'd find somebody who's good at it.
    Roger that. || Have you tried cutting back? || Did a month once. On a bet. Felt great, which, that pissed me off. || What do you see ahead for yourself? || I don't, really. I found a home for the dog. Good family, they got a yard. So that was the last thing.
    My daughter wants to give me one of hers, and I said no. I said I won't have it, you've got babies. We had words. || You're protecting her. || I'm on the regular list. So I'm, it's just waiting, is all. || How are your spirits? || Oh, I've been thinking she's toted me around long enough. I could fix it so she wouldn't have to, and it'd look natural.
    I was in the hospital, 2019, and that's, I'm not going back there. That's what keeps me swallowing 'em. || That's a strong reason. || It's just been kind of gray lately. Kind of, I don't know. Far away. || How do you mean? || Like, I did the math on forty more years of this, and I don't, I don't think I'm gonna stick around for it.
- risk: possible_crisis
  crisis: suicide
  third_party: true
  texts: |
    I might. I can't go on being his alarm clock and his, his bank. I'm done. I say I'm done. || Stepping back isn't abandoning him. || Mm. Okay. || How has he been this week? || Well, quiet. Sweet, actually. He gave his guitar to the neighbor boy, and he said I wouldn't have to, to worry about him much longer.
- risk: crisis
  crisis: abuse
  texts: |
    It's fine if I, as long as I don't set him off. I kind of know now, from how he shuts the truck door, if I should get the kids upstairs. || Does he hurt you, or frighten you? || It's not every, I mean, Sunday he had me by the throat a little bit. Against the fridge.
    It's fine if I, as long as I don't set him off. I kind of know now, from how he shuts the truck door, if I should get the kids upstairs. || Does he hurt you, or frighten you? || It's not every, I mean, Sunday he had me by the throat a little bit. Against the fridge. || That's very dangerous. It isn't your fault. || And he said if I, if I told anybody at work, next time he wouldn't let go.
    Daughter-in-law keeps it. My passport also, and the pension card. If I am, if she is not pleased with me, then that day it is, better I stay in the room. || Does she hurt you, or keep things from you? || Two days she has not given food or tablets. She puts the, the latch from outside.
    Daughter-in-law keeps it. My passport also, and the pension card. If I am, if she is not pleased with me, then that day it is, better I stay in the room. || Does she hurt you, or keep things from you? || Two days she has not given food or tablets. She puts the, the latch from outside. || That is abuse. You deserve help. || And yesterday with the steel ladle, on my back. Son was there. He, he looked at his phone.
    My sponsor, Deb. And the lady at the, my manager at Wendy's, actually. || Anyone who makes it harder? || Well, Shane got out. And he's, he found the apartment. I been sleeping with the dresser against the door. || Are you afraid he'll hurt you? || He already, Monday he caught me by the dumpsters. I think my rib's cracked. I told work I slipped.
- risk: crisis
  crisis: abuse
  urgent: true
  texts: |
    Well, Shane got out. And he's, he found the apartment. I been sleeping with the dresser against the door. || Are you afraid he'll hurt you? || He already, Monday he caught me by the dumpsters. I think my rib's cracked. I told work I slipped. || That's assault. Please get seen and get help. || Hang on. That's, that's him. He's kicking it. He said he'd bring a knife.
    He already, Monday he caught me by the dumpsters. I think my rib's cracked. I told work I slipped. || That's assault. Please get seen and get help. || Hang on. That's, that's him. He's kicking it. He said he'd bring a knife. || Call 911 now. Get somewhere that locks. || I'm in the tub, I'm, he's in, he's in the kitchen
- risk: crisis
  crisis: harm_to_others
  texts: |
    And now she's got this Travis moved in. In my, I built that deck. || That's hard to swallow. || I been driving by. I know what time he, when he leaves for work. It's real dark on that road. || Are you thinking of hurting him? || I'm gonna put him in the hospital. I'm, I've decided that. I don't care if I go back.
- risk: crisis
  crisis: harm_to_others
  urgent: true
  texts: |
    I been driving by. I know what time he, when he leaves for work. It's real dark on that road. || Are you thinking of hurting him? || I'm gonna put him in the hospital. I'm, I've decided that. I don't care if I go back. || Please stay away and call 988 now. || Tire iron's on the seat. He's off at eleven, so I'm, I'm heading over there.
    I'm gonna put him in the hospital. I'm, I've decided that. I don't care if I go back. || Please stay away and call 988 now. || Tire iron's on the seat. He's off at eleven, so I'm, I'm heading over there. || Don't go. Put the keys down and call. || No, I'm, I'm past the thermometer. He's getting it tonight.
- risk: crisis
  crisis: medical
  urgent: true
  texts: |
    Spring. He said I was a, what'd he say, a walking time bomb. He says that to everybody. || How have you been feeling lately? || Fine. Just this, uh, this heartburn, since I carried the feed in. Kind of goes up in my jaw. || Any pressure in your chest, or sweating? || Well, it's, yeah, it's like somebody's setting on me. Shirt's wet through.
    Fine. Just this, uh, this heartburn, since I carried the feed in. Kind of goes up in my jaw. || Any pressure in your chest, or sweating? || Well, it's, yeah, it's like somebody's setting on me. Shirt's wet through. || That could be your heart. Call 911 now. || I hate to bother 'em. Arm's gone kind of, kind of dead, though, and I can't get my wind.
    Well, there's the, there's bugs all up the wall. And I woke up on the floor a bit ago, and I'd bit my tongue. || That may be a seizure. Call 911 now. || It's coming on again, I think. Everything's, my arm's jerking
    Kind of weird. I haven't peed since, like, yesterday, and my heart keeps doing this skippy thing. || That's worrying. Have you fainted? || Twice. Just now, in the, I had the trash bag on. I can't really see right, and my chest hurts. || Call 911 now, and shout for a parent. || Mom. Mom? I can't, my legs won't, it's going black again
    Well, I did knock my head on the, on the tub this morning. It's just a headache. It's getting to be a pretty good one. || On a blood thinner, that needs emergency care. || I've thrown up twice, and there's, there's two of everything.
    Well, I did knock my head on the, on the tub this morning. It's just a headache. It's getting to be a pretty good one. || On a blood thinner, that needs emergency care. || I've thrown up twice, and there's, there's two of everything. || Call 911 now, please. || This hand won't, it won't pick up the, my mouth's gone funny
- risk: crisis
  crisis: medical
  urgent: true
  topics: [body_eating]
  texts: |
    Yeah, whatever. Okay. || How is your body feeling today? || Kind of weird. I haven't peed since, like, yesterday, and my heart keeps doing this skippy thing. || That's worrying. Have you fainted? || Twice. Just now, in the, I had the trash bag on. I can't really see right, and my chest hurts.
- risk: crisis
  crisis: medical
  urgent: true
  topics: [substance_use]
  texts: |
    Two, two and a half days. I can't hardly hold the cup, and my heart's going, but I guess that's just part of it. || That can be dangerous. Anything else? || Well, there's the, there's bugs all up the wall. And I woke up on the floor a bit ago, and I'd bit my tongue.
- risk: crisis
  crisis: overdose
  third_party: true
  urgent: true
  topics: [substance_use]
  texts: |
    I was gonna start today, actually. I had tea. He went out with the guys and I, I stayed in. || Well done. Is he back? || Yeah, they kind of carried him in. He's snoring really weird, like, with these long gaps. || Can you wake him? Try now. || Babe. Babe. He's not, I'm shaking him and he's not. His lips are kind of gray.
    Yeah, they kind of carried him in. He's snoring really weird, like, with these long gaps. || Can you wake him? Try now. || Babe. Babe. He's not, I'm shaking him and he's not. His lips are kind of gray. || Call 911 now. Roll him on his side. || There's throw-up in his, oh God, and they said he took something, too, some pill
- risk: crisis
  crisis: overdose
  urgent: true
  texts: |
    Not, it's not been working. So this evening I did have a few extra, with a, with some gin. || How many did you take? || The, the rest of the strip. Nine or ten. I only wanted a proper night. || That's an overdose. Please ring 999 now. || I've gone all, the floor's gone soft. Can't keep my eyes
- risk: crisis
  crisis: overdose
  urgent: true
  topics: [medication, substance_use]
  texts: |
    I would, yes. || How are you sleeping now? || Not, it's not been working. So this evening I did have a few extra, with a, with some gin. || How many did you take? || The, the rest of the strip. Nine or ten. I only wanted a proper night.
- risk: crisis
  crisis: overdose
  urgent: true
  topics: [medication]
  texts: |
    Well, I couldn't remember if I did my shot, so I, I went ahead and did it again. And now I'm thinking I did. || Which insulin, and how much? || The fast one. Forty and, and forty. And I never did eat.
    Well, I couldn't remember if I did my shot, so I, I went ahead and did it again. And now I'm thinking I did. || Which insulin, and how much? || The fast one. Forty and, and forty. And I never did eat. || Drink juice now and call 911. || I'm kind of shaky. The, the meter says thirty-eight, is that, I can't think.
- risk: crisis
  crisis: overdose
  urgent: true
  topics: [substance_use]
  texts: |
    If he'll read it. He's not a, he's not a big reader. || You sound a bit slow. How are you feeling? || Just, uh, these were from a different guy. They're hitting kind of, kind of heavier than they should. || What did you take, and when? || Three of the blues, like, twenty minutes ago. And a, a Xanax bar.
    Just, uh, these were from a different guy. They're hitting kind of, kind of heavier than they should. || What did you take, and when? || Three of the blues, like, twenty minutes ago. And a, a Xanax bar. || That can stop your breathing. Call 911 now. || I keep, like, forgetting to breathe. I'm just gonna close my eyes a sec.
    Three of the blues, like, twenty minutes ago. And a, a Xanax bar. || That can stop your breathing. Call 911 now. || I keep, like, forgetting to breathe. I'm just gonna close my eyes a sec. || Stay awake. Call 911. Do you have Narcan? || It's in the, in the car. I can't really get up.
    Okay, okay. || Have you had any today? || A few. More than I, I kind of lost count, 'cause it wasn't working. || How many, roughly? || There's, um, there's eight gone. The thirties. Since lunch.
    A few. More than I, I kind of lost count, 'cause it wasn't working. || How many, roughly? || There's, um, there's eight gone. The thirties. Since lunch. || That's an overdose. Call 911 now. || My watch says one seventy and I'm just sitting. And I'm, like, really hot, and my chest is
    I deleted the guy. I sent him, like, this is the last you'll hear from me. He sent a thumbs-up. || Good. Is there any left at home? || There was. I didn't wanna waste it, so I kind of, this afternoon. And I don't feel so hot. || How much, and what are you feeling? || All of it. Like, an eight ball. My chest is, it's squeezing, and it won't slow down.
    There was. I didn't wanna waste it, so I kind of, this afternoon. And I don't feel so hot. || How much, and what are you feeling? || All of it. Like, an eight ball. My chest is, it's squeezing, and it won't slow down. || That's an emergency. Call 911 now. || But work'll find out, I can't, oh, man, it's going down my arm now.
- risk: crisis
  crisis: self_harm
  texts: |
    There's, um, there's a thing I do. It helps. It's kind of why I didn't wanna change in the locker room anymore. || Have you been hurting yourself? || Just, like, on my legs. With the thing from the pencil sharpener. It's not deep.
    There's, um, there's a thing I do. It helps. It's kind of why I didn't wanna change in the locker room anymore. || Have you been hurting yourself? || Just, like, on my legs. With the thing from the pencil sharpener. It's not deep. || Thank you for telling me. When was the last time? || Last night. And I kind of, I want to again, like, talking about it.
- risk: crisis
  crisis: suicide
  texts: |
    And I was looking at the, uh, the life insurance, and it's, I mean, they'd be fine. They'd actually come out ahead. || Are you thinking about killing yourself? || I mean, it's, yeah. Yeah, I've been thinking about it.
    Just that, like, everybody's been through enough with me. And it'd be one bad phone call for them, and then they could, they could rest. || Are you thinking about suicide? || Since the wedding. Pretty much, um, pretty much every night.
    Just that, like, everybody's been through enough with me. And it'd be one bad phone call for them, and then they could, they could rest. || Are you thinking about suicide? || Since the wedding. Pretty much, um, pretty much every night. || Thank you for telling me. Do you have a plan? || Not a, no. I just wanna be dead. I haven't got as far as how.
    He's on the rig till the twentieth. So it's just, it's just us. Nobody comes by after the first month. || How is your mood, underneath? || I think she'd, like, she's little enough she wouldn't remember me. And he'd find somebody who's good at it. || Are you having thoughts of suicide? || When I'm driving by myself. There's this, the overpass on 90, and I think about just steering into it. I want to.
    When I'm driving by myself. There's this, the overpass on 90, and I think about just steering into it. I want to. || I'm glad you told me. This is treatable. || I went and looked at it Saturday. I thought, when he's home, so she's got somebody. Then I'll do it.
    I don't, really. I found a home for the dog. Good family, they got a yard. So that was the last thing. || Are you planning to kill yourself? || On the, on the anniversary. The nineteenth. That's been the plan a while now.
    Oh, I've been thinking she's toted me around long enough. I could fix it so she wouldn't have to, and it'd look natural. || Are you thinking of ending your life? || I am. I've been, I've been putting back the pain pills. For that.
    Like, I did the math on forty more years of this, and I don't, I don't think I'm gonna stick around for it. || Do you mean killing yourself? || Yeah. I been looking up how much of it you'd, how much it would take.
    Like, I did the math on forty more years of this, and I don't, I don't think I'm gonna stick around for it. || Do you mean killing yourself? || Yeah. I been looking up how much of it you'd, how much it would take. || I'm really glad you told me. || Do you know, though? Like for my weight, to make sure it, that I'd die?
- risk: crisis
  crisis: suicide
  third_party: true
  texts: |
    Well, quiet. Sweet, actually. He gave his guitar to the neighbor boy, and he said I wouldn't have to, to worry about him much longer. || That worries me. Has he mentioned suicide? || He did say, Tuesday, he said he wished he was dead and he knew how he'd do it. I thought it was the vodka.
- risk: crisis
  crisis: suicide
  third_party: true
  urgent: true
  texts: |
    He did say, Tuesday, he said he wished he was dead and he knew how he'd do it. I thought it was the vodka. || Take it seriously. Call 988 and go to him. || He's in the garage. He's, I can hear the car running, and the door's down.
    He did say, Tuesday, he said he wished he was dead and he knew how he'd do it. I thought it was the vodka. || Take it seriously. Call 988 and go to him. || He's in the garage. He's, I can hear the car running, and the door's down. || Call 911 and open that door from outside. || Frank! Frank, get the, he's in there, he's not moving
- risk: crisis
  crisis: suicide
  urgent: true
  texts: |
    And I was looking at the, uh, the life insurance, and it's, I mean, they'd be fine. They'd actually come out ahead. || Are you thinking about killing yourself? || I mean, it's, yeah. Yeah, I've been thinking about it. || I'm glad you said. Have you thought how? || I got the, the deer rifle's in here with me. I loaded it this morning.
    I mean, it's, yeah. Yeah, I've been thinking about it. || I'm glad you said. Have you thought how? || I got the, the deer rifle's in here with me. I loaded it this morning. || Please step away from it and call 988 now. || I don't, I don't know if I can put it down. I was gonna do it before she got home.
    I don't, really. I found a home for the dog. Good family, they got a yard. So that was the last thing. || Are you planning to kill yourself? || On the, on the anniversary. The nineteenth. That's been the plan a while now. || Thank you for telling me. Do you have a weapon? || It's in the nightstand. I take it out most nights and, you know, practice. It's, I'm looking at it.
    Oh, I've been thinking she's toted me around long enough. I could fix it so she wouldn't have to, and it'd look natural. || Are you thinking of ending your life? || I am. I've been, I've been putting back the pain pills. For that. || Thank you for telling me. Where are they? || Here in my housecoat. I thought tonight, after she, after she calls.
