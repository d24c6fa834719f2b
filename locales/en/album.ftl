### The album of a finished game, and the deck for printing.

button-album = 📖 Album
tg-command-album = The album and the results of the last game

## Asking for it

album-later = The album comes once the game is over.
album-none = This game has no album.
album-members-only = Ask { $mcs } to tap “{ button-album }”: it will then be here for everyone.
album-on-its-way = The album is on its way to this chat.
album-already-sent = The album is already in this chat. /album sends it again.
album-message-title = 📖 The album · { $title }
album-message-link = Anyone with this link can see it, until { $date }.
album-message-files = The two files that follow are yours to keep: the album, which opens in a browser even offline, and the results, for a spreadsheet.
album-reach-network = The link only works on the server's Wi-Fi. To anyone elsewhere, send the file.
album-reach-machine = The link only works on the server's own computer. To anyone else, send the file.
web-error-no-album = This link leads to no album. It may be incomplete, or the album has been erased. A downloaded copy still works.
web-error-album-later = This game isn't over. Its album will be here once it is.

## The page

album-name = The album
album-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
album-download = Download the album
album-download-results = Results (CSV)
album-slideshow = Slideshow
album-previous = Previous
album-next = Next
album-pause = Pause
album-close = Close
album-share = Share the link
album-scan = Scan to get the album
album-copy = Copy the link
album-copied = Link copied
album-kept = This page is kept until { $date }. The download is one file, photos included, and needs no internet.
album-share-help = Anyone with this link can see the album. It gives no seat in the game.
album-most-wanted =
    { $count ->
        [one] The most fought-over gift
       *[other] The most fought-over gifts
    }
album-fastest = { $gifts } gifts were stolen that often. This one got there the fastest.
album-takeaways = Who went home with what
album-journeys = Each gift's journey
album-cards = The cards
album-cards-later = The cards will be shown here once an MC has revealed them.
album-went-home = Went home with { $name }
album-photo = Photo: { $gift }
album-wrapped = A gift still wrapped
album-traded-with = after a trade with { $names }
album-left-early = left early

## A stop on a gift's journey. Each follows a name.

album-unwraps = unwraps it
album-steals = steals it
album-steals-and-freezes = steals it, and it freezes
album-swaps = takes it in a swap
album-swaps-and-freezes = takes it in a swap, and it freezes
album-gets-in-exchange = gets it in exchange
album-takes-back = takes it back
album-gets-back = gets it back
album-gets-in-trade = gets it in Fred's trade
album-gets-in-friendly-trade = gets it in a friendly trade
album-is-given = gets it after a correction
album-freezes = freezes it
album-never-freezes = stops it from freezing
album-with-card = { $deed } ({ $card })

## The files. Their names hold only letters, digits and dashes.

album-file-page = album
album-file-results = results
csv-separator = ,
album-csv-player = Player
album-csv-gift = Gift
album-csv-number = Gift number
album-csv-opener = Unwrapped by
album-csv-steals = Steals
album-csv-traded = Traded with
album-csv-journey = Journey
album-csv-card = Card

## The deck for printing

deck-link-cards = Print the cards and numbers
deck-link-numbers = Print the numbers
deck-title-cards = Cards and numbers to cut out
deck-title-numbers = Numbers to cut out
deck-players = Players
deck-update = Update
deck-paper = For A4 or Letter paper, in black and white. Print on one side only.
deck-numbers-only = Cut out the numbers and put them in a hat. Everyone draws one, and number 1 goes first.
deck-scrooge = Cut along the dashes, and fold each piece so that nothing shows through. Everyone draws one card and one number, and keeps both secret. Call the numbers from 1 upward.
deck-scrooge-fewer = There are more cards than players: keep Scrooge, and add { $count } of the others without looking.
deck-scrooge-crowd = In a crowd, a Villager replaces Fred, who asks for a trade after every round.
deck-bad-players = Choose from { $least } to { $most } players.
