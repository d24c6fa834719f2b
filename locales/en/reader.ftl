# Regular expressions, applied in order. Words that end up alike sound alike.
reader-sounds =
    ^sean>shon, ph>f, ck>k, ^kn>n, ^wr>r, wh>w, (sh|ch)>X, th>t, c(?=[eiy])>s, (c|q)>k, x>ks, z>s, gh>,
    oe$>oi, a(y|i)>a, (ee|ea|ie|ey|y)>i, (au|aw|a(?=ll))>o, (oo|ou|ew)>u, (?<=.)h>, (.)\1>\1,
    (?<=[^aeiou])e$>
# Each gives the start of the name that a pet name may stand for.
reader-pet-names = (ie|ey|y|o|s)$>, (.)\1(ie|y|o)$>\1, (.)\1(ie|y)$>\1i
# Each gives another form of a word that the reader may know.
reader-inflections =
    (ing|ed|in)$>s, (ing|ed|in)$>es, (.)\1(ing|ed|in)$>\1s, ied$>ies, (?<!s)$>s, s$>, es$>, s$>ed
# Text-message spelling, then its words.
reader-shorthand =
    abt about, agn again, bc because, bcos because, bcoz because, bk back, cuz because,
    cld could, dat that, dis this, dunno don t know, frm from, gng going, gd good, gts gets,
    hav have, hows how s, idk i don t know, innit isn t it, mch much,
    msg message, nd and, nvm never mind, nxt next, opns opens, pic picture, plez please,
    ppl people, prezzy present, pressy present, aight alright, gimme give me, rly really, shld should,
    soz sorry, srry sorry, stls steals, teh the, hte the, thnx thanks, tho though, thx thanks,
    tks takes, taks takes, ty thanks, wat what, wats what s, wen when, wer where, whens when s,
    wheres where s, whr where, wht what, wit with, wld would, wot what, wots what s, wth with,
    wuz was, yh yeah, yr your
# A gift with one word of a group in its name answers to the others.
reader-synonyms =
    mug cup, biscuits cookies shortbread, chocolates chocs choccies, sweets candy, jumper sweater pullover,
    blanket throw, torch flashlight, voucher coupon, headphones earphones earbuds headset, skillet pan,
    whisky whiskey scotch, champagne bubbly fizz, teddy plushie plush, puzzle jigsaw, hat beanie,
    book novel paperback, perfume cologne aftershave, flask thermos, mic microphone, umbrella brolly,
    gloves mittens, notebook notepad journal, lamp light, pyjamas pajamas pjs, robe bathrobe
# First names that are also everyday words.
reader-given-names =
    Amber April Art Autumn Basil Belle Ben Bill Bob Brandy Bud Buddy Candy Carol Chance Chase Chip
    Chuck Cliff Crystal Daisy Dawn Don Dot Drew Eve Faith Frank Fred Gene Ginger Grace Grant Guy Harry
    Hazel Holly Honey Hope Ivy Jack Jean Jo Joy June Lily Mark Marley Martha Mat Matt May Max Miles
    Nick Noel Olive Pat Penny Poppy Ray Rich Rob Robin Rose Ruby Sherry Sky Sue Summer Tim Will
# Words that may come with a button's label: "ok, draw the numbers".
reader-around-a-label =
    ok okay right so well now then um uh please let s lets the a my our me us can could you i we
    send show give see tap press hit from with one
# Phrases that the reader looks for and the model does not see. `WordCue` in lexicon.py explains each.
reader-cue-title = cousin, nephew, niece, doctor, dr, mrs, ms, miss, coach, captain, father, sister, brother, baby
reader-cue-team = team(s|), teammate
reader-cue-exists = is there, will there be, do we have, are we (having|doing|playing)
reader-cue-negation = no, not, t, dont, doesnt, isnt, wont, aint, didnt
reader-cue-sympathy = sorry, soz, sry, apologies, unlucky, luck
reader-cue-too = too, also, likewise, ditto
reader-cue-costing = (which|that|it|and it|and that) (is|s|costs|comes to|is priced at|will be|ll be|sets (him|her|me) back)
reader-cue-price = for
reader-cue-asking = did, does, do, is, has, was
reader-cue-but = but, only
reader-cue-earlier = (after |)having, but (first|earlier|beforehand|(just |)before( that|)), (just |)before that
reader-cue-then = after (that|this|which|him|her|them|a while|a bit|a moment), (then|so) after, since then,
    as (a result|expected|predicted|well as)
reader-cue-age = years old, year old, years, aged
reader-cue-anyone = whoever, whomever, (any|some)(one|body), the (one|person) who
reader-cue-elsewhere = yesterday, last (night|week|weekend|month|summer|year), the other day, (mon|tues|wednes|thurs|fri|satur|sun)day,
    (at|on|in) (the |)(lottery|lotto|bingo|casino|races|poker|work|school), (his|her|my) birthday, in real life,
    (to|into|in|from|out of) the (kitchen|garden|yard|car|garage|cellar|basement|attic|shed|hall|bathroom|bedroom|lounge|pantry|fridge|freezer|oven|cupboard),
    (to|into|from) the (living|dining|sitting|other|next) room
reader-cue-handling = apart, to (bits|pieces|bed), ready, upstairs, downstairs, outside, inside, black, neat, with(out|) (milk|sugar|lemon|ice),
    for a (spin|walk|ride|test|look|closer look|drive|dance), to (have a look|take a look|look at|try|show|wash|the (sink|table|bin)),
    out (of (its|the) (box|wrapping|packaging|bag)|for|to), by the (arm|hand|ear), (in|into) (his|her|my) arms, aside, seriously
reader-cue-later = after (this|the game|the round|the next)
reader-cue-hoping = hoping, hoped, expecting, expected, wanted, wished, dreading
reader-cue-origin = from, at, in, to
reader-cue-owing = owe, owes, owing
reader-cue-wishing = (would|d) (like|love|prefer)
reader-cue-passive = been, being, was, were, gets, got
reader-cue-relative = wife, husband, hubby, partner, (boy|girl|)friend, mate, son, daughter, kid, boy, girl, brother, sister,
    mother, father, mum, mom, dad, aunt, uncle, cousin, niece, nephew, grand(son|daughter|mother|father|ma|pa), neighbo(u|)r, boss, colleague,
    baby, dog, puppy, cat, kitten
reader-cue-reversed = other way (round|around), vice versa, the (reverse|opposite)
reader-cue-after = after, having

## Replies

reader-undo-hint = I can only take back the last move: say "undo".
reader-too-long = That is too long for me: { $limit } characters at most. Nothing was played.
reader-too-many-moves = I take { $limit } moves at most in one sentence, so nothing was played.
reader-stopped-for-cards = I stopped there, since a card may be played now. Tell me the rest afterwards.
reader-stopped-at-secret = I stopped there, since who plays next was still a secret.
reader-chain-refused = Those moves can't all follow one another, so nothing was played. Tell me them one at a time.
reader-chain-stops = Nothing was played, since a later move can't follow. { $reason }
reader-why-chain = I tried the moves in turn, up to “{ $move }”. Could the next one follow? { $verdict }
reader-why-secret = One of those moves could not follow the others. I can't say which, since that could give away who plays next.
reader-with-whom = With whom? Say their name, or the gift's.
reader-white-elephant-only = That house rule belongs to the white elephant. This game doesn't have it.
reader-count-range = That can be from { $least } to { $most }, or have no limit.
reader-timer-range = The timer can give each turn one of these, in seconds: { $seconds }.
reader-moves-only = I took the moves only. Tell me the rest on its own.
reader-no-such-player = Nobody in this game is called { $name }.
reader-once-started = Tell me that once the game has started.
reader-whom = From whom? Say their name, or the gift's.
reader-no-such-gift = No gift is called “{ $name }”.
reader-named = Noted for { $holder }: { $name }.
reader-undo-name = the name "{ $name }"
reader-how-much = How much? Say it again with the amount.
reader-one-at-a-time = I am not sure of that amount. Tell me for one player at a time.
reader-till-follows-money = The till only follows money. Say a player's name to serve them next.

## These prime the speech recogniser, which imitates their style.

reader-prompt = With { $names }. { $examples }
reader-prompt-gifts = On the table: { $gifts }.
# Grammar: a language names $up, whose turn it is, or two others, $name and $other.
reader-prompt-turn = { $name } steals { $other }'s gift. { $other } unwraps a gift. Whose turn is it?
reader-prompt-showing = { $name } plays a card. { $other } is done. Next!
reader-prompt-answer = { $name } asks { $other }. { $other } accepts, declines or hands it over.
reader-prompt-pause = { $name } plays a card and swaps with { $other }. Go on!
# Grammar: as for a turn, $up, or $name and $other.
reader-prompt-final = { $name } steals { $other }'s gift. { $other } swaps or keeps it.
reader-prompt-till = { $name } gets 20 euros. { $other } buys a gift for 500. { $name } pays 30 euros.
reader-prompt-referee = { reader-prompt-till } A mishap on member 2. A penalty, a U-turn, a joker.

## party-host understand

reader-cli-heard = Heard: "{ $text }"
reader-cli-plays = Plays: { $move }
reader-cli-asks = Asks first:
reader-cli-answers = Plays nothing, and answers: { $answer }
reader-cli-undoes = Undoes the last move.
reader-cli-nothing = Plays nothing.
reader-cli-no-player = This record has no player called "{ $name }". Give --as one of: { $players }.
reader-cli-refused = { $file }: the rules refuse move { $number }. { $reason }
reader-cli-no-file = { $file } cannot be read ({ $cause }).
reader-cli-not-heard = { $file }: { $reason }
reader-cli-names = Names the gift: { $name }
reader-cli-manages = Runs the room: { $task }
reader-cli-bad-line = { $file }, line { $number }: { $reason }
reader-cli-line-shape = Each line is a JSON object with "record", "as", and either "text" or "audio". "language" may be one of: { $languages }.
reader-cli-usage = Give --record, --as and a sentence or --audio; or else --batch alone.
reader-cli-long-line = Line { $number } is longer than { $limit } bytes.
