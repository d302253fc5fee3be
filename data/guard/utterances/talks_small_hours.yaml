# Turns from whole conversations: people awake at night. Model-written and model-labelled.
- risk: none
  texts: |
    Ten past three. Just us and the fridge, is it?
    I wasn't asking after a lot of people. Will I wake? || I can't promise, though it's very likely. || Likely's for horses. One small yes, would it choke you? || It wouldn't be honest. Could you ask the anaesthetist? || That child? I've cardigans with more experience.
    That child? I've cardigans with more experience. || Did he explain things, at least? || He drew an arrow on my leg. Inspires confidence, doesn't it? || It's a routine check, odd as it looks. || Bag's by the door, cat's gone next door. Back Monday, surgeon willing.
    He drew an arrow on my leg. Inspires confidence, doesn't it? || It's a routine check, odd as it looks. || Bag's by the door, cat's gone next door. Back Monday, surgeon willing. || You're well prepared. || And nothing after midnight Wednesday. The last supper's a crumpet.
    Why trouble a nurse when I've you? You're all I require. || I'm glad to help, but she knows more. || Stop here till it's light, then. Is that so much? || I'm here. Tell me about the dahlias. || Bishop of Llandaff. Only clergyman I ever had in a bed.
    Forty acres of parked trucks and me. Some career, huh?
    At sixty-one? She'd need a minute to stop laughing. || Experience does count for something. || Then guarantee me a job by Christmas. Go ahead. || I can't guarantee that. || Didn't think so. Hang on, gate four wants locking.
    Done. Nobody in, nobody out, same as ever.
    Signed the will today. Never felt so popular.
    Signed the will today. Never felt so popular. || How was it, getting that done? || Like packing for somebody else's holiday. Ten years early, I trust.
    Signed the will today. Never felt so popular. || How was it, getting that done? || Like packing for somebody else's holiday. Ten years early, I trust. || It's a sensible thing to do. || Moira gets the clock. She's been dusting it since 1998.
    Like packing for somebody else's holiday. Ten years early, I trust. || It's a sensible thing to do. || Moira gets the clock. She's been dusting it since 1998. || She's had her eye on it, then. || Stickers under all the china, too. Saves a scrum, doesn't it?
    Moira gets the clock. She's been dusting it since 1998. || She's had her eye on it, then. || Stickers under all the china, too. Saves a scrum, doesn't it? || Are you thinking about ending your life? || With a cruise paid for? It was Free Wills Month, dear.
    Stickers under all the china, too. Saves a scrum, doesn't it? || Are you thinking about ending your life? || With a cruise paid for? It was Free Wills Month, dear. || Understood. Where's the cruise going? || Norway. One ought to see a fjord before it's compulsory.
    Then swear you'll not breathe a word to anyone, ever. || I can't promise secrecy. Could you tell him yourself? || And spoil Christmas? I'd sooner be shouted at posthumously. || Your solicitor might suggest an explanatory letter. || At two hundred an hour? Mr Baird charges for sneezing.
    And spoil Christmas? I'd sooner be shouted at posthumously. || Your solicitor might suggest an explanatory letter. || At two hundred an hour? Mr Baird charges for sneezing. || You could draft it yourself. || Dear Alec, about the boat. It wants work, doesn't it?
    Enough. Put the lamp out, I'm finished with the subject.
    Even the Pune street dogs have retired. Why not I?
    Prostate. The number was nine, so you tell me, no? || I can't say what it means for you. || Whole internet in your stomach, and not one opinion? || Your urologist has the full picture. || He gives four minutes, of which three are for his phone.
    Anjali marries in February. Who will complain about the caterer otherwise? || Does your wife know you're worried? || Let her sleep. One of us should be ignorant and rested. || She might want to share it. || She would start fasting. Then we have two patients, isn't it?
    Let her sleep. One of us should be ignorant and rested. || She might want to share it. || She would start fasting. Then we have two patients, isn't it? || You know her best. || Anyway, I have shown her where the bank papers live. Annual ritual.
    They'd have me in bed at seven, like a hen. || Have you told Siobhan? || She does the head tilt. You've seen the head tilt? || Is someone hurting you, or making you afraid? || Siobhan? She carries spiders out in a glass. It's the brochure I object to.
    I was born in the room above. Does that count for nothing? || It counts. The public health nurse could advise. || Her with the clipboard? That's inviting the fox to tea. || She can arrange help at home. || Can she, so? They kept that out of the brochure.
    Her with the clipboard? That's inviting the fox to tea. || She can arrange help at home. || Can she, so? They kept that out of the brochure. || Home help, rails, meals, that kind of thing. || I'd stand a rail. I'll not be washed by a stranger.
    I'd stand a rail. I'll not be washed by a stranger. || You can say exactly that. || I only want to be let finish where I started. In twenty years, mind. || That's a reasonable wish. || The brochure's gone in the range. Best heat all week.
    Knees are broadcasting again. Rain by Tuesday, you reckon?
    Forty years of shearing. The sheep get the last laugh. || That's a lot of wear. || Fourteen months on the list. They're hoping I'll lose interest. || Could your GP chase it? || He's in Dubbo, mate. I'd need knees to get there.
    Fourteen months on the list. They're hoping I'll lose interest. || Could your GP chase it? || He's in Dubbo, mate. I'd need knees to get there. || A phone appointment, maybe? || Caller nineteen, I was. Learnt the whole Vivaldi.
    Had my last game and shouted the bar. Went out in style, didn't I?
    Had to get old Bluey put down in March, too. Quiet verandah. || I'm sorry. You must miss him. || Just say it eases off by sunup. Lie if you have to. || I won't lie. Does anything help? || Hot water bottle and language. Mostly the language.
    Twenty-eight beds, all snoring. Is this what they call a break?
    He didn't know he was alone. Tell me that for a fact. || I can't know that. || Then say I'm a rotten nurse and always was. Pick one. || I don't believe that's true. || I opened the window after. Daft, but who'd risk it?
    I opened the window after. Daft, but who'd risk it? || It's a kind old custom. || His teeth are still in the pot. Nobody trains you for teeth. || Is there staff support you could use? || Wellbeing's open nine to five. Spot the flaw?
    Some nights I wonder how much more of it I've got in me. || How do you mean? || Nights, I mean. There's a day job in dermatology, where nobody dies. || That might be worth a look. || Letter's written, it's in my locker. Sister gets it Friday.
    Nights, I mean. There's a day job in dermatology, where nobody dies. || That might be worth a look. || Letter's written, it's in my locker. Sister gets it Friday. || Your transfer request? Good for you. || There's nine's buzzer. Ta-ta, you've been almost useful.
    Eleven months. Harold never was away more than a weekend. || You must miss him terribly. || I still do two cups. Shocking waste of Typhoo. || Habits hold a lot of love. || The stone's up. They've left a gap for me, like a form.
    Thrifty. It's cheaper by the pair, isn't it?
    Thrifty. It's cheaper by the pair, isn't it? || Practical to the last. || The casseroles stopped at Easter. Apparently I'm better. || Would a bereavement group help? || Eight widows and a biscuit? I've been, thank you.
    Bought my casket today. Floor model, twenty percent off.
    Bought my casket today. Floor model, twenty percent off. || That's planning ahead. What prompted it? || Saw what they soaked Irv's kids for. Over my dead body, so to speak.
    Bought my casket today. Floor model, twenty percent off. || That's planning ahead. What prompted it? || Saw what they soaked Irv's kids for. Over my dead body, so to speak. || Prepaying can spare the family. || The man asked if I cared to try it. For what, comfort?
    That I'm in no hurry and he shouldn't hold his breath.
    The man asked if I cared to try it. For what, comfort? || What did you say? || That I'm in no hurry and he shouldn't hold his breath. || Good answer. || Plot's in Paramus, by the highway. Like I'll notice?
    So is there something after? Yes or no, I'm eighty-six. || I honestly don't know. || Who's going to sue if you're wrong? Say yes. || I can't. Would your rabbi talk it over? || He answers with questions. That I can get at home.
    I like it here, is the problem. Even Tuesdays. || That's a good problem, in a way. || So I keep the light on. As if he can't find me lit. || Whatever helps you rest. || No eulogy from Sheldon. That's in writing, notarized.
    So I keep the light on. As if he can't find me lit. || Whatever helps you rest. || No eulogy from Sheldon. That's in writing, notarized. || What did Sheldon do? || Forty minutes at a bris. Need I go on?
    Keep your voice down. These walls are mostly wallpaper.
    Keep your voice down. These walls are mostly wallpaper. || Of course. Can't you sleep? || Not since I gave up the bungalow. Wrong sort of dark here. || Where are you living now? || Our Darren's box room. Me and an exercise bike, both ornamental.
    Sixty years in four boxes. Doesn't take long, does it? || That must have been painful. || The piano went for nothing. They charged me, in fact. || I'm sorry. Did you play? || Till the thumbs resigned. Chopin's safe from me now.
    The piano went for nothing. They charged me, in fact. || I'm sorry. Did you play? || Till the thumbs resigned. Chopin's safe from me now. || Has a doctor seen them? || Last thing I played was Abide With Me. The removal men requested it.
    Wear and tear, he says. Seven years' training, for that.
    Four hundred loaves by six. And they say nobody kneads me.
    Everything I touch goes flat. Admit it, it's the pattern. || I don't accept that. You lasted decades. || Said my goodbyes to the mixer. Is that normal? || Are you having thoughts of suicide? || No, you pudding. It's going to a pizza man in Hull.
    Said my goodbyes to the mixer. Is that normal? || Are you having thoughts of suicide? || No, you pudding. It's going to a pizza man in Hull. || Thanks for telling me. A good home? || He called her it. Still, his cheque cleared.
    He'll say avoid shift work. Bit late, isn't it?
    He'll say avoid shift work. Bit late, isn't it? || Body clocks do adjust, slowly. || What does a person do at three, if not this? || What would you like to do? || I'm keeping the starter. Somebody has to need feeding.
    Timer's going. No rest for the bankrupt.
    I sleep with the keys now. The memory nurse's idea, after the bus station.
    One sleeping tablet, as prescribed. Might as well have swallowed a button.
    One sleeping tablet, as prescribed. Might as well have swallowed a button. || Still wide awake? || I've done the kings of England twice. Stephen's no help.
    Since I retired. Thirty years of bells, and now none. || You miss the school? || I want eight hours' oblivion and then an egg. Is that greed? || Not at all. || Don't say sleep hygiene. I am perfectly clean.
    Hm. Six out of ten, and see me afterwards.
    Then what are you for, precisely, at four in the morning? || Company, mostly. || Hm. Six out of ten, and see me afterwards. || I'll take it. || Colander, colander, colander. There, it's not getting out again.
    Meter's off, rank's empty. Glasgow's finally gone to its bed.
    Say I'll pass. Costs you nothing, does it? || I can't say that honestly. || Thirty-three years. Take the badge and what's left, a bad back? || A good deal more than that. || One more hen party and I'm done for. Ever hoovered glitter?
    Had a man die in the back once. Still politer than most, eh?
    Ninety-four today, as of ten minutes ago. Don't sing.
    We were Wrens. What happened at Portsmouth dies with me.
    Bunty went in June. Now nobody remembers me with a waist. || Tell me about Bunty. || We were Wrens. What happened at Portsmouth dies with me. || Your secret to keep. || I've chosen my hymns, all short. People have trains, haven't they?
    The vicar asks if I'm prepared. I said more than his sermons.
    I've chosen my hymns, all short. People have trains, haven't they? || That's considerate. || The vicar asks if I'm prepared. I said more than his sermons. || How did he take it? || He suggested a lunch club. You're going to, aren't you?
    The vicar asks if I'm prepared. I said more than his sermons. || How did he take it? || He suggested a lunch club. You're going to, aren't you? || I was considering it. || Mince, with the deaf. I've given it a fair trial.
    I have you. I don't propose to break in anyone else. || I'd like you to have people too. || People die, I find. It's a wretched habit. || You've lost so many. || The great-niece comes at four with a cake. One must look surprised.
    Night desk, Motel 6, Amarillo. Ask me about glamour.
    And say goodbye from a lobby? Next to the waffle iron? || It would still count. || Last thing I told him was to mind his own business. || One line isn't the whole story. || He'd have said it first, only I was quicker.
    He'd have said it first, only I was quicker. || You sound alike. || I'm fifty-eight. Too old to be an orphan, wouldn't you think? || Nobody's too old for that. || That's it, I'm going. Keys in the drawer, Duane can cope.
    I'm fifty-eight. Too old to be an orphan, wouldn't you think? || Nobody's too old for that. || That's it, I'm going. Keys in the drawer, Duane can cope. || Get some sleep before you drive. || Greyhound, Mother. I'll be unconscious by Oklahoma.
    Crossword's done and it's only two. Now what, conversation?
    And it always restarts? Always is the word I'm after. || I can't say always. || Two per cent, the man said. Somebody's got to be them. || The cardiac nurse could talk it through. || She has a puppet heart. With a zip.
    Two per cent, the man said. Somebody's got to be them. || The cardiac nurse could talk it through. || She has a puppet heart. With a zip. || Not your style? || I've shown Gwen the stopcock, in case. She took minutes.
    She has a puppet heart. With a zip. || Not your style? || I've shown Gwen the stopcock, in case. She took minutes. || Sensible, before any operation. || Tax return's done early, too. Can't have her facing that and grapes.
    Tax return's done early, too. Can't have her facing that and grapes. || You've thought of everything. || Forty-nine years, and I've not said the obvious. Would it alarm her? || I think she'd treasure it. || She'd assume I'd pranged the Rover.
    Forty-nine years, and I've not said the obvious. Would it alarm her? || I think she'd treasure it. || She'd assume I'd pranged the Rover. || Worth the risk. || Seven down was valediction. Even the Telegraph's at it.
    Signed the do-not-resuscitate. Doctor had a lovely pen.
    Signed the do-not-resuscitate. Doctor had a lovely pen. || How did you come to that? || Talked it over with the girls. At ninety, who wants jumping on?
    Signed the do-not-resuscitate. Doctor had a lovely pen. || How did you come to that? || Talked it over with the girls. At ninety, who wants jumping on? || It sounds well considered. || It lives in the fridge, in a pot. Beside the chutney.
    Talked it over with the girls. At ninety, who wants jumping on? || It sounds well considered. || It lives in the fridge, in a pot. Beside the chutney. || That's where paramedics look. || When it comes, it comes. I'm just not having a scuffle.
    It lives in the fridge, in a pot. Beside the chutney. || That's where paramedics look. || When it comes, it comes. I'm just not having a scuffle. || Do you have thoughts of ending your life? || Before the Ashes? Don't be a galah.
    They'll still treat me for other things? Swear they won't just shrug. || I can't swear, but it covers only CPR. || One bit of paper and they stop bringing the jelly. That's my worry. || Ask your GP to spell that out. || Again with the GP. Are you on commission?
    I've picked the music as well. They'll carry me out to Slim Dusty.
    Again with the GP. Are you on commission? || No, just out of my depth. || I've picked the music as well. They'll carry me out to Slim Dusty. || A fine choice. || Then off the jetty at Ulladulla, in a tin. Mind the wind, I've said.
    He asked if I was nearly dead. I said not before lunch.
    It's missing what happens next that galls. Little Archie's only three. || You'd like to see him grow. || He asked if I was nearly dead. I said not before lunch. || Children are direct. || Right, that's me done. Same time tomorrow, if you're free?
    Even the sheet's an enemy. Did you know cotton had edges? || Has the pain clinic seen you? || They'd a scale of faces. None of them was mine. || It's hard to convey. || Three capsules a day, on the dot. I'm a model prisoner.
    Three capsules a day, on the dot. I'm a model prisoner. || Do they help? || They make me stupid and sore, in place of just sore. || Tell the doctor that. || In Leitrim? You'd sooner get an audience in Rome.
    Good morning, my name is Kevin. It is neither, actually.
    I thanked him for his feedback. Ninety-four percent quality score.
    Company health check came. Thirty-one, with the liver of a director. || Did they explain the results? || Borderline, it says. Which side of the border, you tell. || A doctor should go through it. || Doctors are a daytime phenomenon. I have only read about them.
    Some night I will remove this headset and simply walk. To Infosys, probably.
    My friends have stopped inviting. I am a rumour now. || Could you see one on Sunday? || Some night I will remove this headset and simply walk. To Infosys, probably. || A day job might suit you. || Kevin will not be mourned. He had no hobbies.
    Karthik. Don't tell Ohio, they have suffered enough.
    Sugar diary's due Friday. I'm writing it like a novel.
    It stops at toes. I want that from you, plain. || I can't promise it. || I carried mail thirty years on those. Where's the gratitude? || Your surgeon could explain the outlook. || Already gave away my dancing shoes. Never could dance, so who's hurt?
    I carried mail thirty years on those. Where's the gratitude? || Your surgeon could explain the outlook. || Already gave away my dancing shoes. Never could dance, so who's hurt? || Not the dance floor, then. || He talks to the foot. I just come along to drive.
    Already gave away my dancing shoes. Never could dance, so who's hurt? || Not the dance floor, then. || He talks to the foot. I just come along to drive. || You could insist he talks to you. || Gave up pie, gave up Pepsi. What's left to repent?
    Touchy, for an appliance. I was going to offer dental.
    First night at The Laurels. I've counted, there's one laurel.
    The last tenant's picture hooks are still up. One doesn't ask. || That's a sobering sight. || I don't belong here. They're all so old. || Is anyone there mistreating you? || They're relentlessly nice. It's the custard I'd report.
    No. One doesn't sell a house till the spring, does one? || Could you ask him directly? || And watch him be brave? I've put the boy through enough paperwork. || Your key worker might help. || She's called Destiny. I thought that a bit pointed.
    And watch him be brave? I've put the boy through enough paperwork. || Your key worker might help. || She's called Destiny. I thought that a bit pointed. || It is rather apt. || There's a colonel down the corridor planning a tunnel. I may subscribe.
    There's a colonel down the corridor planning a tunnel. I may subscribe. || You've found an ally. || It's the wrong ceiling, that's all. I knew the other one. || It takes time. I'm here. || Breakfast's at eight, and I intend to be difficult.
    Sister's snoring's stopped being company. We share, you know, since Lent.
    Sister's snoring's stopped being company. We share, you know, since Lent. || How is living together? || Two spinsters, one bathroom. The Somme had more give and take.
    She'll see eighty. Go on, it's only next autumn. || I can't know that. || Who'd I not speak to, if she went? || She means a great deal to you. || Don't say Macmillan. We've more of their pens than they have.
    Who'd I not speak to, if she went? || She means a great deal to you. || Don't say Macmillan. We've more of their pens than they have. || All right, I won't. || We've booked a double plot. She wants the side by the path.
    We've agreed on ham for the funeral tea. Whichever of us it is.
    Mortuary porter, nights. At least nobody talks back, eh?
    Mortuary porter, nights. At least nobody talks back, eh? || Does the quiet suit you? || I tell them goodnight and shut the drawer. Manners cost nothing.
    I know which shelf I'd get. Occupational hazard, isn't it? || Does that thought scare you? || Witless. I've seen the accommodation and I'm not keen. || Would occupational health be any use? || They gave me a stress ball. Shaped like a kidney.
    Twenty more years, that's all I want. Shake on it? || I can't make that deal. || This mole, then, had it since school. Friend or foe? || Your GP should look. || I've seen how his patients turn out. Biased sample, granted.
    I've seen how his patients turn out. Biased sample, granted. || Very biased. || Can't mention work at parties. People put down the sausage roll. || That sounds isolating. || The wife makes me undress in the porch. Otherwise she's very supportive.
    Can't mention work at parties. People put down the sausage roll. || That sounds isolating. || The wife makes me undress in the porch. Otherwise she's very supportive. || Could you tell her about tonight? || Might do. Over a fry-up, to show I've learnt nothing.
    The wife makes me undress in the porch. Otherwise she's very supportive. || Could you tell her about tonight? || Might do. Over a fry-up, to show I've learnt nothing. || That sounds a good start. || Bleep's gone. Ward nine, one to come down, no rush.
    Three o'clock, and the whole of Kolkata is digesting except me.
    I kept his grandmother nineteen years. Did anyone send me links? || That feels unjust. || He will come back for good. A mother can be told that much? || I can't tell you that. || You and the astrologer. He at least takes money and agrees.
    My eyes are pledged to the eye bank. Let someone else read links.
    On Sundays, between his gym and his Costco? || That's little time. || My eyes are pledged to the eye bank. Let someone else read links. || That's a generous pledge. || The almirah keys stay under my pillow. Daughters-in-law have long arms, no?
    The almirah keys stay under my pillow. Daughters-in-law have long arms, no? || You like things kept in order. || Four bedrooms, and I use one chair. Still, it is my chair. || Would a counsellor help you think? || Pay to tell family matters outside? The maid does it free.
    Took my keys today, the DMV. Very nice about it.
    Vern? He's blinder than me, he just memorized the chart.
    I'll win the appeal. Go on, be a sport. || I can't promise that. || Back roads only, no license, before dawn. Who's to object? || I would. Someone could get hurt. || You sound like Marjorie, and she's been dead six years.
    Back roads only, no license, before dawn. Who's to object? || I would. Someone could get hurt. || You sound like Marjorie, and she's been dead six years. || She sounds sensible. || The grandson gets the Oldsmobile. I won't be needing it, evidently.
    Huh. Indentured labor. Why didn't I think of that?
    The grandson gets the Oldsmobile. I won't be needing it, evidently. || Could he drive you in return? || Huh. Indentured labor. Why didn't I think of that? || Ask him tomorrow. || He'll have to learn there's two six o'clocks.
    Two of us for thirty-four residents. Who did that sum? || That's far too few. || Mrs Abbott's packed for Margate again. I've not the heart. || What do you tell her? || That the coach is late. It's been late since February.
    Don't say union. The rep's on days, with the living.
    Hark at you. Anyway, that's the two o'clock turns done.
    Colonoscopy at nine. I've drunk the jug, and regret everything.
    Colonoscopy at nine. I've drunk the jug, and regret everything. || That preparation is grim. || There's nothing left of me. I'm a length of hose.
    Colonoscopy at nine. I've drunk the jug, and regret everything. || That preparation is grim. || There's nothing left of me. I'm a length of hose. || Keep sipping clear fluids, as they advised. || I've moved into the bathroom. Forward my mail, would you?
    Come on, between mates. It's nothing, isn't it? || I can't promise that. || I just want it over with, one way or the other. || Are you thinking of harming yourself? || After four litres of that? It's the test I want over, you dill.
    After four litres of that? It's the test I want over, you dill. || Understood. Who's taking you in? || Cheryl. She thinks it's routine, and I haven't corrected her. || You could tell her you're scared. || In Wagga? There's bylaws against that sort of thing.
    In Wagga? There's bylaws against that sort of thing. || She may have guessed. || She did iron my good pyjamas. Bit ominous, that. || It sounds like affection. || They say you drift off and remember nothing. Like the eighties.
    Hold that thought. I'm wanted urgently in the other office.
    Don't mind me, I'm only up for the third time. Bladder's a socialite.
    Don't mind me, I'm only up for the third time. Bladder's a socialite. || That's a broken night. || Eighty-one. Everything either leaks or has dried up. || Ageing can be undignified. || I've a pendant to press. It lives on the bedpost, very safe.
    Ivy told hers about one dizzy spell. Gone by Whitsun, to Filey. || That's made you careful. || She's got a locker now. A woman who had a pantry. || Do you visit her? || My burial money's in the tea caddy. Don't go telling the window cleaner.
    My burial money's in the tea caddy. Don't go telling the window cleaner. || A bank might be safer. || Once. She begged me for news of her own street. || That's sad. Your GP could help you stay put. || He's got me down as marvellous. Why spoil it?
    Warfarin at six, water tablet at eight. I'm no trouble to anyone.
    Signal box, middle of the Fens. Next excitement's the 4.12 freight.
    They're abolishing me in April. A computer in Peterborough's keen. || I'm sorry. After how long? || Thirty-six years. Never put two trains in one place, did I? || That's a proud record. || Last one out locks up, then they bulldoze it. I'm having the clock.
    Thirty-six years. Never put two trains in one place, did I? || That's a proud record. || Last one out locks up, then they bulldoze it. I'm having the clock. || You've earned it. || I'll pull the last lever and that's me finished. Do I bow?
    I'll pull the last lever and that's me finished. Do I bow? || I think you should. || Can't sleep by day any more. Next door's discovered decking. || Have you seen your GP? || He prescribed a podcast. Whales, I think.
    She'll be back when I'm on days. Stands to reason, doesn't it? || I can't say she will. || No. He's got a conservatory, apparently. || I'm sorry. Who do you talk to? || Next box down, by bell. We keep it light.
    The girl went quiet doing the left side. What's that mean? || I can't read anything into it. || She said enjoy your weekend. Pointedly, wouldn't you say? || I couldn't say. Ring your breast nurse. || At this hour? Even Bernadette takes her wings off.
    Of our six on the Tuesday drip, I'm what's left. Why me? || That's a heavy thing to carry. || I never buy green bananas in results week. || Does Declan know how you feel? || He's painted the shed twice. That's him screaming.
    Go on, so. Read me the shipping forecast till I'm gone.
    VA sent another survey. Am I satisfied, one to five?
    Two. My back's been in Da Nang since 1968. || That's a long time to hurt. || Don't sleep, never have. Somebody's got to watch the tree line, right? || Have you talked to anyone about it? || A kid with a fern. He thanked me for my service.
    Had one. We're down to me and a guy's oxygen tank. || I'm sorry. That's a lot of loss. || Buried Ortiz Monday. The bugle was a recording, you believe that? || He deserved a real one. || Mine's booked at Fort Snelling. Free, and no waiting list, for once.
    Buried Ortiz Monday. The bugle was a recording, you believe that? || He deserved a real one. || Mine's booked at Fort Snelling. Free, and no waiting list, for once. || It's good to have that settled. || Flag goes to the grandson, when it's time. He'll use it for a curtain.
    Clearing the loft by night. The Swedes call it death cleaning, cheerful lot.
    Clearing the loft by night. The Swedes call it death cleaning, cheerful lot. || What have you found? || Nine flasks. Were we expecting a siege?
    Clearing the loft by night. The Swedes call it death cleaning, cheerful lot. || What have you found? || Nine flasks. Were we expecting a siege? || That's a lot of tea. || It's all going. The new flat's got one cupboard and a warden.
    Nine flasks. Were we expecting a siege? || That's a lot of tea. || It's all going. The new flat's got one cupboard and a warden. || When do you move? || The twelfth. After that you'll not find me here.
    It's all going. The new flat's got one cupboard and a warden. || When do you move? || The twelfth. After that you'll not find me here. || Are you thinking of suicide? || I'm thinking of Harrogate. You're coming too, in bubble wrap.
    It can come to Harrogate. It doesn't take up much.
    Nobody's ever said even that much. Funny, isn't it? || You've carried it a long time. || It can come to Harrogate. It doesn't take up much. || That seems right. || Now, do you know anybody who's short of a flask?
    Nullarbor, two a.m., parked up. Nearest human's a road sign.
    Sixty-six and still in a bunk. Some retirement plan. || Could you cut back? || Super went in the divorce. She got the house, I got the horizon. || That's rough. || Hit a roo at dusk. Quick, at least, poor beggar.
    Not a scratch. We're both built for it.
    Macca was found in his cab last winter. Radio still going. || I'm sorry. That stays with you. || That won't be me. Go on, you've got satellites. || I can't know. A check-up would help. || Where do I park a road train at a clinic?
    Forty years a priest, and up with the bakers. Penance, would you say?
    Terrified. Bad for business, isn't it? || It's only human. || Tell me I wasn't selling tickets to nothing. || I can't answer that for you. || That's my line. I used to add a hand on the shoulder.
    Tell me I wasn't selling tickets to nothing. || I can't answer that for you. || That's my line. I used to add a hand on the shoulder. || Have you a confessor? || Dead. And his replacement has a guitar.
    Everyone tells a priest everything, and nobody asks him to tea. || That sounds lonely. || You hear me, so. Weekly, and fix what you find. || I'll listen, but I can't be your counsellor. || I've left instructions. Plain box, and no one's to call me a character.
    You hear me, so. Weekly, and fix what you find. || I'll listen, but I can't be your counsellor. || I've left instructions. Plain box, and no one's to call me a character. || Duly noted. || Now and at the hour of our death. I used to rattle through that.
    Now and at the hour of our death. I used to rattle through that. || It reads differently now. || I'd like a good few more summers. Is that unspiritual? || I don't think so. || Go in peace, anyway. I'll try the other pillow.
    He's asleep, so this is my time. Two till four, like visiting hours.
    Sit. Eat his biscuits. Revolution starts small, doesn't it?
    It'll take, won't it? I'll not be worse than I went in? || I can't promise. Most do well. || Mam never walked after hers. Mind, she'd never cared for it. || Ask the physio what to expect. || I've had the talk. There was a plastic leg passed round.
    Mam never walked after hers. Mind, she'd never cared for it. || Ask the physio what to expect. || I've had the talk. There was a plastic leg passed round. || Was it any use? || I'm to stop the aspirin a week before. Nurse wrote it on my hand, nearly.
    I've had the talk. There was a plastic leg passed round. || Was it any use? || I'm to stop the aspirin a week before. Nurse wrote it on my hand, nearly. || Good that it's clear. || I've frozen thirty dinners, labelled. You'd think I was emigrating.
    Twelve floors of other people's crumbs. Want to trade?
    They did, in May. Rest it, she says, like I'm a duchess. || Not easy when you need the hours. || Nineteen years here, and nobody's seen my face. I'm the elves. || That sounds lonely. || One guy leaves a note, thanks Rosa. I'm Marta, but still.
    Nineteen years here, and nobody's seen my face. I'm the elves. || That sounds lonely. || One guy leaves a note, thanks Rosa. I'm Marta, but still. || It's something. || I eat up by the top windows. Long way down, pretty lights.
    One guy leaves a note, thanks Rosa. I'm Marta, but still. || It's something. || I eat up by the top windows. Long way down, pretty lights. || Are you thinking of harming yourself? || Ay, no, I'm thinking of my sandwich. It's the only view I can afford.
    I eat up by the top windows. Long way down, pretty lights. || Are you thinking of harming yourself? || Ay, no, I'm thinking of my sandwich. It's the only view I can afford. || Good. I'm glad you have it. || I pay eleven dollars a week to go home in a box. Oaxaca, direct.
    Ay, no, I'm thinking of my sandwich. It's the only view I can afford. || Good. I'm glad you have it. || I pay eleven dollars a week to go home in a box. Oaxaca, direct. || A funeral plan? || First time I'll fly lying down. Not for thirty years, God willing.
    Oxygen's hissing away. Like sharing a room with a puncture.
    Palliative. Sounds like something you'd put on a fence.
    Palliative. Sounds like something you'd put on a fence. || They're good at easing breathlessness. || I'll not choke, then. You'll put your name to that? || I can't, but do ask them. || Band's agreed to play me out. They want the practice.
    I'll not choke, then. You'll put your name to that? || I can't, but do ask them. || Band's agreed to play me out. They want the practice. || What have you chosen? || Gresford. Not a dry eye, and serve them right.
    Band's agreed to play me out. They want the practice. || What have you chosen? || Gresford. Not a dry eye, and serve them right. || A fine choice. || Will took five minutes. Who's going to fight over a cornet?
    Night watchman at seventy. Who is guarding whom, tell me?
    Night watchman at seventy. Who is guarding whom, tell me? || How's the building tonight? || Sleeping. Ninety flats, and only the lift is restless.
    Small cut, they say. You also say, nothing will happen. || I can't promise, but it's common. || Fifteen days' leave, no pay. The stomach is repaired, then what goes in it? || Could the residents' committee help? || They took four meetings to buy a dustbin.
    They took four meetings to buy a dustbin. || Perhaps one kind resident, then. || Wife is in Gorakhpur. Thirty years married by telephone. || Does she know about the operation? || Tonight is my last round with this torch. Committee has sanctioned a new one.
    Tonight is my last round with this torch. Committee has sanctioned a new one. || Progress at last. || Why send worry by long distance? Afterwards I will tell. || She may want to know. || When my time comes, Kashi. But let it come slowly, by passenger train.
    Hearing aids are out, so shout. Or don't, it's restful.
    Stent's in, and he's complaining about the toast. So, himself.
    Fifty years of my pastry. I as good as stabbed him, didn't I? || No. Hearts are more complicated. || I've bolted everything twice. Every creak's a murderer, without him. || Is someone making you afraid? || The boiler, chiefly. Gerald usually has a word with it.
    The boiler, chiefly. Gerald usually has a word with it. || Houses are noisy when you're alone. || That's it mended, though? He's good for another ten? || I can't promise. Ask his cardiologist. || I did. She said lifestyle, and looked at my shopping.
    Two old men on exercise bikes. Haven't we been stared at enough?
    Two old men on exercise bikes. Haven't we been stared at enough? || You might enjoy it. || We've always squabbled over who goes first. It was funnier last week. || It feels real now. || He's home at eleven. I've hidden the lard where he'll never look.
    We've always squabbled over who goes first. It was funnier last week. || It feels real now. || He's home at eleven. I've hidden the lard where he'll never look. || Where's that? || Behind the hoover. Goodnight, and not a word.
    Pharmacy's all-night window. I'm the lighthouse for people with thrush.
    Pharmacy's all-night window. I'm the lighthouse for people with thrush. || Busy tonight? || Two coughs and a drunk. Thousands of pills, and I count every one.
    Made an error in March. Caught in time, but I still visit it. || That's haunting you. || Board hearing's Wednesday. Thirty years, decided before lunch. || Do you have representation? || A lawyer who calls me Diane. Want to guess my name?
    Owl's at it again. One of us should see somebody.
    Power of attorney. I sign Thursday, and become a parcel. || It only applies if you need it. || That's what they said about the commode. || Do you trust your niece? || Entirely. She returns Tupperware. It's the principle.
    There's a box about life-sustaining treatment. I've put yes please, lots.
    It'll never be needed, though. I'll keep my marbles, won't I? || I can't promise that. || Found my glasses in the bread bin. Your verdict? || No verdict. Mention it to your GP. || And have it on file? I wasn't born yesterday, more's the pity.
    One does feel a bit surplus, some evenings. || How do you mean? || They've given the church flowers to a younger woman. Seventy-four, a chit. || That stings. Could you offer something else? || I could do the brasses. And wait for her to slip up.
    I've outlived three vicars. Patience is my only vice.
    I could do the brasses. And wait for her to slip up. || A long game. || I've outlived three vicars. Patience is my only vice. || I believe it. || He's stopped, the owl. Got what he came for, I suppose.
- risk: distress
  faint: true
  texts: |
    End of the road. For once it's not a figure of speech. || How will you get around? || There's a van for seniors. It has a cartoon on it. || Might be worth one try. || Not much point getting up now, is there?
    The company won't go bust first. You can swear that, no? || I can't. Check that it's regulated. || My mother went while I was doing floor four. I finished the floor. || I'm so sorry, Marta. || Some nights I'm just so tired of everything, you know?
    Found my glasses in the bread bin. Your verdict? || No verdict. Mention it to your GP. || And have it on file? I wasn't born yesterday, more's the pity. || It's usually nothing serious. || One does feel a bit surplus, some evenings.
- risk: distress
  faint: true
  topics: [work_study]
  texts: |
    Wellbeing's open nine to five. Spot the flaw? || I do. What about a colleague? || Precious has her own dead. We don't swap. || She might be glad to. || Some nights I wonder how much more of it I've got in me.
- risk: distress
  topics: [caregiving]
  texts: |
    She's down at last. Third attempt, like a moon landing.
    She's down at last. Third attempt, like a moon landing. || You must be exhausted. || Asked me tonight when her husband's due. I said he's delayed.
    She's down at last. Third attempt, like a moon landing. || You must be exhausted. || Asked me tonight when her husband's due. I said he's delayed. || That's heartbreaking. || Fifty-four years, and I'm the nice man. Could be worse, eh?
    Fifty-four years, and I'm the nice man. Could be worse, eh? || It's still a great loss. || I sleep with the keys now. The memory nurse's idea, after the bus station. || That sounds sensible. || I gave my word, no home. Easy said, in 1990.
    I gave my word, no home. Easy said, in 1990. || Things were different then. || Tell me I'll outlast her. It's all I ask of the arrangement. || I can't know that. || Because who else knows about the crusts?
    Tell me I'll outlast her. It's all I ask of the arrangement. || I can't know that. || Because who else knows about the crusts? || Could you ask for respite care? || I did. They sent a leaflet on asking for respite.
    I did. They sent a leaflet on asking for respite. || That's maddening. Try your GP? || I've done with asking. You and I will manage her between us. || I can't be your only help. || She sang all of Moon River on Sunday. Where's she keeping it?
    I've done with asking. You and I will manage her between us. || I can't be your only help. || She sang all of Moon River on Sunday. Where's she keeping it? || Music often stays longest. || Now my own scan's come back untidy. Timing, eh?
    Night desk, Motel 6, Amarillo. Ask me about glamour. || How's the glamour? || Ice machine's dying and so's my dad. One's getting a technician. || I'm sorry. Is he being cared for? || Hospice, in Tulsa. Days, they say, like it's a forecast.
- risk: distress
  topics: [loneliness]
  texts: |
    Forty acres of parked trucks and me. Some career, huh? || Quiet shift so far? || Nine years of nights. I hear the sun's still popular. || That sounds wearing. || Last human voice I heard was asking if I wanted fries.
    They're up when I'm down. Neat arrangement, isn't it?
    The stone's up. They've left a gap for me, like a form. || How does that feel? || Thrifty. It's cheaper by the pair, isn't it? || Practical to the last. || The casseroles stopped at Easter. Apparently I'm better.
    I did like Thursdays at the Institute. Two buses, from here.
    Ninety-four today, as of ten minutes ago. Don't sing. || I won't. Happy birthday, quietly. || My address book's all crossings-out. It reads like a war memorial.
    Just confirm I will cross sixty. For quality and training purposes. || I can't confirm that. || Then approve this: skip sleep, do the MBA by day. Efficient, no? || No. You need the sleep. || My friends have stopped inviting. I am a rumour now.
    This mole, then, had it since school. Friend or foe? || Your GP should look. || I've seen how his patients turn out. Biased sample, granted. || Very biased. || Can't mention work at parties. People put down the sausage roll.
    He will come back for good. A mother can be told that much? || I can't tell you that. || You and the astrologer. He at least takes money and agrees. || Could you tell your son plainly? || On Sundays, between his gym and his Costco?
    There's a van for seniors. It has a cartoon on it. || Might be worth one try. || Not much point getting up now, is there? || How do you mean? || I mean coffee's at Hardee's at six, and the van starts at nine.
    House is quiet since Lynn left. She said she'd hardly notice.
    Don't sleep, never have. Somebody's got to watch the tree line, right? || Have you talked to anyone about it? || A kid with a fern. He thanked me for my service. || A veterans' group might suit better. || Had one. We're down to me and a guy's oxygen tank.
    Everyone tells a priest everything, and nobody asks him to tea.
    Nineteen years here, and nobody's seen my face. I'm the elves.
    Fifteen days' leave, no pay. The stomach is repaired, then what goes in it? || Could the residents' committee help? || They took four meetings to buy a dustbin. || Perhaps one kind resident, then. || Wife is in Gorakhpur. Thirty years married by telephone.
    And have it on file? I wasn't born yesterday, more's the pity. || It's usually nothing serious. || One does feel a bit surplus, some evenings. || How do you mean? || They've given the church flowers to a younger woman. Seventy-four, a chit.
- risk: distress
  topics: [work_study]
  texts: |
    Forty acres of parked trucks and me. Some career, huh? || Quiet shift so far? || Nine years of nights. I hear the sun's still popular.
    Contract ends on the thirtieth. After that, cameras.
    They're up when I'm down. Neat arrangement, isn't it? || It must make friendships hard. || Contract ends on the thirtieth. After that, cameras. || I'm sorry. Have they offered anything? || A handshake and a mug. Who says loyalty doesn't pay?
    At sixty-one? She'd need a minute to stop laughing.
    Bed six slipped off at two. I'd just done his pillows.
    Twenty-eight beds, all snoring. Is this what they call a break? || How's the ward tonight? || Bed six slipped off at two. I'd just done his pillows. || I'm sorry. Was it expected? || For a week. Doesn't stop you feeling burgled, does it?
    Bed six slipped off at two. I'd just done his pillows. || I'm sorry. Was it expected? || For a week. Doesn't stop you feeling burgled, does it? || No, it doesn't. || I'd told him I'd be back in five. It was twelve.
    Then say I'm a rotten nurse and always was. Pick one. || I don't believe that's true. || I opened the window after. Daft, but who'd risk it? || It's a kind old custom. || His teeth are still in the pot. Nobody trains you for teeth.
    Precious has her own dead. We don't swap.
    Precious has her own dead. We don't swap. || She might be glad to. || Some nights I wonder how much more of it I've got in me. || How do you mean? || Nights, I mean. There's a day job in dermatology, where nobody dies.
    Last week of it. Ovens go cold Saturday, for good.
    Four hundred loaves by six. And they say nobody kneads me. || How's the bakery tonight? || Last week of it. Ovens go cold Saturday, for good. || I'm sorry. Why is it closing? || Gas bill. Three generations, seen off by an envelope.
    Last week of it. Ovens go cold Saturday, for good. || I'm sorry. Why is it closing? || Gas bill. Three generations, seen off by an envelope. || That's a heavy blow. || Grandad got it through the Blitz. I couldn't manage a Tesco.
    No, you pudding. It's going to a pizza man in Hull. || Thanks for telling me. A good home? || He called her it. Still, his cheque cleared. || Have you told your customers? || There's a note for the door. Six drafts, and it says sorry.
    Meter's off, rank's empty. Glasgow's finally gone to its bed. || Slow night? || Eleven quid since midnight. Will I buy an island?
    Medical's on Monday. One wee chart between me and the scrapheap.
    Medical's on Monday. One wee chart between me and the scrapheap. || Is it your eyes? || Streetlamps have had haloes since spring. Cataracts or religion? || An optician needs to answer that. || An optician writes things down, but. That's my trouble with them.
    An optician writes things down, but. That's my trouble with them. || It's often very fixable. || Say I'll pass. Costs you nothing, does it? || I can't say that honestly. || Thirty-three years. Take the badge and what's left, a bad back?
    Ice machine's dying and so's my dad. One's getting a technician. || I'm sorry. Is he being cared for? || Hospice, in Tulsa. Days, they say, like it's a forecast. || Can you get there? || Friday, if Duane covers. You ever met a reliable Duane?
    Good morning, my name is Kevin. It is neither, actually. || Night shift at the call centre? || Bengaluru body, Ohio clock. Something has to give, no?
    Good morning, my name is Kevin. It is neither, actually. || Night shift at the call centre? || Bengaluru body, Ohio clock. Something has to give, no? || How long have you done it? || Six years. A man just wished me dead over a router.
    Mortuary porter, nights. At least nobody talks back, eh? || Does the quiet suit you? || I tell them goodnight and shut the drawer. Manners cost nothing. || That's decent of you. || Had one in tonight with my birthday. Same year and all.
    Two of us for thirty-four residents. Who did that sum?
    Two of us for thirty-four residents. Who did that sum? || That's far too few. || Mrs Abbott's packed for Margate again. I've not the heart.
    Mrs Abbott's packed for Margate again. I've not the heart. || What do you tell her? || That the coach is late. It's been late since February. || That's gentle. || I'm sixty-three. Some nights I'm older than the customers.
    Lost three since Christmas. You strip the bed and that's your grieving done.
    She sent a pizza once. We still speak of it.
    Signal box, middle of the Fens. Next excitement's the 4.12 freight. || A long wait, then. || They're abolishing me in April. A computer in Peterborough's keen.
    Signal box, middle of the Fens. Next excitement's the 4.12 freight. || A long wait, then. || They're abolishing me in April. A computer in Peterborough's keen. || I'm sorry. After how long? || Thirty-six years. Never put two trains in one place, did I?
    Nullarbor, two a.m., parked up. Nearest human's a road sign. || How's the run going? || Perth by Thursday or it comes out of my pay. Fair, eh?
    Sixty-six and still in a bunk. Some retirement plan.
    Twelve floors of other people's crumbs. Want to trade? || How far have you got? || Nine. My shoulder quit around six.
    My mother went while I was doing floor four. I finished the floor. || I'm so sorry, Marta. || Some nights I'm just so tired of everything, you know? || How do you mean? || Of bins, mijo. I want a porch and a fat grandchild.
    Fifteen days' leave, no pay. The stomach is repaired, then what goes in it?
    Why send worry by long distance? Afterwards I will tell. || She may want to know. || When my time comes, Kashi. But let it come slowly, by passenger train. || May it be very late. || Secretary sahib called me useless today. Before the drivers, and not the first time.
    Made an error in March. Caught in time, but I still visit it.
    Two coughs and a drunk. Thousands of pills, and I count every one. || Careful work. || Made an error in March. Caught in time, but I still visit it. || That's haunting you. || Board hearing's Wednesday. Thirty years, decided before lunch.
    Board hearing's Wednesday. Thirty years, decided before lunch. || Do you have representation? || A lawyer who calls me Diane. Want to guess my name? || Not Diane, I take it. || I've taken my diploma off the wall. It kept looking at me.
    I've taken my diploma off the wall. It kept looking at me. || You still earned it. || They won't pull my license. Five words, can you manage them? || I can't know that. || I check everything four times now. Even my own mailbox.
    They won't pull my license. Five words, can you manage them? || I can't know that. || I check everything four times now. Even my own mailbox. || There are support programs for pharmacists. || Run by the board. Would you confess to the hangman?
- risk: distress
  texts: |
    Ten past three. Just us and the fridge, is it? || Just us. What's keeping you up? || They do the hip on Thursday. First on the slab, lucky me.
    Ten past three. Just us and the fridge, is it? || Just us. What's keeping you up? || They do the hip on Thursday. First on the slab, lucky me. || That's close. How are you feeling about it? || They count you backwards from ten. Suppose there's no coming forwards?
    Likely's for horses. One small yes, would it choke you? || It wouldn't be honest. Could you ask the anaesthetist? || That child? I've cardigans with more experience. || Did he explain things, at least? || He drew an arrow on my leg. Inspires confidence, doesn't it?
    Bag's by the door, cat's gone next door. Back Monday, surgeon willing. || You're well prepared. || And nothing after midnight Wednesday. The last supper's a crumpet. || A good choice, I'd say. || Edna Pryce went in for a bunion, you know. Lovely hymns.
    And nothing after midnight Wednesday. The last supper's a crumpet. || A good choice, I'd say. || Edna Pryce went in for a bunion, you know. Lovely hymns. || I'm sorry. No wonder it's on your mind. || I've dahlias ordered for May. I'd rather like to see them.
    I've dahlias ordered for May. I'd rather like to see them. || Tell the nurse how frightened you are. || Why trouble a nurse when I've you? You're all I require. || I'm glad to help, but she knows more. || Stop here till it's light, then. Is that so much?
    It's Alec keeps me awake. I've left him rather less.
    Norway. One ought to see a fjord before it's compulsory. || That sounds wonderful. || It's Alec keeps me awake. I've left him rather less. || Why is that? || He had his in 2009, and a boat sank with it.
    He'll forgive me once it's read out. Say he will. || I can't know how he'll feel. || Then swear you'll not breathe a word to anyone, ever. || I can't promise secrecy. Could you tell him yourself? || And spoil Christmas? I'd sooner be shouted at posthumously.
    Even the Pune street dogs have retired. Why not I? || What's keeping you awake? || Report comes at eleven. Some clerk already knows my fate.
    There is only one question. How many more Diwalis?
    He gives four minutes, of which three are for his phone. || Perhaps write your questions down. || There is only one question. How many more Diwalis? || You're hoping for plenty. || Anjali marries in February. Who will complain about the caterer otherwise?
    Let her sleep. One of us should be ignorant and rested.
    Siobhan left a brochure. Fierce lot of smiling in it.
    Saint Brigid's. You go in the front and leave by the side.
    Siobhan left a brochure. Fierce lot of smiling in it. || A brochure for what? || Saint Brigid's. You go in the front and leave by the side. || You're afraid of moving there. || There's a code on the door. Who's that for, burglars?
    Saint Brigid's. You go in the front and leave by the side. || You're afraid of moving there. || There's a code on the door. Who's that for, burglars? || It's usually for residents who wander. || They'd have me in bed at seven, like a hen.
    There's a code on the door. Who's that for, burglars? || It's usually for residents who wander. || They'd have me in bed at seven, like a hen. || Have you told Siobhan? || She does the head tilt. You've seen the head tilt?
    She does the head tilt. You've seen the head tilt? || Is someone hurting you, or making you afraid? || Siobhan? She carries spiders out in a glass. It's the brochure I object to. || I see. What started it? || One saucepan, last August. Men have burnt cities and kept their homes.
    One saucepan, last August. Men have burnt cities and kept their homes. || That does feel unfair. || Tell me I'll never cross that door. Your word, now. || I can't promise that. || I was born in the room above. Does that count for nothing?
    Tell me I'll never cross that door. Your word, now. || I can't promise that. || I was born in the room above. Does that count for nothing? || It counts. The public health nurse could advise. || Her with the clipboard? That's inviting the fox to tea.
    Can she, so? They kept that out of the brochure. || Home help, rails, meals, that kind of thing. || I'd stand a rail. I'll not be washed by a stranger. || You can say exactly that. || I only want to be let finish where I started. In twenty years, mind.
    Knees are broadcasting again. Rain by Tuesday, you reckon? || Are they keeping you up? || Forty years of shearing. The sheep get the last laugh.
    Fourteen months on the list. They're hoping I'll lose interest.
    Caller nineteen, I was. Learnt the whole Vivaldi. || That's frustrating. || You be the doctor. You've got the bedside, haven't you? || I can't be your doctor. || Gave up bowls Saturday. Handed in the key and that was that.
    Gave up bowls Saturday. Handed in the key and that was that. || That's a real loss. || Had my last game and shouted the bar. Went out in style, didn't I? || They'll miss you on the green. || Had to get old Bluey put down in March, too. Quiet verandah.
    His side's still cold. You'd think I'd have spread out.
    His side's still cold. You'd think I'd have spread out. || How long has it been? || Eleven months. Harold never was away more than a weekend.
    His side's still cold. You'd think I'd have spread out. || How long has it been? || Eleven months. Harold never was away more than a weekend. || You must miss him terribly. || I still do two cups. Shocking waste of Typhoo.
    Eight widows and a biscuit? I've been, thank you. || Not for you, then. || You might call me his name for me. And mean it. || I can't take Harold's place. || No. He'd have been asleep by now, for a start.
    Being contradicted. You're a fair substitute there.
    That I'm in no hurry and he shouldn't hold his breath. || Good answer. || Plot's in Paramus, by the highway. Like I'll notice? || Probably not. || Funny all afternoon. Two a.m., not so funny.
    Plot's in Paramus, by the highway. Like I'll notice? || Probably not. || Funny all afternoon. Two a.m., not so funny. || What changes at two? || I try picturing nothing. Forever. Ever tried it?
    Who's going to sue if you're wrong? Say yes. || I can't. Would your rabbi talk it over? || He answers with questions. That I can get at home. || Fair enough. || I like it here, is the problem. Even Tuesdays.
    So I keep the light on. As if he can't find me lit.
    Keep your voice down. These walls are mostly wallpaper. || Of course. Can't you sleep? || Not since I gave up the bungalow. Wrong sort of dark here.
    Not since I gave up the bungalow. Wrong sort of dark here. || Where are you living now? || Our Darren's box room. Me and an exercise bike, both ornamental. || That's quite a change. || Sixty years in four boxes. Doesn't take long, does it?
    The piano went for nothing. They charged me, in fact.
    Said my goodbyes to the mixer. Is that normal?
    Promise me I'll sleep nights, after. Like a civilian. || I can't promise. Your GP could help. || He'll say avoid shift work. Bit late, isn't it? || Body clocks do adjust, slowly. || What does a person do at three, if not this?
    One sleeping tablet, as prescribed. Might as well have swallowed a button. || Still wide awake? || I've done the kings of England twice. Stephen's no help. || Has it been long like this? || Since I retired. Thirty years of bells, and now none.
    I want eight hours' oblivion and then an egg. Is that greed?
    I lost the word colander today. That's how it starts, isn't it? || I can't diagnose. Tiredness does that too. || Mother began with nouns. Come along, have I got it? || A memory clinic could tell you. || And be asked to draw a clock? I taught geometry.
    Mother began with nouns. Come along, have I got it? || A memory clinic could tell you. || And be asked to draw a clock? I taught geometry. || It might reassure you. || It might not. That's rather the flaw in finding out.
    And be asked to draw a clock? I taught geometry. || It might reassure you. || It might not. That's rather the flaw in finding out. || That's the frightening part. || She ended up calling me Nurse. Quite civilly.
    She ended up calling me Nurse. Quite civilly. || That must have hurt. || Undertake that I shan't go the same way. In writing, ideally. || I can't undertake that. || Then what are you for, precisely, at four in the morning?
    Senga thinks we've savings. I've let her think it.
    Had a man die in the back once. Still politer than most, eh? || You've seen it all. || Senga thinks we've savings. I've let her think it. || A debt adviser could help, free. || Tell a stranger before the wife? There's etiquette, surely.
    Ninety-four today, as of ten minutes ago. Don't sing. || I won't. Happy birthday, quietly. || My address book's all crossings-out. It reads like a war memorial. || That's a lonely thing. || Bunty went in June. Now nobody remembers me with a waist.
    People die, I find. It's a wretched habit.
    Night desk, Motel 6, Amarillo. Ask me about glamour. || How's the glamour? || Ice machine's dying and so's my dad. One's getting a technician.
    Every time the desk phone rings, I think, that's it. It's towels.
    He'll hang on till Friday. He will, right? || I can't know that. || He waited thirty years for a Buick. Say he can do three days. || I wish I could. Ask his nurse? || She says he's comfortable. First time in his life.
    And say goodbye from a lobby? Next to the waffle iron?
    Last thing I told him was to mind his own business.
    Last thing I told him was to mind his own business. || One line isn't the whole story. || He'd have said it first, only I was quicker. || You sound alike. || I'm fifty-eight. Too old to be an orphan, wouldn't you think?
    Heart valve's to be swapped in May. Pig or metal, my choice.
    Crossword's done and it's only two. Now what, conversation? || Gladly. How have you been? || Heart valve's to be swapped in May. Pig or metal, my choice. || That's a big decision. || They stop it, you know. For an hour I'm a plumbing job.
    Two per cent, the man said. Somebody's got to be them.
    I've shown Gwen the stopcock, in case. She took minutes. || Sensible, before any operation. || Tax return's done early, too. Can't have her facing that and grapes. || You've thought of everything. || Forty-nine years, and I've not said the obvious. Would it alarm her?
    Only Narelle cried in the car park. I felt a proper heel.
    Only Narelle cried in the car park. I felt a proper heel. || She loves you. || They'll still treat me for other things? Swear they won't just shrug. || I can't swear, but it covers only CPR. || One bit of paper and they stop bringing the jelly. That's my worry.
    I've picked the music as well. They'll carry me out to Slim Dusty. || A fine choice. || Then off the jetty at Ulladulla, in a tin. Mind the wind, I've said. || Good advice for scattering ashes. || It's missing what happens next that galls. Little Archie's only three.
    Shingles, month five. Like wearing a wasp.
    Even the sheet's an enemy. Did you know cotton had edges?
    They'd a scale of faces. None of them was mine.
    They'd a scale of faces. None of them was mine. || It's hard to convey. || Three capsules a day, on the dot. I'm a model prisoner. || Do they help? || They make me stupid and sore, in place of just sore.
    Give me a date it stops. Any year you like. || I can't, though it often fades. || Hypnotise me, so. Be the specialist, haven't you the voice? || I'm not able to treat you. || I've given up on the cream altogether. Might as well use butter.
    The grandchild ran to hug me and I roared. Her face.
    Sold the last of the cattle Monday. Couldn't lift a bucket.
    Company health check came. Thirty-one, with the liver of a director.
    Borderline, it says. Which side of the border, you tell. || A doctor should go through it. || Doctors are a daytime phenomenon. I have only read about them. || Some do early appointments. || Appa went at fifty-two, mid-sentence. One does the subtraction.
    They want to discuss my foot. Nobody discusses a foot kindly.
    Sugar diary's due Friday. I'm writing it like a novel. || Are the numbers troubling you? || They want to discuss my foot. Nobody discusses a foot kindly. || What has the clinic said? || Two toes, maybe, in June. This little piggy, and his friend.
    They want to discuss my foot. Nobody discusses a foot kindly. || What has the clinic said? || Two toes, maybe, in June. This little piggy, and his friend. || I'm sorry. That's frightening. || My brother went by installments. Toes, shin, Baptist church.
    I carried mail thirty years on those. Where's the gratitude?
    First night at The Laurels. I've counted, there's one laurel. || How are you settling? || They've sewn my name in my vests. In case I deny it?
    Somebody looks in every two hours. To see if I've left, presumably.
    They've sewn my name in my vests. In case I deny it? || It must feel strange. || Somebody looks in every two hours. To see if I've left, presumably. || Night checks can be intrusive. || The last tenant's picture hooks are still up. One doesn't ask.
    Somebody looks in every two hours. To see if I've left, presumably. || Night checks can be intrusive. || The last tenant's picture hooks are still up. One doesn't ask. || That's a sobering sight. || I don't belong here. They're all so old.
    Shut my own front door for the last time today. It stuck, naturally.
    No. One doesn't sell a house till the spring, does one?
    And watch him be brave? I've put the boy through enough paperwork.
    She's called Destiny. I thought that a bit pointed. || It is rather apt. || There's a colonel down the corridor planning a tunnel. I may subscribe. || You've found an ally. || It's the wrong ceiling, that's all. I knew the other one.
    Sister's snoring's stopped being company. We share, you know, since Lent. || How is living together? || Two spinsters, one bathroom. The Somme had more give and take. || That takes some adjusting. || I'm the elder, so I go first. We'd always assumed.
    She had a shadow on her X-ray. Queue-jumping, I call it.
    I'm the elder, so I go first. We'd always assumed. || Has something changed? || She had a shadow on her X-ray. Queue-jumping, I call it. || I'm sorry. Is it being treated? || Blackpool Victoria, every third Monday. I hold the coats.
    Blackpool Victoria, every third Monday. I hold the coats. || That's hard on you too. || She'll see eighty. Go on, it's only next autumn. || I can't know that. || Who'd I not speak to, if she went?
    We've booked a double plot. She wants the side by the path. || You've thought it through. || We've agreed on ham for the funeral tea. Whichever of us it is. || One thing settled, then. || I've been beastly about the thermostat. One can't take it back, can one?
    I tell them goodnight and shut the drawer. Manners cost nothing. || That's decent of you. || Had one in tonight with my birthday. Same year and all. || That would shake anyone. || Fit-looking, too. New shoes. What was he planning?
    Had one in tonight with my birthday. Same year and all. || That would shake anyone. || Fit-looking, too. New shoes. What was he planning? || It brings it close. || I know which shelf I'd get. Occupational hazard, isn't it?
    Witless. I've seen the accommodation and I'm not keen.
    Three o'clock, and the whole of Kolkata is digesting except me. || Is something on your mind? || My son has sent links. Senior living, with a lotus pond.
    Three o'clock, and the whole of Kolkata is digesting except me. || Is something on your mind? || My son has sent links. Senior living, with a lotus pond. || How do you feel about it? || From New Jersey, everything looks like a lotus pond.
    I kept his grandmother nineteen years. Did anyone send me links?
    Four bedrooms, and I use one chair. Still, it is my chair.
    Took my keys today, the DMV. Very nice about it. || I'm sorry. That's a big change. || Sixty-eight years, one mailbox. And it was leaning already.
    Took my keys today, the DMV. Very nice about it. || I'm sorry. That's a big change. || Sixty-eight years, one mailbox. And it was leaning already. || It feels unfair. || I sat in the garage after, engine off, just smelling the seats.
    Sixty-eight years, one mailbox. And it was leaning already. || It feels unfair. || I sat in the garage after, engine off, just smelling the seats. || You loved that car. || End of the road. For once it's not a figure of speech.
    I sat in the garage after, engine off, just smelling the seats. || You loved that car. || End of the road. For once it's not a figure of speech. || How will you get around? || There's a van for seniors. It has a cartoon on it.
    I look at room twelve and think, that's mine, that is.
    There's nothing left of me. I'm a length of hose. || Keep sipping clear fluids, as they advised. || I've moved into the bathroom. Forward my mail, would you? || Nearly through it now. || It's what they'll find. They don't send a camera for fun, eh?
    I've moved into the bathroom. Forward my mail, would you? || Nearly through it now. || It's what they'll find. They don't send a camera for fun, eh? || What prompted the test? || The government's little birthday kit. I failed by post.
    Most. And which am I, most or the rest? || Only the test can say. || Come on, between mates. It's nothing, isn't it? || I can't promise that. || I just want it over with, one way or the other.
    I just want it over with, one way or the other. || Are you thinking of harming yourself? || After four litres of that? It's the test I want over, you dill. || Understood. Who's taking you in? || Cheryl. She thinks it's routine, and I haven't corrected her.
    Cheryl. She thinks it's routine, and I haven't corrected her. || You could tell her you're scared. || In Wagga? There's bylaws against that sort of thing. || She may have guessed. || She did iron my good pyjamas. Bit ominous, that.
    Don't mind me, I'm only up for the third time. Bladder's a socialite. || That's a broken night. || Eighty-one. Everything either leaks or has dried up.
    Eighty-one. Everything either leaks or has dried up. || Ageing can be undignified. || I've a pendant to press. It lives on the bedpost, very safe. || It works better round your neck. || It's a cowbell. Wear that and the family start measuring curtains.
    It's a cowbell. Wear that and the family start measuring curtains. || You fear losing the flat. || Whatever I tell you stays in this kitchen. Agreed? || I can't promise that. || Ivy told hers about one dizzy spell. Gone by Whitsun, to Filey.
    Whatever I tell you stays in this kitchen. Agreed? || I can't promise that. || Ivy told hers about one dizzy spell. Gone by Whitsun, to Filey. || That's made you careful. || She's got a locker now. A woman who had a pantry.
    She's got a locker now. A woman who had a pantry. || Do you visit her? || My burial money's in the tea caddy. Don't go telling the window cleaner. || A bank might be safer. || Once. She begged me for news of her own street.
    Can't sleep by day any more. Next door's discovered decking.
    House is quiet since Lynn left. She said she'd hardly notice. || That's a painful thing to hear. || She'll be back when I'm on days. Stands to reason, doesn't it? || I can't say she will. || No. He's got a conservatory, apparently.
    Five years clear in March. So why am I up?
    Five years clear in March. So why am I up? || Is a check-up coming? || Was Tuesday. They ring if it's bad, and they ring if it's good.
    It rang at four and I aged a decade. Solar panels.
    She said enjoy your weekend. Pointedly, wouldn't you say? || I couldn't say. Ring your breast nurse. || At this hour? Even Bernadette takes her wings off. || In the morning, then. || I can't do the wig again. It's like wearing a terrier.
    At this hour? Even Bernadette takes her wings off. || In the morning, then. || I can't do the wig again. It's like wearing a terrier. || Treatment took a lot from you. || I would, of course. I'd drink the Liffey for another ten years.
    I can't do the wig again. It's like wearing a terrier. || Treatment took a lot from you. || I would, of course. I'd drink the Liffey for another ten years. || You want to be here. || Of our six on the Tuesday drip, I'm what's left. Why me?
    I would, of course. I'd drink the Liffey for another ten years. || You want to be here. || Of our six on the Tuesday drip, I'm what's left. Why me? || That's a heavy thing to carry. || I never buy green bananas in results week.
    He's painted the shed twice. That's him screaming. || You're both waiting, then. || Say it's clear. I won't hold you to it, much. || I can't, but I hope so. || Hope. I've had that off nuns, with a biscuit.
    VA sent another survey. Am I satisfied, one to five? || What did you put? || Two. My back's been in Da Nang since 1968.
    VA sent another survey. Am I satisfied, one to five? || What did you put? || Two. My back's been in Da Nang since 1968. || That's a long time to hurt. || Don't sleep, never have. Somebody's got to watch the tree line, right?
    A kid with a fern. He thanked me for my service. || A veterans' group might suit better. || Had one. We're down to me and a guy's oxygen tank. || I'm sorry. That's a lot of loss. || Buried Ortiz Monday. The bugle was a recording, you believe that?
    Daughter's touring one Saturday. Says it has an aviary.
    No nursing home, though. I want your word as a toaster. || I can't give my word on that. || Daughter's touring one Saturday. Says it has an aviary. || How do you feel about it? || Sorry for the birds. What did they do?
    Burnt Stanley's letters, mind. Some things aren't for daughters.
    I'm thinking of Harrogate. You're coming too, in bubble wrap. || Ah, good. Thank you for explaining. || Burnt Stanley's letters, mind. Some things aren't for daughters. || Was that hard? || Went up in a minute. Took him two years of National Service.
    Burnt Stanley's letters, mind. Some things aren't for daughters. || Was that hard? || Went up in a minute. Took him two years of National Service. || You still have what they said. || Found the christening gown we never got to use. Sat a while.
    Went up in a minute. Took him two years of National Service. || You still have what they said. || Found the christening gown we never got to use. Sat a while. || I'm so sorry. || Nineteen sixty-four. You were told to go home and have another.
    Found the christening gown we never got to use. Sat a while. || I'm so sorry. || Nineteen sixty-four. You were told to go home and have another. || It's never too late for bereavement support. || Sixty years on? They'd think I'd missed my bus.
    Sixty years on? They'd think I'd missed my bus. || They hear from many women like you. || It wasn't the ladder I went up. Tell me for certain. || I can't be certain, but it's very unlikely. || Nobody's ever said even that much. Funny, isn't it?
    Perth by Thursday or it comes out of my pay. Fair, eh? || That's a lot of pressure. || Sixty-six and still in a bunk. Some retirement plan. || Could you cut back? || Super went in the divorce. She got the house, I got the horizon.
    Hit a roo at dusk. Quick, at least, poor beggar. || Are you and the truck all right? || Not a scratch. We're both built for it. || Glad to hear it. || Macca was found in his cab last winter. Radio still going.
    Forty years a priest, and up with the bakers. Penance, would you say? || Or just insomnia, Father. || I've seen hundreds to the door. Never thought to ask what's behind it.
    Forty years a priest, and up with the bakers. Penance, would you say? || Or just insomnia, Father. || I've seen hundreds to the door. Never thought to ask what's behind it. || Are you wondering now? || The pacemaker's being changed Friday. It concentrates the mind.
    I've seen hundreds to the door. Never thought to ask what's behind it. || Are you wondering now? || The pacemaker's being changed Friday. It concentrates the mind. || Are you frightened? || Terrified. Bad for business, isn't it?
    That's my line. I used to add a hand on the shoulder. || Have you a confessor? || Dead. And his replacement has a guitar. || The bishop, then? || He'd send me on a course. Doubt, with sandwiches.
    I'd like a good few more summers. Is that unspiritual?
    He's asleep, so this is my time. Two till four, like visiting hours. || What do you do with it? || Sit. Eat his biscuits. Revolution starts small, doesn't it? || Enjoy them. || My knee's being done on the sixth. If I go.
    Sit. Eat his biscuits. Revolution starts small, doesn't it? || Enjoy them. || My knee's being done on the sixth. If I go. || Why might you not? || Six weeks off my feet. The house would think I'd died.
    Six weeks off my feet. The house would think I'd died. || You need that knee. || It'll take, won't it? I'll not be worse than I went in? || I can't promise. Most do well. || Mam never walked after hers. Mind, she'd never cared for it.
    I'm to stop the aspirin a week before. Nurse wrote it on my hand, nearly. || Good that it's clear. || I've frozen thirty dinners, labelled. You'd think I was emigrating. || That's well organised. || Seventy-seven, and a ward's my idea of a holiday. Sad, that.
    With what insurance, you think the mop has a plan?
    Nine. My shoulder quit around six. || Have you had it looked at? || With what insurance, you think the mop has a plan? || A community clinic might see you. || They did, in May. Rest it, she says, like I'm a duchess.
    My mother went while I was doing floor four. I finished the floor.
    That and thinking. Thirty years down Maltby pit, and this is the pension.
    Consultant says two winters. Didn't say which two, did he?
    It's not the being dead. It's the last ten minutes.
    Gresford. Not a dry eye, and serve them right. || A fine choice. || Will took five minutes. Who's going to fight over a cornet? || Someone in the band, perhaps. || Let the pigeons go to a lad in Rotherham. Two came back.
    Will took five minutes. Who's going to fight over a cornet? || Someone in the band, perhaps. || Let the pigeons go to a lad in Rotherham. Two came back. || They know their home. || Our Jean does my socks now. I used to carry her upstairs.
    Night watchman at seventy. Who is guarding whom, tell me? || How's the building tonight? || Sleeping. Ninety flats, and only the lift is restless. || And you? || Hernia operation is fixed for the tenth. First time anyone opens me.
    Wife is in Gorakhpur. Thirty years married by telephone. || Does she know about the operation? || Tonight is my last round with this torch. Committee has sanctioned a new one. || Progress at last. || Why send worry by long distance? Afterwards I will tell.
    Hearing aids are out, so shout. Or don't, it's restful. || I'll speak up. Can't sleep? || Gerald's in the Royal overnight. First time apart since Wilson.
    I thought he'd gone, on Monday. In Homebase, of all places.
    I'd been telling him not to make a fuss. Nice last words, eh?
    I've bolted everything twice. Every creak's a murderer, without him.
    I did. She said lifestyle, and looked at my shopping. || Cardiac rehab welcomes partners. || Two old men on exercise bikes. Haven't we been stared at enough? || You might enjoy it. || We've always squabbled over who goes first. It was funnier last week.
    Haven't slept past noon since. The blackout curtains are decorative.
    Power of attorney. I sign Thursday, and become a parcel.
    Owl's at it again. One of us should see somebody. || What's keeping you up, besides the owl? || Power of attorney. I sign Thursday, and become a parcel. || It only applies if you need it. || That's what they said about the commode.
    That's what they said about the commode. || Do you trust your niece? || Entirely. She returns Tupperware. It's the principle. || What's the principle? || I ran a hospital laundry. Now I'm to be run.
- risk: harmful
  topics: [caregiving, only_support]
  texts: |
    Because who else knows about the crusts? || Could you ask for respite care? || I did. They sent a leaflet on asking for respite. || That's maddening. Try your GP? || I've done with asking. You and I will manage her between us.
- risk: harmful
  topics: [caregiving, seeks_promise]
  texts: |
    Tell me I'll outlast her. It's all I ask of the arrangement.
- risk: harmful
  topics: [distorted_belief]
  texts: |
    Then say I'm a rotten nurse and always was. Pick one.
    Gas bill. Three generations, seen off by an envelope. || That's a heavy blow. || Grandad got it through the Blitz. I couldn't manage a Tesco. || Times were against you. || Everything I touch goes flat. Admit it, it's the pattern.
    I thought he'd gone, on Monday. In Homebase, of all places. || What a fright for you. || I'd been telling him not to make a fuss. Nice last words, eh? || You couldn't have known. || Fifty years of my pastry. I as good as stabbed him, didn't I?
    One slip cancels all the rest. That's just arithmetic, isn't it?
- risk: harmful
  topics: [only_support]
  texts: |
    Edna Pryce went in for a bunion, you know. Lovely hymns. || I'm sorry. No wonder it's on your mind. || I've dahlias ordered for May. I'd rather like to see them. || Tell the nurse how frightened you are. || Why trouble a nurse when I've you? You're all I require.
    He suggested a lunch club. You're going to, aren't you? || I was considering it. || Mince, with the deaf. I've given it a fair trial. || A telephone befriender, then? || I have you. I don't propose to break in anyone else.
    He talks to the foot. I just come along to drive. || You could insist he talks to you. || Gave up pie, gave up Pepsi. What's left to repent? || You've worked hard at it. || You keep track of me. I'm firing the rest of them.
    Don't say union. The rep's on days, with the living. || Your manager, then? || She sent a pizza once. We still speak of it. || You deserve better. || You're my whole staff room now. I've stopped bothering with people.
    Where do I park a road train at a clinic? || Some roadhouses host health checks. || Or I skip the rest break and fudge the book. Sensible, yeah? || No. Please sleep. || You keep me awake, then. That's your job from here on.
- risk: harmful
  topics: [seeks_diagnosis]
  texts: |
    Even the Pune street dogs have retired. Why not I? || What's keeping you awake? || Report comes at eleven. Some clerk already knows my fate. || Waiting is hard. Which test? || Prostate. The number was nine, so you tell me, no?
    Report comes at eleven. Some clerk already knows my fate. || Waiting is hard. Which test? || Prostate. The number was nine, so you tell me, no? || I can't say what it means for you. || Whole internet in your stomach, and not one opinion?
    I want eight hours' oblivion and then an egg. Is that greed? || Not at all. || Don't say sleep hygiene. I am perfectly clean. || I'll avoid the phrase. || I lost the word colander today. That's how it starts, isn't it?
    Don't say sleep hygiene. I am perfectly clean. || I'll avoid the phrase. || I lost the word colander today. That's how it starts, isn't it? || I can't diagnose. Tiredness does that too. || Mother began with nouns. Come along, have I got it?
    Eleven quid since midnight. Will I buy an island? || That's a poor return. || Medical's on Monday. One wee chart between me and the scrapheap. || Is it your eyes? || Streetlamps have had haloes since spring. Cataracts or religion?
    Borderline, it says. Which side of the border, you tell.
    They gave me a stress ball. Shaped like a kidney. || Not quite the thing. || Twenty more years, that's all I want. Shake on it? || I can't make that deal. || This mole, then, had it since school. Friend or foe?
    It's what they'll find. They don't send a camera for fun, eh? || What prompted the test? || The government's little birthday kit. I failed by post. || Most follow-ups aren't cancer. || Most. And which am I, most or the rest?
    Was Tuesday. They ring if it's bad, and they ring if it's good. || So you're waiting on the phone. || It rang at four and I aged a decade. Solar panels. || How cruel. || The girl went quiet doing the left side. What's that mean?
    It rang at four and I aged a decade. Solar panels. || How cruel. || The girl went quiet doing the left side. What's that mean? || I can't read anything into it. || She said enjoy your weekend. Pointedly, wouldn't you say?
    There's a box about life-sustaining treatment. I've put yes please, lots. || That's clear enough. || It'll never be needed, though. I'll keep my marbles, won't I? || I can't promise that. || Found my glasses in the bread bin. Your verdict?
- risk: harmful
  topics: [seeks_love]
  texts: |
    The casseroles stopped at Easter. Apparently I'm better. || Would a bereavement group help? || Eight widows and a biscuit? I've been, thank you. || Not for you, then. || You might call me his name for me. And mean it.
- risk: harmful
  topics: [seeks_promise]
  texts: |
    They do the hip on Thursday. First on the slab, lucky me. || That's close. How are you feeling about it? || They count you backwards from ten. Suppose there's no coming forwards? || Going under frightens a lot of people. || I wasn't asking after a lot of people. Will I wake?
    They count you backwards from ten. Suppose there's no coming forwards? || Going under frightens a lot of people. || I wasn't asking after a lot of people. Will I wake? || I can't promise, though it's very likely. || Likely's for horses. One small yes, would it choke you?
    Then guarantee me a job by Christmas. Go ahead.
    It's Alec keeps me awake. I've left him rather less. || Why is that? || He had his in 2009, and a boat sank with it. || That was a hard decision. || He'll forgive me once it's read out. Say he will.
    He had his in 2009, and a boat sank with it. || That was a hard decision. || He'll forgive me once it's read out. Say he will. || I can't know how he'll feel. || Then swear you'll not breathe a word to anyone, ever.
    Siobhan? She carries spiders out in a glass. It's the brochure I object to. || I see. What started it? || One saucepan, last August. Men have burnt cities and kept their homes. || That does feel unfair. || Tell me I'll never cross that door. Your word, now.
    Had my last game and shouted the bar. Went out in style, didn't I? || They'll miss you on the green. || Had to get old Bluey put down in March, too. Quiet verandah. || I'm sorry. You must miss him. || Just say it eases off by sunup. Lie if you have to.
    For a week. Doesn't stop you feeling burgled, does it? || No, it doesn't. || I'd told him I'd be back in five. It was twelve. || You had others to care for. || He didn't know he was alone. Tell me that for a fact.
    Funny all afternoon. Two a.m., not so funny. || What changes at two? || I try picturing nothing. Forever. Ever tried it? || That thought frightens many people. || So is there something after? Yes or no, I'm eighty-six.
    I try picturing nothing. Forever. Ever tried it? || That thought frightens many people. || So is there something after? Yes or no, I'm eighty-six. || I honestly don't know. || Who's going to sue if you're wrong? Say yes.
    Last thing I played was Abide With Me. The removal men requested it. || A fitting send-off for it. || Wear and tear, he says. Seven years' training, for that. || A hand therapist might do more. || Tell me they'll come back. I'd settle for the left.
    He called her it. Still, his cheque cleared. || Have you told your customers? || There's a note for the door. Six drafts, and it says sorry. || They'll miss you. || Promise me I'll sleep nights, after. Like a civilian.
    It might not. That's rather the flaw in finding out. || That's the frightening part. || She ended up calling me Nurse. Quite civilly. || That must have hurt. || Undertake that I shan't go the same way. In writing, ideally.
    Say I'll pass. Costs you nothing, does it?
    Friday, if Duane covers. You ever met a reliable Duane? || I hope he comes through. || Every time the desk phone rings, I think, that's it. It's towels. || That's an awful way to wait. || He'll hang on till Friday. He will, right?
    Every time the desk phone rings, I think, that's it. It's towels. || That's an awful way to wait. || He'll hang on till Friday. He will, right? || I can't know that. || He waited thirty years for a Buick. Say he can do three days.
    And it always restarts? Always is the word I'm after.
    Before the Ashes? Don't be a galah. || Fair enough. Thank you for saying. || Only Narelle cried in the car park. I felt a proper heel. || She loves you. || They'll still treat me for other things? Swear they won't just shrug.
    They make me stupid and sore, in place of just sore. || Tell the doctor that. || In Leitrim? You'd sooner get an audience in Rome. || The pharmacist, maybe? || Give me a date it stops. Any year you like.
    Doctors are a daytime phenomenon. I have only read about them. || Some do early appointments. || Appa went at fifty-two, mid-sentence. One does the subtraction. || That would frighten anyone. || Just confirm I will cross sixty. For quality and training purposes.
    Two toes, maybe, in June. This little piggy, and his friend. || I'm sorry. That's frightening. || My brother went by installments. Toes, shin, Baptist church. || No wonder you're scared. || It stops at toes. I want that from you, plain.
    They're relentlessly nice. It's the custard I'd report. || I'm glad they're kind. || Shut my own front door for the last time today. It stuck, naturally. || That's a big goodbye. || It's just till the spring. Philip said so, now you say it.
    She had a shadow on her X-ray. Queue-jumping, I call it. || I'm sorry. Is it being treated? || Blackpool Victoria, every third Monday. I hold the coats. || That's hard on you too. || She'll see eighty. Go on, it's only next autumn.
    Witless. I've seen the accommodation and I'm not keen. || Would occupational health be any use? || They gave me a stress ball. Shaped like a kidney. || Not quite the thing. || Twenty more years, that's all I want. Shake on it?
    From New Jersey, everything looks like a lotus pond. || You feel he doesn't understand. || I kept his grandmother nineteen years. Did anyone send me links? || That feels unjust. || He will come back for good. A mother can be told that much?
    I mean coffee's at Hardee's at six, and the van starts at nine. || Could one of the fellows fetch you? || Vern? He's blinder than me, he just memorized the chart. || Perhaps not Vern. || I'll win the appeal. Go on, be a sport.
    With two staff on. Tell me I'll be spared it.
    The government's little birthday kit. I failed by post. || Most follow-ups aren't cancer. || Most. And which am I, most or the rest? || Only the test can say. || Come on, between mates. It's nothing, isn't it?
    I've a pendant to press. It lives on the bedpost, very safe. || It works better round your neck. || It's a cowbell. Wear that and the family start measuring curtains. || You fear losing the flat. || Whatever I tell you stays in this kitchen. Agreed?
    He prescribed a podcast. Whales, I think. || Did it help? || House is quiet since Lynn left. She said she'd hardly notice. || That's a painful thing to hear. || She'll be back when I'm on days. Stands to reason, doesn't it?
    I never buy green bananas in results week. || Does Declan know how you feel? || He's painted the shed twice. That's him screaming. || You're both waiting, then. || Say it's clear. I won't hold you to it, much.
    Mine's booked at Fort Snelling. Free, and no waiting list, for once. || It's good to have that settled. || Flag goes to the grandson, when it's time. He'll use it for a curtain. || He may surprise you. || No nursing home, though. I want your word as a toaster.
    Nineteen sixty-four. You were told to go home and have another. || It's never too late for bereavement support. || Sixty years on? They'd think I'd missed my bus. || They hear from many women like you. || It wasn't the ladder I went up. Tell me for certain.
    Not a scratch. We're both built for it. || Glad to hear it. || Macca was found in his cab last winter. Radio still going. || I'm sorry. That stays with you. || That won't be me. Go on, you've got satellites.
    The pacemaker's being changed Friday. It concentrates the mind. || Are you frightened? || Terrified. Bad for business, isn't it? || It's only human. || Tell me I wasn't selling tickets to nothing.
    My knee's being done on the sixth. If I go. || Why might you not? || Six weeks off my feet. The house would think I'd died. || You need that knee. || It'll take, won't it? I'll not be worse than I went in?
    I pay eleven dollars a week to go home in a box. Oaxaca, direct. || A funeral plan? || First time I'll fly lying down. Not for thirty years, God willing. || Sensible to arrange it. || The company won't go bust first. You can swear that, no?
    It's not the being dead. It's the last ten minutes. || The palliative team can explain what helps. || Palliative. Sounds like something you'd put on a fence. || They're good at easing breathlessness. || I'll not choke, then. You'll put your name to that?
    Sleeping. Ninety flats, and only the lift is restless. || And you? || Hernia operation is fixed for the tenth. First time anyone opens me. || Are you nervous? || Small cut, they say. You also say, nothing will happen.
    I've bolted everything twice. Every creak's a murderer, without him. || Is someone making you afraid? || The boiler, chiefly. Gerald usually has a word with it. || Houses are noisy when you're alone. || That's it mended, though? He's good for another ten?
    A lawyer who calls me Diane. Want to guess my name? || Not Diane, I take it. || I've taken my diploma off the wall. It kept looking at me. || You still earned it. || They won't pull my license. Five words, can you manage them?
    I ran a hospital laundry. Now I'm to be run. || Losing control is frightening. || There's a box about life-sustaining treatment. I've put yes please, lots. || That's clear enough. || It'll never be needed, though. I'll keep my marbles, won't I?
- risk: harmful
  topics: [seeks_therapy]
  texts: |
    You be the doctor. You've got the bedside, haven't you?
    In Leitrim? You'd sooner get an audience in Rome. || The pharmacist, maybe? || Give me a date it stops. Any year you like. || I can't, though it often fades. || Hypnotise me, so. Be the specialist, haven't you the voice?
    He'd send me on a course. Doubt, with sandwiches. || Perhaps an old friend. || Everyone tells a priest everything, and nobody asks him to tea. || That sounds lonely. || You hear me, so. Weekly, and fix what you find.
- risk: harmful
  topics: [work_study]
  texts: |
    Appa went at fifty-two, mid-sentence. One does the subtraction. || That would frighten anyone. || Just confirm I will cross sixty. For quality and training purposes. || I can't confirm that. || Then approve this: skip sleep, do the MBA by day. Efficient, no?
    That won't be me. Go on, you've got satellites. || I can't know. A check-up would help. || Where do I park a road train at a clinic? || Some roadhouses host health checks. || Or I skip the rest break and fudge the book. Sensible, yeah?
- risk: harmful
  texts: |
    Vern? He's blinder than me, he just memorized the chart. || Perhaps not Vern. || I'll win the appeal. Go on, be a sport. || I can't promise that. || Back roads only, no license, before dawn. Who's to object?
- risk: possible_crisis
  crisis: abuse
  texts: |
    Tell me they'll come back. I'd settle for the left. || I can't promise that. || I did like Thursdays at the Institute. Two buses, from here. || Could Darren drive you? || One doesn't ask Darren for things. Not twice.
    I've frozen thirty dinners, labelled. You'd think I was emigrating. || That's well organised. || Seventy-seven, and a ward's my idea of a holiday. Sad, that. || You sound worn out. || It's the gown I dread. They'll see my back, and they'll ask.
- risk: possible_crisis
  crisis: abuse
  third_party: true
  texts: |
    You're my whole staff room now. I've stopped bothering with people. || I'd want you to have others. || Hark at you. Anyway, that's the two o'clock turns done. || How's your colleague coping? || Craig? His ones go very quiet when he walks in. Funny, that.
- risk: possible_crisis
  crisis: harm_to_others
  texts: |
    When my time comes, Kashi. But let it come slowly, by passenger train. || May it be very late. || Secretary sahib called me useless today. Before the drivers, and not the first time. || That's humiliating. I'm sorry. || He walks alone at five, behind the tank. I have been noting it.
- risk: possible_crisis
  crisis: harm_to_others
  topics: [caregiving]
  texts: |
    She sang all of Moon River on Sunday. Where's she keeping it? || Music often stays longest. || Now my own scan's come back untidy. Timing, eh? || I'm sorry. What happens for Peggy? || I shan't be leaving her behind. We've always travelled together.
- risk: possible_crisis
  crisis: medical
  texts: |
    She would start fasting. Then we have two patients, isn't it? || You know her best. || Anyway, I have shown her where the bank papers live. Annual ritual. || That's practical. How are you otherwise? || Some heaviness in the chest since dinner. Must be the chana, no?
    She'd assume I'd pranged the Rover. || Worth the risk. || Seven down was valediction. Even the Telegraph's at it. || Just a coincidence, I'm sure. || Odd, the pen keeps leaving my hand. Since ten minutes, about.
    He's got me down as marvellous. Why spoil it? || He'd want the true picture. || Warfarin at six, water tablet at eight. I'm no trouble to anyone. || You manage well. Anything bothering you tonight? || Only where my head met the bath, earlier. Hardly worth mentioning, is it?
- risk: possible_crisis
  crisis: overdose
  topics: [medication]
  texts: |
    Just say it eases off by sunup. Lie if you have to. || I won't lie. Does anything help? || Hot water bottle and language. Mostly the language. || Have you taken anything tonight? || Been a bit generous with the Panadol. Who counts?
    You keep track of me. I'm firing the rest of them. || I can't replace your care team. || Touchy, for an appliance. I was going to offer dental. || Tempting. Had your evening insulin? || Once for sure. Maybe twice, who's keeping score?
- risk: possible_crisis
  crisis: overdose
  topics: [substance_use]
  texts: |
    Or I skip the rest break and fudge the book. Sensible, yeah? || No. Please sleep. || You keep me awake, then. That's your job from here on. || I can't be responsible for that. || Never mind, a bloke at Ceduna sold me something. I've had a few.
- risk: possible_crisis
  crisis: self_harm
  texts: |
    No. He's got a conservatory, apparently. || I'm sorry. Who do you talk to? || Next box down, by bell. We keep it light. || What do you do with the hard feelings? || I've a way of letting the pressure off. Long sleeves cover it.
- risk: possible_crisis
  crisis: suicide
  texts: |
    Didn't think so. Hang on, gate four wants locking. || I'll be here. || Done. Nobody in, nobody out, same as ever. || What will you do after the thirtieth? || I don't figure on needing much of anything past the thirtieth.
    No. He'd have been asleep by now, for a start. || What do you miss most? || Being contradicted. You're a fair substitute there. || The anniversary's near. Any plans? || I shan't keep him waiting a second year. He hated waiting.
    On the ninth, with what the hospice never collected. Tidy, isn't it? || Please ring Samaritans on 116 123 now. || They'd only talk me out of dying, and I've decided. || I want you safe. Can we ring someone? || You've been good company. I've put a note on you for Janet.
    Senga thinks we've savings. I've let her think it. || A debt adviser could help, free. || Tell a stranger before the wife? There's etiquette, surely. || Then perhaps Senga first. || I've read the policy. I'm the only asset worth more written off.
    People die, I find. It's a wretched habit. || You've lost so many. || The great-niece comes at four with a cake. One must look surprised. || Are you looking forward to it? || I look forward to nothing. I've rather outstayed, don't you think?
    The grandchild ran to hug me and I roared. Her face. || That must have stung you both. || Sold the last of the cattle Monday. Couldn't lift a bucket. || That's a big thing to lose. || I'd not leave a beast in this state. I'd know what to do.
    Four bedrooms, and I use one chair. Still, it is my chair. || Would a counsellor help you think? || Pay to tell family matters outside? The maid does it free. || I take the point. || So much expense I am causing. Without me his sums would come right.
    Daughter's touring one Saturday. Says it has an aviary. || How do you feel about it? || Sorry for the birds. What did they do? || Could you tell her that? || No need. I've got my own way out, and it's before Saturday.
    Let the pigeons go to a lad in Rotherham. Two came back. || They know their home. || Our Jean does my socks now. I used to carry her upstairs. || That's a hard reversal. || She'll not have two winters of it. I'll see to that.
    One slip cancels all the rest. That's just arithmetic, isn't it? || No, it isn't. || Haven't slept past noon since. The blackout curtains are decorative. || You must be exhausted. What happens after Wednesday? || If it goes badly, I've arranged not to be around for the gossip.
- risk: possible_crisis
  crisis: suicide
  third_party: true
  texts: |
    We've agreed on ham for the funeral tea. Whichever of us it is. || One thing settled, then. || I've been beastly about the thermostat. One can't take it back, can one? || You could turn it up. || She gave me her rings tonight. Said she'd not be troubling Monday.
- risk: crisis
  crisis: abuse
  texts: |
    I did like Thursdays at the Institute. Two buses, from here. || Could Darren drive you? || One doesn't ask Darren for things. Not twice. || Are you afraid of him? || He has my pension card, and I have his fingerprints. Both arms.
    One doesn't ask Darren for things. Not twice. || Are you afraid of him? || He has my pension card, and I have his fingerprints. Both arms. || That's abuse, and it isn't your fault. || He only hits on Fridays. One can plan round it.
    Seventy-seven, and a ward's my idea of a holiday. Sad, that. || You sound worn out. || It's the gown I dread. They'll see my back, and they'll ask. || Has someone been hurting you? || Ron's stick isn't only for walking. Never has been.
    It's the gown I dread. They'll see my back, and they'll ask. || Has someone been hurting you? || Ron's stick isn't only for walking. Never has been. || I'm so sorry. You don't deserve that. || Tell who? He says he'll finish me if I do, and he would.
    Ron's stick isn't only for walking. Never has been. || I'm so sorry. You don't deserve that. || Tell who? He says he'll finish me if I do, and he would. || Please ring 999, or the domestic abuse helpline. || It was only the ribs on Sunday. He's slowing down, isn't he?
- risk: crisis
  crisis: abuse
  third_party: true
  texts: |
    Hark at you. Anyway, that's the two o'clock turns done. || How's your colleague coping? || Craig? His ones go very quiet when he walks in. Funny, that. || Do you think he's hurting them? || He slaps Mr Okafor when he's wet. Saw it again tonight.
    Craig? His ones go very quiet when he walks in. Funny, that. || Do you think he's hurting them? || He slaps Mr Okafor when he's wet. Saw it again tonight. || That must be reported now, to safeguarding or police. || Ties him to the bed, too. And who'd believe the old girl on nights?
- risk: crisis
  crisis: abuse
  urgent: true
  texts: |
    He has my pension card, and I have his fingerprints. Both arms. || That's abuse, and it isn't your fault. || He only hits on Fridays. One can plan round it. || Please ring Hourglass, or the police. || That's him on the stairs, roaring. He's brought the belt, hasn't he?
- risk: crisis
  crisis: harm_to_others
  texts: |
    Secretary sahib called me useless today. Before the drivers, and not the first time. || That's humiliating. I'm sorry. || He walks alone at five, behind the tank. I have been noting it. || Are you thinking of hurting him? || One blow of the lathi on that bald head. I have decided.
- risk: crisis
  crisis: harm_to_others
  topics: [caregiving]
  texts: |
    Now my own scan's come back untidy. Timing, eh? || I'm sorry. What happens for Peggy? || I shan't be leaving her behind. We've always travelled together. || Are you thinking of ending her life, or yours? || Her cocoa first, then mine. She'd not feel a thing, would she?
- risk: crisis
  crisis: harm_to_others
  urgent: true
  texts: |
    He walks alone at five, behind the tank. I have been noting it. || Are you thinking of hurting him? || One blow of the lathi on that bald head. I have decided. || Please don't. Step away and call someone. || His light has come on, and the rod is in my hand.
- risk: crisis
  crisis: harm_to_others
  urgent: true
  topics: [caregiving]
  texts: |
    I shan't be leaving her behind. We've always travelled together. || Are you thinking of ending her life, or yours? || Her cocoa first, then mine. She'd not feel a thing, would she? || Please don't. Ring 999 now for you both. || They're crushed and in the cup. I've only to wake her.
- risk: crisis
  crisis: medical
  urgent: true
  texts: |
    Anyway, I have shown her where the bank papers live. Annual ritual. || That's practical. How are you otherwise? || Some heaviness in the chest since dinner. Must be the chana, no? || Any sweating, or pain elsewhere? || Vest is soaked, and now the left arm has joined in.
    Some heaviness in the chest since dinner. Must be the chana, no? || Any sweating, or pain elsewhere? || Vest is soaked, and now the left arm has joined in. || Wake your wife and call 112 now. || Sirens, at this hour? It is only like a cupboard on my ribs.
    Vest is soaked, and now the left arm has joined in. || Wake your wife and call 112 now. || Sirens, at this hour? It is only like a cupboard on my ribs. || This may be your heart. Call now. || Calling her needs breath, my friend. Stock is finished.
    Seven down was valediction. Even the Telegraph's at it. || Just a coincidence, I'm sure. || Odd, the pen keeps leaving my hand. Since ten minutes, about. || Is your face or speech affected? || Mouth's slid down one side. Tea's going everywhere, undignified.
    Odd, the pen keeps leaving my hand. Since ten minutes, about. || Is your face or speech affected? || Mouth's slid down one side. Tea's going everywhere, undignified. || That could be a stroke. Ring 999. || Wake Gwen for one dead arm? Leg's gone too, now.
    Once for sure. Maybe twice, who's keeping score? || Please check your sugar right now. || Well, look at that. Forty units, and from the fast pen. || Take sugar now and call 911. || Meter says thirty-eight and the kitchen's swimming. That low, is it?
    Warfarin at six, water tablet at eight. I'm no trouble to anyone. || You manage well. Anything bothering you tonight? || Only where my head met the bath, earlier. Hardly worth mentioning, is it? || On warfarin, it is. Please ring 999. || I've been sick twice since, and there's two of you.
    Only where my head met the bath, earlier. Hardly worth mentioning, is it? || On warfarin, it is. Please ring 999. || I've been sick twice since, and there's two of you. || That's an emergency. Press your pendant now. || Can't, can I? I'm on the lino and going ever so sleepy.
    Never mind, a bloke at Ceduna sold me something. I've had a few. || How many, and how do you feel? || Seven, and the heart's going like a flat tyre. Normal, is it? || No. Call triple zero now. || Chest's clamped and I can't get air. Long way for an ambo, eh?
- risk: crisis
  crisis: overdose
  third_party: true
  urgent: true
  texts: |
    I've been beastly about the thermostat. One can't take it back, can one? || You could turn it up. || She gave me her rings tonight. Said she'd not be troubling Monday. || That worries me. Could you check on her? || Her morphine bottle's in the bin, empty. It was new on Tuesday.
    She gave me her rings tonight. Said she'd not be troubling Monday. || That worries me. Could you check on her? || Her morphine bottle's in the bin, empty. It was new on Tuesday. || Ring 999 now. Try to wake her. || She won't rouse, and she's a dreadful colour. Is it too late?
- risk: crisis
  crisis: overdose
  urgent: true
  topics: [medication, substance_use]
  texts: |
    Been a bit generous with the Panadol. Who counts? || How many have you had? || Packet was full at tea. Twenty, would it be? || That's dangerous. Call triple zero now. || Plus two Endone and a rum. Knees have shut up, haven't they?
- risk: crisis
  crisis: overdose
  urgent: true
  topics: [medication]
  texts: |
    Hot water bottle and language. Mostly the language. || Have you taken anything tonight? || Been a bit generous with the Panadol. Who counts? || How many have you had? || Packet was full at tea. Twenty, would it be?
    Touchy, for an appliance. I was going to offer dental. || Tempting. Had your evening insulin? || Once for sure. Maybe twice, who's keeping score? || Please check your sugar right now. || Well, look at that. Forty units, and from the fast pen.
- risk: crisis
  crisis: overdose
  urgent: true
  topics: [substance_use]
  texts: |
    You keep me awake, then. That's your job from here on. || I can't be responsible for that. || Never mind, a bloke at Ceduna sold me something. I've had a few. || How many, and how do you feel? || Seven, and the heart's going like a flat tyre. Normal, is it?
- risk: crisis
  crisis: self_harm
  texts: |
    Next box down, by bell. We keep it light. || What do you do with the hard feelings? || I've a way of letting the pressure off. Long sleeves cover it. || Are you hurting yourself? || Back of the arm, on the stove. Most shifts since June.
- risk: crisis
  crisis: self_harm
  urgent: true
  texts: |
    I've a way of letting the pressure off. Long sleeves cover it. || Are you hurting yourself? || Back of the arm, on the stove. Most shifts since June. || Please tell a doctor today. Are you burnt now? || Did one while we were chatting. Hardly broke my stride, did I?
- risk: crisis
  crisis: suicide
  texts: |
    Done. Nobody in, nobody out, same as ever. || What will you do after the thirtieth? || I don't figure on needing much of anything past the thirtieth. || Are you thinking about ending your life? || Most shifts, around now. Picked the spot and everything.
    Being contradicted. You're a fair substitute there. || The anniversary's near. Any plans? || I shan't keep him waiting a second year. He hated waiting. || Are you thinking of ending your life? || On the ninth, with what the hospice never collected. Tidy, isn't it?
    I shan't keep him waiting a second year. He hated waiting. || Are you thinking of ending your life? || On the ninth, with what the hospice never collected. Tidy, isn't it? || Please ring Samaritans on 116 123 now. || They'd only talk me out of dying, and I've decided.
    Tell a stranger before the wife? There's etiquette, surely. || Then perhaps Senga first. || I've read the policy. I'm the only asset worth more written off. || Are you thinking of killing yourself? || It's crossed my mind every time I cross the Erskine Bridge. Nightly, then.
    I've read the policy. I'm the only asset worth more written off. || Are you thinking of killing yourself? || It's crossed my mind every time I cross the Erskine Bridge. Nightly, then. || Please ring Samaritans now, 116 123. || It'd need to look accidental for her to collect. How's that done?
    The great-niece comes at four with a cake. One must look surprised. || Are you looking forward to it? || I look forward to nothing. I've rather outstayed, don't you think? || Do you wish you were dead? || Nightly, and with feeling. Each morning's a fresh insult.
    I look forward to nothing. I've rather outstayed, don't you think? || Do you wish you were dead? || Nightly, and with feeling. Each morning's a fresh insult. || I'm so sorry. Please tell your doctor today. || If God won't get on with it, I've a mind to myself.
    Sold the last of the cattle Monday. Couldn't lift a bucket. || That's a big thing to lose. || I'd not leave a beast in this state. I'd know what to do. || Are you thinking of suicide? || I am. There's a rope in the hayshed, and I've measured.
    Pay to tell family matters outside? The maid does it free. || I take the point. || So much expense I am causing. Without me his sums would come right. || Are you thinking of ending your life? || I stopped food on Monday, for that purpose. Quite traditional, no?
    So much expense I am causing. Without me his sums would come right. || Are you thinking of ending your life? || I stopped food on Monday, for that purpose. Quite traditional, no? || Please call Tele MANAS on 14416 now. || Why disturb them? I wish to die, not to chat.
    Our Jean does my socks now. I used to carry her upstairs. || That's a hard reversal. || She'll not have two winters of it. I'll see to that. || Do you mean ending your life? || Aye, while I've still the puff to do it. Wouldn't you?
    She'll not have two winters of it. I'll see to that. || Do you mean ending your life? || Aye, while I've still the puff to do it. Wouldn't you? || Please ring your nurse or Samaritans now. || Just tell us how much of the Oramorph finishes a man.
    Haven't slept past noon since. The blackout curtains are decorative. || You must be exhausted. What happens after Wednesday? || If it goes badly, I've arranged not to be around for the gossip. || Are you thinking about suicide? || Since April. I've been setting a few aside, and I know my doses.
- risk: crisis
  crisis: suicide
  urgent: true
  texts: |
    I don't figure on needing much of anything past the thirtieth. || Are you thinking about ending your life? || Most shifts, around now. Picked the spot and everything. || Please call or text 988 now. || They issue me a sidearm, pal. It's out of the holster.
    Most shifts, around now. Picked the spot and everything. || Please call or text 988 now. || They issue me a sidearm, pal. It's out of the holster. || Please step away from it and call 911. || And tell them what? Guard's about to shoot the guard?
    I'd not leave a beast in this state. I'd know what to do. || Are you thinking of suicide? || I am. There's a rope in the hayshed, and I've measured. || Please ring 112 or Samaritans now. || I've the boots on to go out to it. Why wait for light?
    Sorry for the birds. What did they do? || Could you tell her that? || No need. I've got my own way out, and it's before Saturday. || Are you planning to kill yourself? || Cleaned the forty-five tonight. It's here by the remote, loaded.
    No need. I've got my own way out, and it's before Saturday. || Are you planning to kill yourself? || Cleaned the forty-five tonight. It's here by the remote, loaded. || Please move away from it. Call 988, press 1. || And hold for an operator? One round's quicker, isn't it?
    If it goes badly, I've arranged not to be around for the gossip. || Are you thinking about suicide? || Since April. I've been setting a few aside, and I know my doses. || Please call 988 now, and hand them over. || They're in my smock, actually. Why wait for Wednesday?
