### The words of the Eurofamily till and referee. hearing.ftl describes the notation.

## Amounts

hear-euros =
    euro(s|), eur, e, €, $, £, quid, bucks, dollar(s|), pound(s|), euro s, cash, money, more,
    account, sum, amount, extra, another
hear-cents = cent(s|), centime(s|), pence
hear-point = point, dot
hear-plus = +, plus
hear-minus = −, minus

## Moves

hear-get =
    get(s|ting|), got, get s, gats, (receiv|scor)(e|es|ed|ing), (earn|collect|gain|pocket)(s|ed|ing|),
    tak(e|es|ing), took, mak(e|es), made, (draw|pick|bag|net|land|find)(s|), drew, banks, banked,
    cash(es|ed) (in|), (gets|get|got|is|was|been) (paid|given|credited|awarded), inherit(s|ed),
    (i ll|ill) (take|have|collect)
hear-win = win(s|ning|), won, winner, victory
hear-give =
    giv(e|es|ing), gave, add(s|ed|), credit(s|), award(s|), hand(s|), send(s|), deposit(s|), goes to
hear-withdraw = deduct, subtract, remove, charge, debit, take (away|off)
hear-buy =
    buy(s|ing|), bought, purchas(e|es|ed|ing), by s, b(y|ye|i)s, byes, (i ll|ill) buy,
    treat(s|) (himself|herself|myself) to, (buy|buys|bought) (himself|herself|myself)
hear-pay =
    pay(s|ing|ment|) (off|back|), paid (off|back|), settl(e|es|ed|ing), repa(y|ys|id), los(e|es|t),
    clear(s|ed|), (fork|shell|cough)(s|ed|) (out|up), reimburs(e|es), (i ll|ill) pay, pace
hear-spend = spend(s|ing|), spent
hear-bank = bank, banker, till
hear-income = income, salary, wage(s|), revenue, pay (day|check|cheque), payday, pocket money, bonus
hear-chance = chance, luck, lucky, lottery
hear-bill = bill(s|), debt(s|), expense(s|)
hear-mishap = mishap(s|), miss (hap|happ), accident, unexpected (expense|bill|cost), setback
hear-penalty = penalt(y|ies), fine, fines, fined, red corner, corner, penali(s|z)e(s|)
hear-skip = skip(s|ped|), (miss|skip|lose)(es|s|) (a|his|her|their|my|the) (turn|go), miss turn
hear-u-turn = (u|you) turn(s|), uturn, revers(e|es|al), about turn
hear-joker = joker(s|), wild card
hear-discard =
    discard(s|ed|ing|), (throws|throw|threw|tosses|chucks) (away|out|a card|one),
    (dump|bin|ditch)(s|es|), get(s|) rid of,
    (i ll|ill) discard
hear-member = (family |)member, number, family, person, slot
hear-relative =
    son, daughter, father, mother, dad, mum, mom, brother, sister, baby, grand(ma|pa|mother|father)
hear-debt-free =
    no (more |)(debt|debts|bills) (left|), debt free, nothing (left |)to pay, owes nothing, all paid
hear-game = game
hear-hit = hit(s|), attack(s|), protect(s|), cancels, costing, costs, cost
hear-holds =
    (s|has|have|ve) got, owe(s|), lend(s|), borrow(s|), short, left, over, under, about, around,
    at least, up to, (more|less) than, twice, times, o clock, years, minutes, hours, days, points,
    each, per, (win|wins|won|lose|loses|lost) by, wins again

## Questions

hear-ask-balance = how (much|many|rich), (what s|whats|what is|what are), balance(s|), total(s|), score(s|)
hear-ask-leader = (who s|who is|whos) (winning|ahead|leading|in the lead|richest|the richest), who has the most
hear-about-money = do, does, got, left, owe(s|), balance, total, score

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
