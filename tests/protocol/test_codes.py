import pytest

from crazy_eights_protocol.codes import read_code


@pytest.mark.parametrize("zero", [0x30, 0x660, 0x6F0, 0x966, 0x9E6, 0xE50])
def test_a_code_is_read_in_the_digits_of_any_script(zero):
    assert read_code(f"k{chr(zero + 7)}m {chr(zero + 2)}qx") == "K7M2QX"
