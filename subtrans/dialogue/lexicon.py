"""Closed classes of words that show where a sentence or a line may end. All are in lower case."""

from dataclasses import dataclass

from subtrans.support.word_sets import word_set


@dataclass(frozen=True, slots=True)
class Lexicon:
    """What one language's small words say about the gaps beside them."""

    determiners: frozenset[str] = frozenset()
    prepositions: frozenset[str] = frozenset()
    conjunctions: frozenset[str] = frozenset()
    """Words that open a clause, relative pronouns among them."""
    subjects: frozenset[str] = frozenset()
    before_verb: frozenset[str] = frozenset()
    """Auxiliaries, negations and pronouns that belong with the verb after them."""
    after_verb: frozenset[str] = frozenset()
    """Negations and pronouns that belong with the verb before them."""
    titles: frozenset[str] = frozenset()
    """Abbreviations that never end a sentence."""
    abbreviations: frozenset[str] = frozenset()
    """Abbreviations that may also end one."""

    def leans_forward(self, word: str) -> bool:
        """Whether a phrase is unfinished after this word."""
        return word in self.determiners or word in self.prepositions or word in self.conjunctions or word in self.titles


_TITLES = word_set("mr mrs ms dr prof st sgt lt col gen capt cpt cmdr rev sen rep gov det insp mt vs e.g i.e")

_LEXICONS = {
    "en": Lexicon(
        determiners=word_set("a an the my your our their its every whose"),
        prepositions=word_set("of to with from at for into onto by in between among towards during without than as"),
        conjunctions=word_set("and or but because if although whether unless when while which who where that nor"),
        subjects=word_set(
            "i you he she it we they there i'm i've i'll i'd it's he's she's we're they're you're that's there's"
        ),
        before_verb=word_set("am is are was were has have had will would shall should can could must not"),
        titles=_TITLES,
        abbreviations=word_set("etc jr sr inc ltd co corp ave blvd dept approx vol ft lb lbs oz jan feb aug sept oct"),
    ),
    "pl": Lexicon(
        determiners=word_set("""ten ta te tę tą tej tych mój moja moje moją mojej mojego twój twoja twoje twoją twojej
            twojego swój swoje swoją swojej swojego nasz nasza nasze wasz wasza wasze każdy każda każde bardzo"""),
        prepositions=word_set("""w we z ze o u na do od po za przy przez przed nad pod dla bez ku między wśród według
            podczas około obok wobec oprócz zamiast"""),
        conjunctions=word_set("""i a ale lecz lub albo oraz ani czy że żeby aby by bo ponieważ gdy kiedy jeśli jeżeli
            gdyby choć chociaż więc jak niż gdzie który która które którą którzy którego której którym których co"""),
        subjects=word_set("ja ty on ona ono my wy oni one"),
        before_verb=word_set("nie będę będziesz będzie będziemy będziecie będą niech został została zostało zostali"),
        after_verb=word_set("się mi ci mu go cię ją mnie nam wam im"),
        titles=_TITLES | word_set("p np tzw tj tzn ul al św inż mgr ks płk kpt m.in ds godz"),
        abbreviations=word_set("itd itp r w tys mln zł min ok"),
    ),
    "de": Lexicon(
        determiners=word_set("""der die das den dem des ein eine einen einem einer eines kein keine keinen keinem mein
            meine meinen meinem meiner dein deine deinen deinem deiner seine seinen seinem seiner ihre ihren ihrem
            ihrer unser unsere unseren unserem eure diese dieser dieses diesen diesem jede jeder jeden sehr"""),
        prepositions=word_set("""in im ins an am auf aus bei beim mit nach von vom zu zum zur für durch gegen ohne um
            über unter vor hinter neben zwischen seit wegen trotz"""),
        conjunctions=word_set("""und oder aber sondern denn dass weil wenn ob als wie obwohl während bevor nachdem
            damit bis falls wo was wer warum"""),
        subjects=word_set("ich du er es wir man"),
        before_verb=word_set("nicht"),
        after_verb=word_set("sich mich dich uns euch mir dir ihn ihm"),
        titles=_TITLES | word_set("hr fr nr bzw ca z.b d.h z ggf evtl sog"),
        abbreviations=word_set("usw etc str mio mrd"),
    ),
    "fr": Lexicon(
        determiners=word_set("""le la les un une des du ce cet cette ces mon ma mes ton ta tes son sa ses notre nos
            votre vos leur leurs chaque quelques plusieurs très d'un d'une qu'un qu'une"""),
        prepositions=word_set("""à au aux de en dans sur sous avec sans pour par chez vers entre contre depuis pendant
            avant après parmi selon jusqu'à"""),
        conjunctions=word_set("""et ou mais donc car ni que qui dont où quand lorsque si comme parce puisque puis
            qu'il qu'elle qu'ils qu'elles qu'on s'il lorsqu'il"""),
        subjects=word_set("je tu il elle on nous vous ils elles j'ai c'est c'était j'étais"),
        before_verb=word_set("""ne me te se y lui ai as a avons avez ont avais avait avaient suis es est sommes êtes
            sont étais était étaient été vais vas va"""),
        after_verb=word_set("pas jamais"),
        titles=_TITLES | word_set("m mm mme mlle ste"),
        abbreviations=word_set("etc av bd env"),
    ),
    "pt": Lexicon(
        determiners=word_set("""o a os as um uma uns umas meu minha meus minhas seu sua seus suas teu tua nosso nossa
            nossos nossas este esta esse essa aquele aquela estes estas esses essas cada
            qualquer algum alguma nenhuma tão"""),
        prepositions=word_set("""de do da dos das em no na nos nas num numa ao aos à às por pelo pela pelos pelas para
            pra com sem sobre entre até desde contra durante"""),
        conjunctions=word_set("e ou mas porém nem que porque pois quando se como embora enquanto onde quem então"),
        subjects=word_set("eu tu ele ela nós você vocês eles elas"),
        before_verb=word_set("""não nunca me te lhe vou vai vamos vão estou está estamos estão estava tenho tem tinha
            foi fui é são"""),
        titles=_TITLES | word_set("sr sra srta dra profa av"),
        abbreviations=word_set("etc ltda"),
    ),
}


def base_language(code: str) -> str:
    """`pt` for `pt-BR`."""
    return code.replace("_", "-").partition("-")[0].lower()


def lexicon_for(language: str) -> Lexicon:
    """The language's tables. One that has none is judged by its punctuation alone."""
    return _LEXICONS.get(base_language(language)) or Lexicon(titles=_TITLES)
