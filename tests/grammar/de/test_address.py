from itertools import product

import pytest

from subtrans.edits import apply_edits
from subtrans.grammar import marked_tags
from subtrans.tags import Tags

DU = Tags(formality="informal", addressee_number="singular")
IHR = Tags(formality="informal", addressee_number="plural")
SIE = Tags(formality="formal")

# The English, then the German with {du|ihr|Sie} wherever the three differ.
LINES = """
You are late. = {Du bist|Ihr seid|Sie sind} spät dran.
Get in. = {Steig|Steigt|Steigen Sie} ein.
Because you lie and get caught. = Weil {du lügst|ihr lügt|Sie lügen} und erwischt {wirst|werdet|werden}.
Can you hear me? = {Kannst du|Könnt ihr|Können Sie} mich hören?
I can hear you. = Ich kann {dich|euch|Sie} hören.
Nobody will find you. = Niemand wird {dich|euch|Sie} finden.
We will find you. = Wir werden {dich|euch|Sie} finden.
My men will escort you. = Meine Männer werden {dich|euch|Sie} begleiten.
They are looking for you. = Sie suchen {dich|euch|Sie}.
She will help you. = Sie wird {dir|euch|Ihnen} helfen.
They say you are ill. = Sie sagen, dass {du|ihr|Sie} krank {bist|seid|sind}.
You know they are lying. = {Du weißt|Ihr wisst|Sie wissen}, dass sie lügen.
I know that the neighbours like you. = Ich weiß, dass die Nachbarn {dich|euch|Sie} mögen.
Who are you? = Wer {bist du|seid ihr|sind Sie}?
Who sent you? = Wer hat {dich|euch|Sie} geschickt?
I know who you are. = Ich weiß, wer {du bist|ihr seid|Sie sind}.
When do you get up? = Wann {stehst du|steht ihr|stehen Sie} auf?
It's nice that you take him along. = Schön, dass {du|ihr|Sie} ihn {mitnimmst|mitnehmt|mitnehmen}.
If you want to eat and drink, pay. = Wenn {du|ihr|Sie} essen und trinken {willst, zahl|wollt, zahlt|wollen, zahlen Sie}.
Good, if you stay and read. = Gut, wenn {du bleibst|ihr bleibt|Sie bleiben} und das Buch {liest|lest|lesen}.
You can come and go. = {Du kannst|Ihr könnt|Sie können} kommen und gehen.
You come here and take my money. = {Du kommst|Ihr kommt|Sie kommen} her und {nimmst|nehmt|nehmen} mein Geld.
You fought and lost. = {Du hast|Ihr habt|Sie haben} gekämpft und verloren.
I think you could have left. = Ich glaube, dass {du hättest|ihr hättet|Sie hätten} gehen können.
I'll come and pick you up. = Ich werde kommen und {dich|euch|Sie} abholen.
Wait until you see it. = {Warte|Wartet|Warten Sie}, bis {du|ihr|Sie} es {siehst|seht|sehen}.
Run as fast as you can! = {Lauf|Lauft|Laufen Sie}, so schnell {du kannst|ihr könnt|Sie können}!
I came to help you. = Ich kam, um {dir|euch|Ihnen} zu helfen.
He told me to let you go. = Er befahl mir, {dich|euch|Sie} gehen zu lassen.
You can eat, drink or rest. = {Du kannst|Ihr könnt|Sie können} essen, trinken oder {dich|euch|sich} ausruhen.
Don't move! = {Beweg dich|Bewegt euch|Bewegen Sie sich} nicht!
You were wrong. = {Du hast dich|Ihr habt euch|Sie haben sich} geirrt.
Wash your hands. = {Wasch dir|Wascht euch|Waschen Sie sich} die Hände.
Sit down and be quiet. = {Setz dich und sei|Setzt euch und seid|Setzen Sie sich und seien Sie} still.
Don't worry. = {Mach dir|Macht euch|Machen Sie sich} keine Sorgen.
Don't be afraid. = {Hab|Habt|Haben Sie} keine Angst.
Try to remember. = {Versuch, dich|Versucht, euch|Versuchen Sie, sich} zu erinnern.
I ask you to hurry. = Ich bitte {dich, dich|euch, euch|Sie, sich} zu beeilen.
You asked me to call you. = {Du hast|Ihr habt|Sie haben} mich gebeten, {dich|euch|Sie} anzurufen.
Let me help you. = {Lass|Lasst|Lassen Sie} mich {dir|euch|Ihnen} helfen.
Let's go. = {Lass|Lasst|Lassen Sie} uns gehen.
Please give me your keys. = Bitte {gib|gebt|geben Sie} mir {deine|eure|Ihre} Schlüssel.
Tell me, where is he? = {Sag|Sagt|Sagen Sie} mir, wo ist er?
If it rains, you get wet. = Wenn es regnet, {wirst du|werdet ihr|werden Sie} nass.
Your car is here. = {Dein|Euer|Ihr} Auto ist da.
Her car hit your car. = Ihr Auto hat {dein|euer|Ihr} Auto gerammt.
Did you give her the book? = {Hast du|Habt ihr|Haben Sie} ihr das Buch gegeben?
I did it because of you. = Ich tat es {deinetwegen|euretwegen|Ihretwegen}.
It's up to you. = Es liegt an {dir|euch|Ihnen}.
I'm thinking of you. = Ich denke an {dich|euch|Sie}.
I'm listening to you. = Ich höre {dir|euch|Ihnen} zu.
How are you? = Wie geht's {dir|euch|Ihnen}?
Are you sure? = {Bist du dir|Seid ihr euch|Sind Sie sich} sicher?
He is taller than you. = Er ist größer als {du|ihr|Sie}.
Why are you scrolling? = Warum {scrollst du|scrollt ihr|scrollen Sie}?
I'm sorry that you are leaving. = Tut mir leid, dass {du gehst|ihr geht|Sie gehen}.
WHERE ARE YOU? = WO {BIST DU|SEID IHR|SIND SIE}?
He said "you are late" to you. = Er sagte „du bist spät“ zu {dir|euch|Ihnen}.
"""


def versions(line):
    source, pattern = line.split(" = ")
    parts = pattern.replace("}", "{").split("{")
    return source, ["".join(part.split("|")[n] if i % 2 else part for i, part in enumerate(parts)) for n in range(3)]


@pytest.mark.parametrize("line", LINES.strip().splitlines())
def test_every_direction(german, rewritten, line):
    source, texts = versions(line)
    for text, (tags, expected) in product(texts, zip((DU, IHR, SIE), texts, strict=True)):
        assert rewritten(text, tags, source) == expected
    for text, tags in zip(texts, (DU, IHR, SIE), strict=True):
        assert marked_tags(german.read(text, source)) == tags


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("Sie ist müde.", ""),
        ("Sie sind müde.", ""),
        ("Sie sind müde.", "They are tired."),
        ("Ihr Bruder wartet.", "Her brother is waiting."),
        ("Wo wohnt ihr Bruder?", ""),
        ("Das gehört ihr.", ""),
        ("Er sagt ihr alles.", ""),
        ("Ihr geht es gut.", ""),
        ("Ich gehe und hole Hilfe.", ""),
        ("Komme gleich.", "Coming."),
        ("Hab keine Ahnung.", ""),
        ("Klingt gut!", ""),
        ("Tut mir leid!", ""),
        ("Ruhe!", ""),
        ("Verdammt!", ""),
        ("Liebe macht blind.", ""),
        ("Gott sei Dank.", ""),
        ("Ach du meine Güte!", ""),
        ("Du weißt ja nie.", "You never know."),
        ("Ja, Euer Ehren.", "Yes, Your Honor."),
        ("Ich danke Euch, denn Ihr seid gütig.", "I thank you, for you are kind."),
        ('Er rief: "Wo bist du', ""),
        ("", ""),
    ],
)
def test_left_alone(german, text, source):
    assert german.read(text, source) == []
    assert [german.rewrite(text, tags, source) for tags in (DU, IHR, SIE)] == [[], [], []]


@pytest.mark.parametrize(
    ("text", "tags", "expected"),
    [
        ("Kommen Sie mit?", Tags(), "Kommen Sie mit?"),
        ("Kommen Sie mit?", Tags(addressee_number="plural"), "Kommen Sie mit?"),
        ("Kommen Sie mit?", Tags(formality="informal"), "Kommst du mit?"),
        ("Kommen Sie beide mit?", Tags(formality="informal"), "Kommt ihr beide mit?"),
        ("Kommt ihr mit?", Tags(formality="informal"), "Kommt ihr mit?"),
        ("Kommst du mit?", Tags(addressee_number="plural"), "Kommt ihr mit?"),
        ("Keiner von euch geht.", DU, "Keiner von euch geht."),
        ("Du Idiot!", IHR, "Du Idiot!"),
        ("Ihr seid Ärzte.", DU, "Ihr seid Ärzte."),
        ("Ich danke euch.", DU, "Ich danke dir."),
        ("Vergessen Sie's!", DU, "Vergiss es!"),
        ("Wenn Ihr Chef das sagt, gut.", DU, "Wenn dein Chef das sagt, gut."),
        ("Ich sage dir, ihr müsst gehen.", DU, "Ich sage dir, ihr müsst gehen."),
        ("Du und Tom seid dran.", SIE, "Sie und Tom sind dran."),
        ("Wenn Tom und Sie fertig sind, gehen wir.", DU, "Wenn Tom und du fertig seid, gehen wir."),
        ("Sie wissen, was Sie tun.", DU, "Du weißt, was du tust."),
        ("Geh du zuerst.", SIE, "Gehen Sie zuerst."),
        ("Gib's mir!", SIE, "Geben Sie's mir!"),
        ("Wartet!", DU, "Warte!"),
    ],
)
def test_without_the_english(rewritten, text, tags, expected):
    assert rewritten(text, tags) == expected


def test_the_english_shows_a_group(rewritten):
    assert rewritten("Sind Sie fertig?", Tags(formality="informal"), "Are you guys done?") == "Seid ihr fertig?"


def test_an_undecided_case_gives_both(german):
    text = "Ich bringe euch das Essen."
    assert [apply_edits(text, rewrite) for rewrite in german.rewrite(text, DU)] == [
        "Ich bringe dir das Essen.",
        "Ich bringe dich das Essen.",
    ]


def test_each_changed_word_is_one_edit(german):
    text = "Hast du deinen Hut?"
    assert [text[edit.start : edit.end] for edit in german.rewrite(text, SIE)[0]] == ["Hast", "du", "deinen"]
