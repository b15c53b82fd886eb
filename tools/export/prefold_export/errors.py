"""The one error that the package raises."""

from collections.abc import Iterator
from contextlib import contextmanager


class ExportError(Exception):
    """The model could not be exported. The message is meant for the user."""


@contextmanager
def failing_as(what: str) -> Iterator[None]:
    """Says which step failed, since the libraries underneath raise errors of any type."""
    try:
        yield
    except ExportError:
        raise
    except ModuleNotFoundError as error:
        raise ExportError(
            f"{what}: {error}; `pip install 'prefold-export[hub]'` installs all that is needed"
        ) from error
    except Exception as error:
        raise ExportError(f"{what}: {str(error).strip() or type(error).__name__}") from error
