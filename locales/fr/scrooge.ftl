## Naming people and gifts

scrooge-gift = cadeau
scrooge-the-gift = le cadeau
# Each article that may open a gift's name, with the $article that it gives to scrooge-the-named.
scrooge-articles = un=masculine, le=masculine, du=masculine, une=feminine, la=feminine, de la=feminine, des=plural, les=plural, l'=elided, de l'=elided
# Grammar: $name, its $article and its $initial, which is "vowel", "h" or "other".
scrooge-the-named =
    { $article ->
        [plural] les { $name }
        [elided] l'{ $name }
        [masculine]
            { $initial ->
                [vowel] l'{ $name }
                [h] le cadeau « { $name } »
               *[other] le { $name }
            }
        [feminine]
            { $initial ->
                [vowel] l'{ $name }
                [h] le cadeau « { $name } »
               *[other] la { $name }
            }
       *[none] le cadeau « { $name } »
    }
# Grammar: $name is the bare name, and $the has its article.
scrooge-theirs = { $the } de { $holder }
scrooge-gift-number = Cadeau { $number }
scrooge-opened-by = { $gift }, déballé par { $name }
scrooge-and-more = { $listed } et { $count } autres
scrooge-steals =
    { $count ->
        [0] à prendre
        [one] 1 vol
       *[other] { $count } vols
    }
scrooge-is-frozen = gelé
scrooge-is-safe = à l'abri pour ce tour
scrooge-is-marley = ne gèle jamais

## Who is up

scrooge-round = Tour { $round }/{ $rounds }
scrooge-final-round = Tour final
scrooge-called = N° { $number } : à toi, { $name } !
scrooge-say-called-1 = Numéro { $number }. À toi, { $name } !
scrooge-say-called-2 = Et maintenant, le numéro { $number }. En piste, { $name } !
scrooge-say-called-3 = Le numéro { $number }, c'est toi, { $name } !
scrooge-your-move = À toi, { $name } !
scrooge-unwrap-or-steal = Déballe un cadeau, ou vole un cadeau ouvert.
scrooge-unwrap-or-steal-from = Déballe un cadeau, ou vole celui de…
scrooge-unwrap-only = Choisis un cadeau sur la table et déballe-le.
scrooge-must-unwrap = Plus de vol pour ce tour : déballe un cadeau.
scrooge-showing = Montre-le à tout le monde, { $name } !
scrooge-any-card = Une carte à jouer ? C'est maintenant.
scrooge-handover = { $name }, tu laisses partir { $gift } ?
scrooge-handover-detail = Donne ton cadeau, ou joue une carte.
scrooge-pause = Scrooge a parlé. Dernière chance de jouer une carte en réponse…
scrooge-pause-detail = On reprend dans { $seconds } secondes.
scrooge-pause-untimed = Une carte à jouer ? C'est maintenant.
scrooge-last-call = Dernière chance de jouer une carte…
scrooge-last-call-detail = Tout est déballé. On continue dans { $seconds } secondes.
scrooge-last-call-untimed = Tout est déballé. Une carte à jouer ? C'est maintenant.
scrooge-fred-asks = { $name }, à qui proposes-tu un échange ?
scrooge-fred-asks-detail = Pose ta question à voix haute, puis touche le prénom.
scrooge-fred-awaits = { $name }, tu échanges avec { $fred } ?
scrooge-fred-awaits-detail = Tu as le droit de dire non.
scrooge-aim-swap = { $name }, quel cadeau veux-tu ?
scrooge-aim-swap-detail = Tu donnes le tien en échange.
scrooge-aim-frozen = { $name }, quel cadeau gelé veux-tu ?
scrooge-aim-frozen-detail = Il restera gelé, entre tes mains.
scrooge-aim-steal = { $name }, quel cadeau voles-tu ?
scrooge-aim-steal-detail = Il ne gèlera jamais.
scrooge-aim-place = { $name }, choisis quand tu joues.
scrooge-aim-place-detail = Ta nouvelle place reste secrète. Sans téléphone, emprunte celui qui mène le jeu.
scrooge-final-opening = { $name }, tu as ouvert le bal : tu gardes ou tu échanges ?
scrooge-final-opening-detail = Garde ton cadeau et la partie s'arrête, ou échange-le contre un autre.
scrooge-final-turn = À toi, { $name } : tu gardes ou tu échanges ?
scrooge-final-turn-detail = Garde celui-ci et la partie s'arrête, ou échange-le contre un autre.
scrooge-swaps-left =
    { $count ->
        [one] Le prochain échange sera le dernier.
       *[other] Encore { $count } échanges au plus.
    }
scrooge-over = C'est fini ! Voici qui repart avec quoi.
scrooge-over-detail = Les échanges à l'amiable sont ouverts.

## Under the prompt

scrooge-chain = 🔗 La chaîne en cours : { $chain }
scrooge-next-up = ⏭ Ensuite : { $names }
scrooge-next-final = ⏭ Ensuite : le tour final, avec { $name }
scrooge-next-end = ⏭ C'est le dernier tour
scrooge-turn-seconds = ⏱ { $seconds } secondes pour jouer
scrooge-frozen-list = 🧊 Gelé : { $gifts }
scrooge-safe-list = 🛡 À l'abri pour ce tour : { $gifts }
scrooge-known-list = 👀 Cartes connues : { $cards }
scrooge-name-hint = Pour le nommer, écris « un robot » maintenant, ou « { $name } : un robot » plus tard.
scrooge-name-hint-reply = Pour le nommer, réponds « un robot » maintenant, ou « { $name } : un robot » plus tard.
scrooge-name-field-of = Nommer le cadeau de { $name }
scrooge-name-field = Nom du cadeau

## Buttons

scrooge-button-unwrap = 🎁 Déballer
scrooge-button-done = Au suivant ▶
scrooge-button-card = 🃏 Jouer une carte
scrooge-button-hand-over = Je le donne
scrooge-button-resume = On continue
scrooge-button-accept = Accepté
scrooge-button-decline = Refusé
scrooge-button-keep = Je garde, fin de la partie
scrooge-button-place = 🤫 Choisir ma place
scrooge-button-cancel = Annuler
scrooge-button-reveal = Révéler les cartes

## Trades after the end

scrooge-button-trade = 🤝 Échanger des cadeaux
scrooge-trade-who = 🤝 Qui échange son cadeau ?
scrooge-trade-with = 🤝 { $name } échange avec…
scrooge-trade-detail = Il faut l'accord des deux. Même un cadeau gelé peut s'échanger.

## Playing a card

scrooge-confirm-card = Tout le monde verra ta carte, et ne l'oubliera pas. Touche 🃏 une seconde fois pour la jouer.
scrooge-whose-card = 🃏 Qui joue une carte ?
scrooge-whose-card-detail = Touche son prénom. Si la carte peut être jouée maintenant, tout le monde la verra.
scrooge-place = 🤫 Pour { $name } uniquement
scrooge-place-detail = À quel tour veux-tu jouer ? { $first }, c'est au plus tôt, et { $last }, en tout dernier.
scrooge-reveal = Révéler toutes les cartes ?
scrooge-reveal-detail = La partie a été arrêtée avant la fin. Tu pourrais encore la reprendre, mais les cartes resteraient connues.
scrooge-button-reveal-yes = Oui, révéler les cartes
scrooge-attempt = 👀 Tenté, mais pas possible pour l'instant : { $move }.

## The MC's menu

scrooge-menu-fix = 🔧 Corriger un cadeau
scrooge-menu-absent = 🚪 Absence
scrooge-menu-sooner = ⏭ Passer en priorité
scrooge-menu-name = 🏷 Nommer un cadeau
scrooge-menu-drop-final = ⏩ Abréger : pas de tour final
scrooge-choose-fix = Quel cadeau faut-il corriger ?
scrooge-choose-fix-detail = C'est la salle qui a raison, pas moi. Une correction est annoncée, et peut s'annuler.
scrooge-repairs-detail = Corrige son nombre de vols, gèle-le ou dégèle-le, ou touche la personne qui l'a vraiment. Pour le renommer, écris son nouveau nom.
scrooge-button-count =
    { $count ->
        [one] { $count } vol
       *[other] { $count } vols
    }
scrooge-button-freeze = 🧊 Geler
scrooge-button-thaw = 🔥 Dégeler
scrooge-choose-name = Quel cadeau veux-tu nommer ?
scrooge-choose-name-detail = Touche la personne qui l'a.
scrooge-naming-detail = Écris le nom du cadeau de { $name }, par exemple « un robot ».
scrooge-choose-absent = Qui manque à l'appel ?
scrooge-choose-absent-detail = Cette personne jouera en dernier. Tu peux aussi jouer à sa place.
scrooge-choose-sooner = Qui doit bientôt partir ?
scrooge-choose-sooner-detail = Son numéro sortira au prochain tour.

## A move in a few words

scrooge-move-unwrap = { $name } déballe un cadeau
scrooge-move-done = { $name } a montré son cadeau
scrooge-move-steal = { $name } vole { $target }
scrooge-move-keep = { $name } garde son cadeau
scrooge-move-hand-over = { $name } donne son cadeau
scrooge-move-accept = { $name } accepte l'échange
scrooge-move-decline = { $name } refuse l'échange
scrooge-move-trade = { $name } échange avec { $target }
scrooge-move-fred = { $name } propose un échange à { $target }
scrooge-move-declare = { $name } joue une carte
scrooge-move-card = { $name } joue { $card }
scrooge-move-card-on = { $name } joue { $card } contre { $target }
scrooge-move-resume = On continue
scrooge-move-join = { $target } rejoint la partie
scrooge-move-leave = { $target } quitte la partie
scrooge-move-play-last = { $target } joue en dernier
scrooge-move-play-next = { $target } joue au prochain tour
scrooge-move-give = Correction : un cadeau passe à { $target }
scrooge-move-set-steals = Correction des vols ou du gel d'un cadeau
scrooge-move-freeze = Geler un cadeau
scrooge-move-thaw = Dégeler un cadeau
scrooge-move-drop-final = Pas de tour final
scrooge-move-end = Fin de la partie
scrooge-move-reveal = Révéler les cartes
scrooge-undo-unwrap = Remets { $gift } sur la table.
scrooge-undo-give = Rends { $gift } à { $other }.
scrooge-undo-swap = { $one } et { $other } se rendent leurs cadeaux.
scrooge-undo-card = La carte est rendue, mais reste connue.

## Refusals

scrooge-refused-over = La partie est terminée.
scrooge-refused-pause = Pas pendant la pause. Touche d'abord « On continue ».
scrooge-refused-not-now = Pas possible pour l'instant. On attend { $name }.
scrooge-refused-not-your-turn = C'est à { $name } de jouer.
scrooge-refused-not-playing = { $name } n'est pas dans cette partie.
scrooge-refused-no-gift = { $name } n'a pas encore de cadeau.
scrooge-refused-own-gift = Choisis le cadeau de quelqu'un d'autre.
scrooge-refused-frozen = C'est gelé : personne ne peut déplacer { $gift }.
scrooge-refused-not-frozen = Tiny Tim ne prend qu'un cadeau gelé.
scrooge-refused-safe = Déjà pris pendant ce tour : impossible de voler { $gift } avant le suivant.
scrooge-refused-just-lost = On ne reprend pas aussitôt : la personne qui vient de perdre { $gift } doit choisir autre chose.
scrooge-refused-must-unwrap = Plus de vol pour ce tour : { $name } doit déballer un cadeau.
scrooge-refused-not-over = Les échanges à l'amiable se font une fois la partie finie.
scrooge-refused-in-dispute = Impossible d'échanger { $gift } tant que la personne volée n'a pas joué.
scrooge-refused-being-shown = { $name } est encore en train de montrer ce cadeau.
scrooge-refused-no-cards = Cette partie se joue sans cartes.
scrooge-refused-no-cards-in-final = Aucune carte ne se joue pendant le tour final.
scrooge-refused-card-spent = Cette carte a déjà été jouée.
scrooge-refused-card-not-held = { $name } n'a pas cette carte.
scrooge-refused-bad-place = Cette place dans l'ordre n'est pas disponible.
scrooge-refused-already-called = Le numéro est déjà sorti pour { $name }.
scrooge-refused-already-playing = { $name } joue déjà.
scrooge-refused-nobody-else = Il ne reste personne d'autre à appeler. Joue pour { $name }, ou patiente.
scrooge-refused-too-late = Trop tard pour entrer : le dernier cadeau est déballé.
scrooge-refused-full = La partie est complète : 60 personnes au plus.
scrooge-refused-no-such-gift = Ce cadeau n'est pas en jeu.
scrooge-refused-no-change = C'est déjà le cas.
