### The words that every game listens for.
###
### A `hear-` message lists phrases, with commas between them. "steal(s|ing|)" stands for
### "steals", "stealing" and "steal". Case, accents, hyphens and apostrophes do not count.
### The longest phrase wins, and a phrase may be in several lists.

## Sounds

# Regular expressions, applied in order. Words that end up alike sound alike.
hearing-sounds =
    ph>f, ck>k, ^kn>n, ^wr>r, wh>w, (sh|ch)>X, th>t, c(?=[eiy])>s, (c|q)>k, x>ks, z>s, gh>,
    oe$>oi, a(y|i)>a, (ee|ea|ie|ey|y)>i, (au|aw|a(?=ll))>o, (oo|ou|ew)>u, (?<=.)h>, (.)\1>\1,
    (?<=[^aeiou])e$>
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
    u(m|mm|h|hm), e(r|rm|h), hm(m|), ah, oh, ooh, so, ok(ay|), right, alright, all right, then, now,
    just, sorry, there, here, here we go, there we go, finally, actually, definitely, simply,
    happily, obviously, of course, naturally, basically, anyway, also, too, again, instead,
    straight away, right away, in the end, after all, for now, this time, this (turn|round),
    at last, for sure, hey, hi, yo, bot, host, boom, bam, wow, yay, aha, oops, whoops,
    my (bad|mistake), mistake, look, listen, guys, everyone, folks, mate, dear, darling, and, but,
    up, out, over, away, own, officially, promptly, quickly, cheekily, shamelessly, gleefully,
    (decide|opt|elect)(s|d|ed|) to, (is |)deciding to, (chooses|choose|chose|chosen) to,
    (goes|go|went) ahead and, (has|have) gone and, (s|) (turn|go) and, s turn, (my|his|her) turn,
    (note|record|log) (that|), for the record, that s it, never mind, oh well, himself, herself,
    myself, themselves, all good, no (problem|worries|regrets|mercy|hesitation),
    without (hesitation|hesitating), player, poor, old, it s (my|his|her) (turn|go), i m happy,
    (is|am|m|s) feeling (lucky|brave|mean|evil), this one, hello, good (evening|morning),
    end(s|ed|) up, in fact, you know, i mean, as expected, for real, at once, immediately, thanks,
    thank you
# Harmless only at either end: "great, Paul unwraps", but not "stealing is great".
hear-aside =
    well, fine, good, great, cool, cheers, really, wrong, love, well done,
    congratulations, congrats, too bad
hear-article = the, this, that, these, those, it, its, them, him, his, her, their, one
hear-indefinite = a, an, some
hear-auxiliary = is, am, are, has, have, m, ve, re, s, it s, that s

## Who

hear-me = i, me, im, ive, we
hear-my = my, mine, our
hear-you = you, u, ya
hear-your = your, yours, ur
hear-they = he, she, they, hes, shes
hear-owns = s
hear-that = that
hear-of = of, from, off, off of
hear-to = to, for, on, onto, at, in, into, against, worth
hear-with = with, using, thanks to
hear-by = by

## What did not happen

hear-unreal =
    not, never, nobody, no one, nothing, neither, nor, cannot, without, no longer,
    (don|doesn|didn|isn|aren|wasn|hasn|haven|won|can|wouldn|shouldn|couldn|mustn|ain)( t|t), will,
    ll, shall, going to, gonna, gunna, about to, would, d, could, should, might, may, must, can,
    ought, (has|have|got) to, gotta, need(s|ed|), want(s|ed|ing|), wanna, wish(es|ed|),
    hop(e|es|ed|ing), like(s|d|), loves, loved, i love, hate(s|d|), fanc(y|ies), prefer(s|), if,
    unless, when, whenever, once, until, before, after, whether, or, suppose, imagine, maybe,
    perhaps, probably, possibly, almost, nearly, tr(y|ies|ied|ying), (think|plan)(s|ing|ning|),
    thought, consider(s|ing|), hesitat(e|es|ing), threaten(s|ed|ing|), pretend(s|ed|ing|), dare(s|),
    bet, reckon, guess, wonder(s|ing|), swear, promise, better, refuses to, forg(et|ot), said, told,
    tell(s|), heard, was, were, had, used to, always, usually, often, sometimes, every, ever,
    yesterday, tomorrow, later, soon, earlier, ago, someday, one day, stop, quit,
    (last|next) (year|time|week|night|christmas|round|turn|game), kidding, joking, joke, jk,
    yeah right, as if, watch out, beware, careful, or else, let (me|him|her), wait(ing|s) for,
    eye(s|ing), look(s|ing) at, admir(es|ing), enjoy(s|ing), cheat(s|ing|er|), thief, hands off,
    already, afraid, scared, avoid(s|ed|), fail(s|ed|), someone, somebody, anyone, anybody,
    (thanks|thank you) for
# These leave a move possible, so it is offered as a button.
hear-hedge =
    lol, haha(ha|), lmao, apparently, i (think|guess), wait, hang on, hold on, let s,
    (i ll|ill) steal, (going to|gonna) (unwrap|open), still
hear-urge = come on, go on, go ahead, hurry (up|), quick, do it, go for it
hear-please = please, pls, plz, (can|could|would) you (please |)(undo|cancel)
hear-yes = yes, yeah, yep, yup, sure, aye
hear-no = no, nope, nah

## Questions

hear-question = why, how, what, whats, which, where, whose, who, whos, whom
# A question when it comes first.
hear-opener = is, are, am, has, have, do, does, did
hear-ask-turn =
    (whose|who s|whos) (turn|go|move), (who s|who is|whos) (up|next|playing|on), who plays,
    who goes (next|now), is it my (turn|go), where (are|were) we, who are we waiting for, who is it,
    who s it, who do we wait for

## Every game

hear-undo =
    undo, un do, cancel, go back, revert, rewind, roll back, (take|scratch|scrap|strike) that,
    take (that|it) back, (delete|remove|erase|reverse) (that|the last (move|one)), back up, undoo,
    oops undo, (can|could|would) you (please |)(undo|cancel)
hear-last = last, previous, latest
hear-move = move, action, step, entry, turn, go
hear-play =
    play(s|ed|ing|), us(e|es|ed|ing), reveal(s|ed|ing|), put(s|ting|) (down|), lay(s|) (down|),
    (pull|whip)(s|ed|) out, declar(e|es|ed), call(s|ed|), shout(s|ed|), say(s|), activat(e|es),
    (i ll|ill) (play|use), slap(s|), drop(s|), planes
hear-card = card(s|), power
hear-gift =
    gift(s|), present(s|), pressie, prezzie, parcel, package, box, thing, item, prize,
    (christmas|xmas) (gift|present), something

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
