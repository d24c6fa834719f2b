## Unwrapping. Numbered wordings take turns.

scrooge-unwrapped = { $name } déballe { $gift }.
scrooge-unwrapped-1 = { $name } déballe un cadeau.
scrooge-unwrapped-2 = Le papier vole : { $name } ouvre un cadeau.
scrooge-unwrapped-3 = { $name } tente sa chance dans la pile.
scrooge-unwrapped-4 = { $name } secoue un paquet, tend l'oreille, et l'ouvre.
scrooge-unwrapped-5 = Le ruban résiste, mais { $name } a le dernier mot.

## Steals: the first of a chain, the second, and those that follow

scrooge-stole-1 = { $name } chipe { $gift }.
scrooge-stole-2 = { $name } file avec { $gift }.
scrooge-stole-3 = Sans l'ombre d'un remords, { $name } vole { $gift }.
scrooge-stole-4 = { $name } lorgnait { $gift }, et passe à l'acte.
scrooge-stole-5 = Adieu, trêve de Noël : { $name } rafle { $gift }.
scrooge-stole-again-1 = Pas question de rester les mains vides : { $name } prend { $gift }.
scrooge-stole-again-2 = { $name } se console en volant { $gift }.
scrooge-stole-again-3 = Un vol en appelle un autre : { $name } embarque { $gift }.
scrooge-stole-yet-again-1 = Et de { $link } ! { $name } attrape { $gift }.
scrooge-stole-yet-again-2 = Les dominos continuent de tomber : { $name } subtilise { $gift }.
scrooge-stole-yet-again-3 = Plus personne n'est à l'abri : { $name } escamote { $gift }.
scrooge-swapped-1 = { $name } prend { $gift } et laisse le sien en échange.
scrooge-swapped-2 = Tour de passe-passe ! { $name } troque son cadeau contre { $gift }.
scrooge-swapped-3 = { $name } échange son cadeau contre { $gift }, et ce n'est pas une question.
scrooge-nth-steal =
    { $count ->
        [1] Premier vol
        [2] Deuxième vol
        [3] Troisième vol
       *[other] Vol numéro { $count }
    }
scrooge-froze-1 = { $nth } : gelé !
scrooge-froze-2 = { $nth } : gelé à cœur !
scrooge-froze-3 = { $nth } : gelé, pas touche !

## Cards

scrooge-declared = { $name } retourne sa carte : { $card } !
scrooge-played-scrooge = Scrooge, c'était { $name } !
scrooge-blocked = { $name } garde { $gift }. Raté, { $taker }.
scrooge-played-marley = Un bruit de chaînes : Marley, c'était { $name } ! Plus rien ne gèlera { $gift }.
scrooge-played-past = L'Esprit des Noëls passés, c'était { $name } !
scrooge-played-present = L'Esprit du Noël présent, c'était { $name }, qui gèle { $gift } sur-le-champ !
scrooge-played-future = L'Esprit du Noël futur, c'était { $name } ! Les autres, fermez les yeux : { $name } regarde dans un cadeau emballé.
scrooge-played-bob = Bob Cratchit, c'était { $name }, qui a choisi sa place dans l'ordre. Laquelle ? Mystère.
scrooge-played-tiny-tim = Tiny Tim, c'était { $name }, et aucune glace ne lui résiste !
scrooge-played-fred = Fred, c'est { $name }, qui proposera un échange après chaque tour !
scrooge-played-belle = Belle, c'était { $name }, qui n'attendait que ça !
scrooge-played-fezziwig = Fezziwig, c'était { $name } ! En place pour la danse.
scrooge-handed-over-1 = { $name } laisse partir { $gift }.
scrooge-handed-over-2 = { $name } cède { $gift }, avec beaucoup de dignité.
scrooge-asked = { $name } propose un échange à { $target }.
scrooge-traded-1 = Marché conclu : { $name } et { $fred } échangent leurs cadeaux.
scrooge-traded-2 = { $name } dit oui, et échange avec { $fred }.
scrooge-traded-3 = Comment résister à { $fred } ? { $name } accepte l'échange.
scrooge-declined-1 = { $name } décline poliment.
scrooge-declined-2 = Bien tenté, { $fred } : { $name } dit non.
scrooge-declined-3 = { $name } s'accroche à son cadeau. Pas d'échange.

## Comings, goings and repairs

scrooge-joined = { $name } nous rejoint, avec un cadeau de plus pour la table.
scrooge-returned = { $name } est de retour, avec la même carte.
scrooge-left = { $name } s'en va, en emportant { $gift }.
scrooge-left-wrapped = { $name } s'en va, en emportant un cadeau emballé.
scrooge-plays-last = { $name } jouera en dernier.
scrooge-plays-next = { $name } jouera au prochain tour.
scrooge-given = Correction : { $name } a { $gift }, c'est donc à { $former } de jouer.
scrooge-exchanged = Correction : { $name } et { $former } échangent leurs cadeaux.
scrooge-mended =
    Correction pour { $gift } : { $count ->
        [one] { $count } vol
       *[other] { $count } vols
    }, pas de gel.
scrooge-mended-frozen =
    Correction pour { $gift } : { $count ->
        [one] { $count } vol
       *[other] { $count } vols
    }, gelé.
scrooge-final-dropped = Il n'y aura pas de tour final.

## The end

scrooge-kept = { $name } garde { $gift }.
scrooge-stuck = { $name } n'a plus rien à prendre.
scrooge-stuck-frozen = { $name } a ouvert le bal, mais son cadeau est gelé : pas de dernier échange.
scrooge-out-of-swaps = C'était le dernier échange permis.
scrooge-friendly-trade-1 = { $name } et { $other } échangent leurs cadeaux.
scrooge-friendly-trade-2 = Tope là ! { $name } et { $other } échangent leurs cadeaux.
scrooge-stopped = La partie s'arrête ici.
scrooge-cards-revealed = Bas les masques : tout le monde montre sa carte.
scrooge-still-wrapped = un cadeau emballé, à prendre sur la table
scrooge-most-wanted =
    🏆 Le plus convoité : { $gifts }, { $count ->
        [one] 1 vol
       *[other] { $count } vols
    }
scrooge-many-wanted =
    🏆 Les plus convoités : { $gifts } cadeaux à égalité, avec { $count ->
        [one] 1 vol
       *[other] { $count } vols
    } chacun
scrooge-longest-chain = 🔗 La plus longue chaîne, { $count } vols : { $chain }
scrooge-villagers = 🏡 Les autres avaient une carte Villageois, et ont bien caché leur jeu.
scrooge-chart-title = Le voyage de chaque cadeau
scrooge-chart-time = Au fil de la partie
scrooge-story-title =
    Scrooge ton voisin, { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
scrooge-story-called = On appelle le n° { $number } : { $name }.
scrooge-story-final = { $name } ouvre le tour final.

## The demo: one gift for each of `demo-names`

scrooge-demo-gifts =
    un robot
    un plaid
    une théière
    un ukulélé
    un puzzle
    un cactus
    un parapluie
    une lampe à lave
