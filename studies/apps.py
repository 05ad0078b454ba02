from django.apps import AppConfig


class StudiesConfig(AppConfig):
    name = "studies"

    def ready(self) -> None:
        from accounts.holdings import HOLDINGS
        from studies import holdings, reviews
        from studies.progress import performances

        HOLDINGS.extend([holdings.PuzzleHoldings(), holdings.ProgressHoldings()])
        reviews.completed.connect(performances.note_review)
