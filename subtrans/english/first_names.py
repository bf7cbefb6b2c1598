"""Common first names. They show that a word is a name, and are evidence of its bearer's gender."""

from unicodedata import combining, normalize

from subtrans.support.word_sets import word_set
from subtrans.tags import Gender

_FEMALE = word_set(
    """abby abigail adele adriana agatha agnes aisha alexa alexandra alice alicia alison allison alyssa amanda amelia
    amelie amy ana anastasia andrea angela angie anita ann anna annabel anne annette annie anya audrey ava barbara
    becky bella bernadette bernice bertha beth bethany betsy betty beverly bianca bonnie brenda bridget brittany
    brooke caitlin camilla camille candice cara carla carly carmen carol caroline carolyn carrie cassandra cassie
    catherine cathy cecilia celeste celia charlotte cheryl chloe christina christine cindy claire clara claudia
    colleen connie constance courtney cynthia daisy danielle daphne darlene debbie deborah debra delia denise
    diana diane dolores donna dora doreen doris dorothy edith edna eileen elaine eleanor elena elise eliza
    elizabeth ella ellen ellie elsa elsie emily emma erica erika erin esther ethel eva eve evelyn fatima felicia
    felicity fiona frances francesca freya gabriela gabrielle gail gemma geraldine gertrude gina gladys gloria
    greta gretchen gwen hannah harriet heidi helen helena hilary hilda imogen ingrid irene isabel isabella
    isabelle jacqueline jane janet janice janine jasmine jeanette jen jenna jennifer jenny jessica jill joan
    joanna joanne jocelyn jodie josephine josie joyce judith judy julia julie juliet juliette kara karen kate
    katharine katherine kathleen kathryn kathy katie katrina katya kayla kelly kimberly kirsten kristen kristin
    kylie lana lara laura lauren laurie layla leah leila lena libby lillian lily linda lindsay lisa liz lizzie
    lois lola loretta lori lorna lorraine louise lucia lucille lucy lydia lynn mabel madeleine madeline maggie
    mandy marcia margaret margo margot maria marian marianne marie marilyn marina marjorie marlene marta martha
    mary matilda maureen maxine maya meg megan melanie melinda melissa meredith mia michelle mildred millie mindy
    miranda miriam molly monica muriel nadia nancy naomi natalia natalie natasha nell nicole nikki nina nora norma
    olga olivia paige pam pamela patricia patty paula pauline peggy penelope phoebe phyllis polly priscilla priya
    rachel ramona rebecca regina renee rhonda rita roberta rosa rosalind rosie roxanne ruth sabrina sadie sally
    samantha sandra sandy sara sarah selena serena sharon sheila shelly shirley simone sofia sonia sonya sophia
    sophie stacey stacy stella stephanie susan susanna susie suzanne suzie sylvia tamara tammy tanya tara tatiana
    teresa tess tessa thelma theresa tiffany tina tracy trudy ursula valerie vanessa vera veronica vicki vicky
    vivian wanda wendy yvonne zelda zoe"""
)
_MALE = word_set(
    """aaron abe abraham adam adrian ahmed aidan al alan albert alberto alec alejandro alexander alfie alfred allen
    alvin amos anders andre andrew andy angelo angus anthony anton antonio archie arnold arthur barney barry bart
    ben benjamin benny bernard bernie bert bill billy bob bobby boris brad bradley brandon brendan brett brian
    bruce bruno bryan caleb calvin carl carlos cecil charles christopher clarence clark claude clive clyde cody
    colin connor conrad craig curtis cyril dale damian damien dan daniel danny darren darryl dave david dennis
    denny derek derrick desmond dexter diego dmitri dominic donald doug douglas duncan dustin dwayne dwight dylan
    ed eddie edgar edmund eduardo edward edwin eli elijah elliot elliott elmer emil enrique eric ernest ernie
    ethan eugene evan felix fernando floyd francis francisco frank frankie franz fred freddie freddy frederick
    gabe gabriel gareth gary gavin geoff geoffrey george gerald gerard gilbert giovanni glenn gordon graham greg
    gregory gunther gus hal hank hans harold harry harvey hassan hector henry herb herbert herman homer horace
    howard hugh hugo ian igor irving isaac ivan jack jacob jake james jared jason jasper javier jay jeff jeffrey
    jeremy jerome jerry jim jimmy joe joel joey john johnny jon jonah jonas jonathan jorge jose joseph josh joshua
    juan julian julio julius justin karl keith ken kenneth kenny kevin klaus kurt kyle larry lawrence lenny leo
    leon leonard leroy lester lewis liam lionel lloyd logan lou louis lucas luis luke luther malcolm manny manuel
    marco marcus mario mark martin marty marvin matt matthew maurice melvin michael mickey miguel mike mikey milo
    mitch mitchell mohammed murray nate nathan nathaniel ned neil nicholas nick nigel noah norman oliver omar
    oscar otis otto owen pablo patrick paul pedro percy perry pete peter phil philip phillip pierre quentin rafael
    raj ralph ramon randall randy raymond reggie reginald rex ricardo richard richie rick ricky rob robbie robert
    roberto rodney roger roland ron ronald ronnie rory ross roy rudy rufus rupert russ russell ryan samuel scott
    sean sebastian sergei seth shane shawn sheldon sid simon spencer stan stanley stefan stephen steve steven
    stuart ted teddy theo theodore thomas tim timmy timothy toby todd tom tommy tony travis trevor tristan tyler
    vernon vic victor vince vincent vinnie vladimir wade wallace wally walt walter warren wayne wesley william
    willie xavier yuri zach zachary zack"""
)
_EITHER = word_set("alex casey charlie chris jamie jesse jo kim lee max morgan pat robin sam taylor terry")

# These tell something only of a word that is known to be a name: they are also things or places, or fit both genders.
_MOSTLY_FEMALE = word_set(
    """amber april ashley autumn candy carolina cherry crystal dana dawn destiny faith florence georgia ginger grace
    hazel heather holly hope iris ivy jackie jade jean jess joy june kim kitty leslie madison may melody olive pearl
    penny piper poppy rose rosemary ruby scarlett shannon sue summer victoria violet virginia willow"""
)
_MOSTLY_MALE = word_set(
    """alex art austin blake buck cameron carter chad chandler charlie chase chris christian chuck cliff cole cooper
    dean dick don drew earl gene grant guy harrison hunter jackson jesse jordan lance marshall mason max miles nelson
    parker ray rich rod sam terry troy tucker will woody"""
)


def is_first_name(word: str) -> bool:
    return bool(usual_gender(word)) or _unaccented(word) in _EITHER


def usual_gender(word: str) -> Gender | None:
    """The gender of nearly everyone who has this first name."""
    word = _unaccented(word)
    return "female" if word in _FEMALE else "male" if word in _MALE else None


def chance_of_woman(word: str) -> float:
    """How likely someone with this first name is to be female. An unlisted name is judged by its ending."""
    word = _unaccented(word)
    if gender := usual_gender(word):
        return 0.98 if gender == "female" else 0.02
    if word in _MOSTLY_FEMALE or word in _MOSTLY_MALE:
        return 0.85 if word in _MOSTLY_FEMALE else 0.15
    if word in _EITHER:
        return 0.5
    return 0.75 if word.endswith(("a", "ette", "elle", "ine")) else 0.3 if word.endswith(("o", "us", "or")) else 0.5


def _unaccented(word: str) -> str:
    """The lists have Zoë as "zoe"."""
    return word if word.isascii() else "".join(letter for letter in normalize("NFD", word) if not combining(letter))
