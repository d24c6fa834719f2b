# Des expressions régulières, appliquées dans l'ordre. Deux mots qui finissent pareils sonnent pareil.
reader-sounds =
    ph>f, (sch|sh|ch)>X, qu?>k, c(?=[eiy]|oi)>s, c>k, g(?=[eiy])>j, gu(?=[eiy])>g, h>, y>i, w>v,
    z>s, e?au>o, (ou|oo)>u, (ai|ei)>e, (a|e)(n|m)(?![aeiounm])>A, (.)\1>\1, (?<=..)[estdx]+$>
# Chacune donne le début du prénom dont vient un petit nom.
reader-pet-names = (ou|ot|o|ette|ine|ie|y)$>
# Chacune donne une autre forme d'un mot que le lecteur connaît peut-être.
reader-inflections =
    (ez|ons|ent|ant|er|ees?|es)$>e, (ez|ons|ent|ant|ees?|es|e)$>er, (issez|issent|issant|ir|ie|is|i)$>it,
    (ez|ons|ent|re)$>, (s|x)$>, $>s
# L'écriture des textos, puis ses mots.
reader-shorthand =
    aprem après midi, ajd aujourd hui, av avec, avc avec, ak avec, bcp beaucoup,
    bjr bonjour, bn bon, cb combien, cmb combien, cbien combien, cbn combien, cmt comment,
    cmnt comment, cest c est, ct c était, cetait c était, dc donc, dcp du coup, dj déjà,
    dja déjà, ds dans, ensuit ensuite, jsp je sais pas, chais je sais, kan quand, ke que, kel quel,
    keske qu est ce que, kesk qu est ce que, kestu qu est ce que tu, eske est ce que, esk est ce que,
    esque est ce que, esqu est ce qu, kesque qu est ce que, kestion question, mm même, mnt maintenant, mtn maintenant, ms mais, nn non, pa pas, per perd, parske parce que,
    pask parce que, paske parce que, pcq parce que, pck parce que, psk parce que, pq pourquoi,
    pkoi pourquoi, pr pour, qd quand, qq quelque, qqn quelqu un, qqun quelqu un, qqch quelque chose,
    slt salut, steuplé stp, steuplait stp, stplait stp, siouplaît svp, tjr toujours,
    tjrs toujours, tlm tout le monde, tt tout, vazy vas y, vasy vas y, wé ouais, ya y a, ziva vas y
# Un cadeau dont le nom contient un mot d'un groupe répond aussi aux autres.
reader-synonyms =
    mug tasse, chaussons pantoufles charentaises, bonnet tuque, gants mitaines moufles, plaid couverture,
    livre bouquin roman, pull chandail tricot, peluche doudou nounours toutou, écharpe foulard,
    chocolats chocos pralines, biscuits sablés, casque écouteurs, enceinte baffle, bonbons friandises,
    champagne champ bulles, vin pinard, tisane tisanes infusion infusions, poivre poivrier, gaufrier gaufres,
    carnet calepin cahier, gourde thermos, parapluie pébroc, saucisson sauciflard, bd album
# Les prénoms qui sont aussi des mots courants.
reader-given-names =
    Aimé Aimée Ambre Ange Aurore Belle Ben Blanche Bob Céleste Cerise Claire Clément Clémentine
    Constance Désiré Fleur Flore France Fred Harry Iris Jade Jean Juste Lou Marc Marguerite Marie
    Marin Marine Marley Martha Max Noël Olive Olivier Pascal Perle Pierre Prudence Prune René Romain
    Rose Théo Tim Victoire Violette Will Yves
# Les mots qui peuvent entourer le nom d'un bouton : « bon, envoie l'album ».
reader-around-a-label =
    ok bon alors allez ben euh donc maintenant stp svp s il te vous plaît le la les l un une mon ma moi
    nous me m tu peux on je envoie envoyer envoyez montre montrer donne voir appuie sur à de d avec celui celle
# Phrases that the reader looks for and the model does not see. `WordCue` in lexicon.py explains each.
reader-cue-title = cousin, cousine, neveu, nièce, docteur, parrain, marraine, père, mère, sœur, frère, bébé, coach
reader-cue-team = équipe(s|), binôme, team
reader-cue-exists = y a t il, y aura t il, (il |)y (a|aura), on (fait|a)
reader-cue-negation = pas, ne, n
reader-cue-sympathy = désolé, désolée, dsl, déso, pardon, navré, navrée, sorry
reader-cue-too = aussi, pareil, également, idem
reader-cue-costing = (qui|il|elle|ça|et il|et elle|et ça|ce qui) (est à|est de|coûte|vaut|fait|revient à|lui coûte|me coûte)
reader-cue-price = à
reader-cue-asking = qui, est ce, (est ce|es|s|ce|c est ce|et ce|) que, esk, eske, esque
reader-cue-but = mais
reader-cue-earlier = après (avoir|être|s être|m être), ayant, mais (d abord|auparavant|(juste |)avant( ça|)), (juste |)avant ça
reader-cue-then = après (quoi|ça|cela), (puis|ensuite) après
reader-cue-age = ans
reader-cue-anyone = quiconque, (celui|celle|ceux|la personne) qui, quelqu un
reader-cue-elsewhere = hier, l autre (jour|soir), (semaine|année) (dernière|passée), (mois|an|été) dernier, (lun|mar|mercre|jeu|vendre|same)di, dimanche,
    au (loto|casino|tiercé|poker|boulot|travail|grattage), à la loterie, à l école, (son|mon) anniversaire, dans la vraie vie,
    (à|dans|de) la (cuisine|cave|voiture|chambre|salle de bain(s|)|salle à manger), (au|dans le|du) (salon|jardin|garage|grenier|frigo|congélateur|four|placard),
    sur (la terrasse|le balcon)
reader-cue-handling = en photo, (sans|avec du|avec un|avec des|au) (sucre|lait|citron|glaçons), nature, dehors, en haut, à l étage, à part, au sérieux, à témoin,
    par (le bras|la main|le cou|l épaule), dans (ses|mes) bras, sur (ses|mes) genoux, pour (le|la|l|les) (regarder|voir|essayer|montrer|laver|tester|ranger)
reader-cue-later = après (ça|la partie|le jeu|ce tour|cette partie|cette manche)
reader-cue-hoping = espérais, espérait, attendais, attendait, voulais, voulait, rêvais, rêvait
reader-cue-origin = de, d, du, des, en, à, au, depuis
reader-cue-owing = dois, doit, devez, devons, doivent
reader-cue-wishing = voudr(ais|ait|ions), aimer(ais|ait|ions), veu(x|t)
reader-cue-passive = a, été, être, se, fait
reader-cue-relative = femme, mari, épou(x|se), cop(ain|ine), ami(e|), chéri(e|), chum, blonde, fils, fille, frère, sœur, mère, père,
    tante, oncle, cousin(e|), nièce, neveu, voisin(e|), patron(ne|), collègue, bébé, chien(ne|), chat(on|)
reader-cue-reversed = l inverse, le contraire, l autre sens, vice versa
reader-cue-after = après, ayant

## Réponses

reader-undo-hint = Je ne peux reprendre que le dernier coup : dis « annule ».
reader-too-long = C'est trop long pour moi : { $limit } caractères au plus. Rien n'a été joué.
reader-too-many-moves = Je prends { $limit } coups au plus par phrase : rien n'a été joué.
reader-stopped-for-cards = Je m'arrête là, car une carte peut être jouée maintenant. Dis-moi la suite après.
reader-stopped-at-secret = Je m'arrête là, car on ne savait pas encore qui jouerait ensuite.
reader-chain-refused = Ces coups ne peuvent pas tous s'enchaîner : rien n'a été joué. Dis-les-moi un par un.
reader-chain-stops = Rien n'a été joué, car un des coups ne peut pas suivre. { $reason }
reader-why-chain = J'ai essayé les coups dans l'ordre, jusqu'à « { $move } ». Le suivant était-il possible ? { $verdict }
reader-why-secret = Un de ces coups ne pouvait pas suivre les autres. Je ne peux pas dire lequel : cela trahirait qui joue ensuite.
reader-with-whom = Avec qui ? Dis son prénom, ou le nom du cadeau.
reader-white-elephant-only = Cette règle maison est celle de l'échange de cadeaux. Ce jeu-ci ne l'a pas.
reader-count-range = Ce nombre va de { $least } à { $most }, ou bien il n'y a pas de limite.
reader-timer-range = Le minuteur peut donner à chaque tour une de ces durées, en secondes : { $seconds }.
reader-moves-only = Je n'ai pris que les coups. Dis-moi le reste à part.
reader-no-such-player = Personne ne s'appelle { $name } dans cette partie.
reader-once-started = Dis-le-moi une fois la partie commencée.
reader-whom = À qui ? Dis son prénom, ou le nom du cadeau.
reader-no-such-gift = Aucun cadeau ne s'appelle « { $name } ».
reader-named = C'est noté pour { $holder } : { $name }.
reader-undo-name = le nom « { $name } »
reader-how-much = Combien ? Redis-le avec le montant.
reader-one-at-a-time = J'ai un doute sur ce montant. Dis-le-moi pour une personne à la fois.
reader-till-follows-money = La caisse ne suit que l'argent. Dis un prénom pour passer à cette personne.

## Ces textes amorcent la reconnaissance vocale, qui imite leur style.

reader-prompt = Avec { $names }. { $examples }
reader-prompt-gifts = Sur la table : { $gifts }.
reader-prompt-turn = Scrooge et l'esprit des Noëls futurs. À qui le tour ? On prend, on pique. Je vole. Chacun vole le cadeau de son voisin ou déballe un cadeau. { $up } joue.
reader-prompt-showing = { $name } joue sa carte. { $other } a fini. Au suivant !
reader-prompt-answer = { $name } demande à { $other }. { $other } accepte, refuse ou le donne.
reader-prompt-pause = { $name } joue sa carte et échange avec { $other }. On continue !
reader-prompt-final = On prend, on pique. Je vole. Chacun vole le cadeau de son voisin, échange ou garde son cadeau. { $up } joue.
reader-prompt-till = On gagne, touche, encaisse, dépense, règle ou perd. J'achète, je paie. { $name } reçoit 20 euros. { $other } achète un cadeau à 230. { $name } paie 30 euros.
reader-prompt-referee = { reader-prompt-till } Un imprévu sur le membre 2. Un revenu, une pénalité, un demi-tour, un joker.

## party-host understand

reader-cli-heard = Entendu : « { $text } »
reader-cli-plays = Joue : { $move }
reader-cli-asks = Demande d'abord :
reader-cli-answers = Ne joue rien, et répond : { $answer }
reader-cli-undoes = Annule le dernier coup.
reader-cli-nothing = Ne joue rien.
reader-cli-no-player = Personne ne s'appelle « { $name } » dans cette partie. Donne à --as l'un de ces noms : { $players }.
reader-cli-refused = { $file } : les règles refusent le coup { $number }. { $reason }
reader-cli-no-file = Impossible de lire { $file } ({ $cause }).
reader-cli-not-heard = { $file } : { $reason }
reader-cli-names = Nomme le cadeau : { $name }
reader-cli-manages = Gère la partie : { $task }
reader-cli-bad-line = { $file }, ligne { $number } : { $reason }
reader-cli-line-shape = Chaque ligne est un objet JSON avec "record", "as", et "text" ou "audio". "language" peut valoir : { $languages }.
reader-cli-usage = Donne --record, --as et une phrase ou --audio ; ou bien --batch seul.
reader-cli-long-line = La ligne { $number } dépasse { $limit } octets.
