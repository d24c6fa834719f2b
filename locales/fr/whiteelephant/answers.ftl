### In a white elephant, these replace the answers of the same names. They may be read aloud.
### $public and $safe are 0 or 1. $chain and $swaps are limits, or 0 for none.

scrooge-answer-dealt = Les numéros sont tirés. On commence quand la personne aux commandes touche « { button-start } ».
scrooge-answer-not-dealt = Les numéros ne sont pas encore tirés.
scrooge-answer-order =
    { $public ->
        [1] Les numéros sont tirés au sort, et tout le monde voit l'ordre.
       *[0] L'ordre est secret : les numéros sortent à partir du 1, et chaque personne ne connaît que le sien.
    }
scrooge-answer-my-card =
    { $public ->
        [1] Tous les numéros sont affichés.
       *[0] Je ne dis jamais un numéro avant qu'il sorte. Touche « { button-my-card } » pour regarder le tien en privé ; sans téléphone, la personne aux commandes te passe le sien.
    }
scrooge-answer-no-cards = { scrooge-refused-no-cards }
scrooge-answer-unused-card = { scrooge-refused-no-cards }
scrooge-answer-classic = { scrooge-refused-no-cards }
scrooge-answer-help = Dis-moi ce qui se passe, comme « Léo déballe une théière » ou « Paul vole le robot », ou touche les boutons. Demande-moi qui a quoi, qui joue ensuite, ou si un vol est permis. ↩ annule un coup, et ⋯ contient le reste.
scrooge-answer-how-limits =
    { $safe ->
        [1] Un cadeau ne se vole pas deux fois dans un tour
       *[0] Un cadeau ne se reprend pas aussitôt
    }{ $limit ->
        [0] .
        [one] , et il gèle pour de bon après 1 vol.
       *[other] , et il gèle pour de bon après { $limit } vols.
    }{ $chain ->
        [0] {""}
        [one] {" "}La personne volée doit déballer.
       *[other] {" "}Après { $chain } vols de suite, il faut déballer.
    }
scrooge-answer-how-turn = Quand ton numéro sort, déballe un cadeau ou vole un cadeau ouvert. Si on te vole, tu rejoues aussitôt.
scrooge-answer-ending =
    { $final ->
        [1] Après le dernier cadeau vient le tour final : la personne qui a commencé peut échanger, puis celle qu'elle a volée, jusqu'à ce que quelqu'un garde son cadeau{ $swaps ->
            [0] .
            [one] , avec 1 échange au plus.
           *[other] , avec { $swaps } échanges au plus.
        }
       *[0] La partie s'arrête une fois le dernier cadeau déballé, sans tour final.
    } Personne ne gagne ni ne perd : tout le monde repart avec son cadeau.
scrooge-answer-term-safe =
    { $safe ->
        [1] Un cadeau qui vient d'être volé est à l'abri jusqu'à la fin du tour : on ne peut pas le reprendre aussitôt. Le tour s'achève quand quelqu'un déballe.
       *[0] Tu ne peux pas reprendre aussitôt le cadeau que tu viens de perdre. Les autres peuvent le voler, même dans ce tour.
    }
scrooge-answer-term-steal =
    À ton tour, tu peux voler un cadeau ouvert qui n'est { $safe ->
        [1] ni gelé ni déjà volé pendant ce tour
       *[0] ni gelé ni celui que tu viens de perdre
    }, et la personne volée joue aussitôt. { $limit ->
        [0] Il n'y a pas de limite de vols dans cette partie.
        [one] Un cadeau est gelé après 1 vol.
       *[other] Un cadeau est gelé après { $limit } vols.
    }
scrooge-answer-term-unwrap = À ton tour, tu peux toujours déballer un cadeau de la table au lieu de voler. Le tour s'achève alors.
scrooge-answer-term-showing = Laisse tout le monde admirer ce que tu as déballé. Il n'y a rien à toucher : c'est aussitôt à la personne suivante.
scrooge-answer-term-round =
    Un tour commence quand un numéro sort, et s'achève quand quelqu'un déballe un cadeau. { $chain ->
        [0] Entre les deux, chaque personne volée joue aussitôt.
        [one] Il compte 1 vol au plus : la personne volée doit déballer.
       *[other] Après { $chain } vols de suite, il faut déballer.
    }
scrooge-answer-term-final-round =
    { $final ->
        [1] Au tour final, la personne qui a commencé garde son cadeau ou l'échange, puis celle qu'elle a volée, jusqu'à ce que quelqu'un garde. Les cadeaux gelés ne bougent pas{ $swaps ->
            [0] .
            [one] , et tout s'arrête après 1 échange.
           *[other] , et tout s'arrête après { $swaps } échanges.
        }
       *[0] Cette partie n'a pas de tour final : elle s'arrête une fois le dernier cadeau déballé.
    }
scrooge-answer-term-swap = Échanger, c'est prendre le cadeau de quelqu'un en lui laissant le tien. Cela se fait au tour final, ou à l'amiable une fois la partie finie.
scrooge-answer-term-number =
    Chaque personne tire un numéro, et joue quand il sort, à partir du 1. { $public ->
        [1] Tout le monde voit l'ordre.
       *[0] Tu ne connais que le tien.
    }

reader-prompt-pause = { $name } et { $other } échangent. Qui a quoi ?
