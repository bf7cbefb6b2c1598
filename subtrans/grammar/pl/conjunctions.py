"""The words that open a clause."""

from subtrans.support.word_sets import word_set

COORDINATORS = word_set("i oraz lub albo ani")
SUBORDINATORS = word_set(
    """że iż bo ponieważ gdyż jeśli jeżeli gdy kiedy zanim dopóki póki skoro choć chociaż odkąd żeby aby ażeby
    gdyby jakby oby"""
)
QUESTION_WORDS = word_set(
    """co czego czemu czym kto kogo komu kim gdzie dokąd skąd kiedy jak ile ilu dlaczego czy który która które którą
    którego której którym których którzy którymi jaki jaka jakie jaką jakiego jakiej jakim jakich cokolwiek
    gdziekolwiek kogokolwiek"""
)
CONJUNCTIONS = COORDINATORS | SUBORDINATORS | word_set("a ale lecz niech")
