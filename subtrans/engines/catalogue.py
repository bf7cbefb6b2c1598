"""The models that subtrans knows by name, and which of them each language gets."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Entry:
    """A model on the Hugging Face hub."""

    repo: str
    languages: tuple[str, ...] = ()
    revision: str | None = None
    note: str = ""
    more_languages: bool = False

    @property
    def name(self) -> str:
        return self.repo.rpartition("/")[2]

    @property
    def offered(self) -> tuple[str, ...]:
        """The model's full list of languages; empty if that must be read from the model's own files."""
        return () if self.more_languages else self.languages


RECOMMENDED = (
    Entry("quickmt/quickmt-en-pl", ("pl",), "6209580ce1fe525214f29fc39725007b73410109"),
    Entry("Helsinki-NLP/opus-mt-en-zlw", ("pl",), "c8cec26ea249a96cb89364f48fe569a50ad1df2c", more_languages=True),
    Entry("quickmt/quickmt-en-de", ("de",)),
    Entry("Helsinki-NLP/opus-mt-en-de", ("de",), "0012d6d6ff4b4dd06bee042d3294295f0e587abd"),
    Entry("Helsinki-NLP/opus-mt-tc-big-en-fr", ("fr",), "6e062862ced6f5622a589ab2aadc2a1d4978db78"),
    Entry("quickmt/quickmt-en-fr", ("fr",)),
    Entry("Helsinki-NLP/opus-mt-tc-big-en-pt", ("pt-BR", "pt"), "9f2863d807ecf91a374bdbecb8d01e402e90622e"),
    Entry(
        "Helsinki-NLP/opus-mt-en-ROMANCE",
        ("pt-BR", "pt"),
        "b20efd9837bd3779d6306ad15f053e819db31f83",
        more_languages=True,
    ),
    Entry("Helsinki-NLP/opus-mt-tc-big-en-es", ("es",), "8f4d4924189681076e9c642b2fd85278d793fd4d"),
    Entry("quickmt/quickmt-en-es", ("es",)),
    Entry("Helsinki-NLP/opus-mt-tc-big-en-it", ("it",), "592d2cfb0797867f1dd223e49141de051faa65c7"),
    Entry("quickmt/quickmt-en-it", ("it",)),
    Entry("quickmt/quickmt-en-ru", ("ru",)),
    Entry("quickmt/quickmt-en-cs", ("cs",)),
)
"""For each language, its default model and then the substitute that is tried if the default cannot be fetched."""

T5_SMALL = Entry("google-t5/t5-small", ("de", "fr", "ro"), "df1b051c49625cf57a3d0d8d3863ed4d13564fe4", "test grade")
M2M100 = Entry("facebook/m2m100_418M", note="needs the extra train")
ON_REQUEST = (
    Entry("allegro/BiDi-eng-pol", ("pl",)),
    M2M100,
    Entry("facebook/nllb-200-distilled-600M", note="non-commercial; needs the extra train"),
    T5_SMALL,
)
"""Never used unless named."""

CATALOGUE = RECOMMENDED + ON_REQUEST


def recommended(language: str) -> list[Entry]:
    """The language's default model, then its substitutes."""
    return [entry for entry in RECOMMENDED if language in entry.languages]


def find(name: str) -> Entry | None:
    """The entry with this name or hub id, in any letter case."""
    return next((entry for entry in CATALOGUE if name.lower() in (entry.name.lower(), entry.repo.lower())), None)
