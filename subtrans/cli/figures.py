"""The tables of `subtrans evaluate`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from subtrans.cli.terminal import count, printable
from subtrans.evaluation.corpus import Estimate
from subtrans.evaluation.films import Evaluation, System
from subtrans.evaluation.forms import Tally
from subtrans.evaluation.sensitivity import Sensitivity
from subtrans.evaluation.suites import SuiteResult, Version
from subtrans.tags import TagName

Cell = str | float | None

_METRICS = {"bleu": "BLEU", "chrf": "chrF++"}
_TERMS_SHOWN = 5


def film_tables(found: Evaluation) -> Iterator[str]:
    systems = found.systems
    if found.reference:
        yield printable(f"Against {found.reference}: {count(found.segments or 0, 'cue')}, paired by {found.alignment}")
        yield from _scores(systems)
    yield from _tallies("Against the reference", [(one.name, _forms(one.tags, one.pronouns)) for one in systems])
    yield from _tallies("Against the cast", [(one.name, _forms(one.cast)) for one in systems])
    rows: list[list[Cell]] = []
    for one in systems:
        if terms := one.terms:
            worst = list(terms.varying.items())[:_TERMS_SHOWN]
            varying = ", ".join(f"{term} {kept}/{uses}" for term, (kept, uses) in worst)
            rows.append([one.name, terms.terms, terms.uses, terms.consistent, varying])
    if rows:
        yield _table(["Names and terms", "terms", "uses", "consistent %", "most often varied"], rows)
    yield _table(
        ["Cues", "all", "extra", "missing", *systems[0].over_limits],
        [[one.name, one.cues, one.extra_cues, one.missing_cues, *one.over_limits.values()] for one in systems],
    )


def suite_tables(found: SuiteResult) -> Iterator[str]:
    yield printable(f"{found.name}: {', '.join(filter(None, (found.type, found.language, found.model)))}")
    names = list(dict.fromkeys(name for figures in found.kinds.values() for name in figures))
    titles = [name.replace("chrf", "chrF++").replace("_", " ") for name in names]
    yield _table(["Kind", *titles], [[kind, *map(figures.get, names)] for kind, figures in found.kinds.items()])
    if found.systems:
        yield from _scores(found.systems)
        yield from _tallies("Against the rows' tags", [(one.name, _forms(one.tags)) for one in found.systems])


def sensitivity_tables(found: Sensitivity) -> Iterator[str]:
    first, last = found.steps[0], found.steps[-1]
    yield printable(f"{found.name}: {last.corrupted:,} of {count(found.lines, 'line')} can be corrupted")
    rows: list[list[Cell]] = []
    for step in found.steps:
        forms = [tally.right for tally in _forms(step.tags, step.pronouns).values()]
        rows.append([f"{step.percent}%", step.corrupted, *(each.score for each in step.scores.values()), *forms])
    yield _table(["Corrupted", "lines", *_METRICS.values(), *_forms(first.tags, first.pronouns)], rows)
    yield _signatures(first.scores)


def _scores(systems: Sequence[System | Version]) -> Iterator[str]:
    compared = len(systems) > 1
    rows: list[list[Cell]] = [[one.name] for one in systems]
    for row, one in zip(rows, systems, strict=True):
        for each in one.scores.values():
            row += (
                [each.score, each.interval, None if each.p is None else f"{each.p:.3f}"] if compared else [each.score]
            )
    titles = [title for name in _METRICS.values() for title in ([name, "±", "p"] if compared else [name])]
    yield _table(["Scores", *titles], rows) + "\n" + _signatures(systems[0].scores)


def _signatures(scores: Mapping[str, Estimate]) -> str:
    return "\n".join(f"{_METRICS[name]}: {each.signature}" for name, each in scores.items())


def _forms(tags: Mapping[TagName, Tally], pronouns: Tally | None = None) -> dict[str, Tally]:
    forms = {name.replace("_", " "): tally for name, tally in tags.items()}
    return forms | {"pronouns": pronouns} if pronouns and pronouns.cases else forms


def _tallies(title: str, systems: Sequence[tuple[str, Mapping[str, Tally]]]) -> Iterator[str]:
    rows: list[list[Cell]] = [
        [form, name, tally.cases, tally.coverage, tally.accuracy, tally.right]
        for form in dict.fromkeys(form for _, forms in systems for form in forms)
        for name, forms in systems
        if (tally := forms.get(form))
    ]
    if rows:
        yield _table([title, "", "cases", "coverage %", "accuracy %", "right %"], rows)


def _table(titles: Sequence[str], rows: Sequence[Sequence[Cell]]) -> str:
    """Never cut to the terminal's width, which would hide digits. A column of text is set left."""
    columns: list[Iterable[str]] = []
    for title, *cells in zip(titles, *rows, strict=True):
        texts = [_shown(cell) for cell in (title, *cells)]
        width, is_text = max(map(len, texts)), all(isinstance(cell, str) for cell in cells)
        columns.append([text.ljust(width) if is_text else text.rjust(width) for text in texts])
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))


def _shown(cell: Cell) -> str:
    if isinstance(cell, str):
        return printable(" ".join(cell.split()))
    return "-" if cell is None else f"{cell:,}" if isinstance(cell, int) else f"{cell:.1f}"
