import pytest

from config import languages


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        ("zh_TW:en", "en"),
        ("zh_HK.UTF-8:de", "de"),
        ("zh-Hant:zh-MO:es-419", "es"),
        ("zh_TW:zh:de", "de"),
        ("zh_TW:zh_CN:de", "zh"),
        ("zh-Hans-HK", "zh"),
        ("zh_SG", "zh"),
        ("zh", "zh"),
        ("de@euro", "de"),
        ("zh_TW", "es"),
    ],
)
def test_a_wish_that_is_not_on_offer_gives_way_to_the_next(monkeypatch, wishes, code):
    monkeypatch.setenv("LANGUAGE", wishes)
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    assert languages.system_language() == code
