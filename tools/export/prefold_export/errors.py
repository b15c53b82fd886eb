"""The one error that the package raises."""

from collections.abc import Iterator
from contextlib import contextmanager


class ExportError(Exception):
    """The model could not be exported. The message is meant for the user."""


def summary(error: BaseException) -> str:
    """Returns the first paragraph. PyTorch goes on with pages of advice for its developers."""
    return str(error).strip().split("\n\n")[0] or type(error).__name__


@contextmanager
def failing_as(what: str) -> Iterator[None]:
    """Says which step failed, since the libraries underneath raise errors of any type."""
    try:
        yield
    except ExportError:
        raise
    except ModuleNotFoundError as error:
        raise ExportError(
            f"{what}: {error}; `pip install 'prefold[torch]'` installs all that is needed"
        ) from error
    except Exception as error:
        raise ExportError(f"{what}: {str(error).strip() or type(error).__name__}") from error
