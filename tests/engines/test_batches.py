import pytest

from subtrans.engines.batches import Batcher
from subtrans.errors import ModelError

JOBS = ["a" * length for length in range(1, 21)]


def test_batches_hold_one_kind_of_like_lengths():
    batches = []

    def work(batch):
        batches.append(list(map(len, batch)))
        return [job.upper() for job in batch]

    results = dict(Batcher(1, 40).run(work, JOBS, len, kind=lambda job: len(job) > 9))
    assert results == {job: job.upper() for job in JOBS}
    assert batches == [[20, 19], [18, 17, 16], [15, 14, 13], [12, 11, 10], [9, 8, 7, 6, 5], [4, 3, 2, 1]]


def test_running_out_of_memory_shrinks_the_batch_for_good():
    failures = []

    def work(batch):
        if len(batch) * len(batch[0]) > 50:
            failures.append(batch)
            raise RuntimeError("CUDA failed with error out of memory")
        return batch

    batcher = Batcher(2, 1000)
    assert sorted(result for _, result in batcher.run(work, JOBS, len)) == JOBS
    assert failures
    assert batcher.tokens <= 50


@pytest.mark.parametrize("message", ["out of memory", "an illegal instruction"])
def test_a_failure_that_smaller_batches_do_not_cure_is_an_error_in_words(message):
    def work(batch):
        raise RuntimeError(message)

    with pytest.raises(ModelError, match=message):
        list(Batcher(2, 1000).run(work, JOBS, len))
