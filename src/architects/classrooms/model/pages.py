"""What each device is sent of a classroom. Nobody gets a later slide, so no answer leaks."""

from collections import Counter
from typing import Any

from architects.classrooms.model.classroom import Classroom, learner_of
from architects.game.settings import read_rules


class ClassroomPages:
    def __init__(self, classroom: Classroom) -> None:
        self._classroom, slide = classroom, classroom.slide
        self._answers = classroom.answers.get(slide.question or "", {})
        counts = Counter(self._answers.values())
        self._shared = {
            **classroom.model_dump(include={"id", "evening", "seats", "showing", "is_over"}),
            "rules": read_rules(classroom.rules),
            "topics": [
                {"name": name, "slides": [each.name for each in slides]}
                for name, slides in classroom.topics.items()
            ],
            "slide": slide.to_dict(),
            "is_paired": len(classroom.teachers) > 1,
            "answered": len(self._answers),
            # While a question is open, a tally would tell the undecided what to answer.
            "tally": [counts[option] for option in slide.options] if slide.right else None,
        }

    def page_for(self, holder: str | None) -> dict[str, Any]:
        pairing = self._classroom.pairing
        return self._shared | {
            "is_teacher": holder in self._classroom.teachers,
            "is_pairing": pairing is not None and pairing.offered_by == holder,
            "my_answer": self._answers.get(learner_of(holder)) if holder else None,
        }
