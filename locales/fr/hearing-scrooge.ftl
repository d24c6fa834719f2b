### Les mots de Scrooge. La notation est décrite dans en/hearing.ftl.

## Coups

hear-steal =
    (vol|piqu|chip|fauch|dérob|rafl|chour|chourav|subtilis|chop|chopp|barbot|tax|arrach)(e|es|er|ée),
    (chapard|carott|confisqu|embarqu|kidnapp|dépouill|détrouss|braqu|pill|rackett)(e|es|er), vol,
    vols, volent, vaut le, veau le, pic, (s|m) (empare|approprie|accapare), s est emparé(e|),
    fait main basse, (repart|part) avec, (se|me) (jette|rue|précipite) sur,
    (emport|enlèv|retir|soutir|extorqu|gaul|pécho)(e|er), pécho, ravi(t|s), (fait|fais) un vol,
    (souffl|dévalis|délest|soulag|réquisitionn|pogn|chapard|chourr|détourn|escamot|agripp)(e|er),
    (se|me) (sert|sers|servir) chez, va se servir chez, (a|ai) fait main basse, fais main basse,
    (saute|sauté|fonce|foncé) sur, (se|me) (barre|casse|tire|sauve) avec, file avec,
    (s est|me suis) approprié(e|), (se|me) (rabat|rabats|venge) sur
hear-take =
    (re|)prend(s|re|), (re|)pris, récup(ère|érer|), choisi(t|s|r|), attrape(r|), pioche(r|),
    saisit, opte pour, (part|pars) sur, se sert, (jette son|jette mon) dévolu, craque pour,
    obtient, tire, préfère prendre, prennent, prenant, pri,
    (tente|tenter) (sa|ma) chance (avec|sur|dans), (s|m) attaque (à|au), sélectionne, saisis,
    opté pour, craqué pour, (va|vais) chercher, choisissent, (est|suis) parti(e|) sur,
    (jeté son|jeté mon) dévolu, vais prendre
hear-vague = tire
hear-robbed =
    (se|s est|me|me suis|se sont) (fait|fais|faire) (vol|piqu|chip|fauch|dérob|chour|chop)(er|é),
    (se|s est|me|me suis) (fait|fais|faire) (prendre|dépouiller|rafler|taxer|chouraver),
    (est|été|sont) (volé|piqué|chipé|fauché|dérobé)(e|s|es|), (est|été) pris(e|), perd(s|u|),
    (passe|part) (à|chez), (s est|me suis) faite (voler|piquer|chiper|prendre), passe (de|d),
    (se|s est|me|me suis) (fait|fais|faire|faite) (souffler|carotter|braquer|subtiliser|dévaliser|détrousser|délester|arracher|barboter|confisquer|chopper|embarquer|plumer|pogner),
    (est|été) (chouré|raflé|dépouillé|délesté|subtilisé|taxé|dévalisé)(e|),
    (change de main|atterrit chez|revient à|va à)
hear-swap =
    échang(e|es|er|eant), troque(r|), swappe, permute, change, interverti(t|s), switch(e|),
    fait un échange, fais un échange
hear-unwrap =
    déball(e|es|er|age|ent), (des|dé|de) (balle|balles|bal), désemballe, préfère déballer,
    (va|vais) déballer, dballe, dépaquette, redéballe, (va|vais) en déballer, jvais (en |)déballer,
    (déchir|arrach|enlèv|retir)(e|er) (le papier|l emballage) (cadeau|), pioche un (cadeau|paquet),
    tente un (nouveau|paquet|cadeau emballé), repioche,
    (se|me) décide pour un (paquet|cadeau) emballé
hear-open =
    ouvr(e|es|ir), ouvert(ure|), déchire le papier, préfère ouvrir, (va|vais) ouvrir, rouvr(e|ir),
    rouvert, éventre, (va|vais) (en |l )ouvrir, jvais (en |)ouvrir, ouverte
hear-wrapped =
    nouve(au|l|lle), neuf, emballé, fermé, mystère, (sur|de) la (table|pile), au hasard,
    (dans|du) (la pile|le tas|tas), (sous le|au pied du|du) sapin, autre (cadeau|paquet),
    (va|vais) (au sapin|à la table), (retourne|retour|va|vais) (au sapin|à la pile|au tas),
    inconnu, (pas encore|non) (ouvert|déballé), encore emballé, du sapin
hear-done =
    fini(t|), termin(e|é), (on passe |passe |passons |)(au |à la |)(suivant|suivante|suite), next,
    au prochain, montré, fin (du|de) (mon |son |)tour, (pas de|aucune) carte(s|), rien à jouer,
    personne suivante, c est (bon|tout), (ne |)joue (pas de carte|pas sa carte|pas ma carte|rien),
    (fini|terminé) de (le |la |les |)(montrer|présenter),
    (tout le monde|on) (l |)a (bien |tous |)vu, c est vu, c bon,
    (on peut|tu peux|vous pouvez) passer (au suivant|à la suite),
    (appelle|tire|envoie|annonce) (le|la) (prochain|suivant|suite|suivante),
    (appelle|tire) le (prochain numéro|numéro suivant), prochain (numéro|joueur),
    au tour (du suivant|suivant), à la prochaine personne, rien à (ajouter|signaler),
    pas de carte à jouer, (je|on) passe, présenté, vous l avez tous vu, vous avez tous vu
hear-resume =
    continu(e|er|ez|ons), on (reprend|y va|enchaîne|avance|poursuit|repart), reprenons, reprise,
    c est reparti, personne (ne |)(joue|bouge), on peut (continuer|reprendre|y aller), c est bon,
    (continue|reprend|on reprend) (la partie|le jeu),
    (on peut|tu peux|vous pouvez) (continuer|enchaîner|avancer|poursuivre|reprendre) (la partie|le jeu|),
    enchaîn(e|ons), poursuivons, fin de (la |)pause,
    (on |)(lance|passe à|passe au|place au) (le |la |)(tour final|dernier tour|finale),
    plus de carte(s|), (plus |)personne (ne |n |)(se manifeste|a de carte|joue de carte|réagit),
    pas de belle, on relance, go,
    (c est parti pour|on peut lancer|lance|vas y) (le |la |)(tour final|dernier tour|dernière manche),
    reprise du jeu
hear-keep =
    gard(e|es|er), conserv(e|er), rest(e|er) (avec|sur), pas d échange, (n |)échange pas,
    préfère garder, garde ce (que j ai|qu il a|qu elle a), (ne |)vole (rien|personne),
    (m|s) arrête là, (ne |)change (rien|pas),
    (reste|rester) (avec|sur) ce (que j ai|qu il a|qu elle a), (ne |)bouge pas,
    (s|m) en (tient|tiens) là, (veut|veux|va|vais) (le |la |les |)garder, (ne |n )échange rien
hear-end = fin de (la |)partie, fin du jeu, on arrête là, partie (finie|terminée)
hear-hand-over =
    donn(e|es|er), cède(r|), laisse(r|) (partir|filer|faire|), lâche, remet(s|), abandonne, file,
    (ne |)bloque pas, (il est|elle est|ils sont|elles sont|c est) à toi,
    (tu peux|il peut|elle peut) (le |la |les |l )(prendre|avoir|garder), (s|m) incline, concède,
    rend(s|), tend(s|), (ai |a |)pas (de |)scrooge, (ne |)(s|m) oppose pas, pas de blocage, refile,
    remis, rendu
hear-accept =
    accept(e|es|er|ée), d accord, dac, (dit|dis|répond) (oui|ok), (veut|veux) bien, marché conclu,
    ça marche, banco, tope là, volontiers, partant(e|), c est oui, deal, vendu, adjugé, ça roule,
    ça me va, pourquoi pas, (est|suis) (pour|ok|chaud|chaude), valide, consent, acquiesce,
    affaire conclue, oui merci, allez (ok|d accord|oui|marché conclu|tope là)
hear-decline =
    refus(e|es|er|ée|), décline, rejette, (dit|dis|répond) non, non merci, (pas|hors de) question,
    c est non, refuse d échanger, (n est |suis |est |)pas d accord,
    (ne |)(veut|veux) pas (échanger|), (n |)accepte pas, niet, (dit|répond) niet, pantoute,
    (même pas|pas) en rêve, jamais de la vie, sûrement pas, certainement pas, sans façon,
    pas intéressé(e|), ça (ne |)(m|l) intéresse pas, (ne |)veut rien savoir, pas d échange,
    (n |)échange pas, envoie (balader|promener|bouler), que nenni, (n |)est pas intéressé(e|),
    c est gentil mais non
hear-offer =
    demand(e|es|er), propos(e|es|er|ition), offre, sollicite, (si elle|s il) veut (échanger|),
    (veut|veux) échanger, (fait|fais) (une|sa|ma) (proposition|offre|demande), invite,
    (voudrait|voudrais|aimerait|aimerais|souhaite) échanger, s adresse, tente un échange
hear-invite =
    échange(s|), (veux|voulez|voudrais) (bien |)échanger, échangez,
    ça (te|vous) (dit|tente|intéresse), (tu veux|veux tu|tu voudrais) (bien |)échanger
hear-block = bloqu(e|es|er), contre le vol
hear-freeze = gèle(r|), congèle
hear-peek = jette un (coup d |)œil, regarde dans, espionne
hear-add = (r|)ajout(e|er)
hear-place = place, position, rang, numéro, passe(r|), (veux|veut) (passer|jouer), tour
hear-back = en retour
hear-one = celui, celle, sien, dernier
hear-idiom =
    temps, photo, selfie, chaise, pause, verre, part, vedette, cœur, bisou, baiser, tête, air,
    porte, fenêtre, frigo, four, bouche, yeux, vin, bière, champagne, huîtres, bal, risque, idée,
    parole, dessert, café, plus, bureau, place de parking, parking, téléphone, chargeur,
    fourchette, assiette, manteau, clés, clefs, boulot, idées, réplique, recette, nez, douche,
    ticket, compte, volets, rideaux, parti, chips, gâteaux, cidre

## Cartes

hear-scrooge = scrooge, scroo(j|dge|ch), (s|es)crou(ge|dge|che|tch|j), ebenezer, ce crouge
hear-marley = marley, marl(é|et|ait|y|ay), jacob marley
hear-past =
    (esprit|fantôme) (du|des|de) (noël |noëls |)passé(s|), (noël|noëls) passé(s|), carte (du |)passé,
    le passé, joue passé
hear-present = (esprit|fantôme) (du|des|de) (noël |noëls |)présent(s|), (noël|carte|carte du) présent
hear-present-or-gift = présent
hear-future =
    (esprit|fantôme) (du|des|de) (noël |noëls |)(futur|futurs|à venir), (noël |)futur, avenir
hear-bob = bob, (bob |)cratchit
hear-tiny-tim = (tiny|tini|taïni|petit) (tim|team), tim
hear-fred = fred
hear-belle = belle, bel
hear-fezziwig = fezziwig, (fezzi|fési|fézy|fais y) (wig|ouig|ouigue), fézi wig, féziwig
hear-ghost = esprit, fantôme

## Questions

hear-ask-holder =
    qui (a|détient|tient|possède), où (est|sont), (est|sont) où, chez qui,
    (c est |c |)(qui|ki) (qui|ki) a, qui est ce qui a, qui a (pris|eu|récupéré|volé),
    (est|sont) passé(e|s|) où, (il|elle) est où, ki a
hear-ask-held =
    qu est ce qu (a|il a|elle a), qu a, a quoi, ai quoi, quel cadeau (a|ai), qu est ce que,
    (a|ai) eu quoi, c est quoi le cadeau, quel est le cadeau, tient quoi, qu est ce que j ai
hear-ask-everything = qui a quoi, récap, récapitule, récapitulatif
hear-ask-left = combien, (il |)reste quoi
hear-ask-frozen =
    (qu est ce qui|quoi|lequel|quel cadeau) est gelé, (quels cadeaux|lesquels) sont gelés,
    quels sont les cadeaux gelés, quoi de gelé, gelé(e|s|es|), y a quoi de gelé
hear-ask-steals = combien de (fois|vols)
hear-ask-takeable =
    (qu est ce que|qu est ce qu|qui) (je peux|on peut|puis je|peut on) (voler|prendre|piquer),
    (je peux|on peut) (voler|prendre|piquer) (quoi|qui), que (puis je|peut on) (voler|prendre),
    volable(s|), (qu est ce qui|quoi) (est|de) (disponible|dispo),
    (je peux|on peut) (encore |)(voler|prendre|piquer), qu est ce qui se vole
hear-about-gifts = rest(e|ent), reste t il, restant(s|), emballés, ou pas, déjà

## Réponses

hearing-holder = { $gift } : c'est { $name } qui l'a.
hearing-holds-unnamed = { $name } a un cadeau qui n'a pas encore de nom.
hearing-no-gift = { $name } n'a pas de cadeau.
hearing-wrapped =
    { $count ->
        [0] Tous les cadeaux sont ouverts.
        [one] Il reste un cadeau à déballer.
       *[other] Il reste { $count } cadeaux à déballer.
    }
hearing-frozen = Gelé : { $gifts }.
hearing-none-frozen = Rien n'est gelé.
hearing-takeable = À voler : { $gifts }.
hearing-none-takeable = Il n'y a rien à voler pour l'instant.
hearing-steals =
    { $count ->
        [0] { $gift } : aucun vol.
        [one] { $gift } : un vol.
       *[other] { $gift } : { $count } vols.
    }
hearing-gift-of = le cadeau que tient { $name }
hearing-is-frozen = { $gift } : c'est gelé, on n'y touche plus.
hearing-is-safe = { $gift } : déjà un vol dans ce tour, on n'y touche pas.
hearing-whom = À qui ? Dis son prénom, ou le nom du cadeau.
hearing-still-showing = { $name } montre encore son cadeau. Dis d'abord « au suivant ».
hearing-not-now = Pas possible pour l'instant.

hearing-prompt-gifts = Sur la table : { $gifts }.
hearing-prompt-turn = { $name } vole le cadeau à { $other }. { $other } déballe un cadeau. À qui le tour ?
hearing-prompt-showing = { $name } joue sa carte. { $other } a fini. Au suivant !
hearing-prompt-answer = { $name } demande à { $other }. { $other } accepte, refuse ou le donne.
hearing-prompt-pause = { $name } joue sa carte et échange avec { $other }. On continue !
hearing-prompt-final = { $name } vole le cadeau à { $other }. { $other } échange ou garde son cadeau.
