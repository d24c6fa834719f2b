// Shows the latest gift's photo large on the TV: when it arrives, and while the game waits on it.

const SHOWN_MS = 8000;

const figure = document.createElement("figure");
const picture = figure.appendChild(new Image());
const caption = figure.appendChild(document.createElement("figcaption"));
let wanted = null;
let isNew = false;
let timer;

figure.id = "spotlight";
figure.hidden = true;
picture.alt = "";
picture.addEventListener("load", review);
document.getElementById("floor").appendChild(figure);

function review() {
  const isLoaded = picture.complete && picture.naturalWidth > 0;
  figure.hidden = !(wanted && (wanted.stays || isNew) && isLoaded);
}

function stopBeingNew() {
  isNew = false;
  review();
}

/** Call it after each change of the frame. A move ends a photo's turn, so that none is hidden. */
export function followSpotlight(state, changes, fresh) {
  const before = wanted && wanted.id;
  wanted = state.spotlight;
  if ("version" in changes) isNew = false;
  if (wanted) {
    // A photo brings no new version. With one, an undo has made an earlier photo the latest.
    if (!fresh && !("version" in changes) && wanted.id !== before) {
      isNew = true;
      clearTimeout(timer);
      timer = setTimeout(stopBeingNew, SHOWN_MS);
    }
    caption.textContent = wanted.caption;
    if ((isNew || wanted.stays) && picture.getAttribute("src") !== wanted.address) picture.src = wanted.address;
  }
  review();
}
