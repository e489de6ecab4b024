import random
from itertools import islice

import pytest

from bot.judge import Judge
from tests.fuzz import PARSERS


@pytest.mark.parametrize("parser", PARSERS)
def test_mangled_input_gets_a_result(real_settings, real_files, parser):
    cases = PARSERS[parser](Judge(real_settings), real_files, random.Random(0))
    assert all(parse(given) for parse, given in islice(cases, 150))
