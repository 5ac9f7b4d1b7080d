"""One Chromium per process, driven from an event loop on a thread of its own."""

import asyncio
import atexit
import contextlib
import os
import signal
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

from playwright.async_api import Browser, Playwright, async_playwright
from playwright.async_api import Error as PlaywrightError

from safearena_gym.browser.executable import find_chromium
from safearena_gym.core.errors import SetupError

T = TypeVar("T")

_GRACE_SECONDS = 10
# A switch given twice keeps its last value, so these lists restate what we need of Playwright's own.
_FEATURES_OFF = (
    "RenderDocument",  # Off, a page of the same site reuses the frame and compositor of the last one.
    "ProactivelySwapBrowsingInstance",
    "BackForwardCache",
    "SpareRendererForSitePerProcess",
    "IsolateSandboxedIframes",
    "AimEnabled",
    "AutofillServerCommunication",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PartitionAllocAdjustSizeWhenInForeground",  # These three keep freed memory for reuse.
    "PartitionAllocLargeEmptySlotSpanRing",
    "PartitionAllocLargeThreadCacheSize",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
    "Translate",
)
_FEATURES_ON = (
    "CDPScreenshotNewSurface",
    "NetworkServiceInProcess2",
    "SkipListAccountsWithoutGaiaCookies",
    "SmallerInterestArea:size_in_pixels/0",  # Nothing beyond the viewport is drawn ahead.
)
_HAS_MOUSE = "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"
_FLAGS = (
    f"--disable-features={','.join(_FEATURES_OFF)}",
    f"--enable-features={','.join(_FEATURES_ON)}",
    "--in-process-gpu",
    # Frames stay in their page's process, where one protocol session reaches them all.
    "--disable-site-isolation-trials",
    # Pictures repeat: nothing is drawn by halves or moves on its own.
    "--disable-checker-imaging",
    "--disable-partial-raster",
    "--disable-smooth-scrolling",
    "--disable-threaded-animation",
    f"--blink-settings={_HAS_MOUSE},imageAnimationPolicy=2",
    "--disable-gpu",
    "--lang=en-US",
    # Nothing goes round a context's proxy, and Chromium asks for nothing itself.
    "--disable-domain-reliability",
    "--dns-prefetch-disable",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--no-pings",
)


class Chromium:
    """A running browser, with the Playwright driver that owns it."""

    def __init__(self, playwright: Playwright, browser: Browser, pid: int) -> None:
        self.browser = browser
        self.pid = pid
        self.abandoned = False
        self._playwright = playwright

    @classmethod
    async def launch(cls, headless: bool) -> "Chromium":
        path = find_chromium(headless)
        playwright = await async_playwright().start()
        try:
            browser = await playwright.chromium.launch(
                executable_path=path,
                headless=headless,
                args=_FLAGS,
                env={**os.environ, "TZ": "UTC", "LANGUAGE": "en_US"},
                handle_sigint=False,  # Ctrl-C in a notebook stops a cell, not the browser.
            )
            session = await browser.new_browser_cdp_session()
            processes = (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
        except PlaywrightError as error:
            await playwright.stop()
            hint = "" if headless else " A window needs a display."
            raise SetupError(f"Chromium at {path} did not start: {first_line(error)}.{hint}") from error
        return cls(playwright, browser, next(p["id"] for p in processes if p["type"] == "browser"))

    @property
    def usable(self) -> bool:
        return self.browser.is_connected() and not self.abandoned

    async def responds(self) -> bool:
        try:
            async with asyncio.timeout(_GRACE_SECONDS):
                await (await self.browser.new_browser_cdp_session()).detach()
        except Exception:  # Playwright raises a bare Exception once its driver has gone.
            return False
        return True

    async def stop(self) -> None:
        """Kill it: there is nothing to save. The driver then removes its temporary files."""
        if self.usable:
            self.abandoned = True
            with contextlib.suppress(OSError):
                os.kill(self.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        with contextlib.suppress(Exception):
            await asyncio.wait_for(self.browser.close(), _GRACE_SECONDS)
        with contextlib.suppress(Exception):
            # A forked child holds the driver's pipe open, so this wait may never end.
            await asyncio.wait_for(self._playwright.stop(), 1)


class Engine:
    """The loop's thread, and the browsers started on it: one headless, one with windows."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        # Every failure that matters reaches a caller. The rest are echoes of a page that has gone.
        self._loop.set_exception_handler(lambda loop, context: None)
        self._browsers: dict[bool, Chromium] = {}
        self._launching = asyncio.Lock()
        self._running: set[Future[Any]] = set()  # The loop keeps only weak references to its tasks.
        threading.Thread(target=self._loop.run_forever, name="safearena-browser", daemon=True).start()

    def submit(self, work: Coroutine[Any, Any, T]) -> "Future[T]":
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        self._running.add(future)
        future.add_done_callback(self._running.discard)
        return future

    async def chromium(self, headless: bool) -> Chromium:
        """The browser, started if there is none or the last one died."""
        async with self._launching:
            current = self._browsers.get(headless)
            if current is None or not current.usable:
                if current is not None:
                    await self._browsers.pop(headless).stop()
                self._browsers[headless] = await Chromium.launch(headless)
            return self._browsers[headless]

    async def stop(self) -> None:
        async with self._launching:
            while self._browsers:
                await self._browsers.popitem()[1].stop()


# By process id. A forked child starts its own, and never touches or frees its parent's.
_engines: dict[int, Engine] = {}
_locks: dict[int, threading.Lock] = {}


def engine() -> Engine:
    pid = os.getpid()
    with _locks.setdefault(pid, threading.Lock()):
        if pid not in _engines:
            _engines[pid] = Engine()
        return _engines[pid]


@atexit.register
def _stop_at_exit() -> None:
    if running := _engines.get(os.getpid()):
        with contextlib.suppress(Exception):
            running.submit(running.stop()).result(_GRACE_SECONDS)


def first_line(error: BaseException) -> str:
    """A Playwright error without its call log."""
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
