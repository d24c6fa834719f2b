### Answers about a game of Scrooge. They may be read aloud.
### House rules: $limit is the steals that freeze a gift, or 0; $final, $cards and $upward are 0 or 1.

## Before the first move

scrooge-answer-lobby = Ajoute les prénoms, puis la personne aux commandes touche « { scrooge-button-deal } ».
scrooge-answer-dealt = Regarde ta carte avec « { button-my-card } », puis la personne aux commandes touche « { button-start } ».
scrooge-answer-not-dealt = Les cartes ne sont pas encore distribuées.
scrooge-answer-length = À { $count } autour de la table, compte environ { $minutes } minutes.

## Turns

scrooge-answer-showing = { $name } est en train de montrer son cadeau.
scrooge-answer-order =
    { $upward ->
        [1] L'ordre est secret : les numéros sortent à partir du 1, et chaque personne ne connaît que le sien.
       *[0] L'ordre est secret : les numéros sortent au hasard.
    }
scrooge-answer-uncalled = Il reste { $count } personnes à appeler.
scrooge-answer-next-known = Ensuite, ce sera à { $name }.
scrooge-answer-then = Puis : { $names }.
scrooge-answer-number = { $name } a le numéro { $number }.
scrooge-answer-place =
    { $name } a le numéro { $number }, et { $ahead ->
        [0] joue au prochain tour
        [one] joue après 1 autre personne
       *[other] joue après { $ahead } autres personnes
    }.
scrooge-answer-next-in-final = Si { $name } échange, ce sera à la personne qui perd son cadeau. Sinon, la partie s'arrête.
scrooge-answer-all-called =
    { $final ->
        [1] Tous les numéros sont sortis. { $name } a commencé la partie, et ouvrira donc le tour final.
       *[0] Tous les numéros sont sortis, et il n'y a pas de tour final.
    }
scrooge-answer-first =
    { $final ->
        [1] { $name } a commencé la partie, et ouvre donc le tour final.
       *[0] { $name } a commencé la partie.
    }
scrooge-answer-progress =
    Il reste { $wrapped ->
        [one] 1 cadeau
       *[other] { $wrapped } cadeaux
    } à déballer, et c'est le tour { $round } sur { $rounds }. Compte encore environ { $minutes } minutes.
scrooge-answer-nearly-over =
    { $final ->
        [1] Il n'y a plus aucun cadeau à déballer. Il ne reste que le tour final : environ 2 minutes.
       *[0] Il n'y a plus aucun cadeau à déballer. La partie va se terminer.
    }
scrooge-answer-in-final = Il n'y a plus aucun cadeau à déballer. C'est le tour final, qui s'arrête dès que quelqu'un garde son cadeau.
scrooge-answer-yet-to-play =
    { $count ->
        [0] Tout le monde a joué.
       *[other] Il reste à faire jouer { $names }. Cela fait { $count }. Pour l'instant, { $played ->
            [0] personne n'a
            [one] 1 personne a
           *[other] { $played } personnes ont
        } joué.
    }
scrooge-answer-has-played = { $name } a déjà joué.
scrooge-answer-has-not-played = { $name } n'a pas encore joué.
scrooge-answer-options-turn =
    { $count ->
        [0] { $name } ne peut que déballer un cadeau : il n'y a rien à voler pour l'instant.
       *[other] { $name } peut déballer un cadeau, ou en voler un parmi ceux-ci : { $gifts }.
    }
scrooge-answer-options-final =
    { $count ->
        [0] { $name } ne peut que garder son cadeau, ce qui termine la partie.
       *[other] { $name } peut garder son cadeau, ce qui termine la partie, ou l'échanger contre un de ceux-ci : { $gifts }.
    }
scrooge-answer-options-wait = Ce n'est pas à { $name } de jouer.
scrooge-answer-options-over = La partie est terminée, mais les échanges à l'amiable sont ouverts. La personne aux commandes peut toucher « { button-again } ».
scrooge-answer-takeable-later = À prendre au prochain tour : { $gifts }.

## Gifts

scrooge-answer-unnamed = le cadeau numéro { $number }
scrooge-answer-has = { $name } a { $gift }.
scrooge-answer-left-with = { $name } a quitté la partie avec { $gift }.
scrooge-answer-empty-handed = { $name } n'a pas de cadeau pour l'instant.
scrooge-answer-nothing-open = Aucun cadeau n'est encore ouvert : il en reste { $wrapped } à déballer.
scrooge-answer-open =
    { $count ->
        [one] 1 cadeau est ouvert : { $gifts }.
       *[other] { $count } cadeaux sont ouverts : { $gifts }.
    }
scrooge-answer-wrapped =
    { $count ->
        [0] Tout est déballé.
       *[other] Il en reste { $count } à déballer.
    }
scrooge-answer-frozen =
    { $count ->
        [0] Aucun cadeau n'est gelé.
       *[other] Gelé : { $gifts }.
    }
scrooge-answer-safe =
    { $count ->
        [0] Rien n'est à l'abri pour ce tour.
       *[other] À l'abri jusqu'à la fin du tour : { $gifts }.
    }
scrooge-answer-steals =
    { $count ->
        [0] Ce cadeau n'a jamais été volé.
       *[other] Ce cadeau a été volé { $count } fois.
    }
scrooge-answer-is-frozen = Il est gelé.
scrooge-answer-is-safe = Il est à l'abri jusqu'à la fin du tour.
scrooge-answer-is-marley = Grâce à Marley, il ne gèlera jamais.
scrooge-answer-to-freeze =
    { $count ->
        [0] Dans cette partie, les vols ne gèlent rien.
        [one] Encore 1 vol, et il gèle.
       *[other] Encore { $count } vols, et il gèle.
    }
scrooge-answer-journey = Son parcours : { $steps }.
scrooge-answer-step-unwrapped = déballage par { $name }
scrooge-answer-step-stolen = vol par { $name }
scrooge-answer-step-blocked = retour chez { $name } grâce à Scrooge
scrooge-answer-step-passed = passage chez { $name }
scrooge-answer-never-stolen = Personne n'a volé { $gift }.
scrooge-answer-no-steal = Rien n'a encore été volé.
scrooge-answer-most-stolen =
    Record de vols : { $gifts }, avec { $count ->
        [one] 1 vol
       *[other] { $count } vols
    }.
scrooge-answer-all-steals =
    { $count ->
        [one] Il y a eu 1 vol en tout : { $last }.
       *[other] Il y a eu { $count } vols en tout. Le dernier : { $last }.
    }
scrooge-answer-theft = { $name } a pris { $gift } à { $victim }
scrooge-answer-thefts =
    { $name } { $made ->
        [0] n'a rien volé
       *[other] a volé { $made } fois
    }, et { $suffered ->
        [0] n'a subi aucun vol
        [one] a subi 1 vol
       *[other] a subi { $suffered } vols
    }.
scrooge-answer-latest = Dernièrement, { $thefts }.

## The cards that the room has seen

scrooge-answer-my-card =
    { $cards ->
        [1] Je ne dis jamais une carte ni un numéro à voix haute.
       *[0] Cette partie n'a pas de cartes, seulement des numéros secrets.
    } Touche « { button-my-card } » pour regarder en privé ; sans téléphone, la personne aux commandes te passe le sien.
scrooge-answer-no-cards = Cette partie se joue sans cartes.
scrooge-answer-unused-card = { $rule } { scrooge-answer-no-cards }
scrooge-answer-no-such-card = Aucune carte ne s'appelle « { $name } ». Voici celles du jeu : { $cards }.
scrooge-answer-classic = Cette partie se joue sans cartes, donc la question ne se pose pas : on déballe ou on vole, c'est tout.
scrooge-answer-out-of-deck = Cette carte a été retirée de la partie.
scrooge-answer-no-card-played = Aucune carte n'a encore été jouée.
scrooge-answer-cards-played = Cartes déjà jouées : { $cards }.
scrooge-answer-cards-shown = Montrées, mais pas jouées : { $cards }.
scrooge-answer-card-played = La carte { $card } a déjà été jouée.
scrooge-answer-card-unplayed = La carte { $card } n'a pas encore été jouée. Qui l'a, si quelqu'un l'a, c'est un secret.
scrooge-answer-card-nobody = Personne ici n'a la carte { $card }.
scrooge-answer-hand-played = { $name } a déjà joué la carte { $card }.
scrooge-answer-hand-known = Tout le monde connaît la carte de { $name } : { $card }.
scrooge-answer-hand-secret = La carte de { $name } reste secrète tant qu'elle n'est pas jouée. Chaque personne voit la sienne avec « { button-my-card } ».

## Verdicts

scrooge-answer-may-steal = Oui, { $name } peut voler un de ces cadeaux : { $gifts }.
scrooge-answer-nothing-to-steal = Il n'y a rien à voler pour l'instant.
scrooge-answer-unless-banned = Seule une carte secrète pourrait l'empêcher, et je ne les regarde jamais pour répondre.
scrooge-answer-never-a-secret = Si j'ai seulement dit « pas possible », je ne peux pas en dire plus.
scrooge-answer-needs-the-card = Encore faut-il avoir la bonne carte.
scrooge-answer-if-held = Oui, si { $name } a cette carte.
scrooge-answer-not-now = Non, pas maintenant.

## The game as a whole

scrooge-answer-how-turn = Quand ton numéro sort, déballe un cadeau ou vole un cadeau ouvert. Si on te vole, tu as le même choix.
scrooge-answer-how-limits =
    Un cadeau ne se vole pas deux fois dans un tour{ $limit ->
        [0] .
        [one] , et il gèle pour de bon après 1 vol.
       *[other] , et il gèle pour de bon après { $limit } vols.
    }
scrooge-answer-how-cards = Chaque personne a aussi une carte secrète, qui peut faire une entorse à la règle.
scrooge-answer-how-end =
    { $final ->
        [1] Après le dernier cadeau, la personne qui a commencé peut échanger, puis tout le monde repart avec son cadeau.
       *[0] Après le dernier cadeau, tout le monde repart avec le sien.
    }
scrooge-answer-ending =
    { $final ->
        [1] Après le dernier cadeau vient le tour final : la personne qui a commencé peut échanger, puis celle qu'elle a volée, jusqu'à ce que quelqu'un garde son cadeau.
       *[0] La partie s'arrête une fois le dernier cadeau déballé, sans tour final.
    } Personne ne gagne ni ne perd : tout le monde repart avec son cadeau.
scrooge-answer-help = Dis-moi ce qui se passe, comme « Léo déballe une théière » ou « Paul vole le robot », ou touche les boutons. Demande-moi qui a quoi, ce que fait une carte, ou si un coup est permis. ↩ annule un coup, et ⋯ contient le reste.
scrooge-answer-no-money = Il n'y a pas d'argent dans ce jeu, seulement des cadeaux. Demande-moi qui a quoi.

## Each card: what it does, then a detail. One sentence each.

scrooge-answer-card-scrooge = Scrooge bloque un vol ou un échange de son cadeau, et le garde.
scrooge-answer-card-scrooge-detail = Le cadeau est alors à l'abri pour le tour et qui l'a volé rejoue, mais Tiny Tim ne se bloque pas.
scrooge-answer-card-marley = Marley se joue en volant ou en montrant un cadeau, et ce cadeau ne gèlera jamais.
scrooge-answer-card-marley-detail =
    { $limit ->
        [0] Dans cette partie, les vols ne gèlent rien de toute façon.
       *[other] On peut le voler encore et encore, mais une seule fois par tour.
    }
scrooge-answer-card-past = L'Esprit des Noëls passés échange ton cadeau contre un autre cadeau ouvert, même hors de ton tour.
scrooge-answer-card-past-detail = Aucun des deux ne doit être gelé, et l'échange compte comme un vol.
scrooge-answer-card-present = L'Esprit du Noël présent gèle le cadeau que tu viens de déballer.
scrooge-answer-card-present-detail = Il se joue pendant que tu montres ce cadeau.
scrooge-answer-card-future = L'Esprit du Noël futur te laisse regarder dans un cadeau emballé, à ton tour.
scrooge-answer-card-future-detail = Ensuite, tu déballes ou tu voles comme d'habitude.
scrooge-answer-card-bob = Bob Cratchit choisit sa place dans l'ordre, donc le moment où il joue.
scrooge-answer-card-bob-detail = Il doit le faire avant son premier coup, et sa place reste secrète.
scrooge-answer-card-tiny-tim = Tiny Tim vole un cadeau gelé à son tour, et ce cadeau reste gelé.
scrooge-answer-card-tiny-tim-detail = Scrooge ne peut pas le bloquer, mais un cadeau déjà pris pendant ce tour lui échappe.
scrooge-answer-card-fred = Fred doit proposer un échange à quelqu'un après chaque tour, et on peut refuser.
scrooge-answer-card-fred-detail = Cet échange ne compte pas comme un vol, et ne touche pas les cadeaux gelés.
scrooge-answer-card-belle = Belle échange son cadeau avec qui elle veut, juste après que Scrooge est joué.
scrooge-answer-card-belle-detail = Elle a { $belle } secondes, et aucun des deux cadeaux ne doit être gelé.
scrooge-answer-card-fezziwig = Fezziwig échange le cadeau qu'il vient de déballer contre celui de quelqu'un d'autre.
scrooge-answer-card-fezziwig-detail = Il le fait pendant qu'il montre son cadeau, et ne peut pas en prendre un gelé.
scrooge-answer-card-gentleman = Le Visiteur au ventre rebondi ne peut pas voler tant que Scrooge n'a pas été joué.
scrooge-answer-card-gentleman-detail =
    { $final ->
        [1] L'interdiction tombe au tour final.
       *[0] D'ici là, il ne peut que déballer.
    }
scrooge-answer-card-martha = Martha Cratchit ne peut plus voler une fois que Scrooge a été joué.
scrooge-answer-card-martha-detail =
    { $final ->
        [1] L'interdiction tombe au tour final.
       *[0] Ensuite, elle ne peut que déballer.
    }
scrooge-answer-card-villager = Le Villageois n'a aucun pouvoir : il déballe ou vole comme tout le monde.
scrooge-answer-card-villager-detail = Personne d'autre ne le sait, alors rien n'empêche de bluffer.

## Each word of the rules, in two sentences at most

scrooge-answer-term-frozen =
    { $limit ->
        [0] Dans cette partie, il n'y a pas de limite : les vols ne gèlent jamais un cadeau.
        [one] Un cadeau est gelé après 1 vol.
       *[other] Un cadeau est gelé après { $limit } vols.
    } Personne ne peut voler un cadeau gelé{ $cards ->
        [1] , sauf Tiny Tim.
       *[0] , donc qui l'a le garde.
    }
scrooge-answer-term-safe = Un cadeau qui vient d'être volé est à l'abri jusqu'à la fin du tour : on ne peut pas le reprendre aussitôt. Le tour s'achève quand quelqu'un déballe.
scrooge-answer-term-steal =
    À ton tour, tu peux voler un cadeau ouvert, ni gelé ni déjà volé pendant ce tour, et la personne volée déballe ou vole aussitôt. { $limit ->
        [0] Il n'y a pas de limite de vols dans cette partie.
        [one] Un cadeau est gelé après 1 vol.
       *[other] Un cadeau est gelé après { $limit } vols.
    }
scrooge-answer-term-unwrap = À ton tour, tu peux toujours déballer un cadeau de la table au lieu de voler. Tu le montres à tout le monde, et le tour s'achève.
scrooge-answer-term-showing =
    Après avoir déballé, tu montres le cadeau à tout le monde, puis tu touches « { scrooge-button-done } ». { $cards ->
        [1] C'est le moment de jouer certaines cartes, et personne d'autre ne peut le prendre pendant ce temps.
       *[0] Personne ne peut le prendre pendant ce temps.
    }
scrooge-answer-term-round = Un tour commence quand un numéro sort, et s'achève quand quelqu'un déballe un cadeau. Entre les deux, chaque personne volée joue aussitôt.
scrooge-answer-term-final-round =
    { $final ->
        [1] Au tour final, la personne qui a commencé garde son cadeau ou l'échange, puis celle qu'elle a volée, jusqu'à ce que quelqu'un garde. Les cadeaux gelés ne bougent pas, et aucune carte ne se joue.
       *[0] Cette partie n'a pas de tour final : elle s'arrête une fois le dernier cadeau déballé.
    }
scrooge-answer-term-last-call = Une fois le dernier cadeau déballé, on marque une pause de { $call } secondes. C'est la dernière chance de jouer l'Esprit des Noëls passés.
scrooge-answer-term-swap = Échanger, c'est prendre le cadeau de quelqu'un en lui laissant le tien, ce qui compte comme un vol du cadeau pris. Avant la fin de la partie, seuls une carte ou le tour final le permettent.
scrooge-answer-term-handover = Après un échange fait par une carte, qui perd son cadeau le donne, ou bloque avec Scrooge. Je pose la question à tout le monde, pour qu'elle ne trahisse personne.
scrooge-answer-term-dispute = Un cadeau volé reste contesté tant que la personne volée n'a pas joué, car elle pourrait bloquer avec Scrooge. D'ici là, aucune carte ne peut l'échanger.
scrooge-answer-term-number =
    Chaque personne a un numéro secret, et joue quand il sort. { $upward ->
        [1] Les numéros sortent dans l'ordre, à partir du 1.
       *[0] Les numéros sortent au hasard.
    }
scrooge-answer-term-cards = Chaque personne a une carte secrète, qui se joue en général une seule fois, devant tout le monde. Aucune carte ne se joue pendant un tour final.
scrooge-answer-term-late-card = Non, aucune carte ne se joue pendant un tour final. Le dernier appel, juste avant, est la dernière occasion.
scrooge-answer-term-defence =
    { $cards ->
        [1] Seule la carte Scrooge bloque un vol, et une seule fois.
       *[0] Rien ne bloque un vol.
    } Si on te vole, tu rejoues aussitôt.
scrooge-answer-term-latecomer = On peut arriver avec un cadeau jusqu'à ce que le dernier soit déballé, et prendre une place au hasard dans l'ordre. La personne aux commandes me dit simplement « Nadine vient d'arriver ».

## How to use the host

scrooge-answer-term-absent = La personne aux commandes dit « on saute Tom », ou touche ⋯ puis « { scrooge-menu-absent } », et Tom jouera en dernier. Elle peut aussi jouer à sa place.
scrooge-answer-term-fix = Touche ↩ pour annuler le dernier coup. Pour une erreur plus ancienne, la personne aux commandes dit « non, c'est Zoé qui a le robot », ou touche ⋯ puis « { scrooge-menu-fix } ».
scrooge-answer-term-name-gift = Juste après le déballage, écris son nom, comme « un robot ». Plus tard, écris « Léo : un robot ».
scrooge-answer-term-play-card = Touche « { scrooge-button-card } », ou dis « je joue ma carte ». Si elle peut être jouée maintenant, tout le monde la verra.
