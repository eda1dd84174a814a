import pytest

from gridhall.runtime.charsets import charset_of, to_text
from gridhall.wire.refusal import Refusal

RUSSIAN = "Чёрные: Иван Петров, белые: Анна Смирнова\n"


@pytest.mark.parametrize(
    "charset", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
)
def test_text_is_the_same_however_it_was_saved(charset):
    assert to_text((RUSSIAN + "h8 i9 " * 9).encode(charset)) == RUSSIAN + "h8 i9 " * 9


def test_the_whole_of_a_long_file_is_looked_at():
    text = "#" * 300_000 + "青空"
    assert to_text(text.encode()) == text


@pytest.mark.parametrize("charset", ["cp932", "utf-8"])
def test_a_hint_settles_a_legacy_charset_but_yields_to_unicode(charset):
    assert charset_of("PB[能]".encode(charset), "cp932").lower() == charset


def test_an_empty_file_is_empty_text():
    assert to_text(b"") == ""


def test_binary_is_refused():
    with pytest.raises(Refusal, match="not text"):
        to_text(bytes(range(256)))


def test_a_file_cut_inside_a_character_is_refused_with_the_byte():
    with pytest.raises(Refusal, match="Byte 9 "):
        to_text("h8i9".encode("utf-16")[:-1])
