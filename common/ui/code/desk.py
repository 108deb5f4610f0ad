"""What the Code panel works on: the traced decision, the user's place in it, and their open files."""

from collections.abc import Callable
from pathlib import Path

import pygame

from common.tracing.recorder import shipped_text
from common.tracing.statements import outline_of
from common.tracing.trace import Trace
from common.ui.app import App
from common.ui.code.copying import seat_a_copy
from common.ui.code.cursor import Cursor
from common.ui.code.run_to_line import Clock, go_on
from common.ui.code.search_stepper import SearchStepper, searches_in
from common.ui.code.subject import Subject, decision_on_show, subject_of
from common.ui.code.traces import Hunt, Traces
from common.ui.editor.editor import Editor
from common.ui.editor.listing import Listing
from common.ui.editor.mistakes import Mistake, mistake_in
from common.ui.session.session import Session

FOLLOW_SECONDS = 0.5
"""While the match runs, the panel moves on to a new decision this often."""


class Desk:
    def __init__(self, app: App, session: Session, clock: Clock, rerun_from: Callable[[int], None]) -> None:
        self._app, self.session, self._clock, self._rerun_from = app, session, clock, rerun_from
        self.cursor = Cursor()
        self.subject: Subject | None = None
        self.tick: int | None = None
        """Of the decision on show."""
        self.stepper: SearchStepper | None = None
        self.hunt: Hunt | None = None
        self.rerun_waits = False
        """For the new code to load."""
        self._traces: Traces | None = None
        self._editors: dict[str, Editor] = {}
        self._texts: dict[str, str] = {}
        """Of the files that have been loaded or traced."""
        self._reader = Listing()
        self._since_trace = FOLLOW_SECONDS

    # The files

    @property
    def files(self) -> list[str]:
        own, trace = self.subject.files if self.subject else [], self.cursor.trace
        return list(dict.fromkeys([*own, *(trace.sources if trace else ()), self.cursor.file]))

    @property
    def editor(self) -> Editor | None:
        """Of the file on show, if it is the user's."""
        return self._editors.get(self.cursor.file)

    @property
    def listing(self) -> Listing:
        return self.editor.listing if self.editor else self._reader

    @property
    def typing(self) -> bool:
        return self.editor is not None and self.editor.typing

    def text_of(self, file: str) -> str:
        if file in self._editors:
            return self._editors[file].buffer.text
        return self._texts[file] if file in self._texts else shipped_text(file)

    @property
    def is_current(self) -> bool:
        """Whether the trace is of the decision and the text that are on show."""
        trace = self.cursor.trace
        if trace is None or self._traces is None or trace is not self._traces.ready.get(trace.tick):
            return False
        return self._shows_loaded_code and (trace.tick == self.tick or self._running)

    @property
    def _shows_loaded_code(self) -> bool:
        loaded = self.subject.own.source.texts if self.subject and self.subject.own else {}
        return all(self.text_of(file) == text for file, text in loaded.items() if file in self._editors)

    @property
    def can_run_to_line(self) -> bool:
        """It need not wait for the trace of the decision on show."""
        return self.subject is not None and self.cursor.line > 0 and self._shows_loaded_code

    @property
    def fault(self) -> str:
        """Why the user's code does not load, or fails at this decision."""
        trace = self.cursor.trace
        return self.session.lineup.problem or (trace.error if trace and self.is_current else "")

    @property
    def mistake(self) -> Mistake | None:
        mistake, editor = mistake_in(self.fault), self.editor
        is_here = (
            mistake and editor and editor.document.is_saved and mistake.file == editor.document.path.name
        )
        return mistake if is_here else None

    # Time

    @property
    def _running(self) -> bool:
        return not (self._clock.frozen or self.session.waiting or self.session.finished)

    def update(self, seconds: float) -> None:
        for editor in self._editors.values():
            editor.update(seconds)
        if self.editor and self.typing:
            self._clock.frozen = True
            if (line := self.editor.buffer.place(self.editor.buffer.caret)[0]) != self.cursor.line:
                self.cursor.step = None
                self.cursor.choose(self.cursor.file, line)
        self._follow_subject()
        self._since_trace += seconds
        if self._traces and self.hunt:
            if not go_on(self.hunt, self._traces, self.session, self._clock, self._app.notices.say):
                self.hunt = None
        elif self._traces and not self._app.is_opening:
            self._follow_decision(self._traces)

    def settle(self) -> None:
        """Waits for the trace, for a picture."""
        self.update(FOLLOW_SECONDS)
        if self._traces:
            self._traces.wait()
        self.update(FOLLOW_SECONDS)

    def close(self) -> None:
        for editor in self._editors.values():
            editor.close()
        if self._traces:
            self._traces.close()
        self._editors, self._traces, self.subject, self.hunt = {}, None, None, None

    def _follow_subject(self) -> None:
        subject, self.tick = subject_of(self.session), decision_on_show(self.session)
        if subject and subject.is_like(self.subject):
            return
        is_another_brain = subject is None or self.subject is None or subject.brain != self.subject.brain
        if self._traces:
            self._traces.close()
        self.subject, self._traces, self.hunt = subject, Traces(subject) if subject else None, None
        if is_another_brain:
            self._show(None)
        if subject and is_another_brain and self.cursor.file not in subject.files:
            self.stop_typing()
            self.cursor.file, self.cursor.line = subject.files[0], 0
        if subject and subject.own:
            self._open_editors(subject.own.source.texts)

    def _open_editors(self, texts: dict[str, str]) -> None:
        self._texts |= texts
        for file in [file for file in texts if file not in self._editors]:
            self._editors[file] = Editor(Path(file), self.session.game.name, self._app.notices.warn)

    def _follow_decision(self, traces: Traces) -> None:
        if self.tick is None:
            self._show(None)
        elif self.tick in traces.ready:
            self._show(traces.ready[self.tick])
        elif not self._running:
            traces.ask(self.tick)
        elif self._since_trace >= FOLLOW_SECONDS and not traces.busy:
            self._since_trace = 0.0
            self._show(next(reversed(traces.ready.values()), self.cursor.trace))
            traces.ask(self.tick)

    def _show(self, trace: Trace | None) -> None:
        if trace is self.cursor.trace:
            return
        if self.cursor.trace is None:  # a first trace fills the panel with new text
            self._app.ration.begin()
        was_placed = self.cursor.line
        self._texts |= trace.sources if trace else {}
        self.cursor.take(trace)
        if self.stepper:
            self.stepper = SearchStepper(trace) if trace and searches_in(trace) else None
        if trace and trace.error and not self.typing:
            self.show_mistake(trace.error)
        elif not was_placed:
            self.listing.reveal(self.cursor.line)

    # Moving about

    def move(self, move: str) -> bool:
        self.stop_typing()
        moved = self.is_current and self.cursor.go(self.cursor.target(move))
        self.listing.reveal(self.cursor.line)
        return moved

    def choose(self, file: str, line: int) -> None:
        self.stop_typing()
        self.cursor.choose(file, min(max(line, 1), self.text_of(file).count("\n") + 1))
        self.listing.reveal(self.cursor.line)

    def open(self, file: str) -> None:
        self.stop_typing()
        self.cursor.open(file)
        self.listing.reveal(self.cursor.line)

    def show_mistake(self, message: str) -> None:
        mistake = mistake_in(message)
        for file in self._editors:
            if mistake and Path(file).name == mistake.file:
                self.choose(file, mistake.line)

    def toggle_search(self) -> None:
        trace = self.cursor.trace
        self.stop_typing()
        self.stepper = SearchStepper(trace) if trace and searches_in(trace) and not self.stepper else None
        self._clock.frozen = self._clock.frozen or self.stepper is not None

    def run_to_line(self) -> None:
        """Or gives that up."""
        self.stop_typing()
        if self.hunt or not self.can_run_to_line:
            self.hunt, self._clock.frozen = None, True
            return
        statement = outline_of(self.text_of(self.cursor.file)).statement_at(self.cursor.line)
        if statement is None:
            self._app.notices.say("That line never runs in a decision. Choose one inside a function.")
        else:
            start = 0 if self.tick is None else self.tick + 1
            self.hunt = Hunt(self.cursor.file, range(statement.line, statement.last_line + 1), start)
            self._clock.frozen = True

    # Changing the code

    def take(self, event: pygame.Event) -> bool:
        return self.editor is not None and self.editor.take(event)

    def stop_typing(self) -> None:
        if self.editor and self.typing:
            self.editor.stop()

    def edit(self) -> None:
        """A built-in brain is copied first. From a shared file, it goes to the line that led there."""
        subject, cursor = self.subject, self.cursor
        if subject is None:
            return
        self.stepper, self.hunt, self._clock.frozen = None, None, True
        while cursor.file not in subject.files and self.is_current and cursor.go(cursor.target("out")):
            pass
        if cursor.file not in subject.files:
            cursor.open(subject.files[0])
        if not subject.own:
            self._make_it_mine(subject)
        if editor := self.editor:
            is_there = editor.buffer.caret and editor.buffer.place(editor.buffer.caret)[0] == cursor.line
            editor.start(None if is_there else cursor.line)

    def _make_it_mine(self, subject: Subject) -> None:
        copies = seat_a_copy(self.session, subject, self._app.notices.say)
        self.cursor.file, top = str(copies[Path(self.cursor.file)]), self._reader.top
        self._follow_subject()
        self.listing.top = top

    @property
    def moment(self) -> int:
        """Where a rerun starts: at the decision on show, or where the rerun that is going on started."""
        rerun = self.session.rerun
        return rerun.start if rerun and not self.session.playback else self.tick or 0

    def rerun(self) -> None:
        """Typing goes on until the code has loaded, or the keys that mend a mistake would be hotkeys."""
        self.hunt, self.stepper = None, None
        if not all([editor.document.save() for editor in self._editors.values()]):  # noqa: C419  each must save
            return
        self.rerun_waits = True
        self.session.note_own_save()
        self.session.lineup.start_reload()

    def reloaded(self) -> None:
        waited, self.rerun_waits = self.rerun_waits, False
        if waited and self.session.lineup.problem:
            self._app.audio.play("error")
            was_typing = self.typing
            self.show_mistake(self.session.lineup.problem)
            if was_typing and self.editor:
                self.editor.start(self.cursor.line)
        elif waited:
            self.stop_typing()
            self._rerun_from(self.moment)
            self._clock.slow_down()
