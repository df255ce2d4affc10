from django.urls import path

from lobby.views.rule_sets import form_parts, own, shared

urlpatterns = [
    path("me/rules/", own.index, name="my_rules"),
    path("me/rules/<int:set_id>/", own.edit, name="edit_rule_set"),
    path("me/rules/<int:set_id>/act/", own.act, name="rule_set_act"),
    path("rules/<slug:game_id>/new/", own.new, name="new_rule_set"),
    path("rules/<slug:game_id>/fields/", form_parts.fields, name="rule_fields"),
    path("rules/<slug:game_id>/example/", form_parts.example, name="rule_example"),
    path("rules/<slug:game_id>/<str:rules>/", shared.sheet, name="rule_sheet"),
]
