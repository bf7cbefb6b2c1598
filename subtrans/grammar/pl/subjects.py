"""Which clauses have the speaker, "we" or the addressee as their subject."""

from dataclasses import replace

from subtrans.english import English
from subtrans.english.words import AUXILIARIES
from subtrans.grammar.pl.clauses import detached_ending, is_listed
from subtrans.grammar.pl.conjunctions import COORDINATORS, QUESTION_WORDS, SUBORDINATORS
from subtrans.grammar.pl.government import BEFALLING, EXPERIENCES
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import Reading
from subtrans.grammar.pl.people import Subject, number_of, number_tag
from subtrans.grammar.pl.phrases import nouns, opens_call, preposition_before
from subtrans.grammar.pl.title_subjects import agrees_with_verb
from subtrans.grammar.pl.titles import Title
from subtrans.grammar.places import Person, Role
from subtrans.support.word_sets import word_set

_PRONOUNS = word_set("ja my ty wy")
_THIRD_PERSONS = word_set("on ona ono oni one ktoś kto nikt każdy wszyscy")
_THIRD_PARTIES = word_set("he she it they there who this")
_CONDITIONS = ("żeby", "aby", "by", "gdyby", "oby")
_IMPERSONAL = word_set("po dobrze lepiej gorzej źle można trzeba")
_LOOKBACK = 3


def find_subjects(clauses: list[Clause], titles: list[Title], source: English) -> list[Subject]:
    nominatives = {t.word.clause: t for t in titles if t.case == "nom" and not _is_compared(t.word)}
    subjects: dict[Clause, Subject] = {}
    for clause in clauses:
        if subject := _own(clause, nominatives.get(clause)) or _shared(clause, subjects) or _implied(clause, source):
            subjects[clause] = subject
    subjects |= {clause: fronted for clause in clauses if (fronted := _fronted(clause, subjects))}
    understood = [
        subject for clause in clauses if clause not in subjects and (subject := _understood(clause, subjects))
    ]
    spoken_to = sum(subject.role == "addressee" for subject in subjects.values())
    spoken_to += _idle_yous(source) if understood else 0
    spoken_to += sum(title.case != "nom" and not title.owns for title in titles)
    if understood and not source.says(*_THIRD_PARTIES) and source.count("you") >= spoken_to + len(understood):
        return [*subjects.values(), *understood]
    return list(subjects.values())


def _idle_yous(source: English) -> int:
    """How many "you"s need no verb of their own in Polish: "don't you?", "you'd better"."""
    return sum(
        (source.words[at + 1 : at + 2] == ["?"] and (source[at - 1] in AUXILIARIES or source[at - 1] == "n't"))
        or source[at + 2] == "better"
        for at in source.indexes("you")
    )


def _is_compared(title: Word) -> bool:
    """Whether a title only ends a comparison: *lepiej niż pan* ("better than you")."""
    verb = title.clause.verb
    if verb is None:
        return spelling(title.previous) == "niż"
    is_last = spelling(title.previous) == "co" and title.next is None
    return verb.index < title.index and (is_last or spelling(title.previous) in ("niż", "jak"))


def has_own_subject(clause: Clause) -> bool:
    """Whether some noun or pronoun could be the subject of a third-person verb."""
    verb = clause.verb
    for word in clause.words:
        if word.lower in _THIRD_PERSONS:
            return True
        if word.as_verb or preposition_before(word):
            continue
        leads = verb is not None and word.index < verb.index
        if word.is_name and (leads or word.has("nom")):
            return True
        if any(noun.has("nom") and (leads or not noun.has("acc")) for noun in nouns(word)) and not word.has(
            "adjective"
        ):
            return True
    return False


def _own(clause: Clause, title: Title | None) -> Subject | None:
    verb = clause.verb
    if title and (verb is None or agrees_with_verb(title.person, verb) or title.word.lower == "państwo"):
        return Subject(clause, "addressee", title.person, title.word)
    pronouns = [word for word in clause.words if word.lower in _PRONOUNS]
    for word in clause.words:
        if (ending := detached_ending(word)) and (ending[0].endswith("by") or (verb and verb.has("praet", "ter"))):
            return replace(_personal(clause, ending[1], pronouns), host=word)
    if verb and verb.as_verb and not verb.has("ter"):
        return _personal(clause, verb.as_verb, pronouns)
    pronouns = [word for word in pronouns if spelling(word.previous) not in ("niż", "jak") and not opens_call(word)]
    if verb is None and len(pronouns) == 1 and (reading := pronouns[0].reading("ppron12")):
        return _personal(clause, reading, pronouns)
    return None


def _personal(clause: Clause, reading: Reading, pronouns: list[Word]) -> Subject:
    person, number = reading.pick("pri", "sec"), reading.pick("sg", "pl")
    pronoun = next((word for word in pronouns if word.has(person, number)), None)
    role: Role = "addressee" if person == "sec" else "speaker" if number == "sg" else "we"
    return Subject(clause, role, Person(None, number_of(reading), "informal" if person == "sec" else None), pronoun)


def _shared(clause: Clause, subjects: dict[Clause, Subject]) -> Subject | None:
    """The subject that a clause takes from an earlier one: *wstałbym i wyszedł* ("I would get up and leave")."""
    first = clause.words[0].lower
    previous = clause.before or clause.resumes
    if first in SUBORDINATORS or first in QUESTION_WORDS or previous is None:
        return None
    if clause.verb is None:
        earlier = subjects.get(previous)
        return (
            Subject(clause, earlier.role, earlier.person, origin=earlier.origin or earlier.clause) if earlier else None
        )
    before = None if has_own_subject(clause) else clause.before
    for distance in range(_LOOKBACK):
        if before is None:
            break
        earlier = subjects.get(before)
        if earlier and _goes_on(earlier, clause, adjacent=distance == 0):
            return Subject(clause, earlier.role, earlier.person, origin=earlier.origin or earlier.clause)
        before = before.before
    return None


def _goes_on(earlier: Subject, clause: Clause, adjacent: bool) -> bool:
    verb, earlier_verb = clause.verb, earlier.clause.verb
    assert verb is not None
    waiting = earlier_verb is None and not earlier.shares
    if earlier.person.is_formal:
        if any(word.lower in ("panią", "panu") for word in clause.words):  # "you" is this verb's object
            return False
        return (waiting or (adjacent and _is_next_deed(earlier, verb))) and agrees_with_verb(earlier.person, verb)
    if not verb.has("praet", "ter", number_tag(earlier.person)) or verb.has("sg", "n"):
        return False
    if waiting:
        return earlier.host is not None
    if earlier_verb and earlier_verb.has("cond"):
        return adjacent and is_listed(clause) and earlier_verb.has("m1") == verb.has("m1")
    participles = [word for word in earlier.clause.words if word.as_verb and word.has("praet", "ter")]
    if earlier.host and not earlier.host.lower.startswith(_CONDITIONS) and clause.words[0].lower not in COORDINATORS:
        return False
    return adjacent and any(word.has("m1") == verb.has("m1") for word in participles)


def _is_next_deed(earlier: Subject, verb: Word) -> bool:
    """Whether a third-person verb continues the actions of a formal "you": "you came in, sat down and waited".

    After only a comma it may be about someone else, as in *wie pan, kłamie* ("you know, he lies").
    """
    first = (earlier.origin or earlier.clause).words
    if earlier.clause.verb is None or (verb.is_form_of(word_set("być")) and spelling(verb.next) in _IMPERSONAL):
        return False
    if verb.is_form_of(BEFALLING) and {"to", "mnie"} <= {word.lower for word in verb.clause.words}:
        return False
    is_story = verb.has("praet") and earlier.clause.verb.has("praet", "perf")
    takes_commas = is_story or any(word.lower == "niech" for word in first)
    return is_listed(verb.clause) if takes_commas else verb.clause.words[0].lower in COORDINATORS


def _fronted(clause: Clause, subjects: dict[Clause, Subject]) -> Subject | None:
    """A description before its subject: *Zmęczona, zasnęłam* ("Tired, I fell asleep"), or one after *jako* ("as")."""
    main, first = subjects.get(clause.after) if clause.after else None, clause.words[0]
    if main is None or main.clause.verb is None or clause.verb or clause.before or clause in subjects:
        return None
    verb = main.clause.verb
    participle = None if first.has("noun") else first.reading("ppas", "nom", number_tag(main.person))
    is_own = participle is not None and verb.has("gendered") and verb.has("m1") == participle.has("m1")
    is_role = first.lower == "jako" and not verb.has("impt")
    return Subject(clause, main.role, main.person, origin=main.clause) if is_own or is_role else None


def _implied(clause: Clause, source: English) -> Subject | None:
    """A line of one adjective takes the subject of its English: *Gotowa?* for "Are you ready?"."""
    word = clause.words[-1]
    if clause.verb or clause.before or clause.after or clause.sentence or len(clause.words) > 1:
        return None
    reading = word.reading("adjective", "nom", "sg") or word.reading("adjective", "nom", "pl")
    if reading is None or word.has("n") or word.has("adv") or source.describes_only is None:
        return None
    return Subject(clause, source.describes_only, Person(number=number_of(reading)))


def _understood(clause: Clause, subjects: dict[Clause, Subject]) -> Subject | None:
    """A verb that may have left out a second *pan*: *Wie pan, co robi?* ("Do you know what you are doing?").

    It may as well mean "what he is doing", so only the English can confirm it.
    """
    earlier = subjects.get(clause.before) if clause.before else None
    if earlier is None or not earlier.person.is_formal or not agrees_with_verb(earlier.person, clause.verb):
        return None
    if clause.verb and (clause.verb.is_form_of(EXPERIENCES) or " ".join(w.lower for w in clause.words[:2]) == "nie ma"):
        return None
    if has_own_subject(clause) or any(word.lower == "to" or word.lower.endswith("by") for word in clause.words):
        return None
    return Subject(clause, "addressee", earlier.person, origin=clause)
