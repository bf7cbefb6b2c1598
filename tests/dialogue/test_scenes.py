from subtrans.dialogue import split_scenes, split_sentences
from tests.dialogue.script import script

TIMES = [(0, 2), (3, 5), (20, 22), (23, 25), (26, 28), (60, 62)]
SENTENCES = split_sentences(script("One. ¦ Two. ¦ Three. ¦ Four. ¦ Five. ¦ Six.", TIMES))


def test_pauses_cut_scenes():
    assert split_scenes(SENTENCES) == [1, 1, 2, 2, 2, 3]


def test_a_stated_scene_holds_across_a_pause():
    assert split_scenes(SENTENCES, [range(1, 4)]) == [1, 2, 2, 2, 3, 4]


def test_a_later_scene_wins_and_the_one_around_it_resumes():
    assert split_scenes(SENTENCES, [range(6), range(2, 4)]) == [1, 1, 2, 2, 1, 1]


def test_no_sentences():
    assert split_scenes([], [range(3)]) == []
