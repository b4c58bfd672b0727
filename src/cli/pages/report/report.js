for (const figure of document.querySelectorAll("figure")) {
  const slider = figure.querySelector("input");
  slider?.addEventListener("input", () => figure.style.setProperty("--split", `${slider.value}%`));
}
