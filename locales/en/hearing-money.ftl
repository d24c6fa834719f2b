### The words of the Eurofamily till and referee. hearing.ftl describes the notation.

## Amounts

hear-euros =
    euro(s|), eur, e, €, $, £, quid, bucks, dollar(s|), pound(s|), euro s, cash, money, more,
    account, sum, amount, extra, another
hear-cents = cent(s|), centime(s|), pence
hear-point = point, dot
hear-thousands = grand, k
hear-plus = +, plus
hear-minus = −, minus, (out of|from|off) (my|his|her|their|our) (account|balance)

## Moves

hear-get =
    get(s|ting|), got, get s, gats, (receiv|scor)(e|es|ed|ing),
    (earn|collect|gain|pocket)(s|ed|ing|), tak(e|es|ing), took, mak(e|es), made,
    (draw|pick|bag|net|land|find)(s|), drew, banks, banked, cash(es|ed) (in|),
    (gets|get|got|is|was|been) (paid|given|credited|awarded), inherit(s|ed),
    (i ll|ill) (take|have|collect), (rak|pull|cash)(e|es|s|ed|ing|) in,
    (bring|brings|brought) (home|in), (land|bagg|nett|bank|claim|scoop|grabb)(ed|ing),
    (claim|scoop|grab)s, drawing, found, making, taken, gotten, inherit, (i ll|ill) (get|grab),
    i shall (have|take), (starts|start) (us off |off |)with, receive
hear-win = win(s|ning|), won, winner, victory, (takes|took) the game, champion
hear-give =
    giv(e|es|ing), gave, add(s|ed|), credit(s|), award(s|), hand(s|), send(s|), deposit(s|),
    goes to, given, adding, credited, handed, handing, sent, top(s|) up, transfer(s|), bung
hear-withdraw = deduct, subtract, remove, charge, debit, take (away|off), dock, withdraw, knock off
hear-buy =
    buy(s|ing|), bought, purchas(e|es|ed|ing), by s, b(y|ye|i)s, byes, (i ll|ill) buy,
    treat(s|) (himself|herself|myself) to, (buy|buys|bought) (himself|herself|myself),
    treat(s|ed|ing|) (himself|herself|myself|themselves|ourselves) to, treat(s|ed),
    (splash|splurg)(es|e|ed|ing|) (out|on|), (snap|snaps|snapped) up, (we ll|we will) buy,
    (going to|gonna) buy, acquir(e|es|ed), invest(s|ed|) in, order(s|ed), buyed
hear-pay =
    pay(s|ing|ment|) (off|back|), paid (off|back|), settl(e|es|ed|ing), repa(y|ys|id), los(e|es|t),
    clear(s|ed|), (fork|shell|cough)(s|ed|) (out|up), reimburs(e|es), (i ll|ill) pay, pace, payed,
    (stump|pay|pony|settl|square)(s|es|e|ed|d|) up, (hand|hands|handed) over,
    (fork|shell|cough)ing (out|up), clearing, cover(s|ed), (we ll|we will) pay,
    (wipes|wiped|wipe) out, repaying, (is|gets|been) charged, forfeit(s|),
    (has|have|need|needs|got) to pay, must pay
hear-spend = spend(s|ing|), spent, (blow|blows|blew), lays out
hear-bank = bank, banker, till
hear-income =
    income, salary, wage(s|), revenue, pay (day|check|cheque), payday, pocket money, bonus,
    pay (packet|slip|rise), pay(check|cheque), pension, allowance, earnings, refund, tax refund,
    inheritance, windfall, winnings, dividend(s|), benefits, commission, prize money,
    birthday money
hear-chance = chance, luck, lucky, lottery
hear-bill = bill(s|), debt(s|), expense(s|), repair(s|), tax, taxes, rent, fee(s|), ticket
hear-mishap = mishap(s|), miss (hap|happ), accident, unexpected (expense|bill|cost), setback
hear-penalty = penalt(y|ies), fine, fines, fined, red corner, corner, penali(s|z)e(s|), red card
hear-skip =
    skip(s|ped|), (miss|skip|lose)(es|s|) (a|his|her|their|my|the) (turn|go), miss turn, skipping,
    (miss|lose)(ing|) (a|his|her|their) (next |)(turn|go),
    (loses|misses|skips) (a|his|her|their|the) next (turn|go),
    (sit|sits) (one|this one|a turn) out, (skip|miss) a turn card
hear-u-turn = (u|you) turn(s|), uturn, revers(e|es|al), about turn, does a (u turn|uturn)
hear-joker = joker(s|), wild card
hear-discard =
    discard(s|ed|ing|), (throws|throw|threw|tosses|chucks) (away|out|a card|one),
    (dump|bin|ditch)(s|es|), get(s|) rid of, (i ll|ill) discard,
    (throwing|tossing|chucking|toss|chuck|tossed|chucked) (away|out|a card|one),
    (dump|ditch)(ed|ing), binn(ed|ing), (burn|burns|burning|scrap|scraps) (a card|one),
    getting rid of, discard pile,
    (chucking|throwing|tossing|throw|throws|chuck|chucks) (this|that|the) (card|one) (away|),
    (i ll|ill) (just |)(get rid of|discard|throw away|bin)
hear-member = (family |)member, number, family, person, slot, num, position, spot
hear-relative =
    son, daughter, father, mother, dad, mum, mom, brother, sister, baby,
    grand(ma|pa|mother|father), grandad, granny, kid, boy, girl
hear-debt-free =
    no (more |)(debt|debts|bills) (left|), debt free, nothing (left |)to pay, owes nothing,
    all paid, zero debt(s|), owe nothing, (doesn t|don t) owe anything,
    no (mishaps|mishap) (left|), all (paid up|clear|square), out of debt
hear-game = game, game over, all five
hear-hit =
    hit(s|), attack(s|), protect(s|), cancels, costing, costs, cost, hitting, attack(ed|ing),
    protect(ed|ing), sabotag(e|es|ed), price(d|), value, block(s|ed), (that s|it s) worth
hear-holds =
    (s|has|have|ve) got, owe(s|), lend(s|), borrow(s|), short, left, over, under, about, around,
    at least, up to, (more|less) than, twice, times, o clock, years, minutes, hours, days, points,
    each, per, (win|wins|won|lose|loses|lost) by, wins again

## Questions

hear-ask-balance =
    how (much|many|rich), (what s|whats|what is|what are), balance(s|), total(s|), score(s|),
    what (do|does|have|has), hows, how s, standings, where (do|does),
    (show|give) (me |us |)the (balances|scores|totals), owe anything
hear-ask-leader =
    (who s|who is|whos) (winning|ahead|leading|in the lead|richest|the richest), who has the most,
    who s got the most, (who s|who is|whos) (first|on top|closest)
hear-about-money = do, does, got, left, owe(s|), balance, total, score, stand, looking, yet

## Answers

hearing-balance =
    { $name }: { $amount }, { $gifts ->
        [one] 1 gift
       *[other] { $gifts } gifts
    }.
hearing-owes = Owes { $amount }.
hearing-how-much = How much? Say it again with the amount.

# Primes the speech recogniser, which imitates its style.
hearing-prompt-till = { $name } gets 20 euros. { $other } buys a gift for 500. { $name } pays 30 euros.
hearing-prompt-referee = { hearing-prompt-till } A mishap on member 2. A penalty, a U-turn, a joker.
