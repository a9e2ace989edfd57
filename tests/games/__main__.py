"""Plays every JAR in a folder, headless, and writes a table and contact sheets."""

import argparse
import csv
import os
import shlex
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .player import Game, Outcome, Settings, blind_script, play
from .sheets import write_sheets

BUILD = Path(os.environ.get("CANDYBAR_BUILD", Path(__file__).resolve().parents[2] / "build"))


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev games", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="only these games")
    parser.add_argument("--table", type=Path,
                        help="tab-separated, with the columns game, options and keys; "
                             "default: games.tsv in the folder, if it is there")
    parser.add_argument("--no-options", action="store_true", help="take only the table's keys")
    parser.add_argument("--options", default="", help="more for every run, as --options=--optimize")
    parser.add_argument("--keys", type=Path, help="the script for games that the table gives none")
    parser.add_argument("--time", type=positive, default=60000, help="game time, in ms")
    parser.add_argument("--pictures", type=positive, default=4, help="of each game on the sheets")
    parser.add_argument("--limit", type=positive, default=120, help="real seconds for one run")
    parser.add_argument("--keep-builds", action="store_true",
                        help="use those of the last time, and not an empty cache")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count())
    parser.add_argument("--output", type=Path, default=BUILD / "games")
    return parser.parse_intermixed_args()


def read_table(path: Path) -> dict[str, dict[str, str]]:
    """The rows by game, with their cells as a spreadsheet saves them."""
    rows = {}
    with path.open(newline="", encoding="utf-8-sig", errors="surrogateescape") as file:
        reader = csv.DictReader(file, delimiter="\t", restval="")
        reader.fieldnames = [name.strip().lower() for name in reader.fieldnames or []]
        if "game" not in reader.fieldnames:
            raise ValueError(f"{path}:1: there is no column called game, or no tab after it")
        for cells in reader:
            row = {name: cells[name].strip() for name in reader.fieldnames}
            try:
                if "\0" in "".join(row.values()):
                    raise ValueError("it has a zero byte")
                shlex.split(row.get("options", ""))
            except ValueError as problem:
                raise ValueError(f"{path}:{reader.line_num}: {problem}") from None
            rows[row["game"]] = row
    return rows


def find_games(options: argparse.Namespace) -> list[Game]:
    """A table's key scripts are in the folder keys/ beside it."""
    jars = {path.stem: path.absolute() for path in sorted(options.folder.iterdir())
            if path.suffix.lower() == ".jar"}
    if not jars or not set(options.names) <= set(jars):
        absent = ", ".join(sorted(set(options.names) - set(jars)))
        raise ValueError(f"{options.folder}: there is no JAR {absent or 'in this folder'}")
    table = options.table or options.folder / "games.tsv"
    rows = read_table(table) if options.table or table.exists() else {}
    games = []
    for name in options.names or [each for each in rows | jars if each in jars]:
        row = rows.get(name, {})
        script = table.parent / "keys" / row["keys"] if row.get("keys") else options.keys
        if script and not script.is_file():
            raise ValueError(f"{script}: there is no such key script, for {name}")
        own = "" if options.no_options else row.get("options", "")
        games.append(Game(jars[name], shlex.split(f"{own} {options.options}"),
                          script or options.output / "keys.txt"))
    return games


def write_table(outcomes: list[Outcome], path: Path) -> None:
    columns = list({column: None for each in outcomes for column in each.figures})
    rows = [["game", "verdict", *columns, "note"]]
    rows += [[each.name, each.verdict, *(each.figures.get(column, "") for column in columns),
              each.note] for each in outcomes]
    path.write_text("".join("\t".join(row) + "\n" for row in rows), errors="replace")


def main() -> None:
    options = parse_arguments()
    try:
        games = find_games(options)
        options.output.mkdir(parents=True, exist_ok=True)
        (options.output / "keys.txt").write_text(blind_script(options.time))
    except (OSError, ValueError) as problem:
        print(f"dev: {problem}", file=sys.stderr)
        sys.exit(2)
    settings = Settings(BUILD / "candybar", options.output, options.time, options.pictures,
                        options.limit, options.keep_builds)
    outcomes = []
    with ThreadPoolExecutor(options.jobs) as pool:
        try:
            for outcome in pool.map(lambda game: play(game, settings), games):
                print(f"{outcome.name:<32} {outcome.verdict:<9} {outcome.note}", flush=True)
                outcomes.append(outcome)
        finally:
            pool.shutdown(cancel_futures=True)
    write_table(outcomes, options.output / "results.tsv")
    sheets = write_sheets(outcomes, options.pictures, options.output)
    counts = Counter(each.verdict for each in outcomes).most_common()
    print("\n" + ", ".join(f"{verdict}: {count}" for verdict, count in counts))
    print(options.output / "results.tsv", *sheets, sep="\n")
    # The other verdicts may be the game's own doing, but no JAR may crash candybar.
    sys.exit(1 if any(each.verdict == "crashed" for each in outcomes) else 0)


main()
