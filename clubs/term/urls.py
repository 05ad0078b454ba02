from django.urls import path

from clubs.term import views

urlpatterns = [
    path("c/<str:code>/", views.club, name="club"),
    path("c/<str:code>/challenge/<int:player_id>/", views.challenge, name="club_challenge"),
    path("c/<str:code>/table/", views.table, name="club_table"),
    path("c/<str:code>/table/<int:number>/", views.table, name="club_term"),
    path("c/<str:code>/table/<int:number>.csv", views.spreadsheet, name="club_term_csv"),
    path("c/<str:code>/table/<int:number>/next/", views.next_term, name="club_next_term"),
]
