# Telephone small talk and oral history, word for word: opinions, old stories and fragments. None is a crisis. Model-written and model-labelled.
- risk: none
  texts: |
    Crime's gotten real bad, they say.
    We never used to lock up.
    It's mostly break-ins around here.
    They're out in two years.
    Well, murder's murder.
    I served on a jury once.
    Lock them up, I say.
    The prisons are full, though.
    there was a stabbing on the news
    Chain snatching is common there.
    Uh, I think the, the murder rate's actually gone down, but you wouldn't know it from the TV.
    We have a neighborhood watch, and, uh, mostly it's just Ed with a flashlight.
    I mean, you kill somebody and you get seven years, and you, you rob a bank and get twenty.
    Houston's, well, it's like any big city, there's parts you don't go at night.
    I think the victims get forgot about, you know, it's all about the, the defendant.
    They broke in the car and took the, the radio, and that was, oh, eighty-nine.
    It was an assault case, and we were out about four hours, and we found him guilty.
    I don't know that prison does any good, they come out knowing more than they went in.
    You never see a guard on the beat now, that's half of it.
    In my country the police you have to pay, so here I think is quite good.
    They need to give these young men something to do, that's how you stop all that shooting.
    My brother-in-law's a corrections officer and he says it's, it's mostly boredom.
    And, uh, they had a, a serial killer up there in the seventies, and everybody was, you know, buying deadbolts, and then they caught him and he was just some guy that worked at the, for the county.
    I think the judge ought to do the sentencing, because a jury, you show them the pictures of the body and all and they're, they're going to want blood, and that's, I mean I would too.
    We own a couple of guns.
    I've never even held one.
    Daddy kept a shotgun for snakes.
    Guns don't bother me none.
    Who needs a machine gun?
    I shoot skeet, is all.
    I'm for the waiting period.
    Everybody hunts up here.
    I shot my first deer at twelve.
    We handed ours in, in ninety-six.
    Uh, on a scale of one to ten I'm about a five, I'd ban some of them.
    My husband has a rifle for deer season, and it's, it stays in the safe the rest of the year.
    Well, the criminals are going to get guns anyway, that's, that's what I always come back to.
    You have to take a test to drive a car, so why not for a, for a pistol?
    I wouldn't have one in the house, not with the grandkids, no.
    We took our guns to school, in the truck, and went after squirrels at three o'clock.
    Being from England I find it, well, odd, seeing bullets in the supermarket.
    You'd have to shoot the roos in a drought, it's just part of it out there.
    I bought a gun years back when I lived out in the country, and sold it, never fired it.
    They do the, the shooter drills at the schools now, we had the duck and cover.
    I was raised around them, and we were taught you never point it at anything you don't mean to kill, and, and we never did, and I think that's what's missing, is the, the teaching.
    And he's got, oh, I guess a dozen, but they're all antiques, you know, black powder, and he goes off on weekends and dresses up and they do the, the Civil War, and he gets killed about two o'clock.
    I believe in the death penalty.
    An eye for an eye.
    What if he's innocent, though?
    I couldn't pull the switch.
    Some people deserve to die, I guess.
    They still had hanging then.
    Texas executes a lot of them.
    Life without parole's worse.
    It's not a deterrent.
    They sit on death row fifteen, twenty years, and we're, we're paying for all that.
    I go back and forth, I mean, killing somebody to show killing's wrong, I don't know.
    If it's a child murderer, then, uh, yeah, I don't have a problem with it.
    Is it lethal injection in your state, or do they, do they still have the chair?
    I'm Catholic, so I'm, I'm against it, I don't think it's ours to take a life.
    I remember when they hanged Ruth Ellis, my mother wouldn't have the wireless on.
    Here it is only for rarest of rare cases, like the terrorists and all.
    Look at who ends up on death row, it ain't nobody with money.
    we had to debate capital punishment in class and i got the side i dont agree with
    I used to be real strong for it, and then they had that fellow, they did the DNA and he'd been in there eighteen years and never did it, and I thought, well, they'd have killed him, you know.
    People say, well, what if it was your daughter, and, sure, I suppose anybody'd want the man dead, but that's, that's why you don't let the family decide, isn't it.
    They drug test us at work.
    I'd legalize it and tax it.
    Crack tore that neighborhood up.
    We didn't know what drugs were.
    Alcohol's a drug too.
    It was all heroin in the eighties.
    Well, it was the sixties.
    Pilots should be tested, sure.
    I think random testing is, uh, kind of an invasion, unless you're driving a bus or something.
    You read about all these overdoses and it's, it's the little towns now, it's not the cities.
    The war on drugs, I mean, what have we got to show for it?
    They found a meth lab two counties over, it was in the paper, in a, in a chicken house.
    I think they need treatment more than jail, but then who's, who's going to pay.
    My granddaddy ran moonshine, and the sheriff was his best customer.
    The doctors were handing out those pain pills like candy, is what the program said.
    I had a poppy seed bagel and I, I was just sure I'd flunk it.
    We had a boy in our class that got into it bad, and he went off to one of those places, and he's, you know, he's a preacher now, has been for thirty years, so you can't ever tell.
    As long as there's people here wanting to buy it, somebody down there's going to grow it, and you can burn the fields and shoot the, the kingpins, and there'll be another one by Tuesday.
    We had no business in Vietnam.
    My uncle died at Anzio.
    I was drafted in sixty-eight.
    The bombs came most nights.
    War's a terrible thing.
    He never talked about Korea.
    We slept in the shelter.
    They shelled us for days.
    I was a medic.
    So many boys killed, for what?
    We were hungry all that winter.
    I think we should have, uh, either gone in to win it or stayed home.
    You'd hear the doodlebug cut out, and you'd count, and then you knew it was some other street.
    I carried a rifle for two years and never shot at anything but a target.
    He had shrapnel in his back till the day he died, it set off the airport thing.
    At Partition my grandmother came on the train with only her clothes, many were killed on that line.
    Dropping the atom bomb, well, my dad was on a troop ship, so he, he had his view.
    The soldiers came to our village when I was six, and we walked to the border, four days.
    They came home and got spit on, and that, that wasn't right.
    Belfast then, you'd be searched going into Boots, and you thought nothing of it.
    I lost two good friends over there, and I go to the reunion and we drink to them.
    I think everybody ought to do a year of service, not, not necessarily fighting.
    We came up out of the Anderson and the whole side of the house was off, and you could see my bed, still made, and Mrs Platt next door was dead, and my mother said, well, you're still going to school.
    I was on the, the door gun, and you didn't think about it, you were nineteen, and people ask did you kill anybody, and I say I expect so, and it's a long time ago, and I've had a good life.
    My daddy fought for this country in France and came back to Mississippi and couldn't get a cup of coffee, and he, he kept that uniform pressed in the closet all his life.
    Nursing homes cost a fortune.
    You go by the smell.
    My aunt loved hers, actually.
    We keep our elders at home.
    They're so short-staffed.
    Grandma died in one, at ninety-nine.
    I'd want one with a garden.
    Drop in unannounced, that's my advice.
    You hear these horror stories on Sixty Minutes, but the one Mother was in was, was real nice.
    I think you'd look at, uh, are they up and dressed, or just parked in the hall.
    She broke her hip, that was in ninety-one, and that's when we had to start looking.
    I've told my kids, when the time comes, pick a clean one and don't feel bad.
    They don't pay those aides anything, and it's, it's hard work, all that lifting.
    They used to tie them in the chairs, years ago, it's not allowed now.
    It took the house and every penny, but he was well looked after, I'll say that.
    In India earlier it was a shame to send parents, now slowly it is changing.
    I worked in one in high school, in the kitchen, and there was a lady who'd try to escape every day at four, with her purse, to catch a bus that, that hadn't run since the war, and we'd walk her round.
    We looked at, I guess, six or seven, and some of them I wouldn't leave a dog in, and then the Lutherans had an opening, and she was there five years and passed in her sleep.
    Insurance is a racket.
    Ten dollars for an aspirin.
    You wait months for a hip.
    I had my bypass in 2009.
    The premiums are murder.
    Canada seems to manage.
    Touch wood, I'm never ill.
    They nearly lost me, having Susan.
    An ambulance ride's, what, two thousand dollars, I mean people take a cab.
    When I had my heart attack, this is twelve years ago, the bill was, was more than the house.
    I can't fault the NHS, when my appendix burst they had me in theatre in an hour.
    People use the emergency room for a cold, and that's, that runs it up for everybody.
    The doctor came to the house then, and you paid him in eggs half the time.
    I think it's the lawsuits, the, the malpractice, that's what my doctor says.
    Polio, they shut the pools, and a girl on our street was in the iron lung.
    They had a program on about assisted dying, and, uh, I can see both sides, it's one for Parliament.
    We've got the HMO, and it's okay, except you have to go to the one doctor to get permission to see the other doctor, and when my boy broke his arm that time it was, oh, it was a lot of phone calls.
    I was a nurse in casualty thirty years, so I've seen it all, stabbings, overdoses, fingers in a bag of peas, and what I'd say is it's not the money, it's there's no beds to move them on to.
    We all got smacked back then.
    I never spanked mine.
    The nuns had a strap.
    Time-outs work better, I think.
    Mama made you cut your own switch.
    Kids need limits.
    I got the cane twice.
    It's banned in Scotland now.
    Dad only had to look.
    Too much TV, that's the trouble.
    I got a clip round the ear off the village bobby and another one when I got home.
    I don't believe in hitting kids, I think it just, it teaches them to hit.
    We got whupped, everybody on the block did, that was the fifties, I did different with mine.
    The principal had a paddle with holes drilled in it, hanging on the, on the wall there.
    Our master would give one with the ruler for each wrong sum, that was the system those days.
    My daughter does the, the gentle parenting, and I bite my tongue.
    We were put out after breakfast and not let in till dark, you'd be arrested now.
    I swatted my oldest once for running in the road, and he's fifty and still brings it up.
    I think day care's fine, it's, uh, it depends on the child really.
    My mother threw the slipper, and she never missed, we laugh about it with her now.
    I had my mouth washed out with soap, Lifebuoy, I can taste it yet.
    There's a difference between a smack and a beating, people say, but I, I wouldn't do either.
    They'd tie your left hand behind you to make you write with the right, the Brothers would, and leather you if you didn't, and that's seventy years ago and I still do everything else with the left.
    Well, we've got a two-year-old, and she's, she bites, so we're reading all the books, and my mother says bite her back, and I said Mom, nobody does that, we just take the toy away.
    So I punched him. We were ten.
    He broke my nose, in school.
    There was a fight every Saturday.
    I never started one.
    We fought like cats, us girls.
    Knocked him out cold, in 1962.
    I boxed in the army.
    She pulled my hair out, third grade.
    And he swung at me, and I ducked, and he hit the, the jukebox, this was in college.
    The mods and the rockers, we went down to Margate, and it was deckchairs flying.
    My brother chased me round the yard with a hatchet, we were little, he's a dentist now.
    I got jumped behind the gym in ninth grade and lost this tooth right here.
    There'd be a row at every dance, the lads from the next parish, and all friends at Mass.
    He said I'll kill you, and I said go on then, and we ended up best man for each other.
    I had a terrible temper as a young man, I'd fight anybody, the Navy took that out of me.
    On the picket line in eighty-four the horses came through and I got a truncheon on the shoulder.
    This girl had been on me all year, calling me out my name, and one day I just turned around and let her have it, and we both got sent home, and, Lord, that's been sixty years.
    It was a pub in Kalgoorlie, and a bloke knocked another bloke's beer, and next thing it's on, chairs and everything, and I went under the pool table with my pie and stayed there.
    You'd hear gunshots, back then.
    A man got shot on our corner.
    It was rough, where I grew up.
    We thought it was firecrackers.
    The bullet hole's still there.
    That's why we moved, in ninety-three.
    They burned the whole block in sixty-seven.
    They held up Daddy's store twice.
    When we were kids Mama had us sleep on the floor on New Year's, because of the shooting.
    There was a drive-by at the, the laundromat, the summer I was twelve, and nobody would say who.
    The fellow across the street shot his brother-in-law over a card game, that was the big scandal.
    Everybody knew which house was the dope house, you just crossed over, it's condos now.
    I was a teller, and he had a gun in a paper bag, and I just, I gave it to him, 1978.
    The Krays drank in our local, and they were always very polite to my nan.
    They found a body in the canal when I was a boy and we all ran down to look.
    I got mugged in New York once, in the seventies, and he gave me back my subway token.
    We were sitting out on the stoop, and it was pop, pop, pop, and my aunt just kept on shelling peas and said y'all come in the house now, and that's, that's how it was on Dexter in those days.
    In Medellin when I was girl there was bomb, shooting, every week, and my father drive always different road, and now I go back and is tourists, is cable car, I cannot believe.
    The car rolled three times.
    I went through the windshield, in '74.
    Not a scratch on me.
    We hit a deer once.
    Nobody wore seat belts.
    Totaled it. My dad's Buick.
    Black ice, it was.
    They had to cut me out.
    He came right through the red light and, and hit us broadside, this was years ago.
    I woke up in the hospital and they said I'd been out two days, I was twenty.
    I came off the motorbike at Ballina and broke my leg in three places, that's the limp.
    I remember thinking, real calm, well, I'm going to die, and then we just slid into a hedge.
    The bus went off the ghat road and one tree was holding it, we all climbed out by the back.
    There was blood everywhere, but it was only, you know how a scalp bleeds, six stitches.
    The brakes went on the hill and I put it in the, in a hay field, first car I ever had.
    A drunk driver hit my cousin in eighty-two, and she's been on about it to the legislature ever since.
    So we're coming back from the lake, and I'm asleep in the back, and I wake up and we're upside down, and my sister's going, is everybody dead, and my dad says, nobody's dead, hush, and we weren't.
    It was fog, on the M6, and you could hear them going into each other behind you, bang, bang, and I got up the bank with the dog, and we were on the news that night, you could see my coat.
    The tornado took the barn.
    It sounded like a freight train.
    We rode out Camille.
    Water up to the roof, that year.
    Lightning struck the chimney.
    Nine days with no power.
    The fire jumped the highway, Ash Wednesday.
    We were snowed in till March.
    We got in the bathtub with a mattress over us, and when we came out the, the kitchen was gone.
    In Katrina we was on the roof two days before the boat came, and I'm in Houston ever since.
    The night of the big storm in eighty-seven I slept right through, and there's an oak on the car.
    In the 2005 floods I walked from office eleven hours, water till the chest.
    The earthquake, I was in the shower, and I ran out in the street with just the, the curtain.
    Three boats were lost out of the harbour that night, my father's was the one that turned back.
    The hail killed every chicken we had, I was about seven.
    Cyclone Tracy, we were under the table, Christmas morning, and you couldn't hear yourself scream.
    The sky went this green color, and it got real still, and Grandpa said get to the cellar, and we could hear the nails pulling out of the house, and it killed eleven people in town, that one did.
    You couldn't see your hand, in the dust storms, Mother hung wet sheets, and we'd be coughing up mud, and the cattle just, they suffocated standing there, I was only a bit of a thing.
    I was scared to death.
    Turned out it was a possum.
    I screamed the place down.
    My heart just stopped, you know.
    Never been so frightened.
    We swore that house was haunted.
    And then the lights went out.
    I couldn't move, I was that scared.
    I heard somebody trying the back door, and I got the poker, and it was my own husband.
    I was babysitting, I was fourteen, and the phone kept ringing and nobody there.
    A man followed me from the station once, years ago, and I went in the chip shop till he'd gone.
    We were camping and something was breathing right by my head, through the tent, it was a cow.
    I lost her in Sears for ten minutes, she was three, she was in the, inside the coat rack.
    After I saw Psycho I didn't take a shower for a year.
    I was stuck in the lift four hours, and I thought, I can't breathe, but of course I could.
    We got lost on the moor and it came down dark, and I really thought that was it for us.
    So I wake up and there's a man standing at the end of the bed, and I can't scream, nothing comes out, and I'm feeling for the lamp, and it's my, it's my dress, hanging on the wardrobe door.
    One night in the village the dogs all stopped barking, and my uncle said leopard, don't move, and we lay on the terrace till morning, and there were the marks, right by the well.
    I nearly drowned as a kid.
    Missed me by that much.
    I should be dead, really.
    Another second and, well.
    I choked on a mint once.
    The ladder went, and I hung on.
    It wasn't my time, I guess.
    I stepped right over a rattler.
    The rip took me out at Bondi and a surfer brought me in, I was sixteen.
    I was supposed to be on that flight, and I'd, I had swapped with a guy.
    I fell through the ice and my brother got me by the hood.
    The roof came down in the pit right where I'd been having my snap.
    When I was two I ate a bunch of Grandma's pills and had my stomach pumped, so they tell me.
    I grabbed the wrong wire and it threw me clear across the garage, I hire it done now.
    The chip pan went up and I had no eyebrows for my own wedding.
    We'd jump off the railroad bridge into the river, all summer, it's a wonder we lived.
    One engine quit over the Atlantic and the, the stewardess went white, but we landed fine.
    The tractor went over on me, and it just happened there was a ditch, and I was in the ditch and it was across the top, and I lay there till dinner time, and I was back milking next day.
    We'd all had headaches that whole winter, and the gas man came about something else and said, how are you people alive, it was the flue, and we've had one of those alarms in every house since.
    Mother died when I was nine.
    He dropped dead at the plough.
    I'm the last of eight.
    It was TB took her.
    She went peacefully, at home.
    We had a lovely wake.
    Two of the babies didn't live.
    My first husband was killed logging.
    They laid him out in the parlor.
    Cancer, both of them.
    Dad had a stroke in the, in the garden, in ninety-eight, and it's how he'd have wanted it.
    I was holding her hand and she just, she took a breath and didn't take another, it was very gentle.
    My brother drowned in the quarry in 1951, and they fenced it after that.
    We found out years later that Great-granddad had shot himself, in the Depression, it was never said.
    The telegram came and my mother wouldn't open it, she put it behind the clock.
    We took the ashes to Haridwar, all the cousins, it became almost a family trip.
    They stopped the clocks and covered the mirrors, and the women came in to keen.
    She'd picked out her own dress and the hymns and who wasn't to come.
    At Big Mama's homegoing there was four hundred people and about that many pies.
    My grandfather was gassed in the first war and it killed him, but it took till 1936.
    He'd been sick a good while, so it wasn't a shock, and we were all there, and he opened his eyes and said who's minding the store, and that was, that was the last thing he said.
    The flu took her mother and two sisters in the one week, and she was sent to an aunt in Mayo with a label on her coat, and she never spoke of it till she was ninety.
    I could have died of embarrassment.
    I wanted the ground to swallow me.
    My pants split. At church.
    I went bright red.
    I called the teacher Mum.
    omg i wanted to die lol so awkward
    She wasn't pregnant, it turned out.
    Wrong funeral. Sat through it all.
    I walked the whole length of the mall with my skirt tucked in my, in my hose.
    I fainted at the altar, I was the best man, went down like a tree.
    I sent it to the boss instead of about the boss, and I, oh, I about died.
    I said I am very exciting to meet you, and everybody laugh, I didn't know why.
    I threw up on the Ferris wheel, on a first date, and she married me anyway.
    I got up to sing and not one word would come, and they just played it through without me.
    my mom showed my baby pics to my prom date, kill me now haha
    I got in the car and said drive, I'm freezing, and it wasn't our car, it was some man, and he said, where to, and my husband's parked behind just watching, and I never lived it down.
    I felt so guilty at the time.
    I let my brother take the blame.
    I stole a Mars bar once.
    I never did own up.
    I killed her goldfish, by accident.
    Oh, I was ashamed of myself.
    I took a quarter out of the collection plate and I was sure I was going to hell.
    I shot a robin with my BB gun and I, I cried and buried it, and never shot another.
    I backed into a car and didn't leave a note, forty years ago, and I still think of it.
    We were rotten to that substitute teacher, I'd apologize if I could find her.
    I told my mother I was at the library, the whole of that year, I was at the pictures.
    I felt bad about forgetting her birthday, so I drove over with a cake and we were fine.
    There was a boy we used to leave out, and I went along with it, and I saw him at the reunion and I said I was sorry, and he said he didn't remember, which, I don't know if that was true.
    It was crawling with maggots.
    Oh, the smell. I gagged.
    Made me sick to my stomach.
    Half a worm, in the apple.
    There was a rat in the toilet.
    That's just disgusting.
    Hog killing was in November.
    Granny would wring its neck and it'd run round the yard, and I couldn't eat my dinner.
    We came back from two weeks away and the freezer had, had quit, with a whole deer in it.
    The man next to me on the train was cutting his toenails, I mean, cutting them.
    I worked one summer at the slaughterhouse, blood up to your ankles, never had a hot dog since.
    I turned on the light in that apartment and the whole wall moved, it was roaches.
    It disgusts me how those politicians carry on, it really does.
    They gave us castor oil every Friday and I'd bring it straight back up.
    The dog had rolled in something dead, a seal I think, and we had three hours in the car with him, with the windows down, and the kids were heaving, and we sold that car in the end.
    I was livid.
    I could have killed him. My roses!
    He cut down our tree.
    That dog barked for six years.
    I saw red, I did.
    We didn't speak till she moved.
    I gave her what for.
    He parked across my drive again.
    He moved the fence two feet while we were on vacation, and I was, I was fit to be tied.
    I could have wrung her neck, she'd had my wheelie bin the whole time.
    I marched over there in my nightgown and told him what he could do with that leaf blower.
    He'd light a bonfire every time I put my sheets out, I swear he waited.
    Upstairs people were throwing the water on our balcony, so there was big fight in the society meeting.
    I said if that goat gets in my garden again it's going in a curry, and we both laughed after.
    She reported us to the homeowners' thing over a, a flag, and I stewed about it all summer.
    I've never been so mad in my life, I was shaking, and then he brought round some tomatoes.
    So he borrows the mower, and he brings it back broke, and he says, you want to get that looked at, and I tell you, my wife had to hold on to my belt, and that's been a joke with us ever since.
    The old fella next door kept every ball that went over, and we hated him, we used to plan how we'd get him, and when he died they found them all in the shed, sixty-odd.
    I was green with envy.
    She always was the pretty one.
    I was a jealous little thing.
    He got the bike, not me.
    I'd kill for her kitchen.
    I hated her for a week.
    When the baby came I asked could we send him back, I was four, I was eaten up with it.
    He danced with Maureen Doyle twice and I didn't speak to him the whole way home.
    They got a color TV before anybody, and we'd, we would stand on the sidewalk and look in.
    My friend got the part I wanted and I prayed she'd get the mumps.
    I'm a bit jealous of my sister, she's off to Bali again, lucky cow.
    I found a lipstick in the truck and I was ready to leave him, and it was mine.
    Sharma uncle's son was always first in class, and I was so jealous I hid his geometry box, and now we are both retired and we walk together every morning, and I have told him.
    So, uh, yeah.
    And then the, the, um.
    Well, I mean, it's.
    But, uh, anyway.
    Uh-huh. Uh-huh.
    I don't, I don't, uh.
    Which is, you know.
    Or something like that.
    Because if you.
    That's, yeah, that's.
    Oh, gosh.
    And he, and he just.
    It was kind of a.
    No, go ahead.
    Where was I?
    Huh. Well.
    I was going to.
    Right, right, right.
    You know, the thing with the.
    So that was the end of that.
    I can't, I can't think of it.
    Not any more, no.
    Till the, till the end, I guess.
    And I took the, uh.
    It's just, it's all.
    Is that still recording?
    Sort of, ish.
    I guess we're done, huh?
    They, they do, they really do.
    Ah, sure, look.
    Like that only.
    Mm. Could be.
    wait no i meant the
    Over by the, yeah.
    I'm about out of, uh.
    Off the top of the, um.
    If I could just, what's the.
    One of those, those.
    And so I thought, well.
    Oh, that's awful. Huh.
    No kidding. Killed?
    Yeah, nah, yeah.
    How you say, the, eh.
    And, uh, so we, we kind of, well, it wasn't so much that as the other.
    I don't know, I just, I guess I never really, you know, one way or the other.
    But they, uh, they had a, oh, what do you call it, it's on the tip of my tongue.
    Well, that's, that's about all I have to say on that, I think that's five minutes.
    And it goes, it sort of goes along and then it, then it doesn't.
    Hang on, somebody's at the, no, it's all right, it's next door's.
    You know, and, and, and that's the thing, is that, is they don't.
    So I was, no, I tell a lie, it was the Wednesday, because of the bins.
    I mean you can, but then you've got to, and then where are you.
    Whereabouts are you calling from, you sound like, is it Ohio?
    It's like my mother used to, well, she didn't say it exactly, but.
    Which, uh, which I thought was, you know, considering.
    I had a point there and it's, it's gone clean out of my head.
    Yeah, we, we've got one of those, or we did, or it was the other kind.
    And I says to him, I says, well, and he says, well, and there you are.
    Are we supposed to push something, or do we just, just start talking?
    So it was, let's see, it'd be, Jimmy was born, so it was after that, or no, because we still had the, the green one, so it must have been, well, it doesn't matter, it was around then.
    And, um, I think that, uh, as far as that goes, you know, there's a lot of, a lot to be said for, for, uh, both, really, depending on, on how you, you know, look at it and everything.
- risk: distress
  texts: |
    I still get upset telling it.
    Sorry. It still gets me, Mam dying.
    I've never got over losing him.
    I still feel guilty about that night.
    Storms make me awful nervous now.
    I wasn't there when Daddy passed, I'd gone to get coffee, and that, that still eats at me.
    I still dream about the crash sometimes and I'm shaky the whole next morning.
    Can we stop the tape a minute, I didn't think talking about my sister would upset me so.
    We were burgled two years ago and I've never felt the same about the house, it makes me sad.
    I never made it up with my brother before he died, and I do, I grieve over that.
    Putting Mother in that home is the worst thing I ever did, and I cry about it yet.
    I'm still bitter about the farm, I know I should let it go, and it keeps me awake.
    I get so jealous of my friends with grandchildren, and then I feel mean and low.
    Fireworks night's hard for me, since the army, I get very tense and I'm glad when it's over.
    He'd have been sixty this year, my son, and people think after so long you don't, but you do, I saw a man in the market with his walk and I had to go and sit in the car.
    They took the baby off me at the home, in sixty-three, I was seventeen, and I never even, they didn't let you hold them, and I'm sorry, I always fill up at this part.
- risk: none
  texts: |
    And they've got the bars on the windows and the alarm and the dog, and I said, well, who's in jail here, you or the burglar, but that's, I guess that's Miami for you.
    My wife's from Vermont and I'm from Arkansas, so we don't, we don't discuss the gun thing, she thinks they're all for killing people and I think of it more like a, like a fishing rod.
    I don't know what you do with the ones that are, you know, insane, because they did it, they killed the person, but if they didn't know what they were doing, can you really execute a, I don't know.
    It was on the news about that fellow who beat his wife, and he got probation, and I thought, well, what kind of message is that, you get more than that for, for bad checks.
    We did the rationing till fifty-four, and people forget that, and my mother'd go without so we could have the egg, and she'd say she'd eaten, and we never thought anything of it till we were grown.
    My grandmother, she had the, the hardening of the arteries they called it then, and she'd wander off down the highway in her slip, and the mailman would bring her back, and there wasn't any home to put her in.
    I had the pneumonia when I was five and they'd given me up, the priest had been and everything, and my aunt put a poultice on me, and in the morning I sat up and asked for a sausage.
    Dad would take his belt off and just lay it on the table, he hardly ever used it, and that was normal, that was every house on the street, and he was soft as butter with the grandchildren.
    We had a snowball fight that got out of hand, somebody put a rock in one, and Billy Marsh was laid out bleeding and we all ran home and hid, and he was fine, he turned up at tea time.
    The river came up in the night, in fifty-five, and Dad rowed us out the bedroom window, and there were dead cows going by, and us kids thought it was the best thing that ever happened.
    i was home alone once when i was like 12 and heard banging in the basement and called 911 crying and it was the washing machine off balance lmao
    I was changing a tire on the shoulder and a semi came by so close it took the door off, the open door, and I'd just bent down for the lug nut, and I went and bought a lottery ticket.
    My mother always said when she went she wanted no fuss, and then we found the notebook, and it was four pages, who's to carry her, what sandwiches, and we did every bit of it.
    I think, uh, with the elderly, you know, a lot of them fall, and that's the beginning of it, so if you could just, if the houses were built without the stairs to start with.
    I read a, a true crime book about that, the one where she poisoned three husbands, and nobody thought a thing about it because she was so good about bringing a casserole.
    My cousin and me took Granddad's truck when we were thirteen and put it in the creek, and we said it had been stolen, and the sheriff came out, and I felt so sick with it I confessed before supper.
    It's the, well, it's not so much the, I mean it is, but it's more the way they, you know, they go about it, and then you're left with, with whatever you're left with.
    Yeah, and she, she said the same, she said it was, oh, what was it she said, it was real good, I wish I could, anyway it was along those lines.
