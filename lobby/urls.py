from django.urls import path

from lobby.views import history, home, house_rules, learn, review, table

urlpatterns = [
    path("", home.home, name="home"),
    path("rooms/", home.room_list, name="room_list"),
    path("rooms/new/<slug:game_id>/", home.new_room, name="new_room"),
    path("find/", home.find_room, name="find_room"),
    path("rejoin/", home.rejoin, name="rejoin"),
    path("learn/<slug:game_id>/", learn.lesson, name="tutorial"),
    path("learn/<slug:game_id>/<int:number>/", learn.lesson, name="lesson"),
    path("rules/", learn.rules, name="rules"),
    path("demo/<slug:game_id>/", learn.demo, name="demo"),
    path("t/<str:code>/", table.table, name="table"),
    path("t/<str:code>/leave/", table.leave, name="leave"),
    path("t/<str:code>/rules/", house_rules.edit, name="edit_rules"),
    path("t/<str:code>/results/", history.results, name="results"),
    path("t/<str:code>/log/", history.whole_log, name="whole_log"),
    path("hands/<slug:key>/", history.replay, name="replay"),
    path("hands/<slug:key>/review/", review.review, name="review"),
    path("hands/<slug:key>/review/<int:seat>/", review.review, name="review_seat"),
    path("agreement/", review.agreement, name="agreement"),
    path("hands/<slug:key>.json", history.download, name="download"),
    path("hands/<slug:key>.txt", history.sealed_deal, name="sealed_deal"),
]
