from django.urls import path

from studies.views import analysis, lessons, puzzles, review

urlpatterns = [
    path("analysis/", analysis.board, name="analysis"),
    path("analysis/position/", analysis.referee, name="analysis_position"),
    path("analysis/values/", analysis.values, name="analysis_values"),
    path("analysis/play/", analysis.play_on, name="play_on"),
    path("analysis/export.txt", analysis.export_text, name="export_analysis_text"),
    path("analysis/export.json", analysis.export_json, name="export_analysis_json"),
    path("review/<slug:round_id>/", review.review, name="review"),
    path("review/<slug:round_id>/progress/", review.progress, name="review_progress"),
    path("studies/", lessons.index, name="studies"),
    path("studies/<slug:slug>/", lessons.study, name="study"),
    path("studies/<slug:slug>/<int:number>/", lessons.answer, name="study_answer"),
    path("puzzles/", puzzles.index, name="puzzles"),
    path("puzzles/daily/", puzzles.daily, name="daily_puzzle"),
    path("puzzles/next/", puzzles.following, name="next_puzzle"),
    path("puzzles/<slug:puzzle_id>/", puzzles.puzzle, name="puzzle"),
    path("puzzles/<slug:puzzle_id>/attempt/", puzzles.attempt, name="puzzle_attempt"),
]
