import pytest

from wahoo.bots import back_ends


@pytest.fixture(scope="session", autouse=True)
def one_back_end():
    """These tests compare chances exactly, so the kernel must not take over in the middle of one."""
    back_ends.fastest()
