"""A fault that an older version stored does not stand in the way of mending it."""

from architects.clubs.model import evening_commands, roster
from architects.clubs.model.apply import command_evening, open_evening
from architects.clubs.model.caller import Caller
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import EveningTable, Report, Result, Round


def test_somebody_whom_an_old_merge_seated_twice_can_be_told_apart_again():
    club = roster.new_club("club", "Club", "organiser", now=0)
    evening = open_evening(club, "evening", evening_commands.NewEvening(people=list("ABC")), now=0)
    result = Result(report=Report(scores=[2, 1], source="organiser", at=0))
    tables = [
        EveningTable(people=["p1", other], wonders=["giza", "rhodes"], result=result)
        for other in ("p2", "p3")
    ]
    evening.rounds = [Round(tables=tables, started=True)]
    for command in (
        evening_commands.Finish(type="finish"),
        evening_commands.DeleteEvening(type="delete"),
        evening_commands.DeleteEvening(type="delete", deleted=False),
        evening_commands.CorrectPerson(type="person", round=0, table=1, seat=0, name="D"),
    ):
        documents = Documents(club, lambda *_: evening, lambda *_: [evening.id])
        command_evening(documents, Caller(club, documents.evening(evening.id), "organiser", 0), command)
    assert [list(map(club.name_of, table.people)) for table in tables] == [["A", "B"], ["D", "C"]]
