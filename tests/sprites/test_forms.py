import pytest

from sprites.render.forms import form_for


@pytest.mark.parametrize("points", [(800, 560), (1024, 690), (962, 601), (1180, 740), (768, 954)])
def test_nothing_is_shrunk_on_a_tablet(points):
    assert form_for(points, for_fingers=True).zoom(points) >= 1
