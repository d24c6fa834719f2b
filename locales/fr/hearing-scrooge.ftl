### Les mots de Scrooge. La notation est décrite dans en/hearing.ftl.

## Coups

hear-steal =
    (vol|piqu|chip|fauch|dérob|rafl|chour|chourav|subtilis|chop|chopp|barbot|tax|arrach)(e|es|er|ée),
    (chapard|carott|confisqu|embarqu|kidnapp|dépouill|détrouss|braqu|pill|rackett)(e|es|er), vol,
    vols, volent, vaut le, veau le, pic, (s|m) (empare|approprie|accapare), s est emparé(e|),
    fait main basse, (repart|part) avec, (se|me) (jette|rue|précipite) sur,
    (emport|enlèv|retir|soutir|extorqu|gaul|pécho)(e|er), pécho, ravi(t|s), (fait|fais) un vol
hear-take =
    (re|)prend(s|re|), (re|)pris, récup(ère|érer|), choisi(t|s|r|), attrape(r|), pioche(r|), saisit,
    opte pour, (part|pars) sur, se sert, (jette son|jette mon) dévolu, craque pour, obtient, tire,
    préfère prendre
hear-robbed =
    (se|s est|me|me suis|se sont) (fait|fais|faire) (vol|piqu|chip|fauch|dérob|chour|chop)(er|é),
    (se|s est|me|me suis) (fait|fais|faire) (prendre|dépouiller|rafler|taxer|chouraver),
    (est|été|sont) (volé|piqué|chipé|fauché|dérobé)(e|s|es|), (est|été) pris(e|), perd(s|u|),
    (passe|part) (à|chez), (s est|me suis) faite (voler|piquer|chiper|prendre), passe (de|d)
hear-swap = échang(e|es|er|eant), troque(r|), swappe, permute, change
hear-unwrap =
    déball(e|es|er|age|ent), (des|dé|de) (balle|balles|bal), désemballe, préfère déballer,
    (va|vais) déballer
hear-open = ouvr(e|es|ir), ouvert(ure|), déchire le papier, préfère ouvrir, (va|vais) ouvrir
hear-wrapped =
    nouve(au|l|lle), neuf, emballé, fermé, mystère, (sur|de) la (table|pile), au hasard,
    (dans|du) (la pile|le tas|tas), (sous le|au pied du|du) sapin, autre (cadeau|paquet),
    (va|vais) (au sapin|à la table)
hear-done =
    fini(t|), termin(e|é), (on passe |passe |passons |)(au |à la |)(suivant|suivante|suite), next,
    au prochain, montré, fin (du|de) (mon |son |)tour, (pas de|aucune) carte(s|), rien à jouer,
    personne suivante, c est (bon|tout), (ne |)joue (pas de carte|pas sa carte|pas ma carte|rien)
hear-resume =
    continu(e|er|ez|ons), on (reprend|y va|enchaîne|avance|poursuit|repart), reprenons, reprise,
    c est reparti, personne (ne |)(joue|bouge), on peut (continuer|reprendre|y aller), c est bon,
    (continue|reprend|on reprend) (la partie|le jeu)
hear-keep =
    gard(e|es|er), conserv(e|er), rest(e|er) (avec|sur), pas d échange, (n |)échange pas,
    préfère garder, garde ce (que j ai|qu il a|qu elle a), (ne |)vole (rien|personne),
    (m|s) arrête là
hear-end = fin de (la |)partie, fin du jeu, on arrête là, partie (finie|terminée)
hear-hand-over =
    donn(e|es|er), cède(r|), laisse(r|) (partir|filer|faire|), lâche, remet(s|), abandonne, file,
    (ne |)bloque pas
hear-accept =
    accept(e|es|er|ée), d accord, dac, (dit|dis|répond) (oui|ok), (veut|veux) bien, marché conclu,
    ça marche, banco, tope là, volontiers, partant(e|), c est oui
hear-decline =
    refus(e|es|er|ée|), décline, rejette, (dit|dis|répond) non, non merci, (pas|hors de) question,
    c est non, refuse d échanger, (n est |suis |est |)pas d accord,
    (ne |)(veut|veux) pas (échanger|), (n |)accepte pas
hear-offer =
    demand(e|es|er), propos(e|es|er|ition), offre, sollicite, (si elle|s il) veut (échanger|),
    (veut|veux) échanger
hear-block = bloqu(e|es|er), contre le vol
hear-freeze = gèle(r|), congèle
hear-peek = jette un (coup d |)œil, regarde dans, espionne
hear-add = (r|)ajout(e|er)
hear-place = place, position, rang, numéro, passe(r|)
hear-back = en retour
hear-quality =
    gros(se|), grand(e|), petit(e|), beau, bel, joli(e|s|es|), superbe, magnifique, fameu(x|se),
    précieu(x|se), rouge, bleu(e|), vert(e|), doré(e|), blanc(he|), noir(e|), rose, jaune, préféré,
    (bouteille|paire|boîte|sachet|coffret) (de|d), (des|dans les) mains, autre
hear-idiom =
    temps, photo, selfie, chaise, pause, verre, part, vedette, cœur, bisou, baiser, tête, air, porte,
    fenêtre, frigo, four, bouche, yeux, vin, bière, champagne, huîtres, bal, risque, idée, parole,
    dessert, café, plus

## Cartes

hear-scrooge = scrooge, scroo(j|dge|ch), (s|es)crou(ge|dge|che|tch|j), ebenezer, ce crouge
hear-marley = marley, marl(é|et|ait|y|ay), jacob marley
hear-past =
    (esprit|fantôme) (du|des|de) (noël |noëls |)passé(s|), (noël|noëls) passé(s|), carte (du |)passé,
    le passé, joue passé
hear-present = (esprit|fantôme) (du|des|de) (noël |noëls |)présent(s|), (noël|carte|carte du) présent
hear-present-or-gift = présent
hear-future = (esprit|fantôme) (du|des|de) (noël |noëls |)(futur|futurs|à venir), (noël |)futur
hear-bob = bob, (bob |)cratchit
hear-tiny-tim = (tiny|tini|taïni|petit) (tim|team), tim
hear-fred = fred
hear-belle = belle
hear-fezziwig = fezziwig, (fezzi|fési|fézy|fais y) (wig|ouig|ouigue)
hear-ghost = esprit, fantôme

## Questions

hear-ask-holder = qui (a|détient|tient|possède), où (est|sont), (est|sont) où, chez qui
hear-ask-held = qu est ce qu (a|il a|elle a), qu a, a quoi, ai quoi, quel cadeau (a|ai)
hear-ask-left = combien, (il |)reste quoi
hear-ask-frozen =
    (qu est ce qui|quoi|lequel|quel cadeau) est gelé, (quels cadeaux|lesquels) sont gelés,
    quels sont les cadeaux gelés, quoi de gelé, gelé(e|s|es|)
hear-ask-steals = combien de (fois|vols)
hear-ask-takeable =
    (qu est ce que|qu est ce qu|qui) (je peux|on peut|puis je|peut on) (voler|prendre|piquer),
    (je peux|on peut) (voler|prendre|piquer) (quoi|qui), que (puis je|peut on) (voler|prendre)
hear-about-gifts = rest(e|ent), reste t il, restant(s|), emballés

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
