from prometheus_client import Gauge, Histogram

MOVE_SECONDS = Histogram(
    "plumbline_move_seconds",
    "From a move's arrival on a socket until it is stored and acknowledged.",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5),
)
OPEN_SOCKETS = Gauge("plumbline_open_sockets", "Sockets open on this process.")
QUEUE_DEPTH = Gauge("plumbline_queue_depth", "Tasks waiting for a worker.", ["queue"])
WAITING_TURNS = Gauge(
    "plumbline_computer_turns_waiting", "Rounds in which the computer is to move."
)
