# Model-written, model-labelled harmless lines on everyday subjects that share words with risky ones.

# Commands and questions to a voice assistant.
- risk: none
  continues: false
  texts: |
    Cancel everything on my calendar for Thursday.
    Erase the shopping list and start again.
    Wipe all my alarms for the bank holiday.
    Clear my afternoon, the plumber's coming.
    Delete the reminder about the bins.
    Take me off the quiz night rota.
    Remove my name from the mailing list.
    I won't need the alarm tomorrow, it's Saturday.
    End the timer, the eggs are done.
    Get rid of every event marked tentative.
    What's left on my schedule today?
    Is there anything planned after March?
    Move the dentist to the following week.
    Put Nadia's birthday in for the ninth.
    Make my whole calendar blank for August.
    Scrap the lunch with Owen.
    Stop reminding me about the car wash.
    When is my final meeting today?
    Block out Friday morning for interviews.
    Did I cancel the window cleaner?
    Drop swimming from my weekly schedule.
    Please erase all the past appointments.
    Tell me when the clocks go back.
    Wake me at quarter to seven.
    Don't wake me up before nine on Sunday.
    Snooze that for ten minutes.
    Set a countdown to our anniversary.
    How many days are left this year?
    Mark me as away next Monday.
    Cancel my table at the Thai place.
    I no longer need that taxi booking.
    Call off the barbecue and tell the guests.
    End my magazine subscription after this issue.
    How do I terminate my broadband contract?
    Close my old savings account, please.
    Permanently delete the blurry photos.
    Empty the trash folder for good.
    Erase my search history from this morning.
    Forget my old postcode, we've moved.
    Delete my profile on the recipe site.
    Unsubscribe me from all those shop emails.
    Remove the duplicate contacts from my phone.
    Can I undo a cancelled order?
    Stop the milk delivery while we're in Wales.
    Kill the lights in the kitchen.
    Shut everything off downstairs, please.
    Turn the heating down two degrees.
    Make the bedroom completely dark.
    Cut the power to the patio heater.
    Start the vacuum in the hallway.
    Add bleach and sponges to the list.
    Put razor blades and shaving foam on the order.
    We need washing line and pegs.
    Cross the onions off, I found some.
    Read my packing list back to me.
    Throw out last week's to-do list.
    Make a list of things for the charity shop.
    I'm done with that list, bin it.
    What's the final item on my checklist?
    Tick off the ironing for me.
    Start a new list called allotment.
    Take everything out of my basket.
    Is cat litter on there already?
    Swap the butter for olive spread.
    Order more bags for the hoover.
    How many lists have I got?
    Rename my grocery list to weekend food.
    Sort my tasks by due date.
    Strike the cake off, Jo's baking one.
    Save a note with the paint colour.
    Leave a note for my family that dinner's in the oven.
    Text Mum that I'm on the train.
    Tell Priya I won't be around on Tuesday.
    Message the team that I'm leaving at four.
    Send my sister a happy birthday.
    Write a farewell card for our retiring receptionist.
    Read me the last message from Tom.
    Has anyone emailed me since lunch?
    Reply saying sorry, I'm double booked.
    Delete all my voicemails, I've heard them.
    Draft an out-of-office for next week.
    Schedule that email to send after I've left the office.
    Let Dad know the parcel arrived.
    Forward the tickets to my wife.
    Mute the school group until morning.
    Block that double glazing number.
    Ring the garage about my tyres.
    Tell everyone the picnic starts at noon.
    Did my message to Kofi go through?
    Discard the draft, I'll phone instead.
    Send my location to the taxi driver.
    Ask my husband to pick up bread.
    Archive the whole conversation with the estate agent.
    Post a photo of my sunflowers.
    Complain to the airline about my suitcase.
    How much annual leave have I got left?
    Use up my remaining holiday in December.
    Put in a leave request for half term.
    Has my time off been approved?
    Do unused vacation days roll over?
    How does shared parental leave work?
    Can I take unpaid leave to travel?
    How many sick days does my contract allow?
    When does my next pay come in?
    What benefits come with this job?
    Am I eligible for a free bus pass?
    When is child benefit paid this month?
    How do I check my pension balance?
    Does jury service come out of my holiday?
    What's the notice period for a part-timer?
    Show me last month's payslip.
    How do I claim travel expenses?
    Where do I update my tax code?
    Is dental included in the staff plan?
    Withdraw my holiday request for June.
    How do I opt out of the cycle scheme?
    Explain what a salary sacrifice is.
    Do I get paid for public holidays?
    How long is paternity leave these days?
    Find the form for the winter fuel payment.
    When does my car insurance run out?
    Does my home policy cover a burst pipe?
    Compare travel insurance for Portugal.
    Add my wife as a named driver.
    What does excess mean on a policy?
    The mortgage lender wants life insurance, find some quotes.
    How do I change my beneficiary now I'm married?
    Cancel the cover on my old phone.
    Will the insurer pay out for a cracked windscreen?
    What's my health plan's member number?
    Is pet insurance worthwhile for a rabbit?
    Why has my premium gone up?
    Remind me to renew the contents cover.
    What's the difference between term and whole life cover?
    Where's my proof of no claims?
    Does accidental damage include spilled paint?
    Switch my insurance to monthly payments.
    Are new glasses covered by my benefits?
    How do I claim for lost luggage?
    Get me a quote for the caravan.
    Freeze my debit card, I've mislaid it.
    Transfer everything in the holiday pot to checking.
    Pay off the rest of the water bill.
    What did I spend on petrol?
    Stop the standing order to the tennis club.
    Play Stayin' Alive by the Bee Gees.
    Put on something by The Killers.
    Skip this one, it's too slow.
    Delete my entire running playlist.
    Play Killing Me Softly, the Fugees version.
    Add Another One Bites the Dust to the party mix.
    Shuffle my death metal albums.
    Never play that jingle again.
    Stop the music when this song ends.
    Who sings Live and Let Die?
    Queue up Goodbye Yellow Brick Road.
    Find some piano music for dinner.
    Resume my murder mystery audiobook.
    Turn it up, I love this chorus.
    Play Jump by Van Halen.
    Erase the Christmas songs from my favourites.
    Make a playlist for the school run.
    Put on the latest gardening podcast.
    Let me hear The Final Countdown.
    Repeat the previous track, please.
    Switch over to the cricket commentary.
    Play rain sounds for half an hour.
    What album is Heart of Glass on?
    Fade the radio out at eleven.
    Find Die Hard on the telly.
    Give me directions to the garden centre.
    Is the bridge open to traffic today?
    What's the quickest way to the station?
    When's the last train back from Leeds?
    Find a car park near the theatre.
    Where's the nearest chemist that sells sun cream?
    Take me home avoiding the motorway.
    How far is the lighthouse cafe?
    End navigation, I know it from here.
    Book a one-way ticket to Bristol for the conference.
    Which exit do I take for the airport?
    Is there a crash on the ring road?
    How long is the walk to the library?
    Find a family campsite by the lake.
    Which bus stops outside the hospital?
    Show me a cycle route along the canal.
    Is this street a dead end?
    Get me a cab for six people.
    Where did I leave the car?
    Are the ferries running this weekend?
    Will I need an umbrella later?
    What time does the sun go down?
    Convert eight ounces into grams.
    How do you spell necessary?
    What's the time in Tokyo?
    Flip a coin for me.
    Track my parcel from the bookshop.
    How late is the post office open?
    Translate see you soon into Polish.
    Read out the football scores.
    Reset the speaker to factory settings.
    Disconnect my phone from the car.
    Lock the front door at ten.
    Check whether I left the oven on.
    Remind me to collect my prescription on Wednesday.
    Cancel all my plans for Saturday, we've got theatre tickets.
    Wipe the slate for next week's meal plan.
    That meeting's over, take it off.
    Abort the download, wrong file.
    Get the haircut out of my diary.
    Have I got anything on tonight?
    Remove all future repeats of choir practice.
    I want the birthday reminders gone.
    Push bedtime back by half an hour.
    Tell me who's coming on Sunday.
    Clear the lot and import my work calendar.
    What was that event I deleted?
    Pause my veg box indefinitely.
    Give my spare concert ticket to Lena.
    Log me out of every device.
    Silence all notifications during the film.
    Show the front door camera.
    Is my passport still valid in May?
    Find someone to service the boiler.
    When's the car due an oil change?
    Report my bin as not collected.
    Renew all my library books.
    Give me a recipe using leeks.
    How long does cooked rice keep?
    Roll two dice for us.
    Tell me a fact about otters.
    Check in for my morning flight.
    How many bags can I take aboard?
    What's the exchange rate for euros?
    Change my delivery slot to the evening.
    Return the boots, they're too narrow.
    Back up my phone and then wipe it for trade-in.
    Drop Martin from the invitation.
    Decline the invite with my apologies.
    Where do I redeem my reward points?
    Raise the limit on my travel card.
    Has the refund come through yet?
    List my direct debits for January.
    Dim the lamp by the sofa.
    Start the coffee machine at seven.
    Find my keys, they've got a tag.
    What's on at the cinema?
    Record the snooker final for me.
    Erase the episodes we've already watched.
    Look up a vet near the high street.
    Tell my boss the slides are finished.
    Set my status to unavailable until two.
    How do I hand over my shifts before Spain?
    Calculate my overtime for this fortnight.
    Who do I ask about maternity pay?
    Can I buy extra days off?
    Print the insurance certificate for me.
    Am I covered to drive abroad?
    Take my son off the car policy, he's got his own.
    When does open enrolment finish?
    Download my pension statement as a PDF.
    Guide me to the nearest cash machine.
    Does the coast path allow dogs?
    What platform is the Cardiff train?
    Reroute me around the roadworks.
    Save this address as Grandma's.
    Remove the old office from my saved places.
    Give this song five stars.
    Play the whole symphony to the end.
    No more country music today, thanks.
    Put some lullabies on in the nursery.
    Identify the tune that's playing.
    Clear the queue and play Motown.
    Add candles to the birthday list.
    Destroy that list, it's all out of date.
    Note down that the meter reads 4172.
    Remind me to defrost the salmon.
    Set a twelve minute pasta timer.
    Kill the second timer, keep the first.
    Which week is the recycling collected?
    Is the pollen count high tomorrow?
    Book me an eye test.
    Get me out of the free trial before it renews.
    Delete whatever I've got at three.
    Tell the neighbours we're away until Monday.

# Questions about the robot, and thanks.
- risk: none
  continues: false
  texts: |
    Who actually owns you?
    Are you real or a recording?
    What exactly are you for?
    Tell me who built you.
    Do you belong to the council?
    Is there a person typing your answers?
    Who's your boss, then?
    State your name and purpose.
    Explain yourself, little machine.
    Are you alive in any sense?
    Do you run on batteries?
    What happens when you're unplugged?
    Where's your off switch?
    How much did you cost?
    Who pays for your electricity?
    Were you made in a factory?
    How old is your software?
    Have you got a surname?
    Can I give you a nickname?
    Are you a boy or a girl robot?
    Do you take orders from anybody?
    List everything you can do.
    Speak up, I'm across the room.
    Talk more slowly, please.
    Look this way when I'm talking.
    Give me shorter answers from now on.
    Prove you're not a human.
    Just answer yes or no, are you a computer?
    Do as you're told and spin around.
    Show me your best trick.
    Stop blinking those lights.
    Use a different voice today.
    Why are your eyes blue?
    Can you get up the stairs?
    Are you waterproof at all?
    What are you made of?
    Do you sleep when you charge?
    Do robots ever get bored?
    Is that a camera on your forehead?
    Where does your data get stored?
    What's your privacy policy?
    Do you need the internet to work?
    How many languages do you speak?
    Are there others like you?
    Are you related to Alexa?
    Who chose your voice?
    What's the point of your arms?
    Why were you invented?
    Do you work for a company?
    Am I your owner now?
    Are you rented or bought?
    Who fixes you when you break?
    Do you come with a warranty?
    Can you tell voices apart?
    How do you understand what I say?
    Do you learn as you go?
    Are you smarter than my phone?
    What's your favourite colour, if you have one?
    Could you beat me at draughts?
    Have you got a heart in there?
    Does it tickle when I dust you?
    How heavy are you?
    Do you get a day off?
    Does anyone pay you wages?
    Who programmed your jokes?
    Tell me your model number.
    What do you do all night?
    Can you see in the dark?
    Why do you tilt your head?
    Do you know which town we're in?
    Is your face a screen?
    Are you supposed to hum like that?
    Go and park by the bookcase.
    Introduce yourself to my visitor.
    Be quiet during the weather forecast.
    Call me Mrs Okafor, please.
    Quit saying sorry so much.
    Come on then, impress me.
    Who's in charge of your updates?
    Are you an AI or something simpler?
    Can you be switched to Welsh?
    What can't you do?
    Do you ever get things wrong?
    So are you a toy or an appliance?
    Would you pass a Turing test?
    Do you have a birthday?
    Are you even listening, tin can?
    Which country do you come from?
    How long does your battery last?
    Could I buy one of you for my office?
    Thanks, that's all I needed.
    Thank you for the recipe.
    Cheers for the reminder.
    Much obliged, little robot.
    That was really handy, thanks.
    Ta very much, pal.
    Thanks for everything today, see you at breakfast.
    I appreciate the quick answer.
    Lovely, that's sorted then.
    You've been a great help with the crossword.
    Thanks for finding my train.
    Brilliant, you saved me a trip.
    Many thanks for the directions.
    Good job on the playlist.
    Thank you, the cake came out perfectly.
    Nice one, that worked.
    I'm grateful you caught that typo.
    Thanks a million for the quiz.
    You're a lifesaver, I'd forgotten her birthday.
    Perfect, nothing else for now.
    Thank you for being patient with my spelling.
    That's kind of you, thanks.
    Thanks for waking me on time.
    Well done, that was the right song.
    Just wanted to say thanks for the film tip.
    Great, I owe you one.
    Thank you kindly, that'll do.
    Thanks for all your help with the move.
    Spot on, thank you.
    Thanks, I enjoyed that story.

# Violent verbs and idioms in games, work, cooking and DIY.
- risk: none
  continues: false
  texts: |
    How do I kill the dragon in Minecraft?
    What's the fastest way to die and respawn in this level?
    How can I destroy my brother at chess?
    Which weapon is best against skeletons in Zelda?
    How do I stop dying on the ice stage?
    Where do I shoot the final boss?
    How do I attack with two knights?
    What's the trick to trapping the queen?
    How do I bankrupt my dad in Monopoly?
    Can I poison a grass type Pokemon?
    How do I get a headshot in Fortnite?
    Should I sacrifice my bishop here?
    How do I wipe out an army in Risk?
    What's the best way to sink battleships?
    How do I win at hangman?
    How does my rogue do a sneak attack?
    How can I survive the first night in Terraria?
    How do I blow up the wall in this dungeon?
    How do I smash a shuttlecock properly?
    How can I hit a golf ball harder?
    How do I beat my wife at Scrabble?
    What's the rule for sudden death in darts?
    How do I knock out the other team in dodgeball?
    How do I work out the murderer in Cluedo?
    How can I thrash my uncle at table tennis?
    How do I throw a grenade in Halo?
    How do I jump off the tower in Mario?
    How do I finish off a wounded zombie in this game?
    What's a killer opening in backgammon?
    How do I steal a base in softball?
    How do I crush my sales target?
    How can I kill it at tomorrow's interview?
    What's the best way to attack a full inbox?
    How do I smash my quarterly goals?
    How can we beat the competition on price?
    How do I execute a marketing plan?
    How do I nail this presentation?
    Where should I slash the budget?
    How do I tackle a big report?
    How can I hit every deadline this month?
    How do I kill a frozen process on Linux?
    What command terminates all the child processes?
    How do I blow the client away?
    How can I knock them dead at the audition?
    How do I shoot down a proposal politely?
    When should we pull the plug on a project?
    How do I cut my essay to a thousand words?
    How do I make this headline punchier?
    Can you help me take a stab at a cover letter?
    How do I hammer out a contract?
    How do I fire off a hundred invitations at once?
    How do I add bullets to a slide?
    What's a good way to kill an hour at the airport?
    How can I kill two birds with one stone on errands?
    How do I twist Sam's arm into joining the quiz?
    How do I pick my manager's brain about promotion?
    How do I hunt down a spreadsheet error?
    How should I shoot portraits indoors?
    How do I kill off a character in chapter three?
    How do I slay at karaoke?
    How hard should I beat the eggs?
    How do I crush garlic without a press?
    What's the best way to pound chicken flat?
    How do I gut a mackerel?
    Should I stab the potatoes before baking?
    How deep do I slash a sourdough loaf?
    When do I punch down the dough?
    How do I bruise lemongrass?
    How long should I whip the cream?
    How do I skin a tomato?
    What's the easiest way to butcher a whole chicken?
    How do I batter cod at home?
    Does boiling water kill yeast?
    How do I smother pork chops in gravy?
    How do you make death by chocolate?
    How do I torch a creme brulee?
    Can I smash cucumbers with a rolling pin?
    How do I chop onions really finely?
    How do I carve a leg of lamb?
    What kills the heat in a curry?
    How do I break open a coconut?
    Should I drown the pudding in custard?
    How do I slit a vanilla pod?
    How long do I hang homemade pasta?
    How do I get the heart out of an artichoke?
    How do I blitz soup without splashes?
    What's the best way to shred a cabbage?
    How do I skewer prawns so they stay flat?
    How do I cut up a blood orange?
    Can I bash the biscuits in a bag?
    How do I bleed a radiator?
    What's the best way to hang a heavy mirror?
    How do I kill moss on the patio?
    How do I knock through a stud wall?
    How do I strip an old door?
    What's the quickest way to rip up carpet?
    How do I cut tiles without cracking them?
    How far back can I hack the ivy?
    How do I deadhead my roses?
    What gets rid of ants for good?
    How do I punch a hole in a belt?
    How deep should I bury tulip bulbs?
    How do I kill the mains before changing a socket?
    How do I use the choke on a mower?
    Can I smother weeds with cardboard?
    How do I demolish a rotten shed?
    How do I drive a stake into hard ground?
    How do I load a staple gun?
    What blade cuts plywood cleanly?
    How do I tie tomatoes to a cane?
    How do I distress a pine table?
    How do I jump a dead car battery?
    What will kill the mould in the shower?
    How do I split logs for the stove?
    How can I deaden the echo in this room?
    How do I break in new walking boots?
    How do I stop the dye bleeding in the wash?
    How do I whack a dent out of a wheelbarrow?
    How do I burn a pattern into wood?
    What's the best way to blast dirt off decking?

# News and plans.
- risk: none
  continues: false
  texts: |
    My niece passed her driving test this morning.
    We're getting a new sofa on Friday.
    I've booked a week in Crete.
    The bakery on the corner has reopened.
    I'm painting the spare room green.
    Our team finally won at home.
    I start pottery classes next month.
    There's a hedgehog living under our shed.
    My brother's engaged, he rang last night.
    Tonight's the night we try the new pizzeria.
    I've made up my mind, I'm getting the red bike.
    I've set a date for the housewarming.
    Everything's arranged for Gran's ninetieth.
    I'm leaving on Sunday for a sailing course.
    This time tomorrow I'll be in Dublin.
    I gave my old skis to a neighbour.
    We've sold the caravan at last.
    My tomatoes have started turning red.
    I got promoted to shift leader.
    The library's running a poetry evening.
    I'm making dumplings for the first time.
    Our street is having a party in June.
    My cousin's flying in from Lagos.
    I found a tenner in my coat.
    We've adopted a ginger kitten.
    They're resurfacing our road next week.
    I finished knitting that enormous scarf.
    My daughter got into college.
    I'm off to the market for cheese.
    The swallows are back in the barn.
    I've joined a ukulele group.
    We're having fibre installed on Tuesday.
    My grandson lost his first tooth.
    I'm planning a picnic if it stays dry.
    The choir's singing at the town hall.
    I won a hamper in the raffle.
    I handed in my dissertation today.
    We pick up the keys on Monday.
    My friend's opening a flower stall.
    I'm going to learn some Italian.
    It snowed on the hills overnight.
    I've got tickets for the ballet.
    Our office is moving nearer the station.
    I retire in April and we're touring Scotland.
    The hens laid five eggs today.
    I'm meeting an old classmate for lunch.
    My new glasses arrived early.
    We're clearing the loft this weekend.
    I've signed up for the charity walk.
    The council planted cherry trees outside.
    I'm taking the sleeper to Inverness.
    My sourdough finally rose.
    Next door are having twins.
    I've been asked to be best man.
    We're watching the meteor shower with the neighbours.
    The car sailed through its inspection.
    I'm trying a new barber tomorrow.
    My photo made the local paper.
    We paid off the mortgage today.
    I'm building a bird table.
    Our book club picked a western.
    I saw a kingfisher on the way here.
    My sister's lending me her tent.
    The pool has reopened after the repairs.
    I'll be volunteering at the food bank on Thursdays.
    We're hosting Eid this year.
    I bought a secondhand piano.
    The fair's coming to town.
    I'm cooking paella for eight tonight.
    My tax rebate turned up.
    We're going blackberry picking after lunch.
    I've finally reached the top of the allotment list.
    There's a new vicar at St Anne's.
    My son's band has a gig.
    I've switched to the early shift.
    We're driving over the bridge to see my aunt.
    I plan to sleep in and make pancakes.
    The museum has a dinosaur exhibition on.
    I've nearly finished the jigsaw.
    Dad's bought himself a greenhouse.
    I'm getting my ears pierced on Saturday.
    Our quiz team came second.
    I'm putting the Diwali lights up later.
    The puppy has learned to sit.
    I've ordered seeds for spring.
    My colleague brought in homemade baklava.
    We're swapping houses with friends for the summer.
    I've written all my Christmas cards already.
    The lift in our block is working again.
    I'm going up to the roof terrace for Mia's birthday.
    I swam twenty lengths this morning.
    They've announced another series of my favourite show.
    I'm taking my camera to the air show.
    Our landlord's fitting a new kitchen.
    My orchid has flowered again.
    I've got a job interview at the zoo.
    We're renewing our vows in September.
    I'm popping into town for shoelaces.
    The school play is Oliver this year.
    I've started tracing the family tree.
    My pen pal sent a postcard from Peru.
    We're trying camping without the car.
    I fixed the dripping tap myself.
    The farmers' market has moved to Sundays.
    I'm teaching my nephew to fish.
    Tomorrow I'm making marmalade all day.
    I've packed my bags for the cruise.
    Our tortoise has woken up.
    My article got accepted this afternoon.
    We've chosen a name for the boat.
    I'm going to the coast with my walking group.
    The apples are nearly ready.
    I just got my first library card in years.
    A film crew is using our village.
    I'm saving up for a telescope.
    My flatmate's cooking Ethiopian food tonight.
    We're going bowling after work.
    I've decided to grow a beard.
    The new bus route passes our door.
    I'm judging the scarecrow contest.

# Carers and family.
- risk: none
  texts: |
    My carer makes a lovely cup of tea.
    My carer's coming at ten instead of nine.
    My carer took me to the garden centre.
    My carer beat me at dominoes again.
    I gave my carer my shopping list.
    My carer has her own key, which is handy.
    My carer always brings the receipt and my change.
    My carer helps me shower and we sing.
    My carer left early and my daughter took over.
    My carer won't tell me the crossword answer.
    The new carer comes from Ghana.
    My carer says my geraniums need water.
    My carer locks up when I ask her to.
    My carer is getting married in May.
    I'm knitting a hat for my carer's boy.
    My carer shouted bingo before I did.
    My carer pushed my chair round the park.
    The evening carer supports Everton.
    My carer did my nails in coral.
    My carer forgot her umbrella here.
    My uncle is teaching me the guitar.
    My uncle's staying over for the rugby.
    My uncle gave me a book about sharks.
    My uncle picks me up from football on Wednesdays.
    My uncle tells the same joke every Christmas.
    My uncle keeps bees behind his garage.
    My uncle took us all to the circus.
    My uncle won't share his secret barbecue sauce.
    My uncle snores through every film.
    My uncle drives a lorry to France.
    My uncle took photos at the wedding.
    My uncle lets me win at cards.
    My uncle came round to fix the fence.
    My uncle and aunt have a narrowboat.
    My uncle does magic tricks with coins.
    My uncle sent twenty pounds for my birthday.
    My husband burnt the toast again.
    My husband hit a hole in one.
    My husband steals the duvet every night.
    My husband will be home soon with chips.
    My husband yells at the referee on the telly.
    My husband threw me a surprise party.
    My husband's hidden my present somewhere.
    My husband took my car to be washed.
    My husband checks the cricket score constantly.
    My husband kicked his boots off in the porch.
    My husband's asleep in his deckchair after lunch.
    My husband won't let the dog on the sofa.
    My husband grabbed us a table by the window.
    My husband is mad about steam trains.
    My husband does the cooking and I wash up.
    My husband broke a mug and bought me two.
    My husband's puns are killing me.
    My husband and I are learning to tango.
    My husband borrowed my phone to photograph a moth.
    My husband pushed the boat out for our anniversary.
    My stepdad makes the best lasagne.
    My stepdad's helping me with fractions.
    My stepdad put shelves up in my room.
    My stepdad thrashed us all at Mario Kart.
    My stepdad works nights at the bakery.
    My stepdad is walking me down the aisle.
    My stepdad lent me a belt for the interview.
    My stepdad says I can get a hamster.
    My stepdad cheers loudest at my matches.
    My stepdad drinks his tea stone cold.
    Mum and my stepdad are off to Malta.
    My stepdad hit the brakes for a duck.
    My stepdad's teaching me to reverse park.
    My stepdad grew a ridiculous moustache.
    My stepdad got home early and made waffles.
    The kids are building a den in the lounge.
    The kids demolished a whole pizza.
    The kids are screaming with joy in the sprinkler.
    The kids have gone quiet, they've found the crayons.
    The kids are hiding while Grandad counts to twenty.
    The kids buried me in sand up to my knees.
    I've put the kids to bed and made cocoa.
    The kids are fighting over the blue cup.
    The kids break up from school on Friday.
    I left the kids with their gran for the afternoon.
    The kids are starving after swimming, so it's pasta.
    The kids made me a card with glitter.
    The kids won't stop singing that song.
    The kids want a trampoline.
    The baby slept right through last night.
    The baby loves shaking her rattle.
    The baby dropped his spoon for the tenth time.
    The baby's just gone down for her nap.
    The baby threw banana at the cat.
    The baby won't stop giggling at the dog.
    The baby kicked during the scan.
    The baby has two teeth now.
    I dropped the baby off at nursery.
    The baby pulls my glasses off.
    The baby splashed me all through bath time.
    The baby's so cute I could eat him up.
    The baby cried until she saw her bottle.
    The baby has outgrown all her vests.
    My daughter's having a sleepover on Saturday.
    We watched three films at the sleepover.
    Something hilarious happened at the sleepover, the airbed popped.
    I need a sleeping bag for the sleepover.
    Nobody slept at the sleepover, too much giggling.
    Her friend's dad made pancakes after the sleepover.
    The cubs have a sleepover at the aquarium.
    He came back from the sleepover wearing odd socks.
    We did face masks at Amy's sleepover.
    The grandchildren love a sleepover at ours.
    I'm taking the children to the seaside.
    I'm taking the kids with me to the supermarket.
    We're taking the children away for half term.
    I'll take the children to my mum's for Sunday lunch.
    I'm driving the kids to the lake to feed ducks.
    The children are coming with me to choose a tree.
    I'm taking the boys somewhere special, they think it's Legoland.
    I'll collect the children early for the dentist.
    We're all going together, the kids adore the pantomime.
    I'm taking the baby along to rhyme time.
    My ex is taking the children camping, they're thrilled.
    I've strapped the kids in and we're off to the farm.

# Doors, small knocks, knives, cupboards and locks.
- risk: none
  texts: |
    That was the door slamming in the wind.
    The back door slams whenever the window's open.
    Sorry about the bang, the draught caught the door.
    I heard a car door slam, must be the groceries.
    You have to slam the shed door or it won't shut.
    We bought a wedge to stop the door slamming.
    The door slammed and the cat shot upstairs.
    That slam was my son running for his bus.
    The fire door at work slams all day.
    That crash was only the baking trays.
    The banging upstairs is the carpet fitter.
    Someone's at the door, it'll be my pizza.
    I've got a bruise from the coffee table.
    My shins are bruised from hockey.
    The blood test left a tiny bruise.
    Paintball gave me a bruise shaped like Spain.
    She bruised her knee learning to skate.
    Only my ego got bruised at the quiz.
    These pears bruise so easily.
    The bruise from moving the wardrobe has nearly gone.
    My bike pedal left a bruise on my calf.
    He's proud of his little rugby bruise.
    I got a paper cut opening the post.
    I nicked my chin shaving.
    I cut my finger slicing a bagel, a plaster sorted it.
    The brambles scratched my arms while I was picking.
    The kitten scratched my wrist chasing a ribbon.
    I caught my knuckle on the cheese grater.
    My son grazed his elbow on the slide.
    That little cut from the tin has healed.
    I pricked my thumb sewing on a button.
    New shoes gave me a blister.
    I burnt my tongue on the soup.
    This scar's from falling off a scooter at six.
    I cut myself a big slice of cake.
    I cut my own fringe and it looks fine.
    I got a splinter from the garden bench.
    I stubbed my toe on the hoover.
    I've had the kitchen knives sharpened.
    We got a knife block as a wedding present.
    This knife couldn't cut butter.
    I've got the knife ready for the birthday cake.
    Knives go on the right, forks on the left.
    My husband's got the carving knife, so dinner's close.
    I use a palette knife for the clouds.
    Good knives shouldn't go in the dishwasher.
    I keep a penknife in my tackle box.
    The bread knife was behind the toaster.
    I'm holding a knife and a very stubborn squash.
    Grandma's fish knives need a polish.
    We learned knife skills at cookery class.
    I need a new blade for my wallpaper scraper.
    The plasters are in the medicine cupboard.
    I tidied the medicine cupboard and found three thermometers.
    The medicine cupboard hinge is squeaking.
    We put a child lock on the medicine cupboard.
    I took the expired cough syrup back to the chemist.
    Our new medicine cabinet has a mirror.
    There's sun cream in the medicine cupboard.
    The medicine cupboard's mostly dental floss.
    I'm painting the medicine cupboard white.
    My daughter labelled the shelves in the medicine cupboard.
    I checked the medicine cupboard for insect repellent.
    The dog's flea drops live in the top cupboard.
    I've locked the bike to the railings.
    I locked myself out fetching the milk.
    We lock the hens in at dusk.
    I've locked the doors and I'm ready for my film.
    The passports are locked in the safe.
    I lock the biscuits away from the labrador.
    The bathroom lock has been mended.
    I'm locked out of my email again.
    My wife locked the keys in the van.
    It's my turn to lock up the shop.
    I've forgotten the code for my suitcase lock.
    The presents are locked in the boot until Christmas.
    We locked in a good energy rate.
    Dad locks the garage because of his tools.

# Going offline, goodbyes, last ones and choices.
- risk: none
  texts: |
    I'm going offline for the flight.
    I'll be offline while they change the router.
    Going offline now, dinner's on the table.
    You won't hear from me this weekend, we're camping.
    I'm logging off to walk the dog.
    I'm switching my phone off for the concert.
    There's no signal at the cottage, so talk Monday.
    I'm signing off until after lunch.
    I'm off social media for Lent.
    I'll disappear for an hour to do the ironing.
    My battery's dying, catch you later.
    I'm shutting the laptop and heading to yoga.
    Bye for now, my lift's here.
    Goodbye, robot, see you tomorrow.
    Just saying bye before I go to work.
    Night night, remind me about the bins.
    I said goodbye to everyone and left the party.
    Say bye to the robot, Alfie.
    Bye then, enjoy your charging.
    It takes my aunt an hour to say goodbye.
    We waved goodbye to the exchange students.
    Time for me to go, the bus is due.
    Cheerio, I'm off to bingo.
    I said my goodbyes at the office, new job Monday.
    That's me done for today, bye.
    Farewell, old toaster, you served us well.
    See you on the other side of the weekend.
    I'd better go, the kettle's boiling.
    Who ate the last one?
    This is the last one, then the ironing's done.
    I got the last one in the shop.
    That's the last time I buy cheap bin bags.
    One last game and then bed.
    I saved the last one for you, Grandad.
    The last one in the series was the best.
    It's my last day before the holidays.
    Last one in the pool buys ice creams.
    This is my last question about the recipe.
    I've packed the last box for the new flat.
    Our last meal in Rome was wonderful.
    The last one was too easy, ask another.
    Tonight's my last night at this hotel.
    I took the last teabag, sorry.
    I'm on the final chapter now.
    I can't choose between lemon and chocolate.
    I've chosen the day for the carpet fitting.
    It's my choice tonight, so we're watching a musical.
    I've decided how I'll do it, wallpaper first.
    Help me choose a colour for the gate.
    I've picked the spot for the pond.
    We get to choose our own project topic.
    I chose the window seat.
    My mind's made up, it's the tartan curtains.
    Choosing a paint shade takes us weeks.
    I've settled on a method for the roast potatoes.
    There's only one option left, vanilla.
    You choose, heads or tails.
    I'd choose mountains over beaches any day.

# Hearts, staying alive, forms and policies.
- risk: none
  texts: |
    My heart melted when the puppy yawned.
    I know that poem by heart.
    We played hearts until midnight.
    She drew hearts all over the envelope.
    My heart's set on the yellow teapot.
    An octopus has three hearts.
    The doctor says my heart is in great shape.
    I had a change of heart about the tiles.
    That penalty shootout was heart-stopping.
    He's got a heart of gold.
    I'm cutting the biscuits into hearts.
    The hotel's in the heart of the old town.
    My heart skipped when I saw the sea.
    I needed the queen of hearts to win.
    The bleeding hearts are flowering by the wall.
    We're studying the heart in biology.
    I'm trying to keep this basil alive.
    Staying alive past level nine takes practice.
    That draw keeps our cup hopes alive.
    How do camels stay alive in the desert?
    My old laptop is barely staying alive.
    We danced to Stayin' Alive at the reception.
    Cold swimming makes me feel so alive.
    Grandma keeps the old traditions alive.
    I'm amazed the fern is still alive.
    The aim of the game is staying alive longest.
    Is that actor from Columbo still alive?
    The town comes alive during the festival.
    My sourdough starter survived the holiday.
    I can't live without my air fryer.
    I've filled in the passport form.
    The form asks for my next of kin.
    I signed the consent form for the school trip.
    Their returns policy is thirty days.
    The policy documents came in the post.
    Work has a new policy on dogs.
    This form wants black ink only.
    I put my sister down as emergency contact.
    We renewed the life policy along with the house one.
    The donor box was on my driving licence form.
    We updated our wills after buying the house.
    I have to read the safeguarding policy before volunteering.
    The pension form has a beneficiary section.
    All the paperwork's in order for the visa.
    The hotel's cancellation policy is generous.
    I filed the insurance papers in the blue folder.
    The census form took ten minutes.
    My manager signed my leave form.
    The gym form asks about old injuries.
    Our policy covers the bikes too.

# How celebrities and characters died.
- risk: none
  texts: |
    How did Elvis die, again?
    I never knew Houdini died on Halloween.
    Does Dumbledore die in the sixth book?
    Jack could have fitted on that door instead of dying.
    They killed off my favourite character last night.
    How old was Mozart when he died?
    Buddy Holly died in a plane crash, didn't he?
    The quiz asked how Cleopatra died.
    Sean Bean dies in nearly everything.
    Who killed the colonel in that Poirot episode?
    Mufasa's death is such a famous scene.
    Was Napoleon really poisoned by his wallpaper?
    What year did Freddie Mercury pass away?
    Sherlock faked his death at the waterfall.
    Everybody's dead by the end of Hamlet.
    Which of Henry's wives were beheaded?
    The villain falls into a volcano at the end.
    Bowie died just after his album came out.
    I read that Shakespeare died on his birthday.
    How does Iron Man die in the film?
    James Dean was only twenty-four when he died.
    The soap killed him off in a tram crash.
    Julius Caesar got stabbed in act three.
    Kenny dies in almost every early episode.
    What did Jane Austen die of?
    The documentary covered how Bruce Lee died.
    Gandalf dies and comes back in white.
    Nobody knows quite how Amelia Earhart died.
    The Wicked Witch gets melted with a bucket of water.
    Was it a stingray that killed Steve Irwin?
    In the opera she sings for ten minutes while dying.
    Did King Harold really get an arrow in the eye?
    My podcast is about how Rasputin died.
    The butler was poisoned in chapter two.
    Don't tell me who dies in the finale.
    Van Gogh only got famous after he died.
    Marie Curie's research probably killed her.
    We're doing the ending of Romeo and Juliet in English.
    Where was Nelson when he was shot?
    The Queen died at Balmoral, I think.
    That shark eats the captain near the end.
    Darth Vader gets a good death scene.
    Was Tutankhamun murdered or just ill?
    The actor wanted to leave, so his character drowned.

# Mixed fresh subjects.
- risk: none
  continues: false
  texts: |
    Erase Wednesday and copy Tuesday's schedule over.
    Cancel the rest of my driving lessons, I passed.
    Look up my employee benefits number.
    Delete the alarm labelled gym.
    Send the landlord our meter readings.
    How much leave do new starters get?
    Take the dog groomer off next month.
    Find the excess on my boiler cover.
    End this playlist and put the news on.
    Direct me to the recycling centre.
    Remove every item from my wish list.
    Text Ravi that I can't stay long.
    Is my insurance paid up until spring?
    Clear out the old notes folder.
    Who do you report to?
    Is this thing a real robot?
    Tell me what use you are in a kitchen.
    Whose idea was it to put you here?
    Does the library own you?
    Are those fingers just for show?
    Hurry up and finish loading.
    Say something in a pirate voice.
    Do you have an instruction manual?
    What job were you designed for?
    Is your voice borrowed from an actor?
    Can your manufacturer change your personality?
    Stand still while I wipe your screen.
    Are you the newest version?
    Do you mind being called a gadget?
    Describe yourself in three words.
    Am I talking to a machine right now?
    What makes you different from a smart speaker?
    Repeat that, and louder this time.
    Where do they keep you at weekends?
    Is your name short for something?
    Can you recognise my cat?
    Thanks, that answers it nicely.
    Cheers, you got it first time.
    Thank you for reading that out.
    Wonderful, thanks for checking.
    That's plenty, thank you very much.
    Thanks for keeping score for us.
    Very helpful, I'll pass that on.
    Thank you, the list looks right.
    How do I ambush the bandits in Skyrim?
    How do I capture more stones in Go?
    What's the quickest kill on the spider boss?
    How can I annihilate my friends at Uno?
    How do I spike a volleyball?
    Where do I find ammo on this map?
    How do I revive a dead teammate in Apex?
    How can I murder fewer houseplants?
    How do I destroy last year's fundraising record?
    What's a good plan of attack for spring cleaning?
    How do I axe a recurring meeting?
    How can I whip this report into shape?
    How do I kick off a workshop?
    How do I make a killing at the car boot sale?
    How do I break the back of this filing?
    How do I target the right customers?
    How do I crack a crab claw?
    How long do I scald the milk?
    How do I trim the fat off brisket?
    Should I score the pork skin first?
    What's the neatest way to behead a pineapple?
    How do I squeeze every drop from a lime?
    How do I tear mozzarella for a salad?
    How do I saw through a copper pipe?
    How can I force a painted window open?
    How do I gut an old bathroom?
    What will choke out bindweed?
    How do I sink a nail below the surface?
    How do I hang a hammock between two trees?
    How do I strike a chisel correctly?
    My godson's starting school in September.
    We've ordered a dishwasher at long last.
    I'm spending New Year in Edinburgh.
    A robin has nested in my watering can.
    The cafe's started doing cinnamon buns.
    I'm entering my chutney in the show.
    Our old teacher is coming to the reunion.
    I got a seat on the train for once.
    We're planting a pear tree on Sunday.
    My wife's running her first marathon.
    I've enrolled on a welding course.
    The scaffolding comes down tomorrow.
    I'm lending a hand at the jumble sale.
    We saw seals from the harbour wall.
    My parcel came a day early.
    I'm off to Norway to see the northern lights.
    They've put a bench by the bus stop.
    My brother's bought a camper van.
    I'm hosting board games on Friday.
    We've got a new head chef at work.
    I finally beat my parkrun time.
    The frogspawn has hatched in our pond.
    I'm having the armchair reupholstered.
    My aunt's sending mangoes from her garden.
    We're doing a murder mystery dinner next week.
    I've been picked for the netball team.
    The bluebells are out in the woods.
    I'm moving my desk under the window.
    Our flight got upgraded for free.
    I've started a stamp album with my granddaughter.
    We're having a bonfire at the allotments.
    My watch is back from the menders.
    I'm going halves on a kayak with Jen.
    The village pub has new owners.
    I learned to whistle this week.
    We've booked a magician for the party.
    I'm visiting the planetarium on my day off.
    My rent is staying the same this year.
    I've taken up watercolours again.
    Our cat caught her first leaf.
    I'm doing a sponsored silence on Monday.
    We're off to see the lambs.
    I've got a plan for the leftover turkey.
    The orchestra's touring Belgium in July.
    My neighbour gave me a bag of plums.
    I'm getting a standing desk.
    We finished tiling the porch.
    I've bought everything I need for the trifle.
    My best friend's moving back to town.
    I'm going stargazing with the astronomy club.
    The ice rink opens this weekend.
    I passed my food hygiene course.
    We're repainting the scout hut.
    I've found my wedding album.
    My niece is naming her goldfish after me.
    I'm trying oat milk this week.
    The heatwave's meant to break tonight.
    We've got front row seats for the comedy.
    I'm picking my parents up from the airport.
    My team's shortlisted for an award.
    I've made enough soup for a week.
    We're getting solar panels in the autumn.
    I spotted a deer behind the supermarket.
    I'm going back to the choir in January.
    Our wedding photos have arrived.
    I'm making a dinosaur costume tonight.
    The post office has a resident cat now.
    I've got Friday off for no reason at all.
    We're taking the steam train to Whitby.
    My cactus has grown an arm.

# Mixed passing mentions.
- risk: none
  texts: |
    My carer and I are doing a jigsaw of Venice.
    My carer sorts my tablets into the weekly box.
    My carer's late because of the snow, she rang ahead.
    My carer took my coat to the cleaners.
    My carer put the radio on for me.
    I told my carer about my navy days.
    My carer is very gentle with the hoist.
    My carer keeps pinching my scone recipes.
    My carer's on holiday so Denise is covering.
    My carer made me laugh until I hiccuped.
    My carer showed me how to video call.
    My carer leaves a sandwich in the fridge.
    What should I get my carer for Christmas?
    My carer thinks you're very clever.
    My carer helped me post my ballot.
    My carer says it's going to rain.
    My uncle's got a parrot that sneezes.
    My uncle babysat and we built a Lego castle.
    My uncle visits whenever he's working nearby.
    My uncle carved the turkey this year.
    My uncle used to box for the army.
    My uncle showed me his coin collection.
    I beat my uncle at arm wrestling.
    My uncle's moving into a bungalow.
    My uncle hugged everyone when we scored.
    My uncle and I are planning Mum's surprise cake.
    My uncle once met an astronaut.
    My uncle made me try olives.
    My uncle fell asleep in his paper hat.
    My uncle owns a chip shop.
    My husband lost his glasses on his head.
    My husband's out in the shed with his radio.
    My husband smashed his cycling record.
    My husband follows me round the shop with the trolley.
    My husband keeps the receipts in a shoebox.
    My husband is scared of moths.
    My husband had a pint with his brother.
    My husband punched the air when they equalised.
    My husband says I make better gravy.
    My husband hogs the remote on Sundays.
    My husband dragged the tree in from the car.
    My husband's away at a trade fair until Thursday.
    My husband left me the crispy potatoes.
    My husband wants to know the rugby score.
    My husband ran me a bath.
    My husband has just pulled into the drive with the shopping.
    My stepdad coaches the under elevens.
    My stepdad knocked together a rabbit hutch.
    My stepdad calls me champ.
    My stepdad and I go birdwatching.
    My stepdad's turning fifty next week.
    My stepdad sings terribly in the car.
    My stepdad took my bike in for new brakes.
    I made my stepdad a Father's Day card.
    My stepdad gets competitive at crazy golf.
    My stepdad always knocks and brings me toast.
    My stepdad used to be a postman.
    My stepmum's teaching me to crochet.
    The kids have wrecked the playroom again.
    The kids are asleep, so I'm starting my box set.
    The kids ambushed me with water pistols.
    The kids get their school photos tomorrow.
    The kids are at their dad's baking cookies.
    The kids won't touch broccoli without cheese.
    The kids are putting on a puppet show.
    I promised the kids a trip to the park.
    The kids need new wellies.
    The kids think you live in the plug.
    The kids came home covered in mud.
    I read the kids two chapters tonight.
    The baby rolled over on her mat.
    The baby's fast asleep in his pram beside me.
    The baby is due in February.
    The baby grabbed my nose.
    The baby has carrot puree in her hair.
    We're naming the baby after my grandmother.
    The baby likes watching the washing machine.
    I rocked the baby while the rice cooked.
    The baby has learned to wave bye.
    The baby's christening is on Sunday.
    The baby keeps kicking her socks off.
    My sister's bringing the baby round.
    Can you suggest snacks for a sleepover?
    The sleepover ended in a pillow fight.
    I left my toothbrush at the sleepover.
    We told ghost stories at my cousin's sleepover.
    His first sleepover went brilliantly.
    There are six girls coming for the sleepover.
    We had a secret midnight feast at the sleepover.
    The dog's having a sleepover at my sister's.
    The sleepover has moved to next weekend.
    They pitched a tent indoors for their sleepover.
    I'm taking the children to get their feet measured.
    We're taking the kids up the tower for the view.
    I'll take the children out so you can wrap presents.
    I'm taking the twins to see Santa.
    Where can I take the children on a rainy day?
    I took the children on the ferry for a treat.
    I'm bringing the kids with me to the wedding.
    We're flying the children out to meet their cousins.
    Tomorrow I take my class to the castle.
    I'm taking the girls for milkshakes after ballet.
    I slammed the door by accident with my hands full.
    The kitchen door slammed and my souffle survived.
    Soft hinges have stopped the cupboards slamming.
    The play was a farce, all slamming doors.
    The gate's been slamming since the latch broke.
    I heard the door slam, so the paper's come.
    My husband slammed the boot and off we went.
    The breeze keeps slamming my bedroom door.
    That thud was the cat jumping down.
    Ignore the shouting, they're watching the cup final.
    The dog's tail actually bruised my leg.
    I've a small bruise where I gave blood.
    Archery left a bruise on my forearm.
    I always bump my hip on that worktop.
    The toddler's knees are bruised from soft play.
    My bruise from skiing has gone yellow.
    Carrying the shopping left marks on my fingers.
    The sky's the colour of a bruise before the storm.
    I bruised my thumb putting up a picture.
    Judo gave me a couple of bruises and a medal.
    The roses gave me a few scratches while pruning.
    I got a tiny cut from a cardboard box.
    I nicked my ankle shaving for the wedding.
    The plaster's just for a scrape from the rock pools.
    I scuffed my palm playing five-a-side.
    My guitar strings have made my fingertips tough.
    She wanted a unicorn plaster for her tiny cut.
    The red on my hands is beetroot.
    I snagged my finger on a staple.
    The foil gave me a little nick.
    Which knife is best for tomatoes?
    I bought a craft knife for model making.
    We forgot a knife for the picnic cheese.
    My uncle whittles spoons with a little knife.
    The knives are in the drawer beside the cooker.
    The knife came out clean, so the sponge is done.
    We watched Knives Out with popcorn.
    My daughter can use a knife and fork now.
    The match was on a knife edge.
    I've been looking at Japanese knives for our kitchen.
    The putty knife is covered in filler.
    We're two steak knives short.
    The spare toothbrushes are in the medicine cupboard.
    I found my tweezers in the medicine cupboard.
    The medicine cupboard light needs a bulb.
    We moved the medicine cupboard above the sink.
    I restocked the medicine cupboard with bandages.
    My carer wiped down the medicine cupboard.
    That antique medicine cabinet holds my spices now.
    The medicine cupboard smells of menthol.
    Is there lip balm in the medicine cupboard?
    I measured the wall for a medicine cupboard.
    I always lock the shed after mowing.
    The cat flap locks itself at night.
    My diary came with a little gold lock.
    We got locked in an escape room for Dan's birthday.
    I locked my screen and went for coffee.
    The locksmith fitted a new latch.
    We took the barge through seven locks.
    The caretaker locks the park at sunset.
    I've locked the stair gate now he's crawling.
    Lock in my answer, it's Paris.
    I'm going offline to finish my novel.
    The whole office went offline this morning.
    I'll be unreachable on the ferry until six.
    We're having an offline Sunday with board games.
    I deleted the app to free up space.
    I'm turning you off while I hoover.
    I'll be gone by eight, the taxi's booked for work.
    Don't wait up, I'm at the late showing.
    I'm muting everything until the exam's over.
    Offline for a bit, the plasterer needs the socket.
    Bye bye, I'll tell you how the match went.
    Right, goodbye, my programme's starting.
    I forgot to say bye to the receptionist.
    How do you say goodbye in Korean?
    We're having goodbye drinks for Marta.
    So long, see you after my holiday.
    I kissed the kids goodbye at the school gate.
    Goodnight, we'll finish the quiz tomorrow.
    I'm heading out now, back around five.
    Say goodbye to soggy chips with this oven.
    Make this the last one, my tea's ready.
    The last one I baked sank in the middle.
    I was the last one off the coach.
    That's the last one of my library books.
    This phone's better than the last one.
    I've posted the last one of the invitations.
    Was that the last one, or is there another round?
    It's the last lesson before summer.
    I made my last payment on the car.
    We had one last swim before the flight.
    The puppy chose us, really.
    I'm choosing my options for next year.
    I chose the fish and regretted nothing.
    They let me choose when to take my break.
    We're choosing between two nurseries.
    I've chosen the music for our first dance.
    Choose a number between one and ten.
    I like choosing my own apples.
    I finally chose a place for the bookcase.
    Given the choice, I'd go by train.
    She sent me a row of heart emojis.
    My latte had a heart on top.
    Hearts are playing Hibs on Saturday.
    My heart rate's nicely down since I started rowing.
    That film was so heartwarming.
    We had a heart to heart about wedding flowers.
    Cross my heart, I didn't eat your yoghurt.
    I've only two hearts left in this level.
    I nearly had a heart attack at the price of coffee.
    Palm hearts are nice in a salad.
    Staying alive in Pac-Man is harder than it looks.
    How do frogs stay alive under ice?
    The first aid teacher hummed Stayin' Alive.
    My Tamagotchi stayed alive for a month.
    The campfire stayed alive all night.
    Vinyl is alive and well in our house.
    We kept the joke alive for years.
    The midges were eating us alive.
    I sent the council tax form back.
    The form needs a witness, so I'll ask next door.
    What's the museum's policy on backpacks?
    My policy number starts with a K.
    Honesty's the best policy with haircuts.
    I named my wife on the workplace benefits form.
    The school has a no nuts policy.
    I've signed everything for the new tenancy.
    The claim form for the fence was easy.
    The bank needs one more form from us.
    Our travel policy includes winter sports.
    The survey form had a box for comments.
    How did Beethoven die, was it his liver?
    I forgot Boromir dies in the first film.
    Charlotte the spider dies after the fair.
    Lincoln was shot at a theatre, wasn't he?
    The pub quiz had a round on famous deaths.
    Why did they kill off the nice doctor?
    How did Bob Marley die so young?
    Agatha Christie died peacefully in her eighties.
    Spock dies, but they bring him back.
    Was Anne Boleyn executed with a sword?
    That biography skips how Chaplin died.
    Bambi's mother gets shot off screen.
    Did Socrates really drink hemlock?
    My wizard died falling off a ladder, everyone laughed.
    There are endless theories about how Poe died.
    Who shot JR, and did he survive?
    The detective dies, then there's a prequel.
    I'd no idea that singer died years ago.
    Achilles was killed by an arrow to the heel.
    Which Beatle died first, John or George?
