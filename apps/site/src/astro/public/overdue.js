// A static page outlives a dead schedule. Once the next run is late, it must stop saying that all is well.
const notice = document.getElementById("overdue");
if (Date.now() > Date.parse(notice.dataset.after)) {
  notice.hidden = false;
  document.querySelector(".front h1")?.prepend("When last measured: ");
  for (const state of document.querySelectorAll(".state.current")) {
    state.firstChild.className = "mark unknown";
    state.lastChild.textContent = "Overdue";
  }
}
