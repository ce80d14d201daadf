// Runs before the app, in syntax that any browser reads, and says so if the app could not run.
// biome-ignore-all lint: the modern forms that it asks for are what an old browser cannot parse.
(function () {
  function hasSimd() {
    // The smallest module with a SIMD value: one function type that returns a v128.
    return WebAssembly.validate(
      new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]),
    );
  }

  var missing = [];
  if (typeof WebAssembly !== "object") missing.push("WebAssembly");
  else if (!hasSimd()) missing.push("WebAssembly SIMD");
  if (typeof HTMLDialogElement !== "function") missing.push("dialogs");
  if (typeof OffscreenCanvas !== "function") missing.push("offscreen canvas");
  if (!window.CSS || !CSS.supports("color", "color-mix(in srgb, red, blue)"))
    missing.push("colour mixing in CSS");
  if (missing.length === 0) return;

  var page = document.createElement("main");
  page.className = "message-page";
  page.appendChild(document.createElement("h1")).textContent = "Gridbox cannot run in this browser";
  page.appendChild(document.createElement("p")).textContent =
    "It lacks " +
    missing.join(", ") +
    ". Gridbox needs Chrome 111, Firefox 114, Safari 16.4 or later.";
  document.body.replaceChild(page, document.getElementById("app"));
})();
