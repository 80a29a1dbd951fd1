from translator.core.edits import Edit, apply_edits
from translator.core.spans import Span


def test_edits_inside_carried_text_are_applied():
    swap = Edit(0, 7, ("g(", Span(5, 6), ", ", Span(2, 3), ")"))
    applied = apply_edits("f(a, b);", [Edit(2, 3, ("A",)), swap, Edit(5, 6, ("B",))])
    assert (applied.text, applied.lost) == ("g(B, A);", [])


def test_overlaps_are_lost_and_duplicates_merge():
    first, overlapping, covered = Edit(0, 4, ("X",)), Edit(2, 6, ("Y",)), Edit(1, 2, ("Z",))
    applied = apply_edits("abcdefg", [overlapping, first, covered, first])
    assert (applied.text, applied.lost) == ("Xefg", [covered, overlapping])


def test_insertions_keep_their_order_around_a_replacement():
    edits = [Edit(1, 2, ("B",)), Edit(1, 1, ("(",)), Edit(1, 1, ("[",)), Edit(2, 2, (")",))]
    assert apply_edits("abc", edits).text == "a([B)c"


def test_positions_map_back():
    applied = apply_edits("ab cd", [Edit(0, 2, ("wxyz",))])
    assert [applied.original_offset(offset) for offset in (0, 3, 4, 6)] == [0, 0, 2, 4]
