"""How the kernel's functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from wahoo.bots.kernel import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# The kernel allocates nothing, so it needs no reference counts (`_nrt`), which are most of a call's cost.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
_INNER: dict[str, Any] = _OPTIONS | {
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "fastmath": {"reassoc", "contract", "nsz"},
}


def compiled(function: Function) -> Function:
    """For a function that only compiled code calls."""
    return cast(Function, _compile_once(numba.njit(**_INNER)(function)))


def inlined(function: Function) -> Function:
    """The same, for a small function on the path of every roll."""
    return cast(Function, _compile_once(numba.njit(forceinline=True, **_INNER)(function)))


def merged(function: Function) -> Function:
    """The same, for a function with one caller. Compiled apart, it would compile all that it calls again."""
    return cast(Function, numba.njit(inline="always", **_INNER)(function))


def shared(*functions: Callable[..., Any]) -> None:
    """Lets compiled code call plain Python functions, which stay as they are."""
    for function in functions:
        numba.extending.register_jitable(fastmath=False, **_OPTIONS)(function)


def shared_inlined(*functions: Callable[..., Any]) -> None:
    """The same, for the functions on the path of every evaluation."""
    for function in functions:
        numba.extending.register_jitable(forceinline=True, **_INNER)(function)


def entry(*arguments: Any) -> Callable[[Function], Function]:
    """For a function that Python calls. It is compiled or loaded at once, and runs without the GIL."""

    def compile_now(function: Function) -> Function:
        config: Any = numba.config
        others_folder, config.CACHE_DIR = config.CACHE_DIR, str(cache_folder.path())
        try:
            dispatcher = numba.njit(cache=True, nogil=True, **_OPTIONS)(function)
        finally:
            config.CACHE_DIR = others_folder
        dispatcher.compile(arguments)
        dispatcher.disable_compile()
        return cast(Function, dispatcher)

    return compile_now


def _compile_once(dispatcher: Any) -> Any:
    """Left alone, Numba compiles a function again for each width of integer and each constant it gets."""
    template_for = dispatcher.get_call_template

    def widened(kind: Any) -> Any:
        return numba.int64 if isinstance(kind, numba.types.Integer) else kind

    dispatcher.get_call_template = lambda kinds, keywords: template_for(tuple(map(widened, kinds)), keywords)
    return dispatcher
