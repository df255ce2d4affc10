from django.urls import path

from lobby.views.tournament import directing, opening, pairs, private_link, public

urlpatterns = [
    path("tournaments/new/", opening.new, name="new_tournament"),
    path("pair/<str:code>/", private_link.take_place, name="pair_link"),
    path("e/<str:code>/rounds/<int:number>/", public.one_round, name="tournament_round"),
    path("e/<str:code>/sheet/", public.sheet, name="tournament_sheet"),
    path("e/<str:code>/standings.csv", public.csv, name="tournament_csv"),
    path("e/<str:code>/pairs/", pairs.private_links, name="tournament_links"),
    path("e/<str:code>/pairs/paste/", pairs.paste, name="tournament_paste"),
    path("e/<str:code>/pairs/<int:number>/", pairs.pair, name="tournament_pair"),
    path("e/<str:code>/pairings/<int:number>/", directing.table, name="tournament_table"),
    path("e/<str:code>/direct/", directing.direct, name="tournament_direct"),
]
