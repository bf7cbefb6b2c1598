"""Constructions as `[before|after]`, with the English after ` | ` where it decides."""

import pytest

from subtrans.tags import Tags
from tests.grammar.fr.pairs import sides, versions

# A *vous* that stays, even for one informal addressee.
GROUPS = """
Grenadiers, tirez ! | Fire, bombers!
Vous êtes malades ? | Are you out of your minds?
Avancez, misérables vermisseaux ! | Forward, you miserable worms!
Écoutez, paysans.
Camarades, suivez-moi !
Hé, vous deux, venez ici.
Sortez, tous !
Debout, fainéants, levez-vous !
Lâches ! Revenez !
Papa, maman, asseyez-vous.
Monsieur et madame Dupont, entrez.
Mes braves soldats, vous avez bien combattu.
Vous êtes tous les mêmes.
Vous êtes jumeaux ?
Vous êtes une belle famille.
Vous n'êtes que des enfants.
Soyez les bienvenus. | Welcome, all of you.
Vous vous êtes rencontrés où ?
Vous vous êtes disputés.
Mettez-vous par deux.
Embrassez-vous.
Vous ne vous connaissez pas ?
Vous devez vous entraider.
Lequel de vous a fait ça ?
Prenez chacun une pelle.
Entrez l'un après l'autre.
Restez groupés ! | Stay close, men!
Lui et toi savez tout.
Pourquoi toi et ta femme ne venez pas ?
Toi et Marie, vous restez là.
Ta mère et toi, vous êtes pareilles.
Toi et le docteur, qui êtes amis, savez tout.
Toi ou ton frère devez venir.
Vous venez ? | Are the two of you coming?
Venez. | Come on, everyone.
Vous êtes en retard. | You're late, all of you.
Vous avez perdu. | You lost, losers.
Vous pouvez partir. | You can all go.
Merci à vous. | Thanks to you all.
Reculez ! | Stand back, citizens!
Levez-vous. | All rise.
Bougez ! | Come on guys move!
Vous êtes prêts ? | Ready, team?
Luc et Anne, venez ici.
Soldats, préparez-vous.
Allez les filles, bougez-vous.
Taisez-vous, bande d'idiots !
Écoutez-moi, mes frères.
Asseyez-vous, tout le monde.
Bonjour à tous, prenez place.
Frères et sœurs, écoutez-moi.
Peuple de Rome, écoutez-moi.
Habitants du village, rendez vos armes.
Vous êtes des monstres.
Vous êtes frères ?
Êtes-vous de vrais jumeaux ?
Vous faites une bonne équipe.
Vous êtes une bande de lâches.
Vous êtes trois ?
Vous êtes combien ?
Vous étiez comme des frères.
Séparez-vous et fouillez la maison.
Vous vous connaissez ?
Vous vous aimez, ça se voit.
Vous allez vous entretuer.
Aidez-vous les uns les autres.
Vous êtes faits l'un pour l'autre.
Vous vous ressemblez tellement.
Vous avez tous les deux tort.
Vous avez tort tous les deux.
Venez tous !
Vous pouvez tous partir.
Je vous aime tous.
Je vous ai vus ensemble.
Vous voulez rester ensemble ?
Ni toi ni ton frère ne savez nager.
Même toi et Paul pouvez le faire.
Je crois que toi et ta sœur avez raison.
Ton père et toi êtes pareils.
Le vieux docteur du village et toi avez raison.
Alors toi et Marie sortez ce soir ?
Toi comme lui savez la vérité.
C'est toi et Paul qui avez gagné.
Garde à vous !
Elle m'a dit : vous êtes en retard.
Il a ajouté : vous êtes en retard.
Le panneau indique : essuyez vos pieds.
Vous venez ? | Are you and Anna coming?
Vous êtes arrivés, vous autres.
La plupart d'entre vous savez nager.
Vous les Français, vous râlez toujours.
Vous humains êtes faibles.
Menteurs, vous avez tout inventé.
Jean, Claire, habillez-vous.
Chers abonnés, restez à l'écoute.
Vous êtes frère et sœur.
Regroupez-vous !
Seuls toi et ton oncle avez la clé.
"""
# These turn for one informal addressee.
TO_ONE = """
[Calmez vous|Calme toi].
[Cachez vous|Cache toi] derrière la porte.
[Allez vous en|Va t'en].
Pourquoi ne [dormez vous|dors tu] pas ?
[Attendez vous allez|Attends tu vas] tomber.
Avec qui [avez-vous|as-tu] rendez-vous ?
[Vous pouvez|Tu peux] regarder, mais ne [touchez|touche] à rien. | You can look, but don't touch anything.
S'il [vous|te] plaît, [prenez|prends] ce que [vous voulez|tu veux] et [rentrez|rentre].
J'en ai 4 et [vous|toi] 2.
[Votre|Ton] digicode est cassé.
Mais oui [mes chéris|mon chéri], je [vous|te] crois. | Of course darling I believe you.
Charles, [tirez|tire] ! | Fire, Charles!
[Vous|Toi] et [votre|ton] frère êtes invités.
[Vous|Toi] aussi ?
[Vous|Toi] encore !
[Vous|Toi] dehors, moi dedans.
[Vous|Toi] si calme d'habitude !
Sans [vous|toi] aucun espoir.
Avec [vous|toi] tout est simple.
C'est pour [vous|te] plaire.
C'est à [vous|toi] maintenant.
[Vous|Toi] là-bas !
Il [vous |t']honore.
[Votre|Ton] histoire et [votre|ta] honte.
[Occupez-vous-en|Occupe-t'en].
Si [vous y allez|tu y vas], je viens.
Où que [vous alliez|tu ailles], je viens.
J'attends que [vous finissiez|tu finisses].
Pourvu que [vous gagniez|tu gagnes].
Je prie pour que [vous réussissiez|tu réussisses].
Ce n'est pas grave que [vous partiez|tu partes].
Qu'est-ce que [vous faisiez|tu faisais] ?
Je pense que [vous aviez|tu avais] raison.
C'est ici que [vous habitiez|tu habitais] ?
Je me souviens que [vous aimiez|tu aimais] ça.
J'ai lu que [vous chantiez|tu chantais].
Je crois que [vous dormiez|tu dormais].
[Pensez-vous|Penses-tu] que [vous puissiez|tu puisses] venir ?
Je demande seulement que [vous écoutiez|tu écoutes].
Il est hors de question que [vous sortiez|tu sortes].
[Regardez|Regarde], des soldats !
[Vous avez|Tu as] deux fils, Paul et Luc.
Malheureusement, Paul, [vous avez|tu as] tort.
Attention, Paul, [reculez|recule].
[Vous faites|Tu fais] partie d'une équipe.
[Vous vous connaissez|Tu te connais] bien. | You know yourself well.
[Vous êtes|Tu es] les yeux du roi.
[Vous|Toi] ici !
[Vous|Toi] parti, tout ira mal.
[Vous|Toi] d'abord.
[Vous|Toi], un médecin ?
[Vous|Toi] malade ? Jamais.
Personne d'autre que [vous|toi] ne le sait.
Un homme comme [vous|toi] devrait le savoir.
Quelqu'un comme [vous|toi] peut gagner.
Il est plus fort que [vous|toi].
Pauvre de [vous|toi].
C'est à [vous|toi] de jouer.
C'est à [vous|toi] d'ouvrir.
Je viens [vous |t']aider.
[Vous |T']aider est un plaisir.
[Vous|Te] voyant là, j'ai eu peur.
[Vous|Te] voilà enfin.
Ce que [vous avez|tu as] fait est grave.
Que [vous partiez|tu partes] ne change rien. | Your leaving changes nothing.
Je comprends que [vous pleuriez|tu pleures]. | I understand that you cry.
Je comprends que [vous pleuriez|tu pleurais]. | I understand that you were crying.
Mon seul souhait est que [vous restiez|tu restes].
L'important, c'est que [vous mangiez|tu manges].
Je ne savais pas que [vous fumiez|tu fumais].
Je croyais que [vous dormiez|tu dormais].
Je ne pensais pas que [vous aimiez|tu aimais] ça. | I didn't think you liked it.
Il se peut que [vous tombiez|tu tombes].
Le fait que [vous restiez|tu restes] me rassure.
Il suffit que [vous signiez|tu signes].
Dis-lui que [vous arriviez|tu arrivais].
Il est temps pour moi que [vous partiez|tu partes].
Je veux, mon ami, que [vous restiez|tu restes].
Je veux que [vous restiez|tu restes], que [vous mangiez|tu manges] et que [vous dormiez|tu dormes].
Je tiens à ce que [vous restiez|tu restes].
Ça m'ennuie que [vous fumiez|tu fumes].
Je cherche un endroit où [vous puissiez|tu puisses] dormir.
[Vous|Tu] les [connaissez|connais], les voisins ?
[Vous vous battez|Tu te bats] bien.
[Séparez-vous|Sépare-toi] de lui.
[Prenez|Prends] les enfants.
[Vous êtes|Tu es] des nôtres.
[Vous êtes|Tu es] de Paris ?
[Vous êtes|Tu es] mes yeux.
[Vous avez|Tu as] des frères, des cousins.
[Vous êtes|Tu es] [des policiers|un policier]. | You're a policeman.
Bonjour, [mes amis|mon ami]. | Hello, my friend.
[Vous avez|Tu as] mangé tous les gâteaux.
[Mettez|Mets]-les ensemble.
On peut y aller ensemble, si [vous voulez|tu veux].
Si [vous voulez|tu veux] allez plus loin.
[Vous|Toi] jaloux !
"""
# Commands turn formal, and their homographs stay.
TO_FORMAL = """
Qui [es tu|êtes vous] ?
[Va t'en|Allez vous-en].
[Prends|Prenez] tout. | A bit of each.
Oh, aïe, je vais bien, ne [t'inquiète|vous inquiétez] pas.
Fini les bêtises. | No more nonsense.
Assis les enfants. | Kids seated.
Pousse de bambou. | Bamboo shoot.
Monte-charge. | Service lift.
Visite guidée. | Guided tour.
Suis en route. | On my way.
Chute libre. | Free fall.
[Tire|Tirez] ! | Shoot!
[Attaque|Attaquez] ! | Attack!
[Conduis|Conduisez] prudemment. | Drive safely.
[Vis|Vivez] ! | Live!
[Ferme|Fermez] à clé. | Lock up.
[Souffle|Soufflez] fort. | Blow hard.
[Garde|Gardez] le secret. | Preserve the secret.
Paul, mon vieux, [écoute|écoutez] ça. | Paul, old man, listen to this.
[Regarde|Regardez], le chat dort, mange et joue. | Look, the cat sleeps, eats and plays.
[Achète|Achetez] du pain et de la viande. | Buy bread and meat.
Finis les ennuis ! | The trouble is over!
[Finis|Finissez] les légumes. | Finish the vegetables.
[Signe|Signez] en partant. | Sign out when you leave.
[Charge|Chargez] ! | Charge!
[Aide|Aidez] ! | Help him!
[Porte|Portez] plainte. | Press charges.
[Note|Notez] bien ça. | Write that down.
Note de service. | Office memo.
Garde du corps. | Bodyguard.
Marche arrière. | Reverse gear.
Reste la question du prix. | There remains the question of price.
Passe encore. | That's tolerable.
Arrive le jour du procès. | Then comes the day of the trial.
Vive le roi ! | Long live the king!
Pris la main dans le sac. | Caught red-handed.
Touche finale. | Final touch.
Demande refusée. | Request denied.
Pause café. | Coffee break.
Bonne chance et [reviens|revenez] vite. | Good luck and come back soon.
La prochaine fois, [apporte|apportez] des photos. | Next time, bring photos.
Il pleut, donc [commence|commencez] à ranger. | It's raining, so start packing.
[N'oublie|N'oubliez] pas, [bois|buvez] de l'eau. | Remember, drink water.
Des années plus tard, [regarde|regardez] où j'en suis. | Years later, look where I am.
[M'en parle|M'en parlez] pas.
Mais [toi tu restes|vous, vous restez] là.
[Laisse|Laissez] tomber.
[File|Filez] ! | Scram!
[Dégage|Dégagez] ! | Beat it!
[Sors|Sortez] d'ici. | Out.
"""
# Every word about the addressee changes, not only the first.
TO_A_WOMAN = """
Tu es [le directeur adjoint|la directrice adjointe].
Tu es [mon favori|ma favorite].
Tu es [mon protégé|ma protégée].
Tu es [un vrai champion|une vraie championne].
Tu es [le plus beau|la plus belle].
Tu es [le bienvenu|la bienvenue].
Sois [le bienvenu|la bienvenue].
Tu es [blessé|blessée], [mon chéri|ma chérie] ?
Tu es [prêt|prête], [mon grand|ma grande] ?
Viens, [mon petit|ma petite].
Tu es [fou|folle], [mon pauvre|ma pauvre].
Tu as tort, [idiot|idiote].
[Petit menteur|Petite menteuse], tu le savais.
Tu parles comme [un idiot|une idiote].
Tu es [seul|seule]. [Fatigué|Fatiguée]. [Perdu|Perdue].
Tu es [beau|belle], [intelligent|intelligente], [fort|forte].
Tu es [un ami|une amie] qui est toujours [prêt|prête].
Tu es [celui|celle] qui est [parti|partie].
C'est toi [le meilleur|la meilleure].
C'est toi, [le nouveau|la nouvelle] ?
Tu as l'air [fatigué|fatiguée].
Tu n'es qu'[un menteur|une menteuse].
Te voilà [prévenu|prévenue].
Que tu es [beau|belle] !
Tu ferais [un bon avocat|une bonne avocate].
Tu es [mon ami|mon amie] et [mon associé|mon associée].
Toi [vivant|vivante] !
Tiens-toi [droit|droite].
Tu es [né|née] [menteur|menteuse].
Tu as été [élu|élue] [président|présidente].
Je te veux [vivant|vivante].
Tu es [un sale petit con|une sale petite conne].
Tu n'es pas [le premier|la première].
Tu es [un bon à rien|une bonne à rien].
Tu restes [mon préféré|ma préférée].
"""
# And so does every word about the speaker.
FROM_A_WOMAN = """
Tu m'as ramené un peu de pain.
J'étais [seul|seule]. [Fatigué|Fatiguée]. [Effrayé|Effrayée].
J'étais [seul|seule], [fatigué|fatiguée].
Je suis [resté|restée] là comme [un idiot|une idiote].
J'ai attendu comme [un con|une conne].
Je suis [un étudiant|une étudiante] qui est [venu|venue] de loin.
Je suis [rentré|rentrée] à pied, [tout seul|toute seule].
Je suis [resté|restée] là, [assis|assise].
C'est moi [le patron|la patronne].
Je me sens [vieux|vieille] et [fatigué|fatiguée].
Je me suis [réveillé|réveillée] [trempé|trempée].
Je suis [son préféré|sa préférée].
Je suis [prêt|prête]. Parfait.
Je suis [fatigué|fatiguée]. Compris ?
Elle a dit : je suis prêt.
Il a expliqué : je suis prêt.
Je suis [allé|allée] au marché et [revenu|revenue] tard.
"""
ONE_FRIEND = Tags(addressee_number="singular", formality="informal")
CASES = {
    GROUPS: ONE_FRIEND,
    TO_ONE: ONE_FRIEND,
    TO_FORMAL: Tags(formality="formal"),
    TO_A_WOMAN: Tags(None, "female", "singular", "informal"),
    FROM_A_WOMAN: Tags("female"),
}


@pytest.mark.parametrize(
    ("case", "tags"), [(case, tags) for block, tags in CASES.items() for case in block.strip().splitlines()]
)
def test_a_line_comes_to_agree_and_then_stays(french, case, tags):
    pair, _, source = case.partition(" | ")
    before, after = sides(pair)
    assert versions(french, before, tags, source)[0] == after
    assert french.rewrite(after, tags, source) == []
