euro-title = 💶 Eurofamily
command-ledger = Le relevé d'un compte (Eurofamily)

## Avant la partie

euro-lobby-who = Qui joue ? Les prénoms dans l'ordre du jeu.
euro-lobby-type = Écris 2 à 6 prénoms, comme Zoé Tom Lila, et la partie commence.
euro-lobby-type-or-join = Écris 2 à 6 prénoms, comme Zoé Tom Lila, ou laisse tout le monde toucher « Je joue ».
euro-lobby-field = Les prénoms, dans l'ordre du jeu
euro-lobby-last = La dernière fois : { $names }
euro-lobby-till = Je tiens la caisse et je compte les cadeaux. Les cartes restent sur la table.
euro-lobby-referee = Je tiens la caisse, et je suis aussi les tours, les imprévus et les Jokers.
euro-lobby-bankers = À la banque : { $names }
euro-lobby-start = C'est parti ▶
euro-demo-names = Zoé, Tom, Lila
euro-lobby-no-name = Je n'ai trouvé aucun prénom. Essaie : Zoé Tom Lila
eurofamily-house-u-turn-reverses = Le demi-tour inverse le sens
eurofamily-house-early-joker = Joker sur n'importe quel cadeau
euro-switch-referee = ⚖ Arbitre : { $on ->
        [1] oui
       *[0] non
    }
euro-switch-own-income = { $on ->
        [1] 💶 Revenus : en libre-service
       *[0] 💶 Revenus : versés par la banque
    }

## Le tableau

euro-sum = { $name } : { $before } { $sign } { $change } = { $balance }
euro-owes = doit { $amount }
euro-seat-owes = { $name } doit { $amount }
euro-how-tap-or-type = Touche ou écris.
euro-how-type = Écris le montant.
euro-how-reply = Pour écrire, réponds à ce message.
euro-banker-pays = C'est la banque qui note tes revenus.
euro-gap = Place libre
euro-gap-tapped = Cette place est vide pour l'instant. Écris plutôt le montant.
euro-button-buy = 🎁 J'achète
euro-button-pay = 🧾 Je règle
euro-button-rematch = Revanche
euro-button-rematch-settings = ⚙ Autres réglages
euro-is-that-right = { $amount } pour { $name }, c'est bien ça ?
euro-is-that-move-right = { $move }, c'est bien ça ?
euro-which-amount = Quel montant veux-tu dire ?
euro-amount-fits-nothing = Ce montant ne correspond à aucun coup ici : rien n'a changé. Passe par les boutons.

## La caisse

euro-ask-income = { $name } reçoit combien ?
euro-ask-buy = { $name } achète un cadeau. À quel prix ?
euro-ask-pay = { $name } règle un imprévu. De combien ?
euro-ask-fifth-gift = Cinq cadeaux ! Reste-t-il un imprévu à payer sur ton plateau ?
euro-button-i-win = Non : j'ai gagné !
euro-button-no-more-debts = Plus de dettes
euro-still-owes = Presque, { $name } ! Touche « Plus de dettes » dès que tout est réglé.

## L'arbitre

euro-your-turn-1 = À toi, { $name } !
euro-your-turn-2 = À toi de jouer, { $name } !
euro-your-turn-3 = { $name }, c'est ton tour !
euro-button-chance = 🍀 Chance
euro-button-bills = { euro-button-pay }
euro-button-attack = ⚡ Imprévu
euro-button-joker = 🃏 Joker
euro-button-discard = 🗑 Je défausse
euro-ask-income-amount = Une carte Revenu ?
euro-ask-chance-amount = Combien vaut ta carte Chance, { $name } ?
euro-ask-buy-amount = Combien coûte le cadeau de { $who }, { $name } ?
euro-ask-mishap-amount = Combien coûte l'imprévu sur le cadeau de { $who } chez { $target } ?
euro-pick-buy = Pour qui est le cadeau, { $name } ?
euro-pick-bills = Quel imprévu règles-tu, { $name } ?
euro-pick-joker = Quel cadeau ton Joker protège-t-il, { $name } ?
euro-pick-target = Chez qui poses-tu ta carte, { $name } ?
euro-pick-attack = Quelle carte poses-tu chez { $target } ?
euro-pick-mishap = { euro-pick-attack }
euro-pick-discard = Tu défausses une carte, { $name } ?
euro-option-buy = 🎁 { $who }
euro-option-pay = { $member ->
        [0] 🟥 Pénalité · { $amount }
       *[other] ⚡ { $who } · { $amount }
    }
euro-option-joker = 🃏 { $who }
euro-option-mishap = ⚡ { $who }
euro-option-penalty = 🟥 Pénalité { $amount }
euro-option-skip = ⏭ Passer son tour
euro-option-u-turn = 🔄 Demi-tour
euro-option-discard = { euro-button-discard }

## Corrections, relevés et montants retenus

euro-menu-correct = ✏ Corriger une ligne
euro-menu-correct-older = ✏ Lignes { $first } à { $last }
euro-menu-statement = 📒 Relevés
euro-menu-forget = 🧹 Oublier des montants
euro-pick-entry = Quelle ligne est fausse ? Touche-la, ou écris le numéro de n'importe quelle ligne.
euro-no-entry = Rien à corriger sur cette page. Tu peux écrire le numéro de n'importe quelle ligne.
euro-entry-field = Numéro de la ligne
euro-button-older = ◀ Avant
euro-button-newer = Après ▶
euro-entry-title = Ligne { $number } : { $what }
euro-ask-correction = Touche ou écris le bon montant, ou touche le bon prénom. La suite ne change pas.
euro-ask-correction-seat = Touche le bon prénom. La suite ne change pas.
euro-correction-field = { $entry }. Le bon montant ?
euro-button-cancel-entry = 🗑 Rayer cette ligne
euro-cannot-cancel = Impossible de la rayer pour l'instant. { $why }
euro-pick-forget = Touche un montant pour l'oublier. Les comptes ne changent pas.
euro-nothing-learned = Je ne connais plus aucun montant. Les prochains deviendront des boutons.
euro-button-forget-all = Tout oublier
euro-ask-forget-all = Oublier tous les montants, cadeaux et imprévus appris avec cette boîte ? Leurs boutons disparaissent, et les comptes ne changent pas.
euro-button-forget-yes = Oui, tout oublier
euro-undo-forget = Oublier { $amount }
euro-forgot = { $amount } : c'est oublié.
euro-forgot-all = Tous les montants sont oubliés.

euro-statement-title = 📒 { $name } : { $balance }
euro-statement-empty = Aucune ligne pour l'instant.
euro-statement-cut = Les lignes plus anciennes sont dans l'export.
euro-statements-cut = Ajoute un prénom après la commande pour en voir plus. L'export contient tout.
euro-recorded-by = noté par { $name }
euro-what-income = Revenu
euro-what-chance = Chance
euro-what-buy = { $member ->
        [0] Cadeau
       *[other] Cadeau de { $who }
    }
euro-what-pay = { $member ->
        [0] Imprévu réglé
       *[other] Imprévu réglé sur le cadeau de { $who }
    }
euro-what-mishap = Imprévu de { $amount } posé sur le cadeau de { $who } par { $attacker }
euro-what-penalty = Pénalité de { $amount } posée par { $attacker }
euro-what-correction = Correction de la ligne { $number } ({ $now })
euro-what-cancellation = Ligne { $number } rayée

euro-csv-number = Ligne
euro-csv-player = Prénom
euro-csv-entry = Opération
euro-csv-amount = Montant (€)
euro-csv-balance = Solde (€)
euro-csv-recorder = Noté par

## Le grand écran et le palmarès

euro-progress = { $count ->
        [0] Aucun cadeau acheté
        [one] 1 cadeau acheté
       *[other] { $count } cadeaux achetés
    }
euro-purse = { $amount }, et { $count } { $count ->
        [one] cadeau
       *[other] cadeaux
    } sur { $gifts }
euro-honour-generous = 🎁 Prix de la générosité : { $names }, { $amount } de cadeaux
euro-honour-windfall = 🍀 Plus belle rentrée : { $names }, { $amount } d'un coup
euro-honour-reliable = 🧾 Prix des bons comptes : { $names }, { $amount } d'imprévus réglés
euro-honour-saver = 🐷 Plus belle tirelire : { $names }, { $amount }
euro-chart-title = Les comptes au fil de la partie

## Les règles

euro-rules-game-title = 💶 Eurofamily : le jeu
euro-rules-game =
    Ton plateau montre une famille de cinq. Pour gagner, achète un cadeau à tout le monde avant les autres, sans rien devoir.
    On joue de deux à six, en solo ou en équipes, avec six cartes en main et pas un sou. À ton tour, fais une seule chose :
    💶 Pioche, puis joue un Revenu ou une Chance : la banque te verse la somme.
    🎁 Achète un cadeau, si tu as de quoi. Les dettes ne t'en empêchent pas.
    ⚡ Pioche, puis pose un imprévu sur un cadeau d'en face : il faudra le payer.
    🟥 Pioche, puis remplis un coin rouge adverse encore vide : pénalité de 500 € ou 1 000 €, tour passé, ou demi-tour, qui fait perdre le tour et inverse le sens du jeu.
    🧾 Règle une de tes dettes, en entier. Rien ne presse, sauf pour gagner.
    🃏 Pioche, puis couvre un de tes imprévus d'un Joker : la dette s'efface, et ce cadeau ne risque plus rien.
    🗑 Pioche, puis jette une carte.
euro-rules-bank-title = 🏦 Eurofamily : la banque
euro-rules-bank =
    Laisse les billets dans la boîte : la banque, c'est moi. Les cartes et les plateaux restent sur la table, et tu me donnes les montants.
    La caisse ne suit que l'argent et les cadeaux. Écris un revenu, comme 150 ou Tom +150 : la fois suivante, c'est un bouton. Pour dépenser, touche « J'achète » ou « Je règle », puis le montant. Le ▶ n'est qu'une suggestion : touche un prénom pour le déplacer.
    L'arbitre, à activer avant la partie, suit aussi les tours, les imprévus et les Jokers, et annonce la victoire.
    Je retiens ta boîte : un cadeau ou un imprévu déjà joué devient un bouton. Un enfant peut choisir un cadeau pour lequel économiser, et compter ses billets et ses pièces. Pour des équipes, écris Ana & Ben, Cléo & Dev.
    ↩ annule la dernière ligne. Sous ⋯, tu peux en corriger une plus ancienne, lire un relevé, ou laisser quelqu'un aller se coucher.
    Eurofamily est un jeu de BD2 Games. Cette banque n'a rien d'officiel.

## The start page, and the printed sheet

eurofamily-pitch = La banque de ta boîte Eurofamily, avec un porte-monnaie qu'un enfant peut suivre. De 2 à 6 personnes.
eurofamily-leaflet-rules =
    Prends un plateau famille et six cartes. Personne n'a d'argent au départ.
    À ton tour, une seule action : encaisser un Revenu ou une Chance, acheter un cadeau, poser un Imprévu chez quelqu'un, régler une dette ou jouer un Joker.
    Un Imprévu se pose sur un membre de la famille qui a son cadeau. Pénalités, tours passés et demi-tours vont dans le coin rouge, un seul à la fois.
    Un Joker annule l'Imprévu d'un membre et le protège pour de bon. Il ne peut rien dans le coin rouge.
    Cinq cadeaux et plus rien à payer : c'est gagné.
eurofamily-leaflet-paper = Distribue chaque solde avec les billets et les pièces de la boîte, ou tiens les comptes ici. Les cadeaux et les dettes sont déjà sur les plateaux.
eurofamily-leaflet-columns =
    Prénom
    Reçu
    Payé
    Solde
