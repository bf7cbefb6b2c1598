"""The choice of devices, against a fake CTranslate2."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from subtrans.engines import batches, devices, load_engine
from subtrans.errors import ModelError, UsageError

NO_CUBLAS = "Library libcublas.so.12 is not found or cannot be loaded"


@pytest.fixture
def opened(monkeypatch):
    """Opens a translator on a machine whose GPUs have these faults, `None` for one that works."""

    def open_with(faults, device="auto", types=("float32", "float16", "int8_float16"), **wishes):
        def translator(folder, device="cpu", device_index=(), **options):
            def translate_batch(*arguments, **options):
                if fault := next(filter(None, (faults[index] for index in device_index)), None):
                    raise RuntimeError(fault)

            return SimpleNamespace(device=device, gpus=device_index, translate_batch=translate_batch, **options)

        fake = SimpleNamespace(
            Translator=translator,
            get_cuda_device_count=lambda: len(faults),
            get_supported_compute_types=lambda device, index: set(types),
        )
        monkeypatch.setattr(devices, "ctranslate2", fake)
        messages = []
        return devices.open_translator(Path("model"), device, messages.append, **wishes), " ".join(messages)

    return open_with


def test_without_a_gpu_auto_takes_every_core_and_says_nothing(opened):
    translator, said = opened([])
    assert (translator.device, translator.compute_type, said) == ("cpu", "int8", "")


@pytest.mark.parametrize("cores", [1, 2, 16, 24, 64])
def test_all_cores_are_used(opened, monkeypatch, cores):
    monkeypatch.setattr(devices, "usable_cores", lambda: cores)
    translator, _ = opened([None], "cpu")
    assert translator.inter_threads * translator.intra_threads == cores


def test_auto_uses_every_gpu_that_works(opened):
    translator, said = opened([None, "out of memory", None])
    assert (translator.gpus, translator.compute_type) == ([0, 2], "int8_float16")
    assert "GPU 1 does not work (out of memory)" in said


def test_a_gpu_without_int8_gets_float16(opened):
    assert opened([None], types=("float32", "float16"))[0].compute_type == "float16"


def test_a_gpu_without_float16_still_gets_int8(opened):
    assert opened([None], types=("float32", "int8_float32"))[0].compute_type == "int8_float32"


def test_a_model_that_overflows_float16_never_gets_it(opened):
    types = ("float32", "float16", "int8_float16", "int8_float32")
    assert opened([None], types=types, float16=False)[0].compute_type == "int8_float32"
    assert opened([None], types=types[:2], float16=False)[0].compute_type == "float32"


def test_a_failed_allocation_is_not_blamed_on_the_install(opened):
    _, said = opened(["cuBLAS failed with status CUBLAS_STATUS_ALLOC_FAILED"])
    assert "ALLOC_FAILED" in said and "pip" not in said


def test_auto_falls_back_to_the_cpu_and_says_why(opened):
    translator, said = opened([NO_CUBLAS])
    assert translator.device == "cpu"
    assert NO_CUBLAS in said
    assert 'pip install ".[gpu]"' in said


@pytest.mark.parametrize(("faults", "message"), [([], "no CUDA GPU"), ([NO_CUBLAS] * 2, "libcublas")])
def test_cuda_never_falls_back(opened, faults, message):
    with pytest.raises(ModelError, match=message):
        opened(faults, "cuda")


def test_an_unknown_device():
    with pytest.raises(UsageError, match="auto, cpu, cuda"):
        load_engine("starter", "pl", device="tpu")


def test_the_extra_s_cublas_is_loaded_by_path_in_order(opened, monkeypatch, tmp_path):
    paths = [f"nvidia/cublas/lib/{name}" for name in ("libcublasLt.so.12", "libcublas.so.12")]
    info = tmp_path / "nvidia_cublas_cu12-12.9.dist-info"
    info.mkdir()
    (info / "RECORD").write_text("".join(f"{path},,\n" for path in reversed(paths)))
    (tmp_path / paths[0]).parent.mkdir(parents=True)
    for path in paths:
        (tmp_path / path).touch()
    monkeypatch.syspath_prepend(tmp_path)
    loaded = []
    monkeypatch.setattr(devices.ctypes, "CDLL", lambda path, mode: loaded.append(Path(path)))
    opened([None])
    assert loaded == [tmp_path / path for path in paths]


@pytest.mark.parametrize(("quota", "cores"), [("150000 100000", 2), ("max 100000", 8)])
def test_a_container_s_quota_limits_the_cores(monkeypatch, tmp_path, quota, cores):
    (tmp_path / "cpu.max").write_text(quota)
    monkeypatch.setattr(batches, "_CPU_QUOTA", tmp_path / "cpu.max")
    monkeypatch.setattr(batches.os, "sched_getaffinity", lambda process: range(8), raising=False)
    assert batches.usable_cores() == cores
