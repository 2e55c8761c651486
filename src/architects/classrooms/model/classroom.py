"""A classroom's stored document, and every change to it."""

from typing import Literal

from pydantic import BaseModel

from architects.classrooms.model import commands
from architects.coach.talk.script import talk
from architects.coach.talk.slide import Slide
from architects.locales import Problem, Text
from architects.locales.typed_text import quoted
from architects.server import keys
from architects.server.errors import Conflict, Forbidden, Missing

MOST_LEARNERS = 300
PAIRING_SECONDS = 300


class Pairing(BaseModel):
    """An offer to one more device to drive the talk. Only teachers are sent it, and it works once."""

    code: str
    role: Literal["tv", "remote"]
    offered_by: str
    until: float


class Classroom(BaseModel):
    id: str
    code: str  # The learners' join code.
    teachers: list[str]  # The holders of the devices that drive the talk: one, or a paired two.
    evening: str | None = None  # The club's evening to go back to.
    seats: int = 2
    rules: str = "official"
    slide_name: str = ""
    showing: int = 0  # Counts each start of a slide, so that a replay is a change and a late tap is not.
    pairing: Pairing | None = None
    answers: dict[str, dict[str, str]] = {}  # By question, and then by learner.
    is_over: bool = False

    @property
    def topics(self) -> dict[str, list[Slide]]:
        return talk(self.seats, self.rules)

    @property
    def slides(self) -> dict[str, Slide]:
        return {slide.name: slide for slides in self.topics.values() for slide in slides}

    @property
    def slide(self) -> Slide:
        slides = self.slides
        return slides.get(self.slide_name) or next(iter(slides.values()))

    def choose_subject(self, wanted: commands.Subject) -> None:
        if (subject := wanted.read()) != (self.seats, self.rules):
            self.seats, self.rules = subject
            self.answers = {}  # The right answers may have changed.
            self.showing += 1

    def require_teacher(self, holder: str) -> None:
        if holder not in self.teachers:
            raise Forbidden(Text("teaching.teacher_only"))

    def obey(self, command: commands.Command, pairing_code: str, now: float) -> None:
        self.require_teacher(command.holder)
        match command:
            case commands.Show():
                if command.slide not in self.slides:
                    raise Problem(Text("teaching.no_slide", name=quoted(command.slide)))
                if command.showing == self.showing:
                    self.slide_name, self.showing, self.is_over = command.slide, self.showing + 1, False
            case commands.ChangeSubject():
                self.choose_subject(command)
            case commands.OfferPairing(role=role):
                until = now + PAIRING_SECONDS
                self.pairing = (
                    Pairing(code=pairing_code, role=role, offered_by=command.holder, until=until)
                    if role
                    else None
                )
            case commands.End():
                self.slide_name, self.showing = list(self.slides)[-1], self.showing + 1
                self.is_over, self.pairing = True, None

    def pair(self, wanted: commands.Pair, now: float) -> None:
        """The new device replaces any earlier partner, so pairing again shuts out a wrong one."""
        if wanted.holder in self.teachers and self.pairing is None:
            return  # A repeat of the request that succeeded.
        if not (
            self.pairing and self.pairing.code == keys.read_digits(wanted.code) and now < self.pairing.until
        ):
            raise Missing(Text("teaching.wrong_code"))
        self.teachers, self.pairing = list(dict.fromkeys([self.pairing.offered_by, wanted.holder])), None

    def answer(self, given: commands.Answer) -> None:
        """A learner may change their mind until the answer is shown. Only their last choice counts."""
        slide = self.slide
        if given.question != slide.name or slide.right or not slide.options:
            raise Conflict(Text("teaching.too_late"))
        if given.option not in slide.options:
            raise Problem(Text("request.malformed", field="option"))
        answers, learner = self.answers.setdefault(slide.name, {}), learner_of(given.holder)
        if learner not in answers and len(answers) >= MOST_LEARNERS:
            raise Conflict(Text("teaching.full", most=MOST_LEARNERS))
        answers[learner] = given.option


def learner_of(holder: str) -> str:
    """Enough of a holder to tell a room's phones apart, which keeps the document small."""
    return holder[:16]
