"""A student's file may take seconds to load, so a thread waits for it while the window goes on."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.screen import Dialog, last_row
from common.ui.session.session import Session

QUIET_SECONDS = 0.5
"""A load that takes less shows nothing."""


class LoadingDialog(Dialog):
    def __init__(
        self, app: App, file: Path, load: Callable[[], Session], show: Callable[[Session], object]
    ) -> None:
        super().__init__(app)
        self._file, self._show = file, show
        self._loading: Future[Session] = Future()
        Thread(target=self._load, args=[load], daemon=True).start()

    def _load(self, load: Callable[[], Session]) -> None:
        try:
            self._loading.set_result(load())
        except Exception as error:  # `update` raises it
            self._loading.set_exception(error)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._loading.done():
            self.app.pop()
            self._show(self._loading.result())

    def draw(self, canvas: Canvas) -> None:
        if self.age > QUIET_SECONDS:
            inside = self.draw_panel(canvas, 560, 170, f"Loading {self._file.name}")
            self.widgets.button(last_row(inside), "Cancel", self.back)
