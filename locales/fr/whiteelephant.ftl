### The white elephant's own messages. The folder `whiteelephant/` rewords those of other files.

whiteelephant-title = 🐘 Échange de cadeaux
whiteelephant-pitch = Le grand classique : on déballe un cadeau, ou on en vole un. De 2 à 60 personnes.
whiteelephant-drawn = Les numéros sont tirés !
whiteelephant-goes-first = C'est { $name } qui commence.

## The rules

whiteelephant-rules =
    Tout le monde apporte un cadeau emballé, et tire un numéro.
    1. Quand vient ton numéro, déballe un cadeau ou voles-en un déjà ouvert.
    2. On te vole ? Tu as le même choix. Le tour s'arrête dès que quelqu'un déballe.
    3. Un cadeau ne se vole qu'une fois par tour.
    4. Au troisième vol, il est gelé : la personne qui l'a le garde.
    5. Après le dernier cadeau vient le tour final. La personne qui a commencé garde son cadeau ou l'échange, puis celle qui perd le sien, et ainsi de suite jusqu'à ce que quelqu'un garde.
    6. Une fois la partie finie, on peut échanger à l'amiable.
    On peut arriver en retard tant qu'il reste un cadeau à déballer. Qui s'en va emporte un cadeau. La personne aux commandes peut tout annuler ou corriger.
whiteelephant-rules-choices =
    Un cadeau peut geler après 1 à 9 vols, ou jamais.
    Un cadeau peut être revolé dans le même tour, mais jamais par qui vient de le perdre.
    Un tour peut être limité à 1 à 9 vols, après quoi il faut déballer.
    Le tour final peut être limité à 1 à 9 échanges, ou supprimé.
    L'ordre peut rester secret : on ne voit alors que son propre numéro.
    Un minuteur peut afficher le temps pour jouer. Il ne joue à la place de personne.
whiteelephant-leaflet-rules =
    Tout le monde pose un cadeau emballé sur la table, et tire un numéro.
    Quand vient ton numéro, déballe un cadeau ou voles-en un déjà ouvert.
    On te vole ? À toi de choisir. Le tour continue jusqu'à ce que quelqu'un déballe.
    Un cadeau ne se vole qu'une fois par tour. Au troisième vol, il gèle sur place.
    Pour finir, la personne qui a commencé garde son cadeau ou l'échange. Qui perd le sien choisit à son tour, jusqu'à ce que quelqu'un garde ou ne puisse plus échanger.
whiteelephant-leaflet-paper = Recopie le dernier écran ci-dessous, et continue dans le même ordre. Pour partir de zéro, tirez les numéros dans un chapeau.
whiteelephant-leaflet-columns =
    Cadeau
    Chez qui
    Vols

## Settings. In a sentence, a $value of 0 is off, or no limit.

whiteelephant-settings-kept = Tout se change ci-dessous. Je m'en souviendrai la prochaine fois.
whiteelephant-no-limit = Sans limite
whiteelephant-seconds =
    { $value ->
        [0] Aucun
       *[other] { $value } s
    }
whiteelephant-setting-steals-to-freeze = Vols par cadeau : { $value }
whiteelephant-setting-steals-to-freeze-question = Combien de fois peut-on voler un cadeau ?
whiteelephant-setting-steals-to-freeze-is =
    { $value ->
        [0] Un cadeau peut être volé sans fin : il ne gèle jamais.
        [one] Dès son premier vol, un cadeau est gelé : qui l'a le garde.
       *[other] Après { $value } vols, un cadeau est gelé : qui l'a le garde.
    }
whiteelephant-setting-safe-for-round = Un cadeau volé est à l'abri un tour
whiteelephant-setting-safe-for-round-is =
    { $value ->
        [0] Un cadeau peut être revolé dans le même tour, sauf par qui vient de le perdre.
       *[1] Un cadeau volé est à l'abri jusqu'à ce que quelqu'un déballe.
    }
whiteelephant-setting-steals-per-round = Vols d'affilée : { $value }
whiteelephant-setting-steals-per-round-question = Combien de vols d'affilée avant de devoir déballer ?
whiteelephant-setting-steals-per-round-is =
    { $value ->
        [0] Les vols peuvent s'enchaîner sans limite.
        [one] Qui se fait voler doit déballer.
       *[other] Après { $value } vols d'affilée, il faut déballer.
    }
whiteelephant-setting-final-round = Tour final
whiteelephant-setting-final-round-is =
    { $value ->
        [0] La partie s'arrête au dernier cadeau déballé.
       *[1] À la fin, la personne qui a commencé peut échanger, puis celle qui perd son cadeau.
    }
whiteelephant-setting-final-swaps = Échanges au tour final : { $value }
whiteelephant-setting-final-swaps-question = Combien d'échanges au plus pendant le tour final ?
whiteelephant-setting-final-swaps-is =
    { $value ->
        [0] Le tour final dure jusqu'à ce que quelqu'un garde son cadeau.
        [one] Le tour final s'arrête après un échange.
       *[other] Le tour final s'arrête après { $value } échanges.
    }
whiteelephant-setting-public-order = Tout le monde voit l'ordre
whiteelephant-setting-public-order-is =
    { $value ->
        [0] L'ordre est secret : on ne voit que son propre numéro.
       *[1] Tout le monde voit qui joue ensuite.
    }
whiteelephant-setting-turn-seconds = Minuteur : { $value }
whiteelephant-setting-turn-seconds-question = Combien de temps pour jouer ?
whiteelephant-setting-turn-seconds-is =
    { $value ->
        [0] On prend son temps : pas de minuteur.
       *[other] Un minuteur laisse { $value } secondes pour jouer. Il ne joue à la place de personne.
    }
