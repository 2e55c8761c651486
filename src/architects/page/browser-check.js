/**
 * Shows an error message if the browser is too old, or if the page's main script failed to load.
 *
 * This is a classic script in ES5, not a module, so that any browser can run it.
 * The messages' text is in index.html.
 */

(function () {
  // Of the CSS features that the page needs, these were the last that Safari, Chrome and Firefox each added.
  var needs = ["(container-type: size)", "(height: 1dvh)", "selector(:has(a))"];

  // Until kit/i18n.js has chosen the language, this decides which of the two Chinese messages is shown.
  var preferred = String(navigator.languages || navigator.language);
  var chinese = /(?:^|,)(?:zh|yue)\b(-hant|-tw|-hk|-mo)?/i.exec(preferred);
  var isTraditional = !!chinese && !!chinese[1];
  if (isTraditional) document.documentElement.lang = "zh-Hant";

  /** @param {string} need */
  function isMet(need) {
    return !!window.CSS && !!CSS.supports && CSS.supports(need);
  }

  /** @param {string} id */
  function showOnly(id) {
    var message = /** @type {HTMLElement} */ (document.getElementById(id));
    message.removeAttribute("hidden");
    message.setAttribute("role", "alert");
    // Use inline styles: the stylesheet may be too new for this browser, or may have failed to load.
    message.style.cssText =
      "margin: 1em; padding: 1px 1em; font: 18px/1.5 sans-serif; color: #000; background: #fff";
    [].forEach.call(message.children, function (/** @type {HTMLElement} */ line) {
      line.style.margin = "1em 0";
      line.style.display = line.lang === (isTraditional ? "zh-Hans" : "zh-Hant") ? "none" : "block";
    });
    while (document.body.lastChild) document.body.removeChild(document.body.lastChild);
    document.body.appendChild(message);
  }

  if (!needs.every(isMet)) return showOnly("too-old");
  window.addEventListener("load", function () {
    if (!("architects" in window)) showOnly("not-loaded");
  });
})();
