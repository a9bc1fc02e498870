// The words under the board, which say why the answer is what it is.
import { byId, element, onClick, setText } from "../base/dom.js";
import { watcher } from "../state/signal.js";

/** @import { Tab } from "../state/tab.js" */

/** @param {Tab} tab */
function sentencesOf({ view, player: { search, length } }) {
  return (search && view.search?.say(search, length)) ?? [];
}

/** @param {import("../state/app.js").App} app */
export function mountWhy(app) {
  const wordsChanged = watcher();
  const alone = onClick("route-alone", () => app.tab.player.toggleSearch());

  app.moved.listen(() => {
    const { tab } = app;
    const { track, skipsSearch } = tab.player;
    const sentences = sentencesOf(tab);
    byId("why").hidden = !track?.hasSearch;
    alone.hidden = !track?.hasSearch;
    setText(alone, skipsSearch ? "Show the search" : "Route alone");
    if (wordsChanged(sentences.join()))
      byId("why-words").replaceChildren(
        ...sentences.map((each) => element("span", {}, `${each} `)),
      );
  });
}
