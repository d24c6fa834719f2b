## The invitation

invitation-title = 📨 You're invited
invitation-line-date = 📅 { $text }
invitation-line-place = 📍 { $text }
invitation-line-budget = 💰 Budget: { $text }
invitation-line-theme = 🎨 Theme: { $text }
invitation-from =
    📨 { $names } { $count ->
        [one] invites
       *[other] invite
    } you!
invitation-rules-cards =
    Bring one wrapped gift. You'll be dealt a secret number and a secret card.
    When your number comes up, unwrap a gift or steal an open one.
    Robbed? You choose again. And your card can turn it all around.
invitation-rules-plain =
    Bring one wrapped gift. Everyone draws a number.
    On your turn, unwrap a gift or steal an open one.
    Robbed? You choose again. Everyone goes home with a gift.
invitation-button-calendar = 📅 Add to calendar
invitation-calendar-sent = The calendar file is on its way: in our private chat if I may write to you, otherwise here.
invitation-date-changed = 📅 The date has changed. It was { $before }.
invitation-no-date = There's no date yet.

## Answering

invitation-are-you-coming =
    { $listed ->
        [0] Are you coming?
       *[other] Are you coming? If your name is already listed, tap it to say you're in.
    }
invitation-tap-to-change = To change your answer, tap a button.
invitation-button-maybe = Maybe
invitation-button-no = Can't
invitation-list-yes =
    { $count ->
        [0] Nobody has said yes yet.
       *[other] Coming: { $names }
    }
invitation-list-maybe = Maybe: { $names }
invitation-list-no = Can't: { $names }
invitation-list-absent = Not here: { $names }
invitation-noted-maybe = You're down as a maybe, { $name }. You can change that until the game starts.
invitation-noted-no = We'll miss you, { $name }! You can change that until the game starts.
invitation-whose-answer =
    { $listed ->
        [0] And what's your first name? Type it to send your answer.
       *[other] And who are you? Tap your name, or type it, to send your answer.
    }
invitation-too-many-answers = I can't note more than { $limit } answers. Tell the host yourself.
invitation-too-late = The invitation is closed. { $status }

## Answers, as they are typed

invitation-words-yes = I'm in, I am in, count me in, I'm coming, I am coming, I'll come, I'll be there
invitation-words-maybe = maybe, I might, I might come, I'm not sure yet
invitation-words-no =
    can't, I can't, can't come, I can't come, I cannot come, can't make it, I can't make it
    I'm not coming, I won't be there, count me out
invitation-words-short-yes = yes, yeah, yep, sure, of course, coming
invitation-words-short-maybe = perhaps, possibly, not sure, not sure yet, I don't know
invitation-words-short-no = no, nope, not this time
invitation-words-others-yes =
    is coming, are coming, can come, will come, can make it, will be there, is in, are in, is here, are here, said yes
invitation-words-others-maybe = might come, may come, is a maybe, are a maybe, isn't sure, is not sure, aren't sure
invitation-words-others-no =
    can't come, cannot come, can't make it, isn't coming, is not coming, aren't coming, are not coming
    won't come, won't be there, is out, are out, said no, cancelled, has cancelled
invitation-words-after = after all, too, yet, anymore, any more, sadly, unfortunately, tonight
invitation-words-polite = sorry, thanks, thank you, please, sadly, unfortunately, great

## Questions about it: regular expressions for a whole sentence, without accents or punctuation

invitation-asks-date =
    (when|what\ time|what\ day|what\ date)\ (is\ |s\ )(it|this|the\ party)\ (again\ )?
    | (when|what\ time)\ (does\ (it|the\ party)\ start|do\ we\ (start|meet))\ ()
    | what\ (is|s)\ the\ date\ (again\ )?
invitation-asks-place =
    where\ (is|s)\ (it|this|the\ party)\ (again\ )? | where\ (do\ we\ meet|are\ we\ meeting)\ ()
    | what\ (is|s)\ the\ (address|place|venue)\ (again\ )?
invitation-asks-budget =
    (what\ (is|s|was)\ the\ |whats\ the\ |is\ there\ an?\ )?(budget|(price|spending)\ limit)\ (again\ )?
    | how\ much\ (should|do|can)\ (i|we)\ spend\ (on\ (a|the)\ gift\ )?
invitation-asks-theme = (what\ (is|s|was)\ the\ |whats\ the\ |is\ there\ a\ )theme\ (again\ )?
invitation-asks-who = (who\ (is|s)|whos)\ coming\ () | who\ (has\ )?(answered|replied)\ ()
invitation-place-not-here = The place is on the invitation. I keep it off the TV.
invitation-not-given = The invitation doesn't say.

## An MC's new value: regular expressions for what comes before it

invitation-gives-date =
    (the\ )?(new\ )?date(\ ?:|\ is\b) | when\ ?:
    | (it's|it\ is|the\ party\ is)\ (moved\ to|postponed\ to|now\ on)\b | the\ party\ is\ on\b
invitation-gives-place = (the\ )?(new\ )?(place|address|venue)(\ ?:|\ is\b) | where\ ?:
invitation-gives-budget = (the\ )?(new\ )?budget(\ ?:|\ is(\ now)?\b|\ (?=\W?\d))
invitation-gives-theme = (the\ )?(new\ )?theme(\ ?:|\ is\b)

## Writing it

invitation-button-open = 📨 Invitation
invitation-edit-title = 📨 Invitation
invitation-edit-empty = Planning ahead? Give a date, a place, a budget or a theme. Each is optional.
invitation-edit-reminder = I'll post one reminder, the day before.
invitation-button-date = Date and time
invitation-button-place = Place
invitation-button-budget = Budget
invitation-button-theme = Theme
invitation-button-zone = Time zone
invitation-button-share = Text to copy
invitation-button-done = Done
invitation-button-clear = Remove it
invitation-button-no-hour = No time yet
invitation-tap-first = First tap what you want to change: the date, the place, the budget or the theme. To go back to the players, tap “{ invitation-button-done }”.
invitation-ask-date = When is it?
invitation-hint-date = For example: Dec 24, 7pm
invitation-ask-hour = At what time?
invitation-hint-hour = For example: 7pm
invitation-ask-place = Where is it?
invitation-hint-place = Only guests see this. It is never on the TV.
invitation-ask-budget = How much should a gift cost?
invitation-hint-budget = For example: about $20
invitation-ask-theme = Is there a theme?
invitation-hint-theme = For example: something homemade
invitation-ask-zone = Which time zone?
invitation-hint-zone = Tap a city, or type a big one in the same zone. The time stays as you wrote it.
invitation-button-hour = Time
invitation-so-far = So far: { $text }
invitation-in-zone = Time zone: { $zone }
invitation-which =
    { $count ->
        [one] Do you mean this date?
       *[other] Which do you mean?
    }
invitation-which-hint = Tap it, or type the date again.
invitation-ask-clear = Remove “{ $text }” from the invitation?
invitation-too-long = That's too long: { $limit } characters at most.
invitation-nothing-typed = I found no text there.
invitation-unknown-zone = I don't know that time zone. Try a big city, such as Chicago, or a name such as Europe/Paris.
invitation-date-unread = I found no such date. Write the day and the time alone, like this: Dec 24, 7pm
invitation-date-no-such-hour = There's no such time. Write it like this: 7:30pm, or 19:30
invitation-date-past = { $when } ({ $zone }) has already passed.
invitation-date-too-far = { $when } is more than a year away, and I can only keep an invitation for a year.
invitation-date-skipped = { $when } doesn't exist ({ $zone }): the clocks go forward that night. Choose another time.

## Passing it on

invitation-link-chat = Answer on Telegram: { $link }
invitation-link-browser = Answer in your browser: { $link }
invitation-link-on-the-night = On the day, join from our Wi-Fi: { $link }
invitation-answer-me = Let me know if you're coming!
invitation-reach-network = The browser link only works on this Wi-Fi, so send this text to guests who are elsewhere. Setting PUBLIC_URL gives a link that works anywhere.
invitation-reach-machine = The browser link only works on this computer, not even on this Wi-Fi, so send your guests this text. Setting PUBLIC_URL gives a link that works anywhere.
invitation-drawer-network = This link only works on this Wi-Fi.
invitation-drawer-machine = This link only works on this computer, not even on this Wi-Fi.
invitation-copy = Copy
invitation-copied = ✓ Copied

## The reminder

invitation-reminder =
    ⏰ Reminder: { $title } is { $days ->
        [0] today
       *[other] tomorrow
    }!
invitation-reminder-gift = Don't forget your wrapped gift.

## On the night

invitation-button-came = Who came?
invitation-came-title = Who came? { $count } ticked
invitation-came-hint = Tap a name to tick or untick it. Only those who are ticked will play.

## Dates, as they are written

invitation-weekdays = Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
invitation-months = January, February, March, April, May, June, July, August, September, October, November, December
invitation-day = { $weekday }, { $month } { $day }, { $year }
invitation-day-at = { $day } at { $hour }
# Grammar: a language tells the time by $hour, or by $twelve and $half.
invitation-hour =
    { $minutes ->
        [none] { $twelve } { $half }
       *[other] { $twelve }:{ $minutes } { $half }
    }
invitation-zone-time = { $city } time
# Offered as buttons.
invitation-cities =
    New York=America/New_York, Chicago=America/Chicago, Denver=America/Denver
    Los Angeles=America/Los_Angeles, London=Europe/London, Paris=Europe/Paris

## Dates, as they are typed

# 12 if "at 7" may mean the evening, and otherwise 24.
date-clock = 12
date-words-at = at, around, about, from, @
date-words-until = to, until, till
date-words-hour = o'clock, oclock
date-words-named-hours = noon=12, midday=12, 12 noon=12, midnight=24
date-words-about = ish
date-words-past-the-hour = and a half=30
date-words-evening = evening, night, afternoon, in the evening, in the afternoon
date-words-morning = morning, in the morning
date-words-filler = on, the, of, this, next, coming, it's, sharp
date-words-named-days =
    Christmas Eve=24 december, Xmas Eve=24 december, Christmas=25 december, Christmas Day=25 december
    Boxing Day=26 december, New Year's Eve=31 december, New Year's Day=1 january, tonight=today evening
invitation-zone-names =
    Eastern=America/New_York, ET=America/New_York, EST=America/New_York, EDT=America/New_York
    Central=America/Chicago, CT=America/Chicago, CST=America/Chicago, CDT=America/Chicago
    Mountain=America/Denver, MT=America/Denver, MST=America/Denver, MDT=America/Denver
    Pacific=America/Los_Angeles, PT=America/Los_Angeles, PST=America/Los_Angeles, PDT=America/Los_Angeles
    Boston=America/New_York, Washington=America/New_York, San Francisco=America/Los_Angeles
    Seattle=America/Los_Angeles, UK=Europe/London, CET=Europe/Paris, Delhi=Asia/Kolkata
