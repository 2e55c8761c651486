/**
 * Says so when the browser is too old, or the page's script did not arrive.
 *
 * It is no module, and keeps to
 * the JavaScript of 2009, so that any browser runs it. Its words are in index.html.
 */

(function () {
  // The newest things that the page needs. Each came last to one browser: Safari, Chrome, Firefox.
  var needs = ["(container-type: size)", "(height: 1dvh)", "selector(:has(a))"];

  /** @param {string} need */
  function isMet(need) {
    return !!window.CSS && !!CSS.supports && CSS.supports(need);
  }

  /** @param {string} id */
  function showOnly(id) {
    var message = /** @type {HTMLElement} */ (document.getElementById(id));
    message.removeAttribute("hidden");
    message.setAttribute("role", "alert");
    // The stylesheet may be past this browser, or missing too.
    message.style.cssText =
      "margin: 1em; padding: 1px 1em; font: 18px/1.5 sans-serif; color: #000; background: #fff";
    [].forEach.call(message.children, function (/** @type {HTMLElement} */ line) {
      line.style.margin = "1em 0";
    });
    while (document.body.lastChild) document.body.removeChild(document.body.lastChild);
    document.body.appendChild(message);
  }

  if (!needs.every(isMet)) return showOnly("too-old");
  window.addEventListener("load", function () {
    if (!("architects" in window)) showOnly("not-loaded");
  });
})();
