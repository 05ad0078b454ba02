from django.urls import path

from studies.views import analysis, best_line, imports, lessons, progress, puzzles, review

urlpatterns = [
    path("analysis/", analysis.board, name="analysis"),
    path("analysis/position/", analysis.referee, name="analysis_position"),
    path("analysis/values/", analysis.values, name="analysis_values"),
    path("analysis/play/", analysis.play_on, name="play_on"),
    path("analysis/export.txt", analysis.export_text, name="export_analysis_text"),
    path("analysis/export.json", analysis.export_json, name="export_analysis_json"),
    path("analysis/export.sgf", analysis.export_sgf, name="export_analysis_sgf"),
    path("analysis/line/", best_line.best_line, name="best_line"),
    path("analysis/review/", imports.keep_line, name="keep_line"),
    path("analysis/review/many/", imports.keep_chosen, name="keep_chosen"),
    path("review/<slug:round_id>/delete/", imports.delete, name="delete_game"),
    path("review/<slug:round_id>/", review.review, name="review"),
    path("review/<slug:round_id>/progress/", review.progress, name="review_progress"),
    path("review/<slug:round_id>/retry/<int:ply>/", review.retry, name="review_retry"),
    path("progress/", progress.overview, name="progress"),
    path("progress/catch-up/", progress.catch_up, name="progress_catch_up"),
    path("studies/", lessons.index, name="studies"),
    path("studies/<slug:slug>/", lessons.study, name="study"),
    path("studies/<slug:slug>/finish/", lessons.finish, name="finish_study"),
    path("studies/<slug:slug>/<int:number>/", lessons.answer, name="study_answer"),
    path("puzzles/", puzzles.index, name="puzzles"),
    path("puzzles/daily/", puzzles.daily, name="daily_puzzle"),
    path("puzzles/next/", puzzles.following, name="next_puzzle"),
    path("puzzles/mine/", puzzles.following_own, name="next_own_puzzle"),
    path("puzzles/mine/<int:number>/", puzzles.own_puzzle, name="own_puzzle"),
    path("puzzles/mine/<int:number>/attempt/", puzzles.attempt_own, name="own_puzzle_attempt"),
    path("puzzles/<slug:puzzle_id>/", puzzles.puzzle, name="puzzle"),
    path("puzzles/<slug:puzzle_id>/attempt/", puzzles.attempt, name="puzzle_attempt"),
]
