"""The word lists in `lists/`, and the closed classes of Portuguese."""

import re
from importlib.resources import files


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _sections(name: str) -> dict[str, frozenset[str]]:
    text = (files(__package__) / "lists" / f"{name}.txt").read_text(encoding="utf-8")
    parts = re.split(r"^\[(\w+)]$", re.sub(r"#.*", "", text), flags=re.MULTILINE)
    return {title: words(body) for title, body in zip(parts[1::2], parts[2::2], strict=True)}


VERBS = _sections("verbs")
ADJECTIVES = _sections("adjectives")
NOUNS = _sections("nouns")
ENGLISH_VERBS = _sections("english")["verbs"]

CLITICS = words("me te se nos vos lhe lhes")
ENCLITICS = CLITICS | words("o a os as lo la los las no na nas")
ARTICLES = words("o a os as")
PREPOSITIONS = words("a de em por para pra com sem sobre entre até contra desde sob após perante durante exceto")
CONTRACTIONS = words(
    "ao à aos às do da dos das no na nos nas pelo pela pelos pelas pro pros pras num numa dum duma disso disto"
    " daquilo nisso nisto naquilo desse dessa deste desta daquele daquela nesse nessa neste nesta naquele naquela"
    " dele dela deles delas nele nela neles nelas comigo contigo conosco convosco daqui dali daí desses dessas"
    " destes destas nesses nessas nestes nestas daqueles daquelas naqueles naquelas àquele àquela"
)
DETERMINERS = ARTICLES | words(
    "um uma uns umas meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas este esta"
    " estes estas esse essa esses essas aquele aquela aqueles aquelas algum alguma alguns algumas nenhum nenhuma"
    " cada qualquer outro outra outros outras muita muitos muitas tanta tantos tantas toda todo"
)
COORDINATORS = words("e ou mas nem porém")
SUBORDINATORS = words(
    "que se quando porque pois enquanto embora caso como onde aonde quanto conforme talvez quê qual quais senão"
)
THIRD_PRONOUNS = words("ele ela eles elas")
NEUTER_PRONOUNS = words("isso isto aquilo tudo nada algo alguém ninguém quem")
ADVERBS = words(
    "não nunca jamais já ainda sempre também só apenas mesmo realmente quase agora então hoje ontem amanhã aqui aí ali"
    " lá cá assim logo antes depois até sequer tampouco sim mal bem muito tão mais menos meio bastante tanto demais"
    " super sobretudo afinal enfim nem pouco cedo tarde"
)
PLACES = words("perto longe dentro fora junto acima abaixo embaixo atrás debaixo adiante embora afora cerca")
FUNCTION_WORDS = (
    CLITICS
    | PREPOSITIONS
    | CONTRACTIONS
    | DETERMINERS
    | COORDINATORS
    | SUBORDINATORS
    | THIRD_PRONOUNS
    | NEUTER_PRONOUNS
    | ADVERBS
    | PLACES
    | words("eu tu você vocês nós vós mim ti si todos todas dois duas três quatro cinco")
)
