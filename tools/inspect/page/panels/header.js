// The bar at the top, and what covers the page when there is nothing to show.

/** @import { Session } from "#data/session" */
import { header } from "#chart/diagram";
import { recall, remember } from "#data/memory";
import { isLive } from "#data/source";
import { byId, setText } from "#dom";

/**
 * The word in the bar, and the title and advice for a page with no characters.
 * @param {Session} session
 */
function words({ status, isFollowing }) {
  if (status === "loading") return ["Loading", "Loading…", ""];
  if (status === "damaged") {
    return ["Damaged", "This recording is damaged", "The file may have been cut short."];
  }
  if (status === "cut off") {
    return ["Cut off", "The game does not answer", "This page goes on when the game does."];
  }
  const advice = "A character appears here once the game has made a recorder for it.";
  if (!isLive) return ["Saved", "Nothing was recorded", "The game had made no recorder."];
  return [isFollowing ? "Live" : "Paused", "Nothing is recorded yet", advice];
}

export class Header {
  /** @param {() => void} changed */
  constructor(changed) {
    const root = document.documentElement;
    const system = matchMedia("(prefers-color-scheme: dark)");
    const setDark = (/** @type {boolean} */ isDark) => {
      root.dataset.theme = isDark ? "dark" : "light";
      changed();
    };
    const settle = () => setDark(recall("localStorage", "dark") ?? system.matches);
    settle();
    system.addEventListener("change", settle);
    byId("theme", HTMLElement).addEventListener("click", () => {
      const isDark = root.dataset.theme !== "dark";
      remember("localStorage", "dark", isDark === system.matches ? null : isDark);
      setDark(isDark);
    });
    for (const element of document.querySelectorAll(".live-only")) {
      element.toggleAttribute("hidden", !isLive);
    }
  }

  /** @param {Session} session */
  render(session) {
    const [word, title, advice] = words(session);
    const { chosen, status } = session;
    const pill = byId("status", HTMLElement);
    setText(pill, word);
    pill.dataset.status = word;
    const isEmpty = !chosen || status === "damaged";
    document.body.classList.toggle("empty", isEmpty);
    setText(byId("empty-title", HTMLElement), title);
    setText(byId("empty-advice", HTMLElement), advice);
    byId("banner", HTMLElement).hidden = isEmpty || status !== "cut off";
    setText(byId("chosen-name", HTMLElement), chosen?.name ?? "");
    const machine = session.history ? header(session.history.chart) : (chosen?.machine ?? "");
    setText(byId("chosen-machine", HTMLElement), machine === chosen?.name ? "" : machine);
    const tabTitle = [chosen?.name, "multistate inspector"].filter(Boolean).join(" · ");
    if (document.title !== tabTitle) document.title = tabTitle;
  }
}
