### Les mots de la caisse et de l'arbitre d'Eurofamily. La notation est décrite dans en/hearing.ftl.

## Montants

hear-euros =
    euro(s|), eur, e, €, $, balles, franc(s|), boules, sous, argent, de plus, en plus,
    (sur (le|son|mon)|au) compte, somme, cagnotte, piastres, piasses, dollars, thune(s|), fric,
    pognon, roros
hear-cents = centime(s|), cts
hear-point = virgule
hear-thousands = k
hear-plus = +, plus
hear-minus = −, moins, sur (mon|son) compte

## Coups

hear-get =
    reçoi(t|s|ve), reçu, recevoir,
    (touch|encaiss|empoch|récolt|ramass|récupèr|pioch|tir|hérit)(e|es|er), perçoi(t|s),
    obtien(t|s), obtenu, prend(s|), pris, (a|ai) eu, (a|ai) droit, se fait, me fais,
    (re|rue) (soit|sois|soi), trouve, rafle,
    (est|suis|été) (payé|payée|crédité|créditée|remboursé|remboursée), (se|me) (fait|fais) payer,
    reçoivent, prennent, pri, perçu, palpe, pogne, (tombe|tombé) sur, (démarre|commence) avec,
    écope, (se|me) (mange|ramasse|tape), ont eu, engrange, décroche, obtiennent,
    (se|me) voit verser, (s|m) enrichi(t|s), eu, rapporte
hear-win = gagn(e|es|er|ant|ante), remport(e|er), victoire, vainqueur, champion(ne|)
hear-give =
    donn(e|es|er|ez), vers(e|er|ez), (r|)ajout(e|er|ez), crédit(e|er|ez), file, envoie, rend(s|),
    refile, rendu, vire(r|z|), attribue, octroie, accorde, filent
hear-withdraw = (retir|enlèv|débit)(e|er|ez), déduis, ôte, prélève, soustrais, décompte
hear-buy =
    ach(ète|ètes|eter|at), (s|m) offre, offre, s est offert, acquiert, (se|me) (paie|paye),
    rachète, (se|s) sont offert, (me suis|s est) (offert|payé|acheté), (craque|craqué) pour,
    (fait|fais) l acquisition, acquis, achats, investi(t|s) dans, gâte, équipe, commande,
    (fait|fais) un achat
hear-pay =
    pai(e|es|ement), pay(e|es|er), règl(e|es|er|ement), rembours(e|es|er), perd(s|u|), acquitte,
    paix, débourse, raque, casque, s acquitte, pet, crache, allonge, éponge, (je|il|elle) solde,
    passe à la caisse, aboule, (s|m) acquitte, (se|me) libère, libère, payant,
    (dois|doit|doivent) (payer|régler)
hear-spend = dépens(e|es|er), claque, flambe, lâche
hear-bank = banque, banqui(er|ère), caisse
hear-income =
    revenu(s|), salaire, prime, argent de poche, gain, bonus, allocation(s|),
    (jour de|sa|ma|la|une|leur|notre|première) (paie|paye), retraite, pension, rentrée (d argent|),
    héritage, étrennes, allocs, indemnité(s|)
hear-chance = chance, loto, loterie
hear-bill = facture(s|), dette(s|), note, frais, impôt(s|), taxe, loyer, réparation(s|)
hear-mishap = imprévu(s|e|), (un|in) prévu, tuile, pépin, accident
hear-penalty =
    pénalité(s|), amende(s|), amande, (coin|case|partie) rouge, pénalise, pv, contravention, péna,
    pénalty, pénalisé(e|)
hear-skip =
    (fais |fait |)(passe|passer|saute|sauter) (son|ton|un|le|mon) tour, passe tour,
    (fais|fait) (passer|sauter),
    (fais |fait |font |)(passe|passer|saute|sauter|passent|sautent|perd|perdre) (son|ton|un|le|mon|leur|notre) (prochain |)tour,
    font (passer|sauter), tour (passé|sauté)
hear-u-turn =
    (fait |fais |fais faire |fait faire |)demi tour, demitour, (change|changement) de sens,
    inverse le sens, inversion
hear-joker = joker(s|), jocker
hear-discard =
    (me |se |)défauss(e|er), (re|)jet(te|er) (une|sa|ma|la|cette) carte, (me|se) débarrasse,
    écarte, des fausses,
    (balance|bazarde|vire|lâche|scrappe|jettent|balancent) (une|sa|ma|leur) carte,
    à la (défausse|poubelle), poubelle, en jette une, (vire|balance|bazarde) cette carte
hear-member = membre, numéro, n°, famille, case, emplacement
hear-relative =
    fils, fille, père, mère, papa, maman, frère, sœur, bébé, grand (père|mère), papi, mamie
hear-debt-free =
    (n a |n ai |)(plus|pas) (de|d) (dette|dettes|imprévu|imprévus), (n a |n ai |)aucune dette,
    (n a |n ai |)plus rien à payer, (ne |)doi(t|s) plus rien, tout (payé|réglé|remboursé),
    sans dette(s|), zéro dette(s|), (n a |n ai |)plus aucune dette, (ne |)doi(t|s) rien,
    plus (de|d) (pénalité|facture)
hear-game = partie, jeu, partie (finie|terminée), fin de (la |)partie, c est (fini|plié)
hear-hit =
    attaque, protège, frappe, coûte, prix, valeur, montant, bloque, sabote, couvre,
    qui (coûte|vaut), vaut, protégé, renvoie
hear-holds =
    manque, prête, emprunte, reste, possède, (plus|moins|près) de, environ, jusqu à, fois,
    heure(s|), ans, minutes, jours, points, chacun, (gagne|perd) de, gagne encore

## Questions

hear-ask-balance =
    combien, solde(s|), score(s|), les comptes, quel est, où en est, en est où,
    (fais voir|montre|donne|affiche) (moi |nous |)les (soldes|comptes|scores), quoi comme,
    (qu est ce que|qu est ce qu) (je dois|il doit|elle doit), classement, qu est ce que j ai,
    c est quoi mes, c est quoi mon
hear-ask-leader = qui (gagne|mène|est en tête|est devant|a le plus|est le plus riche)
hear-about-money =
    reste, reste t il, doi(t|s), t (il|elle), est ce (que|qu), possède, solde, niveau, doivent

## Réponses

hearing-balance =
    { $name } : { $amount }, { $gifts ->
        [one] { $gifts } cadeau
       *[other] { $gifts } cadeaux
    }.
hearing-owes = Doit { $amount }.
hearing-how-much = Combien ? Redis-le avec le montant.

hearing-prompt-till = { $name } reçoit 20 euros. { $other } achète un cadeau à 500. { $name } paie 30 euros.
hearing-prompt-referee = { hearing-prompt-till } Un imprévu sur le membre 2. Une pénalité, un demi-tour, un joker.
