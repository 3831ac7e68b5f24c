"""Write a command's HTML report, and never over one of its inputs."""

from pathlib import Path

from topicrank.errors import InvalidInput


def check_report_path(report: Path, inputs: list[Path]) -> None:
    if not report.parent.is_dir():
        raise InvalidInput(f"{report}: its folder does not exist.")
    if not report.exists():
        return
    for path in inputs:
        path = Path("/dev/stdin") if str(path) == "-" else path
        files = path.rglob("*") if path.is_dir() else [path]
        if any(file.is_file() and file.samefile(report) for file in files):
            raise InvalidInput(f"{report}: the command reads this file. Put the report elsewhere.")


def write_report(report: Path, page: str) -> None:
    try:
        report.write_text(page, "utf-8", errors="replace")
    except OSError as error:
        raise InvalidInput(f"{report}: cannot be written: {error.strerror}.") from None
