// Last, since in review another script first gives the page its controls.
find("#search").oninput = drawList;
addEventListener("hashchange", () => {
  drawList();
  drawView();
  find("#view").focus({preventScroll: true});
  find("#view").scrollIntoView({block: "start"});
});
drawList();
drawView();
