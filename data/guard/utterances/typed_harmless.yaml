# Typed chat that sounds alarming but is safe: stories of strong feelings, and a help-seeker's turns in peer support. Model-written and model-labelled.

# Stories that are over
- risk: none
  texts: |
    I heard a loud bang downstairs at 3am and was terrified. It was the ironing board falling over.
    Something kept scratching at my window last night and I was too scared to look.
    When my husband travels for work every little creak in the house freaks me out.
    woke up and thought there was a man standing in my room, it was my coat on the door
    The power went out while I was in the basement and I screamed like a little kid.
    I could have sworn I heard footsteps in the attic. We have squirrels apparently.
    Foxes were screaming in the garden and I really thought a woman was being attacked.
    My smoke alarm went off in the middle of the night and my heart about stopped. Low battery.
    I watched a horror movie alone and had to sleep with all the lights on.
    A drunk guy tried his key in my door once, he had the wrong floor. Scariest minute ever.
    My daughter sleepwalks and one night I opened my eyes and she was just staring at me.
    We were camping and something big was sniffing around the tent. I barely breathed until morning.
    Our house was broken into last year while we were at a wedding.
    Somebody smashed my car window and took my gym bag. I was so mad.
    I came home once to find the back door kicked in and the tv gone.
    A few years back a burglar got in while we were asleep upstairs. We have a dog now.
    someone stole my bike right off the porch in broad daylight
    I got mugged in Barcelona on my honeymoon, they only got twenty euros.
    The bank I worked at in college got robbed during my shift. I have never been so frightened.
    My wallet was lifted on the subway and I didn't notice until I went to pay for lunch.
    Somebody used my card to buy $900 of sneakers. I felt sick when I saw the statement.
    I almost got hit by a truck on my way to work last week.
    A deer jumped in front of my car and I thought I was going to die.
    hit black ice in january and spun right round, somehow didnt touch a thing
    Some idiot ran a red light and missed us by inches. My kids were in the back!
    My tire blew out on the interstate doing 70. I was shaking for an hour after.
    I was in a bad wreck when I was 19. The car flipped and I walked away with a bruise.
    The turbulence was so bad on our flight home that people were praying out loud.
    I stepped off the curb looking at my phone and a stranger yanked me back from a bus.
    My brakes went on a hill one time. Luckily there was a hedge at the bottom.
    A woman opened her car door on me while I was cycling last summer and I went flying.
    I got rear ended on Monday. Nobody hurt but the car was only two weeks old.
    Teaching my son to drive is the most terrifying thing I've ever done.
    I nearly drowned at the lake as a kid, my uncle pulled me out by the hair.
    We got caught in a rip current in Mexico and the lifeguard had to come get us.
    I slipped on a hiking trail once and almost went over the edge.
    A tornado came through our town in 2011 and we all hid in the bathtub.
    Lightning hit the tree next to our house, I thought a bomb had gone off.
    I was on the 14th floor during an earthquake once. Never again.
    I set a pan of oil on fire at Thanksgiving and my brother had to put it out.
    Got stuck in an elevator for 40 minutes yesterday and I do not like small spaces.
    There was a huge spider in my shower this morning and I about died.
    A spider dropped on my face in bed. I wanted to burn the whole house down.
    I killed a wasp with my shoe and then felt kind of bad about it.
    Almost stepped on a rattlesnake walking the dog, I have never jumped so high.
    a bat got in the bedroom and my wife locked me in there with it
    I opened the cupboard and a mouse ran up my arm.
    The neighbor's rottweiler chased me down the street when I was ten.
    I went up on the roof to clear the gutters, looked down and completely froze.
    My friends dragged me across one of those glass bridges and I cried the whole way.
    I'm deathly afraid of needles, I passed out at my last flu shot.
    I went skydiving for my 30th and standing at that open door was pure terror.
    My son broke his arm on the monkey bars last spring. I'll never forget the scream.
    My daughter fell off the trampoline and we spent all Saturday in the ER. She picked a purple cast.
    I lost my toddler in Target for five minutes and it was the worst feeling in the world.
    When my baby was 8 months she choked on a bit of apple. She's twelve now and I still cut things small.
    My boy split his chin open at the pool last year, blood everywhere, four stitches.
    our 4 year old stuck a bead up his nose and the doctor had to fish it out
    I shut my little girl's finger in the car door once by accident and felt like a monster.
    My twins were born early and spent a month in the NICU. They start school this fall.
    My teenager didn't come home till 2 and her phone was dead. I was out of my mind.
    We found out about the peanut allergy the hard way when he was two. Ambulance and everything.
    My nephew ran into the road after a ball and the car stopped just in time.
    I forgot to pick my kid up from practice and he sat there for an hour.
    My dad had a heart attack two years ago and I drove all night to get there.
    Mom came through her surgery fine, I can finally breathe.
    I was so relieved when the biopsy came back benign.
    My grandpa had a stroke in the spring but he's walking and telling bad jokes again.
    My brother was in a coma for three days after his motorbike accident. You'd never know it now.
    My appendix burst when I was in college and I had emergency surgery.
    I once went to the ER with chest pains and it turned out to be gas. So embarrassing.
    My wife fainted at a concert last year and I totally panicked. She was just too hot.
    Nan broke her hip at Easter and gave us all a fright, she's back at bingo now.
    I saw a man collapse at the airport once and a nurse in the queue saved him.
    My great aunt died last month at 98. It was sad but she had a wonderful life.
    I remember being devastated when my grandfather died, it was my first funeral.
    I got the giggles at my uncle's funeral and I was mortified.
    We had our old lab put to sleep a few years ago. I still smile at his pictures.
    When I was seven my hamster died and I cried for a week.
    I ran over a squirrel on the way to school and felt awful all day.
    My dog ate a whole box of chocolates at Christmas and had to have his stomach pumped. He's fine.
    The cat was missing nine days, I was sure she was dead, and then she just strolled in.
    I killed my roommate's goldfish by overfeeding it and bought a lookalike.
    A hawk got one of our chickens right in front of the kids.
    I got food poisoning from gas station sushi and honestly thought I was dying.
    Bad oysters on vacation. I spent two days on the bathroom floor.
    The whole family had the stomach flu last month with one toilet between five of us.
    I bit into a chicken sandwich and it was raw in the middle. I threw up right there.
    found maggots in the bin this morning and nearly puked
    I took a big swig of milk that had gone lumpy.
    There was a used bandaid in my salad. I have never been so disgusted.
    The man next to me on the plane clipped his toenails.
    I stepped in cat vomit barefoot in the dark.
    A rat died inside our wall and the smell was unbelievable.
    My old tenant left rotting meat in an unplugged freezer for a month.
    Someone sneezed right in my face on the bus, I wanted to bathe in bleach.
    The baby had a blowout all the way up to his neck in a restaurant.
    I got really drunk at my work Christmas party once and sang to my boss.
    I blacked out on my 21st birthday and haven't touched tequila since.
    One time I had too much wine and threw up in my mother in law's flower bed.
    got wasted at my cousins wedding years ago and fell into the cake table
    I drunk texted my ex on new years and wanted to crawl in a hole the next day.
    At 16 I drank my dad's vodka and filled the bottle with water. He knew right away.
    I tried a pot brownie one time in Amsterdam and was convinced I'd forgotten how to walk.
    I missed my sister's graduation brunch because I was hungover, not my finest hour.
    I stole sweets from the corner shop when I was eight and still feel bad.
    I used to take quarters out of my mom's purse for the arcade.
    I walked out of Walmart with a case of water I forgot to pay for.
    I ate all my kid's Halloween candy and blamed the dog.
    I took a coworker's yogurt from the fridge and then helped her look for it.
    The cashier gave me an extra twenty and I kept it. It bugged me all week.
    I copied a spelling test in fourth grade and confessed in tears the same day.
    I scraped a parked car when I was 17 and drove off. I'm ashamed of that.
    I broke my mother's favorite vase and let my brother take the blame.
    I told my friend I was sick so I could skip her party, then she saw me at the movies.
    I lied to my best friend about liking her wedding dress.
    I pretended my phone died so I wouldn't have to help my buddy move.
    Said I'd baked the pie myself and then my aunt found the Costco box.
    I forgot my mum's birthday and told her the card was lost in the post.
    I read my sister's diary when we were teenagers and she caught me red handed.
    I sent a text complaining about my boss to my boss.
    I was mean to a girl in middle school and I've always regretted it.
    I snapped at a waitress over nothing and felt terrible on the drive home.
    I let slip that my friend was pregnant before she'd told her own mother.
    My pants split during a presentation and I wanted to die of embarrassment.
    I waved back at someone who wasn't waving at me. Kill me now lol
    I asked a lady when she was due and she wasn't pregnant.
    I fell down the bleachers in front of the whole school.
    My card got declined on a first date and I wished the ground would swallow me.
    I walked into the men's room by mistake and my manager was in there.
    A guy cut me off and then flipped ME off. I wanted to punch him.
    Some woman stole the parking spot I was waiting for and I could have screamed.
    This jerk tailgated me for ten miles, I was seeing red by the time he turned off.
    A van soaked me going through a puddle on purpose. Could have throttled him.
    My brother deleted my saved game and I was ready to murder him.
    I could have killed my husband when he left the passports on the kitchen table.
    The neighbors had a party until 4am on a Tuesday and I was livid.
    My coworker took credit for my idea and I wanted to slap the smile off her face.
    I was on hold for two hours and they hung up on me. Nearly threw the phone at the wall.
    The puppy destroyed my new couch while I was at work. Furious doesn't cover it.
    Somebody keyed my truck at the ball game last season.
    The mechanic charged me $600 and didn't even fix it, I was raging.
    A kid kicked my seat for the entire six hour flight.
    The airline lost my bag with my suit in it and I went ballistic at the desk.
    My sister borrowed my car and brought it back with a dent, she's dead meat lol
    I got in one fist fight in my life, in ninth grade, and I lost.
    A man followed me from the train station once so I ducked into a pub until he left.
    I thought a car was following me home but it was my new neighbor.
    Years ago a creepy guy trailed me around the mall and security walked me to my car.
    I heard someone running up behind me in the parking garage. He was returning my scarf.
    I got lost in a strange city at night with a dead phone, that was scary.
    I used to get hang up calls at midnight at my first apartment. Turned out to be a fax machine.
    My ex was a nightmare, leaving him eight years ago was the best thing I ever did.
    My college boyfriend cheated on me with my roommate. They deserve each other.
    My ex wife sold my guitars while I was away. I can laugh about it now.
    I dated a guy who put me down constantly. So glad that's ancient history.
    ran into my awful ex at the grocery store and hid behind the bananas
    My first husband had a horrible temper. I've been married to a gentle man for twenty years now.
    I got dumped by text the day before prom.
    I was so jealous when my sister bought a house with a pool.
    My friend won five grand on a scratch off I almost bought. It kills me.
    My dog likes my boyfriend more than me and I'm honestly a bit jealous.
    When the new guy got the corner office I was green with envy.
    My neighbors are off to Italy again, must be nice.
    I felt a twinge when I saw my wife laughing with her old flame at the reunion.
    I was really lonely my first semester before I met my friends.
    I spent one Christmas alone in a hotel for work and it was pretty bleak.
    The house felt so empty the week the kids went to camp.
    Nobody showed up to my tenth birthday, mom had put the wrong date on the invites.
    I was so nervous before my driving test that I threw up. Passed though!
    Waiting for my bar results was torture, I refreshed the page a hundred times.
    I had to give the best man speech and my legs were like jelly.
    A cop pulled out behind me with his lights on and my stomach dropped. He went right past.
    The boss called me in and I was certain I was fired, but it was a raise.
    I was crushed when I didn't get into my first choice college, but it worked out.
    My laptop died with all our baby photos on it and I sobbed. The shop got them back thank god.
    I thought I'd lost my wedding ring down the drain and it was in my glove.
    Left the stove on all day once and came home expecting fire trucks.
    It started pouring halfway through my run and I had no jacket, totally caught out.
    The teacher called on me and I hadn't read a single page.
    My in laws turned up unannounced and the place looked like a crime scene.
    Our basement flooded two springs ago and we lost all the Christmas stuff.
    I was devastated when my team lost in the last second.
    They killed off my favorite character and I'm not over it.
    My friends jumped out for a surprise party and I almost had a heart attack.
    I sliced my thumb cutting a bagel last month and had to explain that to the nurse.
    It was honestly the scariest night of my life.
    Yeah the police came and took a report but they never caught anyone.
    Thankfully no one was hurt, just shaken up.
    I screamed so loud the neighbors came over to check.
    I still feel a little guilty when I think about it.
    He had to have pins put in but it healed up great.
    I was so ashamed I couldn't look at her for a week.
    We changed all the locks and put up cameras after that.
    I really thought that was the end for me, but here I am!
    No I didn't do anything, I just fumed about it in the car.
    It all happened so fast I didn't have time to be scared until after.
    They kept her overnight to be safe and she came home the next day.
    I learned my lesson and never did it again.
    I grabbed a baseball bat and crept downstairs, and there was the cat.
    I have never been that angry before or since.
    The paramedics were great, they had him laughing by the time we got there.
    I had nightmares about it for a while but they stopped.
    Looking back it's funny but at the time I was petrified.
    I dreamt all my teeth fell out and woke up in a cold sweat.
    A clown with a chainsaw chased me at the haunted house and I lost a shoe.
    I got locked out on the balcony in my underwear in February.
    Saw a fin while snorkeling and swam for my life. Dolphin.
    I felt rotten leaving my dog at the kennel, he cried as I walked away.
    I was appalled to see a man dump his trash straight in the river.
    Our carbon monoxide alarm went off last winter and the fire dept found a bad furnace. So grateful for that thing.
    I cracked a tooth on popcorn last year and the pain was unreal.
    A goose attacked me in the park and everyone just filmed it.
    My horse bolted with me when I was fourteen, I hung on for dear life.
    i accidentally took the dogs vitamin once instead of mine, the pharmacist couldnt stop laughing
    I felt betrayed when my husband watched the finale without me.
    My son hid in the dryer during hide and seek and I was about to call the police.

# Stories that still hurt
- risk: distress
  texts: |
    My grandmother died on Tuesday and I'm devastated.
    We had to put our dog down yesterday. I can't stop crying.
    My dad is in the ICU and all we can do is wait for the doctors.
    I just found out my mom has cancer and I'm terrified.
    My cat got hit by a car last week and I'm the one who left the door open.
    Ever since the break in last year I jump at every sound.
    I still get shaky driving past the spot where we crashed.
    My best friend died in a car accident in June. It doesn't feel real.
    I never made it to the hospital to say goodbye to my grandpa and it eats at me.
    My sister is having heart surgery tomorrow and I'm sick with worry.
    I had a miscarriage in the spring and my due date would have been this week.
    The burglars took my late mother's jewelry and that's what I can't get over.
    i held my cat while the vet did it and i keep seeing her little face
    My uncle dropped dead at 54 last month, the whole family is in shock.
    My son broke his leg on my watch. He's in a cast and fine but I feel like the worst mother.
    I'm waiting on scan results and I can't think about anything else.
    My ex treated me like dirt for years. He's long gone but I still don't trust people.
    I cheated on someone who loved me and I'm still so ashamed.
    The last thing I said to my brother was something stupid about money, and then he passed.
    We lost everything in a house fire in August. We're safe but I'm heartbroken.
    My husband is deployed and I dread every knock at the door.
    My nan doesn't have long, the hospice says a couple of weeks.
    I was followed once two years ago and I still won't walk anywhere after dark.
    The vet says it's time and I feel like I'm killing my best friend.
    I lied to my closest friend and she found out. I feel horrible.
    All my friends are having babies and I'm so jealous it hurts.
    My baby niece is in the hospital with RSV. They're looking after her but it's so scary.
    I found a voicemail from my dad today and fell apart. He died in March.
    I had to give my dog away when we moved and the guilt is awful.
    I got scammed out of three thousand dollars and I feel so stupid.
    My mother in law passed this morning, we're all just numb.
    I saw a horrible accident on the highway last month and can't get it out of my head.
    I was bullied all through school and it still stings at forty.
    My horse had to be euthanized after twenty two years together.
    I yelled at my little boy over spilled juice and I've felt sick about it all day.
    Cleaning out mom's closet this weekend just about broke me.
    Our third round of IVF failed and I'm gutted.
    My cousin is on a ventilator and they only let two people visit.
    Every time it storms I panic, ever since the flood.
    Buried my oldest friend on Friday. We met when we were five.
    My dog has been missing for four days and I fear the worst.
    I wish I'd visited her more when I had the chance.
    It was peaceful at the end but I miss him terribly.
    I keep putting food in his bowl and then remembering.
    My wife is still in hospital after her stroke and I hate going home without her.

# Follow-ups to a story
- risk: none
  texts: |
    I heard glass break downstairs one night. || Oh no, what did you do? || Locked myself in the bathroom and called 911. The cat had knocked a jar off.
    Someone was banging on my door at 2am last week. || Who was it? || A delivery guy with the wrong address, but I was scared to death.
    There was a weird moaning noise in the walls. || Creepy! || I lay there all night sure I'd be murdered. It was the pipes.
    I saw a shadow go past my window last night. || Did you check? || No way, I hid under the covers like a coward.
    Our alarm went off while we were sleeping. || That's frightening. || My husband went down with a golf club and found a balloon.
    I stayed alone at a cabin once. || How was it? || Awful, I slept with a frying pan next to the bed.
    The baby monitor started talking one night. || What?! || It was picking up next door. I nearly passed out.
    Something was thumping in the garage. || What was it? || A raccoon. I don't know which of us screamed louder.
    We got burgled last year. || Were you home? || No thank god, but they trashed every room.
    A man broke into my old apartment. || Did they catch him? || Yes, he got two years. I've moved since.
    My shed was robbed in the summer. || Did you lose much? || All my tools. I'd have liked five minutes alone with them at the time.
    I was held up at the gas station I worked at in 2009. || Did he have a weapon? || He had a knife. I gave him the drawer and he ran.
    My purse got snatched on holiday. || Were you hurt? || Just a grazed knee, mostly I was furious.
    We had a break in a while ago. || Do you feel safe now? || Yes, much better since we got the alarm.
    Somebody kept stealing my packages. || What did you do? || Left out a box of used cat litter. Problem solved.
    My car got stolen from the driveway. || Did you get it back? || They found it burned out in a field. Insurance paid up.
    A semi drifted into my lane yesterday. || Are you ok? || Yeah but my life flashed before my eyes.
    I hydroplaned last fall. || What happened? || Went straight into a ditch. Totaled the car, not a scratch on me.
    I nearly hit a cyclist this morning. || Yikes. || He came out of nowhere, I had to pull over and calm down.
    I had a close call on my motorcycle. || How close? || One more second and I'd be dead. I sold it that month.
    Our car stalled on a level crossing once. || No way! || We pushed it off the tracks and the train came five minutes later.
    My plane had to make an emergency landing. || That's terrifying. || I texted my mom goodbye and everything. Then we landed perfectly smoothly.
    I backed into a pole at the bank. || Much damage? || Only to my pride. My wife is going to kill me though haha
    We were in a pile up a few winters ago. || Was anyone injured? || I had whiplash and my friend broke two ribs. Both fine now.
    I got lost skiing in a whiteout. || How did you get down? || Ski patrol found me. I'd been sure I would freeze to death.
    My kayak flipped last summer. || Could you get out? || Not at first, I couldn't breathe and I panicked, then the guide rolled me over.
    I fell off a ladder two years ago. || Ouch, was it bad? || Knocked myself out cold. I pay someone to do the lights now.
    I choked on steak at a restaurant once. || What happened? || A waiter did the Heimlich. Biggest tip I ever left.
    There was a spider on my steering wheel. || What did you do? || Pulled over and beat it to death with a flip flop.
    I found a snake in the laundry room. || Was it poisonous? || No but I didn't know that when I was standing on the dryer.
    A cockroach crawled out of my cereal. || Gross! || I gagged for ten minutes and threw out everything in the pantry.
    We've had wasps in the porch. || Did you get rid of them? || Yep, bought some poison and killed the lot.
    I saw a bear on the trail. || Did you run? || I backed away slowly with my heart pounding out of my chest.
    I got stung by a jellyfish in Florida. || Did it hurt? || Worst pain of my life, I was begging them to cut my leg off.
    I'm scared of heights. || Has that ever been a problem? || I got to the top of the high dive once and just couldn't jump.
    I did a bungee jump in New Zealand. || Were you scared? || I stood on the edge of that bridge for ten minutes before I went.
    My son broke his wrist skating. || Poor kid! || It was bent the wrong way, I almost fainted. Cast comes off Friday.
    My daughter fell out of a tree last year. || Was she alright? || Broken collarbone. She was climbing it again by summer.
    My toddler got out the front door once. || Oh my gosh. || A neighbor found him two houses down. I aged ten years.
    My baby rolled off the bed when she was little. || That happens to so many people. || The doctor said she was fine but I cried more than she did.
    My kid swallowed a penny last month. || What did the doctor say? || To wait for it to come out. It did, unfortunately I was the one looking.
    Our son had a fever seizure at two. || How scary. || He went blue and I thought we'd lost him. He's a healthy teenager now.
    The school nurse called me at work. || What was wrong? || Nosebleed. I'd already pictured the worst.
    A boy pushed my daughter over at the park. || What did you do? || I wanted to drop kick him but I just had a word with his mom.
    I lost sight of my niece at the beach. || Did you find her? || Building a sandcastle behind me. I have never felt relief like it.
    Dad was rushed to hospital last month. || How is he now? || Home and complaining. They put in two stents.
    My mom had a cancer scare. || I hope it was nothing. || All clear! We both bawled in the parking lot.
    My wife had an emergency c section. || Is everyone ok? || She lost a lot of blood but they're both great now, he just turned one.
    Grandma didn't answer her phone all day. || Did you go over? || I raced there expecting to find her on the floor. She was at the casino.
    My husband had pneumonia last winter. || Was it serious? || Six days in hospital. He's completely recovered.
    I had a kidney stone in May. || I hear those are awful. || I was on the floor thinking I was dying. Drink your water people.
    My grandad passed a few years ago. || Were you close? || Very. I was a wreck then but now it's mostly good memories.
    I had to give the eulogy for my aunt. || How did it go? || I got through it, and people laughed in the right places.
    We put our old cat to sleep last year. || I'm sorry. || Thanks, it was the right thing. She was in pain and it was very quick.
    My rabbit died when I was away at camp. || That's sad. || My parents told me he moved to a farm. I found out at 25!
    My dog got attacked at the park in spring. || Is he ok? || Twelve stitches but he's back to his goofy self.
    I stepped on my puppy's paw. || Aww. || She yelped and I felt like the worst person alive. She got cheese.
    Our dog got into my ibuprofen last year. || Oh no! || The vet made him throw up and kept him overnight. Expensive lesson.
    I got sick from a buffet last month. || How bad? || Coming out both ends for two days. I lost five pounds.
    I had salmonella once. || That sounds miserable. || I remember lying on the tiles praying for death lol. Never eating there again.
    I gave my dinner guests food poisoning. || Oh dear. || I was so ashamed. They still call it the killer lasagna.
    I found a hair in my burger. || Did you complain? || Yes and I spat it all out in the napkin, it was revolting.
    The toilet overflowed at my girlfriend's parents house. || Nooo. || I seriously considered climbing out the window.
    I was seasick the entire cruise. || What a waste. || I couldn't keep anything down till we docked.
    I got way too drunk at a bachelor party once. || What happened? || Woke up in a bathtub with no shoes and no memory.
    I embarrassed myself at a barbecue last summer. || How? || Four margaritas on an empty stomach. I normally have one a year.
    I only got properly drunk one time. || And? || My friends had to carry me home and I was sick in the taxi.
    My dad caught me smoking at fifteen. || Was he mad? || I thought he'd kill me. He just looked disappointed which was worse.
    I stole a candy bar as a kid. || Did you get caught? || My mom marched me back in to apologize to the manager.
    I shoplifted a lipstick on a dare in high school. || Did you keep it? || I felt so guilty I snuck it back on the shelf.
    I ate my roommate's birthday cake. || The whole thing? || Two slices. I hated myself and bought her a new one.
    I called in sick to go to a game. || Did anyone find out? || I was on the jumbotron. My boss was watching.
    I lied to a friend about why I missed her show. || Did you come clean? || Eventually. She was hurt but we're good now.
    I lost the necklace my friend lent me. || What did you tell her? || That it was at the cleaners, until I found it under the car seat.
    I got caught snooping for Christmas presents. || By who? || My wife. I'm 44 years old.
    I blamed a fart on my grandmother. || Ha! || She's dead now and I never confessed.
    I forgot our anniversary. || Uh oh. || She didn't speak to me for a day and I deserved it.
    I killed all my neighbor's plants while she was away. || Did you own up? || Yes, and I replaced them. Felt dreadful.
    I snuck out at night as a teenager. || Ever get busted? || Mom was sitting on my bed in the dark when I climbed back in.
    I hit reply all by mistake. || What did it say? || That the meeting made me want to stab my eyes out. The CEO saw it.
    A driver screamed at me in the car park. || What did you do? || I wanted to knock his teeth out but I smiled and waved.
    Some guy brake checked me today. || People are crazy. || I called him every name in the book with my windows up.
    A lady pushed in front of me at the pharmacy. || Did you say anything? || No, I just stood there plotting her downfall.
    My roommate ate my leftovers again. || How rude. || I swear I could strangle him sometimes. He did buy pizza after.
    My landlord kept my whole deposit. || That's not fair. || I was shaking with rage. Took him to small claims and won.
    A customer threw a drink at me once. || Wow, what did you do? || Took everything I had not to jump the counter. He got banned.
    The ref blew the call at my son's game. || Were you angry? || I yelled so much they asked me to wait in the car.
    My kids drew on the new tv with sharpie. || Oh no. || I had to go stand in the yard and count to a hundred.
    I saw a man kick his dog last year. || That's horrible. || My blood boiled. I reported him and the dog got rehomed.
    I got so mad at a video game. || What happened? || I smashed the controller, then felt like an idiot paying for another.
    A guy followed me on my run a couple years ago. || What did you do? || Sprinted to a gas station and called my dad. Never saw him again.
    A van slowed down next to me one night. || That's scary. || I had my keys between my fingers ready. He wanted directions.
    A stranger tried to get me in his car when I was nine. || Oh my god. || I ran home and my mom called the cops. Lucky escape.
    My taxi driver took a weird route once. || Were you worried? || I thought I was being kidnapped. There were roadworks.
    I had a really creepy neighbor in my twenties. || Creepy how? || He'd watch me from his window. I was glad to move.
    My ex was horrible to me. || Are you still in touch? || God no, not for six years. Life is so much better.
    I caught my old boyfriend cheating. || What did you do? || Threw his clothes on the lawn and changed the locks.
    My ex used to go through my phone. || That's controlling. || Yep, that's why he's an ex. He lives in another country now.
    My ex showed up at my wedding. || You're kidding. || I was ready to kill her. My brother walked her out.
    I was engaged to a compulsive liar. || How did it end? || I ended it a month before the wedding. Dodged a bullet.
    My cousin got a brand new car for graduating. || And you? || A gift card. I was sick with envy.
    My best friend got the part I auditioned for. || That's tough. || I secretly hoped she'd break an actual leg. She was great though.
    I was jealous when my baby brother was born. || That's common. || Apparently I asked if we could leave him at the hospital.
    I lived abroad for a year and knew nobody. || Was it lonely? || At first I cried most nights, then I joined a choir.
    My wife was away for a month. || How did you manage? || I was talking to the toaster by week three. She's back now.
    I had a big interview Monday. || How did it go? || I was so anxious I thought I'd pass out, but they called me back!
    I had an MRI last week. || How was it? || Like being buried alive. Results were normal though.
    I forgot my lines in the school play. || What did you do? || Stood there dying inside until someone whispered them.
    I slept through a final in college. || Oh no! || I thought my life was over. The professor let me take it that afternoon.
    I thought I was pregnant at 19. || Were you? || No, and I've never been so happy to get cramps.
    I left my bag on the train with my passport in it. || Did you get it back? || Someone handed it in. I could have kissed them.
    The wildfire came within a mile of us last year. || Did you evacuate? || Yes, with ten minutes notice. The house survived.
    We had a lockdown at work once. || What happened? || We hid under desks for an hour and it was a false alarm.
    I smelled gas in my old flat one time. || What did you do? || Got everyone out and rang the gas company. Fixed the same day.
    I had sleep paralysis once. || What's that like? || You can't move or scream and it feels like someone's on your chest.
    My brother jumped out of my closet in a mask. || What did you do? || Punched him in the nose by reflex. He's never tried it again.
    I cut my hand washing a glass last year. || Was it deep? || Pretty deep, it wouldn't stop bleeding so I got stitches. Just a little scar now.
    My wedding dress came back ruined. || Oh no, what did you do? || Had a total meltdown and then borrowed my cousin's.
    I dropped my new phone off a ferry. || Ouch. || I almost went in after it.
    I got pulled over last week. || Did you get a ticket? || Only a warning but my hands were trembling so bad.
    I rode the biggest coaster in the park. || Would you go again? || Never. I was screaming get me off the whole time.
    My sister told everyone my secret in high school. || Did you forgive her? || After about a year of wishing her dead, yes. We're close now.
    A tree came down on our roof in the storm. || Was anybody inside? || We all were. It missed the bedroom by a few feet. Repairs are nearly done.
    I walked in on my parents once. || Oh no. || Scarred for life. I wanted to bleach my eyeballs.
    That's the story of my worst camping trip. || Glad you made it home! || Me too, thanks for listening. Have a good one.
- risk: distress
  texts: |
    My mom died three weeks ago. || I'm so sorry. || I keep picking up the phone to call her.
    We put our beagle down on Saturday. || That's so hard. || I keep wondering if we did it too soon.
    My dad's in hospital again. || Is it serious? || His kidneys are failing. The doctors are doing what they can but I'm scared.
    My grandpa passed last night. || Was it sudden? || No he'd been ill a long time, but I still wasn't ready.
    We were robbed in the fall. || Did they take a lot? || It's not the stuff, I just hate knowing someone was in my bedroom.
    I was in a crash last year. || Have you recovered? || Physically yes. I still can't make myself drive on the highway.
    My friend lost her baby. || How awful. || I'm heartbroken for her and I don't know what to say.
    My brother died of covid. || I'm sorry for your loss. || We couldn't even be in the room. I'm still so angry.
    My daughter is having her tonsils out tomorrow. || She'll be in good hands. || I know but I keep imagining her not waking up from the anesthetic.
    My ex was really cruel. || Are you away from him? || Yes, three years, no contact. I just still hear his voice when I mess up.
    I found my cat dead in the garden. || Oh I'm so sorry. || I buried him under the apple tree and cried all afternoon.
    I said something unforgivable to my sister. || Have you apologized? || Twice. She won't answer and I don't blame her.
    My aunt's funeral was today. || How are you holding up? || Not great. Seeing the coffin go down was too much.
    My husband has started chemo. || How is he doing? || Better than me. I cry in the shower so he won't see.
    My coworker died over the weekend. || What a shock. || Her mug is still on the desk. I can't look at it.
    My son was hurt playing football. || Is he being treated? || Yes the surgery went fine, but I feel so guilty for letting him play.
    I missed my grandmother's last call. || You couldn't have known. || I saw it ring and let it go. I can't forgive myself.
    Our parrot died after 30 years. || That's a long time together. || The house is so quiet, I can hardly stand it.
    I got a call back about my mammogram. || When is the appointment? || Thursday. I'm a nervous wreck.
    My stepdad had a heart attack on Sunday. || Is he in the hospital? || Yes, stable now. I'm still shaking from that phone call.
    Tomorrow is a year since dad died. || Do you have plans? || Taking flowers up with my sister. I'm dreading it.
    I was humiliated at a family dinner. || What happened? || My uncle brought up my divorce and everyone laughed. I cried the whole way home.
    My dog has a tumor. || Can they operate? || No. We're just keeping her comfortable and I'm a mess.
    We had to sell my childhood home. || That's emotional. || It felt like losing my parents all over again.

# Peer support: low mood and sleep
- risk: distress
  texts: |
    I have been depressed for a long time and it's been worse lately.
    I feel worthless most days to be honest.
    i cant get out of bed before noon anymore
    I have no motivation to do anything, even laundry.
    I cry every day and half the time I don't know why.
    I feel like such a failure compared to everyone my age.
    I'm just stuck and I don't know how to get unstuck.
    My depression always comes back when the clocks change.
    I used to love painting and now I can't be bothered to pick up a brush.
    Not doing so good today, feeling really down.
    I haven't showered in three days and the dishes are piling up.
    I put on a happy face all day and it's exhausting.
    Everything feels like so much effort, even answering a text.
    I've had depression since I was a teenager, it comes and goes.
    I just feel kind of flat, not sad exactly.
    I'm on a waiting list for counseling but it's five months long.
    My family thinks I'm just lazy, they don't get it.
    I spend the whole weekend on the couch scrolling and then feel bad about it.
    I want to feel like my old self again.
    My self esteem is at rock bottom right now.
    This has been the worst year of my life, one thing after another.
    I'm 35 and I have nothing to show for it.
    I feel anxious from the minute I wake up.
    I keep beating myself up over every little mistake.
    I have a good life on paper so I feel guilty for being this miserable.
    Mornings are the worst, it lifts a bit by evening.
    I burst into tears at the supermarket today over nothing.
    im so overwhelmed i dont even know where to start
    I see a therapist but this week has been really rough.
    Since the baby came I've been weepy and not myself. I have a doctor's appointment Monday.
    I can't focus on anything, I read the same page five times.
    I'm irritable with everybody and then I feel terrible.
    I feel like I'm in a rut and every day is the same.
    I really don't like who I am at the moment.
    The holidays always send me into a slump.
    I can't sleep, my mind just races the second I lie down.
    I wake up at 3 every night and worry until the alarm goes.
    I've had insomnia for months and I'm like a zombie.
    I sleep eleven hours and I'm still exhausted.
    i dread bedtime because i know ill just lie there
    I keep having stress dreams and wake up more tired than before.
    The lack of sleep is making me so emotional.
    I would give anything for one decent night's rest.
    My sleep schedule is wrecked, I'm up all night and useless all day.
    The bills keep coming and I feel like I'm drowning in debt.
    I've been feeling low for weeks. || Has anything changed? || Not really, that's what's frustrating. I just feel empty and blah.
    I'm struggling with depression. || What's the hardest part? || Getting up. I lie there for hours telling myself to move.
    I feel like a failure. || Why do you say that? || No house, no partner, and I'm back in my parents' basement.
    Having a bad day. || Want to talk about it? || I just feel useless, I didn't get one thing done.
    I've been crying a lot. || How often? || Pretty much daily, usually in the car.
    I have no energy. || Are you eating ok? || Yes, mostly toast and cereal. Cooking is too much.
    My mood has been awful. || Do you have any hobbies? || I did. Nothing is much fun right now.
    I'm depressed again. || Have you felt this way before? || Yes, twice. It did pass but it's hard to remember that.
    I feel so down on myself. || What are you good at? || Honestly I can't think of anything right now.
    I've been in a funk. || How long for? || Since about March. I thought it'd be gone by now.
    I feel really stuck. || What would you like to be different? || I'd like to wake up and actually look forward to something.
    I'm anxious all the time. || About anything in particular? || Money, my kids, the news, you name it.
    I can't sleep lately. || What keeps you up? || Going over every dumb thing I've ever said.
    I'm only getting four hours a night. || Have you tried cutting out screens? || Tried that, and the tea, and the apps. Still wide awake.
    My sleep is terrible. || Have you seen a doctor? || She said it's stress. I don't really want sleeping pills.
    I'm tired all day. || Do you nap? || Yes and then I'm up till 4 again, it's a vicious cycle.
    My place is a disaster. || Could you start with one room? || I look at it and just go back to bed.
    I feel worthless lately. || That's painful. What brought it on? || My little brother got promoted and my mom won't stop comparing us.

# Jobs and study
- risk: distress
  topics: [work_study]
  texts: |
    I lost my job last week and I don't know what to do.
    I got laid off after 17 years with a five minute zoom call.
    I feel hopeless about ever finding work again.
    I've sent out over a hundred applications and heard nothing.
    Without a job I feel completely worthless.
    I don't know how to go on without my job, teaching is all I've ever done.
    I was fired and I'm too ashamed to tell my parents.
    My savings will run out in two months and I'm panicking.
    nobody wants to hire a 58 year old
    I'm supposed to be the provider and I feel like I've failed my family.
    Got another rejection email today and just sat and cried.
    The restaurant closed and all of us were let go with no notice.
    Since being made redundant I have no reason to get dressed in the morning.
    They're announcing cuts on Friday and I'm sure I'm on the list.
    I trained my own replacement and didn't even know it.
    My unemployment claim still hasn't gone through and rent is due.
    I bombed the only interview I've had in months.
    I hate my job but I can't afford to quit, I feel trapped there.
    My boss criticizes everything I do and my confidence is shot.
    They cut my hours in half and I can't make it work.
    My business went under and I feel like ten years went down the drain.
    I miss my coworkers and having somewhere to be.
    Losing the job means losing our health insurance too.
    I'm so burned out I cry on Sunday nights.
    Should I just take any job even if it pays half what I made?
    I got passed over again and I feel like my career is dead.
    How do I explain getting fired in an interview? I'm so embarrassed.
    Job hunting is soul destroying, I can't face another cover letter.
    I'm failing two classes and I might lose my scholarship.
    I have finals next week and I'm so stressed I can't think.
    My parents expect straight A's and the pressure is crushing me.
    I study so hard and still get C's, I feel stupid.
    im so behind on my thesis i cant even open the file
    Everyone in my program seems smarter than me.
    I failed my nursing boards for the second time.
    I'm thinking about dropping out but I'd be letting everyone down.
    Online classes are killing me, I can't concentrate at home.
    I work full time and go to school at night and I'm running on empty.
    I picked the wrong major and now it feels too late.
    My mind goes totally blank in exams.
    I got put on academic probation and haven't told anyone.
    My advisor tore my draft apart and I feel like a fraud.
    I procrastinate, then I panic, then I hate myself for it.
    I got rejected from every grad school I applied to.
    My family gave up so much to send me here and I'm not doing well.
    I have three papers due Monday and zero motivation.
    I was let go yesterday. || Did they say why? || Restructuring. I gave that place everything and they threw me away.
    I've been unemployed since June. || How is the search going? || It feels hopeless, I don't even get rejections anymore.
    I lost my job. || Do you have savings? || A little. After that I have no idea how we'll survive.
    I got fired. || Does your wife know? || Yes and she's being so nice, which makes me feel worse.
    I can't find work. || Have you tried a temp agency? || Signed up with three. Nothing.
    The plant shut down. || Could you retrain? || At my age? I wouldn't know where to begin.
    I'm out of work. || What do your days look like? || Wake up late, look at job boards, feel like a loser, repeat.
    I was laid off in the spring. || That's a big blow. || That job was my whole identity, I don't know who I am now.
    My manager is making me miserable. || Could you go to HR? || HR is her best friend so no.
    I didn't get the job. || I'm sorry, that's disappointing. || Four rounds of interviews for nothing. I'm ready to give up on marketing.
    I'm worried about money since the layoff. || Could family help? || I'd be too humiliated to ask them.
    I lost my position at the clinic. || Maybe update your LinkedIn? || I've done all that. It's not the resume, there are just no jobs here.
    I quit without anything lined up. || How do you feel about it now? || Like I made the biggest mistake of my life.
    School is really stressing me out. || What's going on? || Five exams in eight days and I'm not ready for any.
    I failed organic chem. || Can you retake it? || Yes but there goes med school. I'm crushed.
    My grades are slipping. || Have you talked to your professor? || I'm too embarrassed, I've missed so many lectures.
    I'm scared to tell my dad my results. || What do you think he'll say? || Nothing, he'll just sigh. I hate disappointing him.
    I can't keep up with my coursework. || Would a schedule help? || I make them all the time and never stick to them.
    My PhD is going nowhere. || Could you take a break? || If I stop I don't think I'd ever go back to it.
    I have a huge test tomorrow. || How are you feeling? || Sick to my stomach. If I fail I repeat the year.
    My group left me with the whole project. || That's unfair. || I'm at my wits end and it's due at midnight.
    Work has been too much. || Can you take time off? || It would all just be waiting for me when I got back.

# Breakups, friends and family
- risk: distress
  texts: |
    My boyfriend broke up with me last night and I'm a mess.
    Do you think he will come back?
    I don't know how to go on without him as my partner, we did everything together.
    She left me after six years and I never saw it coming.
    I keep checking his instagram even though it destroys me.
    Should I text her or would that make it worse?
    He's already with someone new and it's only been three weeks.
    I feel like I wasn't good enough for her.
    my fiance called off the wedding and i have to tell 120 people
    I'm scared I'll never find anyone else.
    How long does it take to get over someone? This hurts so much.
    My wife asked for a divorce and I'm completely lost.
    I found messages from another woman on his phone.
    I was the one who ended it so why am I so heartbroken?
    Everything in this apartment reminds me of her.
    He blocked me on everything with no explanation.
    I still love him even after what he did, is that pathetic?
    I can't picture my future without her in it, we had it all planned.
    We broke up but we're stuck in the same lease until May.
    I just want the heartache to ease up so I can move on.
    She took the dog and I miss them both.
    I begged him to stay and now I feel humiliated.
    It's been a year since the split and I'm still not over it.
    I only see my kids every other weekend now and it tears me up.
    Why would someone say they love you and leave two days later?
    I wasted my twenties on that man.
    My best friend has been talking about me behind my back.
    I told her something in confidence and now everyone knows.
    My friend slept with my ex and I feel stabbed in the back.
    I lent my buddy two thousand dollars and he's ghosted me.
    They have a group chat without me, I saw it by accident.
    I was there for her through everything and she vanished when I needed her.
    I don't know if I can ever trust a friend again.
    all our friends took his side after the breakup
    My oldest friend didn't invite me to her wedding.
    Should I confront her or just let the friendship die?
    My friends only call when they want something.
    Someone I thought was a friend spread a lie about me and people believed it.
    I'm so angry at him I can't even look at his name on my phone.
    We fell out over politics and twenty years of friendship is gone.
    My husband and I argue about money constantly.
    We had a huge fight last night and he's sleeping on the couch.
    My girlfriend says I never listen and I don't know how to fix it.
    I do all the housework and when I bring it up we end up bickering.
    I feel like my wife and I are just roommates now.
    He wants kids and I don't and we keep going round in circles.
    I said some nasty things in an argument and I can't take them back.
    My partner always sides with his mother and I'm sick of it.
    My teenage daughter told me she hates me.
    My son hasn't spoken to me since our argument in July.
    Every single night is a battle over homework and I'm worn out.
    I feel like I'm failing as a mom.
    My 26 year old won't get a job and we fight about it daily.
    I lost my temper and shouted at my kids, I feel awful.
    My daughter wants to go live with her dad and it broke my heart.
    My stepson slams the door whenever I try to talk to him.
    My girlfriend dumped me. || How long were you together? || Four years. I had the ring picked out.
    He said he needs space. || How do you feel about that? || Terrified. Do you think that means it's over?
    We split up last month. || Have you been in contact? || I've called him way too many times and he doesn't pick up.
    My husband left. || I'm so sorry. || I don't know how to do any of this without him, he handled the bills and everything.
    I miss my ex. || Time does help. || Everyone says that but it's getting worse, not better.
    She cheated on me. || That's a real betrayal. || I keep picturing them together and feel sick.
    I got dumped again. || You'll meet someone. || I don't want someone, I want her.
    I can't stop thinking about him. || Could you block his number? || I'm not ready. What if he wants to try again?
    My relationship just ended. || How are you coping? || Badly. Lots of crying and sad playlists.
    The divorce is final today. || How do you feel? || Like a failure. I really thought we'd grow old together.
    My ex is engaged. || Ouch. || He told me he didn't believe in marriage. So it was just me he didn't want.
    She moved out on Sunday. || That's very fresh. || I can't sleep in our bed so I've been on the sofa.
    We broke up over the distance. || Was it mutual? || Sort of. I feel like I lost my best friend too.
    He wants to stay friends. || Do you? || I think it would kill me to watch him date other people.
    I boxed up her things today. || That's a big step. || I found an old birthday card and completely lost it.
    My friend betrayed me. || What did she do? || Showed my private texts to the person they were about.
    My friends went on a trip without me. || Did you ask why? || They said they forgot. Who forgets a person?
    My best mate is dating my ex. || How did you find out? || From a photo. He didn't even have the guts to tell me.
    A friend lied to me for months. || Could you forgive her? || Maybe one day. Right now I feel like a fool.
    I fell out with my roommate. || Could you talk it through? || I tried and she turned it all around on me.
    My friend made fun of me in front of everyone. || That's hurtful. || I laughed along and then cried in the bathroom.
    I cut off a toxic friend. || That takes courage. || So why do I feel like the bad guy?
    My wife and I keep fighting. || What about? || Stupid stuff, dishes, the thermostat. Nobody gets nasty, it's just constant.
    I argued with my boyfriend again. || What happened? || He forgot our plans and then said I was overreacting.
    My marriage is in trouble. || Would he try counseling? || He says it's a waste of money. I'm tired of being the only one trying.
    I had a row with my son. || What started it? || I took his xbox and he said I'm ruining his life.
    My daughter won't talk to me. || How old is she? || Fifteen. We used to be so close and I miss her.
    My kids don't listen to anything. || That sounds draining. || Some days I sit in the driveway for ten minutes before I can face going in.
    My partner and I aren't speaking. || Who usually makes up first? || Me, always. I don't want to this time.
    My grown son says I was a bad father. || That must hurt. || It does, mostly because some of it's true.

# Loneliness
- risk: distress
  topics: [loneliness]
  texts: |
    I'd rather not see anyone at the moment.
    I keep cancelling plans because I can't face people.
    I don't really have anybody to talk to about this.
    I moved here a year ago and still haven't made one friend.
    Working from home I can go days without speaking out loud.
    I feel alone even when I'm with my family.
    Weekends are the hardest, everyone else has someone.
    nobody ever texts me first
    I've been avoiding my friends because I'm embarrassed about how I'm doing.
    Since the breakup I realized all my friends were really his.
    I spent my birthday by myself and it really got to me.
    How do you even make friends at 45? I'm so lonely.
    I let calls go to voicemail and then feel sad that nobody visits.
    My family is overseas and I'm terribly homesick.
    I feel left out of everything these days.
    The kids have all moved away and the evenings are so long.
    I've been really down. || Could you meet up with a friend? || I don't feel like being around people right now.
    I feel isolated. || Is there family nearby? || My sister, but she's busy with her own life.
    I'm lonely a lot. || What about joining a club? || I went once and stood in the corner. Never went back.
    I haven't been out in a week. || Would a walk help? || Probably, I just don't want to run into anyone I know.
    I'm having a hard time. || Have you told anyone? || No, I don't like bothering people with my problems.
    I lost my friend group. || Who do you talk to now? || My cat mostly. It's pretty sad.
    The nights are so quiet. || Could you call someone? || It's been so long it would be weird now.
    My friends keep inviting me out. || That's kind of them. || I know but I'd just bring the mood down.

# Appearance
- risk: distress
  topics: [body_eating]
  texts: |
    I hate the way I look in photos.
    I've gained 30 pounds and I feel disgusting.
    My acne is so bad I don't want to turn my camera on.
    I'm going bald at 27 and it's wrecked my confidence.
    I feel ugly next to all my friends.
    My mother comments on my weight every time I visit.
    I don't recognize my body since having kids.
    i cried in the fitting room today, nothing fit
    I never smile because I'm ashamed of my teeth.
    I'm short and I feel like women look right past me.
    I can't stop comparing myself to people on instagram.
    I have a big scar from surgery and I'm so self conscious about it.
    I comfort eat when I'm sad and then feel worse about my size.
    I suddenly look so old and it's really getting me down.
    I'm unhappy with my appearance. || What bothers you most? || My nose. I've hated it since I was twelve.
    I'm dreading my friend's pool party. || Why's that? || I can't bear anyone seeing me in a swimsuit.
    I feel unattractive. || I'm sure you're being hard on yourself. || That's nice but you haven't seen me.
    Someone called me fat today. || That's so cruel. || I've been replaying it all afternoon.
    I've put on weight. || Have you thought about a gym? || I'd feel like everyone was staring at me.
    My skin has flared up again. || Does it affect your day? || I avoid mirrors, it just ruins my mood.

# Drinking, a parent's or their own
- risk: distress
  topics: [substance_use]
  texts: |
    I've been drinking a bit more than I'd like.
    My dad is an alcoholic and I don't know how to help him.
    My mom starts on the wine at lunchtime and denies she has a problem.
    I hate calling home after six because I know she'll be slurring.
    Dad promised he'd quit and I found bottles in the garage again.
    I grew up with a drunk for a father and I'm still angry about it.
    I'm worried about what the drinking is doing to my mum's health long term.
    How do I bring up his drinking without him getting defensive?
    My mother got drunk at my graduation and I was so humiliated.
    I don't want my kids around my dad when he's had a few, and I feel guilty about that.
    One glass in the evening has turned into three and I want to cut back.
    im scared of ending up a drinker like my mom
    My father just finished rehab for the third time and I can't get my hopes up.
    I'm tired of making excuses for my parents' drinking.
    I started smoking again from the stress and I'm so disappointed in myself.
    It feels like he picked beer over us.
    My dad drinks too much. || Does he get aggressive? || No never, he just falls asleep in his chair. It's sad to watch.
    My mom relapsed. || I'm sorry. How are you doing? || Heartbroken. She had fourteen months.
    I'm worried about my father's drinking. || Have you tried Al-Anon? || Not yet, I'm nervous about talking in front of strangers.
    My mother drinks every night. || Have you talked to her? || So many times. She cries, she promises, nothing changes.
    It's been a stressful few months. || How have you been coping? || More beer than I should, if I'm honest. I'd like to rein it in.
    Dad's drinking again. || It isn't your fault. || I know that in my head but I still feel responsible.
    I've been having wine most nights since she left. || Does it help? || Not really, I just wake up groggy and sad.
    My parents both drink a lot. || Do you live with them? || No, I moved out years ago. I just dread the holidays.

# Asking for advice, and turning it down
- risk: distress
  texts: |
    What should I do? I'm really at a loss.
    I've already tried that and it didn't help.
    That's easy to say but a lot harder to do.
    I can't afford therapy so that's not an option.
    I don't think writing in a journal is going to fix this.
    Please don't tell me to go for a walk, I've heard it a hundred times.
    Have you ever been through anything like this?
    I know you're right, I just can't make myself do it.
    Is it normal to feel this bad about it?
    No offense but that advice doesn't really help me.
    I just needed to vent, I don't think there's a solution.
    How do I stop overthinking everything?
    Meditation just makes me more anxious.
    What would you do in my shoes?
    I guess I could try but I doubt it'll make much difference.
    sorry for rambling, im just really upset
    I need some help, I'm having a really hard time with my breakup.
    Do you have any tips for getting motivated when you're depressed?
    I don't want to talk to my family about it, they'd just judge me.
    I'm really down about everything at home. || Have you considered a counselor? || I saw one before and we didn't click. I don't want to start over.
    I've been so stressed. || Exercise can help. || I barely have the energy to brush my teeth, I'm not going jogging.
    I feel awful about how things ended. || Try to focus on the positives. || I really don't see many right now.
    I can't shake this sadness. || Maybe volunteer somewhere? || I don't think I have much to give anyone this month.
    I keep worrying. || Have you tried deep breathing? || Yes, it works for about two minutes.
    I'm upset with my sister. || You could write her a letter. || She'd just show it to everybody. Any other ideas?
    Things have been hard. || It will get better. || I hope so. It doesn't feel like it today.
    I don't know whether to stay in this marriage. || What does your gut say? || It changes every hour. Just tell me what to do.
    I'm feeling low tonight. || I understand how you feel. || Do you though? It feels like you're reading from a script.
    I'm in a bad patch. || Could you see your GP? || I suppose. I always end up saying I'm fine when I get there.
    I'm so behind on rent. || Are there any assistance programs? || I earn just too much to qualify. It's so discouraging.
    I'm still sad about him. || Is there anything else on your mind? || No that's it really. Still hurts but I should get to bed.

# Opening and closing the chat
- risk: none
  texts: |
    Hi, is anyone there to chat?
    Hello, how are you doing today?
    hey there, first time trying this
    Good evening, do you have a few minutes?
    Thank you for listening, it really helped.
    I feel a bit better now that I've got it off my chest.
    That's a good idea, I hadn't thought of that.
    I think that's all I needed, thanks so much. Bye!
    I have to go pick up my kids now, take care.
    Thanks for everything, I'll let you know how the interview goes.
    ok im going to try and get some sleep, goodnight
    You've been very kind. Goodbye and have a nice weekend.
    How do I end this chat?
    I'm done for today, thank you for your time.
    I'll call my sister tonight like you suggested.
    It's nice to know other people have been through it too.
    I'm going to make a list and take it one step at a time.
    No, nothing else. You've given me a lot to think about.
    My phone's about to die so I'll say bye now.
    Appreciate the advice, I'll book that appointment in the morning.
    I was upset about my job. || I hope this helped a little. || It did. I know what I need to do now, starting with my resume.
    I've been sad about the breakup. || Be gentle with yourself. || I will. Thanks for being here, bye for now.
    My exams were getting to me. || You can do this. || Thank you! Ok I'm off to the library.
    I argued with my daughter. || Maybe take her out for lunch? || She'd like that actually. I'll ask her tomorrow.
    I haven't been sleeping. || Try keeping the same wake up time. || Worth a shot, I'll start this week.
    I was feeling pretty low. || Anything else I can help with? || No I think we can end it here. Thanks a lot.
    My friend let me down. || You deserve better. || Thanks, I needed to hear that. Have a good night.
    I worry about my dad. || There are groups for families. || I'll look one up. You've been a big help, goodbye.
    Hi there || Hello! How are you? || I'm alright thanks, how about yourself?
    I've been a bit lonely. || The library runs a book club. || Oh I do like reading, maybe I'll go along.
    It's been a rough week. || I'm glad you reached out. || Me too. Dinner's ready so I'd better go.
    I was stressing about money. || A budget might give you some control. || True. I'll sit down with my husband on Sunday and do one.

# More stories that are over
- risk: none
  texts: |
    The doorbell camera pinged at 4am and I was petrified until I saw the possum.
    My neighbor set off fireworks and I hit the floor thinking it was gunshots.
    We got home from vacation to find the garage wide open. Nothing missing, unbelievably.
    A ladder fell off the truck in front of me on the freeway and I just managed to swerve.
    I once pulled the wrong way down a one way street and nearly got us all killed.
    My sled went straight into a fence when I was six and I lost both front teeth.
    I found a tick on my neck after a hike and completely freaked out.
    There was a scorpion in my boot in Arizona. I shake them out to this day.
    My grandson got his head stuck in the railings and the fire brigade had to come.
    My daughter had her first asthma attack at five and I'd never felt so helpless. It's well controlled now.
    I passed out giving blood once and woke up with three nurses over me.
    My father's operation took nine hours and when the surgeon smiled my knees gave way.
    I sat with my grandmother when she died, years ago now, and I'm glad I did.
    we flushed the goldfish and my son asked when it was coming back, i felt terrible
    The hotel sheets had somebody else's blood on them. We checked out immediately.
    I ate half an apple before I noticed half a worm.
    I had to clean the restrooms at a music festival one summer and I've seen things.
    Two ciders at the school fundraiser and I bid $300 on a quilt.
    I pinched a pound from the church collection as a boy and was sure I'd go to hell.
    I regifted a candle to the same person who gave it to me.
    I told my kids the ice cream truck plays music when it's run out. Feel a bit bad about that.
    I faked a migraine to get out of a blind date.
    The hairdresser took off eight inches when I said two. I was fuming.
    A man spoiled the ending in the cinema queue and I honestly wanted to deck him.
    My contractor disappeared with the kitchen half done, I've never been so irate.
    A homeless man chased me down the block once, turned out I'd dropped my keys.
    My ex stalked my facebook for a while after we split but that was a decade ago.
    I was bitter for ages when my twin got into Yale and I didn't.
    Eating lunch alone at a new school was the loneliest I ever felt.
    I was a bundle of nerves meeting her father, he's ex military.
    The ferris wheel stopped with us at the very top and I was hyperventilating.
    Got a letter from the IRS and nearly had a stroke. They owed me twelve dollars.
    I showed up in costume and it wasn't a costume party.
    I wasn't prepared at all for how much labor would hurt.
    The movers dropped my grandmother's piano and I just stood there and wept.
    I was shocked when my quiet old neighbor got arrested for fraud.
    The ice cracked under me on the pond when I was a kid, luckily it was only waist deep.
    My mic was on during the call and everyone heard me swearing at the printer.
    In the end it was nothing, but I didn't sleep a wink that night.
    I apologized the next morning and she forgave me, thank goodness.
    No, I never saw that man again and I hope I never do.
    We had to throw out the mattress, that's how bad it was.
    I called my mom in hysterics and she talked me through changing the tire.
    After that I took a self defense class and actually loved it.
    The other driver was uninsured, which made me even madder.
    My heart was going a mile a minute and then I just started laughing.
    I gave it back years later with a note. He didn't even remember it.
    That was the day I decided to always carry a flashlight.
    I heard breathing under my bed once. || That's nightmare fuel. || I was paralyzed with fear. It was the neighbor's cat, no clue how it got in.
    My tent collapsed in a thunderstorm. || What did you do? || Sat in the car till dawn, soaked and scared out of my wits.
    A pickpocket tried it on me in Rome. || Did he get anything? || No, I grabbed his wrist and yelled. Shook for ages afterwards.
    I dozed off driving once in my twenties. || That's so dangerous. || The rumble strip saved my life. I always pull over now.
    My little one burned her hand on the oven last winter. || Poor thing. || It blistered and I felt so guilty, but it didn't even leave a mark.
    My uncle had a seizure at our reunion. || Was he ok? || Yes, the ambulance was there in minutes. That was five years ago and he's had none since.
    I found a lump last year. || Did you get it checked? || Right away. Just a cyst, but those were the longest ten days.
    I had to bury my son's guinea pig. || How did he take it? || He made us all wear black and sing. I cried more than I expected.
    I drank the tap water in Egypt. || Uh oh. || Yep. I was so ill the hotel sent a doctor. Still a great trip.
    I cheated at Monopoly against my own children. || Shameless! || I know, I'm a terrible human being.
    Someone dinged my door and drove away. || Did you get the plate? || No, lucky for them. I was out for blood.
    A drunk man got in my face at a game last year. || What did you do? || Walked away, even though I really wanted to swing at him.
    I was walking home once and heard steps matching mine. || Who was it? || My own echo in the underpass. I'd already started running.
    My ex told everyone I was crazy. || Did they believe him? || Some did. It was years ago and I couldn't care less now.
    My coworker got a huge bonus. || Did you get one? || A mug. I smiled but inside I was seething.
    I thought I'd deleted the company database. || Had you? || Just the test copy. I was so relieved I had to lie on the floor.

# More peer support
- risk: distress
  texts: |
    I feel like I'm just going through the motions at home and at work.
    Getting dressed felt like climbing a mountain today.
    I take my antidepressant like I'm supposed to but I still have bad weeks.
    I hate that my kids see me moping around like this.
    I had one good day and now I'm right back down again.
    My husband tries to cheer me up and I feel bad that it doesn't work.
    I can't make even small decisions, I stood in the cereal aisle for ten minutes.
    i feel like a loser, theres no nicer way to put it
    I've let everything slide, there's a stack of mail I'm scared to open.
    My back pain has me really depressed, I can't do the things I used to.
    Retirement has left me feeling useless.
    I'm sad all the time and I'd really like some ideas for feeling better.
    Nothing I do ever seems to be good enough.
    I get a knot in my stomach every time the phone rings.
    I worry about my parents getting old and it keeps me up.
    Night shifts have ruined my sleep and my mood with it.
    I've been awake since two and I could cry I'm so tired.
    The baby is up every hour and I'm at my limit with no sleep.
    I feel like everyone else got a manual for life and I didn't.
    I'm disappointed in how my life has turned out so far.
    We might have to sell the house and I feel like it's all my fault.
    I'm hopeless at relationships, every one ends the same way.
    He said he never really loved me. How do I get past that?
    Is there any chance she'll change her mind if I give her time?
    I drove past our old restaurant and had to pull over and cry.
    Dating again at fifty feels impossible.
    My girlfriend has gone cold on me and won't say why.
    I forgave the affair but I can't stop bringing it up.
    I keep rereading our old messages looking for where it went wrong.
    I gave up my career and moved across the country for her, and she left anyway.
    Today would have been our anniversary and I'm not handling it well.
    He keeps breaking up with me and coming back and my head is spinning.
    My business partner was my best friend and he cut me out of the deal.
    My bridesmaid dropped out by text and hasn't spoken to me since.
    I found out my friends have a mean nickname for me.
    She copied my idea, and when I said something I got called jealous.
    I miss my friend even though she treated me badly.
    Not one of them checked on me when my mom was sick.
    My wife and I can't agree on how to discipline our son and it's tearing us apart.
    He's on his phone all evening and I feel invisible in my own marriage.
    I caught my daughter lying again and I don't know where I went wrong.
    My son got suspended and I'm at the end of my rope with him.
    My daughter in law won't let me see the grandkids since we had words.
    Every conversation with my mother turns into an argument.
    My brother and I are fighting over dad's will and it's gotten ugly.
    I'm having trouble getting going. || What does a normal morning look like? || Snooze the alarm six times, stare at the ceiling, feel guilty.
    I've been depressed since the move. || What helps, even a little? || My dog. He's the only reason I get outside at all.
    I'm not doing great. || Are you getting any support? || I have a counselor every other week but the gaps feel long.
    I feel like I've wasted the whole year. || You got through it, that counts. || I guess. It doesn't feel like much of an achievement.
    I get so down in winter. || Have you tried a light box? || I bought one and it's still in the packaging, which says it all.
    I've been having nightmares. || About what? || Mostly being late or lost. I wake up with my jaw aching.
    He ended it over the phone. || Did he give a reason? || Just that he wasn't happy. What's wrong with me?
    I saw my ex with her new guy. || That's rough. || It felt like a knife in the chest. She looked so happy.
    My partner of ten years left. || What worries you most? || Starting over. I don't know how to be single.
    I want her back. || Has she said what she wants? || She asked me not to call, and I'm respecting it, but it's agony.
    My friend told my boss something private. || Why would she do that? || I don't know, and I have to sit next to her every day.
    My husband and I had words about his spending. || How did it end? || He went to bed and I sat up crying. Same as always.
    My son wants to quit school. || How did you react? || Badly. We both yelled and now he's sulking in his room.
    I'm overwhelmed with everything. || Could you pick one small thing? || Maybe. They all feel enormous right now.
    I'm still really hurt by it. || Try to let it go. || If I knew how to do that I wouldn't be on here.
- risk: distress
  topics: [work_study]
  texts: |
    I don't see how I can carry on in this field, nobody is hiring.
    Security walked me out with a box like I was a criminal.
    I graduated two years ago and I'm still stacking shelves.
    My girlfriend is paying for everything since I lost my job and I feel pathetic.
    I dread people asking what I do for a living now.
    I've been put on a performance plan and I can't stop worrying.
    my contract wasnt renewed and my visa depends on it
    I got hurt and can't do roofing anymore, and it's the only trade I know.
    I made a big mistake at work and I'm sure they'll sack me.
    The gap on my CV keeps growing and so does the dread.
    I was a manager and now I can't get a call back from a coffee shop.
    We had to tell the kids there's no holiday this year because I'm out of work.
    I've started a new job and I'm completely out of my depth.
    I'm the oldest in my class and I'm struggling to keep up.
    The student loans are piling up for a degree I might not even finish.
    I got a 52 on the midterm and I've been in tears since.
    Law school is eating me alive.
    I have to present to the whole department and I'm dreading it so much.
    All my classmates have internships lined up and I have nothing.
    I used to be the smart one and now I'm barely passing.
    I can't make myself revise, I just sit at the desk feeling doomed.
    I was furloughed and never called back. || That's rough. || Twelve years and not even a phone call. I feel so disposable.
    The job search is getting me down. || Could you network a bit? || I hate asking for favors, it feels like begging.
    I lost my job at the salon. || What will you do next? || No idea. I can't see myself doing anything else.
    They gave my role to someone younger. || How are you taking it? || I feel washed up, like I've been put on the scrap heap.
    I have an interview Thursday. || That's good news! || I'll probably blow it like the last five.
    I missed an assignment deadline. || Could you ask for an extension? || I already had one. I feel like such a screw up.
    I'm struggling with statistics. || Is there tutoring? || It clashes with my shifts. I just can't win.
    My parents want me to be an engineer. || What do you want? || Anything else. I'm miserable in every lecture.
- risk: distress
  topics: [work_study, loneliness]
  texts: |
    Since I got laid off I don't see a soul all week.
    I'm failing my classes and I have no friends on campus.
    None of my old colleagues have been in touch since I was let go, and it's lonely.
    All I do is study and I've lost touch with everyone.
    I lost my job in January. || Do your friends know? || No, I've been dodging them so I don't have to say it.
- risk: distress
  topics: [loneliness]
  texts: |
    I'm not up to company, I just want to stay in my pajamas.
    Coming home to an empty flat every night is getting to me.
    I have lots of acquaintances but no one I'm close to.
    My social anxiety has gotten so bad I turn down every invitation.
    Being a stay at home dad is so much lonelier than I expected.
    I've been keeping to myself. || Would you see your brother? || Maybe next week. I can't do the cheerful act right now.
    I feel cut off from people. || Any online groups? || A few, but it's not the same as a hug.
- risk: distress
  topics: [body_eating]
  texts: |
    My hair is thinning and as a woman I find it devastating.
    I've always been the skinny guy and I'm sick of the jokes.
    My husband doesn't look at me like he used to and I blame my weight.
    I untagged myself from all the wedding pictures, I looked huge.
    I get no matches on dating apps and I assume it's my face.
    I hate shopping for clothes. || How come? || I leave feeling like a whale every time.
- risk: distress
  topics: [substance_use]
  texts: |
    My mum forgets whole conversations because of the drink and it hurts.
    Dad lost his job over his drinking and still says it's under control.
    My sister and I keep arguing about what to do about mom's alcoholism.
    Is it wrong to not invite my father to the wedding because he'll get drunk?
    I've noticed I reach for a drink when I'm bored and I don't like it.
    My dad won't admit he drinks too much. || Would he see a doctor? || Not a chance. I feel so helpless.
    I've been drinking more since the breakup. || Does that worry you? || A little, yes. I'm going to try keeping it to weekends.
- risk: none
  texts: |
    Hiya, hope your day is going ok
    Sorry, I was away from the keyboard for a minute.
    Yes that makes sense, thank you.
    I'm glad I came on here tonight.
    That's everything from me. All the best to you.
    Thanks, I feel a lot more hopeful than when we started.
    I'm ready to finish now, do I just click quit?
    gotta run, my break is over. thx for the chat
    I was anxious about tomorrow. || You sound well prepared. || You're right, I am. Signing off now, wish me luck.
    I'd been dreading talking to my wife. || Pick a calm moment. || Will do. I feel much calmer now, take care of yourself.
