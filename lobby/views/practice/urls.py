from django.urls import path

from lobby.views.practice import challenges, mistakes, puzzles

urlpatterns = [
    path("practice/", puzzles.index, name="practice"),
    path("practice/mistakes/", mistakes.index, name="mistakes"),
    path("practice/mistakes/<int:mistake_id>/", mistakes.exercise, name="mistake"),
    path("practice/mistakes/<int:mistake_id>/drop/", mistakes.drop, name="drop_mistake"),
    path("practice/<slug:game_id>/", puzzles.daily, name="daily_puzzle"),
    path("practice/<slug:game_id>/more/", puzzles.more, name="more_puzzles"),
    path("practice/<slug:game_id>/next/", puzzles.next_puzzle, name="next_puzzle"),
    path("practice/<slug:game_id>/<slug:puzzle_key>/", puzzles.by_key, name="puzzle"),
    path("hands/<slug:key>/play/", challenges.new, name="play_deal"),
    path("c/<slug:challenge_key>/", challenges.page, name="challenge"),
    path("t/<str:code>/challenge/", challenges.of_table, name="table_challenge"),
]
