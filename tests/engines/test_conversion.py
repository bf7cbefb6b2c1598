import json
import os
import pickle
import subprocess
import sys

import ctranslate2
import pytest

from subtrans.engines import Request, Trial, load_engine
from subtrans.engines.codec import load_codec
from subtrans.engines.conversion import convert
from subtrans.errors import ModelError
from tests.engines import lookalikes

pytestmark = pytest.mark.filterwarnings("ignore:Recommended")

SOURCE, TARGET = "Where were you, Tom?", "Gdzie byłeś, Tom?"


@pytest.fixture(scope="module")
def transformers():
    return pytest.importorskip("transformers", reason="needs the extra `train`")


def compare(transformers, checkpoint, converted, source_ids, target_ids, language="pl"):
    """Our tokens must be Transformers' ids, and get the same log-probabilities."""
    import torch

    convert(checkpoint, converted, quantization=None)
    codec = load_codec(converted, "model", language)
    source, target = codec.framed(codec.source(SOURCE)), [*codec.prefix, *codec.target(TARGET)]
    vocabulary = json.loads((converted / "shared_vocabulary.json").read_text())
    ids = {token: index for index, token in enumerate(vocabulary)}
    assert [ids.get(token, ids["<unk>"]) for token in source] == source_ids
    assert [ids.get(token, ids["<unk>"]) for token in [*target, "</s>"]] == target_ids

    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(checkpoint, dtype="float32")
    logits = model(input_ids=torch.tensor([source_ids]), labels=torch.tensor([target_ids])).logits[0]
    expected = logits.log_softmax(-1)[range(len(target_ids)), target_ids].tolist()
    [ours] = ctranslate2.Translator(str(converted), intra_threads=1).score_batch([source], [target])
    assert ours.log_probs == pytest.approx(expected, abs=1e-4)


def compare_marian(transformers, checkpoint, converted, tag=""):
    ids = transformers.MarianTokenizer.from_pretrained(checkpoint)(tag + SOURCE, text_target=TARGET)
    compare(transformers, checkpoint, converted, ids["input_ids"], ids["labels"])


@pytest.mark.parametrize(("layout", "tag"), [("opus", ""), ("opus", ">>pol<<"), ("bidi", ">>pol<<")])
def test_marian_matches_transformers(transformers, tmp_path, layout, tag):
    checkpoint = lookalikes.marian(tmp_path / "checkpoint", layout, tag.split())
    compare_marian(transformers, checkpoint, tmp_path / "converted", tag and f"{tag} ")


def test_the_stand_in_matches_transformers(transformers, standin, tmp_path):
    compare_marian(transformers, standin, tmp_path)


@pytest.mark.parametrize("form", ["bfloat16", "pickle"])
def test_other_forms_of_weights(transformers, tmp_path, form):
    import torch
    from safetensors.torch import load_file, save_file

    checkpoint = lookalikes.marian(tmp_path / "checkpoint")
    file = checkpoint / "model.safetensors"
    weights = {name: tensor.bfloat16() for name, tensor in load_file(file).items()}
    file.unlink()
    if form == "pickle":
        torch.save(weights, checkpoint / "pytorch_model.bin")
    else:
        save_file(weights, file, metadata={"format": "pt"})
    compare_marian(transformers, checkpoint, tmp_path / "converted")


def test_a_pickle_that_holds_more_than_tensors_is_refused(transformers, tmp_path):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    checkpoint = lookalikes.marian(tmp_path / "checkpoint")
    (checkpoint / "model.safetensors").unlink()
    (checkpoint / "pytorch_model.bin").write_bytes(pickle.dumps(Call(), protocol=2))
    with pytest.raises(ModelError, match="cannot convert"):
        convert(checkpoint, tmp_path / "converted")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(("feed_forward", "tied"), [("relu", True), ("gated-gelu", False)])
def test_t5_matches_transformers(transformers, tmp_path, feed_forward, tied):
    import sentencepiece

    transformers.set_seed(0)
    shape = {"d_model": 16, "d_kv": 8, "d_ff": 16, "num_layers": 2, "num_heads": 2, "vocab_size": 80}
    config = transformers.T5Config(feed_forward_proj=feed_forward, tie_word_embeddings=tied, **shape)
    config.decoder_start_token_id = 1
    transformers.T5ForConditionalGeneration(config).save_pretrained(tmp_path / "t5")
    lookalikes.write_pieces(tmp_path / "t5" / "spiece.model", lookalikes.ENGLISH + lookalikes.POLISH)
    pieces = sentencepiece.SentencePieceProcessor(model_file=str(tmp_path / "t5" / "spiece.model"), add_eos=True)
    source, target = pieces.encode([f"translate English to German: {SOURCE}", TARGET])
    compare(transformers, tmp_path / "t5", tmp_path / "converted", source, target, "de")


@pytest.mark.parametrize("family", ["m2m100", "nllb"])
def test_multilingual_models_match_transformers(transformers, tmp_path, family):
    checkpoint = tmp_path / family
    checkpoint.mkdir()
    model_file = checkpoint / "sentencepiece.bpe.model"
    pieces = lookalikes.write_pieces(model_file, lookalikes.ENGLISH + lookalikes.POLISH, model_type="bpe")
    vocabulary = {token: index for index, token in enumerate(["<s>", "<pad>", "</s>", "<unk>", *pieces])}
    if family == "m2m100":
        (checkpoint / "vocab.json").write_text(json.dumps(vocabulary))
        tokenizer = transformers.M2M100Tokenizer(checkpoint / "vocab.json", model_file, src_lang="en", tgt_lang="pl")
        size = len(vocabulary) + len(tokenizer.lang_code_to_id) + tokenizer.num_madeup_words
    else:
        merges = [(p[:cut], p[cut:]) for p in pieces for cut in range(len(p)) if {p[:cut], p[cut:]} <= set(pieces)]
        tokenizer = transformers.NllbTokenizer(vocabulary, merges, src_lang="eng_Latn", tgt_lang="pol_Latn")
        size = len(tokenizer)
    tokenizer.save_pretrained(checkpoint)
    shape = {"layers": 1, "attention_heads": 2, "ffn_dim": 16}
    sides = {f"{side}_{key}": value for side in ("encoder", "decoder") for key, value in shape.items()}
    config = transformers.M2M100Config(vocab_size=size, d_model=16, init_std=0.3, **sides)
    transformers.set_seed(0)
    transformers.M2M100ForConditionalGeneration(config).save_pretrained(checkpoint)

    ids = tokenizer(SOURCE, text_target=TARGET)
    compare(transformers, checkpoint, tmp_path / "converted", ids["input_ids"], ids["labels"])
    [score] = load_engine(str(tmp_path / "converted"), "pl").score([Trial(Request(SOURCE), TARGET)])
    assert score.tokens == len(ids["labels"]) - 1  # the forced language token does not count


def test_marian_converts_without_torch_and_m2m100_asks_for_it(tmp_path):
    checkpoint = lookalikes.marian(tmp_path / "marian")
    (tmp_path / "config.json").write_text('{"model_type": "m2m_100"}')
    script = f"""
import sys
sys.modules.update(torch=None, transformers=None)
from subtrans.engines import load_engine
print(load_engine({str(checkpoint)!r}, "pl").name)
load_engine({str(tmp_path)!r}, "pl")
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert run.stdout.strip() == str(checkpoint)
    assert 'pip install ".[train]"' in run.stderr.splitlines()[-1]


def test_other_architectures_are_refused(tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "gpt2"}')
    with pytest.raises(ModelError, match="its type is 'gpt2'"):
        convert(tmp_path, tmp_path / "converted")
