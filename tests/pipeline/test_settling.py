from subtrans import check_file
from tests.fakes import srt, write

CAST = "characters: {Anna: female, Tom: male}\nlines: [{cues: 1-5, speaker: Anna, to: Tom}]"


def test_a_quotation_does_not_decide_how_a_pair_address_each_other(tmp_path):
    quoted = ["„Hör zu.", "Du bist spät.", "Du bist müde.", "Geh schlafen.“"]
    path = write(tmp_path / "film.de.srt", srt(*quoted, "Was denken Sie?"))
    result = check_file(path, "de", speaker_meta=write(tmp_path / "cast.yaml", CAST))
    assert result.lines[-1].tags.formality == "formal"
