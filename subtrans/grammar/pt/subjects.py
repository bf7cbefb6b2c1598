"""Who a verb without a subject is about: from the English, from the clause before, or because it is an order."""

from collections import defaultdict, deque
from dataclasses import replace

from subtrans.english import English
from subtrans.english.clauses import Subject
from subtrans.grammar.conjugation import Reading
from subtrans.grammar.places import Role
from subtrans.grammar.pt import idioms
from subtrans.grammar.pt.address import Address
from subtrans.grammar.pt.clauses import Clause, Open
from subtrans.grammar.pt.lexicon import COORDINATORS, VERBS
from subtrans.grammar.pt.line import Line
from subtrans.grammar.pt.nominals import Kind, Nominals, may_be_asked
from subtrans.grammar.pt.verbs import ELE, ELES, EU, FUTURE_SUBJUNCTIVE, SUBJUNCTIVE, TU, non_finite, readings_at

_CAST = ("speaker", "we", "addressee")
_THE_ONE = ("único", "aquele", "primeiro", "último")
_PERSONS = {"i": (EU,), "you": (TU, ELE, ELES), "he": (ELE,), "it": (ELE,), "they": (ELES,), "who": (ELE, ELES)}
_PEOPLE: dict[str, Role] = {"i": "speaker", "you": "addressee", "it": "thing", "they": "thing"}


class Subjects:
    """Gives the verbs that have no subject, in order, the English subjects that nothing else accounts for."""

    def __init__(self, line: Line, source: English, nominals: Nominals) -> None:
        self._line = line
        self._source = source
        self._nominals = nominals
        self._spare: dict[str, deque[Subject]] = defaultdict(deque)

    def settle(self, verbs: list[Clause | Open], addresses: dict[int, Address]) -> list[Clause]:
        settled = [verb for verb in verbs if isinstance(verb, Clause)]
        if len(settled) == len(verbs):
            return settled
        for subject in self._source.subjects:
            self._spare[subject.pronoun].append(subject)
        accounted = [verb.english for verb in settled]
        weak = ("te",) if self._source.says("him", "her", "them") else ("te", "lhe", "lhes")
        objects = len(addresses) + sum(word in weak for word in self._line.words) - accounted.count("you")
        # An English subject may be an object here: "You were robbed" is *Roubaram você* ("They robbed you").
        accounted += ["you"] * (objects - self._source.count("you") + len(self._spare["you"]))
        for pronoun in accounted:
            self._take("it" if pronoun == "he" and not self._spare["he"] else pronoun)
        clauses: list[Clause] = []
        for verb in verbs:
            if clause := verb if isinstance(verb, Clause) else self._settle(verb, clauses[-1] if clauses else None):
                clauses.append(clause)
        return clauses

    def _take(self, pronoun: str) -> None:
        if self._spare[pronoun]:
            self._spare[pronoun].popleft()

    def _settle(self, verb: Open, last: Clause | None) -> Clause | None:
        if idioms.is_impersonal(self._line, verb.verb, verb.readings[0]):
            self._take("it")
            return None
        return (
            self._relative(verb, last)
            or self._coordinated(verb, last)
            or self._order(verb)
            or self._order_with_pronoun(verb)
            or (self._from_english(verb) if self._source else self._from_context(verb, last))
            or (None if self._goes_on_with_statement(verb, last) else self._colloquial_order(verb))
            or Clause(verb.verb, verb.readings[0], "other")
        )

    def _relative(self, verb: Open, last: Clause | None) -> Clause | None:
        """*Sou a única que está pronta* ("I'm the only one who is ready"): *que* stands for the subject of *ser*."""
        line = self._line
        if last is None or last.role not in _CAST or last.reading.infinitive != "ser" or line[verb.opener] != "que":
            return None
        words = [self._nominals.listed(line[index]) for index in range(line.skip(last.verb + 1), verb.opener)]
        head = words[-1] if words and all(words) else None
        if head is None or any(word and word.kind in (Kind.FIXED, Kind.STATED) for word in words):
            return None
        reading = verb.reading(ELES if head.number == "plural" else ELE)
        if reading is None or not (head.kind is Kind.NOUN or head.masculine in _THE_ONE):
            return None
        if any(subject.pronoun == "who" for subject, _ in self._candidates(verb)):
            self._take("who")
        elif self._source or reading.infinitive not in VERBS["copula"]:
            return None  # the verb may have a subject of its own: o único que amava, "the only one I loved"
        return Clause(verb.verb, reading, last.role)

    def _coordinated(self, verb: Open, last: Clause | None) -> Clause | None:
        """A verb joined to one of the same form shares its subject: *sente-se e escute* ("sit down and listen")."""
        line = self._line
        if last is None or line[verb.opener] not in COORDINATORS | {","} or any(self._candidates(verb)):
            return None
        subjunctive = last.reading.tense == SUBJUNCTIVE
        same = (r for r in verb.readings if r.person == last.reading.person and (r.tense == SUBJUNCTIVE) == subjunctive)
        reading = next(same, None)
        if reading is None or not self._is_about_person(verb, reading):
            return None
        if line[verb.opener] == ",":
            echoes = line[verb.verb] == line[last.verb] or line[verb.verb - 1] == line[last.verb - 1] != ","
            echoes |= last.reading.infinitive not in VERBS["copula"] and self._list_goes_on(verb.verb, reading)
            doubtful = reading.tense == "present" and not echoes and (self._source.may_order or not self._source)
            if last.role not in _CAST or reading.tense != last.reading.tense or doubtful:
                return None
        if subjunctive and last.role == "other" and "que" not in line.words[max(last.verb - 5, 0) : last.verb]:
            return None
        return replace(last, verb=verb.verb, reading=reading)

    def _list_goes_on(self, verb: int, reading: Reading) -> bool:
        """Whether a verb of the same form follows "and", as in "you come, eat and don't pay"."""
        line = self._line
        end = next((i for i in range(verb + 1, verb + 8) if line[i] == "e" or line.is_break(i)), verb)
        later = readings_at(line, line.skip(end + 1, clitics=True)) if line[end] == "e" else ()
        return any((other.tense, other.person) == (reading.tense, reading.person) for other in later)

    def _opens_sentence(self, verb: Open) -> bool:
        line, opener = self._line, verb.opener
        if line[opener] in ("e", "ou") and not line.is_break(opener - 1):
            return self._source.may_order
        return line.is_break(opener) or line[opener] in COORDINATORS or line[opener] == "vez"

    def _order(self, verb: Open) -> Clause | None:
        """An imperative, which is a subjunctive with no main clause: *venha comigo* ("come with me")."""
        reading = next((r for r in verb.readings if r.tense == SUBJUNCTIVE and r.person in (TU, ELE, ELES)), None)
        if reading is None or not self._opens_sentence(verb):
            return None
        if reading.person == TU and self._line[self._line.skip(verb.opener + 1, clitics=True) - 1] not in ("não", "te"):
            return None
        if reading != verb.readings[0] and verb.readings[0].tense != SUBJUNCTIVE:
            is_sent = reading.infinitive == "ir" and self._source[0] == "go" and verb.opener < 0  # vão: "go", "you go"
            is_order = is_sent or (bool(self._source.orders) and not any(self._candidates(verb)))
        elif idioms.may_be_noun(self._line, verb.verb):
            is_order = self._source.may_order and (bool(self._source.orders) or self._line[verb.verb + 1] == "!")
        else:
            is_order = self._source.may_order or all(s.pronoun in ("i", "you", "it") for s, _ in self._candidates(verb))
        return Clause(verb.verb, reading, "addressee", is_order=True) if is_order else None

    def _order_with_pronoun(self, verb: Open) -> Clause | None:
        """An informal imperative before *-me*, which is no statement of the English "you": *diz-me* ("tell me")."""
        has_pronoun = verb.verb + 1 in self._line.enclitics and self._line[verb.verb + 1] == "me"
        return self._colloquial_order(verb) if has_pronoun and self._source[0] in self._source.orders else None

    def _goes_on_with_statement(self, verb: Open, last: Clause | None) -> bool:
        """Whether a verb is joined to something other than an order: *o motor liga e desliga* ("starts and stops")."""
        line, opener = self._line, verb.opener
        is_joined = line[opener] == "/" or (line[opener] in ("e", "ou") and not line.is_break(opener - 1))
        start = next((at for at in range(opener, -1, -1) if line.ends_sentence(at - 1)), 0)
        return is_joined and not (last and last.is_order and last.verb >= start)

    def _colloquial_order(self, verb: Open) -> Clause | None:
        """The informal imperative, which looks like a statement: *olha isso* is "look at it" or "he looks at it"."""
        reading = next((r for r in verb.readings if r.tense == "present" and r.person == ELE), None)
        if reading is None or not self._opens_sentence(verb) or self._line[verb.verb + 1] == ":":
            return None
        if idioms.is_colloquial_order(self._line, verb.verb, reading, self._source):
            return Clause(verb.verb, reading, "addressee", is_order=True)
        return None

    def _candidates(self, verb: Open) -> list[tuple[Subject, Reading]]:
        """The next English subject of each kind that the verb's form allows."""
        found = []
        for pronoun, persons in _PERSONS.items():
            if self._spare[pronoun] and (reading := verb.reading(*persons)):
                subject = self._spare[pronoun][0]
                if self._fits(subject, verb, reading):
                    found.append((subject, reading))
        return found

    def _fits(self, subject: Subject, verb: Open, reading: Reading) -> bool:
        if subject.pronoun == "who":
            return self._line[verb.opener] == "que"
        if subject.pronoun == "it":
            return reading.infinitive not in VERBS["personal"]
        if subject.pronoun == "you" and self._has_you_as_object(verb, reading):
            return False
        if subject.pronoun == "you" and subject.is_passive and self._is_done_by_someone(verb, reading):
            return False
        if reading.infinitive in ("ser", "estar", "parecer") and subject.pronoun in ("i", "you"):
            return subject.is_described or (reading.infinitive == "estar" and self._is_about_person(verb, reading))
        return True

    def _has_you_as_object(self, verb: Open, reading: Reading) -> bool:
        """Only a verb for *tu* has *te* ("you") as its reflexive, so *te disse* is "I told you" or "he told you"."""
        pronoun = self._line[verb.verb - 1]
        is_you = pronoun == "te" or (pronoun in ("lhe", "lhes") and self._source.objects == {"you"})
        return is_you and reading.person != TU

    def _is_done_by_someone(self, verb: Open, reading: Reading) -> bool:
        """Whether an impersonal plural translates an English passive: *contaram* ("they told") for "you were told"."""
        line = self._line
        main = non_finite(line, line.skip(line.after(verb.verb), clitics=True)) or reading
        stative = {reading.infinitive, main.infinitive} & (VERBS["copula"] | {"nascer", "ter", "dever", "receber"})
        return reading.person == ELES and not stative and "se" not in (line[verb.verb - 1], line[verb.verb + 1])

    def _from_english(self, verb: Open) -> Clause | None:
        """The first unused English subject that fits the verb. Subjects come in the same order in both languages."""
        candidates = self._candidates(verb)
        if (reading := verb.reading(ELE, ELES)) and self._is_unspoken_you(verb, reading):
            return Clause(verb.verb, reading, "addressee")
        if not candidates:
            return self._from_context(verb, None) if verb.readings[0].person == TU or self._offers(verb) else None
        subject, reading = min(candidates, key=lambda candidate: candidate[0].position)
        self._take(subject.pronoun)
        return Clause(verb.verb, reading, _PEOPLE.get(subject.pronoun, "other"), subject.pronoun)

    def _offers(self, verb: Open) -> bool:
        """True of *Quer que eu ajude?* ("Want me to help?"), unless the English has a third person."""
        asks = self._line.words[verb.verb : verb.verb + 3] in (["quer", "que", "eu"], ["querem", "que", "eu"])
        return asks and not self._source.says("he", "she", "they", "does")

    def _is_unspoken_you(self, verb: Open, reading: Reading) -> bool:
        """The English leaves its subject out: *Quer café?* for "Want coffee?", *Está pronto?* for "Ready?"."""
        line, source = self._line, self._source
        if line[verb.opener] or self._has_you_as_object(verb, reading):
            return False
        if reading.infinitive == "estar" and line.in_question(verb.verb) and not source[2] and not source.subjects:
            state = self._nominals.listed(line[line.skip(verb.verb + 1)])
            return state is not None and may_be_asked(state) and not source.says("is", "was", "'s")
        return source.drops_you

    def _from_context(self, verb: Open, last: Clause | None) -> Clause | None:
        """The subject as the line alone shows it: by the ending, the clause before, or being a question to "you"."""
        line = self._line
        if (reading := verb.reading(TU)) and idioms.is_surely_tu(line, verb.verb, reading):
            return Clause(verb.verb, reading, "addressee")
        if last and last.role in _CAST and not line.ends_sentence(verb.opener):
            reading = verb.reading(last.reading.person)
            stays = line[verb.opener] == "onde" and last.reading.infinitive == "ficar"  # "stay where you are"
            if reading and (stays or (self._continues(verb, last) and self._is_about_person(verb, reading))):
                return Clause(verb.verb, reading, last.role)
        reading = verb.reading(ELE, ELES)
        if reading and idioms.asks_addressee(line, verb.verb, reading):
            future = reading.tense == FUTURE_SUBJUNCTIVE and (last is None or last.role in _CAST)
            if future or line.ends_sentence(verb.opener):
                return Clause(verb.verb, reading, "addressee")
        return None

    def _continues(self, verb: Open, last: Clause) -> bool:
        """A clause keeps the subject before it, unless it may be a relative one or report on someone else."""
        line = self._line
        if line[verb.opener] == ",":
            answers = last.reading.tense == FUTURE_SUBJUNCTIVE and line[verb.verb + 1] != "ser"
            return answers and verb.readings[0].infinitive in VERBS["personal"] | {"poder", "precisar"}
        if line[verb.opener] != "que":
            return not last.is_order or verb.readings[0].tense == FUTURE_SUBJUNCTIVE
        if line[verb.opener - 1] in ("o", "do", "de", "no", "assim", "tudo"):
            return True
        reports = last.role == "addressee" and not last.is_order and verb.opener - 1 == last.verb
        return reports and verb.readings[0].tense != SUBJUNCTIVE

    def _is_about_person(self, verb: Open, reading: Reading) -> bool:
        """True of *está cansado* ("is tired"), but not of *é verdade* ("it is true")."""
        after = self._line.skip(self._line.after(verb.verb), clitics=True)
        if reading.infinitive not in ("ser", "estar", "parecer", "ficar") or non_finite(self._line, after, ("gerund",)):
            return True
        nominal = self._nominals.listed(self._line[after])
        return self._line[after] == "com" or (nominal is not None and nominal.kind in (Kind.PERSONAL, Kind.NOUN))
