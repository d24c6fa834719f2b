from hypothesis import given, settings
from hypothesis import strategies as st

from messages.understanding.words.packed import read_sections

texts = st.text(st.characters(exclude_characters="\t\n", codec="utf-8"), max_size=3)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.dictionaries(texts, texts), min_size=1, max_size=3), texts)
def test_packed_sections_read_as_the_dicts_that_were_written(tables, other):
    written = "\n".join(
        f"heading {number}\n" + "".join(f"{key}\t{value}\n" for key, value in table.items())
        for number, table in enumerate(tables)
    )
    sections = list(read_sections(written.encode()))

    assert [heading for heading, _ in sections] == [f"heading {n}" for n in range(len(tables))]
    assert [dict(packed) for _, packed in sections] == tables
    assert [packed.get(other) for _, packed in sections] == [table.get(other) for table in tables]
