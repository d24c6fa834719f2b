## Families and their members. The sheet names only the son: the other four names are ours.

euro-family-sport = Sport
euro-family-garden = DIY and Garden
euro-family-music = Music
euro-family-leisure = Leisure
euro-family-food = Food
euro-family-fashion = Fashion
euro-member-1 = the father
euro-member-2 = the mother
euro-member-3 = the son
euro-member-4 = the daughter
euro-member-5 = the grandma
# A regular expression for what a button leaves out of a name.
euro-member-article = ^the\s+
# The words, with no accents, that choose a renamed member's face.
euro-face-man = father, dad, daddy, papa, uncle
euro-face-woman = mother, mum, mummy, mom, mommy, mama, aunt, auntie
euro-face-boy = son, boy, brother
euro-face-girl = daughter, girl, sister
euro-face-old-woman = grandma, grandmother, granny, gran, nan, nana
euro-face-old-man = grandpa, grandfather, grandad, granddad
euro-face-baby = baby

euro-menu-seats = 👪 Families, goals, counting
euro-families-given = Not your board? Tap a family to change it.
euro-hint-family = { $name }: { $family } family. Change it
euro-pick-seat = Whose family, goal or counting do you want to change?
euro-pick-family = Which family for { $name }?
euro-family-set = { $name } has the { $family } family.
euro-noted = Noted.

euro-button-members = 👪 Members' names
euro-ask-members = Tap a member to rename them, or type all five names from left to right, with commas between them. Every family shares these names.
euro-members-field = Five names, from left to right
euro-ask-member = What shall we call { $who }?
euro-members-need-five = I need five names, and I read { $count }. Put commas between them, or tap one member.
euro-members-must-differ = Each member needs a name of their own, with at least one letter.
euro-button-usual-names = Usual names

## The remembered box

euro-menu-box = 📦 The box
euro-box-title = 📦 What I know of your box
euro-box-empty = Nothing yet. I remember each present and each mishap once it has been played.
euro-box-help = Tap a family to name or correct its presents. No balance changes.
euro-button-mishaps = ⚡ Mishaps
euro-button-erase-box = 🧹 Erase the box
euro-pick-present = Which present do you want to name or correct?
euro-ask-present = Type its name, its price, or the name and then the price.
euro-present-field = Name, price, or both
euro-button-erase-present = 🧹 Erase this present
euro-pick-known-mishap = Tap a mishap to erase it. I learn the right amount when it is next played.
euro-no-known-mishap = I know no mishap yet. The referee learns them as they are played.
euro-undo-box = Change to the box
euro-button-other-price = ✏ Other
euro-hint-other-price = Another amount for { $who }
euro-ask-new-present-price = Last time, the gift for { $who } cost { $old }. Shall I remember { $new } instead?
euro-ask-new-mishap-price = For a mishap on { $who }, I knew { $old }. Shall I remember { $new } too?
euro-button-remember = Remember { $new }
euro-button-keep = Keep { $old }
euro-present = the gift for { $who }
euro-present-named = the gift for { $who } ({ $present })
euro-present-name-set = Noted: { $present }, for { $who }.

## The purse

euro-portrait = { $who }: { $state ->
        [joker] a gift, protected by a Joker
        [mishap] a gift, with a mishap of { $amount }
        [gift] a gift
        [goal] saving for this gift
       *[no] no gift yet
    }
euro-cash-cents = { $cents }c
euro-cash-notes = { $count ->
        [one] A { $amount } note
       *[other] { $count } notes of { $amount }
    }
euro-cash-coins = { $count ->
        [one] A { $amount } coin
       *[other] { $count } coins of { $amount }
    }
euro-flow-sources = Came in
euro-flow-uses = Went to
euro-flow-income = Income
euro-flow-chance = Chance
euro-flow-buy = Gifts
euro-flow-pay = Bills
euro-flow-kept = Piggy bank
euro-flow = { $name }. Came in: { $sources }. Went to: { $uses }.
euro-flow-none = { $name }: no money came or went.

## The savings goal. What is missing is also read aloud.

euro-button-goal = 🎯 Goal
euro-button-no-goal = No goal
euro-pick-goal = Which gift are you saving for, { $name }?
euro-ask-goal-price = What price is on the card of the gift for { $who }?
euro-goal-missing = { $name } needs { $amount } more for { $present }.
euro-goal-reached = Within reach! { $name } can buy { $present }, at { $amount }.

## Counting mode. The questions and hints are also read aloud.

euro-switch-counting = 🪙 Counting mode
euro-counting-is = In counting mode, you pay by picking notes and coins, then work out the change.
euro-counting-on = Counting mode is on for { $name }.
euro-counting-off = Counting mode is off for { $name }.
euro-count-ask-pick = { $price } to pay, { $name }. Pick your notes and coins.
euro-count-ask-change = You gave { $handed } to pay { $price }. How much change do you get, { $name }?
euro-count-field = The change
euro-count-handed = On the counter: { $cash }
euro-count-not-enough = Not enough yet: that makes { $handed }, and you need { $price }. Add some more!
euro-count-too-little = Not quite: { $price } and { $guess } make only { $total }. Count on up to { $handed }!
euro-count-too-much = Not quite: { $price } and { $guess } make { $total }, which is more than { $handed }. Try less!
euro-count-cannot-pick = Your notes and coins don't make { $amount }. You have: { $cash }
euro-count-stopped = Nothing was paid.
euro-count-comes-first = First the count for { $name }. Then tell me the rest again, as it isn't recorded: { $moves }
euro-undo-count = The count for { $name }
euro-button-hand-over = ✅ Pay
euro-button-pick-again = ↺ Start again
euro-button-skip-count = ⏭ Skip counting
euro-button-skip-count-of = ⏭ Skip counting: { $name }, { $price }
