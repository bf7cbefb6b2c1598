"""The word lists in `lists/`, and the closed classes of Portuguese."""

from subtrans.grammar.word_lists import read_sections
from subtrans.support.word_sets import word_set

VERBS = read_sections(__package__, "verbs")
ADJECTIVES = read_sections(__package__, "adjectives")
NOUNS = read_sections(__package__, "nouns")

CLITICS = word_set("me te se nos vos lhe lhes")
ENCLITICS = CLITICS | word_set("o a os as lo la los las no na nas")
ARTICLES = word_set("o a os as")
PREPOSITIONS = word_set("a de em por para pra com sem sobre entre até contra desde sob após perante durante exceto")
CONTRACTIONS = word_set(
    "ao à aos às do da dos das no na nos nas pelo pela pelos pelas pro pros pras num numa dum duma disso disto"
    " daquilo nisso nisto naquilo desse dessa deste desta daquele daquela nesse nessa neste nesta naquele naquela"
    " dele dela deles delas nele nela neles nelas comigo contigo conosco convosco daqui dali daí desses dessas"
    " destes destas nesses nessas nestes nestas daqueles daquelas naqueles naquelas àquele àquela"
)
DETERMINERS = ARTICLES | word_set(
    "um uma uns umas meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas este esta"
    " estes estas esse essa esses essas aquele aquela aqueles aquelas algum alguma alguns algumas nenhum nenhuma"
    " cada qualquer outro outra outros outras muita muitos muitas tanta tantos tantas toda todo"
)
COORDINATORS = word_set("e ou mas nem porém")
SUBORDINATORS = word_set(
    "que se quando porque pois enquanto embora caso como onde aonde quanto conforme talvez quê qual quais senão"
)
THIRD_PRONOUNS = word_set("ele ela eles elas")
NEUTER_PRONOUNS = word_set("isso isto aquilo tudo nada algo alguém ninguém quem")
ADVERBS = word_set(
    "não nunca jamais já ainda sempre também só apenas mesmo realmente quase agora então hoje ontem amanhã aqui aí ali"
    " lá cá assim logo antes depois até sequer tampouco sim mal bem muito tão mais menos meio bastante tanto demais"
    " super sobretudo afinal enfim nem pouco cedo tarde"
)
PLACES = word_set("perto longe dentro fora junto acima abaixo embaixo atrás debaixo adiante embora afora cerca")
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
    | word_set("eu tu você vocês nós vós mim ti si todos todas dois duas três quatro cinco")
)
