"""Common first names. They show that a word is a name; their gender is only ever offered as a guess."""

from subtrans.support.word_sets import word_set
from subtrans.tags import Gender

_FEMALE = word_set("""abby abigail alice alison amanda amelia amy angela ann anna anne annie barbara beth betty brenda
    carol caroline catherine celia charlotte chloe christine claire clara daisy deborah diana diane donna dorothy
    eleanor elena elizabeth ella ellen ellie emily emma eva eve fiona hannah helen irene isabel jane janet jennifer
    jenny jessica jill joan josephine judith judy julia julie karen kate katherine katie laura lauren lena lily linda
    lisa louise lucy maggie margaret maria marie martha mary maya megan melissa mia michelle molly monica nancy natalie
    nicole nina nora olivia pamela patricia paula rachel rebecca rita rosa ruth sally sandra sara sarah sharon sofia
    sophia sophie stella stephanie susan tina valerie vera veronica wendy zoe""")
_MALE = word_set("""aaron adam alan albert alexander andrew anthony arthur ben benjamin bill billy bob brian bruce carl
    carlos charles christopher colin daniel danny dave david dennis derek donald doug ed eddie edward eric ethan frank
    fred gary george greg harold harry henry howard ian ivan jack jacob jake james jason jeff jeremy jim jimmy joe john
    johnny jonathan joseph josh keith ken kevin larry leo liam louis luke marcus mark martin matt matthew michael mike
    nathan neil nick noah oliver oscar patrick paul pete peter philip ralph richard rick rob robert roger ron ryan
    samuel scott sean simon stephen steve steven ted thomas tim todd tom tommy tony victor vincent walter william""")
_EITHER = word_set("alex casey charlie chris jamie jesse jo kim lee max morgan pat robin sam taylor terry")


def is_first_name(word: str) -> bool:
    return word in _FEMALE or word in _MALE or word in _EITHER


def usual_gender(word: str) -> Gender | None:
    return "female" if word in _FEMALE else "male" if word in _MALE else None
