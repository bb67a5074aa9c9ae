"""Compile a kernel with Numba, the same way everywhere. Without Numba it is plain Python."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

try:
    import numba
    from numba.core.caching import FunctionCache
except ImportError:
    HAS_NUMBA, FunctionCache = False, object
else:
    HAS_NUMBA = True

Function = TypeVar("Function", bound=Callable[..., Any])

# No fastmath: results must not depend on how the compiler chose to order a sum.
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A damaged file or a full disk costs the time to compile, never the answer."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)


def kernel(function: Function) -> Function:
    """Kernels release the GIL and run on our own threads, since Numba's can abort the process.

    Numba's cache does not see edits in other files: after one, delete the __pycache__ folders.
    """
    if not HAS_NUMBA:
        return function
    compiled = numba.njit(**_OPTIONS)(function)
    with suppress(RuntimeError):  # There is nowhere to write a cache.
        compiled._cache = _ForgivingCache(function)
    return cast(Function, compiled)


def inner_kernel(function: Function) -> Function:
    """One that only other kernels may call. With no wrapper for Python, it compiles sooner."""
    if not HAS_NUMBA:
        return function
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))
