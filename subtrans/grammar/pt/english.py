"""What only the Portuguese rules ask of the English."""

import re
from functools import cached_property

from subtrans import english
from subtrans.grammar.pt.line import Line
from subtrans.grammar.words import tokenize

_CALLS_GROUP = re.compile(
    r"(?:^|[,.!?] |\b(?:hey|hi|okay|ok|oh) )(?:my |dear )*"
    r"(?:guys|boys|girls|kids|children|men|gentlemen|ladies|lords|friends|folks|fellas|people|everybody|everyone)"
    r"(?:[,.!?]|$)"
)
_MUTUAL = re.compile(r"\b(?:each other|one another|among you|between you(?! and))\b")
_SOMEONE = re.compile(r"\b(?:the|that|this) (?:\w+ )?(?:(m[ae]n)|wom[ae]n)\b")


class English(english.English):
    """The source of a line. Where the line has a quotation, the English one is left out, with its "you" and "I"."""

    def __init__(self, text: str, line: Line) -> None:
        if '"' in line.words:
            for token in reversed(tokenize(text)):
                text = f'{text[: token.start]}"{text[token.end :]}' if token.quoted else text
        super().__init__(text)
        self._lower = text.lower()

    @property
    def speaks_to_several(self) -> bool:
        """True of "you guys", "Come on, boys" and "Do you know each other?"."""
        mutual = not self.says("we", "they") and _MUTUAL.search(self._lower)
        return self.addresses_group or bool(mutual or _CALLS_GROUP.search(self._lower))

    @cached_property
    def strangers(self) -> set[str]:
        """The genders of "the old man" and "that woman", which may become *o senhor* and *a senhora*."""
        return {"male" if man else "female" for man in _SOMEONE.findall(self._lower)}
