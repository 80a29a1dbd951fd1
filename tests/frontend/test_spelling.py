from translator.frontend.spelling import Spelling


def test_searching_and_the_index_give_the_same():
    words = {"a": "x longer", "b": "y long", "c": "", **dict.fromkeys("defghijklm", "z")}
    spelling = Spelling(words)
    for _ in range(3):  # it makes the index on the way
        assert spelling.files_with(["long"], ["a", "b"]) == {"b"}
        assert spelling.files_with(["x", "y"], ["a", "c"]) == {"a"}
    assert spelling.files_with(["x", "y"]) == {"a", "b"}
    assert spelling.sought == {"long", "x", "y"}
