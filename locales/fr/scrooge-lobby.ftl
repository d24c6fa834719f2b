## The lobby

scrooge-title = 🎁 Scrooge
scrooge-full-title = 🎁 Scrooge ton voisin
scrooge-lobby =
    🎁 Scrooge ton voisin · { $count ->
        [0] personne pour l'instant
        [one] 1 personne
       *[other] { $count } personnes
    }
scrooge-estimate = Environ { $minutes } min
scrooge-run-by = Aux commandes : { $names }
scrooge-names-hint = Écris tous les prénoms d'un coup : Claire, Paul, Mamie… Pas besoin de téléphone pour jouer.
scrooge-names-hint-reply = Réponds à ce message avec tous les prénoms d'un coup : Claire, Paul, Mamie… Pas besoin de téléphone pour jouer.
scrooge-too-few = Il faut au moins { $count } personnes. Touche « Je joue », ou ajoute des prénoms.
scrooge-button-names = Ajouter des prénoms
scrooge-button-deal = Distribuer

## Counting the gifts

scrooge-check = { $count } personnes. Y a-t-il bien { $count } cadeaux sur la table ?
scrooge-how-many = Combien y a-t-il de cadeaux ?
scrooge-how-many-detail = Touche le nombre, ou écris-le.
scrooge-how-many-detail-reply = Touche le nombre, ou écris-le en réponse.
scrooge-counted =
    { $gifts ->
        [one] { $gifts } cadeau
       *[other] { $gifts } cadeaux
    } pour { $players } personnes
scrooge-spare-gifts =
    { $count ->
        [one] Mets le cadeau en trop de côté
       *[other] Mets les { $count } cadeaux en trop de côté
    }, ou reviens ajouter les prénoms qui manquent.
scrooge-missing-gifts =
    { $count ->
        [one] Il manque un cadeau
       *[other] Il manque { $count } cadeaux
    }. Ajoute un cadeau (des chocolats feront l'affaire), forme un duo (renomme une place « Ana & Ben » et retire l'autre), ou retire un prénom.
scrooge-button-sorted = C'est réglé ▶

## Settings

scrooge-screen-settings = Réglages
scrooge-screen-settings-detail =
    Avec cartes : tout le monde reçoit une carte secrète.
    Classique : sans cartes, on déballe et on vole.
    Rapide : avec cartes, mais sans Fred ni tour final.
scrooge-preset-cards = Avec cartes
scrooge-preset-classic = Classique
scrooge-preset-quick = Rapide
scrooge-screen-house = Règles maison
scrooge-screen-house-detail = Touche une règle pour la changer.
scrooge-house-steals-to-freeze = Vols avant le gel d'un cadeau
scrooge-house-steals-to-freeze-is =
    { $value ->
        [never] Les cadeaux ne gèlent jamais
        [one] Gel dès le premier vol
       *[other] Gel après { $value } vols
    }
scrooge-house-final-round = Tour final
scrooge-house-final-round-is =
    { $value ->
        [no] Sans tour final
       *[yes] Avec tour final
    }
scrooge-house-cards = Cartes secrètes
scrooge-house-cards-is =
    { $value ->
        [no] Sans cartes
       *[yes] Avec cartes
    }
scrooge-screen-deck = Choix des cartes
scrooge-screen-deck-detail = Touche une carte pour la retirer ou la remettre. Fred pose une question à chaque tour : au-delà de 15 personnes, il reste dans la boîte, sauf si tu le coches.
scrooge-screen-simple = Carte simple
scrooge-screen-simple-detail = Pour les tout-petits : une carte Villageois, au su de tout le monde. Aucun secret à garder.
scrooge-summary-without = Sans { $cards }
scrooge-summary-upward = Numéros appelés dans l'ordre
scrooge-summary-simple = Carte simple : { $names }
