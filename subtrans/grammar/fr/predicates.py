"""From a verb to the words that agree with its subject or with its object pronoun."""

from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass

from subtrans.english import English
from subtrans.grammar.fr import inflection, verbs
from subtrans.grammar.fr.clauses import PERSONS, Clause, first_clitic, skip_clitics
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.lexicon import DETERMINERS, NUMBERS, PREPOSITIONS, word_list
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.phrases import ALL, Phrase, adjective_phrase, noun_phrase
from subtrans.support.word_sets import word_set

_COPULAS = word_set("être devenir redevenir rester demeurer sembler paraître")
# Verbs that take only some adjectives: *tomber amoureux* ("fall in love"), *rentrer seul* ("go home alone").
_WITH_STATE = word_set(
    "tomber naître mourir vivre finir rentrer revenir partir repartir arriver venir dormir aller réveiller coucher"
)
_STATES = ("seul", "amoureu", "malade", "nu", "heureu", "vivant", "ivre", "fatigu", "épuis", "tout", "tremp", "bless")
# Verbs whose object may have an adjective: *ça me rend fou* ("it drives me mad").
_DESCRIBING = word_set(
    "rendre sentir trouver retrouver croire laisser tenir garder montrer savoir voir estimer juger vouloir"
)
_WITH_ROLE = word_set("travailler bosser débuter servir")
_CONDITIONS = word_set("retard colère forme vie sécurité danger sueur")
_CALLING = {"pour": "prendre", "de": "traiter", "d'": "traiter", "comme": "considérer"}
# Verbs and nouns whose subject is also that of the infinitive after them.
_CONTROLLING = word_set(
    """aller vouloir pouvoir devoir savoir aimer adorer détester préférer espérer penser croire compter souhaiter
    désirer oser sembler paraître prétendre faillir essayer tenter arrêter cesser continuer commencer finir venir
    risquer mériter refuser accepter décider choisir rêver regretter éviter apprendre réussir chercher tenir jurer"""
)
_FEELINGS = word_set("besoin envie peur hâte honte marre tort raison impression droit chance intention habitude air")
_INDIRECT = word_set(
    """dire demander permettre promettre jurer parler plaire mentir sourire nuire écrire téléphoner imaginer faire
    laisser rappeler acheter offrir donner reprocher ressembler succéder suffire vouloir envoyer répéter figurer"""
)
_ALSO_INDIRECT = word_set(
    "laisser envoyer amener ramener trouver payer voler jeter présenter prendre choisir rendre mettre servir garder"
)
_TIMES = word_set("matin soir nuit fois jour jours semaine année mois après moment instant heure heures temps été")
_OBJECTS = DETERMINERS | NUMBERS | word_set("ça cela ceci compte quelqu' tout rien peur mal")
_MAX_VERBS = 6


@dataclass(frozen=True, slots=True)
class Predicates:
    """Finds what agrees in one line."""

    line: Line
    people: Mapping[str, Paradigm]
    source: English

    def of_subject(self, clause: Clause) -> Iterator[Phrase]:
        """The phrases that agree with a clause's subject: *je suis prêt* ("I am ready")."""
        line, verb = self.line, clause.verb
        lemmas = verbs.infinitives(line[verb])
        if line[verb] == "suis":
            follows = clause.imperative or clause.person == "tu" or line[verb - 1] in ("la", "les", "te", "vous")
            follows |= line[verb + 1] in DETERMINERS and self.source.says("follow", "follows", "following", "followed")
            lemmas = set() if follows else {"être"}
        yield from self.after_verb(verb, lemmas, clause.person, self._is_reflexive(verb, clause.person, clause))

    def after_verb(self, verb: int, lemmas: set[str], person: str, reflexive: bool, depth: int = 0) -> Iterator[Phrase]:
        line = self.line
        index = self._past_enclitics(verb)
        if depth > _MAX_VERBS:
            return
        index = yield from self._floated(self._past_aside(index), verb, person)
        if "avoir" in lemmas:
            yield from self._after_avoir(index, person, depth)
        elif "être" in lemmas and (forms := inflection.participle(line[index])) and not line.is_name(index):
            yield from self._after_etre(index, forms, verb, person, reflexive, depth)
        elif lemmas & _COPULAS or (reflexive and lemmas & _DESCRIBING):
            index += line[index] in ("que", "qu'") and line[first_clitic(line, verb)] in ("ne", "n'")
            yield from self.complement(index, person, depth, nouns=bool(lemmas & _COPULAS))
        elif line[verb] in ("ferais", "feriez") and line[index] in ("un", "une"):  # "you would make a good lawyer"
            yield from filter(None, [noun_phrase(line, index, self.people)])
        elif lemmas & _WITH_ROLE and line[index] == "comme":
            yield from filter(None, [noun_phrase(line, index + 1, self.people)])
        elif lemmas & _WITH_STATE and line[index].startswith(_STATES):
            yield from self.complement(index, person, depth)
        else:
            yield from self._alone(index, lemmas)
        if lemmas & _CONTROLLING or line[index] == "sans":
            yield from self.infinitive(index, person, depth)

    def infinitive(self, index: int, person: str, depth: int = 0) -> Iterator[Phrase]:
        """The phrases that agree through an infinitive: *je veux être prêt* ("I want to be ready")."""
        line = self.line
        index = line.skip_adverbs(index + (line[index] in ("de", "d'", "à", "pour", "sans")))
        verb = skip_clitics(line, line.skip_adverbs(index + (line[index] == "ne")))
        if verbs.is_infinitive(line[verb]):
            yield from self.after_verb(verb, {line[verb]}, person, self._is_reflexive(verb, person), depth + 1)

    def of_object(self, pronoun: int) -> Iterator[Phrase]:
        """The phrases that agree with an object pronoun, which only a direct one has: *il m'a vue* ("he saw me")."""
        line = self.line
        verb = pronoun - 1 if line.joined(pronoun) else pronoun + 1 + (line[pronoun + 1] in ("en", "y", "lui", "leur"))
        index = line.skip_adverbs(self._past_enclitics(verb))
        if line[verb].startswith(("a", "o", "e")) and "avoir" in verbs.infinitives(line[verb]):
            index = yield from self._floated(index, verb, PERSONS.get(line[pronoun], "ils"), of_object=True)
            yield from self._object_participles(pronoun, index)
        else:
            yield from self._description(verb, index)

    def _object_participles(self, pronoun: int, index: int) -> Iterator[Phrase]:
        """The participles that agree with an object before them: *ils t'ont trouvée* ("they found you")."""
        line = self.line
        for _ in range(_MAX_VERBS):
            forms = inflection.participle(line[index])
            lemma = verbs.participle_of(forms.masculine) if forms else None
            if not (forms and lemma and self._is_direct(pronoun, index, lemma)):
                return
            yield Phrase({index: forms})
            yield from self._description(index, line.skip_adverbs(index + 1))
            if line[index + 1] not in ("et", "ou", "puis"):
                return
            index += 2

    def _description(self, verb: int, index: int) -> Iterator[Phrase]:
        """What a verb says that its object is: *te rendre folle* ("to drive you mad")."""
        line = self.line
        calls = _CALLING.get(line[index])
        phrase = noun_phrase(line, index + 1, self.people) if calls else adjective_phrase(line, index)
        if not phrase:
            return
        forms = inflection.participle(line[verb])
        lemmas = verbs.infinitives(forms.masculine if forms else line[verb]) or {line[verb]}
        if lemmas & ({calls} if calls else _DESCRIBING | {"voilà", "voici"}):
            yield phrase

    def _past_enclitics(self, verb: int) -> int:
        return next(index for index in range(verb + 1, verb + 6) if not self.line.joined(index) or index == verb + 5)

    def _past_aside(self, index: int) -> int:
        """Skip an adverb between commas: *je suis, bien sûr, surpris* ("I am, of course, surprised")."""
        line = self.line
        end = line.skip_adverbs(index + 1) + (line[index + 1] == "hélas")
        return end + 1 if line[index] == line[end] == "," and end > index + 1 else index

    def _is_reflexive(self, verb: int, person: str, clause: Clause | None = None) -> bool:
        line = self.line
        places = [*range(first_clitic(line, verb), verb), *range(verb + 1, self._past_enclitics(verb))]
        pronouns = [line[index] for index in places if not clause or index != clause.subject]
        return any(PERSONS.get(pronoun) == person or pronoun in ("se", "s'") for pronoun in pronouns)

    def _floated(self, index: int, verb: int, person: str, of_object: bool = False) -> Generator[Phrase, None, int]:
        """Yields the *tous* of *nous sommes tous là* ("we are all here"). Returns the index after it and adverbs."""
        line = self.line
        index = line.skip_adverbs(index)
        if line[index] not in ("tous", "toutes") or person in ("je", "tu", "il", "elle"):
            return index
        counted = line[index + 1] == "les" and line[index + 2] in NUMBERS
        after = index + 1 + 2 * counted + (line[index + 1] in NUMBERS)
        objects = {line[place] for place in range(first_clitic(line, verb), verb)} - {person, "ne", "n'", "se", "s'"}
        if line[after] in DETERMINERS | _TIMES | {"ceux", "celles", "sortes", "seules"} or (objects and not of_object):
            return index
        yield Phrase({index: ALL}, counts=True)
        return line.skip_adverbs(after)

    def _after_avoir(self, index: int, person: str, depth: int) -> Iterator[Phrase]:
        line = self.line
        noun = index + (line[index] in ("l'", "le", "la"))
        if line.reads(index, "l'", "air"):
            yield from self.complement(line.skip_adverbs(index + 2), person, depth)
        if line[noun] in _FEELINGS:
            yield from self.infinitive(noun + 1, person, depth)
        elif lemma := verbs.participle_of(line[index]):
            yield from self.after_verb(index, {lemma}, person, False, depth + 1)

    def _after_etre(
        self, index: int, forms: Paradigm, verb: int, person: str, reflexive: bool, depth: int
    ) -> Iterator[Phrase]:
        """A participle after *être* ("be") agrees with the subject, unless a reflexive pronoun is its indirect object.

        So it does in *je me suis levée* ("I got up"), and not in *je me suis lavé les mains* ("I washed my hands").
        """
        lemma = verbs.participle_of(forms.masculine) or ""
        if not reflexive:
            yield from self.complement(index, person, depth, nouns=True)
        elif lemma in _INDIRECT or self._has_object(index) or self._has_fronted_object(verb):
            return
        else:
            yield Phrase({index: forms}, counts=lemma in word_list("reciprocal_verbs"))
        if reflexive or lemma in _COPULAS | _WITH_STATE:
            yield from self.after_verb(index, {lemma}, person, reflexive, depth + 1)

    def complement(self, index: int, person: str, depth: int = 0, nouns: bool = False) -> Iterator[Phrase]:
        """An adjective or noun phrase, and any infinitive after it: *content d'être venu* ("glad to have come")."""
        line = self.line
        if line.reads(index, "en", "train"):
            yield from self.infinitive(index + 2, person, depth)
        if line[index] == "en" and line[index + 1] in _CONDITIONS and line[index + 2] == "et":
            index = line.skip_adverbs(index + 3)
        index = line.skip_adverbs(index + 1) if line[index] == "ni" else index
        phrase = (noun_phrase(line, index, self.people) if nouns else None) or adjective_phrase(line, index)
        if phrase:
            yield phrase
            yield from self.infinitive(max(phrase.words) + 1, person, depth)

    def _alone(self, index: int, lemmas: set[str]) -> Iterator[Phrase]:
        """*Tout seul* ("all alone") after an intransitive verb. After a transitive one it may describe the object."""
        line = self.line
        index += line[index] in ("ça", "cela")
        is_alone = line[index + (line[index] in ("tout", "toute", "toutes"))].removesuffix("s") in ("seul", "seule")
        if is_alone and not lemmas & (_DESCRIBING | word_list("transitive_verbs")):
            yield from filter(None, [adjective_phrase(line, index)])

    def _is_direct(self, pronoun: int, participle: int, lemma: str) -> bool:
        line = self.line
        if line[pronoun] in ("l'", "les"):
            return lemma != "être" and not verbs.is_infinitive(line[skip_clitics(line, participle + 1)])
        if lemma not in word_list("transitive_verbs") or self._has_object(participle):
            return False
        if lemma == "rendre":
            return adjective_phrase(line, line.skip_adverbs(participle + 1)) is not None
        asks_object = {"que", "qu'", "combien", "quel", "quelle", "quels", "quelles"} & set(line.before(pronoun)[-5:])
        return not (
            lemma in _ALSO_INDIRECT and (asks_object or line[pronoun + 1] == "en" or line[participle + 1] == "de")
        )

    def _has_object(self, participle: int) -> bool:
        """Whether an object or an infinitive follows, so that the pronoun before is not the direct object."""
        line = self.line
        index = participle + 1
        if line[index] in ("tout", "toute", "toutes", "tous") and line[index + 1] != "ça":
            return line[index + 1] in DETERMINERS and line[index + 2] not in _TIMES
        if line[index] in _OBJECTS or line[index].isdigit() or line.is_name(index):
            is_time = not _TIMES.isdisjoint((line[index + 1], line[index + 2]))
            return not is_time and not (line.reads(index, "un", "peu") and line[index + 2] not in ("de", "d'"))
        return line[index] not in PREPOSITIONS and verbs.is_infinitive(line[skip_clitics(line, index)])

    def _has_fronted_object(self, verb: int) -> bool:
        """Whether the direct object precedes the verb: *la jambe que je me suis cassée* ("the leg that I broke")."""
        line = self.line
        before = line.before(verb)[-7:]
        if line[verb - 1] in ("le", "la", "les", "l'") or "que" not in before:
            return line[verb - 1] in ("le", "la", "les", "l'")
        antecedent = before[: before.index("que")][-2:]
        return not DETERMINERS.isdisjoint(antecedent) and _TIMES.isdisjoint(antecedent) and "est" not in antecedent
