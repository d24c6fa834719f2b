### The words of Scrooge. hearing.ftl describes the notation.

## Moves

hear-steal =
    steal(s|ing|), stole(n|), steel(s|ing|), still(s|ing|), stales, steeles, rob(s|bed|bing|),
    (nick|pinch|snatch|yoink|pilfer|pocket|poach|hijack|plunder|jack|raid|filch)(s|es|ed|ing|),
    (swip|pirat|confiscat|seiz|purloin|thiev)(e|es|ed|ing|s), (nab|snag)(s|bed|bing|ged|ging|),
    (makes|made|runs|ran|walks) (off|away) with, theft, commandeer(s|), lift(s|ed), nix, swipe s,
    relieves, wrests, (i ll|ill) steal, rip(s|ped) off, (steals|steal|stole) what,
    s (wipe|wipes|wiped), (mugs|whips|lifts|loots|burgles|plucks|kidnaps|annexes|fleeces),
    half inch(es|ed|), (liberat|appropriat|requisition|commandeer|repossess|abduct)(e|es|s|ed|ing),
    (pounces|pounced) on, (swoops|swooped) (in for|on), mugging, relieved, wrestles, prises, pries,
    mugged, whipped, blagged, (loot|burgl|pluck|annex|fleec)ed, kidnapped,
    (make|making|run|running|walk|walked|walking) (off|away) with,
    (i ll|ill) (nick|pinch|swipe|snatch|nab|rob)
# These steal when an opened gift is named, and unwrap when a wrapped one is.
hear-take =
    tak(e|es|en|ing), took, grab(s|bed|bing|), pick(s|ed|ing|), choos(e|es|ing), chose(n|),
    get(s|ting|), got, claim(s|ed|ing|), select(s|ed|), bag(s|ged), draw(s|), scoop(s|ed),
    (go|goes|going|went|gone|opt|opts|opted) (for|with), (goes|going|went) after,
    help(s|ed|ing|) (himself|herself|myself|themselves) to, (m|am) having,
    (i ll|ill|i will) (take|have|grab|pick|go for|go with), (takes|take|took) what,
    (i ll|ill) just (take|have|grab), (gone|go|going|goes|went) (straight |)(for|after),
    (plump|settl|reach|head)(s|es|ed) for, i shall (have|take), (we ll|we will) (take|have),
    scores, acquir(e|es|ed), collect(s|ed), secur(es|ed), (is|s) having,
    (tries|try) (his|her|my) luck with, (takes|take) a chance on, (gambles|gamble) on,
    makes a beeline for, lands, fetch(es|ed), (pulls|pulled), bagsy, bagsie, (i ll|ill) take it,
    (grabs|grabbed|taken|taking|nabs|gets) what
# Of those, the ones that are too vague to steal without a question: "I get the robot now".
hear-vague = get
hear-robbed =
    (is|was|gets|get|got|been|being|getting|m|am) (just |)(robbed|stolen|taken|nicked|pinched),
    (is|was|gets|get|got|been|being|getting) (just |)(swiped|snatched|grabbed|nabbed),
    los(e|es|t|ing), (goes|went) to, (has|had|gets|got) (his|her|my|their),
    (is|was|gets|get|got|been|being|getting) (just |)(mugged|burgled|poached|pilfered|yoinked|lifted|snagged|hijacked|raided|relieved)
hear-swap =
    swap(s|ped|ping|), swop(s|), (trad|exchang)(e|es|ed|ing), switch(es|ed|ing|),
    (i ll|ill) (swap|trade|switch)
hear-unwrap =
    (unwrap|un wrap|unrap|and wrap|on wrap)(s|ped|ping|), unbox(es|ed|ing|), unpack(s|ed|ing|),
    (i ll|ill|i will) (just |)unwrap, am wrap(s|), (going to|gonna) unwrap, unrap, unwarp(s|ed|),
    unveil(s|ed), lucky dip,
    (rips|ripping|ripped|tears|tearing|tore|takes|taking) (off |)the (wrapping |)paper (off|),
    unwraping, back to the (pile|tree)
hear-open =
    open(s|ed|ing|), (rip|tear|crack)(s|ped|ing|ping|ed|) (open|into),
    (i ll|ill|i will) (just |)open, (going to|gonna) open, (tore|torn) (open|into),
    (rip|tear|crack)(s|ped|ed|) (it|one) open, (digs|dives|tucks) into
hear-wrapped =
    new, fresh, wrapped, unopened, mystery, (from|off|on) the (table|pile|stack|heap),
    (from |)under the tree, from the (tree|middle|centre|center), random, at random,
    another (gift|present|one|parcel), (goes|go) to the (table|tree|pile),
    (to|for) the (pile|tree|table), off the (floor|tree), unknown, surprise, brand new,
    replacement, still wrapped, not yet opened, (goes|go|went) back to the (pile|tree|table)
hear-done =
    done, finish(ed|es|), next, next (one|person|player|number|up), mov(e|ing) on, on to the next,
    shown, (end|ends) (of |my |his |her |the |)turn, no card(s|), nothing to play,
    over to the next, that s (it|all), all (good|set),
    (doesn t|does not|don t) play (a|any|his|her|my) card, plays no card, pass(es|),
    (done|finished) showing,
    (has |have |ve |s )(shown|showed) (it |)(to |)(everyone|everybody|us|off|round|around), showed,
    (call|draw|pick) (the |)next (number|one|person|player|), keep it moving, move it along,
    (s|is) (turn|go) (is |)(over|done), (my|his|her) (turn|go) (is |s |)(over|done|finished),
    thats (it|all|me), that s me, nothing (more |else |)to (add|show), no (card|cards) to play,
    next please, onwards, onward, (we re|were) (good|done), we ve all seen (it|),
    done looking (at|)
hear-resume =
    go on, carry on, continu(e|es|ing), resum(e|es), keep going, proceed, play on, move along,
    let s (go|continue|carry on|go on|move on|resume|keep going),
    (nobody|no one) (plays|is playing), (continue|resume) (the game|play|playing), unpause,
    (let s |lets |)(crack|press|push|get) on (with it|with the game|),
    lets (go|continue|carry on|move on|resume),
    (start|begin|on to|go to|time for) the (final|last) round, no more cards,
    (nobody|no one) s playing (anything|a card|), no takers, game on, back to the game,
    (end|skip) the pause, (we can|you can) (continue|carry on|go on|move on|resume), no belle,
    go ahead with the (final|last) round
hear-keep =
    keep(s|ing|), kept, (stick|stay)(s|ing|) (with|put|), (hold|hang)(s|ing|) (on to|onto),
    (i ll|ill|i will) (keep|stick with|stick), no (swap|trade), happy with, stand(s|) pat,
    keep(s|ing|) what (i|he|she|they) (have|has|ve got|s got),
    (hanging|holding|hang|hold) (on to|onto),
    (i ll|ill) (hold|stay|stand pat|hang on to|hold on to),
    (stick|sticks|sticking|stay|stays|happy) with what (i|he|she|they) (have|has|ve got|s got),
    retain(s|), (not|isn t|won t be|don t|doesn t) (swap|trade|swapping|trading),
    (doesn t|don t) want to (swap|trade), i m good, (doesnt|doesn t|don t|dont) want to swap,
    (d|would) rather keep
hear-end = end (of |)(the |)game, ends the game, game over, and finish(es|)
hear-hand-over =
    hand(s|ed|ing|), giv(e|es|ing|en), gave, let(s|ting|) (it |)go, let(s|ting|), surrender(s|ed|),
    yield(s|), part(s|) with, (i ll|ill) (give|hand), (doesn t|does not|don t|do not) block,
    (he|she|they|you) can (have|take|keep) it, have it, (here|there) you (go|are),
    (it s|its|they re) (all |)yours, all yours, concede(s|d|), relinquish(es|ed|),
    no (block|scrooge|objection), (not|isn t) blocking, (lets|let) (him|her|them) (have|take),
    (can t|cant|won t) (block|stop) (it|that|), fork(s|) it over, cough(s|) it up, passes it,
    ok take it, fine take it
hear-accept =
    accept(s|ed|ing|), agree(s|d|), deal, it s a deal, (say|says|said) (yes|ok|okay|yeah), excepts,
    (take|takes) the (deal|offer), let s (trade|swap|do it), its a deal, done deal, you re on,
    (i ll|ill) (trade|swap|accept|take it|do it), (takes|take|took) the (deal|offer|trade|swap),
    it s a yes, (shake|shakes|shook|shaken) on it, (is|s|m|am) (up for it|game|down), why not,
    (okays|nods), agreed, happy to (swap|trade), goes for it, goes for the (trade|swap),
    go on then, sure why not
hear-decline =
    declin(e|es|ed|ing), refus(e|es|ed|ing), reject(s|ed|), (say|says|said) no,
    no (deal|way|thanks), no thank you, turn(s|ed|) (it |him |her |)down,
    (refuses|declines) to (trade|swap), (don t|do not|doesn t|does not) (accept|agree),
    (doesn t|does not|don t) want to (trade|swap|), it s a no, that s a no, no chance,
    not a chance, (hard |i ll |ill )pass, passes, not interested, (isn t|is not) interested,
    not on your (life|nelly), absolutely not, certainly not, no (trade|swap), forget it,
    nothing doing, rebuff(s|ed), (won t|will not|not|isn t) (swap|trade|swapping|trading|budge),
    shakes (his|her) head, turns down, turned down, (say|says|said) no (way|thanks|deal)
hear-offer =
    ask(s|ed|ing|), offer(s|ed|ing|), propos(e|es|ed|ing|al), request(s|),
    if (he|she|they) (wants|want) to (trade|swap), (wants|want) to (trade|swap),
    if (he|she|they) ll (trade|swap), invit(e|es|ed), approach(es|ed),
    tr(ies|y) (his|her|my) luck on, would like to (trade|swap), d like to (trade|swap)
# Fred's own question. Fewer than three words need their question mark.
hear-invite =
    (will|would|do) you (like to |want to |)(trade|swap),
    (want to|wanna|care to|fancy a|how about a) (trade|swap), trade, swap
hear-block = block(s|ed|ing|), bah humbug, humbug, stop(s|ped) (him|her|it|them) with
hear-freeze = freez(e|es|ing), froze
hear-peek =
    peek(s|ed|ing|) (at|inside|in|), look(s|) inside,
    (has|takes|sneaks|take|have) a (sneaky |)(peek|look) (at|inside|in|)
hear-add = add(s|ed|ing|), attach(es|)
hear-place =
    place, position, spot, slot, number, mov(e|es), go(es|ing|), (want|wants) to (go|play), put me,
    round
hear-back = back
hear-one = one, ones
# What is taken or opened at any party, unless a gift has that name.
hear-idiom =
    time, photo, picture, selfie, seat, chair, break, nap, drink, sip, bite, slice, show, thunder,
    heart, spotlight, kiss, glance, lead, mickey, piss, door, window, fridge, oven, mouth, eyes,
    wine, beer, champagne, breath, bow, risk, idea, bins, dog, call, desk, (parking |)space, phone,
    charger, glass, fork, plate, coat, keys, lunch, job, line, credit, recipe, toast, prosecco,
    account, ticket, curtains, eye, side

## Cards

hear-scrooge = scrooge(s|d|), ebenezer (scrooge|), scrooch, screwge, scrounge, scrooj
hear-marley = marley, jacob marley, marly, marlee
hear-past = (ghost of |spirit of |)(christmas |xmas |the |)past, christmas passed
hear-present =
    (ghost of|spirit of) (christmas |xmas |the |)present, (christmas|xmas) present (card|ghost),
    present (card|ghost)
# "Paul plays Present", but "Paul opens a Christmas present".
hear-present-or-gift = (christmas |xmas |)present
hear-future = (ghost of |spirit of |)(christmas |xmas |the |)(future|yet to come)
hear-bob = bob, (bob |)cratchit, bob (cratchet|crotchet|ratchet)
hear-tiny-tim = tiny tim, tim, tiny team, tiny time, tiny tims
hear-fred = fred
hear-belle = belle, bell
hear-fezziwig = (mr |)fezziwig, (fezzi|fezzy|fizzy|fuzzy|fez e|fessy) wig, fezziwig(s|ging|ged)
hear-ghost = ghost, spirit

## Questions

hear-ask-holder =
    who (has|s got|has got|holds|is holding|took|got), whos got, where (is|s|are),
    who (ended up with|s holding|owns|stole|grabbed|nicked|unwrapped|opened), whos holding,
    where did, wheres
hear-ask-held =
    what (has|does|did|do|have), what (s|is|am|gift), whats,
    which (gift|present|one) (has|does|did|do|is), remind me what
hear-ask-everything =
    (who s|whos|who has|who) (got|has|holds) what, who has what, recap,
    what (has|does) (everyone|everybody) (got|have)
hear-ask-left = how many, (what s|what is|whats) left, (any|are there) (gifts|presents|parcels) left
hear-ask-frozen =
    (what|which|whats) (s |is |are |gift is |gifts are |ones are |presents are |)frozen, frozen,
    locked
hear-ask-steals = how (many times|often|many steals)
hear-ask-takeable =
    (what|who|which gifts) can (i|we|he|she|be) (steal|take|stolen|taken|rob),
    what (gifts|presents) can be (stolen|taken), what s (available|up for grabs),
    (what|who) (is|s) (available|stealable|left to steal), (still |)be (stolen|taken|nicked),
    stealable, can i (still |)(steal|take), what are my options
hear-about-gifts = left, remain(ing|), wrapped, do, does, been, holding, yet, there

## Answers

hearing-holder = { $gift }: { $name } has it.
hearing-holds-unnamed = { $name } has a gift with no name yet.
hearing-no-gift = { $name } has no gift.
hearing-wrapped =
    { $count ->
        [0] Every gift has been opened.
        [one] One gift is still wrapped.
       *[other] { $count } gifts are still wrapped.
    }
hearing-frozen = Frozen: { $gifts }.
hearing-none-frozen = Nothing is frozen.
hearing-takeable = Up for stealing: { $gifts }.
hearing-none-takeable = There is nothing to steal just now.
hearing-steals =
    { $count ->
        [0] { $gift }: never stolen.
        [one] { $gift }: stolen once.
       *[other] { $gift }: stolen { $count } times.
    }
hearing-gift-of = { $name }'s gift
hearing-is-frozen = { $gift }: frozen, so it stays put.
hearing-is-safe = { $gift }: already stolen this round, so it stays put.
hearing-whom = From whom? Say their name, or the gift's.
hearing-still-showing = { $name } is still showing a gift. Say "next" first.
hearing-not-now = Not possible right now.

# Primes the speech recogniser, which imitates its style.
hearing-prompt-gifts = On the table: { $gifts }.
hearing-prompt-turn = { $name } steals { $other }'s gift. { $other } unwraps a gift. Whose turn is it?
hearing-prompt-showing = { $name } plays a card. { $other } is done. Next!
hearing-prompt-answer = { $name } asks { $other }. { $other } accepts, declines or hands it over.
hearing-prompt-pause = { $name } plays a card and swaps with { $other }. Go on!
hearing-prompt-final = { $name } steals { $other }'s gift. { $other } swaps or keeps it.
