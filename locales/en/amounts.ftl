amount-in-euros = €{ $figure }
amount-thousands-mark = ,
amount-decimal-mark = { "." }
amount-aloud = { $figure } { $euros ->
        [one] euro
       *[other] euros
    }
amount-aloud-with-cents = { amount-aloud } { $cents }
amount-aloud-with-few-cents = { amount-aloud } and { amount-aloud-only-cents }
# Without it, a voice reads 1250 as a year.
amount-aloud-thousands-mark = ,
amount-aloud-only-cents = { $cents } { $cents ->
        [one] cent
       *[other] cents
    }

amount-unreadable = I can't read that amount, so nothing changed. Type it like 150 or 12.50.
amount-zero = An amount must be more than zero, so nothing changed.
amount-negative = An amount can't be negative, so nothing changed. To take money, tap Buy or Pay a bill.
amount-too-large = The bank stops at { $most } at a time, so nothing changed.
