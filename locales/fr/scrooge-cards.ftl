## The cards' names

scrooge-card-scrooge = Scrooge
scrooge-card-marley = Marley
scrooge-card-past = Esprit des Noëls passés
scrooge-card-present = Esprit du Noël présent
scrooge-card-future = Esprit du Noël futur
scrooge-card-bob = Bob Cratchit
scrooge-card-tiny-tim = Tiny Tim
scrooge-card-fred = Fred
scrooge-card-belle = Belle
scrooge-card-fezziwig = Fezziwig
scrooge-card-gentleman = Visiteur au ventre rebondi
scrooge-card-martha = Martha Cratchit
scrooge-card-villager = Villageois
# On a tile or a button, where a name may be cut short
scrooge-short-past = Passé (Esprit)
scrooge-short-present = Présent (Esprit)
scrooge-short-future = Futur (Esprit)
scrooge-short-gentleman = Visiteur

## A player's own card. With the number and the card's name, each fits a 200-character pop-up.

scrooge-number = N° { $number }
scrooge-secret-scrooge = Une fois dans la partie, tu peux refuser qu'on te vole ton cadeau. Crie « Scrooge ! » au moment du vol. D'ici là, chut.
scrooge-secret-marley = Une fois, en volant ou en montrant un cadeau, tu peux dire « Marley ! » Ce cadeau ne gèlera jamais.
scrooge-secret-past = Une fois, même hors de ton tour, échange ton cadeau contre un autre, ouvert et non gelé. Avant le tour final !
scrooge-secret-present = Un coup de cœur au déballage ? Une fois, pendant que tu montres ton cadeau, tu peux le geler sur-le-champ.
scrooge-secret-future = Une fois, à ton tour, tu peux regarder dans un cadeau emballé. Ensuite, déballe ou vole, à ta guise.
scrooge-secret-bob = Tu peux choisir quand tu joues. Dis-le quand tu veux avant ton premier coup, même à l'appel de ton numéro.
scrooge-secret-tiny-tim = Une fois, à ton tour, tu peux voler un cadeau gelé. Il reste gelé, entre tes mains.
scrooge-secret-fred = Dès que tu as un cadeau, tu dois proposer un échange après chaque tour. On peut te dire non. Je te ferai signe.
scrooge-secret-belle = Juste après que Scrooge est joué, tu peux échanger ton cadeau avec qui tu veux. Vite : tu as 15 secondes.
scrooge-secret-fezziwig = Une fois, pendant que tu montres le cadeau que tu viens de déballer, tu peux l'échanger contre un autre.
scrooge-secret-gentleman = Pas de vol pour toi tant que Scrooge n'est pas joué. D'ici là, n'annonce aucun vol : cela te trahirait.
scrooge-secret-martha = Tu peux voler tant que Scrooge n'est pas joué. Ensuite, déballe, et n'annonce aucun vol : cela te trahirait.
scrooge-secret-villager = Pas de pouvoir, mais personne ne le sait. Déballe, vole, et prends un air mystérieux.
scrooge-secret-simple = Quand ton numéro sort, déballe un cadeau ou prends celui qui te plaît. Amuse-toi bien !
scrooge-secret-spent = Tu as joué ta carte. Désormais, déballe et vole comme tout le monde.
scrooge-secret-no-cards = Pas de cartes dans cette partie. Quand ton numéro sort, déballe ou vole.

## On a printed card, where the advice above would count on the host

scrooge-paper-fred = Dès que tu as un cadeau, propose un échange après chaque tour, sauf s'il est gelé. On peut te dire non.
scrooge-paper-belle = Juste après que Scrooge est joué, tu peux échanger ton cadeau avec qui tu veux. Dis-le aussitôt.
scrooge-paper-gentleman = Pas de vol pour toi tant que Scrooge n'est pas joué, sauf au tour final.
scrooge-paper-martha = Tu peux voler tant que Scrooge n'est pas joué. Ensuite, tu ne peux que déballer, jusqu'au tour final.

## Why a card cannot be played now, for its holder's eyes only

scrooge-not-now-scrooge = Garde-la pour plus tard : Scrooge se joue au moment où l'on prend ton cadeau, sauf face à Tiny Tim.
scrooge-not-now-marley = Garde-la pour plus tard : Marley se joue quand tu voles un cadeau, ou pendant que tu en montres un.
scrooge-not-now-past = Pas tout de suite. Il faut deux cadeaux, le tien et un autre, ni gelés, ni contestés, ni en train d'être montrés, et aucune question en cours.
scrooge-not-now-present = Garde-la pour plus tard : elle se joue pendant que tu montres le cadeau que tu viens de déballer.
scrooge-not-now-future = Garde-la pour plus tard : elle se joue à ton tour, avant de déballer ou de voler.
scrooge-not-now-bob = Trop tard : Bob choisit sa place avant son premier coup.
scrooge-not-now-tiny-tim = Garde-la pour plus tard : il faut que ce soit ton tour, et qu'un cadeau gelé n'ait pas été pris pendant ce tour.
scrooge-not-now-fred = Fred se joue tout seul : je te dirai quand proposer un échange.
scrooge-not-now-belle = Belle ne se joue que pendant la pause qui suit Scrooge, si ton cadeau et un autre peuvent s'échanger.
scrooge-not-now-fezziwig = Garde-la pour plus tard : elle se joue pendant que tu montres ton cadeau, s'il y en a un autre à prendre.
scrooge-not-now-gentleman = Ta carte ne se joue pas, elle te retient : pas de vol tant que Scrooge n'est pas joué. Personne d'autre ne voit ceci.
scrooge-not-now-martha = Ta carte ne se joue pas, elle te retient : plus de vol une fois Scrooge joué. Personne d'autre ne voit ceci.
scrooge-not-now-villager = Ta carte n'a pas de pouvoir à jouer, et personne d'autre ne voit ceci. Garde ton air mystérieux.

## The rules. ⚖️ marks a ruling, where the printed sheet is silent.

scrooge-rules-legend = ⚖️ signale notre arbitrage, là où la règle imprimée ne dit rien. Le reste vient de la règle.
scrooge-rules =
    Chaque personne apporte un cadeau emballé, et tire un numéro et une carte, tous deux secrets.
    1. Quand ton numéro sort, déballe un cadeau ou vole un cadeau ouvert.
    2. Si on te vole, tu as le même choix.
    3. Le tour s'achève quand quelqu'un déballe. ⚖️ On montre d'abord le cadeau, ce qui laisse le temps de jouer une carte.
    4. Un même cadeau ne se vole pas deux fois dans un tour.
    5. Au troisième vol, le cadeau gèle : qui l'a le garde.
    6. Après le dernier cadeau vient le tour final, sans cartes. La personne qui a commencé garde ou vole, puis celle qu'elle a volée, jusqu'à ce que quelqu'un garde.
    ⚖️ Avant le tour final, il reste 30 secondes pour jouer une carte. Pendant ce tour, un vol est un échange.
    ⚖️ On peut arriver jusqu'à la fin du dernier tour. Qui part emporte un cadeau. Qui mène le jeu peut tout annuler ou corriger.
scrooge-rules-cards-title = Les cartes
scrooge-rules-cards =
    Une carte se joue une seule fois, devant tout le monde. Seul Tiny Tim peut déplacer un cadeau gelé.
    ⚖️ À moins de douze, Scrooge est toujours distribué.
    ⚖️ L'échange fait par une carte compte comme un vol du cadeau pris. Il ne touche ni un cadeau qu'on est en train de montrer, ni un cadeau volé tant que la personne volée n'a pas joué.
scrooge-rule-scrooge = Empêche un vol de ton cadeau. ⚖️ Il arrête aussi l'échange d'une carte, mais pas Tiny Tim. Le cadeau est ensuite à l'abri pour le tour, et qui l'a volé rejoue.
scrooge-rule-marley = Le cadeau choisi avec cette carte ne gèle jamais. ⚖️ Rien ne t'oblige à la jouer. Tu peux l'ajouter à un vol tant que la personne volée n'a pas joué, et tu la récupères si Scrooge bloque.
scrooge-rule-past = Échange ton cadeau contre un cadeau ouvert, pendant le tour de n'importe qui. Cela peut le geler. ⚖️ Aussi pendant qu'on montre un cadeau ou juste avant le tour final, mais pas pendant une question ni la pause de Belle.
scrooge-rule-present = Gèle le cadeau que tu viens de déballer.
scrooge-rule-future = Regarde dans un cadeau emballé, puis joue ton tour comme d'habitude.
scrooge-rule-bob = Choisis ta place dans l'ordre. ⚖️ Avant ton premier coup, parmi les places à venir. Elle reste secrète.
scrooge-rule-tiny-tim = À ton tour, vole un cadeau gelé, qui reste gelé. ⚖️ Sauf s'il a déjà été pris pendant ce tour.
scrooge-rule-fred = Après chaque tour, tu dois proposer un échange à quelqu'un, qui peut refuser. ⚖️ Cet échange ne compte pas comme un vol.
scrooge-rule-belle = Juste après Scrooge, échange ton cadeau avec qui tu veux. ⚖️ Le jeu marque alors toujours 15 secondes de pause, que Belle soit distribuée ou non.
scrooge-rule-fezziwig = Déballe un cadeau, puis échange-le avec qui tu veux.
scrooge-rule-gentleman = Pas de vol tant que Scrooge n'a pas été joué. ⚖️ L'interdiction tombe au tour final.
scrooge-rule-martha = Plus de vol une fois Scrooge joué. ⚖️ L'interdiction tombe au tour final.
scrooge-rule-villager = Aucun pouvoir, et une belle occasion de bluffer.

## The start page, and the printed sheet

scrooge-pitch = On déballe, on se vole, on cache sa carte. De 2 à 60 personnes.
scrooge-leaflet-rules =
    Tout le monde pose un cadeau emballé sur la table, puis tire en secret un numéro et une carte.
    Quand ton numéro sort, déballe un cadeau ou voles-en un déjà ouvert.
    On te vole ? À toi de choisir. Le tour dure jusqu'à ce que quelqu'un déballe un cadeau et le montre.
    Un cadeau ne se vole qu'une fois par tour. Au troisième vol, il est gelé et ne bouge plus.
    Pour finir, la personne qui a ouvert le bal garde son cadeau ou l'échange, sans carte. Qui perd le sien choisit à son tour, jusqu'à ce que quelqu'un garde ou ne puisse plus échanger.
scrooge-leaflet-paper = Recopie ici le dernier écran. Mets dans un chapeau les prénoms qui n'ont pas joué, et tire-les un par un. Les cartes restent les mêmes. Pour une partie neuve, distribue-les sur des papiers pliés, ou joue sans.
scrooge-leaflet-columns =
    Cadeau
    Chez qui
    Vols
scrooge-leaflet-glossary =
    Scrooge = bloque une fois le vol ou l'échange de son cadeau, sauf face à Tiny Tim.
    Marley = empêche à jamais de geler un cadeau qu'il vole ou déballe.
    Le Noël passé = impose un échange de cadeaux non gelés, avant le tour final.
    Le Noël présent = gèle le cadeau qu'il vient de déballer.
    Le Noël futur = regarde dans un paquet fermé avant de choisir.
    Bob Cratchit = change de place dans l'ordre, avant d'avoir joué.
    Tiny Tim = peut voler un cadeau gelé, une fois, à son tour.
    Fred = doit proposer un troc après chaque tour tant que son cadeau n'est pas gelé. On peut refuser.
    Belle = peut imposer un échange juste après Scrooge.
    Fezziwig = impose l'échange du cadeau qu'il vient de déballer.
    Le Visiteur au ventre rebondi = ne peut pas voler avant que Scrooge soit joué.
    Martha Cratchit = ne peut plus voler une fois Scrooge joué.
    Les Villageois = n'ont pour tout pouvoir que leur air mystérieux.
