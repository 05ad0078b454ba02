"""About the records and positions that are brought from elsewhere."""

from engine.rules.codes import Code
from engine.rules.sentences.entries import ByFact, Entry, gettext_noop, ngettext_lazy

SENTENCES: dict[str, Entry] = {
    Code.LANDS_ELSEWHERE: gettext_noop(
        # Translators: "chosen" is a game’s name, such as Gomoku. The others are squares.
        "Which game is this? In %(chosen)s, the move %(move)s would land on %(landed)s."
    ),
    Code.DOES_NOT_FIT: gettext_noop(
        # Translators: "chosen" is a game’s name, such as Gomoku. "move" is a square.
        "Which game is this? Move %(ply)d, %(move)s, cannot be played in %(chosen)s."
    ),
    Code.OTHER_SIZE: gettext_noop(
        # Translators: A drawing is a board made of characters. "chosen" is a game’s name.
        "Which game is this? "
        "The drawing is %(width)d×%(height)d, which is not the size of %(chosen)s."
    ),
    # Translators: "chosen" is a game’s name, such as Gomoku.
    Code.WHICH_BOARD: gettext_noop("Which board is this opening for? It does not suit %(chosen)s."),
    Code.COUNTED_FROM: gettext_noop("Where are these pairs of numbers counted from?"),
    Code.DIGITS: ByFact(
        "readings",
        {
            ("from_zero",): gettext_noop(
                "There is no column 0 here. Are the columns counted from 0?"
            ),
        },
        otherwise=gettext_noop("These digits can be read in more than one way. Which is meant?"),
    ),
    Code.LINES: ngettext_lazy(
        "This does not read as one game. Is it %(count)d separate game?",
        "This does not read as one game. Is it %(count)d separate games?",
        "count",
    ),
    Code.WHO_STARTED: ByFact(
        "starters",
        {
            1: gettext_noop(
                "Who started? Both sides have the same number of pieces, and only one of them can "
                "have. If it was the other, a piece is missing or misplaced."
            ),
        },
        otherwise=gettext_noop("Who started? Both sides have the same number of pieces."),
    ),
    Code.OTHER_RULE: ByFact(
        "count",
        {
            None: gettext_noop(
                "This record names the rule “%(rule)s”, and at move %(ply)d that makes a "
                "difference. Here any five or more in a row win and no move is forbidden, so the "
                "winner may change."
            ),
        },
        otherwise=ngettext_lazy(
            "%(count)d game names another rule, “%(rule)s”, under which its winner may change.",
            "%(count)d games name another rule, such as “%(rule)s”, under which their winners may "
            "change.",
            "count",
        ),
    ),
    Code.FLOATING: ngettext_lazy(
        "The piece on %(squares)s is floating: under this gravity, nothing holds it there.",
        "The pieces on %(squares)s are floating: under this gravity, nothing holds them.",
        "squares",
    ),
    Code.UNEVEN: ByFact(
        "mark",
        {
            "white": ngettext_lazy(
                "The counts are uneven: White has %(more)d piece, and the other side has "
                "%(fewer)d. The sides take turns, so they can differ by one at most.",
                "The counts are uneven: White has %(more)d pieces, and the other side has "
                "%(fewer)d. The sides take turns, so they can differ by one at most.",
                "more",
            ),
            "black": ngettext_lazy(
                "The counts are uneven: Black has %(more)d piece, and the other side has "
                "%(fewer)d. The sides take turns, so they can differ by one at most.",
                "The counts are uneven: Black has %(more)d pieces, and the other side has "
                "%(fewer)d. The sides take turns, so they can differ by one at most.",
                "more",
            ),
        },
        otherwise=ngettext_lazy(
            # Translators: "mark" is a side’s sign in a drawn board, such as X.
            "The counts are uneven: %(mark)s has %(more)d piece, and the other side has "
            "%(fewer)d. The sides take turns, so they can differ by one at most.",
            "The counts are uneven: %(mark)s has %(more)d pieces, and the other side has "
            "%(fewer)d. The sides take turns, so they can differ by one at most.",
            "more",
        ),
    ),
    Code.WRONG_TURN: gettext_noop(
        # Translators: "mark" is a side’s sign in a drawn board, such as X.
        "It cannot be the turn of %(mark)s, who already has one piece more."
    ),
    Code.TWO_WINNERS: gettext_noop(
        "There are two winners: both sides have a line, and a game ends at the first."
    ),
    Code.PLAYED_ON: gettext_noop(
        "Play went on after a win: "
        "the line through %(squares)s cannot have been made by the last move."
    ),
    Code.NO_ORDER: gettext_noop(
        "No order of moves gives this position. "
        "With the sides taking turns, some piece would have nothing to rest on."
    ),
    Code.GAVE_UP: gettext_noop(
        "The search for an order of moves reached its limit, so the position may be impossible. "
        "Check the pieces, or bring the moves themselves."
    ),
    Code.RAGGED: gettext_noop(
        # Translators: A drawing is a board made of characters, such as X, O and dots.
        "The drawing’s row “%(line)s” is not like the others. "
        "Each row needs one mark for every square, with a dot for an empty one."
    ),
    Code.NO_SUCH_SIZE: gettext_noop(
        "The drawing is %(width)d×%(height)d, and each side must be from %(least)d to %(most)d."
    ),
    Code.MARKS: gettext_noop(
        "The drawing has these marks: %(marks)s. "
        "Use one for each side, such as X and O, and a dot for an empty square."
    ),
    Code.BOARD_LENGTH: ngettext_lazy(
        # Translators: "chosen" is a game’s name, such as Gomoku.
        "That board has %(count)d square, which is not the size of %(chosen)s. "
        "Choose its format, or check that all of it was copied.",
        "That board has %(count)d squares, which is not the size of %(chosen)s. "
        "Choose its format, or check that all of it was copied.",
        "count",
    ),
    Code.BOARD_VALUE: gettext_noop(
        "That board holds “%(value)s”, where each square must be 0, 1 or 2."
    ),
    Code.HEADER: gettext_noop(
        # Translators: The header and the columns are a spreadsheet’s.
        "The header does not say which square each column is. It must name a1 to g6, each once."
    ),
    Code.OTHER_MOVES: gettext_noop(
        "The moves “%(moves)s” do not give the position that is drawn. Paste one or the other."
    ),
    Code.OTHER_TITLE: gettext_noop(
        # Translators: Leave "Format: 9x7-5-down" in English: it must be typed.
        "The text says “%(title)s”, which does not suit %(chosen)s. "
        "Add a line that names its format, such as “Format: 9x7-5-down”."
    ),
    Code.OTHER_GAME: gettext_noop(
        "The text names “%(title)s”, which has other rules than any game here. "
        "If it is not a record of that game, take the name out."
    ),
    Code.OTHER_VERSION: gettext_noop(
        "This export has version “%(word)s”; this site reads %(version)d."
    ),
    Code.NOT_TEXT: gettext_noop("That file is not text. Save the game as text, SGF, JSON or PSQ."),
    Code.TOO_LONG: ngettext_lazy(
        "That is too long: the limit is %(limit)s character for all the games.",
        "That is too long: the limit is %(limit)s characters for all the games.",
        "limit",
    ),
    Code.TOO_MANY: ngettext_lazy(
        "That holds %(count)d game, and the limit is %(limit)s. Split the file.",
        "That holds %(count)d games, and the limit is %(limit)s. Split the file.",
        "count",
    ),
    Code.TOO_MANY_VARIATIONS: ngettext_lazy(
        # Translators: A line is a sequence of moves here.
        "That has too many variations: the board holds %(most)d line.",
        "That has too many variations: the board holds %(most)d lines.",
        "most",
    ),
    Code.VARIATIONS_TOO_LONG: ngettext_lazy(
        "The variations take more than the %(limit)s character allowed.",
        "The variations take more than the %(limit)s characters allowed.",
        "limit",
    ),
    Code.DAMAGED_ADDRESS: gettext_noop(
        "The address is damaged at “%(word)s”. Was all of it copied?"
    ),
    Code.DAMAGED_LINK: gettext_noop("That link is damaged at “%(word)s”."),
    Code.DOUBLED_LINK: gettext_noop(
        "That link says something twice. Is it two links run together?"
    ),
    Code.FOREIGN_LINK: gettext_noop(
        "The link “%(link)s” is not one that can be read: "
        "sites count their squares in different ways. Paste the moves themselves."
    ),
    Code.SEVERAL_LINKS: gettext_noop("There are links to several games here. Paste one at a time."),
    Code.BROKEN_JSON: ByFact(
        "near",
        {
            None: gettext_noop("That looks like JSON, but it is broken."),
        },
        otherwise=gettext_noop("That looks like JSON, but it is broken near line %(near)d."),
    ),
    Code.JSON_NOT_AN_OBJECT: gettext_noop(
        # Translators: Leave the JSON as it is.
        'Expected an object such as {"format": "7x6-4-down", "moves": "4453"}.'
    ),
    # Translators: Leave what is in quotation marks as it is: it is JSON.
    Code.JSON_FORMAT: gettext_noop('"format" must be text such as "7x6-4-down".'),
    # Translators: Leave what is in quotation marks as it is: it is JSON.
    Code.JSON_MOVES: gettext_noop('"moves" must be a list of squares, or text such as "4453".'),
    # Translators: Leave what is in quotation marks as it is: it is JSON.
    Code.JSON_DIRECTIONS: gettext_noop('"directions" must be a list such as ["up", "left"].'),
    Code.JSON_WITHOUT_MOVES: gettext_noop(
        # Translators: Leave what is in quotation marks as it is: it is JSON.
        'That JSON has no "moves". Which part of it is the game?'
    ),
    Code.PSQ_LAYOUT: gettext_noop(
        # Translators: Piskvork is a Gomoku program.
        "A Piskvork record needs its heading and each move on a line of its own."
    ),
    Code.PSQ_MOVE: gettext_noop("“%(word)s” is not a column, a row and a time."),
    Code.PSQ_WITHOUT_MOVES: gettext_noop("This Piskvork record has no moves."),
    Code.BROKEN_SGF: ByFact(
        "is_cut_short",
        {
            # Translators: SGF is a file format for games.
            True: gettext_noop("That looks like SGF, but it is broken: it ends too soon."),
        },
        otherwise=gettext_noop(
            "That looks like SGF, but it is broken: a bracket, name or value is out of place."
        ),
    ),
    Code.SGF_ONLY_GOMOKU: gettext_noop("SGF is only for Gomoku: five in a row, with gravity off."),
    Code.SGF_OTHER_GAME: gettext_noop("This SGF is of game “%(word)s”, and Gomoku is GM[4]."),
    Code.SGF_WITHOUT_SIZE: gettext_noop("This SGF does not give the board's size, such as SZ[15]."),
    Code.SGF_SMALL_LETTERS: gettext_noop(
        "That looks like SGF, but names such as B and SZ must be in capitals."
    ),
    Code.SGF_GOES_ON: gettext_noop(
        "More SGF follows the end of the first game. Paste one game at a time."
    ),
    Code.SGF_OFF_THE_BOARD: gettext_noop(
        "“%(word)s” is not on the board, and every move places a piece."
    ),
    Code.SGF_PASS: gettext_noop("That is a pass, and every move places a piece."),
    Code.SGF_OUT_OF_TURN: gettext_noop("The sides do not take turns here."),
    Code.LATE_SET_UP: gettext_noop(
        "This SGF adds or removes stones after play has begun, which no order of moves can do."
    ),
    Code.CHARSET: gettext_noop(
        "This SGF is in the character set “%(charset)s”, which is not known here."
    ),
    Code.GARBLED: gettext_noop(
        "A name or a comment in this SGF was garbled by its character set, and may hide a move. "
        "Choose the file itself instead of pasting it."
    ),
}
