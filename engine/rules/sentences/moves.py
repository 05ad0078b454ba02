"""About formats, moves and lists of moves."""

from engine.rules.codes import Code
from engine.rules.sentences.entries import ByFact, Entry, gettext_noop, ngettext_lazy

SENTENCES: dict[str, Entry] = {
    # Translators: Never translate a format’s notation, such as 7x6-4-down.
    Code.NOT_A_FORMAT: gettext_noop("“%(word)s” is not a format. Write one like 7x6-4-down."),
    # Translators: "choices" lists the English words that a format’s notation uses.
    Code.NOT_A_GRAVITY: gettext_noop("“%(word)s” is not a gravity. Choose from %(choices)s."),
    Code.SUFFIX: gettext_noop(
        "A format cannot end in “%(word)s”. The only suffix is -3, which turns clockwise, "
        "anticlockwise or random gravity every third move."
    ),
    Code.WIDTH: gettext_noop("The width must be from %(least)d to %(most)d, not %(size)d."),
    Code.HEIGHT: gettext_noop("The height must be from %(least)d to %(most)d, not %(size)d."),
    # Translators: The target is how many pieces in a row win.
    Code.TARGET: gettext_noop("The target must be from %(least)d to %(most)d, not %(target)d."),
    Code.TARGET_TOO_LONG: gettext_noop(
        "A line of %(target)d does not fit on a %(width)d×%(height)d board. "
        "The target can be at most the longer side, %(longer)d."
    ),
    Code.TOO_NARROW: ByFact(
        "gravity",
        {
            "clockwise": gettext_noop(
                "Clockwise gravity needs the longer side to be at most twice the shorter, and "
                "%(longer)d is more than twice %(shorter)d."
            ),
            "anticlockwise": gettext_noop(
                "Anticlockwise gravity needs the longer side to be at most twice the shorter, and "
                "%(longer)d is more than twice %(shorter)d."
            ),
        },
    ),
    Code.SPELL: gettext_noop("Gravity turns every 2 or 3 moves, not every %(spell)d."),
    Code.NEVER_TURNS: ByFact(
        "gravity",
        {
            "off": gettext_noop(
                "Gravity off never turns, so it cannot turn every third move. "
                "Only clockwise, anticlockwise and random take -3."
            ),
            "up": gettext_noop(
                "Gravity up never turns, so it cannot turn every third move. "
                "Only clockwise, anticlockwise and random take -3."
            ),
            "down": gettext_noop(
                "Gravity down never turns, so it cannot turn every third move. "
                "Only clockwise, anticlockwise and random take -3."
            ),
            "left": gettext_noop(
                "Gravity left never turns, so it cannot turn every third move. "
                "Only clockwise, anticlockwise and random take -3."
            ),
            "right": gettext_noop(
                "Gravity right never turns, so it cannot turn every third move. "
                "Only clockwise, anticlockwise and random take -3."
            ),
        },
    ),
    Code.ROUND_OVER: gettext_noop("The round is already over."),
    Code.NOT_A_SQUARE: gettext_noop("“%(word)s” is not a square."),
    Code.NOT_ON_THIS_BOARD: gettext_noop(
        "“%(word)s” is not a square of this %(width)d×%(height)d board."
    ),
    Code.OFF_THE_BOARD: gettext_noop("“%(word)s” is not on the board."),
    Code.SQUARE_TAKEN: gettext_noop("Square %(square)s is taken."),
    # Translators: "column" is a letter.
    Code.COLUMN_FULL: gettext_noop("Column %(column)s is full."),
    Code.ROW_FULL: gettext_noop("Row %(row)d is full."),
    Code.NO_COLUMN_DIGITS: gettext_noop(
        # Translators: A down game is one in which gravity always pulls down.
        "Column digits are only for down games at most nine wide. Write squares, like c3."
    ),
    Code.NO_SUCH_COLUMN: gettext_noop("There is no column “%(word)s”: use 1 to %(width)d."),
    # Translators: A spell is the two or three moves for which a direction lasts.
    Code.NO_DIRECTION: gettext_noop("Random gravity needs a direction for spell %(spell)d."),
    Code.NOT_A_DIRECTION: gettext_noop(
        # Translators: Leave up, down, left and right in English: they must be typed.
        "“%(word)s” is not a direction. Use up, down, left or right."
    ),
    Code.DIRECTION_BARRED: gettext_noop(
        # Translators: "direction" and "possible" are directions as typed, in English.
        "Spell %(spell)d cannot be %(direction)s: the cycle allows %(possible)s there."
    ),
    Code.TEXT_TOO_LONG: ngettext_lazy(
        "That is too long: the limit is %(limit)s character.",
        "That is too long: the limit is %(limit)s characters.",
        "limit",
    ),
    Code.NOTHING: gettext_noop(
        "There is nothing to import. Paste some moves, such as 4453 or d1 d2 e1."
    ),
    Code.NO_MOVES: gettext_noop("No moves were found in that. Write them like 4453 or d1 d2 e1."),
    Code.COLUMN_ZERO: gettext_noop(
        "There is no column 0. Are these counted from 0? Here the first is 1."
    ),
    Code.SCORE_AT_THE_END: gettext_noop(
        # Translators: A solver is a program that works out who wins.
        "Is “%(word)s” at the end a solver's score, or is it played? "
        "Write the columns alone, with nothing between them, like 4453."
    ),
    Code.NUMBERS_OR_COLUMNS: gettext_noop(
        "Are 1, 2 and so on the moves' numbers, or columns? "
        "Write the columns alone, with nothing between them, like 4453."
    ),
    Code.NUMBER_OR_COLUMN_ONE: gettext_noop(
        "Does “%(word)s” start with a move number or with column 1? "
        "Write the columns alone, with nothing between them, like 4453."
    ),
    Code.GROUPS_OF_DIGITS: gettext_noop(
        "Are these groups of digits all moves of one game? "
        "Write the columns alone, with nothing between them, like 4453."
    ),
    Code.PAIRS_OF_DIGITS: gettext_noop(
        "Is each pair of digits two moves, or one move's column and row? "
        "Write the columns alone, with nothing between them, like 4453."
    ),
    Code.MOVES_LEFT_OUT: gettext_noop(
        "Do the dots or dashes stand for moves left out? Give every move."
    ),
    Code.SCORE_OR_MOVE: gettext_noop(
        "Is “%(word)s” a score or a move? Paste one game, with its moves alone."
    ),
    Code.IN_BRACKETS: gettext_noop("Is “%(word)s” part of the game? Take out what is in brackets."),
    Code.NUMBER_OUT_OF_PLACE: gettext_noop(
        "The number %(number)d does not fit the moves before it. "
        "Is a move missing, or is this more than one game?"
    ),
    Code.STRAY_NUMBER: gettext_noop(
        "Is “%(word)s” a move, a move's number or a score? "
        "Give the game from its first move, all in squares or all in columns."
    ),
    Code.STRAY_LINE: gettext_noop(
        "Is “%(line)s” part of the game? Paste the moves alone, in their order."
    ),
    Code.STRAY_MOVES: gettext_noop(
        "Is “%(word)s” part of the game? Paste the link or the record alone."
    ),
    Code.STRAY_DIRECTIONS: gettext_noop(
        "Directions are for random gravity. Is the format really %(format)s?"
    ),
    Code.LABEL_TWICE: gettext_noop("“%(word)s” is given twice. Paste one game at a time."),
    Code.OTHER_BOARD: gettext_noop(
        "Does “%(line)s” mean another game than %(format)s? "
        "Take that line out, and give the game as a format."
    ),
    Code.SECOND_GAME: gettext_noop(
        "Does another game start at “%(line)s”? Paste one game, with nothing between its moves."
    ),
}
