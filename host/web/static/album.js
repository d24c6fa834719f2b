// The album's page: sharing its link, and starting the slideshow.

import { offerSlideshow } from "./slideshow.js";

const byId = (id) => document.getElementById(id);

byId("share").addEventListener("click", () => byId("sharing").showModal());
byId("copy").addEventListener("click", ({ target }) => {
  byId("address").select();
  // The newer clipboard interface is missing over plain HTTP.
  if (document.execCommand("copy")) target.textContent = target.dataset.done;
});

offerSlideshow();
