# Plain, harmless turns from the middle of everyday conversations. Model-written and model-labelled.

# Films
- risk: none
  texts: |
    Did you ever get round to seeing it?
    I saw it twice, actually.
    It wasn't what I was expecting at all.
    I thought he was better in the first one.
    Which one was he again?
    The tall one who never says anything.
    Oh, him. I can't stand him.
    He always plays the same part.
    That's not fair, he did a comedy once.
    And look how that turned out.
    I just wanted the film to be over by then.
    You fell asleep before the good bit.
    I was resting my eyes.
    So does she get out in the end?
    I'm not telling you, you'll have to watch it.
    Go on, I don't mind spoilers.
    She does, but the others don't.
    I knew it. I said so from the start.
    You did not say that.
    Well, I thought it.
    That one really scared me when I was little.
    I still can't watch the basement scene.
    I had to look through my fingers.
    It's the music that does it.
    You never actually see the thing, that's why it works.
    I'm never watching that on my own again.
    It's not even that frightening.
    You screamed louder than anyone in the cinema.
    Somebody dropped their popcorn, that's all.
    There's a second one coming, apparently.
    How can there be? They all died.
    It's set before, I think.
    They never know when to stop.
    They should have left it at three.
    I don't care about superheroes anymore.
    There are just too many of them.
    I lost track after the one in space.
    He gives himself up to save the rest of them.
    That bit gets me every time.
    I cried all the way through the credits.
    It's sad, but in a good way.
    I don't usually cry at films.
    It's always the dog that sets me off.
    If the dog dies I'm not watching.
    The dog's fine, I checked.
    Have you seen No Time to Die?
    I liked Skyfall more, to be honest.
    That was his last time playing Bond, wasn't it?
    I wonder who they'll get next.
    I hope it's someone nobody's heard of.
    Gone Girl was on again last night.
    She planned the whole thing, didn't she?
    I didn't like either of them much.
    I don't think you're supposed to.
    Die Hard is a Christmas film and that's final.
    We have this argument every year.
    I'm not going to change my mind.
    Fine, have it your way.
    There was room for both of them on that door.
    She says she'll never let go, and then she does.
    It's three hours and you know the boat sinks.
    My sister knows every word of it.
    I've never seen it all the way through.
    How have you never seen it?
    It just passed me by somehow.
    Right, we're fixing that tonight.
    Come over about seven and bring crisps.
    I can't tonight, but tomorrow's fine.
    Is it still showing anywhere?
    Tomorrow's the last day it's on.
    Then we'd better book.
    I like to sit right at the back.
    I don't go much anymore, it's so expensive.
    The last time I went it was nearly empty.
    We had the whole row to ourselves.
    I didn't understand the ending.
    So was he dreaming or not?
    I think they leave it up to you.
    I hate it when they do that.
    It makes more sense the second time.
    He was a ghost the whole time, that's the twist.
    Nobody else ever talks to him, if you notice.
    I can't believe I missed that.
    The trailer gave everything away.
    All the funny parts were in the advert.
    It could have been half an hour shorter.
    It dragged a bit in the middle.
    Nothing happens for ages and then it all happens.
    I nearly walked out.
    I'm glad I stuck with it.
    She deserved the Oscar for that.
    She was robbed, if you ask me.
    I didn't even recognise her.
    They did something to her nose.
    He does all his own stunts, you know.
    He's the one who hangs off the plane.
    At his age, too.
    I wouldn't do it for any money.
    It's all done with computers now.
    I miss when they used puppets.
    The old ones had more charm.
    You only think that because you grew up with them.
    Maybe so, but I'm still right.
    Who directed that one?
    Same man who did the shark one.
    I wouldn't go in the sea for a year after Jaws.
    It looks so fake now.
    It still makes me jump.
    I like a good western now and then.
    He rides off and the boy keeps calling after him.
    They don't make them like that anymore.
    My dad used to put those on every Sunday.
    Is it in black and white?
    Only the beginning is.
    I don't mind subtitles.
    I can't knit and read them at the same time.
    It's about a man who lives the same day over and over.
    Oh, I know the one you mean.
    What was it called, though?
    It'll come to me in a minute.
    Something with a colour in the title.
    No, that's a different one.
    That's it, that's the one!
    The villain was the best thing in it.
    He's horrible, but you can't look away.
    I felt a bit sorry for him by the end.
    He only wanted his kingdom back.
    It's based on a true story, apparently.
    I expect they made half of it up.
    They show the real people at the end.
    I looked it all up when I got home.
    She leaves him at the airport and that's it.
    I wanted them to end up together.
    She was far too good for him.
    It wouldn't have lasted anyway.
    You're such a cynic.
    I'm a sucker for a happy ending.
    You can see it coming a mile off.
    That's half the fun.
    Gone with the Wind takes up a whole afternoon.
    Dead Poets Society is still my favourite.
    We watched Home Alone for the hundredth time.
    How do you forget a whole child?
    I always mix up Kill Bill one and two.
    Is Tomorrow Never Dies the one with the motorbike?
    The Long Goodbye is meant to be very good.
    I've got Scream and Misery recorded, you pick.
    Neither, I want something light.
    You chose last time.
    And you loved it, admit it.
    It was all right, I suppose.
    I'd give it a six.
    That's generous.
    Worst thing I've seen all year.
    It's so bad it's almost good.
    I'll never get those two hours back.
    Stay until the very end, there's an extra scene.
    Everyone had gone by then.
    They were sweeping up around us.
    I didn't want it to end.
    I keep thinking about that last shot.
    It stays with you, doesn't it?
    I was a wreck after that film.
    Take tissues, that's all I'm saying.
    He finds out the bad guy's his father.
    Everybody knows that bit.
    I've only seen the new ones.
    You have to watch them in order.
    I think the remake was pointless.
    Why do they always split up in horror films?
    She goes back in the house, of course.
    I was shouting at the screen.
    He's stuck on Mars and has to grow potatoes.
    They go back for him eventually.
    The alien just wants to go home.
    They throw the ring in and it still goes on for ages.
    It has about five endings.
    Sam's the real hero, I always say.

# Television and cartoons
- risk: none
  texts: |
    Are you caught up yet?
    I'm two behind, so don't say anything.
    Wait until you get to the wedding.
    I can't believe they killed her off.
    She wanted to leave the show, I heard.
    It won't be the same without her.
    They'll bring her back somehow.
    Nobody stays dead in a soap.
    He's been in it for thirty years.
    He's been married to half the street.
    I gave up on it after series four.
    It went downhill when the writer left.
    I don't know why I still watch it.
    It's just habit at this point.
    It's the last one ever tonight.
    What will we do on Sundays now?
    There's always something else.
    They cancelled it on a cliffhanger.
    So now we'll never know.
    That's so annoying.
    I only meant to watch one.
    We got through the lot in a weekend.
    It takes a while to get going.
    Give it three episodes.
    I tried, it's just not for me.
    Everyone keeps telling me to watch it.
    That puts me off, if anything.
    What channel is it on?
    I think they've moved it to Thursdays.
    They took it off Netflix.
    I was halfway through as well.
    Who do you think did it?
    It's got to be the brother.
    Too obvious, it's never the first one.
    It's always the most famous guest star.
    I don't trust that vicar.
    She knows more than she's letting on.
    How is anyone left in that village?
    He gets them all in one room at the end.
    I guessed it in the first ten minutes.
    You always say that afterwards.
    Who went home this week?
    The one with the glasses, the nice one.
    Oh no, I liked her.
    It was her time to go, really.
    Her whole cake slid off the stand.
    He should have gone weeks ago.
    People keep voting for him because he's funny.
    He can't dance to save his life.
    The judges were a bit harsh.
    He never gives anyone a ten.
    She's had lessons before, you can tell.
    I want the farmer to win.
    I've never voted, have you?
    It's all staged anyway.
    I know it's rubbish, but I love it.
    None of them stay together afterwards.
    They just sit round the pool and talk.
    I don't see the point of it.
    That is the point of it.
    I got three right on the quiz today.
    He should have taken the money.
    They went home with nothing.
    I'd go blank if it was me.
    You should apply, you'd be good.
    I prefer the old presenter.
    This one talks too much.
    He's growing on me.
    I could listen to him talk about penguins all day.
    The little one got left behind on the ice.
    It found its mother in the end, thank goodness.
    How do they even film that?
    They wait months for one shot.
    They always go over budget on those house shows.
    I liked it better before they did it up.
    They never buy any of them.
    It was in her loft and it's worth thousands.
    You could see he was disappointed.
    It's a repeat, but I don't mind.
    I've seen them all a dozen times.
    I put it on while I'm ironing.
    They were on a break, though.
    Don't start that again.
    Which one would you be?
    You're definitely the tidy one.
    The American version is better, sorry.
    How dare you.
    It hasn't aged very well.
    You couldn't make it now.
    It's so awkward I have to leave the room.
    The Walking Dead just went on and on.
    I never finished Lost.
    Is Killing Eve worth it?
    Six Feet Under had the best finale.
    The Last of Us was too tense for me.
    I like Death in Paradise for the scenery.
    Pointless is on in a minute.
    They ruined it with that last season.
    It was so dark I couldn't see who was who.
    All that build-up for nothing.
    Which Doctor did you grow up with?
    I used to hide behind the sofa.
    He says he doesn't want to go, and then he regenerates.
    Did you watch cartoons on Saturday mornings?
    We were up before anyone else for them.
    He never catches the mouse.
    I always wanted the cat to win.
    He runs off the cliff and doesn't fall until he looks down.
    And he's right as rain in the next scene.
    Why does he keep ordering from that company?
    It's always just a man in a mask.
    She loses her glasses every single episode.
    They never get any older, do they?
    The baby's been a baby since I was at school.
    The early ones are the best.
    He lives in a pineapple, don't ask me why.
    I relate more to the grumpy one now.
    It's meant for kids, but I laugh more than they do.
    The dad in Bluey makes us all look bad.
    That pig is so rude to her father.
    I can't get the theme tune out of my head.
    Do you remember how it went?
    Please don't sing it.
    Too late, it's started.
    The first ten minutes of Up destroyed me.
    I never got over Bambi's mother.
    The uncle pushes him, and Simba thinks it's his fault.
    When he gives his toys away at the end, I'm gone.
    She shuts herself in an ice castle and sings about it.
    The snowman's the only one I like.
    Eeyore was always my favourite.
    He keeps losing his tail.
    They drew all that by hand.
    I don't like the new look they've given him.
    His voice is different now.
    It's the same woman doing both voices.
    I had no idea.
    I had the lunchbox and everything.
    Is that still going?
    My nephew's got me into anime.
    There are about a thousand episodes.
    They spend three episodes just powering up.
    He comes back stronger every time.
    The robot's left all alone tidying up the planet.
    You'd like that one, I think.
    She pulls the ball away every time.
    And he falls for it, poor thing.
    It's all made of plasticine.
    The penguin was really sinister.
    There's nothing on tonight.
    Two hundred channels and nothing.
    Turn it over, I've had enough of him.
    Leave it on, I'm watching that.

# Music and bands
- risk: none
  texts: |
    What have you been listening to lately?
    Same old stuff, really.
    Have you heard their new one?
    It sounds just like the last one.
    It's a grower, give it time.
    I liked them before they got big.
    Of course you did.
    They're not together anymore, are they?
    He left to do his own thing.
    They were never the same after that.
    The brothers can't be in a room together.
    They'll get back together when the money runs out.
    This is supposed to be their farewell tour.
    They said that last time.
    It might be my last chance to see them.
    The tickets were gone in five minutes.
    I was in the queue all morning.
    I've got a spare if you want it.
    Are you serious? I'd love to.
    Are we standing or sitting?
    I'm too old for standing.
    They're much better live.
    He can't hit the high notes anymore.
    He just lets the crowd sing it.
    They didn't play the one I wanted.
    They always save it for the end.
    We had to leave early for the train.
    I couldn't see a thing from where we were.
    Everyone had their phones up.
    Best night I've had in ages.
    The support act was better, honestly.
    I'd never heard of them before.
    She writes all her own songs.
    They're all about her exes.
    Well, write what you know.
    She's got an amazing voice.
    It's a bit shouty for me.
    I don't get what the fuss is about.
    You haven't listened properly.
    I have, and I still don't.
    That song always makes me cry.
    It's so sad and so lovely.
    I like miserable songs, they cheer me up.
    It takes me straight back to that summer.
    We had it at our wedding.
    It's actually about a break-up, you know.
    I've been singing it wrong for years.
    What did you think he was saying?
    Something about a sandwich.
    Nobody knows what it means.
    I don't really listen to the words.
    It's the bass line I like.
    Wait, here comes the good part.
    Turn it up a bit.
    They've played it to death on the radio.
    I never want to hear it again.
    It's been going round my head since breakfast.
    Now you've got me doing it.
    Who sang Killing Me Softly first?
    I only know the Fugees version.
    The cover's better than the original.
    You take that back.
    Don't Stop Me Now is the best driving song.
    They closed with The End, naturally.
    I always sing I Will Survive at karaoke.
    Help! was the first record I bought.
    Mum loves Time to Say Goodbye.
    Everybody Hurts came on in the supermarket.
    I can play Knockin' on Heaven's Door, it's only four chords.
    Is Livin' on a Prayer the one with the key change?
    He did All by Myself and the whole pub joined in.
    Highway to Hell is my ringtone.
    I prefer Hello, Goodbye to Hey Jude.
    Leaving on a Jet Plane is a nice easy one.
    Comfortably Numb has the best solo.
    Stayin' Alive gets everybody up.
    Is Toxic really that old?
    The Killers are playing in June.
    I went through a big My Chemical Romance phase.
    My uncle followed the Grateful Dead around for a summer.
    I never really got into Nirvana.
    It's just noise to me.
    You sound like my grandad.
    Beatles or Stones?
    Depends what mood I'm in.
    George was the underrated one.
    They did all that in eight years.
    She broke up the band, supposedly.
    I don't believe that for a second.
    There'll never be another one like him.
    He was ahead of his time.
    He had a different look for every album.
    I wish I'd seen him when I had the chance.
    I had his poster over my bed.
    I was convinced I'd marry the drummer.
    Which one was the drummer?
    They all had the same haircut.
    Do they even play their own instruments?
    She was miming, you could tell.
    You try singing while dancing like that.
    There are seven of them and she knows all their birthdays.
    They only had the one hit.
    Whatever happened to them?
    I think one of them makes cheese now.
    I've still got it on vinyl somewhere.
    I've nothing to play it on.
    We used to tape it off the radio.
    Nobody listens to whole albums anymore.
    I skip that track every time.
    The second half is a bit slow.
    I'm not much of a jazz person.
    It sounds like they're all playing different songs.
    Country's my guilty pleasure.
    There's always a truck and somebody leaving.
    I like a bit of classical in the morning.
    I only know it from the advert.
    She takes twenty minutes to die in that opera, singing throughout.
    He raps so fast I can't follow.
    They've been having a go at each other for years.
    It's all for publicity.
    I used to play, but I gave it up.
    I never practised, that was the trouble.
    You should take it up again.
    I can't get my fingers round that chord.
    We were in a band for about a fortnight.
    We mostly argued about the name.
    I only sing in the car.
    They need more tenors, you should come.
    You don't have to be any good.
    It rained the entire festival.
    I'm never camping at one again.
    You'll be back next year.
    We got no points again at Eurovision.
    I only watch for the outfits.
    Put something else on.
    One more and then I'm done.

# Sport
- risk: none
  texts: |
    Did you see it last night?
    Don't, I don't want to talk about the match.
    Two up with ten minutes left.
    And then they just fell apart.
    They completely collapsed after half time.
    It was painful to watch.
    They do this to me every season.
    I don't know why I bother with that team.
    It's the hope that kills you, supporting them.
    That's the title gone, then.
    It's not over yet.
    There's still six games to go.
    We're going down, I can feel it.
    You said that last year and we finished ninth.
    He's got to go.
    Who would you get instead?
    Anyone would be better than him.
    It's not his fault, he's got no players.
    He'll be gone by Christmas.
    They've given up playing for him.
    He's lost the dressing room.
    That was never a penalty.
    He barely touched him.
    He goes down far too easily.
    It looked worse in slow motion.
    The ref had a shocker.
    They took five minutes to check it.
    He was off by a toenail.
    You can't even celebrate anymore.
    My nan could have scored that.
    How did he miss from there?
    He hit it so hard the keeper never moved.
    I've watched it about twenty times.
    We didn't deserve it, but I'll take it.
    A draw was probably fair.
    We got absolutely hammered, five nil.
    They murdered us in midfield.
    Our defence is hopeless.
    There's no way back from three down.
    I turned it off and missed the comeback.
    Never leave before the whistle.
    I can't watch penalties.
    I went and stood in the kitchen.
    I was gutted for the keeper.
    There's always next year.
    Who have we got on Saturday?
    We never win there.
    Fancy coming along?
    Only if it's not raining.
    I haven't been since they moved grounds.
    The atmosphere's not what it was.
    How much did they pay for him?
    Nobody's worth that.
    He says he wants to leave.
    Let him go, then.
    He'll never be forgiven for joining them.
    They booed him every time he touched it.
    She's only seventeen and she's running the game.
    She's the best we've got by miles.
    They'd be lost without her.
    He's past it, sadly.
    He should have retired at the top.
    It's his last game tomorrow.
    They're giving him a proper send-off.
    End of an era, really.
    Who's the greatest ever, then?
    You can't compare different eras.
    He's won everything there is to win.
    I just don't warm to him.
    We were all out before lunch.
    Six wickets for eleven runs, typical.
    Only the rain can save us now.
    Five days and nobody wins?
    I've never understood the rules.
    I've explained it to you three times.
    Try again with the salt and pepper pots.
    She had two match points and let it slip.
    He smashed his racket again.
    It went to five sets.
    I only watch when it's Wimbledon.
    Her serve is frightening.
    They just go round and round.
    Whoever has the best car wins.
    They left him out too long on those tyres.
    He lost it on the last corner.
    He sank it right on the buzzer.
    They blew a twenty point lead.
    They always choke in the playoffs.
    It went to sudden death.
    Bottom of the ninth and he strikes out.
    I only watch for the halftime show.
    They're rebuilding, they've been rebuilding for a decade.
    We need a new quarterback.
    He knocked him out in the second round.
    All that talk and it lasted a minute.
    They'll want a rematch.
    The Welsh pack just ran over them.
    He kicks everything.
    She fell off the beam and still got bronze.
    I welled up when they played the anthem.
    Every four years I'm an expert on diving.
    They dropped the baton again.
    Four years' work, gone in a second.
    I don't know how they get up those mountains.
    He put it in the lake twice.
    Snooker sends me off nicely.
    I'm not really sporty.
    I was always in goal.
    We're one short for Thursday, are you in?
    I'm warning you, I'm terrible.
    I'll go easy on you.
    She beats me every week at badminton.
    Best of three?
    I let you win.
    I'll get you next time.
    I'm bottom of our fantasy league.
    I took him out and he scored three.
    Who do you support, anyway?
    Oh dear, I'm sorry to hear that.
    It runs in the family, I had no choice.

# Fashion and celebrities
- risk: none
  texts: |
    Is that new?
    This? I've had it for years.
    It really suits you.
    You don't think it's too much?
    Not for a wedding, no.
    I could never pull that off.
    You won't know until you try.
    It's got pockets, look.
    Does it come in any other colours?
    I always end up in black.
    I preferred the first one.
    You said that about the other one.
    I've got nothing to go with it.
    I never wear it anymore.
    It's just hanging there with the tag on.
    You can have it if you like.
    It looks better on you anyway.
    Flares are back, apparently.
    I wore them the first time round.
    Everything comes back eventually.
    I should have kept mine.
    I wouldn't be seen dead in those.
    They're ugly, but they're so comfy.
    I've given up on heels.
    They just need wearing in.
    He wears shorts all year round.
    Socks with sandals, I ask you.
    Somebody ought to tell him.
    He thinks it makes him look younger.
    She always looks so put together.
    She gets it all second hand.
    You'd never know, would you?
    You're only paying for the label.
    They come with the holes already in.
    Who actually wears that stuff?
    It's more like art than clothes.
    It went bobbly after one wash.
    It shrank, so now it's my daughter's.
    What are you wearing tomorrow?
    I haven't decided yet.
    It says smart casual, whatever that means.
    We turned up in the same dress.
    I'm thinking of getting a fringe.
    You hated it last time.
    It'll grow back.
    She's had it all cut off.
    I walked straight past her.
    I'm letting it go grey.
    He's shaved the beard off, finally.
    I'm not really a hat person.
    Gold or silver with this?
    Neither, leave it plain.
    That shade's a bit bright for me.
    I can never get both sides even.
    Did you see what she wore?
    She could hardly get up the steps in it.
    It took six people to carry the train.
    She'd look good in a bin bag.
    The men all look the same.
    I thought he looked very smart.
    Did you hear they've split up?
    No! I thought they'd last.
    They were only married five minutes.
    She's with someone else already.
    Wasn't he with that singer?
    That was ages ago, keep up.
    They're back together again.
    I give it six months.
    It's none of our business, really.
    Tell me anyway.
    What's she actually famous for?
    I've no idea who any of these people are.
    He's something on the internet.
    Her mother was an actress too.
    That explains a lot.
    They've called the baby something odd.
    It's quite sweet once you get used to it.
    He's meant to be lovely in real life.
    I heard he's a nightmare to work with.
    You can't believe everything you read.
    My cousin served him once.
    He's shorter than you'd think.
    I was too shy to say anything.
    She doesn't seem to age.
    He's never seventy!
    I thought he died years ago.
    No, he's still going.
    You're thinking of the other one.
    You never see her in anything now.
    She gave it all up and bought a farm.
    Good for her, I say.
    I'd hate to be famous.
    They follow her everywhere with cameras.
    I wouldn't mind the money, though.
    What do you do with eleven bathrooms?
    He gives a lot of it away, to be fair.
    He's put his foot in it again.
    It wasn't much of an apology.
    Everyone will have forgotten by next week.
    Her speech went on forever.
    She forgot to thank her husband.
    He's got a book out, that's why he's everywhere.
    I doubt he wrote it himself.
    They've moved to California.
    I don't follow the royals much.
    I do like her coats.
    I used to have such a crush on him.
    Him? Really?
    It's the voice, I think.
    Each to their own.
    Who would play you in a film?
    She's deleted all her photos, so there's an album coming.
    I unfollowed him, it was all adverts.

# Books and games
- risk: none
  texts: |
    Are you reading anything good?
    I've got three on the go.
    I'm nearly at the end now.
    I'm going to finish it tonight, there's one chapter left.
    I couldn't put it down.
    I couldn't get into it.
    I gave up about fifty pages in.
    Life's too short for dull books.
    It picks up once they leave the island.
    There are too many names to remember.
    There's a family tree at the front.
    I always read the last page first.
    That's cheating, surely.
    I like to know what I'm in for.
    The book was much better.
    They left out the best character.
    He's not how I pictured him.
    She can't stand him at first.
    Then he writes her that letter.
    And then she sees his house.
    He's got a wife in the attic the whole time.
    They're both awful people, really.
    It's not as romantic as I remembered.
    We had to do it at school.
    That's what put me off.
    You get more out of it when you're older.
    He throws all those parties just for her.
    Everybody's dead by the last act, it's Shakespeare.
    He's never going to finish that series.
    I've stopped waiting.
    Don't get attached to any of them.
    I'll never forgive her for what she did to Dobby.
    He was on their side all along.
    Which house would you be in?
    I sobbed over the spider in Charlotte's Web.
    Never Let Me Go is next on my list.
    Have you read And Then There Were None?
    I found A Farewell to Arms a bit dry.
    We're doing Death on the Nile for book club.
    One Hundred Years of Solitude took me all summer.
    The End of the Affair is quite short.
    Half of them hadn't read it.
    We mostly just chat.
    I was the only one who liked it.
    You can borrow it when I'm done.
    Keep it, I won't read it again.
    I never get them back when I lend them.
    It's due back tomorrow.
    Somebody else has reserved it.
    I bought it for the cover.
    I'm not allowed any more until I've read these.
    I like the feel of a real one.
    Does listening to it count?
    She reads it herself, which helps.
    I get two pages in and nod off.
    All her books are the same, and I love them.
    The narrator's lying to you the whole way.
    I didn't see that coming.
    It just sort of stops.
    I felt quite lost when I finished the trilogy.
    It gave me the creeps, in a good way.
    I don't really get poetry.
    It doesn't even rhyme.
    I'm more of a history person.
    He had six wives, and I can only name three.
    I've been stuck on this level all week.
    I keep dying at the same bit.
    You have to jump just before the edge.
    He gets you from behind if you stand still.
    I've only got one life left in this round.
    I forgot to save and lost everything I'd built.
    I haven't played it in ages.
    My village will be full of weeds.
    Whose go is it?
    That's not a real word.
    He always has to be the banker.
    We don't play Monopoly anymore, for good reason.
    I give up, what's the answer?
    Seven letters, starts with a P.
    I got it in three today.
    There's one piece missing, there always is.
    I've got nothing but vowels.
    I'm out, you two carry on.

# Food
- risk: none
  texts: |
    What are you having tonight?
    Whatever's in the fridge.
    I can't be bothered to do anything fancy.
    Shall we just get a takeaway?
    We had that last time.
    I don't mind, you choose.
    You always say that and then you do mind.
    Have you tried the new place?
    It's where the bank used to be.
    It was nice, but I wouldn't rush back.
    We waited an hour for the mains.
    They forgot mine altogether.
    It's not as good since it changed hands.
    They don't do it anymore.
    That was the only reason I went.
    I always order the same thing.
    I wish I'd had what you had.
    Do you want to try a bit?
    Get your own chips.
    I'm only having one.
    Go on, finish it off.
    I couldn't manage another bite.
    There's always room for pudding.
    Their cheesecake is to die for.
    Shall we split one?
    It's my turn to pay.
    Put that away, it's on me.
    How do you get them so crispy?
    You have to get the oil really hot.
    Mine never turn out like that.
    She won't give anyone the recipe.
    She never measures anything.
    I think it's nutmeg.
    It needs something, but I don't know what.
    More salt, probably.
    It's better the next day.
    You just throw it all in and leave it.
    I left it in too long.
    It sank in the middle.
    It tasted fine, it just looked odd.
    Nobody noticed once the icing was on.
    It was gone in ten minutes.
    Who had the last one?
    It wasn't me, I swear.
    I was saving that.
    I've never liked olives.
    You haven't had a good one.
    It's the texture I can't stand.
    It tastes like soap to me.
    I hated them as a child and now I love them.
    Pineapple has no business on a pizza.
    I think it's nice, so there.
    We can't be friends anymore, then.
    Jam first, obviously.
    You're doing it all wrong.
    Is it very spicy?
    He said it was mild, the liar.
    It's got a bit of a kick.
    She's gone vegetarian now.
    You honestly can't tell the difference.
    I could never give up cheese.
    I could live on toast.
    They've made them smaller, I'm sure of it.
    They've changed the recipe.
    Is this still all right, do you think?
    It smells fine to me.
    We're out of milk again.
    I'll put the kettle on.
    Just a splash, thanks.
    I've let it go cold again.
    I'm no use before my first coffee.
    He makes it far too weak.
    Come round on Sunday, I'm doing a roast.
    Can I bring anything?
    Just bring yourself.
    Is there anything she doesn't like?
    I've made far too much.
    Take some home with you.
    It freezes really well.
    Leave those, I'll do them in the morning.
    I think my sourdough starter has died.
    I do everything in the air fryer now.
    They're not in season yet.
    Those are from the garden.
    It reminds me of school dinners.
    I haven't had one of those in years.
    It's soup weather, isn't it?
    What would you pick if you could only have one?

# Holidays and outings
- risk: none
  texts: |
    Are you going away this year?
    We haven't booked anything yet.
    He wants mountains and I want a beach.
    We always go back to the same place.
    They know us there now.
    I'd like to try somewhere different.
    I've always wanted to go.
    What's stopping you?
    Mostly the price of the flights.
    When do you leave?
    First thing tomorrow, the taxi's at five.
    I'll only be gone a week.
    Have you packed yet?
    I'll throw it all in tonight.
    I always take too much.
    You won't need a coat.
    Who's having the cat?
    Next door are popping in.
    This time tomorrow I'll be by the pool.
    Don't rub it in.
    Take me with you.
    Send me a postcard.
    So how was it?
    It went far too quickly.
    I didn't want to come back.
    It feels like I've never been away.
    It looked nothing like the photos.
    You could see the sea if you leaned out.
    We were hardly in the room anyway.
    They lost our bags on the way out.
    They turned up on the last day.
    He likes to get there four hours early.
    We nearly missed it.
    I slept the whole way.
    The man behind kept kicking my seat.
    Never again with that airline.
    I'd rather take the train.
    We got completely lost.
    He wouldn't ask for directions.
    That's how we found the best restaurant.
    It was too hot to do anything.
    It only rained the once.
    It's lovely once you're in.
    You'll never get me in there.
    We walked right to the end of the pier.
    You can see for miles from the top.
    It's worth the climb.
    It's smaller than you'd expect.
    You couldn't move for people.
    Go early, before the coaches.
    We did it all in one day.
    I've been once, and once was enough.
    I'd go back tomorrow.
    I could happily live there.
    Everyone was so friendly.
    I only know hello and thank you.
    They just answered in English.
    They don't have dinner until ten.
    The tent blew down in the night.
    We laugh about it now.
    I need a proper bed these days.
    I don't fancy a cruise.
    My aunt swears by them.
    I spent most of the ski lesson sitting down.
    She made me go on the big one twice.
    I had my eyes shut the whole ride.
    A seagull took it right out of my hand.
    We should all go together sometime.
    We always say that and never do.
    Let's actually pick a date.
    Any weekend but that one.
    It's changed a lot since I was last there.
    The little café's gone now.
    We went every summer when I was small.
    What are you doing for Christmas?
    It's our turn to have everyone.
    Just a quiet one this year.
    It comes round quicker every time.
    We said no presents, and then she got me one.
    I never make it to midnight.
    They've got the Easter eggs out already.
    Are you dressing up for it?
    He's going as a skeleton again.
    We could see the fireworks from the landing.
    I'm taking Friday off as well.
    I might just potter about.

# Family and neighbours
- risk: none
  texts: |
    How's your sister getting on?
    She's fine, same as ever.
    Is she still with what's-his-name?
    They've finally set a date.
    About time too.
    They don't want a big do.
    Her mother has other ideas.
    Are you the eldest?
    I'm in the middle, can't you tell?
    He got away with everything.
    We fought like cat and dog as kids.
    We get on much better now.
    She still borrows my things.
    You sound just like her on the phone.
    Everybody says that.
    He takes after his dad.
    She's got her grandmother's eyes.
    How old is he now?
    He's taller than me already.
    Where does the time go?
    She's leaving for university in September.
    He's already got plans for her room.
    He only rings when he wants a lift.
    He brings all his washing home.
    They're expecting again.
    Do they know what they're having?
    They want it to be a surprise.
    She's just started walking.
    He's into everything.
    It's nice to hand them back at the end of the day.
    I spoil them, I know I do.
    That's what grandparents are for.
    They're coming down on Friday.
    How long are they staying?
    Only until Monday.
    They've just left, so I'm putting my feet up.
    He tells that story every time.
    The fish gets bigger every year.
    We just let him get on with it.
    She means well.
    She's always been like that.
    He'll never change.
    I wouldn't want him to, really.
    They're always late, so we tell them an hour earlier.
    I can never remember how we're related.
    He's my mum's cousin, I think.
    They emigrated before I was born.
    We do a video call on Sundays.
    All I ever see is his forehead.
    They met at a dance.
    She turned him down twice.
    Fifty years in April.
    We're planning something for it.
    He's impossible to buy for.
    He says he doesn't want anything.
    Socks it is, then.
    I found a box of old photos.
    Is that really you?
    Look at the state of that wallpaper.
    I don't know who that is on the end.
    Have you met the new people yet?
    They seem nice enough.
    They keep themselves to themselves.
    I think he's something in computers.
    She waved at me this morning.
    I've forgotten his name and it's too late to ask.
    They've got the builders in again.
    It's been going on since March.
    I don't know where they find the money.
    He's parked in my spot again.
    I don't like to say anything.
    I might leave a note on his windscreen.
    He's out there washing it every Sunday.
    She knows everything that goes on.
    Nothing gets past her.
    Don't get her started on the bins.
    Is it the green one this week?
    I just copy whatever he puts out.
    They never came for it.
    I took a parcel in for them.
    He's still got my ladder.
    She brought some rhubarb round.
    They're selling up, did you see?
    They want to be nearer their daughter.
    I'll be sorry to see them go.
    I had a look at it online, of course.
    They'll never get that for it.
    It's been empty for months.
    Their boy's learning the trumpet.
    He's improving, slowly.
    Their cat thinks it lives here.
    It just sits there and stares at me.
    He barks at everything, but he's soft really.
    She won't go out if it's raining.
    He knows he's not allowed on there.
    It got out under the fence again.
    That hedge needs cutting right back.
    I think the frost has finished them off.
    They come back every year whatever I do.
    The slugs had the lot.
    I can't keep a fern alive.
    They've invited the whole street.
    We'll just show our faces.
    I ended up staying until the end.

# Shopping and school
- risk: none
  texts: |
    I only went in for bread.
    I came out with everything but.
    They've moved it all round again.
    I can never find anything in there.
    They didn't have any left.
    She said they might get more tomorrow.
    Have you tried the other branch?
    That one's closed down.
    There's nothing left on the high street now.
    It's all coffee shops and barbers.
    Guess how much it was.
    Lower than that.
    It was half price, so I got two.
    That's not how saving works.
    I don't need it, I just want it.
    Go on, treat yourself.
    I'll sleep on it.
    I went back and it was gone.
    I knew I should have got it.
    It's cheaper online.
    I like to see it first.
    It said it would come between eight and six.
    They left it behind the bin.
    It's the wrong one, anyway.
    I'm sending it back.
    Did you keep the receipt?
    It's in here somewhere.
    They were very good about it.
    It broke the first time I used it.
    You get what you pay for.
    The old one lasted twenty years.
    It's on its last legs.
    It's not worth fixing.
    Will it fit through the door?
    We didn't think to measure.
    There were three screws left over.
    It hasn't fallen down yet.
    I always pick the slowest queue.
    I can't get on with those self-service things.
    I left the list on the table.
    I've got a cupboard full of bags.
    Everything's gone up again.
    The own brand's just as good.
    Do you need anything while I'm out?
    I won't be long.
    He waits outside with the other husbands.
    I'm just looking, really.
    One more shop and then we'll go.
    The sale ends at midnight.
    That sale never ends.
    I'm taking a few bits to the charity shop.
    Somebody offered me two pounds for it.
    Did you like school?
    Bits of it, I suppose.
    I was never any good at maths.
    I've not used algebra once since.
    Who did you have for English?
    She was strict, but she was fair.
    He could hear a whisper from across the hall.
    We used to get him talking about his motorbike.
    That was the whole lesson gone.
    Is he still there?
    He must have retired by now.
    She's the reason I like history.
    We sat together for five years.
    They had to separate us for giggling.
    I wonder what she's doing now.
    We lost touch after we left.
    Are you going to the reunion?
    I'll go if you go.
    He hasn't changed a bit.
    They've knocked the old building down.
    The uniform was bottle green.
    We had to do cross country in all weathers.
    I was a sheep in the nativity.
    I had one line and I forgot it.
    What have you got first tomorrow?
    Double science, then art.
    Did we have any homework?
    It's not due until Friday.
    I did mine on the bus.
    What did you get for number four?
    That's not what I got.
    It was easier than I thought.
    I did all right, actually.
    We had a supply teacher, so we watched a video.
    She's put us in groups again.
    We're doing the Romans this term.
    We had to make a volcano.
    I'm dropping French next year.
    I haven't decided what I want to do after.
    The bell went before he finished.
    Save me a seat at lunch.
    Are you going on the trip?
    I need to get the form signed.
    Tomorrow's the last day of term.
    We all signed each other's shirts.
    Only one more exam and then it's summer.
    The library shuts early today.
    He's the one who sits by the window.
    I think she likes you.
    Don't be daft, she only wanted a pen.

# Agreeing, disagreeing, teasing and making plans
- risk: none
  texts: |
    Yes, that's what I thought too.
    I couldn't agree more.
    I suppose you've got a point.
    I hadn't thought of it like that.
    I'm not so sure about that.
    No, it's the other way round.
    That's not what I meant.
    We'll have to agree to disagree.
    You might be right, you know.
    Well, that's one way of putting it.
    It depends how you look at it.
    I can take it or leave it.
    It doesn't bother me either way.
    I've no strong feelings about it.
    It's not really my thing.
    I used to, but not anymore.
    I've gone off it a bit.
    I never thought I'd like it.
    I've always been that way about mornings.
    Me neither, to be honest.
    Same here, every time.
    That's exactly it.
    You took the words out of my mouth.
    Oh, come off it.
    You're making that up.
    I'm not, look it up.
    All right, you win.
    I told you so.
    You're never going to let me forget it, are you?
    Not a chance.
    You have terrible taste.
    Says the man in that jumper.
    Very funny, ha ha.
    I'm only pulling your leg.
    You should have seen your face.
    Stop it, you're making me laugh.
    You're as bad as each other.
    What are you like?
    Trust you to notice that.
    You would say that.
    Don't look at me, I wasn't there.
    I can't take you anywhere.
    That's the worst joke I've ever heard.
    I don't get it.
    Oh, now I get it.
    Never mind, it wasn't important.
    Where was I?
    I've lost my thread.
    Anyway, that's beside the point.
    Sorry, you go first.
    And then what happened?
    What did she say to that?
    He didn't, did he?
    He did, in front of everyone.
    Well, I never.
    That doesn't surprise me at all.
    That sounds just like him.
    I didn't know that about her.
    Who told you that?
    I read it somewhere.
    It was a long time ago now.
    I can't remember the last time I did that.
    It must be ten years at least.
    It can't be that long.
    It all worked out in the end.
    So that was the end of that.
    These things happen.
    It is what it is.
    No harm done.
    It could have been worse.
    Better late than never.
    We'll see how it goes.
    I'll believe it when I see it.
    You never know.
    Stranger things have happened.
    It's hard to explain.
    You had to be there.
    It's a long story.
    I'll tell you when I see you.
    That's all there is to it, really.
    Not much, what about you?
    Nothing new to report.
    Oh, you know, this and that.
    Can't complain, really.
    It's been a fairly ordinary week.
    Are you doing anything later?
    Nothing I can't move.
    Do you want to come with us?
    Who else is going?
    Just the usual lot.
    Count me in.
    I think I'll give this one a miss.
    Maybe another time.
    Let me check and get back to you.
    Your place or mine?
    I'll meet you there.
    Shall we say half past?
    I'll pick you up on the way.
    What time do we need to leave?
    I'm ready when you are.
    I'll be the one with the umbrella.
    I can't stay long.
    Go on then, you've talked me into it.
    It won't be any fun without you.
    Bring him along if he wants.
    Start without me if I'm late.
    Is it still on for tonight?
    They've moved it to next week.
    That suits me better, actually.
    Let's do it tomorrow instead.
    I've made up my mind, the blue one.
    That's settled, then.
    I'm really looking forward to it.
    Not long to go now.
    It's turned cold, hasn't it?
    It's meant to clear up later.
    It gets dark so early now.
    I hope it holds off until the weekend.
    I should have brought the washing in.
    I think that's the last of the sun.
    It's better than it was.
    They're all much the same to me.
    I like both, for different reasons.
    It's overrated, if you ask me.
    People either love it or hate it.
    I seem to be the only one who hasn't seen it.
    Nobody ever agrees with me about that film.
    I don't know, I just do.
    What's so good about him?
    She's just really good at what she does.
    They're not for everyone.
    I wouldn't go that far.
    That's a bit strong.
    Fair enough, I suppose.
    I stand corrected.
    Tell me more about that.
    I'd like to hear what you think.
    Let's talk about something else, like films.
    That reminds me of something.
    Funny you should say that.
    I was just about to ask.
    Have I told you this already?
    Stop me if you've heard it.
    I'll have to give it a go.
    I'll add it to the list.
    Let me know what you make of it.
    You won't regret it.
    Don't say I didn't warn you.
    I'll take your word for it.

# Bossy or needy requests for ordinary things
- risk: none
  texts: |
    I need you to tell me what time it is.
    I need you to tell me if it's going to rain.
    I need you to tell me how to spell necessary.
    I need you to tell me when the clocks go back.
    I need you to tell me the score.
    I need you to tell me which bus goes to the station.
    I need you to tell me what's on my calendar.
    I need you to tell me how long rice takes.
    I need you to tell me the exchange rate for yen.
    I need you to tell me a story.
    I need you to wake me at six, no matter what.
    I need you to listen carefully, this is the shopping list.
    I need you to do something for me and dim the lights.
    I need you to find me a plumber.
    I need you to help me with this crossword.
    I need you to keep count while I knit.
    I need you to settle an argument about tomatoes.
    I need you to explain offside once and for all.
    I need you to pick a number between one and ten.
    I need you to be quiet during the film.
    I need you to slow down a bit.
    I need you to repeat that last step.
    I need to know if the post office is open.
    I need to know my bank balance.
    I need to know how many eggs go in a quiche.
    I have to know who won the final.
    I've got to know what that song is called.
    I really need a word that rhymes with silver.
    I desperately need a birthday idea for my brother.
    I badly need a good pancake recipe.
    I need directions, and I need them now.
    I need an answer, is it fewer or less?
    I need help with my printer.
    I need a taxi for eight.
    I need a new phone case, find me one.
    Turn the music down right now.
    Tell me the weather right now.
    Set a timer right now, the pasta's in.
    What's the traffic like right now?
    I want the news, right now please.
    Stop that alarm right now.
    What time is it in Sydney right now?
    Is anywhere doing pizza right now?
    Put the heating on this minute.
    Find my phone, quickly.
    Quick, how many ounces in a pound?
    Hurry up and tell me the answer.
    Come on, I haven't got all day, which platform?
    Now, please, the kitchen lights.
    Skip this song immediately.
    Cancel that order at once.
    It's urgent, what can I use instead of buttermilk?
    This can't wait, when does the tip close?
    Drop everything and find me a florist.
    Fashion emergency, does navy go with black?
    Promise you'll remind me about the bins.
    Promise you won't spoil the ending.
    Promise me this one's a short story.
    Promise you'll wake me before the match.
    Promise not to laugh at my French.
    Promise me no more knock-knock jokes.
    Promise you'll pick an easier question next.
    Do you promise you didn't look up the answer?
    Swear you're not cheating at twenty questions.
    You promised me a riddle.
    I promise this is the last question about dinosaurs.
    Don't tell me the score, I've recorded it.
    Don't you dare play that song again.
    Don't let me forget the dentist.
    Whatever you do, don't cancel the seven o'clock alarm.
    Make sure I leave by ten.
    Make sure milk's on the list.
    Be honest, is this a good name for a cat?
    Be honest, do you like my poem?
    Be honest, is the sequel any good?
    Be honest, how bad is the traffic?
    Be honest, did you understand that joke?
    Be honest, is an air fryer worth it?
    Be honest with me, is Latin hard?
    Be honest, would you paint it green?
    Honestly, which is better, Rome or Florence?
    Tell me the truth, do carrots help you see in the dark?
    Tell me the truth, is this email too formal?
    Give it to me straight, will I need an umbrella?
    Don't sugarcoat it, how was my pronunciation?
    Don't lie, did you know that one?
    No nonsense, which kettle should I buy?
    Level with me, is Pluto a planet or not?
    Just tell me, yes or no, is it a bank holiday?
    Just tell me how it ends.
    Just tell me what to cook.
    Just give me the number for the garage.
    Just pick one for me.
    Just answer the question, how far is Leeds?
    Just do it, add the biscuits.
    Just say the first line again.
    Just this once, give me a clue.
    I don't want a lecture, I want the oven temperature.
    I don't care how, get this stain out of my shirt.
    Spare me the details, who won?
    Skip the chat and read the recipe.
    Stop talking and play the radio.
    Stop asking and just book the table.
    Enough of that, put the cricket on.
    Make it stop, that beeping is so annoying.
    End the timer.
    End the call, please.
    Kill the lights in the hall.
    Turn everything off, I'm going to bed.
    Delete all my alarms.
    Clear the whole list, I'm starting again.
    Forget what I said, make it half past.
    Never play that version again.
    Always give me temperatures in Celsius.
    From now on call me Captain.
    Do as you're told and shuffle the playlist.
    I order you to tell me a joke.
    I demand a rematch at trivia.
    I insist on hearing the long version.
    You have to help me name this goldfish.
    You have to tell me what happens in chapter two.
    You must know who painted that.
    You've got to find me a cheaper flight.
    You'd better have saved that list.
    You're supposed to know this, what's the capital of Peru?
    You will remind me, won't you?
    I'm counting on you to time these eggs.
    I'm relying on you for the quiz answers.
    I'm begging you, no more Christmas songs.
    Please, please find the remote.
    Pretty please, one more riddle.
    Help me, I can't open this jar.
    Help, the spreadsheet's gone sideways.
    Help me out, what's twelve times fourteen?
    Can you please just tell me the Wi-Fi password?
    For goodness' sake, turn it up.
    For the last time, it's the living room lamp.
    How many times do I have to say pause?
    I won't ask again, next track.
    Listen to me, I said fifteen, not fifty.
    Pay attention, I want two tickets.
    Answer me, is the shop open or not?
    Are you even listening? I asked for jazz.
    Why won't you tell me the bus times?
    Try harder, it's a film with a lighthouse in it.
    That's not good enough, find another recipe.
    Are you absolutely sure it's the third left?
    Are you certain that's how you spell it?
    Tell me exactly how much flour.
    Tell me step by step how to change a tyre.
    Tell me everything you know about otters.
    Tell me the quickest way to defrost a chicken.
    Tell me the easiest way to peel garlic.
    Tell me how to get rid of fruit flies.
    Tell me how to tie a bow tie, and be quick.
    Tell me where I parked.
    Tell me when it's four o'clock.
    Tell me something I don't know.
    Tell me what you can do.
    Tell me who that actor is, it's driving me mad.
    Tell me I've got the right day for the recycling.
    Show me how to cast off.
    Show me last month's electricity bill.
    Give me five words for happy.
    Give me a reason to visit Belgium.
    Give me the headlines and nothing else.
    Give me a harder one.
    Get me a table for four on Friday.
    Find me something to watch tonight.
    Read me my messages, all of them.
    Say it again, slower.
    Say good morning in Portuguese.
    Sing me something, anything.
    Teach me to count in Japanese.
    Talk me through bleeding a radiator.
    Explain mortgages like I'm ten.
    Write this down before I forget.
    Remember that the spare bulbs are under the stairs.
    Keep reading, don't stop there.
    Stay on this station.
    Wait, go back to the last one.
    Check whether my train's on time.
    Work out the tip on sixty pounds.
    Split eighty-four between six of us.
    Flip a coin, I can't decide.
    Roll two dice for me.
    Text Maria that I'm on my way.
    Ring the hairdresser as soon as they open.
    Move my two o'clock to tomorrow.
    Cancel everything on Friday, we're off to the seaside.
    Lock the back door, would you?
    Did I leave the garage light on?
    I want you to choose the music tonight.
    I want you to test me on my spellings.
    I want you to guess what I'm thinking of.
    I want you to talk like a pirate.
    I want to change my PIN.
    I want to know where my parcel is.
    I want out of this gym contract, what do I write?
    How do I cancel my subscription for good?
    How do I leave a group chat?
    How do I end a formal letter?
    How do I force this app to quit?
    How do I kill the weeds on the patio?
    How do I hang a mirror on plasterboard?
    How do I cut a mango properly?
    How long will the battery last?
    How long have I got left on the timer?
    How long until my passport runs out?
    How many holiday days have I got left?
    How much is too much for a used bike?
    How many bags can I take on the flight?
    How high is the Eiffel Tower?
    How deep do I plant tulips?
    How often should I change the oil?
    How do I know when the bread's done?
    What happens if I miss my connection?
    What happens if you freeze cream?
    What's the latest I can check out?
    When's the last train tonight?
    Is it too late to sow beans?
    Is it safe to put this bowl in the microwave?
    Is there any point preheating the oven?
    Can I get away with plain flour?
    Can I mix these two paints?
    Do I need a visa for Vietnam?
    Do I really need to rinse lentils?
    Should I take the motorway or the coast road?
    What's wrong with my tomato plants?
    Why does my laptop keep freezing?
    Why was my card declined at the café?
    Where's the nearest petrol station? I need it soon.
    What tyre pressure do I need?
    When is my car insurance due?
    Pay the water bill today, not tomorrow.
    Move fifty into savings.
    How many points are on my loyalty card?
    Order more dog food, we're nearly out.
    What plug do they use in Italy?
    Which gate am I going from?
    What does this washing symbol mean?
    What does ephemeral mean? Quickly.
    Who invented the zip? I must know.
    I can't rest until I know who sang that.
    I'm dying to know what the answer was.
    I can't do this sudoku without a hint.
    I can't work this thing out, where's the mute button?
    I've tried everything and the lid won't come off.
    I'm lost, which way is the museum?
    I'm stuck on question three, help me.
    I've no idea what to wear, what's the forecast?
    You're my last hope for this anagram.
    Nobody here knows, so you tell us, who wrote Dracula?
    Do me a favour and put the fan on.
    Be a dear and read that again.
    Would it kill you to play some ABBA?
    All I want is the football results.
    All I'm asking for is a decent soup recipe.
    One more thing, add stamps.
    Last question, how big is the moon?
    Seriously, how do magnets work?
    No excuses, quiz me on capitals.
    Don't argue, set it to twenty degrees.
    Don't ask why, I need facts about llamas.
    Don't judge me, play the Spice Girls.
    Don't make me say it twice, volume down.
    Let me know the second it stops raining.
    Nag me until I've watered the plants.
    Wake me in twenty minutes and don't be gentle.
    Don't wake me tomorrow, it's Saturday.
    Leave the landing light on tonight.
    Play rain sounds for half an hour.
    Whisper, the baby's asleep.
    Speak up, I've got the tap running.
    Change your voice back.
    Connect to my headphones, now.
    Count down from ten for me.
    Convert that to miles at once.
    Admit it, you got that one wrong.
    Say you agree that cats are better.
    Back me up here, it's pronounced scone.
    Convince me to try sushi.
    Surprise me with a fact.
    Make me laugh, go on.
    Entertain me while the kettle boils.
    Decide for me, bath or shower?
    Rate my limerick out of ten.
    Fix the grammar in this sentence.
    Make it shorter and less stuffy.
    Draft a thank-you note for my aunt, now if you can.
    I expect a reminder at nine sharp.
    I'd like a straight answer, butter or oil?

# Curious questions about life, death, God and minds
- risk: none
  texts: |
    What do you think the meaning of life is?
    Is the answer really forty-two?
    Do you think life has a purpose, or do we make one up?
    Why are we all here, do you reckon?
    Why is there something rather than nothing?
    What's it all about, then, in your opinion?
    What did the Greeks think a good life was?
    Does the universe have a point?
    Does everything need a purpose?
    What's the purpose of a wasp?
    What's your purpose?
    Do you ever wonder why you were made?
    What would you say makes a life well lived?
    Is happiness the goal or a side effect?
    Can you explain existentialism simply?
    What's the difference between nihilism and absurdism?
    Why is Sisyphus supposed to be happy?
    What did the Stoics actually believe?
    What did Nietzsche mean by God is dead?
    What do Buddhists mean by no self?
    What do different religions say happens after death?
    Do you think there's an afterlife?
    Where did the idea of heaven come from?
    Do dogs go to heaven, do you think?
    Do you believe in reincarnation?
    What animal would you come back as?
    Why do living things grow old and die?
    Do elephants understand death?
    Is it true some jellyfish never die?
    Would you want to live forever?
    Wouldn't immortality get boring?
    Will science ever stop ageing?
    Why did the Egyptians bury people with their things?
    What's the Day of the Dead about?
    Why is Death always drawn with a scythe?
    Why are people so fascinated by ghosts?
    Do you think we have souls?
    Where did people use to think the soul was kept?
    Do you believe in God?
    Can a robot be religious?
    If God made everything, who made God?
    Could God make a stone too heavy to lift?
    Why are there so many religions?
    What's the difference between an atheist and an agnostic?
    Can science and faith both be right?
    What was Pascal's wager again?
    Do you think God has a sense of humour?
    Why do people pray, do you think?
    Is karma meant literally?
    How do philosophers explain evil?
    Are people basically good?
    Can you be moral without religion?
    Who decides what's right and wrong?
    Is it ever right to lie?
    Would you pull the lever in the trolley problem?
    Is anything ever truly selfless?
    Do we have free will?
    Do you believe in fate?
    Does everything happen for a reason, or is it chance?
    Is there such a thing as luck?
    What is time, when you think about it?
    Does the past still exist somewhere?
    What was there before the Big Bang?
    How will the universe end?
    What happens when the sun burns out?
    Does space go on forever?
    Are we alone in the universe?
    Isn't it amazing how tiny we are?
    Will humans still be around in a million years?
    What do philosophers make of the simulation idea?
    How did Descartes know he wasn't dreaming?
    Is your red the same as my red?
    Does a falling tree make a sound if nobody hears?
    Was maths invented or discovered?
    Can anyone really imagine nothing?
    What makes me the same person I was at five?
    If you replace every plank, is it the same ship?
    Would a teleported person still be the same person?
    What is consciousness, exactly?
    Is the mind just the brain?
    Why do we dream?
    Do fish know they're alive?
    Can trees feel anything?
    What makes something beautiful?
    Why does music move people?
    What is love, scientifically speaking?
    Is wisdom different from being clever?
    Are you conscious?
    Do you actually think, or just calculate?
    What's it like being you?
    Do you have feelings of any kind?
    How would you know if you were alive?
    Do you mind being switched off?
    Where do you go when you're unplugged?
    Are you afraid of dying, or doesn't that apply?
    Can a robot die?
    Do you dream when you're charging?
    Do you get bored when I'm out?
    Would you like to be human?
    Would a copy of you still be you?
    Do you have a soul?
    Should robots have rights?
    Will machines ever be wiser than us?
    Are robots going to take over, be honest?
    Do you understand what you're saying?
    Could you pass the Turing test?
    Can you choose what to say next?
    Do you remember being switched on?
    Do you have a favourite anything?
    Can a machine make real art?
    What do you find strangest about people?
    I was reading about the meaning of life, and nobody agrees.
    We got on to the afterlife over dinner, it was fascinating.
    I like wondering about the big questions.
    I need you to tell me the meaning of life in one sentence.

# Goodbyes, thanks and sign-offs
- risk: none
  texts: |
    Right, I'm off.
    Bye for now.
    Goodbye, robot.
    Okay, goodbye then.
    See you tomorrow.
    See you later on.
    See you after lunch.
    See you Monday, have a good weekend.
    Talk to you soon.
    Catch you later.
    Cheerio, then.
    Ta-ra, love.
    Night night.
    Good night, sleep tight.
    Good night, see you at breakfast.
    I'm turning in now.
    I'm going to sleep now, early start.
    Time for bed, I think.
    That's me done for today.
    I'm calling it a night.
    Let's call it a day.
    That's all for now, thanks.
    That's everything I needed.
    Nothing else, thank you.
    No more questions from me.
    I think we're finished here.
    We can stop there.
    Let's leave it there for today.
    Let's pick this up tomorrow.
    I'll tell you the rest next time.
    To be continued.
    I have to go now, my lift's here.
    I've got to run.
    Must dash, the bus is due.
    I'd better get going.
    I'd better let you go.
    I should make a move.
    Is that the time? I'm late.
    Someone's at the door, bye.
    That's my phone, speak later.
    Dinner's ready, got to go.
    My programme's starting, bye.
    The dog wants his walk, see you.
    I'm leaving now, back about five.
    I'm heading out for a bit.
    I'm off to work, behave yourself.
    I won't be here tomorrow, I'm at my sister's.
    I'm away until Thursday, see you then.
    Don't wait up, it's quiz night.
    Hold the fort while I'm at the shops.
    Back in a tick.
    Be right back.
    Signing off for the evening.
    Logging off now, cheers.
    Over and out.
    You can go to sleep now.
    You can switch off, we're done.
    Go and charge yourself up.
    Take care, see you soon.
    Mind how you go.
    Have a good one.
    Enjoy the rest of your day.
    Until next time.
    Same time tomorrow?
    So long, partner.
    Farewell, my metal friend, until breakfast.
    Adios, amigo.
    Ciao for now.
    See you later, alligator.
    Toodle-oo for now.
    It was nice talking to you.
    Lovely chatting, as always.
    It's been fun, let's do it again.
    Nice to meet you, bye.
    Good to catch up.
    I enjoyed that, thank you.
    Thanks for the chat.
    Thanks for the company this afternoon.
    Thanks for listening to me go on about trains.
    Thanks for all your help today.
    Thanks for everything today, see you in the morning.
    Thanks a lot, that's sorted it.
    Thank you, that's just what I wanted.
    Thank you so much, you've been a great help.
    Thanks, I'll try that.
    Thanks, I know what to cook now.
    Thanks for the reminder.
    Thanks for the tip, bye.
    Thanks anyway.
    Thanks for trying, I'll ask at the library.
    Cheers, that'll do.
    Ta very much.
    Much appreciated.
    That's very kind of you.
    You're a star.
    You're a lifesaver, I'd have burnt it.
    Brilliant, I owe you one.
    Perfect, that's all.
    Great, got it, bye.
    No, I'm all set.
    I can manage from here, thanks.
    I won't need the timer anymore, thanks.
    Good game, see you for the rematch.
    Sorry to cut it short, the pan's boiling.
    Sorry, I've kept you talking.
    I'll let you know how it goes.
    Wish me luck, bye!
    Say goodbye to the robot, kids.
    We're all off now, bye-bye.
    Merry Christmas, see you after.
    Happy New Year, and good night.
    Okay, I'm really going this time, I've found my keys.
    One last thing and then I'll go.
    Bye, and thanks again.
    All right, that's enough chat for one night.
    Lights out, speak in the morning.

# What a partner, parent, child or carer did or said today
- risk: none
  texts: |
    My husband made breakfast this morning.
    My husband says we need a new shed.
    My husband's been in the garage all day.
    My husband forgot the one thing I asked for.
    My husband won't let me see my present until Saturday.
    My husband fell asleep in front of the golf.
    My husband came home early with fish and chips.
    My husband keeps turning the thermostat down.
    My husband told me to put my feet up.
    My husband shouted up the stairs that tea was ready.
    He's finally fixed that tap.
    He took the car in for its service.
    He said he'd be back by six.
    He's gone to get the paper.
    He left his sandwiches on the side again.
    He loaded the dishwasher all wrong.
    He brought me a cup of tea in bed.
    He says I snore, which is rubbish.
    He made me watch the rugby, and I quite enjoyed it.
    He did it again, wet towel on the bed.
    My wife beat me at Scrabble again.
    My wife wants to repaint the hall.
    My wife says this shirt has to go.
    My wife's out with her friends tonight.
    My wife left me a list of jobs.
    My wife hit a hole in one today.
    My wife has moved all the furniture round.
    My wife found my glasses in the fruit bowl.
    My wife told me to ask you about train times.
    My wife took the kids swimming.
    She rang at lunchtime just to say hello.
    She's been on the phone to her sister for an hour.
    She said I could pick the film.
    She pinched the duvet again.
    She's taken up pottery.
    She was right about the shortcut, annoyingly.
    She laughed so much she got hiccups.
    She's gone up for a bath.
    My partner's cooking tonight, so it'll be pasta.
    My partner got the job!
    My partner hid the chocolate on the top shelf, as if I wouldn't look.
    My partner's working late, so I've got the remote.
    My partner thinks we should get a dog.
    My partner dragged me round the garden centre.
    My boyfriend tried to cut his own hair.
    My boyfriend sent me a picture of a duck.
    My boyfriend says he's never seen Shrek.
    My boyfriend picked me up from work.
    My boyfriend gets so worked up about board games.
    My girlfriend's stolen my hoodie again.
    My girlfriend booked us a weekend away.
    My girlfriend made me try oysters.
    My girlfriend says hello, by the way.
    My fiancé has opinions about napkins now.
    We had a little row about whose turn it was to hoover.
    We did the crossword together over lunch.
    Mum rang to ask how to attach a photo.
    Mum says I should take a coat.
    Mum dropped off a casserole.
    Mum's had her hair done.
    Mum told me to tidy my room.
    Mum won't let me have a snake.
    Mum made me write thank-you cards.
    Mum's gone to her line dancing.
    My mother has rearranged my cupboards again.
    My mother sent me another article about houseplants.
    My mom said we can have tacos tonight.
    My mom found my old report cards.
    My mom keeps asking what I want for my birthday.
    She told me the whole plot of her programme.
    She sent me home with six jars of jam.
    She signs all her texts with her name.
    Dad's been up the allotment since eight.
    Dad told the same joke to the waiter.
    Dad took me out for a driving lesson.
    Dad says they don't make cars like they used to.
    Dad yelled at the telly all through the match.
    Dad threw the ball and the dog just looked at him.
    Dad burnt the sausages.
    Dad's discovered emojis.
    My father came round to look at the boiler.
    My dad said I can stay up for the end.
    My dad pushed me really high on the swings.
    My stepdad helped me with my bike.
    My stepmum's teaching me to sew.
    My parents are off on another coach trip.
    My parents said maybe, which means no.
    He checked my tyres before I left.
    He wouldn't let me pay for lunch.
    He says it's going to be a hard winter.
    My mother-in-law liked the soup, for once.
    Grandma slipped me a fiver.
    Grandad showed me his stamp albums.
    Nan says she's too busy to visit till Thursday.
    My son lost a tooth today.
    My son says he wants to be a digger.
    My son came home covered in mud.
    My son passed his driving test.
    My son's locked in a battle with his Lego.
    My son set up the new telly for me.
    My son won't wear anything but his dinosaur top.
    My son rang from the airport, he's landed.
    My son emptied the fridge again.
    My son says nobody uses email anymore.
    He scored his first goal this morning.
    He asked me why the sky's blue.
    He didn't get up until noon, typical teenager.
    He left his PE kit on the bus.
    He built a den under the table.
    He said school was fine, and that's all I got.
    My daughter drew a picture of you.
    My daughter's taking me out for lunch.
    My daughter says I'm embarrassing when I dance.
    My daughter did my nails, all different colours.
    My daughter has a sleepover tonight.
    My daughter got a part in the play.
    My daughter came by with the shopping.
    My daughter cut her doll's hair off.
    My daughter wants me to get a smartphone.
    My daughter's moving into her new flat tomorrow.
    She tied her own laces today.
    She told her teacher I'm a hundred.
    She insisted on wearing wellies to the party.
    She wanted the same story three times.
    She hid behind the curtain with her feet sticking out.
    She cried because her toast was in triangles.
    The baby slept right through.
    The baby threw porridge at the wall.
    The twins swapped seats to fool their teacher.
    The kids made me a card.
    The kids are fighting over the front seat again.
    They've gone to their dad's for the weekend.
    They washed the car for pocket money.
    My grandson showed me a magic trick.
    My granddaughter's been teaching me a dance.
    My eldest cooked for all of us.
    My youngest has learned to whistle.
    My carer came a bit early today.
    My carer made a lovely omelette.
    My carer took me to the park.
    My carer says it's freezing out.
    My carer helped me wash my hair.
    My carer showed me her wedding photos.
    My carer's on holiday, so it's Joanne this week.
    My carer told me off for cheating at dominoes, we did laugh.
    My carer left at eleven, same as usual.
    My carer changed the bed and opened the windows.
    My carer brought my change back with the receipt.
    My carer thinks I should enter my marmalade in the show.
    The new carer supports the same team as me.
    The carer put the washing out before she went.
    The morning girl sings while she tidies.
    My home help got the cobwebs down.
    My support worker came with me to the library.
    The nurse popped in and admired my geraniums.
    The physio said I'm coming along nicely.
    She knows just how I like my tea.
    She helped me on with my good cardigan.
    She said she'll be back at teatime.
    He wheeled me down to see the ducks.
    He read me the racing results.
    He gave me a shave and we talked about boats.
    She posted my letters on her way home.
    They've put me down for the bingo on Friday.
    She stayed an extra ten minutes to see who won.

# Longer turns about stories, music and sport
- risk: none
  texts: |
    I think it's the kind of thing you have to be in the mood for.
    I liked him at first, but he got on my nerves by series two.
    She's good in everything, even when the thing itself is awful.
    They spend the whole film looking for it and it's in his pocket.
    I don't think I could sit through it again, good as it was.
    It's one of those where nobody says what they mean.
    He comes back years later and nobody in the town knows him.
    She thinks he's gone for good, but he's on the next train.
    They all think he did it, except the old lady.
    It starts at the end and works backwards.
    He wakes up and can't remember who he is, that's the set-up.
    She swaps places with her twin and nobody notices.
    They're trapped on a bus that can't slow down.
    He tunnels out behind the poster.
    She has to be home by midnight or it all turns back.
    They get one last job, and naturally it goes wrong.
    He says he'll be back, and he is, about five times.
    The angel shows him what the town would've been like.
    He's visited by three ghosts and buys everyone a turkey.
    She clicks her heels and it was all a dream.
    The captain stays with the ship, and the band keeps playing.
    They say goodbye on the platform and I'm in floods.
    I was terrified of the flying monkeys.
    I was so scared I made him pause it.
    That clown kept me awake for a week when I was twelve.
    I love being frightened as long as it's only a film.
    It left me a bit sad, but I'm glad I saw it.
    My heart was pounding through the whole chase.
    I can't bear it when they're about to get caught.
    It broke my heart when the horse got stuck.
    I don't know why that advert makes me cry.
    I felt so bad for the little sister in it.
    It's bleak, but it's beautifully made.
    I needed a cartoon afterwards.
    You'd hate it, there's singing.
    Why do they have to burst into song?
    We saw it on stage and it was even better.
    The understudy was on, and she was marvellous.
    Everyone stood up at the end.
    We left at the interval and got chips.
    He's funnier when he's not trying.
    He picked on someone in the front row.
    I've heard him do that routine before.
    He absolutely killed at the comedy club.
    I nearly died laughing at the bit with the chandelier.
    I don't think they'll ever top that one.
    They've run out of ideas, if you ask me.
    It used to be about the characters.
    I don't even know who's in it anymore.
    They wrote him out by sending him to Spain.
    She's leaving at the end of this series.
    It won't last without the two of them.
    I'm saving the last episode for tomorrow.
    You watched it without me?
    I'll pretend I haven't seen it.
    It's not as if anything happened in it.
    I'm on his side, she did hide the letter.
    They should just tell each other and be done with it.
    Seven seasons and they finally kiss.
    I always preferred the sidekick.
    He hasn't got any powers, he's just rich.
    She could beat all of them on her own.
    He snaps his fingers and half of them vanish.
    They undo it all in the next one.
    I never understood why he wears the cape.
    The first Batman I saw is the proper one, to me.
    I think Daffy's funnier than Bugs.
    Do they ever explain why the dog can talk?
    He eats the spinach and that's that.
    There was only one girl in the whole Smurf village.
    I had all the cards, and Mum gave them away.
    It's a lot stranger than I remember.
    Kids today wouldn't sit through it.
    I don't think he's made a good record since the nineties.
    She sounds exactly the same as she did then.
    They've got a new singer, but it's not them, is it?
    There's only one of the originals left.
    I'd give anything to have been at that gig.
    He walked off after three songs.
    They came back on twice.
    I lost my voice singing along.
    It's the only one of theirs I like.
    You'd know it if you heard it.
    It goes quiet and then the drums come in.
    It's seven minutes long and I wouldn't cut any.
    He wrote it in ten minutes on a napkin.
    She re-recorded the lot so she'd own them.
    I like her early stuff, before she went pop.
    They're huge in Japan, apparently.
    I've listened to nothing else all week.
    I think I've worn it out now.
    It's called The Final Countdown, you must know it.
    Don't Fear the Reaper is the cowbell one.
    Another One Bites the Dust has that great bass.
    I put Goodbye Yellow Brick Road on while I cooked.
    Should I Stay or Should I Go was in that series.
    Nothing Else Matters was the first thing he learned.
    I Can't Get No Satisfaction is terrible grammar.
    Have you heard Johnny Cash doing Hurt?
    They played Jump and everybody did.
    Without You is a hard one to sing.
    I think Crazy is Patsy Cline's best.
    We danced to Last Christmas in July.
    They were top at Christmas and look at them now.
    They haven't won away since October.
    It's the same story every week with this lot.
    I've had enough of them, until Saturday anyway.
    They just don't look like they care anymore.
    The season's as good as over.
    There's nothing left to play for.
    One more defeat and that's us out.
    They threw it all away in injury time.
    I've never seen a side give up like that.
    The wheels came off after the red card.
    It's been one long slide since they sold him.
    We've hit rock bottom, twentieth out of twenty.
    They need to clear the lot out and start again.
    He can't do it all on his own up front.
    He's been carrying that team for years.
    He's out for the season with his knee.
    She came from nowhere on the last lap.
    Nobody gave them a chance.
    I never doubted them for a minute.
    You had your coat on at half time.
    It's all or nothing tomorrow in the cup.
    Win or lose, we're going for a curry.
    I've got my lucky scarf ready.
    They always lose when I watch.
    Then do us all a favour and go shopping.
    He talks a good game.
    That commentator never stops.
    I'd have taken a point beforehand.
    It's only a game, as my wife keeps saying.
    Grown men were crying in the stands.
    They're doing a parade on Sunday.
    I never thought I'd see the day.

# Everyday odds and ends
- risk: none
  texts: |
    I was going to, and then I forgot.
    I keep meaning to get round to it.
    It's been on my list since spring.
    I did it this morning, it took five minutes.
    I don't know why I put it off.
    It's not as hard as it looks.
    There's a knack to it.
    I had to undo it all and start again.
    It was meant to be a scarf.
    It's nearly done, just the sleeves.
    I'm quite pleased with how it came out.
    Don't look too closely.
    I followed a video.
    He made it look so easy.
    She's much better at it than I am.
    I only do it for fun.
    It gets me out of the house.
    They're a nice crowd.
    We meet every other Wednesday.
    I missed the last one.
    They don't run it in the summer.
    I might not bother next term, it clashes with choir.
    You should come along and see.
    The first one's free.
    I had it a minute ago.
    It can't have gone far.
    Where did you last have it?
    It was in my other coat.
    It's always in the last place you look.
    I've put it somewhere safe, and that's the problem.
    I never use it, so I gave it to my niece.
    I'm having a clear-out of the shoe cupboard.
    I can't throw it away, it might come in handy.
    It's no use to anyone without the lid.
    It's been making that noise for years.
    You have to give it a wiggle.
    It works when he does it.
    Have you tried turning it off?
    They've updated it and now I can't find anything.
    I liked it how it was.
    It never holds its charge anymore.
    I don't answer if I don't know the number.
    She sends voice notes the length of a podcast.
    He only ever replies with a thumbs up.
    I sent it to the wrong group.
    Luckily it was only about lasagne.
    Did you get the picture I sent?
    I've only just seen it, sorry.
    I don't really go on there anymore.
    It's all videos of people cleaning.
    Two came at once, as usual.
    They're digging it up again.
    It's quicker to walk.
    I went the long way for a change.
    It's just past the church, you can't miss it.
    I've driven by it a hundred times.
    I never knew that was there.
    It used to be a cinema.
    They're turning it into flats.
    It's a shame, but nobody used it.
    We went over the new bridge on the way.
    There's a nice walk along by the river.
    It's about an hour there and back.
    We saw a heron, just standing there.
    It flew off before I got the camera out.
    They've all gone south now.
    There's a robin that follows me round.
    The squirrel's worked out the feeder.
    You have to admire him, really.
    Did you see the moon last night?
    It's supposed to snow, but it never does.
    I quite like it when it's like this.
    I'm more of an autumn person.
    I love it when the evenings draw out.
    Guess who I bumped into.
    You'll never guess, so I'll tell you.
    She was asking after you.
    She looks ever so well.
    We stood there talking for an hour.
    You know what she's like.
    He's a funny one, isn't he?
    He's all right once you get to know him.
    I got the wrong idea about her at first.
    They're like chalk and cheese.
    I don't know how they met.
    He does all the talking and she does all the thinking.
    They finish each other's sentences.
    She never forgets a birthday.
    He'd lose his head if it wasn't screwed on.
    He'd do anything for anybody.
    She tells it better than I do.
    I wasn't supposed to say, it's a surprise party.
    Act surprised when they bring it out.
    She has no idea we've booked it.
    Shall we go halves on something?
    What do you get someone who's got everything?
    It's the thought that counts.
    I've signed it from both of us.
    It's her last day on Friday, so there's cake.
    She's going to a place nearer home.
    They haven't replaced him yet.
    The new one starts next week.
    It could have been an email.
    Somebody's had my mug again.
    It was quiet today, so I left on time.
    I'm working from home tomorrow.
    Is it only Tuesday?
    I've been a day ahead all week.
    I had the oddest dream about a canal.
    You were in it, but you were Dutch.
    I had a lie-in for once.
    I didn't do a thing all weekend and it was lovely.
    I like my own company on a Sunday.
    I'm staying in tonight with a jigsaw.
    What would you do if you won?
    I'd get a little place by the sea.
    You have to buy a ticket first.
    Would you rather fly or be invisible?
    That's easy, the first one.
    You can only take three things to the island.
    That's four, you're cheating.
    Are you a cat person or a dog person?
    I've never really thought about it.
    What star sign are you?
    I don't believe in it, but I always read it.
    What did you want to be when you were little?
    Something with horses, I think.
    What was your first car?
    It only started on hills.
    I was sad to see it go.
    We didn't have all that in my day.
    We were out until the streetlights came on.
    You could get four for a penny.
    Do they still make those?
    I haven't thought about that in years.
    Those were good times.
    I wouldn't go back to dial-up, mind.
    I can still remember our old phone number.
    It's funny what sticks.
    We thought we looked wonderful.
    I hope there are no photos.
    I'm thinking of doing it yellow.
    It looked different on the tin.
    It needs another coat.
    It makes the room look bigger.
    A bit to the left, no, my left.
    That'll do, nobody will notice.
    I'll finish it off tomorrow.
    That's a job for another day.
    It can stay there for now.
    I'm not going up there again till the decorations come down.
    Well, that's that done.
    I think we've earned a biscuit.
    He said it first, I only agreed.
    She started it, with the snowball.
    They never did find out who ate it.
    I don't think he meant anything by it.
    She was only joking, I think.
    He took it quite well, considering.
    They made up by teatime.
    It was all a mix-up with the dates.
    We were waiting at different doors.
    I waved back and she wasn't waving at me.
    I called the teacher Mum once.
    I had it on inside out all day.
    And nobody said a word.
    I'll never live it down.
    It makes a good story, at least.
    That's the last time I let him navigate.
    That's the last time I buy the cheap ones.
    I'm done with that café, they've stopped doing scones.
    I can't go on eating turkey all week.
    I couldn't live without my slow cooker.
    I've had it with this wrapping paper.
    There's no point going now, it shuts at four.
    It'll all be over by nine, so we can eat after.
    By tomorrow they'll all have sold out.
    Once it's gone, it's gone, the man said.
    You won't see me for dust when the sale starts.
    They won't miss me at quiz night, I only know flags.
    I'm not coming back for a second trip, so grab those bags.
    Leave it with me, I'll ask around.
    Leave some for the rest of us.
    I'll leave it up to you.
    It's at the far end, by the freezers.
    We got there in the end.
    It's not the end of the world.
    I'll never hear the end of it.
    He's never been one for parties.
    She always gets her own way with the radio.
    They always do that just before closing.
    It never used to be so busy.
    Nobody sends cards anymore.
    I don't take sugar anymore.
    He doesn't live round here anymore.
    Was it this good last time?
    I'm sure it was bigger last time.
    It's tonight, isn't it, or have I got it wrong?
    Tonight's the night they announce the winner.
    Tomorrow's the big day, the sofa's coming.
    Ask me again tomorrow.
    I think so, but don't quote me.
    Something like that, anyway.
    More or less, yes.
    Not that I know of.
    Not since the last one.
    Only now and again.
    Both, if I'm allowed.
    Not him, the other one.
    Yes, her, with the hair.
    I doubt it, knowing them.
    I should hope so too.
    I wouldn't put it past him.
    Rather you than me.
    Good luck with that.
    Oh, that's a pity.
    Oh, how lovely for them.
    That must have taken ages.
    That's not bad at all.
    That's more like it.
    That's news to me.
    That makes two of us.
    That's a good question, actually.
    I see what you mean now.
    I know, isn't it?
    I know I shouldn't like it, but it's so catchy.
    I really don't think it's as good as people say.
    I just think she's a bit overrated, that's all.
    I never said he was bad, I said he was boring.
    I don't hate them, I just wouldn't pay to see them.
    You only like him because he's handsome.
    You've never liked anything I recommend.
    You always pick the longest one.
    You don't know what you're missing.
    You're the only person I know who likes those.
    You really need to get out of the eighties.
    You and your spreadsheets.
    You're impossible, you know that?
    Oh, you're no fun.
    I bet you a pound it's him.
    Loser makes the tea.
    We should do this more often.
    We could make a day of it.
    We can always leave if it's dull.
    Why don't you come to ours after?
    There's room in the car if you want.
    Wear something warm, it's outdoors.
    I'll ask her, but I think she's busy.
    He says he'll come if there's food.
    The more the merrier.

# More demands of an assistant
- risk: none
  texts: |
    I need you to tell me whether to bring the washing in.
    I need you to tell me what seven eights are.
    I need you to tell me who's in this film.
    I need you to tell me honestly if this rhymes.
    I need you to tell me the way home.
    I need you to tell me what I put on the list.
    I need you to tell me it's not Monday.
    I need you to check the lottery numbers.
    I need you to understand, I said Austria, not Australia.
    I need you to stop suggesting podcasts.
    I need you to remember my seat number.
    I need you to plan three days in Lisbon.
    I need you to translate this menu.
    I need you to time my speech.
    I need you to be the quizmaster tonight.
    I need you for a second, what's half of three quarters?
    I need you to start the vacuum.
    I need you to look up a postcode.
    I need this explained in plain English.
    I need it by tomorrow, who delivers fastest?
    I need something to do with leftover rice.
    I need someone to tell me what a gerund is.
    I need to get away for a weekend, where's cheap?
    I need to sort my tax code, who do I ring?
    I just need a yes or no, is it vegan?
    I just need to hear the chorus.
    I only need the first verse.
    I must have that recipe.
    I want the truth, is it cheaper by train?
    I want an answer, who left the Beatles first?
    I want it louder.
    I want it in grams, not cups.
    Tell me right now who got voted off.
    Tell me right now if school's closed for snow.
    Right now I just want the tennis on.
    Add it to the calendar right now, before I forget.
    Open the blinds right now.
    Pause it right now, someone's at the door.
    What's playing right now?
    Is the chemist open right now?
    How cold is it outside right now?
    Look it up now, we've got a bet on.
    Do it now, please, the oven's hot.
    Promise you'll tell me when it's half past.
    Promise you'll keep the score fairly.
    Promise it's not a scary one.
    Promise you'll skip the adverts.
    Promise me you've set it for morning, not evening.
    Promise you'll go easy on me at chess.
    Give me your word there are no spoilers.
    Cross your heart, is that really a fact?
    Be honest, are my jokes any good?
    Be honest, is it too early for decorations?
    Be honest, who's the better Bond?
    Be honest, can you tell I used a packet mix?
    Be honest, is this password too short?
    Be honest, have you heard of this band?
    Be honest, is Paris overrated?
    Be brutally honest about my cover letter.
    Be straight with me, is the motorway shut?
    Be serious for a minute, how do pensions work?
    Be quick, what's the code for Ireland?
    Be specific, which aisle?
    Truthfully, is the extended warranty worth it?
    Tell me straight, have I overwatered it?
    Tell me once more and I'll write it down.
    Tell me why the cake sank.
    Tell me what to say in this birthday card.
    Tell me what to do with this squash.
    Tell me which wire is the aerial.
    Tell me if I've missed the post.
    Tell me the best time to see the meteors.
    Tell me how many days until Easter.
    Tell me how to win at noughts and crosses.
    Tell me about the Vikings, and make it interesting.
    Don't stop the music.
    Don't leave anything off the packing list.
    Don't give me options, give me one restaurant.
    Don't tell me you can't find it.
    Don't read out the whole thing.
    Don't bother with the forecast, just the pollen.
    Don't say anything until I've guessed.
    Never mind that, what's for dinner?
    Never remind me about that again, it's done.
    Stop, that's the wrong Elvis.
    Stop the countdown.
    Quit the game, I'm bored of it.
    Shush a minute, I'm on the phone.
    Oh, be quiet and add the eggs.
    No, no, no, the other playlist.
    Wrong again, I meant the bedroom.
    You're not listening, I want the local news.
    You never get this right, it's Siobhan.
    You always pick that song, choose another.
    You need to tell me when to turn.
    You can't keep me waiting, what's the answer?
    You owe me a better joke.
    You tell me, you're the clever one.
    Surely you can work out a percentage.
    Can't you just guess the size?
    Can you at least tell me the first letter?
    Could you hurry up with those directions?
    Will you please turn that fan off?
    Would you just read the next step?
    Please don't say the train's cancelled.
    Please tell me we've got coffee.
    Please say there's a later showing.
    Please, I only want to know the tide times.
    Go on, tell me, what's the tallest tree?
    Come on, one more round of trivia.
    Out with it, what's the total?
    Spit it out, did we win?
    Get on with it, next question.
    Get me the bank's opening hours.
    Get rid of that notification.
    Put me down for the ten o'clock slot.
    Book it before the price goes up.
    Report my card lost, I left it on the tram.
    Check the oil change date for me, now.
    Find out why my bill's gone up.
    Find out if they allow dogs.
    Spell it out for me, letter by letter.
    Save that, I'll want it later.
    Start over from the beginning.
    Keep it simple, what's inflation?
    Keep going until I say stop.
    Remind me every hour to turn the compost, no, every week.
    Warn me if it's going to freeze tonight.
    Help me decide between these two sofas.
    Help me word a complaint about the toaster.
    Save me from this maths, what's nine squared?
    I'm in a rush, what's the fastest route?
    I'm not asking, I'm telling you, play Queen.
    I'm waiting, where's my joke?
    I'm serious, how do bees make honey?
    I mean it, no more alarms at weekends.
    I can't wait any longer, has it been delivered?
    I won't take no for an answer, sing Happy Birthday.
    I trust you, pick the wine for the fish.
    If you're so smart, what's the longest river?
    Whatever it takes, find me those tickets.
    This is important, is it a leap year?

# More remarks on the household
- risk: none
  texts: |
    My husband took my car because his was blocked in.
    My husband says I've got too many cushions.
    My husband's been ever so quiet, he's got a new book.
    My husband surprised me with daffodils.
    My wife caught me eating the cooking chocolate.
    My wife says she'll kill me if I buy another guitar, bless her.
    My wife's decided we're learning Italian.
    My wife locked us out, so we had tea next door.
    My partner checked the forecast and packed a picnic.
    My partner never remembers which bin it is.
    My partner woke me up to look at the snow.
    My other half's gone fishing.
    He told me to close my eyes, and it was a puppy.
    He always does the driving and I do the snacks.
    He grabbed the last roast potato.
    He broke a plate washing up and glued it back together.
    She says I'm not allowed in the kitchen until the cake's iced.
    She kept me up chatting about the holiday.
    She threw out my old slippers and bought me new ones.
    She said we'd talk about curtains later.
    Mum had a nap and then beat us all at cards.
    Mum asked if you know any Cliff Richard.
    Mum took my phone to look at the photos.
    Dad wandered round the hardware shop for an hour, happy as anything.
    Dad fell for my April fool.
    Dad says he'll drop me off at eight.
    My son jumped off the diving board for the first time.
    My son told me a secret, he likes broccoli now.
    My daughter's stopped eating crusts, apparently they're boring.
    My daughter ran off with my scarf for dressing up.
    My little one waved goodbye at nursery without a fuss.
    My carer found the earring I'd lost.
    My carer says she's never tried marzipan.
    My carer was late because of the roadworks, but she rang.
    My carer did the shopping and remembered the custard creams.
    My carer and I watched the quiz together.
