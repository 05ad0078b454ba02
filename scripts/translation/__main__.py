"""Bring the catalogues in locale/ up to date with the source, or add a language."""

import argparse
import re
import sys
from pathlib import Path

from django.utils.translation import to_language, to_locale

from config import catalogues
from config.languages import ENGLISH, SHIPPED
from scripts.translation import extracting, updating


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/messages", description=__doc__)
    parser.add_argument(
        "languages", nargs="*", type=_locale, metavar="LANGUAGE", help="to add, such as fr or pt_BR"
    )
    parser.add_argument("--check", action="store_true", help="change nothing, and list problems")
    options = parser.parse_args()
    try:
        problems = run(extracting.ROOT, options.languages, is_check=options.check)
    except (catalogues.BrokenCatalogue, extracting.ExtractionFailed) as error:
        problems = [str(error)]
    sys.exit("\n".join(problems) or None)


def run(root: Path, added: list[str], *, is_check: bool) -> list[str]:
    english = extracting.english_messages(root)
    problems = list(extracting.overlooked(english, root))
    locales = {*map(to_locale, SHIPPED), *catalogues.locales_in(root / "locale"), *added}
    for locale in sorted(locales):
        for domain, messages in english.items():
            name = Path("locale", locale, "LC_MESSAGES", f"{domain}.po")
            if is_check:
                problems += [f"{name}: {it}" for it in updating.problems(root / name, messages)]
            else:
                updating.update(root / name, messages)
                done = len(catalogues.read(root / name).translated_entries())
                print(f"{name}: {done} of {len(messages)} translated")
    return problems


def _locale(typed: str) -> str:
    if not re.fullmatch(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,4}){0,2}", typed):
        raise argparse.ArgumentTypeError(f"{typed} is not a language's code, such as fr or pt_BR.")
    if to_language(typed) in ("en", ENGLISH):
        raise argparse.ArgumentTypeError("English is in the source, so it needs no catalogue.")
    return to_locale(to_language(typed))


if __name__ == "__main__":
    main()
