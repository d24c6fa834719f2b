### Les mots que tous les jeux écoutent. La notation est décrite dans en/hearing.ftl.

## Sons

hearing-sounds =
    ph>f, (sch|sh|ch)>X, qu?>k, c(?=[eiy]|oi)>s, c>k, g(?=[eiy])>j, gu(?=[eiy])>g, h>, y>i, w>v,
    z>s, e?au>o, (ou|oo)>u, (ai|ei)>e, (a|e)(n|m)(?![aeiounm])>A, (.)\1>\1, (?<=..)[estdx]+$>
hearing-inflections = ent$>e, ent$>, ent$>t, ees?$>e, es$>e, er$>e, ant$>e, ons$>e
hearing-pet-names = (ou|ot|o|ette|ine|ie|y)$>
hearing-kin =
    (maman|mman|daronne), (papa|daron), (mamie|mamy|mami|mémé|mémère|grand maman),
    (papi|papy|pépé|pépère|grand papa), (oncle|tonton|mononcle), (tante|tata|tatie|matante)
hearing-elisions = d, l, j, m, s, t, n, c, qu
hearing-unreal-endings = rai, ras, ra, rons, rez, ront, rais, rait, raient, ais, ait, aient, ez
hearing-orders = { "" }
hearing-statement-endings = t, d
hearing-ordinals =
    (premier|première|1er|1re|1ère), (deuxième|second|seconde|2ème), (troisième|3ème),
    (quatrième|4ème), (cinquième|5ème), (sixième|6ème), (septième|7ème), (huitième|8ème),
    (neuvième|9ème), (dixième|10ème), (onzième|11ème), (douzième|12ème)
hearing-numbers =
    un, une, vingts, cents,
    deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze,
    seize, vingt, trente, quarante, cinquante, soixante, septante, huitante, octante, nonante,
    cent, mille

## Mots qui ne changent rien

hear-filler =
    euh, heu, hum, ah, oh, eh, hé, bah, ben, beh, bon, maintenant, là, ici, voilà, voici, ok(ay|),
    hop, allez hop, paf, bim, bam, boum, tac, finalement, enfin, au final, en fait, bref,
    carrément, direct(ement|), juste, simplement, évidemment, bien sûr, forcément, tranquillement,
    aussi, encore, tout de suite, cette fois (ci|), à (nouveau|son tour|mon tour), ce tour (ci|),
    désolé(e|), pardon, tant pis, oups, oula, mince, zut, erreur, ça y est, ça va, c est parti,
    salut, coucou, bot, tiens, hein, quoi, (vient|viens) (juste |)(de|d),
    (décide|décidé|choisit|choisis|choisi) (de|d), en, y, se, s, lui, leur, on, qui, c est, ci,
    (note|enregistre) (que|qu|), les amis, tout le monde,
    (je me suis|me suis|on s est) (trompé|trompée|planté|plantée|gouré), joueur, propre,
    sans (hésiter|hésitation|pitié|scrupule|scrupules|regret), pas de (souci|problème|pitié),
    c est bon, pauvre, c est (mon|son) tour, c est à moi, (c est |)(le |au |)tour (de|d), qui a,
    sans surprise, qu a, bonjour, bonsoir, dis (donc|le bot), en train (de|d), fini(t|s) par,
    genre, du coup là, effectivement, immédiatement, comme prévu, eh bien, et bien, merci, pff, pf,
    bof, rah, roh, rho, aïe, ouille, ouf, ouh, oh là là, oh la la, oh non, ha, hi, waouh, wow,
    youpi, tadam, bing, vlan, zou, hophop, ayé, na, purée, punaise, flûte, oufti, ayoye, dsl,
    sorry, allez (zou|on|bon), c bon, c, bon allez, poliment, gentiment, joyeusement, fièrement,
    lâchement, sournoisement, doucement, délicatement, rapidement, aussitôt, illico, cash,
    franchement, clairement, littéralement, officiellement, sagement, malheureusement,
    définitivement, naturellement, volontairement, tout, très, bel et bien,
    pour (l instant|le moment|finir|commencer|de bon|info|changer|la peine),
    en (tout|ce moment|tout cas|échange|représailles), au total, actuellement, dans ce cas,
    puisque c est comme ça, pas grave, à contrecœur, avec plaisir, merci (bien|beaucoup),
    les (gars|enfants|copains|gens), mes enfants, ma (puce|chérie), mon (chéri|grand|vieux|garçon),
    (se|me) (décide|lance) (à|et|), (commence|démarre|enchaîne|riposte) (par|en),
    (se|me) (venge|console) en, (viennent|venons) (de|d), tout rond,
    sans (rancune|remords|vergogne|discuter|broncher|problème|souci|réfléchir|attendre),
    sans (faire d histoires|un mot|regrets), sans la moindre (pitié|hésitation), en tant que,
    puisque c est ça
hear-aside =
    bien, super, cool, parfait, très bien, bravo, félicitations, quand même, vraiment, génial,
    nickel, top, impeccable, sympa, bien joué, tant mieux, dommage, incroyable
hear-article =
    le, la, les, l, ce, cet, cette, ces, ça, cela, son, sa, ses, celui, celle, ceux, sien, sienne,
    siens, leurs, celles
hear-indefinite = un, une, des
hear-auxiliary = a, ai, est, suis, ont, sont, avons

## Qui

hear-me = je, j, moi, chuis, allez (je|j), g, nous, jsuis, nous on, jte, jle, jla, jme
hear-my = mon, ma, mes, me, m, mien, mienne, notre, nos, miens
hear-you = tu, vous, toi
hear-your = te, t, ton, ta, tes, votre, tien
hear-they = il, elle, ils, elles
hear-owns = { "" }
hear-that = que, qu
hear-of = de, d, du, chez
hear-to = à, au, aux, pour, sur, contre, dans, vers
hear-with = avec, grâce à, ac
hear-by = par, de la part (de|d), au profit (de|d)
hear-link = alors, donc, du coup, puis, mais, ensuite, parce (que|qu), car, comme ça, faque
hear-and = et, pis

## Ce qui n'a pas eu lieu

hear-unreal =
    ne, n, pas, jamais, rien, personne, aucun(e|), ni, sans, va, vais, vas, vont, allons, allait,
    veu(x|t|lent), voul(u|ait|ais|ez), voudr(ais|ait), aim(e|es|erais|erait), ador(e|es), déteste,
    préfère, peu(x|t|vent), pourr(ais|ait|a), pu, doi(s|t), devr(ais|ait|a), faut, faudr(a|ait),
    souhaite, espère, envie, compte (bien|), pense, crois, croit, hésite, réfléchit,
    essa(ie|ye|yé), tente, ose, risque, oubli(e|é), av(ais|ait), ét(ais|ait), aur(ais|ait|a|ai),
    ser(ais|ait|a), arrête, refuse (de|d), regarde, admire, lorgne, convoite, triche(ur|use|),
    voleu(r|se), (me|se) demande, t (il|elle|on), qu (il|elle), laisse moi, (s|m) en prend(s|),
    (se|me) prend(s|) pour, déjà, peur, évite, renonce, défense, interdit, quelqu un,
    merci (de|d|pour), (veulent|peuvent|doivent), intention, tenté(e|), censé(e|), louche,
    mieux (de|d), trop (gentil|gentille|jeune|timide|poli|polie) pour, jvais, jveux
hear-frame =
    parie, jure, promets, imagine, suppose, failli, presque, semblant, peut être, sûrement,
    probablement, si, s il, quand, lorsque, dès que, avant, après, sinon, ou, au cas, toujours,
    souvent, parfois, chaque, tout le temps, hier, demain, bientôt, plus tard, tout à l heure,
    un jour, autrefois, l an (dernier|passé), année, dernière fois, prochain(e|), attention, gare,
    blague, rigole, plaisante, (dit|disait) (que|qu), paraît, mon œil, c est annulé, tu parles,
    rêve, menace, rêves, rêvé, cauchemar, tant (que|qu), à moins (que|qu), pourvu, admettons,
    mettons, disons, supposons, imaginons, (par |)exemple, normalement, théoriquement, en théorie,
    d habitude, en général, soi disant, selon, d après, pronostic, prédiction, prédis, spoiler,
    (je te|je vous) préviens, prévenu(e|), conseil(le|), un de ces (jours|quatre),
    dans (deux|cinq|une) (minute|minutes|secondes), ce (matin|midi), l autre (jour|soir|fois),
    (noël|semaine|mois|été) (dernier|dernière|passée), de mon temps, par (jour|semaine|mois|an),
    (en|pour de) vrai, déconne, (pour|de) rire, (fais|fait) marcher, poisson d avril, bluff(e|),
    non en fait, (en fait|finalement) non, (changé|change) d avis, (ai|a) rien dit, mensonge,
    ment(eur|euse|), à (ta|sa|votre) place, (tu te|vous vous) (souviens|souvenez), ah ben non,
    quoi encore, quoique, au pire, le plan, (première|deuxième|trois|troisième) fois,
    encore un (tour|mot|coup)
# What people say of a move that they are about to make.
hear-wish =
    veux, voudrais, aimerais (bien|), vais, jvais, jveux, souhaite, préfère,
    (vais |)me (laisser|laisse) tenter par
hear-hedge =
    mdr, ptdr, lol, haha(ha|), apparemment, je (crois|pense), attend(s|ez), allez, on dirait,
    il me semble, (va|vais) (en |l |)(déballer|ouvrir), jvais (en |)(déballer|ouvrir),
    vais prendre, (va|vais) (le |la |les |)garder, (va|vais) chercher, va se servir chez,
    (dois|doit|doivent) (payer|régler)
# After a comma at the very end, these ask whether it is so.
hear-check = c est ça, pas vrai
hear-urge = vas y, allez y, dépêche (toi|), vite, fonce
hear-please = stp, svp, s il (te|vous) plaît, (tu peux|peux tu|vous pouvez|pouvez vous) annuler
hear-yes = oui, ouais, ouaip, yes, ouep, oki
hear-no = non, nan, no

## Questions

hear-question =
    pourquoi, comment, combien, est ce (que|qu), qu est ce, quel(le|s|les|), lequel, laquelle,
    c est quoi, à qui, de qui
hear-opener = qui, que, qu, quoi, est ce, qui a, qu a
hear-ask-turn =
    à qui (le tour|de jouer|est ce|c est|la main), c est à qui, le tour (de|à) qui, à qui le tours,
    qui (joue|doit jouer|est le suivant|est le prochain), on en (est|était) où, où on en est,
    où en (est on|sommes nous), on attend qui, qui c est qui joue, c est (mon|ton) tour,
    c est à moi, c est (le|au) tour (de|à) qui, on en est à qui,
    (c est qui|qui est) le (prochain|suivant), (c est |)qui (qui |)commence, (c est |)qui qui joue,
    c a qui, c à qui le tour, (c est|c) (qui|à qui) (maintenant|après|de jouer),
    qui (est ce qui|c est qui) (joue|commence), qui (vient|passe) (après|ensuite|maintenant),
    qui attend on, c est (à nous|tu mon tour), est ce (mon tour|à moi), (à |)quel tour,
    qui a la main, c est le tour (de|à) qui, c est (le|au) tour (de|d)

## Tous les jeux

hear-undo =
    annul(e|er|es|ez|ation), (reviens|revenir|revenez|retour|retourne|on revient) en arrière,
    efface(r|z|), défai(s|re), marche arrière, undo, (supprime|enlève|retire) (ça|le dernier coup),
    retour, on (efface|revient en arrière), retour arrière,
    (tu peux|peux tu|vous pouvez|pouvez vous) annuler, ctrl z, contrôle z,
    (faut|on va|je veux) annuler, (revenons|recule|reculer|rembobine|rembobiner),
    (reviens|revenir|retour) (un coup|d un coup|un tour) (en arrière|avant|),
    (oublie|oubliez|supprime|supprimer|raye|barre|enlevez|retirez) (ça|le dernier coup),
    (supprime|enlève|retire) (le dernier|la dernière), (remets|remettez) comme avant,
    (reprend|reprends) (son|mon|ce) coup, annulons, (annule|annuler) le coup d avant, supprime,
    (supprime|efface|oublie|annule) ce que je viens (de dire|d entrer|de taper)
hear-last = derni(er|ère), précédent(e|), final(e|), avant dernier
hear-move = coup, action, tour, opération, mouvement, saisie, ligne, transaction, manip
hear-play =
    jou(e|es|er|ant), utilis(e|er|ant), sor(s|t|ti|tir), révèle(r|), pose(r|), abat(s|), dégaine,
    active, annonce, déclare, crie, di(t|s), met(s|tre|), mis, colle, balance, lance, inflige,
    mettent, sortent, retourne, invoque, déclenche, brandit, flanque, plante, fout, sacre, dévoile
hear-card = carte(s|), pouvoir
hear-gift =
    cadeau(x|), kdo, paquet(s|), colis, lot, truc, objet, surprise, cadeau de noël, présent, cado,
    machin, bidule, boîte, pochette, butin, trésor
hear-quality =
    gros(se|), grand(e|), petit(e|), beau, bel, joli(e|s|es|), superbe, magnifique, fameu(x|se),
    précieu(x|se), rouge, bleu(e|), vert(e|), doré(e|), blanc(he|), noir(e|), rose, jaune, préféré,
    (bouteille|paire|boîte|sachet|coffret) (de|d), (des|dans les) mains, autre, long(ue|),
    plat(e|), rond(e|), carré(e|), lourd(e|), léger, mou, énorme, minuscule, immense, argenté(e|),
    violet(te|), rayé(e|), brillant(e|), bizarre, fichu(e|), satané(e|), maudit(e|), même, restant,
    convoité(e|), (le |)plus (gros|petit|grand|beau|lourd), du (fond|dessus|milieu), qui reste,
    pot (de|d)

## Réponses

hearing-turn = C'est à { $name }.
hearing-nobody-up = Ce n'est à personne pour l'instant.
hearing-over = La partie est finie.
hearing-own-seat = Ce coup revient à { $name }, ou à qui est aux commandes.
hearing-undo-hint = Je ne peux reprendre que le dernier coup : dis « annule ».
hearing-too-long = C'est trop long pour moi. Dis-moi un seul coup, en quelques mots.
hearing-prompt = Avec { $names }. { $examples }

## party-host understand

hearing-cli-heard = Entendu : « { $text } »
hearing-cli-plays = Joue : { $move }
hearing-cli-asks = Demande d'abord :
hearing-cli-answers = Ne joue rien, et répond : { $answer }
hearing-cli-undoes = Annule le dernier coup.
hearing-cli-nothing = Ne joue rien.
hearing-cli-no-player = Personne ne s'appelle « { $name } » dans cette partie. Donne à --as l'un de ces noms : { $players }.
hearing-cli-refused = { $file } : les règles refusent le coup { $number }. { $reason }
hearing-cli-no-file = Impossible de lire { $file } ({ $cause }).
hearing-cli-not-heard = { $file } : { $reason }
