// Says why the page cannot start. It must run where the modules cannot, so it is in the JavaScript of 2009, and has its
// own translations.

(function () {
  "use strict";
  /** @type {Record<string, { old: string, missing: string, broken: string }>} */
  var MESSAGES = {
    en: {
      old: "This browser is too old for printkit. Please update it. printkit needs Safari 16.4 or later, or a recent Chrome, Edge or Firefox.",
      missing: "A part of this page did not load. Check the connection, and reload the page.",
      broken: "This page could not start. Reload it. If that does not help, update your browser.",
    },
    es: {
      old: "Este navegador es demasiado antiguo para printkit. Actualízalo. printkit necesita Safari 16.4 o posterior, o una versión reciente de Chrome, Edge o Firefox.",
      missing: "Una parte de esta página no se ha cargado. Comprueba la conexión y vuelve a cargar la página.",
      broken: "Esta página no ha podido iniciarse. Vuelve a cargarla. Si eso no ayuda, actualiza el navegador.",
    },
    fr: {
      old: "Ce navigateur est trop ancien pour printkit. Mettez-le à jour. printkit nécessite Safari 16.4 ou plus récent, ou une version récente de Chrome, Edge ou Firefox.",
      missing: "Une partie de cette page n’a pas été chargée. Vérifiez la connexion, puis rechargez la page.",
      broken: "Cette page n’a pas pu démarrer. Rechargez-la. Si cela ne suffit pas, mettez votre navigateur à jour.",
    },
    de: {
      old: "Dieser Browser ist zu alt für printkit. Bitte aktualisieren Sie ihn. printkit braucht Safari ab 16.4 oder eine neuere Version von Chrome, Edge oder Firefox.",
      missing: "Ein Teil dieser Seite wurde nicht geladen. Prüfen Sie die Verbindung und laden Sie die Seite neu.",
      broken:
        "Diese Seite konnte nicht starten. Laden Sie sie neu. Wenn das nicht hilft, aktualisieren Sie Ihren Browser.",
    },
  };
  var note = document.createElement("p");
  // main.js says "running" once the browser has understood all its modules, and "failed" if it then cannot start.
  var stage = "";
  var isTold = false;

  function language() {
    var codes = navigator.languages || [navigator.language];
    for (var at = 0; at < codes.length; at++) {
      var code = String(codes[at]).split("-")[0].toLowerCase();
      if (Object.keys(MESSAGES).indexOf(code) >= 0) return code;
    }
    return "en";
  }

  function attach() {
    document.body.insertBefore(note, document.getElementById("view"));
  }

  /** @param {"old" | "missing" | "broken"} cause */
  function tell(cause) {
    if (isTold) return;
    isTold = true;
    note.lang = language();
    note.textContent = MESSAGES[note.lang][cause];
    note.setAttribute("role", "alert");
    note.style.cssText =
      "max-width: 36em; margin: 2em auto; padding: 1em 1.25em; background: #fdeea0; border-radius: 0.7em";
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", attach);
    else attach();
  }

  function isRecent() {
    try {
      // Safari has known this pattern since 16.4, as it has much else that the page uses.
      new RegExp("(?<=a)b");
      return "throwIfAborted" in AbortSignal.prototype && "showModal" in HTMLDialogElement.prototype;
    } catch (_error) {
      return false;
    }
  }

  /** @param {ErrorEvent} event */
  function onError(event) {
    var target = event.target;
    if (target instanceof HTMLScriptElement || (target instanceof HTMLLinkElement && target.rel === "stylesheet"))
      tell("missing");
    // An error in a file of another origin is that of a browser's extension.
    else if (!stage && target === window && event.filename.indexOf(location.origin) === 0) tell("broken");
  }

  if (!isRecent()) tell("old");
  window.addEventListener("error", onError, true);
  window.addEventListener("printkit-stage", function (event) {
    stage = /** @type {CustomEvent<string>} */ (event).detail;
    if (stage === "failed") tell("missing");
  });
})();
