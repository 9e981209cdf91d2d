import json


class Error(ValueError):
    """Bad input. `code` says which kind, and the other fields say where, if that is known."""

    __module__ = "deduce"

    def __init__(
        self,
        message: str,
        code: str = "bad_input",
        option: str | None = None,
        turn: int | None = None,
        word: str | None = None,
        line: int | None = None,
        details: dict[str, object] | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.code = code
        self.option = option
        self.turn = turn
        self.word = word
        self.line = line
        self.details = details


def from_json(reply: str) -> Error:
    """The native module raises what this returns."""
    return Error(**json.loads(reply)["error"])


def text(value: object, role: str) -> str:
    if not isinstance(value, str):
        raise Error(f"The {role} must be a str, not {value!r:.60}.", "bad_request")
    # A lone surrogate cannot cross to C++, which refuses its replacement like any wrong symbol.
    return value if value.isascii() else value.encode(errors="replace").decode()
