### The words that every game listens for.
###
### A `hear-` message lists phrases, with commas between them. "steal(s|ing|)" stands for
### "steals", "stealing" and "steal". Case, accents, hyphens and apostrophes do not count.
### The longest phrase wins, and a phrase may be in several lists.

## Sounds

# Regular expressions, applied in order. Words that end up alike sound alike.
hearing-sounds =
    ^sean>shon, ph>f, ck>k, ^kn>n, ^wr>r, wh>w, (sh|ch)>X, th>t, c(?=[eiy])>s, (c|q)>k, x>ks, z>s, gh>,
    oe$>oi, a(y|i)>a, (ee|ea|ie|ey|y)>i, (au|aw|a(?=ll))>o, (oo|ou|ew)>u, (?<=.)h>, (.)\1>\1,
    (?<=[^aeiou])e$>
# Each is tried alone on a strange word, in case it is a form of one that is listed.
hearing-inflections = s$>, ed$>, ing$>, in$>ing
# Each gives the start of the name that a pet name may stand for.
hearing-pet-names = (ie|ey|y|o|s)$>, (.)\1(ie|y|o)$>\1, (.)\1(ie|y)$>\1i
# A player who goes by one word of a group answers to the others.
hearing-kin =
    (mum|mom|mummy|mommy|mam|mama|mamma), (dad|daddy|dada),
    (gran|granny|grandma|nan|nana|nanna|nanny|grandmother|grammy),
    (grandpa|grandad|granddad|gramps|grampa|grandfather), (aunt|auntie|aunty|anti|ant)
# Letters that get stuck to the next word when an apostrophe is left out.
hearing-elisions = i
# Endings that put a verb in the future, the conditional or a story.
hearing-unreal-endings = { "" }
# Forms that give an order when they follow a name: "Paul, take the tea".
hearing-orders =
    steal, still, steel, take, grab, nick, pinch, swipe, snatch, nab, pick, choose, get, go, rob,
    open, unwrap, keep, swap, trade, give, hand, let, say, accept, refuse, decline, ask, stick,
    pay, buy, settle, spend, collect, discard, throw, finish, receive
# Endings that no order has.
hearing-statement-endings = s, ed, ing
hearing-ordinals =
    (first|1st), (second|2nd), (third|3rd), (fourth|4th), (fifth|5th), (sixth|6th),
    (seventh|7th), (eighth|8th), (ninth|9th), (tenth|10th), (eleventh|11th), (twelfth|12th)
hearing-numbers =
    zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
    fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy,
    eighty, ninety, hundred, thousand

## Words that change nothing

hear-filler =
    u(m|mm|h|hm), e(r|rm|h), hm(m|), ah, oh, ooh, ok(ay|), right, alright, all right, now, just,
    sorry, there, here, here we go, there we go, finally, actually, definitely, simply, happily,
    obviously, of course, naturally, basically, anyway, also, too, again, instead, straight away,
    right away, in the end, after all, for now, this time, this (turn|round), at last, for sure,
    hey, hi, yo, bot, host, boom, bam, wow, yay, aha, oops, whoops, my (bad|mistake), mistake,
    look, listen, guys, everyone, folks, mate, dear, darling, up, out, over, away, own, officially,
    promptly, quickly, cheekily, shamelessly, gleefully, (decide|opt|elect)(s|d|ed|) to,
    (is |)deciding to, (chooses|choose|chose|chosen) to, (goes|go|went) ahead and,
    (has|have) gone and, (s|) (turn|go) and, s turn, (my|his|her) turn, (note|record|log) (that|),
    for the record, that s it, never mind, oh well, himself, herself, myself, themselves, all good,
    no (problem|worries|regrets|mercy|hesitation), without (hesitation|hesitating), player, poor,
    old, it s (my|his|her) (turn|go), i m happy, (is|am|m|s) feeling (lucky|brave|mean|evil),
    this one, hello, good (evening|morning), end(s|ed|) up, in fact, you know, i mean, as expected,
    for real, at once, immediately, thanks, thank you, ugh, argh, oof, ouch, ow, aw, aww, phew,
    pff, meh, welp, oi, omg, oh (no|dear|my|god|boy), k, kk, ha, hah, heh, woo, woohoo, hooray,
    ta da, voila, bingo, cha ching, kerching, bang, wham, alrighty, righto, okey dokey, yikes,
    damn, darn, literally, totally, absolutely, honestly, seriously, frankly, clearly, sadly,
    unfortunately, politely, kindly, calmly, proudly, boldly, bravely, sneakily, slowly, carefully,
    eagerly, reluctantly, gladly, swiftly, brutally, ruthlessly, mercilessly, instantly, firmly,
    gracefully, graciously, duly, predictably, eventually, very, rn, right now, straight,
    straight off, at the moment, so far, currently, this (go|one time),
    for (good|once|a change|keeps), in (that case|which case|return|revenge|exchange),
    after all that, no surprise(s|), surprise surprise, (thanks|thank you) very much, thanks a lot,
    ta, people, everybody, all, kids, team, gang, buddy, pal, dude, man, sweetheart, hun,
    i m afraid, if you (please|don t mind), nothing personal, no (hard feelings|offence|offense),
    sorry not sorry,
    without (a fight|a fuss|a word|mercy|shame|thinking|a second thought|blinking),
    (turn|turns|turned) around and, (swoop|jump|dive|step)(s|ed|) in (and|to|),
    (gonna|going to) go ahead and, (go|goes|went) and,
    (consoles|console) (himself|herself|myself) by, (retaliates|responds|hits back) by,
    (starts|start|begins|kicks) (us off |off |)by, across, altogether, in total, update, fyi,
    for info, mind you
# Harmless only at either end: "great, Paul unwraps", but not "stealing is great".
hear-aside =
    well, fine, good, great, cool, cheers, really, wrong, love, well done, congratulations,
    congrats, too bad, nice, lovely, perfect, brilliant, awesome, excellent, sweet, unbelievable,
    brutal, nice one, good one, fair enough, too (right|easy), so be it, enjoy
hear-article = the, this, that, these, those, it, its, them, him, his, her, their, one, hers, theirs
hear-indefinite = a, an, some
hear-auxiliary = is, am, are, has, have, m, ve, re, s, it s, that s, thats, its

## Who

hear-me = i, me, im, ive, we, us, ill
hear-my = my, mine, our, ours
hear-you = you, u, ya
hear-your = your, yours, ur
hear-they = he, she, they, hes, shes
hear-owns = s
hear-that = that
hear-of = of, from, off, off of, out of, courtesy of
hear-to = to, for, on, onto, at, in, into, against, worth
hear-with = with, using, thanks to, w
hear-by = by
# These and a pause part a sentence into clauses.
hear-link = so, but, then, because, cos, coz, cause
hear-and = and

## What did not happen

hear-unreal =
    not, never, nobody, no one, nothing, neither, nor, cannot, without, no longer,
    (don|doesn|didn|isn|aren|wasn|hasn|haven|won|can|wouldn|shouldn|couldn|mustn|ain)( t|t), will,
    ll, shall, going to, gonna, gunna, about to, would, d, could, should, might, may, must, can,
    ought, (has|have|got) to, gotta, need(s|ed|), want(s|ed|ing|), wanna, wish(es|ed|),
    hop(e|es|ed|ing), like(s|d|), loves, loved, i love, hate(s|d|), fanc(y|ies), prefer(s|),
    tr(y|ies|ied|ying), (think|plan)(s|ing|ning|), thought, consider(s|ing|), hesitat(e|es|ing),
    threaten(s|ed|ing|), dare(s|), better, refuses to, forg(et|ot), was, were, had, ever, stop,
    quit, let (me|him|her), wait(ing|s) for, eye(s|ing), look(s|ing) at, admir(es|ing),
    enjoy(s|ing), cheat(s|ing|er|), thief, hands off, already, afraid, scared, avoid(s|ed|),
    fail(s|ed|), someone, somebody, anyone, anybody, (thanks|thank you) for, intend(s|ed|ing|),
    tempted, supposed to, sav(e|es|ing), allowed,
    too (nice|kind|polite|shy|scared|young|old) (to|for), no way (i|he|she|we), ain t,
    no (peeking|stealing|swapping|cheating), ill
# These do so from any clause of the sentence: "Paul steals the robot, just kidding".
hear-frame =
    if, unless, when, whenever, once, until, before, after, whether, or, suppose, imagine, maybe,
    perhaps, probably, possibly, almost, nearly, pretend(s|ed|ing|), bet, reckon, guess,
    wonder(s|ing|), swear, promise, said, told, tell(s|), heard, used to, always, usually, often,
    sometimes, every, yesterday, tomorrow, later, soon, earlier, ago, someday, one day,
    (last|next) (year|time|week|night|christmas|round|turn|game), kidding, joking, joke, jk,
    yeah right, as if, watch out, beware, careful, or else, while, as soon as, in case,
    assum(e|ing), provided, otherwise, either, normally, typically, ideally, hopefully, supposedly,
    allegedly, theoretically, hypothetically, in theory, (let s|lets) say, say (i|he|she|we),
    (for |)(example|instance), e g, according to, (rumour|rumor)(s|), predict(ion|s|ing|), spoiler,
    calling it, mark my words, my money s on, (i m|im) warning, warning, i warn, advice,
    (pro |my )tip, hint, dream(s|t|ed|ing|), nightmare, picture (this|it), story, remember,
    in real life, one of these days, any (second|minute|moment),
    in a (minute|bit|sec|second|moment), this (morning|afternoon), the other (day|night),
    (last|next) (month|summer|go|weekend), (a|per|each) (day|week|month|year), as usual, as always,
    not really, (just |only |)(winding|messing|teasing|bluffing), psych, gotcha, fooled you,
    i wish, you wish, (sure|course) (he|she|i) (does|do|did), chang(ed|es) (his|her|my|their) mind,
    on second thought(s|), fake news, lie(s|d|), lying, liar, false, in my day, fat chance,
    (worst|best) case, one more (turn|round|go|move|word), (first|second|third) time, you watch,
    pigs fly, the plan
# What people say of a move that they are about to make.
hear-wish =
    want, want to, wanna, (d|would) (like|love|rather), (d|would) (like|love) to, going to, gonna,
    let me, lemme, gimme, need to
# These leave a move possible, so it is offered as a button.
hear-hedge =
    lol, haha(ha|), lmao, apparently, i (think|guess), wait, hang on, hold on, let s,
    (i ll|ill) steal, still, (i m |im |)not sure, i believe, it seems,
    (going to|gonna) (buy|discard), (going to|gonna) (unwrap|open),
    (i ll|ill) (nick|pinch|swipe|snatch|nab|rob), (gonna|going to) go ahead and,
    (has|have|need|needs|got) to pay, must pay
# After a comma at the very end, these ask whether it is so.
hear-check = right, eh, yeah, correct
hear-urge = come on, go on, go ahead, hurry (up|), quick, do it, go for it, go on then
hear-please =
    please, pls, plz, (can|could|would) you (please |)(undo|cancel),
    (can|could|would) you (please |)(reverse|revert|take that back), can you reverse it
hear-yes = yes, yeah, yep, yup, sure, aye, yea, yeh
hear-no = no, nope, nah

## Questions

hear-question = why, how, what, whats, which, where, whose, who, whos, whom
# A question when it comes first.
hear-opener = is, are, am, has, have, do, does, did
hear-ask-turn =
    (whose|who s|whos) (turn|go|move), (who s|who is|whos) (up|next|playing|on), who plays,
    who goes (next|now), is it my (turn|go), where (are|were) we, who are we waiting for,
    who is it, who s it, who do we wait for, (who s|who is|whos) (going|first|starting|after me),
    who (starts|begins|goes|moves), who (are we|do we) (waiting|wait) on,
    (whose|who s|whos) (is it|next), who (has|needs) to (play|go|move),
    who (should|must) (play|go), am i (up|next), is it (me|us), (where|how far) have we got (to|),
    which (turn|round|player), what (turn|round), who s (go|turn) is it,
    is it (our|his|her) (turn|go), s (turn|go), (who s|who is|whos) going (first|next),
    (who s|who is|whos) (meant|supposed) to (be playing|play|go)

## Every game

hear-undo =
    undo, un do, cancel, go back, revert, rewind, roll back, (take|scratch|scrap|strike) that,
    take (that|it) back, (delete|remove|erase|reverse) (that|the last (move|one)), back up, undoo,
    oops undo, (can|could|would) you (please |)(undo|cancel), ctrl z, control z,
    take (that|the) (last |)(move|one|go|turn) back,
    takes (that|it|the move|that move|his move|her move) back, take back, roll (that|it) back,
    rollback, step back, back one, go back (one|a step|one step|a move|one move|a turn),
    (forget|ignore|void|disregard|nix|scrub|wipe) (that|the last (move|one|entry)),
    (reverse|delete|remove|erase|scrap|scratch) (it|last), (rub|cross|strike) (that|it) out, undid,
    belay that, (can|could|would) you (please |)(reverse|revert|take that back),
    take back (my|the|that) (last |)(move|entry)
hear-last = last, previous, latest, final
hear-move = move, action, step, entry, turn, go, transaction, bit, input, thing
hear-play =
    play(s|ed|ing|), us(e|es|ed|ing), reveal(s|ed|ing|), put(s|ting|) (down|), lay(s|) (down|),
    (pull|whip)(s|ed|) out, declar(e|es|ed), call(s|ed|), shout(s|ed|), say(s|), activat(e|es),
    (i ll|ill) (play|use), slap(s|), drop(s|), planes, (flip|turn)(s|ped|ed|) over, flip(s|ped),
    (stick|whack|dump|throw|plant|slam)s down, (slapp|dropp)(ed|ing), slap, laid (down|),
    plac(es|ed|ing), invok(e|es|ed|ing), trigger(s|ed|), brings out, (jumps|comes) in with,
    yell(s|ed), (stick|whack|plant|slam|bung)(s|), stuck, whacked
hear-card = card(s|), power
hear-gift =
    gift(s|), present(s|), pressie, prezzie, parcel, package, box, thing, item, prize,
    (christmas|xmas) (gift|present), something, gift bag, prezzies, pressies, parcels, packages,
    boxes, packet, thingy, loot, goodies, treasure
hear-quality =
    big, small, little, tiny, huge, large, nice, lovely, beautiful, shiny, precious, beloved,
    famous, red, blue, green, gold, golden, silver, white, black, pink, yellow, fluffy, cute,
    favourite, favorite, frozen, bottle of, pair of, box of, set of, bag of, another, other, long,
    thin, flat, square, heavy, tall, soft, squishy, fat, massive, giant, enormous, biggest,
    smallest, heaviest, pretty, fancy, cheapest, stupid, silly, nasty, purple, orange, brown,
    stripy, striped, spotty, sparkly, weird, whole, entire, same, very own, remaining, coveted,
    prized, jar of, tin of, pack of

## Answers

hearing-turn = { $name } is up.
hearing-nobody-up = Nobody is up just now.
hearing-over = The game is over.
hearing-own-seat = Only { $name } or an MC can make that move.
hearing-undo-hint = I can only take back the last move: say "undo".
hearing-too-long = That is too long for me. Tell me one move, in a few words.
hearing-prompt = With { $names }. { $examples }

## party-host understand

hearing-cli-heard = Heard: "{ $text }"
hearing-cli-plays = Plays: { $move }
hearing-cli-asks = Asks first:
hearing-cli-answers = Plays nothing, and answers: { $answer }
hearing-cli-undoes = Undoes the last move.
hearing-cli-nothing = Plays nothing.
hearing-cli-no-player = This record has no player called "{ $name }". Give --as one of: { $players }.
hearing-cli-refused = { $file }: the rules refuse move { $number }. { $reason }
hearing-cli-no-file = { $file } cannot be read ({ $cause }).
hearing-cli-not-heard = { $file }: { $reason }
